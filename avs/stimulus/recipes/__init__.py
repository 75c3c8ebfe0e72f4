"""How to make each family of instructions run. Every module here is found by `legal.py`."""

"""A smoke run: the cheapest cases that reach most of a target's coverage bins."""

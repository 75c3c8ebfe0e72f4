"""Tile registers and the operations on them."""

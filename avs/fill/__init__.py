"""Writes vectors from seeded plans. See docs/fill.md."""

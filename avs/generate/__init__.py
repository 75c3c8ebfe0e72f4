"""Seeded random programs. See docs/random.md."""

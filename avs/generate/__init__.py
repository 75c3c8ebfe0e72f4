"""Seeded random programs. See docs/generate.md."""

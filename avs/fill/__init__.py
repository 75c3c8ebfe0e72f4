"""Writes vectors from seeded plans. See docs/architecture.md."""

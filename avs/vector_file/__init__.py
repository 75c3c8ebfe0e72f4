"""The vector file format: its schema, reading it and writing it. See docs/vectors.md."""

"""Grades the vectors by the bugs that they catch. See docs/qualify.md."""

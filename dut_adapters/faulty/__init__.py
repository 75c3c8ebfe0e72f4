"""The model with a bug put in from outside, to see whether the vectors notice. See docs/qualify.md."""

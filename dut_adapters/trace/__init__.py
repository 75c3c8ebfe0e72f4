"""Commit traces: their schema, and the check of one against the model, in lock-step. See docs/programs.md."""

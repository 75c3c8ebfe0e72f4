"""The plans, one module per family. A module with a `plans()` function is found by that alone."""

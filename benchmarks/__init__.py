"""The speed measurements: `python -m benchmarks`. docs/speed.md has the method."""

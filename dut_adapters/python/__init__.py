"""A device that is a Python class. See docs/devices.md."""

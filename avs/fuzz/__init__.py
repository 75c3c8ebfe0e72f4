"""Hunts for differences between a device and the model. See docs/random.md."""

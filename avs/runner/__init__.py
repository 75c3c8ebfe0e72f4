"""Runs vectors on a device and judges what it answers. Nothing here needs pytest."""

"""Which vectors there are, and what their release has sealed of them."""

"""The one comparison of what a device did with what a case allows."""

"""Plans for the system instructions and the commands."""

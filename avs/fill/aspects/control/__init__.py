"""The system instructions, traps, and the commands that open, describe and end bundles."""

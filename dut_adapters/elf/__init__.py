"""Cases as ELF programs, for a device that can only load one, run it and show its memory. See docs/programs.md."""

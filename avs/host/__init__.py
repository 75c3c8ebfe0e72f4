"""How the suite treats the machine that it runs on: its own process, its output and its files."""

"""Takes vectors to where the suite does not run."""

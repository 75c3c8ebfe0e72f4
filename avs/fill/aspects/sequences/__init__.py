"""What lies between instructions: hazards, long runs and whole programs. A hazard is one small function."""

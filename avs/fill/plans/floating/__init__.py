"""Plans for the scalar floating-point instructions."""

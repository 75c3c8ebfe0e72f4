"""The plans of the matrix operations and of B.FPATR."""

"""The matrix operations, and the post-processing that B.FPATR asks of them."""

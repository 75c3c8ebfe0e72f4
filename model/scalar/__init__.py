"""The scalar instructions, one module per family."""

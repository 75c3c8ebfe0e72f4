"""Legal operands, tiles and bundles for any instruction, and ways to break one rule of them. See docs/fill.md."""

"""Legal operands, tiles and bundles for any instruction, and ways to break one rule. See docs/architecture.md."""

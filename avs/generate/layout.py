"""The roles of the registers, and where data lies. No address reaches a result, so a program can be loaded anywhere."""

from avs.model.registers import GPR_NUMBERS

VALUES = tuple(GPR_NUMBERS[name] for name in (*(f"a{n}" for n in range(8)), "s0", "s1", "x0", "x1", "x2"))
"""The registers that random instructions read and write."""
INDEX, SCRATCH, POINTER, SIGNATURE, BASE = "s2", "s3", "s4", "s7", "s8"
COUNTERS = "s5", "s6"

# From BASE. The stack lies below it.
STACK_BYTES = 0x200
SCALAR_BYTES = 0x200
"""Where scalar accesses begin."""
SEEDED_BYTES = 0x400
"""These hold random data at the start. Tiles are stored after them."""

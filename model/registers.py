"""The names and five-bit codes of the scalar registers."""

GPR_NAMES = (
    "zero",
    "sp",
    *(f"a{n}" for n in range(8)),
    "ra",
    *(f"s{n}" for n in range(9)),
    *(f"x{n}" for n in range(4)),
)
GPR_COUNT = len(GPR_NAMES)
GPR_NUMBERS = {name: n for n, name in enumerate(GPR_NAMES)} | {f"r{n}": n for n in range(GPR_COUNT)}
SP, RA = GPR_NUMBERS["sp"], GPR_NUMBERS["ra"]

QUEUE_DEPTH = 4

# Past the GPRs, a source code reads a queue entry, and a destination code discards or pushes.
FIRST_T, FIRST_U = 24, 28
PUSH_U, PUSH_T = 30, 31
SOURCE_NAMES = (*GPR_NAMES, *(f"{queue}#{n + 1}" for queue in "tu" for n in range(QUEUE_DEPTH)))
DESTINATION_NAMES = (*GPR_NAMES, *(f"discard{code}" for code in range(GPR_COUNT, PUSH_U)), "u", "t")

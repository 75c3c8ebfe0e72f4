"""The upstream test IDs that have no vector, and why."""

INTERNAL_IDS = 490
"""How many upstream IDs belong to no instruction: they test the ASL model's own functions."""

_NEEDS_A_TRAP = "Only a trap saves the context that ACRE checks and restores, and a case ends at its first trap."
_NEEDS_A_RETRY = "The command goes on only after a trap and ACRE, and a case ends at its first trap."

UNOBSERVABLE: dict[str, str] = {
    "PTO-AVS-BLOCK-FEXIT-RESTART-001": _NEEDS_A_RETRY,
    "PTO-AVS-BLOCK-FRET-STK-RESTART-003": _NEEDS_A_RETRY,
    "PTO-AVS-BLOCK-MCOPY-RESTART-001": _NEEDS_A_RETRY,
    "PTO-AVS-SCALAR-C-SETC-TGT-READY-001": "Only a retry after the trap would show that the one use is not spent.",
    "PTO-AVS-SCALAR-PRF-MODIFIER-001": "PRF neither faults on the address that it forms nor writes it anywhere.",
    "PTO-AVS-SYS-ACRC-TERMINAL-001": "The rule binds what follows the request's trap, and a case ends at that trap.",
    "PTO-AVS-SYS-ACRE-ALIAS-001": _NEEDS_A_TRAP,
    "PTO-AVS-SYS-ACRE-COMMIT-001": _NEEDS_A_TRAP,
    "PTO-AVS-SYS-ACRE-CONTEXT-001": _NEEDS_A_TRAP,
    "PTO-AVS-SYS-ACRE-EXEC-001": _NEEDS_A_TRAP,
}
"""The IDs of instructions whose subject cannot be seen from outside a device, each with its reason."""

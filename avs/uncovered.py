"""The upstream test IDs that have no vector, and why."""

INTERNAL_IDS = 490
"""How many upstream IDs belong to no instruction: they test the ASL model's own functions."""

UNOBSERVABLE: dict[str, str] = {
    "PTO-AVS-SCALAR-PRF-MODIFIER-001": "PRF neither faults on the address that it forms nor writes it anywhere.",
}
"""The IDs of instructions whose subject cannot be seen from outside a device, each with its reason."""

"""The upstream test IDs that have no vector, and why."""

INTERNAL_IDS = 490
"""How many upstream IDs belong to no instruction: they test the ASL model's own functions."""

UNOBSERVABLE: dict[str, str] = {}
"""The IDs of instructions whose subject cannot be seen from outside a device, each with its reason."""

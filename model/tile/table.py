"""Every tile operation, gathered."""

from avs.model.tile import select, unmodelled

_FAMILIES = [
    unmodelled.OPERATIONS,
    select.OPERATIONS,
]
OPERATIONS = {operation.name: operation for family in _FAMILIES for operation in family}

"""Every tile operation, gathered."""

from avs.model.tile import conversion, select, unmodelled

_FAMILIES = [
    unmodelled.OPERATIONS,
    conversion.OPERATIONS,
    select.OPERATIONS,
]
OPERATIONS = {operation.name: operation for family in _FAMILIES for operation in family}

"""Every scalar form, gathered."""

from avs.model.scalar import (
    arithmetic,
    atomics,
    bitfields,
    conditions,
    floating,
    jumps,
    loads,
    moves,
    multiply,
    select,
    shifts,
    stores,
    system,
    system_access,
)

SCALAR_FORMS = [
    *arithmetic.FORMS,
    *atomics.FORMS,
    *atomics.RECODED_FORMS,
    *bitfields.FORMS,
    *conditions.FORMS,
    *floating.FORMS,
    *jumps.FORMS,
    *loads.FORMS,
    *moves.FORMS,
    *multiply.FORMS,
    *select.FORMS,
    *shifts.FORMS,
    *stores.FORMS,
    *system.FORMS,
    *system.LATER_FORMS,
    *system_access.FORMS,
]

"""Every scalar form, gathered."""

from avs.model.scalar import floating, select, system, system_access

SCALAR_FORMS = [*floating.FORMS, *select.FORMS, *system.FORMS, *system_access.FORMS]

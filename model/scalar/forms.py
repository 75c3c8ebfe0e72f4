"""Every scalar form, gathered."""

from avs.model.scalar import floating, select

SCALAR_FORMS = [*floating.FORMS, *select.FORMS]

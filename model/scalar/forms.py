"""Every scalar form, gathered."""

from avs.model.scalar import select

SCALAR_FORMS = [*select.FORMS]

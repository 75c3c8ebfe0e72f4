"""Every command form, gathered."""

from avs.model.forms import Form

COMMAND_FORMS: list[Form] = []

"""Every command form, gathered."""

from avs.model.block import bindings, control_attributes, data_attributes, dimensions, stop, tile_start

COMMAND_FORMS = [
    *bindings.FORMS,
    *control_attributes.FORMS,
    *data_attributes.FORMS,
    *dimensions.FORMS,
    *stop.FORMS,
    *tile_start.FORMS,
]

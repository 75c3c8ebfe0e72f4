"""Every command form, gathered."""

from avs.model.block import (
    bindings,
    control_attributes,
    data_attributes,
    dimensions,
    frames,
    hints,
    matrix_attributes,
    memory_commands,
    queues,
    scalar_start,
    set_aside,
    stop,
    tile_start,
)

COMMAND_FORMS = [
    *bindings.FORMS,
    *control_attributes.FORMS,
    *data_attributes.FORMS,
    *dimensions.FORMS,
    *frames.FORMS,
    *hints.FORMS,
    *matrix_attributes.FORMS,
    *memory_commands.FORMS,
    *queues.FORMS,
    *scalar_start.FORMS,
    *scalar_start.LATER_FORMS,
    *set_aside.FORMS,
    *stop.FORMS,
    *tile_start.FORMS,
]

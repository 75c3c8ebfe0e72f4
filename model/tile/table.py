"""Every tile operation, gathered."""

from avs.model.tile import (
    compare,
    conversion,
    elementwise,
    expand,
    generate,
    histogram,
    image_to_column,
    indexed,
    partial,
    rearrange,
    reduce,
    select,
    sort,
    tile_scalar,
)
from avs.model.tile.cube import product
from avs.model.tile.tlsu import gather_scatter, moves, regular

_FAMILIES = [
    compare.OPERATIONS,
    conversion.OPERATIONS,
    elementwise.OPERATIONS,
    expand.OPERATIONS,
    gather_scatter.OPERATIONS,
    generate.OPERATIONS,
    histogram.OPERATIONS,
    image_to_column.OPERATIONS,
    indexed.OPERATIONS,
    moves.OPERATIONS,
    partial.OPERATIONS,
    product.OPERATIONS,
    rearrange.OPERATIONS,
    reduce.OPERATIONS,
    regular.OPERATIONS,
    select.OPERATIONS,
    sort.OPERATIONS,
    tile_scalar.OPERATIONS,
]
OPERATIONS = {operation.name: operation for family in _FAMILIES for operation in family}

"""Bundles of the operations whose operands all have one shape."""

from collections.abc import Sequence
from random import Random

from avs.case import Tag
from avs.model import DataType
from avs.model.numerics.formats import Bits
from avs.model.tile import elementwise
from avs.model.tile.operation import Operation
from avs.stimulus.bundle import Bundle, dimensions_of
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.tiles import make_tile


def of_tiles(operation: Operation, dtype: DataType, operands: Sequence[Bits], columns: int = 0) -> Bundle:
    """A legal bundle of these valid regions, in the smallest tiles that hold them."""
    tiles = tuple(make_tile(dtype, values, columns=columns) for values in operands)
    first = tiles[0]
    return Bundle(
        operation=operation,
        dtype=dtype,
        sources=tiles,
        capacities=(first.capacity,),
        dimensions=dimensions_of(first),
        tags=frozenset([Tag.NUMERIC_PROFILE] if dtype.is_float else []),
    )


@recipe(operation for operation in elementwise.OPERATIONS if operation.name == "TADD")
def one_shape(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    operands = [wish.elements(rng, wish.dtype, wish.valid) for _ in range(operation.operands.sources)]
    return of_tiles(operation, wish.dtype, operands, wish.columns)

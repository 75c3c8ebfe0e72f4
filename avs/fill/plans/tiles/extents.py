"""Tiles that are wide, tall, whole or large, and a crowded core: where lanes, counters and buffers run out.

Between them, and with `checks.selector`, these trials give an operation every PE mask.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from avs.case import Tag
from avs.fill.bystanders import crowded
from avs.fill.plan import Trial
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.stimulus import Shape, make_tile
from avs.model import DataType
from avs.model.bits import power_of_two
from avs.model.numerics.formats import U8
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.storage import ALL_PES, CELL_BYTES, HAND_SIZE, TILE_NAMES
from avs.model.tile.types import named

Sized: TypeAlias = Callable[[Random, DataType, Shape, int], TileBundle]
"""Makes a legal bundle of a type, a valid shape and a number of physical columns."""

# The columns are a multiple of 3, and the elements one more than a multiple of 5. So `stimulus.cyclic` values still
# repeat when they are broadcast or transposed, and a file stays short.
WIDE, BLOCK, TALL = (2, 273), (37, 33), (267, 3)
RULE = "Every valid element counts, however far from the first, and the result is in just the bundle's PEs"


def extents(sized: Sized, types: Sequence[DataType], rng: Random, *, largest: bool = True) -> Iterator[Trial]:
    """Each in another type, where the operation has a choice."""

    def first_of(names: str) -> DataType:
        return next(dtype for dtype in named(names) if dtype in types)

    widest = first_of("S64 FP64 U32 FP32")
    for name, dtype, valid, mask in [
        ("wide rows", first_of("U8 E4M3 U16 FP16 FP32"), WIDE, 0b1000),
        ("many rows and columns", first_of("FP16 U16 FP32"), BLOCK, 0b0010),
        ("no padding", widest, (CELL_BYTES * 2 // widest.bits, 4), 0b1100),
    ]:
        yield sized(rng, dtype, valid, power_of_two(valid[1])).but(mask=mask).trial(name, RULE)
    if largest:
        dtype = first_of("U64 U32 FP32")
        bundle = sized(rng, dtype, TALL, MAX_CAPACITY * 8 // (dtype.bits * power_of_two(TALL[0])))
        yield bundle.but(mask=0b0001).trial("the largest tiles", RULE, None, Tag.TILE_CAPACITY)


def among_tiles(trial: Trial) -> Trial:
    """A legal trial in a crowded core, with a tile after each register that it reads or writes."""
    given = trial.given.copy()
    for number in range(1, len(TILE_NAMES), HAND_SIZE):
        given.tiles.setdefault(number, make_tile(U8, [[number]]))
    return crowded(replace(trial, name="a crowded core", given=given, rule="Nothing changes but the results"))


def among_bystanders(bundle: TileBundle) -> Iterator[Trial]:
    """Its sources are also in a PE that takes no part."""
    yield among_tiles(bundle.but(mask=0b1110, held_by=ALL_PES).trial("", ""))

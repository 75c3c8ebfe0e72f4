"""Elements and tiles to start from."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import prod
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from avs.model import DataType, Layout, Tile
from avs.model.bits import ceil_div, power_of_two
from avs.model.numerics.formats import PRED, Bits
from avs.model.tile.cube_layout import CUBE_LAYOUTS, cube_shape
from avs.model.tile.descriptors import FRACTAL_ROW_BITS, FRACTAL_ROWS, Descriptor, derived_rows
from avs.model.tile.header import Pad
from avs.model.tile.storage import ALL_PES
from avs.stimulus.notation import bits_of
from avs.vector_file.read_tile import repeated, smallest_capacity

Shape: TypeAlias = tuple[int, int]
Elements: TypeAlias = Callable[[Random, DataType, Shape], Bits]

PLAIN_LAYOUTS = tuple(layout for layout in Layout if not layout.is_cube)
BLOCK = 5, 7
"""A larger tile repeats a block of this shape, which a file writes once. No lane, line or chunk is a multiple of it."""

_ORDINARY_FLOATS = ("0.5", "0.75", "1.25", "1.5", "1.75", "2", "2.5", "3", "3.5")
"""Exact in every arithmetic type, and no function of the SFU has a special value at one."""


def pattern(rng: Random, dtype: DataType, text: str) -> int:
    """An element in the notation of `notation.py`, as raw `0x` bits, or `any` bits at random."""
    if text == "any":
        return rng.getrandbits(dtype.bits) & dtype.mask
    return int(text, 16) if text.startswith("0x") else bits_of(dtype, text)


def patterns(rng: Random, dtype: DataType, text: str) -> Bits:
    """Rows of elements: spaces within a row, commas between rows."""
    return np.array([[pattern(rng, dtype, each) for each in row.split()] for row in text.split(",")], dtype.carrier)


def block_of(shape: Shape) -> Shape:
    return min(shape[0], BLOCK[0]), min(shape[1], BLOCK[1])


def in_blocks(dtype: DataType, elements: ArrayLike, shape: Shape) -> Bits:
    """These elements fill one block, which repeats over the shape."""
    return repeated(np.resize(np.array(elements, dtype.carrier), block_of(shape)), shape)


def is_small(shape: Shape) -> bool:
    """Whether elements that do not repeat are still short to write."""
    return prod(shape) <= prod(BLOCK)


def ordinary(rng: Random, dtype: DataType, shape: Shape, negative: bool = True) -> Bits:
    """Small nonzero numbers that are short to write, and that repeat only when they run out."""
    magnitudes, count = _ordinary_magnitudes(dtype), prod(block_of(shape))
    chosen = rng.sample(magnitudes * ceil_div(count, len(magnitudes)), count)
    if negative and dtype.sign_bit:
        chosen = [_negated(dtype, bits) if rng.getrandbits(1) else bits for bits in chosen]
    return in_blocks(dtype, chosen, shape)


def positive(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    return ordinary(rng, dtype, shape, negative=False)


def any_bits(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """Valid encodings in which every bit is drawn."""
    return in_blocks(dtype, [pattern(rng, dtype, "any") for _ in range(prod(block_of(shape)))], shape)


@cache
def _ordinary_magnitudes(dtype: DataType) -> list[int]:
    if dtype.is_float:
        return [bits_of(dtype, text) for text in _ORDINARY_FLOATS]
    return [0, 1] if dtype is PRED else list(range(2, min(60, dtype.max_bits)))


def _negated(dtype: DataType, bits: int) -> int:
    return bits ^ dtype.sign_bit if dtype.is_float else -bits & dtype.mask


def capacity_for(dtype: DataType, rows: int, columns: int) -> int:
    """The least size that holds a shape."""
    return smallest_capacity(dtype, rows * columns)


def descriptor(
    dtype: DataType, valid: Shape, columns: int = 0, layout: Layout = Layout.ROW_MAJOR, capacity: int = 0
) -> Descriptor:
    """By default, the smallest one around a valid region."""
    if layout in CUBE_LAYOUTS:
        shape = cube_shape(layout, dtype, valid)
    elif layout in (Layout.ZN, Layout.NZ):
        shape = max(valid[0], FRACTAL_ROWS), columns or max(power_of_two(valid[1]), FRACTAL_ROW_BITS // dtype.bits)
    else:
        shape = valid[0], columns or power_of_two(valid[1])
    capacity = capacity or capacity_for(dtype, *shape)
    if layout not in CUBE_LAYOUTS and dtype is not PRED:
        shape = derived_rows(capacity, shape[1], dtype), shape[1]
    return Descriptor(dtype, shape, valid, capacity, layout, ALL_PES)


def make_tile(
    dtype: DataType,
    values: ArrayLike,
    *,
    columns: int | None = None,
    capacity: int | None = None,
    rows: int | None = None,
    layout: Layout = Layout.ROW_MAJOR,
    pad: int | None = None,
) -> Tile:
    """The smallest tile whose valid region is these bit patterns. A predicate needs `rows`. No `pad` is undefined."""
    region = np.asarray(values, dtype.carrier)
    shape = descriptor(dtype, region.shape, columns or 0, layout, capacity or 0)
    if rows:
        columns = shape.shape[1]
        shape = shape._replace(shape=(rows, columns), capacity=capacity or capacity_for(dtype, rows, columns))
    tile = shape.filled(region.copy(), Pad.NULL)
    return tile if pad is None else padded(tile, pad)


def remade(tile: Tile, **changes: Any) -> Tile:
    """A tile made again with other arguments of `make_tile`."""
    arguments: dict[str, Any] = {
        "dtype": tile.dtype,
        "values": tile.data[tile.region],
        "columns": tile.shape[1],
        "capacity": tile.capacity,
        "rows": tile.shape[0] if tile.dtype is PRED else None,
        "layout": tile.layout,
    }
    return replace(make_tile(**arguments | changes), feature_map=tile.feature_map)


def padded(tile: Tile, bits: int = 5) -> Tile:
    """The tile with every undefined element set."""
    return replace(tile, data=np.where(tile.defined, tile.data, bits), defined=np.ones_like(tile.defined))


def with_element(tile: Tile, bits: int | None, place: tuple[int, int] | None = None) -> Tile:
    """A tile with one element changed, or made undefined: the last valid one, unless `place` says which."""
    row, column = place or (tile.valid[0] - 1, tile.valid[1] - 1)
    data, defined = tile.data.copy(), tile.defined.copy()
    data[row, column], defined[row, column] = data[row, column] if bits is None else bits, bits is not None
    return replace(tile, data=data, defined=defined)

"""Elements and tiles to start from."""

import re
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from avs.fill.plans.floating.notation import bits_of
from avs.model import DataType, Layout, Tile
from avs.model.bits import unsigned
from avs.model.numerics.formats import PRED, Bits, FloatType
from avs.model.tile.storage import CELL_BYTES

_ORDINARY_FLOATS = ("0.5", "0.75", "1.25", "1.5", "1.75", "2", "2.5", "3", "3.5")
"""Exact in every arithmetic type, and no function of the SFU has a special value at one."""


def pattern(rng: Random, dtype: DataType, text: str) -> int:
    """An element in the notation of `floating.notation`, as raw `0x` bits, or `any` bits at random.

    An integer is a sum of numbers, `W` (its width), `top` (its highest bit) and `half` (the bit halfway up).
    """
    if text == "any":
        return rng.getrandbits(dtype.bits) & dtype.mask
    if text.startswith("0x"):
        return int(text, 16)
    if isinstance(dtype, FloatType):
        return bits_of(dtype, text if dtype.quiet_bit else text.replace("snan", "nan"))
    names = {"W": dtype.bits, "top": 1 << (dtype.bits - 1), "half": 1 << (dtype.bits // 2)}
    terms = re.findall(r"(-?)(\w+)", text)
    return unsigned(sum((names.get(term) or int(term)) * (-1 if sign else 1) for sign, term in terms), dtype.bits)


def patterns(rng: Random, dtype: DataType, text: str) -> Bits:
    """Rows of elements: spaces within a row, commas between rows."""
    return np.array([[pattern(rng, dtype, each) for each in row.split()] for row in text.split(",")], dtype.carrier)


def ordinary(rng: Random, dtype: DataType, shape: tuple[int, int], negative: bool = True) -> Bits:
    """Small nonzero numbers that are short to write, and that repeat only when they run out."""
    if dtype is PRED:
        texts = ["0", "1"]
    else:
        texts = list(_ORDINARY_FLOATS) if dtype.is_float else [str(n) for n in range(2, min(60, dtype.max_bits))]
    count = shape[0] * shape[1]
    chosen = rng.sample(texts * -(-count // len(texts)), count)
    signs = rng.choices(["", "-"] if negative and dtype.sign_bit else [""], k=count)
    return patterns(rng, dtype, " ".join(map(str.__add__, signs, chosen))).reshape(shape)


def noise(rng: Random, dtype: DataType, shape: tuple[int, int]) -> Bits:
    """Bits that only a plain copy keeps: any encoding, valid or not, led by the type's signalling NaN if it has one.

    Above their low byte, neighbours are each other's complement.
    """
    high = rng.getrandbits(dtype.bits)
    highs = [(~high if n % 2 else high) & ~0xFF for n in range(shape[0] * shape[1])]
    bits = [unsigned(each | rng.getrandbits(8), dtype.bits) or 1 for each in highs]
    if isinstance(dtype, FloatType) and dtype.quiet_bit:
        bits[0] = pattern(rng, dtype, "-snan")
    return np.array(bits, dtype.carrier).reshape(shape)


def power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()


def capacity_for(dtype: DataType, rows: int, columns: int) -> int:
    """The least size that holds a shape. A predicate gets a byte for each element (E13)."""
    return power_of_two(max(CELL_BYTES, rows * columns * (8 if dtype is PRED else dtype.bits) // 8))


def make_tile(
    dtype: DataType,
    values: ArrayLike,
    columns: int | None = None,
    capacity: int | None = None,
    *,
    rows: int | None = None,
    layout: Layout = Layout.ROW_MAJOR,
    pad: int | None = None,
) -> Tile:
    """The smallest tile whose valid region is these bit patterns. A predicate needs `rows`. No `pad` is undefined."""
    region = np.asarray(values, dtype.carrier)
    valid_rows, valid_columns = region.shape
    columns = columns or power_of_two(valid_columns)
    capacity = capacity or capacity_for(dtype, rows or valid_rows, columns)
    shape = rows or capacity * 8 // (columns * dtype.bits), columns
    data, defined = np.full(shape, pad or 0, dtype.carrier), np.full(shape, pad is not None)
    data[:valid_rows, :valid_columns], defined[:valid_rows, :valid_columns] = region, True
    return Tile(dtype, data, defined, (valid_rows, valid_columns), capacity, layout)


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


def with_element(tile: Tile, bits: int | None, place: tuple[int, int] | None = None) -> Tile:
    """A tile with one element changed, or made undefined: the last valid one, unless `place` says which."""
    row, column = place or (tile.valid[0] - 1, tile.valid[1] - 1)
    data, defined = tile.data.copy(), tile.defined.copy()
    data[row, column], defined[row, column] = bits or 0, bits is not None
    return replace(tile, data=data, defined=defined)

"""What tiles and memory hold before a transfer: patterns that show a wrong address, width or order."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from avs.model import DataType, Memory, Tile
from avs.model.numerics.formats import Bits, FloatType
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.header import Pad
from avs.model.tile.shared import confined
from avs.model.tile.storage import ALL_PES, SharedTile, pack

DATA = 0x400
_LONGEST_UNIQUE, _PERIOD = 256, 7


def unlike(rng: Random, dtype: DataType, count: int) -> Bits:
    """Valid encodings, none zero and none like its neighbours. Many of them repeat, so that a file can say so."""
    chosen: list[int] = []
    if isinstance(dtype, FloatType) and dtype.quiet_bit and dtype.infinity:
        chosen.append(dtype.infinity | 1 << dtype.spare_bits)  # A signalling NaN, which no move may quieten.
    while len(chosen) < (count if count < _LONGEST_UNIQUE else _PERIOD):
        bits = rng.getrandbits(dtype.bits) & dtype.mask
        if bits and bits not in chosen[-8:]:
            chosen.append(bits)
    return np.resize(np.array(chosen, dtype.carrier), count)


def memory_of(rng: Random, dtype: DataType, start: int, stop: int) -> Memory:
    count = (stop - start) * 8 // dtype.bits
    return Memory({start: pack(unlike(rng, dtype, count), dtype.bits)})


def holding(shape: Descriptor, values: Sequence[int]) -> Tile:
    """A tile with these elements, negative or not, in its valid region, and undefined padding."""
    bits = [value & (1 << shape.dtype.bits) - 1 for value in values]
    return shape.filled(np.array(bits, shape.dtype.carrier).reshape(shape.valid), Pad.NULL)


def random_tile(rng: Random, shape: Descriptor) -> Tile:
    return holding(shape, unlike(rng, shape.dtype, shape.valid[0] * shape.valid[1]).tolist())


def shared_tile(tile: Tile, pe_mask: int = ALL_PES, initialized: int = 0, published: bool = True) -> SharedTile:
    """By default, every PE of the mask has written its quarter."""
    initialized = initialized or pe_mask
    return SharedTile(replace(confined(tile, initialized), pe_mask=pe_mask), initialized, published)

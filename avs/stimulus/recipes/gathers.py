"""Bundles of the gathers and the scatters, in which each lane has the address that an index gives it."""

from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from avs.model import DataType, Layout
from avs.model.numerics.formats import PRED, U8, U16, U32, Bits
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.header import Pad
from avs.model.tile.operation import Operation
from avs.model.tile.storage import pack
from avs.model.tile.tlsu import gather_scatter
from avs.model.tile.tlsu.footprint import element_size
from avs.stimulus.bundle import Bundle
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.recipes.transfers import FILLER, data_address, describing, holding, wished_tile
from avs.stimulus.tiles import Shape, block_of, descriptor, make_tile
from avs.vector_file.read_tile import repeated

INDEXED = GATHER, SCATTER, MASKED_GATHER, MASKED_SCATTER, CAS = tuple(gather_scatter.OPERATIONS)
MASKED, SCATTERS = (MASKED_GATHER, MASKED_SCATTER), (SCATTER, MASKED_SCATTER)
_MOST_SHUFFLED = 64


def _slots(rng: Random, operation: Operation, valid: Shape) -> NDArray[np.int64]:
    """Few lanes are shuffled. Many, to be short to write, repeat if they only read, and otherwise count down."""
    count = valid[0] * valid[1]
    if count > _MOST_SHUFFLED and operation not in (GATHER, MASKED_GATHER):
        return np.arange(count)[::-1].reshape(valid)
    rows, columns = valid if count <= _MOST_SHUFFLED else block_of(valid)
    block = np.array(rng.sample(range(rows * columns + 2), rows * columns), np.uint8).reshape(rows, columns)
    return repeated(block, valid).astype(np.int64)


def _index_type(valid: Shape, layout: Layout) -> DataType:
    """U32 where a tile can hold so many, since the prose allows nothing narrower (E31)."""
    return next((each for each in (U32, U16) if descriptor(each, valid, 0, layout).capacity <= MAX_CAPACITY), U8)


def _flags(rng: Random, valid: Shape) -> Bits:
    """A third are clear, but never that of the last lane."""
    rows, columns = block_of(valid)
    block = np.array(rng.sample([n % 3 != 1 for n in range(rows * columns)], rows * columns), np.uint8)
    block = block.reshape(rows, columns)
    last = (valid[0] - 1) % rows, (valid[1] - 1) % columns
    return repeated(np.roll(block, np.subtract(last, np.argwhere(block)[0]), axis=(0, 1)), valid)


@recipe(INDEXED)
def indexed(
    rng: Random,
    operation: Operation,
    wish: Wish,
    *,
    indices: ArrayLike | None = None,
    index_type: DataType | None = None,
    base: int | None = None,
    active: ArrayLike | None = None,
    end: int = 0,
) -> Bundle:
    """`active` are the lanes that the mask lets through, or in which memory matches. `end` is that of memory."""
    wish = replace(wish, layout=Layout.ROW_MAJOR) if operation in MASKED else wish  # As every predicate is.
    tile, size, slots = wished_tile(rng, wish), element_size(wish.dtype), _slots(rng, operation, wish.valid)
    values = tile.data[tile.region]
    flags = _flags(rng, wish.valid) if active is None else np.array(active, np.uint8).reshape(wish.valid)
    base = data_address(rng, wish, span=size * (int(slots.max()) + 3)) if base is None else base
    offsets = (slots * size if indices is None else np.array(indices, object)).ravel().tolist()
    index_type = index_type or _index_type(wish.valid, tile.layout)
    index_bits = np.array([offset & index_type.mask for offset in offsets], index_type.carrier)
    index_tile = make_tile(index_type, index_bits.reshape(wish.valid), layout=tile.layout)

    data = pack(values, 8 * size)
    places = {base + offset: lane * size for lane, offset in enumerate(offsets)}
    runs = [(address, FILLER * size) for address in {at + step for at in places for step in (-size, 0, size)}]
    runs += [] if operation in SCATTERS else [(address, data[at : at + size]) for address, at in places.items()]
    bundle = describing(operation, tile).but(scalars=(base,), around=holding(runs, end))
    mask = (make_tile(PRED, flags, rows=wish.valid[0]),) if operation in MASKED else ()
    if operation in SCATTERS:
        return bundle.but(sources=(tile, index_tile, *mask))
    bundle = bundle.but(sources=(index_tile, *mask), capacities=(tile.capacity,)).with_attributes(pad=Pad.ZERO)
    if operation is not CAS:
        return bundle
    top = values.dtype.type(1 << wish.dtype.mask.bit_length() - 1)
    operands = np.where(flags, values, values ^ top), values ^ values.dtype.type(wish.dtype.mask)
    tiles = (make_tile(wish.dtype, each, columns=tile.shape[1], layout=tile.layout) for each in operands)
    return bundle.but(sources=(index_tile, *tiles), races=True)

"""Bundles of the loads, stores, prefetches and moves: of local tiles, Shared ones, and those in CUBE layouts."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

import numpy as np

from avs.model import Layout, State, Tile
from avs.model.bits import power_of_two
from avs.model.tile.cube_layout import CUBE_TYPES, cube_shape
from avs.model.tile.header import Conversion, Pad
from avs.model.tile.operation import Operation
from avs.model.tile.shared import confined
from avs.model.tile.storage import ALL_PES, SharedTile, pack
from avs.model.tile.tlsu import moves, regular
from avs.model.tile.tlsu.footprint import dense_stride, element_size
from avs.model.tile.tlsu.moves import PE_COUNT, Move
from avs.stimulus.bundle import Bundle, Shared, dimensions_of
from avs.stimulus.control import DATA
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.tiles import descriptor, padded
from avs.stimulus.trial import state

TLOAD, TSTORE, TPREFETCH = regular.OPERATIONS
TMOV, GMOV = moves.OPERATIONS
SHARED = 37
"""The Shared register that is used."""
FILLER = b"\xa5"
"""What memory holds where a store will write, and next to all that is transferred."""


def wished_tile(rng: Random, wish: Wish, *, cube: bool = False) -> Tile:
    """An M layout is one cell high, so a higher region is given the N layout."""
    layout = Layout.ROW_MAJOR if wish.layout.is_cube and not (cube and wish.dtype in CUBE_TYPES) else wish.layout
    if layout.is_cube and cube_shape(layout, wish.dtype, wish.valid)[0] < wish.valid[0]:
        layout = Layout.CUBE_N8
    columns = max(wish.columns, descriptor(wish.dtype, wish.valid, layout=layout).shape[1])
    shape = descriptor(wish.dtype, wish.valid, columns, layout)
    return shape.filled(wish.elements(rng, wish.dtype, wish.valid), Pad.NULL)


def describing(operation: Operation, tile: Tile) -> Bundle:
    """A header with a tile's type, dimensions and layout."""
    bundle = Bundle(operation=operation, dtype=tile.dtype, dimensions=dimensions_of(tile))
    if tile.layout.is_cube:
        bundle = bundle.with_dimension(2, None)
    conversion = Conversion(Layout.ROW_MAJOR, tile.layout)
    return bundle if tile.layout is Layout.ROW_MAJOR else bundle.with_attributes(conversion=conversion)


def data_address(rng: Random, wish: Wish, span: int) -> int:
    """An odd number of elements into the data. Each PE has `span` bytes of its own."""
    size = element_size(wish.dtype)
    return DATA + size * (1 + 2 * rng.randrange(16)) + wish.pe * span


def holding(runs: Iterable[tuple[int, bytes]], size: int = 0) -> State:
    """With as much of these bytes as lies in a memory of this size, which by default is large enough for them all."""
    given, kept = state(), [(address, data) for address, data in runs if 0 <= address < (size or 2**32)]
    end = max((address + len(data) for address, data in kept), default=0)
    given.memory_size = size or max(given.memory_size, power_of_two(end))
    for address, data in kept:
        given.memory.write(address, data[: given.memory_size - address])
    return given


@recipe([TLOAD, TSTORE])
def strided(
    rng: Random, operation: Operation, wish: Wish, base: int | None = None, stride: int | None = None, end: int = 0
) -> Bundle:
    """`end` is that of memory. Where a load's rows overlap, the later ones are there."""
    tile, size = wished_tile(rng, wish, cube=True), element_size(wish.dtype)
    height, length = wish.valid[0], dense_stride(wish.dtype, wish.valid[1])
    stride = length + (1 + wish.pe) * size if stride is None else stride
    base = data_address(rng, wish, span=height * (length + PE_COUNT * size) + size) if base is None else base
    starts = [base + row * stride for row in range(height)]
    runs = [(max(start - size, 0), FILLER * (length + 2 * size)) for start in starts if start >= 0]
    bundle = describing(operation, tile).but(scalars=(base, stride))
    if operation is TLOAD:
        # A row of an odd number of four-bit elements ends with one that must not be loaded.
        rows = np.pad(tile.data[tile.region], [(0, 0), (0, 1)], constant_values=0xA)
        runs += [(start, pack(row, tile.dtype.bits)[:length]) for start, row in zip(starts, rows, strict=True)]
        return bundle.but(capacities=(tile.capacity,), around=holding(runs, end))
    if bundle.attributes:
        bundle = bundle.with_attributes(conversion=Conversion(tile.layout, Layout.ROW_MAJOR))
    return bundle.but(sources=(tile,), around=holding(runs, end))


@recipe([TPREFETCH])
def prefetch(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """Its stride counts elements (E32)."""
    stride = wish.valid[1] + 1 + wish.pe
    span = wish.valid[0] * stride * element_size(wish.dtype)
    base = data_address(rng, wish, span)
    bundle = describing(operation, wished_tile(rng, wish)).but(scalars=(base, stride))
    return bundle.on(memory_size=max(bundle.around.memory_size, power_of_two(base + span)))


@recipe([TMOV, GMOV])
def move(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    tile = wished_tile(rng, wish)
    bundle = describing(operation, tile).but(sources=(tile,), capacities=(tile.capacity,))
    if operation is TMOV:
        return bundle
    peer = (rng.randrange(PE_COUNT) + wish.pe) % PE_COUNT
    return bundle.but(dimensions=(None, None, None), scalars=(peer,), held_by=ALL_PES)


def shared_tile(tile: Tile, first_mask: int = ALL_PES, *, written: int = 0, published: bool = False) -> SharedTile:
    """By default, each PE of the first mask has written its quarter."""
    written = written or first_mask
    return SharedTile(replace(confined(tile, written), pe_mask=first_mask), written, published)


def with_shared(bundle: Bundle, selector: int | None = None) -> Bundle:
    """The same transfer with a Shared tile in place of a local one. `selector` is that of SPART, or of a `Move`."""
    if bundle.operation is TLOAD or selector in (Move.INSERT, Move.PUBLISH):
        return bundle.but(selector=selector, capacities=(), shared=(Shared(SHARED, capacity=bundle.capacities[0]),))
    tile = bundle.source(0)
    held = shared_tile(padded(tile), published=True)
    attributes = describing(bundle.operation, tile).attributes
    return bundle.but(selector=selector, sources=(), shared=(Shared(SHARED, held),), attributes=attributes)


def with_register(bundle: Bundle, held: SharedTile | None) -> Bundle:
    """With this in the Shared register beforehand."""
    return bundle.but(shared=(bundle.shared[0]._replace(held=held),))

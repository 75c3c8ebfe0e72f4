"""Shared tiles. Each PE owns a quarter of one's storage, and reads and writes only that."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from avs.model.faults import require
from avs.model.numerics.formats import Bits
from avs.model.rule import Rule
from avs.model.state import State
from avs.model.tile.descriptors import (
    FRACTAL_ROW_BITS,
    FRACTAL_ROWS,
    Descriptor,
    capacity_in_use,
    derived_rows,
    is_indexable,
)
from avs.model.tile.storage import ALL_PES, CELL_BYTES, PE_BITS, Layout, SharedTile, Tile

SHARED_CAPACITIES = tuple(CELL_BYTES << n for n in range(12))
_PE_BITS = np.array(PE_BITS)


def storage_order(tile: Tile | Descriptor) -> NDArray[np.intp]:
    """Where in storage each element lies. ZN holds fractals by rows and their elements by columns; NZ the reverse."""
    rows, columns = tile.shape
    places = np.arange(rows * columns)
    if tile.layout in (Layout.ROW_MAJOR, Layout.COLUMN_MAJOR):
        return places.reshape(tile.shape, order="C" if tile.layout is Layout.ROW_MAJOR else "F")
    width = FRACTAL_ROW_BITS // tile.dtype.bits
    if tile.layout is Layout.ZN:
        return places.reshape(rows // FRACTAL_ROWS, -1, width, FRACTAL_ROWS).transpose(0, 3, 1, 2).reshape(tile.shape)
    return places.reshape(-1, rows, width).transpose(1, 0, 2).reshape(tile.shape)


def owners(tile: Tile | Descriptor) -> NDArray[np.intp]:
    """The PE in whose quarter each element lies."""
    order = storage_order(tile)
    return order * 4 // order.size


def owned_by(tile: Tile | Descriptor, pe_mask: int) -> NDArray[np.bool_]:
    """Which elements lie in the quarters of these PEs."""
    owned: NDArray[np.bool_] = (_PE_BITS & pe_mask != 0)[owners(tile)]
    return owned


def confined(tile: Tile, pe_mask: int) -> Tile:
    """The tile with nothing defined outside the quarters of these PEs."""
    return replace(tile, defined=tile.defined & owned_by(tile, pe_mask))


def is_shareable(tile: Tile | Descriptor, state: State) -> bool:
    """Whether a Shared register can have this descriptor."""
    (rows, columns), (valid_rows, valid_columns) = tile.shape, tile.valid
    return (
        tile.capacity <= state.tile_capacity
        and 0 < rows == derived_rows(tile.capacity, columns, tile.dtype)
        and valid_rows <= rows
        and valid_columns <= columns
        and is_indexable(tile)
    )


def is_sound(shared: SharedTile, state: State) -> bool:
    return is_shareable(shared.tile, state) and not shared.initialized & ~shared.tile.pe_mask


def is_published_to_all(shared: SharedTile) -> bool:
    """What a broadcast and a matrix product need of a Shared source."""
    return shared.published and shared.initialized == shared.tile.pe_mask == ALL_PES


def require_readable(state: State, number: int, view: Descriptor) -> None:
    """A view may have a smaller valid region than the register. One that is unallocated allows any view."""
    require(is_shareable(view, state), Rule.SHARED_DIMENSIONS_FIT)
    if shared := state.shared_tiles.get(number):
        tile = shared.tile
        require(is_sound(shared, state), Rule.SHARED_SOURCE_FITS_CAPACITY)
        require(view.dtype is tile.dtype, Rule.SHARED_SOURCE_TYPE)
        require(view.layout is tile.layout, Rule.SHARED_SOURCE_LAYOUT)
        require(view.shape == tile.shape, Rule.SHARED_SOURCE_SHAPE)
        require(view.valid[0] <= tile.valid[0] and view.valid[1] <= tile.valid[1], Rule.SHARED_SOURCE_REGION)


def read(state: State, number: int, view: Descriptor) -> Bits:
    """Every physical element. What no PE has written may read as anything; the choice here is the ASL's."""
    arbitrary = (storage_order(view) ^ number).astype(np.uint64) & np.uint64((1 << view.dtype.bits) - 1)
    elements: Bits = arbitrary.astype(view.dtype.carrier)
    if shared := state.shared_tiles.get(number):
        return np.where(owned_by(view, shared.initialized), shared.tile.data * shared.tile.defined, elements)
    return elements


def require_writable(state: State, number: int, update: Descriptor) -> None:
    """The first write fixes a register's descriptor and mask. Unlike a local tile's, its faults are all of legality."""
    require(is_shareable(update, state), Rule.SHARED_DESTINATION_FITS)
    if shared := state.shared_tiles.get(number):
        tile = shared.tile
        require(not update.pe_mask & ~tile.pe_mask, Rule.SHARED_WRITE_WITHIN_MASK)
        require(
            update == Descriptor(tile.dtype, tile.shape, tile.valid, tile.capacity, tile.layout, update.pe_mask),
            Rule.SHARED_WRITE_KEEPS_DESCRIPTOR,
        )
    else:
        room = state.tile_capacity - capacity_in_use(state)
        wanted = update.capacity * update.pe_mask.bit_count()
        require(wanted <= room, Rule.CORE_HAS_SHARED_CAPACITY)


def completes(state: State, number: int, pe_mask: int) -> bool:
    """Whether every PE of a register has written it, once these have."""
    shared = state.shared_tiles.get(number)
    return shared is None or shared.initialized | pe_mask == shared.tile.pe_mask


def write(state: State, number: int, update: Tile, *, writers: int, publish: bool) -> None:
    """Write what is defined in the quarters of these PEs of the update's mask. Publication needs all, and lasts."""
    mask = update.pe_mask & writers
    update = confined(update, mask)
    publish = publish and completes(state, number, mask)
    if old := state.shared_tiles.get(number):
        data = np.where(update.defined, update.data, old.tile.data)
        merged = replace(old.tile, data=data, defined=old.tile.defined | update.defined)
        state.shared_tiles[number] = SharedTile(merged, old.initialized | mask, old.published or publish)
    else:
        state.shared_tiles[number] = SharedTile(update, mask, publish)

"""Loads, stores and prefetches of a rectangle whose rows lie a stride apart.

A load or a store has three forms: with a local tile, with a Shared one, and with a local one in a CUBE layout.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from avs.model import access
from avs.model.faults import FaultCode, require
from avs.model.numerics.formats import Bits, DataType
from avs.model.rule import Rule
from avs.model.tile import rules, shared
from avs.model.tile.cube_layout import CUBE_LAYOUTS, CUBE_TYPES, cube_source, reserve_cube
from avs.model.tile.descriptors import Descriptor, derived_rows
from avs.model.tile.header import Attribute, DataAttributes, Pad
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.preflight import require_complete_bindings, standard_preflight
from avs.model.tile.storage import ALL_PES, Tile, pes_of, uniform
from avs.model.tile.tlsu import operands
from avs.model.tile.tlsu.footprint import Footprint, dense_stride, element_size
from avs.model.tile.types import EVERY_TYPE

PARTIAL_STORE = 14
"""The selector of TSTORE.SPART."""
MAX_PREFETCH = 32768
"""In elements. No capacity bounds a prefetch, so this is the ASL's limit."""

_Load = tuple[Descriptor, NDArray[np.bool_], Footprint]
_Store = tuple[Bits, Footprint]


class _Form(Enum):
    LOCAL = auto()
    SHARED = auto()
    CUBE = auto()


def _form(job: Job) -> _Form:
    if job.attributes.conversion.involves_cube:
        return _Form.CUBE
    return _Form.SHARED if job.header.shared or job.header.selector == PARTIAL_STORE else _Form.LOCAL


def _by_form(
    local: Callable[[Job], Any], shared: Callable[[Job], Any], cube: Callable[[Job], Any]
) -> Callable[[Job], Any]:
    steps = {_Form.LOCAL: local, _Form.SHARED: shared, _Form.CUBE: cube}
    return lambda job: steps[_form(job)](job)


def _cube_preflight(job: Job) -> None:
    attributes = job.attributes
    require(not job.header.shared, Rule.CUBE_TRANSFER_LOCAL)
    require(job.header.selector != PARTIAL_STORE, Rule.PARTIAL_STORE_NOT_CUBE)
    require_complete_bindings(job, FaultCode.TILE_LEGALITY)
    require(attributes == DataAttributes(attributes.conversion, pad=attributes.pad), Rule.CUBE_TRANSFER_ATTRIBUTES)
    require(job.dtype in CUBE_TYPES, Rule.CUBE_HOLDS_TYPE)


def _cube_region(job: Job) -> tuple[int, int]:
    columns, rows, physical = job.header.dimensions
    require(rows and columns, Rule.CUBE_TRANSFER_DIMENSIONS)
    require(physical is None, Rule.CUBE_TRANSFER_NO_LB2)
    return rows or 0, columns or 0


def _footprint(job: Job, dtype: DataType, lanes: NDArray[np.bool_], columns: int) -> Footprint:
    """Without a B.IOR, the base is zero and the rows are dense rows of `columns` elements of BSTART's type."""
    return Footprint.strided(job.core, dtype, job.scalar(0), job.scalar(1, dense_stride(job.dtype, columns)), lanes)


def _shared_footprint(job: Job, tile: Descriptor) -> tuple[NDArray[np.bool_], Footprint]:
    """An element takes the base and the stride of the PE that owns it. The order is row-major, not PE by PE."""
    region = slice(tile.valid[0]), slice(tile.valid[1])
    lanes = shared.owned_by(tile, tile.pe_mask)[region]
    owners, dense = shared.owners(tile)[region][lanes], dense_stride(job.dtype, tile.shape[1])
    scalars = np.array([(job.scalar(0, pe=pe), job.scalar(1, dense, pe)) for pe in pes_of(ALL_PES)], np.uint64)
    return lanes, Footprint.strided(job.core, job.dtype, scalars[owners, 0], scalars[owners, 1], lanes)


def _local_load(job: Job) -> _Load:
    target = rules.inherited_destination(job)
    lanes = uniform(target.valid, True)
    return target, lanes, _footprint(job, target.dtype, lanes, target.shape[1])


def _shared_load(job: Job) -> _Load:
    number, capacity, pe_mask = operands.shared_operand(job, is_destination=True)
    require(not job.header.tiles, Rule.SHARED_LOAD_NO_IOT)
    require(all(job.header.dimensions), Rule.SHARED_LOAD_DIMENSIONS)
    valid, columns = job.extent()
    shape = derived_rows(capacity, columns, job.dtype), columns
    target = Descriptor(job.dtype, shape, valid, capacity, job.attributes.conversion.destination, pe_mask)
    shared.require_writable(job.state, number, target)
    return target, *_shared_footprint(job, target)


def _cube_load(job: Job) -> _Load:
    layout = job.attributes.conversion.destination
    require(layout in CUBE_LAYOUTS, Rule.LOAD_CONVERTS_TO_CUBE)
    target = reserve_cube(job, job.dtype, _cube_region(job), layout)
    lanes = uniform(target.valid, True)
    return target, lanes, _footprint(job, job.dtype, lanes, target.valid[1])


def load(job: Job, target: Descriptor, lanes: NDArray[np.bool_], footprint: Footprint) -> Tile | None:
    values = np.zeros(target.valid, target.dtype.carrier)
    values[lanes] = footprint.read(job.core)
    tile = target.filled(values, job.attributes.pad if _form(job) is _Form.CUBE else Pad.NULL)
    if _form(job) is not _Form.SHARED:
        return tile
    shared.write(job.state, job.header.shared[0].number, tile, writers=job.pes, publish=True)
    return None


def _local_store(job: Job) -> _Store:
    """The source's own type and valid region are stored. BSTART's type and LB2 set only the default stride."""
    source = operands.numeric_source(job, 0)
    lanes = uniform(source.valid, True)
    return rules.elements(source).ravel(), _footprint(job, source.dtype, lanes, job.inherited_extent().columns)


def _shared_store(job: Job) -> _Store:
    number, _, pe_mask = operands.shared_operand(job, is_destination=False)
    require(not job.header.tiles, Rule.SHARED_STORE_NO_IOT)
    require(pe_mask == ALL_PES or job.header.selector == PARTIAL_STORE, Rule.SHARED_STORE_ALL_PES)
    require(0 not in job.header.dimensions, Rule.DIMENSIONS_NONZERO)
    valid, columns = operands.shared_extent(job, number)
    source = job.state.shared_tiles.get(number)
    capacities: Sequence[int] = [source.tile.capacity] if source else shared.SHARED_CAPACITIES
    capacity = next((each for each in capacities if derived_rows(each, columns, job.dtype) >= valid[0]), 0)
    shape = derived_rows(capacity, columns, job.dtype), columns
    view = Descriptor(job.dtype, shape, valid, capacity, job.attributes.conversion.destination, pe_mask)
    shared.require_readable(job.state, number, view)
    lanes, footprint = _shared_footprint(job, view)
    values = shared.read(job.state, number, view)[: valid[0], : valid[1]]
    return values[lanes], footprint


def _cube_store(job: Job) -> _Store:
    source = cube_source(job, 0)
    require(source.layout is job.attributes.conversion.source, Rule.STORE_CONVERTS_FROM_SOURCE)
    require(source.dtype is job.dtype, Rule.CUBE_STORE_TYPE)
    require(source.valid == _cube_region(job), Rule.CUBE_STORE_REGION)
    require(not job.header.pe_mask & ~source.pe_mask, Rule.CUBE_STORE_ALLOCATED)
    return rules.elements(source).ravel(), _footprint(job, job.dtype, uniform(source.valid, True), source.valid[1])


def store(job: Job, values: Bits, footprint: Footprint) -> None:
    footprint.write(job.core, values)


def _prefetched_addresses(job: Job) -> tuple[NDArray[np.uint64]]:
    """Unlike a load's, this stride counts elements."""
    rules.require_accepted_type(job)
    require(0 not in job.header.dimensions, Rule.DIMENSIONS_NONZERO)
    (rows, valid_columns), columns = extent = job.inherited_extent()
    operands.require_tile_columns(extent)
    require(rows * valid_columns <= MAX_PREFETCH, Rule.PREFETCH_WITHIN_LIMIT)
    row, column = np.indices((rows, valid_columns), np.uint64, sparse=True)
    elements = row * np.uint64(job.scalar(1, columns)) + column
    offsets = elements // np.uint64(2) if job.dtype.bits == 4 else elements * np.uint64(element_size(job.dtype))
    return (np.uint64(job.scalar(0)) + offsets,)


def prefetch(job: Job, addresses: NDArray[np.uint64]) -> None:
    """A prefetch can be seen only where it faults."""
    access.check_each(job.core, addresses, element_size(job.dtype))


_PREFLIGHT = _by_form(standard_preflight, operands.shared_preflight, _cube_preflight)
_LOAD = _by_form(_local_load, _shared_load, _cube_load)
_STORE = _by_form(_local_store, _shared_store, _cube_store)
_LAYOUT = Attribute.CONVERSION

OPERATIONS = [
    Operation("TLOAD", Engine.TLSU, 0, Operands(0, 1, 2), EVERY_TYPE, _LOAD, load, _LAYOUT, _PREFLIGHT),
    Operation("TSTORE", Engine.TLSU, 1, Operands(1, 0, 2), EVERY_TYPE, _STORE, store, _LAYOUT, _PREFLIGHT),
    Operation(
        "TPREFETCH",
        Engine.TLSU,
        3,
        Operands(0, 0, 2),
        operands.UP_TO_32_BITS,
        _prefetched_addresses,
        prefetch,
        _LAYOUT,
        operands.local_preflight,
    ),
]

MEANINGS = {
    "TLOAD": "Loads a rectangle from memory into a new local tile, or into a Shared one.",
    "TSTORE": "Stores the valid region of a local tile, or of a Shared one.",
    "TPREFETCH": (
        "Checks the addresses of a rectangle, and can be seen only where it faults. The first GPR is the address, and "
        "the second is the distance between rows, in elements."
    ),
    "TLOAD TSTORE": "The first GPR is the address, and the second is the distance between rows, in bytes.",
    "*": "Without a B.IOR, the address is 0 and the rows are dense.",
}

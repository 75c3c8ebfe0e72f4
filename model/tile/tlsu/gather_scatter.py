"""Gathers and scatters. Each lane's address is a base plus an element of an index tile, in bytes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from avs.model.faults import require
from avs.model.latitude import Latitude
from avs.model.numerics.formats import INTEGER_TYPES, PRED, Bits
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Descriptor, is_indexable, pad_bits
from avs.model.tile.header import Attribute, Pad
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile, uniform
from avs.model.tile.tlsu.footprint import Footprint
from avs.model.tile.tlsu.operands import local_preflight, numeric_source, require_tile_columns
from avs.model.tile.types import EVERY_TYPE

_WHOLE_BYTES = tuple(dtype for dtype in EVERY_TYPE if dtype.bits >= 8)
"""An index cannot name half a byte."""

_Lanes = NDArray[np.bool_]


def _preflight(job: Job) -> None:
    local_preflight(job)
    require(job.header.scalars, Rule.BASE_GIVEN)
    require_tile_columns(rules.checked_extent(job))


def _per_lane(job: Job, tile: Tile, same_layout: bool) -> Tile:
    require(tile.valid == job.extent().valid, Rule.SOURCE_REGION)
    if same_layout:
        require(tile.layout is job.attributes.conversion.destination, Rule.SOURCE_LAYOUT)
    return tile


def _indices(job: Job, position: int, same_layout: bool) -> Tile:
    tile = _per_lane(job, numeric_source(job, position), same_layout)
    require(tile.dtype in INTEGER_TYPES, Rule.INDEX_INTEGER)
    return tile


def _values(job: Job, position: int, same_layout: bool) -> Tile:
    tile = _per_lane(job, numeric_source(job, position), same_layout)
    require(tile.dtype is job.dtype, Rule.VALUES_TYPE)
    return tile


def _active_lanes(job: Job, position: int) -> _Lanes:
    """The mask that an operation binds at this position; or all lanes, if it has no such operand."""
    if position == len(job.sources):
        return uniform(job.extent().valid, True)
    tile = _per_lane(job, job.source(position), same_layout=True)
    require(tile.dtype is PRED, Rule.MASK_IS_PREDICATE)
    return rules.elements(tile).astype(bool)


def _footprint(job: Job, indices: Tile, lanes: _Lanes) -> Footprint:
    sign = np.uint64(indices.dtype.sign_bit)
    displacements = (rules.elements(indices)[lanes].astype(np.uint64) ^ sign) - sign
    return Footprint.checked(job.core, job.dtype, np.uint64(job.scalar(0)) + displacements)


def _reserve(job: Job) -> Descriptor:
    target = job.reserve(job.dtype, job.extent(), job.attributes.conversion.destination)
    require(is_indexable(target), Rule.DESTINATION_SUITS_LAYOUT)
    return target


def _gathering(job: Job) -> tuple[Descriptor, _Lanes, Footprint]:
    indices, lanes = _indices(job, 0, same_layout=len(job.sources) > 1), _active_lanes(job, 1)
    return _reserve(job), lanes, _footprint(job, indices, lanes)


def _swapping(job: Job) -> tuple[Descriptor, Footprint, Bits, Bits]:
    indices = _indices(job, 0, same_layout=False)
    expected, replacements = (rules.elements(_values(job, n, same_layout=False)).ravel() for n in (1, 2))
    return _reserve(job), _footprint(job, indices, uniform(indices.valid, True)), expected, replacements


def _scattering(job: Job) -> tuple[Bits, Footprint]:
    values, indices = _values(job, 0, same_layout=True), _indices(job, 1, same_layout=True)
    require(values.shape[1] == job.extent().columns, Rule.VALUES_COLUMNS)
    lanes = _active_lanes(job, 2)
    return rules.elements(values)[lanes], _footprint(job, indices, lanes)


def _padded(job: Job, target: Descriptor, values: Bits, loaded: _Lanes | bool = True) -> Tile:
    """A gather defines every element, even those that it pads with Null, whose value is open."""
    is_null = job.attributes.pad is Pad.NULL
    tile = target.filled(values, Pad.ZERO if is_null else job.attributes.pad)
    if is_null and job.core.commit:
        padding = np.ones(tile.shape, bool)
        padding[tile.region] = np.logical_not(loaded)
        job.latitude = Latitude(elements=padding) if padding.any() else None
    return tile


def _rivals(footprint: Footprint, values: Bits) -> dict[int, frozenset[bytes]]:
    """By address, the values of the lanes that share it, where those differ."""
    found = defaultdict(set)
    for address, value in zip(footprint.addresses().tolist(), values.tolist(), strict=True):
        found[address].add(value.to_bytes(values.itemsize, "little"))
    return {address: frozenset(each) for address, each in found.items() if len(each) > 1}


def gather(job: Job, target: Descriptor, lanes: _Lanes, footprint: Footprint) -> Tile:
    values = uniform(target.valid, pad_bits(target.dtype, job.attributes.pad), target.dtype.carrier)
    values[lanes] = footprint.read(job.core)
    return _padded(job, target, values, lanes)


def compare_and_swap(job: Job, target: Descriptor, footprint: Footprint, expected: Bits, replacements: Bits) -> Tile:
    """Lanes that share an address take turns. Their order is left open, and here it is row-major."""
    _, first, cells = np.unique(footprint.places, return_index=True, return_inverse=True)
    held = footprint.read(job.core)
    current, seen = held[first], np.empty_like(expected)
    for lanes in _turns(cells):
        seen[lanes] = current[cells[lanes]]
        current[cells[lanes]] = np.where(seen[lanes] == expected[lanes], replacements[lanes], seen[lanes])
    footprint.write(job.core, replacements, seen == expected)
    tile = _padded(job, target, seen.reshape(target.valid))
    if job.core.commit:
        # Where no lane matches what memory held, nothing is swapped in any order.
        racing = (np.bincount(cells)[cells] > 1) & np.isin(cells, cells[held == expected])
        if racing.any():
            places = np.tile(footprint.places[racing], 2)
            rivals = _rivals(footprint._replace(places=places), np.append(replacements[racing], held[racing]))
            elements = np.zeros(tile.shape, bool)
            elements[tile.region] = racing.reshape(target.valid)
            job.latitude = Latitude(elements=elements, contested=rivals).joined(job.latitude or Latitude())
    return tile


def _turns(cells: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """The lanes that are first at their cell, then those that are second, and so on."""
    by_cell = np.argsort(cells, kind="stable")
    turn = np.arange(len(cells)) - np.searchsorted(cells[by_cell], cells[by_cell])
    return np.split(by_cell[np.argsort(turn)], np.cumsum(np.bincount(turn))[:-1])


def scatter(job: Job, values: Bits, footprint: Footprint) -> None:
    footprint.write(job.core, values)
    if job.core.commit and (rivals := _rivals(footprint, values)):
        job.latitude = Latitude(contested=rivals)


def _indexed(
    name: str, selector: int, sources: int, prepare: Callable[[Job], Sequence[Any]], compute: Callable[..., Any]
) -> Operation:
    gathers = compute is not scatter
    attributes = Attribute.CONVERSION | Attribute.PAD if gathers else Attribute.CONVERSION
    operands = Operands(sources, int(gathers), 1)
    return Operation(name, Engine.TLSU, selector, operands, _WHOLE_BYTES, prepare, compute, attributes, _preflight)


OPERATIONS = [
    _indexed("MGATHER", 4, 1, _gathering, gather),
    _indexed("MSCATTER", 5, 2, _scattering, scatter),
    _indexed("MGATHER_MASK", 6, 2, _gathering, gather),
    _indexed("MSCATTER_MASK", 7, 3, _scattering, scatter),
    _indexed("MGATHER_CAS", 8, 3, _swapping, compare_and_swap),
]

MEANINGS = {
    "MGATHER MGATHER_MASK": (
        "Loads each element from the address in the GPR plus that element of the first source, in bytes."
    ),
    "MSCATTER*": (
        "Stores each element of the first source at the address in the GPR plus that element of the second, in bytes. "
        "Where addresses coincide, any one of the values may stay."
    ),
    "MGATHER_CAS": (
        "For each element, gives the value at the address in the GPR plus the first source, in bytes. If that equals "
        "the second source, it stores the third there."
    ),
    "*_MASK": "The last source is a predicate, and an element whose bit is 0 makes no access.",
    "MGATHER_MASK": "Such an element takes the padding value.",
}

"""What the TLSU's operations share in reading their headers and sources."""

from dataclasses import replace

import numpy as np

from avs.model.faults import FaultCode, require
from avs.model.numerics.formats import PRED, U8
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Extent
from avs.model.tile.header import SharedBinding
from avs.model.tile.job import Job
from avs.model.tile.preflight import require_applicable_attributes, standard_preflight
from avs.model.tile.storage import Tile, pack
from avs.model.tile.types import EVERY_TYPE

UP_TO_32_BITS = tuple(dtype for dtype in EVERY_TYPE if dtype.bits <= 32)


def local_preflight(job: Job) -> None:
    """For the operations that take a wrong list of bindings for a fault of legality, not of bundle control."""
    standard_preflight(job, FaultCode.TILE_LEGALITY)


def shared_preflight(job: Job) -> None:
    require(not job.attributes.conversion.involves_cube, Rule.SHARED_NOT_CONVERTED)
    require(len(job.header.shared) == 1, Rule.ONE_SHARED_TILE)
    if scalars := job.header.scalars:
        surplus = *scalars.sources[job.operation.operands.scalars :], scalars.destination
        require(not any(surplus), Rule.SHARED_NO_SPARE_GPR)
    require_applicable_attributes(job)


def shared_operand(job: Job, is_destination: bool) -> SharedBinding:
    binding = job.header.shared[0]
    require(bool(binding.capacity) == is_destination, Rule.IOS_SIZE_MARKS_DESTINATION)
    return binding


def shared_extent(job: Job, number: int) -> Extent:
    """The dimensions, with a Shared source's in place of any that is missing or zero."""
    source = job.state.shared_tiles.get(number)
    return job.extent_like(source.tile if source else None)


def require_tile_columns(extent: Extent) -> None:
    require(extent.columns.bit_count() == 1, Rule.COLUMNS_POWER_OF_TWO)
    rules.require_columns_hold_region(extent)


def numeric_source(job: Job, position: int) -> Tile:
    """A source as the TLSU sees it: a predicate passes for a U8 tile that begins with its packed bytes."""
    tile = job.source(position)
    if tile.dtype is not PRED:
        return tile
    data = pack(tile.data & tile.defined, 1).ljust(tile.data.size, b"\0")
    return replace(tile, dtype=U8, data=np.frombuffer(data, np.uint8).reshape(tile.shape))

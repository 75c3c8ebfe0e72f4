"""Copies between local tiles, Shared tiles and PEs. None changes a bit, a shape or a layout."""

from enum import IntEnum

from avs.model.faults import require, required
from avs.model.numerics.formats import PRED, U8, DataType
from avs.model.rule import Rule
from avs.model.tile import rules, shared
from avs.model.tile.descriptors import Descriptor, derived_rows, is_well_formed
from avs.model.tile.header import Attribute, SharedBinding
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.preflight import standard_preflight
from avs.model.tile.storage import ALL_PES, Tile
from avs.model.tile.tlsu import operands
from avs.model.tile.types import EVERY_TYPE

PE_COUNT = ALL_PES.bit_count()


class Move(IntEnum):
    """The selectors of TMOV."""

    LOCAL = 2
    INSERT = 9
    PUBLISH = 10
    BROADCAST = 11
    EXTRACT = 12


_TO_SHARED = Move.INSERT, Move.PUBLISH


def _preflight(job: Job) -> None:
    if job.header.selector == Move.LOCAL and not job.header.shared:
        standard_preflight(job)
    else:
        operands.shared_preflight(job)
        require(job.header.selector != Move.LOCAL, Rule.LOCAL_MOVE_NOT_SHARED)


def _prepare(job: Job) -> tuple[Tile]:
    if job.header.selector == Move.LOCAL:
        return _between_locals(job)
    return _to_shared(job) if job.header.selector in _TO_SHARED else _from_shared(job)


def _moved_type(job: Job, source: Tile | None) -> DataType:
    """A BSTART.TMOV that names no type takes its source's."""
    dtype = job.header.dtype or (source.dtype if source else None)
    return required(U8 if dtype is PRED else dtype, Rule.MOVE_TYPE_KNOWN)


def _copy(target: Descriptor, source: Tile) -> tuple[Tile]:
    rules.require_like(target, source)
    require(target.valid == source.valid, Rule.MOVE_KEEPS_REGION)
    require(target.layout is source.layout, Rule.MOVE_KEEPS_LAYOUT)
    return (Tile(source.dtype, source.data, source.defined, source.valid, *target[3:]),)


def _between_locals(job: Job) -> tuple[Tile]:
    first = job.peek(0)
    dtype = job.attributes.dtype or _moved_type(job, first if first and is_well_formed(first, job.state) else None)
    target = job.reserve(dtype, job.inherited_extent(), job.attributes.conversion.destination)
    return _copy(target, job.source(0))


def _shared_partner(job: Job, local: Operands) -> SharedBinding:
    """The Shared side of a move whose one B.IOT binds the other."""
    binding = operands.shared_operand(job, is_destination=not local.destinations)
    bound = Operands(len(job.sources), len(job.destinations))
    require(bound == local and job.header.tiles[0].last, Rule.SHARED_MOVE_ONE_IOT)
    require(binding.pe_mask == job.header.pe_mask, Rule.SHARED_MOVE_MASKS_AGREE)
    return binding


def _to_shared(job: Job) -> tuple[Tile]:
    """The source's descriptor goes with it, whatever the header says."""
    number, capacity, pe_mask = _shared_partner(job, Operands(1, 0))
    source = operands.numeric_source(job, 0)
    require(capacity == source.capacity, Rule.SHARED_MOVE_KEEPS_CAPACITY)
    target = Descriptor(source.dtype, source.shape, source.valid, capacity, source.layout, pe_mask)
    shared.require_writable(job.state, number, target)
    if job.header.selector == Move.PUBLISH:
        require(shared.completes(job.state, number, pe_mask), Rule.PUBLISHED_FULLY_WRITTEN)
    return _copy(target, source)


def _from_shared(job: Job) -> tuple[Tile]:
    number, _, pe_mask = _shared_partner(job, Operands(0, 1))
    source, capacity = job.state.shared_tiles.get(number), job.destinations[0][1]
    dtype, layout = _moved_type(job, source.tile if source else None), job.attributes.conversion.destination
    valid, columns = extent = operands.shared_extent(job, number)
    view = Descriptor(dtype, (derived_rows(capacity, columns, dtype), columns), valid, capacity, layout, pe_mask)
    shared.require_readable(job.state, number, view)
    if job.header.selector == Move.BROADCAST:
        require(pe_mask == ALL_PES, Rule.BROADCAST_ALL_PES)
        require(source and shared.is_published_to_all(source), Rule.BROADCAST_SOURCE_PUBLISHED)
    target = job.reserve(job.attributes.dtype or dtype, extent, layout)
    data = shared.read(job.state, number, view)
    return _copy(target, Tile(dtype, data, shared.owned_by(view, pe_mask), valid, capacity, layout))


def move(job: Job, tile: Tile) -> Tile | None:
    if job.header.selector not in _TO_SHARED:
        return tile
    shared.write(
        job.state, job.header.shared[0].number, tile, writers=job.pes, publish=job.header.selector == Move.PUBLISH
    )
    return None


def _from_peer(job: Job) -> tuple[Tile]:
    """Every PE names a peer, even one that takes no result."""
    rules.require_packed_bindings(job)
    rules.require_accepted_type(job)
    rules.require_no_dimensions(job)
    peer = job.header.scalars.sources[0] if job.header.scalars else 0
    require(all(job.state.gpr_of(pe, peer) < PE_COUNT for pe in range(PE_COUNT)), Rule.PEER_EXISTS)
    job.source_pe = job.scalar(0)
    source = operands.numeric_source(job, 0)
    require(source.pe_mask == ALL_PES, Rule.PEER_SOURCE_ALLOCATED)
    require(source.dtype is job.dtype, Rule.SOURCE_TYPE)
    require(source.layout is job.attributes.conversion.destination, Rule.SOURCE_LAYOUT)
    require(source.capacity == job.destinations[0][1], Rule.MOVE_KEEPS_CAPACITY)
    return _copy(job.reserve(job.result_type, job.inherited_extent(), source.layout), source)


_LAYOUT = Attribute.CONVERSION

OPERATIONS = [
    Operation("TMOV", Engine.TLSU, Move.LOCAL.value, Operands(1), EVERY_TYPE, _prepare, move, _LAYOUT, _preflight),
    Operation(
        "GMOV",
        Engine.TLSU,
        13,
        Operands(1, 1, 1),
        operands.UP_TO_32_BITS,
        _from_peer,
        move,
        _LAYOUT,
        operands.local_preflight,
    ),
]

MEANINGS = {
    "TMOV": "Copies a tile unchanged. The L2S forms copy a local tile to a Shared one, and the S2L forms copy back.",
    "GMOV": "Each PE that takes part copies the source as it is held by the PE whose number is in the GPR.",
}

"""How every tile operation runs when its bundle commits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from avs.model.faults import Trap
from avs.model.latitude import Latitude
from avs.model.tile.disputed_faults import recode
from avs.model.tile.header import Attribute, Header, Pad
from avs.model.tile.job import Job
from avs.model.tile.storage import ALL_PES, Tile, pes_of

if TYPE_CHECKING:
    from avs.model.core import Core


class TileWork(NamedTuple):
    """What a commit says of the tile operation that its word has tried to run."""

    header: Header
    sources: list[Tile | None]
    """The local ones, in the order bound. None is a name without a tile."""
    results: list[tuple[int, Tile]]
    """The local ones, each with its hand, in the order bound."""


def execute(core: Core, header: Header) -> None:
    """Check, compute, and only then publish: the results and the flags appear together or not at all."""
    operation, state = header.operation, core.state
    if operation is None or (header.saw_zero_mask and not header.tiles and not header.shared):
        return
    results: list[tuple[int, Tile]] = []
    if core.commit:
        core.commit.tiles = TileWork(header, [state.tiles.get(number) for number in header.sources], results)
        for code in filter(None, header.scalars.sources if header.scalars else ()):
            core.read(code)

    jobs = _by_pe(Job(core, header, operation))
    try:
        operation.preflight(jobs[0])
        inputs = list(map(operation.prepare, jobs))
    except Trap as trap:
        recode(core, operation.name, trap)
        raise
    made = list(map(_compute, jobs, inputs))

    for position, tile in enumerate(made[0]):
        if len(jobs) > 1:
            tile = Tile.of_copies({job.pe: tiles[position] for job, tiles in zip(jobs, made, strict=True)})
        hand, _ = jobs[0].destinations[position]
        results.append((hand, tile))
        core.isa.tile_naming.place(state.tiles, hand, tile)
    for job in jobs:
        core.raise_flags(job.flags)
    if latitudes := [job.latitude for job in jobs if job.latitude]:
        core.leave_open(reduce(Latitude.joined, latitudes))


def _by_pe(job: Job) -> list[Job]:
    """A job for each PE that takes part, if their operands may differ. A Shared load or store is one for them all."""
    state, header = job.state, job.header
    if header.shared and not header.tiles:
        return [job]
    gprs = header.scalars.sources if header.scalars else ()
    gprs_differ = state.pe_gprs and any(number in gprs for _, number in state.pe_gprs)
    if gprs_differ or any(tile and tile.others for tile in map(state.tiles.get, job.sources)):
        return [Job(job.core, header, job.operation, pe) for pe in pes_of(header.pe_mask or ALL_PES)]
    return [job]


def _compute(job: Job, inputs: Sequence[Any]) -> list[Tile]:
    """The results, padded."""
    results = job.operation.compute(job, *inputs)
    if not isinstance(results, tuple):
        results = () if results is None else (results,)
    pad = job.attributes.pad if Attribute.PAD in job.operation.attributes else Pad.NULL
    return [
        result if isinstance(result, Tile) else descriptor.filled(result, pad)
        for descriptor, result in zip(job.reserved, results, strict=True)
    ]

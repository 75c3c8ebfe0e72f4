"""How every tile operation runs when its bundle commits."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from avs.model.faults import Trap
from avs.model.latitude import Latitude
from avs.model.state import State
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

    jobs = [Job(core, header, operation, pe) for pe in _pes_apart(state, header)]
    try:
        operation.preflight(jobs[0])
        inputs = [operation.prepare(job) for job in jobs]
    except Trap as trap:
        recode(core, operation.name, trap)
        raise
    made = {job.pe: _padded(job, operation.compute(job, *each)) for job, each in zip(jobs, inputs, strict=True)}

    for position, (hand, _) in enumerate(jobs[0].destinations[: len(jobs[0].reserved)]):
        results.append((hand, Tile.of_copies({pe: tiles[position] for pe, tiles in made.items()})))
        core.isa.tile_naming.place(state.tiles, *results[-1])
    for job in jobs:
        core.raise_flags(job.flags)
    if latitudes := [job.latitude for job in jobs if job.latitude]:
        core.leave_open(reduce(Latitude.joined, latitudes))


def _pes_apart(state: State, header: Header) -> list[int] | list[None]:
    """The PEs that take part, if their operands may differ. A Shared load or store is one job for them all."""
    if header.shared and not header.tiles:
        return [None]
    gprs = header.scalars.sources if header.scalars else ()
    tiles = filter(None, map(state.tiles.get, header.sources))
    if any(number in gprs for _, number in state.pe_gprs) or any(tile.others for tile in tiles):
        return pes_of(header.pe_mask or ALL_PES)
    return [None]


def _padded(job: Job, results: Any) -> list[Tile]:
    if not isinstance(results, tuple):
        results = () if results is None else (results,)
    pad = job.attributes.pad if Attribute.PAD in job.operation.attributes else Pad.NULL
    return [
        result if isinstance(result, Tile) else descriptor.filled(result, pad)
        for descriptor, result in zip(job.reserved, results, strict=True)
    ]

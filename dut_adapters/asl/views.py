"""PEs that differ, on a specification that runs as one PE and has one copy of each local tile.

The ASL runs once for each PE that takes part, as that PE and with its copies. The runs are then put together, unless
the PEs could have affected each other. The model says which PEs take part, and gives no value.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

import numpy as np

from avs.dut_adapters.asl.cases import Ending
from avs.dut_adapters.device import Request, Unsupported
from avs.model import PTO, Commit, LimitError, Outcome, State, Tile, watch
from avs.model.tile.header import Header
from avs.model.tile.shared import owned_by
from avs.model.tile.storage import PE_BITS, SharedTile, pes_of


class View(NamedTuple):
    pe: int
    request: Request


def _cannot_say(what: str) -> Unsupported:
    return Unsupported(f"the ASL runs as one PE, and cannot say {what}")


def views_of(request: Request) -> list[View] | Unsupported:
    state = request.state
    if not state.pes_differ:
        return [View(0, request)]
    try:
        commits = watch(PTO, state, request.program, request.handled_traps)[1]
    except LimitError as error:
        return Unsupported(str(error))
    works = [(commit, commit.tiles) for commit in commits if commit.tiles]
    private = [(commit, work) for commit, work in works if not _is_for_the_whole_core(work.header)]
    masks = {work.header.pe_mask for _, work in private if work.header.pe_mask}
    if len(masks) > 1:
        return _cannot_say("what bundles with different masks do together")
    for commit, (header, sources, results) in private:
        if (not results and not commit.fault and commit is not works[-1][0]) or _swaps_one_place_twice(commit):
            return _cannot_say("what one PE sees of another's writes")
        if results and header.operation is PTO.operations["GMOV"] and any(tile and tile.others for tile in sources):
            return _cannot_say("which peer's copy GMOV takes")
    return [View(pe, request._replace(state=_seen_by(state, pe))) for pe in (pes_of(*masks) if masks else [0])]


def _is_for_the_whole_core(header: Header) -> bool:
    """The ASL reads every PE's own base and stride in a prefetch, and in a Shared load or store."""
    return not header.tiles


def _swaps_one_place_twice(commit: Commit) -> bool:
    loads = sorted((address, address + len(data)) for address, data, is_store in commit.accesses if not is_store)
    return len(loads) < len(commit.accesses) and any(start < end for (_, end), (start, _) in pairwise(loads))


def _seen_by(state: State, pe: int) -> State:
    return replace(state, tiles={number: tile.copy_in(pe) for number, tile in state.tiles.items()})


def joined(given: State, endings: Mapping[int, Ending]) -> Outcome | Unsupported:
    """The outcome for the whole core, from each PE's run."""
    outcomes = [ending.outcome for ending in endings.values()]
    if not given.pes_differ:
        return outcomes[0]
    if any(pe and ending.wrote_gprs for pe, ending in endings.items()):
        return _cannot_say("how the other PEs run scalar instructions")
    if any(_control(outcome) != _control(outcomes[0]) for outcome in outcomes):
        return _cannot_say("what happens when the PEs do not end alike")
    states = {pe: ending.outcome.state for pe, ending in endings.items()}
    state = outcomes[0].state.copy()
    stored: dict[int, bytes] = {}
    for address, byte in (store for ending in endings.values() for store in ending.stores.items()):
        if stored.setdefault(address, byte) != byte:
            return _cannot_say("which of two PEs stores last")
        state.memory.write(address, byte)
    state.core_state = reduce(or_, (each.core_state for each in states.values()))
    if any(each.reservation is None for each in states.values()):
        state.reservation = None
    state.tiles = dict(_tiles(given, states))
    for number in state.shared_tiles:
        state.shared_tiles[number] = _by_quarters([(pe, each.shared_tiles[number]) for pe, each in states.items()])
    return outcomes[0]._replace(state=state)


def _control(outcome: Outcome) -> tuple[object, ...]:
    retired, fault, state = outcome
    tiles = {number: tile.descriptor for number, tile in state.tiles.items()}
    shared = {number: (tile.descriptor, *flags) for number, (tile, *flags) in state.shared_tiles.items()}
    return retired, fault, state.tpc, state.t, state.u, state.system_registers, tiles, shared


def _tiles(given: State, states: Mapping[int, State]) -> Iterator[tuple[int, Tile]]:
    for number in next(iter(states.values())).tiles:
        copies, before = {pe: state.tiles[number] for pe, state in states.items()}, given.tiles.get(number)
        untouched = before and all(copy == before.copy_in(pe) for pe, copy in copies.items())
        yield number, before if before and untouched else Tile.of_copies(copies)


def _by_quarters(seen: Sequence[tuple[int, SharedTile]]) -> SharedTile:
    """Each run fills every quarter of the mask from its one copy, and only its own PE's quarter counts."""
    whole = seen[0][1]
    for pe, (tile, _, _) in seen:
        if tile != whole.tile:
            own = owned_by(tile, PE_BITS[pe])
            data, defined = np.where(own, tile.data, whole.tile.data), np.where(own, tile.defined, whole.tile.defined)
            whole = whole._replace(tile=replace(whole.tile, data=data, defined=defined))
    return whole

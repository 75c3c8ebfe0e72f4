"""Hazards through memory, the reservation, system registers, the numeric status and tiles."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

import numpy as np

from avs.dut_adapters.faulty.pipeline.hazard import NEAR, Hazard, Mistake, Place, Stream, family, reordered
from avs.dut_adapters.faulty.pipeline.roles import unit_of
from avs.model import Commit, Core, State
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.system.registers import Ssr

_ORDERS = {"RAW": (True, False), "WAW": (True, True), "WAR": (False, True)}
"""Whether the earlier and the later access write."""
_READERS = "load", "LR", "atomic", "DMA", "MCOPY", "frame restore", "TLSU"
_WRITERS = "store", "atomic", "DMA", "MCOPY", "MSET", "frame save", "TLSU"
_AGENTS, _SIZES = list(dict.fromkeys((*_READERS, *_WRITERS))), (1, 2, 4, 8)
_ENGINES = "VEC", "SFU", "TLSU", "CUBE"
_MOST_ACCESSES = 8
"""Of one step, that are looked at."""
_RESERVATION = Place(lambda state: state.reservation, lambda state, line: setattr(state, "reservation", line))


def _pairs(run: Stream, matters: Callable[[Commit], object]) -> Iterator[tuple[int, int, int]]:
    """Of such steps, each two that are near, with their distance."""
    steps = [at for at, commit in run.completed if matters(commit)]
    for place, later in enumerate(steps):
        for earlier in steps[max(0, place - len(NEAR)) : place]:
            if (distance := run.distance(earlier, later)) in NEAR:
                yield earlier, later, distance


def _bytes(start: int, end: int) -> Place:
    return Place(
        lambda state: state.memory.read(start, end - start), lambda state, data: state.memory.write(start, data)
    )


def _overlaps(run: Stream) -> list[tuple[str, Place, int, int, int, tuple[int, int]]]:
    found = []
    for earlier, later, distance in _pairs(run, lambda commit: commit.accesses):
        for one, other in product(*(run.commits[at].accesses[:_MOST_ACCESSES] for at in (earlier, later))):
            start = max(one.address, other.address)
            end = min(one.address + len(one.data), other.address + len(other.data))
            for order in (
                name for name, stores in _ORDERS.items() if start < end and stores == (one.is_store, other.is_store)
            ):
                found.append((order, _bytes(start, end), earlier, later, distance, (len(one.data), len(other.data))))
    return found


def _can_meet(order: str, older: str, newer: str, distance: object) -> bool:
    first, second = (_WRITERS if writes else _READERS for writes in _ORDERS[order])
    return older in first and newer in second and not older == newer == "frame save"


@family("{} in memory, by {} and then {}, at distance", _ORDERS, _AGENTS, _AGENTS, (1, 2, "3 to 8"), where=_can_meet)
def memory_order(run: Stream) -> Iterator[Hazard]:
    for order, place, earlier, later, distance, _ in run.memo(_overlaps):
        units = unit_of(run.commits[earlier]), unit_of(run.commits[later])
        yield from reordered(run, order, place, earlier, later, (order, *units, distance if distance < 3 else "3 to 8"))


@family(
    "{} in memory, of {} and then {} bytes, at distance",
    _ORDERS,
    _SIZES,
    _SIZES,
    NEAR,
    where=lambda *key: key[3] < 3 or key[1:3] == (8, 8),
)
def memory_overlap(run: Stream) -> Iterator[Hazard]:
    for order, place, earlier, later, distance, sizes in run.memo(_overlaps):
        yield from reordered(run, order, place, earlier, later, (order, *sizes, distance))


@family("the reservation is changed by {}, and SC follows at distance", ("LR", "SC", *_WRITERS), (1, "2 to 8"))
def stale_reservation(run: Stream) -> Iterator[Hazard]:
    changed = None
    for at, commit in run.completed:
        if changed is not None and unit_of(commit) == "SC" and (distance := run.distance(changed, at)) in NEAR:
            key = unit_of(run.commits[changed]), 1 if distance == 1 else "2 to 8"
            yield from reordered(run, "RAW", _RESERVATION, changed, at, key)
        changed = at if commit.reservation != run.moments[at].before.reservation else changed


def _status(mask: int) -> Place:
    def put(state: State, bits: int) -> None:
        state.core_state = state.core_state & ~mask | bits

    return Place(lambda state: state.core_state & mask, put)


def _system_register(address: int) -> Place:
    return Place(
        lambda state: state.system_registers.get(address, 0),
        lambda state, value: state.system_registers.update({address: value}),
    )


def _got(commit: Commit) -> list[int]:
    """The system register that it reads."""
    reads = commit.instruction and commit.writes and unit_of(commit) == "system register"
    return list(commit.instruction.arguments[-1:]) if commit.instruction and reads else []


@family(
    "{} of {}, at distance",
    _ORDERS,
    ("the flags", "the rounding mode", "a system register"),
    NEAR,
    where=lambda *key: key[:2] not in (("WAR", "the flags"), ("WAW", "the rounding mode")),
)
def stale_status(run: Stream) -> Iterator[Hazard]:
    flags, mode = _status(NUMERIC_FLAGS_MASK), _status(7 << ROUNDING_SHIFT)
    for earlier, later, distance in _pairs(run, lambda commit: commit.flags or unit_of(commit) == "system register"):
        first, second = run.commits[earlier], run.commits[later]
        meetings = [
            ("RAW", "the flags", flags, first.flags and Ssr.CORE_STATE in _got(second)),
            ("WAW", "the flags", flags, first.flags and Ssr.CORE_STATE in second.system_writes),
            ("RAW", "the rounding mode", mode, Ssr.CORE_STATE in first.system_writes and second.flags),
            ("WAR", "the rounding mode", mode, first.flags and Ssr.CORE_STATE in second.system_writes),
        ]
        for order, writes in _ORDERS.items():
            one, other = (
                each.system_writes if wrote else _got(each) for each, wrote in zip((first, second), writes, strict=True)
            )
            meetings += [(order, "a system register", _system_register(at), True) for at in one if at in other]
        for order, name, place, meets in meetings:
            yield from reordered(run, order, place, earlier, later, (order, name, distance)) if meets else ()


@family("a tile goes from {} to {}, at distance", _ENGINES, _ENGINES, range(1, 5))
def stale_tile(run: Stream) -> Iterator[Hazard]:
    """The tile is read before it is filled."""
    makers: dict[int, int] = {}
    for at, commit in run.completed:
        for number, tile in zip(commit.tiles.header.sources, commit.tiles.sources, strict=True) if commit.tiles else ():
            if tile and (earlier := makers.get(id(tile))) is not None and tile.data.any():
                key = unit_of(run.commits[earlier]), unit_of(commit), run.distance(earlier, at)
                yield Hazard(key, at, _unfilled(number))
        makers |= {id(tile): at for _, tile in commit.tiles.results} if commit.tiles else {}


def _unfilled(number: int) -> Mistake:
    @contextmanager
    def mistake(core: Core) -> Iterator[None]:
        tiles = core.state.tiles
        right = tiles[number]
        wrong = tiles[number] = replace(right, data=np.zeros_like(right.data))
        yield
        tiles.update({name: right for name, tile in tiles.items() if tile is wrong})

    return mistake


@family("{} of a Shared register, at distance", _ORDERS, (1, 2, 4))
def stale_shared_tile(run: Stream) -> Iterator[Hazard]:
    shared = Place(lambda state: dict(state.shared_tiles), lambda state, tiles: state.shared_tiles.update(tiles))
    for earlier, later, distance in _pairs(run, lambda commit: commit.tiles and commit.tiles.header.shared):
        first, second = (work.header.shared[0] for at in (earlier, later) if (work := run.commits[at].tiles))
        for order, writes in _ORDERS.items():
            if first.number == second.number and writes == (bool(first.capacity), bool(second.capacity)):
                yield from reordered(run, order, shared, earlier, later, (order, distance))

"""A run as coverage sees it: each commit, the states around it, and whether a mistake in it would show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from avs.case import RESERVATION, Case
from avs.model import Commit, State, WatchedCore
from avs.model.block.sequencer import Bundle
from avs.model.fields import Source
from avs.model.forms import Edge, Unit
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH, SOURCE_NAMES
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.tile.storage import TILE_NAMES

_Found = TypeVar("_Found")
_QUEUES = {PUSH_T: FIRST_T, PUSH_U: FIRST_U}
_DESCRIBES_TILES = ("B.IO", "B.DIM", "C.B.DIMI", "B.DATR", "B.FPATR")


@dataclass(eq=False)
class Event:
    commit: Commit
    before: State
    after: State
    case: Case
    run: Sequence["Event"] = field(repr=False)
    """All the events of its case, of which it is the one at `position`."""
    position: int
    kept: list[bool] = field(default_factory=list)
    """For each of the commit's writes, whether the value is compared at the end, or is read to some effect."""
    seen: bool = False
    """Whether it completed, and its result reaches the comparison."""
    _memos: dict[object, Any] = field(default_factory=dict, repr=False)

    def memo(self, find: Callable[["Event"], _Found]) -> _Found:
        """What several points want to know is worked out once."""
        if find not in self._memos:
            self._memos[find] = find(self)
        found: _Found = self._memos[find]
        return found

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """By field, what the instruction was given: a source's value, or another field's meaning."""
        instruction, reads = self.commit.instruction, iter(self.commit.reads)
        assert instruction
        return {
            each.name: next(reads).value if isinstance(each, Source) else meaning
            for each, meaning in zip(instruction.form.inputs, instruction.arguments, strict=True)
        }

    @property
    def later(self) -> Sequence["Event"]:
        return self.run[self.position + 1 :]

    @property
    def is_open(self) -> bool:
        """Whether the specification leaves its scalar result open."""
        return bool(self.commit.latitude and self.commit.latitude.values is not None)

    @cached_property
    def flags_show(self) -> bool:
        """Whether the numeric flags at the end are its own, so that one too many or too few would show."""
        last = self.run[-1].after
        return not (
            (self.before.core_state | self.after.core_state ^ last.core_state) & NUMERIC_FLAGS_MASK
            or any(each.commit.flags for each in self.later)
            or any(each.leeway.bits.get("core_state", 0) & NUMERIC_FLAGS_MASK for each in self.case.allowed)
        )

    @property
    def reservation_shows(self) -> bool:
        return RESERVATION in self.case.hidden or any(
            each.seen and each.commit.instruction and each.commit.instruction.form.mnemonic.startswith("SC.")
            for each in self.later
        )


def events_of(case: Case) -> list[Event]:
    events: list[Event] = []
    state = case.given.copy()

    def note(commit: Commit) -> None:
        before = events[-1].after if events else case.given
        events.append(Event(commit, before, state.copy(), case, events, len(events)))

    WatchedCore(case.isa, state, note).run(case.program, case.handled_traps)
    live = _Liveness(case, state)
    for event in reversed(events):
        live.step_back(event)
    return events


def register_value(state: State, code: int) -> int | None:
    """What a source code reads, if it is available."""
    if code < GPR_COUNT:
        return state.gpr[code]
    queue, age = (state.t, code - FIRST_T) if code < FIRST_U else (state.u, code - FIRST_U)
    return queue[age] if age < len(queue) else None


class _Liveness:
    """Walks a run backwards, and knows which values still have a way to the comparison."""

    def __init__(self, case: Case, last: State) -> None:
        self._last = last
        self._registers = set(range(1, len(SOURCE_NAMES)))
        self._tiles = {id(tile) for tile in last.tiles.values()}
        self._open_memory: set[int] = set()
        self._loads: list[range] = []
        self._ends: dict[int, Event] = {}
        """By the identity of a bundle, the event that committed it."""
        for _, leeway in case.allowed:
            self._open_memory |= leeway.memory
            self._registers -= {SOURCE_NAMES.index(name) for name in leeway.bits if name in SOURCE_NAMES}
            self._tiles -= {
                id(last.tiles.get(TILE_NAMES.index(name)))
                for name, elements in leeway.elements.items()
                if name in TILE_NAMES and 2 * elements.sum() > elements.size
            }

    def step_back(self, event: Event) -> None:
        commit = event.commit
        event.kept = [self._take(code) for code, _ in reversed(commit.writes)][::-1]
        if event.is_open:
            event.kept = [False] * len(event.kept)
        if commit.bundle and commit.bundle is not commit.bundle_after and not commit.trap:
            self._ends[id(commit.bundle)] = event
        event.seen = not commit.trap and self._has_effect(event)
        if event.seen or commit.trap:
            self._registers.update(code for code, _ in commit.reads if code)
            self._loads += [range(at, at + len(data)) for at, data, is_store in commit.accesses if not is_store]
            self._tiles.update(map(id, commit.tiles.sources if commit.tiles else ()))

    def _take(self, code: int) -> bool:
        """Whether a write is kept. Before it, its place held something else."""
        if code not in _QUEUES:
            kept = code < GPR_COUNT and code in self._registers
            self._registers -= {code} if kept else set()
            return kept
        queue = range(_QUEUES[code], _QUEUES[code] + QUEUE_DEPTH)
        entries = self._registers.intersection(queue)
        self._registers = self._registers - entries | {entry - 1 for entry in entries if entry != queue.start}
        return queue.start in entries

    def _has_effect(self, event: Event) -> bool:
        commit = event.commit
        assert commit.instruction
        stores = [(at, data) for at, data, is_store in commit.accesses if is_store]
        if commit.tiles and commit.tiles.results:
            return any(id(tile) in self._tiles for _, tile in commit.tiles.results)
        if commit.writes and not stores:
            return any(event.kept)
        if stores:
            return any(event.kept) or any(self._store_shows(event, *each) for each in stores)
        form = commit.instruction.form
        if form.mnemonic.startswith(_DESCRIBES_TILES):
            return (end := self._end_of(commit.bundle)) is not None and end.seen and end.commit.tiles is not None
        if "SETC." in form.mnemonic:
            return self._choice_shows(commit.bundle)
        if form.unit is Unit.BLOCK and form.edge is Edge.START and not commit.tiles:
            bundle = commit.bundle_after
            return any(each.commit.bundle is bundle and each.commit.tiles for each in event.later) or bool(
                self._end_of(bundle)
            )
        return True

    def _end_of(self, bundle: Bundle | None) -> Event | None:
        return self._ends.get(id(bundle))

    def _choice_shows(self, bundle: Bundle | None) -> bool:
        """A bundle's choice shows in where its BSTOP goes, unless both ways lead to one place."""
        end = self._end_of(bundle)
        return bool(
            bundle
            and end
            and not end.commit.bundle_after
            and bundle.target != end.commit.address + end.commit.word.size
        )

    def _store_shows(self, event: Event, address: int, data: bytes) -> bool:
        size = len(data)
        if address in self._open_memory:
            return False
        is_read = any(load.start < address + size and address < load.stop for load in self._loads)
        return event.before.memory.read(address, size) != data and (
            is_read or self._last.memory.read(address, size) == data
        )

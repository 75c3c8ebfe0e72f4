"""Moves a case to another address, and into a bundle, without changing what it means.

The code always moves. The data, and the values that point at either, move only if the model shows that they must.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from functools import partial
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from avs.dut_adapters.elf.platform import LOW_MEMORY_SIZE, Aid, Platform, UnlowerableError
from avs.dut_adapters.elf.rehearsal import Rehearsal, rehearse
from avs.model import Commit, LimitError, Memory, State
from avs.model.bits import unsigned
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT

_DOUBLEWORD = 8
_MOST_CELLS = 32
_MOST_SUSPECTS = 8
_MOST_COPIED = 128
"""More bytes of data are cheaper to move than to copy to their own address."""


class Data(Enum):
    """Where a case's data lies."""

    STAYS = auto()
    WITH_CODE = auto()
    IN_RESULT = auto()


class Anchor(IntEnum):
    """What a value points at, as an index of `Shifts`."""

    CODE = 0
    DATA = 1


class Shifts(NamedTuple):
    code: int
    data: int

    def undone(self) -> "Shifts":
        return Shifts(-self.code, -self.data)


_UNMOVED = Shifts(0, 0)
Place: TypeAlias = int
"""A source register's code; or, negated, one more than the address of a doubleword."""
Pointers: TypeAlias = Mapping[Place, Anchor]


@dataclass(frozen=True)
class Relocation:
    data: Data
    within: str | None
    """The kind of the bundle that is put around the words."""
    inputs: Pointers
    outputs: Pointers = field(default_factory=dict)
    fault_address: Anchor | None = None


def shifted(state: State, pointers: Pointers, shifts: Shifts) -> State:
    """The state with these values moved. Its memory keeps its addresses."""
    moved = state.copy()
    for place, anchor in pointers.items():
        if (old := _value_at(state, place)) is None:
            continue
        value = unsigned(old + shifts[anchor])
        if place < 0:
            moved.memory.write(~place, value.to_bytes(_DOUBLEWORD, "little"))
        elif place < GPR_COUNT:
            moved.gpr[place] = value
        elif place < FIRST_U:
            moved.t = (*moved.t[: place - FIRST_T], value, *moved.t[place - FIRST_T + 1 :])
        else:
            moved.u = (*moved.u[: place - FIRST_U], value, *moved.u[place - FIRST_U + 1 :])
    return moved


def _value_at(state: State, place: Place) -> int | None:
    if place < 0:
        return int.from_bytes(state.memory.read(~place, _DOUBLEWORD), "little")
    if place < GPR_COUNT:
        return state.gpr[place]
    queue, age = (state.t, place - FIRST_T) if place < FIRST_U else (state.u, place - FIRST_U)
    return queue[age] if age < len(queue) else None


def find_relocation(original: Rehearsal, bundles: Sequence[str | None], platform: Platform) -> Relocation:
    cells = sorted({~access.address for access in original.accesses if len(access.data) == _DOUBLEWORD})[-_MOST_CELLS:]
    for data in _placements(original, platform):
        for inputs, within in product(_pointers(original, data, cells), bundles):
            if relocation := _tried(original, Relocation(data, within, inputs), cells, platform):
                return relocation
    raise UnlowerableError("it means something else at any other address")


def _placements(original: Rehearsal, platform: Platform) -> list[Data]:
    accesses = original.accesses
    if not accesses:
        return [Data.STAYS]
    is_relative = any(form.mnemonic.endswith(".PCR") for form in original.forms)
    moves = [Data.WITH_CODE] if is_relative else [Data.IN_RESULT, Data.WITH_CODE]
    if not platform.has(Aid.LOW_MEMORY) or any(start + len(data) > LOW_MEMORY_SIZE for start, data, _ in accesses):
        return moves
    is_cheap = not is_relative and sum(len(access.data) for access in accesses) <= _MOST_COPIED
    return [Data.STAYS, *moves] if is_cheap else [*moves, Data.STAYS]


def _pointers(original: Rehearsal, data: Data, cells: list[Place]) -> Iterator[Pointers]:
    """The least change first."""
    yield {}
    given, anchors = original.given, list(Anchor) if data is Data.IN_RESULT else [Anchor.CODE]
    read = dict.fromkeys(code for commit in original.commits for code, _ in commit.reads if code)
    values = {place: value for place in (*read, *cells) if (value := _value_at(given, place)) is not None}
    suspects = sorted(values, key=lambda place: not 0 < values[place] < given.memory_size)[:_MOST_SUSPECTS]
    yield from ({place: anchor} for place in suspects for anchor in reversed(anchors))
    near = {place: anchors[-1] for place, value in values.items() if 0 < value < given.memory_size}
    for pair in combinations([place for place in suspects if place in near], 2):
        yield from (dict(zip(pair, each, strict=True)) for each in product(reversed(anchors), repeat=2))
    if len(near) > 2:
        yield near
    # Many accesses by one instruction have their bases in the same operand.
    operands = (commit.reads for commit in original.commits if commit.accesses)
    yield from ({code: anchors[-1] for code, _ in column if code} for column in zip(*operands, strict=False))


def _rebased(memory: Memory, shift: int) -> Memory:
    return Memory({address + shift: data for address, data in memory.runs()}) if shift else memory


class _OutOfStepError(Exception):
    """A moved case has left the original's path. Most guesses are wrong, and show it within a few words."""


def _require_in_step(originals: Iterator[Commit], shifts: Shifts, commit: Commit) -> None:
    original = next(originals, None)
    if not original or _path_of(commit, shifts) != _path_of(original, _UNMOVED):
        raise _OutOfStepError


def _path_of(commit: Commit, shifts: Shifts) -> object:
    """Where the word lies, what it touches and which rule it breaks, at the case's own addresses."""
    touched = [access.address - shifts.data for access in commit.accesses]
    return commit.address - shifts.code, touched, commit.trap and commit.trap.rule


def _tried(original: Rehearsal, guess: Relocation, cells: list[Place], platform: Platform) -> Relocation | None:
    """The guess made whole, if with it the case ends otherwise by nothing but the shifts."""
    shifts = Shifts(0x12340, {Data.STAYS: 0, Data.WITH_CODE: 0x12340, Data.IN_RESULT: 0x567000}[guess.data])
    given = shifted(original.given, guess.inputs, shifts)
    given.tpc, given.memory, given.memory_size = given.tpc + shifts.code, _rebased(given.memory, shifts.data), 2**32
    request, moved = original.request._replace(state=given), sum(len(access.data) for access in original.accesses)
    check = partial(_require_in_step, iter(original.commits), shifts)
    try:
        trial = rehearse(platform.target.isa, request, guess.within, moved + _MOST_COPIED, check)
    except (_OutOfStepError, LimitError):  # A guess that takes a length for a pointer meets the limit.
        return None
    (retired, fault, wanted), (_, moved_fault, state) = original.outcome, trial.outcome
    distance = unsigned(state.tpc - wanted.tpc)
    if distance not in ((0, *shifts) if fault else (shifts.code,)):
        return None
    state.tpc, state.memory = wanted.tpc, _rebased(state.memory, -shifts.data)
    anchors = {shifts.data: Anchor.DATA, shifts.code: Anchor.CODE}
    outputs = {}
    if state != wanted:
        for place in *range(FIRST_U + len(state.u)), *cells:
            if (gap := unsigned((_value_at(state, place) or 0) - (_value_at(wanted, place) or 0))) and gap in anchors:
                outputs[place] = anchors[gap]
        if shifted(state, outputs, shifts.undone()) != wanted:
            return None
    moved_fault = moved_fault and moved_fault._replace(address=unsigned(moved_fault.address - distance))
    if (trial.outcome.retired, moved_fault) != (retired, fault):
        return None
    return replace(guess, outputs=outputs, fault_address=anchors[distance] if distance else None)

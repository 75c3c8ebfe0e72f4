"""Moves a case to another address without changing what it means.

The code always moves. The data and the registers that point at either move only if the model shows that they must.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from avs.dut_adapters.elf.rehearsal import Rehearsal, rehearse
from avs.dut_adapters.elf.target import LOW_MEMORY_SIZE, Aid, Target, UnlowerableError
from avs.model import Memory, State, Word
from avs.model.bits import unsigned

_TRIAL_SHIFT = 0x12340
_MOST_POINTERS = 2


def registers_of(state: State) -> list[int]:
    """The GPRs, and then the queues' entries."""
    return [*state.gpr, *state.t, *state.u]


def shifted(state: State, places: frozenset[int], shift: int) -> State:
    """The state with some of its `registers_of` moved."""
    values = [unsigned(value + shift if place in places else value) for place, value in enumerate(registers_of(state))]
    first_t, first_u = len(state.gpr), len(state.gpr) + len(state.t)
    return replace(state, gpr=values[:first_t], t=tuple(values[first_t:first_u]), u=tuple(values[first_u:]))


@dataclass(frozen=True)
class Relocation:
    """What moves along with the code."""

    data: bool
    inputs: frozenset[int]
    """Places among the given `registers_of`; and `outputs` among the resulting ones."""
    outputs: frozenset[int]
    fault_address: bool


def find_relocation(original: Rehearsal, program: Sequence[Word], target: Target) -> Relocation:
    for data, inputs in _candidates(original, target):
        given = shifted(original.given, inputs, _TRIAL_SHIFT)
        given.tpc += _TRIAL_SHIFT
        given.memory, given.memory_size = _moved(given.memory, _TRIAL_SHIFT if data else 0), 2**32
        if relocation := _difference(original, rehearse(given, program), data, inputs):
            return relocation
    raise UnlowerableError("it means something else at any other address")


def _candidates(original: Rehearsal, target: Target) -> Iterator[tuple[bool, frozenset[int]]]:
    """The least change first."""
    given = original.given
    stays = not original.lines or (target.has(Aid.LOW_MEMORY) and max(original.lines) < LOW_MEMORY_SIZE)
    places = range(1, len(registers_of(given)))
    small = [place for place in places if 0 < registers_of(given)[place] < given.memory_size]
    for inputs in [(), *combinations(places, 1), *combinations(small, _MOST_POINTERS)]:
        if stays:
            yield False, frozenset(inputs)
        if original.lines:
            yield True, frozenset(inputs)


def _moved(memory: Memory, shift: int) -> Memory:
    return Memory({address + shift: data for address, data in memory.runs()})


def _difference(original: Rehearsal, trial: Rehearsal, data: bool, inputs: frozenset[int]) -> Relocation | None:
    """What moved, if the trial differs from the original by nothing but the shift."""
    (retired, fault, state), moved = original.outcome, trial.outcome
    before, after = registers_of(state), registers_of(moved.state)
    outputs = frozenset(place for place, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1])
    fault_moves = fault != moved.fault
    data_shift = _TRIAL_SHIFT if data else 0
    expected = shifted(state, outputs, _TRIAL_SHIFT)
    expected.memory = _moved(state.memory, data_shift)
    expected.tpc = unsigned(state.tpc + _TRIAL_SHIFT) if fault_moves or not fault else state.tpc
    alike = (
        moved == (retired, fault and fault._replace(address=expected.tpc), expected)
        and trial.addresses == [address + _TRIAL_SHIFT for address in original.addresses]
        and trial.lines == {line + data_shift for line in original.lines}
    )
    return Relocation(data, inputs, outputs, fault_moves) if alike else None

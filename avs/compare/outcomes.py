"""Compares whole outcomes."""

from collections.abc import Iterator, Set

from avs.case import Case, Expectation, Tag
from avs.compare.mismatch import DifferenceKind, Mismatch
from avs.compare.tiles import TileComparison
from avs.dut_adapters.device import Feature
from avs.model import Fault, FaultCode, Outcome, State
from avs.model.bits import WORD_MASK
from avs.model.registers import GPR_NAMES, QUEUE_DEPTH
from avs.model.state import NUMERIC_FLAGS_MASK

_LONGEST_RUN = 8


def compare(case: Case, actual: Outcome, lacks: Set[Feature] = frozenset()) -> Mismatch | None:
    """None if the case allows the outcome, as far as a device that lacks these features can show it."""
    mismatches = []
    for expectation in case.allowed:
        if actual == expectation.outcome:
            return None
        mismatch = _Comparison(case, expectation, actual, lacks).mismatch()
        if not mismatch.count:
            return None
        mismatches.append(mismatch)
    nearest = min(mismatches, key=lambda mismatch: mismatch.count)
    nearest.allowed_outcomes = len(mismatches)
    return nearest


def values_are_compared(case: Case, lacks: Set[Feature]) -> bool:
    """Where they are not, a match says nothing of the case's numbers and is no pass."""
    return not (Feature.NUMERICS in lacks and Tag.NUMERIC_PROFILE in case.tags)


class _Comparison:
    def __init__(self, case: Case, expectation: Expectation, actual: Outcome, lacks: Set[Feature]) -> None:
        self._given = case.given
        self._expected, self._leeway = expectation
        self._actual = actual
        self._lacks = lacks
        self._values = values_are_compared(case, lacks)
        self._found = Mismatch()

    def mismatch(self) -> Mismatch:
        self._ending()
        self._registers()
        tiles = TileComparison(self._found, self._leeway, Feature.DEFINEDNESS not in self._lacks, self._values)
        tiles.compare(self._given, self._expected.state, self._actual.state)
        self._memory()
        return self._found

    def _ending(self) -> None:
        expected, actual = self._expected, self._actual
        if self._visible(expected.fault) != self._visible(actual.fault):
            self._found.add(DifferenceKind.WRONG_FAULT, "fault", spell_fault(expected.fault), spell_fault(actual.fault))
        if expected.retired != actual.retired:
            self._found.add(DifferenceKind.WRONG_FAULT, "words retired", expected.retired, actual.retired)

    def _visible(self, fault: Fault | None) -> Fault | None:
        return Fault(fault.trap, fault.address) if fault and Feature.FAULT_CODES in self._lacks else fault

    def _registers(self) -> None:
        states = self._given, self._expected.state, self._actual.state
        for (name, before), (_, expected), (_, actual) in zip(*map(named_words, states), strict=True):
            if expected == actual:
                continue
            if expected is None or actual is None or (expected ^ actual) & ~self._open_bits(name):
                self._found.add(
                    DifferenceKind.of_change(before == expected), name, spell_word(expected), spell_word(actual)
                )

    def _open_bits(self, name: str) -> int:
        if self._values or name == "tpc":
            return self._leeway.bits.get(name, 0)
        return NUMERIC_FLAGS_MASK if name == "core_state" else WORD_MASK

    def _memory(self) -> None:
        """One difference for each run of wrong bytes."""
        expected, actual = self._expected.state.memory, self._actual.state.memory
        runs: list[range] = []
        for address in expected.differing(actual) if self._values else ():
            if address in self._leeway.memory:
                continue
            if runs and address == runs[-1].stop and len(runs[-1]) < _LONGEST_RUN:
                runs[-1] = range(runs[-1].start, address + 1)
            else:
                runs.append(range(address, address + 1))
        for run in runs:
            start, size = run.start, len(run)
            before, wanted, got = (memory.read(start, size) for memory in (self._given.memory, expected, actual))
            self._found.add(
                DifferenceKind.of_change(before == wanted), f"memory at {start:#x}", wanted.hex(" "), got.hex(" ")
            )


def named_words(state: State) -> Iterator[tuple[str, int | None]]:
    """Every register and queue entry by name; None is an entry that is not available."""
    yield from zip(GPR_NAMES, state.gpr, strict=True)
    for name, queue in ("t", state.t), ("u", state.u):
        for age, value in enumerate([*queue, *[None] * (QUEUE_DEPTH - len(queue))]):
            yield f"{name}#{age + 1}", value
    yield "core_state", state.core_state
    yield "tpc", state.tpc


def spell_word(value: int | None) -> str:
    return "unavailable" if value is None else f"{value:#_x}"


def spell_fault(fault: Fault | None) -> str:
    if fault is None:
        return "none"
    code = f"{fault.code} (trap {fault.trap})" if isinstance(fault.code, FaultCode) else f"trap {fault.trap}, no code"
    return f"{code} at {fault.address:#x}"

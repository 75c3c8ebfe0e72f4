"""Compares whole outcomes."""

from collections.abc import Set

from avs.case import Case, Expectation, Tag
from avs.compare.hidden import misrecorded_fault, without_the_unspoken
from avs.compare.memory import compare_memory
from avs.compare.mismatch import DifferenceKind, Mismatch
from avs.compare.numerics import with_numeric_results_open
from avs.compare.places import words_side_by_side
from avs.compare.queues import with_lapsed_entries
from avs.compare.tiles import TileComparison
from avs.dut_adapters.device import Feature
from avs.dut_adapters.target import WHOLE_STATE, Target
from avs.model import Fault, FaultCode, Outcome, State


def compare(case: Case, actual: Outcome, target: Target = WHOLE_STATE) -> Mismatch | None:
    """None if the case allows the outcome. A target excuses what the device does not show, and nothing that it does."""
    mismatches, misrecorded = [], list(misrecorded_fault(actual, target.shows))
    for expectation in case.allowed if values_are_compared(case, target.lacks) else with_numeric_results_open(case):
        seen = _as_the_case_sees_it(case, expectation.outcome, actual, target)
        if seen == expectation.outcome and not misrecorded:
            return None
        mismatch = _Comparison(case.given, expectation, seen, target.lacks).mismatch()
        for name, due, value in () if mismatch.count else misrecorded:
            mismatch.add(DifferenceKind.WRONG_VALUE, name, spell_word(due), spell_word(value))
        if not mismatch.count:
            return None
        mismatches.append(mismatch)
    nearest = min(mismatches, key=lambda mismatch: (mismatch.kind is DifferenceKind.WRONG_FAULT, mismatch.count))
    nearest.allowed_outcomes = len(mismatches)
    return nearest


def values_are_compared(case: Case, lacks: Set[Feature]) -> bool:
    """Where they are not, a match says nothing of the case's numbers and is no pass."""
    return not (Feature.NUMERICS in lacks and Tag.NUMERIC_PROFILE in case.tags)


def _as_the_case_sees_it(case: Case, expected: Outcome, actual: Outcome, target: Target) -> Outcome:
    wanted, state = expected.state, actual.state
    if state.t != wanted.t or state.u != wanted.u:
        state = with_lapsed_entries(case, expected, state)
    if (state.system_registers, state.reservation, state.pe_gprs) != (
        wanted.system_registers,
        wanted.reservation,
        wanted.pe_gprs,
    ):
        state = without_the_unspoken(case, expected, Outcome(actual.retired, actual.fault, state), target.shows)
    return actual if state is actual.state else Outcome(actual.retired, actual.fault, state)


class _Comparison:
    def __init__(self, given: State, expectation: Expectation, actual: Outcome, lacks: Set[Feature]) -> None:
        self._given = given
        self._expected, self._leeway = expectation
        self._actual = actual
        self._lacks = lacks
        self._found = Mismatch()

    def mismatch(self) -> Mismatch:
        given, expected, actual = self._given, self._expected.state, self._actual.state
        self._ending()
        self._registers()
        TileComparison(self._found, self._leeway, Feature.DEFINEDNESS not in self._lacks).compare(
            given, expected, actual
        )
        compare_memory(self._found, given.memory, expected.memory, actual.memory, self._leeway.memory)
        return self._found

    def _ending(self) -> None:
        expected, actual = self._expected, self._actual
        if actual.fault not in (expected.fault, self._by_trap_number(expected.fault)):
            self._found.add(DifferenceKind.WRONG_FAULT, "fault", spell_fault(expected.fault), spell_fault(actual.fault))
        if expected.retired != actual.retired:
            self._found.add(DifferenceKind.WRONG_FAULT, "words retired", expected.retired, actual.retired)

    def _by_trap_number(self, fault: Fault | None) -> Fault | None:
        """The other way in which a device that lacks the codes may give a fault."""
        return Fault(fault.trap, fault.address) if fault and Feature.FAULT_CODES in self._lacks else fault

    def _registers(self) -> None:
        states = self._given, self._expected.state, self._actual.state
        for name, (before, expected, actual) in words_side_by_side(*states):
            if expected == actual:
                continue
            if expected is None or actual is None or (expected ^ actual) & ~self._leeway.bits.get(name, 0):
                self._found.add(
                    DifferenceKind.of_change(before == expected), name, spell_word(expected), spell_word(actual)
                )


def spell_word(value: int | None) -> str:
    return "unavailable" if value is None else f"{value:#_x}"


def spell_fault(fault: Fault | None) -> str:
    if fault is None:
        return "none"
    code = f"{fault.code} (trap {fault.trap})" if isinstance(fault.code, FaultCode) else f"trap {fault.trap}, no code"
    return f"{code} at {fault.address:#x}"

"""The system registers, the reservation and the other PEs' registers: state that not every device or case speaks of."""

from collections.abc import Iterator, Set
from dataclasses import replace

from avs.case import RESERVATION, Case
from avs.dut_adapters.target import Part
from avs.model import Commit, LimitError, Outcome, State
from avs.model.system.registers import TRAP_NUMBER_MASK, Ssr, banked, held, system_registers
from avs.model.system.traps import FILLED_BY_A_TRAP, TRAPPING_RINGS

_TRAP_BANKS = {ring: frozenset(banked(ring, offset) for offset in FILLED_BY_A_TRAP) for ring in TRAPPING_RINGS}
_EITHER_BANK = frozenset().union(*_TRAP_BANKS.values())


def as_spoken(case: Case, outcome: Outcome) -> Outcome:
    """A model's outcome as an expectation of the case, which keeps of the hidden state only what the case speaks of."""
    state = outcome.state
    if not state.system_registers and state.reservation is None:
        return outcome
    registers = {
        address: value
        for address, value in state.system_registers.items()
        if system_registers()[address].name in case.hidden
    }
    reservation = state.reservation if RESERVATION in case.hidden else None
    return outcome._replace(state=replace(state, system_registers=registers, reservation=reservation))


def without_the_unspoken(case: Case, expected: Outcome, outcome: Outcome, shows: Set[Part]) -> State:
    """The actual state, with the expected value wherever the device is silent or the case has nothing to say.

    A case has nothing to say of what its program writes there, unless it names it. All else must stay as it was.
    """
    wanted, actual = expected.state, outcome.state
    registers, reservation, pe_gprs = actual.system_registers, actual.reservation, actual.pe_gprs
    if registers != wanted.system_registers:
        shown = registers if Part.SYSTEM_REGISTERS in shows else wanted.system_registers | registers
        registers = _spoken_registers(case, wanted.system_registers, shown, _filled_by_traps(case, outcome))
    if reservation != wanted.reservation:
        silent = reservation is None and Part.RESERVATION not in shows
        if silent or (
            RESERVATION not in case.hidden and reservation in {commit.reservation for commit in _commits(case)}
        ):
            reservation = wanted.reservation
    if pe_gprs != wanted.pe_gprs:
        pe_gprs = dict(_spoken_pe_gprs(case.given, wanted, actual))
    spoken = actual.copy()
    spoken.system_registers, spoken.reservation, spoken.pe_gprs = registers, reservation, pe_gprs
    return spoken


def misrecorded_fault(actual: Outcome, shows: Set[Part]) -> Iterator[tuple[str, int, int]]:
    """Whatever a case says, a trap's bank tells of the fault. Yields a register's name, its due and its value."""
    fault, state = actual.fault, actual.state
    if fault and Part.SYSTEM_REGISTERS in shows and state.ring in TRAPPING_RINGS:
        status, argument = banked(state.ring, Ssr.TRAPNO), banked(state.ring, Ssr.TRAPARG0)
        for address, due in (status, held(state, status) & ~TRAP_NUMBER_MASK | fault.trap), (argument, fault.address):
            if held(state, address) != due:
                yield system_registers()[address].name, due, held(state, address)


def _spoken_registers(case: Case, wanted: dict[int, int], shown: dict[int, int], by_traps: Set[int]) -> dict[int, int]:
    if not case.hidden and not wanted and shown.keys() <= by_traps:
        return wanted
    written = {address for commit in _commits(case) for address in commit.system_writes}
    unspoken = {address for address in written | by_traps if system_registers()[address].name not in case.hidden}
    spoken = {address: value for address, value in shown.items() if address not in unspoken}
    return spoken | {address: value for address, value in wanted.items() if address in unspoken}


def _filled_by_traps(case: Case, actual: Outcome) -> frozenset[int]:
    """Also by a trap that is wrong, which is a difference already."""
    if case.handled_traps:
        return _EITHER_BANK
    return _TRAP_BANKS.get(actual.state.ring, frozenset()) if actual.fault else frozenset()


def _commits(case: Case) -> list[Commit]:
    try:
        return case.watched()[1]
    except LimitError:
        return []


def _spoken_pe_gprs(given: State, expected: State, actual: State) -> Iterator[tuple[tuple[int, int], int]]:
    """A register that is not a PE's own may have followed the first PE's, or stayed as it was (E36)."""
    for pe, number in expected.pe_gprs.keys() | actual.pe_gprs.keys():
        value = actual.gpr_of(pe, number)
        if (pe, number) in expected.pe_gprs or value not in (actual.gpr[number], given.gpr[number]):
            yield (pe, number), value

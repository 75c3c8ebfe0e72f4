"""For a device that does not load or show the system registers or the reservation: instructions do it.

Words before the case's set them from GPRs that the case has no use for, and words after it read them back into those.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from avs.case import RESERVATION, Case, Expectation
from avs.dut_adapters.target import Part, Target
from avs.fit.inapplicable import Inapplicable
from avs.model import Commit, LimitError, Outcome, State, Word, assemble
from avs.model.access import line_of
from avs.model.bits import WORD_MASK
from avs.model.registers import GPR_COUNT, GPR_NAMES
from avs.model.system.registers import BANK_SIZE, held, hold, stored_registers

_CANNOT = "the device does not show system registers or a reservation that no instruction could read back"
_START, _STOP = "C.BSTART.SYS FALL", "C.BSTOP"


def by_instructions(case: Case, target: Target) -> Case:
    """The model vouches for the result: it does to the new case just what it does to the old."""
    parts = {name: Part.RESERVATION if name == RESERVATION else Part.SYSTEM_REGISTERS for name in case.hidden}
    if not (names := {name for name, part in parts.items() if part not in target.shows}):
        return case
    try:
        outcome, commits = case.watched()
        starts_bundle = any(each.instruction and each.instruction.form.edge for each in commits[:1])
        for closes in [True] if starts_bundle else [False, True]:
            frame = _Frame(case, names, outcome, commits, closes=closes)
            candidate = frame.case()
            if frame.is_sound and _visible(candidate.on_model()) == _visible(frame.outcome(outcome)):
                return candidate
    except LimitError:
        pass
    raise Inapplicable(_CANNOT)


def _visible(outcome: Outcome) -> Outcome:
    return outcome._replace(state=replace(outcome.state, system_registers={}, reservation=None))


class _Frame:
    """The words around a case, and the GPRs that carry values to and from them."""

    def __init__(
        self, case: Case, names: set[str], outcome: Outcome, commits: Sequence[Commit], *, closes: bool
    ) -> None:
        """Unless the prologue `closes` its bundle, the case's words lie in that."""
        self._closes = closes
        self._case, self._names, given = case, names, case.given
        self._spare = _spare_gprs(case, commits)
        self._inputs: dict[int, int] = {}
        self._carriers = {
            name: self._carrier(held(given, address)) for name, address in stored_registers().items() if name in names
        }
        states = given, outcome.state, *(each.outcome.state for each in case.allowed)
        lines = {state.reservation for state in states if state.reservation is not None and RESERVATION in names}
        lines = lines or {
            line_of(access.address) for commit in commits for access in commit.accesses if RESERVATION in names
        }
        self._line = min(lines, default=None)
        self._status, self._contents = (0, 0) if self._line is None else (self._carrier(self._line), self._carrier(0))
        self._before, self._after = self._prologue(), self._epilogue()
        last = commits[-1]
        # The next start would commit a bundle that is still open, and lose its transfer (E16).
        self.is_sound = len(lines) <= 1 and not (
            _leaves_work_open(last, outcome) or any(map(self._hides_a_change, case.allowed))
        )

    def case(self) -> Case:
        old = self._case
        given = self._plain(old.given)
        given.tpc = given.tpc - _size(self._before) & WORD_MASK
        if self._before:
            given.t = given.u = ()
        allowed = tuple(self._expectation(each) for each in old.allowed)
        program = (*self._before, *old.program, *self._after)
        return replace(old, given=given, program=program, allowed=allowed, hidden=old.hidden - self._names)

    def outcome(self, outcome: Outcome) -> Outcome:
        retired, fault, final = outcome
        state = self._plain(final)
        if fault:
            return Outcome(len(self._before) + retired, fault, state)
        for name, carrier in self._carriers.items():
            state.gpr[carrier] = held(final, stored_registers()[name])
        if self._line is not None:
            state.gpr[self._status] = int(final.reservation is None)
            state.gpr[self._contents] = int.from_bytes(final.memory.read(self._line, 8), "little")
        state.tpc = state.tpc + _size(self._after) & WORD_MASK
        return Outcome(len(self._before) + retired + len(self._after), None, state)

    def _expectation(self, expectation: Expectation) -> Expectation:
        bits = dict(expectation.leeway.bits)
        bits |= {GPR_NAMES[carrier]: bits.pop(name) for name, carrier in self._carriers.items() if name in bits}
        if self._contents:
            bits[GPR_NAMES[self._contents]] = WORD_MASK
        return Expectation(self.outcome(expectation.outcome), replace(expectation.leeway, bits=bits))

    def _plain(self, state: State) -> State:
        """With the carriers as they start, and without what they carry."""
        plain = state.copy()
        for name in self._carriers:
            hold(plain, stored_registers()[name], held(State(), stored_registers()[name]))
        if RESERVATION in self._names:
            plain.reservation = None
        for carrier, value in self._inputs.items():
            plain.gpr[carrier] = value
        return plain

    def _hides_a_change(self, expectation: Expectation) -> bool:
        """Nothing is read back after a fault."""
        given, (_, fault, final) = self._case.given, expectation.outcome
        addresses = [stored_registers()[name] for name in self._carriers]
        moved = RESERVATION in self._names and given.reservation != final.reservation
        return bool(fault) and (moved or any(held(given, each) != held(final, each) for each in addresses))

    def _carrier(self, value: int) -> int:
        if not self._spare:
            raise Inapplicable(_CANNOT)
        self._inputs[carrier := self._spare.pop()] = value
        return carrier

    def _prologue(self) -> list[Word]:
        """The queues are filled after it, since its bundle may end their entries (E35)."""
        given = self._case.given
        lines = [
            f"{_long(name)}ssrset {GPR_NAMES[carrier]}, {name}"
            for name, carrier in self._carriers.items()
            if stored_registers()[name] in given.system_registers
        ]
        if self._line is not None and given.reservation is not None:
            lines.append(f"lr.d [{GPR_NAMES[self._status]}], ->zero")
        if not lines:
            return []
        entries = [(queue, value) for queue, values in (("t", given.t), ("u", given.u)) for value in reversed(values)]
        pushes = [f"c.movr {GPR_NAMES[self._carrier(value)]}, ->{queue}" for queue, value in entries]
        return assemble("\n".join([_START, *lines, *[_STOP] * self._closes, *pushes]))

    def _epilogue(self) -> list[Word]:
        """A conditional store of what is there already tells whether the line is still reserved."""
        lines = [f"{_long(name)}ssrget {name}, ->{GPR_NAMES[carrier]}" for name, carrier in self._carriers.items()]
        if self._line is not None:
            status, contents = GPR_NAMES[self._status], GPR_NAMES[self._contents]
            lines += [f"ldi [{status}, 0], ->{contents}", f"sc.d {contents}, [{status}], ->{status}"]
        return assemble("\n".join([_START, *lines, _STOP])) if lines else []


def _spare_gprs(case: Case, commits: Iterable[Commit]) -> list[int]:
    """Those that the program does not touch, and that every allowed outcome leaves as they were."""
    used = {code for commit in commits for code, _ in (*commit.reads, *commit.writes)}
    used |= {number for _, number in case.given.pe_gprs}
    for outcome, leeway in case.allowed:
        used |= {
            n for n, name in enumerate(GPR_NAMES) if outcome.state.gpr[n] != case.given.gpr[n] or name in leeway.bits
        }
    return [number for number in range(1, GPR_COUNT) if number not in used]


def _leaves_work_open(last: Commit, outcome: Outcome) -> bool:
    bundle = None if outcome.fault else last.bundle_after
    return bundle is not None and bundle.successor(outcome.state.tpc) != outcome.state.tpc


def _long(name: str) -> str:
    """Only the long forms reach a bank other than ring 0's."""
    return "hl." if stored_registers()[name] >= BANK_SIZE else ""


def _size(words: Iterable[Word]) -> int:
    return sum(word.size for word in words)

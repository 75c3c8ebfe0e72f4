"""Cases packed into programs, each of which the model has run and found to mean what its cases do."""

from collections.abc import Iterator, Mapping, Sequence

from avs.dut_adapters.device import Mishap, MishapKind, Reply, Request, Unsupported
from avs.dut_adapters.elf.code import SLOT, Code
from avs.dut_adapters.elf.lowering import lower
from avs.dut_adapters.elf.machine import Board, RunawayError, load
from avs.dut_adapters.elf.plan import CasePlan, plan_case
from avs.dut_adapters.elf.raising import read_outcome
from avs.dut_adapters.elf.target import LOW_MEMORY_SIZE, NO_SUCH_DESCRIPTOR, Aid, Target, UnlowerableError
from avs.model import PTO, Core, Fault, Memory, Outcome

MAX_CASES = 100


class Program:
    """`plans` are keyed by their requests' positions."""

    def __init__(self, plans: Mapping[int, CasePlan], target: Target) -> None:
        self.plans, self._target = plans, target
        code = Code(target)
        self._cases = {key: lower(code, plan) for key, plan in plans.items()}
        self._leftovers = [item for case in self._cases.values() for item in case.leftovers.items()]
        if target.has(Aid.LOW_MEMORY):
            sweep = code.reserve(LOW_MEMORY_SIZE)
            self._leftovers.append((0, sweep))
            code.copy(sweep, 0, sweep.size)
        self.image, self.mark = code.finish()
        self._blank = bytes(code.result.data)
        self._max_steps = len(code.text.data)  # Nothing should loop.
        self.expected = b""
        """The result area as the model leaves it, once `misfits` has run it."""

    def read(self, result: bytes | Mishap) -> dict[int, Reply] | Mishap:
        """A reply for each case, unless the result area cannot be trusted."""
        outcomes = result if isinstance(result, Mishap) else self._outcomes(result)
        if isinstance(outcomes, Mishap):
            return outcomes
        return {key: _qualified(outcome, self.plans[key]) for key, outcome in outcomes.items()}

    def misfits(self, result: bytes | None = None) -> list[int]:
        """The cases for which a result, by default the model's own, is not the model's outcome of the bare case."""
        outcomes = self._outcomes(self._run_on_model() if result is None else result)
        if isinstance(outcomes, Mishap):
            return list(self.plans)
        return [key for key, outcome in outcomes.items() if outcome != _by_trap_number(self.plans[key].outcome)]

    def _run_on_model(self) -> bytes:
        """Only the last case can have tiles. If they are not as given, it could end alike for another reason."""
        board, last = Board(Core(PTO, load(self.image))), next(reversed(self._cases.values()))
        try:
            if tiles := last.plan.rehearsal.given.tiles:
                board.run_to(last.plan.rehearsal.given.tpc + last.shift, self._max_steps)
                built = {number: tile.descriptor for number, tile in board.core.state.tiles.items()}
                if any(built.get(number) != tile.descriptor for number, tile in tiles.items()):
                    raise UnlowerableError(NO_SUCH_DESCRIPTOR)
            self.expected = board.run_image(self.image, self._max_steps)
        except RunawayError:
            return b""
        return self.expected

    def _outcomes(self, result: bytes) -> dict[int, Outcome | Mishap] | Mishap:
        if flaw := self._flaw(result):
            return Mishap(MishapKind.BAD_ANSWER, flaw)
        strays = {
            address: data
            for start, block in self._leftovers
            if any(contents := block.within(result).rstrip(b"\0"))
            for address, data in Memory({start: contents}).runs()
        }
        if strays and len(self._cases) > 1:
            return Mishap(MishapKind.BAD_ANSWER, f"one of the program's cases wrote to {min(strays):#x}, and none may")
        return {key: read_outcome(case, self._target, result, strays) for key, case in self._cases.items()}

    def _flaw(self, result: bytes) -> str:
        if len(result) != len(self._blank):
            return f"the result has {'under' if len(result) < len(self._blank) else 'over'} {len(self._blank):,} bytes"
        if result == self._blank:
            return "the result area is untouched, so the program did not run"
        if result[-SLOT:] == self._blank[-SLOT:]:
            return "the result area has no completion mark, so the program did not finish"
        if result[-SLOT:] != self.mark:
            return "the result area does not end with this program's completion mark; is it another's, or an old one's?"
        return ""


def _qualified(outcome: Outcome | Mishap, plan: CasePlan) -> Reply:
    if plan.blind_spot and isinstance(outcome, Outcome):
        return Unsupported(f"{plan.blind_spot}; what could be seen agrees", outcome)
    return outcome


def _by_trap_number(outcome: Outcome) -> Outcome:
    fault = outcome.fault
    return outcome._replace(fault=fault and Fault(fault.trap, fault.address))


def make_programs(requests: Sequence[Request], target: Target) -> tuple[list[Program], dict[int, Unsupported]]:
    """Programs for the requests that can be lowered, and by position the reasons of the rest."""
    plans, refusals = {}, {}
    for key, request in enumerate(requests):
        try:
            plans[key] = plan_case(request, target)
        except UnlowerableError as error:
            refusals[key] = Unsupported(str(error))
    return [program for group in _groups(plans) for program in checked(group, target, refusals)], refusals


def _groups(plans: Mapping[int, CasePlan]) -> list[dict[int, CasePlan]]:
    """Those that leave the most room for others come first."""

    def burden(key: int) -> tuple[bool, int]:
        final = plans[key].rehearsal.outcome.state
        return plans[key].ends_program, len(final.t) + len(final.u)

    groups: list[list[int]] = []
    for key in sorted(plans, key=burden):
        for group in groups:
            if len(group) < MAX_CASES and plans[key].can_follow(plans[group[-1]]):
                group.append(key)
                break
        else:
            groups.append([key])
    return [{key: plans[key] for key in group} for group in groups]


def checked(plans: Mapping[int, CasePlan], target: Target, refusals: dict[int, Unsupported]) -> Iterator[Program]:
    """One program if that holds the cases' meaning; else a case that fares otherwise there is tried on its own."""
    reason = "as a program, it does not end on the model as the case does"
    if target.lacks:
        reason += "; the cause may be what the device lacks"
    try:
        program = Program(plans, target)
        misfits = program.misfits()
    except UnlowerableError as error:
        reason, misfits = str(error), list(plans)[-1:]
    if not misfits:
        yield program
    elif len(plans) == 1:
        refusals[misfits[0]] = Unsupported(reason)
    else:
        for key in misfits:
            yield from checked({key: plans[key]}, target, refusals)
        if rest := {key: plan for key, plan in plans.items() if key not in misfits}:
            yield from checked(rest, target, refusals)

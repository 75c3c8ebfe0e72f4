"""From a trial to a case: the model supplies the outcome, and shows which tags the case needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from avs.case import FILLED, RESERVATION, Case, Leeway, Tag, Vector
from avs.compare.hidden import as_spoken
from avs.compare.outcomes import compare
from avs.fill.answers import disagreements
from avs.fill.leeway import expectations
from avs.fill.plan import Plan
from avs.fit import Inapplicable
from avs.fit.naming import renamed
from avs.fit.readings import other_readings
from avs.model import Commit, FaultCode, Outcome, TileNaming, disassemble
from avs.model.system.registers import system_registers
from avs.stimulus.trial import Trial
from avs.vector_file.read import address_after

_AMPLE_CAPACITY = 2**30


class PlanError(Exception):
    """A plan does not do what it says."""


def fill(plan: Plan) -> Vector:
    """A plan's vector, which depends on nothing but the plan's ID."""
    try:
        cases = tuple(settle(trial) for trial in plan.trials(Random(plan.id)))
        _check(plan, cases)
    except PlanError as error:
        raise PlanError(f"{plan.id}: {error}") from None
    return Vector(plan.id, plan.summary, cases, plan.instruction, FILLED)


def settle(trial: Trial) -> Case:
    given = trial.given
    hidden = {*trial.hidden, *(system_registers()[address].name for address in given.system_registers)}
    hidden |= set() if given.reservation is None else {RESERVATION}
    case = replace(trial.unsettled(), hidden=frozenset(hidden))
    outcome, commits = case.watched()
    if disagreement := next(disagreements(trial, outcome, commits), None):
        raise PlanError(f"{trial.name!r} {disagreement}: {'; '.join(map(disassemble, case.program))}")
    case = with_outcomes(replace(case, breaks=trial.breaks), trial, outcome, commits)
    return replace(case, tags=frozenset({*trial.tags, *_evident_tags(case, outcome), *_naming_tags(case)}))


def with_outcomes(case: Case, trial: Trial, outcome: Outcome, commits: Sequence[Commit]) -> Case:
    """The case, allowing the model's outcome and each other that the specification does."""
    for each in [outcome, *(trial.also(outcome) if trial.also else ())]:
        if all(as_spoken(case, each) != other.outcome for other in case.allowed):
            case = _also_allowing(case, trial, each, commits)
    for other, steps in other_readings(case, commits):
        for each in [other, *(trial.also(other) if trial.also and other[:2] == outcome[:2] else ())]:
            if compare(case, each):
                case = _also_allowing(case, trial, each, steps)
    return case


def _also_allowing(case: Case, trial: Trial, outcome: Outcome, commits: Sequence[Commit]) -> Case:
    leeway = trial.leeway if isinstance(trial.leeway, Leeway) else trial.leeway(outcome)
    found = expectations(as_spoken(case, outcome), commits, leeway, approximate=not trial.exact, racing=not trial.also)
    return replace(case, allowed=(*case.allowed, *found))


def _check(plan: Plan, cases: Sequence[Case]) -> None:
    names = Counter(case.name for case in cases)
    if repeated := next((name for name, count in names.items() if count > 1), None):
        raise PlanError(f"two trials are named {repeated!r}")
    if not cases or not all(case.rule for case in cases):
        raise PlanError("a plan needs trials, each with its rule")
    if not plan.idle and all(map(_allows_doing_nothing, cases)):
        raise PlanError("a device that does nothing passes every case")


def _allows_doing_nothing(case: Case) -> bool:
    idle = Outcome(len(case.program), None, replace(case.given, tpc=address_after(case.given, case.program)))
    return any(expectation.outcome == idle for expectation in case.allowed)


def _naming_tags(case: Case) -> Iterator[Tag]:
    """The tag is for what cannot be said with relative names."""
    try:
        renamed(case, TileNaming.RELATIVE)
    except Inapplicable:
        yield Tag.ABSOLUTE_TILES


def _evident_tags(case: Case, outcome: Outcome) -> Iterator[Tag]:
    """A fault rests on something if it changes when that is taken away."""
    given = case.given
    if case.handled_traps:
        yield Tag.AFTER_TRAP
        yield from _evident_tags(first := replace(case, handled_traps=0), first.on_model())
    if not (fault := outcome.fault):
        return
    if fault.code is FaultCode.DATA_PAGE:
        yield Tag.MEMORY_BOUND
    if given.tiles or given.shared_tiles:
        tiles = {number: tile.defined_throughout() for number, tile in given.tiles.items()}
        shared = {
            number: each._replace(tile=each.tile.defined_throughout()) for number, each in given.shared_tiles.items()
        }
        if replace(case, given=replace(given, tiles=tiles, shared_tiles=shared)).on_model().fault != fault:
            yield Tag.UNDEFINED_ELEMENTS
    if (
        fault.trap == FaultCode.TILE_ALLOCATION.trap
        and replace(case, given=replace(given, tile_capacity=_AMPLE_CAPACITY)).on_model().fault != fault
    ):
        yield Tag.TILE_CAPACITY

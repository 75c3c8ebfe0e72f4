"""From a trial to a case: the model supplies the outcome, and shows which tags the case needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from avs.case import Case, Expectation, Leeway, Tag, Vector
from avs.fill.plan import Plan, Trial
from avs.model import FaultCode, Outcome, State, Word, disassemble, run
from avs.model.tile.storage import HAND_SIZE
from avs.vector_file.read import address_after

ORIGIN = "avs fill, with the model's results"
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
    return Vector(plan.id, plan.summary, cases, plan.instruction, ORIGIN)


def settle(trial: Trial) -> Case:
    program = trial.program
    outcome = run(trial.given, program)
    if (code := outcome.fault and outcome.fault.code) != trial.fault:
        listing = "; ".join(map(disassemble, program))
        raise PlanError(
            f"{trial.name!r} should give {trial.fault}, and gives {code} at word {outcome.retired}: {listing}"
        )
    allowed: list[Expectation] = []
    for each in [outcome, *(trial.also(outcome) if trial.also else ())]:
        if all(each != other.outcome for other in allowed):
            allowed.append(Expectation(each, trial.leeway if isinstance(trial.leeway, Leeway) else trial.leeway(each)))
    tags = frozenset({*trial.tags, *_evident_tags(trial.given, program, outcome)})
    return Case(trial.name, trial.given, program, tuple(allowed), trial.rule, tags)


def with_its_fault(trial: Trial) -> Trial:
    """For random stimulus, which has no intent: the trial that means whatever fault it meets."""
    fault = run(trial.given, trial.program).fault
    return replace(trial, fault=fault and FaultCode(str(fault.code)))


def _check(plan: Plan, cases: Sequence[Case]) -> None:
    names = [case.name for case in cases]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise PlanError(f"two trials are named {repeated!r}")
    if not cases or not all(case.rule for case in cases):
        raise PlanError("a plan needs trials, each with its rule")
    if not plan.idle and all(map(_allows_doing_nothing, cases)):
        raise PlanError("a device that does nothing passes every case")


def _allows_doing_nothing(case: Case) -> bool:
    idle = Outcome(len(case.program), None, replace(case.given, tpc=address_after(case.given, case.program)))
    return any(expectation.outcome == idle for expectation in case.allowed)


def _evident_tags(given: State, program: Sequence[Word], outcome: Outcome) -> Iterator[Tag]:
    """A fault rests on something if it changes when that is taken away."""
    if any(number % HAND_SIZE for number in outcome.state.tiles):
        yield Tag.ABSOLUTE_TILES
    if given.handled_traps:
        yield Tag.AFTER_TRAP
        yield from _evident_tags(first := replace(given, handled_traps=0), program, run(first, program))
    if not (fault := outcome.fault):
        return
    if fault.code is FaultCode.DATA_PAGE:
        yield Tag.MEMORY_BOUND
    if given.tiles or given.shared_tiles:
        tiles = {number: tile.defined_throughout() for number, tile in given.tiles.items()}
        shared = {
            number: each._replace(tile=each.tile.defined_throughout()) for number, each in given.shared_tiles.items()
        }
        if run(replace(given, tiles=tiles, shared_tiles=shared), program).fault != fault:
            yield Tag.UNDEFINED_ELEMENTS
    if (
        fault.trap == FaultCode.TILE_ALLOCATION.trap
        and run(replace(given, tile_capacity=_AMPLE_CAPACITY), program).fault != fault
    ):
        yield Tag.TILE_CAPACITY

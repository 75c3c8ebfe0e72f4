"""Which instructions a run tried, and why it did not try the others."""

from collections import defaultdict
from dataclasses import dataclass, field

from avs.model.units import UNIT_NAMES, unit_by_instruction
from avs.results import Cause, Run, Status


@dataclass
class Reach:
    """The instructions of one unit."""

    passed: list[str] = field(default_factory=list)
    """Some of their cases passed, and none failed."""
    failed: list[str] = field(default_factory=list)
    """With those whose failures are waived."""
    untried: list[str] = field(default_factory=list)
    unclaimed: list[str] = field(default_factory=list)
    """With those that passed only a few cases by the way, such as the refusal of a type that they do not take."""


def reach_by_unit(run: Run) -> dict[str, Reach]:
    statuses: dict[str, set[Status]] = defaultdict(set)
    for vector in run.vectors:
        statuses[vector.instruction] |= {case.status for case in vector.cases if case.cause is not Cause.NOT_RUN}
    claimed = run.device.repertoire.named if run.device else unit_by_instruction(run.release).keys()
    units: dict[str, Reach] = defaultdict(Reach)
    for name, unit in sorted(unit_by_instruction(run.release).items()):
        reach, seen = units[unit], statuses[name] - {Status.UNSUPPORTED}
        if seen - {Status.PASSED}:
            reach.failed.append(name)
        elif name in claimed:
            (reach.passed if seen else reach.untried).append(name)
        else:
            reach.unclaimed.append(name)
    return {unit: units[unit] for unit in UNIT_NAMES if unit in units}


def outside_the_profile(run: Run) -> list[str]:
    """The instructions whose selected vectors have cases only in another profile."""
    left_out = {vector.instruction for vector in run.vectors if vector.left_out}
    others = {vector.instruction for vector in run.vectors if vector.in_profile or vector.inapplicable}
    return sorted((left_out - others) & unit_by_instruction(run.release).keys())

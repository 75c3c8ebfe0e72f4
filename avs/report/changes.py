"""What changed between two runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from avs.report.provenance import device_title
from avs.report.text import headline
from avs.results import Run, Status, VectorResult


@dataclass
class Changes:
    """A line for each vector."""

    regressions: list[str] = field(default_factory=list)
    fixes: list[str] = field(default_factory=list)
    other: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)


def find_changes(old: Run, new: Run) -> Changes:
    before, after = ({vector.id: vector for vector in run.in_profile} for run in (old, new))
    changes = Changes(
        added=[f"{name}  {vector.status}" for name, vector in after.items() if name not in before],
        lost=[f"{name}  was {vector.status}" for name, vector in before.items() if name not in after],
    )
    for name in sorted(before.keys() & after.keys()):
        _note(changes, before[name], after[name])
    if not old.misconduct:
        changes.regressions += [f"{misconduct:.200}" for misconduct in new.misconduct]
    return changes


def context_lines(old: Run, new: Run) -> Iterator[str]:
    for label, run in ("old", old), ("new", new):
        yield f"{label}: {device_title(run)}, {run.options.profile} profile, {run.started:%Y-%m-%d %H:%M:%S} UTC"


def _note(changes: Changes, old: VectorResult, new: VectorResult) -> None:
    """Cases are compared too, so that a vector which already failed cannot hide a new failure."""
    line = f"{new.id}  {old.status} -> {new.status}"
    if old.digest and new.digest and old.digest != new.digest:
        line += " (the vector has changed)"
    passed = {case.name for case in old.cases if case.status is Status.PASSED}
    broken = [case for case in new.cases if case.name in passed and case.status is not Status.PASSED]
    newly_bad = new.status.bad and (not old.status.bad or (new.problem and passed))
    if broken:
        more = f" (and {len(broken) - 1} more)" if len(broken) > 1 else ""
        changes.regressions.append(f"{line}  {headline(VectorResult(new.id, cases=broken)):.200}{more}")
    elif newly_bad or (old.status is Status.PASSED and new.status is not Status.PASSED):
        changes.regressions.append(f"{line}  {headline(new):.200}")
    elif new.status is Status.PASSED and old.status is not Status.PASSED:
        changes.fixes.append(line)
    elif old.status is not new.status:
        changes.other.append(line)

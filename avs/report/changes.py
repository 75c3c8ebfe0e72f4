"""What changed between two runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from avs.options import Profile
from avs.report.provenance import device_title
from avs.report.text import headline
from avs.report.verdict import counted
from avs.results import CaseResult, Run, Status, VectorResult
from avs.suite.catalog import USER_SURFACE
from avs.suite.release import standing_of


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
    changes = Changes(added=[f"{name}  {vector.status}" for name, vector in after.items() if name not in before])
    standing = standing_of(new)
    # A later release may retire vectors and cases. That is no loss, if the new run is the whole of it.
    is_later_whole = old.suite.version != new.suite.version and not (
        standing.unselected or standing.doubt or new.options.smoke
    )
    may_retire = is_later_whole and new.options.profile in (old.options.profile, Profile.FULL)
    for name, vector in sorted(before.items()):
        gone = _passed(vector).difference(case.name for case in after[name].cases) if name in after else _passed(vector)
        is_loss = bool(gone) and not (may_retire and vector.surface != USER_SURFACE)
        if name not in after:
            (changes.regressions if is_loss else changes.lost).append(f"{name}  {vector.status} -> not in the run")
        elif is_loss and not after[name].problem:
            changes.regressions.append(f"{name}  the run has lost {counted(len(gone), 'case')} that passed")
        else:
            _note(changes, vector, after[name])
    changes.regressions += [f"{line:.200}" for line in _regressions_of_the_whole(old, new)]
    return changes


def _regressions_of_the_whole(old: Run, new: Run) -> Iterator[str]:
    if not old.misconduct:
        yield from new.misconduct
    if not old.problems:
        yield from new.problems
    if (doubt := standing_of(new).doubt) and not standing_of(old).doubt:
        yield doubt
    if old.device and new.device:
        yield from (f"the device now lacks {feature}" for feature in sorted(new.device.lacks - old.device.lacks))
        yield from (f"no longer seen: {part}" for part in new.device.unseen if part not in old.device.unseen)


def _passed(vector: VectorResult) -> set[str]:
    return {case.name for case in vector.cases if case.status is Status.PASSED}


def context_lines(old: Run, new: Run) -> Iterator[str]:
    for label, run in ("old", old), ("new", new):
        yield f"{label}: {device_title(run)}, {run.options.profile} profile, {run.started:%Y-%m-%d %H:%M:%S} UTC"


def _failing_otherwise(old: VectorResult, new: VectorResult) -> list[CaseResult]:
    """Waived or not. Where the vector itself has changed, only the causes can be compared."""
    pins = {case.name: case.pin if old.digest == new.digest else str(case.cause) for case in old.cases if case.pin}
    return [case for case in new.cases if case.pin and case.name in pins and not case.fails_as(pins[case.name])]


def _more(cases: list[CaseResult]) -> str:
    return f" (and {len(cases) - 1} more)" if len(cases) > 1 else ""


def _note(changes: Changes, old: VectorResult, new: VectorResult) -> None:
    """Cases are compared too, so that a vector which already failed cannot hide a new failure."""
    line = f"{new.id}  {old.status} -> {new.status}"
    if old.digest and new.digest and old.digest != new.digest:
        line += " (the vector has changed)"
    passed = _passed(old)
    broken = [case for case in new.cases if case.name in passed and case.status is not Status.PASSED]
    newly_bad = new.status.bad and (not old.status.bad or (new.problem and passed))
    if broken:
        changes.regressions.append(f"{line}  {headline(VectorResult(new.id, cases=broken)):.200}{_more(broken)}")
    elif changed := _failing_otherwise(old, new):
        how = " ".join(f"{changed[0].name} fails in another way: {changed[0].cause}: {changed[0].message}".split())
        changes.regressions.append(f"{line}  {how:.200}{_more(changed)}")
    elif newly_bad or (old.status is Status.PASSED and new.status is not Status.PASSED):
        changes.regressions.append(f"{line}  {headline(new):.200}")
    elif new.status is Status.PASSED and old.status is not Status.PASSED:
        changes.fixes.append(line)
    elif old.status is not new.status:
        changes.other.append(line)

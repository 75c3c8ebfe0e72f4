"""Results as plain text, for the terminal, pytest, JUnit and Allure."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from avs.report.groups import Group
from avs.report.provenance import tile_names
from avs.report.verdict import WHOLE_RUN, Assessment, counted, spell_tally
from avs.results import CaseResult, Cause, Evidence, Run, Status, VectorResult
from avs.text.printable import printable

_MAX_BRIEF_CASES = 10
_MAX_REASONS = 5
_MAX_CAUSES = 3
_OTHER_FAILURE = "its waiver pins another failure"


def labelled(parts: Iterable[tuple[str, list[str]]]) -> Iterator[str]:
    """Lines in a column, with each part's label beside its first."""
    for label, lines in parts:
        for index, line in enumerate(piece for text in lines for piece in text.split("\n")):
            yield f"    {'' if index else label:<9}{line}"


def headline(vector: VectorResult) -> str:
    """One line on why a vector did not pass."""
    worst = vector.worst
    what = worst.message if vector.problem else f"{worst.name}: {worst.message}"
    if worst.breaks_its_pin:
        what = f"{_OTHER_FAILURE}: {what}"
    line = f"waived: {worst.waiver}" if worst.status is Status.WAIVED else f"{worst.cause or worst.status}: {what}"
    return printable(" ".join(line.split()))


def describe_failure(vector: VectorResult, rerun: str, in_full: int | None = None) -> str:
    """A vector's failures, at most `in_full` of them with their evidence, and the command that reruns it."""
    failures = [finding for finding in vector.findings if finding.cause]
    unrun = sum(case.cause is Cause.NOT_RUN for case in vector.cases)
    failures = [failure for failure in failures if not unrun or failure.cause is not Cause.NOT_RUN]
    share = f": {len(failures)} of {counted(len(vector.cases), 'case')}" if vector.cases else ""
    if unrun:
        share += f", and {unrun} not run"
    lines = [f"{vector.status.upper()} {vector.id}{share}"]
    described = [failure for failure in failures if failure.evidence][:in_full]
    for failure in described:
        lines += ["", f"  {_titled(failure)}", *labelled(_parts(failure))]
    others = [failure for failure in failures if not any(failure is each for each in described)]
    if others:
        lines.append("")
    lines += [f"  {_titled(each)}: {' '.join(each.message.split())}" for each in others[:_MAX_BRIEF_CASES]]
    if len(others) > _MAX_BRIEF_CASES:
        lines.append(f"  and {len(others) - _MAX_BRIEF_CASES} more")
    return printable("\n".join([*lines, "", f"  rerun: {rerun}"]))


def describe_test(test: VectorResult, run: Run) -> str:
    """What went wrong in one of an assessment's `tests`."""
    return headline(test) if test.id == WHOLE_RUN else describe_failure(test, run.options.rerun_command(test.id))


def group_extent(group: Group) -> str:
    extent = f"{counted(len(group.members), 'case')} in {counted(len(group.vector_ids), 'vector')}"
    return f"{extent}; about {group.passing:,} such passed" if group.passing else extent


def groups_left_out(groups: Sequence[Group]) -> str:
    cases = counted(sum(len(group.members) for group in groups), "case")
    return f"And {counted(len(groups), 'smaller group')}, with {cases} in all. summary.json lists them."


def list_cases(vector: VectorResult) -> str:
    return printable("\n".join(map(_case_line, vector.findings)))


def unsupported_reasons(assessment: Assessment) -> list[tuple[str, int]]:
    """Why cases were unsupported, and how many for each reason, commonest first."""
    vectors = assessment.vectors if assessment.case_counts[Status.UNSUPPORTED] else ()
    cases = (case for vector in vectors for case in vector.cases)
    return Counter(case.message for case in cases if case.status is Status.UNSUPPORTED).most_common()


def describe_run(assessment: Assessment) -> list[str]:
    """The lines that go before the verdict."""
    device, reasons = assessment.run.device, unsupported_reasons(assessment)
    lines = [f"device:  {device.name} {device.version}".rstrip()] if device else []
    if assessment.run.probed_naming:
        lines.append(f"names:   its tile names are {tile_names(assessment.run)}")
    lines += [f"vectors: {spell_tally(assessment.vector_counts)}", f"cases:   {spell_tally(assessment.case_counts)}"]
    lines += [f"         {count:,} unsupported: {reason:.200}" for reason, count in reasons[:_MAX_REASONS]]
    if rest := sum(count for _, count in reasons[_MAX_REASONS:]):
        lines.append(f"         {rest:,} unsupported for other reasons")
    lines += [
        f"{'' if index else 'causes:':<9}{len(group.members):,} failed: {group.sentence}"
        for index, group in enumerate(assessment.groups[:_MAX_CAUSES])
    ]
    return [printable(line) for line in lines]


def _titled(case: CaseResult) -> str:
    return f"{case.name} ({case.cause}, and {_OTHER_FAILURE})" if case.breaks_its_pin else f"{case.name} ({case.cause})"


def _case_line(case: CaseResult) -> str:
    line = case.status.ljust(12) + case.name
    return f"{line}: {case.message}" if case.message else line


def _parts(failure: CaseResult) -> Iterator[tuple[str, list[str]]]:
    evidence = failure.evidence or Evidence("", [], [])
    width = max((len(word) for word, _ in evidence.program), default=0)
    yield "rule", [evidence.rule] if evidence.rule else []
    yield "breaks", [evidence.breaks] if evidence.breaks else []
    yield "given", evidence.given
    yield "program", [f"{word:<{width}}  {text}" for word, text in evidence.program]
    if mismatch := evidence.mismatch:
        lines = [f"{each.where}: expected {each.expected}, got {each.actual}" for each in mismatch.differences]
        if mismatch.count > len(lines):
            lines.append(f"and {mismatch.count - len(lines):,} more")
        if mismatch.allowed_outcomes > 1:
            lines.append(f"(against the nearest of {mismatch.allowed_outcomes} allowed outcomes)")
        yield "differs", lines
    else:
        yield "device", [failure.message]
    yield "log", evidence.log.splitlines()
    yield "waiver", [failure.waiver] if failure.waiver else []

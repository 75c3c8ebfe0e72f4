"""Allure's results: one test per vector."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import attrs
import msgspec
from allure_commons import model2
from allure_commons.types import LabelType

from avs.report.groups import Group
from avs.report.provenance import facts
from avs.report.text import describe_test, headline, list_cases
from avs.report.verdict import Assessment, counted
from avs.results import Cause, Run, Status, VectorResult
from avs.text.printable import printable

_UNPLAIN = r"[^ -~]|\\"
_GROUPS = 20
ALLURE_STATUS = {
    Status.PASSED: model2.Status.PASSED,
    Status.FAILED: model2.Status.FAILED,
    Status.ERROR: model2.Status.BROKEN,
    Status.UNSUPPORTED: model2.Status.SKIPPED,
    Status.WAIVED: model2.Status.SKIPPED,
}


def history_id(vector_id: str) -> str:
    """Allure 2 takes any ID. Allure 3 makes its own, in this way, from the test's ID and parameters."""
    return f"{_md5(vector_id)}.{_md5('')}"


def allure_files(assessment: Assessment) -> dict[str, bytes]:
    """The files of a results folder, by name."""
    groups = assessment.groups[:_GROUPS]
    files = {"categories.json": msgspec.json.encode(list(_categories(groups)))}
    marks: dict[str, str] = defaultdict(str)
    for number, group in enumerate(groups, 1):
        for name in group.vector_ids:
            marks[name] += f"[group {number}]"
    verdict = "; ".join([assessment.title, *assessment.gaps])
    files["environment.properties"] = _properties({"Verdict": verdict} | facts(assessment))
    for vector in assessment.tests:
        files.update(_vector_files(assessment.run, vector, marks[vector.id]))
    return files


def _vector_files(run: Run, vector: VectorResult, marks: str) -> Iterator[tuple[str, bytes]]:
    """`marks` name its groups. They go first in the trace, where no text of a device's can pass for one."""
    status, start = vector.status, vector.started or run.started.timestamp()
    group = vector.instruction or "other"
    labels = {LabelType.PARENT_SUITE: vector.surface, LabelType.SUITE: group, LabelType.FRAMEWORK: "pytest"}
    labels |= {LabelType.EPIC: vector.surface, LabelType.FEATURE: group}
    test = model2.TestResult(
        uuid=_md5(run.started.isoformat(), vector.id),
        historyId=history_id(vector.id),
        testCaseId=vector.id,
        name=vector.id,
        fullName=vector.id,
        titlePath=[vector.surface, group],
        status=ALLURE_STATUS[status],
        start=int(start * 1000),
        stop=int((start + vector.seconds) * 1000),
        labels=[model2.Label(name, value) for name, value in labels.items()],
    )
    # Allure reads a description as Markdown and HTML, so a vector's own words go only into attachments.
    attached = {"cases": f"{vector.summary}\n\n{list_cases(vector)}".lstrip()}
    if vector.worst.cause:
        attached["difference"] = describe_test(vector, run)
    if status is not Status.PASSED:
        trace = f"{marks}\n{attached.get('difference', '')}".strip()
        test.statusDetails = _given(model2.StatusDetails(message=headline(vector), trace=trace))
    for name, text in attached.items():
        source = model2.ATTACHMENT_PATTERN.format(prefix=f"avs-{_md5(test.uuid, name)}", ext="txt")
        test.attachments.append(model2.Attachment(name, source, "text/plain"))
        yield source, text.encode()
    yield test.file_pattern.format(prefix=f"avs-{test.uuid}"), msgspec.json.encode(_given(test))


def _given(record: model2.TestResult | model2.StatusDetails) -> dict[str, object]:
    """Its fields that have a value. Labels and attachments have no others, and msgspec writes them as they are."""
    return {name: value for name, value in attrs.asdict(record, recurse=False).items() if value}


def _categories(groups: Sequence[Group]) -> Iterator[dict[str, object]]:
    for number, group in enumerate(groups, 1):
        yield {
            "name": printable(f"{number:02}. {group.sentence} ({counted(len(group.members), 'case')})"),
            "traceRegex": rf"^(\[group \d+\])*\[group {number}\][\s\S]*",
            "matchedStatuses": ["failed", "broken"],
        }
    for name in *Cause, Status.UNSUPPORTED, Status.WAIVED:
        statuses = ["failed", "broken"] if isinstance(name, Cause) else ["skipped"]
        yield {"name": name.capitalize(), "messageRegex": f"^{name}: .*", "matchedStatuses": statuses}


def _properties(values: dict[str, str]) -> bytes:
    """A Java properties file, in which all but plain characters are UTF-16 escapes."""

    def escaped(match: re.Match[str]) -> str:
        return "".join(f"\\u{unit}" for unit in match[0].encode("utf-16-be").hex(" ", 2).split())

    lines = (
        f"{key.replace(' ', '.')}={re.sub(_UNPLAIN, escaped, printable(value))}\n" for key, value in values.items()
    )
    return "".join(lines).encode()


def _md5(*parts: str) -> str:
    return hashlib.md5("".join(parts).encode(), usedforsecurity=False).hexdigest()

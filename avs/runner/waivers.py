"""Known failures: reading a waiver file, and applying it to results."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import click
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from avs.case import FILLED
from avs.catalog import Entry, matching, no_match
from avs.inputs.document import Document, Misfit, at
from avs.model.nearest import unknown
from avs.results import CaseResult, Cause, Status, VectorResult, Waiver
from avs.text.printable import printable
from avs.vector_file.read import read_vector


class _Written(Struct, forbid_unknown_fields=True):
    """A waiver as a file has it, where `cases` that are absent differ from `cases` that are empty."""

    id: str
    reason: str
    cases: tuple[str, ...] | str | UnsetType = UNSET


class _WaiverFile(Struct, forbid_unknown_fields=True):
    waivers: list[_Written] | None


def read_waivers(path: Path, catalog: Sequence[Entry]) -> list[Waiver]:
    """The waivers in a file, each of which names something in the catalog."""
    document = Document(path)
    written = document.typed(_WaiverFile).waivers or []
    with document.located():
        return [at("waivers", at, index, _checked, each, catalog) for index, each in enumerate(written)]


def waivers_by_vector(waivers: Sequence[Waiver], entries: Sequence[Entry]) -> dict[str, list[Waiver]]:
    found: dict[str, list[Waiver]] = {}
    for waiver in waivers:
        for entry in matching(entries, waiver.id):
            found.setdefault(entry.id, []).append(waiver)
    return found


def apply_waivers(result: VectorResult, waivers: Sequence[Waiver]) -> VectorResult:
    """The result under its own waivers. What is waived and passes is a failure."""
    cases = list(result.cases)
    for waiver in waivers:
        patterns = waiver.case_patterns
        stale = bool(patterns) or not any(case.status.bad for case in result.cases)
        for index, case in enumerate(result.cases):
            if not patterns or any(_names(pattern, case.name) for pattern in patterns):
                cases[index] = _waived(case, waiver.reason, stale) or cases[index]
    return replace(result, cases=cases)


def _waived(case: CaseResult, reason: str, must_fail: bool) -> CaseResult | None:
    if case.cause and case.cause.blames_device:
        return replace(case, status=Status.WAIVED, waiver=reason)
    if case.status is Status.PASSED and must_fail:
        message = "it is waived, yet it passes; remove the waiver"
        return CaseResult(case.name, Status.FAILED, Cause.STALE_WAIVER, message, waiver=reason)
    return None


def _checked(written: _Written, catalog: Sequence[Entry]) -> Waiver:
    if written.cases in ((), ""):
        raise Misfit("`cases` is empty: name the cases, or leave the key out to waive the whole vector", "cases")
    waiver = Waiver(written.id, written.reason, () if written.cases is UNSET else written.cases)
    if not waiver.reason.strip():
        raise Misfit("a waiver needs a reason", "reason")
    if not (entries := matching(catalog, waiver.id)):
        raise Misfit(f"the waiver for {no_match(catalog, waiver.id)}", "id")
    if patterns := waiver.case_patterns:
        vectors = [read_vector(entry.path) for entry in entries]
        names = [case.name for vector in vectors for case in vector.cases]
        for index, pattern in enumerate(patterns):
            if any(_names(pattern, name) for name in names):
                continue
            cause = f"the waiver matches nothing: {unknown('case', pattern, names)}"
            # Filled cases come and go between releases, and a stored waiver must still open.
            if not any(
                entry.bundled and vector.origin == FILLED for entry, vector in zip(entries, vectors, strict=True)
            ):
                raise Misfit(cause, "cases", index)
            click.echo(printable(f"note: for {waiver.id}, {cause}"), err=True)
    return waiver


def _names(pattern: str, name: str) -> bool:
    """Only `*` is special, since names hold brackets."""
    return fnmatchcase(name.lower(), re.sub(r"[?[]", r"[\g<0>]", " ".join(pattern.lower().split())))

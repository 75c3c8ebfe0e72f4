"""Known failures: reading a waiver file, and applying it to results."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import click
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from avs.case import FILLED
from avs.inputs.document import Document, Misfit, at
from avs.model.nearest import unknown
from avs.results import PIN_DIGITS, CaseResult, Cause, Status, VectorResult, Waiver
from avs.suite.catalog import Entry, matching, no_match
from avs.text.printable import printable
from avs.vector_file.read import read_vector

_WAIVABLE = [cause for cause in Cause if cause.blames_device and cause is not Cause.STALE_WAIVER]
_is_pin = re.compile(rf"({'|'.join(_WAIVABLE)})( [0-9a-f]{{{PIN_DIGITS}}})?").fullmatch


class _Written(Struct, forbid_unknown_fields=True):
    """A waiver as a file has it, where `cases` that are absent differ from `cases` that are empty."""

    reason: str
    id: str | UnsetType = UNSET
    cases: tuple[str, ...] | str | UnsetType = UNSET
    fails: dict[str, list[tuple[str, str]]] | UnsetType = UNSET
    """By a vector's ID, which the reader gives in lower case, each case's name and pin."""


class _WaiverFile(Struct, forbid_unknown_fields=True):
    waivers: list[_Written] | None


def read_waivers(path: Path, catalog: Sequence[Entry]) -> list[Waiver]:
    """The waivers in a file, each of which names something in the catalog."""
    document = Document(path)
    written = document.typed(_WaiverFile).waivers or []
    with document.located():
        entries = [at("waivers", at, index, _checked, each, catalog) for index, each in enumerate(written)]
    return [waiver for entry in entries for waiver in entry]


def waivers_by_vector(waivers: Sequence[Waiver], entries: Sequence[Entry]) -> dict[str, list[Waiver]]:
    found: dict[str, list[Waiver]] = {}
    for waiver in waivers:
        for name in [waiver.id] if waiver.fails else [entry.id for entry in matching(entries, waiver.id)]:
            found.setdefault(name, []).append(waiver)
    return found


def apply_waivers(result: VectorResult, waivers: Sequence[Waiver]) -> VectorResult:
    """The result under its own waivers. What is waived and passes is a failure."""
    cases = list(result.cases)
    for waiver in (each for each in waivers if not each.fails):
        patterns = waiver.case_patterns
        stale = bool(patterns) or not (result.thinned or any(case.status.bad for case in result.cases))
        for index, case in enumerate(result.cases):
            if not patterns or any(_names(pattern, case.name) for pattern in patterns):
                cases[index] = _waived(case, waiver.reason, stale) or cases[index]
    # A pin has the last word, so that no wider waiver hides a failure that has changed.
    for index, case in enumerate(result.cases):
        if pinning := [waiver for waiver in waivers if case.name in waiver.fails]:
            cases[index] = _pinned(case, pinning)
    return replace(result, cases=cases)


def _pinned(case: CaseResult, waivers: Sequence[Waiver]) -> CaseResult:
    agreeing = [waiver for waiver in waivers if case.fails_as(waiver.fails[case.name])]
    if case.pin and not agreeing:
        return replace(case, waiver=waivers[0].reason)
    return _waived(case, (agreeing or waivers)[0].reason, must_fail=True) or case


def _waived(case: CaseResult, reason: str, must_fail: bool) -> CaseResult | None:
    if case.cause and case.cause.blames_device:
        return replace(case, status=Status.WAIVED, waiver=reason)
    if case.status is Status.PASSED and must_fail:
        message = "it is waived, yet it passes; remove the waiver"
        return CaseResult(case.name, Status.FAILED, Cause.STALE_WAIVER, message, waiver=reason)
    return None


def _checked(written: _Written, catalog: Sequence[Entry]) -> list[Waiver]:
    if not written.reason.strip():
        raise Misfit("a waiver needs a reason", "reason")
    if written.fails is not UNSET and written.id is UNSET and written.cases is UNSET:
        return at("fails", _checked_pins, written.fails, written.reason, catalog)
    if written.fails is not UNSET or written.id is UNSET:
        raise Misfit("a waiver has either `fails` or `id`, and `cases` goes only with `id`")
    if written.cases in ((), ""):
        raise Misfit("`cases` is empty: name the cases, or leave the key out to waive the whole vector", "cases")
    waiver = Waiver(written.id, written.reason, () if written.cases is UNSET else written.cases)
    return [_checked_patterns(waiver, catalog)]


def _checked_pins(fails: dict[str, list[tuple[str, str]]], reason: str, catalog: Sequence[Entry]) -> list[Waiver]:
    """One waiver for each vector."""
    ids = {entry.id.lower(): entry.id for entry in catalog}
    for name, pins in fails.items():
        if name not in ids:
            raise Misfit(f"{name[:200].upper()!r} matches no vector: under `fails`, give each whole ID", name)
        if not pins:
            raise Misfit(f"the waiver names no case of {ids[name]}", name)
        for index, (_, pin) in enumerate(pins):
            if not _is_pin(pin):
                cause = f"{pin[:200]!r} is not how a case fails: give one of {', '.join(_WAIVABLE)}"
                raise Misfit(f"{cause}, and perhaps the digest that `avs waive` prints", name, index)
    return [Waiver(ids[name], reason, fails=dict(pins)) for name, pins in fails.items()]


def _checked_patterns(waiver: Waiver, catalog: Sequence[Entry]) -> Waiver:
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

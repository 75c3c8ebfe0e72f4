"""Reads `ids.txt`, the one table of which ID checks what."""

import re
from collections.abc import Iterator
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from avs.model import PTO

TABLE = Path(__file__).with_name("ids.txt")
UPSTREAM_PREFIX = "PTO-AVS-"
_OTHER_SUBJECTS = "BSTART.VEC", "BSTART.SFU", "PROGRAM"
_DERIVED = "(derived)"
_SAMPLE = "Its cases are a sample. The vectors of the instructions that it runs go further."
_CLAIM = re.compile(r"(?:([\w.]+):)?([\w-]+)(?:\[([^]]*)\])?(?:/([1-9]\d*))?")


class Extent(StrEnum):
    """How much of an ID's subject its vector checks."""

    FULL = "full"
    PARTIAL = "partial"
    NONE = "none"


class Claim(NamedTuple):
    aspect: str
    only: str = ""
    """A glob on the names of its trials, or nothing for them all."""
    most: int = 0
    """How many of those to take, evenly spread, or 0 for them all."""
    of: str = ""
    """Whose aspect it is, if not that of the row's instruction."""


class Row(NamedTuple):
    id: str
    instruction: str
    extent: Extent
    claims: tuple[Claim, ...]
    """There are none if the ID has no vector, or one that is derived from the contract and not filled."""
    reason: str


@cache
def id_table() -> dict[str, Row]:
    return _read_table()


def _read_table(only: Extent | None = None) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for number, line in enumerate(TABLE.read_text("utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        try:
            for row in _rows(line, only):
                if rows.setdefault(row.id, row) is not row:
                    raise ValueError(f"{row.id} is there twice")
        except ValueError as error:
            raise ValueError(f"{TABLE.name}:{number}: {error}") from None
    return rows


def id_part(instruction: str) -> str:
    """An instruction as most IDs spell it."""
    return re.sub("[._]", "-", instruction)


def ids_without_vectors() -> dict[str, list[str]]:
    """By reason."""
    found: dict[str, list[str]] = {}
    for row in sorted(_read_table(only=Extent.NONE).values()):
        found.setdefault(row.reason, []).append(row.id)
    return found


def _rows(line: str, only: Extent | None) -> Iterator[Row]:
    ids, instructions, word, aspects, reason = (cell.strip() for cell in [*line.split("|"), "", ""][:5])
    if only not in (None, word):
        return
    extent, found = Extent(word), [] if aspects == _DERIVED else _CLAIM.findall(aspects)
    claims = tuple(Claim(aspect, only, int(most or 0), of) for of, aspect, only, most in found)
    if extent is Extent.PARTIAL and any(claim.most for claim in claims):
        reason = reason or _SAMPLE
    if bool(reason) == (extent is Extent.FULL) or bool(aspects) == (extent is Extent.NONE):
        raise ValueError("all but a full row have a reason, and all but a row of none have aspects")
    for name in _instructions(instructions):
        part = id_part(name)
        for each in _alternatives(ids):
            yield Row(each.format(part, raw=name, bare=part.removeprefix("BSTART-")), name, extent, claims, reason)


@cache
def _alternatives(cell: str) -> list[str]:
    parts = re.findall(r"([^\s(]+)(?:\((\S*)\)(\S*))?", cell)
    return [before + each + after for before, choices, after in parts for each in choices.split(",")]


def _instructions(cell: str) -> list[str]:
    chosen: dict[str, None] = {} if cell else {"": None}
    for word in cell.split():
        found = _named(word.removeprefix("-"))
        chosen = {name: None for name in chosen if name not in found} if word[0] == "-" else chosen | found
    return list(chosen)


@cache
def _named(pattern: str) -> dict[str, None]:
    units = _units()
    if pattern in units:
        return {pattern: None}
    if not (
        found := {name: None for name, unit in units.items() if f"@{unit}" == pattern or fnmatchcase(name, pattern)}
    ):
        raise ValueError(f"{pattern!r} names no instruction")
    return found


@cache
def _units() -> dict[str, str]:
    units = {name: forms[0].unit.value for name, forms in PTO.by_mnemonic.items()}
    return (
        units | {name: each.engine.value for name, each in PTO.operations.items()} | dict.fromkeys(_OTHER_SUBJECTS, "")
    )

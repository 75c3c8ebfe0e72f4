"""Reads `ids.txt`, the one table of which ID checks what."""

import re
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from avs.model import PTO

TABLE = Path(__file__).with_name("ids.txt")
OTHER_SUBJECTS = "BSTART.VEC", "BSTART.SFU", "PROGRAM"


class Extent(StrEnum):
    """How much of an ID's subject its vector checks."""

    FULL = "full"
    PARTIAL = "partial"
    NONE = "none"


class Claim(NamedTuple):
    aspect: str
    only: str
    """A glob on the names of its trials, or nothing for them all."""


class Row(NamedTuple):
    id: str
    instruction: str
    extent: Extent
    claims: tuple[Claim, ...]
    reason: str


@cache
def id_table() -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for number, line in enumerate(TABLE.read_text("utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        try:
            for row in _rows(line):
                if rows.setdefault(row.id, row) is not row:
                    raise ValueError(f"{row.id} is there twice")
        except ValueError as error:
            raise ValueError(f"{TABLE.name}:{number}: {error}") from None
    return rows


def id_part(instruction: str) -> str:
    """An instruction as most IDs spell it."""
    return re.sub("[._]", "-", instruction)


def _rows(line: str) -> list[Row]:
    ids, instructions, extent, aspects, reason = (cell.strip() for cell in [*line.split("|"), "", ""][:5])
    claims = tuple(Claim(*match) for match in re.findall(r"([\w-]+)(?:\[([^]]*)\])?", aspects))
    if bool(reason) == (Extent(extent) is Extent.FULL) or bool(claims) == (Extent(extent) is Extent.NONE):
        raise ValueError("all but a full row have a reason, and all but a row of none have aspects")
    return [
        Row(
            each.format(id_part(name), raw=name, bare=id_part(name.removeprefix("BSTART."))),
            name,
            Extent(extent),
            claims,
            reason,
        )
        for each in ids.split()
        for name in _instructions(instructions)
    ]


def _instructions(cell: str) -> list[str]:
    units = {name: forms[0].unit.value for name, forms in PTO.by_mnemonic.items()}
    units |= {name: each.engine.value for name, each in PTO.operations.items()} | dict.fromkeys(OTHER_SUBJECTS, "")
    chosen: dict[str, None] = {} if cell else {"": None}
    for word in cell.split():
        pattern = word.removeprefix("-")
        if not (found := [name for name, unit in units.items() if fnmatchcase(name, pattern) or f"@{unit}" == pattern]):
            raise ValueError(f"{pattern!r} names no instruction")
        chosen = (
            chosen | dict.fromkeys(found) if word == pattern else {name: None for name in chosen if name not in found}
        )
    return list(chosen)

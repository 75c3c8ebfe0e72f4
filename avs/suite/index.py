"""The two files by which a release knows its vectors. Only `avs fill --seal` writes them.

A line that is no entry is passed over, so that they can be made again in the middle of a merge conflict. That hides
nothing, since a list that has lost a line no longer fits its seal.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from avs.errors import InputError

INDEX, SEALS = "index.txt", "seals.txt"
_INDEX_HEADING = "# File, SHA-256, cases, portable cases, and whether a plan makes it. `avs fill --seal` writes this.\n"
_SEALS_HEADING = "# Release, profile, vectors, and the digest of its list. `avs fill --seal` writes this.\n"
_LISTED = r"(?m)^([^/\s]+/[^/\s]+/[^/\s]+\.yaml) (\w+) (\d+) (\d+) (planned|unplanned)$"
_SEAL = r"(?m)^(\S+) (\w+) (\d+) (\w+)$"


class Listed(NamedTuple):
    """One of this release's vectors."""

    place: str
    digest: str
    cases: int
    portable_cases: int
    planned: bool

    @property
    def id(self) -> str:
        return self.place.rpartition("/")[2].removesuffix(".yaml")


class Seal(NamedTuple):
    """All that is kept of the list of a release, this one or an earlier one, for one profile."""

    vectors: int
    digest: str


def read_index(root: Path) -> list[Listed]:
    return _listed_in(_read(root / INDEX)).copy()


@lru_cache(maxsize=1)
def _listed_in(text: str) -> list[Listed]:
    return [
        Listed(place, digest, int(cases), int(portable), origin == "planned")
        for place, digest, cases, portable, origin in re.findall(_LISTED, text)
    ]


def read_seals(root: Path) -> dict[tuple[str, str], Seal]:
    """By version and profile."""
    found = re.findall(_SEAL, _read(root / SEALS))
    return {(version, profile): Seal(int(vectors), digest) for version, profile, vectors, digest in found}


def render_index(vectors: Iterable[Listed]) -> str:
    return _INDEX_HEADING + "".join(
        f"{each.place} {each.digest} {each.cases} {each.portable_cases} {'planned' if each.planned else 'unplanned'}\n"
        for each in vectors
    )


def render_seals(seals: Mapping[tuple[str, str], Seal]) -> str:
    lines = (f"{version} {profile} {seal.vectors} {seal.digest}\n" for (version, profile), seal in seals.items())
    return _SEALS_HEADING + "".join(lines)


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8", errors="replace")
    except OSError as error:
        raise InputError.in_file(path, None, f"{error.strerror}; install the suite again") from None

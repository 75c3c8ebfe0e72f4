"""What each bundled vector adds to the coverage, counted in advance so that a report need sample nothing.

An instruction's bins are credited to its own vectors. Bins that the same vectors hit are counted together, which is
all that it takes to count exactly the bins of any set of vectors.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from avs.results import digest_of_all
from avs.suite.index import Listed

CREDITS = "coverage.txt"
DIGEST_LENGTH = 10
_HEADING = (
    "# Instruction, unit, digests of its vectors and bins, who hits how many, and a smoke run's ranking of its cases.\n"
    "# `avs fill --seal` writes this.\n"
)
_BEFORE_RANKING = " | "
_match_counts = re.compile(r"(\S+) (\w+) (\w+) (\w+)((?: \w*:[0-9a-f]+=\d+(?:,[0-9a-f]+=\d+)*)+)").fullmatch


class Credit(NamedTuple):
    unit: str
    vectors: str
    """A digest, as is `bins`. By them a line is known to be current."""
    bins: str
    counts: Mapping[str, Mapping[int, int]]
    """By element type, and by the mask of the parts that hit them, how many bins there are. No part hits a hole."""
    ranking: str
    """A `Ranking` as JSON, which only a smoke run pays to read."""

    @property
    def total(self) -> int:
        return sum(sum(counts.values()) for counts in self.counts.values())


def part_bit(position: int, vectors: int, *, portable: bool, pes_differ: bool) -> int:
    """A vector's cases fall into four parts, as a run may leave out those not portable, and those whose PEs differ."""
    return 1 << position + vectors * ((not portable) + 2 * pes_differ)


def by_instruction(vectors: Iterable[Listed]) -> dict[str, list[Listed]]:
    groups = defaultdict(list)
    for vector in sorted(vectors):
        groups[vector.place.split("/")[1]].append(vector)
    return groups


def vectors_digest(vectors: Sequence[Listed]) -> str:
    return digest_of_all((each.id, each.digest) for each in vectors)[:DIGEST_LENGTH]


def read_credits(root: Path) -> dict[str, Credit]:
    """A line that is no entry, such as a merge's conflict marker, is passed over."""
    credits = {}
    with suppress(FileNotFoundError), (root / CREDITS).open(encoding="utf-8", errors="replace") as lines:
        for head, _, ranking in (line.partition(_BEFORE_RANKING) for line in lines):
            if ranking and (match := _match_counts(head)):
                instruction, unit, vectors, bins, counts = match.groups()
                by_type = dict(map(_read_counts, counts.split()))
                credits[instruction] = Credit(unit, vectors, bins, by_type, ranking.rstrip())
    return credits


def _read_counts(text: str) -> tuple[str, dict[int, int]]:
    dtype, _, counts = text.partition(":")
    return dtype, {int(mask, 16): int(count) for mask, count in (each.split("=") for each in counts.split(","))}


def render_credits(credits: Mapping[str, Credit]) -> str:
    def spelt(dtype: str, counts: Mapping[int, int]) -> str:
        return f"{dtype}:" + ",".join(f"{mask:x}={count}" for mask, count in sorted(counts.items()))

    return _HEADING + "".join(
        " ".join([name, *credit[:3], *(spelt(*each) for each in sorted(credit.counts.items()))])
        + f"{_BEFORE_RANKING}{credit.ranking}\n"
        for name, credit in sorted(credits.items())
    )

"""Counts what each bundled vector hits, for the file that reports and smoke runs read."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import cache, partial
from pathlib import Path

import msgspec

from avs import coverage, smoke
from avs.coverage.bins import Bin, ones
from avs.coverage.covering import BinMask
from avs.coverage.model import CoverageModel, Tally
from avs.dut_adapters.faulty import pipeline
from avs.dut_adapters.target import SILENT
from avs.model import DataType
from avs.model.spec import SPEC_VERSION
from avs.results import digest_of
from avs.smoke.cost import cost_of
from avs.smoke.needs import needs_of
from avs.smoke.ranking import Candidate, rank
from avs.suite.credits import (
    CREDITS,
    DIGEST_LENGTH,
    Credit,
    by_instruction,
    part_bit,
    read_credits,
    render_credits,
    vectors_digest,
)
from avs.suite.index import Listed
from avs.vector_file.read import read_vector

_USING_COUNTS = "choice", "holes", "measure", "own", "ucis_xml"
"""The modules that have no say in what is sealed."""


def credited_files(root: Path, vectors: Sequence[Listed], pool: Executor) -> dict[Path, bytes]:
    """What the file of credits should hold, if it does not. Only what has changed is counted again."""
    old, groups, path = read_credits(root), by_instruction(vectors), root / CREDITS
    names = [name for name in CoverageModel(SILENT.isa).instructions if name in groups]
    credits = pool.map(partial(credit_of, root), names, map(groups.get, names), map(old.get, names), chunksize=8)
    content = render_credits(dict(zip(names, credits, strict=True))).encode()
    return {} if path.exists() and path.read_text("utf-8").encode() == content else {path: content}


def credit_of(root: Path, instruction: str, vectors: Sequence[Listed], old: Credit | None = None) -> Credit:
    model = CoverageModel(SILENT.isa)
    bins = model.bins([instruction])
    labels = "\n".join(f"{each.dtype} {each.label}" for each in bins)
    digests = vectors_digest(vectors), digest_of(_counting_code() + labels.encode())[:DIGEST_LENGTH]
    if old and (old.vectors, old.bins) == digests:
        return old
    tally, bits = Tally(model, [instruction]), {each: 1 << bit for bit, each in enumerate(bins)}
    hits: dict[Candidate, BinMask] = {}
    parts: dict[int, BinMask] = defaultdict(int)
    for position, vector in enumerate(vectors):
        for place, case in enumerate(read_vector(root / vector.place).cases):
            if case.releases.first == SPEC_VERSION:
                hit = sum(map(bits.__getitem__, tally.add(case, on_trial=True)))
                hits[Candidate(position, place, cost_of(case), needs_of(case, instruction))] = hit
                parts[part_bit(position, len(vectors), portable=case.portable, pes_differ=case.given.pes_differ)] |= hit
    types = _types_needed(model, instruction)
    needs = [types.get(each, frozenset()) for each in bins]
    ranking = msgspec.json.encode(rank(hits, needs, len(vectors))).decode()
    return Credit(bins[0].unit, *digests, _counts(bins, parts), ranking)


@cache
def _counting_code() -> bytes:
    """The source that says what hits a bin and what a case is worth. No count outlives a change to it."""
    folders = (Path(package.__path__[0]) for package in (coverage, smoke, pipeline))
    paths = (path for folder in folders for path in sorted(folder.glob("*.py")))
    return b"".join(path.read_bytes() for path in paths if path.stem not in _USING_COUNTS)


def _types_needed(model: CoverageModel, instruction: str) -> dict[Bin, frozenset[str]]:
    """What a target must have for each typed bin of a tile operation. That of a conversion needs two types."""
    needs = model.needs([instruction]) if instruction in model.isa.operations else {}
    return {
        each: frozenset(
            name.upper() for name in (each.dtype, *(need.name for need in needs[each] if isinstance(need, DataType)))
        )
        for each in needs
        if each.dtype
    }


def _counts(bins: Sequence[Bin], parts: Mapping[int, BinMask]) -> dict[str, Counter[int]]:
    masks = [0] * len(bins)
    for part, hit in parts.items():
        for bit in ones(hit):
            masks[bit] |= part
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for each, mask in zip(bins, masks, strict=True):
        counts[each.dtype][mask] += 1
    return dict(counts)

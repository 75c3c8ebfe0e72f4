"""Counts what each bundled vector hits, for the file that reports and smoke runs read."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

import msgspec

from avs.coverage.bins import Bin, ones
from avs.coverage.covering import BinMask
from avs.coverage.model import CoverageModel, Tally
from avs.dut_adapters.target import SILENT, Feature
from avs.model import PTO
from avs.model.spec import SPEC_VERSION
from avs.model.tile.types import EVERY_TYPE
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

_types_in = re.compile(rf"\b({'|'.join(each.name for each in EVERY_TYPE)})\b").findall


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
    digests = vectors_digest(vectors), digest_of(labels.encode())[:DIGEST_LENGTH]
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
    faultless = set(model.bins([instruction], faulting=False))
    needs = [frozenset(types_of(each) | (set() if each in faultless else {Feature.FAULTS})) for each in bins]
    ranking = msgspec.json.encode(rank(hits, needs, len(vectors))).decode()
    return Credit(bins[0].unit, *digests, _counts(bins, parts), ranking)


def types_of(one: Bin) -> set[str]:
    """The element types that a target must have to hit it. A conversion's bin has one, and names the other."""
    is_of_tiles = one.dtype and one.instruction in PTO.operations
    return {name.upper() for name in (one.dtype, *_types_in(one.label))} if is_of_tiles else set()


def _counts(bins: Sequence[Bin], parts: Mapping[int, BinMask]) -> dict[str, Counter[int]]:
    masks = [0] * len(bins)
    for part, hit in parts.items():
        for bit in ones(hit):
            masks[bit] |= part
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for each, mask in zip(bins, masks, strict=True):
        counts[each.dtype][mask] += 1
    return dict(counts)

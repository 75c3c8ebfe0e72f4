"""Counts what each bundled vector hits, for the file that reports read."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from avs.coverage.bins import Bin
from avs.coverage.model import CoverageModel, Tally
from avs.credits import (
    CREDITS,
    DIGEST_LENGTH,
    Credit,
    by_instruction,
    part_bit,
    read_credits,
    render_credits,
    vectors_digest,
)
from avs.dut_adapters.target import SILENT
from avs.index import Listed
from avs.model.spec import SPEC_VERSION
from avs.results import digest_of
from avs.vector_file.read import read_vector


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
    masks: Counter[Bin] = Counter()
    for position, vector in enumerate(vectors):
        parts: dict[int, Tally] = defaultdict(lambda: Tally(model, [instruction]))
        for case in read_vector(root / vector.place).cases_of(SPEC_VERSION):
            parts[part_bit(position, len(vectors), portable=case.portable, pes_differ=case.given.pes_differ)].add(case)
        for bit, tally in parts.items():
            masks.update(dict.fromkeys(tally.hit, bit))
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for each in bins:
        counts[each.dtype][masks[each]] += 1
    return Credit(bins[0].unit, *digests, dict(counts))

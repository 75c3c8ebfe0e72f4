"""The functional coverage of what passed, from the counts that were sealed with the vectors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from avs.fit.inapplicable import PES_DIFFER
from avs.results import Run, Status, VectorResult
from avs.suite import catalog
from avs.suite.credits import by_instruction, part_bit, read_credits, vectors_digest
from avs.suite.index import Listed, read_index


class Score(Struct):
    bins: int = 0
    hit: int = 0

    @property
    def percent(self) -> str:
        """Rounded down, so that 100.0% means all."""
        return f"{1000 * self.hit // max(self.bins, 1) / 10:.1f}%"


class Coverage(Score):
    """The bins that what passed hit. Outside a claim, an instruction's are counted from its own vectors alone."""

    units: dict[str, Score] = {}
    types: Annotated[dict[str, Score], Meta(description="Of the bins that belong to one element type.")] = {}


def coverage_of(run: Run) -> Coverage | None:
    """None if the counts are not those of the installed vectors."""
    credits, groups = read_credits(catalog.BUNDLED), by_instruction(read_index(catalog.BUNDLED))
    if not credits or any(credit.vectors != vectors_digest(groups[name]) for name, credit in credits.items()):
        return None
    results = {vector.id: vector for vector in run.vectors if vector.cases and vector.status is Status.PASSED}
    passed = {name: _passed_parts(groups[name], results) for name in credits}
    return summed(
        (credit.unit, dtype, Score(sum(counts.values()), sum(n for mask, n in counts.items() if mask & passed[name])))
        for name, credit in credits.items()
        for dtype, counts in credit.counts.items()
    )


def summed(counts: Iterable[tuple[str, str, Score]]) -> Coverage:
    """From scores, each with its unit and its element type, if it has one."""
    whole = Score()
    units: dict[str, Score] = defaultdict(Score)
    types: dict[str, Score] = defaultdict(Score)
    for unit, dtype, count in counts:
        for score in whole, units[unit], types[dtype]:
            score.bins, score.hit = score.bins + count.bins, score.hit + count.hit
    types.pop("", None)
    return Coverage(whole.bins, whole.hit, dict(sorted(units.items())), dict(types))


def _passed_parts(vectors: Sequence[Listed], results: dict[str, VectorResult]) -> int:
    """Cases that were left out for any other reason cannot be told from the rest, so their vector earns nothing."""
    mask = 0
    for position, vector in enumerate(vectors):
        result = results.get(vector.id)
        if result and result.digest == vector.digest and result.inapplicable.keys() <= {PES_DIFFER}:
            for portable, pes_differ in product({True, bool(result.left_out)}, {False, not result.inapplicable}):
                mask |= part_bit(position, len(vectors), portable=portable, pes_differ=pes_differ)
    return mask

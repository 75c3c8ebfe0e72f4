"""An instruction's cases in the order of their worth, with all that it takes to count their bins for any target.

A bin is credited to the first case that hits it, among those that the target takes. So beside the first case that
hits it, only those are kept that some target would take in the place of every earlier one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from avs.coverage.bins import ones
from avs.coverage.covering import BinMask, best_first


class Candidate(NamedTuple):
    vector: int
    """Its place among the instruction's vectors, as `case` is among the vector's cases."""
    case: int
    cost: int
    needs: frozenset[str]


class Ranking(Struct, array_like=True):
    needs: list[str]
    """Each set of needs once. The other fields give its place here."""
    cases: list[tuple[int, int, int, int]]
    """As a `Candidate`, best first."""
    bins: list[tuple[int, ...]]
    """The types that some bins need, how many they are, and the places of the cases that hit them."""
    unranked: list[int]
    """The vectors that are written for another release."""

    def gains(self, unmet: set[str]) -> tuple[int, Counter[int]]:
        """For a target, how many bins it has, and how many of them are credited to the case at each place."""
        is_met = [unmet.isdisjoint(needs.split()) for needs in self.needs]
        is_taken = [is_met[needs] for *_, needs in self.cases]
        total, gains = 0, Counter[int]()
        for needs, count, *places in self.bins:
            if is_met[needs]:
                total += count
                for place in filter(is_taken.__getitem__, places):
                    gains[place] += count
                    break
        return total, gains


def rank(hits: Mapping[Candidate, BinMask], bin_needs: Sequence[frozenset[str]], vectors: int) -> Ranking:
    """`bin_needs` has an entry for each bit."""
    best = best_first(hits, (1 << len(bin_needs)) - 1, lambda each: each.cost)
    spare = sorted(hits, key=lambda each: -hits[each].bit_count() / each.cost)
    kept: list[Candidate] = []
    places: dict[int, list[int]] = defaultdict(list)
    hit_with: dict[frozenset[str], BinMask] = defaultdict(int)
    for candidate in dict.fromkeys([*best, *spare]):
        new = hits[candidate]
        for needs, hit in hit_with.items():
            if needs <= candidate.needs:
                new &= ~hit
        if new:
            hit_with[candidate.needs] |= new
            for bit in ones(new):
                places[bit].append(len(kept))
            kept.append(candidate)
    numbers = _numbered([*bin_needs, *(each.needs for each in kept)])
    alike = Counter((numbers[needs], *places[bit]) for bit, needs in enumerate(bin_needs))
    return Ranking(
        needs=[" ".join(sorted(needs)) for needs in numbers],
        cases=[(*each[:3], numbers[each.needs]) for each in kept],
        bins=[(needs, count, *cases) for (needs, *cases), count in alike.items()],
        unranked=sorted(set(range(vectors)) - {each.vector for each in hits}),
    )


def _numbered(sets: Iterable[frozenset[str]]) -> dict[frozenset[str], int]:
    return {needs: number for number, (needs, _) in enumerate(Counter(sets).most_common())}

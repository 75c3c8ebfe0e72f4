"""Which cases a smoke run takes. It rests on the vectors, the profile and the target alone, so all workers agree."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import msgspec

from avs.case import Case, Vector
from avs.coverage.covering import best_first
from avs.dut_adapters.target import Target
from avs.fit.release import in_release
from avs.model import LimitError, instruction_set
from avs.options import SMOKE_GOAL, Profile
from avs.results import Sample, Status, VectorResult
from avs.runner.support import Support
from avs.smoke.cost import cost_of
from avs.smoke.needs import unmet_by
from avs.smoke.ranking import Ranking
from avs.suite import catalog
from avs.suite.catalog import Entry
from avs.suite.credits import by_instruction, read_credits, vectors_digest
from avs.suite.index import read_index
from avs.vector_file.read import read_vector

_FLOOR = 0.5
"""Each instruction reaches so much of its own bins at any price, or the costly ones would hardly be tried."""
_read_ranking = msgspec.json.Decoder(Ranking).decode


class _Offer(NamedTuple):
    price: float
    """Its cost for each bin."""
    vector: str
    case: int
    bins: range
    """Those that are credited to it, as numbers among its instruction's."""


class Smoke:
    """`digests` are those of the selected vectors, by ID."""

    def __init__(self, digests: Mapping[str, str], target: Target, profile: Profile) -> None:
        self._target, self._profile, self._support = target, profile, Support(target)
        self._totals: dict[str, int] = {}
        self._ranked: dict[str, dict[int, range]] = {}
        """By vector and by the place of a case that is taken, its bins."""
        self._sampled: dict[str, list[int]] = {}
        offers, hit = sorted(self._offers(digests)), 0
        goal = SMOKE_GOAL * sum(self._totals.values())
        for offer in offers:
            if hit >= goal and offer.price:
                break
            self._ranked[offer.vector][offer.case] = offer.bins
            hit += len(offer.bins)

    def spares(self, vector_id: str) -> bool:
        """Whether it is known, without reading a vector, that none of its cases is taken."""
        return self._ranked.get(vector_id) == {}

    def part_of(self, vector: Vector) -> Vector:
        if vector.id not in self._ranked and vector.id not in self._sampled:
            self._sampled[vector.id] = self._sample_and_choose(vector)
        places = self._ranked[vector.id] if vector.id in self._ranked else self._sampled[vector.id]
        return replace(vector, cases=tuple(vector.cases[place] for place in sorted(places)))

    def credit(self, result: VectorResult, part: Vector) -> Sample | None:
        """What the cases that passed are sure to have hit."""
        if result.id not in self._ranked or result.instruction not in self._totals:
            return None
        passed = {case.name for case in result.cases if case.status is Status.PASSED}
        taken = zip(part.cases, sorted(self._ranked[result.id].items()), strict=True)
        mask = sum((1 << bins.stop) - (1 << bins.start) for case, (_, bins) in taken if case.name in passed)
        return Sample({"": self._totals[result.instruction]}, {result.instruction: f"{mask:x}"}, types=[])

    def _offers(self, digests: Mapping[str, str]) -> Iterator[_Offer]:
        """From the sealed ranking of each instruction whose vectors are all selected, and are as they were sealed."""
        groups, unmet = by_instruction(read_index(catalog.BUNDLED)), unmet_by(self._target, self._profile)
        for name, credit in read_credits(catalog.BUNDLED).items():
            vectors = groups[name]
            if credit.vectors != vectors_digest(vectors) or any(digests.get(v.id) != v.digest for v in vectors):
                continue
            ranking = _read_ranking(credit.ranking)
            self._ranked |= {each.id: {} for n, each in enumerate(vectors) if n not in ranking.unranked}
            if not self._support.claims(name):
                continue
            self._totals[name], gains = ranking.gains(unmet)
            start = 0
            for place, gain in sorted(gains.items()):
                vector, case, cost, _ = ranking.cases[place]
                price = cost / gain if start >= _FLOOR * self._totals[name] else 0
                yield _Offer(price, vectors[vector].id, case, range(start, start + gain))
                start += gain

    def _sample_and_choose(self, vector: Vector) -> list[int]:
        """For a vector with no sealed ranking: the cheapest cases that reach the goal's share of what it hits."""
        from avs.coverage.model import Tally, coverage_model

        isa, bits = instruction_set(release=self._target.release), dict[object, int]()
        tally = Tally(coverage_model(isa), [vector.instruction] if vector.instruction else None)
        hits: dict[int, int] = {}
        for place, case in enumerate(vector.cases):
            if self._profile.includes(case) and self._support.takes(case, vector.instruction):
                try:
                    bins = tally.add(in_release(case, isa.release), on_trial=True)
                except LimitError:
                    bins = set()
                hits[place] = sum(bits.setdefault(each, 1 << len(bits)) for each in bins)
        costs = {place: cost_of(vector.cases[place]) for place in hits}
        chosen, hit = [], 0
        for place in best_first(hits, (1 << len(bits)) - 1, costs.__getitem__):
            if hit.bit_count() >= SMOKE_GOAL * len(bits):
                break
            chosen.append(place)
            hit |= hits[place]
        return chosen or sorted(costs, key=costs.__getitem__)[:1]


def cases_of(entry: Entry, smoke: Smoke | None) -> tuple[Case, ...]:
    """All of a vector's, or those that a smoke run takes."""
    if smoke and smoke.spares(entry.id):
        return ()
    vector = read_vector(entry.path)
    return (smoke.part_of(vector) if smoke else vector).cases

"""Which cases a smoke run takes. It rests on the vectors, the profile and the target alone, so all workers agree."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import msgspec

from avs.case import Case, Vector
from avs.coverage.covering import BinMask, best_first
from avs.dut_adapters.target import Feature, Target
from avs.fit import in_types
from avs.fit.release import in_release
from avs.model import LimitError, instruction_set
from avs.model.units import unit_by_instruction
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

if TYPE_CHECKING:
    from avs.coverage.bins import Bin

_Key: TypeAlias = tuple[str, int]
"""A vector's ID, and a case's place in it."""
_Ranked: TypeAlias = tuple[_Key, int, int]
"""A case, its cost, and how many bins it adds to those before it."""
_FOR_WHAT_NO_PROGRAM_SHOWS = 0.01
"""Which cases cannot be lowered is known only once they are, so a device that runs programs gets some to spare."""
_FLOOR = 0.5
"""Each instruction reaches so much of its own bins at any price, or the costly ones would hardly be tried."""
_read_ranking = msgspec.json.Decoder(Ranking).decode


class _Worth(NamedTuple):
    bins: BinMask
    cost: int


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
        self._goal = SMOKE_GOAL + _FOR_WHAT_NO_PROGRAM_SHOWS * bool(target.seen_through)
        self._totals: dict[str, int] = {}
        self._ranked: dict[str, dict[int, range]] = {}
        """By vector and by the place of a case that is taken, its bins."""
        self._sampled: dict[str, list[int]] = {}
        self._groups = by_instruction(read_index(catalog.BUNDLED))
        offers, hit = dict(self._offers(digests)), 0
        if target.types:
            self._add_restated_cases(offers)
        goal = self._goal * sum(self._totals.values())
        for offer in sorted(chain.from_iterable(offers.values())):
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

    def _offers(self, digests: Mapping[str, str]) -> Iterator[tuple[str, list[_Offer]]]:
        """From the sealed ranking of each instruction whose vectors are all selected, and are as they were sealed."""
        target, unmet = self._target, unmet_by(self._target, self._profile)
        for name, credit in read_credits(catalog.BUNDLED).items():
            vectors = self._groups[name]
            if credit.vectors != vectors_digest(vectors) or any(digests.get(v.id) != v.digest for v in vectors):
                continue
            ranking = _read_ranking(credit.ranking)
            self._ranked |= {each.id: {} for n, each in enumerate(vectors) if n not in ranking.unranked}
            if self._support.claims(name):
                total, gains = ranking.gains(unmet)
                self._totals[name] = len(self._own_bins(name)) if Feature.FAULTS in target.lacks else total
                ranked = ((ranking.cases[place], gain) for place, gain in sorted(gains.items()))
                yield name, self._priced(name, (((vectors[v].id, n), cost, gain) for (v, n, cost, _), gain in ranked))
            elif name not in unit_by_instruction(target.isa.release) and not target.survey:
                yield name, self._measured(name)  # The ranking does not say which instructions a sequence needs.

    def _add_restated_cases(self, offers: dict[str, list[_Offer]]) -> None:
        """The ranking knows of none. They take long to make, so no more instructions get them than must."""

        def shortfall(name: str) -> float:
            return self._goal * self._totals[name] - sum(len(each.bins) for each in offers[name])

        for name in sorted(offers.keys() & self._target.isa.operations, key=lambda name: (-shortfall(name), name)):
            if sum(map(shortfall, offers)) <= 0:
                return
            offers[name] = self._measured(name)

    def _measured(self, name: str) -> list[_Offer]:
        """An instruction's cases, ranked for this very target."""
        bits = {each: 1 << bit for bit, each in enumerate(self._own_bins(name))}
        self._totals[name] = len(bits)
        listed = (each for each in self._groups[name] if bits and each.id in self._ranked)
        vectors = (read_vector(catalog.BUNDLED / each.place) for each in listed)
        return self._priced(name, _best_first(self._hits(vectors, name, lambda each: bits.get(each, 0)), len(bits)))

    def _priced(self, name: str, ranked: Iterable[_Ranked]) -> list[_Offer]:
        offers, start = [], 0
        for (vector, case), cost, gain in ranked:
            price = cost / gain if start >= _FLOOR * self._totals[name] else 0
            offers.append(_Offer(price, vector, case, range(start, start + gain)))
            start += gain
        return offers

    def _sample_and_choose(self, vector: Vector) -> list[int]:
        """For a vector with no sealed ranking: the cheapest cases that reach the goal's share of what it hits."""
        bits = dict["Bin", int]()
        hits = self._hits([vector], vector.instruction, lambda each: bits.setdefault(each, 1 << len(bits)))
        chosen, hit = [], 0
        for (_, place), _, gain in _best_first(hits, len(bits)):
            if hit >= self._goal * len(bits):
                break
            chosen.append(place)
            hit += gain
        return chosen or [place for _, place in sorted(hits, key=lambda key: hits[key].cost)[:1]]

    def _own_bins(self, name: str) -> list["Bin"]:
        from avs.coverage.own import own_bins

        return own_bins(self._target, [name])

    def _hits(self, vectors: Iterable[Vector], name: str, bit_of: Callable[["Bin"], int]) -> dict[_Key, _Worth]:
        """The bins and the cost of each case that the run would send, as it would send it."""
        from avs.coverage.model import Tally, coverage_model

        isa, hits = instruction_set(release=self._target.release), {}
        tally = Tally(coverage_model(isa), [name] if name else None)
        for vector in vectors:
            for place, written in enumerate(vector.cases):
                case = in_types(written, self._target, name)
                if self._profile.includes(case) and self._support.takes(case, name):
                    try:
                        bins = tally.add(in_release(case, isa.release), on_trial=True)
                    except LimitError:
                        bins = set()
                    hits[vector.id, place] = _Worth(sum(map(bit_of, bins)), cost_of(case))
        return hits


def _best_first(hits: Mapping[_Key, _Worth], total: int) -> Iterator[_Ranked]:
    hit, masks = 0, {key: each.bins for key, each in hits.items()}
    for key in best_first(masks, (1 << total) - 1, lambda key: hits[key].cost):
        yield key, hits[key].cost, (masks[key] & ~hit).bit_count()
        hit |= masks[key]


def cases_of(entry: Entry, smoke: Smoke | None) -> tuple[Case, ...]:
    """All of a vector's, or those that a smoke run takes."""
    if smoke and smoke.spares(entry.id):
        return ()
    vector = read_vector(entry.path)
    return (smoke.part_of(vector) if smoke else vector).cases

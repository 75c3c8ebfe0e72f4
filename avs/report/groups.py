"""Sorts a run's failing cases into the few groups that explain them. docs/reports.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from avs.results import USE, CaseResult, Cause, Failure, Status, VectorResult

_TEST = "are filed under "
"""Begins the trait that a case has from its vector's instruction."""
_ANY = ""
"""The trait that every case has."""
_INSTRUCTION_WEIGHT = 2
"""A bug is likelier to lie in an instruction than in any other trait."""
_FEW = 2
"""Failures within the vectors of so few instructions are laid to an instruction."""
_FAR_MORE = 3
_MOST_QUALIFIERS = 2
_LEAST_NARROWING = 0.7
"""A trait is worth naming if at most this share of the passing cases have it too."""
_MOST_BITS = 32
_SYMPTOMS = {
    Cause.WRONG_FAULT: "the program ends wrongly",
    Cause.WRONG_VALUE: "a value is wrong",
    Cause.STRAY_EFFECT: "something changes and should not",
    Cause.CRASH: "the device crashes",
    Cause.TIMEOUT: "the device does not answer in time",
    Cause.BAD_ANSWER: "the device's answer cannot be used",
    Cause.DECLINED: "the device declines the case",
    Cause.STALE_WAIVER: "the case passes although it is waived",
}
"""For a failure that has no difference on record."""


class Member(NamedTuple):
    vector: VectorResult
    case: CaseResult
    failure: Failure
    symptom: str
    traits: frozenset[str]


_Part: TypeAlias = tuple[str, list[Member]]
"""A trait, and failures with one symptom that all have it."""


class Group(NamedTuple):
    sentence: str
    members: list[Member]
    simplest: Member
    passing: int
    """About how many of the cases that the sentence describes have passed."""

    @property
    def vector_ids(self) -> list[str]:
        return sorted({member.vector.id for member in self.members})


def find_groups(vectors: Sequence[VectorResult]) -> list[Group]:
    """Largest first. Each case that the device failed is in exactly one."""
    members = list(_members(vectors))
    if not members:
        return []
    passing, failing = _Passing(vectors), _count_traits(members)
    by_symptom: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        by_symptom[member.symptom].append(member)

    parts = [part for alike in by_symptom.values() for part in _explanations(alike, passing)]
    groups: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for lead, part in _with_leads(parts, failing, passing):
        # One bug shows in several ways, so parts that have the same lead are joined.
        groups[lead, part[0].symptom if lead == _ANY else ""] += part
    described = (_describe(lead, each, passing) for (lead, _), each in groups.items())
    return sorted(described, key=lambda group: (-len(group.members), group.simplest.vector.id, group.sentence))


class _Passing:
    """The traits of the cases that passed."""

    def __init__(self, vectors: Iterable[VectorResult]) -> None:
        self._alike: Counter[frozenset[str]] = Counter()
        for vector in vectors:
            recorded = [(each.traits, each.count) for each in vector.passing]
            for traits, count in recorded or [((), sum(case.status is Status.PASSED for case in vector.cases))]:
                self._alike[_with_subject(traits, vector)] += count
        self._having: dict[str, list[frozenset[str]]] = defaultdict(list)
        self.by_trait: Counter[str] = Counter()
        for each, count in self._alike.items():
            for trait in each:
                self._having[trait].append(each)
                self.by_trait[trait] += count

    def failure_rate(self, trait: str, failures: int) -> float:
        return failures / (failures + self.by_trait[trait])

    def with_all(self, traits: Collection[str]) -> int:
        rarest = min(traits, key=self.by_trait.__getitem__)
        return sum(self._alike[each] for each in self._having[rarest] if each.issuperset(traits))


def _members(vectors: Iterable[VectorResult]) -> Iterator[Member]:
    for vector in vectors:
        for case in vector.findings:
            if case.cause and case.cause.blames_device and case.status.bad:
                failure = case.failure or Failure()
                symptom = failure.symptom or _SYMPTOMS[case.cause]
                yield Member(vector, case, failure, symptom, _with_subject(failure.traits, vector))


def _with_subject(traits: Iterable[str], vector: VectorResult) -> frozenset[str]:
    return frozenset([_ANY, *traits, _TEST + vector.instruction if vector.instruction else _ANY])


def _count_traits(members: Iterable[Member]) -> Counter[str]:
    return Counter(trait for member in members for trait in member.traits)


def _shared_traits(members: Iterable[Member]) -> list[str]:
    return sorted(frozenset.intersection(*(member.traits for member in members)), key=_plainness)


def _plainness(trait: str) -> tuple[bool, bool, bool, str]:
    """The order in which traits are preferred when they explain as much."""
    return not trait.startswith(USE), not trait.startswith(_TEST), trait != _ANY, trait


def _explanations(members: list[Member], passing: _Passing) -> Iterator[_Part]:
    """Takes, again and again, the trait with the most failures times the share of its cases that fail."""
    counts = _count_traits(members)
    traits = sorted(counts, key=_plainness)

    def merit(trait: str) -> float:
        weight = _INSTRUCTION_WEIGHT if trait.startswith(USE) else 1
        return weight * counts[trait] * passing.failure_rate(trait, counts[trait])

    while members:
        traits = [trait for trait in traits if counts[trait]]
        best = max(traits, key=merit)
        explained = [member for member in members if best in member.traits]
        members = [member for member in members if best not in member.traits]
        counts.subtract(_count_traits(explained))
        yield best, explained


def _with_leads(parts: list[_Part], failing: Counter[str], passing: _Passing) -> Iterator[_Part]:
    """Each part under the trait that will lead its group, which is an instruction wherever one will serve."""

    def rate(trait: str) -> float:
        return passing.failure_rate(trait, failing[trait])

    blamed: dict[str, set[str]] = defaultdict(set)
    for trait, members in sorted(parts, key=lambda part: -len(part[1])):
        shared, lead = _shared_traits(members), trait
        suspects = [each for each in shared if each.startswith((USE, _TEST))]
        if suspects and not trait.startswith(USE) and len({each.vector.instruction for each in members}) <= _FEW:
            lead = max(suspects, key=rate)
            lead = USE + _subject(lead) if USE + _subject(lead) in shared else lead
        # What a larger part has blamed for this symptom explains these cases too, unless they fail far more often.
        earlier = blamed[members[0].symptom]
        likelier = [each for each in suspects if each in earlier and _FAR_MORE * rate(each) >= rate(lead)]
        lead = max(likelier, key=rate, default=lead)
        earlier.add(lead)
        yield lead, members


def _describe(lead: str, members: list[Member], passing: _Passing) -> Group:
    traits, shared = [lead], _shared_traits(members)
    for _ in range(_MOST_QUALIFIERS):
        others = [each for each in shared if _subject(each) != _subject(lead)]
        narrowest = min(others, key=lambda each: passing.with_all([*traits, each]), default=lead)
        if passing.with_all([*traits, narrowest]) < _LEAST_NARROWING * passing.with_all(traits):
            traits.append(narrowest)
    symptoms = Counter(member.symptom for member in members).most_common()
    typical = (member for member in members if member.symptom == symptoms[0][0])
    simplest = min(typical, key=lambda each: (each.vector.instruction != _subject(lead), each.failure.size))
    named = " and ".join(filter(None, traits))
    which = f"cases that {named}" if named else "cases of many kinds"
    return Group(f"In {which}, {_spell(symptoms)}{_bits(members)}.", members, simplest, passing.with_all(traits))


def _subject(trait: str) -> str:
    return trait.removeprefix(USE).removeprefix(_TEST)


def _spell(symptoms: list[tuple[str, int]]) -> str:
    if len(symptoms) == 1:
        return symptoms[0][0]
    ways = [f"{symptom} ({count:,})" for symptom, count in symptoms[:2]]
    rest = sum(count for _, count in symptoms[2:])
    return ", or ".join([*ways, f"something else differs ({rest:,})"] if rest else ways)


def _bits(members: list[Member]) -> str:
    """Where several cases all differ within the same few bits."""
    if len(members) == 1 or not all(member.failure.bits for member in members):
        return ""
    mask = reduce(or_, (int(member.failure.bits, 16) for member in members))
    high, low = mask.bit_length() - 1, (mask & -mask).bit_length() - 1
    if high - low >= _MOST_BITS:
        return ""
    return f", only in bit {low}" if high == low else f", only in bits {high}:{low}"

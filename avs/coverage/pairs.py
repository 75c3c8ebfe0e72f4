"""Pairwise crosses: a bin for each two values of each two factors."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product

from avs.coverage.bins import Point
from avs.coverage.events import Event

TYPE = "type"
"""The factor whose values are the names of element types. It comes first."""

Choice = Mapping[str, str]
"""A value for each of some factors."""


def pairwise(
    lead: str,
    factors: Mapping[str, Sequence[str]],
    chosen: Callable[[Event], Choice],
    *,
    possible: Callable[[Choice], bool] = lambda pair: True,
    counts: Callable[[Event, tuple[str, str]], bool] = lambda event, names: True,
) -> Iterator[Point]:
    """`chosen` gives an event's values, and `counts` says whether the event may stand for a pair of factors."""

    def sample(names: tuple[str, str], event: Event) -> list[str]:
        values = event.memo(chosen)
        if not (names[0] in values and names[1] in values and counts(event, names)):
            return []
        return [", ".join(values[name] for name in names if name != TYPE)]

    for names in combinations(factors, 2):
        pairs = product(factors[names[0]], factors[names[1]])
        pairs_left = [pair for pair in pairs if possible(dict(zip(names, pair, strict=True)))]
        if names[0] != TYPE:
            yield Point(f"{lead}{names[0]} and {names[1]}", list(map(", ".join, pairs_left)), partial(sample, names))
            continue
        for dtype in factors[TYPE]:
            values = [value for each, value in pairs_left if each == dtype]
            yield Point(lead + names[1], values, partial(sample, names), dtype)


def singly(
    lead: str,
    factors: Mapping[str, Sequence[str]],
    chosen: Callable[[Event], Choice],
    *,
    possible: Callable[[Choice], bool],
) -> Iterator[Point]:
    """A bin for each value of each factor."""

    def sample(name: str, event: Event) -> list[str | None]:
        return [event.memo(chosen).get(name)]

    for name, values in factors.items():
        if name == TYPE:
            yield from (Point(lead + name, [dtype], partial(sample, name), dtype) for dtype in values)
        else:
            yield Point(lead + name, [each for each in values if possible({name: each})], partial(sample, name))

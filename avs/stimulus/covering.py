"""Covering arrays: a few settings, out of many, that between them show all that the many do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias, TypeVar

_Setting = TypeVar("_Setting")
_Made = TypeVar("_Made")
_Value = TypeVar("_Value")
Goals: TypeAlias = set[Hashable]
_MOST_FAILURES = 6


def pairs_of(classes: Iterable[Hashable]) -> Goals:
    """Of the classes that a setting is in, one for each factor."""
    return set(combinations(enumerate(classes), 2))


def covering(
    shown: Mapping[_Setting, Goals], cost: Callable[[_Setting], float], make: Callable[[_Setting], _Made | None]
) -> Iterator[_Made]:
    """Greedily, from the dearest goal down. A goal is worth what the cheapest setting that shows it costs.

    Where `make` gives None, the next best setting is tried. After a few, the goal is given up.
    """
    costs = {setting: cost(setting) for setting in shown}
    showing: dict[Hashable, list[_Setting]] = defaultdict(list)
    for setting in sorted(shown, key=costs.__getitem__):
        for goal in shown[setting]:
            showing[goal].append(setting)
    # A set's order differs from run to run, so ties are broken by name.
    worth = {goal: round(costs[showing[goal][0]]) for goal in sorted(showing, key=repr)}
    unmet = set(worth)

    def gain(setting: _Setting) -> float:
        return sum(worth[goal] for goal in shown[setting] & unmet) / costs[setting]

    for goal in sorted(worth, key=worth.__getitem__, reverse=True):
        if goal in unmet:
            for setting in sorted(showing[goal], key=gain, reverse=True)[:_MOST_FAILURES]:
                if (made := make(setting)) is not None:
                    unmet -= shown[setting]
                    yield made
                    break


class Dealer:
    """Deals out the values of each factor so that they meet those of the others evenly."""

    def __init__(self, rng: Random) -> None:
        self._rng, self._met = rng, Counter[tuple[object, object]]()

    def pick(self, values: Sequence[_Value], *others: object) -> _Value:
        shuffled, others = self._rng.sample(values, len(values)), (*others, None)
        value = min(shuffled, key=lambda each: [self._met[each, other] for other in others])
        self._met.update((value, other) for other in others)
        return value

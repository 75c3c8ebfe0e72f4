"""Pairwise crosses: a bin for each two values of each two factors."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product

from avs.coverage.bins import Point, Value
from avs.coverage.events import Event
from avs.coverage.needs import Need, Needs

TYPE = "type"
"""The factor whose values are the names of element types. It comes first."""

FULLY_CROSSED = {
    *("TADD", "TCMP", "TCVT", "TROWSUM", "TCOLMAX", "TTRANS"),
    *("TLOAD", "TSTORE", "TMOV", "TMATMUL", "TMATMUL_MX"),
}
"""One of each kind. Every operation meets each value of each factor, and these meet every pair of values."""
Choice = Mapping[str, str]
"""A value for each of some factors."""


def pairwise(
    lead: str,
    factors: Mapping[str, Sequence[str]],
    chosen: Callable[[Event], Choice],
    *,
    possible: Callable[[Choice], bool] = lambda pair: True,
    counts: Callable[[Event, tuple[str, str]], bool] = lambda event, names: True,
    needs: Mapping[tuple[str, str], Needs] = {},
) -> Iterator[Point]:
    """`chosen` gives an event's values, and `counts` says whether the event may stand for a pair of factors.

    `needs` are by a factor and one of its values.
    """

    def sample(names: tuple[str, str], event: Event) -> list[str]:
        values = event.memo(chosen)
        if not (names[0] in values and names[1] in values and counts(event, names)):
            return []
        return [_spelt({name: values[name] for name in names})]

    for names in combinations(factors, 2):
        pairs = (dict(zip(names, pair, strict=True)) for pair in product(factors[names[0]], factors[names[1]]))
        possibles = list(filter(possible, pairs))
        text = lead + " and ".join(name for name in names if name != TYPE)
        for dtype in factors[TYPE] if TYPE in names else [""]:
            values = _with_needs((pair for pair in possibles if pair.get(TYPE, "") == dtype), needs)
            yield Point(text, list(values), partial(sample, names), dtype, value_needs=values)


def singly(
    lead: str,
    factors: Mapping[str, Sequence[str]],
    chosen: Callable[[Event], Choice],
    *,
    possible: Callable[[Choice], bool],
    needs: Mapping[tuple[str, str], Needs] = {},
) -> Iterator[Point]:
    """A bin for each value of each factor."""

    def sample(name: str, event: Event) -> list[str | None]:
        return [event.memo(chosen).get(name)]

    for name, values in factors.items():
        if name == TYPE:
            yield from (Point(lead + name, [dtype], partial(sample, name), dtype) for dtype in values)
        else:
            kept = _with_needs(filter(possible, ({name: each} for each in values)), needs)
            yield Point(lead + name, list(kept), partial(sample, name), value_needs=kept)


def _spelt(choice: Choice) -> str:
    """A bin's type is a field of its own."""
    return ", ".join(value for name, value in choice.items() if name != TYPE)


def _with_needs(choices: Iterable[Choice], needs: Mapping[tuple[str, str], Needs]) -> dict[Value, list[Need]]:
    return {_spelt(choice): [need for each in choice.items() for need in needs.get(each, ())] for choice in choices}

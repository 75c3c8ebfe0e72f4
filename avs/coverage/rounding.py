"""What a rounder is given: on which edge of a type an exact value lies, and how far past a value that the type has."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from avs.coverage.bins import Feature, Topic, Value
from avs.coverage.exact import Exact, is_irregular, last_index, number, place, value_at
from avs.model.numerics.formats import DataType, FloatType

ZERO, SUBNORMAL, LAST_SUBNORMAL = "zero", "subnormal", "greatest subnormal"
EVEN, ODD, ALL_ONES, GREATEST, BEYOND = "even", "odd", "fraction all ones", "greatest", "out of range"
PAST_GREATEST = "one step past greatest"
EXACT, LOW, TIE, HIGH, HIGHEST = "exactly", "and <1/2", "and 1/2", "and >1/2", "and >=3/4"
INEXACT = LOW, TIE, HIGH
TEXT = "in magnitude, the exact result is a value of the type and a part of the step to the next"

_RESTS = {
    EVEN: (EXACT, *INEXACT),
    ODD: (EXACT, *INEXACT),
    ALL_ONES: INEXACT,
    GREATEST: (EXACT, *INEXACT),
    PAST_GREATEST: ("",),
    BEYOND: ("",),
    LAST_SUBNORMAL: (EXACT, *INEXACT, HIGHEST),
    f"{EVEN} {SUBNORMAL}": (EXACT, *INEXACT),
    f"{ODD} {SUBNORMAL}": (TIE,),
    ZERO: INEXACT,
}


class Edge(NamedTuple):
    sign: str
    zone: str
    rest: str

    @property
    def name(self) -> str:
        return f"{self.sign}{self.zone} {self.rest}".strip()

    @property
    def is_at_the_top(self) -> bool:
        """Whether it lies at the greatest value, or past it."""
        return self.zone in (GREATEST, PAST_GREATEST, BEYOND)


_EDGES = [Edge(sign, zone, rest) for zone, rests in _RESTS.items() for rest in rests for sign in "+-"]
EDGES: dict[Value, Edge] = {each.name: each for each in _EDGES}


def edge(dtype: DataType, value: Exact | None) -> list[str]:
    """The name of the value's bin. It need not be among `EDGES`."""
    if not (value and value.mantissa):
        return []
    negative = value.mantissa < 0
    index, rest, step = place(dtype, value)
    zone = _zone(dtype, index, last_index(dtype, negative))
    part = EXACT if not rest else LOW if 2 * rest < step else TIE if 2 * rest == step else HIGH
    if zone == LAST_SUBNORMAL and 4 * rest >= 3 * step:
        part = HIGHEST  # From here up, the result is not tiny for a device that looks after rounding.
    return [Edge("+-"[negative], zone, "" if _RESTS[zone] == ("",) else part).name]


def _zone(dtype: DataType, index: int, last: int) -> str:
    if index >= last:
        return GREATEST if index == last else PAST_GREATEST if index == last + 1 else BEYOND
    parity = ODD if index % 2 else EVEN
    if not index or not isinstance(dtype, FloatType) or is_irregular(dtype):
        return parity if index else ZERO
    ones = (1 << dtype.fraction_bits) - 1
    if index <= ones:
        return LAST_SUBNORMAL if index == ones else f"{parity} {SUBNORMAL}"
    return ALL_ONES if index & ones == ones else parity


def _lone_sticky_bit(dtype: DataType, value: Exact | None) -> list[int]:
    """How far below the guard bit lies the one bit that makes an even value's tie round up."""
    if value is None:
        return []
    index, rest, step = place(dtype, value)
    sticky = rest - step // 2
    if index % 2 or sticky <= 0 or sticky.bit_count() > 1 or index >= last_index(dtype, value.mantissa < 0):
        return []
    return [step.bit_length() - 1 - sticky.bit_length()]


def sticky_feature(dtype: DataType, depth: int, result: Callable[..., Exact | None]) -> Feature:
    text = "the exact result is an even value, half a step, and one bit that lies below the half by"
    return Feature(
        text, range(1, depth + 1), lambda *operands: _lone_sticky_bit(dtype, result(*operands)), topic=Topic.STICKY_BIT
    )


@cache
def edges_between(source: DataType, target: DataType) -> list[Value]:
    """The edges of one type on which a value of another can lie."""
    reached = {name for value in _near_edges(source, target) for name in edge(target, value)}
    return [name for name in EDGES if name in reached]


def _near_edges(source: DataType, target: DataType) -> Iterator[Exact | None]:
    """Each edge is a point or a span, so the source's values on either side of its start show if any lies on it."""
    if source.bits <= 8:
        yield from (number(source, bits).value for bits in range(1 << source.bits))
        return
    for negative in (False, True)[: 1 + bool(source.sign_bit)]:
        last = last_index(source, negative)
        greatest = value_at(source, last)
        centres = [0, last_index(target, negative), place(target, Exact(1)).at]
        centres += [place(target, greatest).at, place(target, Exact(1, greatest.top)).at]
        centres += [1 << target.fraction_bits] if isinstance(target, FloatType) else []
        indices = {last}
        for index in {max(centre + step, 0) for centre in centres for step in range(-3, 4)}:
            low, high = value_at(target, index), value_at(target, index + 1)
            for quarters in 0, 2, 3:
                start = low.times(Exact(4 - quarters, -2)).plus(high.times(Exact(quarters, -2)))
                below = place(source, start).at
                indices |= {min(below, last), min(below + 1, last)}
        for index in indices:
            yield value_at(source, index).negated() if negative else value_at(source, index)

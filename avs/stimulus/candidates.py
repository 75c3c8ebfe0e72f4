"""Many more corners than a vector can hold, for `avs.fill.ranking` to choose among.

Most are solved for one of a few right operands, because a scalar form takes a case for each.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from random import Random

from avs.model.numerics.formats import DataType, FloatType
from avs.stimulus import corners, floats, pairs
from avs.stimulus.corners import Corner
from avs.stimulus.ladder import last_rung, magnitude, past, pattern_at, place, scaled, top, value_of
from avs.stimulus.tiles import pattern

_ORDERING = "CMP", "MAX", "MIN"
_SOLVED_FOR = {
    "ADD": "1.5+2ulp -1 1 max -max",
    "MUL": "1.5 1.25-ulp 0.75 0.5 max",
    "DIV": "3 2 1-ulp 0.5 tiny+2ulp",
    "REM": "1.5 -1.5 min+ulp -(min+ulp)",
    "EXPDIF": "0.3 -0.3",
}


def candidates(stem: str, dtype: DataType) -> list[Corner]:
    """They depend on nothing but the arguments. The shortest to write come first."""
    rng = Random(f"{stem} {dtype}")
    if stem == "SUB" and dtype.is_float:
        return [floats.negated(dtype, each, (1,)) for each in candidates("ADD", dtype)]
    table = corners.written(rng, stem, dtype)
    found = [
        *(_floats(rng, stem, dtype, table) if isinstance(dtype, FloatType) else _integers(rng, stem, dtype, table)),
        *corners.sweep(rng, stem, dtype),
    ]
    return list(dict.fromkeys(tuple(bits & dtype.mask for bits in each) for each in found))


def _with(right: int, lefts: Iterable[int]) -> Iterator[Corner]:
    return ((left, right) for left in lefts)


def _differing(dtype: DataType, right: int) -> Iterator[Corner]:
    """In no bit, in one, in two that are neighbours, and in two that are half the width apart."""
    flips = [bits << n for bits in (1, 3) for n in range(dtype.bits)]
    return _with(right, (right ^ flip for flip in (0, *flips, 1 << dtype.bits // 2 | 1)))


def _repeating(dtype: DataType, digit: int) -> int:
    return (1 << dtype.bits) // 15 * digit & dtype.mask


def _floats(rng: Random, stem: str, dtype: FloatType, table: list[Corner]) -> Iterator[Corner]:
    def numbers(texts: str) -> list[int]:
        return [pattern(rng, dtype, text) for text in texts.split()]

    classes, arity = list(floats.classes(dtype).values()), len(table[0])
    yield from product(classes, repeat=arity)
    if arity == 1:
        yield from ((bits,) for bits in (*numbers("1 1-ulp 1+ulp max"), *_spread(rng, dtype, Fraction(1))))
        yield from ((pattern(rng, dtype, f"1+{sixteenths / 16}"),) for sixteenths in range(16))
    if arity == 2:
        solved = numbers(_SOLVED_FOR.get(stem, ""))
        if stem in _ORDERING:
            solved = [_repeating(dtype, 5), _repeating(dtype, 5) | dtype.sign_bit]
        lefts = [*classes, *numbers("tiny+ulp -(tiny+ulp) min-ulp -(min-ulp) 1 -1 max -max")]
        rights = [*solved, *classes, *numbers("tiny+2ulp -(tiny+2ulp)"), *(right for _, right in table)]
        yield from product(lefts, rights + _subnormals(dtype) * (stem in ("MUL", "DIV")))
        for right in solved:
            yield from _differing(dtype, right) if stem in _ORDERING else _with(right, _lefts(rng, stem, dtype, right))
    if stem in corners.FUNCTIONS:
        yield from corners.rounding_edges(stem, dtype).values()
        yield from corners.datapath(stem, dtype)


def _subnormals(dtype: FloatType) -> list[int]:
    return [pattern_at(dtype, 1 << n | 1) for n in range(dtype.fraction_bits)]


def _near(dtype: FloatType, value: Fraction, steps: Iterable[int] = (0,)) -> list[int]:
    """Counted from the magnitude at or below the value's, in either sign."""
    rung, last = place(dtype, value)[0], last_rung(dtype)
    return [pattern_at(dtype, min(max(rung + step, 0), last), sign) for step in steps for sign in (False, True)]


def _spread(rng: Random, dtype: FloatType, centre: Fraction) -> Iterator[int]:
    """A value at each distance that an aligner tells apart, and one far to each side."""
    reach = dtype.fraction_bits + 4
    for gap in *range(-reach, reach + 1), -2 * reach - 4, 2 * reach + 4:
        yield from _near(dtype, scaled(rng.randrange(5, 8), top(centre) + gap - 2))


def _lefts(rng: Random, stem: str, dtype: FloatType, right: int) -> Iterator[int]:
    """Those that take this right operand through the datapath, and to the edges of the type."""
    value = abs(value_of(dtype, right) or Fraction())
    rung, normal, last = place(dtype, value)[0], 1 << dtype.fraction_bits, last_rung(dtype)
    depths = range(1, dtype.fraction_bits + 1)
    if stem in ("MUL", "DIV"):
        inverse, one = 1 / value if stem == "MUL" else value, place(dtype, Fraction(1))[0]
        for edge in 1, 3, normal - 1, one - 1, one + normal // 2, last:
            yield from _near(dtype, magnitude(dtype, edge) * inverse, range(-2, 4))
        for n in depths:
            yield _near(dtype, past(dtype, 1 << n - 1, Fraction(2, 3)) * inverse)[n % 2]
            if stem == "MUL" and rung % 2:  # The product's low bits are a tie and a lone sticky bit.
                low_bits = (2**n + 1) * pow(rung % normal + normal, -1, 4 << n) % (4 << n)
                yield _near(dtype, scaled(low_bits, -n - 1))[n % 2]
        yield from _subnormals(dtype)
        return
    if stem != "ADD" or rung % 2 == 0:
        yield from _spread(rng, dtype, value)
    if stem == "ADD":
        half = (magnitude(dtype, rung + 1) - value) / 2
        for quarters in range(1, 17):
            yield from _near(dtype, half * quarters / 4)
        for n in depths if rung % 2 == 0 else ():
            yield from _near(dtype, half + half / 2**n)
            yield from _near(dtype, value, [-(1 << n - 1)])
        yield from _near(dtype, value)


def _integers(rng: Random, stem: str, dtype: DataType, table: list[Corner]) -> Iterator[Corner]:
    width, arity = dtype.bits, len(table[0])
    limits = list(pairs.corners(width).values())
    fives, digits = _repeating(dtype, 5), [_repeating(dtype, digit) for digit in range(16)]
    if arity == 3:
        third = pow(3, -1, 1 << width)
        yield from ((left * third, 3, right) for left, right in _integers(rng, "ADD", dtype, [(0, 0)]))
        yield from ((*factors, 1) for factors in _integers(rng, "MUL", dtype, [(0, 0)]))
    if arity != 2:
        return
    yield from product(limits, [*limits, *(right for _, right in table)])
    if stem in _ORDERING:
        for right in fives, ~fives:
            yield from _differing(dtype, right)
    elif stem in ("ADD", "SUB"):
        for right in 1, -1:
            yield from _with(
                right, (sign * (1 << n) - less for n in range(width) for sign in (1, -1) for less in (0, 1))
            )
    elif stem in ("SHL", "SHR"):
        yield from product((~fives | 1, fives), range(width))
        yield from product([fives], (-width + 1, dtype.mask - width + 2))
    elif stem == "MUL":
        sized = [(1 << length) - 1 for length in range(width // 4, width + 1, width // 4)]
        for right in *digits[1:], *sized, 3 << width // 2:
            yield from _with(right, [*digits, *sized, 1 << width // 2, -pow(right | 1, -1, 1 << width)])
    elif stem in ("DIV", "REM"):
        most = dtype.max_bits
        yield from _with(3, ((3 << n) + n % 3 for n in range(width)))
        for size in 3, 4, *(1 << n | fives & (1 << n) - 1 | 1 for n in range(2, most.bit_length())):
            exact = most - most % size
            lefts = [1, size, most, exact, exact - 1, 2 * size, 2 * size + 1, size * ((1 << width // 4) - 1)]
            yield from product([*lefts, -exact, 1 - exact], [size, -size][: 1 + (size == 3)])

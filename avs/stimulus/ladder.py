"""A type's magnitudes as exact numbers, on rungs that are numbered from zero and go on past the greatest."""

from bisect import bisect_right
from fractions import Fraction
from functools import cache
from math import isfinite

from avs.model.bits import signed
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import E8M0, HIF8, DataType, FloatType


def scaled(mantissa: int, exponent: int) -> Fraction:
    return Fraction(mantissa << exponent) if exponent >= 0 else Fraction(mantissa, 1 << -exponent)


def top(value: Fraction) -> int:
    """The power of two of the leading bit."""
    above, below = abs(value.numerator), value.denominator
    guess = above.bit_length() - below.bit_length()
    return guess - (above << max(-guess, 0) < below << max(guess, 0))


def is_regular(dtype: DataType) -> bool:
    """Whether it is a floating type whose fields are laid out as in IEEE 754."""
    return dtype.is_float and dtype not in (HIF8, E8M0)


@cache
def _irregular(dtype: DataType) -> tuple[list[Fraction], list[int]]:
    """The magnitudes, to two past the greatest, and the patterns of those that it has."""
    values = {float(decode(dtype, bits)): bits for bits in range(256)}
    finite = sorted(value for value in values if isfinite(value) and value > 0)
    beyond = [finite[-1] * (2 if dtype is E8M0 else 1.5), finite[-1] * 4]
    return [Fraction(value) for value in (0, *finite, *beyond)], [0, *(values[value] for value in finite)]


def last_rung(dtype: DataType, negative: bool = False) -> int:
    if not isinstance(dtype, FloatType):
        return dtype.min_bits if negative else dtype.max_bits
    return dtype.largest >> dtype.spare_bits if is_regular(dtype) else len(_irregular(dtype)[1]) - 1


def magnitude(dtype: DataType, rung: int) -> Fraction:
    if not isinstance(dtype, FloatType):
        return Fraction(rung)
    if not is_regular(dtype):
        return _irregular(dtype)[0][min(rung, last_rung(dtype) + 2)]
    field, fraction = divmod(rung, 1 << dtype.fraction_bits)
    return scaled(fraction | bool(field) << dtype.fraction_bits, max(field, 1) - dtype.bias - dtype.fraction_bits)


def place(dtype: DataType, value: Fraction) -> tuple[int, Fraction]:
    """The rung at or below a value's magnitude, and how much of the step to the next lies above that."""
    value = abs(value)
    if not isinstance(dtype, FloatType):
        return divmod(value, 1)
    if not is_regular(dtype):
        values = _irregular(dtype)[0]
        rung = bisect_right(values, value) - 1
        return rung, (value - values[rung]) / (values[rung + 1] - values[rung]) if value < values[-1] else Fraction()
    binade = max(top(value), dtype.min_exponent) if value else dtype.min_exponent
    steps, rest = divmod(value * scaled(1, dtype.fraction_bits - binade), 1)
    return (binade - dtype.min_exponent << dtype.fraction_bits) + steps, rest


def past(dtype: DataType, rung: int, rest: Fraction) -> Fraction:
    """The inverse of `place`."""
    return magnitude(dtype, rung) * (1 - rest) + magnitude(dtype, rung + 1) * rest


def pattern_at(dtype: DataType, rung: int, negative: bool = False) -> int:
    if not isinstance(dtype, FloatType):
        return (-rung if negative else rung) & dtype.mask
    if is_regular(dtype):
        return rung << dtype.spare_bits | dtype.sign_bit * negative
    return _irregular(dtype)[1][rung] | dtype.sign_bit * (negative and rung > 0)


def pattern_of(dtype: DataType, value: Fraction) -> int:
    """Of a value that the type has."""
    return pattern_at(dtype, place(dtype, value)[0], value < 0)


def value_of(dtype: DataType, bits: int) -> Fraction | None:
    """None unless it is finite."""
    if not dtype.is_float:
        return Fraction(signed(bits, dtype.bits) if dtype.is_signed else bits)
    value = float(decode(dtype, bits))
    return Fraction(value) if isfinite(value) else None


def nearest(dtype: DataType, value: Fraction) -> Fraction:
    """Of the type's finite values."""
    rung, rest = place(dtype, value)
    found = magnitude(dtype, min(rung + (2 * rest > 1), last_rung(dtype, value < 0)))
    return -found if value < 0 else found

"""Exact arithmetic on integers, and where an exact value falls among those of a type. Nothing here is the model's.

Nor is it shared with `avs.stimulus.ladder`, so that the bins check where the solved operands land.
"""

from bisect import bisect_right
from enum import StrEnum
from functools import cache
from math import frexp, isfinite, isinf, isqrt
from typing import NamedTuple

import numpy as np

from avs.model.bits import signed
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import E8M0, HIF8, DataType, FloatType

_EXTRA_BITS = 120
"""A quotient or a root has at least so many bits, and then one that says whether any more would follow."""


class Exact(NamedTuple):
    """`mantissa` times 2 to the power of `exponent`."""

    mantissa: int
    exponent: int = 0

    @property
    def top(self) -> int:
        """The power of two of its leading bit."""
        return self.exponent + self.mantissa.bit_length() - 1

    def negated(self) -> "Exact":
        return Exact(-self.mantissa, self.exponent)

    def plus(self, other: "Exact") -> "Exact":
        low = min(self.exponent, other.exponent)
        return Exact((self.mantissa << self.exponent - low) + (other.mantissa << other.exponent - low), low)

    def times(self, other: "Exact") -> "Exact":
        return Exact(self.mantissa * other.mantissa, self.exponent + other.exponent)

    def over(self, other: "Exact") -> "Exact":
        shift = _EXTRA_BITS + other.mantissa.bit_length()
        whole, rest = divmod(abs(self.mantissa) << shift, abs(other.mantissa))
        sign = -1 if (self.mantissa < 0) != (other.mantissa < 0) else 1
        return Exact(sign * (2 * whole + bool(rest)), self.exponent - other.exponent - shift - 1)

    def root(self) -> "Exact":
        shift = 2 * _EXTRA_BITS + self.exponent % 2
        whole = isqrt(self.mantissa << shift)
        return Exact(2 * whole + (whole * whole != self.mantissa << shift), (self.exponent - shift) // 2 - 1)


class Kind(StrEnum):
    ZERO = "0"
    SUBNORMAL = "subnormal"
    NORMAL = "normal"
    INFINITY = "inf"
    QUIET = "qNaN"
    SIGNALLING = "sNaN"


class Number(NamedTuple):
    kind: Kind
    negative: bool
    value: Exact | None
    """None unless it is finite."""

    @property
    def name(self) -> str:
        return self.kind if self.kind in (Kind.QUIET, Kind.SIGNALLING) else "+-"[self.negative] + self.kind


def is_irregular(dtype: DataType) -> bool:
    return dtype is HIF8 or dtype is E8M0


def number(dtype: DataType, bits: int) -> Number:
    if dtype.bits <= 8:
        return _table(dtype)[bits]
    return _unpacked(dtype, bits)


@cache
def _table(dtype: DataType) -> list[Number]:
    if not is_irregular(dtype):
        return [_unpacked(dtype, bits) for bits in range(1 << dtype.bits)]
    return [_of_float(value) for value in decode(dtype, np.arange(256, dtype=np.uint8)).tolist()]


def _of_float(value: float) -> Number:
    if not isfinite(value):
        return Number(Kind.INFINITY if isinf(value) else Kind.QUIET, value < 0, None)
    fraction, exponent = frexp(value)
    return Number(Kind.NORMAL if value else Kind.ZERO, value < 0, Exact(int(fraction * 16), exponent - 4))


def _unpacked(dtype: DataType, bits: int) -> Number:
    if not isinstance(dtype, FloatType):
        whole = signed(bits, dtype.bits) if dtype.is_signed else bits
        return Number(Kind.NORMAL if whole else Kind.ZERO, whole < 0, Exact(whole))
    negative, magnitude = bool(bits & dtype.sign_bit), bits & dtype.mask & ~dtype.sign_bit
    if magnitude > dtype.largest:
        quiet = not dtype.quiet_bit or magnitude & dtype.quiet_bit
        kind = Kind.INFINITY if magnitude == dtype.infinity else Kind.QUIET if quiet else Kind.SIGNALLING
        return Number(kind, negative, None)
    index = magnitude >> dtype.spare_bits
    kind = Kind.NORMAL if index >> dtype.fraction_bits else Kind.SUBNORMAL if index else Kind.ZERO
    value = value_at(dtype, index)
    return Number(kind, negative, value.negated() if negative else value)


@cache
def _irregular_values(dtype: DataType) -> list[Exact]:
    """The magnitudes in order, from zero to two steps past the greatest."""
    values = sorted((each.value for each in _table(dtype) if each.value and each.value.mantissa > 0), key=_order)
    last = values[-1]
    return [
        Exact(0),
        *values,
        Exact(last.mantissa * (4 if dtype is E8M0 else 3), last.exponent - 1),
        last.times(Exact(4)),
    ]


def _order(value: Exact) -> int:
    """For the values of an 8-bit type, and what lies between them."""
    shift = value.exponent + 400
    return abs(value.mantissa) << shift if shift >= 0 else abs(value.mantissa) >> -shift


def last_index(dtype: DataType, negative: bool = False) -> int:
    """A type's magnitudes are numbered from 0. This is the number of the greatest finite one."""
    if not isinstance(dtype, FloatType):
        return dtype.min_bits if negative else dtype.max_bits
    return len(_irregular_values(dtype)) - 3 if is_irregular(dtype) else dtype.largest >> dtype.spare_bits


def value_at(dtype: DataType, index: int) -> Exact:
    """The magnitude with this number. The numbering goes on past the greatest finite one."""
    if not isinstance(dtype, FloatType):
        return Exact(index)
    if is_irregular(dtype):
        return _irregular_values(dtype)[min(index, last_index(dtype) + 2)]
    field, fraction = divmod(index, 1 << dtype.fraction_bits)
    return Exact(fraction | bool(field) << dtype.fraction_bits, max(field, 1) - dtype.bias - dtype.fraction_bits)


class Place(NamedTuple):
    """A magnitude, as the number of the one that the type has at or below it, and `rest / step` of the way on."""

    at: int
    rest: int
    step: int


def place(dtype: DataType, value: Exact) -> Place:
    magnitude, base, unit = abs(value.mantissa), 0, 0
    if is_irregular(dtype):
        values, key = _irregular_values(dtype), _order(value)
        index = bisect_right(values, key, key=_order) - 1
        if index == len(values) - 1:
            return Place(index, 0, 1)
        low, high = _order(values[index]), _order(values[index + 1])
        return Place(index, key - low, high - low)
    if isinstance(dtype, FloatType) and magnitude:
        binade = max(value.top, dtype.min_exponent)
        base, unit = binade - dtype.min_exponent << dtype.fraction_bits, binade - dtype.fraction_bits
    if value.exponent >= unit:
        return Place(base + (magnitude << value.exponent - unit), 0, 1)
    step = 1 << unit - value.exponent
    return Place(base + magnitude // step, magnitude % step, step)


def nearest(dtype: DataType, value: Exact) -> Exact:
    """Rounded to nearest, ties to even, with no greatest value."""
    index, rest, step = place(dtype, value)
    rounded = value_at(dtype, index + (2 * rest + index % 2 > step))
    return rounded.negated() if value.mantissa < 0 else rounded

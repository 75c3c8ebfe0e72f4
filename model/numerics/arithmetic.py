"""Elementwise arithmetic on bit patterns: floating types round once, and integer types wrap.

Operands broadcast against each other. Narrower than FP64, a product is exact in float64, and a quotient or a root is
never so near a boundary that float64 moves it across, so only FP64 needs the longer way.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from avs.model.hooks import ROUNDING
from avs.model.numerics import exact
from avs.model.numerics.classify import signalling_flags
from avs.model.numerics.control import DEFAULT, DIVIDE_BY_ZERO, INEXACT, INVALID, Control, Result, Rounding
from avs.model.numerics.encoding import Operand, as_bits, decode, decode_integers, encode_integers
from avs.model.numerics.exact import Exact, Floats, Mask, every, nans, quietly, some
from avs.model.numerics.formats import FP32, FP64, Bits, DataType, FloatType
from avs.model.numerics.rounding import round_float, round_values

_ONE = np.ones(())[()]
_FAR_FROM_THE_ENDS = 48
_BEYOND_12_BITS = (1 << FP64.fraction_bits - 11) - 1
_Singles: TypeAlias = NDArray[np.float32]


@quietly
def add(dtype: DataType, a: Operand, b: Operand, control: Control = DEFAULT) -> Result:
    if not dtype.is_float:
        return _wrapped(dtype, np.add, a, b)
    return conclude(dtype, _product_sum(dtype, decode(dtype, a), _ONE, decode(dtype, b), control), control, a, b)


@quietly
def subtract(dtype: DataType, a: Operand, b: Operand, control: Control = DEFAULT) -> Result:
    if not dtype.is_float:
        return _wrapped(dtype, np.subtract, a, b)
    return conclude(dtype, _product_sum(dtype, decode(dtype, a), _ONE, -decode(dtype, b), control), control, a, b)


@quietly
def multiply(dtype: DataType, a: Operand, b: Operand, control: Control = DEFAULT) -> Result:
    if not dtype.is_float:
        return _wrapped(dtype, np.multiply, a, b)
    x, y = decode(dtype, a), decode(dtype, b)
    return conclude(dtype, exact.product(x, y) if dtype is FP64 else Exact(x * y), control, a, b)


@quietly
def multiply_add(dtype: DataType, a: Operand, b: Operand, c: Operand, control: Control = DEFAULT) -> Result:
    """a * b + c, fused. Zero times infinity is invalid even when c is a quiet NaN."""
    if not dtype.is_float:
        return add(dtype, multiply(dtype, a, b).bits, c)
    x, y, z = decode(dtype, a), decode(dtype, b), decode(dtype, c)
    bits, flags = conclude(dtype, _product_sum(dtype, x, y, z, control), control, a, b, c)
    return Result(bits, flags | _new_nan_flags(x * y, x, y))


@quietly
def sum_products(lefts: Floats, rights: Floats, start: Floats) -> tuple[Floats, int]:
    """On decoded values: for each x and y in turn, the total becomes x * y + total, rounded once to FP32.

    Signalling NaNs are the caller's.
    """
    if ROUNDING.get() is None and _is_short(np.concatenate((lefts, rights), axis=None)):
        total, inexact = _sum_on_host(lefts.astype(np.float32), rights.astype(np.float32), start.astype(np.float32))
        if every(np.isfinite(total)):
            return total, INEXACT * inexact
    total, flags = start, 0
    for x, y in zip(lefts, rights, strict=True):
        before, (total, raised) = total, round_values(FP32, _product_sum(FP32, x, y, total, DEFAULT))
        flags |= raised
        if some(nans(total)):
            flags |= _new_nan_flags(x * y, x, y) | _new_nan_flags(total, x, y, before)
    return total, flags


def _is_short(values: Floats) -> bool:
    """Whether each has at most 12 bits, far from the ends of the range, so that FP32 holds the product of any two."""
    return every(values.view(np.uint64) & _BEYOND_12_BITS == 0) and every(
        abs(np.frexp(values)[1]) <= _FAR_FROM_THE_ENDS
    )


def _sum_on_host(lefts: _Singles, rights: _Singles, total: _Singles) -> tuple[Floats, bool]:
    """With exact products, a fused step is a plain sum, which cannot underflow. Also says whether any was inexact."""
    inexact = False
    for x, y in zip(lefts, rights, strict=True):
        before, total = total, total + (term := x * y)
        inexact = inexact or some(total - before != term) or some(total - term != before)
    return total.astype(np.float64), inexact


@quietly
def divide(dtype: DataType, a: Operand, b: Operand, control: Control = DEFAULT) -> Result:
    """Integers divide toward zero. What a zero integer divisor means is the caller's to say."""
    if not dtype.is_float:
        return _wrapped(dtype, lambda x, y: (x - np.fmod(x, y)) // y, a, b)
    return _quotient(dtype, decode(dtype, a), decode(dtype, b), control, a, b)


@quietly
def reciprocal(dtype: DataType, a: Operand, control: Control = DEFAULT) -> Result:
    return _quotient(dtype, _ONE, decode(dtype, a), control, a)


@quietly
def remainder(dtype: DataType, a: Operand, b: Operand, control: Control = DEFAULT) -> Result:
    """a - floor(a / b) * b, which has the sign of b, as a zero result does too."""
    if not dtype.is_float:
        return _wrapped(dtype, np.remainder, a, b)
    x, y = decode(dtype, a), decode(dtype, b)
    rest = np.fmod(x, y)  # Always exact.
    correction = np.where((rest != 0) & (np.signbit(rest) != np.signbit(y)), y, 0)
    head, tail, scale = _product_sum(dtype, rest, _ONE, correction, DEFAULT)
    return conclude(dtype, Exact(np.copysign(head, y), tail, scale), control, a, b)


@quietly
def square_root(dtype: DataType, a: Operand, control: Control = DEFAULT) -> Result:
    x = decode(dtype, a)
    return conclude(dtype, exact.square_root(x) if dtype is FP64 else Exact(np.sqrt(x)), control, a)


@quietly
def negate(dtype: DataType, a: Operand) -> Bits:
    """A floating type's sign bit is flipped, a NaN's too, and no flag is raised."""
    if not dtype.is_float:
        return _wrapped(dtype, np.negative, a).bits
    return as_bits(dtype, a) ^ as_bits(dtype, dtype.sign_bit)


@quietly
def absolute(dtype: DataType, a: Operand) -> Bits:
    """A floating type's sign bit is cleared, a NaN's too, and no flag is raised."""
    if not dtype.is_float:
        return _wrapped(dtype, np.abs, a).bits
    return as_bits(dtype, a) & ~as_bits(dtype, dtype.sign_bit)


def conclude(dtype: DataType, value: Exact, control: Control, *operands: Operand, pole: Mask | None = None) -> Result:
    """Round an operation's exact value, and add the flags that come from its operands."""
    assert isinstance(dtype, FloatType), f"{dtype} has no such operation"
    bits, flags = round_float(dtype, value, control)
    if some(nans(value.head)):
        values = (decode(dtype, operand) for operand in operands)
        flags |= signalling_flags(dtype, *operands) or _new_nan_flags(value.head, *values)
    return Result(bits, flags | DIVIDE_BY_ZERO if pole is not None and some(pole) else flags)


def _new_nan_flags(result: Floats, *operands: Floats) -> int:
    """An operation that makes a NaN from numbers is invalid."""
    made = nans(result)
    if not some(made):
        return 0
    for operand in operands:
        made = made & ~nans(operand)
    return INVALID * some(made)


def _wrapped(dtype: DataType, operation: Callable[..., Any], *operands: Operand) -> Result:
    return Result(encode_integers(dtype, operation(*[decode_integers(dtype, bits) for bits in operands])), 0)


def _product_sum(dtype: DataType, x: Floats, y: Floats, z: Floats, control: Control) -> Exact:
    if control.rounding is Rounding.RDN:  # The one mode in which terms that cancel leave -0.
        head, tail, scale = _product_sum(dtype, -x, y, -z, DEFAULT)
        return Exact(-head, None if tail is None else -tail, scale)
    return exact.product_sum(x, y, z) if dtype is FP64 else Exact(*exact.two_sum(x * y, z))


def _quotient(dtype: DataType, x: Floats, y: Floats, control: Control, *operands: Operand) -> Result:
    value = exact.quotient(x, y) if dtype is FP64 else Exact(x / y)
    return conclude(dtype, value, control, *operands, pole=(abs(value.head) == np.inf) & (abs(x) < np.inf))

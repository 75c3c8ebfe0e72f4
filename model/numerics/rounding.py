"""The one rounding function, and the rules of range that turn its answer into a value of a floating type.

Except for `round_float`, these leave it to their callers to work `quietly`.
"""

from functools import cache

import numpy as np

from avs.model.hooks import ROUNDING
from avs.model.numerics.control import DEFAULT, INEXACT, INVALID, OVERFLOW, UNDERFLOW, Control, Result, Rounding
from avs.model.numerics.encoding import HIF8_BINADES, as_bits, encode, largest_value
from avs.model.numerics.exact import (
    NEGLIGIBLE,
    Exact,
    Floats,
    Integers,
    Mask,
    at_least,
    nans,
    pick,
    quietly,
    some,
    to_odd,
    two_sum,
)
from avs.model.numerics.formats import E8M0, FP32, FP64, HIF8, FloatType

_HIF8_LEAST_EXPONENT = -22
_ON_HOST = {Rounding.RNE: np.rint, Rounding.RTZ: np.trunc, Rounding.RDN: np.floor, Rounding.RUP: np.ceil}


def round_to_whole(head: Floats, tail: Floats | None, mode: Rounding) -> tuple[Floats, Mask]:
    """Round head + tail to whole numbers, and say which were inexact. NaNs and infinities pass, as exact."""
    if (choose := ROUNDING.get()) is not None:
        mode = choose(mode)
    if tail is not None and not some(tail != 0):
        tail = None
    if tail is None and mode in _ON_HOST:
        whole = _ON_HOST[mode](head)
        return whole, abs(head - whole) > 0
    whole = np.rint(head)
    excess = head - whole if tail is None else to_odd(*two_sum(head - whole, tail))
    distance = abs(excess)
    inexact = distance > 0
    match mode:  # Where is the other neighbour taken, in place of the nearest even?
        case Rounding.RNE:
            other = distance > 0.5
        case Rounding.RNA:
            other = (distance > 0.5) | (excess == np.copysign(0.5, head))
        case Rounding.RHB:
            other = (distance > 0.5) | (excess == 0.5)
        case Rounding.RTZ:
            other = excess * whole < 0
        case Rounding.RDN:
            other = excess < 0
        case Rounding.RUP:
            other = excess > 0
        case Rounding.RTO:
            other = inexact & (np.rint(whole / 2) * 2 == whole)
    if some(other):
        whole = np.copysign(whole + np.copysign(other, excess), head)
    return whole, inexact


@quietly
def round_float(dtype: FloatType, value: Exact, control: Control = DEFAULT) -> Result:
    """Round once to a floating type. A NaN becomes canonical, and raises a flag only where the type has no NaN."""
    if dtype is E8M0:
        return _round_scale(value, control)
    values, flags = round_values(dtype, value, control)
    bits, nan = encode(dtype, values), nans(values)
    if not some(nan):
        return Result(bits, flags)
    return Result(pick(nan, as_bits(dtype, dtype.nan or 0), bits), flags if dtype.nan else flags | INVALID)


def round_values(dtype: FloatType, value: Exact, control: Control = DEFAULT) -> tuple[Floats, int]:
    """As `round_float`, but leaves the results as float64: for the inner steps of an accumulation."""
    if value.tail is not None and dtype is not FP64:
        value = Exact(to_odd(value.head, value.tail), None, value.scale)
    values, inexact = _round_to_type(dtype, value, control.rounding)
    magnitudes, flags = abs(values), 0
    if some(inexact):
        flags = INEXACT
        if some(small := inexact & (magnitudes <= dtype.least_normal)):
            is_subnormal = some(small & (magnitudes < dtype.least_normal))
            flags |= UNDERFLOW * (is_subnormal or some(small & _is_tiny(dtype, value, control.rounding)))
    if some(beyond := magnitudes > largest_value(dtype)):
        overflowed = beyond & (abs(value.head) < np.inf)
        flags |= (OVERFLOW | INEXACT) * some(overflowed)
        values = pick(beyond, _out_of_range(dtype, values, overflowed, control), values)
    return values, flags


def _round_to_type(dtype: FloatType, value: Exact, mode: Rounding) -> tuple[Floats, Mask]:
    """A result beyond the type's range is left there, or made infinite."""
    if dtype is FP32 and value.scale is None and mode is Rounding.RNE and ROUNDING.get() is None:
        values = np.asarray(value.head, np.float32).astype(np.float64)[()]
        return values, abs(values - value.head) > 0
    return _round_to_grid(value, _spacing(dtype, _exponent(value)), mode, dtype is HIF8)


def _exponent(value: Exact) -> Integers:
    """The floor of the magnitude's base-two logarithm."""
    fraction, exponent = np.frexp(value.head)
    if value.tail is not None and some(at_edge := abs(fraction) == 0.5):
        exponent = exponent - (at_edge & (np.sign(value.tail) * fraction < 0))
    floor: Integers = exponent - 1 if value.scale is None else exponent + value.scale - 1
    return floor


def _spacing(dtype: FloatType, exponent: Integers) -> Integers:
    """The power of two that separates the type's values in a binade, were there no greatest one."""
    if dtype is HIF8:
        binade = at_least(exponent, _HIF8_LEAST_EXPONENT)
        spacing: Integers = binade - _hif8_fraction_bits().take(binade - _HIF8_LEAST_EXPONENT, mode="clip")
        return spacing
    return at_least(exponent, dtype.min_exponent) - dtype.fraction_bits


@cache
def _hif8_fraction_bits() -> Integers:
    """For each binade from the least. The subnormals are bare powers of two."""
    normal = [HIF8_BINADES[exponent.bit_length()][2] for exponent in range(HIF8.min_exponent, 16)]
    return np.array([0] * (HIF8.min_exponent - _HIF8_LEAST_EXPONENT) + normal, np.int32)


def _round_to_grid(value: Exact, spacing: Integers, mode: Rounding, hif8: bool = False) -> tuple[Floats, Mask]:
    """Round to multiples of 2**spacing."""
    shift = -spacing if value.scale is None else at_least(value.scale - spacing, NEGLIGIBLE)
    head = np.ldexp(value.head, shift)
    tail = None if value.tail is None else np.ldexp(value.tail, shift)
    if not hif8:
        whole, inexact = round_to_whole(head, tail, mode)
        return np.ldexp(whole, spacing), inexact
    # Even and odd are said of the encoding, which among HiF8's subnormals counts binades.
    swapped = (spacing < HIF8.min_exponent) & (spacing & 1 == 1) & (mode in (Rounding.RNE, Rounding.RTO))
    offset = np.copysign(swapped, head)
    whole, inexact = round_to_whole(head - offset, tail, mode)
    return np.ldexp(whole + offset, spacing), inexact


def _is_tiny(dtype: FloatType, value: Exact, mode: Rounding) -> Mask:
    """Tininess is detected after rounding: at the precision of the least normal, with no bound on the exponent."""
    spacing = _spacing(dtype, np.asarray(dtype.min_exponent, np.int32))
    # Doubled, so that FP64's result is not itself rounded by the host.
    doubled = value._replace(scale=np.ones((), np.int32) if value.scale is None else value.scale + 1)
    rounded, _ = _round_to_grid(doubled, spacing, mode)
    tiny: Mask = abs(rounded) < 2 * dtype.least_normal
    return tiny


def _out_of_range(dtype: FloatType, values: Floats, overflowed: Mask, control: Control) -> Floats:
    """What stands for an overflowed or infinite result."""
    largest = np.copysign(largest_value(dtype), values)
    if control.saturate or dtype.nan is None:
        return largest
    mode = control.rounding
    inward = values > 0 if mode is Rounding.RDN else values < 0 if mode is Rounding.RUP else mode in _TRUNCATING
    return pick(overflowed & inward, largest, values * (np.inf if dtype.infinity else np.nan))


_TRUNCATING = (Rounding.RTZ, Rounding.RTO)


def _round_scale(value: Exact, control: Control) -> Result:
    """E8M0 rounds the logarithm, so its midpoints are geometric. Its range is checked before it rounds."""
    fraction, _ = np.frexp(value.head)
    invalid = ~(value.head > 0)
    # Any stand-in for the logarithm's fraction will do that is on the same side of one half.
    logarithm: Floats = np.where(fraction == 0.5, 0, np.where(fraction * fraction < 0.5, 0.25, 0.75))
    logarithm = logarithm + _exponent(value)
    over = ~invalid & (np.isinf(value.head) | (logarithm > E8M0.bias))
    under = ~invalid & (logarithm < -E8M0.bias)
    whole, inexact = round_to_whole(logarithm, None, control.rounding)
    lost = invalid if control.saturate else invalid | over | under
    bits = np.where(lost, 0xFF, np.where(over, E8M0.max_bits, np.maximum(whole + E8M0.bias, 0)))
    flags = INVALID * some(invalid) | OVERFLOW * some(over) | UNDERFLOW * some(under)
    return Result(as_bits(E8M0, bits.astype(np.uint8)), flags | INEXACT * some(over | under | (inexact & ~invalid)))

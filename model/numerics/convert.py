"""Conversion from any type to any other, with one rounding."""

import numpy as np

from avs.model.numerics.classify import signalling_flags
from avs.model.numerics.control import DEFAULT, INEXACT, INVALID, OVERFLOW, Control, Result
from avs.model.numerics.encoding import Operand, as_bits, decode, decode_integers, encode_integers
from avs.model.numerics.exact import Exact, Floats, every, nans, pick, quietly, some, two_sum
from avs.model.numerics.formats import E8M0, Bits, DataType, FloatType
from avs.model.numerics.rounding import round_float, round_to_whole


def convert(source: DataType, target: DataType, bits: Operand, control: Control = DEFAULT) -> Result:
    if not (source.is_float or target.is_float):
        return Result(_resize(source, target, bits, control.saturate), 0)
    value = exact_value(source, bits)
    converted, flags = (
        to_float(target, value, control) if isinstance(target, FloatType) else to_integer(target, value, control)
    )
    return Result(converted, flags | signalling_flags(source, bits) if some(nans(value.head)) else flags)


def exact_value(dtype: DataType, bits: Operand) -> Exact:
    """Like `decode`, but 64-bit integers keep every bit."""
    if dtype.is_float or dtype.bits < 64:
        return Exact(decode(dtype, bits))
    values = decode_integers(dtype, bits)
    low = values & 0xFFFF_FFFF
    return Exact(*two_sum((values - low).astype(np.float64), low.astype(np.float64)))


def to_float(target: FloatType, value: Exact, control: Control = DEFAULT) -> Result:
    """`round_float`, with two rules of conversion: an infinity that is lost overflows, and saturation zeroes a NaN."""
    keeps_specials = target.infinity is not None and not control.saturate
    if keeps_specials or target is E8M0 or every(np.isfinite(value.head)):
        return round_float(target, value, control)
    if control.saturate:
        value = value._replace(head=np.where(np.isnan(value.head), 0, value.head))
    bits, flags = round_float(target, value, control)
    return Result(bits, flags | (OVERFLOW | INEXACT) * some(np.isinf(value.head)))


@quietly
def to_integer(target: DataType, value: Exact, control: Control = DEFAULT, *, wrap: bool = False) -> Result:
    """Round to an integer type. The value has no scale, and a tail only if it is below 2**53.

    Out of range, a number saturates if asked to, else wraps if asked to and finite; both overflow. Anything else is
    invalid, and gives the indefinite value: the least of a signed type, the greatest of an unsigned one. With
    saturation a NaN, though still invalid, gives zero.
    """
    whole, inexact = round_to_whole(value.head, value.tail, control.rounding)
    inside = (whole >= float(target.integers.start)) & (whole < float(target.integers.stop))
    bits = encode_integers(target, whole.astype(np.int64 if target.is_signed else np.uint64))
    if every(inside):
        return Result(bits, INEXACT * some(inexact))
    outside = ~inside
    if control.saturate:
        invalid = nans(whole)
        bound = pick(whole < 0, as_bits(target, target.min_bits), as_bits(target, target.max_bits))
        bits = pick(invalid, as_bits(target, 0), pick(outside, bound, bits))
    else:
        invalid, bits = (~np.isfinite(whole), _low_bits(target, whole)) if wrap else (outside, bits)
        bits = pick(invalid, as_bits(target, target.min_bits or target.max_bits), bits)
    valid = ~invalid
    flags = INVALID * some(invalid) | OVERFLOW * some(outside & valid)
    return Result(bits, flags | INEXACT * some((inexact | outside) & valid))


def _low_bits(target: DataType, whole: Floats) -> Bits:
    magnitude = np.fmod(abs(whole), 2.0**64).astype(np.uint64)
    return encode_integers(target, pick(whole < 0, -magnitude, magnitude))


def _resize(source: DataType, target: DataType, bits: Operand, saturate: bool) -> Bits:
    values = decode_integers(source, bits)
    if saturate:
        have, want = source.integers, target.integers
        values = np.minimum(np.maximum(values, max(have[0], want[0])), min(have[-1], want[-1]))
    return encode_integers(target, values)

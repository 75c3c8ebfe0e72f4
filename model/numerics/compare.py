"""Ordering: comparisons, minimum and maximum."""

import operator
from enum import IntEnum

import numpy as np

from avs.model.numerics.classify import canonicalize, signalling_flags
from avs.model.numerics.control import Result
from avs.model.numerics.encoding import Operand, as_bits, decode, decode_integers, encode_integers
from avs.model.numerics.exact import Mask, nans, pick, some
from avs.model.numerics.formats import DataType


class Comparison(IntEnum):
    """Numbered as in B.DATR."""

    EQ = 0
    NE = 1
    LT = 2
    GT = 3
    LE = 4
    GE = 5


_RELATIONS = (operator.eq, operator.ne, operator.lt, operator.gt, operator.le, operator.ge)


def compare(dtype: DataType, comparison: Comparison, a: Operand, b: Operand) -> tuple[Mask, int]:
    """Where the relation holds, and the flags. The zeros are equal, and only NE holds of a NaN."""
    relation = _RELATIONS[comparison]
    if not dtype.is_float:
        return relation(decode_integers(dtype, a), decode_integers(dtype, b)), 0
    x, y = decode(dtype, a), decode(dtype, b)
    return relation(x, y), signalling_flags(dtype, a, b) if some(nans(x) | nans(y)) else 0


def minimum(dtype: DataType, a: Operand, b: Operand) -> Result:
    """A number wins over a NaN, two NaNs give the canonical one, and -0 is less than +0."""
    return _extreme(dtype, a, b, greatest=False)


def maximum(dtype: DataType, a: Operand, b: Operand) -> Result:
    """As `minimum`."""
    return _extreme(dtype, a, b, greatest=True)


def _extreme(dtype: DataType, a: Operand, b: Operand, greatest: bool) -> Result:
    if not dtype.is_float:
        choose = np.maximum if greatest else np.minimum
        return Result(encode_integers(dtype, choose(decode_integers(dtype, a), decode_integers(dtype, b))), 0)
    x, y = decode(dtype, a), decode(dtype, b)
    wins = pick(x == y, np.signbit(x) != greatest, x > y if greatest else x < y)
    bits = pick(wins | (lost := nans(y)), as_bits(dtype, a), as_bits(dtype, b))
    if not some(nans(x) | lost):
        return Result(bits, 0)
    return Result(canonicalize(dtype, bits), signalling_flags(dtype, a, b))

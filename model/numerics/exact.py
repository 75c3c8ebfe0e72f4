"""Real numbers held without rounding, in pairs of float64.

Only the host's correctly rounded `+ - * /` and `sqrt` are used, with `frexp` and `ldexp`, so every host agrees.
"""

from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.signedinteger[Any]]
Mask: TypeAlias = NDArray[np.bool_]
_Array = TypeVar("_Array", bound=NDArray[Any])

quietly = np.errstate(all="ignore")
"""Decorates a function that works out the exceptions itself, so that numpy does not warn of the host's."""

NEGLIGIBLE = -200
"""A term this many binades below another matters only by its sign, so it need be scaled down no further."""


class Exact(NamedTuple):
    """The real number (head + tail) * 2**scale, or one that every format rounds the same way.

    `head` is the float64 nearest to the sum. `scale` is for numbers that may lie outside float64's range.
    """

    head: Floats
    tail: Floats | None = None
    scale: Integers | None = None


# A lone value is a numpy scalar. Its operators, `abs` among them, are ten times quicker than numpy's functions.


def some(mask: Mask) -> bool:
    """Like `any`, at a fraction of its cost on scalars and small arrays. It takes booleans only."""
    return 1 in mask.tobytes("A") if mask.ndim else bool(mask)


def every(mask: Mask) -> bool:
    """Likewise for `all`."""
    return 0 not in mask.tobytes("A") if mask.ndim else bool(mask)


def pick(mask: Mask, if_true: _Array, if_false: _Array) -> _Array:
    """Likewise for `np.where`, between choices of one type. A lone mask gives its choice as it is, not broadcast."""
    return cast("_Array", np.where(mask, if_true, if_false)) if mask.ndim else if_true if mask else if_false


def nans(values: Floats) -> Mask:
    """Likewise for `np.isnan`."""
    nan: Mask = values != values
    return nan


def at_least(values: Integers, least: int) -> Integers:
    """Likewise for `np.maximum`, on a lone value that is great enough."""
    return np.maximum(values, least) if values.ndim or values < least else values


def two_sum(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """The rounded sum and what it lost (Knuth)."""
    head = a + b
    b_part = head - a
    return head, (a - (head - b_part)) + (b - b_part)


def two_product(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """The rounded product and what it lost (Dekker), for operands far from the ends of the range."""
    (a_high, a_low), (b_high, b_low) = _halves(a), _halves(b)
    head = a * b
    return head, ((a_high * b_high - head) + a_high * b_low + a_low * b_high) + a_low * b_low


def _halves(a: Floats) -> tuple[Floats, Floats]:
    spread = a * (2.0**27 + 1)
    high = spread - (spread - a)
    return high, a - high


def to_odd(head: Floats, tail: Floats) -> Floats:
    """A sum from `two_sum` rounded to odd, which a later and coarser rounding cannot tell from the true one."""
    if not some(inexact := abs(tail) > 0):
        return head
    truncated = head.view(np.int64) - (np.sign(head) * tail < 0)
    return (truncated | inexact).view(np.float64)


def product(a: Floats, b: Floats) -> Exact:
    (a, a_exponent), (b, b_exponent) = np.frexp(a), np.frexp(b)
    return Exact(*two_product(a, b), a_exponent + b_exponent)


def product_sum(a: Floats, b: Floats, c: Floats) -> Exact:
    """a * b + c (Boldo and Melquiond), with the terms first brought to a common scale."""
    (a, a_exponent), (b, b_exponent), (c, c_exponent) = np.frexp(a), np.frexp(b), np.frexp(c)
    high, low = two_product(a, b)
    exponent = pick(high == 0, c_exponent, a_exponent + b_exponent)
    scale = pick((c != 0) & (exponent < c_exponent), c_exponent, exponent)
    shift = at_least(exponent - scale, NEGLIGIBLE)
    rough, lost = two_sum(np.ldexp(high, shift), np.ldexp(c, at_least(c_exponent - scale, NEGLIGIBLE)))
    rest = to_odd(*two_sum(lost, np.ldexp(low, shift)))
    head, tail = two_sum(rough, rest)
    return Exact(pick(abs(rest) > 0, head, rough), tail, scale)  # `rough` is right for zeros and infinities.


def quotient(a: Floats, b: Floats) -> Exact:
    (a, a_exponent), (b, b_exponent) = np.frexp(a), np.frexp(b)
    head = a / b
    high, low = two_product(head, b)
    # A quotient is never a tie, so a tail of the right sign that is too small will do.
    return Exact(head, pick(head == 0, head, ((a - high) - low) * b), a_exponent - b_exponent)


def square_root(a: Floats) -> Exact:
    a, scale = split_square(a)
    head = np.sqrt(a)
    high, low = two_product(head, head)
    return Exact(head, ((a - high) - low) / 4, scale)  # As for a quotient.


def split_square(a: Floats) -> tuple[Floats, Integers]:
    """A number as m * 4**n, with m from 1/2 up to 2."""
    fraction, exponent = np.frexp(a)
    return np.ldexp(fraction, exponent & 1), exponent >> 1

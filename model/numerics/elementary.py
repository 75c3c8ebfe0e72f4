"""The exponential, the logarithm and the reciprocal square root, correctly rounded, without the host's maths library.

Each is estimated to about 70 bits in pairs of float64. The rare estimate that is too near a rounding boundary to be
trusted, about one in a thousand, is worked out again in decimal to 80 digits.
"""

from collections.abc import Callable
from decimal import Context, Decimal
from functools import cache

import numpy as np

from avs.model.numerics.arithmetic import conclude
from avs.model.numerics.control import DEFAULT, Control, Result
from avs.model.numerics.encoding import Operand, decode
from avs.model.numerics.exact import Exact, Floats, Integers, Mask, quietly, some, split_square, two_product, two_sum
from avs.model.numerics.formats import DataType

_PRECISE = Context(prec=80)
_ERROR = 2.0**-67
"""A bound on the absolute error of each estimate, before its scale."""
_STEPS = 256
"""The exponential's table has this many entries to a binade."""
_LN2 = 0.6931471805599453


@quietly
def exp(dtype: DataType, a: Operand, control: Control = DEFAULT) -> Result:
    x = decode(dtype, a)
    ordinary = np.isfinite(x) & (x != 0)
    # Beyond these bounds, every format rounds as it does at them.
    bounded = np.copysign(np.fmax(np.fmin(np.abs(x), 800.0), 2.0**-60), x)
    head, tail, scale = _exp(bounded)
    head, tail = _settle(head, tail, ordinary, _scaled_exp, bounded, scale)
    special = np.where(x == 0, 1.0, np.maximum(x, 0.0))
    return conclude(dtype, Exact(np.where(ordinary, head, special), tail * ordinary, scale * ordinary), control, a)


@quietly
def log(dtype: DataType, a: Operand, control: Control = DEFAULT) -> Result:
    x = decode(dtype, a)
    ordinary = np.isfinite(x) & (x > 0) & (x != 1)
    safe = np.where(ordinary, x, 2.0)
    head, tail = _settle(*_log(safe), ordinary, _PRECISE.ln, safe)
    special = np.where(x == 0, -np.inf, np.sqrt(x) - 1)
    return conclude(dtype, Exact(np.where(ordinary, head, special), tail * ordinary), control, a, pole=x == 0)


@quietly
def reciprocal_square_root(dtype: DataType, a: Operand, control: Control = DEFAULT) -> Result:
    x, scale = split_square(decode(dtype, a))
    ordinary = np.isfinite(x) & (x > 0) & (x != 1)
    guess = 1 / np.sqrt(x)
    square, square_low = two_product(guess, guess)
    high, low = two_product(square, x)
    head, tail = two_sum(guess, guess * (((1 - high) - low) - square_low * x) / 2)  # One step of Newton's method.
    head, tail = _settle(head, tail, ordinary, lambda m: _PRECISE.divide(1, _PRECISE.sqrt(m)), x)
    value = Exact(np.where(ordinary, head, guess), np.where(ordinary, tail, 0.0), -scale)
    return conclude(dtype, value, control, a, pole=x == 0)


def _exp(x: Floats) -> tuple[Floats, Floats, Integers]:
    """exp(x) = 2**(k / 256) * exp(r): a table gives the first factor, and a short series the second."""
    step_high, step_low, powers = _exp_constants()
    k = np.rint(x * (_STEPS / _LN2))
    r, r_low = two_sum(x - k * step_high, -k * step_low)
    series = r_low + r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r / 720))))
    index = k.astype(np.int32)
    power, power_low = powers[:, index % _STEPS]
    linear, linear_low = two_product(power, r)
    head, tail = two_sum(power, linear)
    return *two_sum(head, tail + (linear_low + power_low * (1 + r) + power * series)), index // _STEPS


def _log(x: Floats) -> tuple[Floats, Floats]:
    """A guess from the series for atanh, corrected by log(x / exp(guess))."""
    _, exponent = np.frexp(x * 0.7071067811865476)
    fraction = np.ldexp(x, -exponent)
    s = (fraction - 1) / (fraction + 1)
    t = s * s
    guess = exponent * _LN2 + 2 * s * (1 + t * (1 / 3 + t * (1 / 5 + t * (1 / 7 + t / 9))))
    inverse, inverse_low, scale = _exp(-guess)
    near_one = np.ldexp(x, scale)
    high, low = two_product(near_one, inverse)
    excess = (high - 1) + (low + near_one * inverse_low)
    return two_sum(guess, excess - excess * excess * (1 / 2 - excess / 3))


@cache
def _exp_constants() -> tuple[float, float, Floats]:
    step = _PRECISE.divide(_PRECISE.ln(2), _STEPS)
    step_high = round(float(step) * 2**42) / 2**42  # Short enough that its multiples are exact.
    ratio = _PRECISE.exp(step)
    powers = [_split(_PRECISE.power(ratio, index)) for index in range(_STEPS)]
    return step_high, float(_PRECISE.subtract(step, Decimal(step_high))), np.array(powers).T


def _scaled_exp(x: Decimal, scale: Decimal) -> Decimal:
    return _PRECISE.divide(_PRECISE.exp(x), _PRECISE.power(2, scale))


def _settle(
    head: Floats, tail: Floats, ordinary: Mask, precise: Callable[..., Decimal], *arguments: Floats | Integers
) -> tuple[Floats, Floats]:
    """Replace each estimate whose error could carry it over a float64, or over the midpoint of two."""
    distance = np.abs(tail)
    doubtful = ordinary & ((distance <= _ERROR) | (head + np.copysign(distance + _ERROR, tail) != head))
    if not some(doubtful):
        return head, tail
    head, tail = np.array(head), np.array(tail)
    rows = list(zip(*(np.asarray(argument)[doubtful].tolist() for argument in arguments), strict=True))
    settled = {row: _split(precise(*map(Decimal, row))) for row in set(rows)}
    head[doubtful], tail[doubtful] = np.array([settled[row] for row in rows]).T
    return head, tail


def _split(value: Decimal) -> tuple[float, float]:
    """The nearest float64 and the rest, which is shrunk by its last bit so that it never reads as a tie."""
    head = float(value)
    return head, float(_PRECISE.subtract(value, Decimal(head))) * (1 - 2.0**-53)

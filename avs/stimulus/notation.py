"""A notation for awkward numbers that means the same in every format, so that one row of stimulus serves them all.

A number is a sum of terms, such as `1+2^-24+ulp`, which `-(...)` negates. A term is a decimal, a power of two, or
`tiny` (the least subnormal), `min` (the least normal), `max` or `eps` (half the step above 1). A last term `ulp`,
`2ulp` and so on steps that many values further. `inf`, `nan` and `snan` stand alone; the NaNs have payloads.
An integer's terms may also be `W` (its width), `top` (its highest bit) and `half` (the bit halfway up).
"""

import re
from fractions import Fraction

import numpy as np

from avs.model.numerics.encoding import decode, largest_value
from avs.model.numerics.exact import Exact
from avs.model.numerics.formats import DataType, FloatType
from avs.model.numerics.rounding import round_float


def bits_of(dtype: DataType, text: str) -> int:
    """The pattern of a number, or of the nearest that the type holds."""
    negative, magnitude = text.startswith("-"), text.strip("-()")
    if not isinstance(dtype, FloatType):
        return int(_sum(dtype, magnitude)) * (-1 if negative else 1) & dtype.mask
    unit, infinity = 1 << dtype.spare_bits, dtype.infinity or 0
    nan = (dtype.nan or 0) | unit * bool(dtype.quiet_bit)
    specials = {"inf": infinity, "nan": nan, "snan": infinity | unit if dtype.quiet_bit else nan}
    if magnitude in specials:
        return specials[magnitude] | dtype.sign_bit * negative
    steps = 0
    if match := re.search(r"([+-])(\d*)ulp$", magnitude):
        magnitude, steps = magnitude[: match.start()], int(match[1] + (match[2] or "1"))
    nearest = int(round_float(dtype, Exact(np.asarray(float(_sum(dtype, magnitude))))).bits)
    return nearest + steps * unit | dtype.sign_bit * negative


def _sum(dtype: DataType, text: str) -> Fraction:
    terms = re.findall(r"([+-]?)(2\^-?\d+|[\w.]+)", text)
    return sum((_term(dtype, term) * (-1 if sign == "-" else 1) for sign, term in terms), Fraction())


def _term(dtype: DataType, text: str) -> Fraction:
    if text.startswith("2^"):
        return Fraction(2) ** int(text[2:])
    if text[0].isdigit():
        return Fraction(text)
    if not isinstance(dtype, FloatType):
        return Fraction({"W": dtype.bits, "top": 1 << dtype.bits - 1, "half": 1 << dtype.bits // 2}[text])
    named = {
        "tiny": float(decode(dtype, 1 << dtype.spare_bits)),
        "min": dtype.least_normal,
        "max": largest_value(dtype),
        "eps": 2.0 ** -(dtype.fraction_bits + 1),
    }
    return Fraction(named[text])

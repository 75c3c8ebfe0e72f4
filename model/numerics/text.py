"""Elements as people write and read them."""

import math
import re
from decimal import MAX_PREC, Context, Decimal
from functools import lru_cache

import numpy as np

from avs.model.bits import parse_integer
from avs.model.numerics.classify import is_signalling, is_valid
from avs.model.numerics.control import OVERFLOW, Control
from avs.model.numerics.encoding import decode, decode_integers, encode
from avs.model.numerics.exact import Exact, quietly
from avs.model.numerics.formats import DataType, FloatType
from avs.model.numerics.rounding import round_float

LONGEST_TEXT = 1100
"""Room for every digit of the least FP64 subnormal."""
_SHORT = 7
"""A value with no more significant digits than this is spelt exactly: 0.25 would do as 0.2 in a four-bit type."""
_DECIMAL = re.compile(r"[+-]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]{1,4})?")
_UNROUNDED = Context(prec=MAX_PREC)


def parse_element(dtype: DataType, text: str) -> int:
    """The bit pattern that a text stands for: `0x` and `0b` give the pattern itself, anything else a value."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"{text[:20]!r}... is too long for a number: the limit is {LONGEST_TEXT} characters")
    lowered = text.lower()
    if lowered.startswith(("0x", "0b")):
        bits = parse_integer(text)
        if bits >> dtype.bits:
            raise ValueError(f"{text[:40]} does not fit the {dtype.bits}-bit pattern of {dtype}")
        return bits
    if lowered.startswith(("-0x", "-0b", "+0x", "+0b")):
        raise ValueError(f"{text[:40]} is a bit pattern with a sign: drop the sign, or write the value in decimal")
    if isinstance(dtype, FloatType):
        return _parse_float(dtype, lowered)
    value = parse_integer(text)
    if value not in dtype.integers:
        raise ValueError(f"{text[:40]} is outside {dtype}, which holds {dtype.integers[0]} to {dtype.integers[-1]}")
    return value & dtype.mask


def hex_digits(dtype: DataType, bits: int) -> str:
    """A bit pattern, with as many digits as the type's widest has."""
    return f"{bits:0{(dtype.bits + 3) // 4}x}"


def _parse_float(dtype: FloatType, text: str) -> int:
    if _DECIMAL.fullmatch(text):
        return _parse_decimal(dtype, text)
    if text in ("nan", ".nan") and dtype.nan is not None:
        return dtype.nan
    if text == "snan" and dtype.quiet_bit and dtype.infinity:
        return dtype.infinity | 1 << dtype.spare_bits
    if re.fullmatch(r"[+-]?\.?inf", text) and dtype.infinity:
        return dtype.infinity | dtype.sign_bit if text.startswith("-") else dtype.infinity
    if re.fullmatch(r"[+-]?\.?inf|\.?nan|snan", text):
        raise ValueError(f"{dtype} has no {text}")
    if re.fullmatch(r"[+-]?[0-9.]+e[+-]?[0-9]{5,}", text):
        raise ValueError(f"the exponent of {text[:40]} is too long: the limit is 4 digits")
    hint = "drop its leading zeros" if re.match(r"[+-]?0[0-9]", text) else "write one like 1.5, -3e-5, inf or nan"
    raise ValueError(f"{text[:40]!r} is not a value of {dtype}: {hint}, or give a 0x bit pattern")


def _parse_decimal(dtype: FloatType, text: str) -> int:
    written = Decimal(text)
    bits, fits = _nearest(dtype, written)
    if not fits:
        nearest = f"{spell_value(dtype, bits)} ({bits:#x})"
        raise ValueError(f"{text[:40]} is not a value of {dtype}: the nearest is {nearest}")
    return bits


@quietly
def _nearest(dtype: FloatType, written: Decimal) -> tuple[int, bool]:
    """The nearest value, and whether it reads as what was written, to as many digits."""
    head = float(written)
    if not dtype.sign_bit and head <= 0:
        return dtype.min_bits, False
    side = int(written.compare(Decimal(head)))  # Settles what float64 would make into a tie.
    if not side and decode(dtype, held := encode(dtype, np.asarray(head))) == head:
        return int(held), True
    tail = np.asarray(side * math.ulp(head) / 8) if side and math.isfinite(head) else None
    bits, flags = round_float(dtype, Exact(np.asarray(head), tail), Control(saturate=True))
    value = float(decode(dtype, bits))
    if flags & OVERFLOW or math.isinf(head) or value == 0:
        return int(bits), False
    half_a_digit = Decimal((0, (5,), int(written.as_tuple().exponent) - 1))
    return int(bits), _UNROUNDED.subtract(Decimal(value), written).copy_abs() <= half_a_digit


@lru_cache(maxsize=1 << 14)
def spell_value(dtype: DataType, bits: int) -> str:
    """A pattern's value: exactly if that is short, or else as the shortest decimal that parses back to it."""
    if not isinstance(dtype, FloatType):
        return str(decode_integers(dtype, bits))
    if not is_valid(dtype, bits):
        return "invalid"
    value = float(decode(dtype, bits))
    if not math.isfinite(value):
        return "snan" if is_signalling(dtype, bits) else str(value)
    if len(Decimal(value).as_tuple().digits) <= _SHORT:
        return _tidy(repr(value))
    candidates = (f"{value:.{digits}e}" for digits in range(17))
    shortest = next(text for text in candidates if _nearest(dtype, Decimal(text)) == (bits, True))
    # Zeros written in place of an exponent would claim digits that are not so.
    return _tidy(shortest if abs(value) >= 10**_SHORT else repr(float(shortest)))


def _tidy(number: str) -> str:
    return re.sub(r"e\+?(-?)0*(?=[0-9])", r"e\1", number.removesuffix(".0"))

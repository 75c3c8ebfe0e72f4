"""An independent reading of the numeric profile, on MPFR and exact rationals, one element at a time."""

import bisect
import functools
import math
import struct

import gmpy2
from gmpy2 import mpfr, mpq

NV, DZ, OF, UF, NX = 1, 2, 4, 8, 16
MODES = ("RNE", "RTZ", "RDN", "RUP", "RNA", "RTO", "RHB")
WIDE = {  # Precision, greatest exponent, canonical NaN.
    "FP64": (53, 1023, 0x7FF8 << 48),
    "FP32": (24, 127, 0x7FC00000),
    "TF32": (11, 127, 0x7FC00000),
    "HF32": (12, 127, 0x7FC00000),
    "FP16": (11, 15, 0x7E00),
    "BF16": (8, 127, 0x7FC0),
}
SMALL = {  # Exponent bits, fraction bits, bias.
    "E4M3": (4, 3, 7),
    "E5M2": (5, 2, 15),
    "E3M2": (3, 2, 3),
    "E2M3": (2, 3, 1),
    "E2M1X2": (2, 1, 1),
    "E1M2X2": (1, 2, 1),
    "HiF4X2": (1, 2, 1),
}
SMALL_NANS = {"HiF8": 0x80, "E4M3": 0x7F, "E5M2": 0x7E}
SMALL_INFINITIES = {"HiF8": 0x6F, "E5M2": 0x7C}


def value_of(name, bits):
    """A Python float, or an int for an integer type."""
    if name[0] in "SU":
        width = integer_width(name)
        return bits - (1 << width) if name[0] == "S" and bits >> (width - 1) else bits
    if name == "E8M0":
        return math.nan if bits == 255 else 2.0 ** (bits - 127)
    if name in WIDE:
        code = {"FP64": "d", "FP16": "e"}.get(name, "f")
        raw = (bits << 16 if name == "BF16" else bits).to_bytes(struct.calcsize(code), "little")
        return struct.unpack("<" + code, raw)[0]
    sign = sign_bit(name)
    magnitude = _small_magnitude(name, bits & (sign - 1))
    if (name, bits) in {("HiF8", 0x80), ("E4M3", 0x7F), ("E4M3", 0xFF)} or (name == "E5M2" and bits & 0x7F > 0x7C):
        return math.nan
    return (math.inf if bits & 0x7F == SMALL_INFINITIES.get(name) else magnitude) * (-1 if bits & sign else 1)


def integer_width(name):
    return int(name[1:].removesuffix("X2"))


def sign_bit(name):
    return 0x80 if name == "HiF8" else 1 << sum(SMALL[name][:2])


def is_signalling(name, bits):
    quiet = {"FP64": 51, "FP32": 22, "TF32": 22, "HF32": 22, "FP16": 9, "BF16": 6, "E5M2": 1}.get(name)
    return quiet is not None and math.isnan(value_of(name, bits)) and not bits >> quiet & 1


def _small_magnitude(name, code):
    if name != "HiF8":
        _, fraction_bits, bias = SMALL[name]
        exponent, fraction = code >> fraction_bits, code % 2**fraction_bits / 2**fraction_bits
        return 2.0 ** (exponent - bias) * (1 + fraction) if exponent else 2.0 ** (1 - bias) * fraction
    if code < 8:
        return 2.0 ** (code - 23) if code else 0.0
    text = f"{code:07b}"
    width, prefix = next((d, p) for d, p in enumerate(["0001", "001", "01", "10", "11"]) if text.startswith(p))
    field, fraction = text[len(prefix) :][:width], text[len(prefix) + width :]
    exponent = int("1" + field[1:], 2) * (-1 if field[0] == "1" else 1) if width else 0
    return 2.0**exponent * (1 + int(fraction, 2) / 2 ** len(fraction))


@functools.cache
def _ladder(name):
    """Every magnitude with its code, then the first that overflows, whose code is None."""
    codes = [code for code in range(sign_bit(name)) if math.isfinite(value_of(name, code))]
    rungs = sorted((mpq(value_of(name, code)), code) for code in codes)
    step = mpq(16384) if name == "HiF8" else rungs[-1][0] - rungs[-2][0]
    return [*rungs, (rungs[-1][0] + step, None)]


def _goes_up(mode, negative, magnitude, low, high, low_is_odd):
    """Whether an inexact magnitude takes its greater neighbour."""
    if mode in ("RTZ", "RDN", "RUP", "RTO"):
        return {"RTZ": False, "RDN": negative, "RUP": not negative, "RTO": not low_is_odd}[mode]
    if magnitude - low != high - magnitude:
        return magnitude - low > high - magnitude
    return {"RNE": low_is_odd, "RNA": True, "RHB": not negative}[mode]


def _to_multiple(magnitude, unit, mode, negative):
    count = int(magnitude // unit)
    low = count * unit
    return low + unit if low != magnitude and _goes_up(mode, negative, magnitude, low, low + unit, count % 2) else low


def _binade(magnitude):
    guess = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
    return guess if magnitude >= mpq(2) ** guess else guess - 1


def _round_magnitude(name, magnitude, mode, negative):
    """The rounded magnitude, the greatest finite one, the least normal one, and the precision there."""
    if name in WIDE:
        precision, top, _ = WIDE[name]
        unit = mpq(2) ** (max(_binade(magnitude), 1 - top) + 1 - precision)
        largest = mpq(2) ** top * (2 - mpq(2) ** (1 - precision))
        return _to_multiple(magnitude, unit, mode, negative), largest, mpq(2) ** (1 - top), precision
    ladder = _ladder(name)
    index = bisect.bisect_right(ladder, magnitude, key=lambda rung: rung[0]) - 1
    rounded, code = ladder[index]
    if code is not None and rounded != magnitude:
        high = ladder[index + 1][0]
        rounded = high if _goes_up(mode, negative, magnitude, rounded, high, code % 2) else rounded
    _, fraction_bits, bias = SMALL.get(name, (4, 1, 16))
    return rounded, ladder[-2][0], mpq(2) ** (1 - bias), fraction_bits + 1


def bits_of(name, value):
    if math.isnan(value):
        return WIDE[name][2] if name in WIDE else SMALL_NANS.get(name, 0)
    if name in WIDE:
        bits = int.from_bytes(struct.pack("<" + {"FP64": "d", "FP16": "e"}.get(name, "f"), value), "little")
        return bits >> 16 if name == "BF16" else bits
    if math.isinf(value) and name == "E4M3":
        return 0x7F
    code = SMALL_INFINITIES.get(name, sign_bit(name) - 1) if math.isinf(value) else _codes(name)[abs(value)]
    return code | sign_bit(name) * (math.copysign(1, value) < 0 and not (name == "HiF8" and value == 0))


@functools.cache
def _codes(name):
    return {float(value): code for value, code in _ladder(name)}


def rounded(name, value, mode, saturate=False):
    """The bits and flags of an MPFR number in a floating type."""
    if gmpy2.is_nan(value):
        return bits_of(name, math.nan), 0 if name in WIDE or name in SMALL_NANS else NV
    negative = gmpy2.is_signed(value)
    sign = -1 if negative else 1
    if value == 0 or (gmpy2.is_infinite(value) and not saturate):
        return bits_of(name, float(value)), 0
    magnitude = mpq(2) ** 2000 if gmpy2.is_infinite(value) else abs(mpq(value))
    result, largest, least_normal, precision = _round_magnitude(name, magnitude, mode, negative)
    if result > largest:
        stays = saturate or mode in ("RTZ", "RTO", "RUP" if negative else "RDN")
        return bits_of(name, sign * (float(largest) if stays else math.inf)), OF | NX
    unbounded = _to_multiple(magnitude, mpq(2) ** (_binade(magnitude) + 1 - precision), mode, negative)
    flags = 0 if result == magnitude else NX | UF * (unbounded < least_normal)
    return bits_of(name, sign * float(result)), flags


def _floor_modulo(context, x, y):
    rest = context.fmod(x, y)
    return context.add(rest, y) if rest != 0 and (rest < 0) != (y < 0) else gmpy2.copy_sign(rest, y)


def _exp(context, x):
    if gmpy2.is_finite(x) and x != 0:  # Past these bounds nothing changes but MPFR's need for range or precision.
        x = gmpy2.copy_sign(min(max(abs(x), mpfr(2) ** -150), mpfr(5000)), x)
    return context.exp(x)


SPECIAL_CASES = {
    "remainder": _floor_modulo,
    "exp": _exp,
    "reciprocal": lambda context, x: context.div(1, x),
    "rec_sqrt": lambda context, x: context.div(1, x) if x == 0 else context.rec_sqrt(x),  # MPFR drops the sign of -0.
}


def operate(name, operation, operands, mode):
    """The bits and flags of the MPFR operation of that name."""
    context = gmpy2.context(
        precision=4400 if operation in ("add", "sub", "fma", "remainder") else 400,
        round=gmpy2.RoundDown if mode == "RDN" else gmpy2.RoundToNearest,
    )
    values = [mpfr(value_of(name, bits)) for bits in operands]
    special = SPECIAL_CASES.get(operation)
    value = special(context, *values) if special else getattr(context, operation)(*values)
    bits, flags = rounded(name, value, mode)
    made_nan = gmpy2.is_nan(value) and not any(map(gmpy2.is_nan, values))
    zero_by_infinity = operation == "fma" and {abs(values[0]), abs(values[1])} == {0, math.inf}
    invalid = made_nan or zero_by_infinity or any(is_signalling(name, bits) for bits in operands)
    return bits, flags | NV * invalid | DZ * context.divzero


def convert(source, target, bits, mode, saturate):
    value = value_of(source, bits)
    signalling = NV * is_signalling(source, bits)
    if target[0] in "SU":
        return _to_integer(target, value, mode, saturate)
    if target == "E8M0":
        return _to_scale(value, mode, saturate)
    if math.isnan(value) and saturate:
        return 0, signalling
    result, flags = rounded(target, mpfr(value, 64), mode, saturate)
    lost = math.isinf(value) and target not in WIDE and target not in SMALL_INFINITIES
    return result, flags | signalling | (OF | NX) * lost


def _to_integer(name, value, mode, saturate):
    modulus = 1 << integer_width(name)
    least = -modulus // 2 if name[0] == "S" else 0
    greatest = least + modulus - 1
    if isinstance(value, int):
        return (min(max(value, least), greatest) if saturate else value) % modulus, 0
    whole = value
    if math.isfinite(value):
        whole = int(_to_multiple(abs(mpq(value)), 1, mode, value < 0)) * (-1 if value < 0 else 1)
    if least <= whole <= greatest:
        return whole % modulus, NX * (whole != value)
    if not saturate:
        return (least or greatest) % modulus, NV
    return (0, NV) if math.isnan(value) else ((least if value < 0 else greatest) % modulus, OF | NX)


def _to_scale(value, mode, saturate):
    if not value > 0:
        return 0xFF, NV
    if not 2.0**-127 <= value <= 2.0**127:
        return (0xFE * (value > 1) if saturate else 0xFF), NX | (OF if value > 1 else UF)
    logarithm = mpq(gmpy2.context(precision=200).log2(mpfr(value, 64)))
    whole = int(_to_multiple(abs(logarithm), 1, mode, logarithm < 0)) * (-1 if logarithm < 0 else 1)
    return whole + 127, NX * (whole != logarithm)

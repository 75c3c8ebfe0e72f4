"""Scalar floating point: IEEE arithmetic on FP64 and FP32 values held in the general registers."""

import struct
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from avs.model.bits import signed
from avs.model.core import Core
from avs.model.fields import Choice, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.latitude import Formats, Latitude
from avs.model.numerics import arithmetic, elementary
from avs.model.numerics.classify import is_infinite, is_nan, is_zero
from avs.model.numerics.compare import Comparison, compare, maximum, minimum
from avs.model.numerics.control import ALL_FLAGS, INEXACT, INVALID, OVERFLOW, UNDERFLOW, Control, Result, Rounding
from avs.model.numerics.convert import convert
from avs.model.numerics.formats import (
    E4M3,
    FLOAT_TYPES,
    FP16,
    FP32,
    FP64,
    HIF4X2,
    S8,
    S16,
    S32,
    S64,
    TF32,
    U8,
    U16,
    U32,
    U64,
    DataType,
    FloatType,
    Kind,
)
from avs.model.readings import Reading
from avs.model.scalar.operands import REG_DST, SRC_L, SRC_R
from avs.model.spec import FROM_0_59

ROUNDING_SHIFT = 37
ROUNDINGS = (Rounding.RNE, Rounding.RDN, Rounding.RUP, Rounding.RTZ, *[Rounding.RNE] * 4)
"""What each value of CORE_STATE's three rounding bits selects."""


def _control(core: Core) -> Control:
    return Control(ROUNDINGS[core.state.core_state >> ROUNDING_SHIFT & 7])


def _publish(core: Core, result: Result) -> int:
    core.raise_flags(result.flags)
    return int(result.bits)


def _round(core: Core, target: FloatType, operation: Callable[..., Result], *operands: Any) -> int:
    """From 0.59.0 the ASL has real arithmetic, which at these edges is not that of IEEE 754 (E46)."""
    result = operation(*operands, _control(core))
    if not (result.flags and FROM_0_59.has(core.isa.release)):
        return _publish(core, result)
    bits, flags = int(result.bits), result.flags
    sign, magnitude, least_normal = bits & target.sign_bit, bits & ~target.sign_bit, 1 << target.fraction_bits
    if flags & OVERFLOW and magnitude == target.max_bits and core.follows(Reading.OVERFLOW_IS_INFINITE):
        bits = int(operation(*operands, Control(Rounding.RDN if sign else Rounding.RUP)).bits)
    elif flags == INEXACT and magnitude == least_normal:
        was_tiny = int(operation(*operands, Control(Rounding.RTZ)).bits) != bits
        flags |= UNDERFLOW * (was_tiny and core.follows(Reading.TINY_BEFORE_ROUNDING))
    elif target is E4M3 and sign and not magnitude and core.follows(Reading.ZERO_IS_POSITIVE):
        bits = 0
    core.raise_flags(flags)
    return bits


def rounded(operation: Callable[..., Result], core: Core, dtype: FloatType, *sources: int) -> int:
    return _round(core, dtype, operation, dtype, *(source & dtype.mask for source in sources))


def exponential(core: Core, dtype: FloatType, a: int) -> int:
    """It may be one step out. From 0.59.0 the ASL sums a series that is far out unless the argument is small (E46)."""
    magnitude, one = a & dtype.mask & ~dtype.sign_bit, dtype.bias << dtype.fraction_bits
    bits = rounded(elementary.exp, core, dtype, a)
    if one < magnitude <= dtype.max_bits and FROM_0_59.has(core.isa.release):
        core.leave_open(Latitude(values=range(dtype.mask + 1), flags=OVERFLOW | UNDERFLOW))
    elif magnitude and 1 < bits < dtype.max_bits:
        core.leave_open(Latitude(others=(bits - 1, bits + 1)))
    return bits


def fused(negate_product: bool, negate_addend: bool, core: Core, dtype: FloatType, a: int, b: int, c: int) -> int:
    """The negated forms negate the exact sum, and so before it is rounded."""
    a, c = a ^ dtype.sign_bit * negate_product, c ^ dtype.sign_bit * negate_addend
    a, b, c = a & dtype.mask, b & dtype.mask, c & dtype.mask
    bits = _round(core, dtype, arithmetic.multiply_add, dtype, a, b, c)
    if core.commit and is_nan(dtype, c) and c & dtype.quiet_bit and _is_zero_times_infinity(dtype, a, b):
        core.leave_open(Latitude(waived_flags=INVALID))  # IEEE 754 leaves this to the implementation.
    if bits & ~dtype.sign_bit or arithmetic.multiply_add(dtype, a, b, c, Control()).flags:
        return bits
    if negate_product and (a ^ b ^ c) & dtype.sign_bit:  # A device may negate the zero that is left when terms cancel.
        core.leave_open(Latitude(others=(0, dtype.sign_bit)))
    return 0 if bits and FROM_0_59.has(core.isa.release) and core.follows(Reading.ZERO_IS_POSITIVE) else bits


def _is_zero_times_infinity(dtype: FloatType, a: int, b: int) -> bool:
    return any(is_zero(dtype, x) and is_infinite(dtype, y) for x, y in ((a, b), (b, a)))


def absolute(core: Core, dtype: DataType, a: int) -> int:
    return int(arithmetic.absolute(dtype, a & dtype.mask))


def extreme(choose: Callable[..., Result], core: Core, dtype: DataType, a: int, b: int) -> int:
    return _publish(core, choose(dtype, a & dtype.mask, b & dtype.mask))


def ordered(comparison: Comparison, signalling: bool, core: Core, dtype: DataType, a: int, b: int) -> int:
    """Unlike TCMP's, even NE is false of a NaN."""
    a, b = a & dtype.mask, b & dtype.mask
    holds, flags = compare(dtype, comparison, a, b)
    unordered = bool(is_nan(dtype, a) or is_nan(dtype, b))
    core.raise_flags(flags | INVALID if signalling and unordered else flags)
    return int(holds and not unordered)


def to_float(core: Core, source: DataType, target: FloatType, a: int) -> int:
    bits = _round(core, target, convert, source, target, a & source.mask)
    if core.commit and not _has_fixed_format(core, source, target):
        core.leave_open(_in_any_format(source, target, a & source.mask, _control(core)))
    return _as_scalar(target, bits)


def _as_scalar(dtype: FloatType, bits: int) -> int:
    return bits >> dtype.spare_bits if dtype is TF32 else bits  # Its destination is 19 bits wide.


def _has_fixed_format(core: Core, source: DataType, target: FloatType) -> bool:
    has_four_types = source.kind is Kind.SIGNED and Reading.SCVTF_FOUR_TYPES in core.isa.readings
    return target in (FP64, FP32) or has_four_types or FROM_0_59.has(core.isa.release)


def _in_any_format(source: DataType, target: FloatType, a: int, control: Control) -> Latitude:
    width = destination_width(target)
    if target is HIF4X2:  # No format has its width.
        return Latitude(values=range(2**width), flags=ALL_FLAGS, waived_flags=ALL_FLAGS)
    results = {each: convert(source, each, a, control) for each in FLOAT_TYPES if destination_width(each) == width}
    named = {each.name: (_as_scalar(each, int(bits)), flags) for each, (bits, flags) in results.items()}
    return Latitude(formats=Formats(target.name, named))


def destination_width(dtype: FloatType) -> int:
    """That of the scalar destination whose code the tile type shares."""
    return 19 if dtype is TF32 else 9 if dtype is HIF4X2 else dtype.mask.bit_length()


def _out_of_range(rounding: Rounding, source: FloatType, target: DataType, a: int) -> tuple[int, int]:
    """The result and its flags. A NaN gives 0, an infinity gives an end of the range, and a number wraps."""
    if is_nan(source, a):
        return 0, INVALID
    if is_infinite(source, a):
        return target.min_bits if a & source.sign_bit else target.max_bits, INVALID
    (value,) = struct.unpack("<d", int(convert(source, FP64, a, Control()).bits).to_bytes(8, "little"))
    whole = int(convert(source, S64, a, Control(rounding)).bits) if abs(value) < 2**52 else int(value)
    return whole & target.mask, OVERFLOW | INEXACT


def to_integer(rounding: Rounding, core: Core, source: FloatType, target: DataType, a: int) -> int:
    a &= source.mask
    result = convert(source, target, a, Control(rounding))
    bits, flags = int(result.bits), result.flags
    if flags & INVALID and FROM_0_59.has(core.isa.release):
        bits, flags = _out_of_range(rounding, source, target, a)
    elif flags & INVALID:
        core.leave_open(Latitude(values=target.integers))  # E38
        if a & ~source.sign_bit <= source.max_bits and core.follows(Reading.CONVERSION_OVERFLOWS):
            flags = OVERFLOW | INEXACT
    core.raise_flags(flags)
    return signed(bits, target.bits) if target.is_signed else bits


_Types = dict[str, DataType]
"""By their spellings, in the order of their codes."""
_FLOATS: _Types = {"fd": FP64, "fs": FP32, "fh": FP16, "fb": E4M3}
_UNSIGNED: _Types = {"ud": U64, "uw": U32, "uh": U16, "ub": U8}
_SIGNED: _Types = {"sd": S64, "sw": S32, "sh": S16, "sb": S8}


def _source_type(types: _Types, count: int, suffix: str = "2") -> Choice:
    options = [(f".{name}{suffix}", dtype) for name, dtype in types.items()]
    return Choice("SrcType", "26:25", dict(enumerate(options[:count])))


def _integer_targets(first_code: int, kind: Kind, names: str) -> dict[int, tuple[str, DataType]]:
    """Each code halves the width of the one before, down to a single bit."""
    types = [DataType(name, None, max(64 >> n, 1), kind) for n, name in enumerate(names.split())]
    return {code: (dtype.name, dtype) for code, dtype in enumerate(types, first_code)}


def _conversion(sources: _Types, targets: Mapping[int, tuple[str, DataType]], later_targets: _Types) -> Shape:
    source = _source_type(sources, 2).revised(FROM_0_59, _source_type(sources, 4).options)
    target = Choice("DstType", "31:27", targets).revised(FROM_0_59, dict(enumerate(later_targets.items())))
    return Shape(32, "{SrcType}{DstType} {SrcL}, ->{RegDst}", source, target, SRC_L, REG_DST)


# From code 2 up the specification fixes only a floating destination's width. The model takes that code's tile type.
FLOAT_TARGETS: dict[int, tuple[str, FloatType]] = dict(
    enumerate([("fd", FP64), ("fs", FP32), *((dtype.name.lower(), dtype) for dtype in FLOAT_TYPES[2:])])
)
INTEGER_TARGETS = {
    **_integer_targets(0, Kind.UNSIGNED, "ud uw uh ub u4 u2 u1 bool"),
    **_integer_targets(8, Kind.SIGNED, "sd sw sh sb s4 s2 s1"),
}
_TYPE = _source_type(_FLOATS, 2, suffix="")
_UNARY = Shape(32, "{SrcType} {SrcL}, ->{RegDst}", _TYPE, SRC_L, REG_DST)
_BINARY = Shape(32, "{SrcType} {SrcL}, {SrcR}, ->{RegDst}", _TYPE, SRC_L, SRC_R, REG_DST)
_FUSED = Shape(
    32, "{SrcType} {SrcL}, {SrcR}, {SrcA}, ->{RegDst}", _TYPE, SRC_L, SRC_R, Source("SrcA", "31:27"), REG_DST
)
_TO_INTEGER = _conversion(_FLOATS, INTEGER_TARGETS, _UNSIGNED | _SIGNED)
_FROM_SIGNED = _conversion(_SIGNED, FLOAT_TARGETS, _FLOATS)

_TABLE: list[tuple[str, int, Shape, Callable[..., Any]]] = [
    ("FADD", 0x0000_004B, _BINARY, partial(rounded, arithmetic.add)),
    ("FSUB", 0x0000_104B, _BINARY, partial(rounded, arithmetic.subtract)),
    ("FMUL", 0x0000_204B, _BINARY, partial(rounded, arithmetic.multiply)),
    ("FDIV", 0x0000_304B, _BINARY, partial(rounded, arithmetic.divide)),
    ("FMADD", 0x0000_404B, _FUSED, partial(fused, False, False)),
    ("FMSUB", 0x0000_504B, _FUSED, partial(fused, False, True)),
    ("FNMADD", 0x0000_604B, _FUSED, partial(fused, True, True)),
    ("FNMSUB", 0x0000_704B, _FUSED, partial(fused, True, False)),
    ("FEQ", 0x0000_005B, _BINARY, partial(ordered, Comparison.EQ, False)),
    ("FNE", 0x0000_105B, _BINARY, partial(ordered, Comparison.NE, False)),
    ("FLT", 0x0000_205B, _BINARY, partial(ordered, Comparison.LT, False)),
    ("FGE", 0x0000_305B, _BINARY, partial(ordered, Comparison.GE, False)),
    ("FEQS", 0x0800_005B, _BINARY, partial(ordered, Comparison.EQ, True)),
    ("FNES", 0x0800_105B, _BINARY, partial(ordered, Comparison.NE, True)),
    ("FLTS", 0x0800_205B, _BINARY, partial(ordered, Comparison.LT, True)),
    ("FGES", 0x0800_305B, _BINARY, partial(ordered, Comparison.GE, True)),
    ("FMAX", 0x0000_605B, _BINARY, partial(extreme, maximum)),
    ("FMIN", 0x0000_705B, _BINARY, partial(extreme, minimum)),
    ("FCVT", 0x0000_006B, _conversion(_FLOATS, FLOAT_TARGETS, _FLOATS), to_float),
    ("FCVTA", 0x0000_106B, _TO_INTEGER, partial(to_integer, Rounding.RNA)),
    ("FCVTM", 0x0000_206B, _TO_INTEGER, partial(to_integer, Rounding.RDN)),
    ("FCVTN", 0x0000_306B, _TO_INTEGER, partial(to_integer, Rounding.RNE)),
    ("FCVTP", 0x0000_406B, _TO_INTEGER, partial(to_integer, Rounding.RUP)),
    ("FCVTZ", 0x0000_506B, _TO_INTEGER, partial(to_integer, Rounding.RTZ)),
    ("SCVTF", 0x0000_606B, _FROM_SIGNED, to_float),
    ("UCVTF", 0x0000_706B, _conversion(_UNSIGNED, FLOAT_TARGETS, _FLOATS), to_float),
    ("FABS", 0x0000_007B, _UNARY, absolute),
    ("FSQRT", 0x0000_107B, _UNARY, partial(rounded, arithmetic.square_root)),
    ("FRECIP", 0x0000_207B, _UNARY, partial(rounded, arithmetic.reciprocal)),
    ("FEXP", 0x0000_307B, _UNARY, exponential),
]
_RIVALS = {"SCVTF": (Reading.SCVTF_FOUR_TYPES, _FROM_SIGNED.in_release(FROM_0_59.first))}
FORMS = [
    Form(mnemonic, Unit.FSU, match, shape, execute, rival=_RIVALS.get(mnemonic))
    for mnemonic, match, shape, execute in _TABLE
]

MEANINGS = {
    "FADD": "Gives SrcL + SrcR.",
    "FSUB": "Gives SrcL - SrcR.",
    "FMUL": "Gives SrcL * SrcR.",
    "FDIV": "Gives SrcL / SrcR.",
    "FMADD": "Gives SrcL * SrcR + SrcA.",
    "FMSUB": "Gives SrcL * SrcR - SrcA.",
    "FNMADD": "Gives -(SrcL * SrcR) - SrcA.",
    "FNMSUB": "Gives -(SrcL * SrcR) + SrcA.",
    "FSQRT": "Gives the square root of SrcL.",
    "FRECIP": "Gives 1 / SrcL.",
    "FEXP": "Gives e to the power of SrcL.",
    "FABS": "Gives SrcL with its sign cleared.",
    "FMAX": "Gives the greater of SrcL and SrcR.",
    "FMIN": "Gives the lesser of SrcL and SrcR.",
    "FEQ FEQS": "Gives 1 if SrcL equals SrcR, and 0 if not.",
    "FNE FNES": "Gives 1 if SrcL differs from SrcR, and 0 if not.",
    "FLT FLTS": "Gives 1 if SrcL is less than SrcR, and 0 if not.",
    "FGE FGES": "Gives 1 if SrcL is at least SrcR, and 0 if not.",
    "FEQ FNE FLT FGE": "A NaN gives 0, and a signalling one raises the invalid flag.",
    "FEQS FNES FLTS FGES": "Any NaN gives 0, and raises the invalid flag.",
    "FCVT": "Converts SrcL to the floating-point type that DstType names.",
    "?CVTF": (
        "Converts the integer in SrcL, of the type that SrcType names, to the floating-point type that DstType names."
    ),
    "FCVT?": "Converts SrcL to the integer type that DstType names, and extends that to 64 bits.",
    "FCVTA": "It rounds to nearest, with ties away from zero.",
    "FCVTM": "It rounds down.",
    "FCVTN": "It rounds to nearest, with ties to even.",
    "FCVTP": "It rounds up.",
    "FCVTZ": "It rounds toward zero.",
    "F*ADD F*SUB FMUL FDIV FSQRT FRECIP FEXP FCVT ?CVTF": (
        "It rounds once, as bits 39:37 of CORE_STATE say: 1 down, 2 up, 3 toward zero, and otherwise to nearest even."
    ),
    "*": "The type fd is FP64, and fs is FP32 in the low half of a register. A floating-point result is zero-extended.",
}

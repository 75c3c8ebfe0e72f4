"""Multiplication and division. A long form gives both halves of a product, or both results of a division."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import add, sub
from typing import TypeAlias

from avs.model.bits import XLEN, signed, unsigned
from avs.model.core import Core
from avs.model.fields import Field
from avs.model.forms import Form, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import BINARY, LONG_DST_PAIR, LONG_SRC_L, LONG_SRC_R, Operator, listed, long

_Result: TypeAlias = Callable[..., int]
_TERNARY = listed(32, fields.SRC_L, fields.SRC_R, fields.SRC_D, fields.REG_DST)
_LONG_BINARY = listed(48, LONG_SRC_L, LONG_SRC_R, *LONG_DST_PAIR)
_LONG_TERNARY = listed(48, LONG_SRC_L, LONG_SRC_R, fields.LONG_SRC_D, *LONG_DST_PAIR)
_SCALED = listed(48, LONG_SRC_L, LONG_SRC_R, Field("uimm19", "15:4 47:41"), fields.LONG_DST)


def product(extend: Operator, width: int, core: Core, left: int, right: int, addend: int = 0) -> int:
    """The low half, which is the same however the sources are extended."""
    return signed(left * right + addend, width)


def high_half(extend: Operator, width: int, core: Core, left: int, right: int, addend: int = 0) -> int:
    return signed((extend(left, width) * extend(right, width) + extend(addend, width)) >> width, width)


def quotient(extend: Operator, width: int, core: Core, left: int, right: int) -> int:
    """Rounded toward zero. Division by zero gives zero."""
    dividend, divisor = extend(left, width), extend(right, width)
    magnitude = abs(dividend) // abs(divisor) if divisor else 0
    return signed(magnitude if (dividend < 0) == (divisor < 0) else -magnitude, width)


def remainder(extend: Operator, width: int, core: Core, left: int, right: int) -> int:
    return signed(left - quotient(extend, width, core, left, right) * right, width)


def add_multiple(combine: Operator, core: Core, left: int, right: int, factor: int) -> int:
    return combine(left, right * factor)


_SECOND_RESULT: dict[_Result, _Result] = {product: high_half, quotient: remainder, remainder: quotient}


def _both(first: _Result, extend: Operator, width: int, core: Core, *sources: int) -> tuple[int, int]:
    return first(extend, width, core, *sources), _SECOND_RESULT[first](extend, width, core, *sources)


def _forms() -> Iterator[Form]:
    for mnemonic, match, compute, extend, width, shape, long_shape in [
        ("MUL", 0x0047, product, signed, XLEN, BINARY, _LONG_BINARY),
        ("MULU", 0x1047, product, unsigned, XLEN, BINARY, _LONG_BINARY),
        ("MULW", 0x2047, product, signed, 32, BINARY, None),
        ("MULUW", 0x3047, product, unsigned, 32, BINARY, None),
        ("MADD", 0x6047, product, signed, XLEN, _TERNARY, _LONG_TERNARY),
        ("MADDW", 0x7047, product, signed, 32, _TERNARY, _LONG_TERNARY),
        ("DIV", 0x0057, quotient, signed, XLEN, BINARY, _LONG_BINARY),
        ("DIVU", 0x1057, quotient, unsigned, XLEN, BINARY, _LONG_BINARY),
        ("DIVW", 0x2057, quotient, signed, 32, BINARY, _LONG_BINARY),
        ("DIVUW", 0x3057, quotient, unsigned, 32, BINARY, _LONG_BINARY),
        ("REM", 0x4057, remainder, signed, XLEN, BINARY, _LONG_BINARY),
        ("REMU", 0x5057, remainder, unsigned, XLEN, BINARY, _LONG_BINARY),
        ("REMW", 0x6057, remainder, signed, 32, BINARY, _LONG_BINARY),
        ("REMUW", 0x7057, remainder, unsigned, 32, BINARY, _LONG_BINARY),
    ]:
        yield Form(mnemonic, Unit.ALU, match, shape, partial(compute, extend, width))
        if long_shape:
            yield Form(f"HL.{mnemonic}", Unit.ALU, long(match), long_shape, partial(_both, compute, extend, width))


FORMS = [
    *_forms(),
    Form("HL.MIADD", Unit.ALU, long(0x004D), _SCALED, partial(add_multiple, add)),
    Form("HL.MISUB", Unit.ALU, long(0x104D), _SCALED, partial(add_multiple, sub)),
]

MEANINGS = {
    "*MUL*": "Gives SrcL * SrcR.",
    "*MADD*": "Gives SrcL * SrcR + SrcD.",
    "*DIV*": (
        "Gives SrcL / SrcR, rounded toward zero. Division by zero gives 0, and the least number divided by -1 gives "
        "itself."
    ),
    "*REM*": (
        "Gives the remainder of SrcL / SrcR, where the quotient is rounded toward zero. Division by zero gives SrcL."
    ),
    "HL.MIADD": "Gives SrcL + SrcR * uimm19.",
    "HL.MISUB": "Gives SrcL - SrcR * uimm19.",
    "*MUL *MULW *MADD* *DIV *DIVW *REM *REMW": "The sources are signed.",
    "*U *UW": "The sources are unsigned.",
    "HL.MUL* HL.MADD*": "RegDst0 takes the low half of the double-width result, and RegDst1 the high half.",
    "HL.DIV*": "RegDst0 takes the quotient, and RegDst1 the remainder.",
    "HL.REM*": "RegDst0 takes the remainder, and RegDst1 the quotient.",
    "*W": "It reads the low 32 bits of each source, and each result is 32 bits, sign-extended.",
}

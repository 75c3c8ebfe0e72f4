"""Multiplication and division. A long form gives both halves of a product, or both results of a division."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import add, sub

from avs.model.bits import XLEN, signed, unsigned
from avs.model.core import Core
from avs.model.fields import Field
from avs.model.forms import Form, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import BINARY, LONG_DST_PAIR, LONG_SRC_L, LONG_SRC_R, Operator, listed, long

_TERNARY = listed(32, fields.SRC_L, fields.SRC_R, fields.SRC_D, fields.REG_DST)
_LONG_BINARY = listed(48, LONG_SRC_L, LONG_SRC_R, *LONG_DST_PAIR)
_LONG_TERNARY = listed(48, LONG_SRC_L, LONG_SRC_R, fields.LONG_SRC_D, *LONG_DST_PAIR)
_SCALED = listed(48, LONG_SRC_L, LONG_SRC_R, Field("uimm19", "15:4 47:41"), fields.LONG_DST)


def multiply(extend: Operator, width: int, core: Core, left: int, right: int, addend: int = 0) -> tuple[int, int]:
    """The low half, then the high half."""
    total = extend(left, width) * extend(right, width) + extend(addend, width)
    return signed(total, width), signed(total >> width, width)


def divide(extend: Operator, width: int, core: Core, left: int, right: int) -> tuple[int, int]:
    """The quotient, rounded toward zero, then the remainder. Division by zero gives a quotient of zero."""
    dividend, divisor = extend(left, width), extend(right, width)
    quotient = abs(dividend) // abs(divisor) if divisor else 0
    if (dividend < 0) != (divisor < 0):
        quotient = -quotient
    return signed(quotient, width), signed(dividend - quotient * divisor, width)


def remainder(extend: Operator, width: int, core: Core, left: int, right: int) -> tuple[int, int]:
    return divide(extend, width, core, left, right)[::-1]


def add_multiple(combine: Operator, core: Core, left: int, right: int, factor: int) -> int:
    return combine(left, right * factor)


def _first(pair: Callable[..., tuple[int, int]], core: Core, *sources: int) -> int:
    return pair(core, *sources)[0]


def _forms() -> Iterator[Form]:
    for mnemonic, match, compute, extend, width, shape, long_shape in [
        ("MUL", 0x0047, multiply, signed, XLEN, BINARY, _LONG_BINARY),
        ("MULU", 0x1047, multiply, unsigned, XLEN, BINARY, _LONG_BINARY),
        ("MULW", 0x2047, multiply, signed, 32, BINARY, None),
        ("MULUW", 0x3047, multiply, unsigned, 32, BINARY, None),
        ("MADD", 0x6047, multiply, signed, XLEN, _TERNARY, _LONG_TERNARY),
        ("MADDW", 0x7047, multiply, signed, 32, _TERNARY, _LONG_TERNARY),
        ("DIV", 0x0057, divide, signed, XLEN, BINARY, _LONG_BINARY),
        ("DIVU", 0x1057, divide, unsigned, XLEN, BINARY, _LONG_BINARY),
        ("DIVW", 0x2057, divide, signed, 32, BINARY, _LONG_BINARY),
        ("DIVUW", 0x3057, divide, unsigned, 32, BINARY, _LONG_BINARY),
        ("REM", 0x4057, remainder, signed, XLEN, BINARY, _LONG_BINARY),
        ("REMU", 0x5057, remainder, unsigned, XLEN, BINARY, _LONG_BINARY),
        ("REMW", 0x6057, remainder, signed, 32, BINARY, _LONG_BINARY),
        ("REMUW", 0x7057, remainder, unsigned, 32, BINARY, _LONG_BINARY),
    ]:
        pair = partial(compute, extend, width)
        yield Form(mnemonic, Unit.ALU, match, shape, partial(_first, pair))
        if long_shape:
            yield Form(f"HL.{mnemonic}", Unit.ALU, long(match), long_shape, pair)


FORMS = [
    *_forms(),
    Form("HL.MIADD", Unit.ALU, long(0x004D), _SCALED, partial(add_multiple, add)),
    Form("HL.MISUB", Unit.ALU, long(0x104D), _SCALED, partial(add_multiple, sub)),
]

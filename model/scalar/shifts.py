"""Shifts of one register, and of two that are joined."""

from collections.abc import Iterator
from functools import partial
from operator import lshift, rshift

from avs.model.bits import XLEN, signed, unsigned
from avs.model.core import Core
from avs.model.fields import Field
from avs.model.forms import Form, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import BINARY, REG_DST, SRC_L, Operator, listed, long

_BY_CONSTANT = {
    XLEN: listed(32, SRC_L, Field("shamt", "25:20"), REG_DST),
    32: listed(32, SRC_L, Field("shamt", "24:20"), REG_DST),
}
_SHORT = listed(16, fields.FROM_T, Field("uimm5", "10:6"), fields.TO_T)
_JOINED = listed(48, fields.LONG_SRC_L, fields.LONG_SRC_R, Field("shamt", "47:41"), *fields.LONG_DST_PAIR)


def shift(move: Operator, extend: Operator, width: int, core: Core, value: int, count: int) -> int:
    return signed(move(extend(value, width), count % width), width)


def shift_joined(width: int, core: Core, high: int, low: int, count: int) -> tuple[int, int]:
    """The halves, low one first, of two values side by side after a logical right shift."""
    joined = (unsigned(high, width) << width | unsigned(low, width)) >> count
    return signed(joined, width), signed(joined >> width, width)


def _family(name: str, function: int, move: Operator, extend: Operator) -> Iterator[Form]:
    """SLL, SLLI, SLLW and SLLIW, or their like."""
    for suffix, width, match in ("", XLEN, function << 12), ("W", 32, function << 12 | 0x20):
        execute = partial(shift, move, extend, width)
        yield Form(f"{name}{suffix}", Unit.ALU, match | 0x05, BINARY, execute)
        yield Form(f"{name}I{suffix}", Unit.ALU, match | 0x15, _BY_CONSTANT[width], execute)


FORMS = [
    *_family("SRL", 5, rshift, unsigned),
    *_family("SRA", 6, rshift, signed),
    *_family("SLL", 7, lshift, unsigned),
    Form("C.SLLI", Unit.ALU, 0x102C, _SHORT, partial(shift, lshift, unsigned, XLEN)),
    Form("C.SRLI", Unit.ALU, 0x182C, _SHORT, partial(shift, rshift, unsigned, XLEN)),
    Form("HL.CCAT", Unit.ALU, long(0x105D), _JOINED, partial(shift_joined, XLEN)),
    Form("HL.CCATW", Unit.ALU, long(0x205D), _JOINED, partial(shift_joined, 32)),
]

MEANINGS = {
    "*SLL*": "Shifts its first operand left by its second.",
    "*SRL*": "Shifts its first operand right by its second, bringing in zeros.",
    "SRA*": "Shifts its first operand right by its second, bringing in copies of the sign.",
    "S??": "The count is taken modulo 64.",
    "S??W": "The count is taken modulo 32.",
    "HL.CCAT*": (
        "Joins SrcL above SrcR, and shifts the whole right by shamt, bringing in zeros. RegDst0 takes the low half, "
        "and RegDst1 the high half."
    ),
    "*W": "It reads the low 32 bits of each source, and each result is 32 bits, sign-extended.",
}

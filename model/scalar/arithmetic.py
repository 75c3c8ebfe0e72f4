"""Addition, subtraction, logic, minimum and maximum."""

from collections.abc import Iterator
from functools import partial
from operator import add, and_, or_, sub, xor

from avs.model.bits import XLEN, signed
from avs.model.core import Core
from avs.model.forms import Form, Shape, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import BINARY, REG_DST, SRC_L, SRC_R, TO_T, Modifier, Operator, listed, long


def binary(operate: Operator, width: int, core: Core, left: int, right: int) -> int:
    """The result's low `width` bits, sign-extended. The core itself drops what lies past a whole word."""
    return operate(left, right) if width == XLEN else signed(operate(left, right), width)


def modified(operate: Operator, width: int, core: Core, left: int, right: int, modify: Modifier, shift: int) -> int:
    return binary(operate, width, core, left, modify(right) << shift)


def _register_shape(third: tuple[str, Modifier]) -> Shape:
    modifier = fields.modifier(fields.SIGNED_WORD, fields.UNSIGNED_WORD, third, fields.PLAIN)
    syntax = " {SrcL}, {SrcR}{SrcRType}{shamt}, ->{RegDst}"
    return Shape(32, syntax, SRC_L, SRC_R, modifier, fields.left_shift("31:27"), REG_DST)


# With a register, an immediate and a long immediate. Arithmetic immediates are unsigned, and logical ones signed.
_ARITHMETIC = (
    _register_shape(fields.NEGATED),
    listed(32, SRC_L, fields.UIMM12, REG_DST),
    listed(48, fields.LONG_SRC_L, fields.UIMM24, fields.LONG_DST),
)
_LOGICAL = (
    _register_shape(fields.INVERTED),
    listed(32, SRC_L, fields.SIMM12, REG_DST),
    listed(48, fields.LONG_SRC_L, fields.SIMM24, fields.LONG_DST),
)
_SHORT = listed(16, fields.SHORT_SRC_L, fields.SHORT_SRC_R, TO_T)
_SHORT_IMMEDIATE = listed(16, fields.SHORT_SRC_L, fields.SHORT_SIMM5, TO_T)


def _family(name: str, function: int, operate: Operator, shapes: tuple[Shape, Shape, Shape]) -> Iterator[Form]:
    """ADD, ADDI, HL.ADDI, ADDW, ADDIW and HL.ADDIW, or their like."""
    register, immediate, long_immediate = shapes
    for suffix, width, match in ("", XLEN, function << 12), ("W", 32, function << 12 | 0x20):
        execute = partial(binary, operate, width)
        yield Form(f"{name}{suffix}", Unit.ALU, match | 0x05, register, partial(modified, operate, width))
        yield Form(f"{name}I{suffix}", Unit.ALU, match | 0x15, immediate, execute)
        yield Form(f"HL.{name}I{suffix}", Unit.ALU, long(match | 0x15), long_immediate, execute)


def _single(mnemonic: str, match: int, shape: Shape, operate: Operator) -> Form:
    return Form(mnemonic, Unit.ALU, match, shape, partial(binary, operate, XLEN))


FORMS = [
    *_family("ADD", 0, add, _ARITHMETIC),
    *_family("SUB", 1, sub, _ARITHMETIC),
    *_family("AND", 2, and_, _LOGICAL),
    *_family("OR", 3, or_, _LOGICAL),
    *_family("XOR", 4, xor, _LOGICAL),
    _single("C.ADD", 0x0008, _SHORT, add),
    _single("C.SUB", 0x0018, _SHORT, sub),
    _single("C.AND", 0x0028, _SHORT, and_),
    _single("C.OR", 0x0038, _SHORT, or_),
    _single("C.ADDI", 0x000C, _SHORT_IMMEDIATE, add),
    _single("MAX", 0x0000_405B, BINARY, partial(max, key=signed)),
    _single("MIN", 0x0000_505B, BINARY, partial(min, key=signed)),
    _single("MAXU", 0x0800_405B, BINARY, max),
    _single("MINU", 0x0800_505B, BINARY, min),
]

MEANINGS = {
    "*ADD*": "Adds the second operand to SrcL.",
    "*SUB*": "Subtracts the second operand from SrcL.",
    "*AND*": "Gives the bitwise AND of its operands.",
    "*.OR* OR*": "Gives the bitwise OR of its operands.",
    "*XOR*": "Gives the bitwise exclusive OR of its operands.",
    "MAX*": "Gives the greater of SrcL and SrcR.",
    "MIN*": "Gives the lesser of SrcL and SrcR.",
    "MAX MIN": "They are compared as signed numbers.",
    "M??U": "They are compared as unsigned numbers.",
    "ADD ADDW SUB SUBW AND ANDW OR ORW XOR XORW": (
        "SrcR is first changed as SrcRType says, and then shifted left by shamt."
    ),
    "*W": "The result is the low 32 bits, sign-extended.",
}

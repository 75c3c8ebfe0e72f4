"""Constants, copies and extensions."""

from functools import partial

from avs.model.bits import signed, unsigned
from avs.model.core import Core
from avs.model.fields import Destination, Field, Signed
from avs.model.forms import Form, Unit
from avs.model.scalar.operands import IMM32_BITS, LONG_DST, NOT_RA, REG_DST, SHORT_SRC_L, TO_T, Operator, listed, long

_EXTENSION = listed(16, SHORT_SRC_L, TO_T)
_SHORT_CONSTANT = listed(16, Signed("simm5", "10:6"), Destination("RegDst", "15:11", allowed=NOT_RA))


def move(core: Core, value: int) -> int:
    return value


def extension(extend: Operator, width: int, core: Core, value: int) -> int:
    return extend(value, width)


FORMS = [
    Form("C.MOVR", Unit.ALU, 0x0006, listed(16, SHORT_SRC_L, Destination("RegDst", "15:11")), move),
    Form("C.MOVI", Unit.ALU, 0x0016, _SHORT_CONSTANT, move),
    Form("LUI", Unit.ALU, 0x0017, listed(32, Signed("imm20", "31:12", scale=1 << 12), REG_DST), move),
    Form("HL.LUI", Unit.ALU, long(0x0017), listed(48, Field("imm", IMM32_BITS, scale=1 << 32), LONG_DST), move),
    Form("HL.LIS", Unit.ALU, long(0x000D), listed(48, Signed("simm32", IMM32_BITS), LONG_DST), move),
    Form("HL.LIU", Unit.ALU, long(0x001D), listed(48, Field("uimm32", IMM32_BITS), LONG_DST), move),
    Form("C.SEXT.B", Unit.ALU, 0x401C, _EXTENSION, partial(extension, signed, 8)),
    Form("C.SEXT.H", Unit.ALU, 0x481C, _EXTENSION, partial(extension, signed, 16)),
    Form("C.SEXT.W", Unit.ALU, 0x501C, _EXTENSION, partial(extension, signed, 32)),
    Form("C.ZEXT.B", Unit.ALU, 0x581C, _EXTENSION, partial(extension, unsigned, 8)),
    Form("C.ZEXT.H", Unit.ALU, 0x601C, _EXTENSION, partial(extension, unsigned, 16)),
    Form("C.ZEXT.W", Unit.ALU, 0x681C, _EXTENSION, partial(extension, unsigned, 32)),
]

MEANINGS = {
    "C.MOVR": "Copies SrcL.",
    "C.MOVI *LUI HL.LI?": "Gives the value of its immediate.",
    "*.B": "Gives the low 8 bits of SrcL.",
    "*.H": "Gives the low 16 bits of SrcL.",
    "*.W": "Gives the low 32 bits of SrcL.",
    "C.SEXT.?": "They are sign-extended.",
    "C.ZEXT.?": "They are zero-extended.",
}

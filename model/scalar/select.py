"""Conditional select."""

from avs.model.core import Core
from avs.model.fields import Choice, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.scalar.operands import REG_DST, SRC_L, SRC_R

# Not the ALU's modifier table: three codes leave the source as it is.
_NEGATE = Choice("SrcRType", "26:25", {0: ("", False), 1: (".alias1", False), 2: (".alias2", False), 3: (".neg", True)})
_SHAPE = Shape(
    32, " {SrcP}, {SrcL}, {SrcR}{SrcRType}, ->{RegDst}", Source("SrcP", "31:27"), SRC_L, SRC_R, _NEGATE, REG_DST
)


def conditional_select(core: Core, predicate: int, if_true: int, if_false: int, negate: bool) -> int:
    if predicate:
        return if_true
    return -if_false if negate else if_false


FORMS = [Form("CSEL", Unit.ALU, 0x0000_0077, _SHAPE, conditional_select)]

MEANINGS = {
    "CSEL": "Gives SrcL if SrcP is nonzero. Otherwise it gives SrcR, negated if SrcRType is 3.",
}

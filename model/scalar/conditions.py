"""Conditions. CMP writes one as 0 or 1, and SETC makes it the choice of the open conditional bundle."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import eq, ge, lt, ne
from typing import NamedTuple

from avs.model.bits import WORD_MASK, XLEN, signed, unsigned
from avs.model.block.placement import open_bundle
from avs.model.block.sequencer import CONDITIONAL
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Field, Signed
from avs.model.forms import Form, Shape, Unit
from avs.model.registers import FIRST_T
from avs.model.rule import Rule
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import LONG_SRC_L, REG_DST, SRC_L, SRC_R, Modifier, Operator, listed, long


class Condition(NamedTuple):
    holds: Callable[[int, int], bool]
    extend: Operator = signed
    """How the immediate is read."""
    last_modifier: tuple[str, Modifier] = (".alias3", fields.PLAIN[1])
    bias: int = 0
    """What, added to both operands, puts them in the order of unsigned words."""

    def test(self, left: int, right: int) -> bool:
        holds, _, _, bias = self
        return holds(left + bias & WORD_MASK, right + bias & WORD_MASK)


_SIGN = 1 << XLEN - 1
# Bits 14:12 number these from 0.
CONDITIONS = {
    "EQ": Condition(eq),
    "NE": Condition(ne),
    "AND": Condition(lambda left, right: left & right != 0, last_modifier=fields.INVERTED),
    "OR": Condition(lambda left, right: left | right != 0, last_modifier=fields.INVERTED),
    "LT": Condition(lt, bias=_SIGN),
    "GE": Condition(ge, bias=_SIGN),
    "LTU": Condition(lt, unsigned),
    "GEU": Condition(ge, unsigned),
}


def compare(condition: Condition, core: Core, left: int, right: int, modify: Modifier = fields.PLAIN[1]) -> int:
    return int(condition.test(left, modify(right)))


def compare_newest(condition: Condition, core: Core, immediate: int) -> int:
    """Unlike every other reader of a queue, this takes an entry that is not available as zero."""
    return compare(condition, core, core.read(FIRST_T) if core.state.t else 0, immediate)


def decide(condition: Condition, core: Core, left: int, right: int, modify: Modifier = fields.PLAIN[1]) -> None:
    bundle = open_bundle(core)
    bundle.taken, bundle.condition_set = condition.test(left, modify(right)), True


def decide_shifted(condition: Condition, core: Core, left: int, immediate: int, shift: int) -> None:
    decide(condition, core, left, immediate << shift)


def undecided_bundle(core: Core) -> None:
    bundle = open_bundle(core)
    if bundle.transfer is not CONDITIONAL or bundle.condition_set:
        require(bundle.transfer is CONDITIONAL, Rule.BUNDLE_CONDITIONAL)
        require(not bundle.condition_set, Rule.CONDITION_SET_ONCE)


def _cmp(mnemonic: str, match: int, shape: Shape, condition: Condition) -> Form:
    return Form(mnemonic, Unit.BRU, match, shape, partial(compare, condition))


def _setc(mnemonic: str, match: int, shape: Shape, execute: Callable[..., None]) -> Form:
    return Form(mnemonic, Unit.BRU, match, shape, execute, undecided_bundle)


def _shifted(length: int, source: Field, immediate: Field, shift_bits: str) -> Shape:
    return Shape(length, f" {{SrcL}}, {{{immediate.name}}}{{shamt}}", source, immediate, fields.left_shift(shift_bits))


def _forms() -> Iterator[Form]:
    for function, (name, condition) in enumerate(CONDITIONS.items()):
        match, shifted = function << 12, partial(decide_shifted, condition)
        short, wide = (fields.SIMM12, fields.SIMM24) if condition.extend is signed else (fields.UIMM12, fields.UIMM24)
        modifier = fields.modifier(fields.PLAIN, fields.SIGNED_WORD, fields.UNSIGNED_WORD, condition.last_modifier)
        syntax, sources = " {SrcL}, {SrcR}{SrcRType}", (SRC_L, SRC_R, modifier)
        yield _cmp(f"CMP.{name}", match | 0x45, Shape(32, syntax + ", ->{RegDst}", *sources, REG_DST), condition)
        yield _cmp(f"CMP.{name}I", match | 0x55, listed(32, SRC_L, short, REG_DST), condition)
        yield _cmp(f"HL.CMP.{name}I", long(match | 0x55), listed(48, LONG_SRC_L, wide, fields.LONG_DST), condition)
        yield _setc(f"SETC.{name}", match | 0x65, Shape(32, syntax, *sources), partial(decide, condition))
        yield _setc(f"SETC.{name}I", match | 0x75, _shifted(32, SRC_L, short, "11:7"), shifted)
        yield _setc(f"HL.SETC.{name}I", long(match | 0x75), _shifted(48, LONG_SRC_L, wide, "27:23"), shifted)


_SHORT_CMP = Shape(16, " t#1, {simm5}, ->t", Signed("simm5", "10:6"), fields.TO_T)
_SHORT_SETC = listed(16, fields.SHORT_SRC_L, fields.SHORT_SRC_R)

FORMS = [
    *_forms(),
    Form("C.CMP.EQI", Unit.BRU, 0x002C, _SHORT_CMP, partial(compare_newest, CONDITIONS["EQ"])),
    Form("C.CMP.NEI", Unit.BRU, 0x082C, _SHORT_CMP, partial(compare_newest, CONDITIONS["NE"])),
    _setc("C.SETC.EQ", 0x0026, _SHORT_SETC, partial(decide, CONDITIONS["EQ"])),
    _setc("C.SETC.NE", 0x0036, _SHORT_SETC, partial(decide, CONDITIONS["NE"])),
]

MEANINGS = {
    "*.EQ*": "Tests whether its operands are equal.",
    "*.NE*": "Tests whether its operands differ.",
    "*.AND*": "Tests whether the bitwise AND of its operands is nonzero.",
    "*.OR*": "Tests whether the bitwise OR of its operands is nonzero.",
    "*.LT*": "Tests whether SrcL is less than the second operand.",
    "*.GE*": "Tests whether SrcL is at least the second operand.",
    "*.LT *.LTI *.GE *.GEI": "Both are signed.",
    "*U *UI": "Both are unsigned.",
    "CMP.*[!I] SETC.*[!I]": "SrcR is first changed as SrcRType says.",
    "*SETC.*I": "The immediate is first shifted left by shamt.",
    "*CMP.*": "It gives 1 if so, and 0 if not.",
    "*SETC.*": "If so, the open conditional bundle goes to its target when it ends; if not, it falls through.",
    "C.CMP.*": "The first operand is t#1, or 0 if the T queue is empty.",
}

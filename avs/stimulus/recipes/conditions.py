"""Calls of CMP and SETC. A SETC stands in a conditional bundle, whose end shows in TPC what it decided."""

from random import Random

from avs.model.bits import XLEN, unsigned
from avs.model.fields import Field, Source
from avs.model.forms import Form
from avs.model.registers import FIRST_T
from avs.model.scalar import conditions
from avs.stimulus.call import Call, Codes, call_with, hold, sources, staged
from avs.stimulus.legal import recipe
from avs.stimulus.recipes.integer import with_constants

START, STOP = "BSTART COND, 64", "BSTOP"


def condition_of(form: Form) -> str:
    """Such as `EQ` or `LTU`."""
    return form.mnemonic.rpartition(".")[2].removesuffix("I")


def right_fields(form: Form) -> list[Field]:
    """The right operand, then its modifier or its shift if it has one."""
    return [field for field in form.inputs if field.name != "SrcL"]


def compared_with(form: Form, right: int, adjustment: int = 0) -> int:
    """What the left operand meets, from the operands of `right_fields`."""
    field, *rest = right_fields(form)
    if isinstance(field, Source):
        return unsigned(rest[0].meaning(adjustment)(right) if rest else right)
    return unsigned(field.meaning(unsigned(right, field.width)) << adjustment)


def comparing(form: Form, left: int, *right: int) -> Call:
    return _framed(call_with(form, *((left, *right) if sources(form) else right)), left)


@recipe(conditions.FORMS)
def on_the_edge(rng: Random, form: Form, codes: Codes) -> Call:
    """Operands so near the point where the answer changes that a wrong one shows."""
    codes, (field, *rest), condition = with_constants(rng, form, codes), right_fields(form), condition_of(form)
    right = rng.getrandbits(XLEN) if isinstance(field, Source) else codes[field.name]
    if isinstance(field, Source) and condition == "OR":
        right = rng.choice([0, -1, right << 32, right])
    value = compared_with(form, right, *(codes[each.name] for each in rest))
    lefts = {"AND": [~value, value & -value, value], "OR": [0, 0, rng.getrandbits(16)]}
    left = rng.choice(lefts.get(condition, [value, value, value - 1]))
    return _framed(staged(form, codes, {each.name: right if each is field else left for each in sources(form)}), left)


def _framed(call: Call, left: int) -> Call:
    """A compressed CMP reads T#1 without naming it."""
    if not sources(call.form):
        hold(call.given, FIRST_T, left)
    return call if call.form.outputs else call.but(before=[START], after=[STOP])

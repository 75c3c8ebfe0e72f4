"""Calls of the commands that open and end scalar bundles. A taken bundle ends with a stop, never a start (E16)."""

from random import Random

from avs.model import Rule, disassemble
from avs.model.block import scalar_start, stop
from avs.model.forms import Form
from avs.model.registers import GPR_NUMBERS
from avs.stimulus.call import Call, Codes, forms_named, hold, staged
from avs.stimulus.control import ELEMENT, FOR_NO_PE, SHOW_BUNDLE, SHOW_CONTROL_WORD, STANDARD, TAKE, code_address
from avs.stimulus.legal import recipe
from avs.stimulus.recipes.integer import with_constants


def is_indirect(call: Call) -> bool:
    return any(word in disassemble(call.word) for word in (" IND", "ICALL"))


@recipe([*scalar_start.FORMS, *scalar_start.LATER_FORMS])
def with_a_target(rng: Random, form: Form, codes: Codes) -> Call:
    """The bundle's state is read, and then it commits."""
    call = staged(form, with_constants(rng, form, codes), {})
    line = disassemble(call.word)
    if is_indirect(call):
        hold(call.given, GPR_NUMBERS["a7"], code_address(rng))
        call = call.but(before=[STANDARD, "setc.tgt a7"])
    elif " RET" in line:
        call = call.but(before=[f"setret {rng.randrange(0x480, 0x500)}, ->ra"])
    shown = f"lsrget 0, ->s0; {SHOW_CONTROL_WORD}" if ".SYS" in line else SHOW_BUNDLE
    return call.but(after=[*[TAKE] * (" COND" in line), shown, "BSTOP"])


@recipe(stop.FORMS)
def of_a_direct_bundle(rng: Random, form: Form, codes: Codes) -> Call:
    return staged(form, {}, {}).but(before=[f"BSTART DIRECT, {rng.randrange(0x480, 0x500)}"])


@recipe(forms_named("B.CATR B.HINT"))
def in_an_idle_header(rng: Random, form: Form, codes: Codes) -> Call:
    call = staged(form, with_constants(rng, form, {"trap": 0, **codes}), {})
    breaks = Rule.NO_POST_COMMIT_TRAP if call.codes.get("trap") else None
    return call.but(before=[ELEMENT, FOR_NO_PE], after=[SHOW_CONTROL_WORD, "BSTOP"], breaks=breaks)

"""The starts of scalar bundles. A taken bundle always ends with a stop, never with the next start (E16)."""

from collections.abc import Iterator, Mapping
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import PTO, Rule, Word, assemble, disassemble
from avs.model.block import scalar_start
from avs.model.fields import Choice, Signed
from avs.model.forms import Form
from avs.stimulus.call import Call, forms_named
from avs.stimulus.control import (
    DATA,
    ELEMENT,
    FLOATING,
    FOR_NO_PE,
    SHOW_CONTROL_WORD,
    STANDARD,
    SYSTEM,
    TAKE,
    code_address,
    programs,
)
from avs.stimulus.legal import a_call
from avs.stimulus.pairs import corners
from avs.stimulus.recipes.flow import is_indirect
from avs.stimulus.trial import Answer, Trial, state

_CALL, _INDIRECT_CALL = forms_named("BSTART.CALL BSTART.ICALL")
_COMPRESSED = forms_named("C.BSTART.STD C.BSTART.FP")


def _transfers(rng: Random, form: Form) -> dict[str, Call]:
    """A call of each transfer that a form has, by its spelling."""
    choice = next((field for field in form.inputs if isinstance(field, Choice)), None)
    offsets = {field.name: 0x480 for field in form.inputs if field.anchor} | {"uimm5": 3}
    calls = (
        a_call(rng, form, codes) for codes in ([{choice.name: n} for n in choice.options] if choice else [offsets])
    )
    return {disassemble(call.word): call for call in calls}


def _forms_with(*words: str) -> list[Form]:
    lines = {form: disassemble(form.encode({})) for form in scalar_start.FORMS}
    return [form for form, line in lines.items() if form in _COMPRESSED or any(word in line for word in words)]


@aspect(
    "A start records its address, target, kind and transfer; control moves only at the commit", of=scalar_start.FORMS
)
def transfers(rng: Random, form: Form) -> Iterator[Trial]:
    for line, call in _transfers(rng, form).items():
        yield call.but(after=call.after[:-1]).trial(f"{line} opens")
        yield call.on(tpc=2**33 - 2).trial(f"{line} across bit 32")
        yield call.but(after=["BSTOP"]).trial(f"{line} commits")


def succeeding(call: Call) -> Iterator[Trial]:
    """What any start does to the bundle before it."""
    line, body = disassemble(call.word), [part for part in call.before if part != STANDARD]
    fresh = call.but(before=[STANDARD, "B.CATR far", *body], after=["B.CATR aq; lsrget 0, ->s0", SHOW_CONTROL_WORD])
    yield fresh.trial(f"{line} after a bundle with attributes")
    held = "If that commit faults or traps, the new bundle does not open, and ra is not written"
    for what, attribute, rule in (
        ("cannot commit", "dr", Rule.REDUCTION_APPLIES),
        ("traps", "trap", Rule.NO_POST_COMMIT_TRAP),
    ):
        failing = call.but(before=[STANDARD, f"B.CATR {attribute}", *body])
        yield failing.refused(f"{line} after a bundle that {what}", rule, rule=held)
    if not is_indirect(call):
        failing = call.but(before=[*body, "BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8"])
        yield failing.refused(f"{line} after a bundle with an odd target", Rule.SUCCESSOR_EVEN, rule=held)


@aspect("A start commits the open bundle, and inherits nothing of its header", of=scalar_start.FORMS)
def successions(rng: Random, form: Form) -> Iterator[Trial]:
    return (trial for call in _transfers(rng, form).values() for trial in succeeding(call))


@aspect(
    "An offset is signed, in halfwords, from the start's own address",
    of=[
        form for form in scalar_start.FORMS if any(isinstance(field, Signed) and field.anchor for field in form.inputs)
    ],
)
def reach(rng: Random, form: Form) -> Iterator[Trial]:
    field = form.inputs[-1]
    for (name, offset), back in zip(corners(field.width).items(), (0, 15, 31, 1, 16), strict=True):
        call = a_call(rng, form, {field.name: offset, "uimm5": back}).on(tpc=0x102)
        words = {"tpc": 0x102 + 2 * offset} | ({"ra": 0x104 + 2 * back} if form is _CALL else {})
        yield call.trial(f"by {name}", answer=Answer(words=words))


@aspect("A return takes the hidden return address when it starts", of=_forms_with(" RET"))
def returns(rng: Random, form: Form) -> Iterator[Trial]:
    call = next(call for line, call in _transfers(rng, form).items() if " RET" in line)
    yield call.but(after=["setret 0x500, ->ra; BSTOP"]).trial("a later SETRET")
    given = state(sp=DATA, memory={DATA: (code_address(rng) + 1).to_bytes(2, "little")})
    yield call.but(given=given, before=["FEXIT [ra ~ ra], sp!, 8"]).refused("an odd return address", Rule.TARGET_EVEN)
    yield call.between(["addi ra, 2, ->ra"]).trial("a plain write of ra", tags=[Tag.VERSION_SPECIFIC])


def _indirect(rng: Random, form: Form) -> Word:
    return next(filter(is_indirect, _transfers(rng, form).values())).word


@aspect(
    "An indirect start takes the target of the standard or floating bundle that it ends",
    of=_forms_with(" IND", "ICALL"),
)
def indirect_sources(rng: Random, form: Form) -> Iterator[Trial]:
    word, target = _indirect(rng, form), code_address(rng)
    rows = {
        "from a floating bundle": f"{FLOATING}; setc.tgt a7",
        "from a bundle that is not taken": "BSTART COND, 0x480",
    }
    yield from programs({name: [earlier, word, "BSTOP"] for name, earlier in rows.items()}, state(a7=target, ra=1))
    for name, header in ("an odd target", ""), ("an odd target, before that bundle commits", "B.CATR dr"):
        yield Trial(name, state(a7=target + 1, ra=1), [STANDARD, header, "setc.tgt a7", word], breaks=Rule.TARGET_EVEN)


@aspect("With no standard or floating bundle open, an indirect start faults", of=_forms_with(" IND", "ICALL"))
def targetless_sources(rng: Random, form: Form) -> Iterator[Trial]:
    for name, earlier, rule in [
        ("no bundle", "", Rule.INSTRUCTION_IN_BUNDLE),
        ("a bundle that has ended", f"{STANDARD}; BSTOP", Rule.INSTRUCTION_IN_BUNDLE),
        ("a system bundle", SYSTEM, Rule.BUNDLE_HAS_TARGET),
        ("a system bundle that asks for a trap", f"{SYSTEM}; B.CATR trap", Rule.BUNDLE_HAS_TARGET),
        ("a tile bundle", f"{ELEMENT}; {FOR_NO_PE}", Rule.BUNDLE_HAS_TARGET),
    ]:
        yield Trial(f"from {name}", state(ra=1), [earlier, _indirect(rng, form)], breaks=rule)


@aspect(
    "A conditional bundle, and no other, takes one condition, and goes to its target only if that holds", of=["BSTART"]
)
def conditions(rng: Random, subject: str) -> Iterator[Trial]:
    start = "BSTART COND, 0x480"
    rows = {
        "true": "setc.eq a0, a0; BSTOP",
        "false": "setc.ne a0, a0; BSTOP",
        "true, and its source changed afterwards": "setc.ne a0, zero; addi zero, 0, ->a0; BSTOP",
        "true, and more of the body after it": "setc.ne a0, zero; addi a0, 1, ->a1; BSTOP",
        "nothing happens before the commit": f"{TAKE}; {SHOW_CONTROL_WORD}",
        "each bundle decides anew": f"setc.ne zero, zero; BSTART COND, 0x500; {TAKE}; BSTOP",
        "a condition does not outlive its bundle": f"{TAKE}; BSTOP; BSTART COND, 0x500; BSTOP",
    }
    yield from programs({name: [start, body] for name, body in rows.items()}, state(a0=5))
    yield Trial("a second condition", state(), [start, TAKE, TAKE], breaks=Rule.CONDITION_SET_ONCE)
    yield Trial("a direct bundle", state(), ["BSTART DIRECT, 0x480", TAKE], breaks=Rule.BUNDLE_CONDITIONAL)


@aspect("The commit faults at an odd target, if that is the final one and is taken", of=["BSTART"])
def odd_targets(rng: Random, subject: str) -> Iterator[Trial]:
    given = state(a0=code_address(rng) + 1, a1=code_address(rng))
    for name, run, rule in [
        ("direct", "DIRECT, 8; setc.tgt a0", Rule.SUCCESSOR_EVEN),
        ("taken", f"COND, 8; setc.tgt a0; {TAKE}", Rule.SUCCESSOR_EVEN),
        ("which outranks the attributes", "DIRECT, 8; B.CATR trap, dr; setc.tgt a0", Rule.SUCCESSOR_EVEN),
        ("not taken", "COND, 8; setc.tgt a0", None),
        ("put right", "DIRECT, 8; setc.tgt a0; setc.tgt a1", None),
    ]:
        yield Trial(name, given, f"BSTART {run}; BSTOP", breaks=rule)


@aspect("A call writes ra at its start, and a return goes there", of=[_CALL, _INDIRECT_CALL])
def calls(rng: Random, form: Form) -> Iterator[Trial]:
    call = a_call(rng, form, {"simm12": 3, "uimm5": 15})
    yield call.but(after=()).trial("before the commit")
    for start in "BSTART.STD RET", "C.BSTART.FP RET":
        yield call.but(after=["C.BSTOP", start, "BSTOP"]).trial(f"and back by {start}")


def _illegal_starts(words: Mapping[str, Word]) -> Iterator[Trial]:
    for name, word in words.items():
        rule = Rule.FIELD_NOT_RESERVED if PTO.decode(word) else Rule.WORD_DECODES
        yield Trial(f"{name} alone", state(ra=1), [word], breaks=rule)
        yield Trial(
            f"{name}, before the open bundle commits", state(ra=1), [STANDARD, "B.CATR trap", word], breaks=rule
        )


@aspect(
    "Only the fused forms call: without its SETRET half, a call is illegal",
    of=["BSTART.STD", "BSTART.FP", "BSTART.CALL"],
)
def bare_calls(rng: Random, subject: str) -> Iterator[Trial]:
    (fall,) = assemble(FLOATING if subject == "BSTART.FP" else STANDARD)
    codes = {"a call": 4 << 12, "a call by 8": 4 << 12 | 8 << 15, "an indirect call": 6 << 12}
    return _illegal_starts({name: Word(fall.bits & 0xFFF | bits, fall.size) for name, bits in codes.items()})


@aspect("BrType is 1, 5 or 7; any other is illegal before the open bundle commits", of=_COMPRESSED)
def other_branch_types(rng: Random, form: Form) -> Iterator[Trial]:
    codes = (2, 3, 4, 6) if form.mnemonic.endswith("STD") else (0, 2, 3, 4, 6)  # The other 0 is C.BSTOP.
    return _illegal_starts({f"type {code}": form.encode({"BrType": code}) for code in codes})


@aspect("A compressed start cannot call on its own", of=[_INDIRECT_CALL])
def compressed_calls(rng: Random, form: Form) -> Iterator[Trial]:
    return _illegal_starts({f"the half of {each.mnemonic}": each.encode({"BrType": 6}) for each in _COMPRESSED})


@aspect("The offset of a system bundle is zero; any other is illegal", of=forms_named("BSTART.SYS"))
def payloads(rng: Random, form: Form) -> Iterator[Trial]:
    return _illegal_starts(
        {f"offset {code:#x}": form.encode({"simm17": code}) for code in (1, 0x100, 0x10000, 0x1FFFF)}
    )

"""How ACRE returns from a trap. The words after a handled fault are its handler."""

from collections.abc import Iterator
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.control.traps import FAULT, FLAGS, reading, routed
from avs.model import Rule
from avs.model.forms import Form
from avs.model.numerics.control import ALL_FLAGS
from avs.stimulus.call import forms_named
from avs.stimulus.control import (
    ENTER_BODY,
    FLOATING,
    RETURN,
    SHOW_BUNDLE,
    STANDARD,
    SYSTEM,
    TAKE,
    code_address,
    handled,
    programs,
)
from avs.stimulus.trial import Trial, state
from avs.stimulus.words import positive

_ACRE = forms_named("ACRE")
_HIDDEN_ADDRESS = [Tag.VERSION_SPECIFIC]
"""For what tells the return address from `ra` (E17)."""


@aspect("Type 1 restores what type 0 does", of=_ACRE, name="returns-of-type-1", request=1)
@aspect("ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did", of=_ACRE)
def returns(rng: Random, form: Form, request: int = 0) -> Iterator[Trial]:
    back = f"{SYSTEM}; acre {request}"
    for ring in 0, 1, 2, 15:
        pushes = [f"add a2, a3, ->a2; c.movr a2, ->{queue}" for queue in "t" * (4 - ring % 5) + "u" * (ring % 4)]
        handler = f"{SYSTEM}; c.movi 7, ->t; c.movi 8, ->u; c.movi 9, ->a1; ssrset a0, CORE_STATE; acre {request}"
        given = state(ring=ring, a0=min(ring, 1), a3=rng.getrandbits(64), flags=FLAGS ^ ALL_FLAGS * (ring % 2))
        yield handled(f"to ring {ring}", given, [*pushes, FAULT, handler])
    reopens = "The interrupted bundle is open again, as far as it had got"
    for name, before, after in [
        ("its addresses and attributes", f"{FLOATING}; B.CATR aq, far; setc.tgt a0; {FAULT}", SHOW_BUNDLE),
        ("its choice still open", f"BSTART COND, 0x480; {FAULT}", f"{TAKE}; BSTOP"),
        ("its header still open", f"{STANDARD}; B.DIM LB0=1; B.DIM LB0=1", "B.CATR rl; lsrget 2, ->s2"),
        ("the return address", f"setret 0x480, ->ra; {FAULT}", "BSTART.STD RET; lsrget 1, ->s1"),
    ]:
        run = [before, SYSTEM, f"setret 8, ->ra; acre {request}", after]
        yield handled(name, state(a0=code_address(rng)), run, rule=reopens, tags=_HIDDEN_ADDRESS * ("RET" in after))
    remembers = "What the bundle had used up stays so, the handler's bundle is gone, and a context serves one return"
    for name, before, after, rule in [
        ("its condition", f"BSTART COND, 0x480; setc.ne zero, zero; {FAULT}", TAKE, Rule.CONDITION_SET_ONCE),
        ("its target", f"{STANDARD}; c.setc.tgt zero; {FAULT}", "c.setc.tgt zero", Rule.TARGET_SET_ONCE),
        ("a dimension", f"{STANDARD}; B.DIM LB1=1; B.CATR; B.CATR", "B.DIM LB1=1", Rule.DIMENSION_SET_ONCE),
        ("its header", f"{STANDARD}; {ENTER_BODY}; {FAULT}", "B.CATR", Rule.HEADER_BEFORE_BODY),
        ("no bundle", FAULT, "BSTOP", Rule.BUNDLE_OPEN),
        ("twice", FAULT, back, Rule.CONTEXT_SAVED),
    ]:
        yield handled(name, state(), [before, back, after], rule=remembers, breaks=rule)
    spent = "The return clears the valid bit of EBARG0"
    yield handled("EBARG0", state(), [STANDARD, FAULT, back, *reading("EBARG0")], rule=spent)


@aspect("A trap in a handler has a context of its own, and each return restores its ring's", of=_ACRE)
def nested_returns(rng: Random, form: Form) -> Iterator[Trial]:
    def pushing(queues: str) -> list[str]:
        return [SYSTEM, *(f"c.movi {rng.randrange(-16, 10)}, ->{queue}" for queue in queues)]

    for outer, inner in ("", "tu"), ("t", "tuu"), ("uuu", "ttu"), ("ttttuuuu", "tu"):
        innermost = [*pushing("tu"), "ssrset zero, CORE_STATE; acre 0"]
        handler = [*pushing(inner), "ssrset a0, CORE_STATE; acrc 0", *innermost, "BSTOP", RETURN]
        given = state(ring=2, flags=FLAGS, a0=state(ring=1, flags=FLAGS ^ ALL_FLAGS).core_state)
        name = f"{len(outer)} pushes before the first, and {len(inner)} before the second"
        yield handled(name, given, [*pushing(outer), "acrc 1", *handler], traps=2)


@aspect("With no trap of its ring to return from, ACRE fails its state check", of=_ACRE)
def missing_contexts(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        "type 0": RETURN,
        "type 1": f"{SYSTEM}; acre 1",
        "before its bundle commits": f"{SYSTEM}; B.CATR trap; acre 0",
    }
    yield from programs(rows, breaks=Rule.CONTEXT_SAVED)
    yield from routed(rng, "acre 0", Rule.CONTEXT_SAVED)
    run = [SYSTEM, "ssrset a0, EBARG0_ACR0; ssrset a1, EBARG_TPC_ACR0; acre 0"]
    given = state(a0=0x10, a1=code_address(rng))
    yield Trial("a well-formed bank", given, run, breaks=Rule.CONTEXT_SAVED, tags=[Tag.VERSION_SPECIFIC])
    run = [FAULT, SYSTEM, "ssrset a0, CORE_STATE; acre 0"]
    yield handled("another ring's", state(a0=1), run, breaks=Rule.CONTEXT_SAVED)


@aspect("Types 2 to 15 are reserved even where there is a context, and placement is checked first", of=_ACRE)
def reserved_types(rng: Random, form: Form) -> Iterator[Trial]:
    words = {request: form.encode({"RRA_Type": request}) for request in (2, 3, 4, 8, 15)}
    yield from programs({f"type {n}": [SYSTEM, word] for n, word in words.items()}, breaks=Rule.FIELD_NOT_RESERVED)
    yield handled("with a context", state(), [FAULT, SYSTEM, words[2]], breaks=Rule.FIELD_NOT_RESERVED)
    yield Trial("outside a bundle", state(), [words[2]], breaks=Rule.INSTRUCTION_IN_BUNDLE)


def _editing(register: str) -> str:
    return f"{FAULT}; {SYSTEM}; ssrset a0, {register}_ACR0; acre 0"


@aspect("The state check passes just a bank that describes a legal context", of=_ACRE)
def checked_contexts(rng: Random, form: Form) -> Iterator[Trial]:
    rows: dict[str, tuple[str, int, Rule | None]] = {
        "not valid": ("EBARG0", 0, Rule.CONTEXT_VALID),
        "a body without a bundle": ("EBARG0", 0x50, Rule.CONTEXT_BODY_OPEN),
        "transfer 7": ("EBARG0", 0x30 | 7 << 11, Rule.CONTEXT_TRANSFER_ASSIGNED),
        **{f"kind {kind}": ("EBARG0", 0x30 | kind << 7, Rule.CONTEXT_KIND_ASSIGNED) for kind in (3, 4, 9, 10, 12, 15)},
        **{
            f"reserved bit {n}": ("EBARG0", 0x10 | 1 << n, Rule.CONTEXT_RESERVED_ZERO) for n in (15, 16, 31, 32, 47, 63)
        },
        "ring 8 in EBARG0": ("EBARG0", 0x18, Rule.CONTEXT_RINGS_AGREE),
        "ring 1 in ECSTATE": ("ECSTATE", 0x11, Rule.CONTEXT_RINGS_AGREE),
        "an odd bundle address": ("EBARG_BPC_CUR", 0x101, Rule.CONTEXT_BPC_EVEN),
        "an odd TPC": ("EBARG_TPC", 0x101, Rule.CONTEXT_TPC_EVEN),
    }
    for transfer, kind in enumerate((0, 1, 2, 5, 6, 7, 8)):
        rows[f"kind {kind}, transfer {transfer}"] = "EBARG0", 0x30 | kind << 7 | transfer << 11, None
    for name, (register, value, rule) in rows.items():
        yield handled(name, state(a0=value), [_editing(register)], breaks=rule)


@aspect("ACRE commits the handler's bundle first; if that faults, the context is kept and not restored", of=_ACRE)
def own_commit(rng: Random, form: Form) -> Iterator[Trial]:
    for attribute, rule in ("dr", Rule.REDUCTION_APPLIES), ("trap", Rule.NO_POST_COMMIT_TRAP):
        run = [FAULT, SYSTEM, f"B.CATR {attribute}; c.movi 7, ->t; acre 0"]
        yield handled(f"B.CATR {attribute}", state(flags=FLAGS), run, breaks=rule)
    yield handled("a second try", state(), ["c.movi 1, ->t", *run, RETURN], traps=2)
    run = [SYSTEM, "c.movi 1, ->t; acre 0; c.movi 7, ->t", RETURN]
    yield handled("a return from a failed return", state(), run, rule="With none to keep, the fault saves its own")


@aspect("ACRE takes the context from the bank, where the handler may change it", of=["PROGRAM"])
def edited_contexts(rng: Random, subject: str) -> Iterator[Trial]:
    before = f"{STANDARD}; c.movi 2, ->t; c.movi 1, ->t; c.movi 3, ->u"
    for name, register, value, after in [
        ("where to resume", "EBARG_TPC", positive(rng) & ~1, ""),
        ("the bundle's address", "EBARG_BPC_CUR", code_address(rng), SHOW_BUNDLE),
        ("the bundle's target", "EBARG_BPC_TGT", positive(rng), SHOW_BUNDLE),
        ("the numeric flags", "ECSTATE", state(flags=0b01001).core_state, ""),
        ("an entry of T", "EBARG_TQ1", positive(rng), ""),
        ("an entry of U", "EBARG_UQ0", positive(rng), ""),
        ("a floating body, conditional and taken", "EBARG0", 0x50F0, f"{SHOW_BUNDLE}; BSTOP"),
        ("a standard header, conditional and not taken", "EBARG0", 0x1030, f"B.CATR aq; {SHOW_BUNDLE}"),
    ]:
        yield handled(name, state(a0=value), [before, _editing(register), after])
    yield handled(
        "a bundle that it closes", state(a0=0x10), [STANDARD, _editing("EBARG0"), "BSTOP"], breaks=Rule.BUNDLE_OPEN
    )
    run = [_editing("EBARG_LRA"), "BSTART.STD RET; BSTOP"]
    yield handled("the return address, whatever ra holds", state(a0=code_address(rng)), run, tags=_HIDDEN_ADDRESS)

"""What a trap records, and how ACRE returns from it. The words after the fault are the handler.

An interrupted bundle always falls through and has nothing to run, so it does not matter whether the handler's start
commits it (E15).
"""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    DATA,
    ENTER_BODY,
    FLOATING,
    STANDARD,
    SYSTEM,
    code_address,
    plan,
    rule,
    word,
)
from avs.model import FaultCode, State
from avs.model.registers import GPR_NUMBERS
from avs.model.state import NUMERIC_FLAGS_SHIFT

RETURN = f"{SYSTEM}; acre 0"
FAULT = "addi u#4, 0, ->zero"
"""Illegal wherever U is not full."""
_VECTOR = 0x200
_CHECK = FaultCode.EXECUTION_STATE_CHECK
_SHOW = "lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2"


def handled(makes: partial[Trial], name: str, given: State, run: Sequence[str], traps: int = 1) -> Trial:
    """Gives rings 0 and 1 a vector, and then enters the state's ring. It uses `x2` and `x3` for that."""
    setup = [SYSTEM, "ssrset x3, EVBASE_ACR0"]
    given.gpr[GPR_NUMBERS["x3"]] = _VECTOR
    if given.ring:
        setup += ["hl.ssrset x3, EVBASE_ACR1", "ssrset x2, CORE_STATE"]
        given.gpr[GPR_NUMBERS["x2"]], given.core_state = given.core_state, 0
    return makes(name, given, [*setup, "BSTOP", *run], handled_traps=traps)


def from_ring(ring: int, **registers: int) -> State:
    given = state(t=(), u=(), **registers)
    given.core_state = 0b10110 << NUMERIC_FLAGS_SHIFT | ring
    return given


def _reading(names: str, ring: int = 0) -> list[str]:
    """A handler that takes ring 0, which alone reaches the banks, and reads registers into s0 and up."""
    reads = [f"hl.ssrget {name}_ACR{ring}, ->s{n}" for n, name in enumerate(names.split())]
    return [SYSTEM, *(["ssrset zero, CORE_STATE"] if ring else []), *reads]


def causes(rng: Random) -> Iterator[Trial]:
    records = rule("A trap records its number and cause, its address, the earlier CORE_STATE, and where to resume")
    faults = {
        "an illegal instruction": FAULT,
        "a misplaced instruction": "fence.i",
        "a misaligned load": "ldi [a0, 0], ->a1",
        "a load past memory": "ldi [a2, 0], ->a1",
        "an odd target": "jr a0, 0",
        "an assertion": f"{SYSTEM}; assert zero",
        "a breakpoint": f"{SYSTEM}; ebreak 13",
        "a compressed breakpoint": f"{SYSTEM}; c.ebreak 22",
        "a failed return": RETURN,
        "an illegal binding": f"{STANDARD}; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100",
        "a trap after a commit": "BSTART DIRECT, 0x480; B.CATR trap; BSTOP",
    }
    status = "TRAPNO TRAPARG0 ECSTATE EBARG_TPC"
    for name, run in faults.items():
        for ring in 0, rng.choice([1, 2, 15]):
            given = from_ring(ring, a0=DATA + 1, a2=1 << 40)
            yield handled(records, f"{name} in ring {ring}", given, [run, *_reading(status, min(ring, 1))])
    for request in range(3):
        run = f"{SYSTEM}; {'fence.i; ' * request}acrc {request}"
        yield handled(records, f"request {request}", from_ring(2), [run, *_reading(status, request % 2)])
    apart = rule("Only the bank of the ring that takes the trap is written")
    for ring in 0, 1:
        run = f"{FAULT}; {SYSTEM}; ssrset zero, CORE_STATE"
        yield handled(apart, f"from ring {ring}", from_ring(ring, s0=-1), [run, *_reading("TRAPNO EBARG0", 1 - ring)])
    run = f"{FAULT}; {SYSTEM}; ebreak 1"
    replaces = rule("A later trap replaces the record, and the hidden context with it")
    yield handled(replaces, "two traps", state(), [run, *_reading(status)], traps=2)
    yield handled(replaces, "a deeper queue", state(), [FAULT, "c.movi 7, ->t", FAULT, RETURN], traps=2)
    run = f"{FAULT}; {SYSTEM}; ssrset a0, CORE_STATE; c.movi 7, ->t; acre 0"
    yield handled(replaces, "a failed return in a lower ring", from_ring(1, a0=2), [run, RETURN], traps=2)


def contexts(rng: Random) -> Iterator[Trial]:
    bundles = rule("EBARG0 describes the open bundle, and the next registers hold its address and target")
    for name, run in {
        "a standard body": f"{STANDARD}; {FAULT}",
        "a floating body": f"{FLOATING}; setc.tgt a0; {FAULT}",
        "a system body": f"{SYSTEM}; {FAULT}",
        "a conditional body": f"BSTART COND, 0x480; {FAULT}",
        "a header": f"{STANDARD}; B.CATR; B.CATR",
    }.items():
        for ring in 0, 11:
            shown = _reading("EBARG0 EBARG_BPC_CUR EBARG_BPC_TGT ECSTATE", min(ring, 1))
            yield handled(bundles, f"{name} in ring {ring}", from_ring(ring, a0=word(rng)), [run, *shown])
    saved = rule("The queues and the return address are saved, and the loop registers are cleared")
    entries = " ".join(f"EBARG_{queue}Q{age}" for queue in "TU" for age in range(4))
    given = state(t=[word(rng) for _ in range(4)], u=[word(rng) for _ in range(4)])
    yield handled(saved, "full queues", given, ["fence.i", *_reading(entries)])
    run = f"{SYSTEM}; ssrset a0, EBARG_LB_ACR0; ssrset a0, EBARG_LC_ACR0; setret 0x480, ->ra; {FAULT}"
    yield handled(saved, "the others", state(a0=5, s1=-1, s2=-1), [run, *_reading("EBARG_LRA EBARG_LB EBARG_LC")])


def returns(request: int, rng: Random) -> Iterator[Trial]:
    back = f"{SYSTEM}; acre {request}"
    resumes = rule("ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did")
    for ring in 0, 1, 2, 15:
        given = from_ring(ring, a0=min(ring, 1))
        given.t, given.u = (tuple(word(rng) for _ in range(depth)) for depth in (4 - ring % 5, ring % 4))
        handler = f"{SYSTEM}; c.movi 7, ->t; c.movi 8, ->u; c.movi 9, ->a1; ssrset a0, CORE_STATE; acre {request}"
        yield handled(resumes, f"to ring {ring}", given, [FAULT, handler])
    reopens = rule("The interrupted bundle is open again, as far as it had got")
    for name, before, after in [
        ("its addresses and attributes", f"{FLOATING}; B.CATR aq, far; setc.tgt a0; {FAULT}", _SHOW),
        ("its choice still open", f"BSTART COND, 0x480; {FAULT}", "setc.eq zero, zero; BSTOP"),
        ("its header still open", f"{STANDARD}; B.DIM LB0=1; B.DIM LB0=1", "B.CATR rl; lsrget 2, ->s2"),
        ("the return address", f"setret 0x480, ->ra; {FAULT}", "BSTART.STD RET; lsrget 1, ->s1"),
    ]:
        handler = f"{SYSTEM}; setret 8, ->ra; acre {request}"
        tagged = partial(reopens, tags=[Tag.VERSION_SPECIFIC]) if "RET" in after else reopens
        yield handled(tagged, name, state(a0=code_address(rng)), [before, handler, after])
    remembers = rule("What the bundle had used up stays so, and the handler's bundle is gone", CONTROL)
    for name, before, after in [
        ("its condition", f"BSTART COND, 0x480; setc.ne zero, zero; {FAULT}", "setc.eq zero, zero"),
        ("its target", f"{STANDARD}; c.setc.tgt zero; {FAULT}", "c.setc.tgt zero"),
        ("a dimension", f"{STANDARD}; B.DIM LB1=1; B.CATR; B.CATR", "B.DIM LB1=1"),
        ("its header", f"{STANDARD}; {ENTER_BODY}; {FAULT}", "B.CATR"),
        ("no bundle", FAULT, "BSTOP"),
    ]:
        yield handled(remembers, name, state(), [before, back, after])
    yield handled(rule("A context serves one return", _CHECK), "twice", state(), [FAULT, back, back])
    spent = rule("The return clears the valid bit of EBARG0")
    yield handled(spent, "EBARG0", state(), [STANDARD, FAULT, back, *_reading("EBARG0")])


def edited_contexts(rng: Random) -> Iterator[Trial]:
    heeds = rule("ACRE takes the context from the bank, where the handler may change it")
    for register, value, after in [
        ("EBARG_TPC", word(rng) & ~1, ""),
        ("EBARG_BPC_CUR", code_address(rng), _SHOW),
        ("EBARG_BPC_TGT", word(rng), _SHOW),
        ("ECSTATE", 0b01001 << NUMERIC_FLAGS_SHIFT, ""),
        ("EBARG_TQ1", word(rng), ""),
        ("EBARG_UQ0", word(rng), ""),
        ("EBARG0", 0x50F0, _SHOW + "; BSTOP"),  # A floating bundle in its body, conditional and taken.
        ("EBARG0", 0x1030, "B.CATR aq; " + _SHOW),  # A standard one in its header, conditional and not taken.
    ]:
        run = [STANDARD, FAULT, SYSTEM, f"ssrset a0, {register}_ACR0", "acre 0", after]
        yield handled(heeds, f"{register} as {value:#x}", state(a0=value, t=[1, 2], u=[3]), run)
    run = [STANDARD, FAULT, SYSTEM, "ssrset a0, EBARG0_ACR0", "acre 0", "BSTOP"]
    yield handled(partial(heeds, fault=CONTROL), "a bundle that it closes", state(a0=0x10), run)
    run = [FAULT, SYSTEM, "ssrset a0, EBARG_LRA_ACR0", "acre 0", "BSTART.STD RET", "BSTOP"]
    hidden = rule("EBARG_LRA becomes the return address, whatever ra holds (E17)", None, Tag.VERSION_SPECIFIC)
    yield handled(hidden, "a return", state(a0=code_address(rng)), run)


def malformed_contexts(rng: Random) -> Iterator[Trial]:
    refused = rule("A bank that describes no legal context fails the state check", _CHECK)
    rows = {
        "not valid": ("EBARG0", 0),
        "a body without a bundle": ("EBARG0", 0x50),
        "transfer 7": ("EBARG0", 0x30 | 7 << 11),
        **{f"kind {kind}": ("EBARG0", 0x30 | kind << 7) for kind in (3, 4, 9, 15)},
        **{f"reserved bit {bit}": ("EBARG0", 0x10 | 1 << bit) for bit in (15, rng.randrange(16, 63), 63)},
        **{f"ring {ring} in {name}": (name, ring | 0x10) for name, ring in (("EBARG0", 8), ("ECSTATE", 1))},
        "an odd bundle address": ("EBARG_BPC_CUR", 0x101),
        "an odd TPC": ("EBARG_TPC", 0x101),
    }
    for name, (register, value) in rows.items():
        yield handled(refused, name, state(a0=value), [FAULT, SYSTEM, f"ssrset a0, {register}_ACR0", "acre 0"])
    run = [FAULT, SYSTEM, "ssrset a0, CORE_STATE", "acre 0"]
    yield handled(rule("Each ring returns only from its own trap", _CHECK), "another ring's", state(a0=1), run)
    accepted = rule("Every assigned kind and transfer passes it")
    for kind, transfer in zip((0, 1, 2, 5, 6, 7, 8), range(7), strict=True):
        given, run = state(a0=0x30 | kind << 7 | transfer << 11), [FAULT, SYSTEM, "ssrset a0, EBARG0_ACR0", "acre 0"]
        yield handled(accepted, f"kind {kind}, transfer {transfer}", given, run)


def commits_first(rng: Random) -> Iterator[Trial]:
    for attribute, fault in ("dr", CONTROL), ("trap", FaultCode.BUNDLE_POST_COMMIT):
        faults = rule("ACRE commits the handler's bundle first, and restores nothing if that faults", fault)
        run = [FAULT, SYSTEM, f"B.CATR {attribute}", "c.movi 7, ->t", "acre 0"]
        yield handled(faults, f"B.CATR {attribute}", from_ring(0), run)
    kept = rule("The hidden context outlasts such a fault: the queue is as deep as at the first trap")
    run = [FAULT, SYSTEM, "B.CATR trap", "c.movi 7, ->t", "acre 0", RETURN]
    yield handled(kept, "a second try", state(t=[1]), run, traps=2)
    own = rule("With none to keep, the fault saves its own")
    yield handled(own, "a return from a failed return", state(t=[1]), [RETURN, "c.movi 7, ->t", RETURN])


def after_requests(rng: Random) -> Iterator[Trial]:
    ends = rule("The return is to the word after ACRC, where the bundle may end")
    refused = rule("Nothing else may follow ACRC", CONTROL)
    for makes, lines in [
        (ends, ["BSTOP", "C.BSTOP", "L.BSTOP", STANDARD, f"C.{SYSTEM}"]),
        (refused, ["acrc 1", "c.movi 1, ->a0", "MSET [zero, zero, zero]", "B.IOT T#1, mask=0000"]),
    ]:
        for n, line in enumerate(lines):
            yield handled(makes, line, from_ring(2), [SYSTEM, f"acrc {n % 3}", RETURN, line])
    high = from_ring(2)
    high.tpc = 2**63
    yield handled(ends, "at a high address", high, [SYSTEM, "acrc 0", RETURN, "BSTOP"])
    free = rule("A request that is refused does not close the bundle")
    yield handled(free, "type 3", from_ring(2), [SYSTEM, "acrc 3", RETURN, "c.movi 1, ->a0"])


def retried_targets(rng: Random) -> Iterator[Trial]:
    unspent = rule("A C.SETC.TGT that finds no source does not use up the bundle's one")
    for source in "t#1", "u#2":
        run = ["BSTART COND, 8", f"c.setc.tgt {source}", RETURN, "c.setc.tgt a0", "setc.eq zero, zero", "BSTOP"]
        yield handled(unspent, f"no {source}", state(a0=code_address(rng), u=[2]), run)


def plans() -> Iterator[Plan]:
    yield plan("ACRE", "EXEC", "ACRE returns from a trap", partial(returns, 0))
    yield plan("ACRE", "ALIAS", "Type 1 of ACRE does as type 0 does", partial(returns, 1))
    yield plan("ACRE", "CONTEXT", "ACRE checks the saved context", malformed_contexts)
    yield plan("ACRE", "COMMIT", "ACRE commits its own bundle before it returns", commits_first)
    yield plan("ACRC", "TERMINAL", "Only its bundle's end follows ACRC", after_requests)
    yield Plan("PTO-AVS-SCALAR-C-SETC-TGT-READY-001", "C.SETC.TGT", "C.SETC.TGT can be tried again", retried_targets)
    for name, summary, trials in [
        ("TRAP-CAUSE", "What each kind of fault records", causes),
        ("TRAP-CONTEXT", "What a trap saves of the interrupted program", contexts),
        ("TRAP-EDIT", "A handler changes the context that it returns to", edited_contexts),
    ]:
        yield Plan(f"AVS-PROGRAM-{name}-001", "PROGRAM", summary, trials)

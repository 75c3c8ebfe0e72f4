"""LSRGET and SETC.TGT, which read and write the state of the open bundle."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.forms import Form
from avs.stimulus.call import forms_named
from avs.stimulus.control import ELEMENT, FLOATING, STANDARD, STARTS, SYSTEM, TAKE, TILE_STARTS, code_address, programs
from avs.stimulus.trial import Answer, Trial, state
from avs.stimulus.words import positive

_GET, _SET = forms_named("LSRGET"), forms_named("SETC.TGT")


@aspect("Register 0 is the address of the bundle's start", of=_GET)
def addresses(rng: Random, form: Form) -> Iterator[Trial]:
    for kind, start in STARTS.items():
        tpc, run = rng.randrange(0x100, 0x200, 2), [start, "B.CATR; lsrget 0, ->a0"]
        yield Trial(f"in {kind} bundle", state(tpc=tpc), run, answer=Answer(words={"a0": tpc}))
    yield Trial("in a second bundle", state(), [f"C.{STANDARD}", FLOATING, "lsrget 0, ->a0"])
    yield Trial("in ring 2", state(ring=2), [STANDARD, "lsrget 0, ->a0"])


@aspect("Register 1 is the bundle's target, whether or not it will be taken", of=_GET)
def targets(rng: Random, form: Form) -> Iterator[Trial]:
    starts = STANDARD, FLOATING, "BSTART DIRECT, 0x300", "BSTART.FP COND, -8"
    yield from programs({start: [start, "lsrget 1, ->a0"] for start in starts})
    for name, target in ("all ones", -1), ("a whole word", positive(rng)):
        yield Trial(f"set to {name}", state(a1=target), [STANDARD, "setc.tgt a1; lsrget 1, ->a0"])


@aspect("Register 2 has the kind in bits 3:0, the transfer in 6:4, taken in 7 and B.CATR's bits in 12:8", of=_GET)
def control_words(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {f"{kind} bundle": start for kind, start in STARTS.items()} | {
        "direct": "BSTART DIRECT, 8",
        "conditional": "BSTART COND, 8",
        "conditional and taken": f"BSTART.FP COND, 8; {TAKE}",
        "call": "BSTART.CALL 8, 2, ->ra",
        "return": "setret 8, ->ra; BSTART.STD RET",
        "indirect": f"{STANDARD}; BSTART.FP IND",
        "indirect call": f"{STANDARD}; BSTART.ICALL 2, ->ra",
        "with attributes": f"{ELEMENT}; B.CATR trap, atomic, aqrl, far, dr",
    }
    return programs({name: [run, "lsrget 2, ->a0"] for name, run in rows.items()}, state(a0=-1))


@aspect("Only a standard or a floating bundle has a register 1", of=_GET)
def absent_targets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        f"in {kind} bundle": [start, "lsrget 1, ->a0"] for kind, start in {"a system": SYSTEM, **TILE_STARTS}.items()
    }
    rows["nothing is pushed"] = [SYSTEM, "lsrget 1, ->t"]
    return programs(rows, state(a0=1), breaks=Rule.BUNDLE_HAS_TARGET)


@aspect("There are no registers past 2", of=_GET)
def unassigned_registers(rng: Random, form: Form) -> Iterator[Trial]:
    numbers = 3, *(1 << bit for bit in range(2, 12)), 0x801, 0x802, 0xFFF
    rows = {f"register {number:#x}": [STANDARD, f"lsrget {number}, ->a0"] for number in numbers}
    return programs(rows, state(a0=1), breaks=Rule.LOCAL_REGISTER_ASSIGNED)


_COMMITS = "bundle commits to the last target that was set, if it transfers at all"


@aspect(f"A floating {_COMMITS}", of=_SET, name="floating-targets", start="BSTART.FP")
@aspect(f"A standard {_COMMITS}", of=_SET, name="standard-targets", start="BSTART.STD")
def new_targets(rng: Random, form: Form, start: str) -> Iterator[Trial]:
    rows = {
        "direct": "DIRECT, 8; setc.tgt a0",
        "set twice": "DIRECT, 8; setc.tgt a1; setc.tgt a0",
        "after C.SETC.TGT": "DIRECT, 8; c.setc.tgt a1; setc.tgt a0",
        "before C.SETC.TGT": "DIRECT, 8; setc.tgt a1; c.setc.tgt a0",
        "its source changed afterwards": "DIRECT, 8; setc.tgt a0; addi a0, 2, ->a0",
        "taken": f"COND, 8; setc.tgt a0; {TAKE}",
        "not taken": "COND, 8; setc.tgt a0",
        "falling through": "FALL; setc.tgt a0",
    }
    given = state(a0=code_address(rng), a1=code_address(rng) + 0x1000)
    yield from programs({name: f"{start} {body}; BSTOP" for name, body in rows.items()}, given)
    rule = "All 64 bits are kept, and none is checked until the commit"
    for name, value in ("all ones", -1), ("zero", 0), ("a whole word", positive(rng)):
        yield Trial(name, state(a0=value, a1=5), f"{start} FALL; setc.tgt a0; lsrget 1, ->a1", rule)


@aspect("A system bundle has no target to set", of=_SET)
def system_targets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        "in its header": f"{SYSTEM}; setc.tgt a0",
        "in its body": f"{SYSTEM}; fence.i; setc.tgt a0",
        "compressed": f"C.{SYSTEM}; setc.tgt a0",
        "in the wake of a floating bundle": f"{FLOATING}; setc.tgt a0; {SYSTEM}; setc.tgt a0",
    }
    return programs(rows, state(a0=code_address(rng)), breaks=Rule.BUNDLE_HAS_TARGET)


@aspect("An unavailable source is illegal, in any bundle that has a target", of=_SET)
def missing_sources(rng: Random, form: Form) -> Iterator[Trial]:
    starts = STANDARD, FLOATING, "BSTART COND, 8", "BSTART.CALL 8, 2, ->ra"
    rows = {f"{entry} after {start}": [start, f"setc.tgt {entry}"] for start in starts for entry in ("t#1", "u#1")}
    return programs(rows, breaks=Rule.QUEUE_SOURCE_AVAILABLE)

"""LSRGET and SETC.TGT, which read and write the state of the open bundle."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    FLOATING,
    ILLEGAL,
    SCALAR_STARTS,
    STANDARD,
    SYSTEM,
    TILE_STARTS,
    code_address,
    in_ring,
    plan,
    rule,
    word,
)

_STARTS = SCALAR_STARTS | TILE_STARTS


def bundle_addresses(rng: Random) -> Iterator[Trial]:
    reads = rule("Register 0 is the address of the bundle's start")
    for kind, start in _STARTS.items():
        yield reads(f"in {kind} bundle", state(tpc=rng.randrange(0x100, 0x200, 2)), [start, "B.CATR", "lsrget 0, ->a0"])
    yield reads("in a second bundle", state(), [f"C.{STANDARD}", FLOATING, "lsrget 0, ->a0"])
    yield reads("in ring 2", in_ring(2, state()), [STANDARD, "lsrget 0, ->a0"])


def bundle_targets(rng: Random) -> Iterator[Trial]:
    reads = rule("Register 1 is the bundle's target, whether or not it will be taken")
    for start in STANDARD, FLOATING, "BSTART DIRECT, 0x300", "BSTART.FP COND, -8":
        yield reads(start, state(), [start, "lsrget 1, ->a0"])
    for name, target in ("all ones", -1), ("a whole word", word(rng)):
        yield reads(f"set to {name}", state(a1=target), [STANDARD, "setc.tgt a1", "lsrget 1, ->a0"])


def control_words(rng: Random) -> Iterator[Trial]:
    reads = rule("Register 2 has the kind in bits 3:0, the transfer in 6:4, taken in 7 and B.CATR's bits in 12:8")
    programs = {f"{kind} bundle": start for kind, start in _STARTS.items()} | {
        "direct": "BSTART DIRECT, 8",
        "conditional": "BSTART COND, 8",
        "conditional and taken": "BSTART.FP COND, 8; setc.eq zero, zero",
        "call": "BSTART.CALL 8, 2, ->ra",
        "return": "setret 8, ->ra; BSTART.STD RET",
        "indirect": f"{STANDARD}; BSTART.FP IND",
        "indirect call": f"{STANDARD}; BSTART.ICALL 2, ->ra",
        "with attributes": f"{TILE_STARTS['an element']}; B.CATR trap, atomic, aqrl, far, dr",
    }
    yield from (reads(name, state(a0=-1), [program, "lsrget 2, ->a0"]) for name, program in programs.items())


def absent_targets(rng: Random) -> Iterator[Trial]:
    refused = rule("Only a standard or a floating bundle has a register 1", CONTROL)
    for kind, start in {"a system": SYSTEM, **TILE_STARTS}.items():
        yield refused(f"in {kind} bundle", state(a0=1), [start, "lsrget 1, ->a0"])
    yield refused("nothing is pushed", state(), [SYSTEM, "lsrget 1, ->t"])


def unassigned_registers(rng: Random) -> Iterator[Trial]:
    refused = rule("There are no registers past 2", CONTROL)
    for identifier in 3, *(1 << bit for bit in range(2, 12)), 0x801, 0x802, 0xFFF:
        yield refused(f"register {identifier:#x}", state(a0=1), [STANDARD, f"lsrget {identifier}, ->a0"])


def new_targets(start: str, rng: Random) -> Iterator[Trial]:
    def given() -> dict[str, int]:
        return {"a0": code_address(rng), "a1": code_address(rng) + 0x1000}

    goes = rule("The bundle commits to the last target that was set, if it transfers at all")
    for name, body in {
        "direct": "DIRECT, 8; setc.tgt a0",
        "set twice": "DIRECT, 8; setc.tgt a1; setc.tgt a0",
        "after C.SETC.TGT": "DIRECT, 8; c.setc.tgt a1; setc.tgt a0",
        "before C.SETC.TGT": "DIRECT, 8; setc.tgt a1; c.setc.tgt a0",
        "its source changed afterwards": "DIRECT, 8; setc.tgt a0; addi a0, 2, ->a0",
        "taken": "COND, 8; setc.tgt a0; setc.eq zero, zero",
        "not taken": "COND, 8; setc.tgt a0",
        "falling through": "FALL; setc.tgt a0",
    }.items():
        yield goes(name, state(t=(), u=(), **given()), [f"{start} {body}", "BSTOP"])
    keeps = rule("All 64 bits are kept, and none is checked until the commit")
    for name, value in ("all ones", -1), ("zero", 0), ("a whole word", word(rng)):
        yield keeps(name, state(a0=value, a1=5), [f"{start} FALL", "setc.tgt a0", "lsrget 1, ->a1"])


def system_targets(rng: Random) -> Iterator[Trial]:
    refused = rule("A system bundle has no target to set", CONTROL)
    for name, before in {
        "in its header": SYSTEM,
        "in its body": f"{SYSTEM}; fence.i",
        "compressed": f"C.{SYSTEM}",
        "in the wake of a floating bundle": f"{FLOATING}; setc.tgt a0; {SYSTEM}",
    }.items():
        yield refused(name, state(a0=code_address(rng)), [before, "setc.tgt a0"])


def missing_sources(rng: Random) -> Iterator[Trial]:
    refused = rule("An unavailable source is illegal, in any bundle that has a target", ILLEGAL)
    for start in STANDARD, FLOATING, "BSTART COND, 8", "BSTART.CALL 8, 2, ->ra":
        for source in "t#1", "u#1":
            yield refused(f"{source} after {start}", state(), [start, f"setc.tgt {source}"])


def plans() -> Iterator[Plan]:
    yield plan("LSRGET", "EXEC", "LSRGET reads the bundle's address", bundle_addresses)
    yield plan("LSRGET", "BPCN", "LSRGET reads the bundle's target", bundle_targets)
    yield plan("LSRGET", "CONTROL", "LSRGET reads the bundle's control word", control_words)
    yield plan("LSRGET", "APPLICABLE", "LSRGET refuses the target of a bundle that has none", absent_targets)
    yield plan("LSRGET", "RSVD", "LSRGET refuses an unassigned register", unassigned_registers)
    yield plan("SETC.TGT", "EXEC", "SETC.TGT redirects a standard bundle", partial(new_targets, "BSTART.STD"))
    yield plan("SETC.TGT", "FLOAT", "SETC.TGT redirects a floating bundle", partial(new_targets, "BSTART.FP"))
    yield plan("SETC.TGT", "SYSTEM", "SETC.TGT is refused in a system bundle", system_targets)
    yield plan("SETC.TGT", "SOURCE", "SETC.TGT needs its source", missing_sources)

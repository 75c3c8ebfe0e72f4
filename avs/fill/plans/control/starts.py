"""The starts of scalar bundles. A taken bundle always ends with a stop, never with the next start (E16)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    DATA,
    ELEMENT,
    FLOATING,
    ILLEGAL,
    ODD_TARGET,
    STANDARD,
    SYSTEM,
    altered,
    code_address,
    decode_plan,
    holding,
    plan,
    rule,
)
from avs.fill.scene import Codes, Scene, any_operands
from avs.model import FaultCode, State, Word, assemble, disassemble
from avs.model.forms import Form

_SHOW = "lsrget 0, ->a0; lsrget 2, ->a2"
_TAKE = "setc.eq zero, zero"
_CALL, _INDIRECT_CALL = "BSTART.CALL 0x300, 3, ->ra", "BSTART.ICALL 3, ->ra"
_RETURNS = rule("A return goes to the address that the call left")


def _prepared(line: str, rng: Random) -> tuple[State, list[str]]:
    """A state, and what must run first to give the start its target."""
    if " IND" in line or "ICALL" in line:
        return state(a7=code_address(rng)), [STANDARD, "setc.tgt a7"]
    return state(), [f"setret {rng.randrange(0x480, 0x500)}, ->ra"] if " RET" in line else []


def stage(rng: Random, form: Form, codes: Codes) -> Scene:
    scene = any_operands(rng, form, codes)
    line = disassemble(scene.word)
    given, before = _prepared(line, rng)
    return replace(scene, given=given, before=before, after=[_TAKE if " COND" in line else "", _SHOW, "BSTOP"])


def transfers(lines: Sequence[str], rng: Random) -> Iterator[Trial]:
    def trial(makes: partial[Trial], name: str, line: str, *after: str) -> Trial:
        given, before = _prepared(line, rng)
        return makes(name, given, [*before, line, *after])

    opens = rule("A start records its address, target, kind and transfer, and control goes on to the next word")
    for line in lines:
        yield trial(opens, f"{line} opens", line, _SHOW, "" if ".SYS" in line else "lsrget 1, ->a1")
    for line in lines:
        far = trial(opens, f"{line} across bit 32", line, _SHOW, "" if ".SYS" in line else "lsrget 1, ->a1", "BSTOP")
        far.given.tpc = 2**33 - 2
        yield far
    commits = rule("The transfer happens when the bundle commits")
    for line in lines:
        yield trial(commits, f"{line} commits", line, "BSTOP")
        if " COND" in line:
            yield trial(commits, f"{line} commits, taken", line, _TAKE, "BSTOP")


def successions(line: str, rng: Random) -> Iterator[Trial]:
    """What a start does to the bundle before it."""
    given, before = _prepared(line, rng)
    earlier, body = (before[0], before[1:]) if STANDARD in before else (STANDARD, before)
    fresh = rule("A start commits the open bundle, and inherits nothing of its header")
    yield fresh("after a bundle with attributes", given, [earlier, "B.CATR far", *body, line, "B.CATR aq", _SHOW])
    held = rule("If that commit faults, the new bundle does not open, and `ra` is not written", CONTROL)
    yield held("after a bundle that cannot commit", given, [earlier, "B.CATR dr", *body, line])
    trapped = rule("So too if it traps once committed", FaultCode.BUNDLE_POST_COMMIT)
    yield trapped("after a bundle that asks for a trap", given, [earlier, "B.CATR trap", *body, line])


def states(lines: Sequence[str], rng: Random) -> Iterator[Trial]:
    yield from transfers(lines, rng)
    for line in lines:
        yield from (replace(trial, name=f"{line} {trial.name}") for trial in successions(line, rng))
    if indirect := next((line for line in lines if line.startswith("BSTART.") and " IND" in line), None):
        yield from indirect_sources(indirect, rng)
    if returning := next((line for line in lines if " RET" in line), None):
        yield from returns(returning, rng)


def returns(line: str, rng: Random) -> Iterator[Trial]:
    early = rule("A return takes its target when it starts")
    yield early("a later SETRET", state(), ["setret 0x480, ->ra", line, "setret 0x500, ->ra", "BSTOP"])
    given = holding(state(sp=DATA), DATA, (code_address(rng) + 1).to_bytes(2, "little"))
    odd = rule("An odd return address faults at the start", ODD_TARGET)
    yield odd("an odd return address", given, ["FEXIT [ra ~ ra], sp!, 8", line])
    hidden = rule("A plain write of `ra` does not move the return address (E17)", None, Tag.VERSION_SPECIFIC)
    yield hidden("a plain write of ra", state(), ["setret 0x480, ->ra", "addi ra, 2, ->ra", line, "BSTOP"])


def indirect_sources(line: str, rng: Random) -> Iterator[Trial]:
    takes = rule("An indirect start takes the target of the standard or floating bundle that it ends")
    for name, earlier in {
        "a floating bundle": f"{FLOATING}; setc.tgt a7",
        "a bundle that is not taken": "BSTART COND, 0x480",
    }.items():
        yield takes(f"from {name}", state(a7=code_address(rng), ra=1), [earlier, line, "BSTOP"])
    odd = rule("An odd target faults there, before that bundle commits", ODD_TARGET)
    yield odd("an odd target", state(a7=code_address(rng) + 1, ra=1), [STANDARD, "B.CATR dr", "setc.tgt a7", line])
    yield from targetless_sources(line, rng)


def targetless_sources(line: str, rng: Random) -> Iterator[Trial]:
    refused = rule("With no such bundle open it is a bundle control fault", CONTROL)
    earlier = {"no bundle": "", "a bundle that has ended": f"{STANDARD}; BSTOP", "a system bundle": SYSTEM}
    earlier["a system bundle that asks for a trap"] = f"{SYSTEM}; B.CATR trap"
    earlier["a tile bundle"] = f"{ELEMENT}; B.IOT T#1, mask=0000"
    yield from (refused(f"from {name}", state(ra=1), [before, line]) for name, before in earlier.items())


def reaches(mnemonic: str, width: int, rng: Random) -> Iterator[Trial]:
    counts = rule("The offset is signed, in halfwords, from the start's own address")
    for offset in 0, 1, -1, (1 << width - 1) - 1, -(1 << width - 1):
        for transfer, body in ("DIRECT", ""), ("COND", _TAKE):
            yield counts(
                f"{transfer} by {offset}", state(tpc=0x102), [f"{mnemonic} {transfer}, {offset}", body, "BSTOP"]
            )


def relative_starts(mnemonic: str, width: int, rng: Random) -> Iterator[Trial]:
    yield from states([f"{mnemonic} COND, 0x480", f"{mnemonic} DIRECT, 0x500"], rng)
    yield from reaches(mnemonic, width, rng)


def conditions(rng: Random) -> Iterator[Trial]:
    start, decides = "BSTART COND, 0x480", rule("A conditional bundle goes to its target only if SETC says so")
    for name, body in {
        "true": "setc.eq a0, a0",
        "false": "setc.ne a0, a0",
        "true, and its source changed afterwards": "setc.ne a0, zero; addi zero, 0, ->a0",
        "true, and more of the body after it": "setc.ne a0, zero; addi a0, 1, ->a1",
    }.items():
        yield decides(name, state(a0=5), [start, body, "BSTOP"])
    yield decides("nothing happens before the commit", state(), [start, _TAKE, _SHOW])
    yield decides(
        "each bundle decides anew", state(), [start, "setc.ne zero, zero", "BSTART COND, 0x500", _TAKE, "BSTOP"]
    )
    refused = rule("Only a conditional bundle takes a condition, and only one", CONTROL)
    yield refused("a second condition", state(), [start, _TAKE, _TAKE])
    yield refused("a direct bundle", state(), ["BSTART DIRECT, 0x480", _TAKE])


def odd_targets(rng: Random) -> Iterator[Trial]:
    odd, even = code_address(rng) + 1, code_address(rng)
    given = partial(state, a0=odd, a1=even)
    faults = rule("A commit to an odd target faults there", ODD_TARGET)
    yield faults("direct", given(), ["BSTART DIRECT, 8", "setc.tgt a0", "BSTOP"])
    yield faults("taken", given(), ["BSTART COND, 8", "setc.tgt a0", _TAKE, "BSTOP"])
    yield faults("which outranks the attributes", given(), ["BSTART DIRECT, 8; B.CATR trap, dr; setc.tgt a0; BSTOP"])
    passes = rule("Only the final target is checked, and only if it is taken")
    yield passes("not taken", given(), ["BSTART COND, 8", "setc.tgt a0", "BSTOP"])
    yield passes("put right", given(), ["BSTART DIRECT, 8", "setc.tgt a0", "setc.tgt a1", "BSTOP"])


def calls(rng: Random) -> Iterator[Trial]:
    yield from transfers([_CALL], rng)
    apart = rule("The target counts from the call, and the return address from its second halfword")
    for offset, back in (0, 0), (-1, 31), (2047, 1), (-2048, 16):
        yield apart(f"by {offset}, back at {back}", state(ra=-1), [f"BSTART.CALL {offset}, {back}, ->ra", "BSTOP"])
    yield rule("`ra` is written at the start")("before the commit", state(), _CALL)
    run = ["BSTART.CALL 3, 15, ->ra", "C.BSTOP", "BSTART.STD RET", "BSTOP"]
    yield _RETURNS("a call and its return", state(), run)


def indirect_calls(rng: Random) -> Iterator[Trial]:
    yield from transfers([_INDIRECT_CALL], rng)
    yield from (trial for trial in indirect_sources(_INDIRECT_CALL, rng) if trial.fault is not CONTROL)
    run = ["BSTART COND, 5", "BSTART.ICALL 15, ->ra", "C.BSTOP", "BSTART.FP RET", "BSTOP"]
    yield _RETURNS("a call and its return", state(), run)


def refused_words(text: str, words: Sequence[Word], rng: Random) -> Iterator[Trial]:
    refused = rule(text, ILLEGAL)
    for each in words:
        yield refused(f"{each} alone", state(ra=1), [each])
        yield refused(f"{each}, before the open bundle commits", state(ra=1), [STANDARD, "B.CATR trap", each])


def _bare_calls(start: str) -> list[Word]:
    """The transfer codes 4 and 6, a call and an indirect call that are not fused."""
    (fall,) = assemble(start)
    return [Word(fall.bits & 0xFFF | code << 12 | offset << 15, 4) for code, offset in ((4, 0), (4, 8), (6, 0))]


def fused_calls(rng: Random) -> Iterator[Trial]:
    yield from transfers([_CALL, _INDIRECT_CALL], rng)
    half = Word(assemble(_INDIRECT_CALL)[0].bits & 0xFFFF, 4)
    yield from refused_words("A call without its SETRET half is illegal", [half, _bare_calls(STANDARD)[1]], rng)


def _branch_types(start: str, codes: Sequence[int]) -> list[Word]:
    return [altered(f"C.{start}", {"BrType": code}) for code in codes]


def plans() -> Iterator[Plan]:
    for name in ["BSTART", "BSTART.STD", "BSTART.FP", "BSTART.SYS", "BSTART.CALL", "BSTART.ICALL"]:
        yield decode_plan(name, stage)
    for name in ["C.BSTART", "C.BSTART.STD", "C.BSTART.FP", "C.BSTART.SYS"]:
        yield decode_plan(name, stage)

    yield plan("BSTART", "BARG", "BSTART defers its transfer", partial(relative_starts, "BSTART", 25))
    yield plan("BSTART", "COND-SETC", "SETC decides a conditional bundle", conditions)
    yield plan("BSTART", "BPCN-ALIGN", "The commit checks the final target", odd_targets)
    yield plan("C.BSTART", "TARGET", "Where C.BSTART leads", partial(relative_starts, "C.BSTART", 12))
    for name, start, unassigned in ("BSTART.STD", STANDARD, (2, 3, 4, 6)), ("BSTART.FP", FLOATING, (0, 2, 3, 4, 6)):
        lines = [f"{name} {each}" for each in ("FALL", "IND", "RET", "DIRECT, 0x480", "COND, -0x40")]
        yield plan(name, "STATE", f"Each transfer of {name}", partial(states, lines))
        deleted = partial(refused_words, "Only the fused forms call", _bare_calls(start))
        yield plan(name, "DELETED", f"{name} has no call forms", deleted)
        short, lines = f"C.{name}", [f"C.{line}" for line in lines[:3]]
        yield plan(short, "BRTYPE", f"Each transfer of {short}", partial(states, lines))
        yield plan(short, "IND-SOURCE", f"Where {short} IND finds its target", partial(indirect_sources, lines[1]))
        reserved = partial(refused_words, "BrType is 1, 5 or 7", _branch_types(start, unassigned))
        yield plan(short, "RSVD", f"{short} refuses the other branch types", reserved)
    for name in "BSTART.SYS", "C.BSTART.SYS":
        yield plan(name, "STATE", f"{name} opens a system bundle", partial(states, [f"{name} FALL"]))
    payloads = [altered(SYSTEM, {"simm17": code}) for code in (1, 0x100, 0x10000, 0x1FFFF)]
    reserved = partial(refused_words, "The offset of a system bundle is zero", payloads)
    yield plan("BSTART.SYS", "RESERVED", "BSTART.SYS refuses an offset", reserved)

    yield plan("BSTART.CALL", "ATOMIC", "A call sets its target and its return address together", calls)
    yield plan("BSTART.CALL", "FUSED-FORMS", "The two fused forms are the only calls", fused_calls)
    yield plan("BSTART.ICALL", "BARG", "An indirect call takes the last bundle's target", indirect_calls)
    for name, line in ("BSTART.CALL", _CALL), ("BSTART.ICALL", _INDIRECT_CALL):
        yield plan(name, "ROLLBACK", f"{name} has no effect if the last bundle faults", partial(successions, line))
    needs = partial(targetless_sources, _INDIRECT_CALL)
    yield plan("BSTART.ICALL", "SYS-SOURCE", "An indirect call needs a bundle that has a target", needs)
    bare = [*_branch_types(STANDARD, [6]), *_branch_types(FLOATING, [6])]
    alone = partial(refused_words, "A compressed start cannot call on its own", bare)
    yield plan("BSTART.ICALL", "STANDALONE-REJECT", "There is no compressed indirect call", alone)

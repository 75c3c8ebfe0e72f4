"""The plans of the system instructions: what each family does, and which IDs it has."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control import system_subjects as shared
from avs.fill.plans.control.common import (
    DATA,
    ILLEGAL,
    LOWER_RINGS,
    SYSTEM,
    decode_plan,
    holding,
    in_ring,
    plan,
    rule,
)
from avs.fill.plans.control.system_subjects import SUBJECTS, WITH_OPERAND, WITHOUT_OPERAND, Subject
from avs.model import FaultCode
from avs.model.scalar.system import ASID_BITS, VIRTUAL_ADDRESS_BITS

_STILL_OPEN = "lsrget 0, ->a1"
_SIGN = 1 << VIRTUAL_ADDRESS_BITS - 1


def leaves_no_trace(subject: Subject, rng: Random) -> Iterator[Trial]:
    line = subject.line()
    retires = rule(f"{subject.mnemonic} retires in any ring, and leaves its bundle open and the state as it was")
    for ring in 0, *LOWER_RINGS:
        given = in_ring(ring, holding(state(a0=DATA), DATA, rng.randbytes(8)), flags=rng.randrange(1, 32))
        yield retires(f"in ring {ring}", given, [SYSTEM, line, _STILL_OPEN, "BSTOP"])
    stored = [SYSTEM, "sdi a2, [a0, 0]", line, "ldi [a0, 0], ->a1"]
    yield retires("after a store", state(a0=DATA, a2=rng.getrandbits(64)), stored)
    if subject.has_source:
        unchecked = rule("Its operand is never checked as an address")
        for name, value in {"zero": 0, "odd": DATA + 1, "not canonical": _SIGN, "all ones": -1}.items():
            yield unchecked(name, state(a0=value), [SYSTEM, line])


def tlb_accepts(subject: Subject, rng: Random) -> Iterator[Trial]:
    values = {"TLB.IALL": [0], "TLB.IA": [0, 1, 0x8000, 0xFFFF]}.get(subject.mnemonic, [0, 1, _SIGN - 1, -_SIGN, -1])
    retires = rule("In ring 0 it retires, and leaves its bundle open and the state as it was")
    for value in values:
        name = f"for {value:#x}" if subject.has_source else "for everything"
        yield retires(name, state(a0=value), [SYSTEM, subject.line(), _STILL_OPEN])


def tlb_refuses(subject: Subject, rng: Random) -> Iterator[Trial]:
    run = [SYSTEM, subject.line()]
    if subject.mnemonic == "TLB.IA":
        too_wide = rule("An address space number has 16 bits", ILLEGAL)
        yield from (too_wide(f"bit {bit}", state(a0=1 << bit), run) for bit in range(ASID_BITS, 64))
        return
    not_canonical = rule("Bits 63:47 of the address must agree, or it is a page fault there", FaultCode.DATA_PAGE)
    for bit in range(VIRTUAL_ADDRESS_BITS - 1, 64):
        yield not_canonical(f"only bit {bit} set", state(a0=1 << bit | rng.getrandbits(47)), run)
    for bit in VIRTUAL_ADDRESS_BITS - 1, VIRTUAL_ADDRESS_BITS, 63:
        yield not_canonical(f"only bit {bit} clear", state(a0=-1 ^ 1 << bit), run)
    yield not_canonical("every other bit set", state(a0=-2 * _SIGN - 1), run)


def tlb_rings(subject: Subject, rng: Random) -> Iterator[Trial]:
    privileged, run = rule("Only ring 0 maintains the TLB", ILLEGAL), [SYSTEM, subject.line()]
    for ring in 1, 2, 4, 8, 15:
        yield privileged(f"in ring {ring}", in_ring(ring, subject.given(rng)), run)
    if subject.refused:
        yield privileged("which outranks a bad operand", in_ring(1, subject.given(rng, value=subject.refused[0])), run)


def fences(lines: list[str], rng: Random) -> Iterator[Trial]:
    def around(line: str) -> list[str]:
        return [SYSTEM, "lr.d [a0], ->a1", line, "sc.d a2, [a0], ->a3"]

    given = partial(state, a0=DATA, a2=rng.getrandbits(64))
    drops = rule("A fence drops the reservation, so the store that follows fails")
    yield from (drops(line, given(), around(line)) for line in lines)
    yield from (drops(f"in ring {ring}", in_ring(ring, given()), around(lines[0])) for ring in (1, 2))
    ordered = [SYSTEM, "sdi a2, [a0, 0]", lines[0], "ldi [a0, 0], ->a1"]
    yield rule("A load after the fence sees a store before it")("a store and a load", given(), ordered)


def asserts_nonzero(rng: Random) -> Iterator[Trial]:
    passes = rule("Any bit that is set passes the assertion")
    for bit in range(64):
        yield passes(f"bit {bit}", state(a0=1 << bit), [SYSTEM, "assert a0"])
    yield passes("in ring 2", in_ring(2, state(a0=-1)), [SYSTEM, "assert a0", _STILL_OPEN])


def _shared_plans(subject: Subject) -> Iterator[Plan]:
    name = subject.mnemonic
    yield decode_plan(name, partial(shared.stage, subject))
    yield plan(name, "PLACE", f"Where {name} may stand", partial(shared.placements, subject))
    for queue in "tu":
        letter = queue.upper()
        if subject.has_source:
            summary = f"{name} reads its source from the {letter} queue"
            yield plan(name, f"{letter}SRC", summary, partial(shared.queue_sources, subject, queue))
        if subject.has_destination:
            summary = f"{name} pushes its result to the {letter} queue"
            yield plan(name, f"{letter}DST", summary, partial(shared.pushes, subject, queue))
    if subject.has_destination:
        yield plan(name, "DISCARD", f"{name} can discard its result", partial(shared.discards, subject))


def plans() -> Iterator[Plan]:
    yield from chain.from_iterable(map(_shared_plans, SUBJECTS.values()))
    for name in *WITH_OPERAND, *WITHOUT_OPERAND:
        summary = f"{name} changes no architectural state and never faults on its operand"
        yield plan(name, "EXEC", summary, partial(leaves_no_trace, SUBJECTS[name]))
    for name in "TLB.IA", "TLB.IV", "TLB.IAV", "TLB.IALL":
        yield plan(name, "EXEC", f"{name} retires in ring 0", partial(tlb_accepts, SUBJECTS[name]))
        yield plan(name, "RING", f"{name} is illegal outside ring 0", partial(tlb_rings, SUBJECTS[name]))
        if SUBJECTS[name].has_source:
            yield plan(name, "OPERAND", f"{name} checks its operand", partial(tlb_refuses, SUBJECTS[name]))
    for name, aspect, summary, masks in [
        ("FENCE.D", "EXEC", "FENCE.D with data masks", ["3, 3", "1, 2", "2, 1", "4, 4", "7, 7"]),
        ("FENCE.D", "ZERO", "FENCE.D with an empty mask is still a fence", ["0, 0", "0, 3", "3, 0"]),
        ("FENCE.D", "VISIBLE", "FENCE.D with the instruction bit of a mask", ["8, 0", "0, 8", "8, 8", "15, 15"]),
        ("FENCE.I", "EXEC", "FENCE.I drops the reservation", [""]),
    ]:
        yield plan(name, aspect, summary, partial(fences, [f"{name.lower()} {each}".strip() for each in masks]))
    yield plan("ASSERT", "EXEC", "ASSERT passes any value but zero", asserts_nonzero)

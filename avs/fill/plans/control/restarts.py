"""The commands that a fault can cut short, tried again after the handler's return."""

from collections.abc import Iterator
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import DATA, ILLEGAL, SYSTEM, code_address, holding, plan, rule, word
from avs.fill.plans.control.handlers import RETURN, from_ring, handled
from avs.model import FaultCode
from avs.model.access import APPLICATION_MEMORY_SIZE as LIMIT
from avs.model.access import FIRST_APPLICATION_RING as RING

_PROMOTE = [
    SYSTEM,
    "ssrget CORE_STATE, ->x2",
    "ssrset zero, CORE_STATE",
    *(f"hl.ssrget {name}_ACR1, ->x3; andi x3, -16, ->x3; hl.ssrset x3, {name}_ACR1" for name in ("ECSTATE", "EBARG0")),
    "ssrset x2, CORE_STATE",
    "acre 0",
]
"""A handler in ring 1 that returns to ring 0, where all memory is within reach."""
_GOES_ON = "The command goes on from the slot that faulted, and does not move sp again"
_OTHER = rule("No other frame command may start in its place", ILLEGAL)


def _promoted(rng: Random, line: str, sp: int, *handler: str) -> Trial:
    """The first slot is the first doubleword that an application cannot reach."""
    slots = word(rng).to_bytes(8, "little") + code_address(rng).to_bytes(8, "little")
    given = holding(from_ring(RING, sp=sp, ra=6, s0=7), LIMIT - 8, slots)
    return handled(rule(_GOES_ON), "within reach at the second try", given, [line, *handler, *_PROMOTE, line])


def entries(rng: Random) -> Iterator[Trial]:
    line = "FENTRY [ra ~ s0], sp!, 32"
    yield _promoted(rng, line, LIMIT + 8, "c.movi 1, ->s0")
    again = rule(_GOES_ON, FaultCode.DATA_PAGE)
    run = [line, "sdi zero, [zero, 0]", RETURN, line]
    yield handled(again, "a slot is not stored twice", state(sp=8, ra=word(rng)), run)


def exits(rng: Random) -> Iterator[Trial]:
    line = "FEXIT [ra ~ s0], sp!, 32"
    yield _promoted(rng, line, LIMIT - 24)
    again, given = rule(_GOES_ON, FaultCode.DATA_PAGE), holding(state(sp=-24), 0, rng.randbytes(8))
    yield handled(again, "a slot is not loaded twice", given, [line, "addi zero, 2, ->ra", RETURN, line])
    misaligned = rule(_GOES_ON, FaultCode.DATA_ALIGNMENT)
    yield handled(misaligned, "still misaligned", state(sp=DATA + 4), [line, RETURN, line])
    yield handled(_OTHER, "FENTRY", state(sp=DATA + 4), [line, RETURN, "FENTRY [ra ~ s0], sp!, 32"])
    yield handled(_OTHER, "FRET.STK", state(sp=DATA + 4), [line, RETURN, "FRET.STK [ra ~ s0], sp!, 32"])
    for step in 1, -1:
        yield handled(_OTHER, f"FEXIT {step} words on", state(sp=DATA + 4), [line, RETURN, f"j {2 * step}", line])


def returns_by_stack(rng: Random) -> Iterator[Trial]:
    line = "FRET.STK [ra ~ s0], sp!, 32"
    yield _promoted(rng, line, LIMIT - 24)
    given = holding(state(sp=DATA, a0=code_address(rng)), DATA + 16, rng.randbytes(8) + b"\1")
    yield handled(rule(_GOES_ON), "an odd target put right", given, [line, "sdi a0, [sp, -1]", RETURN, line])


def copies(rng: Random) -> Iterator[Trial]:
    line = "MCOPY [a0, a1, a2]"
    goes_on = rule("The copy goes on from the step that faulted, with the operands that it first read")
    for name, destination, source in ("its destination", LIMIT - 11, DATA), ("its source", DATA, LIMIT - 11):
        given = holding(from_ring(RING, a0=destination, a1=source, a2=23), source, rng.randbytes(24))
        handler = "sbi zero, [a1, 0]; sbi zero, [a1, 9]; c.movi 0, ->a0; c.movi 1, ->a1; c.movi 2, ->a2"
        yield handled(goes_on, f"{name} was out of reach", given, [line, handler, *_PROMOTE, line])
    other = rule("No copy at another address may start in its place", ILLEGAL)
    for step in 1, -1:
        given = state(a0=1 << 40, a1=DATA, a2=1)
        yield handled(other, f"{step} words on", given, [line, RETURN, f"j {2 * step}", line])


def plans() -> Iterator[Plan]:
    yield Plan("AVS-PROGRAM-FENTRY-RESTART-001", "PROGRAM", "FENTRY goes on after a trap", entries)
    yield plan("FEXIT", "RESTART", "FEXIT goes on after a trap", exits)
    yield plan("FRET.STK", "RESTART-003", "FRET.STK goes on after a trap", returns_by_stack)
    yield plan("MCOPY", "RESTART", "MCOPY goes on after a trap", copies)

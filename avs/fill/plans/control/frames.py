"""FENTRY, FEXIT, FRET.RA and FRET.STK."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    ILLEGAL,
    ODD_TARGET,
    STANDARD,
    altered,
    code_address,
    decode_plan,
    in_ring,
    plan,
    rule,
    word,
)
from avs.fill.scene import Codes, Scene, legal_code
from avs.model import FaultCode, State
from avs.model.access import APPLICATION_MEMORY_SIZE
from avs.model.bits import unsigned
from avs.model.block.frames import SLOT_SIZE, Command, register_run
from avs.model.forms import Form
from avs.model.registers import GPR_NAMES, GPR_NUMBERS, RA, SP
from avs.model.state import DEFAULT_MEMORY_SIZE

_TOP = 0x800
_SET_RETURN = "setret 0x480, ->ra"


def _given(command: Command, first: int, last: int, size: int, rng: Random, top: int = _TOP) -> State:
    """`top` is the caller's `sp`. A slot past the last is filled too, so that a run too long shows."""
    given, numbers = state(), register_run(first, last)
    given.gpr[SP] = unsigned(top if command is Command.ENTRY else top - size)
    for n, number in enumerate([*numbers, None], 1):
        value = word(rng) if n < 3 else rng.randrange(1, 256)
        if command is Command.ENTRY and number:
            given.gpr[number] = value
        elif 0x200 <= (slot := top - n * SLOT_SIZE) <= DEFAULT_MEMORY_SIZE - SLOT_SIZE or 0 <= slot < 0x20:
            given.memory.write(slot, (code_address(rng) if number == RA else value).to_bytes(SLOT_SIZE, "little"))
    return given


def _before(command: Command) -> list[str]:
    return [_SET_RETURN] if command is Command.RETURN_BY_ADDRESS else []


def _line(command: Command, first: int, last: int, size: int) -> str:
    return f"{command} [{GPR_NAMES[first]} ~ {GPR_NAMES[last]}], sp!, {size}"


def _trial(
    makes: partial[Trial], name: str, command: Command, span: str, size: int, rng: Random, top: int = _TOP
) -> Trial:
    first, last = (GPR_NUMBERS[each] for each in span.split())
    return makes(
        name, _given(command, first, last, size, rng, top), [*_before(command), _line(command, first, last, size)]
    )


def stage(rng: Random, form: Form, codes: Codes) -> Scene:
    first, last, slots = (codes.get(field.name, legal_code(rng, field)) for field in form.shape.fields)
    if not codes:
        last = first
    slots = max(slots, len(register_run(first, last)))
    encoded = form.encode(dict(zip((field.name for field in form.shape.fields), (first, last, slots), strict=True)))
    command = Command(form.mnemonic)
    return Scene(_given(command, first, last, slots * SLOT_SIZE, rng), encoded, _before(command))


def moves(command: Command, rng: Random) -> Iterator[Trial]:
    moved = rule("The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size")
    spans = {"one register": ("ra ra", 8), "a run": ("ra s2", 32), "a roomy frame": ("ra s0", 0x7FF8)}
    spans |= {"a run that wraps": ("ra a0", 120), "every register": ("ra a7", 176)}
    if command is not Command.RETURN_BY_STACK:
        spans |= {
            "the first register": ("a0 a0", 16),
            "the last and the first": ("x3 a0", 16),
            "a0 to x3": ("a0 x3", 176),
        }
    yield from (_trial(moved, name, command, span, size, rng) for name, (span, size) in spans.items())
    if command in (Command.ENTRY, Command.EXIT):
        trial = _trial(rule("It does not end an open bundle"), "inside a bundle", command, "s0 s0", 8, rng)
        yield replace(trial, run=[STANDARD, *trial.run, "lsrget 0, ->a0"])

    misaligned = rule("A misaligned slot faults, with sp already moved", FaultCode.DATA_ALIGNMENT)
    yield from (_trial(misaligned, f"sp off by {off}", command, "ra s0", 16, rng, _TOP + off) for off in (1, 2, 4))
    outside = rule("A slot outside memory faults; sp and the slots before it have moved", FaultCode.DATA_PAGE)
    yield _trial(outside, "the first slot", command, "ra s0", 16, rng, DEFAULT_MEMORY_SIZE + SLOT_SIZE)
    for ordinal, slots in ("second", 1), ("third", 2), ("fourth", 3):
        yield _trial(outside, f"the {ordinal} slot", command, "ra s2", 32, rng, slots * SLOT_SIZE)
    trial = _trial(outside, "beyond ring 2", command, "ra s0", 16, rng, APPLICATION_MEMORY_SIZE + SLOT_SIZE)
    yield replace(trial, given=in_ring(2, trial.given))


def small_frames(command: Command, rng: Random) -> Iterator[Trial]:
    refused = rule("A frame with fewer slots than registers is illegal, and sp does not move", ILLEGAL)
    for name, span, size in (
        ("no slot", "ra ra", 0),
        ("a slot short", "ra s2", 24),
        ("a slot short of all", "ra a7", 168),
    ):
        yield _trial(refused, name, command, span, size, rng)


def entry_ranges(rng: Random) -> Iterator[Trial]:
    refused = rule("Both ends of the run are among a0 to x3", ILLEGAL)
    for field in "SrcBegin", "SrcEnd":
        for code in 0, 1, 24, 28, 31:
            encoded = altered("FENTRY [a0 ~ x3], sp!, 256", {field: code})
            yield refused(f"{field} {code}", state(sp=_TOP, a0=1, t=[2], u=[3] * 4), [encoded])
    yield from small_frames(Command.ENTRY, rng)


def entries(rng: Random) -> Iterator[Trial]:
    yield from moves(Command.ENTRY, rng)
    run = ["lr.d [a1], ->a2", "FENTRY [a0 ~ a0], sp!, 8", "sc.d zero, [a1], ->a3"]
    yield rule("Its stores drop a reservation")("a reserved line", state(sp=_TOP, a0=5, a1=_TOP - 16), run)


def exits(rng: Random) -> Iterator[Trial]:
    yield from moves(Command.EXIT, rng)
    yield from small_frames(Command.EXIT, rng)
    trial = _trial(rule("Restoring ra sets the return address"), "a return afterwards", Command.EXIT, "ra ra", 8, rng)
    yield replace(trial, run=[*trial.run, "BSTART.STD RET", "BSTOP"])
    run = ["FENTRY [x2 ~ a1], sp!, 48", "addi zero, 0, ->x3", "addi zero, 0, ->a0", "FEXIT [x2 ~ a1], sp!, 48"]
    yield rule("It undoes FENTRY")("there and back", state(sp=_TOP, x2=1, x3=word(rng), a0=-3, a1=4), run)


def returns_by_address(rng: Random) -> Iterator[Trial]:
    yield from moves(Command.RETURN_BY_ADDRESS, rng)
    yield from small_frames(Command.RETURN_BY_ADDRESS, rng)
    given = state(sp=_TOP - SLOT_SIZE)
    given.memory.write(_TOP - SLOT_SIZE, (code_address(rng) + 1).to_bytes(2, "little") + bytes(6) + b"\7")
    odd = rule("An odd return address faults before anything moves", ODD_TARGET)
    yield odd("an odd return address", given, ["FEXIT [ra ~ ra], sp!, 8", "FRET.RA [a0 ~ a0], sp!, 8"])
    yield rule("An odd value restored to ra is not its target")(
        "an odd ra", given, [_SET_RETURN, "FRET.RA [ra ~ ra], sp!, 8"]
    )
    hidden = rule("A plain write of ra does not move the return address (E17)", None, Tag.VERSION_SPECIFIC)
    yield hidden("a plain write of ra", given, [_SET_RETURN, "addi ra, 2, ->ra", "FRET.RA [a0 ~ a0], sp!, 8"])


def returns_by_stack(rng: Random) -> Iterator[Trial]:
    yield from moves(Command.RETURN_BY_STACK, rng)
    trial = _trial(
        rule("The target is the first slot, not ra"), "after a SETRET", Command.RETURN_BY_STACK, "ra s0", 16, rng
    )
    yield replace(trial, run=[_SET_RETURN, *trial.run])
    given = state(sp=_TOP - SLOT_SIZE)
    given.memory.write(_TOP - SLOT_SIZE, (word(rng) & ~1).to_bytes(SLOT_SIZE, "little"))
    yield rule("All 64 bits of it count")("a distant target", given, "FRET.STK [ra ~ ra], sp!, 8")


def odd_stack_targets(rng: Random) -> Iterator[Trial]:
    odd = rule("An odd first slot faults there, with sp moved and no register restored", ODD_TARGET)
    for name, target in ("near", code_address(rng) + 1), ("all ones", unsigned(-1)):
        trial = _trial(odd, name, Command.RETURN_BY_STACK, "ra s1", 32, rng)
        trial.given.gpr[RA] = 2
        trial.given.memory.write(_TOP - SLOT_SIZE, target.to_bytes(SLOT_SIZE, "little"))
        yield trial


def stack_ranges(rng: Random) -> Iterator[Trial]:
    refused = rule("The run begins at ra", ILLEGAL)
    for first in RA - 1, RA + 1, 2, 23:
        given = _given(Command.RETURN_BY_STACK, RA, RA, 256, rng)
        yield refused(f"from {GPR_NAMES[first]}", given, [altered("FRET.STK [ra ~ s1], sp!, 256", {"DstBegin": first})])
    yield from small_frames(Command.RETURN_BY_STACK, rng)


def plans() -> Iterator[Plan]:
    yield from (decode_plan(command.value, stage) for command in Command)
    yield plan("FENTRY", "FRAME", "FENTRY saves a run of registers below sp", entries)
    yield plan("FENTRY", "RANGE", "FENTRY refuses a bad run or a frame too small", entry_ranges)
    yield plan("FEXIT", "FRAME", "FEXIT restores a run of registers", exits)
    yield plan("FRET.RA", "TARGET", "FRET.RA returns to the address that it found", returns_by_address)
    yield plan("FRET.STK", "TARGET", "FRET.STK returns to the address in the first slot", returns_by_stack)
    yield plan("FRET.STK", "ODD-TARGET-002", "FRET.STK refuses an odd target", odd_stack_targets)
    yield plan("FRET.STK", "RANGE", "FRET.STK restores from ra on", stack_ranges)

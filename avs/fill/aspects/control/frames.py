"""FENTRY, FEXIT, FRET.RA and FRET.STK."""

from collections.abc import Iterator
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.access import APPLICATION_MEMORY_SIZE, LINE_SIZE
from avs.model.block.frames import FORMS, FRAME_REGISTERS, SLOT_SIZE
from avs.model.forms import Form
from avs.model.registers import GPR_NUMBERS, RA
from avs.model.state import DEFAULT_MEMORY_SIZE
from avs.stimulus.call import Call, hold
from avs.stimulus.control import code_address
from avs.stimulus.recipes.commands import SET_RETURN, STACK_TOP, framed
from avs.stimulus.trial import Trial, state
from avs.stimulus.words import positive

_ENTRY, _EXIT, _BY_ADDRESS, _BY_STACK = FORMS


def _frame(rng: Random, form: Form, span: str, size: int, top: int = STACK_TOP) -> Call:
    first, last = (GPR_NUMBERS[each] for each in span.split())
    return framed(rng, form, first, last, size // SLOT_SIZE, top)


def _with_first_slot(call: Call, value: int) -> Call:
    return call.with_bytes(STACK_TOP - SLOT_SIZE, value.to_bytes(SLOT_SIZE, "little"))


@aspect("The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size", of=FORMS)
def runs(rng: Random, form: Form) -> Iterator[Trial]:
    spans = {"one register": ("ra ra", 8), "a run": ("ra s2", 32), "a roomy frame": ("ra s0", 0x7FF8)}
    spans |= {"up to the last": ("ra x3", 112), "a run that wraps": ("ra a0", 120), "every register": ("ra a7", 176)}
    if form is not _BY_STACK:
        spans |= {
            "the first register": ("a0 a0", 16),
            "the last and the first": ("x3 a0", 16),
            "a0 to x3": ("a0 x3", 176),
        }
    yield from (_frame(rng, form, span, size).trial(name) for name, (span, size) in spans.items())
    for count in range(2, len(FRAME_REGISTERS)):
        first = RA if form is _BY_STACK else rng.choice(FRAME_REGISTERS)
        last = FRAME_REGISTERS[(FRAME_REGISTERS.index(first) + count - 1) % len(FRAME_REGISTERS)]
        yield framed(rng, form, first, last, count + count % 3).trial(f"{count} registers")
    for name, edge in ("a line", STACK_TOP + LINE_SIZE), ("a page", 0x2000), ("64 KiB", 0x1_0000):
        yield _frame(rng, form, "ra s3", 48, top=edge + 3 * SLOT_SIZE).trial(f"across the edge of {name}")
    for off in 1, 2, 4:
        call = _frame(rng, form, "ra s0", 16, STACK_TOP + off)
        yield call.refused(f"sp off by {off}", Rule.ACCESS_ALIGNED, rule="A misaligned slot faults, with sp moved")
    outside = "A slot outside memory faults; sp and the slots before it have moved"
    tops = {"first": DEFAULT_MEMORY_SIZE + SLOT_SIZE, "second": 8, "third": 16, "fourth": 24}
    for ordinal, top in tops.items():
        yield _frame(rng, form, "ra s2", 32, top).refused(f"the {ordinal} slot", Rule.ACCESS_IN_MEMORY, rule=outside)
    call = _frame(rng, form, "ra s0", 16, APPLICATION_MEMORY_SIZE + SLOT_SIZE).on(core_state=2)
    yield call.refused("beyond ring 2", Rule.ACCESS_IN_MEMORY, rule=outside)


@aspect("A frame with fewer slots than registers is illegal, and sp does not move", of=FORMS)
def small_frames(rng: Random, form: Form) -> Iterator[Trial]:
    spans = {"no slot": ("ra ra", 0), "a slot short": ("ra s2", 24), "a slot short of all": ("ra a7", 168)}
    return (_frame(rng, form, *span).refused(name, Rule.FRAME_HOLDS_REGISTERS) for name, span in spans.items())


@aspect("Both ends of the run are among a0 to x3, and FRET.STK's begins at ra", of=[_ENTRY, _BY_STACK])
def ends(rng: Random, form: Form) -> Iterator[Trial]:
    call = _frame(rng, form, "ra s1", 256).on(t=(2,), u=(3,) * 4)
    for field in form.inputs[:2]:
        for code in (code for code in (0, 1, 2, RA - 1, RA + 1, 23, 24, 28, 31) if not field.is_legal(code)):
            yield call.recoded({field.name: code}).refused(f"{field} of {code}", Rule.FIELD_NOT_RESERVED)


@aspect("Its stores drop a reservation", of=[_ENTRY])
def reservation(rng: Random, form: Form) -> Iterator[Trial]:
    run = "lr.d [a1], ->a2; FENTRY [a0 ~ a0], sp!, 8; sc.d zero, [a1], ->a3"
    yield Trial("a reserved line", state(sp=STACK_TOP, a0=5, a1=STACK_TOP - 16), run)


@aspect("It undoes FENTRY, and restoring ra sets the return address", of=[_EXIT])
def restoring(rng: Random, form: Form) -> Iterator[Trial]:
    yield _frame(rng, form, "ra ra", 8).but(after=["BSTART.STD RET; BSTOP"]).trial("a return afterwards")
    run = "FENTRY [x2 ~ a1], sp!, 48; addi zero, 0, ->x3; addi zero, 0, ->a0; FEXIT [x2 ~ a1], sp!, 48"
    yield Trial("there and back", state(sp=STACK_TOP, x2=1, x3=positive(rng), a0=-3, a1=4), run)
    inner = "FENTRY [s0 ~ s1], sp!, 24; c.movi 7, ->s0; FEXIT [s0 ~ s1], sp!, 24"
    run = f"FENTRY [s0 ~ s0], sp!, 16; c.movi 5, ->s0; {inner}; c.movr s0, ->a0; FEXIT [s0 ~ s0], sp!, 16"
    yield Trial("one frame within another", state(sp=STACK_TOP, s0=positive(rng), s1=3), run)


@aspect("It goes to the return address that it found, which must be even", of=[_BY_ADDRESS])
def found_target(rng: Random, form: Form) -> Iterator[Trial]:
    call = _with_first_slot(_frame(rng, form, "ra ra", 8), code_address(rng) + 1)
    yield call.trial("an odd value restored to ra")
    yield call.but(before=["FEXIT [ra ~ ra], sp!, 8"]).refused("an odd return address", Rule.TARGET_EVEN)
    written = _frame(rng, form, "a0 a0", 8).between(["addi ra, 2, ->ra"])
    yield written.trial("a plain write of ra", tags=[Tag.VERSION_SPECIFIC])


@aspect("It goes to all 64 bits of the first slot, whatever ra holds", of=[_BY_STACK])
def stacked_target(rng: Random, form: Form) -> Iterator[Trial]:
    yield _frame(rng, form, "ra s0", 16).but(before=[SET_RETURN]).trial("after a SETRET")
    drawn = rng.getrandbits(64)
    for name, target in ("a distant target", drawn & ~1), ("its complement", drawn & ~1 ^ 2**64 - 2):
        yield _with_first_slot(_frame(rng, form, "ra ra", 8), target).trial(name)


@aspect("An odd first slot faults there, with sp moved and no register restored", of=[_BY_STACK])
def odd_target(rng: Random, form: Form) -> Iterator[Trial]:
    for name, target in ("near", code_address(rng) + 1), ("all ones", 2**64 - 1):
        call = _with_first_slot(_frame(rng, form, "ra s1", 32), target)
        hold(call.given, RA, 2)
        yield call.refused(name, Rule.TARGET_EVEN)

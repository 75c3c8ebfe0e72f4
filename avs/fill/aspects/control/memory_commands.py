"""MCOPY and MSET, what they share with the frame commands, and the three commands that never execute."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.access import APPLICATION_MEMORY_SIZE, LINE_SIZE
from avs.model.bits import power_of_two
from avs.model.block import frames, memory_commands, queues, set_aside
from avs.model.block.memory_commands import LONGEST_FILL
from avs.model.fields import PAGE_SIZE
from avs.model.forms import Form
from avs.model.registers import GPR_COUNT
from avs.model.state import DEFAULT_MEMORY_SIZE as END
from avs.stimulus.call import Call, call_with, fill_queues
from avs.stimulus.control import DATA, ENTER_BODY, FLOATING, STANDARD, SYSTEM
from avs.stimulus.legal import a_call
from avs.stimulus.recipes.commands import ELSEWHERE
from avs.stimulus.trial import Answer, Trial, state

_COPY, _FILL = memory_commands.FORMS
_PERIOD = 35
"""Of the bytes that are copied: short to write, and no step, line or page is a multiple of it."""


def _noise(rng: Random, size: int) -> bytes:
    return (bytes(rng.sample(range(1, 256), _PERIOD)) * (size // _PERIOD + 1))[:size]


def _copying(rng: Random, destination: int, source: int, length: int, end: int = END) -> Call:
    """The source runs a byte past the length, so that a copy too long shows."""
    call = call_with(_COPY, destination, source, length).on(memory_size=end)
    if 0 <= source < end and length < end:
        call.given.memory.write(source, _noise(rng, min(length + 1, end - source)))
    return call


def _filling(rng: Random, destination: int, length: int, end: int = END) -> Call:
    return call_with(_FILL, destination, rng.getrandbits(64) | 1, length).on(memory_size=end)


def _on_a_reserved_line(call: Call, line: int) -> Call:
    return call.but(before=[f"addi zero, {line}, ->s0; lr.d [s0], ->s1"], after=["sc.d a2, [s0], ->s2"])


@aspect("Any number of bytes is copied, at any alignment, and no register changes", of=[_COPY])
def copies(rng: Random, form: Form) -> Iterator[Trial]:
    def copied(name: str, destination: int, source: int, length: int) -> Trial:
        call = _copying(rng, destination, source, length, max(END, power_of_two(max(destination, source) + length + 1)))
        return call.trial(name, answer=Answer(memory={destination: call.given.memory.read(source, length) + b"\0"}))

    for length in *range(1, 18), 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257:
        yield copied(f"{length} bytes", ELSEWHERE + length % 5, DATA + length % 3, length)
    for into, out_of in ((into, (into * 3 + skew) % 8) for into in range(8) for skew in (0, 1)):
        yield copied(
            f"across a line, from {out_of} to {into} past a doubleword", DATA + 48 + into, ELSEWHERE + 56 + out_of, 29
        )
    yield copied("the source across a page", DATA, PAGE_SIZE - 13, 100)
    yield copied("the destination across a page", PAGE_SIZE - 13, DATA, 100)
    yield copied("a whole page", 2 * PAGE_SIZE, PAGE_SIZE, PAGE_SIZE)
    yield copied("two pages and more, downwards", PAGE_SIZE - 3, 4 * PAGE_SIZE - 22, 2 * PAGE_SIZE + 77)
    for bulk, rest in product((0x180, 0x600, 0x1040, 0x8040, 0x1_0040), (0, 1, 2, 4, 7)):
        ends = PAGE_SIZE + bulk + 0x33 * (rest + 1), PAGE_SIZE - 0x40 + rest
        yield copied(f"{bulk:#x} bytes and {rest}", *ends, bulk + rest)
    for end in "RegSrc0", "RegSrc1":
        yield a_call(rng, form, {end: 9, "RegSrc2": 9}).trial(f"{end} is the length too")
    yield _copying(rng, ELSEWHERE, DATA, 3).but(after=["addi a0, 8, ->a1; MCOPY [a1, a0, a2]"]).trial("and on again")
    yield call_with(form, -1, -1, 0).trial("0 bytes", rule="No bytes touch no address")
    for name, line in ("first", ELSEWHERE), ("last", ELSEWHERE + 2 * LINE_SIZE):
        call = _on_a_reserved_line(_copying(rng, ELSEWHERE + LINE_SIZE - 1, DATA, LINE_SIZE + 2), line)
        yield call.trial(f"its {name} line reserved", rule="Its stores drop a reservation")


@aspect("It goes up in steps of 8, 4, 2 and 1; the step that faults moves nothing", of=[_COPY])
def cut_short(rng: Random, form: Form) -> Iterator[Trial]:
    for name, operands in {
        "a source past memory": (ELSEWHERE, END - 19, 24),
        "a destination past memory": (END - 19, DATA, 24),
        "after several lines": (END - 203, DATA, 300),
        "in a step of 4": (END - 10, DATA, 15),
        "in a step of 2": (END - 5, DATA, 7),
        "in a step of 1": (END - 6, DATA, 7),
        "a source of 32 bits": (ELSEWHERE, 0x8000_8400, 8),
        "both outside, the source first": (END, END + 8, 8),
        "a length over 32 bits": (1 << 40, DATA, 1 << 32),
        "a destination below the top": (-9, DATA, 8),
        "a source below the top": (ELSEWHERE, -9, 8),
    }.items():
        yield _copying(rng, *operands).refused(name, Rule.ACCESS_IN_MEMORY)
    beyond = _copying(rng, APPLICATION_MEMORY_SIZE - 8, DATA, 9).on(core_state=2)
    yield beyond.refused("beyond ring 2", Rule.ACCESS_IN_MEMORY)


@aspect("Ranges that share a byte are illegal, and nothing is copied; ranges that only touch are not", of=[_COPY])
def overlaps(rng: Random, form: Form) -> Iterator[Trial]:
    for distance in 0, 1, -1, 11, -11, 12, -12:
        rule = Rule.COPY_RANGES_DISJOINT if abs(distance) < 12 else None
        yield _copying(rng, DATA + distance, DATA, 12).trial(f"{distance} apart", breaks=rule)
    yield _copying(rng, DATA, DATA, 0).trial("no bytes at one address")
    yield Trial(
        "one register as both ends", state(a0=DATA, a1=2), "MCOPY [a0, a0, a1]", breaks=Rule.COPY_RANGES_DISJOINT
    )
    rows = {f"by bit {bit} of the length": (DATA + 1, DATA, 1 << bit) for bit in range(7, 64)}
    for name, operands in (rows | {"which outranks a page fault": (END, END + 1, 2)}).items():
        yield call_with(form, *operands).refused(name, Rule.COPY_RANGES_DISJOINT)


@aspect("A range whose end does not fit 64 bits is illegal, and nothing is copied", of=[_COPY])
def wrapping_ranges(rng: Random, form: Form) -> Iterator[Trial]:
    for name, operands in {
        "the destination wraps": (-4, DATA, 8),
        "the source wraps": (ELSEWHERE, -4, 8),
        "the destination ends at the top": (-8, DATA, 8),
        "the source ends at the top": (ELSEWHERE, -8, 8),
        "the largest length": (ELSEWHERE, DATA, 2**64 - 1),
    }.items():
        yield _copying(rng, *operands).refused(name, Rule.COPY_DOES_NOT_WRAP)


@aspect("The low byte of the value fills up to 63 bytes, at any alignment", of=[_FILL])
def fills(rng: Random, form: Form) -> Iterator[Trial]:
    for length in range(1, LONGEST_FILL + 1):
        yield _filling(rng, DATA + length * 3 % 8, length).trial(f"{length} bytes")
    for before, length in (1, 2), (5, 63), (32, 40), (62, 63):
        yield _filling(rng, DATA + LINE_SIZE - before, length).trial(f"{length} bytes from {before} before a line")
        across_pages = _filling(rng, PAGE_SIZE - before, length, 2 * PAGE_SIZE)
        yield across_pages.trial(f"{length} bytes from {before} before a page")
    yield _filling(rng, 0xFFF5, 23, 0x2_0000).trial("across the edge of 64 KiB")
    for value, byte in (0x100, b"\0"), (0xFF, b"\xff"):
        call = call_with(form, DATA + 1, value, 3).with_bytes(DATA, _noise(rng, 5))
        yield call.trial(f"with {value:#x}", answer=Answer(memory={DATA + 1: byte * 3}))
    yield _filling(rng, -1, 0).trial("0 bytes", rule="No bytes touch no address")
    for name, line in ("first", DATA), ("last", DATA + LINE_SIZE):
        call = _on_a_reserved_line(_filling(rng, DATA + LINE_SIZE - 1, 2), line)
        yield call.trial(f"its {name} line reserved", rule="Its stores drop a reservation")


@aspect("More than 63 bytes is illegal, or else all are filled (E39)", of=[_FILL])
def long_fills(rng: Random, form: Form) -> Iterator[Trial]:
    calls = {
        f"{length:#x} bytes": call_with(form, DATA, 7, length) for length in (64, *(1 << n | 1 for n in range(6, 64)))
    }
    calls["across two pages"] = _filling(rng, PAGE_SIZE - 3, PAGE_SIZE + 77, 4 * PAGE_SIZE)
    calls["which outranks a page fault"] = _filling(rng, END, 64)
    return (call.refused(name, Rule.FILL_WITHIN_LIMIT) for name, call in calls.items())


@aspect("If any byte is outside memory, none is written", of=[_FILL])
def outside(rng: Random, form: Form) -> Iterator[Trial]:
    for name, call in {
        "the last byte": _filling(rng, END - 16, 17),
        "an address over 32 bits": _filling(rng, 1 << 32 | DATA, 1),
        "the last address": _filling(rng, -1, 1),
        "beyond ring 2": _filling(rng, APPLICATION_MEMORY_SIZE - 1, 2).on(core_state=2),
    }.items():
        yield call.refused(name, Rule.ACCESS_IN_MEMORY)


@aspect("The operands are GPRs: a queue entry is illegal even where it is available", of=memory_commands.FORMS)
def queue_operands(rng: Random, form: Form) -> Iterator[Trial]:
    call = a_call(rng, form)
    for field, code in call.codes.items():
        full = call.on(**dict.fromkeys("tu", (call.given.gpr[code],) * 4))
        for entry in range(GPR_COUNT, 32):
            yield full.recoded({field: entry}).refused(f"{field} {entry}", Rule.FIELD_NOT_RESERVED)


_PLACES = {
    "a header": STANDARD,
    "a body": f"{FLOATING}; {ENTER_BODY}",
    "a system bundle's body": f"{SYSTEM}; fence.i",
    "a bundle that is not taken": "BSTART COND, 0x480; setc.ne zero, zero",
}


@aspect(
    "It runs inside an open bundle too, which stays open or commits first (E44)",
    of=[*frames.FORMS, *memory_commands.FORMS, *queues.FORMS],
)
def inside_a_bundle(rng: Random, form: Form) -> Iterator[Trial]:
    for place, before in _PLACES.items():
        yield a_call(rng, form).between([before]).trial(f"in {place}")
    for name, after in ("is read", "lsrget 0, ->s8"), ("is stopped", "BSTOP"), ("is followed", f"{STANDARD}; BSTOP"):
        yield a_call(rng, form).between([STANDARD], [after]).trial(f"in a bundle that {name}")


@aspect("It is illegal with any operands, in any place and ring, and has no effect", of=set_aside.FORMS)
def never_executed(rng: Random, form: Form) -> Iterator[Trial]:
    for name, codes in {"zeros": (0, 0, 0), "all ones": (-1, -1, -1), "24, 28 and 29": (24, 28, 29)}.items():
        call = a_call(rng, form, {f.name: code % (1 << f.width) for f, code in zip(form.inputs, codes, strict=False)})
        fill_queues(call.given)
        yield call.trial(f"fields of {name}")
    yield from (a_call(rng, form).between([before]).trial(f"in {place}") for place, before in _PLACES.items())
    yield a_call(rng, form).on(core_state=2).trial("in ring 2")

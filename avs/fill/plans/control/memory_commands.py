"""MCOPY and MSET, and the three commands that share their corner of the encoding but never execute."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    DATA,
    ILLEGAL,
    STANDARD,
    SYSTEM,
    altered,
    decode_plan,
    holding,
    in_ring,
    plan,
    rule,
)
from avs.fill.scene import Codes, Scene, any_operands, staged
from avs.model import FaultCode, State
from avs.model.access import APPLICATION_MEMORY_SIZE
from avs.model.forms import Form
from avs.model.registers import GPR_COUNT
from avs.model.state import DEFAULT_MEMORY_SIZE as END

_COPY, _FILL = "MCOPY [a0, a1, a2]", "MSET [a0, a1, a2]"
_ELSEWHERE = 0x600
_SOURCES = "RegSrc0", "RegSrc1", "RegSrc2"


def _noise(rng: Random, size: int) -> bytes:
    return bytes(rng.choices(range(1, 256), k=size))


def _copying(rng: Random, destination: int, source: int, length: int) -> State:
    """The source runs a byte past the length, so that a copy too long shows."""
    given = state(a0=destination, a1=source, a2=length)
    return holding(given, source, _noise(rng, min(length % 0x200 + 1, END - source))) if 0 <= source < END else given


def stage(rng: Random, form: Form, codes: Codes) -> Scene | None:
    if len(set(codes.values()) - {0}) < len(codes):
        return None
    scene = staged(form, codes, dict(zip(_SOURCES, (_ELSEWHERE, DATA + 7, rng.randrange(2, 6)), strict=True)))
    return replace(scene, given=holding(scene.given, DATA + 7, _noise(rng, 6)))


def copies(rng: Random) -> Iterator[Trial]:
    copied = rule("Any number of bytes is copied, at any alignment, and no register changes")
    for length in 1, 2, 3, 7, 8, 15, 63, 64, 65, 257:
        yield copied(f"{length} bytes", _copying(rng, _ELSEWHERE + length % 5, DATA + length % 3, length), _COPY)
    yield copied("downwards", _copying(rng, DATA, _ELSEWHERE, 12), _COPY)
    yield copied("inside a bundle", _copying(rng, _ELSEWHERE, DATA, 4), [STANDARD, _COPY, "lsrget 0, ->a3"])
    yield copied("and on again", _copying(rng, _ELSEWHERE, DATA, 3), [_COPY, "addi a0, 8, ->a1", "MCOPY [a1, a0, a2]"])
    yield rule("No bytes touch no address")("0 bytes", state(a0=-1, a1=-1), _COPY)
    run = ["lr.d [a0], ->a3", _COPY, "sc.d a2, [a0], ->a4"]
    yield rule("Its stores drop a reservation")("a reserved line", _copying(rng, _ELSEWHERE, DATA, 2), run)

    cut = rule("It goes up in steps of 8, 4, 2 and 1; the step that faults moves nothing", FaultCode.DATA_PAGE)
    for name, operands in {
        "a source past memory": (_ELSEWHERE, END - 19, 24),
        "a destination past memory": (END - 19, DATA, 24),
        "in a step of 4": (END - 10, DATA, 15),
        "in a step of 2": (END - 5, DATA, 7),
        "in a step of 1": (END - 6, DATA, 7),
        "a source of 32 bits": (_ELSEWHERE, 0x8000_8400, 8),
        "both outside, the source first": (END, END + 8, 8),
    }.items():
        yield cut(name, _copying(rng, *operands), _COPY)
    yield cut("beyond ring 2", in_ring(2, _copying(rng, APPLICATION_MEMORY_SIZE - 8, DATA, 9)), _COPY)
    yield cut("a length over 32 bits", state(a0=1 << 40, a1=DATA, a2=1 << 32), _COPY)


def overlaps(rng: Random) -> Iterator[Trial]:
    refused = rule("Ranges that share a byte are illegal, and nothing is copied", ILLEGAL)
    for distance in 0, 1, -1, 11, -11:
        yield refused(f"{distance} apart", _copying(rng, DATA + distance, DATA, 12), _COPY)
    yield refused("which outranks a page fault", state(a0=END, a1=END + 1, a2=2), _COPY)
    for bit in range(7, 64):
        yield refused(f"by bit {bit} of the length", state(a0=DATA + 1, a1=DATA, a2=1 << bit), _COPY)
    allowed = rule("Ranges that only touch do not overlap")
    yield from (allowed(f"{distance} apart", _copying(rng, DATA + distance, DATA, 12), _COPY) for distance in (12, -12))
    yield allowed("no bytes at one address", _copying(rng, DATA, DATA, 0), _COPY)


def wrapping_ranges(rng: Random) -> Iterator[Trial]:
    refused = rule("A range whose end does not fit 64 bits is illegal, and nothing is copied", ILLEGAL)
    for name, operands in {
        "the destination wraps": (-4, DATA, 8),
        "the source wraps": (_ELSEWHERE, -4, 8),
        "the destination ends at the top": (-8, DATA, 8),
        "the source ends at the top": (_ELSEWHERE, -8, 8),
    }.items():
        yield refused(name, _copying(rng, *operands), _COPY)
    yield refused("the largest length", state(a0=_ELSEWHERE, a1=DATA, a2=-1), _COPY)
    short = rule("One that ends just short of that is an ordinary access", FaultCode.DATA_PAGE)
    yield short("a destination below the top", _copying(rng, -9, DATA, 8), _COPY)
    yield short("a source below the top", _copying(rng, _ELSEWHERE, -9, 8), _COPY)


def fills(rng: Random) -> Iterator[Trial]:
    def filling(destination: int, length: int) -> State:
        return state(a0=destination, a1=rng.getrandbits(64) | 1, a2=length)

    filled = rule("The low byte of the value fills up to 63 bytes, at any alignment")
    for length in 1, 2, 4, 8, 16, 32, 63:
        yield filled(f"{length} bytes", filling(DATA + length % 7, length), _FILL)
    yield filled("with zero", holding(state(a0=DATA + 1, a1=0x100, a2=3), DATA, _noise(rng, 5)), _FILL)
    yield filled("with all ones", state(a0=DATA, a1=0xFF, a2=3), _FILL)
    yield rule("No bytes touch no address")("0 bytes", filling(-1, 0), _FILL)
    run = ["lr.d [a0], ->a3", _FILL, "sc.d a2, [a0], ->a4"]
    yield rule("Its stores drop a reservation")("a reserved line", filling(DATA, 1), run)
    too_long = rule("More than 63 bytes is illegal", ILLEGAL)
    for length in 64, *(1 << bit | 1 for bit in range(6, 64)):
        yield too_long(f"{length:#x} bytes", state(a0=DATA, a1=7, a2=length), _FILL)
    yield too_long("which outranks a page fault", filling(END, 64), _FILL)
    outside = rule("If any byte is outside memory, none is written", FaultCode.DATA_PAGE)
    yield outside("the last byte", filling(END - 16, 17), _FILL)
    yield outside("an address over 32 bits", filling(1 << 32 | DATA, 1), _FILL)
    yield outside("the last address", filling(-1, 1), _FILL)
    yield outside("beyond ring 2", in_ring(2, filling(APPLICATION_MEMORY_SIZE - 1, 2)), _FILL)


def queue_operands(line: str, rng: Random) -> Iterator[Trial]:
    refused = rule("The operands are GPRs: a queue entry is illegal even where it is available", ILLEGAL)
    for field, value in zip(_SOURCES, (_ELSEWHERE, DATA + 1, 2), strict=True):
        for code in range(GPR_COUNT, 32):
            given = holding(state(a0=_ELSEWHERE, a1=DATA + 1, a2=2, t=[value] * 4, u=[value] * 4), DATA + 1, b"\1\2")
            yield refused(f"{field} {code}", given, [altered(line, {field: code})])


def set_aside(lines: list[str], rng: Random) -> Iterator[Trial]:
    refused = rule("It is illegal with any operands, in any place and ring, and has no effect", ILLEGAL)
    given = partial(state, a0=DATA, a1=64, a2=1, t=[1] * 4, u=[2] * 4)
    yield from (refused(line, given(), line) for line in lines)
    for name, before in {"a header": STANDARD, "a system bundle's body": f"{SYSTEM}; fence.i"}.items():
        yield refused(f"in {name}", given(), [before, lines[1]])
    yield refused("in ring 2", in_ring(2, given()), lines[1])


def _stage_refused(rng: Random, form: Form, codes: Codes) -> Scene:
    return replace(any_operands(rng, form, codes), given=state(), fault=ILLEGAL)


def plans() -> Iterator[Plan]:
    for name, line in ("MCOPY", _COPY), ("MSET", _FILL):
        yield decode_plan(name, stage)
        yield plan(name, "GPR", f"{name} reads only GPRs", partial(queue_operands, line))
    yield plan("MCOPY", "XLEN", "MCOPY copies any length, in steps", copies)
    yield plan("MCOPY", "OVERLAP", "MCOPY refuses ranges that overlap", overlaps)
    yield plan("MCOPY", "RANGE", "MCOPY refuses a range that wraps", wrapping_ranges)
    yield plan("MSET", "FILL", "MSET fills a short range with one byte", fills)
    contexts = ["[zero, zero, zero]", "[a0, a1, a2]", "[u#4, u#4, u#4]"]
    for name, operands in ("ESAVE", contexts), ("ERCOV", contexts), ("XB", ["0, 0", "1, 1", "1023, 127"]):
        yield decode_plan(name, _stage_refused)
        yield plan(
            name, "RSVD", f"{name} is never executed", partial(set_aside, [f"{name} {each}" for each in operands])
        )

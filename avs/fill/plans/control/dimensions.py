"""B.DIM and C.B.DIMI, seen in the shape of a tile."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import ELEMENT, ILLEGAL, altered, decode_plan, plan, rule
from avs.fill.plans.control.headers import duplicates, placements
from avs.fill.plans.control.tile_probes import filling
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.scene import Codes, Scene, hold, staged, with_constants
from avs.model import FaultCode
from avs.model.bits import power_of_two
from avs.model.forms import Form
from avs.model.registers import GPR_NUMBERS


def _shaped(rng: Random, index: int, value: int) -> TileBundle:
    """A bundle in which one dimension has the value, and which leaves that one to the caller."""
    dimensions = [(value, 1, power_of_two(value)), (1, value, 1), (1, 1, value)][index]
    return filling(rng, *dimensions).with_dimension(index, None)


def _stage_dimension(rng: Random, form: Form, codes: Codes) -> Scene | None:
    codes = with_constants(rng, form, codes)
    if form.mnemonic == "C.B.DIMI":
        index = codes["LoopNest"]
        value = codes["imm8"] = power_of_two(codes["imm8"] // 2 + 1) if index == 2 else codes["imm8"] or 1
        scene = staged(form, codes, {})
    elif codes.get("RegSrc") == 0:
        return None
    else:
        index, value = form.match >> 12, rng.choice([2, 4, 8])
        scene = staged(form, codes, {"RegSrc": (value - codes["uimm17"]) % 2**16})
    start, *rest = _shaped(rng, index, value).but(scalars=None).program
    return replace(scene, before=[start], after=rest)


def _dimension_trial(makes: partial[Trial], name: str, bundle: TileBundle, line: str, base: int = 0) -> Trial:
    given = bundle.given
    hold(given, GPR_NUMBERS["s0"], base)
    return makes(name, given, bundle.but(header=(line,)).program)


def dimension_sums(rng: Random) -> Iterator[Trial]:
    wraps = rule("A dimension is the low 16 bits of the GPR plus the immediate")
    sums = {"an immediate": (0, 4), "a GPR": (4, 0), "a negative GPR": (-3, 7), "a carry out": (0xFFFF, 5)}
    sums |= {"bit 16 of the immediate": (1, 0x10003), "a GPR's upper bits": (rng.getrandbits(48) << 16 | 3, 1)}
    for index, (name, (base, offset)) in product(range(3), sums.items()):
        line = f"B.DIM s0, {offset}, ->LB{index}"
        yield _dimension_trial(wraps, f"LB{index} from {name}", _shaped(rng, index, 4), line, base)
    for index in range(3):
        yield _dimension_trial(wraps, f"LB{index} of 256", _shaped(rng, index, 256), f"B.DIM s0, 255, ->LB{index}", 1)
    bundle = _shaped(rng, 0, 4).but(header=("B.DIM a0, 0, ->LB0",), scalars=None)
    run_then_change = [*bundle.program[:-1], "addi zero, 2, ->a0", "BSTOP"]
    yield rule("The GPR is read at once")("a GPR that the body changes", state(a0=3), run_then_change)
    counts = rule(
        "All 16 bits count, and these make a shape that the destination cannot hold", FaultCode.TILE_ALLOCATION
    )
    for index, bit in product(range(3), range(9, 16)):
        line = f"B.DIM s0, {1 << bit}, ->LB{index}"
        yield _dimension_trial(counts, f"bit {bit} of LB{index}", _shaped(rng, index, 4), line, 4)


def dimension_sources(rng: Random) -> Iterator[Trial]:
    reads = rule("Any GPR can be the base")
    for name in "sp", "a7", "ra", "x3":
        bundle = _shaped(rng, 0, 4).but(header=(f"B.DIM {name}, 1, ->LB0",), scalars=None)
        yield reads(name, state(t=(), u=(), **{name: 2}), bundle.program)
    refused = rule("A queue entry cannot, even where it is available", ILLEGAL)
    for code in range(24, 32):
        encoded = altered(f"B.DIM zero, 1, ->LB{code % 3}", {"RegSrc": code})
        yield refused(f"code {code}", state(t=[1] * 4, u=[1] * 4), [ELEMENT, encoded])


def short_dimensions(rng: Random) -> Iterator[Trial]:
    sets = rule("LoopNest chooses the dimension, and the immediate is unsigned")
    for index, values in enumerate([(1, 0x55, 0xAA, 255), (1, 127, 255), (1, 2, 64, 128)]):
        for value in values:
            yield _dimension_trial(
                sets, f"LB{index} of {value}", _shaped(rng, index, value), f"C.B.DIMI {value}, ->LB{index}"
            )
    zero = rule("Zero is a value, not an omission", FaultCode.TILE_LEGALITY)
    for index in range(3):
        yield _dimension_trial(zero, f"LB{index} of 0", _shaped(rng, index, 1), f"C.B.DIMI 0, ->LB{index}")


def fourth_dimensions(rng: Random) -> Iterator[Trial]:
    refused = rule("There is no LB3, and that outranks placement", ILLEGAL)
    for name, before, value in ("of 0", ELEMENT, 0), ("of 255", ELEMENT, 255), ("outside a bundle", "", 1):
        yield refused(name, state(), [before, altered(f"C.B.DIMI {value}, ->LB0", {"LoopNest": 3})])


def plans() -> Iterator[Plan]:
    long, short = ([f"{text}, ->LB{index}" for index in range(3)] for text in ("B.DIM zero, 4", "C.B.DIMI 4"))
    twice = [*zip(long, long, strict=True), ("B.DIM LB1=0", "B.DIM LB1=4"), ("B.DIM LB2=4", "B.DIM LB2=8")]
    mixed = [pair for each in zip(long, short, strict=True) for pair in (each, each[::-1], (each[1], each[1]))]
    yield from (decode_plan(name, _stage_dimension) for name in ("B.DIM", "C.B.DIMI"))
    yield plan("B.DIM", "PLACEMENT", "B.DIM belongs in a header", partial(placements, long))
    yield plan("B.DIM", "DUPLICATE", "B.DIM writes each dimension once", partial(duplicates, twice))
    yield plan("B.DIM", "LOW16", "B.DIM keeps 16 bits of its sum", dimension_sums)
    yield plan("B.DIM", "GPR-BOUNDARY", "B.DIM reads only GPRs", dimension_sources)
    yield plan("C.B.DIMI", "PLACE", "C.B.DIMI belongs in a header", partial(placements, short))
    yield plan("C.B.DIMI", "DUP", "C.B.DIMI and B.DIM write a dimension once between them", partial(duplicates, mixed))
    yield plan("C.B.DIMI", "VALUES", "C.B.DIMI sets a dimension to a byte", short_dimensions)
    yield plan("C.B.DIMI", "RSVD", "C.B.DIMI refuses LoopNest 3", fourth_dimensions)

"""The starts of element bundles, the dimensions and B.DATR, each seen through a tile operation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from avs.case import Tag
from avs.fill.encoding import encoding_trials
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import DATA, ILLEGAL, STANDARD, TILE_STARTS, altered, decode_plan, plan, rule
from avs.fill.plans.control.headers import duplicates, placements
from avs.fill.plans.control.starts import successions
from avs.fill.plans.control.tile_probes import applying, counting, filling, loading, small_tile, stage_within
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import PADS, rejections, successes
from avs.fill.plans.tiles.stimulus import make_tile, patterns, power_of_two, remade
from avs.fill.scene import Codes, Scene, hold, staged, with_constants
from avs.model import PTO, FaultCode, Layout, run
from avs.model.forms import Form
from avs.model.numerics.formats import FP32, S16, S32, TYPES_BY_CODE, U16, U32
from avs.model.registers import GPR_NUMBERS
from avs.model.tile.operation import Engine

_START = TILE_STARTS["an element"]
_KIND = "lsrget 2, ->a0"
_NUMERIC = frozenset({Tag.NUMERIC_PROFILE})


def _element_bundle(engines: Sequence[Engine], rng: Random) -> TileBundle:
    dtype = rng.choice([S32, S16, U32, U16])
    left, right = small_tile(rng, dtype), small_tile(rng, dtype)
    bundles = [
        *(applying(name, left, right) for name in ("TADD", "TXOR", "TMAX")),
        applying("TNOT", left),
        applying("TSUBS", left).but(scalars=(5,)),
        filling(rng, 3, 2, 4),
        counting(rng).but(dtype=dtype),
        counting(rng).but(operation="TTRI", dtype=dtype, dimensions=(3, 2, 4), scalars=(1, 1)),
        applying("TPARTADD", left, right),
        applying("TROWEXPAND", make_tile(dtype, [[7], [9]])).but(dimensions=(3, 2, 4)),
    ]
    return rng.choice([bundle for bundle in bundles if PTO.operations[bundle.operation].engine in engines])


def _selectors(*engines: Engine) -> dict[int, str]:
    return dict(sorted((each.selector, each.name) for each in PTO.operations.values() if each.engine in engines))


def _start(selector: int) -> str:
    return f"BSTART.TEPL {selector // 32}, {selector % 32}, U32"


def assigned_selectors(engine: Engine, rng: Random) -> Iterator[Trial]:
    opens = rule(f"Each {engine} selector opens an element bundle")
    yield from (opens(name, state(), [_start(selector), _KIND]) for selector, name in _selectors(engine).items())


def both_engines(rng: Random) -> Iterator[Trial]:
    runs = rule("One encoding, with Mode and Function as the selector, runs the operations of both engines")
    bundles = {
        bundle.operation: bundle for bundle in (_element_bundle((Engine.VEC, Engine.SFU), rng) for _ in range(40))
    }
    yield from (runs(name, bundle.given, bundle.program) for name, bundle in sorted(bundles.items()))
    yield from successions(_START, rng)


def reserved_starts(rng: Random) -> Iterator[Trial]:
    before = [STANDARD, "B.CATR trap"]
    holes = rule("A selector that names no operation is illegal, before the open bundle commits", ILLEGAL)
    for selector in sorted(set(range(128)) - _selectors(Engine.VEC, Engine.SFU).keys()):
        yield holes(f"selector {selector:#04x}", state(), [*before, _start(selector)])
    types = rule("So is a type code that names no type", ILLEGAL)
    for code in sorted(set(range(32)) - TYPES_BY_CODE.keys()):
        yield types(f"type {code}", state(), [*before, altered(_START, {"DataType": code})])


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
        yield refused(f"code {code}", state(t=[1] * 4, u=[1] * 4), [_START, encoded])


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
    for name, before, value in ("of 0", _START, 0), ("of 255", _START, 255), ("outside a bundle", "", 1):
        yield refused(name, state(), [before, altered(f"C.B.DIMI {value}, ->LB0", {"LoopNest": 3})])


def _converting(rng: Random, text: str, *keywords: str) -> TileBundle:
    return applying("TCVT", make_tile(FP32, patterns(rng, FP32, text))).but(attributes=keywords, tags=_NUMERIC)


def _comparing(mode: str) -> TileBundle:
    left, right = (make_tile(S32, [row]) for row in ([1, 2, 3], [2, 2, 2]))
    return applying("TCMP", left, right).but(attributes=(mode,))


def _laid_out(rng: Random, conversion: str) -> TileBundle:
    layout = Layout.COLUMN_MAJOR if conversion.startswith("DN") else Layout.ROW_MAJOR
    return applying("TCVT", remade(small_tile(rng), layout=layout)).but(attributes=(conversion,), tags=_NUMERIC)


_MODES = "EQ", "NE", "LT", "GT", "LE", "GE"
_ROUNDINGS = "Default", "RNE", "RTZ", "RTM", "RTP", "RNA", "RTO", "RHB"
_HALVES = "0.5 1.5 2.5 2.75, -0.5 -1.5 -2.25 -2.75"


def _attribute_bundles(rng: Random) -> dict[str, TileBundle]:
    return {
        **{f"padding {pad}": filling(rng, 3, 2, 4).but(dtype=S16, attributes=(pad,)) for pad in PADS},
        **{f"comparison {mode}": _comparing(mode) for mode in _MODES},
        **{f"type {name}": _converting(rng, "2 100", name) for name in ("S32", "U32", "TF32", "HF32")},
        **{f"layout {name}": _laid_out(rng, name) for name in ("ND2DN", "DN2ND")},
        "rounding": _converting(rng, _HALVES, "S32", "RTP"),
        "saturation": _converting(rng, "-2 3", "U32", "sat"),
        "no saturation": _converting(rng, "-2 3", "U32"),
    }


def _any_attributes(rng: Random) -> TileBundle:
    return rng.choice([bundle for bundle in _attribute_bundles(rng).values() if not bundle.tags])


def attribute_fields(rng: Random) -> Iterator[Trial]:
    yield from successes("Each field reaches the operation that it is for", _attribute_bundles(rng))
    keywords = "ND2DN", "S16", "NE", "RNE", "sat", "canonicalize"
    bundles = {f"{keyword} on TEXPANDS": filling(rng, 3, 2, 4).with_attributes(keyword) for keyword in keywords}
    yield from rejections("An operation refuses a field that is not for it", bundles)


def combined_attributes(rng: Random) -> Iterator[Trial]:
    bundles = {
        ", ".join(keywords): _converting(rng, "-2.5 1.5 2.75", *keywords)
        for keywords in [("U32", "Max", "RTP", "sat"), ("S32", "Min", "RTM", "ND2DN"), ("U32", "Null", "RTZ", "sat")]
    }
    yield from successes("One B.DATR sets several fields, and none disturbs another", bundles)
    types = rule("A type code that names no type is illegal", ILLEGAL)
    for code in sorted(set(range(31)) - TYPES_BY_CODE.keys()):
        yield types(f"type {code}", state(), [_START, altered("B.DATR Zero", {"DataType": code})])


def roundings(rng: Random) -> Iterator[Trial]:
    bundles = {mode: _converting(rng, _HALVES, "S32", mode) for mode in _ROUNDINGS}
    return successes("Each code rounds in its own way; code 0 is the operation's default", bundles)


def omitted_padding(rng: Random) -> Iterator[Trial]:
    bundle = filling(rng, 3, 2, 4)
    bundles = {
        "no B.DATR": bundle,
        "a field of zeros": bundle.with_attributes("Zero"),
        "Null": bundle.with_attributes("Null"),
    }
    yield from successes("Without B.DATR the padding is undefined; with code 0 it is zero", bundles)
    yield rule("An earlier bundle's B.DATR does not count")(
        "after another bundle", bundle.given, [STANDARD, "B.DATR Max", *bundle.program]
    )


def omitted_types(rng: Random) -> Iterator[Trial]:
    bundles = {f"{dtype} without B.DATR": counting(rng).but(dtype=dtype) for dtype in (S32, S16, U16)}
    bundles["a conversion without B.DATR"] = applying("TCVT", small_tile(rng)).but(tags=_NUMERIC)
    bundles["a conversion with code 31"] = bundles["a conversion without B.DATR"].with_attributes("Zero")
    yield from successes("The result has the type that BSTART names", bundles)
    bundle = counting(rng)
    yield rule("An earlier bundle's B.DATR does not count")(
        "after another bundle", bundle.given, [STANDARD, "B.DATR S16", *bundle.program]
    )


def cube_layouts(rng: Random) -> Iterator[Trial]:
    for name in "M32", "M16", "N8":
        load = loading(rng).but(dimensions=(3, 2), attributes=(f"ND2{name}", "Null"), capacities=(256,))
        yield load.trial(f"ND2{name}", "A load converts to the layout that its code names")
        (tile,) = run(load.given, load.trial("", "").program).state.tiles.values()
        store = TileBundle("TSTORE", U16, (tile,), (), (3, 2), (f"{name}2ND",), (DATA, 8))
        yield store.trial(f"{name}2ND", "A store converts from the layout that its code names")
        other = "M32" if name == "M16" else "M16"
        wrong = {f"{other}2ND of {name}": store.but(attributes=(f"{other}2ND",))}
        wrong[f"{name}2ND on a load"] = load.but(attributes=(f"{name}2ND",))
        yield from rejections("A code is for one layout and one direction", wrong)


def _layouts() -> dict[int, str]:
    field = next(field for field in PTO.by_mnemonic["B.DATR"][0].shape.fields if field.name == "Layout")
    return {code: field.spell(code) for code in range(32) if field.is_legal(code)}


def layout_map(rng: Random) -> Iterator[Trial]:
    accepted = rule("Each assigned code is accepted in a header")
    yield from (accepted(name, state(), [_START, f"B.DATR {name}", _KIND]) for name in _layouts().values())
    rule_text = "The source must have the first layout of the name, and the result has the second"
    yield from successes(rule_text, {f"{name} converts": _laid_out(rng, name) for name in ("NORM", "ND2DN", "DN2ND")})
    pairs = ("NORM", "DN2ND"), ("ND2DN", "DN2ND"), ("DN2ND", "NORM"), ("ZN2ND", "NORM"), ("NZ2DN", "DN2ND")
    wrong = {f"{name} of another source": _laid_out(rng, other).but(attributes=(name,)) for name, other in pairs}
    yield from rejections(rule_text, wrong)


def reserved_layouts(rng: Random) -> Iterator[Trial]:
    refused = rule("A layout code that is not assigned is illegal", ILLEGAL)
    for code in sorted(set(range(32)) - _layouts().keys()):
        yield refused(f"code {code}", state(), [TILE_STARTS["a memory"], altered("B.DATR Zero", {"Layout": code})])


def _start_plans() -> Iterator[Plan]:
    both = partial(stage_within, partial(_element_bundle, (Engine.VEC, Engine.SFU)))
    yield decode_plan("BSTART.TEPL", both)
    yield plan("BSTART.TEPL", "ALIASES", "BSTART.VEC and BSTART.SFU are spellings of BSTART.TEPL", both_engines)
    yield plan("BSTART.TEPL", "RESERVED", "BSTART.TEPL refuses unassigned selectors and types", reserved_starts)
    for engine in Engine.VEC, Engine.SFU:
        name, stage = f"BSTART.{engine}", partial(stage_within, partial(_element_bundle, (engine,)))
        trials = partial(encoding_trials, forms=PTO.by_mnemonic["BSTART.TEPL"], stage=stage)
        yield plan(name, "DECODE", f"The fixed bits and the fields of {name}", trials)
        yield plan(name, "ENGINE", f"The selectors of {name}", partial(assigned_selectors, engine))


def plans() -> Iterator[Plan]:
    yield from _start_plans()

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

    lines = ["B.DATR Max", "B.DATR dtype=0"]
    yield decode_plan("B.DATR", partial(stage_within, _any_attributes))
    yield plan("B.DATR", "PLACEMENT", "B.DATR belongs in a header", partial(placements, lines[:1]))
    yield plan("B.DATR", "DUPLICATE", "A bundle has one B.DATR", partial(duplicates, list(product(lines, lines))))
    yield plan("B.DATR", "FIELDS", "Each field of B.DATR has its own effect", attribute_fields)
    yield plan("B.DATR", "RMODE", "The eight rounding codes", roundings)
    yield plan("B.DATR", "OMITTED-PAD", "No B.DATR is not a padding of zero", omitted_padding)
    yield plan("B.DATR", "OMITTED-TYPE", "Without B.DATR the type is BSTART's", omitted_types)
    yield plan("B.DATR", "LAYOUT-MAP", "The nineteen layout codes", layout_map)
    yield plan("B.DATR", "CUBE-LAYOUTS-002", "The six codes that convert to and from the CUBE layouts", cube_layouts)
    yield plan("B.DATR", "CUBE-RESERVED-003", "Every other layout code is reserved", reserved_layouts)
    identifier = "PTO-AVS-BLOCK-TESTBUNDLEDATAATTRIBUTES-EXECUTION-001"
    yield Plan(identifier, "B.DATR", "The fields of B.DATR work together", combined_attributes)

"""B.DATR, seen through the operations that heed each field."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    DATA,
    ELEMENT,
    ILLEGAL,
    SHOW_CONTROL_WORD,
    STANDARD,
    TILE_STARTS,
    altered,
    decode_plan,
    plan,
    rule,
)
from avs.fill.plans.control.headers import duplicates, placements
from avs.fill.plans.control.tile_probes import applying, counting, filling, loading, small_tile, stage_within
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import PADS, rejections, successes
from avs.fill.plans.tiles.stimulus import make_tile, patterns, remade
from avs.model import PTO, Layout, run
from avs.model.numerics.formats import FP32, S16, S32, TYPES_BY_CODE, U16

_NUMERIC = frozenset({Tag.NUMERIC_PROFILE})
_MODES = "EQ", "NE", "LT", "GT", "LE", "GE"
_ROUNDINGS = "Default", "RNE", "RTZ", "RTM", "RTP", "RNA", "RTO", "RHB"
_HALVES = "0.5 1.5 2.5 2.75, -0.5 -1.5 -2.25 -2.75"


def _converting(rng: Random, text: str, *keywords: str) -> TileBundle:
    return applying("TCVT", make_tile(FP32, patterns(rng, FP32, text))).but(attributes=keywords, tags=_NUMERIC)


def _comparing(mode: str) -> TileBundle:
    left, right = (make_tile(S32, [row]) for row in ([1, 2, 3], [2, 2, 2]))
    return applying("TCMP", left, right).but(attributes=(mode,))


def _laid_out(rng: Random, conversion: str) -> TileBundle:
    layout = Layout.COLUMN_MAJOR if conversion.startswith("DN") else Layout.ROW_MAJOR
    return applying("TCVT", remade(small_tile(rng), layout=layout)).but(attributes=(conversion,), tags=_NUMERIC)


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
        yield types(f"type {code}", state(), [ELEMENT, altered("B.DATR Zero", {"DataType": code})])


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
    yield from (accepted(name, state(), [ELEMENT, f"B.DATR {name}", SHOW_CONTROL_WORD]) for name in _layouts().values())
    rule_text = "The source must have the first layout of the name, and the result has the second"
    yield from successes(rule_text, {f"{name} converts": _laid_out(rng, name) for name in ("NORM", "ND2DN", "DN2ND")})
    pairs = ("NORM", "DN2ND"), ("ND2DN", "DN2ND"), ("DN2ND", "NORM"), ("ZN2ND", "NORM"), ("NZ2DN", "DN2ND")
    wrong = {f"{name} of another source": _laid_out(rng, other).but(attributes=(name,)) for name, other in pairs}
    yield from rejections(rule_text, wrong)


def reserved_layouts(rng: Random) -> Iterator[Trial]:
    refused = rule("A layout code that is not assigned is illegal", ILLEGAL)
    for code in sorted(set(range(32)) - _layouts().keys()):
        yield refused(f"code {code}", state(), [TILE_STARTS["a memory"], altered("B.DATR Zero", {"Layout": code})])


def plans() -> Iterator[Plan]:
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

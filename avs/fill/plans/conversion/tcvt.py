"""The TCVT bundle: its operands, attributes, layouts and sizes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.conversion import tcvt_values as values
from avs.fill.plans.conversion.stimulus import tcvt, tcvt_of
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, bystanders, deal
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, rejections, successes
from avs.fill.plans.tiles.extents import extents
from avs.fill.plans.tiles.stimulus import Shape, cyclic, ordinary, remade
from avs.model import DataType, Layout
from avs.model.block.data_attributes import LAYOUTS
from avs.model.numerics.formats import (
    BF16,
    E3M2,
    FP16,
    FP32,
    FP64,
    HIF8,
    S4X2,
    S8,
    S16,
    S32,
    S64,
    U4X2,
    U8,
    U16,
    U32,
    U64,
)
from avs.model.tile.types import EVERY_TYPE


def _usual(rng: Random, source: DataType = S16, target: DataType = S32, valid: tuple[int, int] = (2, 3)) -> TileBundle:
    return tcvt(source, target, ordinary(rng, source, valid))


def _bundles(rng: Random) -> Iterator[Trial]:
    bundles = {
        "a wider type": _usual(rng),
        "a narrower type": _usual(rng, FP32, FP16),
        "another type and layout": _usual(rng, U8, U16).with_attributes("ND2DN"),
    }
    yield from successes("The destination has the source's shape, with its own type, layout and capacity", bundles)
    usual = _usual(rng)
    bundles = {
        "twice the rows": usual.but(capacities=(512,)),
        "half the rows": usual.but(capacities=(128,)),
        "fewer valid columns": usual.with_dimension(0, 2),
        "fewer valid rows": usual.with_dimension(1, 1),
        "more columns": usual.with_dimension(2, 8),
        "more columns, and as many rows": usual.with_dimension(2, 8).but(capacities=(512,)),
        **checks.mistyped_sources(usual, [0]),
    }
    yield from rejections("The source has BSTART's type, and the destination's physical and valid shape", bundles)
    bundles = {"three columns": usual.with_dimension(2, 3), "too many valid rows": usual.with_dimension(1, 17)}
    yield from rejections("The destination's capacity holds whole rows, and its valid region", bundles, ALLOCATION)
    yield from checks.unreadable_sources(usual)
    yield from checks.no_room(usual)


def _aliases(rng: Random) -> Iterator[Trial]:
    return checks.aliases(tcvt(U8, S8, ordinary(rng, U8, (2, 3)), "Zero"))


def _canonical(rng: Random) -> Iterator[Trial]:
    usual = _usual(rng, S32, U32)
    yield usual.trial("an ordinary source without it", "An ordinary source needs no Canonicalize")
    cube = replace(remade(usual.source(0), columns=4, capacity=256), layout=Layout.CUBE_M16)
    bundles = {
        "an ordinary source with it": usual.with_attributes("canonicalize"),
        "a CUBE source without it": usual.with_source(0, cube).but(capacities=(256,)),
    }
    yield from rejections("Canonicalize is set for a source inside the CUBE, and for no other", bundles)


def _capacity(rng: Random) -> Iterator[Trial]:
    cycle = rng.sample(range(16), 13)  # A prime, so that no two neighbouring rows are alike.
    bits = np.resize(cycle, (128, 128))
    bundles = {
        "8 KiB to 8 KiB": tcvt(U4X2, S4X2, bits, "sat"),
        "8 KiB to 16 KiB": tcvt(S4X2, S8, bits),
        "16 KiB to 8 KiB": tcvt(U8, U4X2, bits * 17),
    }
    return successes("All 16,384 elements of a packed tile are converted", bundles)


def _large(rng: Random, dtype: DataType, valid: Shape, columns: int) -> TileBundle:
    target = {U8: FP16, FP16: S32, S64: FP64, U64: S16}[dtype]
    return tcvt(dtype, target, cyclic(rng, dtype, valid), shape=(valid[0], columns))


def _attributes(rng: Random) -> Iterator[Trial]:
    for source, target in (U8, S16), (S16, U8), (FP32, BF16):
        usual = _usual(rng, source, target)
        yield from checks.paddings(usual.but(attributes=(target.name,)))
    bundles = {
        f"{target} padded with {pad}": tcvt_of(rng, FP16, target, "1 2 4", pad)
        for target in (S4X2, HIF8, E3M2)
        for pad in ("Max", "Min")
    }
    rule = "For a type without arithmetic, Max is all ones and Min all zeros"
    yield from successes(rule, bundles, Tag.VERSION_SPECIFIC)
    bundle = tcvt_of(rng, S16, S8, "300 -300 7", "Min", "RTP", "sat", "ND2DN")
    yield bundle.trial("all of them", "The type, layout, padding, rounding and saturation apply together")
    yield from checks.inapplicable_attributes(rng, _usual(rng))


def _defaults(rng: Random) -> Iterator[Trial]:
    same = _usual(rng, S16, S16)
    bundles = {
        "no B.DATR": same.but(attributes=None),
        "type code 31": same.but(attributes=("Max",)),
        "type code 0": tcvt_of(rng, S16, U64, "3 -4").but(attributes=("FP64",), tags=frozenset({Tag.NUMERIC_PROFILE})),
    }
    yield from successes("The type is inherited unless B.DATR names one, and its code 0 names FP64", bundles)
    bundles = {
        "floating to integer": tcvt_of(rng, FP32, S32, "1.5 -1.75 2.5 0.75"),
        "floating to integer, with RNE": tcvt_of(rng, FP32, S32, "1.5 -1.75 2.5 0.75", "RNE"),
        "floating to floating": tcvt_of(rng, FP32, BF16, "257 259 -259 257.5"),
        "integer to floating": tcvt_of(rng, S16, BF16, "257 259 -259 515"),
    }
    yield from successes("RMode 0 rounds toward zero from floating to integer, and else to nearest even", bundles)
    yield from checks.required_dimensions(_usual(rng, valid=(1, 1)))
    yield from checks.default_dimensions(_usual(rng, valid=(1, 4)))


def _turned(rng: Random, name: str, source: DataType, target: DataType, shape: tuple[int, int]) -> TileBundle:
    return tcvt(source, target, ordinary(rng, source, (2, 3)), name, shape=shape, layout=LAYOUTS[name[:2]])


def _layouts(rng: Random) -> Iterator[Trial]:
    names = [f"{source}2{target}" for source, target in permutations(("ND", "DN", "ZN", "NZ"), 2)]
    bundles = {name: _turned(rng, name, S16, S32, (16, 16)) for name in names}
    yield from successes("Each element keeps its row and column, in the layout that the code names", bundles)
    wrong = {
        f"{name} of {layout}": bundles[name].with_source(0, replace(bundles[name].source(0), layout=layout))
        for name, layout in zip(names[::3], (Layout.NZ, Layout.ROW_MAJOR, Layout.NZ, Layout.ZN), strict=True)
    }
    wrong["NORM of ColumnMajor"] = bundles["DN2ND"].but(attributes=("S32",))
    yield from rejections("The source has the layout that the code converts from", wrong)


def _fractals(rng: Random) -> Iterator[Trial]:
    bundles = {}
    for name, dtype in ("ND2ZN", U8), ("ND2NZ", U32), ("ZN2NZ", U4X2), ("NZ2ND", U16):
        shape = 32, 512 // dtype.bits
        bits = np.resize(rng.sample(range(16), 13), shape)
        bundles[f"{name} of {dtype}"] = tcvt(dtype, dtype, bits, name, layout=LAYOUTS[name[:2]])
    yield from successes("Elements keep their places across fractals of 16 rows by 32 bytes", bundles)
    bundles = {
        "half the rows": _turned(rng, "ND2ZN", U16, U16, (8, 16)),
        "half the bytes": _turned(rng, "ND2NZ", U16, U16, (16, 8)),
        "whole only for the source's type": _turned(rng, "NZ2ZN", U16, U8, (16, 16)),
        "whole only for the destination's type": _turned(rng, "ZN2NZ", U8, U16, (16, 16)),
        "half the packed elements": _turned(rng, "ND2ZN", U8, U4X2, (16, 32)),
    }
    yield from rejections("A ZN or NZ tile is whole fractals of its own type", bundles)


def _bindings(rng: Random) -> Iterator[Trial]:
    usual = _usual(rng)
    yield from checks.operand_counts(usual)
    yield from checks.binding_forms(usual, tight=True, refuses_empty_ior=True)


_ASPECTS = {
    "selector": Aspect("its selector", lambda rng: checks.selector(rng, _usual(rng))),
    "bindings": Aspect("one source and one destination", _bindings),
    "mask": Aspect("the zero mask", lambda rng: checks.zero_mask(_usual(rng))),
    "bundles": Aspect("the destination's descriptor", _bundles),
    "aliases": Aspect("a destination beside its source", _aliases),
    "canonical": Aspect("the Canonicalize bit", _canonical),
    "capacity": Aspect("large packed tiles", _capacity),
    "large": Aspect("large tiles", partial(extents, _large, EVERY_TYPE)),
    "bystanders": bystanders(_usual),
    "controls": Aspect("which attributes apply", _attributes),
    "defaults": Aspect("omitted and zero fields", _defaults),
    "layouts": Aspect("every change of layout", _layouts),
    "fractals": Aspect("fractal layouts", _fractals),
    "flags": Aspect("the numeric flags", values.flags),
    "integers": Aspect("integer to integer", values.integers),
    "widening": Aspect("every type's values", values.widening),
    "encodings": Aspect("invalid encodings", values.invalid_encodings),
}
_UPSTREAM = {
    "ALIAS": "aliases", "BUNDLE": "bundles", "CANONICAL": "canonical", "CAPACITY": "capacity", "DATR": "controls",
    "DEFAULTS": "defaults", "FLAGS": "flags", "FRACTAL": "fractals", "INTEGER": "integers", "LAYOUT": "layouts",
    "SCHEMA": "bindings", "TYPES": "widening encodings",
}  # fmt: skip
_OTHERS = {
    "PTO-AVS-TILE-TCVT-E8M0-FINITE-002": Aspect("positive finite values to E8M0", values.finite_scales),
    "PTO-AVS-TILE-TCVT-E8M0-ROUND-003": Aspect("each rounding mode to E8M0", values.rounded_scales),
    "PTO-AVS-TILE-TCVT-E8M0-SPECIAL-004": Aspect("values that E8M0 does not hold", values.special_scales),
    "PTO-AVS-TILE-TCVT-E8M0-PAIRS-005": Aspect("which types convert to E8M0", values.scale_sources),
    "AVS-TILE-TCVT-PAIRS-001": Aspect("every pair of the common types", values.common_pairs),
    "AVS-TILE-TCVT-ROUND-001": Aspect("each rounding mode to each floating type", values.float_rounding),
    "AVS-TILE-TCVT-ROUND-002": Aspect("each rounding mode to and from integers", values.integer_rounding),
    "AVS-TILE-TCVT-RANGE-001": Aspect("overflow, NaNs and saturation in floating types", values.float_range),
    "AVS-TILE-TCVT-RANGE-002": Aspect("floating values outside an integer's range", values.integer_range),
}


def plans() -> Iterator[Plan]:
    yield from deal("TCVT", _ASPECTS, _UPSTREAM)
    for identifier, (subject, trials) in _OTHERS.items():
        yield Plan(identifier, "TCVT", f"TCVT: {subject}", trials)

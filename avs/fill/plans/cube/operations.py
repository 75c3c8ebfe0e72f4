"""Deals the aspects of the twelve matrix operations out to upstream's IDs, and the rest to IDs of our own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.cube import legality, shared_inputs, values
from avs.fill.plans.cube.bundle import BY_NAME, product
from avs.fill.plans.tiles.aspects import IDLE, OWN_PREFIX, Aspect, plan_of
from avs.fill.scene import Codes, Scene
from avs.model import PTO
from avs.model.block.tile_start import start_mnemonic
from avs.model.forms import Form
from avs.model.numerics.formats import TYPES_BY_CODE
from avs.model.tile.cube.operands import Addend, Variant

_UPSTREAM = {
    "TMATMUL": {
        "BLOCK-TMATMUL-DEFAULT-001": "defaults",
        "BLOCK-TMATMUL-DIM-001": "dimensions",
        "BLOCK-TMATMUL-MASK-001": f"{IDLE} masks",
        "BLOCK-TMATMUL-PRESENCE-001": "second-type",
        "BLOCK-TMATMUL-SHARED-001": "shared shared-shapes shared-rules",
        "BLOCK-TMATMUL-TYPES-001": "types",
    },
    "TMATMUL_BIAS": {"BLOCK-TMATMUL-BIAS-SHAPE-001": "bias", "BLOCK-TMATMUL-BIAS-SHARED-001": "shared shared-rules"},
    "TMATMUL_ACC": {"TILE-TMATMUL-ACC-INDEX-002": "register"},
    "TMATMUL_MX": {
        "BLOCK-TMATMULMX-EXEC-001": "header unscaled",
        "TILE-TMATMUL-MX-SCALE-001": "scales scaling",
        "TILE-TMATMUL-MX-TYPES-001": "types",
        "TILE-TMATMUL-MX-UNSCALED-001": "sums",
    },
    "TMATMUL_MX_ACC": {"TILE-TMATMUL-MX-ACC-INDEX-002": "register"},
    "TGEMV": {
        "BLOCK-TGEMV-CUBE-002": "cells",
        "BLOCK-TGEMV-CUBE-M-003": "one-row",
        "BLOCK-TGEMV-SHARED-001": "no-shared",
        "TILE-TGEMV-ROW-001": "sums",
    },
    "TGEMV_MX": {"BLOCK-TGEMVMX-EXEC-001": "header unscaled"},
}
"""The IDs that only some operations have, with their aspects."""
_WITHOUT_EXEC = ("TGEMV", "TMATMUL_MX")


def _aspects(variant: Variant) -> dict[str, Aspect]:
    leads, matrix = variant.name == "TMATMUL", not variant.one_row
    rows: list[tuple[str, bool, str, Callable[[Variant, Random], Iterable[Trial]]]] = [
        ("selector", True, "its selector", legality.selector),
        ("bindings", True, "the operands that it binds", legality.bindings),
        ("attributes", True, "the B.DATR fields that apply", legality.attributes),
        ("header", True, "its dimensions and two types", values.header),
        ("types", True, "the types that it takes and refuses", values.types),
        ("sums", True, "the order, rounding and range of its sums", values.sums),
        ("scaling", variant.mx, "which elements a scale multiplies", values.scaling),
        ("scales", variant.mx, "which sides have scales", values.scale_operands),
        ("unscaled", variant.mx and variant.addend is Addend.NONE, "inputs without scales", values.unscaled),
        ("cells", True, "operands of several cells, and both M layouts", values.cells),
        ("large", True, "large operands, and what it leaves alone", values.large),
        ("finish", True, "post-processing", values.finished),
        ("post", True, "what B.FPATR may not ask of it", legality.post_processing),
        (IDLE, True, "the zero mask", legality.zero_mask),
        ("masks", leads, "every other mask", legality.every_mask),
        ("dimensions", True, "the limits of its dimensions", legality.dimensions),
        ("one-row", variant.one_row, "its one row", legality.one_row),
        ("defaults", leads, "what an omitted dimension or type means", legality.defaults),
        ("second-type", leads, "a type of zero against none", legality.second_type),
        ("sources", True, "what each source must be", legality.sources),
        ("bias", variant.addend is Addend.BIAS, "what a bias must be", legality.bias),
        ("register", variant.addend is Addend.ACC, "C's register and the result's", legality.accumulator_register),
        ("destination", True, "room for the result", legality.destination),
        ("shared", matrix, "Shared inputs", shared_inputs.accepted),
        ("shared-shapes", leads, "their shapes and the result's layout", shared_inputs.shapes),
        ("shared-rules", matrix, "what a Shared input must be", shared_inputs.refused),
        ("no-shared", variant.one_row, "no Shared input", shared_inputs.none),
    ]
    return {name: Aspect(subject, partial(trials, variant)) for name, applies, subject, trials in rows if applies}


def _plans_of(variant: Variant) -> Iterator[Plan]:
    aspects, start = _aspects(variant), start_mnemonic(PTO.operations[variant.name])
    tile, block = f"TILE-{variant.name.replace('_', '-')}", start.replace("BSTART", "BLOCK").replace(".", "-")
    claims = {f"{tile}-STATIC-001": "selector bindings attributes", f"{block}-EXEC-001": "header"}
    if variant.name not in _WITHOUT_EXEC:
        claims[f"{tile}-EXEC-001"] = "sums scaling" if variant.mx else "sums"
    claims |= _UPSTREAM.get(variant.name, {})
    for suffix, names in claims.items():
        yield plan_of(
            f"PTO-AVS-{suffix}", start if suffix.startswith("BLOCK") else variant.name, aspects, names.split()
        )
    rest = [name for name in aspects if name not in " ".join(claims.values()).split()]
    if "types" in rest:
        rest.remove("types")
        yield plan_of(f"{OWN_PREFIX}-{tile}-TYPES-001", variant.name, aspects, ["types"])
    yield plan_of(f"{OWN_PREFIX}-{tile}-RULES-001", variant.name, aspects, rest)
    yield encoding_plan(start, partial(_stage, variant))


def _stage(variant: Variant, rng: Random, form: Form, codes: Codes) -> Scene:
    """A type that the operation refuses would be hidden by the fault, so the nearest code that it takes stands in."""
    accepted, wanted = PTO.operations[variant.name].types, codes.get("DataType", 4)
    code = min(
        (code for code, dtype in TYPES_BY_CODE.items() if dtype in accepted), key=lambda c: (c ^ wanted).bit_count()
    )
    bundle = product(rng, variant, TYPES_BY_CODE[code], size=(1, 2, 1))
    return Scene(bundle.given, form.encode({"DataType": code}), after=bundle.program[1:], tags=bundle.tags)


def plans() -> Iterator[Plan]:
    return (plan for variant in BY_NAME.values() for plan in _plans_of(variant))

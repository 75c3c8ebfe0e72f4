"""Matrix inputs in Shared tiles."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from avs.fill.plan import Trial
from avs.fill.plans.cube.bundle import BY_NAME, M32, MatrixBundle, product
from avs.fill.plans.tiles.checks import LEGALITY, lookalike, rejections, successes
from avs.fill.plans.tiles.stimulus import remade
from avs.model import Layout
from avs.model.numerics.formats import E4M3, FP16
from avs.model.tile.cube.operands import Addend, Variant
from avs.model.tile.rules import elements
from avs.model.tile.storage import SharedTile


def _with_shared(bundle: MatrixBundle, position: int, tile: SharedTile | None) -> MatrixBundle:
    return bundle.but(shared=(*bundle.shared[:position], tile, *bundle.shared[position + 1 :]))


def accepted(variant: Variant, rng: Random) -> Iterator[Trial]:
    numbers = tuple(rng.sample(range(256), 4))
    bundles = {
        "B Shared": product(rng, variant, size=(2, 4, 2), shared="B").but(mask=0b1100),
        "A and B Shared": product(rng, variant, size=(2, 2, 4), shared="AB").but(shared_numbers=numbers),
        "both transposed": product(rng, variant, size=(2, 4, 1), shared="AB", transposed="AB"),
    }
    if variant.mx:
        ones = {"A": "1", "B": "1"}
        bundles["two blocks of Shared scales"] = product(rng, variant, FP16, E4M3, (1, 2, 64), ones, shared="B")
    return successes("B.IOS binds B, or A and B, each with its scales. Everything else stays local", bundles)


def refused(variant: Variant, rng: Random) -> Iterator[Trial]:
    """The rules that a Shared input adds, on the last one bound."""
    bundle = product(rng, variant, size=(1, 2, 2), shared="B")
    last = len(bundle.shared) - 1
    source = bundle.shared[last]
    assert source
    tile = source.tile
    variants = {
        "unallocated": None,
        "unpublished": source._replace(published=False),
        "of three PEs": SharedTile(replace(tile, pe_mask=0b1110), 0b1110, True),
        "of another type": source._replace(tile=replace(tile, dtype=lookalike(tile.dtype))),
        "with a smaller valid region": source._replace(tile=remade(tile, values=elements(tile)[:, :1])),
        "column-major": source._replace(tile=remade(tile, layout=Layout.COLUMN_MAJOR)),
    }
    bundles = {f"a Shared input {name}": _with_shared(bundle, last, each) for name, each in variants.items()}
    bundles["another mask in B.IOS"] = bundle.but(shared_mask=0b1100)
    bundles["a wider mask in B.IOS"] = bundle.but(mask=0b1100, shared_mask=0b1111)
    bundles["a K of three"] = product(rng, variant, size=(1, 1, 3), shared="B")
    bundles["an N of three"] = product(rng, variant, size=(1, 3, 1), shared="B")
    bundles["an M of three"] = product(rng, variant, size=(3, 1, 1), shared="B")
    if variant.mx:
        bundles["B without its scales"] = bundle.but(shared=bundle.shared[:1])
    rule = "A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two"
    yield from rejections(rule, bundles)
    both = product(rng, variant, size=(1, 1, 1), shared="AB")
    for position, each in enumerate(both.shared if variant.addend is Addend.NONE else both.shared[:2]):
        assert each
        name, wider = f"S{both.shared_numbers[position]}", each._replace(tile=remade(each.tile, columns=2))
        yield _with_shared(both, position, wider).trial(f"{name} of both sides with more columns", rule, LEGALITY)
        yield _with_shared(both, position, None).trial(f"{name} of both sides unallocated", rule, LEGALITY)
        lines = [f"B.IOS mask=1111, ->{name}<128B>" if f"B.IOS {name}," in line else line for line in both.program]
        yield replace(both.trial(f"{name} as a destination", rule, LEGALITY), run=lines)


def shapes(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = product(rng, variant, size=(1, 2, 2), shared="B")
    assert bundle.shared[0]
    tile = bundle.shared[0].tile
    higher = bundle.shared[0]._replace(tile=remade(tile, values=np.vstack([elements(tile)] * 2)))
    yield _with_shared(bundle, 0, higher).trial("more valid rows than K", "Only the first rows are read")
    quarters = product(rng, variant, size=(1, 4, 32), values={"A": "1"}, shared="B")
    yield quarters.but(mask=0b0010).trial("B in all four quarters", "Each PE reads the whole of a Shared input")
    rule = "With no local A or C, the result is in M16 if that holds it, else in M32"
    for m, fault in (16, None), (32, None), (64, LEGALITY):
        tall = product(rng, variant, size=(m, 1, 1), values={"A": "3"}, layout=M32, shared="AB")
        yield tall.trial(f"{m} rows", rule, fault)
    yield product(rng, variant, size=(2, 1, 1), layout=M32, shared="B").trial("a local A in M32", "The result is as A")


def none(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundles = {f"{sides} Shared": product(rng, variant, size=(1, 2, 1), shared=sides) for sides in ("B", "AB")}
    return rejections("A matrix-vector product has local operands alone", bundles)


def transposes(rng: Random) -> Iterator[Trial]:
    variant = BY_NAME["TMATMUL"]
    bundles = {
        f"{sides or 'neither'} of {shape}": product(rng, variant, size=size, shared="AB", transposed=sides)
        for shape, size in (("square inputs", (2, 2, 2)), ("oblong inputs", (2, 1, 4)))
        for sides in ("", "A", "B", "AB")
    }
    bundles["B beside a local A"] = product(rng, variant, size=(2, 2, 2), shared="B", transposed="B")
    bundles["the scales are not transposed"] = product(
        rng, BY_NAME["TMATMUL_MX"], size=(2, 4, 2), shared="AB", transposed="AB"
    )
    yield from successes("TransA and TransB each read their own Shared input by columns", bundles)
    local, mixed = (product(rng, variant, size=(2, 2, 2), shared=sides) for sides in ("", "B"))
    refusals = {
        "TransA of a local A": local.with_post("TransA"),
        "TransB of a local B": local.with_post("TransB"),
        "TransA beside a Shared B": mixed.with_post("TransA"),
    }
    yield from rejections("A local input is not transposed", refusals)

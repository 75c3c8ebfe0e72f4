"""What the plans of the operations that only move bits have in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from avs.case import Tag
from avs.fill.plan import Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, rejections, successes
from avs.fill.plans.tiles.extents import extents
from avs.fill.plans.tiles.stimulus import Shape, capacity_for, cyclic, make_tile, noise, ordinary, padded
from avs.model import PTO, DataType, Layout, Tile
from avs.model.block.data_attributes import LAYOUTS
from avs.model.numerics.formats import PRED, S16, U8, Bits


class Maker(NamedTuple):
    """Makes the tiles of one bundle, all of one type and physical shape."""

    rng: Random
    dtype: DataType = S16
    elements: Callable[[Random, DataType, Shape], Bits] = ordinary
    shape: Shape = (8, 8)
    layout: Layout = Layout.ROW_MAJOR

    def tile(self, valid: Shape, pad: int | None = None) -> Tile:
        values = self.elements(self.rng, self.dtype, valid)
        return make_tile(self.dtype, values, self.shape[1], self.capacity, layout=self.layout, pad=pad)

    def bundle(self, operation: str, sources: Sequence[Tile], first: int, second: int) -> TileBundle:
        return TileBundle(operation, self.dtype, tuple(sources), (self.capacity,), (first, second, self.shape[1]))

    @property
    def capacity(self) -> int:
        return capacity_for(self.dtype, *self.shape)


def _types(name: str, legal: Callable[[Maker], TileBundle], rng: Random) -> Iterator[Trial]:
    def make(dtype: DataType) -> TileBundle:
        return legal(Maker(rng, dtype, noise, (4, 4)))

    bundles = {f"{dtype}": make(dtype) for dtype in PTO.operations[name].types}
    yield from successes("Bits are copied exactly, even those that are no valid number, and raise no flag", bundles)
    yield from checks.rejected_types(name, make, rng)


def _layouts(legal: Callable[[Maker], TileBundle], rng: Random) -> Iterator[Trial]:
    bundles = {}
    for conversion in "ND2DN", "ND2ZN", "DN2NZ", "ZN2ND", "NZ2DN":
        source, result = (LAYOUTS[name] for name in conversion.split("2"))
        bundle = legal(Maker(rng, shape=(16, 16), layout=source))
        if bundle.operation == "TINSERT":
            bundle = bundle.with_source(0, replace(bundle.source(0), layout=result))
        bundles[conversion] = bundle.with_attributes(conversion)
    yield from successes("B.DATR gives the result's layout, and rows and columns mean the same in each", bundles)
    bundle, fractured = legal(Maker(rng)), legal(Maker(rng, layout=Layout.NZ))
    into = (fractured if bundle.operation == "TINSERT" else bundle).with_attributes("ND2NZ")
    bundles = {
        "a result of part of a fractal": into,
        "a source of part of a fractal": fractured.with_attributes("NZ2ND"),
    }
    yield from rejections("A ZN or NZ tile is whole fractals of 16 rows by 32 bytes", bundles)


def _operands(legal: Callable[[Maker], TileBundle], rng: Random) -> Iterator[Trial]:
    bundle = legal(Maker(rng))
    yield from checks.unreadable_sources(bundle, sparse=[0] if bundle.operation == "TGATHER" else [])
    data = [0] if bundle.operation in ("TGATHER", "TSCATTER") else range(len(bundle.sources))
    of_bytes = legal(Maker(rng, U8))
    bits = replace(of_bytes.source(0), dtype=PRED, data=np.ones_like(of_bytes.source(0).data))
    bundles = checks.mistyped_sources(bundle, data) | {"a predicate for U8": of_bytes.with_source(0, bits)}
    yield from rejections("The data has the bundle's type", bundles)
    littered = bundle.but(sources=tuple(tile and padded(tile, 1) for tile in bundle.sources))
    yield littered.trial("sources with padding", "No element is picked from outside a valid region")
    bundles = {
        "a destination too small": legal(Maker(rng, shape=(8, 128))).but(capacities=(128,)),
        "one physical column": bundle.with_dimension(2, 1),
        "six physical columns": bundle.with_dimension(2, 6),
    }
    yield from rejections("The destination holds its valid region, in a power of two of columns", bundles, ALLOCATION)
    rule = "A dimension that is left out is the first source's"
    yield bundle.with_dimension(2, None).trial("no LB2", rule, None, Tag.DEFAULT_DIMENSIONS)


def sizes(name: str, sized: Callable[[Maker, Shape], TileBundle], *, largest: bool = True) -> Aspect:
    def make(rng: Random, dtype: DataType, valid: Shape, columns: int) -> TileBundle:
        return sized(Maker(rng, dtype, cyclic, (valid[0], columns)), valid)

    return Aspect("large tiles", partial(extents, make, PTO.operations[name].types, largest=largest))


def moving_aspects(name: str, legal: Callable[[Maker], TileBundle], **own: Aspect) -> dict[str, Aspect]:
    aspects = shared_aspects(lambda rng: legal(Maker(rng))) | own
    aspects["types"] = Aspect("the types that it takes", partial(_types, name, legal))
    aspects["layouts"] = Aspect("layouts", partial(_layouts, legal))
    aspects["operands"] = Aspect("its sources and its destination", partial(_operands, legal))
    has_offsets = name in ("TEXTRACT", "TINSERT")
    return {key: aspect.tagged(Tag.VERSION_SPECIFIC) if has_offsets else aspect for key, aspect in aspects.items()}

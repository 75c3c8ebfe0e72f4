"""Of every tile operation: shapes past each plausible lane count, real sizes, and PEs that hold different data."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from avs.coverage.pairs import FULLY_CROSSED
from avs.fill.aspect import aspect
from avs.fill.aspects.tile_rules import OPERATIONS
from avs.model import DataType, Layout
from avs.model.bits import power_of_two
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, FP32, S32, U8, U16
from avs.model.tile.header import Pad
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.storage import ALL_PES, CELL_BYTES, PE_BITS
from avs.stimulus.bundle import Bundle, tags_for_size
from avs.stimulus.covering import Dealer
from avs.stimulus.legal import legal_bundle
from avs.stimulus.pes import for_each_pe
from avs.stimulus.tiles import Shape
from avs.stimulus.trial import Trial

_FLAT = [each for each in OPERATIONS if each.engine is not Engine.CUBE]
"""A matrix product has three dimensions, and shapes of its own."""
_SMALL = 1024
"""In bytes. Larger tiles are slow on RTL, so they are few."""
_SHAPES = {
    "one element": (1, 1),
    "one row": (1, 6),
    "one column": (6, 1),
    "past 8 columns": (3, 9),
    "past 16 columns": (2, 19),
    "past 32 columns": (2, 33),
    "past 64 columns": (1, 67),
    "past 128 columns": (2, 131),
    "past 16 rows": (19, 2),
    "past 128 rows": (131, 2),
}
_IN_EVERY_WIDTH = "past 32 columns", "past 128 columns", "past 128 rows", "no padding"
_REAL_SIZES = {
    "a long row": (U8, (2, 1031)),
    "a long column": (U16, (1031, 1)),
    "a ragged block": (FP16, (37, 43)),
    "a whole block": (FP32, (16, 128)),
    "the largest tile": (S32, (127, 125)),
}

CROSSED_APART = [each for each in _FLAT if each.name in FULLY_CROSSED and each.engine is not Engine.TLSU]
"""They meet every two classes in `tile_crossings.py`, so they need few shapes here."""


def _shapes(bits: int) -> Iterator[tuple[str, Shape, int]]:
    """Each with its physical columns. The shorter side gives way where that keeps the tile small."""
    for name, (rows, columns) in _SHAPES.items():
        if power_of_two(rows) * power_of_two(columns) * bits > 8 * _SMALL:
            rows, columns = (1, columns) if rows < columns else (rows, 1)
        yield name, (rows, columns), 0
    yield "an odd shape in wide rows", (3, 5), 32
    yield "no padding", (CELL_BYTES * 2 // max(bits, 8), 4 * max(8 // bits, 1)), 0


def layouts_of(operation: Operation) -> list[Layout]:
    """Those for which the operation's recipe makes a bundle of its own."""
    usual = legal_bundle(Random(0), operation).trial("")
    made = {layout: legal_bundle(Random(0), operation, layout=layout).trial("") for layout in Layout}
    return [layout for layout, trial in made.items() if trial != usual or layout is Layout.ROW_MAJOR]


def _legal(name: str, bundles: Sequence[Bundle], **intent: Any) -> list[Trial]:
    """The first that runs, if any does: a core has no room for the largest tiles in every PE."""
    return next(([each.trial(name, **intent)] for each in bundles if not each.outcome().fault), [])


@aspect("Every valid element counts, in any shape, and the result is in just the bundle's PEs", of=_FLAT)
def shapes(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Some shapes are in every width, and the others in two. Types, layouts, masks and paddings take turns."""
    dealer, layouts = Dealer(rng), layouts_of(operation)
    widths = sorted({dtype.bits for dtype in operation.types})
    for first, bits in enumerate(rng.sample(widths, len(widths))):
        for turn, (name, valid, columns) in enumerate(_shapes(bits), first):
            if name.startswith("past") and operation in CROSSED_APART:
                continue
            if name not in _IN_EVERY_WIDTH and turn % len(widths) > 1:
                continue
            dtype = dealer.pick([each for each in operation.types if each.bits == bits], name)
            make = partial(legal_bundle, rng, operation, dtype, valid=valid, columns=columns)
            bundle = make(layout=dealer.pick(layouts, name, bits))
            if len(layouts) > 1 and bundle.largest_tile > _SMALL:
                bundle = min(bundle, make(), key=lambda each: each.largest_tile)
            choices = [bundle.but(mask=dealer.pick(PE_MASKS[1:], name, dtype)), bundle]
            if bundle.takes_padding:
                pad = dealer.pick(list(Pad), dtype, name)
                choices = [*(each.with_attributes(pad=pad) for each in choices), *choices]
            yield from _legal(f"{name}, in {dtype}", choices)


@aspect(
    "Tiles of the sizes that kernels use are worked on to their last element",
    of=[each for each in _FLAT if each not in CROSSED_APART],
)
def real_sizes(rng: Random, operation: Operation) -> Iterator[Trial]:
    def likeness(wanted: DataType, dtype: DataType) -> tuple[bool, int, bool]:
        return dtype is wanted, -abs(dtype.bits - wanted.bits), dtype.is_float == wanted.is_float

    for name, (wanted, valid) in _REAL_SIZES.items():
        dtype = max(operation.types, key=partial(likeness, wanted))
        bundle = legal_bundle(rng, operation, dtype, valid=valid)
        tags = tags_for_size(bundle.largest_tile)
        yield from _legal(f"{name}, in {dtype}", [bundle, bundle.but(mask=rng.choice(PE_BITS))], tags=tags)


@aspect("Each PE works on its own tiles and GPRs", of=OPERATIONS)
def separate_pes(rng: Random, operation: Operation) -> Iterator[Trial]:
    for mask in ALL_PES, rng.choice(PE_BITS[1:]):
        bundle = for_each_pe(rng, operation)
        if bundle.around.pe_gprs or any(tile and tile.others for tile in bundle.sources):
            yield from _legal("all four PEs" if mask == ALL_PES else "one PE among four", [bundle.but(mask=mask)])

"""Of every tile operation: shapes past each plausible lane count, real sizes, and PEs that hold different data."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, TypeVar

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.tile_rules import OPERATIONS, takes_padding
from avs.model import DataType, Layout, Memory, Tile, run
from avs.model.bits import power_of_two, unsigned
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, FP32, S32, U8, U16
from avs.model.registers import GPR_NUMBERS
from avs.model.tile.header import Pad
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.storage import ALL_PES, CELL_BYTES, PE_BITS
from avs.model.tile.tlsu.moves import PE_COUNT
from avs.stimulus.bundle import Bundle
from avs.stimulus.legal import legal_bundle
from avs.stimulus.tiles import Elements, Shape, ordinary
from avs.stimulus.trial import Trial

_Value = TypeVar("_Value")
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

FULLY_CROSSED = [each for each in _FLAT if each.name in ("TADD", "TCMP", "TCVT", "TROWSUM", "TCOLMAX", "TTRANS")]
"""One of each kind. They meet every two classes in `tile_crossings.py`, so they need few shapes here."""


class _Pairing:
    """Deals out the values of each factor so that they meet those of the others evenly."""

    def __init__(self, rng: Random) -> None:
        self._rng, self._met = rng, Counter[tuple[object, object]]()

    def pick(self, values: Sequence[_Value], *others: object) -> _Value:
        shuffled, others = self._rng.sample(values, len(values)), (*others, None)
        value = min(shuffled, key=lambda each: [self._met[each, other] for other in others])
        self._met.update((value, other) for other in others)
        return value


def _shapes(bits: int) -> Iterator[tuple[str, Shape, int]]:
    """Each with its physical columns. The shorter side gives way where that keeps the tile small."""
    for name, (rows, columns) in _SHAPES.items():
        if power_of_two(rows) * power_of_two(columns) * bits > 8 * _SMALL:
            rows, columns = (1, columns) if rows < columns else (rows, 1)
        yield name, (rows, columns), 0
    yield "an odd shape in wide rows", (3, 5), 32
    yield "no padding", (CELL_BYTES * 2 // max(bits, 8), 4 * max(8 // bits, 1)), 0


def largest_tile(bundle: Bundle) -> int:
    return max([*bundle.capacities, *(tile.capacity for tile in bundle.sources if tile)], default=0)


def layouts_of(operation: Operation) -> list[Layout]:
    """Those for which the operation's recipe makes a bundle of its own."""
    usual = legal_bundle(Random(0), operation).trial("")
    made = {layout: legal_bundle(Random(0), operation, layout=layout).trial("") for layout in Layout}
    return [layout for layout, trial in made.items() if trial != usual or layout is Layout.ROW_MAJOR]


def _legal(name: str, bundles: Sequence[Bundle], **intent: Any) -> list[Trial]:
    """The first that runs, if any does: a core has no room for the largest tiles in every PE."""
    return next(([each.trial(name, **intent)] for each in bundles if not run(each.given, each.program).fault), [])


@aspect("Every valid element counts, in any shape, and the result is in just the bundle's PEs", of=_FLAT)
def shapes(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Some shapes are in every width, and the others in two. Types, layouts, masks and paddings take turns."""
    pairing, layouts = _Pairing(rng), layouts_of(operation)
    widths = sorted({dtype.bits for dtype in operation.types})
    for first, bits in enumerate(rng.sample(widths, len(widths))):
        for turn, (name, valid, columns) in enumerate(_shapes(bits), first):
            if name.startswith("past") and operation in FULLY_CROSSED:
                continue
            if name not in _IN_EVERY_WIDTH and turn % len(widths) > 1:
                continue
            dtype = pairing.pick([each for each in operation.types if each.bits == bits], name)
            make = partial(legal_bundle, rng, operation, dtype, valid=valid, columns=columns)
            bundle = make(layout=pairing.pick(layouts, name, bits))
            if len(layouts) > 1 and largest_tile(bundle) > _SMALL:
                bundle = min(bundle, make(), key=largest_tile)
            choices = [bundle.but(mask=pairing.pick(PE_MASKS[1:], name, dtype)), bundle]
            if takes_padding(bundle):
                pad = pairing.pick(list(Pad), dtype, name)
                choices = [*(each.with_attributes(pad=pad) for each in choices), *choices]
            yield from _legal(f"{name}, in {dtype}", choices)


@aspect(
    "Tiles of the sizes that kernels use are worked on to their last element",
    of=[each for each in _FLAT if each not in FULLY_CROSSED],
)
def real_sizes(rng: Random, operation: Operation) -> Iterator[Trial]:
    def likeness(wanted: DataType, dtype: DataType) -> tuple[bool, int, bool]:
        return dtype is wanted, -abs(dtype.bits - wanted.bits), dtype.is_float == wanted.is_float

    for name, (wanted, valid) in _REAL_SIZES.items():
        dtype = max(operation.types, key=partial(likeness, wanted))
        bundle = legal_bundle(rng, operation, dtype, valid=valid)
        tags = [Tag.TILE_CAPACITY] if largest_tile(bundle) > 16 * _SMALL else []
        yield from _legal(f"{name}, in {dtype}", [bundle, bundle.but(mask=rng.choice(PE_BITS))], tags=tags)


def apart(rng: Random, make: Callable[..., Bundle], elements: Elements, seed: int) -> Bundle:
    """One bundle, in which each PE has the sources, the GPRs and the memory of one that is made for it."""
    # They are made from one seed, so that they differ in nothing but their elements.
    bundles = [make(Random(seed), elements=lambda _, *wanted: elements(rng, *wanted), pe=pe) for pe in range(PE_COUNT)]
    first, by_pe = bundles[0], dict(enumerate(bundles))
    sources = [
        Tile.of_copies({pe: each.source(position) for pe, each in by_pe.items()})
        for position in range(len(first.sources))
    ]
    gprs = {
        (pe, GPR_NUMBERS[name]): unsigned(value)
        for pe, each in by_pe.items()
        for name, value, usual in zip(first.registers, each.scalars or (), first.scalars or (), strict=False)
        if value != usual
    }
    memory = Memory(dict(part for each in bundles for part in each.around.memory.runs()))
    size = max(each.around.memory_size for each in bundles)
    tags = frozenset(tag for each in bundles for tag in each.tags)
    first = first.but(sources=tuple(sources), held_by=ALL_PES, tags=tags)
    return first.on(pe_gprs={**first.around.pe_gprs, **gprs}, memory=memory, memory_size=size)


def for_each_pe(rng: Random, operation: Operation, dtype: DataType | None = None, **wishes: Any) -> Bundle:
    return apart(rng, partial(legal_bundle, operation=operation, dtype=dtype, **wishes), ordinary, rng.getrandbits(64))


@aspect("Each PE works on its own tiles and GPRs", of=OPERATIONS)
def separate_pes(rng: Random, operation: Operation) -> Iterator[Trial]:
    for mask in ALL_PES, rng.choice(PE_BITS[1:]):
        bundle = for_each_pe(rng, operation)
        if bundle.around.pe_gprs or any(tile and tile.others for tile in bundle.sources):
            yield from _legal("all four PEs" if mask == ALL_PES else "one PE among four", [bundle.but(mask=mask)])

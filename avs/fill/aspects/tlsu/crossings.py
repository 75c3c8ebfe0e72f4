"""Of every transfer: type, shape, size, layout, storage, mask and padding, two at a time, and PEs that differ."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations, product
from math import prod
from random import Random
from typing import Any, TypeVar

from avs.coverage.pairs import FULLY_CROSSED
from avs.coverage.tile_shapes import BYTES, LANES, ROWS, mask_class
from avs.fill.aspect import aspect
from avs.fill.aspects.tile_crossings import LONG_TO_WRITE
from avs.fill.aspects.tlsu.kinds import CUBE, LOCAL, MOVERS, SHARED, kinds_of, telling, transfer
from avs.model import DataType, Layout
from avs.model.bits import power_of_two
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import U16, U32, Bits, FloatType
from avs.model.tile.cube_layout import CUBE_LAYOUTS, cube_shape
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.header import Attribute, Pad
from avs.model.tile.operation import Operation
from avs.model.tile.storage import ALL_PES, PE_BITS
from avs.stimulus.bundle import hands_from
from avs.stimulus.pes import apart
from avs.stimulus.recipes.gathers import GATHER, INDEXED, MASKED, MASKED_GATHER
from avs.stimulus.recipes.transfers import TLOAD, TMOV
from avs.stimulus.tiles import PLAIN_LAYOUTS, Shape, descriptor, patterns
from avs.stimulus.trial import Trial

_Value = TypeVar("_Value")
_Pairs = set[frozenset[Any]]
_HEIGHTS, _WIDTHS = (1, 3, 13, 19, 61, 67, 131, 259, 1021), (1, 3, 8, 19, 32, 35, 64, 67, 128, 131, 256, 259, 512)
_LARGEST = "bytes", len(BYTES.ends)
_COSTS = 1024, 8192
_MOST_ELEMENTS = 32768
"""The ASL refuses a gather, a scatter or a CUBE tile with more, and the contracts do not (E11)."""


def _cost(dtype: DataType, valid: Shape, layout: Layout = Layout.ROW_MAJOR) -> int:
    return bisect_left(_COSTS, descriptor(dtype, valid, layout=layout).capacity)


def _pairs(features: Sequence[Any]) -> _Pairs:
    return set(map(frozenset, combinations(features, 2)))


def _features(dtype: DataType, valid: Shape) -> list[Any]:
    """Large tiles are slow, so past 4 KiB one type stands for all those of its width."""
    rows, columns = valid
    size = BYTES.place(rows * columns * dtype.bits / 8)
    return [
        dtype.bits if size > 1 else dtype.name,
        ("rows", ROWS.place(rows)),
        ("columns", LANES.place(columns)),
        ("ragged", columns.bit_count() > 1),
        ("bytes", size),
    ]


@cache
def _telling_pairs(dtype: DataType, valid: Shape, every_type: bool) -> _Pairs:
    """A width that stands for its types need meet only the size. With `every_type`, so must each of them."""
    kind, *shape, size = features = _features(dtype, valid)
    if kind == dtype.name:
        return _pairs(features)
    return _pairs([*shape, size]) | _pairs([dtype.name if every_type else kind, size])


def _regions(rng: Random, operation: Operation) -> Iterator[tuple[DataType, Shape]]:
    """Few in which every two features meet. A pair that a smaller tile can show is no reason for a larger one."""
    index_bits = 0 if operation not in INDEXED else 8 if operation in (GATHER, MASKED_GATHER) else 16
    regions = [
        (dtype, (rows, columns))
        for dtype, rows, columns in product(operation.types, _HEIGHTS, _WIDTHS)
        if power_of_two(rows) * power_of_two(columns) * max(dtype.bits, index_bits) <= 8 * MAX_CAPACITY
        and rows * columns not in LONG_TO_WRITE
    ]
    regions += [(U32, (1, 1031))] * (operation.name in FULLY_CROSSED)
    rng.shuffle(regions)
    shown = {region: (_cost(*region), _telling_pairs(*region, operation.name in FULLY_CROSSED)) for region in regions}
    met: _Pairs = set()
    for cost in reversed(range(len(_COSTS) + 1)):
        cheaper = {pair for each, pairs in shown.values() if each < cost for pair in pairs}
        wanted = {region: new for region, (each, pairs) in shown.items() if each == cost and (new := pairs - cheaper)}
        for least, (region, pairs) in product((7, 5, 4, 3, 2, 1), wanted.items()):
            if len(pairs - met) >= least:
                met |= shown[region][1]
                yield region


def _newest(rng: Random, met: _Pairs, features: list[Any], values: Sequence[_Value]) -> _Value:
    """The value that has yet to meet the most of these features, which it then joins."""
    shuffled = rng.sample(values, len(values))
    value = max(shuffled, key=lambda each: sum(frozenset([each, other]) not in met for other in features))
    features.append(value)
    met |= _pairs(features)
    return value


def _storage(pick: Any, operation: Operation, dtype: DataType, valid: Shape) -> tuple[str, Layout]:
    """A kind, and a layout that does not make the tile much larger."""

    def fitting(layouts: Sequence[Layout]) -> list[Layout]:
        shapes = (descriptor(dtype, valid, layout=layout) for layout in layouts)
        held = [each.layout for each in shapes if each.capacity <= MAX_CAPACITY and each.shape[0] >= valid[0]]
        if operation in INDEXED:
            held = [each for each in held if descriptor(U16, valid, layout=each).capacity <= MAX_CAPACITY] or held[:1]
        return [each for each in held if _cost(dtype, valid, each) == _cost(dtype, valid)]

    kind = pick([kind for kind in kinds_of(operation, dtype) if kind != CUBE or fitting(CUBE_LAYOUTS)])
    plain = PLAIN_LAYOUTS[:1] if operation in MASKED else PLAIN_LAYOUTS
    return kind, pick(fitting(CUBE_LAYOUTS if kind == CUBE else plain))


def _masks(operation: Operation, kind: str, is_large: bool) -> Sequence[int]:
    """Part of a large Shared tile would be long to write."""
    if kind == "BROADCAST" or (kind == SHARED and operation is not TLOAD):
        return [ALL_PES]
    return [ALL_PES] if is_large and kind not in (LOCAL, CUBE, "SPART") else PE_MASKS[1:]


@aspect("Every valid element is transferred, whatever its tile's type, shape, size, layout and storage", of=MOVERS)
def crossings(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Where a transfer is not fully crossed, one type of each width is enough for each pair of classes."""
    met: _Pairs = set()
    by_width: _Pairs = set()
    crowded: set[str] = set()
    for dtype, valid in _regions(rng, operation):
        pick = partial(_newest, rng, met, _features(dtype, valid))
        kind, layout = _storage(pick, operation, dtype, valid)
        masks = _masks(operation, kind, is_large=valid[0] * valid[1] > 128)
        if operation is TMOV and _features(dtype, valid)[-1] == _LARGEST:
            # A usual core has no room for two such tiles in every PE, so each kind asks for that just once.
            if kind in crowded:
                kind, masks = LOCAL, PE_BITS
            crowded.add(kind)
        _, count = pick(sorted({("PEs", mask_class(mask)) for mask in masks}))
        bundle = transfer(rng, operation, kind, dtype, valid, layout=layout)
        bundle = bundle.but(mask=rng.choice([mask for mask in masks if mask_class(mask) == count]))
        pairs = _pairs([dtype.bits, *_features(dtype, valid)[1:]])
        if kind == CUBE or Attribute.PAD in operation.attributes:
            bundle = bundle.with_attributes(pad=(pad := pick(list(Pad))))
            if pad in (Pad.MAX, Pad.MIN) and descriptor(dtype, valid, layout=layout).shape != valid:
                pairs |= _pairs([dtype.name, pad])  # Each type has limits of its own.
        if operation.name in FULLY_CROSSED or pairs - by_width:
            by_width |= pairs
            counted = cube_shape(layout, dtype, valid) if kind == CUBE else valid if operation in INDEXED else ()
            if prod(counted) <= _MOST_ELEMENTS:
                yield bundle.with_room().trial(f"{kind}, {valid[0]} by {valid[1]} of {dtype}")


@aspect("Each PE transfers its own elements, at its own base and stride, or from the peer that it names", of=MOVERS)
def own_operands(rng: Random, operation: Operation) -> Iterator[Trial]:
    met: _Pairs = set()
    regions = [(dtype, (2, 3)) for dtype in operation.types] + [(U32, each) for each in ((16, 16), (19, 19), (61, 19))]
    for dtype, valid in regions:
        pick, seed = partial(_newest, rng, met, [valid]), rng.getrandbits(64)
        kind, layout = _storage(pick, operation, dtype, valid)
        if kind not in (LOCAL, CUBE) and valid == (2, 3) and layout is Layout.ROW_MAJOR:
            valid = 4, 128 // dtype.bits + 1  # A row in each quarter.
        make = partial(transfer, operation=operation, kind=kind, dtype=dtype, valid=valid, layout=layout)
        bundle = apart(rng, make, telling, seed)
        masks = [mask for mask in _masks(operation, kind, is_large=valid[0] > 4) if mask.bit_count() > 1]
        if bundle.given.pes_differ:
            bundle = bundle.but(mask=pick(masks))
            bundle = bundle.with_attributes(pad=pick(list(Pad))) if Attribute.PAD in operation.attributes else bundle
            yield bundle.trial(f"{kind}, PEs apart, {valid[0]} rows of {dtype}")


@aspect("Special values are moved bit for bit, in any layout, into any hand, however the bundle ends", of=MOVERS)
def special_values(rng: Random, operation: Operation) -> Iterator[Trial]:
    def elements(_: Random, dtype: DataType, shape: Shape) -> Bits:
        is_ieee = isinstance(dtype, FloatType) and dtype.infinity
        return patterns(rng, dtype, "-0 tiny -inf, snan -nan inf") if is_ieee else telling(rng, dtype, shape)

    layouts = [Layout.ROW_MAJOR] if operation in MASKED else [Layout.ZN, Layout.NZ]
    for turn, (dtype, layout) in enumerate(product(operation.types, layouts)):
        bundle = transfer(rng, operation, LOCAL, dtype, layout=layout, elements=elements)
        bundle = bundle.but(hands=hands_from(turn))
        yield (bundle if turn % 3 else bundle.but(stop=("C.BSTART.STD FALL", "C.BSTOP"))).trial(f"{dtype} in {layout}")

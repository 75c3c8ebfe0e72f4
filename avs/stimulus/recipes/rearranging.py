"""Bundles of the operations that generate, rearrange, index, sort and count elements."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from avs.case import Tag
from avs.model import PTO, DataType, Layout, Tile
from avs.model.bits import ceil_div, power_of_two
from avs.model.numerics.formats import U8, U16, U32, Bits
from avs.model.tile import generate, histogram, image_to_column, indexed, rearrange, sort
from avs.model.tile.header import NO_CONVERSION, Conversion, Pad
from avs.model.tile.histogram import BINS
from avs.model.tile.image_to_column import image_shape, matrix_axes
from avs.model.tile.indexed import INDEX_TYPES
from avs.model.tile.operation import Operation
from avs.model.tile.sort import MAX_WIDTH, order
from avs.model.tile.storage import FeatureMap
from avs.stimulus.bundle import Bundle, operations_named
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.recipes.elementwise import with_noise_above
from avs.stimulus.tiles import PLAIN_LAYOUTS, Shape, block_of, capacity_for, descriptor, is_small, make_tile
from avs.vector_file.read_tile import repeated

_WITH_OFFSETS = "TEXTRACT", "TINSERT", "TIMG2COL"


_FAMILIES = generate, rearrange, indexed, sort, histogram, image_to_column
OPERATIONS = [operation for family in _FAMILIES for operation in family.OPERATIONS]


def making(
    operation: Operation,
    dtype: DataType,
    sources: Sequence[Tile],
    valid: Shape,
    *,
    columns: int = 0,
    conversion: Conversion = NO_CONVERSION,
    offsets: Shape | None = None,
) -> Bundle:
    """A bundle whose one result has this valid shape. `offsets` take the place of LB0 and LB1 (E22)."""
    result = descriptor(dtype, valid, columns, conversion.destination)
    bundle = Bundle(
        operation=operation,
        dtype=dtype,
        sources=tuple(sources),
        capacities=(result.capacity,),
        dimensions=(*(offsets or (valid[1], valid[0])), result.shape[1]),
        tags=frozenset([Tag.VERSION_SPECIFIC] if operation.name in _WITH_OFFSETS else []),
    )
    return bundle if conversion == NO_CONVERSION else bundle.with_attributes(conversion=conversion)


class _Mover:
    """Makes the tiles of one bundle, and puts the wished layout on one side of its conversion."""

    def __init__(self, rng: Random, operation: Operation, wish: Wish) -> None:
        self.rng, self.operation, self.wish, self.conversion = rng, operation, wish, NO_CONVERSION
        if wish.layout in PLAIN_LAYOUTS[1:]:
            other = rng.choice([each for each in PLAIN_LAYOUTS if each is not wish.layout])
            self.conversion = Conversion(*rng.sample([wish.layout, other], 2))

    def tile(self, values: Shape | Bits, layout: Layout | None = None) -> Tile:
        dtype, layout = self.wish.dtype, layout or self.conversion.source
        values = self.wish.elements(self.rng, dtype, values) if isinstance(values, tuple) else values
        return make_tile(dtype, values, columns=self._columns(values.shape, layout), layout=layout)

    def bundle(self, sources: Sequence[Tile], valid: Shape, offsets: Shape | None = None) -> Bundle:
        columns, dtype = self._columns(valid, self.conversion.destination), self.wish.dtype
        return making(
            self.operation, dtype, sources, valid, columns=columns, conversion=self.conversion, offsets=offsets
        )

    def _columns(self, valid: Shape, layout: Layout) -> int:
        return max(self.wish.columns, descriptor(self.wish.dtype, valid, 0, layout).shape[1])


@recipe(operations_named("TCONCAT"))
def concatenation(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    make, valid = _Mover(rng, operation, wish), (wish.valid[0], max(wish.valid[1], 2))
    parts = np.hsplit(wish.elements(rng, wish.dtype, valid), [rng.randrange(1, valid[1])])
    return make.bundle([make.tile(part) for part in parts], valid)


@recipe(operations_named("TTRANS"))
def transposition(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    make = _Mover(rng, operation, wish)
    return make.bundle([make.tile(wish.valid)], wish.valid[::-1])


@recipe(operations_named("TEXTRACT"))
def extraction(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """A window starts at the row that is its width and the column that is its height, or is all of its source."""
    make, side = _Mover(rng, operation, wish), sum(wish.valid)
    if is_small((side, side)):
        return make.bundle([make.tile((side, side))], wish.valid)
    return make.bundle([make.tile(wish.valid)], wish.valid, offsets=(0, 0))


@recipe(operations_named("TINSERT"))
def insertion(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """An offset is zero, or else the old tile's valid length the other way."""
    make, (rows, columns) = _Mover(rng, operation, wish), wish.valid
    offsets, patch = (0, 0), wish.valid
    if is_small(wish.valid):
        offsets = columns * (columns < rows), rows * (rows < columns)
        patch = rng.randint(1, rows - offsets[0]), rng.randint(1, columns - offsets[1])
    return make.bundle([make.tile(wish.valid, make.conversion.destination), make.tile(patch)], wish.valid, offsets)


@recipe(operations_named("TFILLPAD"))
def filling(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    make = _Mover(rng, operation, wish)
    source = make.tile(wish.valid)
    bundle = make.bundle([source], wish.valid)
    result = descriptor(wish.dtype, wish.valid, bundle.dimensions[2] or 0, make.conversion.destination)
    rows, columns = map(max, source.shape, result.shape)
    filler = int(wish.elements(rng, wish.dtype, (1, 1)).item())
    bundle = bundle.with_dimension(2, columns).but(capacities=(capacity_for(wish.dtype, rows, columns),))
    return with_noise_above(rng, bundle.but(scalars=(filler,)))


def _index_tile(rng: Random, indices: Bits) -> Tile:
    return make_tile(rng.choice(INDEX_TYPES) if is_small(indices.shape) else U16, indices)


@recipe(operations_named("TGATHER"))
def gathering(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    make, block = _Mover(rng, operation, wish), block_of(wish.valid)
    rows = wish.valid[0] + is_small(wish.valid)
    indices = np.reshape([rows - 1, *rng.choices(range(rows), k=prod(block) - 1)], block)
    return make.bundle([make.tile((rows, wish.valid[1])), _index_tile(rng, repeated(indices, wish.valid))], wish.valid)


@recipe(operations_named("TSCATTER"))
def scattering(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """A tall source is turned upside down, so that its result still repeats."""
    make, (rows, columns) = _Mover(rng, operation, wish), wish.valid
    indices: Bits = np.indices(wish.valid, U16.carrier)[0, ::-1]
    if block_of(wish.valid)[0] == rows:
        rows += is_small(wish.valid)
        block = [rng.sample(range(rows), wish.valid[0]) for _ in range(block_of(wish.valid)[1])]
        indices = repeated(np.transpose(block), wish.valid)
    return make.bundle([make.tile(wish.valid), _index_tile(rng, indices)], (rows, columns))


@recipe(operations_named("TCI"))
def sequence(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    bundle = making(operation, wish.dtype, [], (1, wish.valid[1]), columns=wish.columns)
    start = int(wish.elements(rng, wish.dtype, (1, 1)).item())
    return with_noise_above(rng, bundle.but(scalars=(start, rng.getrandbits(1))))


@recipe(operations_named("TTRI"))
def triangle(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """The diagonal ends near the last corner."""
    diagonal = wish.valid[1] - wish.valid[0] - int(wish.elements(rng, U8, (1, 1)).item()) % 2
    bundle = making(operation, wish.dtype, [], wish.valid, columns=wish.columns)
    return bundle.but(scalars=(diagonal, rng.getrandbits(1)))


def sorting_of(source: Tile, *, width: int, descending: int) -> Bundle:
    return Bundle(
        operation=PTO.operations["TSORT"],
        dtype=source.dtype,
        sources=(source,),
        capacities=(source.capacity, capacity_for(U32, *source.shape)),
        dimensions=(width, None, None),
        scalars=(descending,),
    )


@recipe(operations_named("TSORT"))
def sorting(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    source = make_tile(wish.dtype, wish.elements(rng, wish.dtype, wish.valid), columns=wish.columns)
    width = min(power_of_two(wish.valid[1] + 1) >> rng.randrange(2), MAX_WIDTH)
    return sorting_of(source, width=width, descending=rng.getrandbits(1))


def merging_of(dtype: DataType, streams: Sequence[Bits], *, descending: int, columns: int = 0) -> Bundle:
    return Bundle(
        operation=PTO.operations["TMRGSORT"],
        dtype=dtype,
        sources=tuple(make_tile(dtype, stream, columns=columns) for stream in streams),
        capacities=(capacity_for(dtype, 1, power_of_two(sum(stream.size for stream in streams))),),
        scalars=(descending,),
    )


def in_order(dtype: DataType, values: Bits, descending: int) -> Bits:
    row = values.reshape(1, -1)
    return np.take_along_axis(row, order(dtype, row, bool(descending)), axis=1)


@recipe(operations_named("TMRGSORT"))
def merging(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    descending, length = rng.getrandbits(1), prod(wish.valid)
    lengths = rng.sample([max(length // 3, 1), length - length // 3], 2)
    streams = [in_order(wish.dtype, wish.elements(rng, wish.dtype, (1, each)), descending) for each in lengths]
    return merging_of(wish.dtype, streams, descending=descending, columns=wish.columns)


def histogram_of(dtype: DataType, values: ArrayLike, byte: int, prefixes: ArrayLike = ((0,),)) -> Bundle:
    source = make_tile(dtype, values)
    return Bundle(
        operation=PTO.operations["THISTOGRAM"],
        dtype=dtype,
        sources=(source, make_tile(U8, prefixes)),
        capacities=(capacity_for(U32, source.valid[0], BINS),),
    ).with_attributes(dtype=U32, pad=Pad(byte))


@recipe(operations_named("THISTOGRAM"))
def counting(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """Of byte 1. Each row of the result takes 1 KiB, so there are few unless the source is large too."""
    rows = min(wish.valid[0], 1 if is_small(wish.valid) else 2 if prod(wish.valid) < 1024 else 17)
    counted, prefix = wish.elements(rng, U8, (rows, wish.valid[1])).astype(np.uint64), rng.randbytes(2)
    above = int.from_bytes(prefix) ^ (counted % 5 == 0).astype(np.uint64)
    values = (above << 16 | counted * 37 % BINS << 8 | counted) & wish.dtype.mask
    return histogram_of(wish.dtype, values, 1, [[each] for each in prefix])


def unfolding_of(dtype: DataType, elements: Bits, **features: Any) -> Bundle:
    """The whole matrix of an image, whose elements are the first of these."""
    image = FeatureMap(**features)
    if "logical_channels" not in features:
        image = image._replace(logical_channels=image.channel_groups * image.channels_per_group)
    rows, columns = map(prod, matrix_axes(image))
    width = power_of_two(columns)
    held = np.resize(elements, (ceil_div(prod(image_shape(image)), width), width))
    capacity = capacity_for(dtype, max(rows, len(held)), width)
    source = replace(make_tile(dtype, held, capacity=capacity), valid=(rows, columns), feature_map=image)
    bundle = making(PTO.operations["TIMG2COL"], dtype, [source], (rows, columns), offsets=(0, 0))
    return bundle.but(capacities=(capacity,))


@recipe(operations_named("TIMG2COL"))
def unfolding(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """A large image has a filter of one tap, so that its matrix still repeats."""
    (rows, columns), padding = wish.valid, rng.getrandbits(64)
    features = {"height": rows, "channels_per_group": power_of_two(columns)}
    if is_small(wish.valid):
        features = {"height": rows, "width": 2, "filter_width": 2, "pad_left": 1, "stride_width": 2}
        features |= {"channels_per_group": ceil_div(columns, 2), "padding": padding}
    return unfolding_of(wish.dtype, wish.elements(rng, wish.dtype, (rows, power_of_two(columns))), **features)

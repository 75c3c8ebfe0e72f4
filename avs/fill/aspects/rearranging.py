"""The operations that move elements and compute nothing: rectangles, rows by index, and images."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from avs.coverage.tile_movement import of_each_width
from avs.fill.aspect import aspect
from avs.model import DataType, Layout, Rule, Tile
from avs.model.numerics.formats import BF16, FP16, FP32, FP64, S16, S32, S64, U8, U16, U32, U64, Bits, FloatType
from avs.model.tile.header import Conversion
from avs.model.tile.indexed import INDEX_TYPES
from avs.model.tile.operation import Operation
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus.breaking import refusals
from avs.stimulus.bundle import Bundle, operations_named
from avs.stimulus.legal import legal_bundle
from avs.stimulus.recipes.rearranging import making, unfolding_of
from avs.stimulus.tiles import (
    PLAIN_LAYOUTS,
    Shape,
    make_tile,
    ordinary,
    padded,
    pattern,
    patterns,
    remade,
    with_element,
)
from avs.stimulus.trial import Trial

_INDEXED = operations_named("TGATHER TSCATTER")
_CONVERTING = [*operations_named("TCONCAT TEXTRACT TINSERT TFILLPAD TTRANS"), *_INDEXED]


def _tile(rng: Random, valid: Shape, dtype: DataType = S16, **options: Any) -> Tile:
    return make_tile(dtype, ordinary(rng, dtype, valid), **options)


def _noise(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """Any encoding, valid or not. Every other element is its neighbour's complement, but for a signalling NaN."""
    drawn = [rng.getrandbits(dtype.bits) for _ in range(shape[0] * shape[1])]
    bits = [drawn[n - 1] ^ (1 << dtype.bits) - 1 if n % 2 else each for n, each in enumerate(drawn)]
    if isinstance(dtype, FloatType) and dtype.quiet_bit and len(bits) > 2:
        bits[-1] = pattern(rng, dtype, "-snan")
    return np.array(bits, dtype.carrier).reshape(shape)


@aspect(
    "Bits are copied exactly, even those that are no valid number", of=[*_CONVERTING, *operations_named("TIMG2COL")]
)
def raw_bits(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in operation.types:
        yield legal_bundle(rng, operation, dtype, elements=_noise).trial(f"any bits of {dtype}", flags=0)


@aspect("B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes", of=_CONVERTING)
def conversions(rng: Random, operation: Operation) -> Iterator[Trial]:
    def converting(bundle: Bundle, source: Layout, result: Layout) -> Bundle:
        layouts = [result if operation.name == "TINSERT" else source, source]
        tiles = tuple(tile and replace(tile, layout=each) for tile, each in zip(bundle.sources, layouts, strict=False))
        return bundle.but(sources=tiles).with_attributes(conversion=Conversion(source, result))

    for source, result in permutations(PLAIN_LAYOUTS, 2):
        dtype = rng.choice((U8, S16, U32))
        bundle = legal_bundle(rng, operation, dtype, columns=256 // dtype.bits)
        bundle = bundle.with_sources(lambda tile: remade(tile, columns=256 // tile.dtype.bits, capacity=512))
        yield converting(bundle.but(capacities=(512,)), source, result).trial(f"{source} to {result}")
    small = legal_bundle(rng, operation)
    yield from refusals(
        (f"a {side} of part of a fractal", converting(small, *layouts))
        for side, layouts in (("result", PLAIN_LAYOUTS[::3]), ("source", PLAIN_LAYOUTS[::-3]))
    )


@aspect("Each row is the left source's valid elements, then the right's", of=operations_named("TCONCAT"))
def columns(rng: Random, operation: Operation) -> Iterator[Trial]:
    for rows, left, right in (2, 3, 5), (3, 5, 2), (2, 1, 1), (1, 32, 3), (2, 17, 1):
        tiles = [_tile(rng, (rows, each), pad=7) for each in (left, right)]
        bundle = making(operation, S16, tiles, (rows, left + right))
        yield bundle.trial(f"{left} columns and {right}", gives=[np.hstack([tile.data[tile.region] for tile in tiles])])
    yield from refusals(
        (f"the {side} source a row shorter", bundle.with_source(n, _tile(rng, (1, tiles[n].valid[1]))))
        for n, side in enumerate(("left", "right"))
    )


@aspect("LB0 is the first row and the number of columns, and LB1 the reverse", of=operations_named("TEXTRACT"))
def window(rng: Random, operation: Operation) -> Iterator[Trial]:
    def cutting(source: Shape, row: int, column: int) -> Bundle:
        return making(operation, U8, [_tile(rng, source, U8)], (column, row))

    for name, source, row, column in [
        ("at the far corner", (5, 5), 3, 2),
        ("inside", (6, 7), 2, 3),
        ("far down", (36, 37), 34, 2),
        ("far across", (36, 37), 1, 35),
    ]:
        bundle = cutting(source, row, column)
        yield bundle.trial(name, gives=[bundle.source(0).data[row : row + column, column : column + row]])
    yield cutting((3, 3), 2, 1).with_attributes().trial("an empty B.DATR", rule="Any B.DATR makes the padding zero")
    yield cutting((2, 3), 2, 1).trial("a row short", breaks=Rule.WINDOW_ROWS_FIT)
    yield cutting((3, 2), 2, 1).trial("a column short", breaks=Rule.WINDOW_COLUMNS_FIT)


@aspect("The second source replaces a window of the first, at row LB0 and column LB1", of=operations_named("TINSERT"))
def patch(rng: Random, operation: Operation) -> Iterator[Trial]:
    for name, old, new, offsets, breaks in [
        ("at the origin", (3, 4), (2, 3), (0, 0), None),
        ("down to the last row", (4, 2), (2, 1), (2, 0), None),
        ("across to the last column", (2, 5), (1, 3), (0, 2), None),
        ("far down", (18, 17), (1, 3), (17, 0), None),
        ("far across", (17, 20), (2, 3), (0, 17), None),
        ("a row too low", (3, 2), (2, 1), (2, 0), Rule.WINDOW_ROWS_FIT),
        ("a column too wide", (2, 4), (1, 3), (0, 2), Rule.WINDOW_COLUMNS_FIT),
    ]:
        bundle = making(operation, U8, [_tile(rng, old, U8, pad=7), _tile(rng, new, U8)], old, offsets=offsets)
        yield bundle.trial(name, breaks=breaks)
    turned = legal_bundle(rng, operation).with_attributes(conversion=Conversion(*PLAIN_LAYOUTS[:2]))
    yield turned.trial("into another layout", breaks=Rule.INSERT_KEEPS_LAYOUT)


@aspect("Row r, column c of the source goes to row c, column r", of=operations_named("TTRANS"))
def rectangles(rng: Random, operation: Operation) -> Iterator[Trial]:
    for name, valid in ("tall", (5, 3)), ("square", (3, 3)), ("wide", (2, 7)), ("past 16 both ways", (17, 19)):
        tile = _tile(rng, valid, U8)
        yield making(operation, U8, [tile], valid[::-1]).trial(name, gives=[tile.data[tile.region].T])


@aspect(
    "The scalar's low bits fill all but the source's valid region, in a result that is no smaller",
    of=operations_named("TFILLPAD"),
)
def filler(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = making(operation, U32, [_tile(rng, (2, 3), U32, columns=8, pad=7)], (2, 3), columns=8)
    for bits in 0x5555_5555, 0xAAAA_AAAA:
        bundle = bundle.but(scalars=(bits,))
        yield bundle.trial(f"{bits:#x} over the source's own padding")
    yield bundle.but(dimensions=(9, 3, 16), capacities=(512,)).trial("a larger result")
    smaller = {"valid columns": (0, 2), "valid rows": (1, 1), "physical rows": (2, 16), "physical columns": (2, 4)}
    yield from refusals((f"fewer {name}", bundle.with_dimension(*change)) for name, change in smaller.items())


def _indexing(
    rng: Random, operation: Operation, indices: ArrayLike, rows: int, index_type: DataType = U16, dtype: DataType = U8
) -> Bundle:
    """`rows` is how many the indices may name."""
    chosen = make_tile(index_type, indices)
    shapes = [(rows, chosen.valid[1]), chosen.valid][:: 1 if operation.name == "TGATHER" else -1]
    return making(operation, dtype, [_tile(rng, shapes[0], dtype), chosen], shapes[1])


@aspect("An index chooses a row, in its own column", of=_INDEXED)
def rows(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield _indexing(rng, operation, [[6, 0, 3], [1, 6, 2], [4, 5, 6]], 7).trial("three of seven rows")
    yield _indexing(rng, operation, [[3, 1], [0, 3], [2, 0], [1, 2]], 4).trial("a permutation")
    yield _indexing(rng, operation, [[258], [0x55], [0xAA]], 259).trial("past row 256")
    if operation.name == "TGATHER":
        yield _indexing(rng, operation, [[1, 0], [0, 0], [1, 1]], 2).trial("more results than rows")
        bundle = _indexing(rng, operation, [[2, 0], [2, 1]], 3)
        yield bundle.with_source(0, _tile(rng, (5, 4), U8)).trial("a wider source")
        unnamed, named_one = (with_element(bundle.source(0), None, place) for place in ((2, 1), (1, 1)))
        yield bundle.with_source(0, unnamed).trial("an undefined element that is not named")
        yield bundle.with_source(0, named_one).trial("a named element is undefined", breaks=Rule.GATHERED_DEFINED)


@aspect("No column names a row twice, though different columns may", of=operations_named("TSCATTER"))
def repeated_rows(rng: Random, operation: Operation) -> Iterator[Trial]:
    for name, indices in ("first", [[1, 0], [2, 1], [1, 2]]), ("last", [[0, 1], [1, 3], [2, 3]]):
        yield _indexing(rng, operation, indices, 4).trial(f"in the {name} column", breaks=Rule.SCATTER_ROWS_DISTINCT)
    yield _indexing(rng, operation, [[3, 3], [0, 0], [1, 1]], 4).trial("in two columns")


@aspect("Indices are integers of 16 bits or more, whatever the values' type", of=_INDEXED)
def index_types(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in (each for each in EVERY_TYPE if each.bits >= 8 and each.mask & 1):
        bundle = _indexing(rng, operation, [[2, 0], [1, 2]], 3, dtype)
        yield bundle.trial(f"{dtype} indices", breaks=None if dtype in INDEX_TYPES else Rule.ROW_INDEX_TYPE)


@aspect("A signed index is not negative", of=_INDEXED)
def negative_indices(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in S16, S32, S64:
        for text in "-1", "top+1":
            bundle = _indexing(rng, operation, [[2, 0], [1, pattern(rng, dtype, text)]], 3, dtype)
            yield bundle.trial(f"{text} in {dtype}", breaks=Rule.INDEX_NOT_NEGATIVE)


@aspect("An index, at its full width, is one of the valid rows", of=_INDEXED)
def index_range(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in INDEX_TYPES:
        for name, text in ("the first row past the valid ones", "3"), ("row 1 in the low half", "half+1"):
            bundle = _indexing(rng, operation, [[2, 0], [1, pattern(rng, dtype, text)]], 3, dtype)
            yield bundle.trial(f"{name}, in {dtype}", breaks=Rule.INDEX_IN_RANGE)
    one = _indexing(rng, operation, [[0]], 1)
    for bit in range(U64.bits):
        yield one.with_source(1, make_tile(U64, [[1 << bit]])).trial(f"bit {bit}", breaks=Rule.INDEX_IN_RANGE)


@aspect("An index does not reach the padding, even where that is defined", of=operations_named("TGATHER"))
def padded_rows(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _indexing(rng, operation, [[1]], 1)
    yield bundle.with_source(0, padded(bundle.source(0))).trial("a row of padding", breaks=Rule.INDEX_IN_RANGE)


_SQUARE = {"height": 3, "width": 3, "filter_height": 2, "filter_width": 2}


def _image(**features: Any) -> Bundle:
    """Its bytes count up from 1, so that each shows where it came from."""
    return unfolding_of(U8, np.arange(1, 256, dtype=U8.carrier), **features)


@aspect(
    "A row is a batch, depth and output position, and a column is a channel group, filter tap and channel",
    of=operations_named("TIMG2COL"),
)
def mapping(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield _image(**_SQUARE).trial(
        "a filter of 2 by 2", gives=[[[1, 2, 4, 5], [2, 3, 5, 6], [4, 5, 7, 8], [5, 6, 8, 9]]]
    )
    yield _image(height=3, width=4, filter_height=2, filter_width=3).trial("a filter of 2 by 3")
    yield _image(height=6, width=5, filter_width=2, stride_height=3, stride_width=2).trial("strides")
    yield _image(**_SQUARE | {"height": 4, "width": 5}, dilation_height=2, dilation_width=3).trial("dilations")
    yield _image(height=2, width=3, filter_width=2, channel_groups=3, channels_per_group=2).trial("channels")
    yield _image(batches=3, height=2, width=2, filter_height=2, channel_groups=2).trial("batches")
    yield _image(**_SQUARE | {"height": 7, "width": 5}, channels_per_group=5).trial("a large matrix")
    yield _image(layout="NDC1HWC0", batches=2, depth=3, width=2, channel_groups=2).trial("depth")
    sizes = dict.fromkeys(("batches", "depth", "height", "width", "channel_groups", "channels_per_group"), 2)
    steps = {f"{kind}_{axis}": 2 for kind in ("filter", "stride", "dilation") for axis in ("height", "width")}
    pads = {f"pad_{side}": 1 for side in ("top", "bottom", "left", "right")}
    yield _image(layout="NDC1HWC0", padding=0x1EE, **sizes, **steps, **pads).trial("all of these at once")
    tall = _image(**_SQUARE | {"height": 4}, channels_per_group=2)
    full = _image(height=4, width=4, channels_per_group=8)
    for name, bundle, row, column in ("", tall, 3, 2), ("", tall, 1, 5), (" of a full tile", full, 3, 2):
        yield bundle.but(dimensions=(row, column, 8)).trial(f"from row {row}, column {column}{name}")


@aspect(
    "Outside the image and its logical channels stand the low bits of the map's padding",
    of=operations_named("TIMG2COL"),
)
def borders(rng: Random, operation: Operation) -> Iterator[Trial]:
    small = _SQUARE | {"height": 2, "width": 2, "padding": 0x1EE}
    yield _image(**small, pad_top=1, pad_right=2).trial("above and to the right")
    yield _image(**small, pad_bottom=2, pad_left=1).trial("below and to the left")
    unused = _image(width=2, channel_groups=2, channels_per_group=3, logical_channels=4, padding=0x1EE)
    yield unused.trial("channels past the logical ones")
    yield unused.with_source(0, with_element(unused.source(0), None, (1, 3))).trial("an undefined channel past them")


@aspect("The source has a sound feature map, whose matrix holds the window", of=operations_named("TIMG2COL"))
def feature_maps(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _image(**_SQUARE)
    source = bundle.source(0)
    image = source.feature_map
    assert image
    for name, changed, rule in [
        ("no feature map", None, Rule.FEATURE_MAP_GIVEN),
        ("transposed", image._replace(transposed=True), Rule.FEATURE_MAP_NOT_TRANSPOSED),
        ("a depth in NC1HWC0", image._replace(depth=2), Rule.FEATURE_MAP_DEPTH),
        ("a logical channel too many", image._replace(logical_channels=2), Rule.FEATURE_MAP_HOLDS_CHANNELS),
        ("an image larger than its tile", image._replace(batches=15), Rule.FEATURE_MAP_FITS),
        ("a filter larger than the image", image._replace(filter_height=4), Rule.IMAGE_WINDOW_FITS),
    ]:
        yield bundle.with_source(0, replace(source, feature_map=changed)).trial(name, breaks=rule)
    holed = bundle.with_source(0, with_element(source, None, (2, 0)))
    yield holed.trial("an undefined element", breaks=Rule.IMAGE_WINDOW_DEFINED)
    for name, bundle, dimensions in [
        ("row", _image(width=3, filter_width=2, channels_per_group=4), (2, 1, 8)),
        ("row of a stride", _image(height=6, stride_height=2, channels_per_group=4), (2, 2, 4)),
        ("column", _image(height=4, width=4, filter_width=2), (2, 1, 2)),
    ]:
        yield bundle.but(dimensions=dimensions).trial(f"past the last {name}", breaks=Rule.IMAGE_WINDOW_FITS)


@aspect(
    "An offset or a seam may lie anywhere, in elements of any width", of=operations_named("TEXTRACT TINSERT TCONCAT")
)
def offsets(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype, far in product(of_each_width(operation), (1, 2, 3, 17, 18, 33, 34)):
        if operation.name == "TCONCAT":
            tiles = [_tile(rng, (2, each), dtype) for each in (far, 1)]
            yield making(operation, dtype, tiles, (2, far + 1)).trial(f"{far} columns of {dtype}")
            continue
        for name, (row, column) in {"row": (far, 0), "column": (0, far)}.items() if far in (1, 2, 17, 33) else ():
            if operation.name == "TEXTRACT":
                bundle = making(operation, dtype, [_tile(rng, (far + 1, far + 1), dtype)], (column or 1, row or 1))
            else:
                old = far + bool(row), far + bool(column)
                tiles = [_tile(rng, old, dtype), _tile(rng, (1, 1), dtype)]
                bundle = making(operation, dtype, tiles, old, offsets=(row, column))
            yield bundle.but(mask=0b1000).trial(f"{name} {far} of {dtype}")


@aspect("Each type of index reaches far, in elements of any width", of=_INDEXED)
def index_widths(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype, index_type in product(of_each_width(operation), INDEX_TYPES):
        far = 258 if index_type is U16 else 3
        yield _indexing(rng, operation, [[far], [1]], far + 1, index_type, dtype).trial(f"{dtype} by {index_type}")


@aspect(
    "A zero keeps its sign, a subnormal its bits, and a NaN its signal",
    of=[*_CONVERTING, *operations_named("TIMG2COL")],
)
def special_values(rng: Random, operation: Operation) -> Iterator[Trial]:
    def elements(rng: Random, dtype: DataType, shape: Shape) -> Bits:
        return np.resize(patterns(rng, dtype, "-0 tiny snan"), shape)

    for dtype in (each for each in (FP64, FP32, FP16, BF16) if each in operation.types):
        yield legal_bundle(rng, operation, dtype, valid=(3, 4), elements=elements).trial(str(dtype), flags=0)

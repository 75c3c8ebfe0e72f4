"""The operations that count, sort and merge: TCI, TTRI, THISTOGRAM, TSORT and TMRGSORT."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import DataType, Layout, Rule
from avs.model.numerics.control import INEXACT, INVALID
from avs.model.numerics.formats import FP16, FP32, FP64, S16, S32, U16, U32
from avs.model.tile.header import Pad
from avs.model.tile.histogram import BINS
from avs.model.tile.operation import Operation
from avs.stimulus import corners
from avs.stimulus.breaking import each_source, refusal, refusals
from avs.stimulus.bundle import Bundle, operations_named
from avs.stimulus.legal import legal_bundle
from avs.stimulus.recipes.elementwise import with_noise_above
from avs.stimulus.recipes.rearranging import histogram_of, in_order, making, merging_of, sorting_of
from avs.stimulus.tiles import make_tile, padded, pattern, patterns, remade, with_element
from avs.stimulus.trial import Trial

_DIRECTIONS = "ascending", "descending"
_SORTS = operations_named("TSORT TMRGSORT")
_AWKWARD = "nan 0 -1 inf -0 -nan tiny 1+ulp -inf 0 1 -max -tiny 1 -(1+ulp) max"


@aspect("The sequence starts at the GPR's low bits, and wraps at the element's width", of=operations_named("TCI"))
def wrapping(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype, edge, step in product(operation.types, ("0", "half", "top"), (1, -1)):
        values = [pattern(rng, dtype, edge) + step * n & dtype.mask for n in range(-2, 3)]
        bundle = making(operation, dtype, [], (1, len(values))).but(scalars=(values[0], int(step < 0)))
        yield with_noise_above(rng, bundle).trial(f"{dtype} {_DIRECTIONS[step < 0]} past {edge}", gives=[[values]])


@aspect("The diagonal is where column - row equals the first GPR, from -65535 to 65535", of=operations_named("TTRI"))
def diagonals(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = making(operation, S16, [], (3, 5))
    for diagonal, upper in product((-65535, -256, -3, -2, -1, 0, 1, 4, 5, 257, 65535), (0, 1)):
        ones = 1 - np.tri(3, 5, diagonal - 1, int) if upper else np.tri(3, 5, diagonal, int)
        yield bundle.but(scalars=(diagonal, upper)).trial(f"{('lower', 'upper')[upper]} at {diagonal}", gives=[ones])
    for diagonal in -65536, 65536, 2**32, -(2**63):
        yield bundle.but(scalars=(diagonal, 1)).trial(f"a diagonal of {diagonal}", breaks=Rule.DIAGONAL_IN_RANGE)


@aspect("Column n counts the row's elements whose chosen byte is n or less", of=operations_named("THISTOGRAM"))
def running_counts(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = histogram_of(U16, [[0xFF01, 0x0080, 0x8000, 0x7FFF, 0x8005]], 1, [[0x80]])
    yield bundle.trial("the high byte of U16", gives=[[[1] * 0x7F + [2] + [4] * 0x7F + [5]]])
    yield bundle.with_source(1, with_element(bundle.source(1), None)).trial("an undefined filter that is not read")
    yield histogram_of(U32, [[0xFF00_0001, 0xFF_FFFF, 0x8001_0203, 1 << 31]], 3, [[0x80]]).trial("the high byte of U32")
    yield histogram_of(U16, [[0x0400] * 12 + [0x0200] * 287], 1).trial("more than 255 of a kind")
    yield histogram_of(U16, [[0x0403] * 259], 0, [[4]]).trial("more than 255 that pass a filter")
    yield histogram_of(U32, [[0x0403_0201] * 259], 2, [[4]]).trial("more than 255 of U32")
    yield histogram_of(U16, [[n << 8 for n in rng.sample(range(BINS), BINS)]], 1).trial("one of each kind")


@aspect("The result has 256 counts of U32 for each valid row, and undefined padding", of=operations_named("THISTOGRAM"))
def counts_shape(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = histogram_of(U16, [[0x0102, 0x0301], [0x0500, 0x0500], [0xFE00, 0x0000]], 1)
    yield bundle.trial("three rows")
    yield bundle.but(capacities=(2048,)).trial("a destination too small", breaks=Rule.DESTINATION_HOLDS_REGION)


def _without_a_filter_row(name: str, bundle: Bundle) -> Iterator[Trial]:
    prefixes = bundle.source(1)
    last = prefixes.valid[0] - 1
    short, holed = remade(prefixes, values=prefixes.data[:last, :1], pad=1), with_element(prefixes, None, (last, 0))
    yield bundle.with_source(1, short).trial(f"{name} with a filter row too few", breaks=Rule.FILTER_HAS_ROWS)
    yield bundle.with_source(1, holed).trial(f"{name} with an undefined filter row", breaks=Rule.FILTER_DEFINED)


@aspect(
    "For the low byte of U16, a row counts the elements whose high byte is its filter's",
    of=operations_named("THISTOGRAM"),
)
def row_filters(rng: Random, operation: Operation) -> Iterator[Trial]:
    prefixes = rng.sample(range(1, BINS), 2)
    highs = [[own, *prefixes, *(own ^ 1 << bit for bit in range(8))] for own in prefixes]
    values = [[high << 8 | rng.randrange(BINS) for high in row] for row in highs]
    bundle = histogram_of(U16, values, 0, [[prefix, 0] for prefix in prefixes])
    yield bundle.trial("two rows")
    yield bundle.with_source(1, replace(bundle.source(1), layout=Layout.COLUMN_MAJOR)).trial("a column-major filter")
    yield bundle.with_source(1, with_element(bundle.source(1), None)).trial("an undefined second column")
    yield from _without_a_filter_row("two rows", bundle)


@aspect(
    "For U32, the filter's rows give the higher bytes, highest first, for every row", of=operations_named("THISTOGRAM")
)
def word_filters(rng: Random, operation: Operation) -> Iterator[Trial]:
    for byte in range(3):
        word = rng.getrandbits(32)
        row = [word, *(word ^ 1 << bit for bit in range(32)), word]
        prefixes = [[each] for each in word.to_bytes(4)[: 3 - byte]]
        bundle = histogram_of(U32, [row, row[:0:-1] + row[1:2]], byte, prefixes)
        yield bundle.trial(f"byte {byte}")
        yield from _without_a_filter_row(f"byte {byte}", bundle)


@aspect("B.DATR names U32 for the counts, and a byte within the element", of=operations_named("THISTOGRAM"))
def counts_header(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation, U16)
    yield legal_bundle(rng, operation, U32).but(attributes=None).trial("no B.DATR", breaks=Rule.COUNTS_TYPE)
    for dtype in S32, U16, FP64:
        yield bundle.with_attributes(dtype=dtype).trial(f"counts in {dtype}", breaks=Rule.COUNTS_TYPE)
    for byte in 2, 3:
        yield bundle.with_attributes(pad=Pad(byte)).trial(f"byte {byte} of U16", breaks=Rule.HISTOGRAM_BYTE_EXISTS)
    wide = bundle.with_source(1, make_tile(U16, [[0]]))
    yield wide.trial("a filter of U16", breaks=Rule.FILTER_TYPE)


def _sorting(rng: Random, dtype: DataType, rows: str, width: int, descending: int) -> Bundle:
    return sorting_of(make_tile(dtype, patterns(rng, dtype, rows)), width=width, descending=descending)


def _merging(rng: Random, dtype: DataType, left: str, right: str, descending: int) -> Bundle:
    return merging_of(dtype, [patterns(rng, dtype, each) for each in (left, right)], descending=descending)


def _ordering(rng: Random, operation: Operation, dtype: DataType, values: list[int], descending: int) -> Bundle:
    row = np.array([values], dtype.carrier)
    if operation.name == "TSORT":
        return sorting_of(make_tile(dtype, row), width=64, descending=descending)
    streams = [in_order(dtype, each, descending) for each in np.array_split(row, 2, axis=1)]
    return merging_of(dtype, streams, descending=descending)


def _shuffled(rng: Random, count: int) -> str:
    return " ".join(str(rng.randrange(40)) for _ in range(count))


@aspect("Equal values, the two zeros and NaNs keep their order, and NaNs come last", of=_SORTS)
def order(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype, descending in product(operation.types, (0, 1)):
        close = [left for left, _ in corners.sweep(rng, "CMP", dtype)]
        for name, values in ("awkward", patterns(rng, dtype, _AWKWARD)[0].tolist()), ("nearly equal", close):
            bundle = _ordering(rng, operation, dtype, rng.sample(values, len(values)), descending)
            yield bundle.trial(f"{name} {dtype}, {_DIRECTIONS[descending]}")


@aspect("A NaN keeps its bits and comes last, and a signalling one is invalid unless it is padding", of=_SORTS)
def nans(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype, descending, row in product(operation.types, (0, 1), ("snan 2 inf", "2 -inf -snan", "-nan 1 3")):
        bundle = _ordering(rng, operation, dtype, patterns(rng, dtype, row)[0].tolist(), descending)
        bundle = bundle.with_sources(padded, pattern(rng, dtype, "snan")).with_flags(INEXACT)
        yield bundle.trial(f"{row} in {dtype}, {_DIRECTIONS[descending]}", flags=INEXACT | INVALID * ("snan" in row))


@aspect(
    "Each group of each row is sorted alone, and an index counts from its group's start", of=operations_named("TSORT")
)
def groups(rng: Random, operation: Operation) -> Iterator[Trial]:
    values, indices = patterns(rng, FP32, "1 2 3 4 5"), [[1, 2, 0, 1, 0]]
    yield _sorting(rng, FP32, "3 1 2 5 4", 3, 0).trial("a group of three and a trailing one", gives=[values, indices])
    for turn, width in enumerate((1, 2, 3, 4, 5, 8, 16, 17, 32, 33, 63)):
        rows = ", ".join(_shuffled(rng, width + 3) for _ in range(2))
        yield _sorting(rng, operation.types[turn // 2 % 2], rows, width, turn % 2).trial(f"groups of {width}")


@aspect("LB0 is the width of a group, which is 64 at most and 32 by default", of=operations_named("TSORT"))
def widths(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _sorting(rng, FP16, _shuffled(rng, 70), 64, 1)
    yield bundle.trial("a width of 64")
    for name, width in ("no LB0", None), ("LB0 of zero", 0):
        yield bundle.with_dimension(0, width).trial(name, tags=[Tag.DEFAULT_DIMENSIONS])
    yield bundle.with_dimension(0, 65).trial("a width of 65", breaks=Rule.SORT_GROUP_WITHIN_LIMIT)


@aspect("Each stream is one row, already sorted in the chosen direction", of=operations_named("TMRGSORT"))
def sorted_streams(rng: Random, operation: Operation) -> Iterator[Trial]:
    for name, left, right, descending in [
        ("left rising in a descending merge", "4 2 3", "5 1", 1),
        ("right rising in a descending merge", "4 2", "1 3 2", 1),
        ("left falling in an ascending merge", "2 1", "1 2", 0),
        ("right falling in an ascending merge", "1 2", "-1 -2", 0),
        ("a NaN before a number", "nan 1", "2", 1),
        ("out of order only at its end", "5 " * 40 + "6", "2", 1),
    ]:
        yield _merging(rng, FP32, left, right, descending).trial(name, breaks=Rule.STREAM_SORTED)
    bundle = _merging(rng, FP32, "4 4 2", "3 3", 1)
    yield bundle.trial("equal neighbours")
    yield from refusals(each_source(of_two_rows=lambda tile: remade(tile, values=tile.data[[0, 0], :2]))(rng, bundle))


@aspect("The zeros are equal, as are NaNs, and of equals the left stream's come first", of=operations_named("TMRGSORT"))
def stability(rng: Random, operation: Operation) -> Iterator[Trial]:
    for descending, (left, right) in product((0, 1), [("0 -0", "-0 0"), ("-0 -0", "0")]):
        bundle = _merging(rng, FP32, f"{left} nan", f"{right} -nan", descending)
        merged = patterns(rng, FP32, f"{left} {right} nan -nan")
        yield bundle.trial(f"{left} first, {_DIRECTIONS[descending]}", gives=[merged])


@aspect("The result is one row of both streams, in the next power of two of columns", of=operations_named("TMRGSORT"))
def lengths(rng: Random, operation: Operation) -> Iterator[Trial]:
    for counts in (1, 1), (1, 3), (4, 1), (3, 6), (40, 30):
        left, right = (" ".join(map(str, sorted(rng.sample(range(99), each)))) for each in counts)
        yield _merging(rng, FP16, left, right, 0).trial(f"{counts[0]} and {counts[1]}")
    cramped = _merging(rng, FP32, "1 " * 17, "2 " * 16, 0).but(capacities=(128,))
    yield from refusal("a destination too small", cramped)

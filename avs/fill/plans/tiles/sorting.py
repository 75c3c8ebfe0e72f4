"""The plans of TSORT and TMRGSORT."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, deal, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, changed_sources, rejections, successes
from avs.fill.plans.tiles.extents import extents
from avs.fill.plans.tiles.stimulus import Shape, capacity_for, cyclic, make_tile, padded, pattern, patterns, remade
from avs.model import DataType, Tile
from avs.model.bits import power_of_two
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.control import INEXACT
from avs.model.numerics.formats import FP16, FP32, U32

_DIRECTIONS = ("ascending", "descending")
_AWKWARD = "nan 0 -1 inf -0 -nan tiny 1+ulp -inf 0 1 -max -tiny 1 -(1+ulp) max"


def sorting(
    rng: Random, dtype: DataType = FP32, rows: str = "1 3 2, 5 4 6", width: int = 4, down: int = 1
) -> TileBundle:
    return _sorting_of(make_tile(dtype, patterns(rng, dtype, rows)), width, down)


def _sorting_of(source: Tile, width: int, down: int) -> TileBundle:
    capacities = source.capacity, capacity_for(U32, *source.shape)
    return TileBundle("TSORT", source.dtype, (source,), capacities, (width,), scalars=(down,))


def merging(rng: Random, dtype: DataType = FP32, left: str = "4 2", right: str = "5 3 1", down: int = 1) -> TileBundle:
    streams = [make_tile(dtype, patterns(rng, dtype, stream)) for stream in (left, right)]
    capacity = capacity_for(dtype, 1, power_of_two(sum(stream.valid[1] for stream in streams)))
    return TileBundle("TMRGSORT", dtype, tuple(streams), (capacity,), scalars=(down,))


def _reversed(stream: str) -> str:
    return " ".join(stream.split()[::-1])


def _shuffled(rng: Random, count: int) -> str:
    return " ".join(str(rng.randrange(40)) for _ in range(count))


def _widths(rng: Random) -> Iterator[Trial]:
    bundle = sorting(rng, FP16, _shuffled(rng, 70), 64)
    yield from successes("LB0 is the width of a group, and both results have the source's shape", {"64": bundle})
    bundles = {"no LB0": bundle.with_dimension(0, None), "LB0 of zero": bundle.with_dimension(0, 0)}
    yield from successes("A width that is zero or left out is 32", bundles, Tag.DEFAULT_DIMENSIONS)
    small = sorting(rng)
    bundles = {"65": small.with_dimension(0, 65), "LB1": small.with_dimension(1, 2), "LB2": small.with_dimension(2, 4)}
    yield from rejections("A group has 64 elements at most, and LB0 is the only dimension", bundles)


def _groups(rng: Random) -> Iterator[Trial]:
    rows = f"{_shuffled(rng, 7)}, {_shuffled(rng, 7)}"
    bundles = {f"groups of {width}": sorting(rng, FP32, rows, width, width % 2) for width in (1, 2, 3, 4, 8)}
    return successes("Each group of each row is sorted alone, and an index counts from its group's start", bundles)


def _sort_shapes(rng: Random) -> Iterator[Trial]:
    bundle, half = sorting(rng), sorting(rng, FP16)
    bundles = {
        "more rows of values": bundle.but(capacities=(256, 128)),
        "more rows of indices": bundle.but(capacities=(128, 256)),
        "indices the size of FP16 values": half.but(capacities=(128, 128)),
    }
    yield from rejections("Both results have the source's physical shape", bundles)
    wide = bundle.with_source(0, remade(bundle.source(0), columns=32, capacity=256))
    bundles = {
        "values too small": wide.but(capacities=(128, 256)),
        "indices too small": wide.but(capacities=(256, 128)),
    }
    yield from rejections("Both results hold the valid region", bundles, ALLOCATION)
    yield bundle.but(hands="TUU").trial("one hand", "Two results in one hand take its first two free registers")


def _sort_types(rng: Random) -> Iterator[Trial]:
    bundles = {
        f"{dtype} {name}": sorting(rng, dtype, _AWKWARD, 16, down)
        for dtype in (FP32, FP16)
        for down, name in enumerate(_DIRECTIONS)
    }
    yield from successes("Equal values, the two zeros and NaNs keep their order, and NaNs come last", bundles)
    yield from checks.rejected_types("TSORT", lambda dtype: sorting(rng, dtype, "0x0 0x0"), rng)


def _signalling(make: Callable[[DataType, str, int], TileBundle], rng: Random) -> Iterator[Trial]:
    bundles = {
        f"{nan} in {dtype} {_DIRECTIONS[down]}": make(dtype, nan, down).but(flags=INEXACT)
        for dtype, nan, down in [(FP32, "snan", 0), (FP16, "-snan", 1), (FP32, "-nan", 1)]
    }
    return successes("A NaN keeps its bits and comes last, and a signalling one is invalid", bundles)


def _sort_nans(rng: Random) -> Iterator[Trial]:
    return _signalling(lambda dtype, nan, down: sorting(rng, dtype, f"2 1 3, {nan} -inf inf", 4, down), rng)


def _merge_nans(rng: Random) -> Iterator[Trial]:
    def make(dtype: DataType, nan: str, down: int) -> TileBundle:
        return merging(rng, dtype, "2 nan", f"3 1 {nan}", down) if down else merging(rng, dtype, f"2 {nan}", "1 inf", 0)

    return _signalling(make, rng)


def _lengths(rng: Random) -> Iterator[Trial]:
    def stream(length: int) -> str:
        return " ".join(map(str, sorted(rng.sample(range(99), length))))

    lengths = (1, 1), (1, 3), (4, 1), (3, 6), (40, 30)
    bundles = {f"{m} and {n}": merging(rng, FP16, stream(m), stream(n), 0) for m, n in lengths}
    bundles["300 and 270"] = merging(rng, FP32, "5 " * 290 + "2 " * 10, "6 " * 5 + "3 " * 260 + "1 " * 5)
    bundles = {name: each.but(mask=mask) for (name, each), mask in zip(bundles.items(), PE_MASKS[1:], strict=False)}
    yield from successes("The result is one row of both streams, in the next power of two of columns", bundles)
    bundle = merging(rng)
    yield from rejections("No dimension is given", {f"LB{n}": bundle.with_dimension(n, (5, 1, 8)[n]) for n in range(3)})
    two_rows = changed_sources(
        bundle, "of two rows", lambda tile: remade(tile, values=tile.data[[0, 0], : tile.valid[1]])
    )
    yield from rejections("A stream is one row", two_rows)
    cramped = merging(rng, FP32, "1 " * 17, "2 " * 16).but(capacities=(128,))
    yield cramped.trial("a destination too small", "The destination holds the row", ALLOCATION)


def _order(rng: Random) -> Iterator[Trial]:
    bundles = {
        "left rising in a descending merge": merging(rng, left="4 2 3"),
        "right rising in a descending merge": merging(rng, right="1 3 2"),
        "left falling in an ascending merge": merging(rng, left="2 1", right="1 2", down=0),
        "right falling in an ascending merge": merging(rng, left="1 2", right="-1 -2", down=0),
        "a NaN before a number": merging(rng, left="nan 1"),
    }
    yield from rejections("Each stream is already sorted in the chosen direction", bundles)
    yield merging(rng, left="4 4 2", right="3 3").trial("equal neighbours", "A sorted stream may repeat a value")


def _stability(rng: Random) -> Iterator[Trial]:
    bundles = {
        f"{left} first, {name}": merging(rng, FP32, f"{left} nan", f"{right} -nan", down)
        for down, name in enumerate(_DIRECTIONS)
        for left, right in [("0 -0", "-0 0"), ("-0 -0", "0")]
    }
    return successes("The zeros are equal, as are NaNs, and of equals the left stream's come first", bundles)


def _merge_types(rng: Random) -> Iterator[Trial]:
    left, right = "-inf -1 -tiny 0 1+ulp max", "-max -(1+ulp) -0 tiny 1 inf"
    bundles = {}
    for dtype in FP32, FP16:
        bundles[f"{dtype} ascending"] = merging(rng, dtype, left, right, 0)
        bundles[f"{dtype} descending"] = merging(rng, dtype, _reversed(left), _reversed(right), 1)
    yield from successes("Streams merge by value", bundles)
    yield from checks.rejected_types("TMRGSORT", lambda dtype: merging(rng, dtype, "0x0", "0x0"), rng)


def _large_sorting(rng: Random, dtype: DataType, valid: Shape, columns: int) -> TileBundle:
    return _sorting_of(make_tile(dtype, cyclic(rng, dtype, valid), columns), 3, rng.getrandbits(1))


def _operands(
    make: Callable[[Random], TileBundle], rising: Callable[[Random], TileBundle], rng: Random
) -> Iterator[Trial]:
    bundle = make(rng)
    yield rising(rng).but(scalars=None).trial("no B.IOR", "Without B.IOR the order is ascending")
    littered = tuple(tile and padded(tile, pattern(rng, tile.dtype, "snan")) for tile in bundle.sources)
    yield bundle.but(sources=littered).trial("signalling NaNs in the padding", "Only the valid elements are read")
    yield from checks.switch_values(bundle)
    yield from checks.unreadable_sources(bundle)
    yield from checks.column_major_sources(bundle, range(len(bundle.sources)))
    yield from checks.empty_or_mistyped_sources(bundle)


def plans() -> Iterator[Plan]:
    aspects = shared_aspects(sorting) | {
        "widths": Aspect("the width of a group", _widths),
        "groups": Aspect("groups within rows", _groups),
        "shapes": Aspect("the shapes of its results", _sort_shapes),
        "nans": Aspect("signalling NaNs", _sort_nans),
        "large": Aspect("large tiles", partial(extents, _large_sorting, (FP32, FP16), largest=False)),
        "types": Aspect("the types that it takes, and their order", _sort_types),
        "operands": Aspect("its source and direction", partial(_operands, sorting, sorting)),
    }
    ids = {"BUNDLE": "widths", "GROUPS": "groups", "SHAPE": "shapes", "SNAN": "nans", "TYPES": "types"}
    yield from deal("TSORT", aspects, ids)
    rising = partial(merging, left="2 4", right="1 3 5")
    aspects = shared_aspects(merging) | {
        "lengths": Aspect("the shape of its result", _lengths),
        "order": Aspect("streams that are not sorted", _order),
        "nans": Aspect("signalling NaNs", _merge_nans),
        "stable": Aspect("equal elements", _stability),
        "types": Aspect("the types that it takes, and their order", _merge_types),
        "operands": Aspect("its sources and direction", partial(_operands, merging, rising)),
    }
    ids = {"BUNDLE": "lengths", "ORDER": "order", "SNAN": "nans", "STABLE": "stable", "TYPES": "types"}
    yield from deal("TMRGSORT", aspects, ids)

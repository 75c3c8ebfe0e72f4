"""The plans of THISTOGRAM."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from numpy.typing import ArrayLike

from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, deal, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, rejections, successes
from avs.fill.plans.tiles.stimulus import capacity_for, cyclic, make_tile, padded, remade, with_element
from avs.model import DataType, Layout
from avs.model.numerics.formats import S8, S16, U8, U16, U32
from avs.model.tile.histogram import BINS


def histogram(dtype: DataType, values: ArrayLike, byte: int, prefixes: ArrayLike = ((0,),)) -> TileBundle:
    source = make_tile(dtype, values)
    capacity = capacity_for(U32, source.valid[0], BINS)
    return TileBundle("THISTOGRAM", dtype, (source, make_tile(U8, prefixes)), (capacity,), (), ("U32", f"byte={byte}"))


def filtered_rows(rng: Random) -> TileBundle:
    """Each row holds the other's prefix too."""
    prefixes = rng.sample(range(1, BINS), 2)
    values = [[high << 8 | rng.randrange(BINS) for high in (own, *prefixes, own ^ 0x80)] for own in prefixes]
    return histogram(U16, values, 0, [[prefix, 0] for prefix in prefixes])


def _filtered_words(rng: Random, byte: int) -> TileBundle:
    """Each of the words but the first and the last differs from the prefix in one byte."""
    prefix = [each ^ 0xFF * (byte % 2) for each in (0x5A, 0x3C, 0x96)]
    word = int.from_bytes(bytes([*prefix, 9]))
    row = [word, *(word ^ rng.randrange(1, BINS) << shift for shift in (0, 8, 16, 24)), word]
    return histogram(U32, [row, row[:0:-1] + row[1:2]], byte, [[each] for each in prefix[: max(3 - byte, 1)]])


def _shape(rng: Random) -> Iterator[Trial]:
    bundle = histogram(U16, [[0x0102, 0x0301], [0x0500, 0x0500], [0xFE00, 0x0000]], 1)
    bundles = {"three rows": bundle, "a larger destination": bundle.but(capacities=(8192,))}
    yield from successes("The result is U32, with 256 columns for each valid row, and undefined padding", bundles)
    rule = "The destination holds a row of counts for each row"
    yield bundle.but(capacities=(2048,)).trial("a destination too small", rule, ALLOCATION)


def _running_counts(rng: Random) -> Iterator[Trial]:
    bundles = {
        "the high byte of U16": histogram(U16, [[0xFF01, 0x0080, 0x8000, 0x7FFF, 0x8005]], 1, [[0x80]]),
        "the high byte of U32": histogram(U32, [[0xFF00_0001, 0x00FF_FFFF, 0x8001_0203, 0x8000_0000]], 3, [[0x80]]),
        "more than 255 of a kind": histogram(U16, [[0x0400] * 87 + [0x0200] * 212], 1).but(mask=0b0010),
        "more than 16 rows": histogram(U16, cyclic(rng, U8, (17, 3)).astype(U16.carrier) << 8, 1).but(mask=0b1000),
        "one element": histogram(U32, [[0x7F00_0000]], 3).but(mask=0b0001),
    }
    bundle = bundles["the high byte of U16"]
    bundles["padding is not counted"] = bundle.with_source(0, padded(bundle.source(0))).but(mask=0b1100)
    bundles["an undefined filter that is not read"] = bundle.with_source(1, with_element(bundle.source(1), None))
    return successes("Column n counts the row's elements whose chosen byte is n or less", bundles)


def _row_filters(rng: Random) -> Iterator[Trial]:
    bundle = filtered_rows(rng)
    prefixes = bundle.source(1)
    bundles = {
        "two rows": bundle,
        "a column-major filter": bundle.with_source(1, replace(prefixes, layout=Layout.COLUMN_MAJOR)),
        "an undefined second column": bundle.with_source(1, with_element(prefixes, None)),
    }
    yield from successes("For the low byte of U16, a row counts the elements whose high byte is its filter's", bundles)
    bundles = {
        "a filter row too few": bundle.with_source(1, remade(prefixes, values=prefixes.data[:1, :1], pad=1)),
        "an undefined filter row": bundle.with_source(1, with_element(prefixes, None, (1, 0))),
    }
    yield from rejections("The filter has a defined element for each row", bundles)


def _word_filters(rng: Random) -> Iterator[Trial]:
    bundles = {f"byte {byte}": _filtered_words(rng, byte) for byte in range(3)}
    yield from successes("For U32, the filter's rows give the higher bytes, highest first, for every row", bundles)
    broken = {}
    for name, bundle in bundles.items():
        prefixes = bundle.source(1)
        short = remade(prefixes, values=prefixes.data[: prefixes.valid[0] - 1], pad=1)
        broken[f"{name} with a filter row too few"] = bundle.with_source(1, short)
        broken[f"{name} with an undefined filter row"] = bundle.with_source(1, with_element(prefixes, None))
    yield from rejections("The filter has a defined row for each higher byte", broken)


def _schema(rng: Random) -> Iterator[Trial]:
    bundle = filtered_rows(rng)
    bundles = {
        "no B.DATR": _filtered_words(rng, 3).but(attributes=None),
        **{f"counts in {name}": bundle.but(attributes=(name,)) for name in ("S32", "U16", "FP64")},
    }
    yield from rejections("B.DATR names U32 for the counts", bundles)
    dimensions = {f"LB{n}": bundle.with_dimension(n, (BINS, 2, BINS)[n]) for n in range(3)}
    yield from rejections("No dimension is given", dimensions)
    bundles = {f"byte {byte} of U16": bundle.but(attributes=("U32", f"byte={byte}")) for byte in (2, 3)}
    yield from rejections("The chosen byte is within the element", bundles)
    bundles = {
        f"a filter of {dtype}": bundle.with_source(1, remade(bundle.source(1), dtype=dtype)) for dtype in (S8, U16)
    }
    bundles["values of S16"] = bundle.with_source(0, remade(bundle.source(0), dtype=S16))
    bundles["BSTART of S16"] = bundle.but(dtype=S16)
    yield from rejections("The values are U16 or U32, and the filter is U8", bundles)
    yield from checks.rejected_types("THISTOGRAM", lambda dtype: histogram(dtype, [[0]], 0), rng)
    yield from checks.unreadable_sources(bundle, sparse=[1])
    yield from checks.column_major_sources(bundle, [0])


def plans() -> Iterator[Plan]:
    aspects = shared_aspects(filtered_rows, tight=True) | {
        "shape": Aspect("the shape of its result", _shape),
        "counts": Aspect("running counts", _running_counts),
        "rows": Aspect("a filter for each row of U16", _row_filters),
        "words": Aspect("one prefix for all of U32", _word_filters),
        "schema": Aspect("the types and header that it needs", _schema),
    }
    ids = {"BUNDLE": "shape", "PREFIX": "counts", "SCHEMA": "schema", "U16-FILTER": "rows", "U32-PREFIX": "words"}
    return deal("THISTOGRAM", aspects, ids)

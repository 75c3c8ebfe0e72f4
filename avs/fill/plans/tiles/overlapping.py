"""The plans of TPARTADD, TPARTMUL, TPARTMAX and TPARTMIN."""

from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks, values
from avs.fill.plans.tiles.aspects import Aspect, deal, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY, rejections, successes
from avs.fill.plans.tiles.stimulus import make_tile, ordinary, patterns, remade
from avs.fill.plans.tiles.subject import Role, Subject
from avs.model import DataType
from avs.model.numerics.formats import FP32, S8, S16, U8

_IDS = {
    "ADD": {"BUNDLE": "shapes", "OVERLAP": "overlap"},
    "MUL": {"DTYPE": "types", "WRAP": "bytes"},
    "MAX": {"U8": "bytes"},
    "MIN": {"S8": "bytes"},
}


def overlapping(
    subject: Subject,
    rng: Random,
    left: tuple[int, int] = (2, 3),
    right: tuple[int, int] = (1, 2),
    pad: int | None = None,
) -> TileBundle:
    sources = tuple(make_tile(S16, ordinary(rng, S16, valid), 4, pad=pad) for valid in (left, right))
    return TileBundle(subject.name, S16, sources, (128,), (max(left[1], right[1]), max(left[0], right[0]), 4))


def _overlap(subject: Subject, rng: Random) -> Iterator[Trial]:
    shapes = {
        "a narrower right": ((2, 3), (2, 1)),
        "a shorter right": ((3, 2), (2, 2)),
        "a smaller left": ((2, 2), (3, 4)),
    }
    bundles = {name: overlapping(subject, rng, *each, pad=7) for name, each in shapes.items()}
    long, longer = (make_tile(S16, np.full((1, count), value), 512) for count, value in ((270, 7), (273, -3)))
    bundles["a long overlap"] = TileBundle(subject.name, S16, (long, longer), (1024,), (273, 1, 512))
    yield from successes("Where only one source is valid its element is copied, and the padding is undefined", bundles)
    tiles = make_tile(FP32, patterns(rng, FP32, "2")), make_tile(FP32, patterns(rng, FP32, "4 -snan -0 -nan"))
    tags = [Tag.NUMERIC_PROFILE] if subject.stem in ("ADD", "MUL") else []
    bundle = TileBundle(subject.name, FP32, tiles, (128,), (4, 1, 4))
    yield bundle.trial("a tail of NaNs", "A copied element keeps its bits, and raises no flag", None, *tags)


def _bytes(subject: Subject, dtypes: tuple[DataType, ...], rng: Random) -> Iterator[Trial]:
    for dtype in dtypes:
        left, right = (make_tile(dtype, patterns(rng, dtype, row)) for row in ("top 1 -1 top-1 top+3", "3 -2 -1 top"))
        rule = "The overlap is computed in the type's own width and signedness, and the rest is copied"
        yield TileBundle(subject.name, dtype, (left, right), (128,), (5, 1, 8)).trial(f"{dtype}", rule)


def _shapes(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundle, make = overlapping(subject, rng), partial(overlapping, subject, rng)
    other = bundle.with_source(1, remade(bundle.source(1), columns=2)).with_dimension(2, 8).but(capacities=(512,))
    yield other.trial("three physical shapes", "The result's shape comes from the dimensions, not from a source")
    yield from checks.required_dimensions(make((1, 1), (1, 1)).with_dimension(2, 1))
    yield from checks.default_dimensions(make((1, 4), (1, 2)))
    bundles = {
        "an uncovered corner": make((2, 2), (1, 3)),
        "an uncovered row": bundle.with_dimension(1, 3),
        "a taller left": make((3, 1), (2, 3)).with_dimension(1, 2),
        "a taller right": make((2, 3), (3, 1)).with_dimension(1, 2),
        "a wider left": make((1, 4), (2, 3)).with_dimension(0, 3),
        "a wider right": make((2, 3), (1, 4)).with_dimension(0, 3),
        "too few physical columns": bundle.with_dimension(2, 2),
    }
    yield from rejections("One source covers the result, and neither exceeds it", bundles)
    rule = "The destination holds its valid region"
    yield bundle.with_dimension(2, 64).trial("a destination too small", rule, ALLOCATION)


def _operands(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundle = overlapping(subject, rng, (2, 3), (2, 3))
    yield bundle.but(attributes=()).trial("an empty B.DATR", "The bundle has no B.DATR at all", LEGALITY)
    yield from checks.unreadable_sources(bundle)
    yield from checks.column_major_sources(bundle, [0, 1])
    yield from checks.empty_or_mistyped_sources(bundle)


def _types(subject: Subject, rng: Random) -> Iterator[Trial]:
    yield from values.awkward(subject, subject.types, rng)
    yield from values.refused(subject, rng)


def plans() -> Iterator[Plan]:
    for stem, ids in _IDS.items():
        subject = Subject(f"TPART{stem}", stem, (Role.DATA, Role.DATA))
        aspects = shared_aspects(partial(overlapping, subject), refuses_empty_ior=True) | {
            "overlap": Aspect("sources of different sizes", partial(_overlap, subject)),
            "bytes": Aspect("S8 and U8 in the overlap", partial(_bytes, subject, (S8, U8))),
            "shapes": Aspect("the shape of its result", partial(_shapes, subject)),
            "operands": Aspect("its sources and header", partial(_operands, subject)),
            "large": Aspect("large tiles", partial(values.large, subject)),
            "flags": Aspect("numeric flags", partial(values.flags, subject)),
            "types": Aspect("the types that it takes", partial(_types, subject)),
        }
        yield from deal(subject.name, aspects, ids)

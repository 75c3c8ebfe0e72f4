"""The plans of TCONCAT, TEXTRACT, TINSERT, TTRANS and TFILLPAD."""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles.aspects import Aspect, deal
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import changed_sources, rejections, successes
from avs.fill.plans.tiles.extents import WIDE
from avs.fill.plans.tiles.moving import Maker, moving_aspects, sizes
from avs.fill.plans.tiles.stimulus import Shape, capacity_for, cyclic, remade
from avs.model.bits import power_of_two
from avs.model.numerics.formats import U8, U32


def concatenation(make: Maker, left: Shape = (2, 1), right: Shape = (2, 2)) -> TileBundle:
    return make.bundle("TCONCAT", [make.tile(left), make.tile(right)], left[1] + right[1], left[0])


def extraction(make: Maker, source: Shape = (3, 3), row: int = 2, column: int = 1) -> TileBundle:
    return make.bundle("TEXTRACT", [make.tile(source)], row, column)


def insertion(make: Maker, old: Shape = (3, 2), patch: Shape = (1, 2), row: int = 2, column: int = 0) -> TileBundle:
    return make.bundle("TINSERT", [make.tile(old), make.tile(patch)], row, column)


def transposition(make: Maker, valid: Shape = (2, 3)) -> TileBundle:
    return make.bundle("TTRANS", [make.tile(valid)], *valid)


def filling(make: Maker, source: Shape = (2, 3), valid: Shape = (2, 3), pad: int | None = None) -> TileBundle:
    bundle = make.bundle("TFILLPAD", [make.tile(source, pad)], valid[1], valid[0])
    return bundle.but(scalars=(make.rng.randrange(1, 1 << min(make.dtype.bits + 8, 64)),))


def _columns(rng: Random) -> Iterator[Trial]:
    make = Maker(rng)
    narrow = concatenation(make, (3, 5), (3, 2))
    bundles = {
        "a full row": concatenation(make, (2, 3), (2, 5)),
        "sources of other physical shapes": narrow.with_source(1, remade(narrow.source(1), columns=2, pad=7)),
    }
    yield from successes("Each row is the left source's valid elements, then the right's", bundles)
    bundle = concatenation(make)
    rule = "Both sources have the result's valid rows, and together its valid columns"
    bundles = changed_sources(bundle, "a row taller", lambda tile: make.tile((3, tile.valid[1])))
    bundles |= changed_sources(bundle, "a row shorter", lambda tile: make.tile((1, tile.valid[1])))
    yield from rejections(rule, bundles | {f"{n} valid columns": bundle.with_dimension(0, n) for n in (2, 4)})


def _window(rng: Random) -> Iterator[Trial]:
    make = Maker(rng)
    bundles = {
        "a window at the far corner": extraction(make, (5, 5), 3, 2),
        "an inner window": extraction(make, (6, 7), 2, 3),
        "far down": extraction(Maker(rng, U8, cyclic, (64, 64)), (36, 37), 34, 2),
        "far across": extraction(Maker(rng, U8, cyclic, (64, 64)), (36, 37), 1, 35),
        "no offsets": extraction(make, (2, 3), 0, 0),
    }
    yield from successes("LB0 is the first row and the number of columns, and LB1 the reverse", bundles)
    yield extraction(make).but(attributes=()).trial("an empty B.DATR", "Any B.DATR makes the padding zero")
    whole = extraction(make).but(dimensions=())
    yield whole.trial("no dimensions", "An offset that is left out is zero", None, Tag.DEFAULT_DIMENSIONS)
    bundles = {"a row short": extraction(make, (2, 3)), "a column short": extraction(make, (3, 2))}
    yield from rejections("The window lies within the source's valid region", bundles)


def _old(rng: Random) -> Iterator[Trial]:
    make = Maker(rng)
    lower = insertion(make, (5, 2), (2, 2))
    bundles = {
        "at the origin": insertion(make, (3, 4), (2, 3), 0, 0),
        "down to the last row": insertion(make, (4, 2), (2, 1)),
        "across to the last column": insertion(make, (2, 5), (1, 3), 0, 2),
        "far down": insertion(Maker(rng, U8, cyclic, (32, 32)), (18, 17), (1, 3), 17, 0),
        "far across": insertion(Maker(rng, U8, cyclic, (32, 32)), (17, 20), (2, 3), 0, 17),
        "an old tile with padding": lower.with_source(0, make.tile((5, 2), pad=7)),
    }
    yield from successes("The second source replaces a window of the first, at row LB0 and column LB1", bundles)
    bundles = {
        "a row too low": insertion(make, (3, 2), (2, 1)),
        "a column too wide": insertion(make, (2, 4), (1, 3), 0, 2),
    }
    yield from rejections("The window lies within the old tile's valid region", bundles)
    bundles = {
        "other valid columns": lower.with_dimension(0, 3),
        "other physical rows": lower.but(capacities=(256,)),
        "another layout": lower.with_attributes("ND2DN"),
    }
    yield from rejections("The result has the old tile's descriptor", bundles)


def _rectangle(rng: Random) -> Iterator[Trial]:
    make, wide = Maker(rng), transposition(Maker(rng), (2, 7))
    bundles = {
        "tall": transposition(make, (5, 3)),
        "square": transposition(make, (3, 3)),
        "into fewer physical columns": wide.with_dimension(2, 2),
    }
    yield from successes("Row r, column c of the source goes to row c, column r", bundles)
    bundles = {"a column more": wide.with_dimension(0, 3), "a row fewer": wide.with_dimension(1, 6)}
    yield from rejections("The valid region is the source's, transposed", bundles)


def _scalar(rng: Random) -> Iterator[Trial]:
    make = Maker(rng)
    bundle = filling(make)
    bundles = {
        "over the source's own padding": filling(make, pad=7),
        "a larger result": filling(make, valid=(3, 9)).with_dimension(2, 16).but(capacities=(512,)),
        "no B.IOR": bundle.but(scalars=None),
        **{f"{bits:#x}": filling(Maker(rng, U32)).but(scalars=(bits,)) for bits in (0x5555_5555, 0xAAAA_AAAA)},
    }
    yield from successes("Every physical element outside the source's valid region is the scalar's low bits", bundles)
    bundles = {
        "fewer valid rows": bundle.with_dimension(1, 1),
        "fewer valid columns": bundle.with_dimension(0, 2),
        "fewer physical rows": bundle.with_dimension(2, 16),
        "fewer physical columns": bundle.with_dimension(2, 4),
    }
    yield from rejections("The result is no smaller than the source in any way", bundles)


def _large_concatenation(make: Maker, valid: Shape) -> TileBundle:
    """Cut from its own result, so that the file can write that as a cycle."""
    whole = make.tile((1, valid[1]) if valid == WIDE else valid)
    parts = np.hsplit(whole.data[whole.region], [valid[1] // 3])
    return make.bundle("TCONCAT", [remade(whole, values=part) for part in parts], *whole.valid[::-1])


def _large_transposition(make: Maker, valid: Shape) -> TileBundle:
    columns = power_of_two(valid[0])
    capacity = capacity_for(make.dtype, valid[1], columns)
    return transposition(make, valid).with_dimension(2, columns).but(capacities=(capacity,))


_LARGE: dict[str, Callable[[Maker, Shape], TileBundle]] = {
    "TCONCAT": _large_concatenation,
    "TEXTRACT": lambda make, valid: extraction(make, valid, 0, 0),
    "TINSERT": lambda make, valid: insertion(make, valid, valid, 0, 0),
    "TTRANS": _large_transposition,
    "TFILLPAD": lambda make, valid: filling(make, valid, valid),
}


def plans() -> Iterator[Plan]:
    simple: list[tuple[str, Callable[[Maker], TileBundle], str, Aspect]] = [
        ("TCONCAT", concatenation, "COLUMNS", Aspect("joining along columns", _columns)),
        ("TEXTRACT", extraction, "WINDOW", Aspect("the window that it copies", _window)),
        ("TINSERT", insertion, "OLD", Aspect("the window that it replaces", _old)),
        ("TTRANS", transposition, "RECT", Aspect("rectangles", _rectangle)),
        ("TFILLPAD", filling, "SCALAR", Aspect("what the scalar fills", _scalar)),
    ]
    for name, legal, suffix, result in simple:
        aspects = moving_aspects(name, legal, result=result, large=sizes(name, _LARGE[name]))
        yield from deal(name, aspects, {suffix: "result"})

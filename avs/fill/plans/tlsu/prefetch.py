"""TPREFETCH, whose footprint shows only in where it faults."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan
from avs.fill.plans.tiles.checks import LEGALITY
from avs.fill.plans.tiles.stimulus import descriptor
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import DATA, random_tile
from avs.fill.plans.tlsu.scene import ALIGNMENT, PAGE, Scene, SharedOperand, Trials, block_plan, cases, tile_plan
from avs.model import DataType
from avs.model.numerics.formats import FP16, FP32, U4X2, U8, U16, U32
from avs.model.state import DEFAULT_MEMORY_SIZE as END
from avs.model.tile.tlsu.footprint import element_size
from avs.model.tile.types import EVERY_TYPE


def _at(rng: Random, dtype: DataType, valid: tuple[int, int], base: int, stride: int = 0) -> Scene:
    return legal.prefetch(rng, descriptor(dtype, valid)).with_gprs(a0=base, a1=stride)


def _ending_at(rule: str, scenes: dict[str, tuple[Scene, int]]) -> Trials:
    """Each footprint, of so many bytes from its base, at the very end of memory and then one access further."""
    inside = {f"{name}, at the end of memory": scene.with_gprs(a0=END - span) for name, (scene, span) in scenes.items()}
    yield from cases(rule, inside, None, Tag.MEMORY_BOUND)
    outside = {
        f"{name}, one further": scene.with_gprs(a0=END - span + element_size(scene.dtype or U8))
        for name, (scene, span) in scenes.items()
    }
    yield from cases(rule, outside, PAGE)


def _requests(rng: Random) -> Trials:
    rows = {dtype.name: (_at(rng, dtype, (1, 3), 0), 3 * element_size(dtype)) for dtype in (U8, FP16, FP32)}
    yield from _ending_at("A row is prefetched element by element, up to its valid columns", rows)
    scene = legal.load(rng, legal.small()).but(start="TPREFETCH", capacity=0)
    scene = scene.with_tile("T#1", random_tile(rng, legal.small()))
    yield from cases(
        "A prefetch changes no tile and no memory", {"plain": scene, "ND2NZ": scene.but(attributes="ND2NZ")}
    )


def _footprint(rng: Random) -> Trials:
    yield from _ending_at(
        "The rows of a prefetch lie a stride of elements apart, not of bytes",
        {
            "U32 rows 5 apart": (_at(rng, U32, (3, 2), 0, 5), 12 * 4),
            "U16 rows 300 apart": (_at(rng, U16, (4, 3), 0, 300), 903 * 2),
            "rows at one address": (_at(rng, U8, (3, 2), 0, 0), 2),
        },
    )
    odd = {"an odd stride": _at(rng, U32, (3, 2), DATA, 3), "a negative one": _at(rng, U32, (3, 2), DATA + 64, -3)}
    yield from cases("No stride of elements can misalign a row", odd)


def _faults(rng: Random) -> Trials:
    rule = "A prefetch faults as a load of its footprint would"
    misaligned = {
        "U32 off by one": _at(rng, U32, (1, 1), DATA + 1),
        "U16 in two rows": _at(rng, U16, (2, 1), DATA + 1, 4).faulting_at([DATA + 1, DATA + 9]),
        "misaligned across the end": _at(rng, U32, (1, 1), END - 2),
    }
    yield from cases(rule, misaligned, ALIGNMENT)
    outside = {
        "the first row past memory": _at(rng, U16, (3, 1), END, -4),
        "the middle row past memory": _at(rng, U16, (3, 1), DATA, 2**62),
        "the highest base": _at(rng, U8, (1, 1), -1),
        "a stride with every bit set": _at(rng, U8, (2, 1), 0, -1),
        "the last row past memory": _at(rng, U16, (2, 1), DATA, 2**32),
    }
    yield from cases(rule, outside, PAGE)


def _packed(rng: Random) -> Trials:
    rows = {dtype.name: (_at(rng, dtype, (1, 5), 0), 3) for dtype in EVERY_TYPE if dtype.bits == 4}
    rows["a row that starts in a high half"] = _at(rng, U4X2, (2, 2), 0, 3), 3
    rows["a row that ends in one"] = _at(rng, U4X2, (2, 1), 0, 7), 4
    return _ending_at("Two four-bit elements take one byte, counted from the base", rows)


def _defaults(rng: Random) -> Trials:
    rule = "Without B.IOR the base is zero and the stride is LB2; the zero register gives a stride of zero"
    fitting = _at(rng, U32, (1, 1), END + 1, 1).but(dimensions=(1, 16, 64), gprs=None)
    over = fitting.with_dimension(1, 17)
    scenes = {"16 rows of 256 bytes": fitting, "17 rows and zero registers": over.but(gprs="zero, zero")}
    yield from cases(rule, scenes, None, Tag.MEMORY_BOUND)
    yield from cases(rule, {"17 rows of 256 bytes": over}, PAGE)
    lone = _at(rng, U32, (1, 1), 0, 1)
    yield from _ending_at("LB0 and LB1 are 1 by default", {"no dimensions": (lone.but(dimensions=(None,) * 3), 4)})
    rule = "LB2 is LB0 by default"
    yield from cases(rule, {"4 columns and no LB2": lone.but(dimensions=(4, 1, None), gprs=None)})
    yield from cases(rule, {"3 columns and no LB2": lone.but(dimensions=(3, 1, None), gprs=None)}, LEGALITY)


def _schema(rng: Random) -> Trials:
    scene = legal.prefetch(rng, legal.small())
    yield from cases("A prefetch needs no tile", {"no binding": scene})
    yield from cases(
        "No dimension is zero, and LB2 is a power of two that holds LB0",
        {f"LB{index} zero": scene.with_dimension(index, 0) for index in range(3)}
        | {"LB2 6": scene.with_dimension(2, 6), "LB2 below LB0": scene.with_dimension(2, 2)},
        LEGALITY,
    )
    yield from cases(
        "A prefetch binds no tile, and that is checked before its addresses",
        {
            "a local destination": scene.but(capacity=128, mask=legal.FIRST_PE).with_gprs(a0=DATA + 1),
            "a Shared destination": scene.but(shared=(SharedOperand(legal.SHARED, 128),)).with_gprs(a0=DATA + 1),
        },
        LEGALITY,
    )
    cancelled = scene.but(capacity=128, mask=0).with_gprs(a0=DATA + 1)
    yield from cases("A binding for no PE cancels the bundle", {"mask 0000 and a bad address": cancelled})


def plans() -> Iterator[Plan]:
    plan = partial(block_plan, "BSTART.TPREFETCH")
    yield tile_plan("TPREFETCH", "REQUESTS-001", "TPREFETCH checks typed elements and changes nothing", _requests)
    yield plan("FOOTPRINT-001", "TPREFETCH covers the rows that its base and its stride of elements give", _footprint)
    yield plan("FAULT-001", "One bad element makes TPREFETCH fault", _faults)
    yield plan("PACKED-001", "TPREFETCH counts four-bit elements two to a byte", _packed)
    yield plan("DEFAULTS-001", "TPREFETCH tells an omitted B.IOR or dimension from a zero one", _defaults)
    yield plan("SCHEMA-001", "TPREFETCH takes sound dimensions and no tile", _schema)

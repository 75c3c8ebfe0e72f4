"""What loads and stores have in common, in each of their forms: strides, packed rows and precise faults."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from avs.case import Tag
from avs.fill.plans.tiles.stimulus import descriptor
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import DATA, holding
from avs.fill.plans.tlsu.scene import ALIGNMENT, PAGE, Scene, Trials, cases
from avs.model import DataType, Layout
from avs.model.numerics.formats import FP16, FP32, U4X2, U8, U16, U32
from avs.model.state import DEFAULT_MEMORY_SIZE as END
from avs.model.tile.cube_layout import CUBE_LAYOUTS
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.types import EVERY_TYPE


class Transfer(Protocol):
    def __call__(self, rng: Random, shape: Descriptor, stride: int | None = None, base: int | None = None) -> Scene: ...


def _shapes(layout: Layout) -> Callable[[DataType, int, int], Descriptor]:
    return lambda dtype, rows, columns: descriptor(dtype, (rows, columns), layout=layout)


def strides(transfer: Transfer, layout: Layout, rng: Random) -> Trials:
    shape = _shapes(layout)
    yield from cases(
        "The second GPR of B.IOR is the distance between rows, in bytes",
        {
            "bytes, an odd stride": transfer(rng, shape(U8, 3, 3), 7),
            "FP16, rows that touch": transfer(rng, shape(FP16, 3, 3), 6),
            "FP32, rows far apart": transfer(rng, shape(FP32, 2, 3), 36),
            "a negative stride": transfer(rng, shape(U16, 3, 3), -10, DATA + 40),
            "other registers": transfer(rng, shape(U16, 2, 3), 12, DATA)
            .but(gprs="x3, sp")
            .with_gprs(x3=DATA, sp=12, a0=0, a1=0),
        },
    )
    # Stored rows that overlap may land in any order, so they are made equal.
    aliased = transfer(rng, shape(U16, 3, 3), 0)
    if aliased.sources:
        aliased = aliased.with_tile("T#1", holding(shape(U16, 3, 3), rng.sample(range(1, 2**16), 3) * 3))
    yield from cases(
        "A stride of zero is a value: every row has the same address",
        {"the zero register": aliased.but(gprs="a0, zero").with_gprs(a1=8), "a register that holds zero": aliased},
    )
    cube = layout in CUBE_LAYOUTS
    yield from cases(
        f"Without B.IOR the base is zero, and the stride that of the {'valid' if cube else 'physical'} columns",
        {
            f"no B.IOR, {dtype}": legal.without_gprs(rng, transfer(rng, shape(dtype, 5, 3)), 3 if cube else 4)
            for dtype in (U8, FP32, U4X2)
        },
    )
    far = transfer(rng, shape(U32, 2, 1)).with_gprs(a1=2**32 + 8)
    high = transfer(rng, shape(U32, 1, 1)).with_gprs(a0=-4)
    yield from cases("Addresses have 64 bits", {"a stride above 32 bits": far, "the highest base": high}, PAGE)


def packed(transfer: Transfer, rng: Random) -> Trials:
    shape = _shapes(Layout.ROW_MAJOR)
    yield from cases(
        "Each row starts at a whole byte, and an even column is the low half of its byte",
        {
            **{dtype.name: transfer(rng, shape(dtype, 3, 5), 5) for dtype in EVERY_TYPE if dtype.bits == 4},
            "odd rows that touch": transfer(rng, shape(U4X2, 4, 3), 2),
            "even rows that touch": transfer(rng, shape(U4X2, 3, 8), 4),
            "one column and no B.IOR": legal.without_gprs(rng, transfer(rng, shape(U4X2, 4, 1)), 1),
        },
    )
    rule = "Two columns take one byte of memory"
    yield from cases(rule, {"six columns in the last three bytes": transfer(rng, shape(U4X2, 1, 6), base=END - 3)})
    yield from cases(rule, {"a seventh column": transfer(rng, shape(U4X2, 1, 7), base=END - 3)}, PAGE)


def faults(transfer: Transfer, layout: Layout, rng: Random) -> Trials:
    """But for one case, a single element faults, so that its address is not left open."""
    shape = _shapes(layout)
    rule = "Every element is checked before any is transferred"
    whole = transfer(rng, shape(U16, 2, 2), 8, DATA + 1)
    yield from cases(
        rule,
        {
            "the first element misaligned": transfer(rng, shape(U32, 2, 1), 6, DATA + 2),
            "the middle element misaligned": transfer(rng, shape(U32, 3, 1), 6, DATA),
            "the last element misaligned": transfer(rng, shape(U16, 2, 1), 5, DATA),
            "every element misaligned": whole.faulting_at(DATA + offset for offset in (1, 3, 9, 11)),
        },
        ALIGNMENT,
    )
    yield from cases(
        rule,
        {
            "the first element past memory": transfer(rng, shape(U16, 3, 1), -4, END),
            "the middle element past memory": transfer(rng, shape(U16, 3, 1), 0).with_gprs(a1=2**63),
            "the last element past memory": transfer(rng, shape(U16, 2, 3), 8, END - 12),
        },
        PAGE,
    )
    both = transfer(rng, shape(U32, 1, 1), base=END - 2)
    yield from cases("Misalignment outranks the end of memory", {"misaligned across the end": both}, ALIGNMENT)
    fitting = {"the last element ends memory": transfer(rng, shape(U16, 2, 3), 8, END - 14)}
    yield from cases("Only the valid region is checked", fitting, None, Tag.MEMORY_BOUND)

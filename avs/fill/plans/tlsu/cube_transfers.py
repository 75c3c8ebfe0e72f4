"""TLOAD and TSTORE with a tile in a CUBE layout."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY
from avs.fill.plans.tiles.stimulus import descriptor, padded, with_element
from avs.fill.plans.tlsu import legal, strided
from avs.fill.plans.tlsu.contents import DATA, random_tile
from avs.fill.plans.tlsu.scene import ALIGNMENT, Scene, SharedOperand, Trials, block_plan, cases
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import BF16, E2M1X2, FP16, FP32, S8, S16, U4X2, U8, U16, U32
from avs.model.tile.cube_layout import CUBE_LAYOUTS, CUBE_TYPES, cell_shape
from avs.model.tile.types import EVERY_TYPE

M16, M32, N8 = CUBE_LAYOUTS


def _geometry(transfer: strided.Transfer, rng: Random) -> Trials:
    """One element past a cell along the side that the type sets, which pins that side."""
    scenes = {}
    for layout in CUBE_LAYOUTS:
        for dtype in U32, U16, U8, U4X2:
            rows, columns = cell_shape(layout, dtype)
            valid = (rows + 1, 1) if layout is N8 else (2, columns + 1)
            scenes[f"{layout}, {dtype}"] = transfer(rng, descriptor(dtype, valid, layout=layout))
    scenes["CUBE_M16, a whole cell"] = transfer(rng, descriptor(U8, (16, 8), layout=M16), 8)
    scenes["CUBE_M32, all its rows"] = transfer(rng, descriptor(U8, (32, 1), layout=M32), 1)
    scenes["CUBE_N8, three cells across"] = transfer(rng, descriptor(U16, (2, 17), layout=N8))
    yield from cases("A CUBE tile has the cells of 128 bytes that cover its valid region", scenes)


def _malformed(scene: Scene, direction: str, opposite: str) -> Trials:
    yield from cases(
        "A CUBE transfer has LB0 and LB1, not zero, and no LB2",
        {
            "no LB0": scene.with_dimension(0, None),
            "LB1 zero": scene.with_dimension(1, 0),
            "an LB2": scene.with_dimension(2, 4),
        },
        LEGALITY,
    )
    yield from cases(
        "Its B.DATR converts in its own direction, inherits the type, and sets no other field but the padding",
        {keywords: scene.but(attributes=keywords) for keywords in (opposite, f"{direction}, dtype=U16")}
        | {f"{direction}, {field}": scene.with_attribute(field) for field in ("dtype=FP64", "sat", "RNE")},
        LEGALITY,
    )
    yield from cases(
        "It binds one local tile, a base and a stride",
        {
            "a Shared tile too": scene.but(shared=(SharedOperand(legal.SHARED, scene.capacity),)),
            "no B.IOT marked last": scene.but(last=False),
            "a GPR too many": scene.but(gprs="a0, a1, a2"),
        },
        LEGALITY,
    )


def _load(rng: Random) -> Trials:
    yield from _geometry(legal.load, rng)
    pads = zip(["Max", "Min", "Max", "Min", "Null"], [FP16, BF16, U8, S8, S16], cycle(CUBE_LAYOUTS), strict=False)
    yield from cases(
        "The rest of the cells holds the pad value",
        {
            f"{pad}, {dtype}": legal.load(rng, legal.small(dtype, layout)).with_attribute(pad)
            for pad, dtype, layout in pads
        },
    )
    yield from _malformed(legal.load(rng, legal.small(U16, M16)), "ND2M16", "M162ND")


def _store(rng: Random) -> Trials:
    yield from _geometry(legal.store, rng)
    scene = legal.store(rng, legal.small(U16, M16))
    scene = scene.with_tile("T#1", padded(scene.tile("T#1"), 0xBAD))
    yield from cases(
        "Any pad value is allowed, and padding is never stored",
        {pad: scene.with_attribute(pad) for pad in ("Max", "Min", "Null")},
    )
    dense = legal.without_gprs(rng, scene, 3)
    yield from cases("Without B.IOR the rows are dense in the valid columns", {"no B.IOR": dense})
    yield from _malformed(scene, "M162ND", "ND2M16")


def _load_types(rng: Random) -> Trials:
    layouts = zip(EVERY_TYPE, cycle(CUBE_LAYOUTS), strict=False)
    accepted, rejected = {}, {}
    for dtype, layout in layouts:
        if dtype in CUBE_TYPES:
            accepted[dtype.name] = legal.load(rng, descriptor(dtype, (1, 2), layout=layout))
        else:
            rejected[dtype.name] = legal.load(rng, descriptor(U8, (1, 1), layout=layout), base=DATA).but(dtype=dtype)
    yield from cases("The CUBE layouts hold this type", accepted)
    yield from cases("They hold neither HiF4X2 nor a 64-bit type", rejected, LEGALITY)


def _load_masks(rng: Random) -> Trials:
    scene = legal.load(rng, legal.small(FP16, M16))
    yield from cases("The tile is in the PEs of the mask", {f"mask {m:04b}": scene.but(mask=m) for m in PE_MASKS[1:]})
    none = scene.but(mask=0)
    yield from cases(
        "A load for no PE does nothing, and checks nothing",
        {"mask 0000": none, "mask 0000, an LB2 and a bad address": none.with_dimension(2, 4).with_gprs(a0=-1)},
    )


def _reissue(rng: Random) -> Trials:
    """A case ends at its fault, so the second attempt starts from the state that the first must leave."""
    rule = "A load that faults takes no register and no capacity, so the same bundle can be issued again"
    for layout, dtype in (M16, FP16), (N8, FP32):
        scene = legal.load(rng, descriptor(dtype, (2, 1), layout=layout), 8).but(mask=legal.FIRST_PE)
        scene = scene.on(tile_capacity=scene.capacity)
        yield from cases(rule, {f"{layout}, first": scene.with_gprs(a1=7)}, ALIGNMENT, Tag.TILE_CAPACITY)
        yield from cases(rule, {f"{layout}, again with the stride mended": scene}, None, Tag.TILE_CAPACITY)
    scene = legal.load(rng, descriptor(FP16, (1, 1), layout=M16), base=DATA).with_gprs(a2=DATA + 1)
    program = [*scene.but(hand="T").lines, *scene.but(gprs="a2, a1").lines]
    yield Trial("after a load that succeeded", scene.given, program, "Only the faulting bundle is undone", ALIGNMENT)


def _load_capacity(rng: Random) -> Trials:
    shapes = {
        "two M16 cells": descriptor(FP16, (2, 5), layout=M16),
        "three M32 cells": descriptor(FP32, (1, 3), layout=M32),
        "four N8 cells": descriptor(U32, (5, 9), layout=N8),
    }
    scenes = {name: legal.load(rng, shape, 4) for name, shape in shapes.items()}
    yield from cases(
        "The size in B.IOT becomes the capacity, and does not change the shape",
        {
            f"{name} in {scene.capacity * factor} bytes": scene.but(capacity=scene.capacity * factor)
            for name, scene in scenes.items()
            for factor in (1, 8)
        },
    )
    yield from cases(
        "The size must hold every cell",
        {f"{name} in half the room": scene.but(capacity=scene.capacity // 2) for name, scene in scenes.items()},
        ALLOCATION,
    )
    yield from cases(
        "An M layout is one cell high, whatever the size",
        {
            "17 rows in M16": scenes["two M16 cells"].with_dimension(1, 17).but(capacity=1024),
            "33 rows in M32": scenes["three M32 cells"].with_dimension(1, 33).but(capacity=1024),
        },
        ALLOCATION,
    )


def _store_descriptor(rng: Random) -> Trials:
    scene = legal.store(rng, legal.small(FP16, M16))
    some = scene.with_changed("T#1", pe_mask=0b1100)
    yield from cases(
        "A source that matches the bundle is stored",
        {
            "the same descriptor": scene,
            "a larger capacity": scene.with_changed("T#1", capacity=512),
            "fewer PEs than hold it": some.but(mask=0b0100),
            "a four-bit type": legal.store(rng, legal.small(E2M1X2, M32)),
        },
    )
    yield from cases(
        "The source has the bundle's layout, type and valid region, in every PE of its mask",
        {
            "a row-major source": scene.with_tile("T#1", random_tile(rng, legal.small(FP16))),
            "M16 stored as M32": scene.but(attributes="M322ND"),
            "M16 stored as N8": scene.but(attributes="N82ND"),
            "M16 stored without a conversion": scene.but(attributes=None).with_dimension(2, 4),
            "another type of the same width": scene.but(dtype=BF16),
            "a column fewer": scene.with_dimension(0, 2),
            "a column more": scene.with_dimension(0, 4),
            "a row fewer": scene.with_dimension(1, 1),
            "a PE that does not hold it": some.but(mask=0b1110),
            "an unallocated source": scene.with_tile("T#1", None),
            "an undefined element": scene.with_tile("T#1", with_element(scene.tile("T#1"), None)),
            "a partial store": scene.but(start="TSTORE.SPART"),
        },
        LEGALITY,
    )


def plans() -> Iterator[Plan]:
    load, store = partial(block_plan, "BSTART.TLOAD"), partial(block_plan, "BSTART.TSTORE")
    yield load("CUBE-002", "TLOAD makes a CUBE tile of whole cells, and pads them", _load)
    yield load("CUBE-ACCESS-003", "A CUBE load that faults has no effect", partial(strided.faults, legal.load, M16))
    yield load("CUBE-RETRY-004", "A CUBE load that faults leaves the state from which it can run again", _reissue)
    yield load("CUBE-DTYPE-005", "A CUBE load takes every type up to 32 bits but HiF4X2", _load_types)
    yield load("CUBE-TSIZE-006", "The size of a CUBE destination is only a limit", _load_capacity)
    summary = "A CUBE load tells a given stride from a zero one and from none"
    yield load("CUBE-STRIDE-007", summary, partial(strided.strides, legal.load, M16))
    yield load("CUBE-MASK-008", "A CUBE load runs under every PE mask", _load_masks)
    yield store("CUBE-002", "TSTORE writes the valid region of a CUBE tile", _store)
    yield store("CUBE-ACCESS-003", "A CUBE store that faults writes nothing", partial(strided.faults, legal.store, N8))
    yield store("CUBE-DESCRIPTOR-004", "A CUBE store needs a source that matches its header", _store_descriptor)

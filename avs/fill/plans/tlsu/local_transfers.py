"""TLOAD and TSTORE with a local tile in an ordinary layout."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY
from avs.fill.plans.tiles.stimulus import descriptor, padded
from avs.fill.plans.tlsu import legal, strided
from avs.fill.plans.tlsu.contents import DATA, holding
from avs.fill.plans.tlsu.scene import Trials, block_plan, cases, tile_plan
from avs.model import Layout, assemble, run
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP32, PRED, U8, U16, U32, U64
from avs.model.tile.types import EVERY_TYPE


def _rectangles(transfer: strided.Transfer, rng: Random) -> Trials:
    yield from cases(
        "The valid region is transferred, and nothing else",
        {
            "one element": transfer(rng, descriptor(U32, (1, 1))),
            "a whole tile": transfer(rng, descriptor(U32, (4, 8))),
            "one column of a wide tile": transfer(rng, descriptor(U16, (4, 1), 16)),
            "one row of a high tile": transfer(rng, descriptor(U64, (1, 2), capacity=512)),
            "every row of a 4 KiB tile": transfer(rng, descriptor(U8, (64, 5), 64), 5),
            "300 rows": transfer(rng, descriptor(U16, (300, 1)), 2),
            "rows of 300 columns": transfer(rng, descriptor(U8, (2, 300)), 300),
        },
    )
    largest = transfer(rng, descriptor(U8, (256, 1), 256), 1).but(mask=legal.FIRST_PE)
    if largest.sources:
        largest = largest.with_changed("T#1", pe_mask=legal.FIRST_PE)
    yield from cases("A local tile may have 64 KiB", {"every row of the largest": largest}, None, Tag.TILE_CAPACITY)
    high = transfer(rng, legal.small()).on(memory_size=0x1_0000)
    high = legal.strided(rng, high, base=0xFF02)
    yield from cases("All of memory can be reached", {"addresses above 4 KiB": high}, None, Tag.MEMORY_BOUND)
    yield from cases(
        "A layout changes how a tile is held, and not where its elements are in memory",
        {layout.value: transfer(rng, legal.small(U32, layout)) for layout in legal.OTHER_LAYOUTS},
    )


def _load(rng: Random) -> Trials:
    yield from _rectangles(legal.load, rng)
    scene = legal.load(rng, legal.small())
    yield from cases(
        "The destination is in the hand and the PEs that B.IOT names",
        {f"mask {mask:04b}": scene.but(mask=mask, hand="TUM"[n % 3]) for n, mask in enumerate(PE_MASKS[1:-1])},
    )
    yield from cases("A B.DATR leaves the padding undefined", {"B.DATR Zero": scene.but(attributes="Zero")})
    square = legal.load(rng, descriptor(U16, (2, 2)))
    yield from cases(
        "LB0 and LB1 are 1 by default, and LB2 is LB0",
        {f"no LB{index}": square.with_dimension(index, None) for index in range(3)},
    )
    yield from cases(
        "A destination holds whole rows of a power of two columns, and the valid region",
        {
            "three physical columns": scene.with_dimension(2, 3),
            "a row larger than the capacity": scene.with_dimension(2, 128),
            "a valid column too many": scene.with_dimension(0, 5),
            "a valid row too many": scene.with_dimension(1, 17),
        },
        ALLOCATION,
    )
    yield from cases(
        "ZN and NZ need whole fractals of 16 rows and 32 bytes",
        {
            "ZN with 8 rows": scene.but(attributes="ND2ZN", capacity=256).with_dimension(2, 16),
            "NZ with 16 bytes a row": scene.but(attributes="ND2NZ", capacity=256).with_dimension(2, 8),
        },
        LEGALITY,
    )


def _store(rng: Random) -> Trials:
    yield from _rectangles(legal.store, rng)
    scene = legal.store(rng, legal.small())
    yield from cases(
        "Padding is not stored", {"defined padding": scene.with_tile("T#1", padded(scene.tile("T#1"), 0xBAD))}
    )
    bits = holding(descriptor(PRED, (2, 8)), [1, 0, *(rng.getrandbits(1) for _ in range(13)), 1])
    packed = legal.store(rng, descriptor(U8, (1, 2), 8)).with_tile("T#1", replace(bits, valid=(1, 2)))
    refused = run(packed.given, assemble("\n".join(packed.but(attributes="sat").lines)))
    either = {"a predicate": packed.but(attributes="Zero", also=lambda _: [refused])}
    yield from cases("A predicate is refused, or stored as its packed bytes (E33)", either, None, Tag.VERSION_SPECIFIC)
    inherited = legal.without_gprs(rng, scene, 4).but(dimensions=(None,) * 3)
    yield from cases("The dimensions are the source's by default", {"no dimensions and no B.IOR": inherited})


def _load_types(rng: Random) -> Trials:
    rule = "Elements of every type are loaded bit for bit"
    return cases(rule, {dtype.name: legal.load(rng, descriptor(dtype, (2, 2), 4)) for dtype in EVERY_TYPE})


def _load_faults(rng: Random) -> Trials:
    yield from strided.faults(legal.load, Layout.ROW_MAJOR, rng)
    both = legal.load(rng, descriptor(FP32, (1, 1)), base=DATA + 1).with_dimension(2, 3)
    yield from cases("The destination is checked before memory", {"a bad shape and a bad address": both}, ALLOCATION)


def plans() -> Iterator[Plan]:
    yield tile_plan("TLOAD", "DIRECT-001", "TLOAD fills the valid region of a new tile from strided rows", _load)
    yield tile_plan("TSTORE", "DIRECT-001", "TSTORE writes a tile's valid region as strided rows", _store)
    yield block_plan("BSTART.TLOAD", "DTYPE-001", "TLOAD takes all 25 types", _load_types)
    yield block_plan("BSTART.TLOAD", "PREFLIGHT-001", "A TLOAD that faults allocates nothing", _load_faults)
    store_faults = partial(strided.faults, legal.store, Layout.ROW_MAJOR)
    yield tile_plan("TSTORE", "PRECISE-001", "A TSTORE that faults writes nothing", store_faults)
    for name, transfer in ("TLOAD", legal.load), ("TSTORE", legal.store):
        summary = f"{name} tells a given stride from a zero one and from none"
        yield block_plan(f"BSTART.{name}", "STRIDE-001", summary, partial(strided.strides, transfer, Layout.ROW_MAJOR))
        summary = f"{name} packs four-bit elements by column, in rows that start at whole bytes"
        yield block_plan(f"BSTART.{name}", "PACKED-001", summary, partial(strided.packed, transfer))

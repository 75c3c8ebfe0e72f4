"""TMOV between local tiles, and GMOV between PEs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.plan import Plan
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY
from avs.fill.plans.tiles.extents import WIDE
from avs.fill.plans.tiles.stimulus import descriptor, padded
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import holding, random_tile
from avs.fill.plans.tlsu.scene import Scene, Trials, block_plan, cases, tile_plan
from avs.model import Layout
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, PRED, S16, U4X2, U8, U16, U32
from avs.model.tile.descriptors import Descriptor


def _copies(move: Callable[[Random, Descriptor], Scene], rng: Random) -> Trials:
    scenes = {"undefined padding": move(rng, legal.small())}
    for dtype in U16, U4X2:
        scene = move(rng, legal.small(dtype))
        whole = padded(scene.tile("T#1"))
        patchy = whole.defined.copy()
        patchy[0, 3], patchy[3:] = False, False
        scenes[f"{dtype}, defined padding"] = scene.with_tile("T#1", whole)
        scenes[f"{dtype}, partly defined padding"] = scene.with_tile("T#1", replace(whole, defined=patchy))
    scenes["defined padding and B.DATR Zero"] = scenes["U16, defined padding"].but(attributes="Zero")
    scenes |= {layout.value: move(rng, legal.small(U32, layout)) for layout in legal.OTHER_LAYOUTS}
    scenes["a 4 KiB tile"] = move(rng, descriptor(U32, (32, 31)))
    scenes |= {f"{m} by {n}": move(rng, descriptor(U8, (m, n))) for m, n in ((1, 1), (8, 32), WIDE, WIDE[::-1])}
    yield from cases("Every element is copied with its definedness, and the source stays", scenes)

    scene = move(rng, legal.small())
    yield from cases(
        "A move converts nothing: the destination has its source's type, size and layout",
        {
            "another type of the same width": scene.but(dtype=S16),
            "a larger size": scene.but(capacity=256),
            "a smaller size": move(rng, descriptor(U16, (2, 3), capacity=256)).but(capacity=128),
            "a column-major destination": scene.but(attributes="ND2DN"),
            "a column-major source": scene.with_changed("T#1", layout=Layout.COLUMN_MAJOR),
            "a CUBE source": scene.with_tile("T#1", random_tile(rng, legal.small(U16, Layout.CUBE_M16))),
        },
        LEGALITY,
    )


def _local_move(rng: Random) -> Trials:
    yield from _copies(legal.move, rng)
    scene = legal.move(rng, legal.small())
    other = {f"LB{index} {value}": scene.with_dimension(index, value) for index, value in enumerate([2, 1, 8])}
    other |= {f"LB{index} {value}": scene.with_dimension(index, value) for index, value in enumerate([4, 3])}
    predicate = holding(descriptor(PRED, (32, 4))._replace(valid=(2, 3)), [1, 0, 1, 0, 0, 1])
    other["a predicate"] = scene.but(dtype=U8).with_tile("T#1", predicate)
    yield from cases("The source is a numeric tile of the bundle's dimensions", other, LEGALITY)
    yield from cases("The destination holds the valid region", {"LB1 17": scene.with_dimension(1, 17)}, ALLOCATION)
    yield from cases("The dimensions are the source's by default", {"none": scene.but(dimensions=(None,) * 3)})


def _collective(rng: Random) -> Trials:
    scene = legal.peer_move(rng, legal.small(FP16))
    rule = "Only the PEs of the mask get a destination"
    yield from cases(rule, {f"mask {mask:04b}": scene.but(mask=mask) for mask in PE_MASKS[1:]})
    dimensions = {f"LB{index}": scene.with_dimension(index, value) for index, value in enumerate([3, 2, 4])}
    yield from cases("GMOV has no dimensions, not even its source's", dimensions, LEGALITY)


def _peers(rng: Random) -> Trials:
    scene = legal.peer_move(rng, legal.small())
    named = {f"peer {peer}": scene.with_gprs(a0=peer) for peer in range(4)}
    named["no B.IOR"] = scene.but(gprs=None).with_gprs(a0=4)
    named["another register"] = scene.but(gprs="x2").with_gprs(a0=4, x2=3)
    yield from cases("All PEs may name the same peer, which is PE 0 by default", named)
    wrong = {f"peer {peer:#x}": scene.with_gprs(a0=peer) for peer in (1 << bit for bit in range(2, 64))}
    yield from cases("The peer is 0 to 3, in all 64 bits", wrong, LEGALITY)
    alone = {"peer 4 under one PE's mask": scene.with_gprs(a0=4).but(mask=0b0001)}
    yield from cases("The peer is checked whatever the mask", alone, LEGALITY)


def _readiness(rng: Random) -> Trials:
    scene = legal.peer_move(rng, legal.small()).with_gprs(a0=0)
    rule = "All four PEs hold the source, however few the mask selects"
    yield from cases(rule, {"a source in all four": scene.but(mask=legal.FIRST_PE)})
    partial_sources = {
        f"source {held:04b}, mask {mask:04b}": scene.but(mask=mask).with_changed("T#1", pe_mask=held)
        for held, mask in [(0b1000, 0b1000), (0b1100, 0b1100), (0b1110, 0b1000), (0b1110, 0b1111), (0b0001, 0b0001)]
    }
    yield from cases(rule, partial_sources, LEGALITY)


def plans() -> Iterator[Plan]:
    yield tile_plan("TMOV", "DEFINED-001", "A local TMOV copies elements and their definedness", _local_move)
    yield tile_plan("GMOV", "COPY-001", "GMOV copies a peer's tile as it is", partial(_copies, legal.peer_move))
    yield block_plan("BSTART.GMOV", "COLLECTIVE-001", "GMOV gives a copy to each PE of its mask", _collective)
    yield block_plan("BSTART.GMOV", "PEER-001", "The peer of GMOV is one of the four PEs", _peers)
    yield block_plan("BSTART.GMOV", "READINESS-001", "GMOV needs its source in all four PEs", _readiness)

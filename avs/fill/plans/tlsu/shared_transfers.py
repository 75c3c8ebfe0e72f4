"""TLOAD, TSTORE and TMOV with a Shared tile."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.case import Leeway
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles.checks import CONTROL, LEGALITY
from avs.fill.plans.tiles.extents import among_tiles
from avs.fill.plans.tiles.stimulus import descriptor, with_element
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import DATA, random_tile, shared_tile
from avs.fill.plans.tlsu.legal import SHARED, quartered
from avs.fill.plans.tlsu.scene import ALIGNMENT, Scene, SharedOperand, Trials, block_plan, cases
from avs.model import Layout, Outcome
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, FP32, S16, U4X2, U8, U16, U32, U64
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.shared import owned_by
from avs.model.tile.storage import ALL_PES

_PARTIAL_MASKS = PE_MASKS[1:-1]


def _holding(rng: Random, scene: Scene, shape: Descriptor, pe_mask: int = ALL_PES, initialized: int = 0) -> Scene:
    """The scene with its Shared register already written, and not published."""
    return scene.with_shared(SHARED, shared_tile(random_tile(rng, shape), pe_mask, initialized, published=False))


def _unallocated(scene: Scene) -> Scene:
    return scene.on(shared_tiles={})


def _beside_another(rng: Random, scene: Scene) -> Trials:
    """A write in a crowded core, where the next Shared register is in use too."""
    neighbour = shared_tile(random_tile(rng, quartered()))
    return map(among_tiles, cases("", {"": scene.with_shared(SHARED + 1, neighbour)}))


def _other_descriptors(rng: Random, scene: Scene) -> dict[str, Scene]:
    """A register that differs from `quartered()` in one part of its descriptor."""
    shapes = {
        "another type": quartered(S16),
        "another layout": quartered()._replace(layout=Layout.COLUMN_MAJOR),
        "other physical columns": descriptor(U16, (4, 2), 8),
        "a valid row fewer": descriptor(U16, (3, 2), 16),
        "a valid column fewer": descriptor(U16, (4, 1), 16),
    }
    if scene.start != "TSTORE":
        shapes["another capacity"] = descriptor(U16, (4, 2), 16, capacity=256)
    return {f"a register with {title}": _holding(rng, scene, shape) for title, shape in shapes.items()}


def _load(rng: Random) -> Trials:
    scene = legal.shared_load(rng, quartered())
    first = {f"mask {mask:04b}": scene.but(mask=mask) for mask in (ALL_PES, 0b0100, 0b1110)}
    first["four-bit elements"] = legal.shared_load(rng, quartered(U4X2)).but(mask=0b0010)
    first["quarters within a row"] = legal.shared_load(rng, descriptor(U32, (1, 19))).but(mask=0b0010)
    first["ColumnMajor"] = legal.shared_load(rng, descriptor(U32, (2, 4), 4, Layout.COLUMN_MAJOR)).but(mask=0b0100)
    for layout in Layout.ZN, Layout.NZ:
        first[layout.value] = legal.shared_load(rng, descriptor(U32, (17, 9), 16, layout), 0).but(mask=0b0100)
    yield from cases(
        "Each PE of the mask loads what lies in its quarter of the storage, and the tile is published", first
    )
    yield from cases(
        "A later load replaces the quarters of its mask, and publishes once all are written",
        {
            "over a whole tile": _holding(rng, scene, quartered()).but(mask=0b0010),
            "the missing quarter": _holding(rng, scene, quartered(), 0b1100, 0b1000).but(mask=0b0100),
            "one of two missing": _holding(rng, scene, quartered(), 0b1110, 0b1000).but(mask=0b0100),
        },
    )
    yield from _beside_another(rng, scene)
    dense = legal.without_gprs(rng, legal.shared_load(rng, legal.small()), 4)
    yield from cases("Without B.IOR the base is zero and the rows are dense", {"no B.IOR": dense})
    rule = "Only the quarters of the mask are checked, and a fault leaves the register as it was"
    odd = _holding(rng, legal.shared_load(rng, descriptor(U16, (2, 1), 16), 3, DATA), descriptor(U16, (2, 1), 16))
    yield from cases(rule, {"a misaligned row of another PE": odd.but(mask=0b1000)})
    yield from cases(rule, {"a misaligned row": odd}, ALIGNMENT)
    yield from cases("A later load keeps the register's descriptor", _other_descriptors(rng, scene), LEGALITY)
    malformed = {
        "a PE outside the first mask": _holding(rng, scene, quartered(), 0b1100).but(mask=0b1110),
        "no LB2": scene.with_dimension(2, None),
        "a valid row too many": scene.with_dimension(1, 5),
        "a local destination too": scene.but(capacity=128),
        "a Shared destination too": scene.but(shared=(*scene.shared, SharedOperand(1, 128))),
        "a pad value": scene.but(attributes="Max"),
    }
    yield from cases(
        "A Shared load has all dimensions, one destination, and a mask within its first", malformed, LEGALITY
    )
    yield from cases("B.IOR names a base and a stride", {"a third GPR": scene.but(gprs="a0, a1, a2")}, CONTROL)


def _store_forms(rng: Random) -> Trials:
    local, whole = legal.store(rng, quartered()), legal.shared_store(rng, quartered())
    yield from cases(
        "Selector 1 stores a local or a Shared tile, and selector 14 a Shared one",
        {
            "selector 1, local": local,
            "selector 1, Shared": whole,
            "selector 14, Shared": whole.but(start="TSTORE.SPART"),
            "selector 1, unpublished": _holding(rng, whole, quartered()),
            "selector 14, FP32": legal.shared_store(rng, quartered(FP32)).but(start="TSTORE.SPART", mask=0b1100),
            "selector 1, four-bit": legal.shared_store(rng, descriptor(U4X2, (4, 3), 64)),
            "selector 1, no B.IOR": legal.without_gprs(rng, legal.shared_store(rng, legal.small()), 4),
        },
    )
    yield from cases(
        "A store has one source",
        {
            "selector 14, local": local.but(start="TSTORE.SPART"),
            "a local and a Shared source": whole.but(sources=("T#1",)).with_tile("T#1", local.tile("T#1")),
            "two Shared sources": whole.but(shared=(SharedOperand(SHARED), SharedOperand(1))),
        },
        LEGALITY,
    )
    surplus = {"a third GPR": whole.but(gprs="a0, a1, a2"), "a destination GPR": whole.but(gprs="a0, a1, ->a2")}
    yield from cases("The B.IOR of a Shared store names a base and a stride", surplus, CONTROL)


def _store_masks(rng: Random) -> Trials:
    scene = legal.shared_store(rng, quartered())
    some = scene.but(start="TSTORE.SPART")
    rule = "Selector 14 stores the quarters of any mask"
    yield from cases(rule, {f"SPART, mask {mask:04b}": some.but(mask=mask) for mask in (0b0100, 0b0001, 0b1110)})
    odd = legal.shared_store(rng, descriptor(U16, (2, 1), 16), 3, DATA).but(start="TSTORE.SPART")
    yield from cases(rule, {"a misaligned row of another PE": odd.but(mask=0b1000)})
    yield from cases(rule, {"a misaligned row": odd.but(mask=0b1100)}, ALIGNMENT)
    rule = "Selector 1 stores a Shared tile for all PEs or none"
    yield from cases(rule, {f"mask {mask:04b}": scene.but(mask=mask) for mask in (ALL_PES, 0)})
    yield from cases(rule, {f"mask {mask:04b}": scene.but(mask=mask) for mask in _PARTIAL_MASKS}, LEGALITY)


def _store_shapes(rng: Random) -> Trials:
    scene = legal.shared_store(rng, quartered())
    nothing = _unallocated(scene)
    yield from cases(
        "The shape in which an unallocated register is read must fit some capacity",
        {
            "512 KiB": nothing.but(dtype=U64, dimensions=(1, 2, 32768)).with_gprs(a0=DATA, a1=8),
            "65,535 rows": nothing.but(dtype=U8, dimensions=(1, 65535, 1)).with_gprs(a1=0),
            "three columns": nothing.with_dimension(2, 3),
            "more valid columns than physical": nothing.with_dimension(2, 1),
            "LB1 zero": nothing.with_dimension(1, 0),
        },
        LEGALITY,
    )
    rule = "An allocated register is read in its own type, layout and columns, and within its valid region"
    yield from cases(rule, _other_descriptors(rng, scene), LEGALITY)
    roomy = legal.shared_store(rng, descriptor(U16, (4, 2), 16, capacity=256)).but(start="TSTORE.SPART", mask=0b0100)
    yield from cases(rule, {"the quarters of a larger register": roomy})
    yield from cases(rule, {"a smaller region": scene.but(dimensions=(1, 3, 16))})
    yield from cases(rule, {"no dimensions": scene.but(dimensions=(None,) * 3)})


def _storing_anything(scene: Scene, rows: range, length: int = 4) -> Scene:
    base, stride = scene.given.gpr[2:4]
    return scene.but(leeway=Leeway(memory=frozenset(base + row * stride + n for row in rows for n in range(length))))


def _store_undefined(rng: Random) -> Trials:
    scene = _unallocated(legal.shared_store(rng, quartered()))
    high = _unallocated(legal.shared_store(rng, descriptor(U16, (5, 2), 16))).but(start="TSTORE.SPART", mask=0b0100)
    yield from cases(
        "What no PE has written is stored as any value, from the least capacity that fits, and nothing is allocated",
        {
            "an unallocated register": _storing_anything(scene, range(4)),
            "a quarter of 128 bytes": _storing_anything(scene.but(start="TSTORE.SPART", mask=0b0100), range(1, 2)),
            "a quarter of 256 bytes": _storing_anything(high, range(2, 4)),
            "no dimensions": _storing_anything(scene.but(dimensions=(None,) * 3), range(1), 2),
            "two quarters unwritten": _storing_anything(_holding(rng, scene, quartered(), 0b1100), range(2, 4)),
        },
    )
    odd = scene.but(dimensions=(1, 1, 1)).with_gprs(a0=DATA + 1)
    yield from cases("Such a store still accesses memory", {"a misaligned address": odd}, ALIGNMENT)


def _move_forms(rng: Random) -> Trials:
    local, insert, extract = (form(rng, quartered()) for form in (legal.move, legal.to_shared, legal.from_shared))
    yield from cases(
        "Each of the five selectors is its own move",
        {
            "2, local": local,
            "9, INSERT": insert,
            "10, PUBLISH": legal.to_shared(rng, quartered(FP32), "PUBLISH"),
            "11, BROADCAST": legal.from_shared(rng, quartered(FP16), "BROADCAST"),
            "12, EXTRACT": extract.but(mask=0b0100),
        },
    )
    yield from _beside_another(rng, insert)
    rule = "A BSTART.TMOV that names no type takes its source's"
    yield from cases(rule, {"no type": local.but(dtype=None)})
    yield from cases(rule, {"no type and no source": local.but(dtype=None).with_tile("T#1", None)}, LEGALITY)
    yield from cases(
        "Each selector binds its own kinds of source and destination",
        {
            "local, with a Shared destination": insert.but(start="TMOV"),
            "local, with a Shared source": extract.but(start="TMOV"),
            "INSERT with no B.IOS": insert.but(shared=()),
            "INSERT with a local destination": insert.but(capacity=128),
            "INSERT with two sources": insert.but(sources=("T#1", "T#1")),
            "INSERT with no B.IOT marked last": insert.but(last=False),
            "INSERT of another size": insert.but(shared=(SharedOperand(SHARED, 256),)),
            "INSERT of an undefined element": insert.with_tile("T#1", with_element(insert.tile("T#1"), None)),
            "INSERT with a CUBE conversion": insert.but(attributes="ND2M16"),
            "INSERT with a Shared source": insert.but(shared=extract.shared),
            "EXTRACT with a Shared destination": extract.but(shared=insert.shared),
            "EXTRACT with another mask on B.IOS": extract.but(shared=(SharedOperand(SHARED, 0, 0b1100),)),
            "EXTRACT with no B.IOS": extract.but(shared=()),
            "EXTRACT with a local source": extract.but(sources=("T#1",)).with_tile("T#1", local.tile("T#1")),
        },
        LEGALITY,
    )
    yield from cases("A move reads no GPR", {"INSERT with a GPR": insert.but(gprs="a0")}, CONTROL)


def _publish(rng: Random) -> Trials:
    shape = quartered()
    insert = legal.to_shared(rng, shape)
    publish = insert.but(start="TMOV.L2S.PUBLISH")
    lacking_two = partial(_holding, rng, shape=shape, initialized=0b1100)
    yield from cases(
        "INSERT writes the quarters of its mask, and leaves publication as it was",
        {
            "INSERT for one PE": insert.but(mask=0b0010),
            "INSERT with a quarter missing": lacking_two(insert).but(mask=0b0010),
            "INSERT of the last quarter": _holding(rng, insert, shape, initialized=0b1110).but(mask=0b0001),
            "INSERT when published": insert.with_shared(SHARED, shared_tile(random_tile(rng, shape))).but(mask=0b1100),
        },
    )
    rule = "PUBLISH needs every PE of the register's first mask to have written"
    yield from cases(
        rule,
        {
            "PUBLISH for two PEs": publish.but(mask=0b1100),
            "PUBLISH of the last quarter": _holding(rng, publish, shape, initialized=0b1110).but(mask=0b0001),
        },
    )
    yield from cases(rule, {"PUBLISH with a quarter missing": lacking_two(publish).but(mask=0b0010)}, LEGALITY)
    wrong = _other_descriptors(rng, insert) | {"a wider mask": _holding(rng, insert, shape, 0b1100)}
    yield from cases("A later move keeps the register's descriptor and stays within its mask", wrong, LEGALITY)

    rule = "BROADCAST is for all PEs, from a register that all have written and that is published"
    broadcast = legal.from_shared(rng, shape, "BROADCAST")
    three = shared_tile(random_tile(rng, shape), 0b1110)
    refused = {
        "BROADCAST of an unpublished register": _holding(rng, broadcast, shape),
        "BROADCAST of an unallocated one": _unallocated(broadcast),
        "BROADCAST of one in three PEs": broadcast.with_shared(SHARED, three),
        "BROADCAST to three PEs": broadcast.but(mask=0b1110),
    }
    yield from cases(rule, refused, LEGALITY)
    source = insert.with_tile("T#1", broadcast.given.shared_tiles[SHARED].tile).given
    yield Trial("INSERT, then BROADCAST", source, [*insert.lines, *broadcast.lines], rule, LEGALITY)
    yield Trial("INSERT, PUBLISH, then BROADCAST", source, [*insert.lines, *publish.lines, *broadcast.lines], rule)


def _extracting_anything(scene: Scene, unwritten: int) -> Scene:
    def leeway(outcome: Outcome) -> Leeway:
        (tile,) = outcome.state.tiles.values()
        return Leeway(elements={"N#1": owned_by(tile, unwritten)})

    return scene.but(leeway=leeway)


def _extract(rng: Random) -> Trials:
    shape = quartered(U32)
    scene = legal.from_shared(rng, shape)
    source = scene.given.shared_tiles[SHARED]
    yield from cases(
        "EXTRACT copies the quarters of its mask, with their padding, and leaves the others undefined",
        {
            **{f"mask {mask:04b}": scene.but(mask=mask) for mask in (0b1000, 0b0001, 0b1110, ALL_PES)},
            "an unpublished register": scene.with_shared(SHARED, source._replace(published=False)),
            "a smaller region": scene.but(dimensions=(1, 3, 8)),
            "ColumnMajor": legal.from_shared(rng, descriptor(U32, (2, 4), 4, Layout.COLUMN_MAJOR)).but(mask=0b0010),
        },
    )
    yield from cases("The dimensions are the register's by default", {"none": scene.but(dimensions=(None,) * 3)})
    yield from cases(
        "What no PE has written reads as any value, and the register stays as it is",
        {
            "an unallocated register": _extracting_anything(_unallocated(scene), ALL_PES),
            "one quarter of it": _extracting_anything(_unallocated(scene).but(mask=0b0100), 0b0100),
            "two quarters unwritten": _extracting_anything(
                scene.with_shared(SHARED, shared_tile(source.tile, 0b1100)), 0b0011
            ),
        },
    )
    wrong = _other_descriptors(rng, legal.from_shared(rng, quartered()))
    wrong["an unallocated register and a row too many"] = _unallocated(scene).with_dimension(1, 5)
    yield from cases("The bundle describes the register, or a smaller valid region of it", wrong, LEGALITY)


def plans() -> Iterator[Plan]:
    store, move = partial(block_plan, "BSTART.TSTORE"), partial(block_plan, "BSTART.TMOV")
    yield block_plan("BSTART.TLOAD", "SHARED-001", "A Shared TLOAD fills the quarters of its PEs", _load)
    yield store("FORMS-001", "The two selectors of TSTORE take their own kinds of source", _store_forms)
    yield store("MASK-001", "Only TSTORE.SPART stores part of a Shared tile", _store_masks)
    yield store("SHAPE-001", "A Shared TSTORE needs a shape that its source can have", _store_shapes)
    yield store("UNDEF-001", "Storing a Shared register that holds nothing leaves it empty", _store_undefined)
    yield move("FORMS-001", "The five selectors of TMOV take their own kinds of operand", _move_forms)
    yield move("PUBLISH-001", "Only PUBLISH publishes, and BROADCAST waits for it", _publish)
    yield move("EXTRACT-001", "EXTRACT reads quarters of a Shared register, written or not", _extract)

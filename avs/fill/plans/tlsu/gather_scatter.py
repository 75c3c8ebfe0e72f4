"""The gathers and the scatters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.plan import Plan
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY
from avs.fill.plans.tiles.stimulus import descriptor, padded
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import DATA, holding, random_tile
from avs.fill.plans.tlsu.legal import CAS, GATHER, MASKED_GATHER, MASKED_SCATTER, SCATTER, indexed, one_row, small
from avs.fill.plans.tlsu.scene import ALIGNMENT, PAGE, Scene, Trials, block_plan, cases, tile_plan
from avs.model import DataType, Layout, Tile
from avs.model.numerics.formats import BF16, FP16, FP32, PRED, S4X2, S8, S16, S32, S64, U4X2, U8, U16, U32, U64
from avs.model.state import DEFAULT_MEMORY_SIZE as END
from avs.model.tile.types import EVERY_TYPE


def _byte_displacements(name: str, rng: Random) -> Trials:
    rule = "An index counts bytes from the base, whatever the element's size"
    yield from cases(rule, {dtype.name: indexed(rng, name, small(dtype)) for dtype in (U8, FP16, FP32, U64)})
    scene = indexed(rng, name, small())
    absolute = one_row(rng, name, U16, U32, [DATA + 8, DATA + 2], base=0).with_gprs(a0=64)
    moved = one_row(rng, name, U16, U32, [8, 2]).with_gprs(a0=0, s8=DATA)
    bases = {"the zero register": absolute.but(gprs="zero"), "another register": moved.but(gprs="s8")}
    yield from cases("The base is the first GPR of B.IOR", bases)
    wide = holding(descriptor(U32, (2, 3), 16), scene.tile("T#1").data[:2, :3].ravel().tolist())
    yield from cases(
        "Only the valid region of the indices is read, by row and column",
        {"a wider index tile with wild padding": scene.with_tile("T#1", padded(wide, 0xFFFF_FFFF))},
    )


def _shapes(name: str, rng: Random) -> Trials:
    large = descriptor(U8, (64, 4), 64)
    repeating = [*range(0, 256, 8)] * 8 if name in (GATHER, MASKED_GATHER) else []
    scenes = {
        "one lane": one_row(rng, name, U32, U32, [4]),
        "a whole tile": indexed(rng, name, descriptor(U32, (4, 8))),
        "every row of a 4 KiB tile": indexed(
            rng, name, large if repeating else descriptor(U8, (64, 1), 64), U32, repeating
        ),
    }
    # A gather may read an address again, which keeps its file short. Any other lane needs its own.
    far = ([3, 0, 4, 1, 2] * 52)[:259] if repeating else range(259)
    for title, valid in ("259 columns", (1, 259)), ("259 rows", (259, 1)):
        scenes[title] = indexed(rng, name, descriptor(U8, valid), U16, far, ([1, 1, 0] * 87)[:259])
    if not name.endswith(".MASK"):  # A predicate is always row-major.
        scenes |= {layout.value: indexed(rng, name, small(U32, layout)) for layout in legal.OTHER_LAYOUTS}
    yield from cases("Each lane of the valid region has its own address", scenes)
    yield from cases(
        "LB1 is 1 by default, and LB2 is LB0",
        {"only LB0": one_row(rng, name, U16, U32, [6, 0, 2, 10]).but(dimensions=(4, None, None))},
    )
    if name.startswith(GATHER):
        yield from _padding(name, rng)
    if name not in (GATHER, SCATTER):  # Which have an ID for this.
        yield from _widths(name, rng)


def _padding(name: str, rng: Random) -> Trials:
    pads = [("Max", FP16), ("Min", BF16), ("Max", S8), ("Min", S16), ("Max", U16)]
    scenes = {f"{pad}, {dtype}": indexed(rng, name, small(dtype)).but(attributes=pad) for pad, dtype in pads}
    scene = indexed(rng, name, small())
    scenes |= {"Null": legal.null_padded(scene, "Null"), "no B.DATR": legal.null_padded(scene, None)}
    yield from cases("Every element that is not loaded is defined, and holds the pad value", scenes)


def _lanes(name: str, rng: Random) -> Trials:
    flags = {"none": [0] * 6, "all": [1] * 6, "the first": [1, 0, 0, 0, 0, 0], "the last": [0, 0, 0, 0, 0, 1]}
    scenes = {f"{which} active": indexed(rng, name, small(), active=active) for which, active in flags.items()}
    scenes["across bytes of the predicate"] = indexed(
        rng, name, descriptor(U8, (3, 9)), active=[rng.getrandbits(1) for _ in range(27)]
    )
    scene = indexed(rng, name, small(), active=[1, 1, 0, 0, 1, 0])
    wider = padded(holding(descriptor(PRED, (2, 3), 16), [1, 1, 0, 0, 1, 0]), 1)
    scenes["a wider predicate whose padding is set"] = scene.with_tile("U#1", wider)
    if name == MASKED_GATHER:
        scenes = {title: each.but(attributes="Max") for title, each in scenes.items()}
    yield from cases("A lane accesses memory only if its predicate bit is set", scenes)


def _widths(name: str, rng: Random) -> Trials:
    """Where an index is far from zero, the base brings the sum back into memory."""
    scenes = {}
    for dtype in U8, U16, U32, U64, S8, S16, S32, S64:
        top, size = dtype.max_bits, dtype.bits // 8
        scenes[dtype.name] = one_row(rng, name, dtype, dtype, [top, top - 3 * size], DATA + 64 - top)
    scenes["a base with every bit set"] = one_row(rng, name, U16, U16, [DATA + 1, DATA + 5], -1)
    scenes["U64, above 32 bits"] = one_row(rng, name, U16, U64, [2**40 + 4, 2**40], DATA - 2**40)
    yield from cases("An index of any integer type is used at its full width", scenes)
    far = one_row(rng, name, U16, U64, [0, 2**32 + 2])
    yield from cases("An address has 64 bits", {"a displacement above 32 bits": far}, PAGE)
    if name != GATHER:  # Which has IDs for these.
        yield from _signs(name, rng)
        yield from _nibbles(name, S4X2, rng) if name == SCATTER else ()


def _signs(name: str, rng: Random) -> Trials:
    scenes = {}
    for dtype in S8, S16, S32, S64:
        least = dtype.integers[0]
        scenes[f"{dtype} on both sides of the base"] = one_row(rng, name, dtype, dtype, [-8, 8], DATA + 16)
        if name == GATHER:
            scenes[f"the least {dtype}"] = one_row(rng, name, U16, dtype, [least, least + 4], DATA - least)
    yield from cases("A signed index is sign-extended", scenes)


def _nibbles(name: str, dtype: DataType, rng: Random) -> Trials:
    rule = f"A {dtype} index is {'sign' if dtype.is_signed else 'zero'}-extended from four bits"
    values = dtype.integers
    scenes = {
        f"index {value}": one_row(rng, name, U8, dtype, [value], DATA + 16) for value in values[:: len(values) // 3]
    }
    chosen = [values[9], values[2], values[-1], values[7]]
    # The ASL reads lane n from element 16n, so that element repeats it: both readings give the same result.
    tile = holding(descriptor(dtype, (1, 4), 16), chosen)
    data, defined = tile.data.copy(), tile.defined.copy()
    data[:4, 0], defined[:4, 0] = data[0, :4], True
    row = one_row(rng, name, U8, dtype, chosen, DATA + 16)
    scenes["four lanes in two bytes"] = row.with_tile("T#1", replace(tile, data=data, defined=defined))
    yield from cases(rule, scenes)


def _faults(name: str, rng: Random) -> Trials:
    rule = "Every lane is checked before any is transferred"
    for fault, bad, what in (ALIGNMENT, 18, "misaligned"), (PAGE, END - DATA, "past memory"):
        lanes = {"first": [bad, 0, 8], "middle": [0, bad, 8], "last": [0, 8, bad]}
        yield from cases(rule, {f"the {n} lane {what}": one_row(rng, name, U32, U32, lanes[n]) for n in lanes}, fault)
    twice = one_row(rng, name, U16, U32, [0, 5, 9]).faulting_at([DATA + 5, DATA + 9])
    across = one_row(rng, name, U32, U32, [0, END - DATA - 2])
    yield from cases(rule, {"two lanes misaligned": twice, "misaligned across the end": across}, ALIGNMENT)
    yield from cases(
        "It is the sum that must be aligned",
        {"an odd base and odd indices": one_row(rng, name, U32, U32, [7, 3], DATA + 1)},
    )
    if name.endswith(".MASK"):
        rule = "A lane that is not active is not checked"
        wild = [0, 3, 2**31, 8]
        yield from cases(rule, {"bad inactive lanes": one_row(rng, name, U32, U32, wild, active=[1, 0, 0, 1])})
        later = one_row(rng, name, U32, U32, [2**31, 3, 0, 9], active=[0, 0, 1, 1])
        yield from cases(rule, {"a bad active lane after them": later}, ALIGNMENT)


def _packed(name: str, rng: Random) -> Trials:
    scenes = {dtype.name: indexed(rng, name, descriptor(dtype, (1, 2))) for dtype in EVERY_TYPE if dtype.bits == 4}
    yield from cases("An index cannot name half a byte, so no four-bit type is transferred", scenes, LEGALITY)


def _predicate(name: str, rng: Random) -> Trials:
    flags = [1, 0, 1, 1, 0, 1]
    scene = indexed(rng, name, small(), active=flags)
    yield from cases("A packed predicate is a mask", {"a predicate": scene})
    wrong = {f"{dtype} ones and zeros": holding(small(dtype), flags) for dtype in (U8, U16, U32)}
    wrong["a predicate with a column more"] = holding(descriptor(PRED, (2, 4)), [1] * 8)
    wrong["a predicate with a row more"] = holding(descriptor(PRED, (3, 3)), [1] * 9)
    scenes = {title: scene.with_tile("U#1", tile) for title, tile in wrong.items()}
    scenes["a column-major bundle"] = indexed(rng, name, small(U16, Layout.COLUMN_MAJOR))
    yield from cases("A mask is a packed predicate with the bundle's valid region and layout", scenes, LEGALITY)


def _schema(name: str, rng: Random) -> Trials:
    scene = indexed(rng, name, small())
    yield from cases("The bundle that the cases below break is legal", {"unbroken": scene})
    yield from cases("A B.IOR gives the base", {"no B.IOR": scene.but(gprs=None)}, LEGALITY)
    dimensions = {f"LB{index} zero": scene.with_dimension(index, 0) for index in range(3)}
    dimensions |= {"no LB0": one_row(rng, name, U16, U32, [2]).with_dimension(0, None)}
    dimensions |= {f"LB2 {columns}": scene.with_dimension(2, columns) for columns in (2, 6)}
    yield from cases(
        "LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0", dimensions, LEGALITY
    )
    yield from cases("Each source has its type, the valid region, and the layout", _misfits(name, scene, rng), LEGALITY)
    if scene.capacity:
        rule = "The destination holds the valid region, in whole fractals if it has them"
        yield from cases(rule, {"a row too many for the size": scene.with_dimension(2, 64)}, ALLOCATION)
        if name != MASKED_GATHER:
            yield from cases(rule, {"a narrow NZ tile": scene.but(attributes="ND2NZ")}, LEGALITY)
    if name == GATHER:
        yield from _packed(name, rng)


def _misfits(name: str, scene: Scene, rng: Random) -> dict[str, Scene]:
    tiles: dict[str, tuple[str, Tile]] = {
        "floating indices": ("T#1", holding(small(FP32), range(0, 12, 2))),
        "a column of indices more": ("T#1", holding(descriptor(U32, (2, 4)), range(0, 16, 2))),
        "a row of indices more": ("T#1", holding(descriptor(U32, (3, 3)), range(0, 18, 2))),
    }
    roles = {"M#1": "values"} if "M#1" in scene.sources else {}
    for register, role in (roles | {"U#1": "expected values"} if name == CAS else roles).items():
        tiles[f"{role} of another type"] = register, random_tile(rng, small(S16))
        tiles[f"a row of {role} more"] = register, random_tile(rng, descriptor(U16, (3, 3)))
    if name not in (GATHER, CAS):
        tiles["column-major indices"] = "T#1", replace(scene.tile("T#1"), layout=Layout.COLUMN_MAJOR)
    if name.startswith(SCATTER):
        tiles["column-major values"] = "M#1", replace(scene.tile("M#1"), layout=Layout.COLUMN_MAJOR)
        tiles["values with other physical columns"] = "M#1", random_tile(rng, descriptor(U16, (2, 3), 8))
    return {title: scene.with_tile(register, tile) for title, (register, tile) in tiles.items()}


def _swaps(rng: Random) -> Trials:
    def swap(dtype: DataType, held: Sequence[int], expected: Sequence[int]) -> Scene:
        size = dtype.bits // 8
        scene = one_row(rng, CAS, dtype, U32, range(0, size * len(held), size))
        scene.given.memory.write(DATA, b"".join(bits.to_bytes(size, "little") for bits in held))
        return scene.with_tile("U#1", holding(descriptor(dtype, (1, len(held))), expected))

    yield from cases(
        "A lane stores its replacement if memory holds the expected bits, and returns the old ones either way",
        {
            "every lane matches": swap(U32, [7, 2**31], [7, 2**31]),
            "no lane matches": swap(U32, [7, 9], [9, 7]),
            "negative bytes": swap(S8, [0x80, 0xFF, 0x7F], [0x80, 0x7F, 0x7F]),
            "a difference in the high word": swap(U64, [2**32 + 1, 2**63], [1, 2**63]),
            "zeros of either sign": swap(FP32, [0, 2**31, 2**31], [2**31, 0, 2**31]),
            "NaNs": swap(FP16, [0x7E00, 0x7E01], [0x7E00, 0x7E00]),
        },
    )
    yield from _byte_displacements(CAS, rng)


def plans() -> Iterator[Plan]:
    for name in GATHER, MASKED_GATHER, CAS, SCATTER, MASKED_SCATTER:
        plan, operation = partial(block_plan, f"BSTART.{name}"), name.replace(".", "_")
        aspect = "EXEC" if name == CAS else "GATHER" if name.startswith(GATHER) else "SCATTER"
        yield plan(
            f"{aspect}-001", f"{name} gives each valid lane the address that its index names", partial(_shapes, name)
        )
        yield plan("FAULT-001", f"An {name} with one bad lane has no effect", partial(_faults, name))
        yield plan("SCHEMA-001", f"{name} rejects a wrong base, dimension or source", partial(_schema, name))
        if name != GATHER:
            yield plan("PACKED-001", f"{name} rejects the four-bit types", partial(_packed, name))
        if name.endswith(".MASK"):
            yield plan("PRED-001", f"The mask of {name} is a packed predicate", partial(_predicate, name))
            yield tile_plan(operation, "LANES-001", f"{name} transfers its active lanes alone", partial(_lanes, name))
        elif name != CAS:
            yield plan("STAGE2-WIDTH-001", f"{name} takes indices of every width", partial(_widths, name))
            yield tile_plan(operation, "BYTES-001", f"{name} indexes by bytes", partial(_byte_displacements, name))
    gather = partial(block_plan, "BSTART.MGATHER")
    yield gather("SIGNED-001", "MGATHER sign-extends signed indices", partial(_signs, GATHER))
    yield gather("S4-INDEX-002", "MGATHER sign-extends S4X2 indices", partial(_nibbles, GATHER, S4X2))
    yield gather("U4-INDEX-003", "MGATHER zero-extends U4X2 indices", partial(_nibbles, GATHER, U4X2))
    yield tile_plan("MGATHER_CAS", "RMW-001", "MGATHER.CAS compares bits, and swaps where they match", _swaps)

"""B.IOS. What it binds shows in the transfer that follows."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.tiles.checks import ALLOCATION, CONTROL, LEGALITY
from avs.fill.plans.tiles.stimulus import descriptor
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import random_tile, shared_tile
from avs.fill.plans.tlsu.legal import FIRST_PE, SHARED, quartered
from avs.fill.plans.tlsu.scene import ILLEGAL, Scene, SharedOperand, Trials, block_plan, cases
from avs.model import Word, assemble
from avs.model.block.bindings import PE_MASKS, size_name
from avs.model.numerics.formats import U8, U16, U32, U64
from avs.model.tile.shared import SHARED_CAPACITIES
from avs.model.tile.storage import ALL_PES

_SIZE_SHIFT = 15
_LARGEST = SHARED_CAPACITIES[-1]
_START = "BSTART.TLOAD U8"


def _loading(rng: Random, capacity: int, mask: int = FIRST_PE) -> Scene:
    """A load of one element. Its rows, which follow from the capacity, show the size that B.IOS gave."""
    return legal.shared_load(rng, descriptor(U64, (1, 1), 4, capacity=capacity)).but(mask=mask)


def _with_bits(operand: SharedOperand, bits: int) -> Word:
    return Word(assemble(operand.line())[0].bits | bits, 4)


def _decode(rng: Random) -> Trials:
    scene = legal.shared_load(rng, descriptor(U8, (1, 2)))
    fields = {f"S{1 << bit}": scene.but(shared=(SharedOperand(1 << bit, 128),)) for bit in range(8)}
    fields |= {f"size code {code}": _loading(rng, SHARED_CAPACITIES[code - 1]) for code in (2, 4, 8)}
    fields |= {f"mode {code}": scene.but(mask=PE_MASKS[code]) for code in (1, 2, 4)}
    yield from cases("The register is in bits 27:20, the size in 18:15 and the PE mode in 11:9", fields)
    for bit in 7, 8, 19, 28, 29, 30, 31:
        program: list[str | Word] = [_START, _with_bits(SharedOperand(1, 128), 1 << bit)]
        yield Trial(f"bit {bit} set", state(), program, "The bits outside the fields are fixed", ILLEGAL)


def _encoding(rng: Random) -> Trials:
    store, load = legal.shared_store(rng, descriptor(U16, (1, 2))), legal.shared_load(rng, descriptor(U16, (1, 2)))
    numbers = 0, 63, 64, 255
    registers = {number: shared_tile(random_tile(rng, descriptor(U16, (1, 2)))) for number in numbers}
    store, load = store.on(shared_tiles=registers), load.on(shared_tiles=registers)
    yield from cases(
        "A B.IOS names its register absolutely, as a source or as a destination",
        {f"S{number} as a source": store.but(shared=(SharedOperand(number),)) for number in numbers}
        | {f"S{number} as a destination": load.but(shared=(SharedOperand(number, 128),)) for number in (0, 1, 255)},
    )
    yield from cases(
        "Size code 0 makes it a source, and any other a destination",
        {
            "a source in a load": load.but(shared=(SharedOperand(0),)),
            "a destination in a store": store.but(shared=(SharedOperand(0, 128),)),
        },
        LEGALITY,
    )
    rule = "A wrong fixed bit is illegal even where the mask is zero or no bundle is open"
    yield Trial(
        "bit 28 and mask 0000", store.given, [_START, _with_bits(SharedOperand(0, 0, 0), 1 << 28)], rule, ILLEGAL
    )
    yield Trial("bit 19 outside a bundle", store.given, [_with_bits(SharedOperand(0), 1 << 19)], rule, ILLEGAL)


def _sizes(rng: Random) -> Trials:
    scenes = {size_name(capacity): _loading(rng, capacity) for capacity in SHARED_CAPACITIES}
    rule = "Size code n gives 64 << n bytes"
    yield from cases(rule, dict(list(scenes.items())[:8]))
    yield from cases(rule, dict(list(scenes.items())[8:]), None, Tag.TILE_CAPACITY)


def _largest_size(rng: Random) -> Trials:
    rule = "Size code 12 is the last, and 13 to 15 are reserved whatever the mask"
    yield from cases(rule, {"size code 12": _loading(rng, _LARGEST, 0b0001)}, None, Tag.TILE_CAPACITY)
    for code in 13, 14, 15:
        for mask in FIRST_PE, 0:
            program: list[str | Word] = [_START, _with_bits(SharedOperand(1, 0, mask), code << _SIZE_SHIFT)]
            yield Trial(f"size code {code}, mask {mask:04b}", state(), program, rule, ILLEGAL)


def _consumer(rng: Random) -> Trials:
    rule = "A load fills the rows that the size of B.IOS holds, and no more"
    least = legal.shared_load(rng, descriptor(U32, (4, 1), 8))
    largest = legal.shared_load(rng, descriptor(U64, (8, 1), 4096)).but(mask=0b0001)
    yield from cases(rule, {"the last row of 128 bytes": least})
    yield from cases(rule, {"the last rows of 256 KiB": largest}, None, Tag.TILE_CAPACITY)
    over = {"a row past 128 bytes": least.with_dimension(1, 5), "a row past 256 KiB": largest.with_dimension(1, 9)}
    yield from cases(rule, over, LEGALITY)


def _capacity(rng: Random) -> Trials:
    rule = "A Shared tile takes its capacity once in each PE of its first mask, from the store that local tiles use"
    half, whole, least = _loading(rng, _LARGEST // 2), _loading(rng, _LARGEST), _loading(rng, 128, ALL_PES)
    other = random_tile(rng, descriptor(U8, (1, 1)))
    beside_local, beside_shared = least.with_tile("T#1", other), least.with_shared(1, shared_tile(other, 0b1100))
    again = least.with_shared(SHARED, shared_tile(random_tile(rng, descriptor(U64, (1, 1), 4))))
    local = beside_shared.but(shared=(), capacity=128)
    fitting = {
        "128 KiB in two PEs": half.but(mask=0b1100),
        "just enough beside a local tile": beside_local.on(tile_capacity=1024),
        "just enough beside a Shared tile": beside_shared.on(tile_capacity=768),
        "a second write to a full store": again.on(tile_capacity=512),
        "a local tile that just fits": local.on(tile_capacity=768),
    }
    yield from cases(rule, fitting, None, Tag.TILE_CAPACITY)
    over = {
        "128 KiB in three PEs": half.but(mask=0b1110),
        "256 KiB in two PEs": whole.but(mask=0b1100),
        "too little beside a local tile": beside_local.on(tile_capacity=896),
        "too little beside a Shared tile": beside_shared.on(tile_capacity=640),
        "too little for an INSERT": legal.to_shared(rng, legal.small()).on(tile_capacity=896),
    }
    yield from cases(rule, over, LEGALITY)
    extract = legal.from_shared(rng, legal.small()).on(tile_capacity=896)
    over = {"a local tile that does not fit": local.on(tile_capacity=640), "too little for an EXTRACT": extract}
    yield from cases(rule, over, ALLOCATION)


def _modes(rng: Random) -> Trials:
    scene = legal.shared_store(rng, quartered()).but(start="TSTORE.SPART")
    scenes = {f"mode {code} is mask {mask:04b}": scene.but(mask=mask) for code, mask in enumerate(PE_MASKS)}
    return cases("The PE mode chooses the quarters of a source that are stored", scenes)


def _mask_consistency(rng: Random) -> Trials:
    rule = "Every binding that is for any PE has the same mask"
    insert, extract = legal.to_shared(rng, quartered()), legal.from_shared(rng, quartered())
    yield from cases(rule, {"the same mask": insert.but(mask=0b1100)})
    before = {
        "a narrower B.IOS before B.IOT": insert.but(shared=(SharedOperand(SHARED, 128, 0b1100),)),
        "a wider B.IOS before B.IOT": extract.but(shared=(SharedOperand(SHARED, 0, ALL_PES),), mask=0b1110),
    }
    yield from cases(rule, before, LEGALITY)
    for title, first in ("B.IOT", "B.IOT T#1, mask=1100, <last>"), ("B.IOS", "B.IOS S1, mask=1100"):
        for mask in 0b1000, ALL_PES:
            program = [insert.lines[0], first, SharedOperand(SHARED, 128, mask).line()]
            yield Trial(f"mask {mask:04b} after a {title} of 1100", insert.given, program, rule, LEGALITY)
    program = [_START, "B.IOS S1, mask=1100", "B.IOS S1, mask=1000"]
    yield Trial("another mask and the same register", state(), program, "The mask is checked first", LEGALITY)


def _placement(rng: Random) -> Trials:
    rule = "A B.IOS for any PE stands in the header of an open bundle"
    scene = legal.shared_load(rng, legal.small())
    start, *header, binding, gprs, stop = scene.lines
    yield Trial("first in the header", scene.given, [start, binding, *header, gprs, stop], rule)
    yield Trial("last in the header", scene.given, [start, *header, gprs, binding, stop], rule)
    for title, line in ("a source", SharedOperand(1).line()), ("a destination", binding):
        yield Trial(f"{title} with no bundle open", scene.given, [line], rule, CONTROL)
    yield Trial("after the stop", scene.given, [*scene.lines, SharedOperand(1).line()], rule, CONTROL)
    body = [start, *header, gprs, "csel a0, a1, a2, ->a3", binding]
    yield Trial("in the body", scene.given, body, rule, CONTROL, [Tag.VERSION_SPECIFIC])


def _stream(rng: Random) -> Trials:
    rule = "Up to four registers are recorded, so it is the commit that finds too many for a store"
    scene = legal.shared_store(rng, legal.small())
    numbers = [SHARED, SHARED + 128, SHARED + 64, SHARED + 1]
    bound = {f"{count} registers": scene.but(shared=tuple(map(SharedOperand, numbers[:count]))) for count in (2, 3, 4)}
    yield from cases(rule, {"one register": scene})
    yield from cases(rule, bound, LEGALITY)
    load = legal.shared_load(rng, legal.small()).but(gprs="a2, a1", mask=0b1100)
    given = load.with_gprs(a2=load.given.gpr[2], a0=0x800).given
    again = [*load.lines, *scene.but(start="TSTORE.SPART", mask=FIRST_PE).lines]
    yield Trial("the same register in the next bundle", given, again, "Each bundle starts with an empty stream")


def _stream_limit(rng: Random) -> Trials:
    a, b, c, d, e = (SharedOperand(number) for number in rng.sample(range(256), 5))
    streams = {
        "a fifth register": [a, b, c, d, e],
        "a register twice in a row": [a, a],
        "the first of three again": [a, b, c, a],
        "the second of three again": [a, b, c, b],
        "a source again as a destination": [a, a._replace(capacity=128)],
    }
    for title, stream in streams.items():
        program = [_START, *(operand.line() for operand in stream)]
        yield Trial(title, state(), program, "A bundle binds four Shared registers at most, each once", CONTROL)


def _vector_use(rng: Random) -> Trials:
    tile = random_tile(rng, legal.small(U32))
    given = legal.move(rng, legal.small(U32)).with_tile("U#1", tile).with_shared(1, shared_tile(tile)).given
    header = "BSTART.VEC TXOR, U32; B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4"
    rule = "A VEC operation rejects a Shared binding, and does not ignore it"
    both, one = (f"B.IOT {sources}, mask=1111, <last>, ->N<128B>; BSTOP" for sources in ("T#1, U#1", "T#1"))
    yield Trial("no B.IOS", given, [header, both], rule)
    yield Trial("a B.IOS for no PE", given, [header, "B.IOS S1, mask=0000", both], rule)
    yield Trial("a surplus source", given, [header, "B.IOS S1, mask=1111", both], rule, LEGALITY)
    yield Trial("a surplus destination", given, [header, "B.IOS mask=1111, ->S2<128B>", both], rule, LEGALITY)
    yield Trial("a source in place of a local one", given, [header, "B.IOS S1, mask=1111", one], rule, LEGALITY)


def _zero_mask(rng: Random) -> Trials:
    rule = "A B.IOS for no PE is legal anywhere, and binds nothing"
    scene = legal.shared_load(rng, legal.small())
    (real,) = scene.shared
    idle = real._replace(mask=0)
    yield Trial("with no bundle open", scene.given, [idle.line(), SharedOperand(1, 0, 0).line()], rule)
    yield from cases(
        rule,
        {
            "the only binding": scene.but(shared=(idle,)),
            "the only binding, of a size that cannot fit": scene.but(shared=(idle._replace(capacity=_LARGEST),)),
            "the same register before and after a real one": scene.but(shared=(idle, real, idle)),
            "five before a real one": scene.but(shared=(*(SharedOperand(n, 128, 0) for n in range(5)), real)),
            "beside a local destination": scene.but(shared=(idle,), capacity=128),
        },
    )


def plans() -> Iterator[Plan]:
    plan = partial(block_plan, "B.IOS")
    yield plan("DECODE-001", "Each field of B.IOS sits where it should, and its other bits are fixed", _decode)
    yield plan("ENCODING-002", "B.IOS names an absolute register, as a source or a destination", _encoding)
    yield plan("SIZECODES-003", "Each of the twelve sizes of B.IOS gives its capacity", _sizes)
    yield plan("SIZECODE-012-001", "The sizes of B.IOS end at code 12", _largest_size)
    yield plan("CONSUMER-001", "The least and the greatest size of B.IOS bound a load's rows", _consumer)
    yield plan("CAPACITY-003", "Shared tiles count towards the core's tile capacity", _capacity)
    yield plan("PEMODE-005", "Each PE mode of B.IOS selects its quarters", _modes)
    yield plan("MASK-CONSISTENCY-001", "B.IOS and B.IOT agree on one mask", _mask_consistency)
    yield plan("PLACEMENT-001", "B.IOS stands only in a header", _placement)
    yield plan("STREAM-001", "A header records up to four Shared registers, for its own bundle alone", _stream)
    yield plan("STREAM-LIMIT-001", "A fifth or a repeated Shared register is rejected at once", _stream_limit)
    yield plan("VEC-USE-001", "A VEC bundle with a Shared binding is rejected", _vector_use)
    yield plan("ZERO-MASK-001", "A B.IOS for no PE binds nothing", _zero_mask)

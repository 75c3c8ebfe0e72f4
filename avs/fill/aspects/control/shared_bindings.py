"""B.IOS. What it binds shows in the transfer that follows."""

from collections.abc import Iterator
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import Rule, Word
from avs.model.block.bindings import PE_MASKS, size_name
from avs.model.forms import Form
from avs.model.numerics.formats import U32, U64
from avs.model.tile.shared import SHARED_CAPACITIES
from avs.model.tile.storage import ALL_PES, CELL_BYTES, smallest_tile
from avs.model.tile.tlsu.moves import Move
from avs.model.tile.tlsu.regular import PARTIAL_STORE
from avs.stimulus.bundle import Bundle, Shared, packed, tags_for_size
from avs.stimulus.call import forms_named
from avs.stimulus.control import TRANSFER, programs
from avs.stimulus.recipes.headers import a_bundle
from avs.stimulus.recipes.transfers import SHARED, shared_tile, with_register, with_shared
from avs.stimulus.trial import Trial, state

_FORMS = forms_named("B.IOS")
_LARGEST, _FIRST_PE = SHARED_CAPACITIES[-1], 0b1000
_BOUND = [Tag.TILE_CAPACITY]


def _loading(rng: Random, capacity: int = CELL_BYTES, mask: int = _FIRST_PE) -> Bundle:
    """Of one element. Its rows, which follow from the capacity, show the size that B.IOS gave."""
    return with_shared(a_bundle(rng, "TLOAD", U64, valid=(1, 1), columns=4).but(capacities=(capacity,), mask=mask))


def _quartered(rng: Random, name: str, selector: int | None = None) -> Bundle:
    """With a row in each PE's quarter."""
    return with_shared(a_bundle(rng, name, U32, valid=(4, 2), columns=8), selector)


@aspect(
    "It names its register absolutely: with size code 0 as a source, and with any other as a destination", of=_FORMS
)
def registers(rng: Random, form: Form) -> Iterator[Trial]:
    numbers, store = (0, 1, 63, 64, 127, 128, 255), _quartered(rng, "TSTORE")
    held = {number: _quartered(rng, "TSTORE").given.shared_tiles[SHARED] for number in numbers}
    for number in numbers:
        yield store.but(shared=(Shared(number),)).on(shared_tiles=held).trial(f"S{number} as a source")
        load = _quartered(rng, "TLOAD").but(shared=(Shared(number, capacity=CELL_BYTES),))
        yield load.on(shared_tiles=held).trial(f"S{number} as a destination")
    yield load.but(shared=(Shared(0),)).trial("a source in a load", breaks=Rule.IOS_SIZE_MARKS_DESTINATION)
    written = store.shared[0]._replace(capacity=CELL_BYTES)
    yield store.but(shared=(written,)).trial("a destination in a store", breaks=Rule.IOS_SIZE_MARKS_DESTINATION)
    for name, before, bit in ("bit 28 and mask 0000", TRANSFER, 28), ("bit 19 outside a bundle", "", 19):
        word = Word(form.match | 1 << bit, form.shape.size)
        yield Trial(name, state(), [before, word], "A wrong fixed bit is illegal even so", breaks=Rule.WORD_DECODES)


@aspect("Size code n gives 64 << n bytes", of=_FORMS)
def sizes(rng: Random, form: Form) -> Iterator[Trial]:
    return (_loading(rng, size).trial(size_name(size), tags=tags_for_size(size)) for size in SHARED_CAPACITIES)


@aspect("Size code 12 is the last, and 13 to 15 are reserved whatever the mask", of=_FORMS)
def largest_size(rng: Random, form: Form) -> Iterator[Trial]:
    yield _loading(rng, _LARGEST, 0b0001).trial("size code 12", tags=_BOUND)
    for code in 13, 14, 15:
        for mode in 0, 1:
            word = form.encode({"SizeCode": code, "PEMode": mode})
            yield Trial(f"size code {code}, mode {mode}", state(), [TRANSFER, word], breaks=Rule.FIELD_NOT_RESERVED)


@aspect("A load fills the rows that the size holds, and no more", of=_FORMS)
def loaded_sizes(rng: Random, form: Form) -> Iterator[Trial]:
    largest = with_shared(a_bundle(rng, "TLOAD", U64, valid=(8, 1), columns=4096)).but(mask=0b0001)
    for size, load, rows in ("128 bytes", _quartered(rng, "TLOAD"), 4), ("256 KiB", largest, 8):
        yield load.trial(f"the last row of {size}", tags=_BOUND * (load is largest))
        yield load.with_dimension(1, rows + 1).trial(f"a row past {size}", breaks=Rule.SHARED_DESTINATION_FITS)


@aspect("A Shared tile takes its size once in each PE of its first mask, from the store of local tiles", of=_FORMS)
def capacity(rng: Random, form: Form) -> Iterator[Trial]:
    least, other = _loading(rng, mask=ALL_PES), smallest_tile([[1]])
    beside = least.on(shared_tiles={1: shared_tile(other, 0b1100)})
    local = beside.but(shared=(), capacities=(CELL_BYTES,))
    for name, bundle, needed, rule in [
        ("128 KiB in two PEs", _loading(rng, _LARGEST // 2, 0b1100), _LARGEST, Rule.CORE_HAS_SHARED_CAPACITY),
        ("beside a local tile", least.on(tiles={0: other}), 1024, Rule.CORE_HAS_SHARED_CAPACITY),
        ("beside a Shared tile", beside, 768, Rule.CORE_HAS_SHARED_CAPACITY),
        ("an INSERT", _quartered(rng, "TMOV", Move.INSERT), 1024, Rule.CORE_HAS_SHARED_CAPACITY),
        ("an EXTRACT", _quartered(rng, "TMOV", Move.EXTRACT), 1024, Rule.CORE_HAS_CAPACITY),
        ("a local tile beside a Shared one", local, 768, Rule.CORE_HAS_CAPACITY),
    ]:
        yield bundle.on(tile_capacity=needed).trial(f"just enough for {name}", tags=_BOUND)
        yield bundle.on(tile_capacity=needed - CELL_BYTES).trial(f"too little for {name}", breaks=rule)
    for size, mask in (_LARGEST // 2, 0b1110), (_LARGEST, 0b1100):
        yield _loading(rng, size, mask).trial(f"{size_name(size)} for {mask:04b}", breaks=Rule.CORE_HAS_SHARED_CAPACITY)
    again = with_register(_quartered(rng, "TLOAD"), _quartered(rng, "TSTORE").shared[0].held)
    yield again.on(tile_capacity=512).trial("a second write to a full store", tags=_BOUND)


@aspect("The PE mode chooses the quarters of a source that are stored", of=_FORMS)
def modes(rng: Random, form: Form) -> Iterator[Trial]:
    store = _quartered(rng, "TSTORE", PARTIAL_STORE)
    return (store.but(mask=mask).trial(f"mode {code} is mask {mask:04b}") for code, mask in enumerate(PE_MASKS))


@aspect("Every binding that is for any PE has the same mask, which is checked before its register is", of=_FORMS)
def one_mask(rng: Random, form: Form) -> Iterator[Trial]:
    insert, extract = (_quartered(rng, "TMOV", move) for move in (Move.INSERT, Move.EXTRACT))
    yield insert.but(mask=0b1100).trial("the same mask")
    for name, bundle, mask in ("narrower", insert, 0b1100), ("wider", extract.but(mask=0b1110), ALL_PES):
        other = bundle.but(shared=(bundle.shared[0]._replace(mask=mask),))
        yield other.trial(f"a {name} B.IOS before B.IOT", breaks=Rule.SHARED_MOVE_MASKS_AGREE)
    for first, rule in ("B.IOT T#1", Rule.IOT_MASKS_AGREE), ("B.IOS S1", Rule.IOS_MASKS_AGREE):
        for second in "mask=1000, ->S2<128B>", "mask=1111, ->S2<128B>", "S1, mask=1000":
            run = ["BSTART.TMOV.L2S.INSERT U32", f"{first}, mask=1100; B.IOS {second}"]
            yield Trial(f"{second} after {first} for 1100", insert.given, run, breaks=rule)


@aspect("A bundle records up to four registers anywhere in its header, and the next starts with none", of=_FORMS)
def stream(rng: Random, form: Form) -> Iterator[Trial]:
    store, others = _quartered(rng, "TSTORE"), [Shared(SHARED + step) for step in (128, 64, 1)]
    start, *header, binding, stop = store.program
    yield store.trial("last in the header")
    yield Trial("first in the header", store.given, [start, binding, *header, stop])
    for count in 1, 2, 3:
        yield store.but(shared=(*store.shared, *others[:count])).trial(f"{count} more", breaks=Rule.ONE_SHARED_TILE)
    after = store.but(selector=PARTIAL_STORE, mask=_FIRST_PE, registers=("a2", "a1"))
    load = _quartered(rng, "TLOAD").but(mask=0b1100, stop=["BSTOP; addi zero, 0x800, ->a2", *after.program])
    yield load.trial("the same register in the next bundle")


@aspect("A bundle binds four Shared registers at most, each once", of=_FORMS)
def stream_limit(rng: Random, form: Form) -> Iterator[Trial]:
    a, b, c, d, e = (f"B.IOS S{number}, mask=1111" for number in rng.sample(range(2, 256), 5))
    yield Trial("a fifth register", state(), [TRANSFER, a, b, c, d, e], breaks=Rule.IOS_WITHIN_LIMIT)
    rows = {"twice in a row": [a, a], "the first of three again": [a, b, c, a], "the second again": [a, b, c, b]}
    rows["a source again as a destination"] = ["B.IOS S1, mask=1111; B.IOS mask=1111, ->S1<128B>"]
    yield from programs({name: [TRANSFER, *run] for name, run in rows.items()}, breaks=Rule.SHARED_BOUND_ONCE)


@aspect("A VEC operation rejects a Shared binding, and does not ignore it", of=_FORMS)
def vector_use(rng: Random, form: Form) -> Iterator[Trial]:
    bundle = a_bundle(rng, "TXOR")
    source = Shared(1, shared_tile(bundle.source(1)))
    yield bundle.but(shared=(source._replace(mask=0),)).trial("one for no PE")
    for name, spoilt in {
        "a surplus source": bundle.but(shared=(source,)),
        "a surplus destination": bundle.but(shared=(Shared(2, capacity=CELL_BYTES),)),
        "a source in place of a local one": bundle.but(shared=(source,), bindings=packed([0], [0])),
    }.items():
        yield spoilt.trial(name, breaks=Rule.NO_SHARED_BINDING)


@aspect("A B.IOS for no PE is legal anywhere, and binds nothing", of=_FORMS)
def zero_masks(rng: Random, form: Form) -> Iterator[Trial]:
    load = _quartered(rng, "TLOAD")
    (real,) = load.shared
    idle = real._replace(mask=0)
    yield Trial("with no bundle open", state(), "B.IOS S1, mask=0000; B.IOS mask=0000, ->S2<128B>")
    for name, bindings in {
        "the only binding": (idle,),
        "the only binding, of a size that cannot fit": (idle._replace(capacity=_LARGEST),),
        "the same register before and after a real one": (idle, real, idle),
        "five before a real one": (*(idle._replace(number=n) for n in range(5)), real),
    }.items():
        yield load.but(shared=bindings).trial(name)
    yield load.but(shared=(idle,), capacities=(CELL_BYTES,)).trial("beside a local destination")

"""Of every tile operation: the bundles that it takes, and those that it refuses."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import Any

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import PTO, Rule
from avs.model.block.tile_start import start_word
from avs.model.numerics.control import ALL_FLAGS
from avs.model.registers import GPR_NAMES
from avs.model.tile.header import Pad
from avs.model.tile.naming import hand_numbers
from avs.model.tile.operation import Operation
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, HANDS, smallest_tile
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus import breaking
from avs.stimulus.breaking import Spoiler, refusal, refusals
from avs.stimulus.bundle import BY_SELECTOR, Bundle, hands_from
from avs.stimulus.legal import legal_bundle
from avs.stimulus.tiles import padded, remade
from avs.stimulus.trial import Trial, state

OPERATIONS = list(PTO.operations.values())
_TYPES_TRIED = 4
_SIZES_LEFT_BY_SHAPES = 512, 1024, 4096, 8192, 16384, 32768


def _refused(rng: Random, operation: Operation, *spoilers: Spoiler, **wishes: Any) -> Iterator[Trial]:
    """Each way of spoiling is tried in the next of the operation's types in which it breaks a rule."""
    ways: dict[str, list[Bundle]] = {}
    for dtype in rng.sample(operation.types, len(operation.types)):
        bundle = legal_bundle(rng, operation, dtype, **wishes)
        for name, spoilt in (each for spoil in spoilers for each in spoil(rng, bundle)):
            ways.setdefault(name, []).append(spoilt)
    for turn, (name, bundles) in enumerate(ways.items()):
        in_turn = islice(cycle(bundles), turn, turn + min(len(bundles), _TYPES_TRIED))
        yield from islice(refusals((f"{name}, in {each.dtype}", each) for each in in_turn), 1)


@aspect("Its selector names the operation, for any hands, registers and PEs", of=BY_SELECTOR.values())
def selector(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation)
    yield bundle.trial("the usual registers")
    hands, registers = "".join(rng.sample(HANDS, len(HANDS))), tuple(rng.sample(GPR_NAMES[1:], 3))
    yield bundle.but(hands=hands, registers=registers, mask=0b0100).with_flags(ALL_FLAGS).trial("other registers")
    for code in sorted({operation.selector ^ 1 << bit for bit in range(7)} - BY_SELECTOR.keys()):
        start = start_word(operation, bundle.dtype, code)
        rule = "A selector one bit away that names nothing is illegal"
        yield Trial(f"selector {code:#04x}", state(), [start], rule=rule, breaks=Rule.SELECTOR_ASSIGNED)


@aspect("The bundle binds just the operation's operands, in its own way", of=OPERATIONS)
def bindings(rng: Random, operation: Operation) -> Iterator[Trial]:
    return _refused(rng, operation, breaking.bindings)


@aspect("A B.DATR field that does not apply must keep its default", of=OPERATIONS)
def attributes(rng: Random, operation: Operation) -> Iterator[Trial]:
    return (
        trial
        for trial in _refused(rng, operation, breaking.attributes)
        if trial.breaks in (Rule.ATTRIBUTES_APPLY, Rule.NO_DATR)
    )


@aspect(
    "A source is allocated, and its valid elements are defined",
    of=[each for each in OPERATIONS if each.operands.sources],
)
def unreadable_sources(rng: Random, operation: Operation) -> Iterator[Trial]:
    return _refused(rng, operation, breaking.unreadable)


@aspect("A source has a layout that the operation can read", of=[each for each in OPERATIONS if each.operands.sources])
def layouts(rng: Random, operation: Operation) -> Iterator[Trial]:
    return _refused(rng, operation, breaking.layouts, breaking.fractals)


@aspect("The operands have the types and the shapes that the header gives them", of=OPERATIONS)
def operand_shapes(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield from _refused(rng, operation, breaking.source_types, breaking.shapes, breaking.dimensions, breaking.encodings)
    yield from _refused(rng, operation, breaking.capacities, columns=128)
    omitted = _refused(rng, operation, breaking.omitted_dimensions)
    yield from (trial.but(tags=[*trial.tags, Tag.DEFAULT_DIMENSIONS]) for trial in omitted)


@aspect("The operation takes just its own types", of=OPERATIONS)
def types(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in EVERY_TYPE:
        bundle = legal_bundle(rng, operation, dtype, valid=(1, 2))
        if dtype in operation.types:
            yield bundle.trial(f"ordinary {dtype}")
        else:
            yield from refusal(f"{dtype} is refused", bundle)


@aspect(
    "B.DATR chooses what lies outside the valid region; the sources' own padding plays no part",
    of=[each for each in OPERATIONS if legal_bundle(Random(0), each).takes_padding],
)
def padding(rng: Random, operation: Operation) -> Iterator[Trial]:
    limits = cycle(rng.sample([Pad.MAX, Pad.MIN], 2))
    for turn, dtype in enumerate(rng.sample(operation.types, len(operation.types))):
        bundle = legal_bundle(rng, operation, dtype, valid=(1, 3))
        bundle = bundle.with_sources(lambda tile: padded(tile, rng.choice([0, tile.dtype.max_bits])))
        for pad in [next(limits)] if turn else Pad:
            yield bundle.with_attributes(pad=pad).trial(f"{dtype} padded with {pad.name.title()}")


@aspect(
    "With a mask of 0000 nothing is checked, allocated or written",
    of=[each for each in OPERATIONS if any(each.operands[:2])],
    idle=True,
)
def zero_mask(rng: Random, operation: Operation) -> Iterator[Trial]:
    idle = legal_bundle(rng, operation).but(mask=0)
    yield idle.trial("a legal bundle for no PE")
    broken = idle.but(dimensions=(0, None, None), sources=(None,) * len(idle.sources))
    yield broken.with_attributes(saturate=True, canonicalize=True).trial("an illegal bundle for no PE")


@aspect(
    "A result needs a free name in its hand, and room in the core's tile storage",
    of=[each for each in OPERATIONS if each.operands.destinations],
)
def room(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation)
    full = dict.fromkeys(hand_numbers(bundle.register(len(bundle.sources)) // HAND_SIZE), smallest_tile([[1]]))
    yield bundle.on(tiles=full).trial("a full hand", breaks=Rule.HAND_HAS_FREE_REGISTER)
    needed = bundle.storage_needed
    yield bundle.on(tile_capacity=needed).trial("just enough storage", tags=[Tag.TILE_CAPACITY])
    yield bundle.on(tile_capacity=needed - CELL_BYTES).trial("too little storage", breaks=Rule.CORE_HAS_CAPACITY)


@aspect(
    "A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle",
    of=[each for each in BY_SELECTOR.values() if each.operands.destinations],
)
def destinations(rng: Random, operation: Operation) -> Iterator[Trial]:
    """One PE has room for any size. Where the sources' size is tied to the result's, they grow too."""
    bundle = legal_bundle(rng, operation, valid=(1, 2)).but(mask=0b1000)
    yield bundle.but(stop=("C.BSTART.STD FALL",)).trial("ended by a start")
    for turn, size in enumerate(_SIZES_LEFT_BY_SHAPES):
        larger = bundle.but(capacities=(size,) * len(bundle.capacities), hands=hands_from(turn))
        trials = (
            each.trial(f"{size} bytes") for each in (larger, larger.with_sources(remade, capacity=size, rows=None))
        )
        yield from islice((each for each in trials if not each.meaning_what_it_meets().breaks), 1)

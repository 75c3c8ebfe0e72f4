"""The trials that most tile operations share. Each takes a legal bundle and changes one thing about it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from avs.case import Tag
from avs.fill.plan import Trial, state
from avs.fill.plans.tiles.bundle import Binding, TileBundle, packed
from avs.fill.plans.tiles.stimulus import make_tile, remade, with_element
from avs.model import PTO, DataType, FaultCode, Layout, Tile
from avs.model.bits import XLEN
from avs.model.numerics.formats import U8
from avs.model.registers import GPR_NAMES
from avs.model.tile.descriptors import capacity_in_use
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Engine
from avs.model.tile.storage import HAND_SIZE, HANDS
from avs.model.tile.types import ARITHMETIC, EVERY_TYPE

LEGALITY, ALLOCATION, CONTROL = FaultCode.TILE_LEGALITY, FaultCode.TILE_ALLOCATION, FaultCode.BUNDLE_CONTROL
PADS = ("Zero", "Max", "Min", "Null")
ROUNDINGS = ("RNE", "RTZ", "RTM", "RTP", "RNA", "RTO", "RHB")
ORDINALS = ("first", "second", "third", "fourth", "fifth")


def rejections(rule: str, bundles: Mapping[str, TileBundle], fault: FaultCode = LEGALITY) -> Iterator[Trial]:
    return (bundle.trial(name, rule, fault) for name, bundle in bundles.items())


def successes(rule: str, bundles: Mapping[str, TileBundle], *tags: Tag) -> Iterator[Trial]:
    return (bundle.trial(name, rule, None, *tags) for name, bundle in bundles.items())


def relocated(rng: Random, bundle: TileBundle) -> TileBundle:
    """The same work in other hands, GPRs and PEs, and with numeric flags to leave set."""
    hands, registers = "".join(rng.sample(HANDS, len(HANDS))), tuple(rng.sample(GPR_NAMES[1:], 3))
    return bundle.but(hands=hands, registers=registers, mask=0b0100, flags=0b11111)


def selector(rng: Random, bundle: TileBundle) -> Iterator[Trial]:
    """For a VEC or SFU operation."""
    operation = PTO.operations[bundle.operation]
    mode, function = divmod(operation.selector, 32)
    rule = f"{operation.name} is Mode {mode}, Function {function}, for any hands and PEs"
    yield from successes(rule, {"its selector": bundle, "other registers": relocated(rng, bundle)})
    assigned = {each.selector for each in PTO.operations.values() if each.engine in (Engine.VEC, Engine.SFU)}
    for code in sorted({operation.selector ^ 1 << bit for bit in range(7)} - assigned):
        start = f"BSTART.TEPL {code // 32}, {code % 32}, {bundle.dtype}"
        rule = "A selector one bit away that names nothing is illegal"
        yield Trial(f"selector {code:#04x}", state(), start, rule, FaultCode.ILLEGAL_INSTRUCTION)


def operand_counts(bundle: TileBundle, fault: FaultCode = CONTROL) -> Iterator[Trial]:
    sources, destinations = list(range(len(bundle.sources))), list(range(len(bundle.capacities)))
    usual = packed(sources, destinations)
    variants = {"a source too many": packed([*sources, 0], destinations)}
    if sources:
        variants["a source too few"] = packed(sources[:-1], destinations)
    if sources and destinations:
        variants["a destination too few"] = packed(sources, destinations[:-1])
    if destinations:
        variants["a destination too many"] = packed(sources, [*destinations, 0])
    variants["no last"] = (*usual[:-1], usual[-1]._replace(last=False))
    bundles = {name: bundle.but(bindings=bindings) for name, bindings in variants.items()}

    read = PTO.operations[bundle.operation].operands.scalars
    used = [*bundle.registers[: len(bundle.scalars or ())], *["zero"] * read][:read]
    for name, surplus in ("a GPR too many", "a7"), ("a GPR destination", "->a7"):
        bundles[name] = bundle.but(scalars=None, header=(*bundle.header, f"B.IOR {', '.join([*used, surplus])}"))
    rule = "The bundle binds just the operation's operands, and marks its final B.IOT last"
    for name, changed in bundles.items():
        yield replace(changed.trial(name, rule, fault), given=bundle.given)


def binding_forms(bundle: TileBundle, *, tight: bool, refuses_empty_ior: bool = False) -> Iterator[Trial]:
    """`tight` says that the operation insists on the usual grouping."""
    sources, destinations = list(range(len(bundle.sources))), range(len(bundle.capacities))
    bundles = {"a Shared tile": bundle.but(header=(*bundle.header, "B.IOS S1, mask=1111"))}
    if refuses_empty_ior:
        bundles["an empty B.IOR"] = bundle.but(scalars=())
    if tight and sources:
        bundles["the first source bound apart"] = bundle.but(
            bindings=(Binding((0,)), *packed(sources[1:], destinations))
        )
    if len(usual := packed(sources, destinations)) > 1:
        bundles["two masks"] = bundle.but(bindings=(usual[0]._replace(mask=0b1100), *usual[1:]))
    yield from rejections("The operands are Local, of one mask, and bound in the operation's own way", bundles)


def inapplicable_attributes(rng: Random, bundle: TileBundle) -> Iterator[Trial]:
    keywords = {
        Attribute.CONVERSION: rng.choice(["ND2DN", "DN2ND", "ND2NZ", "ZN2ND"]),
        Attribute.DTYPE: bundle.dtype.name if bundle.dtype.code else "FP32",
        Attribute.PAD: rng.choice(PADS[1:]),
        Attribute.COMPARISON: rng.choice(["NE", "LT", "GT", "LE", "GE"]),
        Attribute.ROUNDING: rng.choice(ROUNDINGS),
        Attribute.SATURATE: "sat",
        Attribute.CANONICALIZE: "canonicalize",
    }
    applicable = PTO.operations[bundle.operation].attributes
    bundles = {
        f"B.DATR {word}": bundle.with_attributes(word) for key, word in keywords.items() if key not in applicable
    }
    return rejections("A B.DATR field that does not apply must keep its default", bundles)


def zero_mask(bundle: TileBundle) -> Iterator[Trial]:
    idle = bundle.but(mask=0)
    broken = idle.but(dimensions=(0,), attributes=("sat", "canonicalize"), sources=(None,) * len(bundle.sources))
    bundles = {"a legal bundle for no PE": idle, "an illegal bundle for no PE": broken}
    return successes("With a mask of 0000 nothing is checked, allocated or written", bundles)


def required_dimensions(one_element: TileBundle) -> Iterator[Trial]:
    """From a bundle whose every dimension is 1, so that a device that puts in a default would go ahead."""
    bundles = {f"LB{index} of zero": one_element.with_dimension(index, 0) for index in range(3)}
    yield from rejections("A dimension that is given is not zero", bundles)
    yield one_element.with_dimension(0, None).trial("no LB0", "LB0 is required", LEGALITY, Tag.DEFAULT_DIMENSIONS)


def default_dimensions(one_full_row: TileBundle) -> Iterator[Trial]:
    bundle = one_full_row.but(dimensions=one_full_row.dimensions[:1])
    rule = "Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones"
    return successes(rule, {"LB0 alone": bundle}, Tag.DEFAULT_DIMENSIONS)


def paddings(bundle: TileBundle) -> Iterator[Trial]:
    bundles = {f"{bundle.dtype} padded with {pad}": bundle.with_attributes(pad) for pad in PADS}
    return successes("B.DATR chooses what lies outside the valid region", bundles)


def changed_sources(
    bundle: TileBundle, what: str, change: Callable[[Tile], Tile | None], positions: Iterable[int] | None = None
) -> dict[str, TileBundle]:
    """One bundle for each source, in which that source alone is changed."""
    return {
        f"{ORDINALS[position]} source {what}": bundle.with_source(position, change(bundle.source(position)))
        for position in (range(len(bundle.sources)) if positions is None else positions)
    }


def unreadable_sources(bundle: TileBundle, sparse: Sequence[int] = ()) -> Iterator[Trial]:
    """The `sparse` sources may have undefined elements."""
    dense = [position for position in range(len(bundle.sources)) if position not in sparse]
    yield from rejections("A source is allocated", changed_sources(bundle, "unallocated", lambda tile: None))
    undefined = changed_sources(bundle, "partly undefined", lambda tile: with_element(tile, None), dense)
    yield from rejections("Every valid element of a source is defined", undefined)


def column_major_sources(bundle: TileBundle, positions: Sequence[int]) -> Iterator[Trial]:
    def turned(tile: Tile) -> Tile:
        return replace(tile, layout=Layout.COLUMN_MAJOR)

    bundles = changed_sources(bundle, "column-major", turned, positions)
    if len(positions) > 1:
        every = [turned(tile) if tile and n in positions else tile for n, tile in enumerate(bundle.sources)]
        bundles["every source column-major"] = bundle.but(sources=tuple(every))
    return rejections("The sources are row-major", bundles)


def lookalike(dtype: DataType, among: Sequence[DataType] = EVERY_TYPE) -> DataType:
    """Another type of the same width, from `among` if it has one."""
    return next(other for other in (*among, *EVERY_TYPE) if other.bits == dtype.bits and other is not dtype)


def mistyped_sources(bundle: TileBundle, positions: Sequence[int]) -> dict[str, TileBundle]:
    other = lookalike(bundle.dtype, PTO.operations[bundle.operation].types[::-1])
    return changed_sources(bundle, f"of {other}", lambda tile: remade(tile, dtype=other), positions)


def empty_or_mistyped_sources(bundle: TileBundle) -> Iterator[Trial]:
    empty = changed_sources(bundle, "empty", lambda tile: remade(tile, values=tile.data[:1, :0]))
    mistyped = mistyped_sources(bundle, range(len(bundle.sources)))
    return rejections("A source has elements, of the bundle's type", mistyped | empty)


def switch_values(bundle: TileBundle) -> Iterator[Trial]:
    """For an operation whose last GPR must be 0 or 1."""
    *others, legal = bundle.scalars or ()
    bundles = {f"bit {bit}": bundle.but(scalars=(*others, legal | 1 << bit)) for bit in range(1, XLEN)}
    return rejections("The GPR that chooses a direction is exactly 0 or 1", bundles)


def rejected_types(operation: str, make: Callable[[DataType], TileBundle], rng: Random) -> Iterator[Trial]:
    """Every arithmetic type that an operation refuses, and one of each other kind, in otherwise legal bundles."""
    refused = [dtype for dtype in EVERY_TYPE if dtype not in PTO.operations[operation].types]
    chosen = [dtype for dtype in refused if dtype in ARITHMETIC]
    kinds: dict[tuple[bool, bool], list[DataType]] = {}
    for dtype in refused:
        if dtype not in chosen:
            kinds.setdefault((dtype.is_float, dtype.bits < 8), []).append(dtype)
    chosen += map(rng.choice, kinds.values())
    return rejections(f"{operation} takes no other type", {f"{dtype} is refused": make(dtype) for dtype in chosen})


def no_room(bundle: TileBundle) -> Iterator[Trial]:
    """The destination's hand is full, or the core's tile storage is."""
    trial = bundle.trial("a full hand", "A destination needs a free register in its hand", ALLOCATION)
    first = bundle.destination_register(0)
    trial.given.tiles.update(dict.fromkeys(range(first, first + HAND_SIZE), make_tile(U8, [[1]])))
    yield trial

    needed = capacity_in_use(bundle.given) + sum(bundle.capacities) * bundle.mask.bit_count()
    rule = "The tiles of all PEs together must fit the core's tile capacity"
    for name, capacity, fault in (
        ("just enough storage", needed, None),
        ("too little storage", needed - 128, ALLOCATION),
    ):
        trial = bundle.trial(name, rule, fault, Tag.TILE_CAPACITY)
        yield replace(trial, given=replace(trial.given, tile_capacity=capacity))


def aliases(bundle: TileBundle) -> Iterator[Trial]:
    """A destination is always a new register, so these are the only ways for operands to coincide."""
    rule = "A destination is a new tile: the sources are read as they were, and stay so"
    bundles = {"the destination in a source's hand": bundle.but(hands=HANDS[: len(bundle.sources)])}
    if len(bundle.sources) > 1:
        bindings = packed([0] * len(bundle.sources), [0])
        bundles["one tile as every source"] = bundle.but(sources=bundle.sources[:1], bindings=bindings)
    yield from successes(rule, bundles)
    unborn = bundle.with_source(0, None).but(hands=HANDS[: len(bundle.sources)])
    yield from rejections("A source cannot be the tile that the bundle is about to make", {"its own result": unborn})

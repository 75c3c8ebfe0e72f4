"""What every TLSU operation declares: its encoding, types, attributes and operands, and that a zero mask cancels it."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.tiles.checks import ALLOCATION, CONTROL, LEGALITY
from avs.fill.plans.tiles.extents import among_tiles
from avs.fill.plans.tiles.stimulus import descriptor, with_element
from avs.fill.plans.tlsu import legal
from avs.fill.plans.tlsu.contents import DATA, holding, random_tile, shared_tile
from avs.fill.plans.tlsu.scene import ALIGNMENT, ILLEGAL, Scene, SharedOperand, Trials, block_plan, cases, tile_plan
from avs.model import PTO, DataType, FaultCode, Layout, Word, assemble
from avs.model.bits import unsigned
from avs.model.block.bindings import PE_MASKS
from avs.model.block.tile_start import start_mnemonic
from avs.model.numerics.formats import FP16, FP32, PRED, S32, TF32, TYPES_BY_CODE, U8, U16
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.tile.descriptors import Descriptor, capacity_in_use
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Operation
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, TILE_NAMES
from avs.model.tile.types import EVERY_TYPE

_TYPE_SHIFT, _SELECTOR_SHIFT = 27, 20


class _Subject(NamedTuple):
    name: str
    legal: Callable[[Random, Descriptor], Scene]
    wrong_bindings: FaultCode = LEGALITY
    zero_aspect: str = "ZERO-001"
    """Empty where upstream has no ID for the zero mask, which the STATIC vector then takes in."""

    typed_source: str = ""
    """A source that must have BSTART's type."""

    @property
    def operation(self) -> Operation:
        return PTO.operations[self.name]

    def scene(self, rng: Random, dtype: DataType = U16) -> Scene:
        return self.legal(rng, descriptor(dtype, (2, 2), 4))


def _indexed(name: str) -> _Subject:
    def scene(rng: Random, shape: Descriptor) -> Scene:
        return legal.indexed(rng, name.replace("_", "."), shape)

    return _Subject(name, scene, typed_source="" if name in ("MGATHER", "MGATHER_MASK") else "M#1")


_SUBJECTS = [
    _Subject("TLOAD", legal.load, CONTROL, "ZERO-MASK-001"),
    _Subject("TSTORE", legal.store, CONTROL, ""),
    _Subject("TPREFETCH", legal.prefetch, zero_aspect=""),
    _Subject("TMOV", legal.move, CONTROL, typed_source="T#1"),
    _Subject("GMOV", legal.peer_move, typed_source="T#1"),
    *map(_indexed, ["MGATHER", "MGATHER_MASK", "MGATHER_CAS", "MSCATTER", "MSCATTER_MASK"]),
]


_VARIANTS: dict[str, dict[str, Callable[[Random, Descriptor], Scene]]] = {
    "TSTORE": {"SPART": lambda rng, shape: legal.shared_store(rng, shape).but(start="TSTORE.SPART")},
    "TMOV": {form: partial(legal.to_shared, form=form) for form in ("INSERT", "PUBLISH")}
    | {form: partial(legal.from_shared, form=form) for form in ("BROADCAST", "EXTRACT")},
}


def _decode(subject: _Subject, rng: Random) -> Trials:
    for form, scene_of in {subject.name: subject.legal, **_VARIANTS.get(subject.name, {})}.items():
        yield from _decode_form(subject._replace(legal=scene_of), form, rng)
    word = Word(assemble(subject.scene(rng).lines[0])[0].bits | 16 << _SELECTOR_SHIFT, 4)
    yield Trial("selector bit 4 set", state(), [word], "No TLSU selector is above 14", ILLEGAL)


def _decode_form(subject: _Subject, form: str, rng: Random) -> Trials:
    """The types' codes have each bit both set and clear."""
    rule = "The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone"
    types = (FP32, TF32, FP16, S32, U16) if form == subject.name else (FP16, U8)
    scenes = {
        f"{form}, type code {dtype.code}": subject.scene(rng, dtype).on(core_state=NUMERIC_FLAGS_MASK)
        for dtype in types
    }
    yield from cases(rule, scenes)
    if subject.name == "TPREFETCH":
        # Half an element off, in one lane: a prefetch shows its type only by faulting.
        lone = subject.scene(rng).but(dimensions=(1, 1, 1))
        off = {f"{dtype} misaligned": lone.but(dtype=dtype).with_gprs(a0=DATA + dtype.bits // 16) for dtype in types}
        yield from cases(rule, off, ALIGNMENT)

    start = unsigned(assemble(subject.scene(rng).lines[0])[0].bits, _TYPE_SHIFT)
    for code in sorted(set(range(31 if subject.name == "TMOV" else 32)) - set(TYPES_BY_CODE)):
        word = Word(start | code << _TYPE_SHIFT, 4)
        yield Trial(f"{form}, reserved type code {code}", state(), [word], "A reserved type code is illegal", ILLEGAL)


def _static(subject: _Subject, rng: Random) -> Trials:
    accepted = subject.operation.types
    if subject.name != "TLOAD":  # Its types have an ID of their own.
        yield from cases("It takes this type", {dtype.name: subject.scene(rng, dtype) for dtype in accepted})
    wide = [dtype for dtype in EVERY_TYPE if dtype not in accepted and dtype.bits == 64]
    yield from cases("It takes no 64-bit type", {dtype.name: subject.scene(rng, dtype) for dtype in wide}, LEGALITY)
    scene = subject.scene(rng)
    yield from cases(
        "The bundle that the cases below break is legal", {"unbroken": scene.on(core_state=NUMERIC_FLAGS_MASK)}
    )
    yield from map(among_tiles, cases("", {"": scene}))
    if scene.sources:  # A load's masks are with its rectangles. Several PEs would race in a compare-and-swap.
        masks = [mask for mask in PE_MASKS[1:-1] if subject.name != "MGATHER_CAS" or mask.bit_count() == 1]
        one = subject.legal(rng, descriptor(U16, (1, 2)))
        yield from cases("It runs for any PEs that hold its sources", {f"mask {m:04b}": one.but(mask=m) for m in masks})
    yield from cases("B.DATR sets no field that does not apply", _inapplicable(subject, scene), LEGALITY)
    yield from cases("It binds just its own operands", _wrong_bindings(rng, subject, scene), subject.wrong_bindings)
    yield from cases(
        "Every source is allocated, has whole fractals if any, and is defined in its valid region",
        _unreadable(scene),
        LEGALITY,
    )
    if subject.typed_source:
        yield from _other_types(subject, rng)
    if scene.capacity:
        yield from _room(scene)
    if not subject.zero_aspect and scene.sources:
        yield from _zero_mask(subject, rng)


def _other_types(subject: _Subject, rng: Random) -> Trials:
    """Each pair of types of one width, which a device that moves only bits could confuse."""
    for dtype in subject.operation.types:
        scene = subject.legal(rng, descriptor(dtype, (1, 1)))
        scenes = {
            f"{other} for {dtype}": scene.with_tile(subject.typed_source, holding(descriptor(other, (1, 1)), [0]))
            for other in subject.operation.types
            if other.bits == dtype.bits and other is not dtype
        }
        yield from cases(f"The values of a {dtype} bundle have that very type", scenes, LEGALITY)


def _inapplicable(subject: _Subject, scene: Scene) -> dict[str, Scene]:
    pads = [] if Attribute.PAD in subject.operation.attributes else ["Max", "Min", "Null"]
    cube = [] if subject.name in ("TLOAD", "TSTORE") else ["ND2M16"]
    keywords = [*pads, *cube, "dtype=U16", "NE", "RNE", "sat", "canonicalize"]
    return {f"B.DATR {keyword}": scene.but(attributes=keyword) for keyword in keywords}


def _wrong_bindings(rng: Random, subject: _Subject, scene: Scene) -> dict[str, Scene]:
    spare = scene.sources[-1] if scene.sources else "T#1"
    surplus = scene if scene.sources else scene.with_tile(spare, random_tile(rng, legal.small()))
    gprs = ["a0", "a1"][: subject.operation.operands.scalars]
    wrong = {
        "a source too many": surplus.but(sources=(*scene.sources, spare)),
        "no destination" if scene.capacity else "a destination": scene.but(capacity=CELL_BYTES - scene.capacity),
        "a GPR too many": scene.but(gprs=", ".join([*gprs, "a2"])),
        "a destination GPR": scene.but(gprs=", ".join([*gprs, "->a2"])),
    }
    if scene.sources:
        wrong["a source too few"] = scene.but(sources=scene.sources[:-1])
    if scene.sources or scene.capacity:
        wrong["no B.IOT marked last"] = scene.but(last=False)
    if subject.wrong_bindings is LEGALITY:
        source = shared_tile(random_tile(rng, legal.small()))
        wrong["a Shared source"] = scene.but(shared=(SharedOperand(1),)).with_shared(1, source)
        if scene.sources:
            wrong["one operand to a B.IOT"] = scene.but(per_binding=1)
    return wrong


def _unreadable(scene: Scene) -> dict[str, Scene]:
    scenes = {}
    for name in scene.sources:
        scenes[f"{name} unallocated"] = scene.with_tile(name, None)
        scenes[f"{name} with an undefined element"] = scene.with_tile(name, with_element(scene.tile(name), None))
        if scene.tile(name).dtype is not PRED:
            scenes[f"{name} narrower than a fractal"] = scene.with_changed(name, layout=Layout.NZ)
    return scenes


def _room(scene: Scene) -> Trials:
    full = scene
    for name in TILE_NAMES[-HAND_SIZE:]:
        full = full.with_tile(name, holding(descriptor(U8, (1, 1)), [1]))
    yield from cases("A destination needs a free register in its hand", {"a full hand": full}, ALLOCATION)
    rule = "A destination takes its capacity once in each PE of its mask, beside the tiles that are there"
    needed = capacity_in_use(scene.given) + scene.capacity * scene.mask.bit_count()
    yield from cases(rule, {"just enough tile capacity": scene.on(tile_capacity=needed)}, None, Tag.TILE_CAPACITY)
    yield from cases(rule, {"a cell too little": scene.on(tile_capacity=needed - CELL_BYTES)}, ALLOCATION)


def _zero_mask(subject: _Subject, rng: Random) -> Trials:
    scene = subject.scene(rng).but(mask=0)
    scenes = {
        "mask 0000": scene,
        "mask 0000 and an attribute that does not apply": scene.but(attributes="sat"),
        "mask 0000 and a dimension of zero": scene.with_dimension(0, 0),
        "mask 0000 and a GPR that would fault": scene.but(gprs="a2").with_gprs(a2=-3),
        "mask 0000 and a source too many": scene.but(sources=(*scene.sources, "N#1")),
        "mask 0000 and a Shared tile": scene.but(shared=(SharedOperand(legal.SHARED, CELL_BYTES),)),
    }
    if scene.sources:
        scenes["mask 0000 and no source allocated"] = scene.on(tiles={})
    if subject.name == "TMOV":
        for form in "INSERT", "PUBLISH":
            scenes[f"mask 0000 in {form}"] = legal.to_shared(rng, legal.small(), form).but(mask=0)
        for form in "BROADCAST", "EXTRACT":
            scenes[f"mask 0000 in {form}"] = legal.from_shared(rng, legal.small(), form).but(mask=0)
    yield from cases("A bundle for no PE does nothing, and checks nothing", scenes)
    after = [*scene.lines, *scene.but(mask=legal.FIRST_PE).lines]
    yield Trial("the next bundle runs", scene.given, after, "A zero mask cancels only its own bundle")


def plans() -> Iterator[Plan]:
    for subject in _SUBJECTS:
        name, start = subject.name, start_mnemonic(subject.operation)
        yield Plan(
            f"PTO-AVS-BLOCK-{start.replace('.', '-')}-DECODE-001",
            start,
            f"{start} is selected by its fixed bits, and its reserved codes are illegal",
            partial(_decode, subject),
        )
        summary = f"{name} takes the types, attributes and operands that it declares, and no others"
        yield tile_plan(name, "STATIC-001", summary, partial(_static, subject))
        if subject.zero_aspect:
            yield block_plan(start, subject.zero_aspect, f"{name} for no PE does nothing", partial(_zero_mask, subject))

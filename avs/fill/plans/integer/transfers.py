"""Loads, stores and prefetches."""

from collections.abc import Iterator
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.addresses import GUARD, access_faults, data_address, lane_addresses, last_places, put
from avs.fill.plans.integer.aiming import Access, reaching
from avs.fill.plans.integer.parts import plan
from avs.fill.plans.integer.registers import readiness, routes
from avs.fill.scene import sources, staged
from avs.fill.words import extremes, largest, negative, positive, smallest, under_noise
from avs.model.bits import XLEN
from avs.model.fields import Signed, Source
from avs.model.forms import Form
from avs.model.registers import QUEUE_DEPTH
from avs.model.scalar import loads, stores
from avs.model.scalar.addressing import Transfer


def _elements(rng: Random, form: Form) -> Iterator[Trial]:
    access = Access(rng, form)
    width, mixed = 8 * access.size, negative(rng, 8 * access.size)
    rows = {
        "the smallest": (smallest(width), largest(width)),
        "the largest": (largest(width), smallest(width)),
        "mixed bytes": (mixed, positive(rng, width)),
    }
    if access.data:
        rule = f"The source's low {width} bits are stored, lowest byte first, and no others"
    else:
        rule = f"{width} bits are loaded, lowest byte first, and extended as the mnemonic says"
    for (name, pair), address in zip(rows.items(), lane_addresses(rng, access.step), strict=False):
        values = pair[: access.count]
        if scene := access.at(address, data=[under_noise(rng, value, width) for value in values]):
            held = [~value for value in values] if access.data else values
            put(rng, scene.given, address, access.size, *held, guard=GUARD)
            yield scene.trial(name, rule)
    if not access.data and (scene := access.at(0)):
        yield scene.trial("zero, from address 0", rule)


def _index_rows(rng: Random, form: Form) -> dict[str, tuple[int, dict[str, int]]]:
    """Indexes, with the codes of their modifier and shift."""
    index = rng.getrandbits(XLEN)
    rows = {"a wide index": (index, {}), "its complement": (~index, dict[str, int]())}
    for code, name in enumerate((".sw", ".uw", ".neg"), 1):
        rows[f"{name} of a negative word"] = under_noise(rng, negative(rng, 32), 32), {"SrcRType": code}
    rows[".sw of a positive word"] = under_noise(rng, positive(rng, 32), 32), {"SrcRType": 1}
    if any(field.name == "shamt" for field in form.inputs):
        rows[".uw, shifted by 31"] = under_noise(rng, negative(rng, 32), 32), {"SrcRType": 2, "shamt": 31}
    return rows


def _offsets(rng: Random, form: Form) -> Iterator[Trial]:
    access = Access(rng, form)
    if isinstance(access.offset, Source):
        rule, rows = "The index is modified, then scaled, and the sum wraps", _index_rows(rng, form)
        rows["a page back"] = -0x1000 // access.transfer.scale, {}
    else:
        rule = "The displacement is sign-extended, then scaled, and the sum wraps"
        rows = {f"by {name}": (value, {}) for name, value in extremes(access.offset).items() if name != "1"}
    for name, (offset, codes) in rows.items():
        if scene := access.running(access.anywhere(), offset, codes):
            yield scene.trial(name, rule)
    if not access.base and (scene := access.running(access.anywhere())):
        scene.given.tpc += 2
        yield scene.trial("from an odd halfword", "The base is TPC, rounded down to 4 bytes")
    yield from last_places(rng, access.size * access.count, access.step, access.running)


def _faults(rng: Random, form: Form) -> Iterator[Trial]:
    access = Access(rng, form)
    # An offset of 0 at the top of the address space sets every bit of the base.
    return access_faults(
        rng, access.size, access.count, lambda to: access.at(to, 0 if to < 0 and access.base else None)
    )


def _prefetches(
    rng: Random, form: Form, rule: str, rows: dict[str, tuple[int, int, dict[str, int]]]
) -> Iterator[Trial]:
    """Rows of base, offset and other codes."""
    for name, (base, offset, codes) in rows.items():
        displacements = {field.name: offset for field in form.inputs if isinstance(field, Signed)}
        values = dict(zip((field.name for field in sources(form)), (base, offset), strict=False))
        yield staged(form, codes | displacements, values).trial(name, rule)


def _hint_rule(form: Form) -> str:
    return "A prefetch gives its address, and changes nothing else" if form.outputs else "A prefetch changes nothing"


def _hints(rng: Random, form: Form) -> Iterator[Trial]:
    levels = range(3 if form.shape.size == 6 else 1)
    rows = {f"level {level + 1}": (data_address(rng, 8), 8 - 12 * level, {"model": level}) for level in levels}
    return _prefetches(rng, form, _hint_rule(form), rows)


def _hint_offsets(rng: Random, form: Form) -> Iterator[Trial]:
    displacement = next((field for field in form.inputs if isinstance(field, Signed)), None)
    offsets = {k: (v, {}) for k, v in extremes(displacement).items()} if displacement else _index_rows(rng, form)
    rows = {name: (data_address(rng, 1), offset, codes) for name, (offset, codes) in offsets.items()}
    return _prefetches(rng, form, _hint_rule(form), rows)


def _hint_places(rng: Random, form: Form) -> Iterator[Trial]:
    places = {"an odd address": 0x401, "past the end": 0x1000, "the top of the address space": -1}
    return _prefetches(rng, form, "No address makes a prefetch fault", {k: (v, 0, {}) for k, v in places.items()})


def plans() -> Iterator[Plan]:
    aliases = "takes its operands from any register or queue, even one that it writes"
    for form in *loads.FORMS, *stores.FORMS:
        if isinstance(form.execute, Transfer):
            yield encoding_plan(form.mnemonic, reaching)
            yield plan(form, "EXEC", "moves the right bytes", _elements, area="AGU")
            yield plan(form, "BOUND", "at the limits of its offset and of memory", _offsets, area="AGU")
            yield plan(form, "ALIAS", aliases, routes(reaching), area="AGU")
            yield plan(form, "FAULT", "leaves no effect when it faults", _faults, readiness(reaching), area="AGU")
        else:
            # With no result, only a fault shows which register a field names.
            idle, missing = not form.outputs, [readiness(age=0), readiness(age=QUEUE_DEPTH - 1)]
            yield encoding_plan(form.mnemonic)
            yield plan(form, "EXEC", "is only a hint", _hints, area="AGU", idle=idle)
            yield plan(form, "BOUND", "accepts the limits of its offset", _hint_offsets, area="AGU", idle=idle)
            yield plan(form, "ALIAS", "accepts any register or queue", routes(), area="AGU", idle=idle)
            yield plan(
                form, "FAULT", "faults on a missing source, but on no address", _hint_places, *missing, area="AGU"
            )

"""Atomic updates, compare-and-swap and the line copy."""

from collections.abc import Iterator
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.addresses import (
    GUARD,
    access_faults,
    application_ring,
    data_address,
    in_ring,
    lane_addresses,
    last_places,
    put,
)
from avs.fill.plans.integer.parts import Part, Rows, plan
from avs.fill.plans.integer.registers import readiness, routes
from avs.fill.scene import Codes, Scene, sources, staged, with_constants
from avs.fill.words import corner_pairs, largest, negative, positive, smallest, under_noise
from avs.model import FaultCode
from avs.model.access import APPLICATION_MEMORY_SIZE
from avs.model.bits import XLEN
from avs.model.forms import Form
from avs.model.scalar import atomics
from avs.model.scalar.atomics import COPY_SIZE
from avs.model.scalar.operands import SIZES
from avs.model.state import DEFAULT_MEMORY_SIZE

_ROUTING = "takes its operands from any register or queue, with any hints"


def size_of(form: Form) -> int:
    name = form.mnemonic
    return SIZES[name[1] if name[:3] in ("LW.", "LD.", "SW.", "SD.") else name[-1]]


def atomic(
    rng: Random, form: Form, codes: Codes, address: int, old: int, *operands: int, guard: int = 0
) -> Scene | None:
    """The form on memory that holds `old`. None if the address would have to come from `zero`."""
    names = [field.name for field in sources(form)]
    pointer = names.pop(1 if form.mnemonic.startswith("SC.") else 0)
    scene = staged(form, codes, {**dict(zip(names, operands, strict=False)), pointer: address})
    put(rng, scene.given, address, size_of(form), old, guard=guard)
    return scene if codes.get(pointer) != 0 else None


def updating(rng: Random, form: Form, codes: Codes, address: int | None = None) -> Scene | None:
    """A `Stage` in which memory changes: a CAS finds what it expects, and the operand wins a comparison."""
    old, operand = rng.getrandbits(XLEN), rng.getrandbits(XLEN)
    if form.mnemonic.endswith(("MIN", "MAX")):
        old, operand = sorted((positive(rng, 8 * size_of(form)) for _ in range(2)), reverse="MIN" in form.mnemonic)
    operands = (old, operand) if "CAS" in form.mnemonic else (operand,)
    address = data_address(rng, size_of(form)) if address is None else address
    return atomic(rng, form, with_constants(rng, form, codes), address, old, *operands)


def on_memory(rng: Random, form: Form, rule: str, rows: Rows) -> Iterator[Trial]:
    """Rows of what memory holds, then the operands, whose unused bits get noise."""
    size = size_of(form)
    if form.outputs and size < 8:
        rule += f". The old value is {'sign' if size == 4 else 'zero'}-extended"
    for (name, (old, *operands)), address in zip(rows.items(), lane_addresses(rng, size), strict=False):
        noisy = [under_noise(rng, operand, 8 * size) for operand in operands]
        if scene := atomic(rng, form, {}, address, old, *noisy, guard=GUARD):
            yield scene.trial(name, rule)


def faults(rng: Random, form: Form) -> Iterator[Trial]:
    yield from access_faults(rng, size_of(form), 1, lambda address: updating(rng, form, {}, address))
    yield from readiness(updating)(rng, form)


def edges(rng: Random, form: Form) -> Iterator[Trial]:
    return last_places(rng, size_of(form), size_of(form), lambda address: updating(rng, form, {}, address))


def opposites(rng: Random, form: Form) -> dict[str, tuple[int, int]]:
    """Values, each with its complement."""
    width = 8 * size_of(form)
    values = {"the smallest": smallest(width), "the largest": largest(width), "mixed bytes": negative(rng, width)}
    return {name: (value, ~value) for name, value in (values | {"zero": 0}).items()}


def _updates(rng: Random, form: Form) -> Iterator[Trial]:
    rule = "Memory gets the operation's result at its own width" + ", and no register changes" * (not form.outputs)
    return on_memory(rng, form, rule, corner_pairs(rng, 8 * size_of(form)))


def _swaps(rng: Random, form: Form) -> Iterator[Trial]:
    return on_memory(rng, form, "Memory gets the low bytes of SrcR", opposites(rng, form))


def _matches(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {name: (old, old, new) for name, (old, new) in opposites(rng, form).items()}
    rows["zero for all ones"] = -1, -1, 0
    return on_memory(rng, form, "Memory that equals the low bytes of SrcR gets those of SrcD", rows)


def _mismatches(rng: Random, form: Form) -> Iterator[Trial]:
    width, rows = 8 * size_of(form), {}
    for bit in sorted({0, width - 1, *(rng.randrange(n, n + 8) for n in range(0, width, 8))}):
        old = rng.getrandbits(width)
        rows[f"only bit {bit} differs"] = old, old ^ 1 << bit, ~old
    return on_memory(rng, form, "Memory that differs from SrcR is read and left as it is", rows)


def _faults_before_comparing(rng: Random, form: Form) -> Iterator[Trial]:
    address = data_address(rng, 8) + 1
    if size_of(form) > 1 and (scene := atomic(rng, form, {}, address, -1, 1, 2)):
        yield scene.faulting(FaultCode.DATA_ALIGNMENT).trial("a mismatch", "The address is checked before the value")


def copying(rng: Random, form: Form, codes: Codes, source: int = 0, destination: int = 0) -> Scene | None:
    source, destination = source or rng.randrange(0x400, 0x700), destination or rng.randrange(0x800, 0xB00)
    scene = staged(form, codes, {"SrcR": destination, "SrcL": source})
    put(rng, scene.given, source, COPY_SIZE, rng.getrandbits(8 * COPY_SIZE), guard=GUARD)
    return scene if 0 not in codes.values() else None


def _copies(rule: str, rows: dict[str, tuple[int, int]], fault: FaultCode | None = None) -> Part:
    def trials(rng: Random, form: Form) -> Iterator[Trial]:
        for name, places in rows.items():
            if scene := copying(rng, form, {}, *places):
                scene = in_ring(scene, application_ring(rng)) if "application" in name else scene
                yield (scene.faulting(fault) if fault else scene).trial(name, rule)

    return trials


def _copy_plans(form: Form) -> Iterator[Plan]:
    last, last_shared = DEFAULT_MEMORY_SIZE - COPY_SIZE, APPLICATION_MEMORY_SIZE - COPY_SIZE
    apart = {"whole lines": (0x400, 0x800), "odd addresses": (0x83F, 0x4C5), "from the end": (last, 0x400)}
    apart |= {"to the end": (0x400, last), "to the end of an application's memory": (0x400, last_shared)}
    overlaps = {f"{distance} bytes on": (0x480, 0x480 + distance) for distance in (1, 8, 63, 0, -1, -63)}
    beyond = {"the source": (last + 1, 0x400), "the destination": (0x400, last + 1), "both": (last + 2, last + 1)}
    beyond |= {"a high source": (1 << 40 | 0x400, 0x800), "a high destination": (0x400, 1 << 40 | 0x800)}
    beyond |= {"a source that wraps": (-1, 0x400), "a destination that wraps": (0x400, -1)}
    beyond |= {
        "an application's source": (last_shared + 1, 0x400),
        "an application's destination": (0x400, last_shared + 1),
    }
    yield encoding_plan(form.mnemonic, copying)
    yield plan(form, "COPY", "copies 64 bytes", _copies("Exactly 64 bytes are copied, at any alignment", apart))
    overlapping = _copies("Every byte is read before any is written", overlaps)
    yield plan(form, "OVERLAP", "between ranges that overlap, and from any register", overlapping, routes(copying))
    faulting = _copies(
        "The source is checked whole, then the destination, before any write", beyond, FaultCode.DATA_PAGE
    )
    yield plan(form, "PRECISE", "leaves no effect when it faults", faulting, readiness(copying))


def plans() -> Iterator[Plan]:
    for form in atomics.FORMS:
        name = form.mnemonic
        if name == "DMA":
            yield from _copy_plans(form)
        elif "CAS" in name:
            yield encoding_plan(name, updating)
            yield plan(form, "MATCH", "stores where it finds what it expects", _matches, edges, routes(updating))
            yield plan(form, "MISMATCH", "only reads where it finds something else", _mismatches)
            yield plan(form, "PRECISE", "leaves no effect when it faults", faults, _faults_before_comparing)
        elif not name.startswith(("LR.", "SC.")):
            swaps = name.startswith("SWAP")
            yield encoding_plan(name, updating)
            values = _swaps if swaps else _updates
            yield plan(form, "RESULT" if form.outputs else "STORE", "at the limits of its values", values, edges)
            yield plan(form, "ALIASES" if swaps else "FORMS", _ROUTING, routes(updating))
            yield plan(form, "PRECISE", "leaves no effect when it faults", faults)

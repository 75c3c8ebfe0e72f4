"""LR and SC. A reservation is not in the state: only a later SC shows it."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.integer.addresses import GUARD, data_address, pushing, put
from avs.fill.plans.integer.aiming import Access
from avs.fill.plans.integer.atomics import copying, edges, faults, on_memory, opposites, size_of, updating
from avs.fill.plans.integer.parts import named, plan
from avs.fill.plans.integer.registers import readiness, routes
from avs.fill.scene import Codes, Scene, hold, staged
from avs.fill.words import under_noise
from avs.model import FaultCode
from avs.model.access import APPLICATION_MEMORY_SIZE, FIRST_APPLICATION_RING, LINE_SIZE, line_of
from avs.model.bits import XLEN
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, GPR_NAMES, GPR_NUMBERS
from avs.model.scalar import atomics, stores
from avs.model.scalar.addressing import Transfer

_LINE = 0x800


def _letter(form: Form) -> str:
    return form.mnemonic[-1].lower()


def reserved(rng: Random, form: Form, codes: Codes, address: int | None = None) -> Scene | None:
    """A `Stage` for SC, after an LR of its line through a register that the SC does not name."""
    address = data_address(rng, size_of(form)) if address is None else address
    if not (scene := updating(rng, form, codes, address)):
        return None
    spare = max(set(range(len(GPR_NAMES))) - set(form.codes(scene.word.bits).values()))
    hold(scene.given, spare, line_of(address))
    return replace(scene, before=[f"lr.{_letter(form)} [{GPR_NAMES[spare]}], ->zero"])


def _sequences(rng: Random, rule: str, rows: dict[str, tuple[str, int]]) -> Iterator[Trial]:
    """Rows of a program and an address. a0 points into the reserved line, a1 at that address, and a2 holds data."""
    for name, (program, address) in rows.items():
        yield Trial(name, state(a0=_LINE + 24, a1=address, a2=rng.getrandbits(XLEN)), program, rule)


def _loads(rng: Random, form: Form) -> Iterator[Trial]:
    return on_memory(rng, form, "The element is loaded", {k: [value] for k, (value, _) in opposites(rng, form).items()})


def _lines(rng: Random, form: Form) -> Iterator[Trial]:
    lr, sc = f"{form.mnemonic} [a0], ->zero", "sc.b a2, [a1], ->t"
    places = {"its first byte": 0, "its last byte": LINE_SIZE - 1, "the byte before": -1, "the byte after": LINE_SIZE}
    rows = {name: (f"{lr}; {sc}", _LINE + offset) for name, offset in places.items()}
    rows["a new reservation"] = f"lr.b [a1], ->zero; {lr}; sc.b a2, [a0], ->t", _LINE - LINE_SIZE
    rows["the one that it replaces"] = f"lr.b [a1], ->zero; {lr}; {sc}", _LINE - LINE_SIZE
    rows["line 0"] = f"{form.mnemonic} [zero], ->zero; {sc}", 8
    return _sequences(rng, "The one reservation is of the whole 64-byte line", rows)


def _unused_source(rng: Random, form: Form) -> Iterator[Trial]:
    for code in GPR_NUMBERS["a0"], FIRST_T, FIRST_U + 3:
        if scene := updating(rng, form, {"SrcZero": code}):
            yield scene.trial(f"SrcZero {code}", "SrcZero names no register")


def _stores(rng: Random, form: Form) -> Iterator[Trial]:
    size, rule = size_of(form), "In the reserved line, the low bytes of SrcL are stored, and the result is 0"
    for name, (old, new) in opposites(rng, form).items():
        scene = staged(
            form, {}, {"SrcL": under_noise(rng, new, 8 * size), "SrcR": (address := data_address(rng, size))}
        )
        put(rng, scene.given, address, size, old, guard=GUARD)
        yield replace(scene, before=[f"lr.{_letter(form)} [a1], ->zero"]).trial(name, rule)
    sc = f"{form.mnemonic} a2, [a1], ->t"
    places = {"b": 0, "h": LINE_SIZE - size, "w": 24, "d": 32}
    rows = {f"after lr.{k}": (f"lr.{k} [a0], ->zero; {sc}", _LINE + offset) for k, offset in places.items()}
    yield from _sequences(rng, "The address and the size of the LR do not matter within its line", rows)


def _survivals(rng: Random, form: Form) -> Iterator[Trial]:
    letter, size = _letter(form), size_of(form)
    between = {
        "a store just below the line": (f"s{letter}i a2, [a1, 0]", _LINE - size),
        "a store just above it": (f"s{letter}i a2, [a1, 0]", _LINE + LINE_SIZE),
        "a store far below": (f"s{letter}i a2, [a1, 0]", _LINE - 0x400),
        "an atomic update far above": (f"swap{letter} [a1], a2, ->u", _LINE + 0x200),
        "a load from the line": (f"l{letter}i [a1, 0], ->u", _LINE),
        "a prefetch of it": ("prfi.u [a1, 0]", _LINE),
        "a CAS that finds something else": (f"cas{letter} [a1], a0, a2, ->u", _LINE),
        "a long CAS that does": (f"hl.cas{letter} [a1], a0, a2, ->u", _LINE),
        "a copy out of the line": ("dma [a0], a1", _LINE - LINE_SIZE),
    }
    lr, sc = f"lr.{letter} [a0], ->zero", f"{form.mnemonic} a2, [a0], ->t"
    rows = {name: (f"{lr}; {line}; {sc}", address) for name, (line, address) in between.items()}
    return _sequences(rng, "Only a write to the line ends a reservation", rows)


def _misses(rng: Random, form: Form) -> Iterator[Trial]:
    lr, sc, again = (
        f"lr.{_letter(form)} [a0], ->zero",
        f"{form.mnemonic} a2, [a1], ->u",
        f"{form.mnemonic} a0, [a0], ->u",
    )
    rows = {
        "no reservation": (sc, _LINE),
        "no reservation, at address 0": (sc, 0),
        "the line below": (f"{lr}; {sc}", _LINE - size_of(form)),
        "the line above": (f"{lr}; {sc}", _LINE + LINE_SIZE),
        "a misaligned address": (f"{lr}; {sc}", _LINE + LINE_SIZE + 1),
        "an address out of reach": (sc, -1),
        "after a store that succeeded": (f"{lr}; {sc}; {again}", _LINE),
        "after one that missed": (f"{lr}; {sc}; {again}", _LINE + LINE_SIZE),
    }
    return _sequences(rng, "Without a reservation of its line, SC gives 1, checks nothing and stores nothing", rows)


def _lone_bits(rng: Random, form: Form) -> Iterator[Trial]:
    """A miss is the same wherever it falls, so each address bit needs a case of its own."""
    program = f"lr.{_letter(form)} [a0], ->zero; {form.mnemonic} a0, [a1], ->u"
    for bit in range(LINE_SIZE.bit_length() - 1, XLEN):
        yield Trial(f"bit {bit}", state(a0=_LINE, a1=1 << bit ^ _LINE), program, "Every bit of the address counts")


def _writers(rng: Random, size: int) -> Iterator[tuple[Form, Scene | None]]:
    """Every other form that writes elements of a size, aimed at the line. A pair has only its second in it."""
    for form in stores.FORMS:
        if isinstance(form.execute, Transfer) and form.execute.size == size:
            access = Access(rng, form)
            inside = _LINE + rng.randrange(0, LINE_SIZE, access.step)
            yield form, access.at(_LINE - size if access.count == 2 else inside, data=[7, 9])
    for form in atomics.FORMS:
        if form.mnemonic == "DMA":
            yield form, copying(rng, form, {}, 0x400, _LINE + (LINE_SIZE - 1) * (1 if size > 2 else -1))
        elif not form.mnemonic.startswith(("LR.", "SC.")) and size_of(form) == size:
            yield form, updating(rng, form, {}, _LINE + rng.randrange(0, LINE_SIZE, size))


def _losses(rng: Random, form: Form) -> Iterator[Trial]:
    lr, sc = f"lr.{_letter(form)} [x3], ->zero", f"{form.mnemonic} x3, [x3], ->u"
    for writer, scene in _writers(rng, size_of(form)):
        if scene:
            hold(scene.given, GPR_NUMBERS["x3"], _LINE + 24)
            scene.given.tpc -= 4 * writer.mnemonic.endswith("PCR")  # The LR comes first.
            trial = replace(scene, before=[lr], after=[sc]).trial
            yield trial(f"after {writer.mnemonic}", "Any write to the line ends its reservation")


def _store_faults(rng: Random, form: Form) -> Iterator[Trial]:
    rule = "In the reserved line, a bad address faults, and neither memory nor the destination changes"
    for off in 1, 2, 4:
        if off < size_of(form) and (scene := reserved(rng, form, {}, _LINE + off)):
            scene = pushing(scene) if off == 1 else scene
            yield scene.faulting(FaultCode.DATA_ALIGNMENT).trial(f"off by {off}", rule)
    if scene := reserved(rng, form, {}, APPLICATION_MEMORY_SIZE):
        hold(scene.given, GPR_NUMBERS["s0"], FIRST_APPLICATION_RING)
        scene = replace(scene, before=["BSTART.SYS FALL", *scene.before, "ssrset s0, CORE_STATE"])
        yield scene.faulting(FaultCode.DATA_PAGE).trial("out of reach after a change of ring", rule)


def plans() -> Iterator[Plan]:
    for form in named("LR.B LR.H LR.W LR.D"):
        yield encoding_plan(form.mnemonic, updating)
        yield plan(form, "RESERVE", "loads an element and reserves its line", _loads, edges, _lines)
        yield plan(form, "ALIASES", "uses any register or queue, and ignores SrcZero", routes(updating), _unused_source)
        yield plan(form, "PRECISE", "writes no result when it faults", faults)
    for form in named("SC.B SC.H SC.W SC.D"):
        yield encoding_plan(form.mnemonic, reserved)
        yield plan(form, "SUCCESS", "stores anywhere in a reserved line", _stores, _survivals, routes(reserved))
        yield plan(form, "MISS", "stores nothing without a reservation", _misses, _lone_bits, _losses)
        yield plan(form, "PRECISE", "writes no result when it faults", _store_faults, readiness(reserved))

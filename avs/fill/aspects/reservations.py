"""LR and SC. Most cases show a reservation by a later SC, which any device can run."""

from collections.abc import Iterator, Mapping
from random import Random

from avs.case import RESERVATION
from avs.fill.aspect import aspect
from avs.fill.aspects.transfers import exposed
from avs.model import Rule
from avs.model.access import APPLICATION_MEMORY_SIZE, FIRST_APPLICATION_RING, LINE_SIZE
from avs.model.bits import XLEN
from avs.model.forms import Form
from avs.model.registers import DESTINATION_NAMES, GPR_NUMBERS
from avs.model.scalar import stores
from avs.stimulus.call import Call, forms_named, hold
from avs.stimulus.control import SYSTEM
from avs.stimulus.recipes.accesses import (
    ATOMICS,
    CONDITIONAL_STORES,
    COPIES,
    accessing,
    atomic,
    copying,
    size_of,
    span_of,
    step_of,
)
from avs.stimulus.trial import Answer, Trial, state

_RESERVING = forms_named("LR.B LR.H LR.W LR.D")
_LINE = 0x800
_STORED, _MISSED = 0, 1


def _letter(form: Form) -> str:
    return form.mnemonic[-1].lower()


def _sequences(rng: Random, status: int, rows: Mapping[str, tuple[str, int]]) -> Iterator[Trial]:
    """Rows of a program, whose last SC pushes the status to T, and an address for a1.

    a0 points into the reserved line, and a2 holds data.
    """
    for name, (program, address) in rows.items():
        given = state(a0=_LINE + 24, a1=address, a2=rng.getrandbits(XLEN))
        yield Trial(name, given, program, answer=Answer(words={"t#1": status}))


@aspect("The one reservation is of the whole 64-byte line", of=_RESERVING)
def lines(rng: Random, form: Form) -> Iterator[Trial]:
    lr, sc, earlier = f"{form.mnemonic} [a0], ->zero", "sc.b a2, [a1], ->t", "lr.b [a1], ->zero"
    inside = {"its first byte": (f"{lr}; {sc}", _LINE), "its last byte": (f"{lr}; {sc}", _LINE + LINE_SIZE - 1)}
    inside["a new reservation"] = f"{earlier}; {lr}; sc.b a2, [a0], ->t", _LINE - LINE_SIZE
    inside["line 0"] = f"{form.mnemonic} [zero], ->zero; {sc}", 8
    outside = {"the byte before": (f"{lr}; {sc}", _LINE - 1), "the byte after": (f"{lr}; {sc}", _LINE + LINE_SIZE)}
    outside["the one that it replaces"] = f"{earlier}; {lr}; {sc}", _LINE - LINE_SIZE
    yield from _sequences(rng, _STORED, inside)
    yield from _sequences(rng, _MISSED, outside)


@aspect("The address and the size of the LR do not matter within its line", of=CONDITIONAL_STORES)
def successes(rng: Random, form: Form) -> Iterator[Trial]:
    offsets = [LINE_SIZE - size_of(form), *range(0, 16, size_of(form)), 24, 32]
    sc = f"{form.mnemonic} a2, [a1], ->t"
    rows = {f"at byte {n}": (f"lr.{'bhwd'[turn % 4]} [a0], ->zero; {sc}", _LINE + n) for turn, n in enumerate(offsets)}
    return _sequences(rng, _STORED, rows)


@aspect("Only a write to the line ends a reservation", of=CONDITIONAL_STORES)
def survivals(rng: Random, form: Form) -> Iterator[Trial]:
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
    return _sequences(rng, _STORED, {name: (f"{lr}; {line}; {sc}", at) for name, (line, at) in between.items()})


@aspect("Without a reservation of its line, SC gives 1, checks nothing and stores nothing", of=CONDITIONAL_STORES)
def misses(rng: Random, form: Form) -> Iterator[Trial]:
    lr = f"lr.{_letter(form)} [a0], ->zero"
    sc, again = f"{form.mnemonic} a2, [a1], ->t", f"{form.mnemonic} a0, [a0], ->t"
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
    yield from _sequences(rng, _MISSED, rows)
    everywhere = [f"{form.mnemonic} zero, [zero], ->{name}" for name in DESTINATION_NAMES]
    yield Trial("a status of 1 to every destination", state(), everywhere)
    for bit in range(LINE_SIZE.bit_length() - 1, XLEN):
        program = f"{lr}; {form.mnemonic} a0, [a1], ->u"
        yield Trial(f"a difference only in bit {bit}", state(a0=_LINE, a1=1 << bit ^ _LINE), program)


def _writers(rng: Random, size: int) -> Iterator[Call | None]:
    """Every other form that writes elements of a size, aimed at the line. A pair has only its second in it."""
    for form in *stores.FORMS, *ATOMICS:
        if size_of(form) == size and form not in _RESERVING:
            offset = -size if span_of(form) > size else rng.randrange(0, LINE_SIZE, step_of(form))
            yield accessing(rng, form, _LINE + offset)
    yield from (copying(rng, form, {}, 0x400, _LINE + (LINE_SIZE - 1) * (1 if size > 2 else -1)) for form in COPIES)


@aspect("Any write to the line ends its reservation", of=CONDITIONAL_STORES)
def losses(rng: Random, form: Form) -> Iterator[Trial]:
    lr, sc = f"lr.{_letter(form)} [x3], ->zero", f"{form.mnemonic} x3, [x3], ->u"
    for call in filter(None, _writers(rng, size_of(form))):
        hold(call.given, GPR_NUMBERS["x3"], _LINE + 24)
        yield call.between([lr], [sc]).trial(f"after {call.form.mnemonic}", answer=Answer(words={"u#1": _MISSED}))


@aspect("In the reserved line, a bad address faults, and changes nothing but the reservation", of=CONDITIONAL_STORES)
def faults(rng: Random, form: Form) -> Iterator[Trial]:
    for off in (1, 2, 4)[: size_of(form).bit_length() - 1]:
        call = atomic(rng, form, _LINE + off, -1, 7)
        yield (exposed(call) if off == 1 else call).refused(f"off by {off}", Rule.ACCESS_ALIGNED)
    call = atomic(rng, form, APPLICATION_MEMORY_SIZE, -1, 7)
    hold(call.given, GPR_NUMBERS["s0"], FIRST_APPLICATION_RING)
    call = call.but(before=[SYSTEM, *call.before, "ssrset s0, CORE_STATE"])
    yield call.refused("out of reach after a change of ring", Rule.ACCESS_IN_MEMORY)
    yield call.refused("the reservation ends", Rule.ACCESS_IN_MEMORY, hidden=[RESERVATION])

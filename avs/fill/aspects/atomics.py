"""Atomic updates, compare-and-swap and the line copy."""

from collections.abc import Iterator, Mapping
from random import Random

from avs.fill.aspect import aspect
from avs.fill.aspects.transfers import BOUNDARIES, HIGH_BOUNDARIES, application_ring, in_memory
from avs.model import Rule
from avs.model.access import APPLICATION_MEMORY_SIZE, LINE_SIZE, line_of
from avs.model.bits import unsigned
from avs.model.forms import Form
from avs.model.scalar.atomics import COPY_SIZE
from avs.model.state import DEFAULT_MEMORY_SIZE
from avs.stimulus import pairs
from avs.stimulus.call import Call
from avs.stimulus.pairs import Kinds, signed_range
from avs.stimulus.recipes.accesses import (
    ATOMICS,
    CONDITIONAL_STORES,
    COPIES,
    atomic,
    copying,
    data_address,
    size_of,
    with_memory_size,
)
from avs.stimulus.series import in_series
from avs.stimulus.surroundings import reissued
from avs.stimulus.trial import Trial
from avs.stimulus.words import largest, negative, smallest, under_noise

_SWAPS = [form for form in ATOMICS if "CAS" in form.mnemonic]
_UPDATES = [form for form in ATOMICS if form.mnemonic[1:3] in ("W.", "D.")]
_LAST, _LAST_SHARED = DEFAULT_MEMORY_SIZE - COPY_SIZE, APPLICATION_MEMORY_SIZE - COPY_SIZE


def _on_memory(rng: Random, form: Form, kinds: Kinds) -> Iterator[Trial]:
    """Rows of what memory holds, then the operands, whose unused bits get noise. The elements lie side by side."""
    size, noisy = size_of(form), dict[int, int]()
    for title, rows in kinds:
        calls = {}
        for n, (label, (old, *operands)) in enumerate(rows.items()):
            operands = [noisy.setdefault(each, under_noise(rng, each, 8 * size)) for each in operands]
            calls[label] = atomic(rng, form, 0x800 + n * size, old, *operands)
        yield from in_series(title, calls)


@aspect(
    "Just the element is read and written; a word is sign-extended, and less is not", of=ATOMICS + CONDITIONAL_STORES
)
def elements(rng: Random, form: Form) -> Iterator[Trial]:
    """A CAS finds what it expects. Each value meets its complement, so that one of the two wins any comparison."""
    size = size_of(form)
    width, mixed = 8 * size, negative(rng, 8 * size) | 1 << 8 * size - 2
    values = {"the smallest": smallest(width), "the largest": largest(width), "zero": 0, "all ones": -1}
    for name, old in (values | {"mixed bytes": mixed, "their complement": ~mixed}).items():
        operands = [under_noise(rng, each, width) for each in ((old, ~old) if form in _SWAPS else (~old,))]
        result = 0 if form in CONDITIONAL_STORES else old if size > 2 else unsigned(old, width)
        yield atomic(rng, form, data_address(rng, size), old, *operands, guard=2).trial(name, gives=[result])


@aspect("Memory gets the operation's result at its own width", of=_UPDATES)
def updates(rng: Random, form: Form) -> Iterator[Trial]:
    width, function = 8 * size_of(form), form.mnemonic[3:]
    rights = signed_range(width)
    yield from _on_memory(rng, form, pairs.limits(rng, width, rights))
    if function in ("ADD", "SUB"):
        yield from _on_memory(rng, form, pairs.carry_chains(width, rights, subtracts=function == "SUB"))
    elif function[1:] in ("MIN", "MAX"):
        yield from _on_memory(rng, form, pairs.orders(width, rights, is_signed=function[0] == "S", chooses=True))


@aspect("Memory that differs from SrcR in any bit is read, and left as it is", of=_SWAPS)
def mismatches(rng: Random, form: Form) -> Iterator[Trial]:
    width = 8 * size_of(form)
    kinds = pairs.differing_bits(rng, width, signed_range(width))
    return _on_memory(rng, form, [(title, {n: (a, b, ~b) for n, (a, b) in rows.items()}) for title, rows in kinds])


@aspect("The address is checked before the value, and a fault leaves a reservation as it is", of=ATOMICS)
def kept_reservation(rng: Random, form: Form) -> Iterator[Trial]:
    address, is_wide = data_address(rng, 8), size_of(form) > 1
    call = atomic(rng, form, address + 1 if is_wide else 1 << 40, -1, 1, 2)
    reserved = line_of(address) + LINE_SIZE * form.mnemonic.startswith("LR")
    yield call.on(reservation=reserved).refused(
        "with a reservation", Rule.ACCESS_ALIGNED if is_wide else Rule.ACCESS_IN_MEMORY
    )


def _copies(rng: Random, form: Form, rows: Mapping[str, tuple[int, int]]) -> Iterator[tuple[str, Call]]:
    """Rows of source and destination."""
    for name, places in rows.items():
        if call := copying(rng, form, {}, *places):
            call = in_memory(call, max(places)) if "across" in name else with_memory_size(call, DEFAULT_MEMORY_SIZE)
            yield name, call.on(core_state=application_ring(rng)) if "application" in name else call


def _straddling(boundaries: Mapping[str, tuple[int, int]]) -> dict[str, tuple[int, int]]:
    return {f"across {name}": (first - 13, second - 50) for name, (first, second) in boundaries.items()}


@aspect("Exactly 64 bytes are copied, at any alignment", of=COPIES)
def copies(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"whole lines": (0x400, 0x800), "from the end": (_LAST, 0x400), "to the end": (0x400, _LAST)}
    rows["to the end of an application's memory"] = 0x400, _LAST_SHARED
    rows |= {f"from byte {n} to byte {3 * n % 8}": (0x838 + n, 0x4C0 + 3 * n % 8) for n in range(1, 8)}
    return (call.trial(name) for name, call in _copies(rng, form, rows | _straddling(BOUNDARIES)))


@aspect("An address carries past its low 16 bits", of=COPIES)
def high_addresses(rng: Random, form: Form) -> Iterator[Trial]:
    return (call.trial(name) for name, call in _copies(rng, form, _straddling(HIGH_BOUNDARIES)))


@aspect("Every byte is read before any is written", of=COPIES)
def overlaps(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {f"{distance} bytes on": (0x480, 0x480 + distance) for distance in (1, 8, 63, 0, -1, -63)}
    return (call.trial(name) for name, call in _copies(rng, form, rows))


@aspect("The source is checked whole, then the destination, before any write", of=COPIES)
def faults(rng: Random, form: Form) -> Iterator[Trial]:
    places = {"past the end": _LAST + 1, "with a high bit": 1 << 40 | 0x800, "that wraps": -1}
    places["past an application's memory"] = _LAST_SHARED + 1
    rows = {f"a source {name}": (address, 0x400) for name, address in places.items()}
    rows |= {f"a destination {name}": (0x400, address) for name, address in places.items()}
    calls = dict(_copies(rng, form, rows | {"both past the end": (_LAST + 2, _LAST + 1)}))
    yield from (call.refused(name, Rule.ACCESS_IN_MEMORY) for name, call in calls.items())
    if mended := copying(rng, form, {}, 0x400, 0x800):
        broken, rule = calls["a destination past the end"], "Once a handler has mended an address, all is copied"
        yield reissued("tried again", broken, mended, Rule.ACCESS_IN_MEMORY).but(rule=rule)

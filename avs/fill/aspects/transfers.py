"""Loads, stores and prefetches; and the addresses, good and bad, of every scalar access."""

from collections.abc import Iterator, Mapping
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.access import APPLICATION_MEMORY_SIZE, FIRST_APPLICATION_RING, LINE_SIZE
from avs.model.bits import unsigned
from avs.model.fields import Signed
from avs.model.forms import Form
from avs.model.registers import FIRST_T, PUSH_T, PUSH_U
from avs.model.scalar import stores
from avs.model.scalar.addressing import POST_INDEX
from avs.model.state import DEFAULT_MEMORY_SIZE, NUMERIC_FLAGS_MASK, RING_MASK
from avs.stimulus.call import Call, Codes, fill_queues, hold, sources, staged
from avs.stimulus.pairs import corners
from avs.stimulus.recipes.accesses import (
    ATOMICS,
    CODE_SPACE,
    CONDITIONAL_STORES,
    PREFETCHES,
    TRANSFERS,
    accessing,
    aimed,
    base_of,
    data_address,
    put,
    size_of,
    span_of,
    step_of,
    transfer_of,
    transferring,
    with_memory_size,
)
from avs.stimulus.series import in_series
from avs.stimulus.surroundings import reissued
from avs.stimulus.trial import Answer, Trial
from avs.stimulus.words import largest, negative, positive, smallest, under_noise

BOUNDARIES = {"a line": (0x540, 0xA80), "a page": (0x5000, 0xF000)}
"""One to go up across, and one to go down across."""
HIGH_BOUNDARIES = {"64 KiB": (0x1_0000, 0x3_0000)}
"""They have an aspect of their own, since they need more memory than the ASL has."""
_ACCESSES = [*TRANSFERS, *ATOMICS, *CONDITIONAL_STORES]
_LANES = 16


def in_memory(call: Call, address: int) -> Call:
    """With the least memory that goes on past the address."""
    return with_memory_size(call, max(DEFAULT_MEMORY_SIZE, 1 << (address + 2 * LINE_SIZE).bit_length()))


def application_ring(rng: Random) -> int:
    return rng.choice([FIRST_APPLICATION_RING, rng.randint(FIRST_APPLICATION_RING, RING_MASK)])


def exposed(call: Call) -> Call:
    """With its results sent to full queues, and the flags set: all of which a fault must leave alone."""
    pushes = dict(zip((field.name for field in call.form.outputs), (PUSH_T, PUSH_U), strict=False))
    call = call.recoded(pushes).on(core_state=call.given.core_state | NUMERIC_FLAGS_MASK)
    fill_queues(call.given)
    return call


@aspect("An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says", of=TRANSFERS)
def elements(rng: Random, form: Form) -> Iterator[Trial]:
    size, count, is_store = size_of(form), transfer_of(form).count, form in stores.FORMS
    least, most, mixed = smallest(8 * size), largest(8 * size), negative(rng, 8 * size) | 1 << 8 * size - 2
    rows = {"the smallest": (least, most), "the largest": (most, least + 1)}
    for name, pair in (rows | {"mixed bytes": (mixed, ~mixed), "their complement": (~mixed, mixed)}).items():
        values, address = pair[:count], data_address(rng, step_of(form))
        if call := aimed(rng, form, address, data=[under_noise(rng, value, 8 * size) for value in values]):
            put(rng, call, address, size, [~value for value in values] if is_store else values, guard=2)
            data = b"".join(value.to_bytes(size, "little", signed=True) for value in values)
            extends = "U" not in form.mnemonic.removeprefix("HL.").removeprefix("C.")[:3]
            loaded = [value if extends else unsigned(value, 8 * size) for value in values]
            stored = Answer(memory={address: data})
            yield call.trial(name, answer=stored) if is_store else call.trial(name, gives=loaded)
    if not is_store and (call := aimed(rng, form, 0)):
        yield call.trial("zero, from address 0")


@aspect("An element may lie in any lane of a wide bus", of=[*TRANSFERS, *ATOMICS])
def lanes(rng: Random, form: Form) -> Iterator[Trial]:
    places = {n: 0x600 + n * (_LANES + 1) for n in range(0, _LANES, step_of(form))}
    calls = {n: call for n, address in places.items() if (call := accessing(rng, form, address))}
    if base_of(form):
        return in_series("at byte", calls)
    return (call.trial(f"at byte {n}") for n, call in calls.items())


def _indexes(rng: Random, form: Form) -> dict[str, tuple[int, Codes]]:
    """With the codes of their modifier and shift; or else the limits of the displacement."""
    if displacement := next((field for field in form.inputs if isinstance(field, Signed)), None):
        return {f"by {name}": (value, {}) for name, value in corners(displacement.width).items()}
    rows: dict[str, tuple[int, Codes]] = {}
    shifts = (0, 31, rng.randrange(1, 31)) if any(field.name == "shamt" for field in form.inputs) else (0,)
    for code, name in enumerate(("a wide index", ".sw", ".uw", ".neg")):
        for turn, shift in enumerate(shifts):
            for sign in (negative, positive) if not turn else ((negative, positive)[turn % 2],):
                index = under_noise(rng, sign(rng, 32), 32)
                label = f"{name}, a {sign.__name__} word" + ", shifted" * bool(shift)
                rows[label] = index, {"SrcRType": code, "shamt": shift}
    return rows


@aspect("An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps", of=TRANSFERS)
def offsets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = _indexes(rng, form).items()
    calls = {k: call for k, row in rows if (call := transferring(rng, form, data_address(rng, step_of(form)), *row))}
    if base_of(form):
        yield from in_series("offsets", calls)
        return
    yield from (call.trial(name) for name, call in calls.items())
    if call := accessing(rng, form, data_address(rng, step_of(form))):
        yield call.on(tpc=call.given.tpc + 2).trial("from an odd halfword", rule="The base is TPC, rounded down to 4")


def _across(rng: Random, form: Form, boundaries: Mapping[str, tuple[int, int]]) -> Iterator[Trial]:
    """An offset takes its base over the boundary. A form without one has its element next to it."""
    step = step_of(form)
    for name, (up, down) in boundaries.items():
        if form in TRANSFERS:
            below = step if transfer_of(form).mode is POST_INDEX else 0
            rows = {f"up across {name}": (up - below, 1), f"down across {name}": (down + below - step, -1)}
            calls = {k: transferring(rng, form, at, sign * _one_step(form)) for k, (at, sign) in rows.items()}
        else:
            places = {f"at the start of {name}": up, f"at the end of {name}": down - step}
            calls = {k: accessing(rng, form, at) for k, at in places.items()}
        for (title, call), boundary in zip(calls.items(), (up, down), strict=True):
            if call:
                yield in_memory(call, boundary).trial(title)


def _one_step(form: Form) -> int:
    """The least offset that leaves a base aligned, or that keeps the data clear of the code."""
    return max(1, step_of(form) // transfer_of(form).scale) if base_of(form) else CODE_SPACE


@aspect("An address carries and borrows across each boundary, and a pair may lie on both sides", of=_ACCESSES)
def crossings(rng: Random, form: Form) -> Iterator[Trial]:
    yield from _across(rng, form, BOUNDARIES)
    if form in TRANSFERS and base_of(form):
        name, steps = ("down past 0", -2) if transfer_of(form).mode is POST_INDEX else ("up past the top", 2)
        if call := transferring(rng, form, step_of(form), steps * _one_step(form)):
            yield call.trial(name)


@aspect("An address carries and borrows past its low 16 bits", of=_ACCESSES)
def high_addresses(rng: Random, form: Form) -> Iterator[Trial]:
    return _across(rng, form, HIGH_BOUNDARIES)


@aspect("The last bytes that a ring may reach are like any others", of=_ACCESSES)
def last_places(rng: Random, form: Form) -> Iterator[Trial]:
    for name, end, ring in (
        ("the end of memory", DEFAULT_MEMORY_SIZE, rng.randrange(FIRST_APPLICATION_RING)),
        ("the end of an application's memory", APPLICATION_MEMORY_SIZE, application_ring(rng)),
    ):
        if call := accessing(rng, form, (end - span_of(form)) // step_of(form) * step_of(form)):
            yield call.on(core_state=ring).trial(name)


@aspect(
    "An access faults if it is misaligned, or else at its first element out of reach, with no effect",
    of=[*TRANSFERS, *ATOMICS],
)
def faults(rng: Random, form: Form) -> Iterator[Trial]:
    size, inside = size_of(form), data_address(rng, 8)
    first = span_of(form) - size
    misaligned = {f"off by {n}": inside + n for n in (1, 2, 4) if n < size}
    misaligned |= {"misaligned and out of reach": -1 if base_of(form) else -size // 2} if size > 1 else {}
    beyond = {
        "past the end": DEFAULT_MEMORY_SIZE - first,
        "past an application's memory": APPLICATION_MEMORY_SIZE - first,
    }
    beyond |= {"bit 32 set": 1 << 32 | inside, "bit 63 set": 1 << 63 | inside, "the top of the address space": -size}
    beyond["another high bit set"] = 1 << rng.choice([*range(20, 32), *range(33, 63)]) | inside
    for name, address in (misaligned | beyond).items():
        if call := accessing(rng, form, address):
            call = with_memory_size(call, DEFAULT_MEMORY_SIZE)
            call = call.on(core_state=application_ring(rng)) if "application" in name else call
            call = exposed(call) if name == ("off by 1" if size > 1 and not first else "past the end") else call
            yield call.refused(name, Rule.ACCESS_ALIGNED if name in misaligned else Rule.ACCESS_IN_MEMORY)


@aspect("Once a handler has mended its address, an access runs as if for the first time", of=[*TRANSFERS, *ATOMICS])
def reissue(rng: Random, form: Form) -> Iterator[Trial]:
    """A pair first faults on its second element, when the first may be under way."""
    size, base, address = size_of(form), base_of(form), data_address(rng, 8)
    is_misaligned = base and 1 < size == span_of(form)
    error = 1 if is_misaligned else DEFAULT_MEMORY_SIZE + size - span_of(form) - address
    if mended := accessing(rng, form, address):
        broken = mended.on(tpc=mended.given.tpc + (0 if base else error))
        if base:
            hold(broken.given, code := base.extract(broken.word.bits), broken.given.gpr[code] + error)
        name = "after a misaligned address" if is_misaligned else "after an address out of reach"
        yield reissued(name, broken, mended, Rule.ACCESS_ALIGNED if is_misaligned else Rule.ACCESS_IN_MEMORY)


def _prefetching(form: Form, address: int, offset: int, codes: Codes) -> Call:
    displacement = {field.name: offset for field in form.inputs if isinstance(field, Signed)}
    values = dict(zip((field.name for field in sources(form)), (address, offset), strict=False))
    return staged(form, {**codes, **displacement}, values)


@aspect("A prefetch gives its address, if it has a destination, and changes nothing else", of=PREFETCHES, idle=True)
def hints(rng: Random, form: Form) -> Iterator[Trial]:
    for level in range(3 if form.shape.size == 6 else 1):
        address, offset = data_address(rng, 8), 8 - 12 * level
        call = _prefetching(form, address, offset, {"model": level})
        yield call.trial(f"level {level + 1}", gives=[address + offset])


@aspect("A prefetch forms its address as a load does", of=PREFETCHES, idle=True)
def hint_offsets(rng: Random, form: Form) -> Iterator[Trial]:
    calls = {name: _prefetching(form, data_address(rng, 1), *row) for name, row in _indexes(rng, form).items()}
    return in_series("offsets", calls)


@aspect("No address makes a prefetch fault", of=PREFETCHES, idle=True)
def hint_places(rng: Random, form: Form) -> Iterator[Trial]:
    places = {"an odd address": 0x401, "past the end": DEFAULT_MEMORY_SIZE, "the top of the address space": -1}
    return (_prefetching(form, address, 0, {}).trial(name) for name, address in places.items())


@aspect("A program goes on after a prefetch has found no source", of=PREFETCHES)
def hint_reissue(rng: Random, form: Form) -> Iterator[Trial]:
    mended = _prefetching(form, data_address(rng, 8), 8, {})
    yield reissued("after a missing t#1", mended.recoded({"SrcL": FIRST_T}), mended, Rule.QUEUE_SOURCE_AVAILABLE)


@aspect("A fault saves the address of the access itself", of=[form for form in TRANSFERS if not base_of(form)])
def saved_address(rng: Random, form: Form) -> Iterator[Trial]:
    """An access with a base register shows this when a handler has mended that register."""
    if call := accessing(rng, form, DEFAULT_MEMORY_SIZE):
        call = with_memory_size(call, DEFAULT_MEMORY_SIZE)
        yield call.refused("past the end", Rule.ACCESS_IN_MEMORY, hidden=["EBARG_TPC_ACR0"])

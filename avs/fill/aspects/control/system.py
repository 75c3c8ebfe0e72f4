"""Where a system instruction may stand, how it uses T and U, and what fences and maintenance do."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, Rule
from avs.model.forms import Form, Unit
from avs.model.registers import FIRST_T, FIRST_U, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.scalar.system import ASID_BITS, VIRTUAL_ADDRESS_BITS
from avs.stimulus.call import Call, call_with, forms_named, sources
from avs.stimulus.control import DATA, FLOATING, SCALAR_STARTS, STANDARD, STARTS, SYSTEM
from avs.stimulus.legal import a_call
from avs.stimulus.recipes.system import FENCES, TLB, TRACELESS, operand_for
from avs.stimulus.trial import Trial, state

_FORMS = [form for form in PTO.forms if form.unit is Unit.SYS]
_READERS = list(filter(sources, _FORMS))
_WRITERS = [form for form in _FORMS if form.outputs and form.outputs[0].width]
_HOMES = {"LSRGET": list(STARTS.values()), "SETC.TGT": [STANDARD, FLOATING]}
_SIGN = 1 << VIRTUAL_ADDRESS_BITS - 1
_REFUSED = {
    "ASSERT": (0, Rule.ASSERTION_HOLDS),
    "TLB.IA": (1 << ASID_BITS, Rule.ASID_FITS),
    **dict.fromkeys(["TLB.IV", "TLB.IAV"], (_SIGN, Rule.ADDRESS_CANONICAL)),
}
"""An operand on which each faults."""
_STILL_OPEN = "lsrget 0, ->s0"
_READ = "The entry of {} that it names is read and stays, and must be available"
_PUSHED = "The result becomes {}#1 at once, and a full queue loses its oldest entry"


def _in_a_bundle(form: Form, *operands: int) -> Call:
    return call_with(form, *operands).but(before=[SYSTEM])


@aspect("It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault", of=_FORMS)
def placement(rng: Random, form: Form) -> Iterator[Trial]:
    call, homes = a_call(rng, form, {"LSR_ID": 0}).but(after=()), _HOMES.get(form.mnemonic, [SYSTEM])
    misplaced = Rule.IN_SYSTEM_BUNDLE if homes == [SYSTEM] else Rule.BUNDLE_HAS_TARGET
    for kind, start in STARTS.items():
        if start in homes:
            yield call.but(before=[start]).trial(f"in {kind} bundle")
        else:
            before = [homes[0], start] if kind in SCALAR_STARTS else [start]
            yield call.but(before=before).refused(f"in {kind} bundle", misplaced)
    yield call.but(before=[f"C.{homes[0]}"]).trial("after a compressed start")
    yield call.but(before=[homes[0], "B.CATR aq"]).trial("after a header")
    outside = {"outside a bundle": call.but(before=()), "after the bundle's end": call.but(before=[homes[0], "BSTOP"])}
    if sources(form):
        outside["which outranks an unavailable source"] = call.but(before=()).recoded({"SrcL": FIRST_T})
    yield from (each.refused(name, Rule.INSTRUCTION_IN_BUNDLE) for name, each in outside.items())


@aspect(_READ.format("U"), of=_READERS, name="u-sources", queue="u", first=FIRST_U)
@aspect(_READ.format("T"), of=_READERS, name="t-sources", queue="t", first=FIRST_T)
def queue_sources(rng: Random, form: Form, queue: str, first: int) -> Iterator[Trial]:
    """Where some value makes it fault, the entries that it does not name hold that value."""
    bad, rule = _REFUSED.get(form.mnemonic, (2, None))
    for age in range(QUEUE_DEPTH):
        call, name, good = a_call(rng, form, {"SrcL": first + age}), f"{queue}#{age + 1}", operand_for(rng, form)
        yield call.on(**{queue: (bad,) * age + (good,)}).trial(name)
        if rule:
            entries = tuple(bad if n == age else 2 for n in range(QUEUE_DEPTH))
            yield call.on(**{queue: entries}).refused(f"only {name} is refused", rule)
        short = call.on(**dict.fromkeys("tu", (2,) * (age + 1)) | {queue: (2,) * age})
        yield short.refused(f"no {name}", Rule.QUEUE_SOURCE_AVAILABLE)


@aspect(_PUSHED.format("u"), of=_WRITERS, name="u-results", queue="u", code=PUSH_U)
@aspect(_PUSHED.format("t"), of=_WRITERS, name="t-results", queue="t", code=PUSH_T)
def pushes(rng: Random, form: Form, queue: str, code: int) -> Iterator[Trial]:
    for depth in range(QUEUE_DEPTH + 1):
        call = a_call(rng, form, {"RegDst": code}).on(**{q: tuple(rng.sample(range(1, 99), depth)) for q in "tu"})
        yield call.between(after=[f"addi {queue}#1, 0, ->s0"]).trial(f"onto {depth} entries")


@aspect("A read whose result is lost leaves zero as it is, and is checked all the same", of=_WRITERS)
def lost_results(rng: Random, form: Form) -> Iterator[Trial]:
    call = a_call(rng, form, {"RegDst": 0})
    yield call.between(after=["addi zero, 0, ->t"]).trial("zero is read afterwards")
    rule = Rule.LOCAL_REGISTER_ASSIGNED if form.mnemonic == "LSRGET" else Rule.SYSTEM_REGISTER_EXISTS
    yield call.recoded({form.inputs[-1].name: 0x7FF}).refused("an unknown register", rule)


@aspect("It retires in any ring and with any operand, and leaves its bundle open and all else as it was", of=TRACELESS)
def no_trace(rng: Random, form: Form) -> Iterator[Trial]:
    call = _in_a_bundle(form, DATA)
    for ring in 0, 1, 2, 15:
        given = state(ring=ring, memory={DATA: rng.randbytes(8)}, flags=rng.randrange(1, 32))
        yield call.but(given=given, after=[_STILL_OPEN, "BSTOP"]).on(gpr=call.given.gpr).trial(f"in ring {ring}")
    stored = [SYSTEM, f"addi zero, {DATA}, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]"]
    yield call.but(before=stored, after=["ldi [s0, 0], ->s2"]).trial("between a store and a load")
    if sources(form):
        for name, value in {"zero": 0, "odd": DATA + 1, "not canonical": _SIGN, "all ones": -1}.items():
            yield _in_a_bundle(form, value).trial(name)


@aspect("In ring 0 it retires, and leaves its bundle open and all else as it was", of=TLB)
def invalidations(rng: Random, form: Form) -> Iterator[Trial]:
    values = {"TLB.IALL": [0], "TLB.IA": [0, 1, 0x8000, 0xFFFF]}.get(form.mnemonic, [0, 1, _SIGN - 1, -_SIGN, -1])
    for value in values:
        name = f"for {value:#x}" if sources(form) else "for everything"
        yield _in_a_bundle(form, value).but(after=[_STILL_OPEN]).trial(name)


@aspect("An address space's number has 16 bits, and bits 63:47 of an address agree", of=filter(sources, TLB))
def wide_operands(rng: Random, form: Form) -> Iterator[Trial]:
    least, rule = _REFUSED[form.mnemonic]
    values = {f"only bit {bit} set": 1 << bit | rng.randrange(least) for bit in range(least.bit_length() - 1, 64)}
    values |= {f"only bit {bit} clear": ~(1 << bit) for bit in (VIRTUAL_ADDRESS_BITS - 1, VIRTUAL_ADDRESS_BITS, 63)}
    return (_in_a_bundle(form, value).refused(name, rule) for name, value in values.items())


@aspect("Only ring 0 maintains the TLB", of=TLB)
def rings(rng: Random, form: Form) -> Iterator[Trial]:
    for ring in 1, 2, 4, 8, 15:
        yield a_call(rng, form).on(core_state=ring).refused(f"in ring {ring}", Rule.TLB_FROM_RING_0)
    if sources(form):
        call = _in_a_bundle(form, _REFUSED[form.mnemonic][0]).on(core_state=1)
        yield call.refused("which outranks a bad operand", Rule.TLB_FROM_RING_0)


def _fencing(rng: Random, form: Form, *masks: tuple[int, int]) -> Iterator[Trial]:
    calls = [a_call(rng, form, {"PRED_IMM": earlier, "SUCC_IMM": later}) for earlier, later in masks]
    for call, (earlier, later) in zip(calls, masks, strict=True):
        yield call.trial(f"masks {earlier} and {later}" if form.inputs else "in ring 0")
    yield from (calls[0].on(core_state=ring).trial(f"in ring {ring}") for ring in (1, 2))
    stored = calls[0].but(before=[SYSTEM, f"addi zero, {DATA}, ->s0; sdi s0, [s0, 0]"], after=["ldi [s0, 0], ->s1"])
    yield stored.trial("a store and a load", rule="A load after the fence sees a store before it")


@aspect("A fence drops the reservation, so the store that follows fails", of=FENCES)
def fences(rng: Random, form: Form) -> Iterator[Trial]:
    return _fencing(rng, form, *[(3, 3), (1, 2), (2, 1), (4, 4), (7, 7)][: 5 if form.inputs else 1])


@aspect("With an empty mask it is still a fence, and drops the reservation", of=forms_named("FENCE.D"))
def empty_masks(rng: Random, form: Form) -> Iterator[Trial]:
    return _fencing(rng, form, (0, 0), (0, 3), (3, 0))


@aspect("With the instruction bit of a mask it is a fence, and drops the reservation", of=forms_named("FENCE.D"))
def instruction_masks(rng: Random, form: Form) -> Iterator[Trial]:
    return _fencing(rng, form, (8, 0), (0, 8), (8, 8), (15, 15))


@aspect("Any bit that is set passes the assertion", of=forms_named("ASSERT"))
def true_assertions(rng: Random, form: Form) -> Iterator[Trial]:
    yield from (_in_a_bundle(form, 1 << bit).trial(f"bit {bit}") for bit in range(64))
    yield _in_a_bundle(form, -1).on(core_state=2).but(after=[_STILL_OPEN]).trial("in ring 2")

"""Every scalar form between two neighbours, in case a core treats one of them unlike the rest of its kind."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO
from avs.model.forms import Form, Unit
from avs.model.numerics.formats import U8
from avs.model.registers import FIRST_T, GPR_COUNT, GPR_NAMES, PUSH_T
from avs.model.scalar import conditions
from avs.stimulus.call import POISON, Call, Codes, hold, lowest_bits, sources
from avs.stimulus.legal import telling_call
from avs.stimulus.tiles import make_tile
from avs.stimulus.trial import Trial

_SPARE_LINE = 0x380
_FORWARDED = "A source has what was written just before it, and not just after; the result is there at once"
_FORMS = [
    form
    for form in PTO.forms
    if form.unit not in (Unit.SYS, Unit.BLOCK)
    and (form.outputs or form.unit in (Unit.AGU, Unit.AMO) or form in conditions.FORMS)
]


def _calls(rng: Random, forms: list[Form], codes: Codes | None = None) -> Iterator[tuple[str, Call]]:
    for form in forms:
        if call := telling_call(rng, form, codes or {}, among=lowest_bits(sources(form))):
            yield f"{form.mnemonic} {form.match:#x}" if len(PTO.by_mnemonic[form.mnemonic]) > 1 else form.mnemonic, call


def _one_of_each_shape(rng: Random) -> list[Form]:
    """Forms of one unit with the same register fields share their paths through a core."""
    by_shape = {
        (form.unit, form.shape.size, *((each.name, each.mask) for each in (*sources(form), *form.outputs))): form
        for form in rng.sample(_FORMS, len(_FORMS))
    }
    return [form for form in _FORMS if form in by_shape.values()]


def _results(call: Call) -> list[str]:
    codes = [call.codes[field.name] for field in call.form.outputs]
    return ["t#1" if code == PUSH_T else GPR_NAMES[code] for code in codes if code == PUSH_T or code < GPR_COUNT]


@aspect(_FORWARDED, of=["PROGRAM"])
def forwarding(rng: Random, _: str) -> Iterator[Trial]:
    return _forwarded(_calls(rng, _FORMS))


@aspect(_FORWARDED, of=["PROGRAM"])
def forwarding_to_tests(rng: Random, _: str) -> Iterator[Trial]:
    """A test of an OR is true whatever its source holds, unless its immediate is zero."""
    for form in (each for each in _FORMS if each.mnemonic.endswith(("CMP.ORI", "SETC.ORI"))):
        zeros = {name: 0 for name in form.codes(0) if name.startswith("simm")}
        yield from _forwarded((f"{name} of zero", call) for name, call in _calls(rng, [form], zeros))


def _forwarded(calls: Iterator[tuple[str, Call]]) -> Iterator[Trial]:
    for name, staged in calls:
        for position, field in enumerate(sources(staged.form)):
            if (code := staged.codes[field.name]) >= FIRST_T:
                continue
            source, value, results = GPR_NAMES[code], staged.given.gpr[code], _results(staged)
            call = staged.between(
                after=[f"xori {results[position % len(results)] if results else 'zero'}, 3, ->{source}"]
            )
            right = call.outcome()
            hold(call.given, carrier := next(call.spare_gprs()), value)
            right.state.gpr[carrier] = value
            for stale in POISON, 0, ~value, value + 1, *staged.given.gpr:
                hold(call.given, code, stale)
                if call.outcome() != right:
                    break
            yield call.between([f"c.movr {GPR_NAMES[carrier]}, ->{source}"]).trial(f"{name}, {field.name}")


@aspect("A result does not land on what the next instruction writes", of=["PROGRAM"])
def overwritten_results(rng: Random, _: str) -> Iterator[Trial]:
    for name, call in _calls(rng, _FORMS):
        for result in (each for each in _results(call) if each in GPR_NAMES):
            yield call.between(after=[f"addi zero, 77, ->{result}"]).trial(f"{name}, to {result}")


@aspect("The zero register still reads as 0 after a result is sent to it", of=["PROGRAM"])
def zero_register(rng: Random, _: str) -> Iterator[Trial]:
    for name, call in _calls(rng, _one_of_each_shape(rng)):
        if outputs := {field.name: 0 for field in call.form.outputs if field.width}:
            reads = [
                f"add zero, zero<<1, ->{GPR_NAMES[code]}" for code, _ in zip(call.spare_gprs(), "12", strict=False)
            ]
            yield call.recoded(outputs).between(after=reads).trial(name)


@aspect("The open bundle, a reservation of another line and the tiles stay", of=["PROGRAM"])
def hidden_state(rng: Random, _: str) -> Iterator[Trial]:
    for name, call in _calls(rng, _one_of_each_shape(rng)):
        if not call.before and not call.after and not name.startswith("LR."):
            hold(call.given, code := next(call.spare_gprs()), _SPARE_LINE)
            call.given.tiles[0], spare = make_tile(U8, [[1, 2]]), GPR_NAMES[code]
            before = ["C.BSTART DIRECT, 64", f"lr.d [{spare}], ->zero"]
            yield call.between(before, [f"sc.d {spare}, [{spare}], ->{spare}", "C.BSTOP"]).trial(name)

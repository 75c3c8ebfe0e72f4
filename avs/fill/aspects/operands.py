"""Of every form with register operands: where they come from, and where its results go."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, Rule
from avs.model.fields import Field, Register
from avs.model.forms import Form, Unit
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH, SOURCE_NAMES
from avs.stimulus.call import Call, Codes, fill_queues, lowest_bits, sources
from avs.stimulus.legal import a_call, telling_call
from avs.stimulus.trial import Trial

_FORMS = [form for form in PTO.forms if sources(form) or form.outputs]
_LAST_GPR = GPR_COUNT - 1
"""Which a wrong bound would take for a queue entry or a discard."""


def _named(fields: list[Field] | tuple[Field, ...]) -> list[str]:
    return [field.name for field in fields if field.width]


def _reading_queues(form: Form) -> list[Field]:
    return [field for field in sources(form) if field.is_legal(FIRST_T)]


def _telling(rng: Random, form: Form, codes: Codes) -> Call | None:
    """A call in which it matters which registers are named."""
    fields = [field for field in form.shape.fields if isinstance(field, Register)]
    legal = all(field.is_legal(codes[field.name]) for field in fields if field.name in codes)
    return telling_call(rng, form, codes, among=lowest_bits(fields)) if legal else None


def _trials(rng: Random, form: Form, rows: Mapping[str, Codes]) -> Iterator[Trial]:
    calls = ((name, _telling(rng, form, codes)) for name, codes in rows.items())
    return (call.trial(name) for name, call in calls if call)


@aspect("A read leaves a queue as it is, and a push drops its oldest entry", of=_FORMS, idle=True)
def routing(rng: Random, form: Form) -> Iterator[Trial]:
    inputs, outputs = _named(_reading_queues(form)), _named(form.outputs)
    for name, firsts, pushes in (
        ("T to U", (FIRST_T, FIRST_U), (PUSH_U, PUSH_T)),
        ("U to T", (FIRST_U, FIRST_T), (PUSH_T, PUSH_U)),
    ):
        ages = QUEUE_DEPTH - 1, QUEUE_DEPTH - 1, *rng.sample(range(QUEUE_DEPTH - 1), 2)
        codes = {field: firsts[n % 2] + ages[n] for n, field in enumerate(inputs)}
        if call := _telling(rng, form, codes | dict(zip(outputs, pushes, strict=False))):
            fill_queues(call.given)
            yield call.trial(f"full queues, {name}")
    if inputs and outputs:
        codes = {field: FIRST_U + age for age, field in enumerate(inputs)} | dict.fromkeys(outputs, PUSH_U)
        yield from _trials(rng, form, {"U to U": codes})


@aspect("Sources are read before any result is written, and results are written in order", of=_FORMS, idle=True)
def aliasing(rng: Random, form: Form) -> Iterator[Trial]:
    inputs, outputs = _named(sources(form)), _named(form.outputs)
    rows = {f"{output} is {source}": {source: _LAST_GPR, output: _LAST_GPR} for source in inputs for output in outputs}
    if len(inputs) > 1:
        rows["one register in every source"] = dict.fromkeys(inputs, _LAST_GPR)
    if len(outputs) > 1:
        rows["both results to one register"] = dict.fromkeys(outputs, _LAST_GPR)
        rows["both results to one queue"] = dict.fromkeys(outputs, PUSH_T)
    return _trials(rng, form, rows)


@aspect("Sources that are one register are read before a result is written to it", of=_FORMS, idle=True)
def threefold_aliasing(rng: Random, form: Form) -> Iterator[Trial]:
    pairs = product(combinations(_named(sources(form)), 2), _named(form.outputs))
    rows = {f"{to} is {left} and {right}": dict.fromkeys((left, right, to), _LAST_GPR) for (left, right), to in pairs}
    return _trials(rng, form, rows)


@aspect("The zero register reads as 0, and a result sent there or to a discard code is lost", of=_FORMS, idle=True)
def nowhere(rng: Random, form: Form) -> Iterator[Trial]:
    outputs = _named(form.outputs)
    yield from _trials(rng, form, {f"{field} is zero": {field: 0} for field in (*_named(sources(form)), *outputs)})
    codes = rng.sample(range(GPR_COUNT, PUSH_U), PUSH_U - GPR_COUNT)
    first, *others = (dict(zip(outputs, codes[n:] + codes, strict=False)) for n in range(len(codes)))
    if outputs and (call := _telling(rng, form, first)):
        fill_queues(call.given)  # As sources, the same codes name queue entries.
        for each in others:  # A load that counts from TPC may be misaligned one word on.
            longer = call.between(after=[call.recoded(each).word])
            call = call if longer.outcome().fault else longer
        yield call.trial("discard codes")


@aspect(
    "A queue entry that is not available faults before any effect",
    of=[form for form in _FORMS if _reading_queues(form) and form.unit is not Unit.SYS],
)
def missing_entries(rng: Random, form: Form) -> Iterator[Trial]:
    """Each source alone names each entry, which is just past the end of its queue. SYS has aspects of its own."""
    fields = _reading_queues(form)
    for field in fields:
        legal = a_call(rng, form)
        for code in range(FIRST_T, len(SOURCE_NAMES)) if field.width else [FIRST_T]:
            queue, short, other = ("t", FIRST_T, FIRST_U) if code < FIRST_U else ("u", FIRST_U, FIRST_T)
            call = legal.on()
            fill_queues(call.given, short)
            if code == short:  # Beside an empty queue, the other is full, and the other sources read it.
                fill_queues(call.given, other)
                call = call.recoded({name: other + age for age, name in enumerate(_named(fields))})
            call = call.recoded({field.name: code}).on(**{queue: getattr(call.given, queue)[: code - short]})
            yield call.refused(f"{field} is {SOURCE_NAMES[code]}", Rule.QUEUE_SOURCE_AVAILABLE)

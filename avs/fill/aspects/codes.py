"""Of the scalar units but SYS: each code of each narrow field is used, and each way to meet a queue."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, instruction_set
from avs.model.fields import Destination, Field, Source
from avs.model.forms import Form, Unit
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH, SOURCE_NAMES
from avs.stimulus.call import Call, Codes, sources
from avs.stimulus.legal import legal_call
from avs.stimulus.pairs import corners
from avs.stimulus.series import in_series
from avs.stimulus.trial import Trial

_FORMS = [form for form in PTO.forms if form.unit in (Unit.ALU, Unit.BRU, Unit.AGU, Unit.AMO, Unit.FSU)]
_WITH_REGISTERS = [form for form in _FORMS if form.outputs or sources(form)[1:]]
_NARROW = 6
"""The width of the widest field that gets every code."""
_DRAWS = 6


def _showing(rng: Random, form: Form, codes: Codes) -> Call | None:
    """A call that is of this form; if it can be, with sources that differ and a result that is not 0."""
    call, isa = None, instruction_set(release=form.releases.first)
    for _ in range(_DRAWS):
        call = legal_call(rng, form, codes)
        if not call or not (instruction := isa.decode(call.word)) or instruction.form is not form:
            return None
        read = {call.codes[field.name] for field in sources(form)}
        if len({0, *map(call.read, read)}) < len(read | {0}):
            continue
        if form.unit not in (Unit.BRU, Unit.FSU) or not form.outputs or call.trial("").watched()[1][-1].writes[0].value:
            break
    return call


def _code(field: Field, turn: int, lead: int) -> int | None:
    """Registers are `lead` apart, so that calls which follow each other name different ones. None is `zero`."""
    if isinstance(field, Source) and turn % len(SOURCE_NAMES) >= FIRST_T:
        return FIRST_T + (turn + lead + lead // 8) % (2 * QUEUE_DEPTH)
    if isinstance(field, Source | Destination):
        return 1 + (turn + lead) % (GPR_COUNT - 1)
    if field.width <= _NARROW:
        return (turn * (2 * lead + 1) + lead) % (1 << field.width)
    return dict(enumerate(corners(field.width).values())).get(turn - 1)


def _is_independent(call: Call) -> bool:
    """Whether it may be one of a series: it neither counts from TPC nor jumps, and has no use for a hidden register."""
    form, codes = call.form, call.codes
    named = [codes[field.name] for field in sources(form) if field.width]
    has_implied = any(not field.width for field in form.shape.fields)
    if any(field.anchor for field in form.inputs) or form.mnemonic in ("JR", "C.SETC.TGT", "DMA"):
        return False
    return not (call.before and form.outputs) and not (
        max(named, default=0) >= FIRST_T and (has_implied or call.before)
    )


@aspect("Each code of each field means what it should", of=_FORMS, idle=True)
def every_code(rng: Random, form: Form) -> Iterator[Trial]:
    fields = [field for field in form.shape.fields if field.width]
    registers = [field for field in fields if isinstance(field, Source | Destination)]
    leads = {field: n for n, field in enumerate(fields)} | {
        field: n * GPR_COUNT // len(registers) for n, field in enumerate(registers)
    }
    series: dict[object, Call] = {}
    for turn in range(max(1 << field.width if field.width <= _NARROW else 6 for field in fields)):
        drawn = {field: _code(field, turn, leads[field]) for field in fields}
        codes = {field.name: code for field, code in drawn.items() if code is not None and field.is_legal(code)}
        if (call := _showing(rng, form, codes)) and _is_independent(call):
            series[turn] = call
        elif call:
            yield call.trial(f"turn {turn}")
    yield from in_series("turns", series, renaming=False) if series else ()


@aspect("A queue is read before it is pushed, and the next word sees the push", of=_WITH_REGISTERS, idle=True)
def own_queue(rng: Random, form: Form) -> Iterator[Trial]:
    """Every source names the newest entry, or the oldest."""
    for first, push in (FIRST_T, PUSH_T), (FIRST_U, PUSH_U):
        for age in (0, QUEUE_DEPTH - 1) if sources(form) else (0,):
            codes = {field.name: first + age for field in sources(form)} | {field.name: push for field in form.outputs}
            if call := _showing(rng, form, codes):
                twice = call.between(after=[call.word])
                chains = form.outputs and not age and not twice.outcome().fault
                yield (twice if chains else call).trial(f"all from {SOURCE_NAMES[first + age]}")

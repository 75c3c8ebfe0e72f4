"""Of the system instructions and the commands whose own aspects do not: each code of each narrow field is used."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.fill.aspects import codes as general
from avs.model.block import frames, memory_commands, queues, set_aside
from avs.model.fields import Field
from avs.model.forms import Form
from avs.model.registers import GPR_COUNT
from avs.stimulus.call import forms_named, hold, sources
from avs.stimulus.control import SYSTEM
from avs.stimulus.legal import legal_call
from avs.stimulus.pairs import corners
from avs.stimulus.recipes.system import ACCESSES, TLB, TRACELESS, operand_for
from avs.stimulus.trial import Trial, state

_COMMANDS = [*frames.FORMS, *memory_commands.FORMS, *queues.FORMS, *set_aside.FORMS]
_FORMS = [*ACCESSES, *_COMMANDS, *forms_named("LSRGET SETC.TGT FENCE.D BSTART.CALL BSTART.ICALL")]
_WITHOUT_RESULT = [*filter(sources, [*TRACELESS, *TLB]), *forms_named("ASSERT")]

aspect("A queue is read before it is pushed", of=[*queues.FORMS, *forms_named("SSRSWAP")])(general.own_queue)


def _code(field: Field, turn: int) -> int:
    codes = range(1 << field.width) if field.width <= 5 else list(corners(field.width).values())
    return codes[turn % len(codes)] % (1 << field.width)


@aspect("Each code of each field means what it should", of=_FORMS)
def every_code(rng: Random, form: Form) -> Iterator[Trial]:
    fields = form.shape.fields
    for turn in range(max(1 << field.width if field.width <= 5 else 5 for field in fields)):
        codes = {field: _code(field, turn + 7 * n) for n, field in enumerate(fields)}
        legal = {field: code for field, code in codes.items() if field.is_legal(code)}
        rows = {f"turn {turn}": legal}
        if sources(form) and any(not 0 < codes[field] < GPR_COUNT for field in form.outputs):
            rows[f"turn {turn}, with the result kept"] = {f: code for f, code in legal.items() if f not in form.outputs}
        for name, row in rows.items():
            if call := legal_call(rng, form, {field.name: code for field, code in row.items()}):
                yield call.trial(name)


@aspect("Any GPR can be its source", of=_WITHOUT_RESULT, idle=True)
def every_gpr(rng: Random, form: Form) -> Iterator[Trial]:
    given, codes = state(), range(form.mnemonic == "ASSERT", GPR_COUNT)
    for code in codes:
        hold(given, code, operand_for(rng, form) // 64 * 64 + code)
    yield Trial("each in turn", given, [SYSTEM, *(form.encode({"SrcL": code}) for code in codes)])

"""The random trials for an instruction: its plans under other seeds, with other operands where any will do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from avs.case import EXACT, Tag
from avs.fill.gather import default_plans
from avs.fill.plan import Plan
from avs.fuzz.mutation import random_flags, registers_read, with_drawn_operands, with_elements
from avs.fuzz.selections import TSEL, selection_trial
from avs.model import PTO, Word, mnemonics_implied, mnemonics_used, run
from avs.model.fields import Register
from avs.model.forms import Form, Unit
from avs.model.registers import FIRST_T, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.tile.operation import Engine
from avs.stimulus.trial import Trial, state
from avs.stimulus.words import near_bit

_LEGAL_SHARE = 0.75
_LONGEST_SEQUENCE, _MOST_PLANS = 8, 3


@cache
def plans_by_instruction() -> dict[str, list[Plan]]:
    plans: dict[str, list[Plan]] = {}
    for plan in default_plans():
        plans.setdefault(plan.instruction, []).append(plan)
    return plans


def trials(rng: Random, instruction: str, others: Sequence[str], count: int) -> list[Trial]:
    """Most are legal. A sequence takes its other instructions from `others`."""
    legal = [rng.random() < _LEGAL_SHARE for _ in range(count)]
    if instruction == TSEL.name:
        return [selection_trial(rng, each) for each in legal]
    plans = plans_by_instruction()[instruction]
    planned: list[Trial] = []
    for plan in rng.sample(plans, min(len(plans), _MOST_PLANS)):
        planned += plan.trials(rng) if len(planned) < count else ()
    pools = {each: [trial for trial in planned if (trial.breaks is None) == each] or planned for each in (True, False)}
    forms = _register_forms([instruction])
    company = _register_forms(others) if forms else []
    return [
        _register_trial(rng, forms, company, each)
        if forms and rng.random() < 0.5
        else _varied(rng, rng.choice(pools[each]))
        for each in legal
    ]


def takes_any_values(trial: Trial) -> bool:
    """Whether the specification fixes the outcome whatever the operands hold, so that they can be changed freely."""
    if trial.any_values:
        return True
    if trial.leeway is not EXACT or (trial.also and not trial.breaks):
        return False
    used = mnemonics_used(trial.program)
    operations = [PTO.operations[name] for name in used & PTO.operations.keys()]
    words = used.difference(*(mnemonics_implied(operation.name) for operation in operations))
    closed_words = all(PTO.by_mnemonic[name][0].unit is Unit.ALU for name in words)
    return closed_words and all(operation.engine is Engine.VEC for operation in operations)


def _varied(rng: Random, trial: Trial) -> Trial:
    if trial.breaks or Tag.NUMERIC_PROFILE in trial.tags or not takes_any_values(trial) or rng.random() < 0.5:
        return trial
    given = trial.given.copy()
    if given.tiles:  # A bundle's registers may be its dimensions, so they stay.
        given.tiles = {number: with_elements(rng, tile) for number, tile in given.tiles.items()}
    else:
        given = with_drawn_operands(given, registers_read(trial.program), lambda: near_bit(rng))
    return trial if run(given, trial.program).fault else replace(trial, given=given, answer=None)


def _register_forms(instructions: Sequence[str]) -> list[Form]:
    """The forms that need nothing but registers, and so can follow one another in any order."""
    forms = (form for name in instructions for form in PTO.by_mnemonic.get(name, ()))
    return [form for form in forms if form.unit is Unit.ALU and form.outputs and not form.placement]


def _register_trial(rng: Random, forms: Sequence[Form], company: Sequence[Form], legal: bool) -> Trial:
    length = rng.randint(2, _LONGEST_SEQUENCE) if legal and rng.random() < 0.3 else 1
    # A few registers, so that a result is often the next source.
    registers = [0, *rng.sample(range(1, GPR_COUNT), 3), FIRST_T, *rng.sample(range(FIRST_T, 32), 2), PUSH_T, PUSH_U]
    sequence = [*rng.choices([*company, *forms], k=length - 1), rng.choice(forms)]
    program = [_random_word(rng, form, registers) for form in sequence]
    depths = [QUEUE_DEPTH if legal else rng.randrange(QUEUE_DEPTH) for _ in "tu"]
    given = state(tpc=0x100 + 2 * rng.randrange(4), t=[1] * depths[0], u=[2] * depths[1])
    given = with_drawn_operands(given, registers_read(program) | set(registers[1:]), lambda: near_bit(rng))
    given.core_state = random_flags(rng)
    return Trial("random words", given, program).meaning_what_it_meets()


def _random_word(rng: Random, form: Form, registers: Sequence[int]) -> Word:
    while True:
        codes = {
            field.name: rng.choice(registers) if isinstance(field, Register) else near_bit(rng, width=field.width)
            for field in form.shape.fields
            if field.width
        }
        word = form.encode(codes)
        if (instruction := PTO.decode(word)) and instruction.form is form and not instruction.reserved:
            return word
        registers = range(32)

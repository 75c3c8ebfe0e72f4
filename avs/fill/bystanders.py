"""Values in the places that a program must leave alone. Against zeros, a stray clearing would not show."""

from dataclasses import replace

from avs.fill.plan import Trial
from avs.fill.scene import hold
from avs.model import PTO, State, run
from avs.model.access import FIRST_APPLICATION_RING
from avs.model.fields import Register
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, QUEUE_DEPTH
from avs.model.state import NUMERIC_FLAGS_MASK

_SPARE_BYTES = 0x3F0


def fill_queues(given: State, *firsts: int) -> None:
    """Both queues, or those with these first source codes."""
    for first in firsts or (FIRST_T, FIRST_U):
        if len(given.t if first == FIRST_T else given.u) < QUEUE_DEPTH:
            oldest = first + QUEUE_DEPTH - 1
            hold(given, oldest, value=oldest)


def crowded(trial: Trial) -> Trial:
    """With every other GPR, both queues, the flags and some memory set, and in an application's ring if it may be."""
    given, program = trial.given.copy(), trial.program
    named = {
        field.extract(word.bits)
        for word in program
        if (instruction := PTO.decode(word))
        for field in instruction.form.shape.fields
        if isinstance(field, Register)
    }
    for code in set(range(GPR_COUNT)) - named:
        hold(given, code, given.gpr[code] or -code)
    fill_queues(given)
    given.memory.write(_SPARE_BYTES, b"\xa5\x5a")
    given.core_state |= NUMERIC_FLAGS_MASK
    ending = run(trial.given, program)[:2]
    choices = replace(given, core_state=given.core_state | FIRST_APPLICATION_RING), given
    return replace(trial, given=next((each for each in choices if run(each, program)[:2] == ending), trial.given))

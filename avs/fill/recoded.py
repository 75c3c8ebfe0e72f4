"""The plans for what 0.59.0 changes. Its other cases are those of 0.58.3, recoded as they are run."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.dut_adapters.releases import SURVEYS
from avs.fill.aspect import all_aspects
from avs.fill.ids import id_part
from avs.fill.plan import Plan
from avs.model import PTO, Rule, Word, assemble, disassemble, instruction_set
from avs.model.access import LINE_SIZE
from avs.model.forms import Form
from avs.model.registers import GPR_NUMBERS
from avs.model.scalar.atomics import RECODED_FORMS
from avs.stimulus.call import hold
from avs.stimulus.recipes.accesses import atomic, data_address, size_of
from avs.stimulus.trial import Answer, Trial

_RELEASE = "0.59.0"
_ISA = instruction_set(release=_RELEASE)
_CODING = "The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store"
_NEIGHBOURS = "A word that differs in one fixed bit, and is no other instruction, is illegal"
_RESERVATION = "Only a write to the line ends a reservation"
_LINE = 0x800
_SWAPS = {1: "SWAPB", 2: "SWAPH", 4: "SWAPW", 8: "SWAPD"}


def recoded_plans() -> Iterator[Plan]:
    for form in RECODED_FORMS:
        name = form.mnemonic
        yield Plan(f"AVS-SCALAR-{id_part(name)}-0590-001", name, f"{name} in {_RELEASE}", partial(_trials, form))


def _trials(form: Form, rng: Random) -> Iterator[Trial]:
    trials = [*_encoding(rng, form), *(() if form.mnemonic in PTO.by_mnemonic else _of_a_new_form(rng, form))]
    return (trial.but(releases=form.releases) for trial in trials)


def _encoding(rng: Random, form: Form) -> Iterator[Trial]:
    call = atomic(rng, form, data_address(rng, 8), rng.getrandbits(64), rng.getrandbits(64))
    for hinted in call, *(call.recoded({name: 1}) for name in ("aq", "rl", "far") if name in call.codes):
        yield hinted.trial(disassemble(hinted.word, _ISA), rule=_CODING)
    bits, size = call.word
    for position in range(8 * size):
        word = Word(bits ^ 1 << position, size)
        if SURVEYS[_RELEASE].stays_illegal(word) and not _ISA.decode(word):
            yield call.but(word=word).refused(f"bit {position} inverted", Rule.WORD_DECODES, rule=_NEIGHBOURS)


def _of_a_new_form(rng: Random, form: Form) -> Iterator[Trial]:
    yield from _as_its_relatives(rng, form)
    reserve, store = assemble("lr.d [s0], ->zero; sc.d s0, [s0], ->t", _ISA)
    for name, line, status in ("in the reserved line", _LINE, 1), ("just past it", _LINE - LINE_SIZE, 0):
        call = atomic(rng, form, _LINE, rng.getrandbits(64), 1)
        hold(call.given, GPR_NUMBERS["s0"], line)
        yield call.between([reserve], [store]).trial(name, rule=_RESERVATION, answer=Answer(words={"t#1": status}))


def _as_its_relatives(rng: Random, form: Form) -> Iterator[Trial]:
    """The aspects of SW.ADD that suit its size, less the trials that need anything but the form itself."""
    suited = {"updates", *all_aspects()[_SWAPS[size_of(form)]]} - {"reissue"}
    for aspect in (each for name, each in all_aspects()["SW.ADD"].items() if name in suited):
        for trial in aspect.about(form).trials(rng):
            is_alone = all((each := _ISA.decode(word)) and each.form is form for word in trial.program)
            if is_alone and not (trial.hidden or trial.given.system_registers or trial.given.pes_differ):
                yield trial.but(name=f"{trial.name}, for {aspect.name}")

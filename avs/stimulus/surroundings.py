"""What can be put around any trial: values that it must leave alone, and a handler after which it is tried again."""

from dataclasses import replace
from random import Random

from avs.model import Rule, State, run
from avs.model.access import FIRST_APPLICATION_RING
from avs.model.registers import GPR_COUNT, GPR_NAMES
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.system import registers
from avs.stimulus.call import Call, fill_queues, hold
from avs.stimulus.control import HANDLER
from avs.stimulus.trial import Code, Trial

_SPARE_BYTES = 0x3F0


def spare_gprs(*trials: Trial) -> list[int]:
    """Those that none of these reads or writes, and that hold zero."""
    commits = [commit for trial in trials for commit in trial.watched()[1]]
    used = {code for commit in commits for code, _ in (*commit.reads, *commit.writes)}
    used |= {code for commit in commits if commit.instruction for code in commit.instruction.destinations}
    return [code for code in range(1, GPR_COUNT) if code not in used and not any(t.given.gpr[code] for t in trials)]


def crowded(trial: Trial) -> Trial:
    """With every other GPR, both queues, the flags and some memory set, and in an application's ring if it may be."""
    given, program = trial.given.copy(), trial.program
    for code in spare_gprs(trial):
        hold(given, code, -code)
    fill_queues(given)
    given.memory.write(_SPARE_BYTES, b"\xa5\x5a")
    given.core_state |= NUMERIC_FLAGS_MASK
    ending = run(trial.given, program)[:2]
    choices = replace(given, core_state=given.core_state | FIRST_APPLICATION_RING), given
    return trial.but(
        given=next((each for each in choices if run(each, program)[:2] == ending), trial.given), answer=None
    )


def with_system_registers(rng: Random, given: State, *names: str) -> State:
    given = given.copy()
    for name in names:
        registers.hold(given, registers.stored_registers()[name], rng.getrandbits(64))
    return given


def reissued(name: str, broken: Call, mended: Call, rule: Rule) -> Trial:
    """A word faults, a handler gives it the GPRs and the address of `mended`, and it runs as if for the first time."""
    first = broken.refused(name, rule)
    if (met := first.meaning_what_it_meets().breaks) is not rule:
        raise ValueError(f"{name!r} should break {rule}, and breaks {met}")
    spare, given = iter(spare_gprs(first, mended.trial(name))), broken.given.copy()

    def carrier(value: int) -> str:
        hold(given, code := next(spare), value)
        return GPR_NAMES[code]

    repairs = [
        f"c.movr {carrier(new)}, ->{GPR_NAMES[code]}"
        for code, (old, new) in enumerate(zip(broken.given.gpr, mended.given.gpr, strict=True))
        if old != new
    ]
    if broken.given.tpc != mended.given.tpc:
        repairs.append(f"ssrset {carrier(mended.given.tpc)}, EBARG_TPC_ACR0")
    setup = ["C.BSTART.SYS FALL", f"ssrset {carrier(HANDLER)}, EVBASE_ACR0", "C.BSTOP"]
    handler: Code = ["C.BSTART.SYS FALL", *repairs, "acre 0", mended.word]
    call = broken.but(given=given, before=(), after=()).between(setup, handler)
    return call.but(before=[*setup, *broken.before], after=[*handler, *mended.after]).trial(name, handled_traps=1)

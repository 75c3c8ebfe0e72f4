"""Each instruction among system registers and a reservation that it must leave alone.

The stimulus is borrowed from the instruction's other plans. A device that does not show this state gets the cases with
instructions that set it and read it back, so they are chosen among those for which that can be done.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from avs.case import Case
from avs.dut_adapters.target import SILENT
from avs.fill.gather import all_plans
from avs.fill.plan import Plan, Trial
from avs.fill.settle import PlanError, allows_doing_nothing, settle
from avs.fit import Inapplicable, fit
from avs.model import PTO, mnemonics_used
from avs.model.system.registers import hold, stored_registers

_ASPECT = "HIDDEN-STATE"
_RULE = "The system registers and the reservation change only as the instruction says"
_RESERVED_LINE = 0xB80
_CANDIDATES = 24
_BANKED = "EVBASE_ACR0 TRAPNO_ACR0 ECSTATE_ACR0 EBARG0_ACR0 EBARG_TPC_ACR0 EVBASE_ACR1 TRAPNO_ACR1".split()  # noqa: SIM905
_FROM_THE_CONTRACT = "CSEL", "TSEL"


def _holding(rng: Random, trial: Trial, *, names: Sequence[str], reserved: bool = False) -> Trial:
    given = trial.given.copy()
    for name in names:
        hold(given, stored_registers()[name], rng.getrandbits(64))
    given.reservation = _RESERVED_LINE if reserved else None
    return replace(trial, given=given, rule=_RULE)


def _pointers(rng: Random, trial: Trial) -> Iterator[Trial]:
    for reserved in True, False:
        name = "the pointers and a reservation" if reserved else "the pointers"
        yield replace(_holding(rng, trial, names=["THREAD_PTR", "GLOBAL_PTR"], reserved=reserved), name=name)


def _banks(rng: Random, trial: Trial) -> Iterator[Trial]:
    held = _holding(rng, trial, names=["ETEMP_ACR0", "TRAPARG0_ACR0"])
    yield replace(held, name="the trap registers", hidden=["CORE_FEATURE_ENABLE", *_BANKED])


def _flaws(case: Case) -> tuple[bool, ...]:
    """The worst first."""
    try:
        fit(case, SILENT)
    except Inapplicable:
        return (True,)
    idle = allows_doing_nothing(case)
    return False, case.breaks is not None, idle, not case.portable, len(case.allowed) > 1, bool(case.tags)


def _trials(instruction: str, rng: Random) -> Iterator[Trial]:
    others = [plan for plan in all_plans().values() if plan.instruction == instruction and _ASPECT not in plan.id]
    borrowed = (trial for plan in others for trial in plan.trials(Random(plan.id)))
    usable = [
        trial
        for trial in islice(sorted(borrowed, key=lambda trial: trial.fault is not None), _CANDIDATES)
        if not trial.given.pes_differ and instruction in mnemonics_used(trial.program)
    ]
    for dress in _pointers, _banks:
        best: tuple[tuple[bool, ...], Trial] | None = None
        for candidate in (each for trial in usable for each in dress(rng, trial)):
            try:
                flaws = _flaws(settle(candidate))
            except PlanError:  # It has a use of its own for this state.
                continue
            best = min(filter(None, [best, (flaws, candidate)]), key=lambda pair: pair[0])
            if not any(flaws):
                break
        if best:
            yield best[1]


def plans() -> Iterator[Plan]:
    for name in sorted({*PTO.by_mnemonic, *PTO.operations}.difference(_FROM_THE_CONTRACT)):
        summary = f"{name} among system registers and a reservation"
        yield Plan(f"AVS-{re.sub('[._]', '-', name)}-{_ASPECT}-001", name, summary, partial(_trials, name), idle=True)

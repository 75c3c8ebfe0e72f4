"""One legal run of every form and every tile operation: a quick first test of a new device."""

from collections.abc import Iterable, Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO
from avs.model.block import scalar_start, set_aside
from avs.model.forms import Form, Unit
from avs.stimulus.legal import a_call, legal_bundle
from avs.stimulus.trial import Trial

_RUNS = "Each form runs, with legal operands and in its own kind of bundle"
_COMMANDS = [form for form in PTO.forms if form.unit is Unit.BLOCK and form not in set_aside.FORMS]
_HEADERS = [form for form in _COMMANDS if form.mnemonic.startswith(("B.", "C.B."))]
_STARTS = [form for form in _COMMANDS if "BSTART" in form.mnemonic]


def _once(rng: Random, forms: Iterable[Form]) -> Iterator[Trial]:
    for form in forms:
        siblings = PTO.by_mnemonic[form.mnemonic]
        yield a_call(rng, form).trial(form.mnemonic + (f", form {siblings.index(form) + 1}" if siblings[1:] else ""))


def _unit(rng: Random, unit: Unit) -> Iterator[Trial]:
    return _once(rng, (form for form in PTO.forms if form.unit is unit))


@aspect(_RUNS, of=["PROGRAM"])
def agu_forms(rng: Random, subject: str) -> Iterator[Trial]:
    return _unit(rng, Unit.AGU)


@aspect(_RUNS, of=["PROGRAM"])
def alu_forms(rng: Random, subject: str) -> Iterator[Trial]:
    return _unit(rng, Unit.ALU)


@aspect(_RUNS, of=["PROGRAM"])
def amo_forms(rng: Random, subject: str) -> Iterator[Trial]:
    return _unit(rng, Unit.AMO)


@aspect(_RUNS, of=["PROGRAM"])
def bru_forms(rng: Random, subject: str) -> Iterator[Trial]:
    return _unit(rng, Unit.BRU)


@aspect(_RUNS, of=["PROGRAM"])
def fsu_forms(rng: Random, subject: str) -> Iterator[Trial]:
    return _unit(rng, Unit.FSU)


@aspect(_RUNS, of=["PROGRAM"])
def sys_forms(rng: Random, subject: str) -> Iterator[Trial]:
    return _unit(rng, Unit.SYS)


@aspect(_RUNS, of=["PROGRAM"])
def scalar_starts(rng: Random, subject: str) -> Iterator[Trial]:
    return _once(rng, scalar_start.FORMS)


@aspect(_RUNS, of=["PROGRAM"])
def tile_starts(rng: Random, subject: str) -> Iterator[Trial]:
    return _once(rng, (form for form in _STARTS if form not in scalar_start.FORMS))


@aspect(_RUNS, of=["PROGRAM"])
def header_commands(rng: Random, subject: str) -> Iterator[Trial]:
    return _once(rng, _HEADERS)


@aspect(_RUNS, of=["PROGRAM"])
def other_commands(rng: Random, subject: str) -> Iterator[Trial]:
    return _once(rng, (form for form in _COMMANDS if form not in _HEADERS + _STARTS))


@aspect("Each tile operation runs on a small tile", of=["PROGRAM"])
def operations(rng: Random, subject: str) -> Iterator[Trial]:
    for name, operation in PTO.operations.items():
        yield legal_bundle(rng, operation).trial(f"{operation.engine.value} {name}")

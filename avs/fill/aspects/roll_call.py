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
_GROUPS = {
    **{f"{unit.lower()}-forms": [form for form in PTO.forms if form.unit is unit] for unit in Unit if unit != "BLOCK"},
    "scalar-starts": scalar_start.FORMS,
    "tile-starts": [form for form in _STARTS if form not in scalar_start.FORMS],
    "header-commands": _HEADERS,
    "other-commands": [form for form in _COMMANDS if form not in _HEADERS + _STARTS],
}


def _once(rng: Random, _: str, forms: Iterable[Form]) -> Iterator[Trial]:
    for form in forms:
        siblings = PTO.by_mnemonic[form.mnemonic]
        yield a_call(rng, form).trial(form.mnemonic + (f", form {siblings.index(form) + 1}" if siblings[1:] else ""))


for group, members in _GROUPS.items():
    aspect(_RUNS, of=["PROGRAM"], name=group, forms=members)(_once)


@aspect("Each tile operation runs on a small tile", of=["PROGRAM"])
def operations(rng: Random, subject: str) -> Iterator[Trial]:
    for name, operation in PTO.operations.items():
        yield legal_bundle(rng, operation).trial(f"{operation.engine.value} {name}")

"""Of every instruction: what it must leave alone. Against zeros, a stray clearing would not show."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO
from avs.model.forms import Form
from avs.model.tile.operation import Operation
from avs.model.tile.storage import ALL_PES, HAND_SIZE, TILE_NAMES, smallest_tile
from avs.stimulus.call import lowest_bits
from avs.stimulus.legal import legal_bundle, telling_call
from avs.stimulus.surroundings import crowded, with_system_registers
from avs.stimulus.trial import Trial

_RULE = "What the instruction does not name stays as it is"
_RESERVED_LINE = 0xB80
_AT_RESET = "CORE_FEATURE_ENABLE", "EVBASE_ACR0", "TRAPNO_ACR0", "ECSTATE_ACR0", "EBARG_TPC_ACR0", "EVBASE_ACR1"


def _among_bystanders(rng: Random, trial: Trial) -> Iterator[Trial]:
    """A device that does not show the system registers or the reservation reads them back by instructions."""
    yield crowded(trial.but(name="among other values"))
    if trial.breaks:
        return
    pointers = with_system_registers(rng, trial.given, "THREAD_PTR", "GLOBAL_PTR")
    if not any(commit.reservation is not None for commit in trial.watched()[1]):
        pointers.reservation = _RESERVED_LINE
    yield trial.but(name="among the pointers and a reservation", given=pointers)
    banks = with_system_registers(rng, trial.given, "ETEMP_ACR0", "TRAPARG0_ACR0")
    yield trial.but(name="among the trap registers", given=banks, hidden=_AT_RESET)


@aspect(_RULE, of=PTO.forms, idle=True)
def bystanders(rng: Random, form: Form) -> Iterator[Trial]:
    if call := telling_call(rng, form, {}, among=lowest_bits(form.shape.fields)):
        yield from _among_bystanders(rng, call.trial(""))


@aspect(_RULE, of=PTO.operations.values(), idle=True)
def crowded_core(rng: Random, operation: Operation) -> Iterator[Trial]:
    """With a tile after each that it reads or writes, and its sources also in a PE that takes no part."""
    bundle = legal_bundle(rng, operation)
    yield from _among_bystanders(rng, bundle.trial(""))
    trial = bundle.but(mask=0b1110, held_by=ALL_PES).trial("among other tiles")
    for number in range(1, len(TILE_NAMES), HAND_SIZE):
        trial.given.tiles.setdefault(number, smallest_tile([[number]]))
    yield trial.meaning_what_it_meets()

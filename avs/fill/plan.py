"""A plan: how to make one vector, and where it is filed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from avs.fill.ids import id_part
from avs.model import PTO, instruction_set
from avs.model.forms import Unit
from avs.model.spec import NEWEST
from avs.stimulus.trial import Trial


@dataclass(frozen=True)
class Plan:
    """`trials` must work with any seed, since the fuzzer draws on it too."""

    id: str
    instruction: str
    summary: str
    trials: Callable[[Random], Iterable[Trial]]
    idle: bool = False
    """Whether doing nothing is its subject. Any other vector must fail a device that only advances TPC."""


def surface_of(instruction: str) -> str:
    if instruction in PTO.operations:
        return "tile"
    if instruction.startswith("BSTART"):  # BSTART.VEC and BSTART.SFU have no forms of their own.
        return "block"
    forms = instruction_set(release=NEWEST).by_mnemonic.get(instruction)
    return "program" if not forms else "block" if forms[0].unit is Unit.BLOCK else "scalar"


def own_id(instruction: str, subject: str) -> str:
    """The ID of a vector that upstream does not have. `subject` has a hyphen at each end."""
    return f"AVS-{surface_of(instruction).upper()}-{id_part(instruction)}{subject}001"

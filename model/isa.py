"""The PTO instruction set: every form, gathered."""

from collections.abc import Iterable

from avs.model.block.forms import COMMAND_FORMS
from avs.model.core import Core
from avs.model.decoder import InstructionSet
from avs.model.scalar.forms import SCALAR_FORMS
from avs.model.state import Outcome, State
from avs.model.tile.naming import TileNaming
from avs.model.tile.table import OPERATIONS
from avs.model.word import Word

PTO = InstructionSet([*SCALAR_FORMS, *COMMAND_FORMS], OPERATIONS)
_BY_NAMING = {naming: PTO.variant(tile_naming=naming) for naming in TileNaming}


def instruction_set(tile_naming: TileNaming | None = None) -> InstructionSet:
    return _BY_NAMING[tile_naming] if tile_naming else PTO


def run(state: State, program: Iterable[Word], handled_traps: int = 0, isa: InstructionSet = PTO) -> Outcome:
    """The outcome of a program on a core fresh from reset and loaded with `state`, which is left as it is."""
    return Core(isa, state.copy()).run(program, handled_traps)

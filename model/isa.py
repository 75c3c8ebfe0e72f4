"""The PTO instruction set: every form, gathered."""

from collections.abc import Iterable
from functools import cache

from avs.model.block.forms import COMMAND_FORMS
from avs.model.core import Core
from avs.model.decoder import InstructionSet
from avs.model.scalar.forms import SCALAR_FORMS
from avs.model.spec import SPEC_VERSION
from avs.model.state import Outcome, State
from avs.model.tile.naming import TileNaming
from avs.model.tile.table import OPERATIONS
from avs.model.word import Word

_FORMS = *SCALAR_FORMS, *COMMAND_FORMS
PTO = InstructionSet(_FORMS, OPERATIONS)


def instruction_set(tile_naming: TileNaming | None = None, release: str | None = None) -> InstructionSet:
    return _instruction_set(tile_naming, release or SPEC_VERSION)


@cache
def _instruction_set(tile_naming: TileNaming | None, release: str) -> InstructionSet:
    if tile_naming:
        return _instruction_set(None, release).variant(tile_naming=tile_naming)
    return PTO if release == SPEC_VERSION else InstructionSet(_FORMS, OPERATIONS, release)


def run(state: State, program: Iterable[Word], handled_traps: int = 0, isa: InstructionSet = PTO) -> Outcome:
    """The outcome of a program on a core fresh from reset and loaded with `state`, which is left as it is."""
    return Core(isa, state.copy()).run(program, handled_traps)

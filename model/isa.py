"""The PTO instruction set: every form, gathered."""

from collections.abc import Iterable

from avs.model.block.forms import COMMAND_FORMS
from avs.model.core import Core
from avs.model.decoder import InstructionSet
from avs.model.scalar.forms import SCALAR_FORMS
from avs.model.state import Outcome, State
from avs.model.tile.table import OPERATIONS
from avs.model.word import Word

PTO = InstructionSet([*SCALAR_FORMS, *COMMAND_FORMS], OPERATIONS)


def run(state: State, program: Iterable[Word]) -> Outcome:
    """The outcome of a program on a core fresh from reset and loaded with `state`, which is left as it is."""
    return Core(PTO, state.copy()).run(program)

"""What a case costs a slow device."""

from avs.case import Case
from avs.compare.places import named_tiles
from avs.model import State
from avs.model.registers import GPR_COUNT
from avs.model.tile.storage import tile_of

_BYTES_A_STEP = 8


def cost_of(case: Case) -> int:
    """In steps: an instruction, or a register, a doubleword or a tile element that is loaded or read back."""
    return len(case.program) + _size(case.given) + _size(case.allowed[0].outcome.state) + GPR_COUNT


def _size(state: State) -> int:
    registers = sum(map(bool, state.gpr)) + len(state.t) + len(state.u) + len(state.system_registers)
    memory = sum(-(-len(data) // _BYTES_A_STEP) for _, data in state.memory.runs())
    return registers + memory + sum(tile_of(tile).data.size for _, tile in named_tiles(state))

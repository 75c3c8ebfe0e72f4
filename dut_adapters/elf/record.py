"""A case's part of a result area: what lies where, and what it holds before the case has run."""

from collections.abc import Sequence

from avs.dut_adapters.elf.code import SLOT, patterned
from avs.dut_adapters.elf.registers import RegisterPlan
from avs.dut_adapters.elf.tiles import ShownTile, TilePlan
from avs.model.registers import GPR_NAMES

ARRIVED = "arrived"
"""The slot that is written if the case ends with no trap."""
TRAP_REGISTERS = "TRAPNO", "TRAPARG0", "EBARG_TPC", "ECSTATE"


class Record:
    """Each place is an offset from its start. Memory comes first, as it may have to be aligned."""

    def __init__(self, registers: RegisterPlan, windows: Sequence[range], tiles: TilePlan, rings: range) -> None:
        self.blank = bytearray()
        self.windows = [(window, self._add(patterned(len(window)))) for window in windows]
        self.first_slot = len(self.blank)
        self.trap_registers = TRAP_REGISTERS[: (0, 3, 4)[len(rings)]]
        names = [ARRIVED, *self.trap_registers, *["core_state"] * registers.core_state]
        names += [GPR_NAMES[number] for number in registers.shown]
        names += [f"{name}#{age + 1}" for name, queue in registers.queues.items() for age in range(queue.shown)]
        self.slots = {name: self._add(patterned(SLOT)) for name in names}
        self.tiles: list[tuple[ShownTile, int]] = [(each, self._add(each.blank)) for each in tiles.shown]

    def _add(self, contents: bytes) -> int:
        offset = len(self.blank)
        self.blank += contents + bytes(-len(contents) % SLOT)
        return offset

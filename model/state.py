"""The architectural state that a program starts from and ends in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from avs.model.faults import Fault
from avs.model.memory import Memory
from avs.model.numerics.control import ALL_FLAGS
from avs.model.registers import GPR_COUNT
from avs.model.tile.storage import SharedTile, Tile, pes_of

DEFAULT_MEMORY_SIZE = 4096
DEFAULT_TILE_CAPACITY = 256 * 1024
NUMERIC_FLAGS_SHIFT = 32
NUMERIC_FLAGS_MASK = ALL_FLAGS << NUMERIC_FLAGS_SHIFT
RING_MASK = 0xF


@dataclass(slots=True)
class State:
    """What can be loaded into a device and read back. Every default is the reset value."""

    tpc: int = 0
    core_state: int = 0
    gpr: list[int] = field(default_factory=lambda: [0] * GPR_COUNT)
    t: tuple[int, ...] = ()
    """The available entries, newest first; so is `u`."""
    u: tuple[int, ...] = ()
    tiles: dict[int, Tile] = field(default_factory=dict)
    shared_tiles: dict[int, SharedTile] = field(default_factory=dict)
    memory: Memory = field(default_factory=Memory)
    memory_size: int = field(default=DEFAULT_MEMORY_SIZE, compare=False)
    """Like `tile_capacity`, a parameter of the machine that no instruction changes."""
    tile_capacity: int = field(default=DEFAULT_TILE_CAPACITY, compare=False)
    system_registers: dict[int, int] = field(default_factory=dict)
    """Those that hold something other than their reset value, by address. CORE_STATE is not among them."""
    reservation: int | None = None
    """The address of the line that a load has reserved."""
    pe_gprs: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """By PE (1 to 3) and number, the GPRs that are a PE's own. Any other holds what the first PE's does (E36)."""

    @property
    def ring(self) -> int:
        return self.core_state & RING_MASK

    def gpr_of(self, pe: int, number: int) -> int:
        return self.pe_gprs.get((pe, number), self.gpr[number])

    def give_copy(self, pe: int, number: int, copy: Tile) -> None:
        """Let a PE's copy of a tile differ from that of the first PE of its mask."""
        tile = self.tiles.get(number)
        if tile is None or pe not in pes_of(tile.pe_mask)[1:]:
            raise ValueError(f"PE {pe} has a copy of its own only of a tile that it and an earlier PE have allocated")
        if copy.descriptor != tile.descriptor:
            raise ValueError(f"the copy of PE {pe} differs from its tile in more than its elements")
        self.tiles[number] = Tile.of_copies({each: tile.copy_in(each) for each in pes_of(tile.pe_mask)} | {pe: copy})

    @property
    def pes_differ(self) -> bool:
        return bool(self.pe_gprs) or any(tile.others for tile in self.tiles.values())

    def copy(self) -> "State":
        return State(
            self.tpc,
            self.core_state,
            self.gpr.copy(),
            self.t,
            self.u,
            self.tiles.copy(),
            self.shared_tiles.copy(),
            self.memory.copy(),
            self.memory_size,
            self.tile_capacity,
            self.system_registers.copy(),
            self.reservation,
            self.pe_gprs,
        )


class Outcome(NamedTuple):
    """How a program ended."""

    retired: int
    fault: Fault | None
    state: State

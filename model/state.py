"""The architectural state that a program starts from and ends in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from avs.model.faults import Fault
from avs.model.memory import Memory
from avs.model.numerics.control import ALL_FLAGS
from avs.model.registers import GPR_COUNT
from avs.model.tile.storage import SharedTile, Tile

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
    handled_traps: int = field(default=0, compare=False)
    """How many faults a program goes on after, so that it can play its own trap handler."""

    @property
    def ring(self) -> int:
        return self.core_state & RING_MASK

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
            self.handled_traps,
        )


class Outcome(NamedTuple):
    """How a program ended."""

    retired: int
    fault: Fault | None
    state: State

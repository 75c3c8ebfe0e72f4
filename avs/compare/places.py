"""The registers and tiles of a state, by the names that vectors and reports give them."""

from collections.abc import Iterator
from itertools import zip_longest

from avs.case import RESERVATION
from avs.model import State, Tile
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import held, system_registers
from avs.model.tile.storage import SHARED_TILE_NAMES, TILE_NAMES, SharedTile


def words_side_by_side(*states: State) -> Iterator[tuple[str, tuple[int | None, ...]]]:
    """Every register and queue entry by name, with its value in each state. None is one that is not available."""
    yield from zip(GPR_NAMES, zip(*(state.gpr for state in states), strict=True), strict=True)
    for name, queues in ("t", [state.t for state in states]), ("u", [state.u for state in states]):
        yield from ((f"{name}#{age}", entries) for age, entries in enumerate(zip_longest(*queues), 1))
    yield "core_state", tuple(state.core_state for state in states)
    yield "tpc", tuple(state.tpc for state in states)
    yield RESERVATION, tuple(state.reservation for state in states)
    for address in sorted({address for state in states for address in state.system_registers}):
        yield system_registers()[address].name, tuple(held(state, address) for state in states)
    for pe, number in sorted({key for state in states for key in state.pe_gprs}):
        yield of_pe(GPR_NAMES[number], pe), tuple(state.gpr_of(pe, number) for state in states)


def of_pe(name: str, pe: int) -> str:
    return f"{name} of PE {pe}"


def named_tiles(state: State) -> Iterator[tuple[str, Tile | SharedTile]]:
    yield from ((TILE_NAMES[number], tile) for number, tile in sorted(state.tiles.items()))
    yield from ((SHARED_TILE_NAMES[number], tile) for number, tile in sorted(state.shared_tiles.items()))

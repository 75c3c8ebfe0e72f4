"""The registers and tiles of a state, by the names that vectors and reports give them."""

from collections.abc import Iterator

from avs.model import State, Tile
from avs.model.registers import GPR_NAMES, QUEUE_DEPTH
from avs.model.tile.storage import SHARED_TILE_NAMES, TILE_NAMES, SharedTile


def named_words(state: State) -> Iterator[tuple[str, int | None]]:
    """Every register and queue entry by name; None is an entry that is not available."""
    yield from zip(GPR_NAMES, state.gpr, strict=True)
    for name, queue in ("t", state.t), ("u", state.u):
        for age, value in enumerate([*queue, *[None] * (QUEUE_DEPTH - len(queue))]):
            yield f"{name}#{age + 1}", value
    yield "core_state", state.core_state
    yield "tpc", state.tpc


def named_tiles(state: State) -> Iterator[tuple[str, Tile | SharedTile]]:
    yield from ((TILE_NAMES[number], tile) for number, tile in sorted(state.tiles.items()))
    yield from ((SHARED_TILE_NAMES[number], tile) for number, tile in sorted(state.shared_tiles.items()))

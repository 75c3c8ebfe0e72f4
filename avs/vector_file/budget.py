"""Bounds what a vector may expand to, since a few lines can stand for many large states."""

from avs.model import State, Tile

MAX_BYTES = 2**30
_PER_STATE, _PER_ENTRY, _PER_NEW_PAGE = 2000, 40, 140


class Budget:
    def __init__(self) -> None:
        self._left = MAX_BYTES

    def spend_on_state(self, base: State, state: State, entries: int = 0) -> None:
        """Count a state that was made from `base`, with which it shares the pages and tiles that it did not replace."""
        entries += len(state.tiles) + len(state.shared_tiles)
        if pages := state.memory.page_count:
            self._spend(_PER_ENTRY * pages + _PER_NEW_PAGE * (pages - base.memory.page_count))
        self._spend(_PER_STATE + _PER_ENTRY * entries)

    def spend_on_tile(self, tile: Tile) -> None:
        self._spend(tile.data.nbytes + tile.defined.nbytes)

    def _spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise ValueError(f"the cases up to here pass the limit of {MAX_BYTES >> 20:,} MiB; split the file")

"""Bounds what a vector may expand to, since a few lines can stand for many large states."""

from avs.model import State
from avs.model.tile.storage import tile_of

MAX_BYTES = 2**30
_PER_STATE, _PER_ENTRY, _PER_NEW_PAGE = 2000, 40, 140


class Budget:
    def __init__(self) -> None:
        self._left = MAX_BYTES

    def spend(self, base: State, state: State, entries: int = 0) -> None:
        """Count a state that was made from `base`, and shares the tiles that it did not replace."""
        pages, registers = state.memory.page_count, len(state.tiles) + len(state.shared_tiles)
        self._left -= _PER_STATE + _PER_ENTRY * (pages + registers + entries)
        self._left -= _PER_NEW_PAGE * (pages - base.memory.page_count)
        for old, new in ((base.tiles, state.tiles), (base.shared_tiles, state.shared_tiles)) if registers else ():
            for number, register in new.items():
                if old.get(number) is not register:
                    tile = tile_of(register)
                    self._left -= tile.data.nbytes + tile.defined.nbytes
        if self._left < 0:
            raise ValueError(f"the cases up to here pass the limit of {MAX_BYTES >> 20:,} MiB; split the file")

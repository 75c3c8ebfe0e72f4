"""What a program has used of the tile names, the tile storage and the memory for results. Nothing frees a tile."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from avs.generate.layout import SEEDED_BYTES
from avs.model import TileNaming
from avs.model.tile.storage import HAND_SIZE, HANDS


class Made(NamedTuple):
    """A tile that the program has made."""

    hand: int
    place: int
    """How many its hand had taken before."""


@dataclass(kw_only=True)
class TileStore:
    naming: TileNaming
    largest: int
    """The most bytes that one tile may have."""
    storage: int
    """The bytes of tile storage that each PE has left."""
    memory_end: int
    next_result: int = SEEDED_BYTES
    """From BASE, as is `memory_end`."""
    counts: list[int] = field(default_factory=lambda: [0] * len(HANDS))
    leaves_flags_open: bool = False

    def most_bytes_each(self, tiles: int, stored: int) -> int:
        """How large so many more tiles can be, of which some are stored. Zero if there are not the names for them."""
        if sum(self.counts) + tiles > (HAND_SIZE - 1) * len(HANDS):
            return 0
        return min(self.largest, self.storage // tiles, (self.memory_end - self.next_result) // stored)

    def make(self, rng: Random, capacity: int) -> Made:
        hand = rng.choice([hand for hand, count in enumerate(self.counts) if count < HAND_SIZE])
        self.counts[hand] += 1
        self.storage -= capacity
        return Made(hand, self.counts[hand] - 1)

    def number(self, tile: Made) -> int:
        """The register that names it now."""
        newer = self.counts[tile.hand] - 1 - tile.place
        return tile.hand * HAND_SIZE + (tile.place if self.naming is TileNaming.ABSOLUTE else newer)

    def reserve_memory(self, size: int) -> int:
        start, self.next_result = self.next_result, self.next_result + size + -size % 8
        return start

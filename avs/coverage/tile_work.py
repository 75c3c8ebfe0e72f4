"""A tile operation's event, in the terms that its bins speak of."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from avs.coverage.events import Event
from avs.model import Core, Layout, Tile
from avs.model.numerics.formats import Bits
from avs.model.tile.job import Job
from avs.model.tile.storage import ALL_PES

MOST_EXAMINED = 512
"""Elements are examined one by one only where there are no more than this. Large tiles are there for their shapes."""
PLAIN_LAYOUTS = [layout for layout in Layout if not layout.is_cube]
_SHAPED_BY_SOURCE = {"TSCATTER", "THISTOGRAM"}
_SHAPED_BY_RESULT = {"TGATHER", "TIMG2COL", "TEXTRACT"}


class Work:
    def __init__(self, event: Event) -> None:
        assert event.commit.tiles
        assert event.commit.tiles.header.operation
        self.event = event
        self.header, sources, results = event.commit.tiles
        self.operation = event.commit.tiles.header.operation
        self.sources = [tile for tile in sources if tile]
        self.results = [tile for _, tile in results]

    @cached_property
    def job(self) -> Job:
        return Job(Core(self.event.case.isa, self.event.before), self.header, self.operation)

    @cached_property
    def inputs(self) -> Sequence[Any]:
        """What the operation's `compute` was given. Only an operation that completed has them."""
        return self.operation.prepare(self.job)

    @property
    def pe_mask(self) -> int:
        return self.header.pe_mask or (self.header.shared[0].pe_mask if self.header.shared else ALL_PES)

    @cached_property
    def pes_differ(self) -> bool:
        gprs = self.header.scalars.sources if self.header.scalars else ()
        return any(tile.others for tile in self.sources) or any(n in gprs for _, n in self.event.before.pe_gprs)

    @cached_property
    def main(self) -> Tile | None:
        """The operand of the bundle's type that has the most valid elements."""
        shared = [self.event.after.shared_tiles.get(each.number) for each in self.header.shared]
        tiles = [*self.sources, *self.results, *(each.tile for each in shared if each)]
        if self.operation.name in _SHAPED_BY_SOURCE | _SHAPED_BY_RESULT:
            tiles = self.sources[:1] if self.operation.name in _SHAPED_BY_SOURCE else self.results
        typed = [tile for tile in tiles if tile.dtype is self.header.dtype]
        return max(typed, key=lambda tile: tile.valid[0] * tile.valid[1], default=None)


def work_of(event: Event) -> Work:
    return event.memo(Work)


def valid(tile: Tile) -> Bits:
    return tile.data[tile.region]


def shows_position(elements: Bits) -> bool:
    """Whether a lane or a pass that is dropped, repeated or misplaced would change something.

    So the last row and the last column are not all zero, and the elements do not repeat at any power of two.
    """
    for lines in elements, elements.T:
        if not lines.size or not lines[-1].any():
            return False
        shifts = (1 << n for n in range((len(lines) - 1).bit_length()))
        if any(np.array_equal(lines[shift:], lines[:-shift]) for shift in shifts):
            return False
    return True

"""A trace shows no tile, so what is open in one is followed until it is stored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from avs.model import Commit, Core, Tile, WatchedCore
from avs.model.access import Access
from avs.model.faults import Trap


class _Open(NamedTuple):
    tile: Tile
    twin: Tile
    """Another that a right device might hold. An element is open where the two differ."""
    ulps: int | None
    """How far any element may be from the model's. None is any distance."""


class OpenTiles:
    """It must be told of every tile operation while it is not empty, and of each that has a latitude."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._open: dict[int, _Open] = {}
        """By `id`."""
        self._twins: dict[int, Tile] = {}
        """The core's tiles after the last operation, with each twin in the place of its tile."""

    def __bool__(self) -> bool:
        return bool(self._open)

    def follow(self, commit: Commit, shown: Sequence[bytes]) -> list[bool]:
        """Says, for the bytes that a device shows for each of the commit's accesses, whether they are allowed."""
        assert commit.tiles
        sources = [self._open[id(tile)] for tile in commit.tiles.sources if id(tile) in self._open]
        twin = self._on_twins(commit) if any(each.twin is not each.tile for each in sources) else commit
        approximate = next((each for each in sources if each.ulps != 0), None)
        allowed = [
            twin is None or _is_allowed(commit, access, theirs, other.data, approximate)
            for access, theirs, other in zip(commit.accesses, shown, (twin or commit).accesses, strict=True)
        ]
        self._note_results(commit, twin, is_exact=approximate is None)
        return allowed

    def _on_twins(self, commit: Commit) -> Commit | None:
        """The same operation on the twins. None if an open element decides even where it goes, or whether it faults."""
        assert commit.tiles
        core = WatchedCore(self._core.isa, replace(self._core.state.copy(), tiles=self._twins), lambda commit: None)
        twin = core.commit = Commit(commit.address, commit.word, commit.instruction, commit.bundle)
        try:
            core.isa.run_operation(core, commit.tiles.header)
        except Trap:
            return None
        ours, theirs = ([(address, len(data)) for address, data, _ in each.accesses] for each in (commit, twin))
        return twin if ours == theirs else None

    def _note_results(self, commit: Commit, twin: Commit | None, *, is_exact: bool) -> None:
        latitude, tiles = commit.latitude, self._core.state.tiles
        for position, (_, tile) in enumerate(commit.tiles.results if commit.tiles else ()):
            other = twin.tiles.results[position][1] if twin and twin.tiles else tile
            ulps = (latitude.ulps if latitude else 0) if is_exact and twin else None
            if latitude and latitude.elements is not None and not position:
                other = replace(other, data=np.where(latitude.elements, tile.data ^ tile.dtype.mask, other.data))
            if ulps != 0 or other != tile:
                self._open[id(tile)] = _Open(tile, other, ulps)
        self._open = {id(tile): self._open[id(tile)] for tile in tiles.values() if id(tile) in self._open}
        self._twins = {
            name: self._open[id(tile)].twin if id(tile) in self._open else tile for name, tile in tiles.items()
        }


def _is_allowed(commit: Commit, access: Access, theirs: bytes, twins: bytes, approximate: _Open | None) -> bool:
    address, ours, _ = access
    if theirs == ours:
        return True
    if approximate and approximate.ulps is None:
        return True
    nearest = bytearray(our if our == twin else their for our, twin, their in zip(ours, twins, theirs, strict=True))
    for place, rivals in commit.latitude.contested.items() if commit.latitude else ():
        at, size = place - address, len(min(rivals))
        if 0 <= at < len(ours) and theirs[at : at + size] in rivals:
            nearest[at : at + size] = theirs[at : at + size]
    size, ulps = (approximate.tile.data.itemsize, approximate.ulps or 0) if approximate else (len(ours), 0)
    return all(
        abs(int.from_bytes(nearest[at : at + size], "little") - int.from_bytes(theirs[at : at + size], "little"))
        <= ulps
        for at in range(0, len(ours), size)
    )

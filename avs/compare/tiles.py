"""Compares the tile registers of two states."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from avs.case import Leeway
from avs.compare.mismatch import DifferenceKind, Mismatch, TileGrid
from avs.compare.places import named_tiles, of_pe
from avs.model import DataType, State, Tile
from avs.model.numerics.formats import Bits
from avs.model.numerics.text import hex_digits, spell_value
from avs.model.tile.storage import SharedTile, tile_of

_WINDOW_ROWS, _WINDOW_COLUMNS = 16, 32
_MAX_GRIDS = 3

_Register = Tile | SharedTile


@dataclass(frozen=True)
class TileComparison:
    found: Mismatch
    leeway: Leeway
    definedness: bool
    """Whether the device tracks it. One that does not may call a whole tile defined, which says nothing."""

    def compare(self, given: State, expected: State, actual: State) -> None:
        before, wanted, got = (dict(named_tiles(state)) for state in (given, expected, actual))
        for name in wanted | got:
            if wanted.get(name) != got.get(name):
                self._register(name, before.get(name) == wanted.get(name), wanted.get(name), got.get(name))

    def _register(self, name: str, unchanged: bool, expected: _Register | None, actual: _Register | None) -> None:
        kind = DifferenceKind.of_change(unchanged)
        if expected is None or actual is None:
            self.found.add(kind, f"tile {name}", outline_tile(expected), outline_tile(actual))
            return
        for (key, wanted), (_, got) in zip(_descriptor(expected), _descriptor(actual), strict=True):
            if wanted != got:
                self.found.add(kind, f"tile {name} {key}", wanted, got)
        expected, actual = tile_of(expected), tile_of(actual)
        if expected.shape == actual.shape and expected.dtype.bits == actual.dtype.bits:
            self._elements(name, kind, expected, actual, self._wrong(name, expected, actual))
            for pe in sorted(expected.others.keys() | actual.others.keys()):
                copies = expected.copy_in(pe), actual.copy_in(pe)
                self._elements(of_pe(name, pe), kind, *copies, self._wrong(name, *copies))

    def _wrong(self, name: str, expected: Tile, actual: Tile) -> NDArray[np.bool_]:
        wrong: NDArray[np.bool_] = (expected.data != actual.data) & expected.defined
        if name in self.leeway.elements:
            wrong &= ~self.leeway.elements[name]
        if name in self.leeway.ulps:
            wrong &= ~_within(self.leeway.ulps[name], expected.dtype, expected.data, actual.data)
        if self.definedness or not actual.defined.all():
            wrong |= expected.defined != actual.defined
        return wrong

    def _elements(
        self, name: str, kind: DifferenceKind, expected: Tile, actual: Tile, wrong: NDArray[np.bool_]
    ) -> None:
        places = np.flatnonzero(wrong)
        spelt = [divmod(place, wrong.shape[1]) for place in places[: self.found.room].tolist()]
        for row, column in spelt:
            padding = "" if row < expected.valid[0] and column < expected.valid[1] else " (padding)"
            where = f"tile {name} row {row}, column {column}{padding}"
            self.found.add(kind, where, _element(expected, row, column), _element(actual, row, column))
        self.found.count += len(places) - len(spelt)
        if len(places) and len(self.found.grids) < _MAX_GRIDS:
            self.found.grids.append(_grid(name, expected, actual, wrong, divmod(int(places[0]), wrong.shape[1])))


def _descriptor(register: _Register) -> Iterator[tuple[str, object]]:
    tile = tile_of(register)
    yield from [("dtype", tile.dtype), ("layout", tile.layout), ("capacity", tile.capacity)]
    yield from [("shape", list(tile.shape)), ("valid", list(tile.valid)), ("pe_mask", f"{tile.pe_mask:04b}")]
    yield "feature_map", tile.feature_map
    if isinstance(register, SharedTile):
        yield from [("initialized", f"{register.initialized:04b}"), ("published", register.published)]


def outline_tile(register: _Register | None) -> str:
    if register is None:
        return "unallocated"
    tile = tile_of(register)
    return f"{tile.dtype}, shape {list(tile.shape)}, valid {list(tile.valid)}"


def _within(ulps: int, dtype: DataType, expected: Bits, actual: Bits) -> NDArray[np.bool_]:
    """Where both are valid, finite, of one sign and close: such patterns count up with their magnitudes."""
    step = dtype.mask & -dtype.mask  # The lowest bit that the type uses.
    magnitude = dtype.mask ^ dtype.sign_bit
    low = np.minimum(expected & magnitude, actual & magnitude)
    high = np.maximum(expected & magnitude, actual & magnitude)
    differ_only_in_magnitude = ((expected ^ actual) | magnitude) == magnitude
    close: NDArray[np.bool_] = differ_only_in_magnitude & (high <= dtype.max_bits) & ((high - low) // step <= ulps)
    return close


def _element(tile: Tile, row: int, column: int) -> str:
    if not tile.defined[row, column]:
        return "undefined"
    bits = int(tile.data[row, column])
    return f"0x{hex_digits(tile.dtype, bits)} ({spell_value(tile.dtype, bits)})"


def _grid(name: str, expected: Tile, actual: Tile, wrong: NDArray[np.bool_], first: tuple[int, int]) -> TileGrid:
    top, left = first[0] - first[0] % _WINDOW_ROWS, first[1] - first[1] % _WINDOW_COLUMNS
    window = slice(top, top + _WINDOW_ROWS), slice(left, left + _WINDOW_COLUMNS)

    def cells(tile: Tile) -> list[list[str]]:
        return [
            [hex_digits(tile.dtype, bits) if defined else "_" for bits, defined in zip(*row, strict=True)]
            for row in zip(tile.data[window].tolist(), tile.defined[window].tolist(), strict=True)
        ]

    wanted, got, marks = cells(expected), cells(actual), wrong[window].tolist()
    return TileGrid(name, expected.dtype.name, expected.shape, expected.valid, (top, left), wanted, got, marks)

"""Which shapes a tile can have, and how one is made from its valid region."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from avs.model.numerics.formats import PRED, Bits, DataType
from avs.model.state import State
from avs.model.tile.header import Pad
from avs.model.tile.storage import CELL_BYTES, Layout, Tile, tile_of, uniform
from avs.model.tile.types import ARITHMETIC

MAX_CAPACITY = 64 * 1024
MAX_ROWS = 0xFFFF
FRACTAL_ROWS, FRACTAL_ROW_BITS = 16, 256
_FRACTAL_LAYOUTS, _LINEAR_LAYOUTS = (Layout.ZN, Layout.NZ), (Layout.ROW_MAJOR, Layout.COLUMN_MAJOR)


class Extent(NamedTuple):
    """A valid region and the physical columns around it. The physical rows follow from a capacity."""

    valid: tuple[int, int]
    columns: int

    @classmethod
    def of(cls, tile: Tile) -> "Extent":
        return cls(tile.valid, tile.shape[1])

    def one_column(self) -> "Extent":
        """That of a tile with one element for each of these rows."""
        return Extent((self.valid[0], 1), 1)

    def one_row(self) -> "Extent":
        return Extent((1, self.valid[1]), self.columns)


class Descriptor(NamedTuple):
    """A tile without its elements."""

    dtype: DataType
    shape: tuple[int, int]
    valid: tuple[int, int]
    capacity: int
    layout: Layout
    pe_mask: int

    def filled(self, values: NDArray[Any], pad: Pad) -> Tile:
        """The tile whose valid region holds `values`, or what they broadcast to."""
        if values.shape == self.shape == self.valid and values.dtype == self.dtype.carrier:
            return self.whole(values)
        rows, columns = self.valid
        data = uniform(self.shape, pad_bits(self.dtype, pad), self.dtype.carrier)
        defined = uniform(self.shape, pad is not Pad.NULL)
        data[:rows, :columns], defined[:rows, :columns] = values, True
        return Tile(self.dtype, data, defined, self.valid, self.capacity, self.layout, self.pe_mask)

    def whole(self, data: Bits) -> Tile:
        """The tile whose every physical element is defined by `data`."""
        return Tile(self.dtype, data, uniform(self.shape, True), self.valid, self.capacity, self.layout, self.pe_mask)


def pad_bits(dtype: DataType, pad: Pad) -> int:
    """Max and Min are an arithmetic type's finite limits. For any other type they are all ones and all zeros."""
    if pad is Pad.MAX:
        return dtype.max_bits if dtype in ARITHMETIC else (1 << dtype.bits) - 1
    return dtype.min_bits if pad is Pad.MIN and dtype in ARITHMETIC else 0


def derived_rows(capacity: int, columns: int, dtype: DataType) -> int:
    """The rows of a numeric tile, which fill its capacity exactly; 0 if there is no such number."""
    if columns.bit_count() != 1:
        return 0
    rows, rest = divmod(capacity * 8, columns * dtype.bits)
    return 0 if rest or rows > MAX_ROWS else rows


def fits(shape: tuple[int, int], dtype: DataType, capacity: int) -> bool:
    return 0 < shape[0] * shape[1] * dtype.bits <= capacity * 8


def is_indexable(tile: Tile | Descriptor) -> bool:
    """Whether operations outside the CUBE can address a layout: ZN and NZ need whole fractals."""
    if tile.layout in _FRACTAL_LAYOUTS:
        return tile.shape[0] % FRACTAL_ROWS == 0 and tile.shape[1] * tile.dtype.bits % FRACTAL_ROW_BITS == 0
    return tile.layout in _LINEAR_LAYOUTS


def is_well_formed(tile: Tile, state: State) -> bool:
    """Whether a tile outside the CUBE has a descriptor that an allocation could have given it."""
    capacity, (rows, columns) = tile.capacity, tile.shape
    if capacity % CELL_BYTES or not CELL_BYTES <= capacity <= min(MAX_CAPACITY, state.tile_capacity):
        return False
    if tile.dtype is PRED:
        return fits(tile.shape, PRED, capacity)
    return 0 < rows == derived_rows(capacity, columns, tile.dtype)


def capacity_in_use(state: State) -> int:
    """A tile takes its capacity once in each PE of its mask."""
    used = 0
    for tile in *state.tiles.values(), *map(tile_of, state.shared_tiles.values()):
        used += tile.capacity * tile.pe_mask.bit_count()
    return used

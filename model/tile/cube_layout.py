"""The geometry of the CUBE layouts, whose tiles are made of cells of 128 bytes."""

from functools import cache

from avs.model.bits import ceil_div
from avs.model.faults import require, required
from avs.model.numerics.formats import HIF4X2, DataType
from avs.model.rule import Rule
from avs.model.tile.descriptors import MAX_CAPACITY, Descriptor, Extent, fits
from avs.model.tile.job import Job
from avs.model.tile.storage import CELL_BYTES, Layout, Tile
from avs.model.tile.types import EVERY_TYPE

CUBE_LAYOUTS = tuple(layout for layout in Layout if layout.is_cube)
CUBE_TYPES = tuple(dtype for dtype in EVERY_TYPE if dtype.bits < 64 and dtype is not HIF4X2)


@cache
def cell_shape(layout: Layout, dtype: DataType) -> tuple[int, int]:
    """The layout's name fixes one side of a cell, and the type the other."""
    elements = CELL_BYTES * 8 // dtype.bits
    rows = {Layout.CUBE_M16: 16, Layout.CUBE_M32: 32, Layout.CUBE_N8: elements // 8}[layout]
    return rows, elements // rows


def cube_shape(layout: Layout, dtype: DataType, valid: tuple[int, int]) -> tuple[int, int]:
    """The cells around a valid region. An M layout is one cell high, even if the region is higher."""
    rows, columns = cell_shape(layout, dtype)
    cells_down = ceil_div(valid[0], rows) if layout is Layout.CUBE_N8 else 1
    return cells_down * rows, ceil_div(valid[1], columns) * columns


def reserve_cube(job: Job, dtype: DataType, valid: tuple[int, int], layout: Layout) -> Descriptor:
    """The capacity only limits a CUBE destination. It does not shape it."""
    rows, columns = cube_shape(layout, dtype, valid)
    return job.reserve(dtype, Extent(valid, columns), layout, rows)


def cube_source(job: Job, position: int) -> Tile:
    """A source in any CUBE layout that can be read."""
    tile = required(job.peek(position), Rule.SOURCE_ALLOCATED)
    require(tile.layout in CUBE_LAYOUTS and tile.dtype in CUBE_TYPES, Rule.CUBE_SOURCE_LAYOUT)
    require(
        0 not in tile.valid
        and tile.shape == cube_shape(tile.layout, tile.dtype, tile.valid)
        and fits(tile.shape, tile.dtype, tile.capacity)
        and tile.capacity <= min(MAX_CAPACITY, job.state.tile_capacity),
        Rule.CUBE_SOURCE_CELLS,
    )
    require(tile.is_region_defined, Rule.SOURCE_DEFINED)
    return tile

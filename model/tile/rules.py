"""The rules that families of operations put together in their `prepare`."""

from collections.abc import Container

from avs.model.bits import unsigned
from avs.model.faults import require
from avs.model.numerics.classify import is_valid
from avs.model.numerics.encoding import as_bits
from avs.model.numerics.exact import every
from avs.model.numerics.formats import PRED, Bits, DataType
from avs.model.rule import Rule
from avs.model.tile.descriptors import Descriptor, Extent, is_indexable
from avs.model.tile.job import Job
from avs.model.tile.storage import Layout, Tile


def require_packed_bindings(job: Job) -> None:
    """The sources come two to a B.IOT, and the destination shares the last one with them."""
    *earlier, last = job.header.tiles
    is_packed = not earlier or (last.sources and all(len(each.sources) == 2 and each.hand is None for each in earlier))
    require(is_packed, Rule.BINDINGS_PACKED)


def require_no_scalars(job: Job) -> None:
    require(job.header.scalars is None, Rule.NO_IOR)


def require_no_dimensions(job: Job) -> None:
    require(job.header.dimensions == [None, None, None], Rule.NO_DIMENSIONS)


def require_columns_hold_region(extent: Extent) -> None:
    require(extent.valid[1] <= extent.columns, Rule.COLUMNS_HOLD_REGION)


def offsets(job: Job) -> tuple[int, int]:
    """A first row and column. They share LB0 and LB1 with the valid columns and rows, in that order (E22)."""
    row, column, _ = job.header.dimensions
    return row or 0, column or 0


def require_type_among(dtype: DataType, types: Container[DataType]) -> None:
    require(dtype in types, Rule.TYPE_ACCEPTED)


def require_accepted_type(job: Job) -> None:
    require_type_among(job.dtype, job.operation.types)


def checked_extent(job: Job) -> Extent:
    """The dimensions of a bundle whose bindings and type are those of most operations."""
    require_packed_bindings(job)
    require_accepted_type(job)
    return job.extent()


def inherited_destination(job: Job) -> Descriptor:
    """A destination in the layout that B.DATR names, which is reserved before anything about it is checked."""
    destination = job.reserve(job.result_type, job.inherited_extent(), job.attributes.conversion.destination)
    require(is_indexable(destination), Rule.DESTINATION_SUITS_LAYOUT)
    require_type_among(destination.dtype, job.operation.types)
    return destination


def row_major_source(job: Job, position: int) -> Tile:
    tile = job.source(position)
    require(tile.layout is Layout.ROW_MAJOR, Rule.SOURCE_ROW_MAJOR)
    return tile


def typed_source(job: Job, position: int) -> Tile:
    """A row-major source of the bundle's type."""
    tile = row_major_source(job, position)
    require(tile.dtype is job.dtype, Rule.SOURCE_TYPE)
    return tile


def data_source(job: Job, position: int, extent: Extent) -> Tile:
    """A row-major source of the bundle's type and the given extent."""
    tile = typed_source(job, position)
    require(tile.valid == extent.valid, Rule.SOURCE_REGION)
    require(tile.shape[1] == extent.columns, Rule.SOURCE_COLUMNS)
    return tile


def source_like(job: Job, position: int, destination: Descriptor) -> Tile:
    """A row-major source that is checked against the destination, and not against the header."""
    tile = row_major_source(job, position)
    require(tile.valid == destination.valid, Rule.SOURCE_HAS_DESTINATION_REGION)
    require_like(destination, tile)
    return tile


def predicate_source(job: Job, position: int, data: Tile) -> Tile:
    """A source with one bit for each element of `data`."""
    tile = job.source(position)
    require(tile.dtype is PRED, Rule.MASK_IS_PREDICATE)
    require(tile.valid == data.valid, Rule.PREDICATE_REGION)
    require(tile.shape == data.shape, Rule.PREDICATE_SHAPE)
    require(tile.layout is data.layout, Rule.PREDICATE_LAYOUT)
    return tile


def require_elements(tile: Tile) -> None:
    require(0 not in tile.valid, Rule.SOURCE_NOT_EMPTY)


def require_same_rows(first: Tile, second: Tile) -> None:
    require(first.shape[0] == second.shape[0], Rule.SOURCE_ROWS_AGREE)


def require_same_type(destination: Descriptor, source: Tile) -> None:
    require(destination.dtype is source.dtype, Rule.DESTINATION_KEEPS_TYPE)


def require_same_shape(destination: Descriptor, source: Tile) -> None:
    require(destination.shape == source.shape, Rule.DESTINATION_KEEPS_SHAPE)


def require_like(destination: Descriptor, source: Tile) -> None:
    require_same_type(destination, source)
    require_same_shape(destination, source)


def elements(tile: Tile) -> Bits:
    """The valid region's bit patterns."""
    rows, columns = tile.valid
    return tile.data[:rows, :columns]


def numbers(tile: Tile) -> Bits:
    """The valid region, for an operation that reads its elements as values."""
    bits = elements(tile)
    if tile.dtype.mask.bit_count() < tile.dtype.bits:
        require(every(is_valid(tile.dtype, bits)), Rule.SOURCE_ENCODINGS_VALID)
    return bits


def scalar_bits(job: Job, dtype: DataType) -> Bits:
    """The low bits of the first GPR, as an element."""
    return as_bits(dtype, unsigned(job.scalar(0), dtype.bits))


def scalar_number(job: Job) -> Bits:
    bits = scalar_bits(job, job.dtype)
    require(is_valid(job.dtype, bits), Rule.SCALAR_ENCODING_VALID)
    return bits


def scalar_switch(job: Job, position: int) -> bool:
    value = job.scalar(position)
    require(value <= 1, Rule.DIRECTION_BOOLEAN)
    return bool(value)


def require_nonzero_divisors(dtype: DataType, divisors: Bits) -> None:
    require(dtype.is_float or divisors.all(), Rule.DIVISOR_NONZERO)

"""The rules that families of operations put together in their `prepare`."""

from avs.model.faults import require
from avs.model.numerics.formats import PRED, Bits
from avs.model.tile.descriptors import Descriptor, Extent
from avs.model.tile.job import LEGALITY, Job
from avs.model.tile.storage import Layout, Tile


def require_packed_bindings(job: Job) -> None:
    """The sources come two to a B.IOT, and the destination shares the last one with them."""
    *earlier, last = job.header.tiles
    require(
        all(len(binding.sources) == 2 and binding.hand is None for binding in earlier)
        and (last.sources or not earlier),
        LEGALITY,
        "the operands are bound in as few B.IOT as hold them, with the destination in the last",
    )


def require_no_scalars(job: Job) -> None:
    require(job.header.scalars is None, LEGALITY, "the bundle has no B.IOR, not even an empty one")


def require_accepted_type(job: Job) -> None:
    require(job.dtype in job.operation.types, LEGALITY, "the operation accepts the data type")


def data_source(job: Job, position: int, extent: Extent) -> Tile:
    """A row-major source of the bundle's type and the given extent."""
    tile = job.source(position)
    require(tile.dtype is job.dtype, LEGALITY, "a source has the bundle's data type")
    require(tile.layout is Layout.ROW_MAJOR, LEGALITY, "a source is row-major")
    require(tile.valid == extent.valid, LEGALITY, "a source has the valid region that the dimensions give")
    require(tile.shape[1] == extent.columns, LEGALITY, "a source has the columns that the dimensions give")
    return tile


def predicate_source(job: Job, position: int, data: Tile) -> Tile:
    """A source with one bit for each element of `data`."""
    tile = job.source(position)
    require(tile.dtype is PRED, LEGALITY, "a mask is a packed predicate")
    require(tile.valid == data.valid, LEGALITY, "a predicate has its data's valid region")
    require(tile.shape == data.shape, LEGALITY, "a predicate has its data's physical shape")
    require(tile.layout is data.layout, LEGALITY, "a predicate has its data's layout")
    return tile


def require_same_rows(first: Tile, second: Tile) -> None:
    require(first.shape[0] == second.shape[0], LEGALITY, "the sources have the same physical rows")


def require_like(destination: Descriptor, source: Tile) -> None:
    require(destination.dtype is source.dtype, LEGALITY, "the destination has its source's data type")
    require(destination.shape == source.shape, LEGALITY, "the destination has its source's physical shape")


def elements(tile: Tile) -> Bits:
    """The valid region's bit patterns."""
    return tile.data[tile.region]

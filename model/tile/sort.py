"""Stable sorting and merging. The two zeros are equal, and NaNs come last in either direction."""

import numpy as np
from numpy.typing import NDArray

from avs.model.bits import power_of_two
from avs.model.faults import require
from avs.model.numerics.classify import signalling_flags
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import FP16, FP32, U32, Bits, DataType
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Extent
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile

DEFAULT_WIDTH, MAX_WIDTH = 32, 64
MAX_MERGED = 32768


def order(dtype: DataType, rows: Bits, descending: bool, width: int = MAX_MERGED) -> NDArray[np.intp]:
    """For each row, the columns in the order that sorts every group of `width`."""
    values = decode(dtype, rows)
    groups = np.broadcast_to(np.arange(rows.shape[1]) // width, rows.shape)
    columns: NDArray[np.intp] = np.lexsort((-values if descending else values, groups))
    return columns


def _nonempty_source(job: Job, position: int) -> Tile:
    tile = rules.typed_source(job, position)
    rules.require_elements(tile)
    return tile


def _rows_and_width(job: Job) -> tuple[Bits, bool, int]:
    descending = rules.scalar_switch(job, 0)
    width, *others = job.header.dimensions
    require(others == [None, None], Rule.SORT_ONLY_LB0)
    require((width or 0) <= MAX_WIDTH, Rule.SORT_GROUP_WITHIN_LIMIT)
    rules.require_accepted_type(job)
    source = _nonempty_source(job, 0)
    for destination in [job.reserve(dtype, Extent.of(source)) for dtype in (job.dtype, U32)]:
        rules.require_same_shape(destination, source)
    return rules.elements(source), descending, width or DEFAULT_WIDTH


def sort(job: Job, rows: Bits, descending: bool, width: int) -> tuple[Bits, NDArray[np.intp]]:
    """The values, and where in its group each came from."""
    columns = order(job.dtype, rows, descending, width)
    job.flags = signalling_flags(job.dtype, rows)
    return np.take_along_axis(rows, columns, axis=1), columns % width


def _sorted_streams(job: Job) -> tuple[Bits, Bits, bool]:
    descending = rules.scalar_switch(job, 0)
    rules.require_no_dimensions(job)
    rules.require_accepted_type(job)
    left, right = (rules.elements(_nonempty_source(job, position)) for position in (0, 1))
    length = left.shape[1] + right.shape[1]
    require(length <= MAX_MERGED, Rule.MERGE_WITHIN_LIMIT)
    for stream in left, right:
        require(len(stream) == 1, Rule.STREAM_ONE_ROW)
        require((np.diff(order(job.dtype, stream, descending)) == 1).all(), Rule.STREAM_SORTED)
    job.reserve(job.dtype, Extent((1, length), power_of_two(length)))
    return left, right, descending


def merge(job: Job, left: Bits, right: Bits, descending: bool) -> Bits:
    return sort(job, np.hstack([left, right]), descending, MAX_MERGED)[0]


_TYPES, SFU = (FP32, FP16), Engine.SFU
OPERATIONS = [
    Operation("TSORT", SFU, 0x6C, Operands(1, 2, scalars=1), _TYPES, _rows_and_width, sort, Attribute.NONE),
    Operation("TMRGSORT", SFU, 0x6D, Operands(2, scalars=1), _TYPES, _sorted_streams, merge, Attribute.NONE),
]

MEANINGS = {
    "TSORT": (
        "Sorts each group of LB0 columns in each row; without LB0, a group is 32. The first result holds the values, "
        "and the second, in U32, where in its group each came from."
    ),
    "TMRGSORT": "Merges two sorted rows into one.",
    "*": (
        "The order is ascending if the GPR is 0, and descending if it is 1. Equal elements keep their order, the two "
        "zeros are equal, and NaNs come last."
    ),
}

"""One pass of a radix select: for each row, the running counts of one byte among the elements that match a prefix."""

import numpy as np

from avs.model.faults import require
from avs.model.numerics.formats import U8, U16, U32, Bits
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Descriptor, Extent
from avs.model.tile.header import Attribute, Pad
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile

BINS = 256


def _prefix(job: Job, source: Tile, byte: int) -> Bits:
    """What the bytes above the chosen one must be: for each row of U16, or for all of U32, highest byte first."""
    filter_tile = job.sparse_source(1)
    require(filter_tile.dtype is U8, Rule.FILTER_TYPE)
    length = source.dtype.bits // 8 - 1 - byte
    require(length >= 0, Rule.HISTOGRAM_BYTE_EXISTS)
    if not length:
        return np.zeros((1, 1), np.uint8)
    rows = source.valid[0] if source.dtype is U16 else length
    require(filter_tile.valid[0] >= rows and filter_tile.valid[1], Rule.FILTER_HAS_ROWS)
    require(filter_tile.defined[:rows, 0].all(), Rule.FILTER_DEFINED)
    column = filter_tile.data[:rows, :1]
    return column if source.dtype is U16 else np.full((1, 1), int.from_bytes(column.tobytes()), np.uint32)


def _values_and_prefix(job: Job) -> tuple[Descriptor, Bits, int, Bits]:
    rules.require_packed_bindings(job)
    rules.require_no_dimensions(job)
    rules.require_accepted_type(job)
    require(job.attributes.dtype is U32, Rule.COUNTS_TYPE)
    source, byte = rules.row_major_source(job, 0), job.attributes.pad.value  # The padding field chooses the byte.
    rules.require_type_among(source.dtype, job.operation.types)
    prefix = _prefix(job, source, byte)
    return job.reserve(U32, Extent((source.valid[0], BINS), BINS)), rules.elements(source), byte, prefix


def histogram(job: Job, destination: Descriptor, values: Bits, byte: int, prefix: Bits) -> Tile:
    above, bins = np.divmod(values.astype(np.int64) >> 8 * byte, BINS)
    rows = len(values)
    slots = bins + BINS * np.arange(rows)[:, np.newaxis]
    counts = np.bincount(slots[above == prefix], minlength=rows * BINS).reshape(rows, BINS)
    return destination.filled(counts.cumsum(axis=1), Pad.NULL)


_ATTRIBUTES = Attribute.PAD | Attribute.DTYPE
OPERATIONS = [
    Operation("THISTOGRAM", Engine.SFU, 0x68, Operands(2), (U32, U16), _values_and_prefix, histogram, _ATTRIBUTES)
]

MEANINGS = {
    "THISTOGRAM": (
        "Gives 256 counts for each row of the first source: count n is of the elements whose chosen byte is at most "
        "n, and whose higher bytes match the filter. B.DATR's padding field chooses the byte. The filter is the first "
        "column of the second source: a byte for each row of U16, or for U32 the higher bytes, highest first."
    ),
}

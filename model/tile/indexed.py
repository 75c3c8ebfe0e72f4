"""Gather and scatter within tiles. An index names a row, and its element stays in its column."""

import numpy as np
from numpy.typing import NDArray

from avs.model.faults import require
from avs.model.numerics.encoding import decode_integers
from avs.model.numerics.formats import Bits
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile
from avs.model.tile.types import EVERY_TYPE, named

INDEX_TYPES = named("S64 S32 S16 U64 U32 U16")
_UNPACKED = tuple(dtype for dtype in EVERY_TYPE if dtype.bits >= 8)


def _row_indices(job: Job, valid: tuple[int, int], rows: int) -> NDArray[np.intp]:
    tile = job.source(1)
    require(tile.dtype in INDEX_TYPES, Rule.ROW_INDEX_TYPE)
    require(tile.valid == valid and 0 not in valid, Rule.INDEX_PER_ELEMENT)
    indices = decode_integers(tile.dtype, rules.elements(tile))
    require(int(indices.min()) >= 0, Rule.INDEX_NOT_NEGATIVE)
    require(int(indices.max()) < rows, Rule.INDEX_IN_RANGE)
    return indices.astype(np.intp)


def _table_and_indices(job: Job) -> tuple[Bits, NDArray[np.intp]]:
    destination, table = rules.inherited_destination(job), job.sparse_source(0)
    rules.require_same_type(destination, table)
    columns = destination.valid[1]
    require(table.valid[1] >= columns, Rule.GATHER_COLUMNS)
    indices = _row_indices(job, destination.valid, table.valid[0])
    chosen = np.take_along_axis(table.defined[:, :columns], indices, axis=0)
    require(chosen.all(), Rule.GATHERED_DEFINED)
    return table.data[:, :columns], indices


def gather(job: Job, table: Bits, indices: NDArray[np.intp]) -> Bits:
    return np.take_along_axis(table, indices, axis=0)


def _values_and_indices(job: Job) -> tuple[Descriptor, Bits, NDArray[np.intp]]:
    destination, source = rules.inherited_destination(job), job.source(0)
    rules.require_same_type(destination, source)
    require(destination.valid[1] == source.valid[1], Rule.SCATTER_COLUMNS)
    indices = _row_indices(job, source.valid, destination.valid[0])
    require(np.diff(np.sort(indices, axis=0), axis=0).all(), Rule.SCATTER_ROWS_DISTINCT)
    return destination, rules.elements(source), indices


def scatter(job: Job, destination: Descriptor, values: Bits, indices: NDArray[np.intp]) -> Tile:
    """Every element that no index names is zero, padding included."""
    data = np.zeros(destination.shape, values.dtype)
    np.put_along_axis(data[:, : values.shape[1]], indices, values, axis=0)
    return destination.whole(data)


OPERATIONS = [
    Operation("TGATHER", Engine.SFU, 0x6F, Operands(2), _UNPACKED, _table_and_indices, gather, Attribute.CONVERSION),
    Operation("TSCATTER", Engine.SFU, 0x70, Operands(2), _UNPACKED, _values_and_indices, scatter, Attribute.CONVERSION),
]

MEANINGS = {
    "TGATHER": "Gives result[r, c] = first[second[r, c], c].",
    "TSCATTER": "Gives result[second[r, c], c] = first[r, c]. Every other element is zero, padding included.",
}

"""Copies of rectangles: joined, cut out, pasted in, transposed or padded.

They move bit patterns between any layouts. The destination comes first, from the dimensions or else the first source.
"""

from dataclasses import replace

import numpy as np

from avs.model.faults import require
from avs.model.numerics.formats import HIF4X2, Bits
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile
from avs.model.tile.types import EVERY_TYPE, UP_TO_A_WORD

_MOVABLE = tuple(dtype for dtype in EVERY_TYPE if dtype is not HIF4X2)


def _destination_and_sources(job: Job) -> tuple[Descriptor, list[Tile]]:
    destination = rules.inherited_destination(job)
    sources = [job.source(position) for position in range(len(job.sources))]
    for source in sources:
        rules.require_same_type(destination, source)
    return destination, sources


def _window(job: Job, size: tuple[int, int], outer: tuple[int, int]) -> tuple[slice, slice]:
    """A rectangle at the offsets, which must lie within `outer`."""
    row, column = rules.offsets(job)
    require(row + size[0] <= outer[0], Rule.WINDOW_ROWS_FIT)
    require(column + size[1] <= outer[1], Rule.WINDOW_COLUMNS_FIT)
    return slice(row, row + size[0]), slice(column, column + size[1])


def _side_by_side(job: Job) -> tuple[Bits, Bits]:
    destination, (left, right) = _destination_and_sources(job)
    rows, columns = destination.valid
    require(left.valid[0] == rows, Rule.CONCAT_LEFT_ROWS)
    require(right.valid[0] == rows, Rule.CONCAT_RIGHT_ROWS)
    require(left.valid[1] + right.valid[1] == columns, Rule.CONCAT_COLUMNS)
    return rules.elements(left), rules.elements(right)


def concatenate(job: Job, left: Bits, right: Bits) -> Bits:
    return np.hstack([left, right])


def _source_window(job: Job) -> tuple[Descriptor, Bits]:
    destination, (source,) = _destination_and_sources(job)
    return destination, source.data[_window(job, destination.valid, source.valid)]


def extract(job: Job, destination: Descriptor, window: Bits) -> Tile:
    """No padding may be chosen, but a B.DATR that chooses none says Zero, and that is applied."""
    return destination.filled(window, job.attributes.pad)


def _old_tile_and_patch(job: Job) -> tuple[Descriptor, Tile, tuple[slice, slice], Bits]:
    destination, (old, patch) = _destination_and_sources(job)
    rules.require_same_shape(destination, old)
    require(destination.valid == old.valid, Rule.INSERT_KEEPS_REGION)
    require(destination.layout is old.layout, Rule.INSERT_KEEPS_LAYOUT)
    return destination, old, _window(job, patch.valid, old.valid), rules.elements(patch)


def insert(job: Job, destination: Descriptor, old: Tile, window: tuple[slice, slice], patch: Bits) -> Tile:
    """All of the old tile carries over, its padding too."""
    data = old.data.copy()
    data[window] = patch
    return replace(old, data=data, pe_mask=destination.pe_mask, feature_map=None)


def _transposable(job: Job) -> tuple[Bits]:
    destination, (source,) = _destination_and_sources(job)
    require(destination.valid == source.valid[::-1], Rule.REGION_TRANSPOSED)
    return (rules.elements(source),)


def transpose(job: Job, source: Bits) -> Bits:
    return source.T


def _source_and_filler(job: Job) -> tuple[Descriptor, Bits, Bits]:
    destination, (source,) = _destination_and_sources(job)
    for axis in 0, 1:
        require(destination.shape[axis] >= source.shape[axis], Rule.PADDED_SHAPE_HOLDS_SOURCE)
        require(destination.valid[axis] >= source.valid[axis], Rule.PADDED_REGION_HOLDS_SOURCE)
    return destination, rules.elements(source), rules.scalar_bits(job, destination.dtype)


def fill_padding(job: Job, destination: Descriptor, source: Bits, filler: Bits) -> Tile:
    data = np.full(destination.shape, filler)
    data[: source.shape[0], : source.shape[1]] = source
    return destination.whole(data)


_LAYOUT, SFU = Attribute.CONVERSION, Engine.SFU
OPERATIONS = [
    Operation("TCONCAT", SFU, 0x60, Operands(2), _MOVABLE, _side_by_side, concatenate, _LAYOUT),
    Operation("TEXTRACT", SFU, 0x62, Operands(1), _MOVABLE, _source_window, extract, _LAYOUT),
    Operation("TINSERT", SFU, 0x63, Operands(2), _MOVABLE, _old_tile_and_patch, insert, _LAYOUT),
    Operation("TFILLPAD", SFU, 0x65, Operands(1, scalars=1), UP_TO_A_WORD, _source_and_filler, fill_padding, _LAYOUT),
    Operation("TTRANS", SFU, 0x6E, Operands(1), _MOVABLE, _transposable, transpose, _LAYOUT),
]

MEANINGS = {
    "TCONCAT": "Puts the second source's valid region to the right of the first's.",
    "TEXTRACT": "Copies a window out of the source.",
    "TINSERT": "Copies the first source, padding included, with the second written over a window of it.",
    "TEXTRACT TINSERT": "LB0 is also the window's first row, and LB1 its first column.",
    "TFILLPAD": "Copies the source's valid region, and fills all the rest of the destination with the GPR's low bits.",
    "TTRANS": "Gives result[r, c] = source[c, r].",
}

"""Tiles that are made from GPRs alone: a run of consecutive integers, and a triangle of ones."""

import numpy as np

from avs.model.bits import signed
from avs.model.faults import require
from avs.model.numerics.convert import convert
from avs.model.numerics.formats import U8, Bits
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import Extent
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import named

MAX_DIAGONAL = 0xFFFF


def _reserve(job: Job, extent: Extent) -> None:
    rules.require_columns_hold_region(extent)
    rules.require_type_among(job.reserve(job.result_type, extent).dtype, job.operation.types)


def _start_and_direction(job: Job) -> tuple[int, Bits, bool]:
    descending, extent = rules.scalar_switch(job, 1), rules.checked_extent(job)
    require(extent.valid[0] == 1, Rule.SEQUENCE_ONE_ROW)
    _reserve(job, extent)
    return extent.valid[1], rules.scalar_bits(job, job.dtype), descending


def count(job: Job, length: int, start: Bits, descending: bool) -> Bits:
    steps: Bits = np.arange(length, dtype=job.dtype.carrier)
    return start - steps if descending else start + steps


def _diagonal_and_side(job: Job) -> tuple[tuple[int, int], int, bool]:
    diagonal, upper, extent = signed(job.scalar(0)), rules.scalar_switch(job, 1), rules.checked_extent(job)
    require(abs(diagonal) <= MAX_DIAGONAL, Rule.DIAGONAL_IN_RANGE)
    _reserve(job, extent)
    return extent.valid, diagonal, upper


def triangle(job: Job, valid: tuple[int, int], diagonal: int, upper: bool) -> Bits:
    """Either side includes the diagonal itself."""
    rows, columns = np.indices(valid, sparse=True)
    inside = columns >= rows + diagonal if upper else columns <= rows + diagonal
    return convert(U8, job.dtype, inside.view(np.uint8)).bits


_OPERANDS, _INTEGERS = Operands(0, scalars=2), named("S32 S16 U32 U16")
_NUMBERS = named("FP32 FP16") + _INTEGERS
OPERATIONS = [
    Operation("TCI", Engine.SFU, 0x66, _OPERANDS, _INTEGERS, _start_and_direction, count, Attribute.NONE),
    Operation("TTRI", Engine.SFU, 0x67, _OPERANDS, _NUMBERS, _diagonal_and_side, triangle, Attribute.NONE),
]

MEANINGS = {
    "TCI": (
        "Makes one row of consecutive integers from the first GPR: ascending if the second GPR is 0, and descending "
        "if it is 1."
    ),
    "TTRI": (
        "Makes a triangle of ones among zeros. With the first GPR as d, an element is 1 where column <= row + d if "
        "the second GPR is 0, and where column >= row + d if it is 1."
    ),
}

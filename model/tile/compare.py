"""Comparisons, which make a packed predicate in the shape of their data."""

from avs.model.numerics.compare import compare
from avs.model.numerics.formats import PRED, Bits
from avs.model.tile import rules
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import ARITHMETIC


def _two_tiles(job: Job) -> tuple[Bits, Bits]:
    rules.require_no_scalars(job)
    extent = rules.checked_extent(job)
    left, right = rules.data_source(job, 0, extent), rules.data_source(job, 1, extent)
    rules.require_same_rows(left, right)
    operands = rules.numbers(left), rules.numbers(right)
    job.reserve(PRED, extent, rows=left.shape[0])
    return operands


def _tile_and_scalar(job: Job) -> tuple[Bits, Bits]:
    extent = rules.checked_extent(job)
    left = rules.data_source(job, 0, extent)
    operands = rules.numbers(left), rules.scalar_number(job)
    job.reserve(PRED, extent, rows=left.shape[0])
    return operands


def holds(job: Job, left: Bits, right: Bits) -> Bits:
    truth, job.flags = compare(job.dtype, job.attributes.comparison, left, right)
    return truth.view(PRED.carrier)


_ATTRIBUTES = Attribute.PAD | Attribute.COMPARISON
OPERATIONS = [
    Operation("TCMP", Engine.VEC, 0x0D, Operands(2), ARITHMETIC, _two_tiles, holds, _ATTRIBUTES),
    Operation("TCMPS", Engine.VEC, 0x2D, Operands(1, scalars=1), ARITHMETIC, _tile_and_scalar, holds, _ATTRIBUTES),
]

MEANINGS = {
    "TCMP": "Compares each element of the first source with that of the second.",
    "TCMPS": "Compares each element of the source with the low bits of the GPR.",
    "*": (
        "CMode of B.DATR names the comparison. The result is a predicate tile, with a bit for each element. The two "
        "zeros are equal, and only NE holds of a NaN."
    ),
}

"""Arithmetic on two tiles of which one may be smaller. Where only the larger has an element, that is copied."""

from dataclasses import dataclass

from avs.model.faults import require
from avs.model.numerics import arithmetic, compare
from avs.model.numerics.formats import Bits
from avs.model.rule import Rule
from avs.model.tile import kernels, rules
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.kernels import Apply, Kernel
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import COMMON


def _overlapping_tiles(job: Job) -> tuple[Bits, Bits]:
    rules.require_no_scalars(job)
    require(job.header.attributes is None, Rule.NO_DATR)
    rules.require_accepted_type(job)
    extent = job.extent()
    rules.require_columns_hold_region(extent)
    left, right = rules.typed_source(job, 0), rules.typed_source(job, 1)
    for source in left, right:
        rules.require_elements(source)
        require(source.valid[0] <= extent.valid[0], Rule.PARTIAL_ROWS_FIT)
        require(source.valid[1] <= extent.valid[1], Rule.PARTIAL_COLUMNS_FIT)
    require(extent.valid in (left.valid, right.valid), Rule.PARTIAL_SOURCE_COVERS)
    job.reserve(job.dtype, job.inherited_extent())
    return rules.elements(left), rules.elements(right)


@dataclass(frozen=True)
class ApplyToOverlap(Apply):
    def __call__(self, job: Job, *operands: Bits) -> Bits:
        smaller, larger = sorted(operands, key=lambda operand: operand.size)
        overlap = slice(smaller.shape[0]), slice(smaller.shape[1])
        result = larger.copy()
        result[overlap] = super().__call__(job, *(operand[overlap] for operand in operands))
        return result


_ROWS: list[tuple[str, int, Kernel]] = [
    ("TPARTADD", 0x71, arithmetic.add),
    ("TPARTMUL", 0x72, arithmetic.multiply),
    ("TPARTMAX", 0x73, compare.maximum),
    ("TPARTMIN", 0x74, compare.minimum),
]
OPERATIONS = [
    Operation(name, Engine.SFU, code, Operands(2), COMMON, _overlapping_tiles, ApplyToOverlap(kernel), Attribute.NONE)
    for name, code, kernel in _ROWS
]

MEANINGS = {
    **kernels.meanings("TPART{}"),
    "*": (
        "Here a and b are the elements of the two sources, of which one may be smaller. Where only the larger has an "
        "element, that is copied."
    ),
}

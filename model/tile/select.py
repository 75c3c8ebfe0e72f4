"""Selection under a predicate. It copies bit patterns, and raises no flag."""

import numpy as np

from avs.model.numerics.formats import Bits
from avs.model.tile import rules
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import ARITHMETIC


def _predicate_and_two_tiles(job: Job) -> tuple[Bits, Bits, Bits]:
    rules.require_no_scalars(job)
    extent = rules.checked_extent(job)
    if_true, if_false = rules.data_source(job, 1, extent), rules.data_source(job, 2, extent)
    rules.require_same_rows(if_true, if_false)
    predicate = rules.predicate_source(job, 0, if_true)
    rules.require_like(job.reserve(job.result_type, extent), if_true)
    return rules.elements(predicate), rules.elements(if_true), rules.elements(if_false)


def _predicate_tile_and_scalar(job: Job) -> tuple[Bits, Bits, Bits]:
    """Unlike TSEL's sources, the tile must hold valid encodings. The scalar need not."""
    extent = rules.checked_extent(job)
    if_true = rules.data_source(job, 1, extent)
    predicate, numbers = rules.predicate_source(job, 0, if_true), rules.numbers(if_true)
    rules.require_like(job.reserve(job.result_type, extent), if_true)
    return rules.elements(predicate), numbers, rules.scalar_bits(job, job.dtype)


def select(job: Job, predicate: Bits, if_true: Bits, if_false: Bits) -> Bits:
    return np.where(predicate.view(bool), if_true, if_false)


OPERATIONS = [
    Operation("TSEL", Engine.VEC, 0x1A, Operands(3), ARITHMETIC, _predicate_and_two_tiles, select),
    Operation("TSELS", Engine.VEC, 0x3A, Operands(2, scalars=1), ARITHMETIC, _predicate_tile_and_scalar, select),
]

MEANINGS = {
    "TSEL": (
        "Copies each element from the second source where the first, a predicate, is 1, and from the third where it "
        "is 0."
    ),
    "TSELS": (
        "Copies each element from the second source where the first, a predicate, is 1, and from the GPR where it is 0."
    ),
}

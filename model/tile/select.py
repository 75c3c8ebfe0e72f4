"""Selection under a predicate. It copies bit patterns, and so never looks at a value."""

import numpy as np

from avs.model.numerics.formats import Bits
from avs.model.tile import rules
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import ARITHMETIC


def _predicate_and_two_tiles(job: Job) -> tuple[Bits, Bits, Bits]:
    rules.require_packed_bindings(job)
    rules.require_no_scalars(job)
    rules.require_accepted_type(job)
    extent = job.extent()
    if_true, if_false = rules.data_source(job, 1, extent), rules.data_source(job, 2, extent)
    rules.require_same_rows(if_true, if_false)
    predicate = rules.predicate_source(job, 0, if_true)
    rules.require_like(job.reserve(job.result_type, extent), if_true)
    return rules.elements(predicate), rules.elements(if_true), rules.elements(if_false)


def select(job: Job, predicate: Bits, if_true: Bits, if_false: Bits) -> Bits:
    return np.where(predicate.view(bool), if_true, if_false)


OPERATIONS = [Operation("TSEL", Engine.VEC, 0x1A, Operands(3), ARITHMETIC, _predicate_and_two_tiles, select)]

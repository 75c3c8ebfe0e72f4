"""Reductions of each row to one element, or of each column. Each works on lines, which are the rows of its input."""

from collections.abc import Callable
from functools import partial

import numpy as np

from avs.model.numerics import compare, folding
from avs.model.numerics.classify import canonicalize, is_nan
from avs.model.numerics.formats import U32, Bits, DataType
from avs.model.tile import rules
from avs.model.tile.job import Job
from avs.model.tile.kernels import Kernel
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import ARITHMETIC, COMMON

_COLUMN_SELECTOR = 0x10


def _lines(job: Job, of_rows: bool, indices: bool) -> tuple[Bits]:
    rules.require_packed_bindings(job)
    rules.require_no_scalars(job)
    rules.require_type_among(job.dtype, ARITHMETIC)
    extent = job.extent()
    numbers = rules.numbers(rules.data_source(job, 0, extent))
    job.reserve(U32 if indices else job.dtype, extent.one_column() if of_rows else extent.one_row())
    rules.require_accepted_type(job)  # The narrower set of an index reduction is checked this late.
    return (numbers if of_rows else numbers.T,)


def fold(job: Job, lines: Bits, operator: np.ufunc) -> Bits:
    totals, job.flags = folding.fold(job.dtype, operator, lines)
    return totals


def extreme(job: Job, lines: Bits, kernel: Kernel, dtype: DataType | None = None) -> Bits:
    """Any order of choosing gives the same value and flags, so the lines are halved until one element is left."""
    dtype = dtype or job.dtype
    while (length := lines.shape[1]) > 1:
        half = (length + 1) // 2
        lines, flags = kernel(dtype, lines[:, :half], lines[:, -half:])
        job.flags |= flags
    return canonicalize(dtype, lines[:, 0])


def extreme_index(job: Job, lines: Bits, kernel: Kernel) -> Bits:
    """The first place that holds the extreme. A scan of nothing but NaNs settles on the canonical one in a step."""
    winners = extreme(job, lines, kernel)[:, np.newaxis]
    found = lines == winners
    found[:, 2:] &= ~is_nan(job.dtype, winners)
    indices: Bits = found.argmax(axis=1).astype(U32.carrier)
    return indices


def _to_column(reduction: Callable[[Job, Bits], Bits], job: Job, lines: Bits) -> Bits:
    return reduction(job, lines)[:, np.newaxis]


def _to_row(reduction: Callable[[Job, Bits], Bits], job: Job, lines: Bits) -> Bits:
    return reduction(job, lines)[np.newaxis]


# fmt: off
_REDUCTIONS: list[tuple[str, int, Callable[[Job, Bits], Bits]]] = [
    ("SUM",    0x40, partial(fold, operator=np.add)),
    ("MAX",    0x41, partial(extreme, kernel=compare.maximum)),
    ("MIN",    0x42, partial(extreme, kernel=compare.minimum)),
    ("PROD",   0x43, partial(fold, operator=np.multiply)),
    ("ARGMAX", 0x4C, partial(extreme_index, kernel=compare.maximum)),
    ("ARGMIN", 0x4D, partial(extreme_index, kernel=compare.minimum)),
]
# fmt: on
OPERATIONS = [
    Operation(
        f"TROW{name}" if of_rows else f"TCOL{name}",
        Engine.SFU,
        selector if of_rows else selector | _COLUMN_SELECTOR,
        Operands(1),
        COMMON if name.startswith("ARG") else ARITHMETIC,
        partial(_lines, of_rows=of_rows, indices=name.startswith("ARG")),
        partial(_to_column if of_rows else _to_row, reduction),
    )
    for of_rows in (True, False)
    for name, selector, reduction in _REDUCTIONS
]

MEANINGS = {
    "TROW*": "Reduces each valid row of the source to one element, which makes one column.",
    "TCOL*": "Reduces each valid column of the source to one element, which makes one row.",
    "*SUM": "It adds the elements in order, from 0, rounding at every step.",
    "*PROD": "It multiplies the elements in order, from 1, rounding at every step.",
    "T???MAX": "It gives the greatest.",
    "T???MIN": "It gives the least.",
    "*ARGMAX": "It gives the index of the first greatest one, as a U32.",
    "*ARGMIN": "It gives the index of the first least one, as a U32.",
}

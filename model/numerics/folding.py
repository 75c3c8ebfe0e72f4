"""Sums and products of many elements, in order, with a rounding at every step.

Each step waits for the one before, which is slow. Where the running totals can be looked up or had from the host, every
step's operands are known, and one call of the arithmetic gives all the results and flags.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from avs.model.hooks import ROUNDING
from avs.model.numerics import arithmetic
from avs.model.numerics.control import Result
from avs.model.numerics.convert import convert
from avs.model.numerics.encoding import HOST_TYPES, as_bits
from avs.model.numerics.exact import quietly
from avs.model.numerics.formats import U8, Bits, DataType, FloatType

_STEPS: dict[np.ufunc, Callable[[DataType, Bits, Bits], Result]] = {
    np.add: arithmetic.add,
    np.multiply: arithmetic.multiply,
}


@quietly
def fold(dtype: DataType, operator: np.ufunc, lines: Bits) -> Result:
    """Each row's sum from 0 (`np.add`) or product from 1 (`np.multiply`). Wrapping integers need no order."""
    if not isinstance(dtype, FloatType):
        return Result(operator.reduce(lines, axis=1, dtype=lines.dtype), 0)
    step, terms = _STEPS[operator], as_bits(dtype, lines.T)
    total, flags = np.full(len(lines), convert(U8, dtype, operator.identity).bits), 0
    if lines.size and ROUNDING.get() is None and (dtype in HOST_TYPES or dtype.bits == 8):
        totals, flags = step(dtype, _running_totals(dtype, operator, np.vstack([total, terms[:-1]])), terms)
        return Result(totals[-1], flags)
    for term in terms:
        total, raised = step(dtype, total, term)
        flags |= raised
    return Result(total, flags)


def _running_totals(dtype: FloatType, operator: np.ufunc, terms: Bits) -> Bits:
    """The host's differ from the arithmetic's only in which quiet NaN they hold, and no step heeds that."""
    if dtype in HOST_TYPES:
        totals: Bits = operator.accumulate(terms.view(HOST_TYPES[dtype])).view(dtype.carrier)
        return totals
    table, totals = _table(dtype, operator), terms.astype(np.intp)
    for at in range(1, len(totals)):
        totals[at] = table[totals[at - 1], totals[at]]
    return totals.astype(dtype.carrier)


@cache
def _table(dtype: FloatType, operator: np.ufunc) -> Bits:
    """The step's result for every two patterns of a byte. It is never made while a hook may change the rounding."""
    patterns = np.arange(256).astype(dtype.carrier)
    return _STEPS[operator](dtype, patterns[:, np.newaxis], patterns).bits

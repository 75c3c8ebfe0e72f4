"""From the accumulator to the results: the maxima of its raw elements, and those elements converted."""

import numpy as np

from avs.model.bits import ceil_div
from avs.model.numerics import arithmetic, compare
from avs.model.numerics.control import INEXACT, OVERFLOW, Control, Result, Rounding
from avs.model.numerics.convert import to_float, to_integer
from avs.model.numerics.encoding import decode, decode_integers
from avs.model.numerics.exact import Exact, Floats, quietly, some
from avs.model.numerics.formats import S16, S32, Bits, DataType, FloatType
from avs.model.numerics.rounding import round_to_whole
from avs.model.tile.cube.modes import OFFSET_AT, SCALE_AT, SHIFT_AT, Mode
from avs.model.tile.cube.operands import Finish, fp19
from avs.model.tile.job import Job
from avs.model.tile.reduce import extreme


def results(job: Job, dtype: DataType, sums: Bits, finish: Finish) -> tuple[Bits, ...]:
    """The converted elements, then the row and the group maxima if they are asked for."""
    fields = finish.fields
    control = Control(fields.mode.rounding or job.attributes.rounding or Rounding.RNE, job.attributes.saturate)
    converted, job.flags = _convert(dtype, sums, finish, control)
    outputs = [converted]
    if fields.row_max:
        lines = sums if finish.earlier_maxima is None else np.hstack([finish.earlier_maxima, sums])
        outputs.append(_maxima(job, dtype, lines, lines.shape[1], fields.max_abs))
    if fields.group_max:
        outputs.append(_maxima(job, dtype, sums, fields.group_width, fields.max_abs))
    return tuple(outputs)


def _maxima(job: Job, dtype: DataType, lines: Bits, width: int, of_magnitudes: bool) -> Bits:
    """Of each run of `width` columns. The last may be short, and is made up with copies of its last column."""
    if of_magnitudes:
        lines = arithmetic.absolute(dtype, lines)
        if dtype is S32 and some(lines == S32.min_bits):
            lines = np.minimum(lines, S32.max_bits)
            job.flags |= OVERFLOW
    columns = np.arange(ceil_div(lines.shape[1], width) * width)
    runs = lines.take(columns, axis=1, mode="clip").reshape(-1, width)
    return extreme(job, runs, compare.maximum, dtype).reshape(len(lines), -1)


@quietly
def _convert(dtype: DataType, sums: Bits, finish: Finish, control: Control) -> Result:
    mode, words, slopes = finish.fields.mode, finish.conversion_words, finish.slopes
    if mode.target is None and slopes is None:
        return Result(sums, 0)
    if words is not None and mode.shifts:
        counts = (words >> np.uint64(SHIFT_AT)).astype(np.int32) + 1
        shifted = decode_integers(dtype, sums) >> counts
        return to_integer(S16, Exact(shifted.astype(np.float64)), Control(saturate=True))

    values = decode(dtype, sums)
    factors = np.ones(()) if words is None else fp19(words >> np.uint64(SCALE_AT))
    if slopes is not None:  # A slope takes the scale's place (E26).
        factors = np.where(np.signbit(values), slopes, factors)
    # A factor of zero gives +0, even of a negative infinity. Any other product is exact in float64.
    values = np.where(factors == 0, np.where(values < np.inf, 0, values), values * factors)
    target = mode.target or dtype
    if isinstance(target, FloatType):
        return to_float(target, Exact(values), control)
    flags = 0
    if words is not None:
        values, flags = _offset(mode, values, words, control.rounding)
    bits, final_flags = to_integer(target, Exact(values), control, wrap=True)
    return Result(bits, flags | final_flags)


def _offset(mode: Mode, values: Floats, words: Bits, rounding: Rounding) -> tuple[Floats, int]:
    """A finite value is rounded and clamped to the offset's own width before the offset is added."""
    half = 1 << (mode.offset_bits - 1)
    offsets = ((words >> np.uint64(OFFSET_AT)).astype(np.int64) ^ half) - half
    whole, inexact = round_to_whole(values, None, rounding)
    clamped = np.isfinite(whole) & ((whole < -half) | (whole >= half))
    flags = INEXACT * some(inexact | clamped) | OVERFLOW * some(clamped)
    return np.where(clamped, whole.clip(-half, half - 1), whole) + offsets, flags

"""TMATMUL and TGEMV: plain, with a bias or onto an accumulator, and each of those with MX scales."""

from functools import partial

import numpy as np

from avs.model.latitude import Latitude
from avs.model.numerics import arithmetic
from avs.model.numerics.classify import canonicalize, signalling_flags
from avs.model.numerics.control import Result
from avs.model.numerics.encoding import decode, decode_integers, encode, encode_integers
from avs.model.numerics.exact import Floats, nans, quietly, some
from avs.model.numerics.formats import E8M0, FP32, Bits
from avs.model.tile.cube import operands, post_processing
from avs.model.tile.cube.operands import SCALE_BLOCK, Addend, Factor, Finish, Terms, Variant
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import named

_MX_TYPES = named("FP16 BF16 E4M3 E5M2 E2M1X2 E1M2X2")
_TYPES = named("FP32 TF32 HF32 FP16 BF16 HiF8 E4M3 E5M2 E3M2 E2M3 E2M1X2 E1M2X2 S16 S8 S4X2 U16 U8 U4X2")


def multiply(job: Job, terms: Terms, finish: Finish) -> tuple[Bits, ...]:
    """The sums round to nearest or wrap, whatever B.DATR says, and raise no flag (E29)."""
    sums, dropped = _floating_sums(terms) if terms.dtype.is_float else Result(_integer_sums(terms), 0)
    if terms.bias is not None:
        sums, flags = arithmetic.add(terms.dtype, sums, terms.bias)
        dropped |= flags
    job.latitude = Latitude(flags=dropped) if dropped else None
    return post_processing.results(job, terms.dtype, sums, finish)


def _integer_sums(terms: Terms) -> Bits:
    left, right = (decode_integers(side.dtype, side.elements).astype(np.int64) for side in (terms.left, terms.right))
    return encode_integers(terms.dtype, left @ right + (0 if terms.start is None else terms.start))


def _floating_sums(terms: Terms) -> Result:
    """One fused step for each K in turn."""
    start = np.zeros(()) if terms.start is None else decode(FP32, terms.start)
    columns, rows = _steps(terms.left, k_axis=1), _steps(terms.right, k_axis=0)
    sums, flags = arithmetic.sum_products(columns[..., np.newaxis], rows, start)
    if not some(nans(sums)):
        return Result(encode(FP32, sums), flags)
    flags |= 0 if terms.start is None else signalling_flags(FP32, terms.start)
    for side in terms.left, terms.right:
        flags |= signalling_flags(side.dtype, side.elements)
    return Result(canonicalize(FP32, encode(FP32, sums)), flags)


@quietly
def _steps(side: Factor, k_axis: int) -> Floats:
    """The values by K, exactly scaled."""
    values = decode(side.dtype, side.elements).swapaxes(0, k_axis)
    if side.scales is None:
        return values
    scaled: Floats = values * decode(E8M0, side.scales).swapaxes(0, k_axis)[np.arange(len(values)) // SCALE_BLOCK]
    return scaled


VARIANTS = {
    16 * one_row + 4 * mx + code: Variant(one_row, mx, addend)
    for one_row in (False, True)
    for mx in (False, True)
    for code, addend in enumerate(Addend)
}
"""By selector."""

OPERATIONS = [
    Operation(
        variant.name,
        Engine.CUBE,
        selector,
        Operands(2 + 2 * variant.mx + (variant.addend is not Addend.NONE)),
        _MX_TYPES if variant.mx else _TYPES,
        partial(operands.prepare, variant),
        multiply,
        Attribute.DTYPE | Attribute.ROUNDING | Attribute.SATURATE,
        operands.preflight,
    )
    for selector, variant in VARIANTS.items()
]

MEANINGS = {
    "*": (
        "Multiplies an M x K matrix A by a K x N matrix B, where LB0 to LB2 are M, N and K. BSTART names A's type, "
        "and B.DATR may name another for B. The sums are FP32, S32 or U32, with one fused step for each K in turn, "
        "and B.FPATR says what is then done with them."
    ),
    "TGEMV*": "M is 1.",
    "*_MX*": "An input of 8 bits or fewer is followed by its E8M0 scales, one for each 32 steps of K.",
    "*_ACC": "The sums start from an M x N accumulator, which is bound before A.",
    "*_BIAS": "A row of N biases, bound after B, is added to each row of sums.",
}

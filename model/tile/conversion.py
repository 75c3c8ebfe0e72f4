"""Conversion between types and layouts, and affine quantisation."""

import numpy as np

from avs.model.bits import signed
from avs.model.faults import require, required
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW, Control, Rounding
from avs.model.numerics.convert import convert, to_integer
from avs.model.numerics.encoding import decode
from avs.model.numerics.exact import Exact, Floats, quietly, some, two_sum
from avs.model.numerics.formats import BF16, E8M0, FP16, FP32, S8, U8, Bits
from avs.model.numerics.rounding import round_float, round_to_whole
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.descriptors import is_indexable
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import EVERY_TYPE

_QUANTISED = (S8, U8)
_FP32_ONE = 0x3F80_0000


def _convertible(job: Job) -> tuple[Bits]:
    rules.require_no_scalars(job)
    extent, source, layouts = rules.checked_extent(job), job.source(0), job.attributes.conversion
    require(source.dtype is job.dtype, Rule.SOURCE_TYPE)
    bits = rules.numbers(source)
    require(job.result_type is not E8M0 or job.dtype in (FP32, FP16, BF16), Rule.E8M0_SOURCE_TYPE)
    # No instruction leaves a row-major tile inside the CUBE, which is the only source that could take it.
    require(not job.attributes.canonicalize, Rule.CANONICALIZE_CLEAR)
    require(source.layout is layouts.source, Rule.SOURCE_HAS_CONVERTED_LAYOUT)
    destination = job.reserve(job.result_type, extent, layouts.destination)
    require(is_indexable(destination), Rule.DESTINATION_SUITS_LAYOUT)
    rules.require_same_shape(destination, source)
    require(destination.valid == source.valid, Rule.SOURCE_REGION)
    return (bits,)


def convert_elements(job: Job, bits: Bits) -> Bits:
    default = Rounding.RTZ if job.dtype.is_float and not job.result_type.is_float else Rounding.RNE
    converted, job.flags = convert(job.dtype, job.result_type, bits, _control(job, default))
    return converted


def _affine(job: Job) -> tuple[Floats, Floats, int]:
    """The source's values, the multiplier and the zero point."""
    extent = rules.checked_extent(job)
    result_type = required(job.attributes.dtype, Rule.DESTINATION_TYPE_NAMED)
    accepted = _QUANTISED if job.dtype is FP32 else (FP32,)
    require(result_type in accepted, Rule.DESTINATION_TYPE_ACCEPTED)
    integer_type = result_type if job.dtype is FP32 else job.dtype
    multiplier, zero_point = decode(FP32, job.scalar(0, _FP32_ONE) & FP32.mask), signed(job.scalar(1))
    require(0 < multiplier < np.inf, Rule.MULTIPLIER_POSITIVE)
    require(zero_point in integer_type.integers, Rule.ZERO_POINT_IN_RANGE)
    source = rules.data_source(job, 0, extent)
    job.reserve(result_type, extent)
    return decode(job.dtype, rules.elements(source)), multiplier, zero_point


@quietly
def quantise(job: Job, values: Floats, multiplier: Floats, zero_point: int) -> Bits:
    product = values * multiplier
    # A huge product is whole, and only its sign and its low bits matter. Shrunk, it cannot swallow the zero point.
    huge = np.isfinite(product) & (np.abs(product) >= 2.0**52)
    product = np.where(huge, np.fmod(product, 256) + np.copysign(1024, product), product)
    head, tail = two_sum(product, np.asarray(float(zero_point)))
    bits, job.flags = to_integer(job.result_type, Exact(head, tail), _control(job), wrap=True)
    if job.flags & OVERFLOW and not (job.attributes.saturate and some(np.isinf(values))):
        # Only an infinity overflows here. A finite result that is clamped or wrapped raises no flag for it.
        job.flags = job.flags & INVALID | INEXACT * some(round_to_whole(head, tail, Rounding.RNE)[1])
    return bits


def dequantise(job: Job, values: Floats, multiplier: Floats, zero_point: int) -> Bits:
    bits, job.flags = round_float(FP32, Exact((values - zero_point) * multiplier), _control(job))
    return bits


def _control(job: Job, default: Rounding = Rounding.RNE) -> Control:
    return Control(job.attributes.rounding or default, job.attributes.saturate)


_ROUNDS = Attribute.DTYPE | Attribute.ROUNDING
_CONVERTS = _ROUNDS | Attribute.SATURATE | Attribute.PAD | Attribute.CONVERSION | Attribute.CANONICALIZE
OPERATIONS = [
    Operation("TCVT", Engine.VEC, 0x1B, Operands(1), EVERY_TYPE, _convertible, convert_elements, _CONVERTS),
    Operation("TQUANT", Engine.SFU, 0x6A, Operands(1, 1, 2), (FP32,), _affine, quantise, _ROUNDS | Attribute.SATURATE),
    Operation("TDEQUANT", Engine.SFU, 0x6B, Operands(1, 1, 2), _QUANTISED, _affine, dequantise, _ROUNDS),
]

MEANINGS = {
    "TCVT": (
        "Converts each element to the type that B.DATR names. Unless B.DATR says otherwise, it rounds toward zero "
        "from floating point to integer, and otherwise to nearest even."
    ),
    "TQUANT": "Gives element * multiplier + zero point, rounded once to the S8 or U8 that B.DATR names.",
    "TDEQUANT": "Gives (element - zero point) * multiplier, rounded once to FP32.",
    "*QUANT": (
        "The first GPR is the multiplier, in FP32, and the second is the zero point. Without a B.IOR they are 1 and 0."
    ),
}

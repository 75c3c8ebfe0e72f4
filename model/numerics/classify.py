"""What kind of value a bit pattern holds. Each test takes any type, and gives a mask of the operand's shape."""

import numpy as np

from avs.model.numerics.control import INVALID
from avs.model.numerics.encoding import Operand, as_bits, decode
from avs.model.numerics.exact import Mask, nans, pick, some
from avs.model.numerics.formats import E8M0, Bits, DataType, FloatType


def is_valid(dtype: DataType, bits: Operand) -> Mask:
    """TF32 and HF32 keep their low bits zero, and the six-bit types their high bits."""
    bits = as_bits(dtype, bits)
    valid: Mask = bits & dtype.mask == bits
    return valid


def is_nan(dtype: DataType, bits: Operand) -> Mask:
    return _if_valid(dtype, bits, nans(decode(dtype, bits)))


def is_signalling(dtype: DataType, bits: Operand) -> Mask:
    """Such a NaN's pattern lies between those of infinity and of the first quiet one."""
    infinity, quiet_bit = (dtype.infinity or 0, dtype.quiet_bit) if isinstance(dtype, FloatType) else (0, 0)
    magnitude = as_bits(dtype, bits) & (dtype.mask ^ dtype.sign_bit)
    return _if_valid(dtype, bits, (magnitude > infinity) & (magnitude < infinity + quiet_bit))


def _if_valid(dtype: DataType, bits: Operand, mask: Mask) -> Mask:
    return mask if dtype.fills_carrier else mask & is_valid(dtype, bits)


def signalling_flags(dtype: DataType, *operands: Operand) -> int:
    """The flags that any operation raises for its signalling NaNs."""
    if isinstance(dtype, FloatType) and dtype.quiet_bit:
        for bits in operands:
            if some(is_signalling(dtype, bits)):
                return INVALID
    return 0


def is_infinite(dtype: DataType, bits: Operand) -> Mask:
    infinite: Mask = np.isinf(decode(dtype, bits))
    return infinite


def is_zero(dtype: DataType, bits: Operand) -> Mask:
    zero: Mask = decode(dtype, bits) == 0
    return zero


def is_subnormal(dtype: DataType, bits: Operand) -> Mask:
    magnitude = np.abs(decode(dtype, bits))
    least_normal = dtype.least_normal if isinstance(dtype, FloatType) and dtype is not E8M0 else 0
    return (magnitude > 0) & (magnitude < least_normal)


def canonicalize(dtype: DataType, bits: Operand) -> Bits:
    """Every NaN replaced by the type's canonical one."""
    if not isinstance(dtype, FloatType) or dtype.nan is None:
        return as_bits(dtype, bits)
    return pick(is_nan(dtype, bits), as_bits(dtype, dtype.nan), as_bits(dtype, bits))

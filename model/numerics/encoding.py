"""From bit patterns to values and back. Nothing here rounds: float64 holds every value of every floating type."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from avs.model.numerics.exact import Floats, quietly
from avs.model.numerics.formats import BF16, E8M0, FP16, FP32, FP64, HIF8, Bits, DataType, FloatType

Operand: TypeAlias = Bits | int
"""An array of bit patterns, or a single one."""

HOST_TYPES: dict[DataType, np.dtype[Any]] = {FP64: np.dtype("f8"), FP32: np.dtype("f4"), FP16: np.dtype("f2")}
"""Those that numpy has too."""
_DOUBLE, _SINGLE = HOST_TYPES[FP64], HOST_TYPES[FP32]
HIF8_BINADES = ((0, 0b0001, 3), (1, 0b001, 3), (2, 0b01, 3), (3, 0b10, 2), (4, 0b11, 1))
"""HiF8 trades fraction for exponent. Each row: the exponent's width, the prefix that says so, the fraction's width."""


def as_bits(dtype: DataType, bits: Operand) -> Bits:
    return np.asarray(bits, dtype.carrier)[()]  # A lone pattern becomes a numpy scalar, which is the cheapest.


def decode_integers(dtype: DataType, bits: Operand) -> NDArray[np.integer[Any]]:
    """The values of an integer type, in the numpy type of its size and signedness."""
    bits = as_bits(dtype, bits)
    if not dtype.is_signed:
        return bits
    values: NDArray[np.integer[Any]] = bits.view(dtype.signed_carrier)
    return (values ^ dtype.sign_bit) - dtype.sign_bit if dtype.bits < 8 else values


def encode_integers(dtype: DataType, values: NDArray[np.integer[Any]]) -> Bits:
    """Integers wrapped to a type's width."""
    bits = values.astype(dtype.carrier)
    return bits & np.uint8(dtype.mask) if dtype.bits < 8 else bits


def decode(dtype: DataType, bits: Operand) -> Floats:
    """The values as float64, with NaN for an invalid encoding. Only S64 and U64 can lose precision."""
    if not isinstance(dtype, FloatType):
        return decode_integers(dtype, bits).astype(np.float64)
    if dtype.bits <= 8:
        return _values(dtype)[as_bits(dtype, bits)]
    bits = np.asarray(bits, dtype.carrier)
    values: Floats = bits.view(_DOUBLE).copy() if dtype is FP64 else _widened(dtype, bits)
    return values[()]


@quietly
def _widened(dtype: FloatType, bits: Bits) -> Floats:
    if dtype is BF16:
        bits = bits.astype(np.uint32) << np.uint32(16)
    values = bits.view(HOST_TYPES.get(dtype, _SINGLE)).astype(_DOUBLE)
    return np.where(bits & dtype.mask == bits, values, np.nan) if dtype.spare_bits else values


def encode(dtype: FloatType, values: Floats) -> Bits:
    """The patterns of values that the type holds exactly. What comes of any other value, NaN too, is meaningless."""
    if dtype is BF16:
        return (np.asarray(values, _SINGLE).view(np.uint32) >> 16).astype(np.uint16)
    if dtype.bits > 8:
        return np.array(values, HOST_TYPES.get(dtype, _SINGLE)).view(dtype.carrier)[()]
    magnitudes, patterns = _ascending(dtype)
    bits = patterns.take(magnitudes.searchsorted(abs(values)), mode="clip")
    negative = values < 0 if dtype is HIF8 else np.signbit(values)  # HiF8's "-0" is its NaN.
    return as_bits(dtype, bits | negative * np.uint8(dtype.sign_bit))


@cache
def largest_value(dtype: DataType) -> float:
    return float(decode(dtype, dtype.max_bits))


@cache
def _values(dtype: FloatType) -> Floats:
    """The value of each of a small type's 256 carriers."""
    values = np.full(256, np.nan)
    if dtype is E8M0:
        values[:-1] = np.ldexp(1.0, np.arange(255) - dtype.bias)
        return values
    if dtype is HIF8:
        magnitudes = _hif8_magnitudes()
    else:
        exponent, fraction = np.divmod(np.arange(dtype.max_bits + 1), 1 << dtype.fraction_bits)
        significand = fraction + ((exponent > 0) << dtype.fraction_bits)
        magnitudes = np.ldexp(significand * 1.0, np.maximum(exponent, 1) - dtype.bias - dtype.fraction_bits)
    values[: len(magnitudes)] = magnitudes
    if dtype.infinity is not None:
        values[dtype.infinity] = np.inf
    values[dtype.sign_bit : 2 * dtype.sign_bit] = -values[: dtype.sign_bit]
    if dtype.nan is not None:
        values[dtype.nan] = np.nan
    return values


def _hif8_magnitudes() -> Floats:
    magnitudes = np.zeros(128)
    magnitudes[1:8] = np.ldexp(1.0, np.arange(-22, -15))
    for width, prefix, fraction_bits in HIF8_BINADES:
        rest = np.arange(1 << (width + fraction_bits))
        field, fraction = np.divmod(rest, 1 << fraction_bits)
        top = (1 << width) >> 1  # The exponent's sign sits where its magnitude's leading one is implied.
        exponent = np.where(field & top, -field, field | top)
        significand = fraction + float(1 << fraction_bits)
        magnitudes[prefix * len(rest) + rest] = np.ldexp(significand, exponent - fraction_bits)
    return magnitudes


@cache
def _ascending(dtype: FloatType) -> tuple[Floats, Bits]:
    """A small type's magnitudes in order, and their patterns."""
    values = _values(dtype)[: dtype.sign_bit or None]
    order = np.argsort(values, kind="stable")
    return values[order], order.astype(np.uint8)

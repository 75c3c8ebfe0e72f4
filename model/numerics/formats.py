"""The element types, as data."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bits: TypeAlias = NDArray[np.unsignedinteger[Any]]
"""Elements as bit patterns, in their type's `carrier`."""


class Kind(Enum):
    FLOAT = "float"
    SIGNED = "signed"
    UNSIGNED = "unsigned"


@dataclass(frozen=True, eq=False)
class DataType:
    """An element type. Every floating one is a `FloatType`."""

    name: str
    code: int | None
    """Its value in a DataType field."""
    bits: int
    """The storage that one element takes."""
    kind: Kind

    def __reduce__(self) -> tuple[Callable[[str], "DataType"], tuple[str]]:
        """Types are told apart by identity, so a copy, or one from another process, must be the type itself."""
        return _named, (self.name,)

    @cached_property
    def carrier(self) -> np.dtype[np.unsignedinteger[Any]]:
        return np.dtype(f"u{max(self.bits // 8, 1)}")

    @cached_property
    def signed_carrier(self) -> np.dtype[np.signedinteger[Any]]:
        return np.dtype(f"i{self.carrier.itemsize}")

    @cached_property
    def is_float(self) -> bool:
        return self.kind is Kind.FLOAT

    @cached_property
    def is_signed(self) -> bool:
        """Whether it is a two's complement integer."""
        return self.kind is Kind.SIGNED

    @cached_property
    def mask(self) -> int:
        """The bits that a valid encoding may set."""
        return (1 << self.bits) - 1

    @cached_property
    def fills_carrier(self) -> bool:
        """Whether every pattern of the carrier is a valid encoding."""
        return self.mask.bit_count() == 8 * self.carrier.itemsize

    @cached_property
    def sign_bit(self) -> int:
        """The sign's mask, or 0 where there is no sign."""
        return 1 << (self.bits - 1) if self.is_signed else 0

    @cached_property
    def max_bits(self) -> int:
        """The pattern of the greatest finite value."""
        return self.mask ^ self.sign_bit

    @cached_property
    def min_bits(self) -> int:
        """The pattern of the least finite value: the most negative, where there is a sign."""
        return self.sign_bit

    @cached_property
    def integers(self) -> range:
        """The values of an integer type."""
        return range(-self.min_bits, self.max_bits + 1)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False, repr=False)
class FloatType(DataType):
    """A sign, an exponent and a fraction, laid out as in IEEE 754 except in HiF8 and E8M0."""

    exponent_bits: int
    fraction_bits: int
    bias: int
    largest: int
    """The pattern of the greatest finite value."""
    infinity: int | None = None
    nan: int | None = None
    """The canonical NaN."""
    quiet_bit: int = 0
    """The mask that tells a quiet NaN from a signalling one, or 0 where all are quiet."""
    spare_bits: int = 0
    """How many bits below the fraction are always zero."""

    @cached_property
    def mask(self) -> int:
        width = min(1 + self.exponent_bits + self.fraction_bits, self.bits)
        return ((1 << width) - 1) << self.spare_bits

    @cached_property
    def sign_bit(self) -> int:
        return self.mask & (1 << (self.exponent_bits + self.fraction_bits + self.spare_bits))

    @cached_property
    def max_bits(self) -> int:
        return self.largest

    @cached_property
    def min_bits(self) -> int:
        return self.largest | self.sign_bit if self.sign_bit else 0

    @cached_property
    def min_exponent(self) -> int:
        """The power of two that is the least normal value."""
        return 1 - self.bias

    @cached_property
    def least_normal(self) -> float:
        return 2.0**self.min_exponent


# fmt: off
#                  name     code bits            exp frac  bias  largest      infinity     NaN          quiet bit
FP64   = FloatType("FP64",    0, 64, Kind.FLOAT, 11, 52, 1023, (0x7FF << 52) - 1, 0x7FF << 52, 0xFFF << 51, 1 << 51)
FP32   = FloatType("FP32",    1, 32, Kind.FLOAT,  8, 23,  127, 0x7F7F_FFFF, 0x7F80_0000, 0x7FC0_0000, 1 << 22)
TF32   = FloatType("TF32",    2, 32, Kind.FLOAT,  8, 10,  127, 0x7F7F_E000, 0x7F80_0000, 0x7FC0_0000, 1 << 22, 13)
HF32   = FloatType("HF32",    3, 32, Kind.FLOAT,  8, 11,  127, 0x7F7F_F000, 0x7F80_0000, 0x7FC0_0000, 1 << 22, 12)
FP16   = FloatType("FP16",    4, 16, Kind.FLOAT,  5, 10,   15, 0x7BFF,      0x7C00,      0x7E00,      1 << 9)
BF16   = FloatType("BF16",    5, 16, Kind.FLOAT,  8,  7,  127, 0x7F7F,      0x7F80,      0x7FC0,      1 << 6)
HIF8   = FloatType("HiF8",    6,  8, Kind.FLOAT,  4,  3,   16, 0x6E,        0x6F,        0x80)
E4M3   = FloatType("E4M3",    7,  8, Kind.FLOAT,  4,  3,    7, 0x7E,        None,        0x7F)
E5M2   = FloatType("E5M2",    8,  8, Kind.FLOAT,  5,  2,   15, 0x7B,        0x7C,        0x7E,        1 << 1)
E3M2   = FloatType("E3M2",    9,  8, Kind.FLOAT,  3,  2,    3, 0x1F)
E2M3   = FloatType("E2M3",   10,  8, Kind.FLOAT,  2,  3,    1, 0x1F)
E2M1X2 = FloatType("E2M1X2", 11,  4, Kind.FLOAT,  2,  1,    1, 0x7)
E1M2X2 = FloatType("E1M2X2", 12,  4, Kind.FLOAT,  1,  2,    1, 0x7)
E8M0   = FloatType("E8M0",   13,  8, Kind.FLOAT,  8,  0,  127, 0xFE,        None,        0xFF)
HIF4X2 = FloatType("HiF4X2", 14,  4, Kind.FLOAT,  1,  2,    1, 0x7)
S64    = DataType("S64",     16, 64, Kind.SIGNED)
S32    = DataType("S32",     17, 32, Kind.SIGNED)
S16    = DataType("S16",     18, 16, Kind.SIGNED)
S8     = DataType("S8",      19,  8, Kind.SIGNED)
S4X2   = DataType("S4X2",    20,  4, Kind.SIGNED)
U64    = DataType("U64",     24, 64, Kind.UNSIGNED)
U32    = DataType("U32",     25, 32, Kind.UNSIGNED)
U16    = DataType("U16",     26, 16, Kind.UNSIGNED)
U8     = DataType("U8",      27,  8, Kind.UNSIGNED)
U4X2   = DataType("U4X2",    28,  4, Kind.UNSIGNED)
PRED   = DataType("PRED",  None,  1, Kind.UNSIGNED)

FLOAT_TYPES = (FP64, FP32, TF32, HF32, FP16, BF16, HIF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HIF4X2)
INTEGER_TYPES = (S64, S32, S16, S8, S4X2, U64, U32, U16, U8, U4X2)
# fmt: on

DATA_TYPES: dict[str, DataType] = {dtype.name: dtype for dtype in (PRED, *FLOAT_TYPES, *INTEGER_TYPES)}
TYPES_BY_CODE: dict[int, DataType] = {dtype.code: dtype for dtype in DATA_TYPES.values() if dtype.code is not None}
"""The 25 types that a DataType field can name. Its other codes are reserved, or mean "inherit"."""


def _named(name: str) -> DataType:
    return DATA_TYPES[name]

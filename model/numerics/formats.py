"""The element types, as data."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bits: TypeAlias = NDArray[np.unsignedinteger[Any]]
"""Elements as bit patterns, in their type's `carrier`."""


@dataclass(frozen=True, eq=False)
class DataType:
    name: str
    code: int | None
    """Its value in a DataType field."""
    bits: int

    @property
    def carrier(self) -> np.dtype[np.unsignedinteger[Any]]:
        return np.dtype(f"u{max(self.bits // 8, 1)}")

    def __repr__(self) -> str:
        return self.name


PRED = DataType("PRED", None, 1)
DATA_TYPES = {"PRED": PRED} | {
    name: DataType(name, code, bits)
    for name, code, bits in [
        ("FP64", 0, 64), ("FP32", 1, 32), ("TF32", 2, 32), ("HF32", 3, 32), ("FP16", 4, 16), ("BF16", 5, 16),
        ("HiF8", 6, 8), ("E4M3", 7, 8), ("E5M2", 8, 8), ("E3M2", 9, 8), ("E2M3", 10, 8), ("E2M1X2", 11, 4),
        ("E1M2X2", 12, 4), ("E8M0", 13, 8), ("HiF4X2", 14, 4), ("S64", 16, 64), ("S32", 17, 32), ("S16", 18, 16),
        ("S8", 19, 8), ("S4X2", 20, 4), ("U64", 24, 64), ("U32", 25, 32), ("U16", 26, 16), ("U8", 27, 8),
        ("U4X2", 28, 4),
    ]
}  # fmt: skip

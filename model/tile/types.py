"""The sets of element types that operations accept."""

from avs.model.numerics.formats import DATA_TYPES, PRED, DataType


def named(names: str) -> tuple[DataType, ...]:
    return tuple(DATA_TYPES[name] for name in names.split())


EVERY_TYPE = tuple(dtype for dtype in DATA_TYPES.values() if dtype is not PRED)
FLOATS = named("FP64 FP32 TF32 HF32 FP16 BF16 E4M3 E5M2")
INTEGERS = named("S64 S32 S16 S8 U64 U32 U16 U8")
ARITHMETIC = FLOATS + INTEGERS
COMMON = named("FP32 FP16 BF16 S32 S16 S8 U32 U16 U8")
UP_TO_A_WORD = tuple(dtype for dtype in EVERY_TYPE if 8 <= dtype.bits <= 32)

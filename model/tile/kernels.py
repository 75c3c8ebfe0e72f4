"""What happens to one element, for the families that apply it to two tiles, a tile and a scalar, or a row or column."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from avs.model.latitude import Latitude
from avs.model.numerics import arithmetic, elementary
from avs.model.numerics.classify import canonicalize, is_nan, signalling_flags
from avs.model.numerics.control import INEXACT, Result
from avs.model.numerics.encoding import decode_integers, encode_integers
from avs.model.numerics.formats import Bits, DataType
from avs.model.tile.job import Job

Kernel: TypeAlias = Callable[..., Result]
"""Takes a type and operands of that type, which broadcast against each other."""

DIVISIONS = (arithmetic.divide, arithmetic.remainder)
_APPROXIMATED = (elementary.exp, elementary.log, elementary.reciprocal_square_root)


@dataclass(frozen=True)
class Apply:
    """The `compute` of an operation that is a kernel and no more."""

    kernel: Kernel
    raises_flags: bool = True

    def __call__(self, job: Job, *operands: Bits) -> Bits:
        bits, flags = self.kernel(job.result_type, *operands)
        if self.raises_flags:
            job.flags |= flags
        elif flags:
            job.latitude = Latitude(flags=flags)
        if self.kernel in _APPROXIMATED:
            job.latitude = approximation(flags)
        return bits


def approximation(flags: int) -> Latitude | None:
    """The last bit of a result that had to be rounded is open."""
    return Latitude(ulps=1) if flags & INEXACT else None


def copy(dtype: DataType, a: Bits) -> Result:
    return Result(a, 0)


def bitwise_and(dtype: DataType, a: Bits, b: Bits) -> Result:
    return Result(a & b, 0)


def bitwise_or(dtype: DataType, a: Bits, b: Bits) -> Result:
    return Result(a | b, 0)


def bitwise_xor(dtype: DataType, a: Bits, b: Bits) -> Result:
    return Result(a ^ b, 0)


def bitwise_not(dtype: DataType, a: Bits) -> Result:
    return Result(~a, 0)


def shift_left(dtype: DataType, a: Bits, count: Bits) -> Result:
    """The count is taken modulo the element's width."""
    return Result(encode_integers(dtype, a << (count & (dtype.bits - 1))), 0)


def shift_right(dtype: DataType, a: Bits, count: Bits) -> Result:
    """As `shift_left`. A signed type keeps its sign."""
    values = decode_integers(dtype, a)
    return Result(encode_integers(dtype, values >> (count & (dtype.bits - 1)).astype(values.dtype)), 0)


def absolute(dtype: DataType, a: Bits) -> Result:
    return Result(arithmetic.absolute(dtype, a), 0)


def negate(dtype: DataType, a: Bits) -> Result:
    return Result(arithmetic.negate(dtype, a), 0)


def rectify(dtype: DataType, a: Bits) -> Result:
    """Whatever has its sign set becomes +0, except a NaN, which becomes the canonical one."""
    kept = a & dtype.sign_bit == 0
    if not dtype.is_float:
        return Result(a * kept, 0)
    return Result(canonicalize(dtype, a * (kept | is_nan(dtype, a))), signalling_flags(dtype, a))


_FORMULAS = {
    "ADD": "a + b",
    "SUB": "a - b",
    "MUL": "a * b",
    "DIV": "a / b, which for integers is rounded toward zero",
    "REM": "a - floor(a / b) * b, which has the sign of b",
    "AND": "the bitwise AND of a and b",
    "OR": "the bitwise OR of a and b",
    "XOR": "the bitwise exclusive OR of a and b",
    "SHL": "a shifted left by b modulo the element's width",
    "SHR": "a shifted right by b modulo the element's width, keeping the sign of a signed type",
    "MAX": "the greater of a and b",
    "MIN": "the lesser of a and b",
}


def meanings(pattern: str) -> dict[str, str]:
    """For a family whose names have the operator where `pattern` has `{}`."""
    return {pattern.format(name): f"Gives {formula}." for name, formula in _FORMULAS.items()}

"""Bundles of the operations that work element by element: on tiles, with a scalar or a broadcast, or along lines."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from avs.case import Tag
from avs.model import DataType, Tile
from avs.model.numerics.arithmetic import remainder
from avs.model.numerics.compare import Comparison
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import PRED, U32, Bits
from avs.model.tile import compare, elementwise, expand, partial, reduce, select, tile_scalar
from avs.model.tile.operation import Operation
from avs.stimulus.bundle import Bundle
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.notation import bits_of
from avs.stimulus.tiles import Shape, capacity_for, descriptor, is_small, make_tile, ordinary, positive
from avs.stimulus.words import under_noise

_FAMILIES = elementwise, tile_scalar, compare, select, expand, reduce, partial
OPERATIONS = [operation for family in _FAMILIES for operation in family.OPERATIONS]
_ROUNDED = "ADD", "SUB", "MUL", "DIV", "REM", "FMA", "RECIP", "SQRT", "RSQRT", "EXP", "LOG", "EXPDIF", "SUM", "PROD"


class Role(Enum):
    DATA = auto()
    PREDICATE = auto()
    PER_ROW = auto()
    PER_COLUMN = auto()
    SCALAR = auto()

    def shape(self, valid: Shape) -> Shape:
        """Of an operand in this role, where the data has the `valid` shape."""
        rows = 1 if self in (Role.PER_COLUMN, Role.SCALAR) else valid[0]
        return rows, 1 if self in (Role.PER_ROW, Role.SCALAR) else valid[1]


class Signature(NamedTuple):
    stem: str
    """What it does to elements, whatever their shapes: ADD for TADD, TADDS, TPARTADD and TROWEXPANDADD."""
    operands: tuple[Role, ...]
    result: Role = Role.DATA

    @property
    def reduces(self) -> bool:
        return self.result in (Role.PER_ROW, Role.PER_COLUMN)

    @property
    def gives_index(self) -> bool:
        return self.stem.startswith("ARG")


@cache
def signature(operation: Operation) -> Signature:
    if match := re.fullmatch(r"T(ROW|COL)(EXPAND)?(\w*)", operation.name):
        line = Role.PER_ROW if match[1] == "ROW" else Role.PER_COLUMN
        if not match[2]:
            return Signature(match[3], (Role.DATA,), line)
        return Signature(match[3], (Role.DATA, line)) if match[3] else Signature("COPY", (line,))
    sources, _, scalars = operation.operands
    stem = operation.name[1 : len(operation.name) - scalars].removeprefix("PART").replace("EXPAND", "COPY")
    roles = (Role.DATA,) * sources + (Role.SCALAR,) * scalars
    if stem == "SEL":
        return Signature(stem, (Role.PREDICATE, *roles[1:]))
    return Signature(stem, roles, Role.PREDICATE if stem == "CMP" else Role.DATA)


def with_stems(stems: str) -> list[Operation]:
    return [operation for operation in OPERATIONS if signature(operation).stem in stems.split()]


def of_operands(
    operation: Operation,
    dtype: DataType,
    operands: Sequence[Bits],
    *,
    valid: Shape | None = None,
    columns: int = 0,
    result_type: DataType | None = None,
) -> Bundle:
    """A legal bundle of these valid regions and scalars, in the smallest tiles that hold them."""
    kind = signature(operation)
    valid = valid or max((each.shape for each in operands), key=sum)
    shape = descriptor(dtype, valid, columns).shape

    def tile(role: Role, values: Bits) -> Tile:
        if role is Role.PREDICATE:
            return make_tile(PRED, values, columns=shape[1], rows=shape[0])
        return make_tile(dtype, values, columns=1 if role is Role.PER_ROW else shape[1])

    roles = list(zip(kind.operands, operands, strict=True))
    written = U32 if kind.gives_index else PRED if kind.result is Role.PREDICATE else result_type or dtype
    # The ASL's float arithmetic is a stand-in, and its search for an index ignores an integer's sign.
    misread = kind.gives_index and dtype.is_signed and (operands[0] & dtype.sign_bit).any()
    bundle = Bundle(
        operation=operation,
        dtype=dtype,
        sources=tuple(tile(role, values) for role, values in roles if role is not Role.SCALAR),
        capacities=(capacity_for(written, *kind.result.shape((valid[0], shape[1]) if kind.reduces else shape)),),
        dimensions=(valid[1], valid[0], shape[1]),
        scalars=tuple(int(values.item()) for role, values in roles if role is Role.SCALAR) or None,
        tags=frozenset([Tag.NUMERIC_PROFILE] if (kind.stem in _ROUNDED if dtype.is_float else misread) else []),
    )
    return bundle.with_attributes(dtype=result_type) if result_type else bundle


def with_noise_above(rng: Random, bundle: Bundle) -> Bundle:
    """Only the low bits of the first GPR are an element."""
    if not bundle.scalars or not bundle.dtype:
        return bundle
    return bundle.with_scalar(0, under_noise(rng, bundle.scalars[0], bundle.dtype.bits))


def divisible(stem: str, dtype: DataType, dividends: Bits, divisors: Bits) -> list[Bits]:
    """With no integer zero to divide by, and no floating remainder that the specification leaves open."""
    if not dtype.is_float:
        return [dividends, divisors | (divisors == 0)]
    if stem != "REM":
        return [dividends, divisors]
    unit = dtype.mask & -dtype.mask
    is_extreme = np.isinf(decode(dtype, divisors)) | (divisors & dtype.mask - dtype.sign_bit == unit)
    divisors = np.where(is_extreme, bits_of(dtype, "3"), divisors)
    x, y, rest = (decode(dtype, each) for each in (dividends, divisors, remainder(dtype, dividends, divisors).bits))
    with np.errstate(all="ignore"):
        is_open = (rest == 0) | (np.isfinite(rest) & (rest != np.fmod(x, y)) & (rest - y != np.fmod(x, y)))
    return [np.where(is_open, divisors - unit, dividends), divisors]


@recipe(OPERATIONS)
def element_by_element(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    kind, dtype, elements = signature(operation), wish.dtype, wish.elements
    if elements is ordinary and (kind.stem in ("LOG", "SQRT", "RSQRT") or (kind.gives_index and not dtype.is_float)):
        elements = positive
    operands = [
        elements(rng, PRED if role is Role.PREDICATE else dtype, role.shape(wish.valid)) for role in kind.operands
    ]
    if kind.stem in ("DIV", "REM") and dtype in operation.types:
        operands = divisible(kind.stem, dtype, *operands)
    if kind.stem == "PROD" and not dtype.is_float:  # Even factors would soon leave nothing but zero.
        operands = [operands[0] | dtype.carrier.type(1)]
    if operation in partial.OPERATIONS and is_small(wish.valid):
        smaller = rng.randrange(2)
        operands[smaller] = operands[smaller][: rng.randint(1, wish.valid[0]), : rng.randint(1, wish.valid[1])]
    bundle = with_noise_above(rng, of_operands(operation, dtype, operands, valid=wish.valid, columns=wish.columns))
    if operation.name == "TSELS" and not dtype.mask & 1:  # Its prose lets any bits through, and its ASL does not.
        return bundle.but(tags=frozenset([Tag.VERSION_SPECIFIC]))
    if kind.stem == "CMP":  # Few elements are equal, so EQ and NE would show little.
        return bundle.with_attributes(comparison=rng.choice(list(Comparison)[2:]))
    return bundle

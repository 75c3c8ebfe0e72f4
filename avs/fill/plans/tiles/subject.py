"""An elementwise, scalar, reducing or expanding operation, as its plans see it: what shape each operand has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.stimulus import capacity_for, make_tile, ordinary, patterns
from avs.model import PTO, DataType, Tile
from avs.model.bits import power_of_two
from avs.model.numerics.formats import FP16, PRED, S16, U16, U32, Bits
from avs.model.tile.kernels import Apply

_LAX = ("TAND", "TOR", "TXOR", "TSHL", "TSHR", "TEXP", "TLOG", "TRECIP", "TSQRT", "TRSQRT")
_APPROXIMATED = ("EXP", "LOG", "RSQRT", "EXPDIF")
_ROUNDED = (*_APPROXIMATED, "ADD", "SUB", "MUL", "DIV", "REM", "FMA", "RECIP", "SQRT", "SUM", "PROD")


class Role(Enum):
    DATA = auto()
    PREDICATE = auto()
    PER_ROW = auto()
    PER_COLUMN = auto()
    SCALAR = auto()

    def shape(self, valid: tuple[int, int]) -> tuple[int, int]:
        """Of an operand in this role, where the data has the `valid` shape."""
        rows = 1 if self in (Role.PER_COLUMN, Role.SCALAR) else valid[0]
        return rows, 1 if self in (Role.PER_ROW, Role.SCALAR) else valid[1]


@dataclass(frozen=True)
class Subject:
    name: str
    stem: str
    """What it does to elements, whatever their shapes: ADD for TADD, TADDS and TROWEXPANDADD."""
    operands: tuple[Role, ...]
    result: Role = Role.DATA

    @classmethod
    def named(cls, name: str) -> "Subject":
        if match := re.fullmatch(r"T(ROW|COL)(EXPAND)?(\w*)", name):
            line = Role.PER_ROW if match[1] == "ROW" else Role.PER_COLUMN
            if not match[2]:
                return cls(name, match[3], (Role.DATA,), line)
            return cls(name, match[3], (Role.DATA, line)) if match[3] else cls(name, "COPY", (line,))
        if name == "TEXPANDS":
            return cls(name, "COPY", (Role.SCALAR,))
        if name == "TSELS":
            return cls(name, "SEL", (Role.PREDICATE, Role.DATA, Role.SCALAR))
        sources, _, scalars = PTO.operations[name].operands
        stem = name[1 : len(name) - scalars]
        result = Role.PREDICATE if stem == "CMP" else Role.DATA
        return cls(name, stem, (Role.DATA,) * sources + (Role.SCALAR,) * scalars, result)

    @property
    def types(self) -> Sequence[DataType]:
        return PTO.operations[self.name].types

    @property
    def tiles(self) -> tuple[Role, ...]:
        return tuple(role for role in self.operands if role is not Role.SCALAR)

    @property
    def reduces(self) -> bool:
        return self.result in (Role.PER_ROW, Role.PER_COLUMN)

    @property
    def gives_index(self) -> bool:
        return self.stem.startswith("ARG")

    @property
    def is_tile_to_tile(self) -> bool:
        """These allocate before they check their sources."""
        return {*self.operands, self.result} == {Role.DATA}

    @property
    def is_strict(self) -> bool:
        """Whether it insists on LB0 and on the usual grouping of bindings."""
        return self.name not in _LAX

    @property
    def takes_negatives(self) -> bool:
        return self.stem not in ("LOG", "SQRT", "RSQRT")

    @property
    def drops_flags(self) -> bool:
        compute = PTO.operations[self.name].compute
        return isinstance(compute, Apply) and not compute.raises_flags

    def plain(
        self,
        rng: Random,
        valid: tuple[int, int] = (2, 3),
        columns: int | None = None,
        dtype: DataType | None = None,
        pad: int | None = None,
    ) -> TileBundle:
        """A legal bundle of ordinary numbers: integers if it takes them, so that the ASL can judge the values."""
        dtype = dtype or self.plain_type
        return self.bundle(dtype, self.ordinary_operands(rng, dtype, valid), valid, columns, pad)

    @property
    def plain_type(self) -> DataType:
        return FP16 if S16 not in self.types else U16 if self.gives_index else S16

    def ordinary_operands(self, rng: Random, dtype: DataType, valid: tuple[int, int]) -> list[Bits]:
        return [
            ordinary(rng, PRED if role is Role.PREDICATE else dtype, role.shape(valid), self.takes_negatives)
            for role in self.operands
        ]

    def from_rows(self, rng: Random, dtype: DataType, rows: str, result_type: DataType | None = None) -> TileBundle:
        """A bundle of the values in a table of `operands.py`. For a scalar form the table has one row."""
        table = patterns(rng, dtype, rows.replace(":", ""))
        if ":" in rows:
            return self._from_pairs(rng, dtype, table[:, 1:], table[:, :1], result_type)
        if self.stem == "FMA":
            operands = [column.reshape(-1, min(4, len(table))) for column in table.T]
        else:
            operands = [table.T if self.result is Role.PER_COLUMN else table]
        return self.bundle(dtype, operands, operands[0].shape)

    def _from_pairs(
        self, rng: Random, dtype: DataType, lefts: Bits, rights: Bits, result_type: DataType | None
    ) -> TileBundle:
        if self.stem == "SUB" and dtype.is_float:
            rights = rights ^ dtype.carrier.type(dtype.sign_bit)
        if self.operands[-1] is Role.DATA:  # Shuffled, so that no row has just one right operand.
            order = np.reshape(rng.sample(range(lefts.size), lefts.size), lefts.shape)
            lefts, rights = lefts.take(order), np.broadcast_to(rights, lefts.shape).take(order)
        elif self.operands[-1] is Role.PER_COLUMN:
            lefts, rights = lefts.T, rights.T
        operands = [lefts, rights]
        if self.stem == "SEL":  # Twice over, so that each element is chosen once.
            chosen, lefts = ordinary(rng, PRED, lefts.shape), np.vstack([lefts, lefts])
            operands = [np.vstack([chosen, chosen ^ 1]), lefts, rights]
        elif not self.tiles:
            lefts = lefts[:, :3]
        bundle = self.bundle(dtype, operands[-len(self.operands) :], lefts.shape, result_type=result_type)
        if bundle.scalars:  # Only the low bits of the GPR count.
            bundle = bundle.but(scalars=(bundle.scalars[0] | rng.getrandbits(64 - dtype.bits) << dtype.bits,))
        return bundle

    def bundle(
        self,
        dtype: DataType,
        operands: Sequence[Bits],
        valid: tuple[int, int],
        columns: int | None = None,
        pad: int | None = None,
        result_type: DataType | None = None,
    ) -> TileBundle:
        """A legal bundle of these operands, in the smallest tiles that hold them."""
        columns = columns or power_of_two(valid[1])
        capacity = capacity_for(dtype, valid[0], columns)
        shape = capacity * 8 // (columns * dtype.bits), columns
        roles = list(zip(self.operands, operands, strict=True))
        written = U32 if self.gives_index else PRED if self.result is Role.PREDICATE else result_type or dtype
        return TileBundle(
            self.name,
            dtype,
            tuple(_tile(role, dtype, values, shape, pad) for role, values in roles if role is not Role.SCALAR),
            (capacity_for(written, *self.result.shape((valid[0], columns) if self.reduces else shape)),),
            (valid[1], valid[0], columns),
            attributes=(result_type.name,) if result_type else None,
            scalars=tuple(int(values.item()) for role, values in roles if role is Role.SCALAR) or None,
            tags=frozenset([Tag.NUMERIC_PROFILE] if self._is_beyond_the_asl(dtype) else []),
            ulps=int(self.stem in _APPROXIMATED),
            open_flags=self._dropped_flags(dtype, operands),
        )

    def _is_beyond_the_asl(self, dtype: DataType) -> bool:
        return self.stem in _ROUNDED if dtype.is_float else self.gives_index and dtype.is_signed

    def _dropped_flags(self, dtype: DataType, operands: Sequence[Bits]) -> int:
        compute = PTO.operations[self.name].compute
        applies = self.drops_flags and dtype.is_float and dtype in self.types
        return compute.kernel(dtype, *operands).flags if applies and isinstance(compute, Apply) else 0


def _tile(role: Role, dtype: DataType, values: Bits, shape: tuple[int, int], pad: int | None) -> Tile:
    if role is Role.PREDICATE:
        return make_tile(PRED, values, shape[1], rows=shape[0])
    return make_tile(dtype, values, 1 if role is Role.PER_ROW else shape[1], pad=pad)

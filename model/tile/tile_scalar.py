"""Arithmetic and logic between a tile and a GPR, and the filling of a tile from one."""

from collections.abc import Sequence
from functools import partial

from avs.model.numerics import arithmetic, compare
from avs.model.numerics.formats import Bits, DataType
from avs.model.tile import kernels, rules
from avs.model.tile.job import Job
from avs.model.tile.kernels import Apply, Kernel
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.types import ARITHMETIC, INTEGERS


def _tile_and_scalar(job: Job, divides: bool) -> tuple[Bits, Bits]:
    extent = rules.checked_extent(job)
    source = rules.data_source(job, 0, extent)
    numbers, scalar = rules.numbers(source), rules.scalar_number(job)
    if divides:
        rules.require_nonzero_divisors(job.dtype, scalar)
    rules.require_like(job.reserve(job.result_type, extent), source)
    return numbers, scalar


def _scalar_alone(job: Job) -> tuple[Bits]:
    destination = job.reserve(job.result_type, rules.checked_extent(job))
    return (rules.scalar_bits(job, destination.dtype),)


VEC, SFU = Engine.VEC, Engine.SFU
# fmt: off
_ROWS: list[tuple[str, Engine, int, Sequence[DataType], Kernel]] = [
    ("TADDS", VEC, 0x20, ARITHMETIC, arithmetic.add),
    ("TSUBS", VEC, 0x21, ARITHMETIC, arithmetic.subtract),
    ("TMULS", VEC, 0x22, ARITHMETIC, arithmetic.multiply),
    ("TDIVS", SFU, 0x23, ARITHMETIC, arithmetic.divide),
    ("TREMS", SFU, 0x24, ARITHMETIC, arithmetic.remainder),
    ("TANDS", VEC, 0x26, INTEGERS,   kernels.bitwise_and),
    ("TORS",  VEC, 0x27, INTEGERS,   kernels.bitwise_or),
    ("TXORS", VEC, 0x28, INTEGERS,   kernels.bitwise_xor),
    ("TSHLS", VEC, 0x29, INTEGERS,   kernels.shift_left),
    ("TSHRS", VEC, 0x2A, INTEGERS,   kernels.shift_right),
    ("TMAXS", VEC, 0x2B, ARITHMETIC, compare.maximum),
    ("TMINS", VEC, 0x2C, ARITHMETIC, compare.minimum),
]
# fmt: on
OPERATIONS = [
    *(
        Operation(
            name,
            engine,
            selector,
            Operands(1, scalars=1),
            types,
            partial(_tile_and_scalar, divides=kernel in kernels.DIVISIONS),
            Apply(kernel),
        )
        for name, engine, selector, types, kernel in _ROWS
    ),
    Operation("TEXPANDS", VEC, 0x3B, Operands(0, scalars=1), ARITHMETIC, _scalar_alone, Apply(kernels.copy)),
]

MEANINGS = {
    **kernels.meanings("T{}S"),
    "TEXPANDS": "Fills the valid region with the GPR's low bits.",
    "T???S TORS": "Here a is an element of the source, and b is the GPR's low bits.",
}

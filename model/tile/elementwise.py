"""Arithmetic and logic on tiles of one shape.

These allocate before they look at their sources, so `TileAllocation` outranks a bad source.
"""

from collections.abc import Callable, Sequence

from avs.model.numerics import arithmetic, compare, elementary
from avs.model.numerics.formats import Bits, DataType
from avs.model.tile import kernels, rules
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.job import Job
from avs.model.tile.kernels import Apply, Kernel
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile
from avs.model.tile.types import ARITHMETIC, FLOATS, INTEGERS


def _sources(job: Job, destination: Descriptor) -> list[Tile]:
    return [rules.source_like(job, position, destination) for position in range(len(job.sources))]


def _sources_under_strict_header(job: Job) -> list[Tile]:
    destination = job.reserve(job.result_type, rules.checked_extent(job))
    rules.require_type_among(destination.dtype, job.operation.types)
    return _sources(job, destination)


def _patterns(job: Job) -> list[Bits]:
    return [rules.elements(tile) for tile in _sources_under_strict_header(job)]


def _numbers(job: Job) -> list[Bits]:
    return [rules.numbers(tile) for tile in _sources_under_strict_header(job)]


def _numbers_without_scalars(job: Job) -> list[Bits]:
    rules.require_no_scalars(job)
    return _numbers(job)


def _dividends_and_divisors(job: Job) -> list[Bits]:
    dividends, divisors = _patterns(job)
    rules.require_nonzero_divisors(job.result_type, divisors)
    return [dividends, divisors]


def _numbers_under_any_header(job: Job) -> list[Bits]:
    """The bindings may be grouped in any way, and the dimensions left to the first source."""
    return [rules.numbers(tile) for tile in _sources(job, rules.inherited_destination(job))]


def _family(
    sources: int,
    rows: Sequence[tuple[str, Engine, int, Sequence[DataType], Callable[[Job], list[Bits]], Kernel]],
    raises_flags: bool = True,
) -> list[Operation]:
    return [
        Operation(name, engine, selector, Operands(sources), types, prepare, Apply(kernel, raises_flags))
        for name, engine, selector, types, prepare, kernel in rows
    ]


VEC, SFU = Engine.VEC, Engine.SFU
# fmt: off
OPERATIONS = [
    *_family(1, [
        ("TABS",   VEC, 0x0F, ARITHMETIC, _numbers,                  kernels.absolute),
        ("TNOT",   VEC, 0x10, INTEGERS,   _numbers,                  kernels.bitwise_not),
        ("TNEG",   VEC, 0x11, ARITHMETIC, _numbers,                  kernels.negate),
        ("TEXP",   SFU, 0x12, FLOATS,     _numbers_under_any_header, elementary.exp),
        ("TLOG",   SFU, 0x13, FLOATS,     _numbers_under_any_header, elementary.log),
        ("TRECIP", SFU, 0x14, FLOATS,     _numbers_under_any_header, arithmetic.reciprocal),
        ("TSQRT",  SFU, 0x15, FLOATS,     _numbers_under_any_header, arithmetic.square_root),
        ("TRSQRT", SFU, 0x16, FLOATS,     _numbers_under_any_header, elementary.reciprocal_square_root),
        ("TRELU",  VEC, 0x17, ARITHMETIC, _numbers,                  kernels.rectify),
    ]),
    # Alone among the arithmetic operations, those on two tiles drop their flags (E21).
    *_family(2, raises_flags=False, rows=[
        ("TADD",   VEC, 0x00, ARITHMETIC, _patterns,                 arithmetic.add),
        ("TSUB",   VEC, 0x01, ARITHMETIC, _patterns,                 arithmetic.subtract),
        ("TMUL",   VEC, 0x02, ARITHMETIC, _patterns,                 arithmetic.multiply),
        ("TDIV",   SFU, 0x03, ARITHMETIC, _dividends_and_divisors,   arithmetic.divide),
        ("TREM",   SFU, 0x04, ARITHMETIC, _dividends_and_divisors,   arithmetic.remainder),
        ("TAND",   VEC, 0x06, INTEGERS,   _numbers_under_any_header, kernels.bitwise_and),
        ("TOR",    VEC, 0x07, INTEGERS,   _numbers_under_any_header, kernels.bitwise_or),
        ("TXOR",   VEC, 0x08, INTEGERS,   _numbers_under_any_header, kernels.bitwise_xor),
        ("TSHL",   VEC, 0x09, INTEGERS,   _numbers_under_any_header, kernels.shift_left),
        ("TSHR",   VEC, 0x0A, INTEGERS,   _numbers_under_any_header, kernels.shift_right),
        ("TMAX",   VEC, 0x0B, ARITHMETIC, _numbers,                  compare.maximum),
        ("TMIN",   VEC, 0x0C, ARITHMETIC, _numbers,                  compare.minimum),
    ]),
    *_family(3, [
        ("TFMA",   VEC, 0x1C, ARITHMETIC, _numbers_without_scalars,  arithmetic.multiply_add),
    ]),
]
# fmt: on

MEANINGS = {
    **kernels.meanings("T{}"),
    "TABS": "Gives the absolute value of each element.",
    "TNOT": "Inverts the bits of each element.",
    "TNEG": "Negates each element.",
    "TEXP": "Gives e to the power of each element.",
    "TLOG": "Gives the natural logarithm of each element.",
    "TRECIP": "Gives 1 / a for each element a.",
    "TSQRT": "Gives the square root of each element.",
    "TRSQRT": "Gives 1 / sqrt(a) for each element a.",
    "TRELU": "Replaces each element whose sign is set by +0, and each NaN by the canonical one.",
    "TFMA": "Gives a * b + c for the elements of its three sources, rounded once.",
    " ".join(kernels.meanings("T{}")): "Here a and b are the elements of the first source and the second.",
}

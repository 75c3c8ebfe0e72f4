"""Broadcasts of one element to each row, or to each column, alone or as the right operand of a kernel."""

from collections.abc import Callable, Sequence
from functools import partial

from avs.model.faults import require
from avs.model.numerics import arithmetic, compare, elementary
from avs.model.numerics.classify import signalling_flags
from avs.model.numerics.convert import convert
from avs.model.numerics.formats import FP32, Bits, DataType
from avs.model.rule import Rule
from avs.model.tile import kernels, rules
from avs.model.tile.descriptors import Extent
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.kernels import Apply
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import Tile
from avs.model.tile.types import ARITHMETIC, named

_COLUMN_SELECTOR = 0x10


def _checked_sources(job: Job, per_row: bool) -> tuple[Extent, list[Tile], list[Bits]]:
    """The last source is the one that is broadcast."""
    rules.require_no_scalars(job)
    extent = rules.checked_extent(job)
    *whole, broadcast = range(len(job.sources))
    tiles = [rules.data_source(job, position, extent) for position in whole]
    tiles.append(rules.data_source(job, broadcast, extent.one_column() if per_row else extent.one_row()))
    return extent, tiles, [rules.numbers(tile) for tile in tiles]


def _broadcast_alone(job: Job, per_row: bool) -> list[Bits]:
    extent, (broadcast,), operands = _checked_sources(job, per_row)
    rules.require_same_type(job.reserve(job.result_type, extent), broadcast)
    return operands


def _tile_and_broadcast(job: Job, per_row: bool, divides: bool = False) -> list[Bits]:
    extent, (source, _), operands = _checked_sources(job, per_row)
    if divides:
        rules.require_nonzero_divisors(job.dtype, operands[1])
    rules.require_like(job.reserve(job.result_type, extent), source)
    return operands


def _tile_and_broadcast_to_widen(job: Job, per_row: bool) -> list[Bits]:
    require(job.result_type in (job.dtype, FP32), Rule.EXPANSION_RESULT_TYPE)
    extent, (source, _), operands = _checked_sources(job, per_row)
    rules.require_same_shape(job.reserve(job.result_type, extent), source)
    return operands


def exponential_of_difference(job: Job, left: Bits, right: Bits) -> Bits:
    """Both steps are in the result's type, and each rounds. Widening to it is exact."""
    dtype = job.result_type
    if dtype is not job.dtype:
        job.flags = signalling_flags(job.dtype, left, right)
        left, right = convert(job.dtype, dtype, left).bits, convert(job.dtype, dtype, right).bits
    difference = arithmetic.subtract(dtype, left, right)
    result = elementary.exp(dtype, difference.bits)
    job.flags |= difference.flags | result.flags
    job.latitude = kernels.approximation(result.flags)
    return result.bits


def _both_axes(
    suffix: str,
    selector: int,
    prepare: Callable[..., list[Bits]],
    compute: Callable[..., Bits],
    types: Sequence[DataType] = ARITHMETIC,
    attributes: Attribute = Attribute.PAD,
) -> list[Operation]:
    operands = Operands(1 if prepare is _broadcast_alone else 2)
    return [
        Operation(name, Engine.SFU, code, operands, types, partial(prepare, per_row=per_row), compute, attributes)
        for name, code, per_row in [
            (f"TROWEXPAND{suffix}", selector, True),
            (f"TCOLEXPAND{suffix}", selector | _COLUMN_SELECTOR, False),
        ]
    ]


OPERATIONS = [
    *_both_axes("", 0x44, _broadcast_alone, Apply(kernels.copy)),
    *_both_axes("ADD", 0x45, _tile_and_broadcast, Apply(arithmetic.add)),
    *_both_axes("SUB", 0x46, _tile_and_broadcast, Apply(arithmetic.subtract)),
    *_both_axes("MUL", 0x47, _tile_and_broadcast, Apply(arithmetic.multiply)),
    *_both_axes("DIV", 0x48, partial(_tile_and_broadcast, divides=True), Apply(arithmetic.divide)),
    *_both_axes("MAX", 0x49, _tile_and_broadcast, Apply(compare.maximum)),
    *_both_axes("MIN", 0x4A, _tile_and_broadcast, Apply(compare.minimum)),
    *_both_axes(
        "EXPDIF",
        0x4B,
        _tile_and_broadcast_to_widen,
        exponential_of_difference,
        named("FP32 FP16 BF16"),
        Attribute.PAD | Attribute.DTYPE,
    ),
]

MEANINGS = {
    **kernels.meanings("*EXPAND{}"),
    "TROWEXPAND": "Fills each row with that row's element of the source, which has one valid column.",
    "TCOLEXPAND": "Fills each column with that column's element of the source, which has one valid row.",
    "*EXPDIF": "Gives exp(a - b), rounding after each step in the result's type.",
    "TROWEXPAND?*": (
        "Here a is an element of the first source, and b is its row's element of the second, which has one valid "
        "column."
    ),
    "TCOLEXPAND?*": (
        "Here a is an element of the first source, and b is its column's element of the second, which has one valid "
        "row."
    ),
}

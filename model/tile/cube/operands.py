"""Finds and checks the operands of a matrix operation. Which there are depends on its types and on B.FPATR."""

from enum import Enum, auto
from itertools import count
from typing import NamedTuple

import numpy as np

from avs.model.bits import ceil_div
from avs.model.faults import FaultCode, require, required
from avs.model.numerics.encoding import as_bits, decode
from avs.model.numerics.exact import Floats, Mask, every
from avs.model.numerics.formats import E8M0, FP32, S32, U32, U64, Bits, DataType, Kind
from avs.model.rule import Rule
from avs.model.tile import rules, shared
from avs.model.tile.cube.modes import FP19_BITS, SCALE_AT, Activation, Parameter, PostProcessing
from avs.model.tile.cube_layout import cube_source, reserve_cube
from avs.model.tile.descriptors import Descriptor, Extent, derived_rows
from avs.model.tile.job import Job
from avs.model.tile.operation import Operands
from avs.model.tile.preflight import (
    require_applicable_attributes,
    require_complete_bindings,
    require_no_cube_conversion,
)
from avs.model.tile.storage import Layout, Tile

SCALE_BLOCK = 32
"""How many steps along K share one MX scale."""
ACCUMULATORS = {Kind.FLOAT: FP32, Kind.SIGNED: S32, Kind.UNSIGNED: U32}
M_LAYOUTS = {Layout.CUBE_M16: 16, Layout.CUBE_M32: 32}
"""With the rows that each holds."""


class Addend(Enum):
    NONE = auto()
    BIAS = auto()
    ACC = auto()


class Variant(NamedTuple):
    """What tells the twelve operations apart."""

    one_row: bool
    mx: bool
    addend: Addend

    @property
    def name(self) -> str:
        suffix = "" if self.addend is Addend.NONE else f"_{self.addend.name}"
        return ("TGEMV" if self.one_row else "TMATMUL") + ("_MX" if self.mx else "") + suffix

    def is_scaled(self, dtype: DataType) -> bool:
        return self.mx and dtype.bits <= 8


class Factor(NamedTuple):
    """One side of the product."""

    dtype: DataType
    elements: Bits
    scales: Bits | None


class Terms(NamedTuple):
    """`start` + `left` x `right` + `bias`."""

    dtype: DataType
    left: Factor
    right: Factor
    start: Bits | None
    bias: Bits | None


class Finish(NamedTuple):
    """B.FPATR and the operands that it adds."""

    fields: PostProcessing
    earlier_maxima: Bits | None
    conversion_words: Bits | None
    slopes: Floats | None
    """What multiplies negative elements."""


def fp19(words: Bits) -> Floats:
    """The number in the low 19 bits of each word, which are the top 19 of an FP32."""
    return decode(FP32, (words << np.uint64(32 - FP19_BITS)).astype(np.uint32))


def preflight(job: Job) -> None:
    require_no_cube_conversion(job)
    require(job.header.post_processing, Rule.FPATR_GIVEN)
    require_applicable_attributes(job)


def prepare(variant: Variant, job: Job) -> tuple[Terms, Finish]:
    fields, left_type, right_type = job.header.post_processing, job.dtype, job.result_type
    assert fields
    rules.require_accepted_type(job)
    rules.require_type_among(right_type, job.operation.types)
    require(left_type.kind is right_type.kind, Rule.INPUT_CLASSES_AGREE)
    dtype = ACCUMULATORS[left_type.kind]
    require(fields.mode.source in (None, dtype), Rule.CONVERSION_TAKES_ACCUMULATOR)
    left_shared, right_shared = _check_bindings(job, variant, fields)
    m, n, k = _dimensions(job, variant)
    blocks = ceil_div(k, SCALE_BLOCK)

    bound = _Bound(job)
    start = bound.cube(dtype, (m, n)) if variant.addend is Addend.ACC else None
    local_left = None if left_shared else bound.cube(left_type, (m, k))
    left = rules.elements(local_left) if local_left else bound.shared(left_type, (m, k), fields.transpose_left)
    left_scales = bound.scales((m, blocks), left_shared) if variant.is_scaled(left_type) else None
    right = bound.shared(right_type, (k, n), fields.transpose_right) if right_shared else bound.n8(right_type, (k, n))
    right_scales = bound.scales((blocks, n), right_shared) if variant.is_scaled(right_type) else None
    bias = bound.row_major(dtype, (1, n)) if variant.addend is Addend.BIAS else None
    finish = _finish(bound, fields, dtype, m, n)

    layout = _result_layout(m, local_left, start)
    if start:
        hand, capacity = job.destinations[0]
        require(fields.mode.target or start.capacity == capacity, Rule.RESULT_HAS_ACCUMULATOR_CAPACITY)
        require(job.sources[0] != hand, Rule.ACCUMULATOR_NOT_RESULT_HAND)
    reserve_cube(job, fields.mode.target or dtype, (m, n), layout)
    if fields.row_max:
        job.reserve(dtype, Extent((m, 1), 1))
    if fields.group_max:
        groups = ceil_div(n, fields.group_width)
        job.reserve(dtype, Extent((m, groups), groups))
    factors = Factor(left_type, left, left_scales), Factor(right_type, right, right_scales)
    return Terms(dtype, *factors, rules.elements(start) if start else None, bias), finish


def _check_bindings(job: Job, variant: Variant, fields: PostProcessing) -> tuple[bool, bool]:
    """Whether the left input is Shared, and whether the right one is."""
    header = job.header
    left, right = 1 + variant.is_scaled(job.dtype), 1 + variant.is_scaled(job.result_type)
    in_shared = len(header.shared)
    require(not (variant.one_row and in_shared), Rule.VECTOR_PRODUCT_LOCAL)
    require(in_shared in (0, right, left + right), Rule.SHARED_INPUT_COUNT)
    require(all(each.pe_mask == header.pe_mask for each in header.shared), Rule.SHARED_INPUT_MASK)
    require(in_shared > right or not fields.transpose_left, Rule.TRANSPOSED_LEFT_SHARED)
    require(in_shared or not fields.transpose_right, Rule.TRANSPOSED_RIGHT_SHARED)
    extras = (variant.addend is not Addend.NONE) + fields.row_max_init + fields.parameters(Parameter.VECTOR)
    results = 1 + fields.row_max + fields.group_max
    operands = Operands(left + right - in_shared + extras, results, fields.parameters(Parameter.SCALAR))
    require_complete_bindings(job, FaultCode.TILE_LEGALITY, operands)
    return in_shared > right, in_shared > 0


def _dimensions(job: Job, variant: Variant) -> tuple[int, int, int]:
    m, n, k = sizes = [1 if size is None else size for size in job.header.dimensions]
    require(0 not in sizes, Rule.DIMENSIONS_NONZERO)
    require(m == 1 or not variant.one_row, Rule.VECTOR_PRODUCT_ONE_ROW)
    are_powers = m.bit_count() == n.bit_count() == k.bit_count() == 1
    require(are_powers or not job.header.shared, Rule.SHARED_PRODUCT_POWERS_OF_TWO)
    return m, n, k


def _result_layout(m: int, left: Tile | None, start: Tile | None) -> Layout:
    """That of the local operands with M rows, or else the smaller one that holds them."""
    layouts = {tile.layout for tile in (left, start) if tile}
    require(len(layouts) <= 1, Rule.ACCUMULATOR_LAYOUT)
    fitting = (each for each, rows in M_LAYOUTS.items() if m <= rows and layouts <= {each})
    return required(next(fitting, None), Rule.RESULT_LAYOUT)


class _Bound:
    """Hands out the bound sources in order, each checked for its role."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._tiles, self._scalars, self._shared = count(), count(), iter(job.header.shared)

    def cube(self, dtype: DataType, valid: tuple[int, int]) -> Tile:
        return self._of_role(cube_source(self._job, next(self._tiles)), dtype, valid)

    def n8(self, dtype: DataType, valid: tuple[int, int]) -> Bits:
        tile = self.cube(dtype, valid)
        require(tile.layout is Layout.CUBE_N8, Rule.RIGHT_INPUT_LAYOUT)
        return rules.elements(tile)

    def row_major(self, dtype: DataType, valid: tuple[int, int]) -> Bits:
        return rules.elements(self._of_role(rules.row_major_source(self._job, next(self._tiles)), dtype, valid))

    def shared(self, dtype: DataType, valid: tuple[int, int], transpose: bool = False) -> Bits:
        """Unlike a local input, it may have more valid rows than are read."""
        state, binding = self._job.state, next(self._shared)
        require(not binding.capacity, Rule.NO_SHARED_RESULT)
        source = required(state.shared_tiles.get(binding.number), Rule.SHARED_INPUT_ALLOCATED)
        require(shared.is_published_to_all(source), Rule.SHARED_INPUT_PUBLISHED)
        tile, (rows, columns) = source.tile, valid[::-1] if transpose else valid
        shape = derived_rows(tile.capacity, columns, dtype), columns
        view = Descriptor(dtype, shape, (rows, columns), tile.capacity, Layout.ROW_MAJOR, binding.pe_mask)
        shared.require_readable(state, binding.number, view)
        elements = shared.read(state, binding.number, view)[:rows]
        return elements.T if transpose else elements

    def scales(self, valid: tuple[int, int], is_shared: bool) -> Bits:
        return self.shared(E8M0, valid) if is_shared else self.row_major(E8M0, valid)

    def words(self, parameter: Parameter, columns: int) -> Bits | None:
        """A scalar parameter without a B.IOR is zero, and is not checked."""
        if parameter is Parameter.VECTOR:
            return self.row_major(U64, (1, columns))
        return as_bits(U64, self._job.scalar(next(self._scalars))) if parameter is Parameter.SCALAR else None

    def is_given(self, parameter: Parameter) -> bool:
        return parameter is Parameter.VECTOR or self._job.header.scalars is not None

    @staticmethod
    def _of_role(tile: Tile, dtype: DataType, valid: tuple[int, int]) -> Tile:
        require(tile.dtype is dtype, Rule.ROLE_TYPE)
        require(tile.valid == valid, Rule.ROLE_REGION)
        return tile


def _finish(bound: _Bound, fields: PostProcessing, dtype: DataType, m: int, n: int) -> Finish:
    mode = fields.mode
    earlier_maxima = bound.row_major(dtype, (m, 1)) if fields.row_max_init else None
    words = bound.words(mode.parameter, n)
    if words is not None and bound.is_given(mode.parameter):
        require(every(words & np.uint64(mode.parameter_mask) == words), Rule.PARAMETER_RESERVED_ZERO)
        is_scale = mode.shifts or every(_is_positive_normal(words >> np.uint64(SCALE_AT)))
        require(is_scale, Rule.SCALE_POSITIVE)
    slopes = as_bits(U64, 0) if fields.activation is Activation.RELU else bound.words(fields.activation.parameter, n)
    if slopes is not None:
        require(every(slopes < 1 << FP19_BITS), Rule.SLOPE_FITS)
        require(every(_is_positive_normal(slopes) | (slopes == 0)), Rule.SLOPE_NOT_NEGATIVE)
    return Finish(fields, earlier_maxima, words, None if slopes is None else fp19(slopes))


def _is_positive_normal(words: Bits) -> Mask:
    values = fp19(words)
    return (values >= FP32.least_normal) & (values < np.inf)

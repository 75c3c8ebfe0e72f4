"""What only some of the elementwise, scalar, reducing and expanding operations take or refuse."""

from collections.abc import Iterator
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.element_values import of_corners
from avs.model import PTO, Rule
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import INVALID
from avs.model.numerics.formats import BF16, FP16, FP32, FP64, HF32, S8, S16, S32, TF32, U8, U64, DataType
from avs.model.tile import partial
from avs.model.tile.header import Pad
from avs.model.tile.operation import Operation
from avs.model.tile.storage import CELL_BYTES
from avs.model.tile.types import INTEGERS
from avs.stimulus import corners
from avs.stimulus.breaking import refusal, refusals
from avs.stimulus.bundle import Bundle, packed
from avs.stimulus.legal import legal_bundle
from avs.stimulus.recipes.elementwise import OPERATIONS, Role, of_operands, signature, with_stems
from avs.stimulus.tiles import Shape, ordinary, padded, patterns, remade, with_element
from avs.stimulus.trial import Trial


def _of_rows(rng: Random, operation: Operation, dtype: DataType, rows: str, result: DataType | None = None) -> Bundle:
    return of_corners(rng, operation, dtype, corners.parsed(rng, dtype, rows), result)


@aspect("No integer divisor is zero, and a floating one may be", of=with_stems("DIV REM"))
def zero_divisors(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in INTEGERS:
        bundle = legal_bundle(rng, operation, dtype)
        if bundle.scalars:
            bundle = bundle.with_scalar(0, 1 << dtype.bits)
        else:
            bundle = bundle.with_source(1, with_element(bundle.source(1), 0))
        yield bundle.trial(f"a zero of {dtype}", breaks=Rule.DIVISOR_NONZERO)
    for zero in "0", "-0":
        yield _of_rows(rng, operation, FP32, f"{zero}: 1.5 -2").trial(f"a floating {zero}")


@aspect(
    "A scalar is a valid number, unless it is only copied",
    of=[each for each in OPERATIONS if each.operands.scalars and TF32 in each.types],
)
def scalar_encodings(rng: Random, operation: Operation) -> Iterator[Trial]:
    breaks = None if signature(operation).stem in ("SEL", "COPY") else Rule.SCALAR_ENCODING_VALID
    for dtype, spare in (TF32, 1), (HF32, (HF32.mask & -HF32.mask) >> 1):
        bundle = legal_bundle(rng, operation, dtype).with_scalar(0, 0x3F80_0000 | spare)
        yield bundle.trial(f"a {dtype} scalar with a spare bit set", breaks=breaks)


@aspect("A predicate's bit number is row * physical columns + column, lowest bit first", of=with_stems("CMP SEL"))
def packed_bits(rng: Random, operation: Operation) -> Iterator[Trial]:
    for valid, columns in ((3, 11), 16), ((5, 3), 4), ((9, 1), 1), ((2, 5), 32):
        bundle = legal_bundle(rng, operation, valid=valid, columns=columns)
        yield bundle.trial(f"{valid[0]} by {valid[1]} in {columns} columns")


@aspect("The comparison is EQ by default, and CMode 6 and 7 are reserved", of=with_stems("CMP"))
def comparisons(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle, (form,) = _of_rows(rng, operation, S8, "3: 2 3 4"), PTO.by_mnemonic["B.DATR"]
    yield bundle.trial("no B.DATR", gives=[[[0, 1, 0]]])
    for mode, truths in zip(Comparison, ["010", "101", "100", "001", "110", "011"], strict=True):
        yield bundle.with_attributes(comparison=mode).trial(mode.name, gives=[[list(map(int, truths))]])
    yield from refusals((f"CMode {n}", bundle.but(extra=[form.encode({"CMode": n, "DataType": 31})])) for n in (6, 7))


@aspect(
    "A result of another shape than its source still holds its valid region",
    of=[each for each in OPERATIONS if signature(each).result in (Role.PREDICATE, Role.PER_ROW)],
)
def small_destination(rng: Random, operation: Operation) -> Iterator[Trial]:
    valid, columns = ((33, 1), 1) if signature(operation).reduces else ((2, 3), 1024)
    bundle = legal_bundle(rng, operation, S32 if columns == 1 else U8, valid=valid, columns=columns)
    return refusal("a destination too small", bundle.but(capacities=(CELL_BYTES,)))


@aspect("Of equal extremes, the lowest index wins", of=with_stems("ARGMAX ARGMIN"))
def ties(rng: Random, operation: Operation) -> Iterator[Trial]:
    kind = signature(operation)
    indices = [1, 0, 0, 1, 2] if kind.stem == "ARGMAX" else [0, 1, 0, 2, 1]
    for dtype in U8, S32, FP16:
        bundle = _of_rows(rng, operation, dtype, "2 7 7 2, 7 2 2 7, 4 4 4 4, 5 7 2 7, 5 2 7 2")
        yield bundle.trial(f"ties of {dtype}", gives=[np.reshape(indices, kind.result.shape((5, 5)))])


@aspect("An invalid operation gives the canonical NaN, even if a quiet NaN is added", of=with_stems("FMA"))
def invalid_operations(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in FP64, FP32, BF16:
        for row in "0 inf -nan", "-inf 0 nan", "-0 inf 2", "inf -2 inf", "-snan 1 1", "1 snan 1", "1 1 snan":
            bundle = _of_rows(rng, operation, dtype, row)
            yield bundle.trial(f"{row} in {dtype}", gives=[[[dtype.nan or 0]]], flags=INVALID)


@aspect("The sources may widen to FP32 before the subtraction, and to no other type", of=with_stems("EXPDIF"))
def widening(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype, result in (FP16, FP32), (BF16, FP32), (FP16, FP16), (BF16, BF16), (FP32, FP32):
        bundle = of_corners(rng, operation, dtype, corners.written(rng, "EXPDIF", dtype), result)
        yield bundle.with_attributes(pad=Pad.MAX).trial(f"{dtype} to {result}")
        special = "1.5: 1.5 inf -inf -nan, inf: inf 1 snan -inf, nan: 1 0 inf -inf"
        yield _of_rows(rng, operation, dtype, special, result).trial(f"special {dtype} to {result}", exact=True)
    yield legal_bundle(rng, operation, BF16).with_attributes(pad=Pad.MIN).trial("inheriting")
    for dtype, pair in (FP16, "tiny: 2^-7"), (BF16, "2^-9: 1"):  # The profile fixes these two results to the bit.
        yield _of_rows(rng, operation, dtype, pair, FP32).trial(f"{dtype} widened first", exact=True)
    for dtype, result in (FP16, BF16), (BF16, FP16), (FP32, FP16), (FP16, FP64), (FP32, TF32):
        bundle = _of_rows(rng, operation, dtype, "1: 2", result)
        yield bundle.trial(f"{dtype} to {result}", breaks=Rule.EXPANSION_RESULT_TYPE)


def _overlapping(rng: Random, operation: Operation, *shapes: Shape, dtype: DataType = S16) -> Bundle:
    valid = max(rows for rows, _ in shapes), max(columns for _, columns in shapes)
    bundle = of_operands(operation, dtype, [ordinary(rng, dtype, each) for each in shapes], valid=valid)
    return bundle.with_sources(padded, 7)


@aspect("Where only one source is valid its element is copied, and raises no flag", of=partial.OPERATIONS)
def overlap(rng: Random, operation: Operation) -> Iterator[Trial]:
    shapes = {
        "a narrower right": ((2, 3), (2, 1)),
        "a shorter right": ((3, 2), (2, 2)),
        "a smaller left": ((2, 2), (3, 4)),
        "a narrower left, past 32": ((1, 33), (1, 37)),
        "a shorter left, past 16": ((17, 1), (19, 1)),
    }
    for turn, (name, each) in enumerate(shapes.items()):
        for dtype in operation.types[turn :: len(shapes)]:
            yield _overlapping(rng, operation, *each, dtype=dtype).trial(f"{name}, in {dtype}")
    long = [np.full((1, count), value, U8.carrier) for count, value in ((270, 7), (273, 3))]
    yield of_operands(operation, U8, long).trial("a long overlap")
    tail = [patterns(rng, FP32, row) for row in ("2", "4 -snan -0 -nan")]
    yield of_operands(operation, FP32, tail).trial("a tail of NaNs", flags=0)


@aspect("The dimensions give the result's shape; one source covers it, and neither exceeds it", of=partial.OPERATIONS)
def covering(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _overlapping(rng, operation, (2, 3), (1, 2))
    other = bundle.with_source(1, remade(bundle.source(1), columns=2)).with_dimension(2, 8).but(capacities=(512,))
    yield other.trial("three physical shapes")
    uncovered = _overlapping(rng, operation, (2, 2), (1, 3))
    yield uncovered.trial("an uncovered corner", breaks=Rule.PARTIAL_SOURCE_COVERS)
    for side, step in ("left", 1), ("right", -1):
        taller, wider = (_overlapping(rng, operation, *[each, (2, 3)][::step]) for each in ((3, 1), (1, 4)))
        yield taller.with_dimension(1, 2).trial(f"a taller {side}", breaks=Rule.PARTIAL_ROWS_FIT)
        yield wider.with_dimension(0, 3).trial(f"a wider {side}", breaks=Rule.PARTIAL_COLUMNS_FIT)


@aspect("Sources of one row are not broadcast over a taller result", of=partial.OPERATIONS)
def small_sources(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _overlapping(rng, operation, (1, 3), (1, 2)).with_dimension(1, 2)
    yield bundle.trial("an uncovered row", breaks=Rule.PARTIAL_SOURCE_COVERS)


@aspect("Without LB2, the result has the physical columns of the left source", of=partial.OPERATIONS)
def inherited_columns(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _overlapping(rng, operation, (1, 2), (1, 1))
    wider = bundle.with_source(0, remade(bundle.source(0), columns=4)).with_dimension(2, None)
    yield wider.trial("a wider left source", tags=[Tag.DEFAULT_DIMENSIONS])


@aspect("Each bit of an element can decide which is the extreme", of=with_stems("ARGMAX ARGMIN"))
def deciding_bits(rng: Random, operation: Operation) -> Iterator[Trial]:
    """A line is two elements that differ in one bit. The winner is second, where a tie would not put it."""
    kind = signature(operation)
    dtype = max((each for each in operation.types if each.kind is U8.kind), key=lambda each: each.bits)
    lines = np.array([[0, 1 << bit] for bit in range(dtype.bits)], dtype.carrier)[:, :: 1 if "MAX" in kind.stem else -1]
    values = lines if kind.result is Role.PER_ROW else lines.T
    winners = np.ones(kind.result.shape(values.shape), int)
    yield of_operands(operation, dtype, [values]).trial(f"each bit of {dtype}", gives=[winners])


@aspect("A count of zero keeps every bit, whatever lies above the count's own bits", of=with_stems("SHL SHR"))
def no_shift(rng: Random, operation: Operation) -> Iterator[Trial]:
    values = patterns(rng, U64, "0 -W")
    count = values[:, 1:] if operation.operands.scalars else values
    bundle = of_operands(operation, U64, [values, count])
    if not bundle.scalars:
        bundle = bundle.but(sources=bundle.sources[:1], bindings=packed([0, 0], [0]))
    yield bundle.trial("all the high bits", gives=[values])

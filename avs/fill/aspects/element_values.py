"""What the elementwise, scalar, reducing and expanding operations compute, in each of their types."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import cycle, product
from math import prod
from random import Random

import numpy as np

from avs.case import Tag
from avs.coverage.tile_elements import datapaths
from avs.coverage.tile_work import MOST_EXAMINED
from avs.fill.aspect import aspect
from avs.fill.ranking import completed
from avs.model import DataType
from avs.model.bits import ceil_div, signed
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import FLAG_COUNT, INEXACT
from avs.model.numerics.formats import FP16, FP32, PRED, U8, Bits, FloatType
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.operation import Operation
from avs.model.tile.types import FLOATS, INTEGERS
from avs.stimulus import corners
from avs.stimulus.bundle import Bundle
from avs.stimulus.corners import Corner
from avs.stimulus.recipes.elementwise import (
    OPERATIONS,
    Role,
    divisible,
    of_operands,
    signature,
    with_noise_above,
    with_stems,
)
from avs.stimulus.tiles import padded, pattern
from avs.stimulus.trial import Trial

_RULES = {
    "ADD": "Floats add with one rounding to nearest even, and integers wrap",
    "SUB": "The right operand is taken from the left; floats round to nearest even, and integers wrap",
    "MUL": "Floats multiply with one rounding to nearest even, and integers wrap",
    "DIV": "The left operand is divided by the right; floats round to nearest even, and integers toward zero",
    "REM": "The remainder of the left operand by the right has the sign of the right",
    **{stem: f"Each bit is the {stem} of the operands' bits" for stem in ("AND", "OR", "XOR", "NOT")},
    "SHL": "The left operand shifts left by the right, modulo the element's width",
    "SHR": "The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign",
    "MAX": "The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0",
    "MIN": "The least value wins by the type's own order; a number beats a NaN, and -0 beats +0",
    "ARGMAX": "The result is the lowest index of the greatest value",
    "ARGMIN": "The result is the lowest index of the least value",
    "CMP": "Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN",
    "SEL": "A set bit copies the first operand's bits, and a clear one the second's",
    "COPY": "The broadcast bits are copied exactly",
    "ABS": "A float loses its sign bit and nothing else; a signed integer's magnitude wraps",
    "NEG": "A float's sign bit flips and nothing else; an integer's negation wraps",
    "RELU": "Negative values and -0 become +0, and a NaN the canonical one",
    "FMA": "Floats round once, after the product and the sum, and integers wrap",
    "SUM": "From +0, the elements are added in index order, each step in the element type",
    "PROD": "From 1, the elements are multiplied in index order, each step in the element type",
    "RECIP": "The reciprocal is rounded to nearest even",
    "SQRT": "The root is rounded to nearest even",
    "EXP": "The exponential is at most one value from the nearest",
    "LOG": "The natural logarithm is at most one value from the nearest",
    "RSQRT": "The reciprocal root is at most one value from the nearest",
    "EXPDIF": "The difference is rounded, and its exponential is at most one value from the nearest",
}
_WHOLE: dict[str, Callable[[list[int], int], int]] = {
    **dict.fromkeys(("ADD", "SUM"), lambda values, _: sum(values)),
    **dict.fromkeys(("MUL", "PROD"), lambda values, _: prod(values)),
    "SUB": lambda values, _: values[0] - values[1],
    "DIV": lambda values, _: abs(values[0]) // abs(values[1]) * (-1 if prod(values) < 0 else 1),
    "REM": lambda values, _: values[0] % values[1],
    "AND": lambda values, _: reduce(operator.and_, values),
    "OR": lambda values, _: reduce(operator.or_, values),
    "XOR": lambda values, _: reduce(operator.xor, values),
    "SHL": lambda values, width: values[0] << values[1] % width,
    "SHR": lambda values, width: values[0] >> values[1] % width,
    "MAX": lambda values, _: max(values),
    "MIN": lambda values, _: min(values),
    "ARGMAX": lambda values, _: values.index(max(values)),
    "ARGMIN": lambda values, _: values.index(min(values)),
    "FMA": lambda values, _: values[0] * values[1] + values[2],
    "ABS": lambda values, _: abs(values[0]),
    "NEG": lambda values, _: -values[0],
    "NOT": lambda values, _: ~values[0],
    "RELU": lambda values, _: max(values[0], 0),
}
"""The contract's result, from the integers and their width, before it wraps."""
_TILE_BITS, _ROW = 8 * 1024, 8
_ROUNDS_TO_NORMAL = "the greatest subnormal and half"
_FLAG_EDGES = (
    "the greatest subnormal and over half",
    _ROUNDS_TO_NORMAL,
    "an even subnormal exactly",
    "zero and under half",
    "even GRS 001",
    "the greatest and under half",
    "the greatest and half",
)


def _operands(rng: Random, operation: Operation, dtype: DataType, chosen: Sequence[Corner]) -> list[Bits]:
    """With one corner behind each element of the result. Those of a scalar form share their right operand."""
    kind, table = signature(operation), np.array(chosen, dtype.carrier)
    if kind.reduces:
        return [table if kind.result is Role.PER_ROW else table.T]
    width = {Role.PER_ROW: 1, Role.PER_COLUMN: len(table)}.get(kind.operands[-1], min(len(table), _ROW))
    operands = [np.resize(column, (ceil_div(len(table), width), width)) for column in table.T]
    if kind.operands[-1] is Role.SCALAR:
        operands[-1] = operands[-1][:1, :1]
    if kind.stem == "SEL":  # Twice over, so that each element is chosen once.
        picks = np.resize(np.array(rng.sample([0, 0, 1, 1, 1], 5), PRED.carrier), operands[0].shape)
        twice = [each if each.size == 1 else np.vstack([each, each]) for each in operands[1:]]
        return [np.vstack([picks, picks ^ 1]), np.vstack([operands[0]] * 2), *twice]
    return divisible(kind.stem, dtype, *operands) if kind.stem in ("DIV", "REM") else operands[-len(kind.operands) :]


def of_corners(
    rng: Random, operation: Operation, dtype: DataType, chosen: Sequence[Corner], result_type: DataType | None = None
) -> Bundle:
    operands = _operands(rng, operation, dtype, chosen)
    return with_noise_above(rng, of_operands(operation, dtype, operands, result_type=result_type))


def _stated(bundle: Bundle) -> list[Bits]:
    """What the contract says that integers give."""
    kind, dtype = signature(bundle.operation), bundle.dtype
    if not dtype or dtype.is_float or kind.stem not in _WHOLE:
        return []
    operands = [tile.data[tile.region] for tile in bundle.sources if tile]
    operands += [np.array(each & dtype.mask, dtype.carrier) for each in bundle.scalars or ()]
    places = np.stack(np.broadcast_arrays(*operands), axis=-1)
    if kind.reduces:
        places = operands[0][:, np.newaxis] if kind.result is Role.PER_ROW else operands[0].T[np.newaxis]

    def result(bits: list[int]) -> int:
        whole = _WHOLE[kind.stem]([signed(each, dtype.bits) if dtype.is_signed else each for each in bits], dtype.bits)
        return whole if kind.gives_index else whole & dtype.mask

    return [np.array([[result(bits) for bits in row] for row in places.tolist()], np.uint64)]


def _for_a_scalar(rng: Random, operation: Operation, dtype: DataType) -> list[Corner]:
    """Each scalar is a case of its own, so the types take the table's rows in turn."""
    stem, turn = signature(operation).stem, [*FLOATS, *INTEGERS].index(dtype) % len(FLOATS)
    lefts, rights = (list(dict.fromkeys(each)) for each in zip(*corners.written(rng, stem, dtype), strict=True))
    chosen: list[Corner] = list(product(lefts, [rights[0], rights[1 + turn % (len(rights) - 1)]]))
    is_swept = not datapaths(operation, dtype) or (stem == "REM" and dtype.is_float)
    return chosen + corners.sweep(rng, stem, dtype) * is_swept


def _for_tiles(rng: Random, operation: Operation, dtype: DataType) -> list[Corner]:
    """A form that broadcasts, or takes part of a tile, leaves the sweeps to the plain one."""
    kind = signature(operation)
    if dtype.bits == 8 and len(kind.operands) == 1 and not kind.reduces and kind.stem != "COPY":
        return [(bits,) for bits in range(256)]
    chosen = [] if kind.reduces else corners.written(rng, kind.stem, dtype)
    sweeps = kind.stem == "EXPDIF" or (operation.name == f"T{kind.stem}" and kind.stem != "CMP")
    if datapaths(operation, dtype) and not sweeps:
        return chosen
    swept = corners.sweep(rng, kind.stem, dtype)
    if dtype.is_float or kind.reduces:
        swept = [each[:: rng.choice((1, -1))] for each in swept[: None if dtype.is_float else dtype.bits]]
    if isinstance(dtype, FloatType) and kind.stem in corners.FUNCTIONS:
        edges, inside = list(corners.rounding_edges(kind.stem, dtype).values()), corners.datapath(kind.stem, dtype)
        if kind.reduces:
            edges, inside = edges[rng.randrange(3) :: 3], rng.sample(inside, 8)
        swept += [*edges, *inside]
    return chosen + swept


def _parts(operation: Operation, dtype: DataType, chosen: list[Corner]) -> Iterator[tuple[str, list[Corner]]]:
    """As many as one bundle takes."""
    kind, chosen = signature(operation), list(dict.fromkeys(chosen))
    if Role.SCALAR in kind.operands:
        for number, scalar in enumerate(dict.fromkeys(each[-1] for each in chosen), 1):
            yield f"corners, with scalar {number}", [each for each in chosen if each[-1] == scalar]
        return
    size = min(_TILE_BITS // dtype.bits // (1 + kind.reduces), MOST_EXAMINED)
    for number, start in enumerate(range(0, len(chosen), size), 1):
        yield f"corners, part {number}" if len(chosen) > size else "corners", chosen[start : start + size]


def _choices(rng: Random, operation: Operation, dtype: DataType) -> Iterator[tuple[Comparison | None, list[Corner]]]:
    """What is written or swept, and whatever more reaches a bin. A scalar's rows go to two comparisons only."""
    is_scalar = Role.SCALAR in signature(operation).operands
    kept = (_for_a_scalar if is_scalar else _for_tiles)(rng, operation, dtype)
    if not (paths := datapaths(operation, dtype)):
        yield None, kept
    keeping = rng.sample(paths, min(len(paths), 2)) if is_scalar else paths
    yield from ((each.comparison, completed(each, kept * (each in keeping))) for each in paths)


def _taking(types: Sequence[DataType]) -> list[Operation]:
    return [each for each in OPERATIONS if {*types} & {*each.types}]


@aspect("Each unsigned type has its own width", of=_taking(INTEGERS), name="unsigned-integers", types=INTEGERS[4:])
@aspect("Each signed type has its own width", of=_taking(INTEGERS), name="signed-integers", types=INTEGERS[:4])
@aspect("Each floating type has its own arithmetic", of=_taking(FLOATS), name="floats", types=FLOATS)
def values(rng: Random, operation: Operation, types: Sequence[DataType]) -> Iterator[Trial]:
    kind = signature(operation)
    rule = _RULES[kind.stem]
    for dtype in (each for each in types if each in operation.types):
        if kind.reduces:
            bundle = of_corners(rng, operation, dtype, corners.written(rng, kind.stem, dtype, lines=True))
            yield bundle.trial(f"{dtype} lines of four", rule=rule, gives=_stated(bundle))
        for comparison, chosen in _choices(rng, operation, dtype):
            for name, part in _parts(operation, dtype, chosen):
                bundle = of_corners(rng, operation, dtype, part)
                if comparison is not None:
                    bundle, name = bundle.with_attributes(comparison=comparison), f"{name}, {comparison.name}"
                yield bundle.trial(f"{dtype} {name}", rule=rule, gives=_stated(bundle))


def _raised(bundle: Bundle) -> int:
    return bundle.outcome().state.core_state >> NUMERIC_FLAGS_SHIFT


@aspect(
    "The valid elements raise their IEEE flags, and no flag is cleared",
    of=[each for each in _taking(FLOATS) if signature(each).stem not in ("ABS", "NEG", "SEL", "COPY")],
)
def flags(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Flags gather over a whole tile, so each cause needs a case to itself. The padding would be invalid."""
    kind = signature(operation)
    arity = 2 if kind.reduces else len(kind.operands)
    types = [each for each in operation.types if isinstance(each, FloatType) and each.quiet_bit]
    with_nan = [["1.5"] * n + [nan] + ["1.5"] * (arity - 1 - n) for n in range(arity) for nan in ("nan", "snan")]
    extremes = ["0", "1.5", "inf", "-inf", "max", "tiny", "-max"][: {1: 7, 2: 6, 3: 4}[arity]]
    texts = [*with_nan, *product(extremes, repeat=arity)]

    def bundle_of(cause: str | Sequence[str], dtype: FloatType) -> Bundle | None:
        if isinstance(cause, str):
            corner = corners.rounding_edges(kind.stem, dtype).get(cause)
        else:
            corner = tuple(pattern(rng, dtype, text) for text in cause)
        return of_corners(rng, operation, dtype, [corner]) if corner else None

    seen, chief_causes = set(), dict[object, str | Sequence[str]]()
    for dtype, each in zip(cycle(rng.sample(types, len(types))), [*texts, *_FLAG_EDGES], strict=False):
        if not (bundle := bundle_of(each, dtype)):
            continue
        name, raised = _named(each), _raised(bundle)
        chief_causes.setdefault(each if each == _ROUNDS_TO_NORMAL else raised & ~INEXACT or raised, each)
        is_own_cause = isinstance(each, str) or "nan" in name
        if (cause := name if is_own_cause else (raised, raised == 1 and name.count("inf"))) in seen:
            continue
        seen.add(cause)
        earlier = rng.choice([1 << bit for bit in range(1, FLAG_COUNT) if not raised >> bit & 1])
        bundle = bundle.with_sources(padded, pattern(rng, dtype, "snan")).with_flags(earlier)
        yield bundle.trial(f"{name}, in {dtype}")
    for dtype in FP16, FP32:
        for each in chief_causes.values() if datapaths(operation, dtype) else ():
            if bundle := bundle_of(each, dtype):
                yield bundle.trial(f"{_named(each)}, in {dtype}, from clear flags")
        usual, last = ((pattern(rng, dtype, text), *[pattern(rng, dtype, "1")] * (arity - 1)) for text in ("1", "snan"))
        bundle = of_corners(rng, operation, dtype, [*[usual] * 71, last])
        yield bundle.trial(f"a signalling NaN in the last of 72, in {dtype}")


def _named(cause: str | Sequence[str]) -> str:
    return cause if isinstance(cause, str) else " ".join(cause)


_REDUCTIONS = [each for each in OPERATIONS if signature(each).reduces]


@aspect("Every element of a line counts, in order, however long the line is", of=_REDUCTIONS)
def long_lines(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Each line has its one telling element in another place; in the last line, two of them tie."""
    stem = signature(operation).stem
    lengths = [(dtype, rng.choice((11, 19, 35))) for dtype in operation.types]
    for dtype, length in [*lengths, (U8, 300), (FP32, 300)]:
        usual, telling = {"SUM": ("eps" if dtype.is_float else "1", "1.5" if dtype.is_float else "top+9"),
                          "PROD": ("1", "3")}.get(stem, ("5", "7" if "MAX" in stem else "3"))  # fmt: skip
        places = [[0x55], [0xAA], [length - 1]] if length > 256 else [[0], [length - 3], [length - 1]]
        lines = [
            tuple(pattern(rng, dtype, telling if n in each else usual) for n in range(length))
            for each in [*places, [7, length - 2]][-2 if dtype.bits * length > 4096 else 0 :]
        ]
        bundle = of_corners(rng, operation, dtype, lines)
        yield bundle.trial(f"{'hundreds' if length > 256 else 'dozens'} of {dtype}", gives=_stated(bundle))


@aspect(
    "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical",
    of=_REDUCTIONS,
)
def single_elements(rng: Random, operation: Operation) -> Iterator[Trial]:
    tags = [] if signature(operation).gives_index else [Tag.NUMERIC_PROFILE]
    for dtype in (each for each in operation.types if each.is_float):
        bundle = of_corners(rng, operation, dtype, corners.parsed(rng, dtype, "-0, 1.5, -nan"))
        yield bundle.trial(f"lines of one {dtype}", tags=tags)


_SPECIAL = {
    "EXP": {"zeros": "0 -0 -> 1 1", "infinities": "inf -inf -> inf 0"},
    "LOG": {"zeros": "0 -0 -> -inf -inf", "infinity": "inf 1 -> inf 0", "negatives": "-inf -tiny -> nan nan"},
    "RECIP": {"zeros": "0 -0 -> inf -inf", "infinities": "inf -inf -> 0 -0"},
    "SQRT": {"zeros": "0 -0 inf -> 0 -0 inf", "negatives": "-inf -tiny -4 -> nan nan nan"},
    "RSQRT": {"zeros": "0 -0 -> inf -inf", "infinity": "inf -> 0", "negatives": "-inf -tiny -4 -> nan nan nan"},
}


@aspect(
    "Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN",
    of=with_stems(" ".join(_SPECIAL)),
)
def special_values(rng: Random, operation: Operation) -> Iterator[Trial]:
    """The ASL spells these results out, so they need no tag and have no leeway."""
    table = _SPECIAL[signature(operation).stem] | {"NaNs": "-nan snan -> nan nan"}
    for dtype, (name, text) in product(operation.types, table.items()):
        assert isinstance(dtype, FloatType)
        given, results = (part.split() for part in text.split("->"))
        pairs = [pair for pair in zip(given, results, strict=True) if dtype.infinity or "inf" not in pair[0]]
        if pairs:
            bundle = of_corners(rng, operation, dtype, [(pattern(rng, dtype, each),) for each, _ in pairs])
            nans = ["nan"] if dtype.infinity else ["nan", "inf", "-inf"]
            gives = [dtype.nan or 0 if each in nans else pattern(rng, dtype, each) for _, each in pairs]
            yield bundle.but(tags=frozenset()).trial(f"{name} of {dtype}", gives=[[gives]], exact=True)

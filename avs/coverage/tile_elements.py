"""Which datapath each elementwise operation and each conversion drives, in each type."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from avs.coverage import floats, integers
from avs.coverage.bins import Feature, Point, Topic, Value, checklist, ones, over
from avs.coverage.events import Event
from avs.coverage.exact import Kind, is_irregular, number
from avs.coverage.rounding import (
    EDGES,
    EXACT,
    HIGHEST,
    LAST_SUBNORMAL,
    SUBNORMAL,
    TIE,
    ZERO,
    Edge,
    edge,
)
from avs.coverage.tile_work import MOST_EXAMINED, work_of
from avs.model.numerics import control
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import BF16, E5M2, E8M0, FP16, FP32, FP64, S32, S64, U32, U64, DataType, FloatType
from avs.model.tile.kernels import Apply
from avs.model.tile.operation import Operation

SMALL = f"in a tile of up to {MOST_EXAMINED} elements, "
_FUNCTION = re.compile(
    r"T(?:ROWEXPAND|COLEXPAND|PART)?(ADD|SUB|MUL|DIV|REM|AND|OR|XOR|SHL|SHR|MAX|MIN|CMP|EXPDIF)S?"
    r"|T(FMA|ABS|NOT|NEG|RELU|EXP|LOG|RECIP|SQRT|RSQRT)"
)
_ROUNDED = {
    "ADD": floats.SUM,
    "SUB": floats.SUM,
    "MUL": floats.PRODUCT,
    "DIV": floats.QUOTIENT,
    "FMA": floats.FUSED,
    "RECIP": floats.RECIPROCAL,
    "SQRT": floats.ROOT,
}
_FLAGS = {
    "invalid": control.INVALID,
    "divide-by-zero": control.DIVIDE_BY_ZERO,
    "overflow": control.OVERFLOW,
    "underflow": control.UNDERFLOW,
    "inexact": control.INEXACT,
}
_RAISES = {
    "ADD SUB": "overflow inexact",
    "MUL FMA EXP": "overflow underflow inexact",
    "DIV RECIP": "divide-by-zero overflow underflow inexact",
    "LOG RSQRT": "divide-by-zero inexact",
    "SQRT": "inexact",
    "MAX MIN CMP REM RELU EXPDIF": "",
}
"""Besides invalid, which any type with a signalling NaN can raise."""
_COMMON_TYPES = FP16, FP32, S32, U32
_CHANGED_OVER = Comparison.GT, Comparison.LE
_TELLING_SCALARS = "-0", "+normal", "qNaN", "-1", "MIN"


class Datapath(NamedTuple):
    """What is asked of each element of an operation."""

    function: str
    dtype: DataType
    comparison: Comparison | None = None
    is_scalar: bool = False

    @property
    def negates_right(self) -> bool:
        return self.function == "SUB" and self.dtype.is_float

    def inputs(self, operands: tuple[int, ...]) -> tuple[int, ...]:
        """A difference is a sum with right negated. With the operands changed over, GT is LT and LE is GE."""
        if self.negates_right:
            return operands[0], operands[1] ^ self.dtype.sign_bit
        return operands[::-1] if self.comparison in _CHANGED_OVER else operands

    def features(self) -> list[Feature]:
        function, dtype = self.function, self.dtype
        if self.comparison is not None:
            found = _comparison(self.comparison, dtype)
        else:
            found = list(_floating(function, dtype) if isinstance(dtype, FloatType) else _integer(function, dtype))
        return [each._replace(values=self._for_a_scalar(each)) for each in found] if self.is_scalar else found

    def _for_a_scalar(self, feature: Feature) -> Sequence[Value]:
        """Each scalar takes a case, and only feeds the datapath that the form with two tiles tries in full."""
        values = feature.values
        if feature.topic is Topic.RIGHT_SWEEP:
            return [each for each in values if int(each).bit_count() <= 1 or each == values[-1]]
        if feature.topic is not Topic.CROSS or self.dtype in _COMMON_TYPES:
            return values
        if self.comparison not in (None, Comparison.EQ, Comparison.LT):
            return []
        return [each for each in values if str(each).split()[-1] in _TELLING_SCALARS]


def _function_of(operation: Operation) -> str | None:
    found = _FUNCTION.fullmatch(operation.name)
    return found[1] or found[2] if found else None


def datapaths(operation: Operation, dtype: DataType) -> list[Datapath]:
    """One for each comparison, and none for an operation that only moves or reduces."""
    if not (function := _function_of(operation)):
        return []
    comparisons = list(Comparison) if function == "CMP" else [None]
    return [Datapath(function, dtype, each, operation.name == f"T{function}S") for each in comparisons]


def points(operation: Operation) -> Iterator[Point]:
    if operation.name == "TCVT":
        for source in operation.types:
            yield from _conversions(source, operation)
    elif function := _function_of(operation):
        for dtype in operation.types:
            yield from _typed(operation, function, dtype)


def _find_elements(event: Event) -> list[tuple[int, ...]]:
    arrays = list(map(np.atleast_2d, work_of(event).inputs))
    if work_of(event).operation.name.startswith("TPART"):
        rows, columns = map(min, *(each.shape for each in arrays))
        arrays = [each[:rows, :columns] for each in arrays]
    if np.broadcast(*arrays).size > MOST_EXAMINED:
        return []
    return list(zip(*(each.ravel().tolist() for each in np.broadcast_arrays(*arrays)), strict=True))


def _elements(event: Event) -> list[tuple[int, ...]]:
    """The operands of each element, in row-major order. PEs that differ are for another group."""
    return [] if work_of(event).pes_differ else event.memo(_find_elements)


def _typed(operation: Operation, function: str, dtype: DataType) -> Iterator[Point]:
    for datapath in datapaths(operation, dtype):
        lead = "" if datapath.comparison is None else f"for {datapath.comparison.name}, "
        lead += "with right negated, " * datapath.negates_right
        lead += "with the operands changed over, " * (datapath.comparison in _CHANGED_OVER)
        yield from over(datapath.features(), partial(_inputs, datapath), dtype=dtype.name, prefix=SMALL + lead)
    if isinstance(dtype, FloatType) and (not isinstance(operation.compute, Apply) or operation.compute.raises_flags):
        yield from _flags(function, dtype)


def _inputs(datapath: Datapath, event: Event) -> list[tuple[int, ...]]:
    if datapath.comparison is not None and work_of(event).job.attributes.comparison is not datapath.comparison:
        return []
    return list(map(datapath.inputs, _elements(event)))


def _comparison(comparison: Comparison, dtype: DataType) -> list[Feature]:
    if isinstance(dtype, FloatType):
        return list(floats.comparator(dtype, wanted=(True,)))
    if comparison in (Comparison.EQ, Comparison.NE):
        return [*integers.equality(dtype.bits), integers.corner_pairs(dtype.bits)]
    return [*integers.order(dtype.bits, is_signed=dtype.is_signed, chooses=False), integers.corner_pairs(dtype.bits)]


def _integer(function: str, dtype: DataType) -> Iterator[Feature]:
    width, corners = dtype.bits, integers.corners(dtype.bits)
    if function in ("ADD", "SUB"):
        yield from integers.adder(width, subtracts=function == "SUB")
    elif function in ("AND", "OR", "XOR"):
        yield from integers.logic(width)
    elif function in ("MAX", "MIN"):
        yield from integers.order(width, is_signed=dtype.is_signed, chooses=True)
    elif function == "MUL":
        yield from integers.multiplier(width)
    elif function in ("DIV", "REM"):
        yield from integers.divider(width, is_signed=dtype.is_signed, by_zero=False)
    elif function in ("SHL", "SHR"):
        yield from integers.shifter(width, range(width), is_left=function == "SHL")
        ignored = range(width.bit_length() - 1, width)
        yield Feature("left is not 0, and the amount has the ignored bit", ignored, lambda a, b: ones(b * bool(a)))
    elif function == "FMA":
        yield from (each.fed(lambda a, b, c: [(a, b)]) for each in integers.multiplier(width))
        for each in integers.adder(width, subtracts=False):
            yield each.fed(lambda a, b, c: [(a * b & dtype.mask, c)], "adding to the product, ")
    else:
        yield Feature("as a signed number, the operand is", list(corners.values()), lambda a: [corners.get(a)])
        yield Feature(
            "the operand is negative, and its lowest set bit is",
            range(width),
            lambda a: [*ones(a * (a >> width - 1))][:1],
        )
        yield Feature(
            "the operand is positive, and has the bit", range(width - 1), lambda a: ones(a * (a < 1 << width - 1))
        )
    if function in ("ADD", "SUB", "MAX", "MIN", "MUL"):
        yield integers.corner_pairs(width)


def _floating(function: str, dtype: FloatType) -> Iterator[Feature]:
    if function in _ROUNDED:
        yield from floats.datapath(_ROUNDED[function], dtype)
        yield from floats.rounder(_ROUNDED[function], dtype)
    elif function in ("MAX", "MIN"):
        yield from floats.comparator(dtype, wanted=(True, False))
    elif function in ("EXP", "LOG", "RSQRT"):
        yield from floats.elementary(dtype, function.lower())
    elif function in ("REM", "EXPDIF"):
        crossed, *others = floats.classes(dtype, 2)
        why = "the specification leaves open a remainder that is zero, or whose divisor is infinite"
        is_open = re.compile(r".* .inf|.0 .(sub)?normal").fullmatch
        yield crossed._replace(
            excluded={name: why for name in crossed.values if function == "REM" and is_open(str(name))}
        )
        yield from others
        yield floats.distant_operands(dtype)
    else:
        yield from floats.classes(dtype, 1)


def _flags(function: str, dtype: FloatType) -> Iterator[Point]:
    """A tile's flags are those of all its elements together, so one element's show only if the rest raise none."""
    raises = next((names.split() for functions, names in _RAISES.items() if function in functions.split()), None)
    if raises is None:
        return

    def raised(event: Event) -> list[str]:
        names = [name for name, flag in _FLAGS.items() if event.commit.flags & flag]
        chief = [name for name in names if name != "inexact"] or names or ["none"]
        return chief * (event.flags_show and len(chief) == 1)

    def whole_tile(event: Event) -> list[tuple[list[tuple[int, ...]]]]:
        return [(_elements(event),)] * event.flags_show

    def signals_last(tile: list[tuple[int, ...]]) -> bool:
        kinds = [{number(dtype, bits).kind for bits in each} for each in tile] if len(tile) > 64 else [set()]
        return Kind.SIGNALLING in kinds[-1] and all(each == {Kind.NORMAL} for each in kinds[:-1])

    def only_tiny(tile: list[tuple[int, ...]]) -> bool:
        names = [name[1:] for each in tile for name in edge(dtype, _ROUNDED[function].result(dtype, *each))]
        tiny = {name for name in names if SUBNORMAL in name or ZERO in name}
        return bool(tiny) and tiny <= {Edge("", LAST_SUBNORMAL, rest).name for rest in (TIE, HIGHEST)}

    values = ["none", *["invalid"] * bool(dtype.quiet_bit), *raises]
    yield Point(
        "with the flags clear before, the one that it raises, or the one besides inexact, is",
        values,
        raised,
        dtype.name,
    )
    tests: dict[str, Callable[..., object]] = {}
    if dtype.quiet_bit:
        tests["of over 64 elements, the last has a signalling NaN and the rest have normal operands"] = signals_last
    if function in ("MUL", "DIV", "FMA"):
        tests["the only tiny results are those that round up to the least normal value"] = only_tiny
    yield from over([checklist("with the flags clear before", tests)], whole_tile, dtype=dtype.name, prefix=SMALL)


def _conversions(source: DataType, operation: Operation) -> Iterator[Point]:
    """Every pair of types is tried in its default mode. Each type meets every mode as a source, and as a target."""
    wide = source in (FP64, FP32, FP16, S64, S32, U64, U32)
    for target in operation.types:
        if target is E8M0 and source not in (FP32, FP16, BF16):
            continue
        default = _default_rounding(source, target)
        edges, classes = floats.converter(source, target), floats.conversion_classes(source, target)

        def at(features: list[Feature], mode: Rounding, saturates: bool, target: DataType = target) -> Iterator[Point]:
            lead = f"{SMALL}to {target}, {mode.name}{', saturating' * saturates}, "
            return over(
                features, partial(_converted, target, mode, saturates), dtype=source.name, prefix=lead, needs=[target]
            )

        inside = list(floats.conversion_datapath(source, target)) if wide and not is_irregular(target) else []
        yield from at([edges, classes, *inside], default, saturates=False)
        if source is FP32 or target is E5M2:
            inexact = floats.converter(source, target, to_nearest_even=False)._replace(
                values=[name for name in edges.values if EDGES[name].rest != EXACT]
            )
            for mode in (each for each in Rounding if each is not default):
                yield from at([inexact], mode, saturates=False)
        if wide or target is E5M2 or not (source.is_float or target.is_float):
            outer = edges._replace(values=[name for name in edges.values if EDGES[name].is_at_the_top])
            yield from at([outer, classes] if outer.values else [], default, saturates=True)


def _converted(target: DataType, mode: Rounding, saturates: bool, event: Event) -> list[tuple[int, ...]]:
    job = work_of(event).job
    if job.result_type is not target or job.attributes.saturate != saturates:
        return []
    return _elements(event) if (job.attributes.rounding or _default_rounding(job.dtype, target)) is mode else []


def _default_rounding(source: DataType, target: DataType) -> Rounding:
    return Rounding.RTZ if source.is_float and not target.is_float else Rounding.RNE

"""Which datapath each scalar floating-point instruction drives, in which type and rounding mode."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from avs.coverage import floats
from avs.coverage.bins import Operands, Point, conditions, over
from avs.coverage.events import Event
from avs.coverage.exact import Kind, number
from avs.model import InstructionSet
from avs.model.fields import Choice, Source
from avs.model.forms import Form, Unit
from avs.model.numerics.control import ALL_FLAGS, Rounding
from avs.model.numerics.formats import FP32, FP64, DataType, FloatType
from avs.model.scalar.floating import ROUNDING_SHIFT, ROUNDINGS
from avs.model.state import NUMERIC_FLAGS_SHIFT

_ROUNDED = {
    "FADD": (floats.SUM, ()),
    "FSUB": (floats.SUM, (1,)),
    "FMUL": (floats.PRODUCT, ()),
    "FDIV": (floats.QUOTIENT, ()),
    "FMADD": (floats.FUSED, ()),
    "FMSUB": (floats.FUSED, (2,)),
    "FNMADD": (floats.FUSED, (0, 2)),
    "FNMSUB": (floats.FUSED, (0,)),
    "FSQRT": (floats.ROOT, ()),
    "FRECIP": (floats.RECIPROCAL, ()),
}
"""Each one's function, and the operands whose signs it turns first."""
_MODES = tuple(dict.fromkeys(ROUNDINGS))


def points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    if form.unit is not Unit.FSU:
        return
    choices: dict[str, list[Any]] = {
        field.name: [each for _, each in field.options.values()] for field in form.inputs if isinstance(field, Choice)
    }
    for dtype in choices["SrcType"]:
        for point in _typed(form, dtype, choices.get("DstType", [])):
            yield Point(point.text, point.values, point.sample, dtype.name, needs_effect=False, excluded=point.excluded)
    flags = {
        "all five flags are set": lambda event: event.before.core_state >> NUMERIC_FLAGS_SHIFT & ALL_FLAGS == ALL_FLAGS
    }
    yield conditions("before it", flags)
    yield Point("CORE_STATE's rounding field is", range(len(ROUNDINGS)), lambda event: [_mode_code(event)])


def _mode_code(event: Event) -> int:
    return event.before.core_state >> ROUNDING_SHIFT & 7


def _sources(event: Event) -> list[int]:
    return [value for _, value in event.commit.reads]


def _operands(
    dtype: DataType, *, negated: tuple[int, ...] = (), mode: Rounding | None = None, target: DataType | None = None
) -> Operands:
    """An execution counts only if the flags were clear, so that its own can be seen."""

    def find(event: Event) -> list[tuple[int, ...]]:
        if not (event.seen or event.is_open):  # Where the result is open, the flags still say that it is.
            return []
        inputs = event.inputs
        if inputs["SrcType"] is not dtype or (target and inputs["DstType"] is not target):
            return []
        if (mode and ROUNDINGS[_mode_code(event)] is not mode) or not event.memo(_flags_show):
            return []
        return [tuple(value & dtype.mask ^ dtype.sign_bit * (n in negated) for n, value in enumerate(_sources(event)))]

    return find


def _flags_show(event: Event) -> bool:
    return event.flags_show


def _typed(form: Form, dtype: Any, targets: list[DataType]) -> Iterator[Point]:
    name, operands = form.mnemonic, partial(_operands, dtype)
    if name in _ROUNDED:
        function, negated = _ROUNDED[name]
        lead = "".join(f"with operand {n + 1} negated, " for n in negated)
        for feature in floats.datapath(function, dtype):
            nearest = "half a step" in feature.text
            mode = Rounding.RNE if nearest else None
            yield from over([feature], operands(negated=negated, mode=mode), prefix="RNE, " * nearest + lead)
        for mode in _MODES:
            features = floats.rounder(function, dtype)
            yield from over(features, operands(negated=negated, mode=mode), prefix=f"{mode.name}, {lead}")
    elif targets:
        yield from _conversions(dtype, targets, operands)
    elif name == "FEXP":
        yield from over(floats.elementary(dtype, "exp"), operands())
    elif name == "FABS":
        yield from over(floats.classes(dtype, 1), operands())
    else:
        yield from over(floats.comparator(dtype, wanted=(True, False) if name[1] == "M" else (True,)), operands())
    if dtype.bits == 32:
        sources = [field.name for field in form.inputs if isinstance(field, Source)]
        yield Point(
            "the upper half is neither zeros nor ones in", sources, partial(_stray_upper_halves, dtype, sources)
        )


def _stray_upper_halves(dtype: DataType, names: list[str], event: Event) -> list[str]:
    if not event.seen or event.inputs["SrcType"] is not dtype:
        return []
    return [
        name
        for name, value in zip(names, _sources(event), strict=True)
        if 0 < value >> 32 < dtype.mask and number(dtype, value & dtype.mask).kind is Kind.NORMAL
    ]


def _conversions(source: DataType, targets: list[DataType], operands: Callable[..., Operands]) -> Iterator[Point]:
    """The narrow floating types share a rounder with the wide ones, so only the wide are crossed with every mode."""
    for target in targets:
        lead, is_wide = f"to {target}, ", target in (FP64, FP32)
        yield from over([floats.conversion_classes(source)], operands(target=target), prefix=lead)
        if not isinstance(target, FloatType):
            features = [
                floats.converter(source, target),
                *(floats.conversion_datapath(source, target) if target.bits >= 32 else ()),
            ]
            yield from over(features, operands(target=target), prefix=lead)
            continue
        for mode in _MODES if is_wide else (Rounding.RNE,):
            features = [floats.converter(source, target)]
            features += floats.conversion_datapath(source, target) if is_wide and mode is Rounding.RNE else ()
            yield from over(features, operands(target=target, mode=mode), prefix=f"{lead}{mode.name}, ")

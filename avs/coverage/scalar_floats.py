"""Which datapath each scalar floating-point instruction drives, in which type and rounding mode."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from avs.coverage import floats
from avs.coverage.bins import Feature, Operands, Point, Topic, Value, conditions, over
from avs.coverage.events import Event
from avs.coverage.exact import Kind, number
from avs.coverage.rounding import EDGES, GREATEST
from avs.model import InstructionSet
from avs.model.fields import Choice, Source
from avs.model.forms import Form, Unit
from avs.model.numerics.control import ALL_FLAGS, Rounding
from avs.model.numerics.formats import E5M2, FP32, FP64, DataType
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
_OPEN_TARGETS = {
    "bool": "nothing says what is true of a number other than 0 or 1",
    "HiF4X2": "no format has this destination's 9 bits, so any result and flags are right",
}
_MODES = tuple(dict.fromkeys(ROUNDINGS))


def points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    if form.unit is not Unit.FSU:
        return
    choices: dict[str, list[Any]] = {
        field.name: [each for _, each in field.options.values()] for field in form.inputs if isinstance(field, Choice)
    }
    for dtype in choices["SrcType"]:
        for point in _typed(form, dtype, choices.get("DstType", [])):
            yield replace(point, dtype=dtype.name, needs_effect=False)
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
    dtype: DataType,
    *,
    negated: tuple[int, ...] = (),
    mode: Rounding | None = None,
    target: DataType | None = None,
    flags: bool = False,
) -> Operands:
    """With `flags`, an execution counts only if its own flags can be seen, and not just its result."""

    def find(event: Event) -> list[tuple[int, ...]]:
        if not (event.seen or event.is_open):  # Where the result is open, the flags still say that it is.
            return []
        inputs = event.inputs
        if inputs["SrcType"] is not dtype or (target and inputs["DstType"] is not target):
            return []
        if (mode and ROUNDINGS[_mode_code(event)] is not mode) or (flags and not event.flags_show):
            return []
        return [tuple(value & dtype.mask ^ dtype.sign_bit * (n in negated) for n, value in enumerate(_sources(event)))]

    return find


def _typed(form: Form, dtype: Any, targets: list[DataType]) -> Iterator[Point]:
    name, operands = form.mnemonic, partial(_operands, dtype)
    if name in _ROUNDED:
        function, negated = _ROUNDED[name]
        lead = "".join(f"with operand {n + 1} negated, " for n in negated)
        for feature in floats.datapath(function, dtype):
            nearest = feature.topic is Topic.STICKY_BIT
            mode = Rounding.RNE if nearest else None
            found = operands(negated=negated, mode=mode, flags=feature.topic is Topic.CROSS)
            yield from over([feature], found, prefix="RNE, " * nearest + lead)
        for mode, feature in product(_MODES, floats.rounder(function, dtype)):
            yield from _rounder(feature, partial(operands, negated=negated), mode, f"{mode.name}, {lead}")
    elif targets:
        for target in targets:
            for point in _conversions(dtype, target, operands):
                why = _OPEN_TARGETS.get(target.name)
                yield replace(point, excluded=dict.fromkeys(point.values, why)) if why else point
    elif name == "FEXP":
        yield from over(floats.elementary(dtype, "exp"), operands(flags=True))
    elif name == "FABS":
        yield from over(floats.classes(dtype, 1), operands(flags=True))
    else:
        yield from over(
            floats.comparator(dtype, wanted=(True, False) if name[1] == "M" else (True,)), operands(flags=True)
        )
    if dtype.bits == 32:
        sources = [field.name for field in form.inputs if isinstance(field, Source)]
        yield Point(
            "the upper half is neither zeros nor ones in", sources, partial(_stray_upper_halves, dtype, sources)
        )


def _rounder(feature: Feature, operands: Callable[..., Operands], mode: Rounding, lead: str) -> Iterator[Point]:
    """The mode and the sign move the thresholds of overflow and underflow. No other flag depends on either."""
    yield from over([feature], operands(mode=mode), prefix=lead)
    if feature.topic is Topic.EDGE:
        flagged: list[Value] = [
            name for name in map(str, feature.values) if GREATEST in name or (mode is Rounding.RNE and name[0] == "+")
        ]
        found = operands(mode=mode, flags=True)
        yield from over([feature._replace(values=flagged)], found, prefix=f"{lead}its flags show, and ")


def _stray_upper_halves(dtype: DataType, names: list[str], event: Event) -> list[str]:
    if not event.seen or event.inputs["SrcType"] is not dtype:
        return []
    return [
        name
        for name, value in zip(names, _sources(event), strict=True)
        if 0 < value >> 32 < dtype.mask and number(dtype, value & dtype.mask).kind is Kind.NORMAL
    ]


def _conversions(source: DataType, target: DataType, operands: Callable[..., Operands]) -> Iterator[Point]:
    """The narrow floating types share a rounder with the wide ones, so only the wide are crossed with every mode."""
    lead, found = f"to {target}, ", partial(operands, target=target)
    is_wide = target in (FP64, FP32) or (not target.is_float and target.bits >= 32)
    yield from over([floats.conversion_classes(source, target)], found(flags=is_wide), prefix=lead)
    edges = floats.converter(source, target)
    if target is E5M2:
        beyond = (name for name in edges.values if EDGES[name].is_at_the_top)
        edges = edges._replace(excluded=dict.fromkeys(beyond, "the format may be HiF8, whose overflow is open here"))
    inside = list(floats.conversion_datapath(source, target)) if is_wide else []
    if not target.is_float:
        yield from over([edges, *inside], found(), prefix=lead)
        return
    yield from over(inside if is_wide else [edges], found(mode=Rounding.RNE), prefix=f"{lead}RNE, ")
    for mode in _MODES if is_wide else ():
        yield from _rounder(edges, found, mode, f"{lead}{mode.name}, ")

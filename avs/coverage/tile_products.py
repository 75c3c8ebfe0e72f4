"""Matrix products: their shapes and storage, their sums, and what is done to the result."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import product

import numpy as np

from avs.coverage import rounding
from avs.coverage.bins import Classes, Point, Value, by_name
from avs.coverage.events import Event
from avs.coverage.exact import Exact, nearest, number, place
from avs.coverage.floats import class_names
from avs.coverage.needs import Need, Needs, Sums
from avs.coverage.pairs import FULLY_CROSSED, TYPE, Choice, pairwise, singly
from avs.coverage.tile_shapes import MASKS, TAILS, mask_class, tail_of
from avs.coverage.tile_work import MOST_EXAMINED, shows_position, valid, work_of
from avs.dut_adapters.target import Part
from avs.model.numerics.control import Rounding
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import E8M0, FP32, S32, U32, U64, DataType, FloatType
from avs.model.tile.cube.modes import GROUP_WIDTHS, MODES, SCALE_AT, Activation, Mode, Parameter
from avs.model.tile.cube.operands import M_LAYOUTS, SCALE_BLOCK, Factor, Finish, Terms
from avs.model.tile.operation import Engine, Operation

_M = Classes(1, 8, 16)
_SIDES = Classes(8, 16, 32, 64, 128, 256)
_SMALL = f"with M x N x K up to {MOST_EXAMINED}, "
_TRANSPOSES = "neither", "left", "right", "both"
_STORAGES = {"both local": ("neither",), "right Shared": ("neither", "right"), "both Shared": _TRANSPOSES}
"""Only a Shared input can be transposed."""
_TELLING = "with data that shows position, "


def points(operation: Operation) -> Iterator[Point]:
    if operation.engine is not Engine.CUBE:
        return
    is_matrix = operation.name.startswith("TMATMUL")
    factors = {
        TYPE: [dtype.name for dtype in operation.types],
        "N": _SIDES.names,
        "K": _SIDES.names,
        "N's count": list(TAILS),
        "K's count": list(TAILS),
        "result's layout": [layout.value for layout in M_LAYOUTS],
        "mask": list(MASKS),
    }
    if is_matrix:
        factors |= {"M": _M.names, "inputs": list(_STORAGES), "transposed": list(_TRANSPOSES)}
    if operation.name in FULLY_CROSSED:
        yield from pairwise(_TELLING, factors, _shape, possible=_has_shape)
        for dtype in operation.types:
            yield _right_types([each for each in operation.types if each.kind is dtype.kind], dtype.name)
    else:
        yield from singly(_TELLING, factors, _shape, possible=_has_shape)
        yield _right_types(operation.types)
    modes = [mode for mode in MODES.values() if mode.source is not S32 or "_MX" not in operation.name]
    yield from _finishing(modes)
    for dtype in operation.types:
        yield from _sums(operation, dtype)
    yield Point(
        "the PEs' operands",
        ["differ"],
        lambda event: ["differ"] * bool(work_of(event).results[0].others),
        needs=[Part.PES],
    )


def _operands(event: Event) -> tuple[Terms, Finish]:
    terms, finish = work_of(event).inputs
    return terms, finish


def _shows_position(event: Event) -> bool:
    work, (terms, _) = work_of(event), _operands(event)
    result = work.results[0]
    is_finite = not result.dtype.is_float or np.isfinite(decode(result.dtype, valid(result))).all()
    arrays = terms.left.elements, terms.right.elements, valid(result)
    return bool(is_finite) and not work.pes_differ and all(map(shows_position, arrays))


def _right_types(types: Sequence[DataType], left: str = "") -> Point:
    def sample(event: Event) -> list[str]:
        return [work_of(event).job.result_type.name] * event.memo(_shows_position)

    needs = by_name(types)
    return Point(f"{_TELLING}the right type is", list(needs), sample, left, value_needs=needs)


def _shape(event: Event) -> Choice:
    if not event.memo(_shows_position):
        return {}
    work, (terms, finish) = work_of(event), _operands(event)
    (m, k), n, fields = terms.left.elements.shape, terms.right.elements.shape[1], finish.fields
    of_right = 1 + (terms.right.scales is not None)
    chosen = {
        TYPE: terms.left.dtype.name,
        "M": _M.of(m),
        "N": _SIDES.of(n),
        "K": _SIDES.of(k),
        "N's count": tail_of(n),
        "K's count": tail_of(k),
        "result's layout": work.results[0].layout.value,
        "mask": MASKS[mask_class(work.pe_mask)],
        "inputs": list(_STORAGES)[bool(work.header.shared) + (len(work.header.shared) > of_right)],
        "transposed": _TRANSPOSES[fields.transpose_left + 2 * fields.transpose_right],
    }
    return {name: value for name, value in chosen.items() if value}


def _has_shape(pair: Choice) -> bool:
    inputs, transposed = pair.get("inputs"), pair.get("transposed", "neither")
    if TAILS[1] in pair.values() and (inputs not in (None, "both local") or transposed != "neither"):
        return False
    if inputs and transposed not in _STORAGES[inputs]:
        return False
    return (pair.get("M"), pair.get("result's layout")) != (_M.names[-1], "CUBE_M16")


def _finishing(modes: list[Mode]) -> Iterator[Point]:
    """What B.FPATR and B.DATR ask for. A mode's rounding is fixed, or comes from B.DATR."""
    needs: dict[tuple[str, str], Needs] = {
        **{("conversion", mode.name): list(_needs_of(mode)) for mode in modes},
        **{("accumulator", each.name): [each, Sums(each)] for each in (FP32, S32)},
        ("accumulator", U32.name): [U32],
        ("activation", Activation.PARAMETRIC.name): [U64],
    }
    factors = {
        "conversion": [mode.name for mode in modes],
        "activation": [each.name for each in Activation],
        "saturation": ["off", "on"],
        "N is": ["up to 16", "over 16"],
    }
    yield from pairwise("with a result that shows position, ", factors, _finish, needs=needs)
    extras = {
        "maxima": ["row", "row with earlier maxima", "group", "row and group"],
        "of": ["values", "magnitudes"],
        "accumulator": sorted({"FP32", *(["S32", "U32"] if any(mode.source is S32 for mode in modes) else [])}),
        "N is": ["up to 16", "over 16"],
        "converted": ["no", "yes"],
    }
    yield from pairwise(
        "with a result that shows position, ",
        extras,
        _finish,
        possible=lambda pair: (pair.get("accumulator"), pair.get("converted")) != ("U32", "yes"),
        needs=needs,
    )
    yield Point("N is over the group width and no multiple of it, and the width is", GROUP_WIDTHS[1:], _group_width)
    for mode in (each for each in modes if each.target and not each.shifts):
        edges, is_chosen = _output_edges(mode), mode.parameter is Parameter.SCALAR and not mode.rounding
        for way in Rounding if is_chosen else [mode.rounding or Rounding.RNE]:
            text = f"{_SMALL}with no activation, {mode.name}, {way.name}, the sum times the scale, {rounding.TEXT}"
            yield Point(text, edges, partial(_converted, mode, way), needs=needs["conversion", mode.name])


def _needs_of(mode: Mode) -> Iterator[Need]:
    if mode.source and mode.target:
        yield from (Sums(mode.source), mode.target)
    if mode.parameter is Parameter.VECTOR:
        yield U64  # The type of a tile of parameters.


def _output_edges(mode: Mode) -> list[Value]:
    """No FP32 is more than a step past the greatest BF16, unless it is scaled."""
    zones = rounding.EVEN, rounding.ODD, *[rounding.BEYOND] * (mode.name != "F322BF16")
    return [name for name, (_, zone, rest) in rounding.EDGES.items() if zone in zones and rest != rounding.EXACT]


def _finish(event: Event) -> Choice:
    work, (terms, (fields, *_)) = work_of(event), _operands(event)
    result = valid(work.results[0])
    if result.size < 2 or not shows_position(result):
        return {}
    rows = "row with earlier maxima" if fields.row_max_init else "row" * fields.row_max
    return {
        "conversion": fields.mode.name,
        "converted": "yes" if fields.mode.target else "no",
        "activation": fields.activation.name,
        "saturation": "on" if work.job.attributes.saturate else "off",
        "N is": "over 16" if result.shape[1] > 16 else "up to 16",
        "maxima": " and ".join(filter(None, (rows, "group" * fields.group_max))) or "none",
        "of": "magnitudes" if fields.max_abs else "values" if rows or fields.group_max else "",
        "accumulator": terms.dtype.name if rows or fields.group_max else "",
    }


def _group_width(event: Event) -> list[int]:
    width, n = _operands(event)[1].fields.group_width, work_of(event).results[0].valid[1]
    return [width] * bool(width and n > width and n % width)


def _values(side: Factor, k_axis: int) -> list[list[Exact | None]]:
    """By row of the left input or by column of the right, each scaled."""
    lines = side.elements.swapaxes(1, k_axis).tolist()
    values = [[number(side.dtype, bits).value for bits in line] for line in lines]
    if side.scales is None:
        return values
    scales = [[number(E8M0, bits).value for bits in line] for line in side.scales.swapaxes(1, k_axis).tolist()]
    return [
        [value and (scale := by[k // SCALE_BLOCK]) and value.times(scale) for k, value in enumerate(line)]
        for line, by in zip(values, scales, strict=True)
    ]


def _find_sums(event: Event) -> list[tuple[int, list[Exact]]]:
    """For each finite element of a small product: its column, and its terms in the order in which they are added."""
    terms, _ = _operands(event)
    if terms.left.elements.size * terms.right.elements.shape[1] > MOST_EXAMINED or work_of(event).pes_differ:
        return []
    found = []
    for (m, row), (n, column) in product(enumerate(_values(terms.left, 1)), enumerate(_values(terms.right, 0))):
        parts = [a and b and a.times(b) for a, b in zip(row, column, strict=True)]
        start = [] if terms.start is None else [number(terms.dtype, int(terms.start[m, n])).value]
        bias = [] if terms.bias is None else [number(terms.dtype, int(terms.bias[0, n])).value]
        if all(all_parts := [*start, *parts, *bias]):
            found.append((n, [each for each in all_parts if each]))
    return found


def _stepwise(parts: list[Exact]) -> Exact:
    return reduce(lambda total, part: nearest(FP32, total.plus(part)), parts, Exact(0))


def _converted(mode: Mode, way: Rounding, event: Event) -> Iterator[str]:
    job, (terms, finish) = work_of(event).job, _operands(event)
    is_wanted = finish.fields.mode is mode and finish.slopes is None
    if is_wanted and mode.target and (mode.rounding or job.attributes.rounding or Rounding.RNE) is way:
        words = None if finish.conversion_words is None else finish.conversion_words.ravel().tolist()
        for column, parts in event.memo(_find_sums):
            total = _stepwise(parts) if terms.dtype.is_float else reduce(Exact.plus, parts)
            if words:
                word = words[column % len(words)] & mode.parameter_mask
                total = total.times(number(FP32, word >> SCALE_AT << SCALE_AT & FP32.mask).value or Exact(0))
            yield from rounding.edge(mode.target, total)


def _sums(operation: Operation, dtype: DataType) -> Iterator[Point]:
    def of_sums(tests: dict[str, Callable[[list[Exact]], object]], event: Event) -> list[str]:
        if _operands(event)[1].fields.mode.target:
            return []
        return [name for name, test in tests.items() if any(test(parts) for _, parts in event.memo(_find_sums))]

    def held(side: int, event: Event) -> set[str]:
        factor = _operands(event)[0][1 + side]
        assert isinstance(factor, Factor)
        if factor.dtype is not dtype or factor.elements.size > MOST_EXAMINED:
            return set()
        patterns = set(factor.elements.ravel().tolist())
        ends = {"greatest": dtype.max_bits, "least": dtype.min_bits}
        return {number(dtype, bits).name for bits in patterns} | {name for name in ends if ends[name] in patterns}

    for side, name in enumerate(("left", "right")):
        text = f"both have the type, and the {name} input, of up to {MOST_EXAMINED} elements, holds"
        yield Point(text, [*class_names(dtype), "greatest", "least"], partial(held, side), dtype.name)
    tests = _floating_sums(dtype) if isinstance(dtype, FloatType) else _integer_sums(operation, dtype)
    yield Point(f"{_SMALL}unconverted, an element's sum", list(tests), partial(of_sums, tests), dtype.name)
    if "_MX" in operation.name and dtype.bits <= 8:
        yield Point("the scales", list(_SCALES), _scales, dtype.name)


def _floating_sums(dtype: FloatType) -> dict[str, Callable[[list[Exact]], object]]:
    """The right type may differ, so even a narrow left input can give terms that are far apart."""

    def differs(other: Callable[[list[Exact]], Exact]) -> Callable[[list[Exact]], object]:
        return lambda parts: _stepwise(parts).plus(other(parts).negated()).mantissa

    def last_step(rest: str) -> Callable[[list[Exact]], object]:
        return lambda parts: any(
            name.endswith(rest) for name in rounding.edge(FP32, _stepwise(parts[:-1]).plus(parts[-1]))
        )

    tests = {
        "would differ if it were rounded once": differs(lambda parts: nearest(FP32, reduce(Exact.plus, parts))),
        "would differ if it were taken backwards": differs(lambda parts: _stepwise(parts[::-1])),
        "cancels to 0": lambda parts: any(each.mantissa for each in parts) and not _stepwise(parts).mantissa,
        "ends with a tie on an even value": last_step(f"{rounding.EVEN} {rounding.TIE}"),
        "ends with a tie on an odd value": last_step(f"{rounding.ODD} {rounding.TIE}"),
        "ends with more than half a step": last_step(rounding.HIGH),
    }
    if dtype is FP32:
        tests["would differ if each product were rounded"] = differs(
            lambda parts: _stepwise([nearest(FP32, each) for each in parts])
        )
    if dtype.exponent_bits == FP32.exponent_bits:
        tests["is subnormal"] = lambda parts: 0 < place(FP32, _stepwise(parts)).at < 1 << FP32.fraction_bits
        tests["overflows"] = lambda parts: place(FP32, _stepwise(parts)).at > FP32.largest
    return tests


def _integer_sums(operation: Operation, dtype: DataType) -> dict[str, Callable[[list[Exact]], object]]:
    def total(parts: list[Exact]) -> int:
        return sum(each.mantissa for each in parts)

    tests: dict[str, Callable[[list[Exact]], object]] = {"needs over 16 bits": lambda parts: abs(total(parts)) >> 16}
    if dtype.bits == 16 or operation.name.endswith(("ACC", "BIAS")):
        tests["is odd, and needs over 24 bits"] = lambda parts: total(parts) % 2 and abs(total(parts)) >> 24
        tests["wraps"] = lambda parts: abs(total(parts)) >> 32 - dtype.is_signed
    if dtype.is_signed:
        tests["is negative"] = lambda parts: total(parts) < 0
    return tests


def _scales(event: Event) -> list[str]:
    terms, _ = _operands(event)
    sides = {"left": terms.left.scales, "right": None if terms.right.scales is None else terms.right.scales.T}
    return [
        f"of the {side} {name}"
        for side, scales in sides.items()
        if scales is not None
        for name, test in _SCALE_TESTS.items()
        if test(scales)
    ]


_SCALE_TESTS: dict[str, Callable[..., object]] = {
    "differ between the blocks of K": lambda scales: (scales != scales[:, :1]).any(),
    "differ in each of three blocks or more": lambda scales: len(set(scales[0].tolist())) > 2,
    "hold the least": lambda scales: (scales == 0).any(),
    "hold the greatest": lambda scales: (scales == E8M0.largest).any(),
    "hold a NaN": lambda scales: (scales == E8M0.nan).any(),
}
_SCALES = [f"of the {side} {name}" for side in ("left", "right") for name in _SCALE_TESTS]

"""What is particular to the operations that move, pick or make elements."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, product
from typing import Any

import numpy as np

from avs.coverage import rounding
from avs.coverage.bins import Classes, Feature, Point, by_name, checklist, over
from avs.coverage.events import Event
from avs.coverage.exact import Exact, Kind, number
from avs.coverage.tile_elements import SMALL
from avs.coverage.tile_work import MOST_EXAMINED, Work, valid, work_of
from avs.model import DataType
from avs.model.bits import signed
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import BF16, FP16, FP32, FP64, S8, U8
from avs.model.tile.indexed import INDEX_TYPES
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.storage import FeatureMap

_COPIES = {
    *("TSEL", "TSELS", "TCONCAT", "TEXTRACT", "TINSERT", "TFILLPAD", "TTRANS", "TGATHER", "TSCATTER", "TIMG2COL"),
    *("TROWEXPAND", "TCOLEXPAND"),
}
_OFFSETS = Classes(1, 16, 32)


def _of_work(event: Event) -> list[tuple[Work]]:
    return [(work_of(event),)]


def of_each_width(operation: Operation) -> list[DataType]:
    """What only copies bits knows no more of a type than its width."""
    return list({dtype.bits: dtype for dtype in reversed(operation.types)}.values())


def points(operation: Operation) -> Iterator[Point]:
    name = operation.name
    if name in _COPIES or (operation.engine is Engine.TLSU and name != "TPREFETCH"):
        kinds = [Kind.SIGNALLING.value, "-0", "+subnormal"]
        for each in (each for each in (FP64, FP32, FP16, BF16) if each in operation.types):
            yield Point(f"{SMALL}it moves", kinds, _moved_classes, each.name)
    if operation.operands.scalars and operation.engine is not Engine.TLSU and name.endswith(("S", "PAD")):
        for dtype in (each for each in operation.types if each.bits < 64):
            junk = checklist("the GPR", {"has bits above the element that are neither zeros nor ones": _has_stray_bits})
            yield from over([junk], _of_work, dtype=dtype.name)
    if make := _PER_TYPE.get(name):
        for dtype in of_each_width(operation) if name in _COPIES - {"TSEL", "TSELS"} else operation.types:
            yield from over(make(dtype), _of_work, dtype=dtype.name)
    if name.startswith("TPART"):
        yield from over(_partial(), _of_work)
    if name == "TIMG2COL":
        yield from over(_image(), _of_work)


def _moved_classes(event: Event) -> set[str]:
    work = work_of(event)
    tile = work.results[0] if work.results else work.main
    if not tile or tile.dtype is not work.header.dtype or valid(tile).size > MOST_EXAMINED:
        return set()
    return {number(tile.dtype, bits).name for bits in valid(tile).ravel().tolist()}


def _has_stray_bits(work: Work) -> bool:
    return signed(work.job.scalar(0)) >> work.job.dtype.bits not in (0, -1)


def _crossed(text: str, *axes: tuple[list[str], Callable[[Work], object]]) -> Feature:
    """Each axis is its values, and how to tell which an operation has."""
    values = list(map(", ".join, product(*(names for names, _ in axes))))
    return Feature(text, values, lambda work: [", ".join(str(find(work)) for _, find in axes)])


def _window(dtype: DataType) -> Iterator[Feature]:
    def offset(axis: int, work: Work) -> str:
        size = work.header.dimensions[axis]
        return _OFFSETS.of(size) if size else "0"

    for axis, name in enumerate(("row", "column")):
        yield _crossed(f"the first {name} is", (["0", *_OFFSETS.names], partial(offset, axis)))


def _concatenation(dtype: DataType) -> Iterator[Feature]:
    def seam(work: Work) -> str:
        return f"{'odd' if work.sources[0].valid[1] % 2 else 'even'} and {_OFFSETS.of(work.sources[0].valid[1])}"

    values = [f"{parity} and {span}" for parity in ("odd", "even") for span in _OFFSETS.names[1:]]
    yield _crossed("the left source's valid columns are", (values, seam))


def _indexed(dtype: DataType) -> Iterator[Feature]:
    types = by_name(INDEX_TYPES)
    yield Feature("the indices' type is", list(types), lambda work: [work.sources[1].dtype.name], value_needs=types)
    yield checklist("some index is", {"256 or more": lambda work: valid(work.sources[1]).max() > 255})


def _selection(dtype: DataType) -> Iterator[Feature]:
    def is_mixed(work: Work) -> bool:
        predicate, left, right = np.broadcast_arrays(*work.inputs)
        past = predicate[1:, 8:][(left != right)[1:, 8:]]
        return bool(past.any() and not past.all())

    shapes: dict[str, Callable[..., object]] = {
        "is all ones": lambda work: work.inputs[0].all(),
        "is all zeros": lambda work: not work.inputs[0].any(),
        "has ones and zeros past its first row and its first 8 columns, where the sources differ": is_mixed,
    }
    yield checklist("the predicate", shapes)


def _direction(position: int, *names: str) -> tuple[list[str], Callable[[Work], object]]:
    return list(names), lambda work: names[work.job.scalar(position)]


def _sequence(dtype: DataType) -> Iterator[Feature]:
    def passes(work: Work) -> str:
        first, last = (int(each) for each in valid(work.results[0])[0, [0, -1]])
        wraps = (first > last) != work.job.scalar(1) and first != last
        return "through 0" if wraps else "through the top bit" if (first ^ last) >> dtype.bits - 1 else "plain"

    yield _crossed("the run is", _direction(1, "up", "down"), (["plain", "through 0", "through the top bit"], passes))


def _triangle(dtype: DataType) -> Iterator[Feature]:
    def diagonal(work: Work) -> str:
        offset, (rows, columns) = signed(work.job.scalar(0)), work.results[0].valid
        inside = "0" if not offset else "above" if offset > 0 else "below"
        return "far below" if offset <= -rows else "far above" if offset >= columns else inside

    places = ["far below", "below", "0", "above", "far above"]
    yield _crossed(
        "the side and the diagonal (far is outside the region) are", _direction(1, "lower", "upper"), (places, diagonal)
    )


def _histogram(dtype: DataType) -> Iterator[Feature]:
    def matches(work: Work) -> str:
        counted, columns = int(valid(work.results[0])[:, -1].max()), work.sources[0].valid[1]
        return "over 255 elements of a row" if counted > 255 else "some of a row" if 0 < counted < columns else "other"

    def counts(byte: int, work: Work) -> object:
        return np.diff(valid(work.results[0]), prepend=0)[:, byte].any()

    byte = [str(n) for n in range(dtype.bits // 8)], lambda work: work.job.attributes.pad.value
    text = "the byte, and what is counted, are"
    both = _crossed(text, byte, (["over 255 elements of a row", "some of a row"], matches))
    yield both._replace(values=both.values[:-1])  # The top byte has no filter.
    yield checklist("it counts", {f"byte {n}": partial(counts, n) for n in (0, 127, 128, 255)})


def _partial() -> Iterator[Feature]:
    def smaller(work: Work) -> str:
        left, right = (tile.valid for tile in work.sources)
        axes = [name for name, one, other in zip(("rows", "columns"), left, right, strict=True) if one != other]
        return f"{'left' if left < right else 'right'} has fewer {' and '.join(axes)}" if axes else "alike"

    ways = [
        f"{side} has fewer {axes}" for side in ("left", "right") for axes in ("rows", "columns", "rows and columns")
    ]
    yield _crossed("of the sources", (["alike", *ways], smaller))


def _image() -> Iterator[Feature]:
    fields = [name for name in FeatureMap._fields if name not in ("layout", "transposed", "logical_channels")]

    def unusual(work: Work) -> list[str]:
        image, shows = work.sources[0].feature_map, valid(work.results[0]).size > 3
        return [name for name in fields if shows and getattr(image, name) != FeatureMap._field_defaults[name]]

    yield Feature(
        "with a result of 4 elements or more, these fields of the feature map are both off their defaults",
        list(map(" and ".join, combinations(fields, 2))),
        lambda work: map(" and ".join, combinations(unusual(work), 2)),
    )


def _exact(value: float) -> Exact:
    numerator, denominator = value.as_integer_ratio()
    return Exact(numerator, 1 - denominator.bit_length())


def _affine_edges(target: DataType, mode: Rounding, saturates: bool, work: Work) -> Iterator[str]:
    job, (values, multiplier, zero_point) = work.job, work.inputs
    control = job.result_type, job.attributes.rounding or Rounding.RNE, job.attributes.saturate
    if control == (target, mode, saturates) and values.size <= MOST_EXAMINED and zero_point % 2 and multiplier != 1:
        scale, offset = _exact(float(multiplier)), Exact(zero_point)
        for value in map(_exact, values[np.isfinite(values)].tolist()):
            result = value.plus(offset.negated()).times(scale) if target is FP32 else value.times(scale).plus(offset)
            yield from rounding.edge(target, result)


def _quantisation(dtype: DataType) -> Iterator[Feature]:
    for target, mode in product((S8, U8) if dtype is FP32 else (FP32,), Rounding):
        usual = [name for name, (_, zone, _) in rounding.EDGES.items() if zone in (rounding.EVEN, rounding.ODD)]
        for saturates in (False, True)[: 1 + (dtype is FP32)]:
            text = f"{SMALL}to {target}, {mode.name}{', saturating' * saturates}, "
            text += "with an odd zero point and a multiplier other than 1, "
            names = rounding.edges_between(FP32, target) if dtype is FP32 else usual
            edges = partial(_affine_edges, target, mode, saturates)
            yield Feature(text + rounding.TEXT, names, edges, value_needs=dict.fromkeys(names, (target,)))
    if dtype is FP32:
        specials: dict[str, Callable[..., Any]] = {"a NaN": np.isnan, "+inf": np.isposinf, "-inf": np.isneginf}
        for way, saturates in ("wrapping", False), ("saturating", True):
            tests = {name: partial(_holds, test, saturates) for name, test in specials.items()}
            yield checklist(f"{way}, the source holds", tests)


def _holds(test: Callable[..., Any], saturates: bool, work: Work) -> bool:
    return work.job.attributes.saturate == saturates and bool(test(work.inputs[0]).any())


_PER_TYPE: dict[str, Callable[[DataType], Iterator[Feature]]] = {
    "TEXTRACT": _window,
    "TINSERT": _window,
    "TCONCAT": _concatenation,
    "TGATHER": _indexed,
    "TSCATTER": _indexed,
    "TSEL": _selection,
    "TSELS": _selection,
    "TCI": _sequence,
    "TTRI": _triangle,
    "THISTOGRAM": _histogram,
    "TQUANT": _quantisation,
    "TDEQUANT": _quantisation,
}

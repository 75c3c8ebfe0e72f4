"""Operations whose elements meet along a line: reductions and sorts."""

import re
from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import product
from math import prod
from typing import Any

import numpy as np

from avs.coverage.bins import Classes, Feature, Point, checklist, over
from avs.coverage.events import Event
from avs.coverage.exact import Exact, last_index, nearest, number, place
from avs.coverage.floats import class_names
from avs.coverage.tile_elements import SMALL
from avs.coverage.tile_shapes import LANES
from avs.coverage.tile_work import MOST_EXAMINED, work_of
from avs.model.numerics.encoding import decode, decode_integers
from avs.model.numerics.formats import Bits, DataType
from avs.model.tile.operation import Operation

_MOST_LINES = 16
"""Of a large tile, no more are examined for their extremes."""
_WIDTHS = Classes(1, 15, 16, 31, 32, 63)


def points(operation: Operation) -> Iterator[Point]:
    found = re.fullmatch(r"T(?:ROW|COL)(ARG)?(SUM|PROD|MAX|MIN)", operation.name)
    for dtype in operation.types:
        at = partial(over, dtype=dtype.name)
        if found and found[2] in ("MAX", "MIN"):
            yield from at(
                _extreme(dtype, is_max=found[2] == "MAX"), _values, prefix=f"in one of the first {_MOST_LINES} lines, "
            )
        elif found:
            yield from at(_fold(dtype, is_sum=found[2] == "SUM"), _patterns, prefix=SMALL)
        elif operation.name == "TSORT":
            yield from at(_sort(), _groups)
        elif operation.name == "TMRGSORT":
            yield from at(_merge(), _streams)


def _decoded(dtype: DataType, bits: Bits) -> Any:
    return decode(dtype, bits) if dtype.is_float else decode_integers(dtype, bits)


def _values(event: Event) -> list[tuple[Any]]:
    work = work_of(event)
    return [(line,) for line in _decoded(work.job.dtype, work.inputs[0][:_MOST_LINES])]


def _patterns(event: Event) -> list[tuple[list[int]]]:
    lines = work_of(event).inputs[0]
    return [(line,) for line in lines.tolist()] if lines.size <= MOST_EXAMINED else []


def _extreme(dtype: DataType, *, is_max: bool) -> Iterator[Feature]:
    def winners(line: Any) -> Any:
        return np.flatnonzero(line == (line.max() if is_max else line.min()))

    def alone(line: Any) -> int | None:
        places = winners(line)
        return int(places[0]) if len(places) == 1 < len(line) else None

    def wins_narrowly(line: Any) -> bool:
        if dtype.is_float or alone(line) is None:
            return False
        ordered = sorted(map(int, line), reverse=is_max)
        return abs(ordered[0] - ordered[1]) == 1 and abs(ordered[0]) >> dtype.bits - 3 > 0

    yield Feature(
        "counting from 1, the one extreme is at a place in",
        LANES.names,
        lambda line: [] if (at := alone(line)) is None else [LANES.of(at + 1)],
    )
    tests: dict[str, Callable[..., object]] = {
        "has its one extreme first": lambda line: alone(line) == 0,
        "has its one extreme last, and an odd length": lambda line: alone(line) == len(line) - 1 and len(line) % 2,
        "has its extreme twice, next to each other": lambda line: 1 in np.diff(winners(line)),
        "has its extreme only in places 16 or more apart": lambda line: min(np.diff(winners(line)), default=0) >= 16,
        "is of one element": lambda line: len(line) == 1,
    }
    if dtype.sign_bit:
        tests["is all negative"] = lambda line: len(line) > 1 and (line < 0).all()
        tests["is all positive"] = lambda line: len(line) > 1 and (line > 0).all()
        tests["has both signs"] = lambda line: (line < 0).any() and (line > 0).any()
    else:
        tests["has its top bit set in some elements only"] = lambda line: line.min() <= dtype.mask >> 1 < line.max()
    if not dtype.is_float:
        tests["has an extreme that beats the next by 1, with one of its top three bits in use"] = wins_narrowly
    else:
        tests |= {
            "starts with its only NaN": lambda line: np.flatnonzero(np.isnan(line)).tolist() == [0] and len(line) > 1,
            "ends with its only NaN": lambda line: np.isnan(line).sum() == np.isnan(line[-1]) == 1 < len(line),
            "is all NaN": lambda line: len(line) > 1 and np.isnan(line).all(),
            "is +0 then -0": lambda line: not line.any() and np.signbit(line).tolist() == [False, True],
            "is -0 then +0": lambda line: not line.any() and np.signbit(line).tolist() == [True, False],
        }
    if "+inf" in class_names(dtype):
        loser = -np.inf if is_max else np.inf
        tests[f"is all {loser}"] = lambda line: (line == loser).all()
    yield checklist("the line", tests)


def _fold(dtype: DataType, *, is_sum: bool) -> Iterator[Feature]:
    def values(line: list[int]) -> list[Exact]:
        found = [number(dtype, bits).value for bits in line]
        return [each for each in found if each] if all(found) else []

    if not dtype.is_float:

        def whole(line: list[int]) -> int:
            numbers = [each.mantissa for each in values(line)]
            return sum(numbers) if is_sum else prod(numbers)

        wraps = {
            "wraps, and is not 0": lambda line: whole(line) not in dtype.integers and whole(line) & dtype.mask,
            "does not wrap, and has 3 terms or more": lambda line: len(line) > 2 and whole(line) in dtype.integers,
        }
        yield checklist("a line's result", wraps)
        return
    combine = Exact.plus if is_sum else Exact.times

    def step(total: Exact, term: Exact) -> Exact:
        return nearest(dtype, combine(total, term))

    def halves(terms: list[Exact]) -> Exact:
        return terms[0] if len(terms) == 1 else step(halves(terms[: len(terms) // 2]), halves(terms[len(terms) // 2 :]))

    def differs(other: Callable[[list[Exact]], Exact]) -> Callable[[list[int]], bool]:
        def test(line: list[int]) -> bool:
            if not 2 < len(terms := values(line)) <= 64:
                return False
            ours = reduce(step, terms)
            return place(dtype, ours).at <= last_index(dtype) and bool(ours.plus(other(terms).negated()).mantissa)

        return test

    orders = {
        "from the last element to the first": differs(lambda terms: reduce(step, terms[::-1])),
        "by halves": differs(halves),
        "exactly, and rounded once": differs(lambda terms: nearest(dtype, reduce(combine, terms))),
    }
    yield checklist("a line of up to 64 has a finite result, and would have another if it were taken", orders)
    yield Feature("a line holds", class_names(dtype), lambda line: {number(dtype, bits).name for bits in line})
    ends = {
        "is all -0": lambda line: set(line) == {dtype.sign_bit},
        "overflows at its first step, and its exact result is in range": lambda line: (
            2 < len(terms := values(line)) <= 64
            and place(dtype, reduce(combine, terms)).at < last_index(dtype) < place(dtype, step(*terms[:2])).at
        ),
    }
    yield checklist("a line", ends)


def _groups(event: Event) -> list[tuple[Any, bool, int]]:
    work = work_of(event)
    rows, descending, width = work.inputs
    return [(row, descending, width) for row in decode(work.job.dtype, rows[:_MOST_LINES])]


def _in_each_direction(text: str, tests: dict[str, Callable[..., object]]) -> Feature:
    directions = "ascending", "descending"
    return Feature(
        text,
        list(map(", ".join, product(directions, tests))),
        lambda data, down, more: [f"{directions[down]}, {name}" for name, test in tests.items() if test(data, more)],
    )


def _sort() -> Iterator[Feature]:
    def of_width(name: str) -> Callable[[Any, int], bool]:
        return lambda row, width: _WIDTHS.of(width) == name and len(row) > width

    yield _in_each_direction("a row has several groups, of the width", {name: of_width(name) for name in _WIDTHS.names})
    yield _in_each_direction(
        "a row",
        {
            "ends in a short group": lambda row, width: len(row) > width and len(row) % width > 1,
            "has equal numbers in its first group": lambda row, width: len(set(row[:width])) < len(row[:width]),
            "has both zeros in its first group": lambda row, width: (
                len(set(np.signbit(row[:width][row[:width] == 0]))) > 1
            ),
            "starts with a NaN": lambda row, width: width > 1 and np.isnan(row[0]) and np.isfinite(row[1:width]).any(),
            "has two NaNs in its first group": lambda row, width: np.isnan(row[:width]).sum() > 1,
            "has both infinities in its first group": lambda row, width: {np.inf, -np.inf} <= set(row[:width]),
            "has two negative numbers in its first group": lambda row, width: (
                len(set(row[:width][row[:width] < 0])) > 1
            ),
        },
    )


def _streams(event: Event) -> list[tuple[Any, bool, Any]]:
    work = work_of(event)
    left, right, descending = work.inputs
    sign = -1 if descending else 1
    return [(sign * decode(work.job.dtype, left[0]), descending, sign * decode(work.job.dtype, right[0]))]


def _merge() -> Iterator[Feature]:
    def zero_signs(stream: Any) -> set[bool]:
        return set(np.signbit(stream[stream == 0]))

    yield _in_each_direction(
        "the streams",
        {
            "interleave, and the left runs out first": lambda left, right: right[0] < left[-1] < right[-1],
            "interleave, and the right runs out first": lambda left, right: left[0] < right[-1] < left[-1],
            "are apart, the left first": lambda left, right: left[-1] < right[0],
            "are apart, the right first": lambda left, right: right[-1] < left[0],
            "hold zeros of unlike signs": lambda left, right: len(zero_signs(left) ^ zero_signs(right)) == 2,
            "both end in a NaN": lambda left, right: np.isnan(left[-1]) and np.isnan(right[-1]),
            "have a NaN only in the left": lambda left, right: np.isnan(left[-1]) > np.isnan(right[-1]),
        },
    )

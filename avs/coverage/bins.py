"""The values of which a coverage model is made."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from avs.coverage.events import Event

Value: TypeAlias = int | str
Operands: TypeAlias = Callable[[Event], Iterable[tuple[Any, ...]]]
"""The inputs of a datapath, once for each time that an event uses it."""


class Bin(NamedTuple):
    """One thing that some case should do."""

    group: str
    unit: str
    instruction: str
    dtype: str
    """The name of its element type, or nothing."""
    point: str
    value: Value

    @property
    def label(self) -> str:
        return f"{self.point}: {self.value}"


@dataclass(frozen=True, eq=False, slots=True)
class Point:
    """A question that is put to each execution of an instruction. Each of `values` is a bin."""

    text: str
    values: Sequence[Value]
    sample: Callable[[Event], Iterable[object]]
    """Its answers for one event. Any that is not among `values` is passed over."""
    dtype: str = ""
    needs_effect: bool = True
    """Whether it is asked only of events whose effect can be seen."""
    excluded: Mapping[Value, str] = field(default_factory=dict)
    """Those of `values` that nothing can reach, each with the reason."""


class Feature(NamedTuple):
    """A question about the inputs of a datapath, whichever instruction feeds it."""

    text: str
    values: Sequence[Value]
    classify: Callable[..., Iterable[object]]
    excluded: Mapping[Value, str] = {}


def over(features: Iterable[Feature], operands: Operands, *, dtype: str = "", prefix: str = "") -> Iterator[Point]:
    """The points that put these questions to one instruction."""
    for text, values, classify, excluded in features:
        if values:
            yield Point(prefix + text, values, _sampler(classify, operands), dtype, excluded=excluded)


def _sampler(classify: Callable[..., Iterable[object]], operands: Operands) -> Callable[[Event], list[object]]:
    return lambda event: [value for each in operands(event) for value in classify(*each)]


def checklist(text: str, tests: Mapping[str, Callable[..., object]]) -> Feature:
    """A bin for each of some named conditions."""
    return Feature(text, list(tests), lambda *inputs: [name for name, test in tests.items() if test(*inputs)])


def conditions(text: str, tests: Mapping[str, Callable[[Event], object]], *, needs_effect: bool = True) -> Point:
    """A bin for each of some named conditions on the event itself."""
    _, values, classify, _ = checklist(text, tests)
    return Point(text, values, classify, needs_effect=needs_effect)


def ones(value: int) -> Iterator[int]:
    """The positions of the set bits."""
    while value:
        low = value & -value
        yield low.bit_length() - 1
        value ^= low


def only_bit(value: int) -> list[int]:
    """The position of the one set bit, if there is just one."""
    return [value.bit_length() - 1] if value.bit_count() == 1 else []


class Classes:
    """Ranges of a positive number, by their upper ends. The last range has none."""

    def __init__(self, *ends: int, unit: str = "") -> None:
        self.ends = ends
        starts = (1, *(end + 1 for end in ends))
        spans = [f"{start}-{end}" if start < end else str(end) for start, end in zip(starts, ends, strict=False)]
        self.names = [span + unit for span in (*spans, f"over {ends[-1]}")]

    def of(self, number: int) -> str:
        return self.names[sum(number > end for end in self.ends)]

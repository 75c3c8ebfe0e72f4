"""The values of which a coverage model is made."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from avs.coverage.events import Event
from avs.coverage.needs import FAULTS, Need, Needs
from avs.model import DataType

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
    needs: Needs = ()
    value_needs: Mapping[Value, Needs] = field(default_factory=dict)
    """What some of `values` need besides."""

    def of_a_fault(self, *needs: Need) -> "Point":
        """The same question, where only an instruction that faults can answer it."""
        return replace(self, needs_effect=False, needs=(FAULTS, *needs))


class Topic(Enum):
    """The kinds of feature that some instructions are asked in a way of their own."""

    CROSS = auto()
    """Each class or limit of one operand against each of the others."""
    RIGHT_SWEEP = auto()
    """Each size of the right operand."""
    EDGE = auto()
    STICKY_BIT = auto()


class Feature(NamedTuple):
    """A question about the inputs of a datapath, whichever instruction feeds it."""

    text: str
    values: Sequence[Value]
    classify: Callable[..., Iterable[object]]
    excluded: Mapping[Value, str] = {}
    topic: Topic | None = None
    value_needs: Mapping[Value, Needs] = {}

    def fed(self, feed: Callable[..., Iterable[tuple[Any, ...]]], prefix: str = "") -> "Feature":
        """The same question, put to the inputs that `feed` makes of others."""
        return self._replace(text=prefix + self.text, classify=_asking(self.classify, feed))


def over(
    features: Iterable[Feature], operands: Operands, *, dtype: str = "", prefix: str = "", needs: Needs = ()
) -> Iterator[Point]:
    """The points that put these questions to one instruction."""
    for each in features:
        if each.values:
            sample = _asking(each.classify, operands)
            yield Point(
                prefix + each.text,
                each.values,
                sample,
                dtype,
                excluded=each.excluded,
                needs=needs,
                value_needs=each.value_needs,
            )


def _asking(
    classify: Callable[..., Iterable[object]], feed: Callable[..., Iterable[tuple[Any, ...]]]
) -> Callable[..., list[object]]:
    return lambda *given: [value for inputs in feed(*given) for value in classify(*inputs)]


def checklist(text: str, tests: Mapping[str, Callable[..., object]]) -> Feature:
    """A bin for each of some named conditions."""
    return Feature(text, list(tests), lambda *inputs: [name for name, test in tests.items() if test(*inputs)])


def conditions(text: str, tests: Mapping[str, Callable[[Event], object]], *, needs_effect: bool = True) -> Point:
    """A bin for each of some named conditions on the event itself."""
    return Point(text, list(tests), checklist(text, tests).classify, needs_effect=needs_effect)


def by_name(types: Iterable[DataType]) -> dict[Value, Needs]:
    """The `value_needs` of a point whose values are the names of types."""
    return {each.name: [each] for each in types}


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

    def __init__(self, *ends: int) -> None:
        self.ends = ends
        starts = (1, *(end + 1 for end in ends))
        spans = [f"{start}-{end}" if start < end else str(end) for start, end in zip(starts, ends, strict=False)]
        self.names = [*spans, f"over {ends[-1]}"]

    def place(self, number: float) -> int:
        return bisect_left(self.ends, number)

    def of(self, number: int) -> str:
        return self.names[self.place(number)]

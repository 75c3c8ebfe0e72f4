"""What differs, as text that can be stored and shown without the model."""

from enum import StrEnum

from msgspec import Struct

MAX_DIFFERENCES = 16
"""How many are spelt out for one case. The rest are counted."""


class DifferenceKind(StrEnum):
    WRONG_FAULT = "wrong fault"
    WRONG_VALUE = "wrong value"
    STRAY_EFFECT = "stray effect"
    """A change to something that should have stayed as it was."""

    @classmethod
    def of_change(cls, should_be_unchanged: bool) -> "DifferenceKind":
        return cls.STRAY_EFFECT if should_be_unchanged else cls.WRONG_VALUE


class Difference(Struct, frozen=True):
    kind: DifferenceKind
    where: str
    expected: str
    actual: str


class TileGrid(Struct, frozen=True):
    """A window on a tile that differs, for drawing. `origin` is the row and column of the window's top left."""

    name: str
    dtype: str
    shape: tuple[int, int]
    valid: tuple[int, int]
    origin: tuple[int, int]
    expected: list[list[str]]
    actual: list[list[str]]
    wrong: list[list[bool]]


class Mismatch(Struct):
    """How an outcome differs from the nearest one that is allowed."""

    differences: list[Difference] = []
    count: int = 0
    """Of all differences, spelt out or not."""
    grids: list[TileGrid] = []
    allowed_outcomes: int = 1

    @property
    def kind(self) -> DifferenceKind:
        """The most telling kind that is present."""
        return min((difference.kind for difference in self.differences), key=list(DifferenceKind).index)

    @property
    def room(self) -> int:
        """How many more differences will be spelt out."""
        return MAX_DIFFERENCES - len(self.differences)

    def abridge(self) -> None:
        """Keep only the first difference of each kind, and the count."""
        kinds = [difference.kind for difference in self.differences]
        self.differences = [each for index, each in enumerate(self.differences) if kinds.index(each.kind) == index]
        self.grids = []

    def add(self, kind: DifferenceKind, where: str, expected: object, actual: object) -> None:
        self.count += 1
        if self.room:
            self.differences.append(Difference(kind, where, str(expected), str(actual)))

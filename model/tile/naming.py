"""Which tile a name such as `T#1` means. The specification's own sources differ on it (E7)."""

from enum import StrEnum
from typing import TypeVar

from avs.model.tile.storage import HAND_SIZE

_Held = TypeVar("_Held")


class TileNaming(StrEnum):
    """In both namings, a state keeps each tile under the number of the name that would read it now."""

    ABSOLUTE = "absolute"
    """A result takes its hand's lowest free name, and keeps it."""
    RELATIVE = "relative"
    """A result becomes #1 of its hand. The older tiles move towards #16, and then out of reach."""

    @classmethod
    def _missing_(cls, value: object) -> "TileNaming | None":
        return cls.__members__.get(str(value).upper())

    def room(self, tiles: dict[int, _Held], hand: int) -> int:
        """How many results a hand can take before it is full."""
        taken = [number % HAND_SIZE for number in tiles if number // HAND_SIZE == hand]
        return HAND_SIZE - (len(taken) if self is TileNaming.ABSOLUTE else max(taken, default=-1) + 1)

    def place(self, tiles: dict[int, _Held], hand: int, result: _Held) -> None:
        numbers = hand_numbers(hand)
        if self is TileNaming.ABSOLUTE:
            tiles[next((number for number in numbers if number not in tiles), numbers[-1])] = result
            return
        older = {number + 1: tiles.pop(number) for number in numbers if number in tiles}
        older.pop(numbers.stop, None)
        tiles.update({numbers.start: result, **older})


def hand_numbers(hand: int) -> range:
    return range(hand * HAND_SIZE, (hand + 1) * HAND_SIZE)

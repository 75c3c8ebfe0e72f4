"""Chooses few things that together hit many bins."""

from collections.abc import Callable, Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import TypeAlias, TypeVar

_Choice = TypeVar("_Choice")
BinMask: TypeAlias = int
"""A set of bins, a bit for each."""


def best_first(
    choices: Mapping[_Choice, BinMask], wanted: BinMask, cost: Callable[[_Choice], int] = lambda _: 1
) -> Iterator[_Choice]:
    """Each adds the most for its cost. A gain only ever falls, so it is counted again only at the head of the queue."""

    def loss(choice: _Choice) -> float:
        return -(choices[choice] & wanted).bit_count() / cost(choice)

    queue = [(promised, n, choice) for n, choice in enumerate(choices) if (promised := loss(choice))]
    heapify(queue)
    while queue:
        promised, n, choice = heappop(queue)
        if (now := loss(choice)) == promised:
            wanted &= ~choices[choice]
            yield choice
        elif now:
            heappush(queue, (now, n, choice))

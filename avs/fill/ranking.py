"""Chooses, from many candidates, few elements that reach every `element` bin of a tile operation."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from heapq import heapify, heappop, heappush
from typing import TypeAlias, TypeVar

import numpy as np

from avs.coverage.tile_elements import Datapath
from avs.stimulus.candidates import candidates
from avs.stimulus.corners import Corner
from avs.stimulus.recipes.elementwise import divisible

_Choice = TypeVar("_Choice", bound=Hashable)
_Bins: TypeAlias = int
"""A set of a datapath's bins, a bit for each."""


def completed(datapath: Datapath, kept: Sequence[Corner]) -> list[Corner]:
    """These corners, and then those that add a bin. A scalar form's have as few new right operands as will do."""
    wanted, pool = _wanted(datapath), _pool(datapath._replace(is_scalar=False))
    for bins in _scored(datapath._replace(is_scalar=False), kept).values():
        wanted &= ~bins
    if datapath.is_scalar:
        by_scalar: dict[int, _Bins] = {}
        for (_, right), bins in pool.items():
            by_scalar[right] = by_scalar.get(right, 0) | bins
        scalars, rest = {right for _, right in kept}, wanted
        for right in scalars:
            rest &= ~by_scalar.get(right, 0)
        scalars |= {*_best_first(by_scalar, rest)}
        pool = {corner: bins for corner, bins in pool.items() if corner[1] in scalars}
    return list(dict.fromkeys([*kept, *sorted(_best_first(pool, wanted), key=lambda corner: corner[::-1])]))


def _best_first(choices: Mapping[_Choice, _Bins], wanted: _Bins) -> Iterator[_Choice]:
    """Each adds the most that any can. A gain only ever falls, so it is counted again only at the head of the queue."""
    queue = [(-(bins & wanted).bit_count(), n, choice) for n, (choice, bins) in enumerate(choices.items())]
    queue = [each for each in queue if each[0]]
    heapify(queue)
    while queue:
        promised, n, choice = heappop(queue)
        gain = (choices[choice] & wanted).bit_count()
        if gain == -promised:
            wanted &= ~choices[choice]
            yield choice
        elif gain:
            heappush(queue, (-gain, n, choice))


@cache
def _bits(datapath: Datapath) -> dict[tuple[str, object], _Bins]:
    bins = ((feature.text, value) for feature in datapath.features() for value in feature.values)
    return {each: 1 << n for n, each in enumerate(bins)}


def _wanted(datapath: Datapath) -> _Bins:
    bits = _bits(datapath._replace(is_scalar=False))
    return sum(bits[feature.text, value] for feature in datapath.features() for value in feature.values)


def _scored(datapath: Datapath, corners: Iterable[Corner]) -> dict[Corner, _Bins]:
    """Of those whose result the specification fixes."""
    table = list(corners)
    if table and datapath.function in ("DIV", "REM"):
        columns = np.array(table, datapath.dtype.carrier).T
        settled = (np.array(divisible(datapath.function, datapath.dtype, *columns)) == columns).all(axis=0)
        table = [corner for corner, is_settled in zip(table, settled, strict=True) if is_settled]
    features, bits = datapath.features(), _bits(datapath)
    return {
        corner: sum({bits.get((text, value), 0) for text, _, classify, _ in features for value in classify(*inputs)})
        for corner in table
        for inputs in [datapath.inputs(corner)]
    }


@cache
def _pool(datapath: Datapath) -> dict[Corner, _Bins]:
    return _scored(datapath, candidates(datapath.function, datapath.dtype))

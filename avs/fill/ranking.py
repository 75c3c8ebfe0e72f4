"""Chooses, from many candidates, few elements that reach every `element` bin of a tile operation."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from avs.coverage.covering import BinMask, best_first
from avs.coverage.tile_elements import Datapath
from avs.stimulus.candidates import candidates
from avs.stimulus.corners import Corner
from avs.stimulus.recipes.elementwise import divisible


def completed(datapath: Datapath, kept: Sequence[Corner]) -> list[Corner]:
    """These corners, and then those that add a bin. A scalar form's have as few new right operands as will do."""
    wanted, pool = _wanted(datapath), _pool(datapath._replace(is_scalar=False))
    for bins in _scored(datapath._replace(is_scalar=False), kept).values():
        wanted &= ~bins
    if datapath.is_scalar:
        by_scalar: dict[int, BinMask] = {}
        for (_, right), bins in pool.items():
            by_scalar[right] = by_scalar.get(right, 0) | bins
        scalars, rest = {right for _, right in kept}, wanted
        for right in scalars:
            rest &= ~by_scalar.get(right, 0)
        scalars |= {*best_first(by_scalar, rest)}
        pool = {corner: bins for corner, bins in pool.items() if corner[1] in scalars}
    return list(dict.fromkeys([*kept, *sorted(best_first(pool, wanted), key=lambda corner: corner[::-1])]))


@cache
def _bits(datapath: Datapath) -> dict[tuple[str, object], BinMask]:
    bins = ((feature.text, value) for feature in datapath.features() for value in feature.values)
    return {each: 1 << n for n, each in enumerate(bins)}


def _wanted(datapath: Datapath) -> BinMask:
    bits = _bits(datapath._replace(is_scalar=False))
    return sum(bits[feature.text, value] for feature in datapath.features() for value in feature.values)


def _scored(datapath: Datapath, corners: Iterable[Corner]) -> dict[Corner, BinMask]:
    """Of those whose result the specification fixes."""
    table = list(corners)
    if table and datapath.function in ("DIV", "REM"):
        columns = np.array(table, datapath.dtype.carrier).T
        settled = (np.array(divisible(datapath.function, datapath.dtype, *columns)) == columns).all(axis=0)
        table = [corner for corner, is_settled in zip(table, settled, strict=True) if is_settled]
    features, bits = datapath.features(), _bits(datapath)
    return {
        corner: sum({bits.get((each.text, value), 0) for each in features for value in each.classify(*inputs)})
        for corner in table
        for inputs in [datapath.inputs(corner)]
    }


@cache
def _pool(datapath: Datapath) -> dict[Corner, BinMask]:
    return _scored(datapath, candidates(datapath.function, datapath.dtype))

"""Finds out how a device names its tiles, if it has not said."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from avs.case import Case, Expectation
from avs.model import Outcome, State, TileNaming, assemble, run
from avs.model.numerics.formats import PRED
from avs.model.tile.storage import TILE_NAMES, smallest_tile

_OLDER, _NEXT = TILE_NAMES.index("N#1"), TILE_NAMES.index("N#2")
_MARKER = smallest_tile([[1], [2], [3]])
"""No probe's result has its shape."""
_HEADER = "B.DIM LB0=2; B.DIM LB1=1; B.DIM LB2=8"
_RESULT = "mask=1111, <last>, ->N<128B>; BSTOP"
_BUNDLES = [
    f"BSTART.TLOAD U8; {_HEADER}; B.IOT {_RESULT}",
    f"BSTART.TMOV U8; {_HEADER}; B.IOT U#1, {_RESULT}",
    f"BSTART.VEC TSEL, U8; {_HEADER}; B.IOT T#1, U#1, mask=1111; B.IOT U#1, {_RESULT}",
    *(
        f"BSTART.VEC {name}, U8; {_HEADER}; B.IOT U#1, U#1, {_RESULT}"
        for name in ("TADD", "TSUB", "TMUL", "TAND", "TMAX")
    ),
    f"BSTART.SFU TDIV, U8; {_HEADER}; B.IOT U#1, U#1, {_RESULT}",
]


def naming_probes() -> Iterator[Case]:
    """Bundles of several operations, each of which sends a result to a hand that holds one tile."""
    numbers = smallest_tile([[5, 6]])
    predicate = replace(numbers, dtype=PRED, data=np.ones_like(numbers.data))
    for text in _BUNDLES:
        tiles = {TILE_NAMES.index("U#1"): numbers, _OLDER: _MARKER} | ({0: predicate} if "T#1" in text else {})
        given, program = State(tpc=0x100, tiles=tiles), tuple(assemble(text))
        yield Case("tile naming", given, program, (Expectation(run(given, program)),))


def naming_shown(outcome: Outcome) -> TileNaming | None:
    """By where the older tile went, whatever the result holds."""
    tiles = outcome.state.tiles
    if _OLDER not in tiles or _NEXT not in tiles:
        return None
    stayed, moved = (tiles[number].valid == _MARKER.valid for number in (_OLDER, _NEXT))
    return None if stayed == moved else TileNaming.ABSOLUTE if stayed else TileNaming.RELATIVE

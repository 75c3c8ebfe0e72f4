"""Where no instruction can give a case some part of its state, another may do, if the model shows that it does."""

from dataclasses import replace

import numpy as np

from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.rehearsal import Rehearsal, rehearse
from avs.model import Tile
from avs.model.numerics.formats import PRED
from avs.model.tile.storage import CELL_BYTES

_WIDEST_ELEMENT = 8


def with_stand_ins(asked: Rehearsal, platform: Platform) -> Rehearsal:
    rehearsal = asked if platform.has(Aid.SYSTEM_REGISTERS) else _without_core_state(asked, platform)
    return _with_taller_predicates(rehearsal)


def _without_core_state(asked: Rehearsal, platform: Platform) -> Rehearsal:
    if not asked.given.core_state:
        return asked
    plain = rehearse(asked.isa, asked.request._replace(state=replace(asked.given, core_state=0)))
    state = replace(plain.outcome.state, core_state=asked.outcome.state.core_state)
    if plain.outcome._replace(state=state) != asked.outcome:
        platform.require(Aid.SYSTEM_REGISTERS)
    return plain


def _with_taller_predicates(asked: Rehearsal) -> Rehearsal:
    """A comparison gives a predicate the rows of its source, and a source fills at least one cell."""
    given = asked.given.tiles
    short = {
        n: tile for n, tile in given.items() if tile.dtype is PRED and 0 < tile.data.size * _WIDEST_ELEMENT < CELL_BYTES
    }
    if not short:
        return asked
    tall = {number: _taller(tile) for number, tile in short.items()}
    trial = rehearse(asked.isa, asked.request._replace(state=replace(asked.given, tiles=given | tall)))
    originals = {id(tall[number]): tile for number, tile in short.items()}
    tiles = {number: originals.get(id(tile), tile) for number, tile in trial.outcome.state.tiles.items()}
    outcome = trial.outcome._replace(state=replace(trial.outcome.state, tiles=tiles))
    return trial if (outcome, trial.broken_rules) == (asked.outcome, asked.broken_rules) else asked


def _taller(tile: Tile) -> Tile:
    rows, columns = tile.shape
    more = [(0, CELL_BYTES // columns - rows), (0, 0)]
    return replace(tile, data=np.pad(tile.data, more), defined=np.pad(tile.defined, more))

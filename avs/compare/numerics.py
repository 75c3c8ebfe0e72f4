"""Which parts of an outcome rest on numeric results, for a device whose arithmetic is a stand-in.

The model runs the program again with each numeric result spoilt. Whatever then ends otherwise rests on one.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from avs.case import Case, Expectation, Leeway
from avs.compare.places import named_tiles, words_side_by_side
from avs.model import Commit, Fault, LimitError, Outcome, State, Tile, WatchedCore
from avs.model.bits import WORD_MASK
from avs.model.forms import Unit
from avs.model.registers import PUSH_T, PUSH_U
from avs.model.state import NUMERIC_FLAGS_MASK, NUMERIC_FLAGS_SHIFT
from avs.model.tile.header import Header
from avs.model.tile.operation import Engine
from avs.model.tile.storage import tile_of

_Spoiler = Callable[[Any, int], Any]
"""From a result's bits, and the mask of those that it may set, to other bits."""

# The first changes every bit. The others reach what a mask or a comparison would hide from it.
_SPOILERS: tuple[_Spoiler, ...] = (
    lambda bits, mask: bits ^ mask,
    lambda bits, _: bits & 0,
    lambda bits, mask: bits | mask,
)
_LONGEST_CHAIN = 8
_ONLY_MOVE = {
    *("TSEL", "TSELS", "TEXPANDS", "TROWEXPAND", "TCOLEXPAND", "TGATHER", "TSCATTER", "TIMG2COL"),
    *("TCONCAT", "TEXTRACT", "TINSERT", "TFILLPAD", "TTRANS"),
}
_NUMERIC_ON_INTEGERS = {"TCVT", "TQUANT", "TDEQUANT", "TROWARGMAX", "TROWARGMIN", "TCOLARGMAX", "TCOLARGMIN"}


def with_numeric_results_open(case: Case) -> Iterator[Expectation]:
    """The case's expectations, each with leeway for the numeric results and for all that is derived from them."""
    try:
        model = case.on_model()
        inverted, *others = (_spoilt(case, spoiler) for spoiler in _SPOILERS)
    except LimitError:
        yield from case.allowed
        return
    spoilt = [inverted.state, *(other.state for other in others if _ending(other) == _ending(model))]
    for outcome, leeway in case.allowed:
        bits, memory, elements = dict(leeway.bits), set(leeway.memory), dict(leeway.elements)
        for state in spoilt:
            for name, mask in _changed_words(model.state, state):
                bits[name] = bits.get(name, 0) | mask
            memory.update(model.state.memory.differing(state.memory))
            for name, changed in _changed_elements(outcome.state, model.state, state):
                elements[name] = elements.get(name, False) | changed
        yield Expectation(outcome, Leeway(bits, frozenset(memory), elements, leeway.ulps))


def computes_on_numeric_results(case: Case) -> bool:
    """Whether they steer it, or pass through more instructions than a few spoilers can be trusted to follow."""
    if len(case.program) <= _LONGEST_CHAIN:
        return False
    state, spoilt = case.given.copy(), []

    def spoil(commit: Commit) -> None:
        spoilt.append(commit)
        _spoil(state, _SPOILERS[0], commit)

    try:
        WatchedCore(case.isa, state, spoil).run(case.program, case.handled_traps)
        steps = list(zip(case.watched()[1], spoilt, strict=False))
    except LimitError:
        return False
    readers = [right.instruction for right, other in steps if right.reads != other.reads]
    if readers and any(_course(right) != _course(other) for right, other in steps):
        return True
    return sum(bool(each and each.form.unit is not Unit.FSU) for each in readers) > _LONGEST_CHAIN


def _course(commit: Commit) -> object:
    return commit.next_address, commit.fault, [(each.address, len(each.data)) for each in commit.accesses]


def _ending(outcome: Outcome) -> tuple[int, Fault | None]:
    return outcome.retired, outcome.fault


def _changed_words(model: State, spoilt: State) -> Iterator[tuple[str, int]]:
    for name, (right, other) in words_side_by_side(model, spoilt):
        if right != other:
            yield name, model.core_state ^ spoilt.core_state if name == "core_state" else WORD_MASK


def _changed_elements(expected: State, model: State, spoilt: State) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """A tile that the model does not make, as where a case allows a fault or a result, is a result throughout."""
    right, other = ({name: tile_of(each) for name, each in named_tiles(state)} for state in (model, spoilt))
    for name, register in named_tiles(expected):
        tile = tile_of(register)
        if all(name in tiles and tiles[name].shape == tile.shape for tiles in (right, other)):
            yield name, right[name].data != other[name].data
        else:
            valid = np.zeros(tile.shape, bool)
            valid[tile.region] = True
            yield name, valid


def _spoilt(case: Case, spoiler: _Spoiler) -> Outcome:
    state = case.given.copy()
    return WatchedCore(case.isa, state, partial(_spoil, state, spoiler)).run(case.program, case.handled_traps)


def _spoil(state: State, spoiler: _Spoiler, commit: Commit) -> None:
    work = commit.tiles
    if work and work.results and is_numeric(work.header):
        for number, tile in state.tiles.items():
            if any(tile is result for _, result in work.results):
                state.tiles[number] = _spoilt_tile(tile, spoiler)
    elif commit.instruction and commit.instruction.form.unit is Unit.FSU and not commit.fault:
        _spoil_register(state, spoiler, commit.writes[0].code)
    else:
        return
    # The flags are sticky, so no arithmetic clears one that was set before.
    earlier = state.core_state & NUMERIC_FLAGS_MASK & ~(commit.new_flags << NUMERIC_FLAGS_SHIFT)
    flags = earlier | spoiler(state.core_state & NUMERIC_FLAGS_MASK, NUMERIC_FLAGS_MASK)
    state.core_state = state.core_state & ~NUMERIC_FLAGS_MASK | flags


def _spoilt_tile(tile: Tile, spoiler: _Spoiler) -> Tile:
    data = tile.data.copy()
    data[tile.region] = spoiler(data[tile.region], tile.dtype.mask)
    return replace(tile, data=data)


def _spoil_register(state: State, spoiler: _Spoiler, code: int) -> None:
    if code == PUSH_T:
        state.t = (spoiler(state.t[0], WORD_MASK), *state.t[1:])
    elif code == PUSH_U:
        state.u = (spoiler(state.u[0], WORD_MASK), *state.u[1:])
    elif 0 < code < len(state.gpr):
        state.gpr[code] = spoiler(state.gpr[code], WORD_MASK)


def is_numeric(header: Header) -> bool:
    operation = header.operation
    if operation is None or operation.engine is Engine.TLSU or operation.name in _ONLY_MOVE:
        return False
    on_integers = header.dtype is not None and not header.dtype.is_float
    return not on_integers or operation.engine is Engine.CUBE or operation.name in _NUMERIC_ON_INTEGERS

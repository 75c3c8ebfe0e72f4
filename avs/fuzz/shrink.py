"""Makes a failing trial as small as it can be while it fails in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from avs.case import EXACT
from avs.fuzz.mutation import registers_read
from avs.fuzz.stimulus import takes_any_values
from avs.model import PTO, Core, Memory, State, Tile, Word, assemble, disassemble, mnemonics_used
from avs.model.forms import Unit
from avs.model.tile.operation import Engine
from avs.stimulus.trial import Trial

_MOST_ATTEMPTS = 400
_FEW_ELEMENTS = 16


def shrink(trial: Trial, still_fails: Callable[[Trial], bool]) -> Trial:
    attempts = 0
    while True:
        for smaller in _smaller(trial):
            attempts += 1
            if attempts > _MOST_ATTEMPTS:
                return trial
            if still_fails(smaller):
                trial = smaller
                break
        else:
            return trial


def _smaller(trial: Trial) -> Iterator[Trial]:
    """The boldest first. Operands are touched only where that cannot lead into what the specification leaves open."""
    free = takes_any_values(trial)
    if free:
        yield from _shorter(trial)
    if free or _keeps_its_meaning_when_cropped(trial):
        yield from _cropped(trial)
        yield from _narrowed(trial)
    if trial.also is None:
        yield from (replace(trial, given=each) for each in _without_bystanders(trial))
    if free:
        yield from (replace(trial, given=each) for each in chain(_emptier(trial.given), _plainer(trial.given)))


def _keeps_its_meaning_when_cropped(trial: Trial) -> bool:
    engines = {PTO.operations[name].engine for name in mnemonics_used(trial.program) & PTO.operations.keys()}
    return trial.leeway is EXACT and not trial.also and engines == {Engine.SFU}


def _shorter(trial: Trial) -> Iterator[Trial]:
    """A bundle stays whole, but for its B.DATR."""
    program = trial.program
    ends = [n + 1 for n, word in enumerate(program[:-1]) if _mnemonic(word).endswith("BSTOP") or _is_scalar(word)]
    for end in ends:
        yield replace(trial, run=program[:end])
        core = Core(PTO, trial.given.copy())
        if not core.run(program[:end]).fault:
            yield replace(trial, given=replace(core.state, tpc=trial.given.tpc), run=program[end:])
    for place, word in enumerate(program):
        if len(program) > 1 and (_is_scalar(word) or _mnemonic(word) == "B.DATR"):
            yield replace(trial, run=program[:place] + program[place + 1 :])


def _mnemonic(word: Word) -> str:
    return instruction.form.mnemonic if (instruction := PTO.decode(word)) else ""


def _is_scalar(word: Word) -> bool:
    return bool((instruction := PTO.decode(word)) and instruction.form.unit is not Unit.BLOCK)


def _cropped(trial: Trial) -> Iterator[Trial]:
    """Every tile with a smaller valid region, and the dimensions to match."""
    tiles = trial.given.tiles
    for axis in 0, 1:
        size = max((tile.valid[axis] for tile in tiles.values()), default=0)
        for kept in dict.fromkeys(n for n in (1, 2, size // 2, size - 1) if 0 < n < size):
            for start in 0, size - kept:
                cropped = {
                    number: _crop(tile, axis, start, kept) if tile.valid[axis] == size else tile
                    for number, tile in tiles.items()
                }
                program = [_resized(word, 1 - axis, size, kept) for word in trial.program]
                if axis == 1 and not any("LB2" in disassemble(word) for word in program):
                    program[1:1] = assemble(f"B.DIM LB2={size}")
                yield replace(trial, given=replace(trial.given, tiles=cropped), run=program)


def _crop(tile: Tile, axis: int, start: int, kept: int) -> Tile:
    valid = (kept, tile.valid[1]) if axis == 0 else (tile.valid[0], kept)
    return replace(
        tile, data=np.roll(tile.data, -start, axis), defined=np.roll(tile.defined, -start, axis), valid=valid
    )


def _narrowed(trial: Trial) -> Iterator[Trial]:
    """Every tile with half the physical columns, and so twice the rows."""
    tiles = trial.given.tiles
    widths = {(tile.valid[1], tile.shape[1]) for tile in tiles.values()}
    if len(widths) != 1 or max(widths)[1] % 2:
        return
    ((valid, columns),) = widths
    half = columns // 2
    program = [_resized(_resized(word, 2, columns, half), 0, valid, min(valid, half)) for word in trial.program]
    narrow = {
        number: replace(
            tile,
            data=np.vstack(np.hsplit(tile.data, 2)),
            defined=np.vstack(np.hsplit(tile.defined, 2)),
            valid=(tile.valid[0], min(valid, half)),
        )
        for number, tile in tiles.items()
    }
    yield replace(trial, given=replace(trial.given, tiles=narrow), run=program)


def _resized(word: Word, dimension: int, old: int, new: int) -> Word:
    spelt = f"{old if old < 256 else hex(old)}, ->LB{dimension}"
    is_constant = disassemble(word) in (f"B.DIM zero, {spelt}", f"C.B.DIMI {spelt}")
    return assemble(f"B.DIM LB{dimension}={new}")[0] if is_constant else word


def _without_bystanders(trial: Trial) -> Iterator[State]:
    """Without the tiles' padding, or a GPR that no word names."""
    given, read = trial.given, registers_read(trial.program)
    if given.tiles != (bare := {number: _without_padding(tile) for number, tile in given.tiles.items()}):
        yield replace(given, tiles=bare)
    yield from (_with_gpr(given, number, 0) for number, value in enumerate(given.gpr) if value and number not in read)


def _emptier(given: State) -> Iterator[State]:
    """One thing less in the state."""
    yield from (replace(given, tiles={n: t for n, t in given.tiles.items() if n != gone}) for gone in given.tiles)
    yield from (replace(given, t=given.t[:depth]) for depth in range(len(given.t)))
    yield from (replace(given, u=given.u[:depth]) for depth in range(len(given.u)))
    if given.core_state:
        yield replace(given, core_state=0)
    if given.memory != Memory():
        yield replace(given, memory=Memory())


def _with_gpr(given: State, number: int, value: int) -> State:
    return replace(given, gpr=[*given.gpr[:number], value, *given.gpr[number + 1 :]])


def _without_padding(tile: Tile) -> Tile:
    defined = np.zeros_like(tile.defined)
    defined[tile.region] = tile.defined[tile.region]
    return replace(tile, defined=defined)


def _plainer(given: State) -> Iterator[State]:
    """One value made simpler."""
    for number, value in enumerate(given.gpr):
        yield from (_with_gpr(given, number, plain) for plain in _plainer_values(value))
    for name, queue in ("t", given.t), ("u", given.u):
        for age, value in enumerate(queue):
            for plain in _plainer_values(value):
                state = given.copy()
                setattr(state, name, (*queue[:age], plain, *queue[age + 1 :]))
                yield state
    for number, tile in given.tiles.items():
        places = np.argwhere(tile.data[tile.region]).tolist()
        for row, column in places if len(places) <= _FEW_ELEMENTS else ():
            for plain in _plainer_values(int(tile.data[row, column])):
                data = tile.data.copy()
                data[row, column] = plain
                yield replace(given, tiles=given.tiles | {number: replace(tile, data=data)})


def _plainer_values(value: int) -> list[int]:
    """The plainest first."""
    lowest_bit, highest_bit = value & -value, (1 << value.bit_length()) >> 1
    candidates = 0, 1, lowest_bit, highest_bit
    return [plain for plain in dict.fromkeys(candidates) if plain < value]

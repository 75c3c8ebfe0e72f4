"""Says a case in the other tile naming (E7): the same tiles are read and made, under the names that they have there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from avs.case import Case, Expectation, Leeway, Tag
from avs.fit.inapplicable import Inapplicable
from avs.model import Commit, DataType, Layout, LimitError, Outcome, Rule, State, Tile, TileNaming, Word
from avs.model.block.bindings import TILE_SOURCES
from avs.model.numerics.formats import U8
from avs.model.tile.descriptors import Descriptor, derived_rows
from avs.model.tile.header import Pad
from avs.model.tile.naming import hand_numbers
from avs.model.tile.storage import ALL_PES, CELL_BYTES, HAND_SIZE, HANDS, TILE_NAMES

_Value = TypeVar("_Value")
_Identity: TypeAlias = int | tuple[int, int]
"""A given tile's number; or a result's hand, and how many results that hand had taken before."""
_Names: TypeAlias = dict[int, _Identity | None]
"""What each name reads. None is a filler."""

_ABOUT_NAMES = {Rule.HAND_HAS_FREE_REGISTER, Rule.ACCUMULATOR_NOT_RESULT_HAND}


class _Tables(NamedTuple):
    """The names of a case's tiles at one moment, as it is written and as it will be."""

    old: _Names
    new: _Names

    def moves(self) -> dict[int, int]:
        places = {identity: number for number, identity in self.new.items()}
        return {number: places[identity] for number, identity in self.old.items() if identity in places}


def depends_on_naming(case: Case) -> bool:
    """With at most one tile in a hand, and that one as #1, the namings agree."""
    return (
        case.breaks in _ABOUT_NAMES
        or Tag.ABSOLUTE_TILES in case.tags
        or any(number % HAND_SIZE for each in case.allowed for number in each.outcome.state.tiles)
    )


def renamed(case: Case, naming: TileNaming, filler_type: DataType = U8) -> Case:
    """The model vouches for the result: it does to the new case just what it does to the old."""
    if not depends_on_naming(case):
        return replace(case, tile_naming=naming)
    try:
        outcome, commits = case.watched()
        if not any(commit.trap and commit.trap.rule in _ABOUT_NAMES for commit in commits):
            for start in _starts(case.given, naming):
                translation = _Translation(case, naming, start, _filler(filler_type))
                candidate = translation.case(commits)
                if translation.fits and candidate.on_model() == translation.outcome(outcome):
                    return candidate
    except LimitError:
        pass
    raise Inapplicable(f"the device's tile names are not {case.tile_naming}")


@cache
def _filler(dtype: DataType) -> Tile:
    shape = derived_rows(CELL_BYTES, 8, dtype), 8
    descriptor = Descriptor(dtype, shape, valid=(1, 1), capacity=CELL_BYTES, layout=Layout.ROW_MAJOR, pe_mask=ALL_PES)
    return descriptor.filled(np.array([[0xF1 & dtype.mask]], dtype.carrier), Pad.NULL)


def _starts(given: State, naming: TileNaming) -> Iterator[_Names]:
    """Relative names leave no gap in a hand. To fill the gaps keeps the words as they are, if there is room."""
    names: _Names = {number: number for number in given.tiles}
    if naming is TileNaming.ABSOLUTE:
        yield names
        return
    yield {below: None for number in names for below in range(number - number % HAND_SIZE, number)} | names
    hands = [
        (numbers, [number for number in numbers if number in names]) for numbers in map(hand_numbers, range(len(HANDS)))
    ]
    yield {place: number for numbers, taken in hands for place, number in zip(numbers, taken, strict=False)}


class _Translation:
    def __init__(self, case: Case, naming: TileNaming, start: _Names, filler: Tile) -> None:
        self._case, self._naming, self._start, self._filler = case, naming, start, filler
        self.fits = True
        """Whether every tile has had a name."""

    def case(self, commits: Sequence[Commit]) -> Case:
        old = self._case
        program, made = list(old.program), [0] * len(HANDS)
        for position, word in enumerate(program):
            program[position] = self._word(word, made)
            for hand, _ in work.results if position < len(commits) and (work := commits[position].tiles) else ():
                made[hand] += 1
        allowed = tuple(Expectation(self.outcome(each.outcome), self._leeway(each)) for each in old.allowed)
        return replace(
            old, given=self._state(old.given), program=tuple(program), allowed=allowed, tile_naming=self._naming
        )

    def outcome(self, outcome: Outcome) -> Outcome:
        return outcome._replace(state=self._state(outcome.state))

    def _after(self, made: Sequence[int]) -> _Tables:
        """Once each hand has taken so many results."""
        tables = _Tables({number: number for number in self._case.given.tiles}, dict(self._start))
        for hand, count in enumerate(made):
            for naming, names in zip((self._case.tile_naming, self._naming), tables, strict=True):
                self.fits &= count <= naming.room(names, hand)
                for earlier in range(count):
                    naming.place(names, hand, (hand, earlier))
        return tables

    def _in(self, state: State) -> _Tables:
        made = [0] * len(HANDS)
        for tiles, sign in (state.tiles, 1), (self._case.given.tiles, -1):
            for number in tiles:
                made[number // HAND_SIZE] += sign
        tables = self._after(made)
        self.fits &= tables.old.keys() == state.tiles.keys()
        return tables

    def _state(self, state: State) -> State:
        tables = self._in(state)
        tiles: dict[int, Tile] = {number: self._filler for number, identity in tables.new.items() if identity is None}
        tiles |= {new: state.tiles[old] for old, new in tables.moves().items() if old in state.tiles}
        return replace(state, tiles=dict(sorted(tiles.items())))

    def _leeway(self, expectation: Expectation) -> Leeway:
        leeway = expectation.leeway
        names = {TILE_NAMES[old]: TILE_NAMES[new] for old, new in self._in(expectation.outcome.state).moves().items()}

        def moved(by_name: Mapping[str, _Value]) -> dict[str, _Value]:
            return {names.get(name, name): value for name, value in by_name.items()}

        return (
            replace(leeway, elements=moved(leeway.elements), ulps=moved(leeway.ulps))
            if leeway.elements or leeway.ulps
            else leeway
        )

    def _word(self, word: Word, made: Sequence[int]) -> Word:
        """A source that names no tile goes on naming none."""
        instruction, bits = self._case.isa.decode(word), word.bits
        fields = [field for field in instruction.form.inputs if field in TILE_SOURCES] if instruction else []
        for field in fields:
            tables, code = self._after(made), field.extract(word.bits)
            unused = (number for number in (code, *hand_numbers(code // HAND_SIZE)) if number not in tables.new)
            bits = field.recode(bits, tables.moves().get(code, next(unused, code)))
        return Word(bits, word.size)

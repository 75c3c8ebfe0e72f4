"""Says a case in element types that a target has: the same values go in, and the same values or fault come out.

So a case about a rule, a shape or a binding serves a device that lacks the type in which it happens to be written.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product
from typing import TypeAlias

import numpy as np

from avs.case import Case, Expectation, Tag
from avs.compare.hidden import as_spoken
from avs.compare.numerics import is_numeric
from avs.compare.places import named_tiles
from avs.fit.readings import other_readings
from avs.model import PTO, Commit, DataType, LimitError, Rule, State, Tile, Word
from avs.model.bits import WORD_MASK, power_of_two
from avs.model.fields import Choice
from avs.model.forms import Unit
from avs.model.hooks import rules_broken
from avs.model.numerics.encoding import decode, encode, encode_integers
from avs.model.numerics.exact import Floats, quietly
from avs.model.numerics.formats import FP32, PRED, U8, Bits, FloatType
from avs.model.tile.cube_layout import CUBE_TYPES, cube_shape
from avs.model.tile.descriptors import MAX_CAPACITY, derived_rows
from avs.model.tile.operation import Engine
from avs.model.tile.storage import CELL_BYTES, tile_of
from avs.model.tile.types import COMMON

_Carry: TypeAlias = Callable[[DataType, DataType, Bits], Bits]
"""From elements of one type to those that stand for them in another."""

_MOST_CHOICES = 3
_GREATEST_VALUE, _FINEST_STEP = 2**31, 2**-12
"""A case with a greater or a finer value is about the limits of its type."""
_OF_ADDRESSES = Rule.ACCESS_ALIGNED, Rule.ACCESS_IN_MEMORY
_PORTABLE_CAPACITY = 16 * 1024


class _UnsayableError(Exception):
    pass


def types_used(case: Case) -> set[DataType]:
    """The element types of its tiles and of its bundles. A predicate has none."""
    states = case.given, *(each.outcome.state for each in case.allowed)
    types = {tile_of(each).dtype for state in states for _, each in named_tiles(state)}
    for instruction in filter(None, map(PTO.decode, case.program)):
        if instruction.form.unit is Unit.BLOCK:
            types.update(each for each in instruction.arguments if isinstance(each, DataType))
    return types - {PRED}


@quietly
def retyped(case: Case, types: frozenset[DataType]) -> Case:
    """The model vouches for the result: it gives what the old case expects. If there is none, this is the old case."""
    foreign = sorted(types_used(case) - types, key=repr)
    if not foreign or _leaves_data_open(case) or _is_about_values(case):
        return case
    choices = product(*(sorted(types.intersection(COMMON), key=partial(_distance, each)) for each in foreign))
    with suppress(LimitError):
        _, commits = case.watched()
        for choice in islice(choices, _MOST_CHOICES):
            for translation in _translations(case, commits, dict(zip(foreign, choice, strict=True))):
                with suppress(_UnsayableError):
                    return translation.case()
    return case


def _leaves_data_open(case: Case) -> bool:
    """Several outcomes can be carried over only if each is another fault."""
    faults = {each.outcome.fault for each in case.allowed} - {None}
    return (len(case.allowed) > 1 and len(faults) < len(case.allowed)) or any(
        leeway.elements or leeway.ulps or leeway.memory for _, leeway in case.allowed
    )


def _distance(old: DataType, new: DataType) -> tuple[bool, bool, bool, int]:
    return old.bits != new.bits, old.is_float != new.is_float, old.kind is not new.kind, COMMON.index(new)


def _is_about_values(case: Case) -> bool:
    tiles = (tile_of(each) for _, each in named_tiles(case.given))
    computes = Tag.NUMERIC_PROFILE in case.tags and not case.breaks
    return computes and not all(_are_ordinary(decode(each.dtype, each.data[each.region])) for each in tiles)


def _are_ordinary(values: Floats) -> bool:
    return bool(((abs(values) <= _GREATEST_VALUE) & (values % _FINEST_STEP == 0)).all())


def _by_value(old: DataType, new: DataType, elements: Bits, scale: int = 1) -> Bits:
    values = decode(old, elements) * scale
    bits = encode(new, values) if isinstance(new, FloatType) else encode_integers(new, values.astype(np.int64))
    if not (_are_ordinary(values) and (decode(new, bits) == values).all()):
        raise _UnsayableError
    return bits


def _by_quarters(old: DataType, new: DataType, elements: Bits) -> Bits:
    """The ordinary floats are whole numbers of quarters."""
    return _by_value(old, new, elements, scale=4)


def _by_products_of_quarters(old: DataType, new: DataType, elements: Bits) -> Bits:
    return _by_value(old, new, elements, scale=16 if old is FP32 else 4)


def _by_bits(old: DataType, new: DataType, elements: Bits) -> Bits:
    return elements.astype(new.carrier)


def _as_ones(old: DataType, new: DataType, elements: Bits) -> Bits:
    return _by_value(U8, new, (elements != 0).astype(U8.carrier))


def _translations(
    case: Case, commits: Sequence[Commit], types: Mapping[DataType, DataType]
) -> Iterator["_Translation"]:
    headers = [each.tiles.header for each in commits if each.tiles]
    renamed = [replace(each, dtype=each.dtype and types.get(each.dtype, each.dtype)) for each in headers]
    if not case.breaks and any(each.operation and each.dtype not in each.operation.types for each in renamed):
        return
    # Of wider elements, several might fault, and which of them is reported is open.
    moves_memory = case.breaks in _OF_ADDRESSES or any(each.tiles and each.accesses for each in commits)
    if moves_memory and any(
        old.dtype and new.dtype and old.dtype.bits != new.dtype.bits for old, new in zip(headers, renamed, strict=True)
    ):
        return
    carries: list[_Carry] = [_by_value]
    if any(old.is_float and not new.is_float for old, new in types.items()):
        multiplies = any(each.post_processing for each in headers)
        carries.append(_by_products_of_quarters if multiplies else _by_quarters)
    if not any(map(is_numeric, renamed)):
        carries = [_by_bits] if moves_memory else [*carries, _by_bits]
    if not any(each.tiles and not each.trap for each in commits):
        carries.append(_as_ones)
    scalars: list[dict[int, DataType]] = [{}]
    for each in headers[:1]:
        if each.operation and each.operation.engine in (Engine.VEC, Engine.SFU) and each.scalars and each.dtype:
            scalars.insert(0, {each.scalars.sources[0]: each.dtype})
    resizings = [False, True] if any(old.bits != new.bits for old, new in types.items()) else [False]
    for carry, gprs, resizes in product(carries, scalars, resizings):
        yield _Translation(case, commits, types, carry, gprs=gprs, resizes=resizes)


class _Translation:
    def __init__(
        self,
        case: Case,
        commits: Sequence[Commit],
        types: Mapping[DataType, DataType],
        carry: _Carry,
        *,
        gprs: Mapping[int, DataType],
        resizes: bool,
    ) -> None:
        """`gprs` hold elements. If it `resizes`, a tile keeps its rows, and otherwise its capacity."""
        self._case, self._commits, self._types, self._carry = case, commits, types, carry
        self._gprs, self._resizes = gprs, resizes
        self._work = next((each.tiles for each in commits if each.tiles), None)

    def case(self) -> Case:
        old = self._case
        ((retired, fault, final), leeway), given = old.allowed[0], self._state(old.given)
        expected = self._state(final)
        new = replace(old, given=given, program=tuple(map(self._word, old.program)))
        outcome, commits = new.watched()
        outcome = as_spoken(new, outcome)
        if not (
            outcome[:2] == (retired, fault)
            and _agree(outcome.state, expected)
            and _is_as_settled(commits, self._commits)
            and not (any(each.trap for each in commits) and rules_broken(new.on_model) != rules_broken(old.on_model))
        ):
            raise _UnsayableError
        outcomes = {outcome[:2]: outcome}
        for other, _ in other_readings(new, commits) if len(old.allowed) > 1 else ():
            outcomes.setdefault(other[:2], as_spoken(new, other))
        if outcomes.keys() != {each.outcome[:2] for each in old.allowed}:
            raise _UnsayableError
        computes = any(each.tiles and each.tiles.results and is_numeric(each.tiles.header) for each in commits)
        said = ", ".join(f"{after} in place of {before}" for before, after in self._types.items())
        return replace(
            new,
            allowed=tuple(Expectation(each, leeway) for each in outcomes.values()),
            rule=f"{old.rule} (run with {said})".lstrip(),
            tags=old.tags | {Tag.NUMERIC_PROFILE} if computes else old.tags,
        )

    def _state(self, old: State) -> State:
        state = old.copy()
        state.tiles = {number: self._tile(tile) for number, tile in old.tiles.items()}
        state.shared_tiles = {n: each._replace(tile=self._tile(each.tile)) for n, each in old.shared_tiles.items()}
        state.gpr = [self._element(self._gprs.get(number), value) for number, value in enumerate(old.gpr)]
        state.pe_gprs = {
            (pe, number): self._element(self._gprs.get(number), value) for (pe, number), value in old.pe_gprs.items()
        }
        return state

    def _element(self, old: DataType | None, value: int) -> int:
        """What lies above the element in its word stays above it."""
        if not (old and (new := self._types.get(old))):
            return value
        (bits,) = self._carry(old, new, np.array([value % (1 << old.bits)], old.carrier))
        return (value >> old.bits << new.bits | int(bits)) & WORD_MASK

    def _tile(self, tile: Tile) -> Tile:
        old, new = tile.dtype, self._types.get(tile.dtype, tile.dtype)
        if new is old is not PRED:
            return tile
        capacity, shape = self._room(tile, new)
        if shape[0] < tile.valid[0] or shape[1] < tile.valid[1]:
            raise _UnsayableError
        places = np.ix_(*(np.arange(side).clip(max=was - 1) for side, was in zip(shape, tile.shape, strict=True)))
        data, defined = tile.data[places], tile.defined[places]
        if old is not PRED:
            is_padding = np.ones(shape, bool)
            is_padding[tile.region] = False
            greatest, least = (is_padding & (data == bits) & bool(bits) for bits in (old.max_bits, old.min_bits))
            data = self._carry(old, new, np.where(defined & ~greatest & ~least, data, 0))
            data[greatest], data[least] = new.max_bits, new.min_bits
        if image := tile.feature_map:
            tile = replace(tile, feature_map=image._replace(padding=self._element(old, image.padding)))
        others = {pe: self._tile(each) for pe, each in tile.others.items()}
        return replace(tile, dtype=new, data=data, defined=defined, capacity=capacity, others=others)

    def _room(self, tile: Tile, dtype: DataType) -> tuple[int, tuple[int, int]]:
        """A tile's new capacity and shape. A predicate has the rows of its data, and a byte for each element (E13)."""
        capacity, (rows, columns) = self._capacity(tile.capacity, tile.dtype), tile.shape
        if dtype is PRED:
            old = self._work and self._work.header.dtype
            if old and old in self._types and not self._resizes:
                rows = rows * old.bits // self._types[old].bits
            return max(capacity, power_of_two(rows * columns)), (rows, columns)
        if not tile.layout.is_cube:
            return capacity, (derived_rows(capacity, columns, dtype), columns)
        if dtype not in CUBE_TYPES:
            raise _UnsayableError
        rows, columns = cube_shape(tile.layout, dtype, tile.valid)
        return max(capacity, power_of_two(rows * columns * dtype.bits // 8)), (rows, columns)

    def _capacity(self, old: int, dtype: DataType | None) -> int:
        if not (self._resizes and dtype in self._types and dtype):
            return old
        new = max(old * self._types[dtype].bits // dtype.bits, CELL_BYTES)
        return min(new, MAX_CAPACITY if Tag.TILE_CAPACITY in self._case.tags else max(old, _PORTABLE_CAPACITY))

    def _word(self, word: Word) -> Word:
        instruction, bits = self._case.isa.decode(word), word.bits
        if not instruction or instruction.form.unit is not Unit.BLOCK:
            return word
        for field, old in zip(instruction.form.inputs, instruction.arguments, strict=False):
            if isinstance(field, Choice) and (new := self._argument(field.name, old)) != old:
                code = next((code for code, (_, meaning) in field.options.items() if meaning == new), None)
                if code is None:
                    raise _UnsayableError
                bits = field.recode(bits, code)
        return Word(bits, word.size)

    def _argument(self, field: str, old: object) -> object:
        if isinstance(old, DataType):
            return self._types.get(old, old)
        if field == "SizeCode" and old and isinstance(old, int) and (work := self._work):
            return self._capacity(old, work.results[0][1].dtype if work.results else work.header.dtype)
        return old


def _agree(actual: State, expected: State) -> bool:
    """A result's spare rows follow from its capacity, so one tile may have more of them than the other."""
    ours, theirs = (dict(named_tiles(state)) for state in (actual, expected))
    plain = [replace(state, tiles={}, shared_tiles={}) for state in (actual, expected)]
    return (
        plain[0] == plain[1]
        and ours.keys() == theirs.keys()
        and all(_hold_the_same(tile_of(ours[name]), tile_of(theirs[name])) for name in ours)
    )


def _hold_the_same(one: Tile, other: Tile) -> bool:
    both = tuple(map(slice, map(min, one.shape, other.shape)))
    cut = [
        replace(each, data=each.data[both], defined=each.defined[both], capacity=0, others={}) for each in (one, other)
    ]
    return (
        cut[0] == cut[1]
        and one.others.keys() == other.others.keys()
        and all(_hold_the_same(one.others[pe], other.others[pe]) for pe in one.others)
    )


def _is_as_settled(new: Sequence[Commit], old: Sequence[Commit]) -> bool:
    """Whether the specification leaves no more open in the new types than the old case allows for."""
    for ours, theirs in zip(new, old, strict=True):
        if ours.readings != theirs.readings or (ours.latitude and not _same_flags(ours, theirs)):
            return False
        work = ours.tiles
        if _cramps_a_predicate(ours) and not _cramps_a_predicate(theirs):
            return False
        # The model does not mark that a floating remainder of zero is open.
        remainders = work.results if work and "REM" in repr(work.header.operation) else []
        if any(tile.dtype.is_float and not tile.data[tile.region].all() for _, tile in remainders):
            return False
    return True


def _cramps_a_predicate(commit: Commit) -> bool:
    """Whether a comparison's result has less than a byte for each element, which the ASL refuses (E13)."""
    if not (commit.tiles and "CMP" in repr(commit.tiles.header.operation)):
        return False
    capacities = [each.capacity for each in commit.tiles.header.tiles if each.capacity]
    return any(tile and tile.data.size > capacity for tile in commit.tiles.sources for capacity in capacities)


def _same_flags(ours: Commit, theirs: Commit) -> bool:
    """A case that leaves more than flags open is never said anew."""
    assert ours.latitude
    is_of_flags = not (ours.latitude.ulps or ours.latitude.contested) and ours.latitude.elements is None
    return is_of_flags and bool(theirs.latitude and theirs.latitude.flags == ours.latitude.flags)

"""Which tiles a case needs, where they go among those that earlier cases have left, and how they are shown.

No instruction frees a tile. So a case's tiles lie on top of the earlier ones in each hand, and its words are given the
names that they then have. With relative names (E7) those are the case's own, unless it names a tile that is not there.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from avs.dut_adapters.elf import transfers
from avs.dut_adapters.elf.code import Block, Code, patterned
from avs.dut_adapters.elf.platform import Aid, Platform, UnlowerableError
from avs.dut_adapters.elf.rehearsal import Rehearsal
from avs.dut_adapters.elf.transfers import CAPACITIES, NO_SUCH_DESCRIPTOR, carrier, in_whole_bytes
from avs.model import State, Tile, TileNaming, Word
from avs.model.block.bindings import PE_MASKS, TILE_SOURCES
from avs.model.block.tile_start import started_operation
from avs.model.numerics.formats import PRED, U8, Bits
from avs.model.tile.descriptors import capacity_in_use
from avs.model.tile.storage import ALL_PES, CELL_BYTES, HAND_SIZE, HANDS, pack, smallest_tile, unpack

_PLAIN_NAMES = 3
"""A case that names a tile further into a hand is about that name, which is then not changed."""
_FILLER = smallest_tile([[0]])
"""Takes up a register below one that a case gives."""
_UNKNOWN = Tile(U8, np.zeros((0, 0), np.uint8), np.zeros((0, 0), bool), (0, 0), 0)
"""Stands for a tile of which we know only that it is there."""


@dataclass(frozen=True)
class ShownTile:
    number: int
    tile: Tile | None
    """As the model leaves it. None is a register that should be unallocated."""
    is_shared: bool = False

    @cached_property
    def _blank(self) -> Bits:
        """The pattern, changed wherever an element that was never stored would look right."""
        assert self.tile
        numbers = carrier(self.tile)
        data, bits = in_whole_bytes(numbers)[: numbers.valid[0] + 1], numbers.dtype.bits
        pattern = unpack(patterned(data.size * bits // 8), bits, (data.shape[0], data.shape[1]))
        blank: Bits = pattern ^ (pattern == data)
        return blank

    @cached_property
    def blank(self) -> bytes:
        return pack(self._blank, carrier(self.tile).dtype.bits) if self.tile else patterned(CELL_BYTES)

    @property
    def columns(self) -> int:
        """Of the tile as it lies in memory."""
        return int(self._blank.shape[1])

    def stored(self, values: Bits) -> bytes:
        """What a store leaves, of a tile with these elements."""
        assert self.tile
        after, region = self._blank.copy(), self.tile.region
        np.copyto(after[region], values[region], where=self.tile.defined[region], casting="unsafe")
        return pack(after, carrier(self.tile).dtype.bits)

    def mask(self, is_open: NDArray[np.bool_]) -> bytes:
        """Ones over all of that, but for these elements and those that are undefined."""
        assert self.tile
        bits, region = carrier(self.tile).dtype.bits, self.tile.region
        mask = np.full_like(self._blank, (1 << bits) - 1)
        mask[region][(is_open | ~self.tile.defined)[region]] = 0
        return pack(mask, bits)

    def read(self, contents: bytes) -> Tile | None:
        """What memory cannot show is the model's. Elements that were stored outside the valid region enlarge it."""
        tile = self.tile
        if contents == self.blank:
            return tile if tile and not tile.defined[tile.region].any() else None
        if tile is None:
            return _UNKNOWN
        before, data = self._blank, tile.data.copy()
        after = unpack(contents, carrier(tile).dtype.bits, (before.shape[0], before.shape[1]))
        data[tile.region] = after[tile.region]
        rows, columns = np.argwhere(after != before).max(axis=0, initial=-1) + 1
        return replace(tile, data=data, valid=(max(tile.valid[0], int(rows)), max(tile.valid[1], int(columns))))


class Hands(NamedTuple):
    """What the cases of a program have left so far."""

    depths: tuple[int, ...] = (0,) * len(HANDS)
    capacity: int = 0
    shared: frozenset[int] = frozenset()


class TilePlan:
    def __init__(self, rehearsal: Rehearsal, asked: State, platform: Platform) -> None:
        """`asked` is the end of the case as it is written. A tile that only stands in for one of those is not shown."""
        given, final, self._platform = rehearsal.given, rehearsal.outcome.state, platform
        self._sources, self._destinations, self._shared = set[int](), list[tuple[int, int]](), set(final.shared_tiles)
        self._note_bindings(rehearsal.request.program)
        self.matters = bool(final.tiles or self._sources or self._destinations or self._shared)
        self.shown: list[ShownTile] = []
        self.given: dict[int, Tile] = {}
        if not self.matters:
            return
        idle = self._idle_and_unmakeable(given.tiles, final.tiles)
        given, final = (
            replace(state, tiles={number: tile for number, tile in state.tiles.items() if number not in idle})
            for state in (given, final)
        )
        for tile in *given.tiles.values(), *final.tiles.values():
            _check(tile, platform)
        if self._shared and platform.has(Aid.TILES):
            platform.require(Aid.SHARED_TILES)
        if any(
            each.tile.pe_mask not in PE_MASKS[1:] or each.initialized not in PE_MASKS
            for each in final.shared_tiles.values()
        ):
            raise UnlowerableError(NO_SUCH_DESCRIPTOR)
        gaps = {below for number in given.tiles for below in range(number - number % HAND_SIZE, number)}
        gaps -= given.tiles.keys()
        if gaps & (self._sources | final.tiles.keys()):
            raise UnlowerableError("no instruction leaves a gap in a hand of tiles")
        self.given, self.given_shared = dict.fromkeys(gaps, _FILLER) | given.tiles, given.shared_tiles
        self.before, self.after = _depths(self.given), _depths({*self.given, *final.tiles})
        self.renamed = self._sources - (final.tiles.keys() if self.is_relative else set())
        stand_ins = {number for number, tile in final.tiles.items() if tile.shape != asked.tiles[number].shape}
        self.shown = [each for each in self._shown(given, final) if each.is_shared or each.number not in stand_ins]
        predicates = [tile for tile in self.given.values() if tile.dtype is PRED]
        unpublished = [each.tile for each in given.shared_tiles.values() if not each.published]
        if unpublished and not platform.supports("TMOV"):
            raise UnlowerableError("the device does not support TMOV")
        self.helpers = [*map(carrier, predicates), *map(Tile.defined_throughout, unpublished)]
        """The tiles from which the given ones are made."""
        readers = [carrier(each.tile) for each in self.shown if each.tile and each.tile.dtype is PRED] * 2
        self._reader_count = len(readers)
        extra = [*self.helpers, *readers, *[_FILLER] * len(gaps)]
        self._capacity = capacity_in_use(final) + sum(each.capacity * each.pe_mask.bit_count() for each in extra)
        self._headroom = sum(capacity for _, capacity in self._destinations) * ALL_PES.bit_count()
        if not self.place(Hands()):
            raise UnlowerableError("no hand is free for the tiles through which its own are made and read")

    @property
    def is_relative(self) -> bool:
        return self._platform.naming is TileNaming.RELATIVE

    def _note_bindings(self, program: Sequence[Word]) -> None:
        for word in program:
            if not (instruction := self._platform.target.isa.decode(word)):
                continue
            form = instruction.form
            if form.edge and started_operation(form, word.bits):
                self._platform.require(Aid.TILES)
            if form.mnemonic in ("B.IOT", "B.IOS"):
                codes = form.codes(word.bits)
                self._sources |= {codes[field.name] for field in TILE_SOURCES if field.name in codes}
                self._shared |= {codes["SharedTID"]} if "SharedTID" in codes else set()
                if "DstTile" in codes:
                    self._destinations.append((codes["DstTile"], CELL_BYTES << codes["SizeCode"] >> 1))

    def _idle_and_unmakeable(self, given: Mapping[int, Tile], final: Mapping[int, Tile]) -> set[int]:
        """Bystanders that lie past a gap which the case fills, or are partly undefined. The case runs without them."""
        idle = {number for number, tile in given.items() if final.get(number) is tile} - self._sources
        made = {number // HAND_SIZE: number for number in sorted(final.keys() - given.keys())}
        return {
            number
            for number in idle
            if number > made.get(number // HAND_SIZE, number) or not given[number].is_region_defined
        }

    def _shown(self, given: State, final: State) -> Iterator[ShownTile]:
        """In the order in which they are stored. A trap skips the rest, so those most likely to be missing are last."""
        for number, shared in sorted(final.shared_tiles.items()):
            yield ShownTile(number, shared.tile, is_shared=True)
        for number in sorted(final.tiles, key=lambda each: (final.tiles[each] is not given.tiles.get(each), each)):
            yield ShownTile(number, final.tiles[number])
        for hand in sorted({hand for hand, _ in self._destinations}):
            if self.before[hand] == self.after[hand] < HAND_SIZE and self._platform.has(Aid.TILE_TRAPS):
                yield ShownTile(hand * HAND_SIZE + self.after[hand], None)

    def is_pinned(self, hand: int) -> bool:
        return any(number // HAND_SIZE == hand and number % HAND_SIZE >= _PLAIN_NAMES for number in self.renamed)

    def place(self, left: Hands) -> "PlacedTiles | None":
        """None if the case cannot follow what is left."""
        if not self.matters:
            return PlacedTiles(self, left, left, [], [])
        too_large = left.capacity + self._capacity + self._headroom > self._platform.tile_capacity
        if (left.capacity and too_large) or left.shared & self._shared:
            return None
        named, needs = _depths(self._sources), list(self.before)
        for hand, _ in self._destinations:
            needs[hand] = min(needs[hand] + 1, HAND_SIZE)
        needs = [max(each) for each in zip(needs, named, self.after, strict=True)]
        room = [HAND_SIZE - depth - need for depth, need in zip(left.depths, needs, strict=True)]
        hands = range(len(HANDS))
        if min(room) < 0 or any(left.depths[hand] and self.is_pinned(hand) for hand in hands):
            return None
        spare: list[int] = []
        for count in range(len(self.helpers) + self._reader_count):
            is_helper = count < len(self.helpers)
            free = [hand for hand in hands if room[hand] and not (is_helper and self.is_pinned(hand))]
            if not free:
                return None
            spare.append(max(free, key=lambda hand: (bool(left.capacity) or not named[hand], room[hand])))
            room[spare[-1]] -= 1
        depths = tuple(left.depths[hand] + self.after[hand] + spare.count(hand) for hand in hands)
        after = Hands(depths, left.capacity + self._capacity, left.shared | self._shared)
        return PlacedTiles(self, left, after, spare[: len(self.helpers)], spare[len(self.helpers) :])


class PlacedTiles:
    """A case's tiles in one program."""

    def __init__(self, plan: TilePlan, left: Hands, leaves: Hands, helpers: list[int], readers: list[int]) -> None:
        self._plan, self.leaves = plan, leaves
        self._helper_hands, self._reader_hands = helpers, readers
        self._depths = list(left.depths)
        self._bases = [depth + helpers.count(hand) for hand, depth in enumerate(left.depths)]
        """How many tiles lie below the case's own."""

    def renamed(self, word: Word, platform: Platform) -> Word:
        instruction = platform.target.isa.decode(word) if self._plan.matters else None
        for field in instruction.form.inputs if instruction else ():
            if field in TILE_SOURCES and (number := field.extract(word.bits)) in self._plan.renamed:
                word = word._replace(bits=field.recode(word.bits, number + self._bases[number // HAND_SIZE]))
        return word

    def build(self, code: Code) -> None:
        plan = self._plan
        places = [self._load(code, tile, hand) for tile, hand in zip(plan.helpers, self._helper_hands, strict=True)]
        predicates = [number for number, tile in plan.given.items() if tile.dtype is PRED]
        helpers = dict(zip(predicates, places, strict=False))
        inserted = iter(places[len(predicates) :])
        for number, shared in plan.given_shared.items():
            if shared.published:
                transfers.load_shared(code, shared.tile, number)
            else:
                transfers.insert_shared(code, shared.tile, number, self._name(*next(inserted)))
        for number, tile in sorted(plan.given.items(), reverse=plan.is_relative):
            if tile.dtype is PRED:
                transfers.make_predicate(code, tile, number // HAND_SIZE, self._name(*helpers[number]))
                self._took(number // HAND_SIZE)
            else:
                self._load(code, tile, number // HAND_SIZE)

    def store(self, code: Code, blocks: Sequence[tuple[ShownTile, Block]]) -> None:
        """A register that should be unallocated is stored too, which should trap. Predicates take new tiles to read."""
        self._depths = [base + depth for base, depth in zip(self._bases, self._plan.after, strict=True)]
        absent = [(each, block) for each, block in blocks if not each.tile]
        predicates = [(each, block) for each, block in blocks if each.tile and each.tile.dtype is PRED]
        plain = [(each, block) for each, block in blocks if each.tile and each.tile.dtype is not PRED]
        for group in filter(None, [plain + absent[:1], *([each] for each in absent[1:]), predicates]):
            after = code.label()
            if code.platform.has(Aid.TRAPS):
                with code.bundle("SYS"):
                    code.catch_traps(after)
            for shown, block in group:
                self._store(code, shown, block)
            code.put(after)

    def _store(self, code: Code, shown: ShownTile, block: Block) -> None:
        tile, (hand, index) = shown.tile, divmod(shown.number, HAND_SIZE)
        if tile is None:
            return transfers.store_unallocated(code, hand * HAND_SIZE + self._depths[hand], block)
        if shown.is_shared:
            return transfers.store_shared(code, tile, shown.number, block, pe_mask=tile.pe_mask)
        place = hand, self._bases[hand] + (self._plan.after[hand] - 1 - index if self._plan.is_relative else index)
        numbers = carrier(tile)
        if tile.dtype is PRED:
            ones = self._load(code, replace(numbers, data=np.ones_like(numbers.data)), self._reader_hands.pop())
            hand = self._reader_hands.pop()
            transfers.select_ones(code, numbers, hand, predicate=self._name(*place), ones=self._name(*ones))
            place = self._took(hand)
        return transfers.store(code, numbers, self._name(*place), block)

    def _load(self, code: Code, tile: Tile, hand: int) -> tuple[int, int]:
        transfers.load(code, tile, hand)
        return self._took(hand)

    def _took(self, hand: int) -> tuple[int, int]:
        """The place of a new tile: its hand, and how many are older."""
        self._depths[hand] += 1
        return hand, self._depths[hand] - 1

    def _name(self, hand: int, older: int) -> int:
        return hand * HAND_SIZE + (self._depths[hand] - 1 - older if self._plan.is_relative else older)


def _depths(numbers: Iterable[int]) -> list[int]:
    depths = [0] * len(HANDS)
    for hand, index in (divmod(number, HAND_SIZE) for number in numbers):
        depths[hand] = max(depths[hand], index + 1)
    return depths


def _check(tile: Tile, platform: Platform) -> None:
    platform.require(Aid.PREDICATES if tile.dtype is PRED else Aid.TILES)
    if tile.feature_map:
        raise UnlowerableError("no instruction sets a feature map (E10)")
    if tile.valid[0] > tile.shape[0] or not tile.is_region_defined:
        raise UnlowerableError("a tile's valid region is not all defined, so it cannot be loaded or stored")
    if tile.capacity not in CAPACITIES or tile.pe_mask not in PE_MASKS[1:]:
        raise UnlowerableError(NO_SUCH_DESCRIPTOR)
    if tile.dtype is PRED and tile.capacity < tile.data.size:
        raise UnlowerableError("the ASL cannot read a predicate that has under a byte for each element (E13)")
    carrier(tile)

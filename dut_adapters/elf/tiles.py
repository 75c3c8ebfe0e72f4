"""Builds tiles from memory, and stores them there.

Versions of PTO count a hand's tiles from its oldest or from its newest (E7). So that a portable case runs under both,
a hand that we add to is filled so that each name which we use means the same from either end.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from avs.dut_adapters.elf.code import SLOT, Block, Code, patterned
from avs.dut_adapters.elf.target import NO_SUCH_DESCRIPTOR, Aid, Target, UnlowerableError
from avs.model import DATA_TYPES, PTO, Layout, Tile, Word
from avs.model.block.bindings import PE_MASKS, size_name
from avs.model.numerics.formats import PRED, U8, Bits
from avs.model.tile.cube_layout import CUBE_LAYOUTS
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, HANDS, TILE_NAMES, pack, unpack
from avs.model.tile.tlsu.footprint import dense_stride

_CAPACITIES = [CELL_BYTES << n for n in range((MAX_CAPACITY // CELL_BYTES).bit_length())]
_NO_HAND = "no hand is free for the numbers through which a predicate is made and read"
_FILLER = Tile(U8, np.zeros((1, CELL_BYTES), np.uint8), np.ones((1, CELL_BYTES), bool), (1, 1), CELL_BYTES)
"""Takes up a register below one that a case gives."""
_UNKNOWN = Tile(U8, np.zeros((0, 0), np.uint8), np.zeros((0, 0), bool), (0, 0), 0)
"""Stands for a tile of which we know only that it is there."""


class Stored(NamedTuple):
    """Where a tile register goes in the result area."""

    number: int
    tile: Tile | None
    """As the model leaves it."""
    elements: Block
    done: Block

    def read(self, result: bytes) -> Tile | None:
        """What memory cannot show is the model's. Elements that were stored outside the valid region enlarge it."""
        if self.done.within(result) == patterned(self.done.size):
            return None
        if self.tile is None:
            return _UNKNOWN
        tile, carrier = self.tile, _carrier(self.tile)
        before = _blank(carrier)
        after = unpack(self.elements.within(result), carrier.dtype.bits, (before.shape[0], before.shape[1]))
        data = tile.data.copy()
        data[tile.region] = after[tile.region]
        rows, columns = np.argwhere(after != before).max(axis=0, initial=-1) + 1
        return replace(tile, data=data, valid=(max(tile.valid[0], int(rows)), max(tile.valid[1], int(columns))))


class TilePlan:
    """How the tiles that a case starts from are made, and those that it ends with are shown."""

    def __init__(self, given: Mapping[int, Tile], final: Mapping[int, Tile], program: Sequence[Word], target: Target):
        for tile in final.values():
            target.require(Aid.PREDICATES if tile.dtype is PRED else Aid.TILES)
            _check(tile)
        sources, destinations = _bound(program)
        filled = {number // HAND_SIZE for number in final.keys() - given.keys()}
        gaps = {below for number in given for below in range(number - number % HAND_SIZE, number)} - given.keys()
        if gaps & (sources | final.keys()):
            raise UnlowerableError("no instruction leaves a gap in a hand of tiles")
        self._given = dict(sorted({**dict.fromkeys(gaps, _FILLER), **given}.items()))
        self._final = dict(sorted(final.items()))
        self._depths = Counter(number // HAND_SIZE for number in {*self._given, *final})
        self.empty_handed = sorted(destinations - filled)
        """The hands that the case names as destinations, and that must get no tile."""
        self._spare: list[Tile] = []
        self._spare_hand: int | None = None
        if _predicate_hands(given):
            unallocated = {number // HAND_SIZE for number in sources - given.keys()}
            self._choose_spare_hand(filled | unallocated | _predicate_hands(given), destinations)

    def _choose_spare_hand(self, taken: set[int], destinations: set[int]) -> None:
        """It holds its own tiles and then a carrier for each predicate, as a palindrome."""
        free = set(range(len(HANDS))) - taken
        hand = self._spare_hand = min(free, key=lambda n: (self._depths[n], n in destinations), default=None)
        half = [tile for number, tile in self._given.items() if number // HAND_SIZE == hand]
        half += [_carrier(tile) for tile in self._given.values() if tile.dtype is PRED]
        self._spare = half + half[-2::-1]
        if hand is None or len(self._spare) > HAND_SIZE:
            raise UnlowerableError(_NO_HAND)

    def build(self, code: Code) -> None:
        spare_hand = self._spare_hand or 0
        for tile in self._spare:
            _load(code, tile, spare_hand)
        carriers = count(spare_hand * HAND_SIZE + self._depths[spare_hand])
        for number, tile in self._given.items():
            hand = number // HAND_SIZE
            if tile.dtype is PRED:
                carrier, operands = _carrier(tile), f"{TILE_NAMES[next(carriers)]}, {_binding(tile, hand)}"
                _bundle(code, f"BSTART.VEC TCMPS, {carrier.dtype.name}; B.DATR Null, NE", carrier, operands)
            elif hand != self._spare_hand:
                _load(code, tile, hand)

    def store(self, code: Code) -> list[Stored]:
        """Predicates come last, since reading one takes new tiles."""
        depths = self._depths.copy()
        if self._spare_hand is not None:
            depths[self._spare_hand] = len(self._spare)
        absent = [hand * HAND_SIZE + depths[hand] for hand in self.empty_handed if depths[hand] < HAND_SIZE]
        stored = [_probe(code, number) for number in absent if code.target.has(Aid.TILE_TRAPS)]
        for number, tile in sorted(self._final.items(), key=lambda item: item[1].dtype is PRED):
            with code.guarded():
                name = self._as_numbers(code, number, depths) if tile.dtype is PRED else TILE_NAMES[number]
                stored.append(_store(code, number, tile, name))
        return stored

    def _as_numbers(self, code: Code, number: int, depths: Counter[int]) -> str:
        """Made once more than its hand is deep, a tile has the hand's next name from either end."""
        carrier = _carrier(self._final[number])
        hands = sorted(set(range(len(HANDS))) - _predicate_hands(self._final), key=depths.__getitem__)[:2]
        if len(hands) < 2 or 2 * depths[hands[1]] >= HAND_SIZE:
            raise UnlowerableError(_NO_HAND)
        ones, numbers = (TILE_NAMES[hand * HAND_SIZE + depths[hand]] for hand in hands)
        for _ in range(depths[hands[0]] + 1):
            _load(code, replace(carrier, data=np.ones_like(carrier.data)), hands[0])
        for _ in range(depths[hands[1]] + 1):
            operands = f"{TILE_NAMES[number]}, {ones}, {_binding(carrier, hands[1])}"
            _bundle(code, f"BSTART.VEC TSELS, {carrier.dtype.name}", carrier, operands)
        depths.update({hand: depths[hand] + 1 for hand in hands})
        return numbers


def _check(tile: Tile) -> None:
    if tile.feature_map:
        raise UnlowerableError("no instruction sets a feature map (E10)")
    if tile.valid[0] > tile.shape[0] or not tile.defined[tile.region].all():
        raise UnlowerableError("a tile's valid region is not all defined, so it cannot be loaded or stored")
    if tile.capacity not in _CAPACITIES or not tile.pe_mask or tile.pe_mask not in PE_MASKS:
        raise UnlowerableError(NO_SUCH_DESCRIPTOR)
    if tile.dtype is PRED and tile.capacity < tile.data.size:
        raise UnlowerableError("the ASL cannot read a predicate that has under a byte for each element (E13)")
    _carrier(tile)


def _bound(program: Sequence[Word]) -> tuple[set[int], set[int]]:
    """The source registers and the destination hands that a program names."""
    forms = [(each.form, word) for word in program if (each := PTO.decode(word)) and each.form.mnemonic == "B.IOT"]
    codes = [item for form, word in forms for item in form.codes(word.bits).items()]
    return {code for name, code in codes if "SrcTile" in name}, {code for name, code in codes if name == "DstTile"}


def _predicate_hands(tiles: Mapping[int, Tile]) -> set[int]:
    return {number // HAND_SIZE for number, tile in tiles.items() if tile.dtype is PRED}


def _carrier(tile: Tile) -> Tile:
    """The tile as it passes through memory: a predicate as ones and zeros, in integers that fill a tile."""
    if tile.dtype is not PRED:
        return tile
    for size in 1, 2, 4, 8:
        if (capacity := tile.data.size * size) in _CAPACITIES:
            dtype = DATA_TYPES[f"U{8 * size}"]
            return replace(tile, dtype=dtype, data=tile.data.astype(dtype.carrier), capacity=capacity)
    raise UnlowerableError(NO_SUCH_DESCRIPTOR)


def _in_whole_bytes(tile: Tile) -> Bits:
    return np.pad(tile.data, [(0, 0), (0, 1)]) if tile.shape[1] * tile.dtype.bits % 8 else tile.data


def _blank(tile: Tile) -> Bits:
    """The pattern, changed wherever an element that was never stored would look right."""
    data, bits = _in_whole_bytes(tile), tile.dtype.bits
    pattern = unpack(patterned(data.size * bits // 8), bits, (data.shape[0], data.shape[1]))
    blank: Bits = pattern ^ (pattern == data)
    return blank


def _binding(tile: Tile, hand: int | None = None) -> str:
    return f"mask={tile.pe_mask:04b}, <last>" + (
        "" if hand is None else f", ->{HANDS[hand]}<{size_name(tile.capacity)}>"
    )


def _bundle(code: Code, start: str, tile: Tile, operands: str, *more: str) -> None:
    dimensions = (tile.valid[1], tile.valid[0], tile.shape[1])[: 2 if tile.layout in CUBE_LAYOUTS else 3]
    code.emit(
        start, *(f"B.DIM LB{n}={size}" for n, size in enumerate(dimensions)), f"B.IOT {operands}", *more, "C.BSTOP"
    )


def _transfer(code: Code, start: str, tile: Tile, operands: str, block: Block) -> None:
    code.set_all(block, dense_stride(tile.dtype, tile.shape[1]))
    _bundle(code, start, tile, operands, "B.IOR a0, a1")


def _load(code: Code, tile: Tile, hand: int) -> None:
    start = f"BSTART.TLOAD {tile.dtype.name}"
    if tile.layout in CUBE_LAYOUTS:
        start += f"; B.DATR ND2{tile.layout.removeprefix('CUBE_')}, Null"
    elif tile.layout is not Layout.ROW_MAJOR:
        start += f"; B.DATR ND2{'DN' if tile.layout is Layout.COLUMN_MAJOR else tile.layout}"
    block = code.constants.add(pack(_in_whole_bytes(tile)[: tile.valid[0]], tile.dtype.bits))
    _transfer(code, start, tile, _binding(tile, hand), block)


def _store(code: Code, number: int, tile: Tile, name: str) -> Stored:
    carrier = _carrier(tile)
    start = f"BSTART.TSTORE {carrier.dtype.name}"
    if tile.layout in CUBE_LAYOUTS:
        start += f"; B.DATR {tile.layout.removeprefix('CUBE_')}2ND, Null"
    elements = code.result.add(pack(_blank(carrier), carrier.dtype.bits))
    _transfer(code, start, carrier, f"{name}, {_binding(tile)}", elements)
    return Stored(number, tile, elements, _note_done(code))


def _probe(code: Code, number: int) -> Stored:
    """Store a register that should be unallocated, which should trap."""
    spill = code.reserve(CELL_BYTES)
    with code.guarded():
        code.set_all(spill)
        code.emit(f"BSTART.TSTORE U8; B.IOT {TILE_NAMES[number]}, mask=1111, <last>; B.IOR a0, zero; C.BSTOP")
        return Stored(number, None, spill, _note_done(code))


def _note_done(code: Code) -> Block:
    done = code.reserve(SLOT)
    with code.bundle():
        code.set("a0", done)
        code.emit("swi zero, [a0, 0]")
    return done

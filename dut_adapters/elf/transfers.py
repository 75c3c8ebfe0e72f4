"""The bundles that carry one tile from memory to a register, or back. A predicate goes by way of numbers."""

from dataclasses import replace

import numpy as np

from avs.dut_adapters.elf.code import Block, Code
from avs.dut_adapters.elf.platform import UnlowerableError
from avs.model import DATA_TYPES, Layout, Tile
from avs.model.block.bindings import size_name
from avs.model.numerics.formats import PRED, Bits
from avs.model.tile.cube_layout import CUBE_LAYOUTS
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.storage import ALL_PES, CELL_BYTES, HANDS, SHARED_TILE_NAMES, TILE_NAMES, pack
from avs.model.tile.tlsu.footprint import dense_stride

NO_SUCH_DESCRIPTOR = "no instruction makes a tile with such a descriptor"
CAPACITIES = [CELL_BYTES << n for n in range((MAX_CAPACITY // CELL_BYTES).bit_length())]


def carrier(tile: Tile) -> Tile:
    """The tile as it passes through memory: a predicate as ones and zeros, in integers that fill a tile."""
    if tile.dtype is not PRED:
        return tile
    for size in 1, 2, 4, 8:
        if (capacity := tile.data.size * size) in CAPACITIES:
            dtype = DATA_TYPES[f"U{8 * size}"]
            return replace(tile, dtype=dtype, data=tile.data.astype(dtype.carrier), capacity=capacity)
    raise UnlowerableError(NO_SUCH_DESCRIPTOR)


def in_whole_bytes(tile: Tile) -> Bits:
    return np.pad(tile.data, [(0, 0), (0, 1)]) if tile.shape[1] * tile.dtype.bits % 8 else tile.data


def load(code: Code, tile: Tile, hand: int) -> None:
    _load(code, tile, f"B.IOT {_result(tile, hand)}")


def load_shared(code: Code, tile: Tile, number: int) -> None:
    _load(code, tile, _shared_result(tile, number))


def insert_shared(code: Code, tile: Tile, number: int, source: int) -> None:
    """Unlike a load, this does not publish."""
    sources = f"B.IOT {TILE_NAMES[source]}, {_last(tile)}"
    code.emit(f"BSTART.TMOV.L2S.INSERT {tile.dtype.name}", sources, _shared_result(tile, number), "C.BSTOP")


def make_predicate(code: Code, tile: Tile, hand: int, source: int) -> None:
    start = f"BSTART.VEC TCMPS, {carrier(tile).dtype.name}; B.DATR Null, NE"
    _bundle(code, start, tile, f"B.IOT {TILE_NAMES[source]}, {_result(tile, hand)}")


def select_ones(code: Code, numbers: Tile, hand: int, *, predicate: int, ones: int) -> None:
    operands = f"B.IOT {TILE_NAMES[predicate]}, {TILE_NAMES[ones]}, {_result(numbers, hand)}"
    _bundle(code, f"BSTART.VEC TSELS, {numbers.dtype.name}", numbers, operands)


def store(code: Code, tile: Tile, source: int, block: Block) -> None:
    start = f"BSTART.TSTORE {tile.dtype.name}"
    if tile.layout in CUBE_LAYOUTS:
        start += f"; B.DATR {tile.layout.removeprefix('CUBE_')}2ND, Null"
    _transfer(code, start, tile, f"B.IOT {TILE_NAMES[source]}, {_last(tile)}", block)


def store_shared(code: Code, tile: Tile, number: int, block: Block, *, pe_mask: int) -> None:
    start = f"BSTART.TSTORE{'.SPART' * (pe_mask != ALL_PES)} {tile.dtype.name}{_to_layout(tile)}"
    _transfer(code, start, tile, f"B.IOS {SHARED_TILE_NAMES[number]}, mask={pe_mask:04b}", block)


def store_unallocated(code: Code, source: int, block: Block) -> None:
    code.set_all(block)
    code.emit(f"BSTART.TSTORE U8; B.IOT {TILE_NAMES[source]}, mask=1111, <last>; B.IOR a0, zero; C.BSTOP")


def _load(code: Code, tile: Tile, binding: str) -> None:
    block = code.constants.add(pack(in_whole_bytes(tile)[: tile.valid[0]], tile.dtype.bits))
    _transfer(code, f"BSTART.TLOAD {tile.dtype.name}{_to_layout(tile)}", tile, binding, block)


def _to_layout(tile: Tile) -> str:
    if tile.layout in CUBE_LAYOUTS:
        return f"; B.DATR ND2{tile.layout.removeprefix('CUBE_')}, Null"
    if tile.layout is Layout.ROW_MAJOR:
        return ""
    return f"; B.DATR ND2{'DN' if tile.layout is Layout.COLUMN_MAJOR else tile.layout}"


def _last(tile: Tile) -> str:
    return f"mask={tile.pe_mask:04b}, <last>"


def _result(tile: Tile, hand: int) -> str:
    return f"{_last(tile)}, ->{HANDS[hand]}<{size_name(tile.capacity)}>"


def _shared_result(tile: Tile, number: int) -> str:
    return f"B.IOS mask={tile.pe_mask:04b}, ->{SHARED_TILE_NAMES[number]}<{size_name(tile.capacity)}>"


def _bundle(code: Code, start: str, tile: Tile, *bindings: str) -> None:
    dimensions = (tile.valid[1], tile.valid[0], tile.shape[1])[: 2 if tile.layout in CUBE_LAYOUTS else 3]
    code.emit(start, *(f"B.DIM LB{n}={size}" for n, size in enumerate(dimensions)), *bindings, "C.BSTOP")


def _transfer(code: Code, start: str, tile: Tile, binding: str, block: Block) -> None:
    code.set_all(block, dense_stride(tile.dtype, tile.shape[1]))
    _bundle(code, start, tile, binding, "B.IOR a0, a1")

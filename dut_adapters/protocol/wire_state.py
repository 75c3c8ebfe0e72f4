"""A state as the device protocol writes it."""

import re
from typing import Annotated

import msgspec
import numpy as np

from avs.model import DATA_TYPES, Layout, Memory, State, Tile
from avs.model.bits import WORD_MASK
from avs.model.registers import GPR_COUNT, QUEUE_DEPTH
from avs.model.state import DEFAULT_MEMORY_SIZE, DEFAULT_TILE_CAPACITY
from avs.model.tile.storage import SHARED_TILE_NAMES, TILE_NAMES, FeatureMap, SharedTile, pack, unpack

Count = Annotated[int, msgspec.Meta(ge=0, le=2**32)]
_Size = Annotated[int, msgspec.Meta(ge=0)]
_Extent = Annotated[int, msgspec.Meta(ge=0, le=2**20)]
_Mask = Annotated[str, msgspec.Meta(pattern=r"^[01]{4}$")]
_Queue = Annotated[list[str], msgspec.Meta(max_length=QUEUE_DEPTH)]
_is_word = re.compile(r"0[xX]0*[0-9a-fA-F]{1,16}").fullmatch


class WireTile(msgspec.Struct, omit_defaults=True):
    dtype: str
    layout: Layout
    capacity: _Size
    pe_mask: _Mask
    shape: tuple[_Extent, _Extent]
    valid: tuple[_Extent, _Extent]
    data: str
    defined: str | None = None
    """A device that does not track definedness may leave this out, which says that every element is defined."""
    feature_map: dict[str, bool | int | str] | None = None


class WireSharedTile(WireTile, kw_only=True):
    initialized: _Mask
    published: bool


class WireState(msgspec.Struct, omit_defaults=True):
    tpc: str = "0x0"
    core_state: str = "0x0"
    gpr: dict[Annotated[int, msgspec.Meta(ge=0, lt=GPR_COUNT)], str] = {}
    t: _Queue = []
    u: _Queue = []
    tiles: dict[Annotated[int, msgspec.Meta(ge=0, lt=len(TILE_NAMES))], WireTile] = {}
    shared_tiles: dict[Annotated[int, msgspec.Meta(ge=0, lt=len(SHARED_TILE_NAMES))], WireSharedTile] = {}
    memory: dict[str, str] = {}
    memory_size: _Size | None = None
    tile_capacity: _Size | None = None
    handled_traps: _Size = 0


def decode_word(text: str) -> int:
    if not _is_word(text):
        raise ValueError(f"{text[:40]!r} is not a 0x hex word of at most 64 bits")
    return int(text, 16)


def encode_state(state: State) -> WireState:
    return WireState(
        hex(state.tpc),
        hex(state.core_state),
        {number: hex(value) for number, value in enumerate(state.gpr) if value},
        [hex(value) for value in state.t],
        [hex(value) for value in state.u],
        {number: _encode_tile(tile) for number, tile in state.tiles.items()},
        {number: _encode_shared_tile(shared) for number, shared in state.shared_tiles.items()},
        {hex(address): data.hex() for address, data in state.memory.runs()},
        None if state.memory_size == DEFAULT_MEMORY_SIZE else state.memory_size,
        None if state.tile_capacity == DEFAULT_TILE_CAPACITY else state.tile_capacity,
        state.handled_traps,
    )


def decode_state(wire: WireState) -> State:
    gpr = [0] * GPR_COUNT
    for number, text in wire.gpr.items():
        gpr[number] = decode_word(text)
    if gpr[0]:
        raise ValueError(f"register 0 holds {gpr[0]:#x}, and is always zero")
    return State(
        decode_word(wire.tpc),
        decode_word(wire.core_state),
        gpr,
        tuple(map(decode_word, wire.t)),
        tuple(map(decode_word, wire.u)),
        {number: _decode_tile(tile, f"tile {number}") for number, tile in wire.tiles.items()},
        {
            number: SharedTile(_decode_tile(tile, f"shared tile {number}"), int(tile.initialized, 2), tile.published)
            for number, tile in wire.shared_tiles.items()
        },
        _decode_memory(wire.memory),
        DEFAULT_MEMORY_SIZE if wire.memory_size is None else wire.memory_size,
        DEFAULT_TILE_CAPACITY if wire.tile_capacity is None else wire.tile_capacity,
        wire.handled_traps,
    )


def _decode_memory(runs: dict[str, str]) -> Memory:
    memory, end = Memory(), 0
    for address, text in sorted([(decode_word(start), text) for start, text in runs.items()]):
        try:
            data = bytes.fromhex(text)
        except ValueError as error:
            raise ValueError(f"memory at {address:#x}: {error}") from None
        if address < end or address + len(data) > WORD_MASK + 1:
            raise ValueError(f"memory at {address:#x} overlaps another run of bytes, or the end of the address space")
        memory.write(address, data)
        end = address + len(data)
    return memory


def _encode_tile(tile: Tile) -> WireTile:
    return WireTile(
        tile.dtype.name,
        tile.layout,
        tile.capacity,
        f"{tile.pe_mask:04b}",
        tile.shape,
        tile.valid,
        pack(tile.data, tile.dtype.bits).hex(),
        pack(tile.defined, 1).hex(),
        tile.feature_map._asdict() if tile.feature_map else None,
    )


def _encode_shared_tile(shared: SharedTile) -> WireSharedTile:
    tile = msgspec.structs.astuple(_encode_tile(shared.tile))
    return WireSharedTile(*tile, initialized=f"{shared.initialized:04b}", published=shared.published)


def _decode_tile(wire: WireTile, name: str) -> Tile:
    dtype = DATA_TYPES.get(wire.dtype)
    if dtype is None:
        raise ValueError(f"{name}: {wire.dtype[:40]!r} is not a data type")
    if wire.valid[0] > wire.shape[0] or wire.valid[1] > wire.shape[1]:
        raise ValueError(f"{name}: the valid shape {list(wire.valid)} exceeds the shape {list(wire.shape)}")
    key = "data"
    try:
        data = unpack(bytes.fromhex(wire.data), dtype.bits, wire.shape)
        key = "defined"
        flags = (
            np.ones(wire.shape, np.uint8)
            if wire.defined is None
            else unpack(bytes.fromhex(wire.defined), 1, wire.shape)
        )
        key = "feature_map"
        feature_map = None if wire.feature_map is None else FeatureMap.from_mapping(wire.feature_map)
    except ValueError as error:
        raise ValueError(f"{name}, {key}: {error}") from None
    return Tile(
        dtype, data, flags.view(bool), wire.valid, wire.capacity, wire.layout, int(wire.pe_mask, 2), feature_map
    )

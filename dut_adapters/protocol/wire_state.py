"""A state as the device protocol writes it."""

import re
from collections import defaultdict
from typing import Annotated

import msgspec
import numpy as np

from avs.model import DATA_TYPES, Layout, Memory, State, Tile
from avs.model.access import line_of
from avs.model.bits import WORD_MASK
from avs.model.registers import GPR_COUNT, QUEUE_DEPTH
from avs.model.state import DEFAULT_MEMORY_SIZE, DEFAULT_TILE_CAPACITY
from avs.model.system.registers import hold, system_registers
from avs.model.tile.storage import PE_BITS, SHARED_TILE_NAMES, TILE_NAMES, FeatureMap, SharedTile, pack, unpack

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


_Gprs = dict[Annotated[int, msgspec.Meta(ge=0, lt=GPR_COUNT)], str]
_Tiles = dict[Annotated[int, msgspec.Meta(ge=0, lt=len(TILE_NAMES))], WireTile]


class WirePe(msgspec.Struct, omit_defaults=True):
    """What a PE holds of its own."""

    gpr: _Gprs = {}
    tiles: _Tiles = {}


class WireState(msgspec.Struct, omit_defaults=True):
    tpc: str = "0x0"
    core_state: str = "0x0"
    gpr: _Gprs = {}
    t: _Queue = []
    u: _Queue = []
    tiles: _Tiles = {}
    shared_tiles: dict[Annotated[int, msgspec.Meta(ge=0, lt=len(SHARED_TILE_NAMES))], WireSharedTile] = {}
    memory: dict[str, str] = {}
    memory_size: _Size | None = None
    tile_capacity: _Size | None = None
    system_registers: dict[str, str] = {}
    reservation: str | None = None
    pes: dict[Annotated[int, msgspec.Meta(ge=1, lt=len(PE_BITS))], WirePe] = {}
    handled_traps: _Size = 0
    """Part of a request, which version 1 of the protocol keeps here."""


def decode_word(text: str) -> int:
    if not _is_word(text):
        raise ValueError(f"{text[:40]!r} is not a 0x hex word of at most 64 bits")
    return int(text, 16)


def encode_state(state: State, handled_traps: int = 0) -> WireState:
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
        {hex(address): hex(value) for address, value in state.system_registers.items()},
        None if state.reservation is None else hex(state.reservation),
        _encode_pes(state) if state.pes_differ else {},
        handled_traps,
    )


def _encode_pes(state: State) -> dict[int, WirePe]:
    pes: dict[int, WirePe] = defaultdict(WirePe)
    for (pe, number), value in state.pe_gprs.items():
        pes[pe].gpr[number] = hex(value)
    for number, tile in state.tiles.items():
        for pe, copy in tile.others.items():
            pes[pe].tiles[number] = _encode_tile(copy)
    return dict(pes)


def decode_state(wire: WireState) -> State:
    gpr = [0] * GPR_COUNT
    for number, value in _decode_gprs(wire.gpr).items():
        gpr[number] = value
    state = State(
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
        reservation=None if wire.reservation is None else line_of(decode_word(wire.reservation)),
    )
    if wire.system_registers:
        _decode_system_registers(state, wire.system_registers)
    for pe, own in wire.pes.items():
        state.pe_gprs = {**state.pe_gprs, **{(pe, number): value for number, value in _decode_gprs(own.gpr).items()}}
        for number, copy in own.tiles.items():
            state.give_copy(pe, number, _decode_tile(copy, f"tile {number} of PE {pe}"))
    return state


def _decode_gprs(texts: dict[int, str]) -> dict[int, int]:
    values = {number: decode_word(text) for number, text in texts.items()}
    if zero := values.pop(0, 0):
        raise ValueError(f"register 0 holds {zero:#x}, and is always zero")
    return values


def _decode_system_registers(state: State, texts: dict[str, str]) -> None:
    """A device may list all that it has. Those that only count, identify or repeat another key are passed over."""
    values = {decode_word(key): decode_word(text) for key, text in texts.items()}
    if len(values) < len(texts):
        raise ValueError("two keys of system_registers spell the same address")
    for address, value in values.items():
        if address not in system_registers():
            raise ValueError(f"there is no system register at {address:#x}")
        if system_registers()[address].stored:
            hold(state, address, value)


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

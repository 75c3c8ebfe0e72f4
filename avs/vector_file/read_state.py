"""From the text of `given` or `expect` to a state."""

from collections.abc import Callable, ItemsView
from functools import lru_cache

import msgspec
import numpy as np
from msgspec import UNSET
from numpy.typing import NDArray

from avs.case import EXACT, RESERVATION, Leeway
from avs.compare.places import of_pe
from avs.inputs.document import Misfit, at
from avs.model import State
from avs.model.access import line_of
from avs.model.bits import WORD_MASK, XLEN, parse_integer
from avs.model.nearest import unknown
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import hold, stored_registers
from avs.model.tile.storage import PE_BITS, SHARED_TILE_NAMES, TILE_NAMES, SharedTile, tile_of
from avs.vector_file.budget import Budget
from avs.vector_file.byte_runs import MAX_BYTES, expanded
from avs.vector_file.core_state import with_flags, with_ring, with_rounding
from avs.vector_file.drawn_tile import read_drawn
from avs.vector_file.read_tile import OPEN, ReadTile, read_mask, read_tile
from avs.vector_file.schema import REGISTER_KEYS, GivenText, PeText, StateText, TileText

OPEN_BYTE, IGNORING, UNALLOCATED = "xx", "ignoring", "none"
_MOST_MEMORY = 4 * MAX_BYTES
_LEAST_WORD = -(1 << XLEN - 1)
_NO_NAMES: frozenset[str] = frozenset()
_LOCAL_TILES = {name.lower(): number for number, name in enumerate(TILE_NAMES)}
_SHARED_TILES = {name.lower(): number for number, name in enumerate(SHARED_TILE_NAMES)}


def read_word(text: str) -> int:
    value = parse_integer(text)
    if not _LEAST_WORD <= value <= WORD_MASK:
        raise ValueError(f"{text[:40]} does not fit in {XLEN} bits")
    return value & WORD_MASK


def read_given(base: State, text: GivenText, budget: Budget) -> State:
    """`base`, with what the text names in its place."""
    state, leeway = read_changes(base, text, budget, base.copy)
    budget.spend_on_state(base, state)
    if leeway is not EXACT:
        raise ValueError(f"a given state is exact: {OPEN}, {OPEN_BYTE}, {IGNORING} and ulps belong under expect")
    if text.memory_size is not UNSET:
        state.memory_size = at("memory_size", read_word, text.memory_size)
    if text.tile_capacity is not UNSET:
        state.tile_capacity = at("tile_capacity", read_word, text.tile_capacity)
    return state


def read_changes(base: State, text: StateText, budget: Budget, final: Callable[[], State]) -> tuple[State, Leeway]:
    """`base`, with what the text names in its place; and what the text leaves open.

    `final` gives the model's last state, for the size of a tile or a queue that is left open as a whole.
    """
    reader = _Reader(base.copy(), budget, final)
    reader.read(text)
    return reader.state, reader.leeway()


def hidden_names(text: StateText) -> frozenset[str]:
    """The system registers that a text names, and the reservation if it does."""
    names = frozenset(map(str.upper, text.system_registers)) if text.system_registers else _NO_NAMES
    return names if text.reservation is UNSET else names | {RESERVATION}


@lru_cache(maxsize=64)
def _read_drawn(drawing: str) -> tuple[TileText, ReadTile]:
    """Neighbouring cases often have the same tile."""
    text = read_drawn(drawing)
    return text, read_tile(text)


class _Reader:
    def __init__(self, state: State, budget: Budget, final: Callable[[], State]) -> None:
        self.state, self._budget, self._final = state, budget, final
        self._open_bits: dict[str, int] = {}
        self._open_bytes: set[int] = set()
        self._open_elements: dict[str, NDArray[np.bool_]] = {}
        self._ulps: dict[str, int] = {}

    def leeway(self) -> Leeway:
        if self._open_bits or self._open_bytes or self._open_elements or self._ulps:
            return Leeway(self._open_bits, frozenset(self._open_bytes), self._open_elements, self._ulps)
        return EXACT

    def read(self, text: StateText) -> None:
        state = self.state
        for number, value in self._registers(text):
            state.gpr[number] = value
        self._control(text)
        if text.t is not UNSET:
            state.t = at("t", self._queue, "t", text.t)
        if text.u is not UNSET:
            state.u = at("u", self._queue, "u", text.u)
        for name, tile in text.tiles.items():
            at("tiles", at, name, self._tile, name, tile)
        if text.memory:
            at("memory", self._memory, text.memory)
        if text.system_registers or text.reservation is not UNSET or text.pes:
            self._optional_parts(text)

    def _control(self, text: StateText) -> None:
        state = self.state
        if text.tpc is not UNSET:
            state.tpc = at("tpc", self._word, "tpc", text.tpc)
        if text.core_state is not UNSET:
            state.core_state = at("core_state", self._word, "core_state", text.core_state)
        if text.flags is not UNSET:
            state.core_state, open_flags = at("flags", with_flags, state.core_state, text.flags)
            if open_flags:
                self._open_bits["core_state"] = self._open_bits.get("core_state", 0) | open_flags
        if text.ring is not UNSET:
            state.core_state = at("ring", with_ring, state.core_state, text.ring)
        if text.rounding is not UNSET:
            state.core_state = at("rounding", with_rounding, state.core_state, text.rounding)

    def _optional_parts(self, text: StateText) -> None:
        for name, value in text.system_registers.items():
            at("system_registers", at, name, self._system_register, name.upper(), value)
        if text.reservation is not UNSET:
            reserved = text.reservation.lower() != UNALLOCATED
            self.state.reservation = line_of(at("reservation", read_word, text.reservation)) if reserved else None
        for pe, own in text.pes.items():
            at("pes", at, pe, self._pe, pe, own)

    def _system_register(self, name: str, text: str) -> None:
        if name not in stored_registers():
            raise ValueError(unknown("system register that holds a value", name, stored_registers()))
        hold(self.state, stored_registers()[name], self._word(name, text))

    def _pe(self, key: str, text: PeText) -> None:
        if (pe := parse_integer(key)) not in range(1, len(PE_BITS)):
            raise ValueError("the PEs that can be named are 1 to 3; the state's own keys are for PE 0")
        self.state.pe_gprs = {**self.state.pe_gprs, **{(pe, n): value for n, value in self._registers(text, pe)}}
        for name, tile in text.tiles.items():
            at("tiles", at, name, self._copy, pe, name, tile)

    def _copy(self, pe: int, name: str, text: TileText | str) -> None:
        if name not in _LOCAL_TILES:
            raise ValueError(unknown("local tile register", name, TILE_NAMES))
        text, (copy, open_elements) = self._new_tile(text)
        if open_elements is not None or text.ulps:
            raise ValueError(
                "what is left open of a tile is said once, for all its copies, under the state's own tiles"
            )
        self.state.give_copy(pe, _LOCAL_TILES[name], copy)

    def _registers(self, text: StateText | PeText, pe: int = 0) -> ItemsView[int, int]:
        named: dict[int, int] = {}
        for key, value in msgspec.to_builtins(text).items():  # It has only the keys that are written.
            if not (number := REGISTER_KEYS.get(key)):
                break
            if number in named:
                raise Misfit(f"{key} and {GPR_NAMES[number]} are the same register", key)
            try:
                named[number] = read_word(value)
            except ValueError:
                named[number] = at(key, self._word, of_pe(GPR_NAMES[number], pe) if pe else GPR_NAMES[number], value)
        return named.items()

    def _word(self, name: str, text: str) -> int:
        if (text := text.lower()) == OPEN:
            self._open_bits[name] = WORD_MASK
            return 0
        value, masked, mask = text.partition(IGNORING)
        if masked:
            self._open_bits[name] = read_word(mask)
        return read_word(value)

    def _queue(self, name: str, entries: list[str] | str) -> tuple[int, ...]:
        if isinstance(entries, str):
            if entries.lower() != OPEN:
                raise ValueError(f"a queue is a list of its entries, such as [{entries[:40]}], or {OPEN}")
            entries = [OPEN] * len(getattr(self._final(), name))
        return tuple([at(age, self._word, f"{name}#{age + 1}", text) for age, text in enumerate(entries)])

    def _memory(self, runs: dict[str, str]) -> None:
        end, room = 0, _MOST_MEMORY
        for address, key in sorted([(at(key, read_word, key), key) for key in runs]):
            data = at(key, self._bytes, address, runs[key])
            if address < end or address + len(data) > WORD_MASK + 1:
                raise Misfit(f"the bytes at {key} overlap others, or the end of the address space", key)
            if (room := room - len(data)) < 0:
                raise Misfit(f"the bytes up to here pass the limit of {_MOST_MEMORY >> 20} MiB for a state", key)
            self.state.memory.write(address, data)
            end = address + len(data)

    def _bytes(self, address: int, text: str) -> bytes:
        text = expanded(text.lower())
        try:
            data = bytes.fromhex(text.replace(OPEN_BYTE, " 00 "))
        except ValueError:
            raise ValueError(f"{text[:40]!r} is not hex bytes: write them in address order, like 34 12") from None
        if OPEN_BYTE in text:
            digits = "".join(text.split())
            self._open_bytes.update(address + n for n in range(len(data)) if digits[2 * n : 2 * n + 2] == OPEN_BYTE)
        return data

    def _tile(self, key: str, text: TileText | str) -> None:
        local, shared = _LOCAL_TILES.get(key, -1), _SHARED_TILES.get(key, -1)
        if local < 0 and shared < 0:
            raise ValueError(unknown("tile register", key, TILE_NAMES + SHARED_TILE_NAMES))
        word = text.lower() if isinstance(text, str) else ""
        if word == OPEN:
            self._open_tile(key.upper(), local, shared)
            return
        if word == UNALLOCATED:
            self.state.tiles.pop(local, None)
            self.state.shared_tiles.pop(shared, None)
            return
        text, (tile, open_elements) = self._new_tile(text)
        if open_elements is not None:
            self._open_elements[key.upper()] = open_elements
        if text.ulps:
            self._ulps[key.upper()] = at("ulps", read_word, text.ulps)
        if shared >= 0:
            initialized = at("initialized", read_mask, text.initialized or text.pe_mask)
            self.state.shared_tiles[shared] = SharedTile(tile, initialized, text.published is not False)
        elif text.initialized or text.published is not UNSET:
            raise ValueError("only a Shared tile is initialized or published")
        else:
            self.state.tiles[local] = tile

    def _new_tile(self, written: TileText | str) -> tuple[TileText, ReadTile]:
        text, read = _read_drawn(written) if isinstance(written, str) else (written, read_tile(written))
        self._budget.spend_on_tile(read.tile)
        return text, read

    def _open_tile(self, name: str, local: int, shared: int) -> None:
        final = self._final()
        if not (register := final.tiles.get(local) or final.shared_tiles.get(shared)):
            raise ValueError(f"{name} holds no tile at the end of this case")
        self._budget.spend_on_tile(tile_of(register))
        self._open_elements[name] = np.ones(tile_of(register).shape, bool)
        if isinstance(register, SharedTile):
            self.state.shared_tiles[shared] = register
        else:
            self.state.tiles[local] = register

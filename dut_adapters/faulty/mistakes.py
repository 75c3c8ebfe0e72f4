"""Wrong effects that the named bugs and the systematic ones share."""

from dataclasses import replace

from avs.dut_adapters.faulty.injection import Proceed, results_changed, sources_changed
from avs.model import Core, DataType, Tile, Word
from avs.model.bits import unsigned
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.system.registers import hold, stored_registers
from avs.model.tile.header import Header
from avs.model.tile.storage import ALL_PES, HAND_SIZE


def advance_tpc(core: Core, word: Word) -> None:
    core.state.tpc = unsigned(core.state.tpc + word.size)


def clear_flags(core: Core, *_: object) -> None:
    core.state.core_state &= ~NUMERIC_FLAGS_MASK


def overwrite_thread_pointer(core: Core, *_: object) -> None:
    hold(core.state, stored_registers()["THREAD_PTR"], core.state.tpc)


def lose_reservation(core: Core, *_: object) -> None:
    core.state.reservation = None


def store_a_byte(core: Core, *_: object) -> None:
    core.state.memory.write(0, b"\x01")


def allocate_destinations(core: Core, header: Header) -> None:
    """Each destination's hand, if it is empty, gets a copy of some tile."""
    tiles = core.state.tiles
    for binding in header.tiles:
        if binding.hand is not None and tiles:
            tiles.setdefault(binding.hand * HAND_SIZE, tiles[max(tiles)])


def mistype(right: DataType, wrong: DataType, core: Core, header: Header, proceed: Proceed) -> None:
    """A bundle of one type runs as another of the same width, and its result is labelled as it should be."""
    if header.dtype is not right:
        proceed()
        return
    header.dtype = wrong
    with (
        sources_changed(core, header, lambda _, tile: replace(tile, dtype=wrong) if tile.dtype is right else tile),
        results_changed(core, lambda tile: replace(tile, dtype=right) if tile.dtype is wrong else tile),
    ):
        proceed()


def on_every_pe(tile: Tile) -> Tile:
    return replace(tile, pe_mask=ALL_PES)


def valid_throughout(tile: Tile) -> Tile:
    return replace(tile, valid=tile.shape)

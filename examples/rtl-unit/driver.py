"""Moves states and words in and out of pto_select_unit. It decodes nothing and decides nothing."""

from typing import Any

import numpy as np
from cocotb.clock import Clock
from cocotb.triggers import FallingEdge

from avs.dut_adapters.device import DeviceInfo
from avs.dut_adapters.rtl.driver import Driver, UnsupportedStateError, read
from avs.model import Fault, FaultCode, Layout, State, Tile, Word
from avs.model.numerics.formats import PRED, TYPES_BY_CODE
from avs.model.tile.storage import pack, unpack

# These mirror pto_pkg.sv and pto_tsel.sv.
FAULTS = [
    None,
    FaultCode.ILLEGAL_INSTRUCTION,
    FaultCode.BUNDLE_CONTROL,
    FaultCode.TILE_LEGALITY,
    FaultCode.TILE_ALLOCATION,
    FaultCode.INSTRUCTION_PC,
]
LAYOUTS = list(Layout)
DESCRIPTOR_WIDTHS = (1, 5, 3, 4, 20, 20, 20, 20, 20)
LINE_BYTES, LINES_PER_TILE = 128, 512
FIRST_T, FIRST_U = 24, 28


class SelectUnitDriver(Driver):
    info = DeviceInfo("rtl-example", "1.0", supports=("CSEL", "TSEL"))

    def __init__(self, dut: Any) -> None:
        super().__init__(dut)
        Clock(dut.clk, 10, "ns").start()
        self.cycle = FallingEdge(dut.clk)  # Signals are set and read half a cycle from the edge that the unit uses.

    async def load(self, state: State) -> None:
        if any(tile.feature_map for tile in state.tiles.values()):
            raise UnsupportedStateError("the unit has no feature maps")
        dut, scalar = self.dut, self.dut.scalar
        dut.valid.value, dut.reset.value = 0, 1
        await dut.clk.rising_edge
        await self.cycle
        dut.reset.value = 0

        dut.tpc.value, dut.core_state.value = state.tpc, state.core_state
        dut.tile_capacity.value = state.tile_capacity
        for code, value in [*enumerate(state.gpr), *enumerate(state.t, FIRST_T), *enumerate(state.u, FIRST_U)]:
            scalar.registers[code].value = value
        scalar.t_available.value, scalar.u_available.value = (1 << len(state.t)) - 1, (1 << len(state.u)) - 1
        for number, tile in state.tiles.items():
            self.load_tile(number, tile)
        dut.tsel.allocated.value = sum(1 << number for number in state.tiles)
        # The unit has no port to memory or to Shared tiles, so it cannot change them.
        self.memory, self.shared_tiles = state.memory, state.shared_tiles
        await self.cycle

    async def issue(self, word: Word) -> Fault | None:
        dut = self.dut
        dut.valid.value, dut.word.value, dut.word_bytes.value = 1, word.bits, word.size
        await self.cycle
        while not read(dut.done):
            await dut.done.value_change
            await self.cycle
        dut.valid.value = 0
        code = FAULTS[read(dut.fault)]
        return Fault(code, read(dut.fault_address)) if code else None

    async def observe(self) -> State:
        dut, scalar = self.dut, self.dut.scalar
        allocated = read(dut.tsel.allocated)
        return State(
            tpc=read(dut.tpc),
            core_state=read(dut.core_state),
            gpr=[read(scalar.registers[code]) for code in range(FIRST_T)],
            t=self.observe_queue(FIRST_T, read(scalar.t_available)),
            u=self.observe_queue(FIRST_U, read(scalar.u_available)),
            tiles={number: self.observe_tile(number) for number in range(64) if allocated >> number & 1},
            shared_tiles=self.shared_tiles,
            memory=self.memory,
        )

    def observe_queue(self, first: int, available: int) -> tuple[int, ...]:
        return tuple(read(self.dut.scalar.registers[first + age]) for age in range(4) if available >> age & 1)

    def load_tile(self, number: int, tile: Tile) -> None:
        tsel = self.dut.tsel
        kind = tile.dtype is PRED, tile.dtype.code or 0, LAYOUTS.index(tile.layout), tile.pe_mask
        descriptor = 0
        for field, width in zip((*kind, tile.capacity, *tile.shape, *tile.valid), DESCRIPTOR_WIDTHS, strict=True):
            descriptor = descriptor << width | field
        tsel.descriptors[number].value = descriptor
        write_lines(tsel.data, number, pack(tile.data, tile.dtype.bits))
        write_lines(tsel.defined, number, pack(tile.defined, 1))

    def observe_tile(self, number: int) -> Tile:
        tsel = self.dut.tsel
        descriptor, fields = read(tsel.descriptors[number]), list[int]()
        for width in reversed(DESCRIPTOR_WIDTHS):
            descriptor, field = divmod(descriptor, 1 << width)
            fields.insert(0, field)
        is_predicate, code, layout, pe_mask, capacity, rows, columns, valid_rows, valid_columns = fields
        dtype, shape = PRED if is_predicate else TYPES_BY_CODE[code], (rows, columns)
        # Only the bits of a defined element must be known: the rest of a line may never have been written.
        defined = unpack(read_lines(tsel.defined, number, pack(np.ones(shape, bool), 1)), 1, shape).view(bool)
        data = unpack(read_lines(tsel.data, number, pack(defined.repeat(dtype.bits), 1)), dtype.bits, shape)
        return Tile(dtype, data, defined, (valid_rows, valid_columns), capacity, LAYOUTS[layout], pe_mask)


def lines_of(content: bytes) -> list[int]:
    return [int.from_bytes(content[at : at + LINE_BYTES], "little") for at in range(0, len(content), LINE_BYTES)]


def write_lines(memory: Any, number: int, content: bytes) -> None:
    if len(content) > LINE_BYTES * LINES_PER_TILE:
        raise UnsupportedStateError("a tile register holds 64 KB at most")
    for address, line in enumerate(lines_of(content), number * LINES_PER_TILE):
        memory[address].value = line


def read_lines(memory: Any, number: int, care: bytes) -> bytes:
    lines = [read(memory[address], mask) for address, mask in enumerate(lines_of(care), number * LINES_PER_TILE)]
    return b"".join(line.to_bytes(LINE_BYTES, "little") for line in lines)[: len(care)]

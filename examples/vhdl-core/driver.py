"""Connects pto_core.vhd to the suite, through its ports alone."""

from typing import Any

from cocotb.clock import Clock
from cocotb.triggers import Timer

from avs.dut_adapters.device import DeviceInfo
from avs.dut_adapters.rtl.driver import Driver, read
from avs.model import Fault, FaultCode, State, Word

# Addresses on the debug port. The GPRs start at 0.
T_NEWEST, U_NEWEST, TPC, T_DEPTH, U_DEPTH = 24, 28, 32, 33, 34


class CoreDriver(Driver):
    info = DeviceInfo("vhdl-core", "0.1", supports=("CSEL",))

    def __init__(self, dut: Any) -> None:
        super().__init__(dut)
        dut.valid.value = dut.debug_write.value = 0
        Clock(dut.clk, 10, "ns").start()

    async def load(self, state: State) -> None:
        dut, self.given = self.dut, state
        values = dict([*enumerate(state.gpr), *enumerate(state.t, T_NEWEST), *enumerate(state.u, U_NEWEST)])
        values |= {TPC: state.tpc, T_DEPTH: len(state.t), U_DEPTH: len(state.u)}
        await dut.clk.falling_edge
        dut.valid.value, dut.debug_write.value = 0, 1
        for address, value in values.items():
            dut.debug_address.value, dut.debug_in.value = address, value
            await dut.clk.falling_edge
        dut.debug_write.value = 0

    async def issue(self, word: Word) -> Fault | None:
        dut = self.dut
        await dut.clk.falling_edge
        dut.valid.value, dut.word.value = 1, word.bits
        await dut.clk.falling_edge
        dut.valid.value = 0
        return Fault(FaultCode.ILLEGAL_INSTRUCTION, await self._peek(TPC)) if read(dut.illegal) else None

    async def observe(self) -> State:
        return State(
            tpc=await self._peek(TPC),
            gpr=[await self._peek(address) for address in range(T_NEWEST)],
            t=tuple([await self._peek(T_NEWEST + age) for age in range(await self._peek(T_DEPTH))]),
            u=tuple([await self._peek(U_NEWEST + age) for age in range(await self._peek(U_DEPTH))]),
            # The core has none of these, so it cannot have changed them.
            core_state=self.given.core_state,
            tiles=self.given.tiles,
            memory=self.given.memory,
        )

    async def _peek(self, address: int) -> int:
        self.dut.debug_address.value = address
        await Timer(1, "ns")
        return read(self.dut.debug_out)

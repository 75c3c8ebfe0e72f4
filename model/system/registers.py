"""The system registers: their addresses, who may read and write them, and what they hold."""

from __future__ import annotations

from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from avs.model.bits import WORD_MASK
from avs.model.faults import require, required
from avs.model.latitude import ANY_WORD, Latitude
from avs.model.rule import Rule
from avs.model.spec import FROM_0_59

if TYPE_CHECKING:
    from avs.model.core import Core
    from avs.model.state import State

RING_COUNT = 16
BANK_SIZE = 0x1000
"""From 0xf00 up, each ring has a bank of its own. The ring is in bits 15:12 of the address."""


class Ssr(IntEnum):
    """The registers that do more than hold a value."""

    TIME = 0x010
    CORE_STATE = 0x020
    VERSION = 0x023
    THREAD_ID = 0x026
    TILE_CAPACITY = 0x027
    CYCLE = 0xC00
    ECSTATE = 0xF00
    EVBASE = 0xF01
    TRAPNO = 0xF02
    TRAPARG0 = 0xF03
    ECONFIG = 0xF07
    IPENDING = 0xF08
    TOPEI = 0xF09
    EOIEI = 0xF0A
    TIMER_TIME = 0xF20
    TIMER_TIMECMP = 0xF21
    EBARG0 = 0xF40
    EBARG_BPC_CUR = 0xF41
    EBARG_BPC_TGT = 0xF42
    EBARG_TPC = 0xF43
    EBARG_LRA = 0xF44
    EBARG_TQ0 = 0xF45
    EBARG_UQ0 = 0xF49
    EBARG_LB = 0xF4D
    EBARG_LC = 0xF4E


_RUNS = {
    0x000: "THREAD_PTR GLOBAL_PTR",
    0x021: "CORE_ID VENDOR VERSION CORE_FEATURE CORE_FEATURE_ENABLE",
    0x050: "BLOCKNUM BLOCKID",
    0xF05: "ETEMP ETEMP0",
    0xF10: "TTBR0 TTBR1 TCR MAIR IOTTBR IOTCR IOMAIR",
    0xF30: "XBINFO ACR_PARAM",
    0xF46: "EBARG_TQ1 EBARG_TQ2 EBARG_TQ3 EBARG_UQ0 EBARG_UQ1 EBARG_UQ2 EBARG_UQ3",
    0xF4F: "EBARG_EXTCTX_PTR EBARG_EXTCTX_META EBARG_TPLFLAGS",
    0xF80: "DBGID",
    0xF90: "DBCR0 DBVR0 DBCR1 DBVR1 DBCR2 DBVR2 DBCR3 DBVR3",
    0xFA0: "DCCR0 DCVR0",
    0xFB0: "DWCR0 DWVR0 DWCR1 DWVR1 DWCR2 DWVR2 DWCR3 DWVR3",
}
"""The others, at consecutive addresses from each start."""
_READ_ONLY = {
    "TIME", "CYCLE", "CORE_ID", "VENDOR", "VERSION", "CORE_FEATURE", "THREAD_ID", "TILE_CAPACITY", "BLOCKNUM",
    "BLOCKID", "IPENDING", "TOPEI", "TIMER_TIME", "DBGID",
}  # fmt: skip
_RING_1_ONLY = range(0xF10, 0xF17)
_RESET_VALUES: dict[int, int] = {Ssr.VERSION: 1, Ssr.ECONFIG: 3}

ARGUMENT_VALID = 1 << 62
CAUSE_SHIFT = 24
TRAP_NUMBER_MASK = 0x3F
_ASYNCHRONOUS = 1 << 63
_TRAPNO_BITS = _ASYNCHRONOUS | ARGUMENT_VALID | 0xFF_FFFF << CAUSE_SHIFT | TRAP_NUMBER_MASK


class SystemRegister(NamedTuple):
    name: str
    address: int
    readable: bool
    writable: bool

    @property
    def banked(self) -> bool:
        return self.address % BANK_SIZE >= Ssr.ECSTATE

    @property
    def stored(self) -> bool:
        """Whether it is among a state's `system_registers`: it holds what was written, and is not CORE_STATE."""
        return self.readable and self.writable and self.address != Ssr.CORE_STATE


def banked(ring: int, offset: int) -> int:
    return ring * BANK_SIZE + offset


@cache
def system_registers() -> dict[int, SystemRegister]:
    """Every register, by address."""
    names = {register.value: register.name for register in Ssr}
    names |= {first + n: name for first, run in _RUNS.items() for n, name in enumerate(run.split())}
    registers = {}
    for offset, name in sorted(names.items()):
        is_banked = offset >= Ssr.ECSTATE
        for ring in [1] if offset in _RING_1_ONLY else range(RING_COUNT if is_banked else 1):
            address, full_name = banked(ring, offset), f"{name}_ACR{ring}" if is_banked else name
            registers[address] = SystemRegister(full_name, address, offset != Ssr.EOIEI, name not in _READ_ONLY)
    return registers


@cache
def stored_registers() -> dict[str, int]:
    """The addresses by name."""
    return {each.name: address for address, each in system_registers().items() if each.stored}


def _reached(core: Core, address: int) -> SystemRegister:
    register = required(system_registers().get(address), Rule.SYSTEM_REGISTER_EXISTS)
    require(not register.banked or core.state.ring == 0, Rule.BANK_FROM_RING_0)
    return register


def read(core: Core, address: int) -> int:
    register = _reached(core, address)
    require(register.readable, Rule.SYSTEM_REGISTER_READABLE)
    ring, offset = divmod(address, BANK_SIZE)
    if core.commit:
        core.commit.system_read = address
    if offset == Ssr.THREAD_ID and FROM_0_59.has(core.isa.release):
        return 0  # The number of the first PE, on which scalar instructions run (E36).
    if not register.writable and offset not in (Ssr.IPENDING, Ssr.TOPEI):
        core.leave_open(Latitude(values=ANY_WORD))  # The clocks, and what identifies the device.
    match offset:
        case Ssr.TIME | Ssr.CYCLE | Ssr.TIMER_TIME:
            return core.cycle
        case Ssr.CORE_STATE:
            return core.state.core_state
        case Ssr.TILE_CAPACITY:
            return core.state.tile_capacity
        case Ssr.IPENDING:
            return _while_timer_is_due(core, ring, 1 << _timer_interrupt(ring))
        case Ssr.TOPEI:
            return _while_timer_is_due(core, ring, _timer_interrupt(ring))
    return held(core.state, address)


def write(core: Core, address: int, value: int) -> None:
    require(_reached(core, address).writable, Rule.SYSTEM_REGISTER_WRITABLE)
    ring, offset = divmod(address, BANK_SIZE)
    if offset == Ssr.EOIEI:
        address = banked(ring, Ssr.TRAPNO)
        value = held(core.state, address) & ~(_ASYNCHRONOUS | ARGUMENT_VALID)
    elif offset == Ssr.TRAPNO:
        value &= _TRAPNO_BITS
    if offset == Ssr.CORE_STATE:
        core.state.core_state = value
    else:
        hold(core.state, address, value)
    if core.commit:
        core.commit.system_writes[address] = value


def held(state: State, address: int) -> int:
    return state.system_registers.get(address, _RESET_VALUES.get(address % BANK_SIZE, 0))


def hold(state: State, address: int, value: int) -> None:
    if value == _RESET_VALUES.get(address % BANK_SIZE, 0):
        state.system_registers.pop(address, None)
    else:
        state.system_registers[address] = value


def _timer_interrupt(ring: int) -> int:
    return 3 if ring else 1


def _while_timer_is_due(core: Core, ring: int, value: int) -> int:
    """Nothing but the timer interrupts the core. A device's clock may have reached any deadline but the last."""
    deadline = held(core.state, banked(ring, Ssr.TIMER_TIMECMP))
    if 0 < deadline < WORD_MASK:
        core.leave_open(Latitude(others=(0, value), deadline=deadline))
    return value if 0 < deadline <= core.cycle else 0

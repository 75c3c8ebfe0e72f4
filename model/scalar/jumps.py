"""Jumps, addresses relative to TPC, and the addresses that a bundle's end or a return goes to."""

from avs.model.block.placement import bundle_with_target
from avs.model.block.sequencer import require_even, set_return_address
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import PAGE_SIZE, TPC, Destination, Field, Signed
from avs.model.forms import Form, Shape, Unit
from avs.model.rule import Rule
from avs.model.scalar.operands import IMM32_BITS, NOT_RA, SHORT_SRC_L, SRC_L, listed, long, unused

_HALFWORD = 2


def jump(core: Core, offset: int) -> None:
    core.next_tpc = core.state.tpc + offset


def jump_register(core: Core, base: int, offset: int, ignored: int) -> None:
    require_even(base + offset)
    core.next_tpc = base + offset


def add_to_tpc(core: Core, offset: int) -> int:
    return core.state.tpc + offset


def set_return(core: Core, offset: int) -> None:
    set_return_address(core, core.state.tpc + offset)


def set_target(core: Core, target: int) -> None:
    """An odd target faults only if the bundle's end takes it."""
    bundle = bundle_with_target(core)
    bundle.target, bundle.target_set = target, True


def _untargeted_bundle(core: Core) -> None:
    require(not bundle_with_target(core).target_set, Rule.TARGET_SET_ONCE)


def _pages(length: int, name: str, bits: str, destination_bits: str) -> Shape:
    pages = Signed(name, bits, scale=PAGE_SIZE, anchor=TPC)
    return listed(length, pages, Destination("RegDst", destination_bits, allowed=NOT_RA))


def _return_offset(length: int, name: str, bits: str) -> Shape:
    return Shape(length, f" {{{name}}}, ->ra", Field(name, bits, scale=_HALFWORD, anchor=TPC))


_JR_FIELDS = SRC_L, Signed("simm12", "11:7 31:25", scale=_HALFWORD), unused("SrcZero", "24:20")

FORMS = [
    Form("J", Unit.BRU, 0x0037, listed(32, Signed("simm22", "11:7 31:15", scale=_HALFWORD, anchor=TPC)), jump),
    Form("JR", Unit.BRU, 0x6027, Shape(32, " {SrcL}, {simm12}{SrcZero}", *_JR_FIELDS), jump_register),
    Form("ADDTPC", Unit.BRU, 0x0007, _pages(32, "imm20", "31:12", "11:7"), add_to_tpc),
    Form("HL.ADDTPC", Unit.BRU, long(0x0007), _pages(48, "imm32", IMM32_BITS, "27:23"), add_to_tpc),
    Form("SETRET", Unit.BRU, 0x0507, _return_offset(32, "imm20", "31:12"), set_return),
    Form("HL.SETRET", Unit.BRU, long(0x0507), _return_offset(48, "imm32", IMM32_BITS), set_return),
    Form("C.SETRET", Unit.ALU, 0x5016, _return_offset(16, "uimm5", "10:6"), set_return),
    Form("C.SETC.TGT", Unit.ALU, 0x001C, listed(16, SHORT_SRC_L), set_target, _untargeted_bundle),
]

MEANINGS = {
    "J": "Goes on at its own address plus simm22.",
    "JR": "Goes on at SrcL plus simm12.",
    "*ADDTPC": "Gives its own address plus the immediate.",
    "*SETRET": "Writes its own address plus the immediate to ra, and to the return address that a RET bundle goes to.",
    "C.SETC.TGT": "Makes SrcL the target of the open bundle.",
}

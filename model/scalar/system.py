"""The system instructions that name no register: service requests, breakpoints, fences, events and maintenance."""

from collections.abc import Callable
from typing import NoReturn

from avs.model.bits import WORD_MASK, signed, unsigned
from avs.model.block.placement import open_bundle, system_bundle
from avs.model.core import Core
from avs.model.faults import Trap, require
from avs.model.fields import Field
from avs.model.forms import Edge, Form, Shape, Unit
from avs.model.rule import Rule
from avs.model.scalar.operands import SRC_L
from avs.model.spec import FROM_0_59
from avs.model.system import traps

VIRTUAL_ADDRESS_BITS, ASID_BITS = 48, 16
_LAST_REQUEST, _START_SIZE = 2, 4


def request_service(core: Core, request: int) -> NoReturn:
    require(request <= _LAST_REQUEST, Rule.REQUEST_ASSIGNED)
    require(core.state.ring > traps.serving_ring(request), Rule.REQUEST_GOES_INWARD)
    open_bundle(core).closing = True
    raise Trap(Rule.NO_SERVICE_REQUEST, cause=request)


def return_from_trap(core: Core, request: int) -> None:
    traps.resume(core, open_bundle(core))


def assert_nonzero(core: Core, value: int) -> None:
    require(value, Rule.ASSERTION_HOLDS)


def break_here(core: Core, tag: int) -> NoReturn:
    raise Trap(Rule.NO_BREAKPOINT, cause=tag)


def fence(core: Core, *masks: int) -> None:
    """One core alone sees nothing of a fence but the loss of its reservation."""
    core.state.reservation = None


def after_a_long_start(core: Core) -> None:
    bundle = system_bundle(core)
    require(core.state.tpc == bundle.after_start == (bundle.pc + _START_SIZE) & WORD_MASK, Rule.SYNC_FOLLOWS_START)


def leave_no_trace(core: Core, *operands: int) -> None:
    """Caches and events are not architectural state. Even DC.ZVA leaves memory as it is (E19)."""


def invalidate_translations(core: Core) -> None:
    require(core.state.ring == 0, Rule.TLB_FROM_RING_0)


def invalidate_address_space(core: Core, asid: int) -> None:
    invalidate_translations(core)
    require(asid == unsigned(asid, ASID_BITS), Rule.ASID_FITS)


def invalidate_address(core: Core, address: int) -> None:
    invalidate_translations(core)
    canonical = signed(address) == signed(address, VIRTUAL_ADDRESS_BITS)
    require(canonical, Rule.ADDRESS_CANONICAL, address=address)


_BARE, _SOURCE = Shape(32, ""), Shape(32, " {SrcL}", SRC_L)
_FENCE = Shape(32, " {PRED_IMM}, {SUCC_IMM}", Field("PRED_IMM", "27:24"), Field("SUCC_IMM", "23:20"))
_ROWS: list[tuple[str, int, Shape, Callable[..., None]]] = [
    ("ACRC", 0x0000_302B, Shape(32, " {RST_Type}", Field("RST_Type", "23:20")), request_service),
    ("ACRE", 0x0100_302B, Shape(32, " {RRA_Type}", Field("RRA_Type", "23:20", allowed=(0, 1))), return_from_trap),
    ("ASSERT", 0x0000_102B, _SOURCE, assert_nonzero),
    ("EBREAK", 0x0010_102B, Shape(32, " {imm4}", Field("imm4", "27:24")), break_here),
    ("C.EBREAK", 0xC02C, Shape(16, " {imm5}", Field("imm5", "10:6")), break_here),
    ("FENCE.D", 0x0000_202B, _FENCE, fence),
    ("FENCE.I", 0x1000_202B, _BARE, fence),
    ("BSE", 0x0000_002B, _SOURCE, leave_no_trace),
    ("BWE", 0x0010_002B, _SOURCE, leave_no_trace),
    ("BWI", 0x0020_002B, _SOURCE, leave_no_trace),
    ("BWT", 0x0030_002B, _SOURCE, leave_no_trace),
    ("BC.IVA", 0x0000_402B, _SOURCE, leave_no_trace),
    ("BC.IALL", 0x0010_402B, _BARE, leave_no_trace),
    ("IC.IVA", 0x0000_502B, _SOURCE, leave_no_trace),
    ("IC.IALL", 0x0010_502B, _BARE, leave_no_trace),
    ("DC.IVA", 0x0000_602B, _SOURCE, leave_no_trace),
    ("DC.IALL", 0x0010_602B, _BARE, leave_no_trace),
    ("DC.CVA", 0x0020_602B, _SOURCE, leave_no_trace),
    ("DC.CIVA", 0x0030_602B, _SOURCE, leave_no_trace),
    ("DC.ISW", 0x0040_602B, _SOURCE, leave_no_trace),
    ("DC.CSW", 0x0050_602B, _SOURCE, leave_no_trace),
    ("DC.CISW", 0x0060_602B, _SOURCE, leave_no_trace),
    ("DC.ZVA", 0x0070_602B, _SOURCE, leave_no_trace),
    ("TLB.IA", 0x0000_702B, _SOURCE, invalidate_address_space),
    ("TLB.IV", 0x0010_702B, _SOURCE, invalidate_address),
    ("TLB.IAV", 0x0020_702B, _SOURCE, invalidate_address),
    ("TLB.IALL", 0x0030_702B, _BARE, invalidate_translations),
]
FORMS = [
    Form(
        mnemonic,
        Unit.SYS,
        match,
        shape,
        execute,
        system_bundle,
        edge=Edge.RESUME if execute is return_from_trap else None,
    )
    for mnemonic, match, shape, execute in _ROWS
]
LATER_FORMS = [Form("SYNC.CORE", Unit.SYS, 0x0330_A02B, _BARE, fence, after_a_long_start, releases=FROM_0_59)]
"""The model has no other PE to wait for, and does not look ahead for the BSTOP that must follow."""

MEANINGS = {
    "ACRC": (
        "Asks a more privileged ring for a service, by a trap whose cause is RST_Type. Only the bundle's end may "
        "follow it."
    ),
    "ACRE": "Returns from a trap to the context that the trap saved.",
    "ASSERT": "Faults if SrcL is zero.",
    "*EBREAK": "Takes a breakpoint trap, whose cause is the immediate.",
    "FENCE.?": "Orders accesses. One core sees only that its reservation ends.",
    "SYNC.CORE": "Waits for all four PEs, and ends the reservation. It stands alone between BSTART.SYS and BSTOP.",
    "BSE BW?": "Signals or waits for an event. One core sees no effect.",
    "?C.*": "Maintains a cache. It changes no register and no byte of memory.",
    "TLB.*": "Invalidates address translations. Beyond its rules, it has no effect that can be seen.",
}

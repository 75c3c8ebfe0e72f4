"""The BSTART forms of scalar bundles: each says how control leaves the bundle when it commits."""

from functools import partial

from avs.model.block.placement import bundle_with_target
from avs.model.block.sequencer import FALLTHROUGH, BundleKind, Transfer, set_return_address, start
from avs.model.core import Core
from avs.model.fields import TPC, Anchor, Choice, Field, Signed
from avs.model.forms import Edge, Form, Shape, Unit
from avs.model.spec import BEFORE_0_59, FROM_0_59

_NAMES = {
    Transfer.FALLTHROUGH: "FALL",
    Transfer.DIRECT: "DIRECT",
    Transfer.CONDITIONAL: "COND",
    Transfer.INDIRECT: "IND",
    Transfer.RETURN: "RET",
}
_BRANCH_TYPES = {
    1: Transfer.FALLTHROUGH,
    2: Transfer.DIRECT,
    3: Transfer.CONDITIONAL,
    5: Transfer.INDIRECT,
    7: Transfer.RETURN,
}
_RELATIVE = Transfer.DIRECT, Transfer.CONDITIONAL
_SECOND_HALF = 2
"""A call is a compressed start fused with a C.SETRET, which counts from its own address."""


def start_bundle(kind: BundleKind, transfer: Transfer, core: Core, offset: int | None = None) -> None:
    if offset is not None:
        target = core.state.tpc + offset
    elif transfer is FALLTHROUGH:
        target = core.next_tpc
    elif transfer is Transfer.RETURN:
        target = core.sequencer.return_address
    else:
        target = bundle_with_target(core).target
    start(core, kind, transfer, target)


def start_falling_through(kind: BundleKind, core: Core, unused: int = 0) -> None:
    start_bundle(kind, FALLTHROUGH, core)


def start_compressed(kind: BundleKind, core: Core, transfer: Transfer) -> None:
    start_bundle(kind, transfer, core)


def call(transfer: Transfer, core: Core, return_offset: int, offset: int | None = None) -> None:
    start_bundle(BundleKind.STANDARD, transfer, core, offset)
    if core.sequencer.bundle:
        set_return_address(core, core.state.tpc + _SECOND_HALF + return_offset)


def call_and_return_here(kind: BundleKind, core: Core, offset: int) -> None:
    start_bundle(kind, Transfer.CALL, core, offset)
    if core.sequencer.bundle:
        set_return_address(core, core.next_tpc)


def _form(mnemonic: str, length: int, match: int, kind: BundleKind, transfer: Transfer, *fields: Field) -> Form:
    label = f", {{{fields[0].name}}}" if transfer in _RELATIVE else ""
    shape = Shape(length, f" {_NAMES[transfer]}{label}", *fields)
    execute = partial(start_falling_through, kind) if transfer is FALLTHROUGH else partial(start_bundle, kind, transfer)
    return Form(mnemonic, Unit.BLOCK, match, shape, execute, edge=Edge.START)


_SIMM12 = Signed("simm12", "15:4", scale=2, anchor=TPC)
_SIMM25 = Signed("simm25", "31:7", scale=2, anchor=TPC)
_UIMM5 = Field("uimm5", "26:22", scale=2, anchor=Anchor(offset=_SECOND_HALF))
_PAYLOADS: dict[Transfer, list[Field]] = {
    Transfer.FALLTHROUGH: [Signed("simm17", "31:15", allowed=(0,))],
    **{transfer: [Signed("simm17", "31:15", scale=2, anchor=TPC)] for transfer in _RELATIVE},
}
_BRANCH_TYPE = Choice(
    "BrType", "13:11", {code: (_NAMES[each], each) for code, each in _BRANCH_TYPES.items() if each not in _RELATIVE}
)
_COMPRESSED = Shape(16, " {BrType}", _BRANCH_TYPE)
_CALL = Shape(32, " {simm12}, {uimm5}, ->ra", _UIMM5, _SIMM12)
_INDIRECT_CALL = Shape(32, " {uimm5}, ->ra", _UIMM5)
_STD, _FP, _SYS = BundleKind.STANDARD, BundleKind.FLOATING, BundleKind.SYSTEM
_LONG_STARTS = ("BSTART.STD", 0x001, _STD), ("BSTART.FP", 0x101, _FP)

FORMS = [
    *(
        _form(mnemonic, 32, match | code << 12, kind, transfer, *_PAYLOADS.get(transfer, ()))
        for mnemonic, match, kind in _LONG_STARTS
        for code, transfer in _BRANCH_TYPES.items()
    ),
    _form("BSTART.SYS", 32, 0x0000_1081, _SYS, Transfer.FALLTHROUGH, *_PAYLOADS[Transfer.FALLTHROUGH]),
    _form("BSTART", 32, 0x0000_0011, _STD, Transfer.DIRECT, _SIMM25),
    _form("BSTART", 32, 0x0000_0021, _STD, Transfer.CONDITIONAL, _SIMM25),
    _form("C.BSTART", 16, 0x0002, _STD, Transfer.DIRECT, _SIMM12),
    _form("C.BSTART", 16, 0x0004, _STD, Transfer.CONDITIONAL, _SIMM12),
    _form("C.BSTART.SYS", 16, 0x0840, _SYS, Transfer.FALLTHROUGH),
    Form("C.BSTART.STD", Unit.BLOCK, 0x0000, _COMPRESSED, partial(start_compressed, _STD), edge=Edge.START),
    Form("C.BSTART.FP", Unit.BLOCK, 0x0080, _COMPRESSED, partial(start_compressed, _FP), edge=Edge.START),
    Form(
        "BSTART.CALL",
        Unit.BLOCK,
        0x5016_0002,
        _CALL,
        partial(call, Transfer.CALL),
        edge=Edge.START,
        releases=BEFORE_0_59,
    ),
    Form(
        "BSTART.ICALL", Unit.BLOCK, 0x5016_6001, _INDIRECT_CALL, partial(call, Transfer.INDIRECT_CALL), edge=Edge.START
    ),
]
_LONG_CALL = Shape(32, " CALL, {simm17}", *_PAYLOADS[Transfer.DIRECT])
LATER_FORMS = [
    Form(
        mnemonic,
        Unit.BLOCK,
        0x4000 | match,
        _LONG_CALL,
        partial(call_and_return_here, kind),
        edge=Edge.START,
        releases=FROM_0_59,
    )
    for mnemonic, match, kind in _LONG_STARTS
]

MEANINGS = {
    "*SYS": "Ends any open bundle, and opens a system bundle, which falls through at its end.",
    "*FP": "Ends any open bundle, and opens a floating-point one.",
    "*STD *BSTART *CALL": "Ends any open bundle, and opens a standard one.",
    "*BSTART *STD *FP": (
        "At the bundle's end, DIRECT goes to this word's address plus the offset, and COND does so if a SETC chose to."
    ),
    "*STD *FP": (
        "FALL goes on in order, IND goes to the target of the bundle that this word ended, and RET to the return "
        "address."
    ),
    "BSTART.STD BSTART.FP": "From 0.59.0, CALL is as DIRECT, and sets ra and the return address to the next word's.",
    "BSTART.CALL": "At its end, it goes to this word's address plus simm12.",
    "BSTART.ICALL": "At its end, it goes to the target of the bundle that this word ended.",
    "*CALL": "Both ra and the return address become this word's address plus 2 plus uimm5.",
}

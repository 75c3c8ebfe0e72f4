"""Reading and writing the system registers, and the state of the open bundle."""

from collections.abc import Callable
from functools import cache

from avs.model.block.placement import bundle_with_target, open_bundle, system_bundle
from avs.model.block.sequencer import NO_ATTRIBUTES, Bundle, shown_transfer
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Destination, Field, ImpliedDestination, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.rule import Rule
from avs.model.scalar.operands import REG_DST, SRC_L
from avs.model.system import registers

BUNDLE_PC, BUNDLE_TARGET, BUNDLE_CONTROL = range(3)
"""What LSRGET can read."""


@cache
def _addresses() -> dict[str, int]:
    return {register.name.lower(): address for address, register in registers.system_registers().items()}


class _Address(Field):
    """A system register, by its name or its address."""

    def spell(self, code: int) -> str:
        register = registers.system_registers().get(code)
        return register.name if register else hex(code)

    def parse(self, text: str) -> int:
        if text[0].isalpha() and text not in _addresses():
            raise ValueError(f"{text.upper()!r} is not a system register; a banked one is written as in EVBASE_ACR0")
        return super().parse(hex(_addresses()[text]) if text in _addresses() else text)


def swap(core: Core, value: int, address: int) -> int:
    old = registers.read(core, address)
    registers.write(core, address, value)
    return old


def set_register(core: Core, value: int, address: int) -> None:
    registers.write(core, address, value)


def get_bundle_state(core: Core, identifier: int) -> int:
    require(identifier <= BUNDLE_CONTROL, Rule.LOCAL_REGISTER_ASSIGNED)
    if identifier == BUNDLE_TARGET:
        return bundle_with_target(core).target
    bundle = open_bundle(core)
    return bundle.pc if identifier == BUNDLE_PC else _control_word(core, bundle)


def _control_word(core: Core, bundle: Bundle) -> int:
    _trap, *shown = bundle.control or NO_ATTRIBUTES
    transfer, taken = shown_transfer(core, bundle) if bundle.kind.has_target else (0, False)
    return bundle.kind | transfer << 4 | taken << 7 | sum(flag << bit for bit, flag in enumerate(shown, 8))


def set_target(core: Core, target: int) -> None:
    open_bundle(core).target = target


_ID, _LONG_ID = _Address("SSR_ID", "31:20"), _Address("SSR_ID", "15:4 47:36")
_SHORT_ID = _Address("SSRID", "10:6", allowed=(0, 1, registers.Ssr.TIME))
_GET, _SET = " {SSR_ID}, ->{RegDst}", " {SrcL}, {SSR_ID}"
_ROWS: list[tuple[str, int, Shape, Callable[..., int | None]]] = [
    ("SSRGET", 0x0000_003B, Shape(32, _GET, _ID, REG_DST), registers.read),
    ("HL.SSRGET", 0x0000_003B_000E, Shape(48, _GET, _LONG_ID, Destination("RegDst", "27:23")), registers.read),
    ("C.SSRGET", 0x802C, Shape(16, " {SSRID}, ->t", _SHORT_ID, ImpliedDestination("t")), registers.read),
    ("SSRSET", 0x0000_103B, Shape(32, _SET, SRC_L, _ID), set_register),
    ("HL.SSRSET", 0x0000_103B_000E, Shape(48, _SET, Source("SrcL", "35:31"), _LONG_ID), set_register),
    ("SSRSWAP", 0x0000_203B, Shape(32, _SET + ", ->{RegDst}", SRC_L, _ID, REG_DST), swap),
]
_LOCAL = Shape(32, " {LSR_ID}, ->{RegDst}", Field("LSR_ID", "31:20"), REG_DST)
FORMS = [
    *(Form(mnemonic, Unit.SYS, match, shape, execute, system_bundle) for mnemonic, match, shape, execute in _ROWS),
    Form("LSRGET", Unit.SYS, 0x0000_303B, _LOCAL, get_bundle_state, open_bundle),
    Form("SETC.TGT", Unit.SYS, 0x0000_403B, Shape(32, " {SrcL}", SRC_L), set_target, bundle_with_target),
]

MEANINGS = {
    "*SSRGET": "Gives the value of a system register.",
    "*SSRSET": "Writes SrcL to a system register.",
    "SSRSWAP": "Writes SrcL to a system register, and gives the value that it had.",
    "LSRGET": (
        "Gives the open bundle's address if LSR_ID is 0, its target if 1, and its control word if 2. That has the "
        "bundle's kind in bits 3:0, its transfer in 6:4, whether that is taken in 7, and B.CATR's flags from 8 up."
    ),
    "SETC.TGT": "Makes SrcL the target of the open bundle.",
}

"""Atomic accesses, reservations and the line copy.

One core sees its own accesses in order and has one route to memory, so the hints `aq`, `rl` and `far` change nothing.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from operator import add, and_, or_, xor

from avs.model import access
from avs.model.bits import signed, unsigned
from avs.model.core import Core
from avs.model.fields import Choice, Field, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import REG_DST, SRC_L, SRC_R, Operator, long
from avs.model.syntax import Template

COPY_SIZE = 64


def _returned(value: int, size: int) -> int:
    """A word is sign-extended on its way to a register; a byte or a halfword is not."""
    return signed(value, 32) if size == 4 else value


def load_reserved(size: int, core: Core, address: int, *hints: int) -> int:
    value = access.load(core, address, size)
    core.state.reservation = access.line_of(address)
    return _returned(value, size)


def store_conditional(size: int, core: Core, value: int, address: int, *hints: int) -> int:
    """0 if it stores, and 1 if not. Any attempt ends the reservation, and only one that stores can fault."""
    reserved, core.state.reservation = core.state.reservation, None
    if reserved != access.line_of(address):
        return 1
    access.store(core, address, size, value)
    return 0


def load_and_update(
    combine: Operator, extend: Operator, size: int, core: Core, address: int, operand: int, *hints: int
) -> int:
    old = access.load(core, address, size)
    access.store(core, address, size, combine(extend(old, 8 * size), extend(operand, 8 * size)))
    return _returned(old, size)


def update(combine: Operator, extend: Operator, size: int, core: Core, address: int, operand: int, *hints: int) -> None:
    load_and_update(combine, extend, size, core, address, operand)


def compare_and_swap(size: int, core: Core, address: int, expected: int, desired: int, *hints: int) -> int:
    old = access.load(core, address, size)
    if old == unsigned(expected, 8 * size):
        access.store(core, address, size, desired)
    return _returned(old, size)


def copy(core: Core, source: int, destination: int) -> None:
    access.write(core, destination, access.read(core, source, COPY_SIZE))


class _Hinted(Template):
    """A template that starts with a dot and the hints. With no hint, there is no dot."""

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        return super().spell(mnemonic, codes).replace(". ", " ")

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        return super().parse(mnemonic, f"{mnemonic.lower()}.{line[len(mnemonic) :].removeprefix('.')}")


def _shape(length: int, syntax: str, *operands: Field, **hint_bits: int) -> Shape:
    spellings = {"aq": "aq", "rl": "rl", "far": "f"}
    hints = [Choice(name, str(bit), {0: ("", 0), 1: (spellings[name], 1)}) for name, bit in hint_bits.items()]
    text = "." + "".join(f"{{{name}}}" for name in hint_bits) + syntax
    return Shape(length, _Hinted(text, [*operands, *hints]), *operands, *hints)


_HINTS = {"aq": 26, "rl": 25, "far": 27}
_RESERVE = _shape(32, " [{SrcL}], ->{RegDst}{SrcZero}", SRC_L, fields.unused("SrcZero", "24:20"), REG_DST, **_HINTS)
_CONDITIONAL = _shape(32, " {SrcL}, [{SrcR}], ->{RegDst}", SRC_L, SRC_R, REG_DST, **_HINTS)
_EXCHANGE = _shape(32, " [{SrcL}], {SrcR}, ->{RegDst}", SRC_L, SRC_R, REG_DST, **_HINTS)
_UPDATE = _shape(32, " [{SrcL}], {SrcR}", SRC_L, SRC_R, rl=25, far=27)
_CAS_SYNTAX = " [{SrcL}], {SrcR}, {SrcD}, ->{RegDst}"
_CAS = _shape(32, _CAS_SYNTAX, SRC_L, SRC_R, fields.SRC_D, REG_DST, aq=26, rl=25)
_LONG_CAS_FIELDS = fields.LONG_SRC_L, fields.LONG_SRC_R, Source("SrcD", "10:6"), fields.LONG_DST
_LONG_CAS = _shape(48, _CAS_SYNTAX, *_LONG_CAS_FIELDS, aq=42, rl=41, far=43)


def _by_size() -> Iterator[Form]:
    for code, (letter, size) in enumerate(fields.SIZES.items()):
        swap, cas = partial(load_and_update, lambda old, new: new, unsigned, size), partial(compare_and_swap, size)
        yield Form(f"LR.{letter}", Unit.AMO, code << 28 | 0x000B, _RESERVE, partial(load_reserved, size))
        yield Form(f"SC.{letter}", Unit.AMO, code << 28 | 0x100B, _CONDITIONAL, partial(store_conditional, size))
        yield Form(f"SWAP{letter}", Unit.AMO, code << 28 | 0x600B, _EXCHANGE, swap)
        yield Form(f"CAS{letter}", Unit.AMO, code << 12 | 0x001B, _CAS, cas)
        yield Form(f"HL.CAS{letter}", Unit.AMO, long(code << 28 | 0x600B), _LONG_CAS, cas)


# Bits 30:28 number these from 0.
_OPERATIONS: list[tuple[str, Operator, Operator]] = [
    ("ADD", add, unsigned),
    ("AND", and_, unsigned),
    ("OR", or_, unsigned),
    ("XOR", xor, unsigned),
    ("SMAX", max, signed),
    ("SMIN", min, signed),
    ("UMAX", max, unsigned),
    ("UMIN", min, unsigned),
]


def _by_operation() -> Iterator[Form]:
    for prefix, match, shape, execute, size in [
        ("LW", 0x200B, _EXCHANGE, load_and_update, 4),
        ("SW", 0x300B, _UPDATE, update, 4),
        ("LD", 0x400B, _EXCHANGE, load_and_update, 8),
        ("SD", 0x500B, _UPDATE, update, 8),
    ]:
        for code, (name, combine, extend) in enumerate(_OPERATIONS):
            yield Form(f"{prefix}.{name}", Unit.AMO, code << 28 | match, shape, partial(execute, combine, extend, size))


FORMS = [
    *_by_size(),
    *_by_operation(),
    Form("DMA", Unit.AMO, 0x700B, Shape(32, " [{SrcL}], {SrcR}", SRC_L, SRC_R), copy),
]

MEANINGS = {
    "LR.?": "Loads from the address in SrcL, and reserves the 64-byte line that holds it.",
    "SC.?": (
        "If the 64-byte line of the address in SrcR is reserved, stores SrcL there and gives 0. Otherwise it stores "
        "nothing, cannot fault, and gives 1. Either way the reservation ends."
    ),
    "SWAP?": "Stores SrcR at the address in SrcL, and gives the value that was there.",
    "*CAS?": "Gives the value at the address in SrcL and, if that equals the low bytes of SrcR, stores SrcD there.",
    "*.ADD": "Adds SrcR to the value at the address in SrcL.",
    "*.AND": "Replaces the value at the address in SrcL by its bitwise AND with SrcR.",
    "*.OR": "Replaces the value at the address in SrcL by its bitwise OR with SrcR.",
    "*.XOR": "Replaces the value at the address in SrcL by its bitwise exclusive OR with SrcR.",
    "*MAX": "Replaces the value at the address in SrcL by the greater of it and SrcR.",
    "*MIN": "Replaces the value at the address in SrcL by the lesser of it and SrcR.",
    "*.SM??": "They are compared as signed numbers of the access's size.",
    "*.UM??": "They are compared as unsigned numbers of the access's size.",
    "L[WD].*": "It gives the value that was there.",
    "*B": "The access is 1 byte.",
    "*H": "The access is 2 bytes.",
    "*W ?W.*": "The access is 4 bytes.",
    "*.D SWAPD *CASD ?D.*": "The access is 8 bytes.",
    "LR.[BH] SWAP[BH] *CAS[BH]": "The loaded value is zero-extended.",
    "LR.W SWAPW *CASW LW.*": "The loaded value is sign-extended.",
    "DMA": "Reads 64 bytes at the address in SrcL, and then writes them at the address in SrcR.",
    "*[!A]": "On one core, the hints after the dot change nothing.",
}

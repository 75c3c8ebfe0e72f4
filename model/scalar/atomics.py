"""Atomic accesses, reservations and the line copy.

One core sees its own accesses in order and has one route to memory, so the hints `aq`, `rl` and `far` change nothing.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from operator import add, and_, or_, sub, xor

from avs.model import access
from avs.model.bits import signed, unsigned
from avs.model.core import Core
from avs.model.fields import Choice, Field, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.operands import REG_DST, SRC_L, SRC_R, Operator, long
from avs.model.spec import BEFORE_0_59, FROM_0_59, Span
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


_CAS_SYNTAX = " [{SrcL}], {SrcR}, {SrcD}, ->{RegDst}"
_CAS = _shape(32, _CAS_SYNTAX, SRC_L, SRC_R, fields.SRC_D, REG_DST, aq=26, rl=25)
_LONG_CAS_FIELDS = fields.LONG_SRC_L, fields.LONG_SRC_R, Source("SrcD", "10:6"), fields.LONG_DST
_LONG_CAS = _shape(48, _CAS_SYNTAX, *_LONG_CAS_FIELDS, aq=42, rl=41, far=43)


class _Coding:
    """Where some releases put the code of the size or the operation, and the `far` hint."""

    def __init__(self, releases: Span, *, code_bit: int, far_bit: int, far_updates: bool) -> None:
        self._releases, self._code_bit = releases, code_bit
        hints, unused = {"aq": 26, "rl": 25, "far": far_bit}, fields.unused("SrcZero", "24:20")
        self.reserve = _shape(32, " [{SrcL}], ->{RegDst}{SrcZero}", SRC_L, unused, REG_DST, **hints)
        self.conditional = _shape(32, " {SrcL}, [{SrcR}], ->{RegDst}", SRC_L, SRC_R, REG_DST, **hints)
        self.exchange = _shape(32, " [{SrcL}], {SrcR}, ->{RegDst}", SRC_L, SRC_R, REG_DST, **hints)
        self.update = _shape(32, " [{SrcL}], {SrcR}", SRC_L, SRC_R, rl=25, **({"far": far_bit} if far_updates else {}))

    def form(self, mnemonic: str, code: int, match: int, shape: Shape, execute: Callable[..., object]) -> Form:
        return Form(mnemonic, Unit.AMO, code << self._code_bit | match, shape, execute, releases=self._releases)


_FIRST = _Coding(BEFORE_0_59, code_bit=28, far_bit=27, far_updates=True)
_RECODED = _Coding(FROM_0_59, code_bit=27, far_bit=31, far_updates=False)


def _by_size(coding: _Coding) -> Iterator[Form]:
    for code, (letter, size) in enumerate(fields.SIZES.items()):
        swap, cas = partial(load_and_update, lambda old, new: new, unsigned, size), partial(compare_and_swap, size)
        yield coding.form(f"LR.{letter}", code, 0x000B, coding.reserve, partial(load_reserved, size))
        yield coding.form(f"SC.{letter}", code, 0x100B, coding.conditional, partial(store_conditional, size))
        yield coding.form(f"SWAP{letter}", code, 0x600B, coding.exchange, swap)
        if coding is _FIRST:  # No release recodes these.
            yield Form(f"CAS{letter}", Unit.AMO, code << 12 | 0x001B, _CAS, cas)
            yield Form(f"HL.CAS{letter}", Unit.AMO, long(code << 28 | 0x600B), _LONG_CAS, cas)


# Their codes count from 0.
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


def _by_operation(coding: _Coding) -> Iterator[Form]:
    for prefix, match, shape, execute, size in [
        ("LW", 0x200B, coding.exchange, load_and_update, 4),
        ("SW", 0x300B, coding.update, update, 4),
        ("LD", 0x400B, coding.exchange, load_and_update, 8),
        ("SD", 0x500B, coding.update, update, 8),
    ]:
        for code, (name, combine, extend) in enumerate(_OPERATIONS):
            yield coding.form(f"{prefix}.{name}", code, match, shape, partial(execute, combine, extend, size))


FORMS = [
    *_by_size(_FIRST),
    *_by_operation(_FIRST),
    Form("DMA", Unit.AMO, 0x700B, Shape(32, " [{SrcL}], {SrcR}", SRC_L, SRC_R), copy),
]
RECODED_FORMS = [
    *_by_size(_RECODED),
    *_by_operation(_RECODED),
    *(
        _RECODED.form(mnemonic, code, match, _RECODED.update, partial(update, combine, unsigned, size))
        for mnemonic, code, match, combine, size in [
            ("SW.SUB", 0b01000, 0x300B, sub, 4),
            ("SD.SUB", 0b01000, 0x500B, sub, 8),
            ("SB.ADD", 0b10000, 0x300B, add, 1),
            ("SH.ADD", 0b10000, 0x500B, add, 2),
            ("SB.SUB", 0b11000, 0x300B, sub, 1),
            ("SH.SUB", 0b11000, 0x500B, sub, 2),
        ]
    ),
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
    "*.SUB": "Subtracts SrcR from the value at the address in SrcL.",
    "*.AND": "Replaces the value at the address in SrcL by its bitwise AND with SrcR.",
    "*.OR": "Replaces the value at the address in SrcL by its bitwise OR with SrcR.",
    "*.XOR": "Replaces the value at the address in SrcL by its bitwise exclusive OR with SrcR.",
    "*MAX": "Replaces the value at the address in SrcL by the greater of it and SrcR.",
    "*MIN": "Replaces the value at the address in SrcL by the lesser of it and SrcR.",
    "*.SM??": "They are compared as signed numbers of the access's size.",
    "*.UM??": "They are compared as unsigned numbers of the access's size.",
    "L[WD].*": "It gives the value that was there.",
    "*.B SWAPB *CASB SB.*": "The access is 1 byte.",
    "*H SH.*": "The access is 2 bytes.",
    "*W ?W.*": "The access is 4 bytes.",
    "*.D SWAPD *CASD ?D.*": "The access is 8 bytes.",
    "LR.[BH] SWAP[BH] *CAS[BH]": "The loaded value is zero-extended.",
    "LR.W SWAPW *CASW LW.*": "The loaded value is sign-extended.",
    "DMA": "Reads 64 bytes at the address in SrcL, and then writes them at the address in SrcR.",
    "*[!A]": "On one core, the hints after the dot change nothing.",
}

"""Loads and prefetches."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from avs.model import access
from avs.model.core import Core
from avs.model.fields import Choice, Signed
from avs.model.forms import Form, Shape, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.addressing import PAIR, SINGLE, Addressing, Mode, Transfer, displaced, indexed, pc_relative
from avs.model.scalar.operands import LONG_DST, LONG_DST_PAIR, LONG_SRC_L, REG_DST, SRC_L, long


@dataclass(frozen=True)
class Load(Transfer):
    sign_extends: bool = True

    def __call__(self, core: Core, *operands: Any) -> int | tuple[int, ...]:
        address, new_base = self.aim(core, operands)
        if self.mode is PAIR:
            return tuple(self._element(core, each) for each in self.checked_pair(core, address))
        value = self._element(core, address)
        return value if self.mode is SINGLE else (value, new_base)

    def _element(self, core: Core, address: int) -> int:
        return int.from_bytes(access.read(core, address, self.size, self.size), "little", signed=self.sign_extends)


def prefetch(core: Core, *operands: Any) -> None:
    """A hint that never faults, and leaves nothing that can be seen."""


def prefetch_address(addressing: Addressing, core: Core, level: int, *operands: Any) -> int:
    return sum(addressing.terms(core, *operands))


_INDEXED = indexed(SRC_L, fields.SRC_R, "26:25", "31:27")
_DISPLACED = displaced(SRC_L, fields.SIMM12)
_LONG_INDEXED = indexed(LONG_SRC_L, fields.LONG_SRC_R, "42:41", "47:43")
_DISPLACED_17 = displaced(LONG_SRC_L, Signed("simm17", "10:6 47:36"))
_DISPLACED_22 = displaced(LONG_SRC_L, Signed("simm22", "15:6 47:36"))

_SCALED, _UNSCALED = 0x19, 0x29
"""The opcodes whose displacement counts elements, and bytes. For a byte, only the first exists."""

# Bits 14:12 number these from 0. Each takes the place of the * in a row below.
_ELEMENTS = (
    ("B", 1, True),
    ("H", 2, True),
    ("W", 4, True),
    ("D", 8, True),
    ("BU", 1, False),
    ("HU", 2, False),
    ("WU", 4, False),
)

_ROWS = [
    ("L*", 0x09, _INDEXED, Mode.SINGLE),
    ("L*I", _SCALED, _DISPLACED, Mode.SINGLE),
    ("L*I.U", _UNSCALED, _DISPLACED, Mode.SINGLE),
    ("L*.PCR", 0x39, pc_relative("simm17", "31:15"), Mode.SINGLE),
    ("HL.L*I", _SCALED, _DISPLACED_22, Mode.SINGLE),
    ("HL.L*I.U", _UNSCALED, _DISPLACED_22, Mode.SINGLE),
    ("HL.L*.PCR", 0x39, pc_relative("simm", "15:4 47:31"), Mode.SINGLE),
    ("HL.L*P", 0x09, _LONG_INDEXED, Mode.PAIR),
    ("HL.L*IP", _SCALED, _DISPLACED_17, Mode.PAIR),
    ("HL.L*IP.U", _UNSCALED, _DISPLACED_17, Mode.PAIR),
    ("HL.L*.PR", 0x09, _LONG_INDEXED, Mode.PRE_INDEX),
    ("HL.L*I.PR", _SCALED, _DISPLACED_17, Mode.PRE_INDEX),
    ("HL.L*I.UPR", _UNSCALED, _DISPLACED_17, Mode.PRE_INDEX),
    ("HL.L*.PO", 0x09, _LONG_INDEXED, Mode.POST_INDEX),
    ("HL.L*I.PO", _SCALED, _DISPLACED_17, Mode.POST_INDEX),
    ("HL.L*I.UPO", _UNSCALED, _DISPLACED_17, Mode.POST_INDEX),
]


def _loads() -> Iterator[Form]:
    for pattern, opcode, addressing, mode in _ROWS:
        is_long = pattern.startswith("HL.")
        results = (LONG_DST if is_long else REG_DST,) if mode is Mode.SINGLE else LONG_DST_PAIR
        syntax = f" [{addressing.syntax}], ->" + ", ".join(f"{{{result.name}}}" for result in results)
        for function, (letters, size, sign_extends) in enumerate(_ELEMENTS):
            if size > 1 or opcode != _UNSCALED:
                match = function << 12 | opcode
                load = Load(addressing, mode, size, size if opcode == _SCALED else 1, sign_extends)
                shape = Shape(48 if is_long else 32, syntax, *load.fields, *results)
                yield Form(
                    pattern.replace("*", letters), Unit.AGU, long(match, mode) if is_long else match, shape, load
                )


def _prefetches() -> Iterator[Form]:
    level = Choice("model", "15:11", {0: (".l1", 1), 1: (".l2", 2), 2: (".l3", 3)})
    for name, long_name, match, addressing, long_addressing in [
        ("PRF", "HL.PRF.A", 0x7009, _INDEXED, _LONG_INDEXED),
        ("PRFI.U", "HL.PRFI.UA", 0x7029, _DISPLACED, _DISPLACED_17),
    ]:
        shape = Shape(32, f" [{addressing.syntax}]{{RegDst}}", *addressing.fields, fields.unused("RegDst", "11:7"))
        yield Form(name, Unit.AGU, match, shape, prefetch)
        syntax, inputs = f"{{model}} [{long_addressing.syntax}]", (level, *long_addressing.fields)
        yield Form(f"HL.{name}", Unit.AGU, long(match), Shape(48, syntax, *inputs), prefetch)
        shape = Shape(48, syntax + ", ->{RegDst}", *inputs, LONG_DST)
        yield Form(long_name, Unit.AGU, long(match, 0x001E), shape, partial(prefetch_address, long_addressing))


def _short(mnemonic: str, match: int, size: int) -> Form:
    load = Load(displaced(fields.SHORT_SRC_L, fields.SHORT_SIMM5), Mode.SINGLE, size=size, scale=size)
    return Form(mnemonic, Unit.AGU, match, Shape(16, " [{SrcL}, {simm5}], ->t", *load.fields, fields.TO_T), load)


FORMS = [
    *_loads(),
    _short("C.LWI", 0x000A, size=4),
    _short("C.LDI", 0x001A, size=8),
    *_prefetches(),
]

MEANINGS = {
    **{
        form.mnemonic: f"Loads {'two values' if load.mode is PAIR else 'a value'} of {8 * load.size} bits, "
        f"little-endian and {'sign' if load.sign_extends else 'zero'}-extended. {load.meaning}"
        for form in FORMS
        if isinstance(load := form.execute, Load)
    },
    "*PRF*": "Hints that an address will be used. It never faults, and leaves memory as it is.",
    "HL.PRF.A": "It gives SrcL plus SrcR, which is first changed as SrcRType says and shifted left by shamt.",
    "HL.PRFI.UA": "It gives SrcL plus simm17.",
}

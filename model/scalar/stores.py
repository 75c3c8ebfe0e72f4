"""Stores."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from avs.model import access
from avs.model.core import Core
from avs.model.fields import Destination, Signed, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.scalar import operands as fields
from avs.model.scalar.addressing import PAIR, Mode, Transfer, displaced, indexed, pc_relative
from avs.model.scalar.operands import LONG_SRC_D, LONG_SRC_L, LONG_SRC_R, SRC_L, SRC_R, long


@dataclass(frozen=True)
class Store(Transfer):
    def __call__(self, core: Core, value: int, *operands: Any) -> int:
        """The operands are the data, then those of the address. Only some forms have a place for the new base."""
        if self.mode is PAIR:
            address, new_base = self.aim(core, operands[1:])
            for each, element in zip(self.checked_pair(core, address), (value, operands[0]), strict=True):
                access.store(core, each, self.size, element)
        else:
            address, new_base = self.aim(core, operands)
            access.store(core, address, self.size, value)
        return new_base


_LONG_DATA = Source("SrcD", "35:31")
_SECOND_DATA = Source("SrcD1", "10:6")
_NEW_BASE = Destination("RegDst", "15:11")
_LONG_INDEXED = indexed(LONG_SRC_L, LONG_SRC_R, "42:41")
_DISPLACED_17 = displaced(LONG_SRC_R, Signed("simm17", "10:6 27:23 47:41"))

# Bits 13:12 number the sizes B, H, W and D, which take the place of the *. The offset counts elements; where a row
# has a second name, bit 14 selects that form, whose offset counts bytes, for all sizes but B.
_ROWS = [
    ("S*", "S*.U", 0x49, fields.SRC_D, indexed(SRC_L, SRC_R, "26:25"), Mode.SINGLE),
    ("S*I", "S*I.U", 0x59, SRC_L, displaced(SRC_R, Signed("simm12", "11:7 31:25")), Mode.SINGLE),
    ("S*.PCR", None, 0x69, SRC_L, pc_relative("simm", "11:7 31:20"), Mode.SINGLE),
    ("HL.S*I", "HL.S*I.U", 0x59, _LONG_DATA, displaced(LONG_SRC_R, Signed("simm22", "15:6 27:23 47:41")), Mode.SINGLE),
    ("HL.S*.PCR", None, 0x69, LONG_SRC_L, pc_relative("simm", "15:4 27:23 47:36"), Mode.SINGLE),
    ("HL.S*P", "HL.S*P.U", 0x49, LONG_SRC_D, _LONG_INDEXED, Mode.PAIR),
    ("HL.S*IP", "HL.S*IP.U", 0x59, _LONG_DATA, displaced(LONG_SRC_R, Signed("simm17", "15:11 27:23 47:41")), Mode.PAIR),
    ("HL.S*.PR", "HL.S*.UPR", 0x49, LONG_SRC_D, _LONG_INDEXED, Mode.PRE_INDEX),
    ("HL.S*I.PR", "HL.S*I.UPR", 0x59, _LONG_DATA, _DISPLACED_17, Mode.PRE_INDEX),
    ("HL.S*.PO", "HL.S*.UPO", 0x49, LONG_SRC_D, _LONG_INDEXED, Mode.POST_INDEX),
    ("HL.S*I.PO", "HL.S*I.UPO", 0x59, _LONG_DATA, _DISPLACED_17, Mode.POST_INDEX),
]


def _form(mnemonic: str, match: int, data: Source, store: Store) -> Form:
    sources = (data, _SECOND_DATA)[: store.count]
    syntax = "".join(f" {{{source.name}}}," for source in sources) + f" {store.syntax}"
    operands = *sources, *store.fields
    if not mnemonic.startswith("HL."):
        return Form(mnemonic, Unit.AGU, match, Shape(32, syntax, *operands), store)
    if store.mode in (Mode.PRE_INDEX, Mode.POST_INDEX):
        syntax, operands = syntax + ", ->{RegDst}", (*operands, _NEW_BASE)
    return Form(mnemonic, Unit.AGU, long(match, store.mode), Shape(48, syntax, *operands), store)


def _stores() -> Iterator[Form]:
    for pattern, unscaled, opcode, data, addressing, mode in _ROWS:
        for function, (letter, size) in enumerate(fields.SIZES.items()):
            match, scale = function << 12 | opcode, size if unscaled else 1
            yield _form(pattern.replace("*", letter), match, data, Store(addressing, mode, size, scale))
            if unscaled and size > 1:
                yield _form(unscaled.replace("*", letter), 1 << 14 | match, data, Store(addressing, mode, size))


def _short(mnemonic: str, match: int, size: int) -> Form:
    store = Store(displaced(fields.SHORT_SRC_L, fields.SHORT_SIMM5), Mode.SINGLE, size=size, scale=size)
    return Form(mnemonic, Unit.AGU, match, Shape(16, " t#1, [{SrcL}, {simm5}]", fields.FROM_T, *store.fields), store)


FORMS = [
    *_stores(),
    _short("C.SWI", 0x002A, size=4),
    _short("C.SDI", 0x003A, size=8),
]

MEANINGS = {
    form.mnemonic: f"Stores the low {8 * store.size} bits of "
    f"{' and of '.join(field.name for field in form.inputs[: store.count])}, little-endian. {store.meaning}"
    for form in FORMS
    if isinstance(store := form.execute, Store)
}

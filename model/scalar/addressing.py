"""What loads, stores and prefetches share: the ways to form an address, and to use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from avs.model import access
from avs.model.core import Core
from avs.model.fields import Anchor, Field, Signed, Source
from avs.model.scalar.operands import NEGATED, PLAIN, SIGNED_WORD, UNSIGNED_WORD, Modifier, left_shift, modifier
from avs.model.spec import FROM_0_59


class Mode(IntEnum):
    """How the address is used. The value is the prefix of the 48-bit forms."""

    SINGLE = 0x000E
    PAIR = 0x001E
    """Two elements, one after the other."""
    PRE_INDEX = 0x002E
    """The address is also a result."""
    POST_INDEX = 0x003E
    """The access is at the base, and the base plus the offset is a result."""


SINGLE, PAIR, PRE_INDEX, POST_INDEX = Mode
_ADDRESSES = {
    SINGLE: "The address is {base} plus the offset.",
    PAIR: "The first is at {base} plus the offset, and the second follows it. Both are checked before either moves.",
    PRE_INDEX: "The address is {base} plus the offset, and the last destination takes that sum.",
    POST_INDEX: "The address is {base}, and the last destination takes {base} plus the offset.",
}
_INDEX_STEPS = {"SrcRType": ", changed as SrcRType says", "shamt": " and then shifted left by shamt"}


class Addressing(NamedTuple):
    """The operands between the brackets."""

    syntax: str
    fields: tuple[Field, ...]
    terms: Callable[..., tuple[int, int]]
    """From the core and the fields' meanings, the base and the offset."""


def _sum_terms(core: Core, base: int, displacement: int) -> tuple[int, int]:
    return base, displacement


def _index_terms(core: Core, base: int, index: int, modify: Modifier, shift: int = 0) -> tuple[int, int]:
    return base, modify(index) << shift


def _pc_terms(core: Core, displacement: int) -> tuple[int, int]:
    return core.state.tpc & ~3, displacement


def displaced(base: Source, displacement: Signed) -> Addressing:
    return Addressing(f"{{{base.name}}}, {{{displacement.name}}}", (base, displacement), _sum_terms)


def indexed(base: Source, index: Source, modifier_bits: str, shift_bits: str = "") -> Addressing:
    """A load encodes how far its index is shifted. A store does not, and writes its fixed shift for `{scale}`."""
    lasting = PLAIN, SIGNED_WORD, UNSIGNED_WORD
    fields = base, index, modifier(*lasting, NEGATED, bits=modifier_bits).revised(FROM_0_59, dict(enumerate(lasting)))
    if shift_bits:
        return Addressing("{SrcL}, {SrcR}{SrcRType}{shamt}", (*fields, left_shift(shift_bits)), _index_terms)
    return Addressing("{SrcL}, {SrcR}{SrcRType}{scale}", fields, _index_terms)


def pc_relative(name: str, bits: str) -> Addressing:
    """A number of 4-byte units from the one that holds the start of the instruction."""
    return Addressing(f"{{{name}}}", (Signed(name, bits, scale=4, anchor=Anchor(alignment=4)),), _pc_terms)


@dataclass(frozen=True)
class Transfer:
    """The part of a load's or a store's behaviour that finds its elements."""

    addressing: Addressing
    mode: Mode
    size: int
    scale: int = 1
    """What the offset is multiplied by."""

    @property
    def count(self) -> int:
        return 2 if self.mode is Mode.PAIR else 1

    @property
    def fields(self) -> tuple[Field, ...]:
        return tuple(each.in_elements(self.scale) if type(each) is Signed else each for each in self.addressing.fields)

    @property
    def syntax(self) -> str:
        shift = self.scale.bit_length() - 1
        return "[" + self.addressing.syntax.replace("{scale}", f"<<{shift}" if shift else "") + "]"

    @property
    def meaning(self) -> str:
        """Where the elements are."""
        base, *others = (field.name for field in self.addressing.fields)
        if not others:
            return f"The address is {base} plus the instruction's own address with its low two bits cleared."
        offset = others[0] + "".join(_INDEX_STEPS.get(name, "") for name in others)
        offset += f", times {self.scale}" if self.scale > 1 else ""
        return f"The offset is {offset}. " + _ADDRESSES[self.mode].format(base=base)

    def aim(self, core: Core, operands: Sequence[Any]) -> tuple[int, int]:
        """The first element's address, and the base plus the offset."""
        base, offset = self.addressing.terms(core, *operands)
        moved = base + offset * self.scale
        return base if self.mode is POST_INDEX else moved, moved

    def checked_pair(self, core: Core, first: int) -> list[int]:
        return [access.check(core, address, self.size, self.size) for address in (first, first + self.size)]

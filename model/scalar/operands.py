"""The fields and shapes that scalar forms share.

A 48-bit form is a 32-bit word above a 16-bit prefix, so its `LONG_` fields are the usual ones, 16 bits up.
"""

from collections.abc import Callable
from operator import invert, neg, pos
from typing import TypeAlias

from avs.model.bits import signed, unsigned
from avs.model.fields import Choice, Destination, Field, ImpliedDestination, ImpliedSource, Signed, Source
from avs.model.forms import Shape
from avs.model.registers import RA

Modifier: TypeAlias = Callable[[int], int]
Operator: TypeAlias = Callable[[int, int], int]

SIZES = {"B": 1, "H": 2, "W": 4, "D": 8}
"""The letters of the access sizes, in the order of their codes."""


def long(word: int, prefix: int = 0x000E) -> int:
    """The fixed bits of a 48-bit form."""
    return word << 16 | prefix


class Suffix(Field):
    """A number that is written after some text, and left out with that text when it is zero."""

    def __init__(self, name: str, bits: str, lead: str) -> None:
        super().__init__(name, bits)
        self._lead = lead
        self.pattern = rf"(?: ?{lead.replace(' ', ' ?')} ?{Field.pattern})?"

    def around(self, expression: str) -> str:
        return f"(?: ?{self._lead.replace(' ', ' ?')} ?({expression}))?"

    def spell(self, code: int) -> str:
        return f"{self._lead}{code}" if code else ""

    def parse(self, text: str) -> int:
        return super().parse(text.rpartition(self._lead[-1])[2].strip()) if text else 0


def left_shift(bits: str) -> Field:
    return Suffix("shamt", bits, "<<")


def unused(name: str, bits: str) -> Field:
    """A field whose every code means the same. It names no register, so it is never unavailable."""
    return Suffix(name, bits, ", unused=")


PLAIN: tuple[str, Modifier] = ("", pos)
SIGNED_WORD: tuple[str, Modifier] = (".sw", lambda value: signed(value, 32))
UNSIGNED_WORD: tuple[str, Modifier] = (".uw", lambda value: unsigned(value, 32))
NEGATED: tuple[str, Modifier] = (".neg", neg)
INVERTED: tuple[str, Modifier] = (".not", invert)


def modifier(*by_code: tuple[str, Modifier], bits: str = "26:25") -> Choice:
    """What is done to SrcR before it is used. Each family orders the codes in its own way."""
    return Choice("SrcRType", bits, dict(enumerate(by_code)))


REG_DST = Destination("RegDst", "11:7")
SRC_L = Source("SrcL", "19:15")
SRC_R = Source("SrcR", "24:20")
SRC_D = Source("SrcD", "31:27")
SIMM12 = Signed("simm12", "31:20")
UIMM12 = Field("uimm12", "31:20")

LONG_DST = Destination("RegDst", "27:23")
LONG_DST_PAIR = Destination("RegDst0", "27:23"), Destination("RegDst1", "15:11")
LONG_SRC_L = Source("SrcL", "35:31")
LONG_SRC_R = Source("SrcR", "40:36")
LONG_SRC_D = Source("SrcD", "47:43")
SIMM24 = Signed("simm24", "15:4 47:36")
UIMM24 = Field("uimm24", "15:4 47:36")
IMM32_BITS = "15:4 47:28"

SHORT_SRC_L = Source("SrcL", "10:6")
SHORT_SRC_R = Source("SrcR", "15:11")
SHORT_SIMM5 = Signed("simm5", "15:11")
FROM_T = ImpliedSource("t#1")
TO_T = ImpliedDestination("t")

NOT_RA = frozenset(range(32)) - {RA}
"""The destinations of a form that would be a SETRET if it named `ra`."""


def listed(length: int, *fields: Field) -> Shape:
    """The shape whose operands are written in the order given, with an arrow before the first destination."""
    inputs = [_written(field) for field in fields if not isinstance(field, Destination)]
    outputs = ", ".join(_written(field) for field in fields if isinstance(field, Destination))
    return Shape(length, " " + ", ".join([*inputs, f"->{outputs}"] if outputs else inputs), *fields)


def _written(field: Field) -> str:
    return f"{{{field.name}}}" if field.width else field.spell(field.extract(0))


BINARY = listed(32, SRC_L, SRC_R, REG_DST)

"""The fields of an instruction word: where each sits, which codes it takes, what they mean and how they are spelt."""

import copy
import re
from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

from avs.model.bits import parse_integer, signed, unsigned
from avs.model.registers import DESTINATION_NAMES, GPR_COUNT, GPR_NUMBERS, SOURCE_NAMES
from avs.model.spec import Span

PAGE_SIZE = 4096
"""ADDTPC and LUI count in pages, so an address is split into %hi and %lo here, and sections start on a page."""


class Anchor(NamedTuple):
    """The address that an offset counts from: the instruction's own, rounded down to `alignment`, plus `offset`."""

    alignment: int = 1
    offset: int = 0

    def at(self, tpc: int) -> int:
        return tpc - tpc % self.alignment + self.offset


TPC = Anchor()


class Field:
    """An unsigned number, and the base of the other kinds.

    `bits` lists the word's bits from the code's highest to its lowest, like a Verilog concatenation: "11:7 31:20".
    Codes outside `allowed` are reserved. The semantics receive the code times `scale`.

    Where the operand is written as a label, the code counts steps of `step` bytes from `anchor`, or else from zero.
    """

    pattern = r"[-+]?\w+"
    """Matches the field's text loosely, so that `parse` gets to say what is wrong with it."""
    is_number = True
    """Whether a program may write an expression for it."""
    revision: "tuple[Span, Field] | None" = None
    """The same bits, with the codes that some later releases give them."""

    def __init__(
        self,
        name: str,
        bits: str,
        *,
        allowed: Container[int] | None = None,
        scale: int = 1,
        anchor: Anchor | None = None,
    ) -> None:
        self.name = name
        self.allowed = allowed
        self.scale = self.step = scale
        self.anchor = anchor
        self.width = self.mask = 0
        self._pieces: list[tuple[int, int, int]] = []
        for piece in reversed(bits.split()):
            high, _, low = piece.partition(":")
            start = int(low or high)
            width = int(high) - start + 1
            self._pieces.append((start, (1 << width) - 1, self.width))
            self.mask |= ((1 << width) - 1) << start
            self.width += width

    def in_elements(self, size: int) -> Self:
        """This field, in a form whose semantics multiply it by the size of an element."""
        field = copy.copy(self)
        field.step = self.scale * size
        return field

    def extract(self, word: int) -> int:
        code = 0
        for start, mask, offset in self._pieces:
            code |= (word >> start & mask) << offset
        return code

    def insert(self, code: int) -> int:
        word = 0
        for start, mask, offset in self._pieces:
            word |= (code >> offset & mask) << start
        return word

    def recode(self, word: int, code: int) -> int:
        """The word with this field's code replaced."""
        return word & ~self.mask | self.insert(code)

    def is_legal(self, code: int) -> bool:
        return self.allowed is None or code in self.allowed

    def meaning(self, code: int) -> Any:
        """What the semantics receive for a legal code."""
        return code * self.scale

    def spell(self, code: int) -> str:
        return str(code) if code < 256 else hex(code)

    def parse(self, text: str) -> int:
        """The code that some lower-case text spells, or a ValueError that says why there is none."""
        return self._in_range(text, 0, 1 << self.width)

    def around(self, expression: str) -> str:
        """A pattern for the field's text with one group, which for a number is the pattern of an expression."""
        return f"({expression if self.is_number else self.pattern})"

    def _in_range(self, text: str, start: int, stop: int) -> int:
        value = parse_integer(text)
        if not start <= value < stop:
            raise ValueError(f"{self.name} takes {start} to {stop - 1}, not {text}")
        return unsigned(value, self.width)

    def __repr__(self) -> str:
        return self.name


class Signed(Field):
    """A two's complement number."""

    def meaning(self, code: int) -> int:
        return signed(code, self.width) * self.scale

    def spell(self, code: int) -> str:
        value = signed(code, self.width)
        return str(value) if abs(value) < 256 else hex(value)

    def parse(self, text: str) -> int:
        half = 1 << (self.width - 1)
        return self._in_range(text, -half, half)


class Choice(Field):
    """One of a few options, each a spelling and a meaning. A code without an option is reserved."""

    is_number = False

    def __init__(self, name: str, bits: str, options: Mapping[int, tuple[str, object]]) -> None:
        super().__init__(name, bits, allowed=options)
        self._bits, self.options = bits, options
        self._codes = {spelling.lower(): code for code, (spelling, _) in options.items()}
        longest_first = sorted(self._codes, key=len, reverse=True)
        self.pattern = "|".join([*map(re.escape, longest_first), r"\.?\w+"])

    def revised(self, releases: Span, options: Mapping[int, tuple[str, object]]) -> Self:
        """This field, which has these options in place of its own in those releases."""
        self.revision = releases, Choice(self.name, self._bits, options)
        return self

    def meaning(self, code: int) -> Any:
        return self.options[code][1]

    def spell(self, code: int) -> str:
        return self.options[code][0]

    def parse(self, text: str) -> int:
        if text not in self._codes:
            spellings = ", ".join(spelling or "nothing" for spelling, _ in self.options.values())
            raise ValueError(f"{self.name} takes one of {spellings}; not {text!r}")
        return self._codes[text]


class Register(Field):
    """The number of a GPR. The semantics receive the number."""

    pattern = r"[a-z]\w*(?:#\d+)?"
    is_number = False
    names: Sequence[str] = SOURCE_NAMES

    def __init__(self, name: str, bits: str, *, allowed: Container[int] | None = range(GPR_COUNT)) -> None:
        super().__init__(name, bits, allowed=allowed)

    @cached_property
    def _codes(self) -> dict[str, int]:
        return GPR_NUMBERS | {name: code for code, name in enumerate(self.names)}

    def spell(self, code: int) -> str:
        return self.names[code]

    def parse(self, text: str) -> int:
        if text not in self._codes:
            raise ValueError(f"{text!r} is not a register that {self.name} can name")
        return self._codes[text]


class Source(Register):
    """A GPR or a queue entry. The core reads it before the instruction starts, and the semantics receive its value."""

    def __init__(self, name: str, bits: str, *, allowed: Container[int] | None = None) -> None:
        super().__init__(name, bits, allowed=allowed)


class Destination(Register):
    """A GPR, a queue to push, or nowhere. The core writes there what the semantics return."""

    names = DESTINATION_NAMES

    def __init__(self, name: str, bits: str, *, allowed: Container[int] | None = None) -> None:
        super().__init__(name, bits, allowed=allowed)


class Implied:
    """Mixed into a kind of field for an operand that the form fixes, such as the `->t` of a compressed instruction."""

    code: int

    def extract(self, word: int) -> int:
        return self.code


class ImpliedSource(Implied, Source):
    def __init__(self, register: str) -> None:
        super().__init__(register, "")
        self.code = self.parse(register)


class ImpliedDestination(Implied, Destination):
    def __init__(self, register: str) -> None:
        super().__init__(f"->{register}", "")
        self.code = self.parse(register)

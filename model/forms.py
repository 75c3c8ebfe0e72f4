"""The declaration of an instruction form, from which its decoding, spelling and execution all follow."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any

from avs.model.fields import Destination, Field, Source
from avs.model.spec import ALWAYS, Span
from avs.model.syntax import Syntax, Template
from avs.model.word import Word

if TYPE_CHECKING:
    from avs.model.core import Core
    from avs.model.readings import Reading
    from avs.model.step import Step


class Unit(StrEnum):
    AGU = "AGU"
    ALU = "ALU"
    AMO = "AMO"
    BRU = "BRU"
    FSU = "FSU"
    SYS = "SYS"
    BLOCK = "BLOCK"


class Edge(Enum):
    """How a form stands to the edges of bundles."""

    START = auto()
    STOP = auto()
    IMPLIED = auto()
    """It is neither, but on some reading of the specification it begins or ends a bundle."""
    RESUME = auto()
    """It goes back into a bundle that a trap interrupted."""


class Shape:
    """The size, fields and spelling that a family of forms shares.

    `syntax` is what follows the mnemonic, with `{Name}` for each field, or a `Syntax` where that is not enough.
    """

    def __init__(self, length: int, syntax: str | Syntax, *fields: Field) -> None:
        self.size = length // 8
        self.fields, self._written = fields, syntax
        self.syntax = Template(syntax, fields) if isinstance(syntax, str) else syntax
        self.mask = (1 << length) - 1 - sum(field.mask for field in fields)

    def in_release(self, release: str) -> "Shape":
        fields = tuple(
            field.revision[1] if field.revision and field.revision[0].has(release) else field for field in self.fields
        )
        return self if fields == self.fields else Shape(8 * self.size, self._written, *fields)


@dataclass(frozen=True, eq=False)
class Form:
    """One encoding of a mnemonic. Every bit outside the shape's fields is fixed by `match`.

    `execute` takes the core, then one argument per field that is not a `Destination`, in the shape's order. It returns
    the destination's value, a tuple of them where there are several, or None. Values are truncated to 64 bits for it.
    """

    mnemonic: str
    unit: Unit
    match: int
    shape: Shape
    execute: Callable[..., Any]
    placement: "Callable[[Core], object] | None" = None
    """Faults where the form may not stand, which is checked before its operands are."""
    edge: Edge | None = None
    rival: "tuple[Reading, Shape] | None" = None
    """The same fields, with the codes that another reading of the specification gives them."""
    releases: Span = ALWAYS
    original: "Form | None" = None
    """The form as it is declared, if this is what a later release makes of that."""

    def in_release(self, release: str) -> "Form":
        """Itself, unless the release has revised the codes of one of its fields."""
        if release == self.releases.first or (shape := self.shape.in_release(release)) is self.shape:
            return self
        return dataclasses.replace(self, shape=shape, rival=None, releases=Span(release, release), original=self)

    @cached_property
    def inputs(self) -> tuple[Field, ...]:
        return tuple(field for field in self.shape.fields if not isinstance(field, Destination))

    @cached_property
    def outputs(self) -> tuple[Field, ...]:
        return tuple(field for field in self.shape.fields if isinstance(field, Destination))

    @cached_property
    def source_positions(self) -> tuple[int, ...]:
        return tuple(n for n, field in enumerate(self.inputs) if isinstance(field, Source))

    def encode(self, codes: Mapping[str, int]) -> Word:
        """The word with these codes, by field name, legal or not. A field that is not named is zero."""
        bits = self.match
        for field in self.shape.fields:
            bits |= field.insert(codes.get(field.name, 0))
        return Word(bits, self.shape.size)

    def codes(self, bits: int) -> dict[str, int]:
        return {field.name: field.extract(bits) for field in self.shape.fields}

    def bind(self, bits: int) -> "Instruction":
        instruction = self._bind(bits)
        if self.rival:
            reading, shape = self.rival
            other = dataclasses.replace(self, shape=shape, rival=None).bind(bits)
            if other.arguments != instruction.arguments:
                instruction.rival = reading, other
        return instruction

    def _bind(self, bits: int) -> "Instruction":
        arguments, destinations = [], []
        for field in self.shape.fields:
            code = field.extract(bits)
            if not field.is_legal(code):
                return Instruction(self, field, (), ())
            if isinstance(field, Destination):
                destinations.append(code)
            else:
                arguments.append(field.meaning(code))
        return Instruction(self, None, tuple(arguments), tuple(destinations))

    def __repr__(self) -> str:
        return f"<{self.mnemonic} {Word(self.match, self.shape.size)}>"


@dataclass(slots=True)
class Instruction:
    """A decoded word."""

    form: Form
    reserved: Field | None
    """The first field that holds a reserved code."""
    arguments: tuple[Any, ...]
    """The inputs' meanings; for a `Source`, still its code."""
    destinations: tuple[int, ...]
    rival: "tuple[Reading, Instruction] | None" = None
    """What the word is on another reading, if that differs."""
    step: "Step | None" = dataclasses.field(default=None, init=False, compare=False, repr=False)
    """Made when it is first executed, as is `watched_step`."""
    watched_step: "Step | None" = dataclasses.field(default=None, init=False, compare=False, repr=False)

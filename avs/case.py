"""What is checked: vectors, their cases, and the outcomes that a case allows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from avs.dut_adapters.device import Request
from avs.model import Commit, InstructionSet, Outcome, Rule, State, TileNaming, Word, instruction_set, run, watch
from avs.model.spec import ALWAYS, Span

RESERVATION = "reservation"
FILLED = "avs fill, with the model's results"
"""The origin of a vector that a plan makes."""


class Tag(StrEnum):
    """What a case rests on, beyond the rules that every PTO device shares. docs/vectors.md describes each."""

    UNDEFINED_ELEMENTS = "undefined-elements"
    MEMORY_BOUND = "memory-bound"
    TILE_CAPACITY = "tile-capacity"
    ABSOLUTE_TILES = "absolute-tiles"
    DEFAULT_DIMENSIONS = "default-dimensions"
    AFTER_TRAP = "after-trap"
    VERSION_SPECIFIC = "version-specific"
    NUMERIC_PROFILE = "numeric-profile"

    @classmethod
    def _missing_(cls, value: object) -> "Tag | None":
        return cls.__members__.get(str(value).upper().replace("-", "_"))

    @property
    def portable(self) -> bool:
        """Whether any correct device, of any published version, passes a case with this tag."""
        return self is Tag.NUMERIC_PROFILE


@dataclass(frozen=True, slots=True)
class Leeway:
    """The parts of an outcome that the specification leaves open. Keys are names such as `a0`, `t#1` and `N#1`."""

    bits: Mapping[str, int] = field(default_factory=dict)
    """The bits of a register, a queue entry, `tpc` or `core_state` that may hold anything."""
    memory: frozenset[int] = frozenset()
    elements: Mapping[str, NDArray[np.bool_]] = field(default_factory=dict)
    """The elements of a tile that must be defined, and may hold anything."""
    ulps: Mapping[str, int] = field(default_factory=dict)
    """How many representable values a tile's finite elements may be away from the expected ones."""


EXACT = Leeway()


class Expectation(NamedTuple):
    """One whole outcome that a case allows."""

    outcome: Outcome
    leeway: Leeway = EXACT


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    given: State
    program: tuple[Word, ...]
    allowed: tuple[Expectation, ...]
    rule: str = ""
    tags: frozenset[Tag] = frozenset()
    handled_traps: int = 0
    """How many faults the program goes on after, so that it can play its own trap handler."""
    tile_naming: TileNaming = TileNaming.ABSOLUTE
    """The naming in which it is written."""
    hidden: frozenset[str] = frozenset()
    """The system registers that it speaks of, by name, and perhaps `RESERVATION`."""
    breaks: Rule | None = None
    """The legality rule behind the fault that it expects."""
    releases: Span = ALWAYS
    """It is written in the encodings of the first."""

    @property
    def isa(self) -> InstructionSet:
        return instruction_set(self.tile_naming, self.releases.first)

    def request(self, identifier: str) -> Request:
        return Request(identifier, self.given, self.program, self.handled_traps)

    def on_model(self, isa: InstructionSet | None = None) -> Outcome:
        return run(self.given, self.program, self.handled_traps, isa or self.isa)

    def watched(self) -> tuple[Outcome, list[Commit]]:
        return watch(self.isa, self.given, self.program, self.handled_traps)

    @property
    def portable(self) -> bool:
        return all(tag.portable for tag in self.tags)


@dataclass(frozen=True, slots=True)
class Vector:
    id: str
    summary: str
    cases: tuple[Case, ...]
    instruction: str = ""
    """The mnemonic that it is about, where there is one."""
    origin: str = ""
    """Where its expectations come from."""

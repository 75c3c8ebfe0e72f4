"""What the check of a trace finds."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from avs.dut_adapters.trace.row import Row
from avs.model import Commit, Reading, State
from avs.model.commit import Operand


class Aspect(Enum):
    """What a device has got wrong."""

    ENDED = auto()
    """Its trace is empty, or stops early."""
    PATH = auto()
    """It commits another instruction, or says that it goes on to another."""
    WORD = auto()
    RESULT = auto()
    LOAD = auto()
    STORE = auto()
    TRAP = auto()
    UNKNOWN = auto()
    """A field holds x or z."""


class Difference(NamedTuple):
    aspect: Aspect
    model: str
    """What the model does, as in "writes 0x7 to a4"; so is `device`."""
    device: str

    def __str__(self) -> str:
        return f"the model {self.model}, but the device {self.device}"


class Agreed(NamedTuple):
    """An instruction on which the trace and the model agree."""

    line: int | None
    """None for a bundle marker that the trace leaves out."""
    commit: Commit


@dataclass(frozen=True, kw_only=True)
class Divergence:
    difference: Difference
    line: int
    """Of `row`. If the trace has ended, it is the line after its last row."""
    row: Row | None
    commit: Commit
    """What the model does there."""
    state: State
    """The model's, after `commit` and any bundle markers that directly follow it."""
    executed: int
    """How many instructions the model executed before `commit`."""
    before: tuple[Agreed, ...]
    """The last few of those, oldest first."""
    sources: tuple[tuple[Operand, Agreed | None], ...]
    """Each register that `commit` reads, with the instruction that produced its value."""
    readings: frozenset[Reading]
    """Those that the device has shown itself to follow."""


@dataclass(frozen=True, kw_only=True)
class Agreement:
    line: int
    """The last that belongs to the program."""
    executed: int
    state: State
    """The model's at the end."""
    readings: frozenset[Reading]
    markers_left_out: int
    partly_shown: int
    """How many instructions had a result or a store that their rows did not show."""
    open_results: int
    """How many results were taken from the device, as the specification leaves them open."""

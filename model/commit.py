"""What one step did, and the core that says so. Tracing, coverage and the planting of bugs all watch a core."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from avs.model.access import Access
from avs.model.bits import WORD_MASK
from avs.model.block.sequencer import Bundle
from avs.model.core import Core
from avs.model.decoder import InstructionSet
from avs.model.faults import Fault, Trap
from avs.model.forms import Instruction
from avs.model.latitude import Latitude
from avs.model.readings import Reading
from avs.model.state import NUMERIC_FLAGS_SHIFT, Outcome, State
from avs.model.step import Step
from avs.model.tile.pipeline import TileWork
from avs.model.word import Word


class Operand(NamedTuple):
    code: int
    """A source's code, or a destination's, as in `registers.py`."""
    value: int


@dataclass(slots=True)
class Commit:
    address: int
    word: Word
    instruction: Instruction | None
    """None if the word is no instruction."""
    bundle: Bundle | None
    """The one that was open when the word began. Later words go on changing it."""
    reads: list[Operand] = field(default_factory=list)
    writes: list[Operand] = field(default_factory=list)
    """In order, with those that go to `zero` or are discarded."""
    accesses: list[Access] = field(default_factory=list)
    system_read: int | None = None
    """The address of the system register that the instruction read. For a return from a trap, that is its ECSTATE."""
    system_writes: dict[int, int] = field(default_factory=dict)
    """By address, the system registers that the instruction wrote. Those that a trap fills are not among them."""
    flags: int = 0
    """The numeric flags that it raised, whether or not they were set already."""
    new_flags: int = 0
    """Those of them that were not."""
    tiles: TileWork | None = None
    readings: list[Reading] = field(default_factory=list)
    """Those under which it might have done something else."""
    latitude: Latitude | None = None
    """What a right device may do otherwise in this step, under any reading. None if its results are fixed."""
    trap: Trap | None = None
    """It names the rule that was broken."""
    fault: Fault | None = None
    bundle_after: Bundle | None = None
    reservation: int | None = None
    """The line that is reserved afterwards."""
    next_address: int = 0


class WatchedCore(Core):
    """A core that hands each step's `Commit` to `watcher`, once the step is over and any trap is taken."""

    commit: Commit

    def __init__(self, isa: InstructionSet, state: State, watcher: Callable[[Commit], object]) -> None:
        super().__init__(isa, state)
        self._watcher = watcher

    def step_of(self, word: Word) -> Step:
        return self.isa.step_of(word, watched=True)

    def issue(self, word: Word, step: Step) -> Fault | None:
        commit = self.commit = Commit(self.state.tpc, word, self.isa.decode(word), self.sequencer.bundle)
        fault = commit.fault = super().issue(word, step)
        commit.bundle_after, commit.next_address = self.sequencer.bundle, self.state.tpc
        commit.reservation = self.state.reservation
        self._watcher(commit)
        return fault

    def take(self, trap: Trap) -> Fault:
        self.commit.trap = trap.with_traceback(None)  # That would keep every frame, and this core, alive.
        return super().take(trap)

    def read(self, code: int) -> int:
        value = super().read(code)
        self.commit.reads.append(Operand(code, value))
        return value

    def write(self, code: int, value: int) -> None:
        self.commit.writes.append(Operand(code, value & WORD_MASK))
        super().write(code, value)

    def raise_flags(self, flags: int) -> None:
        self.commit.flags |= flags
        self.commit.new_flags |= flags & ~(self.state.core_state >> NUMERIC_FLAGS_SHIFT)
        super().raise_flags(flags)

    def leave_open(self, latitude: Latitude) -> None:
        self.commit.latitude = latitude

    def follows(self, reading: Reading) -> bool:
        self.commit.readings.append(reading)
        return super().follows(reading)


def watch(
    isa: InstructionSet, state: State, program: Iterable[Word], handled_traps: int = 0
) -> tuple[Outcome, list[Commit]]:
    """As `run`, with a commit for each word that was tried."""
    commits: list[Commit] = []
    return WatchedCore(isa, state.copy(), commits.append).run(program, handled_traps), commits

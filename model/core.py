"""The core: its registers, what it holds between instructions, and the running of words that are handed to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from avs.model.bits import WORD_MASK
from avs.model.block.sequencer import Sequencer
from avs.model.faults import Fault, Trap, require
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.rule import Rule
from avs.model.state import NUMERIC_FLAGS_SHIFT, Outcome, State
from avs.model.system import traps

if TYPE_CHECKING:
    from avs.model.block.queues import ManagedQueue
    from avs.model.commit import Commit
    from avs.model.decoder import InstructionSet
    from avs.model.latitude import Latitude
    from avs.model.readings import Reading
    from avs.model.step import Step
    from avs.model.word import Word

_KEPT_BY_A_PUSH = QUEUE_DEPTH - 1


class Core:
    """A PTO core that changes `state` in place. What else it holds can be seen only through instructions."""

    def __init__(self, isa: InstructionSet, state: State) -> None:
        self.isa = isa
        self.state = state
        self.sequencer = Sequencer()
        self.saved_contexts: dict[int, traps.SavedContext] = {}
        """By the ring that took the trap."""
        self.managed_queues: dict[int, ManagedQueue] = {}
        self.cycle = 0
        """How many instructions have been attempted."""
        self.bytes_copied = 0
        self.next_tpc = 0
        """Where the current instruction goes on to; it jumps by setting this."""
        self.commit: Commit | None = None
        """The record of the current step, on a core that is watched."""
        self.snoops: dict[int, Callable[[int, bytes], None]] = {}
        """By the address of a line of memory, who is told of the address and the data of each write to it."""

    def run(self, program: Iterable[Word], handled_traps: int = 0) -> Outcome:
        """Execute the words one after another, wherever TPC points, and go on after so many faults."""
        retired, issue, step_of = 0, self.issue, self.step_of
        for word in program:
            if fault := issue(word, step_of(word)):
                if not handled_traps:
                    return Outcome(retired, fault, self.state)
                handled_traps -= 1
            retired += 1
        return Outcome(retired, None, self.state)

    def step(self, word: Word) -> Fault | None:
        """Execute one word, and take the trap if it faults."""
        return self.issue(word, self.step_of(word))

    def execute(self, word: Word) -> None:
        """Execute one word, or raise the `Trap` that says which rule it breaks."""
        self.cycle += 1
        self.step_of(word)(self)

    def step_of(self, word: Word) -> Step:
        return self.isa.step_of(word)

    def issue(self, word: Word, step: Step) -> Fault | None:
        """Every word that is injected or fetched comes through here."""
        self.cycle += 1
        try:
            step(self)
        except Trap as trap:
            return self.take(trap)
        return None

    def take(self, trap: Trap) -> Fault:
        return traps.take(self, trap)

    def read(self, code: int) -> int:
        """The value of a source register. Reading a queue consumes nothing."""
        if code < GPR_COUNT:
            return self.state.gpr[code]
        queue, age = (self.state.t, code - FIRST_T) if code < FIRST_U else (self.state.u, code - FIRST_U)
        if age < len(queue):
            return queue[age]
        require(False, Rule.QUEUE_SOURCE_AVAILABLE)
        return 0

    def write(self, code: int, value: int) -> None:
        state = self.state
        if code == PUSH_T:
            state.t = (value & WORD_MASK,) + state.t[:_KEPT_BY_A_PUSH]  # noqa: RUF005 - unpacking builds a list first.
        elif code == PUSH_U:
            state.u = (value & WORD_MASK,) + state.u[:_KEPT_BY_A_PUSH]  # noqa: RUF005
        elif 0 < code < GPR_COUNT:
            state.gpr[code] = value & WORD_MASK

    def raise_flags(self, flags: int) -> None:
        """Set sticky numeric flags."""
        self.state.core_state |= flags << NUMERIC_FLAGS_SHIFT

    def leave_open(self, latitude: Latitude) -> None:
        """Tell whoever watches that a device need not give this step's results exactly."""

    def follows(self, reading: Reading) -> bool:
        """Ask only where the answer could matter, so that a commit names few readings."""
        return reading in self.isa.readings

"""The core: it takes a word through decoding, operand reads, execution and write-back."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from avs.model.bits import WORD_MASK
from avs.model.block.placement import admit
from avs.model.block.sequencer import Sequencer
from avs.model.decoder import InstructionSet
from avs.model.faults import Fault, Trap, require
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.rule import Rule
from avs.model.state import NUMERIC_FLAGS_SHIFT, Outcome, State
from avs.model.system.traps import SavedContext, take
from avs.model.word import Word

if TYPE_CHECKING:
    from avs.model.block.queues import ManagedQueue


class Core:
    """A PTO core that changes `state` in place. What else it holds can be seen only through instructions."""

    def __init__(self, isa: InstructionSet, state: State) -> None:
        self.isa = isa
        self.state = state
        self.sequencer = Sequencer()
        self.reservation: int | None = None
        """The address of the line that a load has reserved."""
        self.system_registers: dict[int, int] = {}
        """Those that have been written, by address."""
        self.saved_contexts: dict[int, SavedContext] = {}
        """By the ring that took the trap."""
        self.managed_queues: dict[int, ManagedQueue] = {}
        self.cycle = 0
        """How many instructions have been attempted."""
        self.bytes_copied = 0
        self.next_tpc = 0
        """Where the current instruction goes on to; it jumps by setting this."""

    def run(self, program: Iterable[Word]) -> Outcome:
        """Execute the words one after another, wherever TPC points, up to the first fault that is not handled."""
        retired, handled = 0, self.state.handled_traps
        for word in program:
            if fault := self.step(word):
                if not handled:
                    return Outcome(retired, fault, self.state)
                handled -= 1
            retired += 1
        return Outcome(retired, None, self.state)

    def step(self, word: Word) -> Fault | None:
        """Execute one word, and take the trap if it faults."""
        try:
            self.execute(word)
        except Trap as trap:
            return take(self, trap)
        return None

    def execute(self, word: Word) -> None:
        """Execute one word, or raise the `Trap` that says which rule it breaks."""
        self.cycle += 1
        instruction = self.isa.decode(word)
        if instruction is None:
            raise Trap(Rule.WORD_DECODES)
        form, reserved, meanings, destinations = instruction
        admit(self, form)
        require(reserved is None, Rule.FIELD_NOT_RESERVED)
        arguments = list(meanings)
        for position in form.source_positions:
            arguments[position] = self.read(arguments[position])
        self.next_tpc = self.state.tpc + word.size
        result = form.execute(self, *arguments)
        if result is not None:
            for code, value in zip(destinations, result if isinstance(result, tuple) else (result,), strict=True):
                self.write(code, value)
        self.state.tpc = self.next_tpc & WORD_MASK

    def read(self, code: int) -> int:
        """The value of a source register. Reading a queue consumes nothing."""
        if code < GPR_COUNT:
            return self.state.gpr[code]
        queue, age = (self.state.t, code - FIRST_T) if code < FIRST_U else (self.state.u, code - FIRST_U)
        require(age < len(queue), Rule.QUEUE_SOURCE_AVAILABLE)
        return queue[age]

    def write(self, code: int, value: int) -> None:
        state, value = self.state, value & WORD_MASK
        if 0 < code < GPR_COUNT:
            state.gpr[code] = value
        elif code == PUSH_T:
            state.t = (value, *state.t[: QUEUE_DEPTH - 1])
        elif code == PUSH_U:
            state.u = (value, *state.u[: QUEUE_DEPTH - 1])

    def raise_flags(self, flags: int) -> None:
        """Set sticky numeric flags."""
        self.state.core_state |= flags << NUMERIC_FLAGS_SHIFT

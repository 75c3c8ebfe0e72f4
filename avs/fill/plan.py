"""What a plan is made of: stimulus and intent, never an expected value."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from avs.case import EXACT, Leeway, Tag
from avs.model import FaultCode, Outcome, State, Word, assemble
from avs.model.bits import WORD_MASK
from avs.model.registers import GPR_NUMBERS
from avs.vector_file.schema import DEFAULT_TPC


@dataclass(frozen=True)
class Trial:
    """A case before the model has said what it leads to."""

    name: str
    given: State
    run: str | Sequence[str | Word]
    rule: str = ""
    fault: FaultCode | None = None
    """The fault that the plan means to provoke. Filling stops if the model gives another, or none."""
    tags: Iterable[Tag] = ()
    """Those that `settle` cannot work out: default-dimensions, version-specific and numeric-profile."""
    leeway: Leeway | Callable[[Outcome], Leeway] = EXACT
    """What is computed from an open result. The leeway of such a result itself is found."""
    also: Callable[[Outcome], Iterable[Outcome]] | None = None
    """From the model's outcome, the others that the specification allows. Those of other readings are found.

    Where lanes race, these are every order's, and the bytes that they race for get no leeway."""
    handled_traps: int = 0
    hidden: Iterable[str] = ()
    """The system registers, or the reservation, that the case is to speak of although its state does not."""
    exact: bool = False
    """Whether the specification fixes these results of a function that is otherwise approximated."""

    @property
    def program(self) -> tuple[Word, ...]:
        parts = [self.run] if isinstance(self.run, str) else self.run
        return tuple(word for part in parts for word in ([part] if isinstance(part, Word) else assemble(part)))


@dataclass(frozen=True)
class Plan:
    """How to make one vector. `trials` must work with any seed, since the fuzzer draws on it too."""

    id: str
    instruction: str
    summary: str
    trials: Callable[[Random], Iterable[Trial]]
    idle: bool = False
    """Whether doing nothing is its subject. Any other vector must fail a device that only advances TPC."""


def state(*, tpc: int = DEFAULT_TPC, t: Sequence[int] = (), u: Sequence[int] = (), **registers: int) -> State:
    """A state to start from, with GPRs by name: `state(a0=-1, t=[5])`."""
    given = State(tpc, t=tuple(value & WORD_MASK for value in t), u=tuple(value & WORD_MASK for value in u))
    for name, value in registers.items():
        given.gpr[GPR_NUMBERS[name]] = value & WORD_MASK
    return given

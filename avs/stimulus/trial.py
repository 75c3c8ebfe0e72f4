"""What stimulus comes to: a state and a program, with what its author means them to show."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias

from numpy.typing import ArrayLike

from avs.case import EXACT, Case, Leeway, Tag
from avs.model import Commit, Memory, Outcome, Rule, State, TileNaming, Word, assemble
from avs.model.bits import unsigned
from avs.model.registers import GPR_NUMBERS
from avs.model.spec import ALWAYS, Span
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.vector_file.schema import DEFAULT_TPC

Code: TypeAlias = Sequence[str | Word]
SAME_RULE = "{rule}"
"""In a trial's rule, this stands for its aspect's sentence."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Part of an outcome, as the contract gives it. Filling fails if the model differs."""

    words: Mapping[str, int] = field(default_factory=dict)
    """By name, such as `a2`, `t#1` or `tpc`."""
    tiles: Sequence[ArrayLike] = ()
    """The bit patterns of the valid regions of the last tile operation's results."""
    flags: int | None = None
    """All the numeric flags that are set at the end."""
    memory: Mapping[int, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Variable:
    """A value from which another is made by changing some fields."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


@dataclass(frozen=True)
class Trial(Variable):
    """A case before the model has said what it leads to."""

    name: str
    given: State
    run: str | Code
    rule: str = ""
    """What it checks, where that is not just its aspect's sentence."""
    tags: Iterable[Tag] = ()
    """Those that `settle` cannot work out."""
    leeway: Leeway | Callable[[Outcome], Leeway] = EXACT
    """For what is left open and the model does not mark."""
    also: Callable[[Outcome], Iterable[Outcome]] | None = None
    """From the model's outcome, the others that the specification allows. Those of other readings are found."""
    handled_traps: int = 0
    hidden: Iterable[str] = ()
    """The system registers, or the reservation, that the case is to speak of although its state does not."""
    exact: bool = False
    """Whether the specification fixes these results of a function that is otherwise approximated."""
    any_values: bool = False
    """Whether its author knows that the specification fixes the outcome, whatever the operands hold."""
    breaks: Rule | None = None
    """The rule on which it means to fault. Filling fails if the model faults on another, or on none."""
    answer: Answer | None = None
    tile_naming: TileNaming = TileNaming.ABSOLUTE
    releases: Span = ALWAYS

    @property
    def program(self) -> tuple[Word, ...]:
        return words_of([self.run] if isinstance(self.run, str) else self.run)

    def unsettled(self) -> Case:
        """The case, with no outcome and no tags yet."""
        return Case(
            self.name,
            self.given,
            self.program,
            allowed=(),
            rule=self.rule,
            handled_traps=self.handled_traps,
            tile_naming=self.tile_naming,
            releases=self.releases,
        )

    def watched(self) -> tuple[Outcome, list[Commit]]:
        return self.unsettled().watched()

    def meaning_what_it_meets(self) -> Self:
        """For stimulus that has no intent of its own."""
        return self.but(breaks=rule_broken(*self.watched()))


def rule_broken(outcome: Outcome, commits: Sequence[Commit]) -> Rule | None:
    """That of the fault which ends a run."""
    return commits[-1].trap.rule if outcome.fault and commits[-1].trap else None


def words_of(code: Code) -> tuple[Word, ...]:
    return tuple(word for part in code for word in ([part] if isinstance(part, Word) else assemble(part)))


def state(
    *,
    tpc: int = DEFAULT_TPC,
    ring: int = 0,
    flags: int = 0,
    t: Sequence[int] = (),
    u: Sequence[int] = (),
    memory: Mapping[int, bytes] | None = None,
    **registers: int,
) -> State:
    """A state to start from, with GPRs by name: `state(a0=-1, t=[5])`."""
    given = State(tpc, flags << NUMERIC_FLAGS_SHIFT | ring, memory=Memory(memory))
    given.t, given.u = tuple(map(unsigned, t)), tuple(map(unsigned, u))
    for name, value in registers.items():
        given.gpr[GPR_NUMBERS[name]] = unsigned(value)
    return given

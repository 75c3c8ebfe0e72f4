"""A systematic bug, and the kinds that forms and tile operations have in common."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from avs.dut_adapters.faulty.injection import Proceed, Runner, Site, around, checking, swapping
from avs.model import Core, State, Word
from avs.model.faults import Trap
from avs.model.numerics.control import INEXACT, Rounding
from avs.model.numerics.rounding import round_to_whole
from avs.model.state import NUMERIC_FLAGS_SHIFT

Stimulus: TypeAlias = tuple[State, Sequence[Word]]

_OCCURRENCES = 4
"""A check that is made again and again, as for each source, is dropped at each of its first few turns."""


class Kind(StrEnum):
    FIELD_BIT = "field bit stuck"
    OPERAND_BIT = "operand bit stuck"
    RESULT_BIT = "result bit stuck"
    SWAP = "sources swapped"
    SIBLING = "sibling's behaviour"
    WIDTH = "wrong width or sign"
    CHECK = "check dropped"
    ROUNDING = "wrong rounding mode"
    AFTER_FAULT = "effect after a fault"
    EFFECT = "effect lost or added"


class Bug(NamedTuple):
    kind: Kind
    what: str
    run: Runner
    rule: str | None = None
    """For a dropped check: only a program that breaks this rule can show it."""
    bit: int | None = None
    """For a stuck bit: operands made around this one are the likeliest to show it."""


def stuck_bits(kind: Kind, name: str, width: int, runner: Callable[[Callable[[Any], Any]], Runner]) -> Iterator[Bug]:
    """Each bit stuck at 0 and at 1. `runner` is given a function that does that to an integer or an array."""
    for bit in range(width):
        for level in 0, 1:
            yield Bug(kind, f"{name} bit {bit} is {level}", runner(partial(_stick, 1 << bit, level)), bit=bit)


def _stick(mask: int, level: int, value: Any) -> Any:
    if not isinstance(value, int) and mask >> 8 * value.itemsize:
        return value
    return value | mask if level else (value | mask) ^ mask


def common_bugs(site: Site, stimuli: Sequence[Stimulus]) -> Iterator[Bug]:
    """`stimuli` show which checks the site makes, and whether it rounds."""
    checks: dict[tuple[str, int], None] = {}
    _watch(checking(site, lambda rule, turn: checks.setdefault((rule, turn)) is None), stimuli)
    for rule, turn in checks:
        if turn <= _OCCURRENCES:
            what = rule + f" (turn {turn})" * ((rule, 2) in checks)
            yield Bug(Kind.CHECK, what, checking(site, partial(_is_other, (rule, turn))), rule=rule)

    modes: set[Rounding] = set()
    _watch(_rounding(site, lambda mode: modes.add(mode) or mode), stimuli)  # type: ignore[func-returns-value]
    for right in sorted(modes):
        for wrong in Rounding:
            if wrong is not right:
                yield Bug(
                    Kind.ROUNDING, f"{wrong.name} for {right.name}", _rounding(site, partial(_mistake, right, wrong))
                )

    yield Bug(Kind.EFFECT, "the numeric flags are cleared first", around(site, partial(_first, _clear_flags)))
    yield Bug(Kind.EFFECT, "the inexact flag is raised", around(site, partial(_first, _raise_inexact)))
    for flag in range(5):
        yield Bug(Kind.EFFECT, f"flag {flag} is never raised", around(site, partial(_losing_flag, flag)))
    yield Bug(Kind.AFTER_FAULT, "the inexact flag is raised", after_fault(site, lambda core, _: _raise_inexact(core)))


def after_fault(site: Site, effect: Callable[[Core, Any], object]) -> Runner:
    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        try:
            proceed()
        except Trap:
            effect(core, subject)
            raise

    return around(site, advice)


def _watch(runner: Runner, stimuli: Iterable[Stimulus]) -> None:
    for state, program in stimuli:
        runner(state, program)


def _is_other(dropped: tuple[str, int], rule: str, turn: int) -> bool:
    return (rule, turn) != dropped


def _rounding(site: Site, choose: Callable[[Rounding], Rounding]) -> Runner:
    return swapping(site, round_to_whole, lambda head, tail, mode: round_to_whole(head, tail, choose(mode)))


def _mistake(right: Rounding, wrong: Rounding, mode: Rounding) -> Rounding:
    return wrong if mode is right else mode


def _first(effect: Callable[[Core], None], core: Core, subject: object, proceed: Proceed) -> None:
    effect(core)
    proceed()


def _clear_flags(core: Core) -> None:
    core.state.core_state &= ~(0x1F << NUMERIC_FLAGS_SHIFT)


def _raise_inexact(core: Core) -> None:
    core.raise_flags(INEXACT)


def _losing_flag(flag: int, core: Core, subject: object, proceed: Proceed) -> None:
    clear = ~core.state.core_state & 1 << flag + NUMERIC_FLAGS_SHIFT
    proceed()
    core.state.core_state &= ~clear

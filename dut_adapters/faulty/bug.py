"""A systematic bug, and the kinds that forms and tile operations have in common."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from avs.dut_adapters.device import Request
from avs.dut_adapters.faulty.injection import Flaw, Proceed, Site, after_fault, around, attempt, checking, rounding
from avs.dut_adapters.faulty.mistakes import (
    clear_flags,
    lose_reservation,
    overwrite_thread_pointer,
)
from avs.model import PTO, Core, Rule
from avs.model.hooks import REQUIRED, hooked
from avs.model.numerics.control import FLAG_COUNT, INEXACT, Rounding
from avs.model.state import NUMERIC_FLAGS_SHIFT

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
    PIPELINE = "pipeline hazard"


class Bug(NamedTuple):
    kind: Kind
    what: str
    flaw: Flaw
    rule: Rule | None = None
    """For a dropped check: only a program that breaks this rule can show it."""
    bit: int | None = None
    """For a stuck bit: operands made around this one are the likeliest to show it."""


def stuck_bits(kind: Kind, name: str, width: int, flaw: Callable[[Callable[[Any], Any]], Flaw]) -> Iterator[Bug]:
    """Each bit stuck at 0 and at 1. `flaw` is given a function that does that to an integer or an array."""
    for bit in range(width):
        for level in 0, 1:
            yield Bug(kind, f"{name} bit {bit} is {level}", flaw(partial(_stick, 1 << bit, level)), bit=bit)


def _stick(mask: int, level: int, value: Any) -> Any:
    if not isinstance(value, int) and mask.bit_length() > 8 * value.itemsize:
        return value
    # An unsigned array refuses `~mask`, which is negative.
    return value | mask if level else (value | mask) ^ mask


def common_bugs(site: Site, stimuli: Sequence[Request]) -> Iterator[Bug]:
    """`stimuli` show which checks the site makes, and whether it rounds."""
    yield from _dropped_checks(site, stimuli)
    yield from _wrong_roundings(site, stimuli)
    yield Bug(Kind.EFFECT, "the numeric flags are cleared first", around(site, partial(_first, clear_flags)))
    yield Bug(Kind.EFFECT, "THREAD_PTR is overwritten", around(site, partial(_first, overwrite_thread_pointer)))
    yield Bug(Kind.EFFECT, "the reservation is lost", around(site, partial(_first, lose_reservation)))
    yield Bug(Kind.EFFECT, "the inexact flag is raised", around(site, partial(_first, _raise_inexact)))
    for flag in range(FLAG_COUNT):
        yield Bug(Kind.EFFECT, f"flag {flag} is never raised", around(site, partial(_losing_flag, flag)))
    yield Bug(Kind.AFTER_FAULT, "the inexact flag is raised", after_fault(site, lambda core, _: _raise_inexact(core)))


def _dropped_checks(site: Site, stimuli: Sequence[Request]) -> Iterator[Bug]:
    checks: dict[tuple[Rule, int], None] = {}

    def note(rule: Rule, turn: int) -> bool:
        checks[rule, turn] = None
        return True

    unwaivable: set[Rule] = set()
    with hooked(REQUIRED, unwaivable.add):
        try_all(checking(site, note), stimuli)
    for rule, turn in checks:
        if turn <= _OCCURRENCES and rule not in unwaivable:
            what = f"{rule} (turn {turn})" if (rule, 2) in checks else rule.id
            yield Bug(Kind.CHECK, what, checking(site, partial(_is_other, (rule, turn))), rule=rule)


def _wrong_roundings(site: Site, stimuli: Sequence[Request]) -> Iterator[Bug]:
    modes: set[Rounding] = set()

    def note(mode: Rounding) -> Rounding:
        modes.add(mode)
        return mode

    try_all(rounding(site, note), stimuli)
    for right in sorted(modes):
        for wrong in Rounding:
            if wrong is not right:
                flaw = rounding(site, partial(_mistake, right, wrong))
                yield Bug(Kind.ROUNDING, f"{wrong.name} for {right.name}", flaw)


def try_all(flaw: Flaw, stimuli: Iterable[Request]) -> None:
    isa = flaw(PTO)
    for request in stimuli:
        attempt(isa, request)


def _is_other(dropped: tuple[Rule, int], rule: Rule, turn: int) -> bool:
    return (rule, turn) != dropped


def _mistake(right: Rounding, wrong: Rounding, mode: Rounding) -> Rounding:
    return wrong if mode is right else mode


def _first(effect: Callable[[Core], None], core: Core, subject: object, proceed: Proceed) -> None:
    effect(core)
    proceed()


def _raise_inexact(core: Core) -> None:
    core.raise_flags(INEXACT)


def _losing_flag(flag: int, core: Core, subject: object, proceed: Proceed) -> None:
    bit = 1 << (NUMERIC_FLAGS_SHIFT + flag)
    was_set = core.state.core_state & bit
    proceed()
    if not was_set:
        core.state.core_state &= ~bit

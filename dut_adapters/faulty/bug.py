"""A systematic bug, and the kinds that forms and tile operations have in common."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from avs.dut_adapters.faulty.injection import Flaw, Proceed, Site, after_fault, around, checking, rounding
from avs.dut_adapters.faulty.mistakes import (
    clear_flags,
    lose_reservation,
    overwrite_thread_pointer,
)
from avs.dut_adapters.faulty.sighting import Sighting
from avs.model import Core, Rule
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
    needs: Callable[[Sighting], object] = attrgetter("reached")
    """It can change only the programs of which this is true, so no others are tried."""
    bit: int | None = None
    """For a stuck bit: operands made around this one are the likeliest to show it."""


def stuck_bits(kind: Kind, name: str, width: int, flaw: Callable[[Callable[[Any], Any]], Flaw]) -> Iterator[Bug]:
    """Each bit stuck at 0 and at 1. `flaw` is given a function that does that to an integer or an array."""
    for bit in range(width):
        for level in 0, 1:
            bug = Bug(kind, f"{name} bit {bit} is {level}", flaw(partial(_stick, 1 << bit, level)), bit=bit)
            yield bug if kind is Kind.FIELD_BIT else bug._replace(needs=partial(_has_level, (name, 1 - level), bit))


def _has_level(level: tuple[str, int], bit: int, seen: Sighting) -> int:
    return seen.levels.get(level, 0) >> bit & 1


def choosing(choice: object) -> Callable[[Sighting], bool]:
    return lambda seen: choice in seen.choices


def left_by_a_fault(site: Site, what: str, effect: Callable[[Core, Any], object]) -> Bug:
    return Bug(Kind.AFTER_FAULT, what, after_fault(site, effect), attrgetter("faults"))


def _stick(mask: int, level: int, value: Any) -> Any:
    if not isinstance(value, int) and mask.bit_length() > 8 * value.itemsize:
        return value
    # An unsigned array refuses `~mask`, which is negative.
    return value | mask if level else (value | mask) ^ mask


def common_bugs(site: Site, sightings: Sequence[Sighting]) -> Iterator[Bug]:
    yield from _dropped_checks(site, sightings)
    yield from _wrong_roundings(site, sightings)
    yield Bug(Kind.EFFECT, "the numeric flags are cleared first", around(site, partial(_first, clear_flags)))
    yield Bug(Kind.EFFECT, "THREAD_PTR is overwritten", around(site, partial(_first, overwrite_thread_pointer)))
    yield Bug(Kind.EFFECT, "the reservation is lost", around(site, partial(_first, lose_reservation)))
    yield Bug(Kind.EFFECT, "the inexact flag is raised", around(site, partial(_first, _raise_inexact)))
    for flag in range(FLAG_COUNT):
        bit = 1 << NUMERIC_FLAGS_SHIFT + flag
        losing = around(site, partial(_losing_flag, bit))
        yield Bug(Kind.EFFECT, f"flag {flag} is never raised", losing, partial(_raises, bit))
    yield left_by_a_fault(site, "the inexact flag is raised", lambda core, _: _raise_inexact(core))


def _dropped_checks(site: Site, sightings: Sequence[Sighting]) -> Iterator[Bug]:
    checks = dict.fromkeys(check for seen in sightings for check in seen.checks)
    unwaivable = {rule for seen in sightings for rule in seen.unwaivable}
    for check in checks:
        rule, turn = check
        if turn <= _OCCURRENCES and rule not in unwaivable:
            what = f"{rule} (turn {turn})" if (rule, 2) in checks else rule.id
            yield Bug(Kind.CHECK, what, checking(site, partial(_is_other, check)), partial(_fails, check))


def _wrong_roundings(site: Site, sightings: Sequence[Sighting]) -> Iterator[Bug]:
    modes = {choice for seen in sightings for choice in seen.choices if isinstance(choice, Rounding)}
    for right in sorted(modes):
        for wrong in Rounding:
            if wrong is not right:
                flaw = rounding(site, partial(_mistake, right, wrong))
                yield Bug(Kind.ROUNDING, f"{wrong.name} for {right.name}", flaw, choosing(right))


def _fails(check: tuple[Rule, int], seen: Sighting) -> bool:
    return seen.checks.get(check, False)


def _raises(bit: int, seen: Sighting) -> int:
    return seen.raised & bit


def _is_other(dropped: tuple[Rule, int], rule: Rule, turn: int) -> bool:
    return (rule, turn) != dropped


def _mistake(right: Rounding, wrong: Rounding, mode: Rounding) -> Rounding:
    return wrong if mode is right else mode


def _first(effect: Callable[[Core], None], core: Core, subject: object, proceed: Proceed) -> None:
    effect(core)
    proceed()


def _raise_inexact(core: Core) -> None:
    core.raise_flags(INEXACT)


def _losing_flag(bit: int, core: Core, subject: object, proceed: Proceed) -> None:
    was_set = core.state.core_state & bit
    proceed()
    if not was_set:
        core.state.core_state &= ~bit

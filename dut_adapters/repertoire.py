"""The instructions that a claim comes to."""

import fnmatch
from functools import cache
from typing import NamedTuple

from avs.model import PTO, mnemonics_implied
from avs.model.forms import Edge, Unit
from avs.model.nearest import unknown
from avs.model.units import UNIT_NAMES, instructions_of, unit_by_instruction

_EDGES = {
    "BSTART",
    "BSTART.STD",
    "BSTART.FP",
    "BSTART.SYS",
    "C.BSTART",
    "C.BSTART.STD",
    "C.BSTART.FP",
    "C.BSTART.SYS",
    "BSTOP",
    "C.BSTOP",
}
"""A comparison or a system instruction can stand only in a bundle, so its unit brings these along."""


class Repertoire(NamedTuple):
    named: frozenset[str]
    """Those that are claimed, each of which must be tested."""
    usable: frozenset[str]
    """With the commands that they bring along, and the operations of a unit that take none of the claimed types."""


@cache
def repertoire(names: tuple[str, ...], types: tuple[str, ...] | None, release: str) -> Repertoire:
    """A slip in a claim must not rule out the cases that it was meant to ask for, so it is a `ValueError`."""
    named: set[str] = set()
    usable: set[str] = set()
    for name in names:
        if of_unit := instructions_of(name, release):
            had = set(of_unit) - _tile_commands()
            named |= {each for each in had if _takes_any(each, types)}
            usable |= had | (_EDGES if had & _needing_bundles() else set())
        else:
            named.update(_matching(name, release))
    return Repertoire(frozenset(named), frozenset(each for name in named | usable for each in mnemonics_implied(name)))


def _matching(pattern: str, release: str) -> list[str]:
    wanted, names = pattern.strip().upper(), unit_by_instruction(release)
    if found := [wanted] if wanted in names else fnmatch.filter(names, wanted):
        return found
    raise ValueError(unknown("instruction or unit", pattern, [*names, *UNIT_NAMES]))


def _takes_any(name: str, types: tuple[str, ...] | None) -> bool:
    operation = PTO.operations.get(name)
    return not (operation and types) or any(dtype.name.upper() in map(str.upper, types) for dtype in operation.types)


@cache
def _tile_commands() -> set[str]:
    """They come with the tile operations, and not with the control unit."""
    stops = {form.mnemonic for form in PTO.forms if form.edge is Edge.STOP}
    return {each for name in PTO.operations for each in mnemonics_implied(name)} - PTO.operations.keys() - stops


@cache
def _needing_bundles() -> set[str]:
    return {form.mnemonic for form in PTO.forms if form.placement and form.unit is not Unit.BLOCK}

"""The instructions that a claim comes to."""

import fnmatch
from collections.abc import Set
from functools import cache
from typing import NamedTuple

from avs.model import PTO, DataType, mnemonics_implied
from avs.model.forms import Edge, Unit
from avs.model.nearest import unknown
from avs.model.numerics.formats import E8M0, INTEGER_TYPES
from avs.model.tile.indexed import INDEX_TYPES
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.types import named as types_named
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
_OF_TRAPS = {"EBREAK", "C.EBREAK", "ACRC", "ACRE", "ERCOV", "ESAVE", "XB"}
_COMPANIONS = [
    ("T???ARG???", types_named("U32")),
    ("TSORT", types_named("U32")),
    ("THISTOGRAM", types_named("U32")),
    ("THISTOGRAM", types_named("U8")),
    ("TQUANT", types_named("S8 U8")),
    ("TDEQUANT", types_named("FP32")),
    ("TGATHER", INDEX_TYPES),
    ("TSCATTER", INDEX_TYPES),
    ("MGATHER*", INTEGER_TYPES),
    ("MSCATTER*", INTEGER_TYPES),
]
"""These operations have a second tile, such as one of indices, that must be of one of these types."""


class Repertoire(NamedTuple):
    named: frozenset[str]
    """Those that are claimed, each of which must be tested."""
    usable: frozenset[str]
    """With the commands that they bring along, and the operations that cannot run in the claimed types."""

    @property
    def shown_by_faults(self) -> frozenset[str]:
        """Those of the named whose whole effect is to raise a trap or to return from one, or shows in no other way."""
        return self.named & (_OF_TRAPS if "LSRGET" in self.usable else _OF_TRAPS | {"B.CATR"})


@cache
def repertoire(names: tuple[str, ...], types: frozenset[DataType] | None, release: str) -> Repertoire:
    """A slip in a claim must not rule out the cases that it was meant to ask for, so it is a `ValueError`."""
    named: set[str] = set()
    usable: set[str] = set()
    for name in names:
        if of_unit := instructions_of(name, release):
            had = set(of_unit) - _tile_commands()
            named |= {each for each in had if _can_run(each, types)}
            usable.update(*map(_implied_in_a_unit, had), _EDGES if had & _needing_bundles() else ())
        else:
            found = _matching(name, release)
            named.update(each for each in found if _can_run(each, types) or each == name.strip().upper())
            usable.update(*map(mnemonics_implied, found))
    return Repertoire(frozenset(named), frozenset(usable))


def _implied_in_a_unit(name: str) -> set[str]:
    """VEC and SFU only ever refuse a Shared tile, so a device that claims just those units need not know B.IOS."""
    operation = PTO.operations.get(name)
    shares = operation and operation.engine in (Engine.TLSU, Engine.CUBE)
    return mnemonics_implied(name) - (set() if shares else {"B.IOS"})


def _matching(pattern: str, release: str) -> list[str]:
    wanted, names = pattern.strip().upper(), unit_by_instruction(release)
    if found := [wanted] if wanted in names else fnmatch.filter(names, wanted):
        return found
    raise ValueError(unknown("instruction or unit", pattern, [*names, *UNIT_NAMES]))


def workable_types(operation: Operation, types: Set[DataType]) -> list[DataType]:
    """Those in which an operation can complete with no tile of any type but these."""
    if any(types.isdisjoint(among) for names, among in _COMPANIONS if fnmatch.fnmatchcase(operation.name, names)):
        return []
    lacks_scales = "_MX" in operation.name and E8M0 not in types
    return [each for each in operation.types if each in types and not (lacks_scales and each.bits <= 8)]


def _can_run(name: str, types: Set[DataType] | None) -> bool:
    operation = PTO.operations.get(name)
    return not (operation and types) or bool(workable_types(operation, types))


@cache
def _tile_commands() -> set[str]:
    """They come with the tile operations, and not with the control unit."""
    stops = {form.mnemonic for form in PTO.forms if form.edge is Edge.STOP}
    return {each for name in PTO.operations for each in mnemonics_implied(name)} - PTO.operations.keys() - stops


@cache
def _needing_bundles() -> set[str]:
    return {form.mnemonic for form in PTO.forms if form.placement and form.unit is not Unit.BLOCK}

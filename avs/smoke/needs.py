"""What a case asks of a target, in words that can be sealed. A target takes it unless it goes without one of them."""

from collections.abc import Iterator

from avs.case import Case, Tag
from avs.dut_adapters.releases import SURVEYS
from avs.dut_adapters.target import Feature, Part, Target
from avs.fit import Inapplicable, depends_on_naming, fit
from avs.fit.element_types import types_used
from avs.fit.release import barrier
from avs.model import TileNaming, mnemonics_implied, mnemonics_used
from avs.model.tile.types import EVERY_TYPE
from avs.model.units import unit_by_instruction
from avs.options import Profile
from avs.runner.support import Support

TYPES = {dtype.name.upper() for dtype in EVERY_TYPE}
_WITHOUT = {feature: Support(Target(lacks=frozenset([feature]))) for feature in Feature}
_SHOWING_PES = {naming: Target(tile_naming=naming, shows=frozenset([Part.PES])) for naming in TileNaming}


def needs_of(case: Case, instruction: str) -> frozenset[str]:
    """Beyond those that any target with the instruction meets. Only a whole target has a subject that is none."""
    needs = set(_besides_instructions(case, instruction))
    if instruction in unit_by_instruction(case.releases.first):
        needs |= mnemonics_used(case.program, case.isa) - mnemonics_implied(instruction)
        needs |= {each.name.upper() for each in types_used(case)}
    return frozenset(needs)


def _besides_instructions(case: Case, instruction: str) -> Iterator[str]:
    yield from (feature for feature, support in _WITHOUT.items() if support.obstacle(case))
    yield from (f"not-{release}" for release in SURVEYS if barrier(case, release, instruction))
    yield from case.tags & {Tag.TILE_CAPACITY}
    yield from [] if case.portable else [Profile.FULL]
    yield from [Part.PES] if case.given.pes_differ else []
    if case.hidden or depends_on_naming(case):
        unfit = [naming for naming, target in _SHOWING_PES.items() if not _fits(case, target)]
        yield from [f"not-{unfit[0]}"] if len(unfit) == 1 else [Part.SYSTEM_REGISTERS, Part.RESERVATION] * bool(unfit)


def _fits(case: Case, target: Target) -> bool:
    try:
        fit(case, target)
    except Inapplicable:
        return False
    return True


def unmet_by(target: Target, profile: Profile) -> set[str]:
    """The needs that a run of this profile on this target does not meet."""
    release = target.isa.release
    return {
        *(unit_by_instruction(release).keys() - target.repertoire.usable),
        *(TYPES - set(map(str.upper, target.types or TYPES))),
        *target.lacks,
        *(set(Part) - target.shows),
        f"not-{release}",
        f"not-{target.tile_naming or TileNaming.ABSOLUTE}",
        *([] if profile is Profile.FULL else [Profile.FULL]),
        *([] if target.memory_size is None else [Feature.MEMORY_BOUND]),
        *([] if target.tile_capacity is None else [Tag.TILE_CAPACITY]),
    }

"""Says a case in the terms of one target, so that every device runs it from the same file."""

from avs.case import Case
from avs.dut_adapters.target import Part, Target
from avs.fit.element_types import retyped
from avs.fit.hidden import by_instructions
from avs.fit.inapplicable import PES_DIFFER, Inapplicable
from avs.fit.naming import depends_on_naming, renamed
from avs.fit.release import barrier, fitted_to_release
from avs.model import TileNaming, mnemonics_used
from avs.model.numerics.formats import U8

__all__ = ["Inapplicable", "depends_on_naming", "fit", "in_types"]


def fit(case: Case, target: Target, instruction: str = "") -> Case:
    """The case as that target can take it. Raises `Inapplicable` if there is no such case."""
    release = target.isa.release
    if reason := barrier(case, release, instruction):
        raise Inapplicable(reason)
    if case.given.pes_differ and Part.PES not in target.shows:
        raise Inapplicable(PES_DIFFER)
    case = in_types(case, target, instruction)
    naming = target.tile_naming or TileNaming.ABSOLUTE
    if naming is not case.tile_naming:
        case = renamed(case, naming, filler_type=min(target.element_types or [U8], key=repr))
    return fitted_to_release(by_instructions(case, target) if case.hidden else case, release)


def in_types(case: Case, target: Target, instruction: str) -> Case:
    """The case in the target's element types, where it can be said in them and nothing else keeps it out.

    No case is made anew for a release that was only read, since nobody has read it for that.
    """
    if not (types := target.element_types) or target.survey:
        return case
    named, usable = target.repertoire
    is_claimed = instruction in named or instruction not in case.isa.operations
    return retyped(case, types) if is_claimed and mnemonics_used(case.program, case.isa) <= usable else case

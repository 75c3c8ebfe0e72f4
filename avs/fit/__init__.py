"""Says a case in the terms of one target, so that every device runs it from the same file."""

from avs.case import Case
from avs.dut_adapters.target import Part, Target
from avs.fit.hidden import by_instructions
from avs.fit.inapplicable import PES_DIFFER, Inapplicable
from avs.fit.naming import depends_on_naming, renamed
from avs.fit.release import barrier, fitted_to_release
from avs.model import TileNaming

__all__ = ["Inapplicable", "depends_on_naming", "fit"]


def fit(case: Case, target: Target, instruction: str = "") -> Case:
    """The case as that target can take it. Raises `Inapplicable` if there is no such case."""
    release = target.isa.release
    if reason := barrier(case, release, instruction):
        raise Inapplicable(reason)
    if case.given.pes_differ and Part.PES not in target.shows:
        raise Inapplicable(PES_DIFFER)
    naming = target.tile_naming or TileNaming.ABSOLUTE
    if naming is not case.tile_naming:
        case = renamed(case, naming)
    return fitted_to_release(by_instructions(case, target) if case.hidden else case, release)

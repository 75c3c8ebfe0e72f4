"""The checks of a header that nearly every tile operation shares. Their order decides which fault is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.faults import FaultCode, Trap, require
from avs.model.tile.job import LEGALITY, Job

if TYPE_CHECKING:
    from avs.model.tile.operation import Operands

_MEMORY_SELECTORS = (*range(9), 13)


def standard_preflight(job: Job, wrong_bindings: FaultCode = FaultCode.BUNDLE_CONTROL) -> None:
    require_no_cube_conversion(job)
    require(not job.header.shared, LEGALITY, "the operation binds no Shared tile")
    require_complete_bindings(job, wrong_bindings)
    require_applicable_attributes(job)


def require_no_cube_conversion(job: Job) -> None:
    """Such a B.DATR makes any bundle a memory operation, whose selector is decoded afresh."""
    if job.attributes.conversion.involves_cube:
        names_one = job.operation.selector in _MEMORY_SELECTORS
        require(names_one, FaultCode.ILLEGAL_INSTRUCTION, "with a CUBE layout, the selector is a memory operation's")
        raise Trap(LEGALITY, "only a load or a store converts a CUBE layout")


def require_complete_bindings(job: Job, code: FaultCode, operands: Operands | None = None) -> None:
    """`operands` is for an operation whose header decides how many it has."""
    header, operands = job.header, operands or job.operation.operands
    require(len(job.sources) == operands.sources, code, "as many sources are bound as the operation reads")
    require(len(job.destinations) == operands.destinations, code, "as many destinations are bound as it writes")
    require(not header.tiles or header.tiles[-1].last, code, "the final B.IOT is marked last")
    if header.scalars:
        require(not any(header.scalars.sources[operands.scalars :]), code, "B.IOR names no GPR that is not read")
        require(not header.scalars.destination, code, "B.IOR names no destination")


def require_applicable_attributes(job: Job) -> None:
    if attributes := job.header.attributes:
        require(attributes.chosen() in job.operation.attributes, LEGALITY, "every B.DATR field that is set applies")

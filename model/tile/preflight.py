"""The checks of a header that nearly every tile operation shares. Their order decides which fault is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.faults import FaultCode, Trap, require
from avs.model.rule import Rule
from avs.model.tile.job import Job

if TYPE_CHECKING:
    from avs.model.tile.operation import Operands

_MEMORY_SELECTORS = (*range(9), 13)


def standard_preflight(job: Job, wrong_bindings: FaultCode = FaultCode.BUNDLE_CONTROL) -> None:
    require_no_cube_conversion(job)
    require(not job.header.shared, Rule.NO_SHARED_BINDING)
    require_complete_bindings(job, wrong_bindings)
    require_applicable_attributes(job)


def require_no_cube_conversion(job: Job) -> None:
    """Such a B.DATR makes any bundle a memory operation, whose selector is decoded afresh."""
    if job.attributes.conversion.involves_cube:
        names_one = job.operation.selector in _MEMORY_SELECTORS
        require(names_one, Rule.CUBE_SELECTOR_ASSIGNED)
        raise Trap(Rule.CUBE_CONVERSION_IN_TRANSFER)


def require_complete_bindings(job: Job, code: FaultCode, operands: Operands | None = None) -> None:
    """`operands` is for an operation whose header decides how many it has."""
    header, operands = job.header, operands or job.operation.operands
    require(len(job.sources) == operands.sources, Rule.SOURCE_COUNT, code=code)
    require(len(job.destinations) == operands.destinations, Rule.DESTINATION_COUNT, code=code)
    require(not header.tiles or header.tiles[-1].last, Rule.FINAL_IOT_LAST, code=code)
    if header.scalars:
        require(not any(header.scalars.sources[operands.scalars :]), Rule.NO_SPARE_GPR, code=code)
        require(not header.scalars.destination, Rule.NO_GPR_DESTINATION, code=code)


def require_applicable_attributes(job: Job) -> None:
    if attributes := job.header.attributes:
        require(attributes.chosen() in job.operation.attributes, Rule.ATTRIBUTES_APPLY)

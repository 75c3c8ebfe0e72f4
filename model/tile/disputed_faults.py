"""The faults of a tile bundle to which the contracts give TileLegality, and the ASL another code (E4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.faults import FaultCode, Trap
from avs.model.readings import Reading
from avs.model.rule import Rule

if TYPE_CHECKING:
    from avs.model.core import Core

_OF_BINDINGS = (
    Rule.SOURCE_COUNT,
    Rule.DESTINATION_COUNT,
    Rule.FINAL_IOT_LAST,
    Rule.NO_SPARE_GPR,
    Rule.SHARED_NO_SPARE_GPR,
    Rule.NO_GPR_DESTINATION,
)
_OF_CAPACITY = Rule.DESTINATION_WHOLE_ROWS, Rule.DESTINATION_HOLDS_REGION
_CAPACITY_IS_LEGALITY = "TADD", "TSUB", "TMUL", "TMAX", "TMIN", "TAND", "TOR", "TXOR", "TSHL", "TSHR", "TCVT"
"""With the matrix products. Every other contract allows TileAllocation."""


def recode(core: Core, operation: str, trap: Trap) -> None:
    """Gives a trap the contract's code, if the core follows that reading."""
    if trap.rule in _OF_BINDINGS and trap.code is FaultCode.BUNDLE_CONTROL:
        reading = Reading.BAD_BINDINGS_ARE_ILLEGAL
    elif trap.rule in _OF_CAPACITY and (
        operation in _CAPACITY_IS_LEGALITY or operation.startswith(("TMATMUL", "TGEMV"))
    ):
        reading = Reading.SMALL_DESTINATION_IS_ILLEGAL
    elif trap.rule is Rule.CUBE_SELECTOR_ASSIGNED:
        reading = Reading.STRAY_CUBE_LAYOUT_IS_ILLEGAL
    else:
        return
    if core.follows(reading):
        trap.code = FaultCode.TILE_LEGALITY

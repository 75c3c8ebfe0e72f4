"""The faults that PTO tells apart."""

from enum import StrEnum
from typing import Self


class FaultCode(StrEnum):
    """A fault's name, with the trap number that hardware shows for it."""

    trap: int

    def __new__(cls, name: str, trap: int = 0) -> Self:
        code = str.__new__(cls, name)
        code._value_ = name
        code.trap = trap
        return code

    EXECUTION_STATE_CHECK = "ExecutionStateCheck", 0
    ILLEGAL_INSTRUCTION = "IllegalInstruction", 4
    TILE_LEGALITY = "TileLegality", 5
    TILE_ALLOCATION = "TileAllocation", 5
    BUNDLE_CONTROL = "BundleControl", 5
    BUNDLE_POST_COMMIT = "BundlePostCommit", 5
    SERVICE_REQUEST = "ServiceRequest", 6
    INSTRUCTION_PC = "InstructionPC", 32
    INSTRUCTION_PAGE = "InstructionPage", 33
    DATA_ALIGNMENT = "DataAlignment", 34
    DATA_PAGE = "DataPage", 35
    HARDWARE_BREAKPOINT = "HardwareBreakpoint", 49
    SOFTWARE_BREAKPOINT = "SoftwareBreakpoint", 50
    HARDWARE_WATCHPOINT = "HardwareWatchpoint", 51
    ASSERT = "Assert", 52

"""Faults: their codes, how semantics raise them, and how an outcome records them."""

from enum import StrEnum
from typing import NamedTuple, Self, TypeVar

_Value = TypeVar("_Value")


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


class Fault(NamedTuple):
    """The fault that ended a program. A device that cannot name the code gives the trap number in its place."""

    code: FaultCode | int
    address: int

    @property
    def trap(self) -> int:
        return self.code.trap if isinstance(self.code, FaultCode) else self.code


class Trap(Exception):
    """Raised by an instruction to take a fault. Only the frame commands and MCOPY have had any effect by then."""

    keeps_context = False
    """Set by an ACRE that fails, so that the context which it was to restore is not lost."""

    def __init__(self, code: FaultCode, rule: str, address: int | None = None, cause: int = 0) -> None:
        self.code = code
        self.rule = rule
        self.address = address  # None stands for the instruction's own address.
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.code}: {self.rule}"


class LimitError(Exception):
    """A program asks for more work than the model takes on. That is no fault: the outcome is unknown."""


def require(condition: object, code: FaultCode, rule: str, address: int | None = None) -> None:
    """Fault unless a rule holds. Every legality check is one call of this, and `rule` says what must be true."""
    if not condition:
        raise Trap(code, rule, address)


def required(value: _Value | None, code: FaultCode, rule: str) -> _Value:
    """A value without which an instruction cannot go on."""
    if value is None:
        raise Trap(code, rule)
    return value

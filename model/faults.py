"""Faults: how semantics raise them, and how an outcome records them."""

from typing import NamedTuple, TypeVar

from avs.model.fault_code import FaultCode
from avs.model.hooks import CHECK, REQUIRED
from avs.model.rule import Rule

__all__ = ["Fault", "FaultCode", "LimitError", "Trap", "require", "required"]

_Value = TypeVar("_Value")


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

    def __init__(
        self, rule: Rule, *, code: FaultCode | None = None, address: int | None = None, cause: int = 0
    ) -> None:
        self.rule = rule
        self.code = code or rule.code
        self.address = address  # None stands for the instruction's own address.
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.code}: {self.rule.sentence}"


class LimitError(Exception):
    """A program asks for more work than the model takes on. That is no fault: the outcome is unknown."""


def require(condition: object, rule: Rule, code: FaultCode | None = None, address: int | None = None) -> None:
    """Fault unless a rule holds. `code` is for the few rules whose fault depends on the operation."""
    if (check := CHECK.get()) is not None:
        condition = check(rule, bool(condition))
    if not condition:
        raise Trap(rule, code=code, address=address)


def required(value: _Value | None, rule: Rule) -> _Value:
    """A value without which an instruction cannot go on, even if a hook waives the rule."""
    if (hear := REQUIRED.get()) is not None:
        hear(rule)
    # `require` is not called, as every tile operation comes here several times.
    is_refused = (check := CHECK.get()) is not None and not check(rule, value is not None)
    if is_refused or value is None:
        raise Trap(rule)
    return value

"""Numbers and addresses, and the operators on them: 64 bits wide, with the meanings that GNU as gives them."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from avs.model.assembly.sections import Piece
from avs.model.bits import XLEN, signed, unsigned


class Value(NamedTuple):
    number: int
    piece: Piece | None = None
    """An address is `number` bytes into this."""
    derived: bool = False
    """A number that depends on where the program lies, such as `label >> 12`."""

    @property
    def absolute(self) -> int:
        if self.piece is None:
            return self.number
        if self.piece.address is None:
            raise ValueError(f"this is needed here, but {self.piece.name} has no address until all sizes are known")
        return self.piece.address + self.number


def _quotient(dividend: int, divisor: int) -> int:
    if not divisor:
        raise ValueError("division by zero")
    return abs(dividend) // abs(divisor) * (1 if (dividend < 0) == (divisor < 0) else -1)


def _shift_count(count: int) -> int:
    if not 0 <= count < XLEN:
        raise ValueError(f"a shift is by 0 to {XLEN - 1} bits, not {count}")
    return count


class Operator(NamedTuple):
    precedence: int
    function: Callable[..., int]
    arity: int = 2

    def apply(self, operands: list[Value]) -> Value:
        first, last = operands[0], operands[-1]
        if self.function is operator.sub and first.piece and first.piece is last.piece:
            return Value(signed(first.number - last.number))
        if (self.function is operator.sub and first.piece and not last.piece) or (
            self.function is operator.add and bool(first.piece) != bool(last.piece)
        ):
            return Value(signed(self.function(first.number, last.number)), first.piece or last.piece)
        number = self.function(*(signed(operand.absolute) for operand in operands))
        return Value(signed(number), derived=any(operand.piece or operand.derived for operand in operands))


PREFIX = {
    "-": Operator(7, operator.neg, arity=1),
    "+": Operator(7, operator.pos, arity=1),
    "~": Operator(7, operator.invert, arity=1),
    "!": Operator(7, operator.not_, arity=1),
}
INFIX = {
    "*": Operator(6, operator.mul),
    "/": Operator(6, _quotient),
    "%": Operator(6, lambda left, right: left - right * _quotient(left, right)),
    "<<": Operator(6, lambda left, right: left << _shift_count(right)),
    ">>": Operator(6, lambda left, right: unsigned(left) >> _shift_count(right)),
    "|": Operator(5, operator.or_),
    "&": Operator(5, operator.and_),
    "^": Operator(5, operator.xor),
    "+": Operator(4, operator.add),
    "-": Operator(4, operator.sub),
    "==": Operator(3, lambda left, right: -(left == right)),
    "!=": Operator(3, lambda left, right: -(left != right)),
    "<": Operator(3, lambda left, right: -(left < right)),
    "<=": Operator(3, lambda left, right: -(left <= right)),
    ">": Operator(3, lambda left, right: -(left > right)),
    ">=": Operator(3, lambda left, right: -(left >= right)),
    "&&": Operator(2, lambda left, right: bool(left and right)),
    "||": Operator(1, lambda left, right: bool(left or right)),
}

"""What steers a numeric operation, and what it reports."""

from enum import IntEnum
from typing import Final, NamedTuple

from avs.model.numerics.formats import Bits


class Rounding(IntEnum):
    """The rounding modes, numbered as in B.DATR, where 0 asks for the operation's default."""

    RNE = 1
    """To nearest, ties to even."""
    RTZ = 2
    """Toward zero."""
    RDN = 3
    """Toward negative infinity."""
    RUP = 4
    """Toward positive infinity."""
    RNA = 5
    """To nearest, ties away from zero."""
    RTO = 6
    """To the odd neighbour, if inexact."""
    RHB = 7
    """To nearest, ties toward positive infinity."""


class Control(NamedTuple):
    rounding: Rounding = Rounding.RNE
    saturate: bool = False


DEFAULT: Final = Control()

# The IEEE exception flags, in the order that CORE_STATE keeps them.
INVALID: Final = 0x01
DIVIDE_BY_ZERO: Final = 0x02
OVERFLOW: Final = 0x04
UNDERFLOW: Final = 0x08
INEXACT: Final = 0x10
ALL_FLAGS: Final = INVALID | DIVIDE_BY_ZERO | OVERFLOW | UNDERFLOW | INEXACT
FLAG_COUNT: Final = ALL_FLAGS.bit_count()


class Result(NamedTuple):
    bits: Bits
    flags: int
    """Every exception that any element raised."""

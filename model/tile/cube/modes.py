"""What B.FPATR can ask for: the conversion of the result, its activation, its maxima, and transposed inputs."""

from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import NamedTuple

from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import BF16, E4M3, FP16, FP32, HIF8, S4X2, S8, S16, S32, DataType

GROUP_WIDTHS = (0, 8, *range(16, 129, 16))
"""In columns, by GroupNCode."""
SCALE_AT, SHIFT_AT, OFFSET_AT = 13, 32, 37
"""Where the fields of a conversion's parameter word start."""
FP19_BITS, SHIFT_BITS = 19, 4


class Parameter(Enum):
    """Where a step finds its parameter words."""

    NONE = auto()
    SCALAR = auto()
    """One word, in a GPR."""
    VECTOR = auto()
    """One word for each column, in a tile."""


class Mode(NamedTuple):
    """A PreQuantMode. Without types, it takes any accumulator and keeps its type."""

    name: str
    source: DataType | None = None
    target: DataType | None = None
    parameter: Parameter = Parameter.NONE
    offset_bits: int = 0
    """The width of the offset, and of the signed integer that the scaled value is clamped to before it is added."""
    rounding: Rounding | None = None
    """Where B.DATR has no say."""

    @property
    def shifts(self) -> bool:
        """Whether its parameter is a shift count, and not a scale."""
        return self.target is S16 and not self.offset_bits

    @property
    def parameter_mask(self) -> int:
        if self.shifts:
            return _field_mask(SHIFT_AT, SHIFT_BITS)
        return _field_mask(SCALE_AT, FP19_BITS) | _field_mask(OFFSET_AT, self.offset_bits)


def _field_mask(start: int, width: int) -> int:
    return ((1 << width) - 1) << start


# fmt: off
_PARAMETERISED = [
    # name              scalar and vector codes, types, offset, fixed rounding
    ("REQ8",            3,  2,  S32,  S8,   9,  None),
    ("DEQF16",          5,  4,  S32,  FP16, 0,  None),
    ("SHIFTS322S16",    13, 12, S32,  S16,  0,  Rounding.RDN),
    ("REQ4",            17, 18, S32,  S4X2, 5,  None),
    ("DEQS16",          19, 20, S32,  S16,  17, None),
    ("QF322B8_PRE",     24, 23, FP32, S8,   9,  None),
    ("QF322HIF8_PRE",   25, 28, FP32, HIF8, 0,  Rounding.RHB),
    ("QF322FP8_PRE",    26, 37, FP32, E4M3, 0,  Rounding.RNE),
    ("QF322F32_PRE",    27, 38, FP32, FP32, 0,  None),
    ("QF322F16_PRE",    32, 33, FP32, FP16, 0,  Rounding.RNE),
    ("QF322BF16_PRE",   34, 36, FP32, BF16, 0,  Rounding.RNE),
    ("QS322BF16_PRE",   35, 39, S32,  BF16, 0,  None),
]
# fmt: on
MODES = {
    0: Mode("NoQuant"),
    1: Mode("F322F16", FP32, FP16, rounding=Rounding.RNE),
    16: Mode("F322BF16", FP32, BF16, rounding=Rounding.RNE),
    **{
        code: Mode(prefix + name, source, target, parameter, offset_bits, rounding)
        for name, scalar, vector, source, target, offset_bits, rounding in _PARAMETERISED
        for code, prefix, parameter in ((scalar, "", Parameter.SCALAR), (vector, "V", Parameter.VECTOR))
    },
}


class Activation(IntEnum):
    """What multiplies a negative element, in place of the scale. The value is the code."""

    NONE = 0
    RELU = 1
    LEAKY = 2
    PARAMETRIC = 3

    @cached_property
    def parameter(self) -> Parameter:
        return (Parameter.NONE, Parameter.NONE, Parameter.SCALAR, Parameter.VECTOR)[self]


class PostProcessing(NamedTuple):
    """The fields of B.FPATR."""

    mode: Mode
    activation: Activation
    group_width: int
    row_max: bool
    group_max: bool
    row_max_init: bool
    max_abs: bool
    transpose_left: bool
    transpose_right: bool

    def parameters(self, kind: Parameter) -> int:
        """How many of the conversion and the activation take their parameter in this way."""
        return (self.mode.parameter, self.activation.parameter).count(kind)

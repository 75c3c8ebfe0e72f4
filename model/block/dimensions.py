"""B.DIM and C.B.DIMI: the three dimensions of a bundle."""

from functools import partial

from avs.model.bits import unsigned
from avs.model.block.placement import bundle_in_header
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Choice, Field, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.registers import GPR_COUNT
from avs.model.rule import Rule

_FIELDS = Source("RegSrc", "19:15", allowed=range(GPR_COUNT)), Field("uimm17", "11:7 31:20")
_LOOP_NEST = Choice("LoopNest", "15:14", {n: (f"LB{n}", n) for n in range(3)})


def set_dimension(core: Core, index: int, value: int) -> None:
    dimensions = bundle_in_header(core).open_header().dimensions
    require(dimensions[index] is None, Rule.DIMENSION_SET_ONCE)
    dimensions[index] = value


def set_dimension_to_sum(index: int, core: Core, base: int, offset: int) -> None:
    set_dimension(core, index, unsigned(base + offset, 16))


FORMS = [
    *(
        Form(
            "B.DIM",
            Unit.BLOCK,
            0x0000_0043 | index << 12,
            Shape(32, f" {{RegSrc}}, {{uimm17}}, ->LB{index}", *_FIELDS),
            partial(set_dimension_to_sum, index),
        )
        for index in range(3)
    ),
    Form(
        "C.B.DIMI",
        Unit.BLOCK,
        0x003C,
        Shape(16, " {imm8}, ->{LoopNest}", _LOOP_NEST, Field("imm8", "13:6")),
        set_dimension,
    ),
]

MEANINGS = {
    "B.DIM": "Sets a dimension of the open bundle to the low 16 bits of RegSrc + uimm17.",
    "C.B.DIMI": "Sets a dimension of the open bundle to imm8.",
}

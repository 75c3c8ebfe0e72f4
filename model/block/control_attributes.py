"""B.CATR: how a bundle commits."""

from avs.model.block.keywords import Keywords, flag
from avs.model.block.placement import bundle_in_header
from avs.model.block.sequencer import ControlAttributes
from avs.model.core import Core
from avs.model.faults import require
from avs.model.forms import Form, Shape, Unit
from avs.model.rule import Rule

_FIELDS = {
    keyword: flag(name, bit, keyword)
    for name, bit, keyword in [
        ("trap", "19", "trap"),
        ("atom", "17", "atomic"),
        ("aq", "16", "aq"),
        ("rl", "15", "rl"),
        ("far", "18", "far"),
        ("DR", "26", "dr"),
    ]
}


class _ControlKeywords(Keywords):
    def expand(self, operands: list[str]) -> list[str]:
        return [keyword for operand in operands for keyword in (("aq", "rl") if operand == "aqrl" else (operand,))]


def set_control_attributes(core: Core, *flags: bool) -> None:
    bundle = bundle_in_header(core)
    require(bundle.control is None, Rule.ONE_CATR)
    bundle.control = ControlAttributes(*flags)


_SHAPE = Shape(32, _ControlKeywords(_FIELDS), *_FIELDS.values())
FORMS = [Form("B.CATR", Unit.BLOCK, 0x0000_0023, _SHAPE, set_control_attributes)]

MEANINGS = {
    "B.CATR": (
        "Sets the open bundle's control flags, which LSRGET can read. With trap, the bundle traps after it commits."
    ),
}

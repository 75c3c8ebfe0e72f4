"""ESAVE, ERCOV and XB, whose encodings PTO sets aside and never executes."""

from typing import NoReturn

from avs.model.block.memory_commands import three_sources
from avs.model.core import Core
from avs.model.faults import Trap
from avs.model.fields import Field
from avs.model.forms import Form, Shape, Unit
from avs.model.registers import SOURCE_NAMES
from avs.model.rule import Rule


def refuse(core: Core, *operands: int) -> NoReturn:
    raise Trap(Rule.COMMAND_EXECUTABLE)


_CONTEXT = three_sources(range(len(SOURCE_NAMES)))
_CROSSING = Shape(32, " {ACR-ID}, {CROSS-BID}", Field("ACR-ID", "24:15"), Field("CROSS-BID", "31:25"))
FORMS = [
    Form("ESAVE", Unit.BLOCK, 0x0000_2031, _CONTEXT, refuse),
    Form("ERCOV", Unit.BLOCK, 0x0000_3031, _CONTEXT, refuse),
    Form("XB", Unit.BLOCK, 0x0000_6F81, _CROSSING, refuse),
]

MEANINGS = {
    "*": "PTO sets this encoding aside, and it always faults.",
}

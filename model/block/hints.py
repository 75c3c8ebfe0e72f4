"""B.HINT, whose fields no instruction can read back."""

from avs.model.block.placement import bundle_in_header
from avs.model.block.sequencer import FALLTHROUGH, BundleKind, commit, leads_away, start
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Choice, Field
from avs.model.forms import Edge, Form, Shape, Unit
from avs.model.rule import Rule


def hint(core: Core, *advice: int) -> None:
    bundle = bundle_in_header(core)
    require(not bundle.hinted, Rule.ONE_HINT)
    bundle.hinted = True


def trace(core: Core, is_end: int) -> None:
    """Opens a standard bundle, which takes as its address the one that the last bundle led to."""
    pc = commit(core, core.state.tpc) if core.sequencer.bundle else core.state.tpc
    if pc != core.state.tpc and leads_away(core, pc):
        return
    bundle = start(core, BundleKind.STANDARD, FALLTHROUGH, core.next_tpc)
    bundle.pc, bundle.hinted = pc, True


def _named(name: str, bits: str, *spellings: str) -> Choice:
    return Choice(name, bits, {code: (spelling, code) for code, spelling in enumerate(spellings)})


_ADVICE = Shape(
    32,
    " {V}.{L/UL}, TEMP.{temp}, {prefetch_size}",
    _named("V", "15", "NOBR", "BR"),
    _named("L/UL", "16", "unlikely", "likely"),
    _named("temp", "18:17", "none", "cool", "warm", "hot"),
    Field("prefetch_size", "31:20"),
)
FORMS = [
    Form("B.HINT", Unit.BLOCK, 0x0000_0033, _ADVICE, hint),
    Form(
        "B.HINT",
        Unit.BLOCK,
        0x0000_1033,
        Shape(32, " TRACE.{B/E}", _named("B/E", "15", "begin", "end")),
        trace,
        edge=Edge.IMPLIED,
    ),
]

MEANINGS = {
    "B.HINT": (
        "Gives advice that no instruction can read back. The TRACE form also ends any open bundle, and opens a "
        "standard one that falls through."
    ),
}

"""The commands that end a bundle."""

from avs.model.block.sequencer import commit
from avs.model.core import Core
from avs.model.forms import Edge, Form, Shape, Unit


def stop(core: Core) -> None:
    core.next_tpc = commit(core, core.next_tpc)


FORMS = [
    Form("C.BSTOP", Unit.BLOCK, 0x0000, Shape(16, ""), stop, edge=Edge.STOP),
    Form("BSTOP", Unit.BLOCK, 0x0000_0001, Shape(32, ""), stop, edge=Edge.STOP),
    Form("L.BSTOP", Unit.BLOCK, 0x0000_0001_0000_000F, Shape(64, ""), stop, edge=Edge.STOP),
]

MEANINGS = {
    "*": (
        "Ends the open bundle: its tile operation runs, if it has one, and control goes where the bundle's start and "
        "its body chose."
    ),
}

"""What has been read of each later release. Anything else is not covered. docs/releases.md has the evidence."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from avs.dut_adapters.repertoire import Repertoire, repertoire
from avs.model import Word

_OPCODE = 0x7F
_ATOMIC_OPCODE, _RANGE_OPCODE = 0x0B, 0x53


@dataclass(frozen=True, kw_only=True)
class Survey:
    release: str
    read: str
    """Units and mnemonics that are unchanged, or whose changes are modelled."""
    but: str
    """Those of them, or of the commands that they bring along, that are neither."""
    unread_tags: str
    reassigned: str = ""
    """The mnemonics whose reserved codes may have been given a meaning."""
    stays_illegal: Callable[[Word], bool]
    """Whether a word that the model does not decode is known to be no instruction."""
    whole_state: bool
    """Whether what holds of system registers, and of PEs that differ, has been read."""
    not_covered: str
    """For the reports."""

    @cached_property
    def repertoire(self) -> Repertoire:
        named, usable = repertoire(tuple(self.read.split()), None, self.release)
        return Repertoire(named.difference(self.but.split()), usable.difference(self.but.split()))


_SURVEYS = [
    Survey(
        release="0.58.4.1",
        read="scalar control TSEL",
        but="B.IOS",
        unread_tags="tile-capacity",
        reassigned="B.IOT B.DATR BSTART.TEPL",
        stays_illegal=lambda word: word.bits & _OPCODE != _RANGE_OPCODE,
        whole_state=True,
        not_covered="every tile operation but TSEL, Shared tiles, tile capacity, B.SUBVIEW and B.ASSEMBLE",
    ),
    Survey(
        release="0.59.0",
        read="AMO",
        but="",
        unread_tags="after-trap version-specific",
        stays_illegal=lambda word: word.bits & _OPCODE == _ATOMIC_OPCODE,
        whole_state=False,
        not_covered="every unit but AMO, system registers, trap handlers, PEs that differ, and SYNC.CORE",
    ),
]
SURVEYS = {each.release: each for each in _SURVEYS}
"""The default release has none, as all of it is covered."""

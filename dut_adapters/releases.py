"""What has been read of each later release. Anything else is not covered. docs/releases.md has the evidence."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from avs.dut_adapters.repertoire import Repertoire, repertoire
from avs.dut_adapters.tile_changes import changed_in_0_58_4
from avs.model import Commit, Word

_OPCODE = 0x7F
_BINDING_OPCODE, _ATTRIBUTE_OPCODE, _RANGE_OPCODE = 0x13, 0x23, 0x53
_KIND_AND_OPCODE, _TILE_START = 0x1FF, 0x181
_FPATR_MASK, _SCALING_FPATR = 0x7E7F, 0x2223


@dataclass(frozen=True, kw_only=True)
class Survey:
    release: str
    read: str
    """Units and mnemonics that are unchanged, or whose changes are modelled."""
    but: str
    """Those of them, or of the commands that they bring along, that are neither."""
    unread_tags: str
    changed_step: Callable[[Commit], str | None] | None = None
    """What a step of a case with tile bundles rests on that the release has changed."""
    stays_illegal: Callable[[Word], bool]
    """Whether a word that the model does not decode is known to be no instruction."""
    altered: str = ""
    """The mnemonics that, on some operands, now do something else or leave their result open."""
    disputed_tags: str = ""
    """Those of the cases on which its sources may disagree, where 0.58.3's do not."""
    pes_may_differ: bool = True
    not_covered: str
    """For the reports."""

    @cached_property
    def repertoire(self) -> Repertoire:
        named, usable = repertoire(tuple(self.read.split()), None, self.release)
        return Repertoire(named.difference(self.but.split()), usable.difference(self.but.split()))


def _is_among_tile_commands(word: Word) -> bool:
    opcodes = _BINDING_OPCODE, _ATTRIBUTE_OPCODE, _RANGE_OPCODE
    return word.bits & _OPCODE in opcodes or word.bits & _KIND_AND_OPCODE == _TILE_START


_SURVEYS = [
    Survey(
        release="0.58.4.1",
        read="scalar control VEC SFU TLSU CUBE B.* C.B.* BSTART.*",
        but="B.IOS",
        unread_tags="",
        changed_step=changed_in_0_58_4,
        stays_illegal=lambda word: word.bits & _OPCODE != _RANGE_OPCODE and word.bits & _FPATR_MASK != _SCALING_FPATR,
        not_covered="B.SUBVIEW, B.ASSEMBLE, Shared tiles and the products that use them, the scales of a product,"
        " the limit on tile capacity, tiles of more than 64 KiB, CUBE_M32 tiles of more than 32 rows,"
        " and a TCONCAT whose header differs from its sources",
    ),
    Survey(
        release="0.59.0",
        read="scalar control",
        but="",
        unread_tags="",
        stays_illegal=lambda word: not _is_among_tile_commands(word),
        altered="FEXP MSET",
        pes_may_differ=False,
        disputed_tags="numeric-profile",
        not_covered=(
            "tile operations and their commands, PEs that differ, a SYNC.CORE that completes, "
            "and FEXP of a number beyond 1 in magnitude"
        ),
    ),
]
SURVEYS = {each.release: each for each in _SURVEYS}
"""The default release has none, as all of it is covered."""

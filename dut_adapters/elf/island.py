"""Where a case's words lie, and how control gets from their end to the epilogue."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from avs.dut_adapters.elf.code import LONG_JUMP, SHORT_JUMP, SHORT_REACH
from avs.dut_adapters.elf.platform import Aid, Platform, UnlowerableError
from avs.dut_adapters.elf.rehearsal import Rehearsal
from avs.model import Word
from avs.model.access import FIRST_APPLICATION_RING
from avs.model.block.sequencer import Bundle

FILLER = Word(0xFFF0, 2)
"""No instruction. It lies all around a case's words, so that a trap tells where a jump went."""
REACH = 2**16 + 2**12
"""How far from its first word a case may go."""


class Ending(Enum):
    FALLS = auto()
    """The epilogue lies where the words lead."""
    JUMPS = auto()
    """A jump to it lies there."""
    TRAPS = auto()
    """A filler lies there. That is for a bundle which must not commit, or a ring which cannot store."""


@dataclass(frozen=True)
class Island:
    """All addresses are the case's own."""

    span: range
    """What its words, its end and any data that moves with them must have to themselves."""
    arrival: int
    ending: Ending
    jump_size: int
    reaches_back: bool
    """Whether anything lies before the words, so that the prologue must jump to them."""


def lead_size(instructions: int) -> int:
    """Of the start of a bundle, and so many of the prologue's instructions after it."""
    return 2 + 4 * instructions


def has_operation(bundle: Bundle | None) -> bool:
    return bool(bundle and bundle.header and bundle.header.operation)


def plan_island(rehearsal: Rehearsal, data: Sequence[range], platform: Platform, *, lead: int, live: bool) -> Island:
    """`lead` bytes must be free before the first word. `live` says that a queue's entries are to be shown."""
    start, (_, fault, final) = rehearsal.given.tpc, rehearsal.outcome
    words = dict.fromkeys(zip(rehearsal.addresses, rehearsal.request.program, strict=True))
    pieces = [range(start - lead, start), *(range(address, address + word.size) for address, word in words), *data]
    end = rehearsal.addresses[-1] + rehearsal.request.program[-1].size if words else start
    arrival, top = end if fault else final.tpc, max(piece.stop for piece in pieces)
    bottom = min(arrival, *(piece.start for piece in pieces))
    if bottom < start - REACH or max(top, arrival) > start + REACH:
        raise UnlowerableError("it reaches too far from its own address")
    if _overlap(pieces):
        raise UnlowerableError("it jumps or points into its own words")
    bundle = None if fault else rehearsal.bundle
    must_trap = bundle and (has_operation(bundle) or bundle.control or bundle.closing or bundle.successor(end) != end)
    if final.ring >= FIRST_APPLICATION_RING or (fault and rehearsal.given.ring >= FIRST_APPLICATION_RING):
        must_trap = True
    top = max([top, *(target + FILLER.size for target in _spurned_targets(rehearsal, arrival, platform))])
    jump_size = SHORT_JUMP if max(top + FILLER.size, arrival) - bottom < SHORT_REACH else LONG_JUMP
    if bottom < start - lead or data:
        platform.require(Aid.JUMPS)
    if arrival >= top and not must_trap:
        ending, size = Ending.FALLS, 0
    elif must_trap or _overlap([*pieces, range(arrival, arrival + jump_size)]) or (live and platform.has(Aid.TRAPS)):
        ending, size = Ending.TRAPS, FILLER.size
    else:
        ending, size = Ending.JUMPS, jump_size
        top += FILLER.size  # Or a device that goes straight on from the last word would reach the epilogue too.
    if _overlap([*pieces, range(arrival, arrival + size)]):
        raise UnlowerableError("it jumps or points into its own words")
    if ending is not Ending.FALLS:
        platform.require(Aid.TRAPS if ending is Ending.TRAPS else Aid.JUMPS)
    if jump_size == LONG_JUMP and (bottom < start - lead or ending is Ending.JUMPS) and not platform.supports("BSTART"):
        raise UnlowerableError("the device does not support BSTART, which a jump so long needs")
    return Island(range(bottom, max(top, arrival + size)), arrival, ending, jump_size, bottom < start - lead)


def _spurned_targets(rehearsal: Rehearsal, arrival: int, platform: Platform) -> list[int]:
    """Those just ahead, at which a filler shows that a device took a branch that it should not have."""
    targets = (commit.bundle.target for commit in rehearsal.commits if commit.bundle and not commit.bundle.taken)
    return [each for each in targets if arrival < each < arrival + SHORT_REACH // 4 and platform.has(Aid.TRAPS)]


def _overlap(pieces: Sequence[range]) -> bool:
    in_order = sorted(filter(None, pieces), key=lambda piece: piece.start)
    return any(earlier.stop > later.start for earlier, later in pairwise(in_order))

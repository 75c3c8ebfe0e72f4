"""Where a program's cases are. That is all that must be kept of it, to read its result at another time."""

from msgspec import Struct

from avs.dut_adapters.elf.code import SLOT
from avs.dut_adapters.elf.image import PATTERN
from avs.dut_adapters.elf.platform import LOW_MEMORY_SIZE
from avs.dut_adapters.elf.relocation import Shifts
from avs.model import Memory


class Placement(Struct, frozen=True, kw_only=True, array_like=True):
    record: int
    """An offset in the result area."""
    shifts: Shifts
    words: int
    """The address at which its prologue is over; `end` is that for its epilogue."""
    end: int
    thorough: bool
    unwritten: list[int]
    """The offsets of slots that are written only if it leaves other tiles or queues than it does on the model."""


class Listing(Struct, frozen=True):
    size: int
    mark: str
    sweep: int | None
    """Where the program has copied low memory, which should then be all zero."""
    placements: dict[str, Placement]
    """By fingerprint, in the order in which the cases run."""

    def flaw(self, result: bytes) -> str:
        """Why a result area cannot be trusted."""
        if len(result) != self.size:
            return f"the result has {'under' if len(result) < self.size else 'over'} {self.size:,} bytes"
        if result[-SLOT:] == PATTERN:
            return "the result area has no completion mark, so the program did not run to its end"
        if result[-SLOT:].hex() != self.mark:
            return "the result area does not end with this program's completion mark; is it another's, or an old one's?"
        if len(self.placements) > 1 and (strays := self.strays(result)):
            return f"one of the program's cases wrote to {min(strays):#x}, and none may"
        return ""

    def strays(self, result: bytes) -> dict[int, bytes]:
        swept = b"" if self.sweep is None else result[self.sweep : self.sweep + LOW_MEMORY_SIZE]
        return dict(Memory({0: swept}).runs()) if any(swept) else {}

    def after_a_swerve(self, result: bytes) -> set[str]:
        """The cases that follow one which has left other tiles or queues than were reckoned with."""
        keys = list(self.placements)
        for index, placement in enumerate(self.placements.values()):
            if any(result[offset : offset + SLOT] != PATTERN for offset in placement.unwritten):
                return set(keys[index + 1 :])
        return set()

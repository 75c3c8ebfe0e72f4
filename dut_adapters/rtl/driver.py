"""What a user writes to connect a design: the one module of this package that a driver imports."""

from abc import ABC, abstractmethod
from typing import Any

from avs.dut_adapters.device import DeviceInfo
from avs.model import Fault, State, Word

_KNOWN = str.maketrans("01LHXZUW-", "010100000")
_UNKNOWN = str.maketrans("01LHXZUW-", "000011111")


class UnknownBitsError(Exception):
    """A signal that is part of a result holds X or Z."""


class UnsupportedStateError(Exception):
    """For `Driver.load` to raise when the design cannot hold a state. The case then fails, unless it is waived."""


def read(signal: Any, care: int = -1) -> int:
    """A signal's value, unsigned. An X or Z in a bit of `care` fails the case; elsewhere it reads as zero."""
    text = str(signal.value).upper()
    if unknown := int(text.translate(_UNKNOWN), 2) & care:
        lowest = (unknown & -unknown).bit_length() - 1
        others = f" and {unknown.bit_count() - 1} more bits are unknown" if unknown.bit_count() > 1 else ""
        # cocotb documents `_path` as public, under a name that no HDL signal can clash with.
        raise UnknownBitsError(f"{signal._path} holds {text[-1 - lowest]} in bit {lowest}{others}")
    return int(text.translate(_KNOWN), 2)


class Driver(ABC):
    """Made once in each simulation, with the top module's handle. Start the clock in `__init__`."""

    info: DeviceInfo

    def __init__(self, dut: Any) -> None:
        self.dut = dut

    @abstractmethod
    async def load(self, state: State) -> None:
        """Reset the design, which may be in the middle of anything, and give it this state."""

    @abstractmethod
    async def issue(self, word: Word) -> Fault | None:
        """Execute one word, and return once it has retired or its trap is taken."""

    @abstractmethod
    async def observe(self) -> State:
        """The whole state, as the design holds it now."""

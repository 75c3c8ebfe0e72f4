"""What the specification leaves open in one step. The model makes one choice, and a right device may make another."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from avs.model.bits import WORD_MASK, signed

ANY_WORD = range(WORD_MASK + 1)


class Formats(NamedTuple):
    """A destination type of which only the width is fixed. A device gives it one format, and keeps to that."""

    destination: str
    results: Mapping[str, tuple[int, int]]
    """The value and the flags, in each format of that width."""


class Latitude(NamedTuple):
    """Whatever is not named here is fixed. See "Left open" in docs/errata.md."""

    values: range | None = None
    """The scalar result may be any of these: all the integers of some width, extended to 64 bits."""
    others: tuple[int, ...] = ()
    """Or it may be one of these few, in place of the model's."""
    flags: int = 0
    """Numeric flags that may be raised beside the model's."""
    waived_flags: int = 0
    """Those of the model's that need not be raised."""
    formats: Formats | None = None
    deadline: int = 0
    """The result is the last of `others` once the device's clock has reached this."""
    ulps: int = 0
    """How many representable values the finite elements of the tile result may be away from the model's."""
    elements: NDArray[np.bool_] | None = None
    """Those of the tile result that are defined, and may hold anything. It has the tile's physical shape."""
    contested: Mapping[int, frozenset[bytes]] = MappingProxyType({})
    """By its address, what an element of memory may be left holding, where lanes race for it."""

    def allows(self, value: int) -> bool:
        """Whether the scalar result is open, and a device's 64-bit word is one that it may be."""
        in_range = self.values is not None and (value in self.values or signed(value, 64) in self.values)
        return in_range or value in self.others

    def joined(self, other: "Latitude") -> "Latitude":
        """What is open in either, for PEs whose operands differ."""
        masks = [each.elements for each in (self, other) if each.elements is not None]
        return Latitude(
            flags=self.flags | other.flags,
            ulps=max(self.ulps, other.ulps),
            elements=np.logical_or.reduce(masks) if masks else None,
            contested={**self.contested, **other.contested},
        )

"""What a bundle's header says about its tile operation."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import DataType
from avs.model.tile.cube.modes import PostProcessing
from avs.model.tile.storage import Layout

if TYPE_CHECKING:
    from avs.model.tile.operation import Operation


class Pad(Enum):
    """What fills a destination outside its valid region. Null leaves it undefined. The value is the code."""

    ZERO = 0
    MAX = 1
    MIN = 2
    NULL = 3


class Conversion(NamedTuple):
    """The Layout attribute: the layout that an operation reads and the one that it writes."""

    source: Layout
    destination: Layout

    @property
    def involves_cube(self) -> bool:
        return self.source.is_cube or self.destination.is_cube


NO_CONVERSION = Conversion(Layout.ROW_MAJOR, Layout.ROW_MAJOR)


class Attribute(Flag):
    """The fields of B.DATR, for an operation to say which apply to it."""

    NONE = 0
    CONVERSION = auto()
    DTYPE = auto()
    PAD = auto()
    COMPARISON = auto()
    ROUNDING = auto()
    SATURATE = auto()
    CANONICALIZE = auto()


class DataAttributes(NamedTuple):
    """The fields of B.DATR. The defaults stand when a bundle has none."""

    conversion: Conversion = NO_CONVERSION
    dtype: DataType | None = None
    """A second type; None inherits the one that BSTART names."""
    pad: Pad = Pad.NULL
    comparison: Comparison = Comparison.EQ
    rounding: Rounding | None = None
    """None is the operation's own default."""
    saturate: bool = False
    canonicalize: bool = False

    def chosen(self) -> Attribute:
        """The fields that need to apply to the operation. A field of zeros never does, so FP64 is not a choice (E2)."""
        return _chosen(
            self.conversion != NO_CONVERSION,
            self.dtype is not None and self.dtype.code != 0,
            self.pad is not Pad.ZERO,
            self.comparison is not Comparison.EQ,
            self.rounding is not None,
            self.saturate,
            self.canonicalize,
        )


@cache
def _chosen(*choices: bool) -> Attribute:
    return Attribute(sum(chosen << bit for bit, chosen in enumerate(choices)))


class TileBinding(NamedTuple):
    """One B.IOT."""

    sources: tuple[int, ...]
    last: bool
    hand: int | None = None
    """The hand of the destination, if there is one."""
    capacity: int = 0


class SharedBinding(NamedTuple):
    """One B.IOS."""

    number: int
    capacity: int
    """Zero for a source."""
    pe_mask: int


class ScalarBinding(NamedTuple):
    """The GPR numbers of B.IOR."""

    sources: tuple[int, int, int]
    destination: int


@dataclass(slots=True)
class Header:
    """Any bundle may collect these, though only one that names a tile operation has a use for them."""

    operation: Operation | None = None
    selector: int = 0
    """As encoded, which tells apart the variants of TMOV and TSTORE."""
    dtype: DataType | None = None
    attributes: DataAttributes | None = None
    dimensions: list[int | None] = field(default_factory=lambda: [None, None, None])
    tiles: list[TileBinding] = field(default_factory=list)
    shared: list[SharedBinding] = field(default_factory=list)
    scalars: ScalarBinding | None = None
    pe_mask: int = 0
    """The one mask of every B.IOT; zero until there is one. An earlier B.IOS may have another."""
    saw_zero_mask: bool = False
    post_processing: PostProcessing | None = None

    @property
    def sources(self) -> list[int]:
        """The local source registers, in the order bound."""
        return [number for binding in self.tiles for number in binding.sources]

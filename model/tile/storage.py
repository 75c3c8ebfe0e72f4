"""What a tile register holds."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from avs.model.numerics.exact import every, some
from avs.model.numerics.formats import U8, Bits, DataType

HANDS = "TUMN"
HAND_SIZE = 16
TILE_NAMES = tuple(f"{hand}#{n + 1}" for hand in HANDS for n in range(HAND_SIZE))
SHARED_TILE_NAMES = tuple(f"S{n}" for n in range(256))
CELL_BYTES = 128
ALL_PES = 0b1111
PE_BITS = 0b1000, 0b0100, 0b0010, 0b0001
"""Each PE's bit in a mask."""


class Layout(StrEnum):
    ROW_MAJOR = "RowMajor"
    COLUMN_MAJOR = "ColumnMajor"
    ZN = "ZN"
    NZ = "NZ"
    CUBE_M16 = "CUBE_M16"
    CUBE_M32 = "CUBE_M32"
    CUBE_N8 = "CUBE_N8"

    @cached_property
    def is_cube(self) -> bool:
        return self.startswith("CUBE")


class FeatureMap(NamedTuple):
    """How TIMG2COL reads a tile as an image. No instruction sets it (E10)."""

    layout: str = "NC1HWC0"
    batches: int = 1
    depth: int = 1
    channel_groups: int = 1
    height: int = 1
    width: int = 1
    channels_per_group: int = 1
    filter_height: int = 1
    filter_width: int = 1
    stride_height: int = 1
    stride_width: int = 1
    dilation_height: int = 1
    dilation_width: int = 1
    pad_left: int = 0
    pad_right: int = 0
    pad_top: int = 0
    pad_bottom: int = 0
    logical_channels: int = 1
    padding: int = 0
    transposed: bool = False

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "FeatureMap":
        """A descriptor from outside, checked: a ValueError names a key that is unknown or out of range."""
        for key, value in values.items():
            if key not in cls._field_defaults:
                raise ValueError(f"unknown key {key!r:.40}; the keys are {', '.join(cls._fields)}")
            default = cls._field_defaults[key]
            allowed = _FEATURE_MAP_VALUES.get(key) or range(default, 2**16)
            if type(value) is not type(default) or value not in allowed:
                raise ValueError(f"{key} cannot be {value!r:.40}")
        return cls(**values)


_FEATURE_MAP_VALUES: dict[str, Container[object]] = {
    "layout": ("NC1HWC0", "NDC1HWC0"),
    "padding": range(2**64),
    "transposed": (False, True),
}


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    """A descriptor and its elements. States share tiles, so the arrays are never written in place."""

    dtype: DataType
    data: Bits
    """One bit pattern per element of the physical shape, by logical row and column whatever the layout."""
    defined: NDArray[np.bool_]
    valid: tuple[int, int]
    capacity: int
    layout: Layout = Layout.ROW_MAJOR
    pe_mask: int = ALL_PES
    feature_map: FeatureMap | None = None
    others: Mapping[int, "Tile"] = field(default_factory=dict)
    """By PE, the copies whose elements differ from these, which are those of the first PE of the mask."""

    @classmethod
    def of_copies(cls, copies: Mapping[int, "Tile"]) -> "Tile":
        """From each PE's copy, first PE first."""
        first, *rest = copies.values()
        others = {pe: copy for pe, copy in copies.items() if copy != first} if rest else None
        return replace(first, others=others) if others else first

    def copy_in(self, pe: int) -> "Tile":
        """What one PE holds."""
        return self.others.get(pe) or replace(self, others={}) if self.others else self

    @property
    def shape(self) -> tuple[int, int]:
        return self.data.shape

    @property
    def region(self) -> tuple[slice, slice]:
        """The index of the valid rectangle in `data` and `defined`."""
        return slice(self.valid[0]), slice(self.valid[1])

    @property
    def is_region_defined(self) -> bool:
        rows, columns = self.valid
        return every(self.defined[:rows, :columns])

    @property
    def descriptor(self) -> tuple[object, ...]:
        return self.dtype, self.shape, self.valid, self.capacity, self.layout, self.pe_mask, self.feature_map

    def defined_throughout(self) -> "Tile":
        """The same bits, with none of them undefined."""
        return replace(self, defined=np.ones_like(self.defined))

    def __eq__(self, other: object) -> bool:
        """The bits of undefined elements mean nothing, and are not compared."""
        if not isinstance(other, Tile):
            return NotImplemented
        return self is other or (
            self.descriptor == other.descriptor
            and self.defined.tobytes() == other.defined.tobytes()
            and not some((self.data != other.data) & self.defined)
            and self.others == other.others
        )


class SharedTile(NamedTuple):
    """A tile that the PEs of its mask fill together."""

    tile: Tile
    initialized: int
    """The mask of the PEs that have written their part."""
    published: bool


def smallest_tile(rows: list[list[int]]) -> Tile:
    """One cell of U8, with these valid elements and eight columns."""
    data, valid = np.zeros((CELL_BYTES // 8, 8), np.uint8), (len(rows), len(rows[0]))
    defined = np.zeros(data.shape, bool)
    data[: valid[0], : valid[1]], defined[: valid[0], : valid[1]] = rows, True
    return Tile(U8, data, defined, valid, CELL_BYTES)


def uniform(shape: tuple[int, int], value: int, dtype: DTypeLike = bool) -> NDArray[Any]:
    """As `np.full`, which takes several times as long on a small tile."""
    array = np.empty(shape, dtype)
    array.fill(value)
    return array


def pes_of(mask: int) -> list[int]:
    return [pe for pe, bit in enumerate(PE_BITS) if mask & bit]


def tile_of(register: Tile | SharedTile) -> Tile:
    return register.tile if isinstance(register, SharedTile) else register


def pack(elements: NDArray[Any], width: int) -> bytes:
    """Elements as bytes: row-major, little-endian, and lowest bits first where several share a byte."""
    if width == 1:
        return np.packbits(elements, axis=None, bitorder="little").tobytes()
    if width == 4:
        nibbles = np.append(elements, np.uint8(0)) if elements.size % 2 else elements.ravel()
        return bytes((nibbles[0::2] | nibbles[1::2] << 4).tobytes())
    return elements.astype(f"<u{width // 8}", copy=False).tobytes()


def unpack(data: bytes, width: int, shape: tuple[int, int]) -> Bits:
    """The inverse of `pack`."""
    count = shape[0] * shape[1]
    if len(data) != (size := (count * width + 7) // 8):
        raise ValueError(f"{len(data)} bytes, where {shape[0]}x{shape[1]} elements of {width} bits take {size}")
    elements = np.frombuffer(data, f"<u{max(width // 8, 1)}")
    if width == 1:
        elements = np.unpackbits(elements, count=count, bitorder="little")
    elif width == 4:
        elements = np.stack([elements & 0xF, elements >> 4], axis=1).ravel()[:count]
    return elements.reshape(shape)

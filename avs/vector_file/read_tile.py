"""From a tile's text to a tile."""

import re
import struct
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from avs.inputs.document import Misfit, at
from avs.model import DATA_TYPES, DataType, Layout, Tile
from avs.model.bits import parse_integer, power_of_two
from avs.model.nearest import unknown
from avs.model.numerics.formats import INTEGER_TYPES, PRED, Bits
from avs.model.numerics.text import parse_element
from avs.model.state import DEFAULT_TILE_CAPACITY
from avs.model.tile.storage import CELL_BYTES, FeatureMap
from avs.vector_file.copies import unfolded
from avs.vector_file.schema import TileText

T = TypeVar("T")

UNDEFINED, OPEN = "_", "any"
MAX_ELEMENTS = 2 * DEFAULT_TILE_CAPACITY
_LONGEST_ELEMENT = 20
_IS_UNDEFINED, _IS_EXACT, _IS_OPEN = range(3)
"""Only an element that is defined has a state that is true."""
_DATA_TYPES = {name.lower(): dtype for name, dtype in DATA_TYPES.items()}
_LAYOUTS = {layout.lower(): layout for layout in Layout}

_ELEMENT = struct.Struct("=QQ")
"""Bits, and one of the `_IS_` states. Joined as bytes, elements become an array far sooner than as numbers."""


class ReadTile(NamedTuple):
    tile: Tile
    open_elements: NDArray[np.bool_] | None


def read_tile(text: TileText) -> ReadTile:
    dtype, layout, pe_mask = _read_kind(text.dtype, text.layout, text.pe_mask)
    valid = at("valid", _read_pair, text.valid) if text.valid else None
    if text.step and (dtype not in INTEGER_TYPES or not text.cycle):
        raise Misfit("a step goes with a cycle of integers", "step")
    written = at("cycle", _read_cycle, dtype, text, valid) if text.cycle else at("rows", _read_rows, dtype, text.rows)
    if text.repeat:
        written = at("repeat", _repeated, written, valid)
    height, width = written.shape[:2]
    valid = valid or (height, width)
    extent = max(height, valid[0]), max(width, valid[1])
    shape, capacity = at("shape", _geometry, dtype, layout, tuple(text.shape or ()), text.capacity, extent)

    data, states = np.zeros(shape, dtype.carrier), np.zeros(shape, np.uint8)
    if text.pad != UNDEFINED:
        data[:], states[:] = _ELEMENT.unpack(at("pad", _read_element, dtype, text.pad))
    data[:height, :width], states[:height, :width] = written[..., 0], written[..., 1]
    feature_map = at("feature_map", _read_feature_map, text.feature_map) if text.feature_map else None
    tile = Tile(dtype, data, states.astype(bool), valid, capacity, layout, pe_mask, feature_map)
    return ReadTile(tile, states == _IS_OPEN if _IS_OPEN in states.tobytes() else None)


@lru_cache(maxsize=1024)
def _read_kind(dtype: str, layout: str, pe_mask: str) -> tuple[DataType, Layout, int]:
    if not (pes := at("pe_mask", read_mask, pe_mask)):
        raise Misfit("a tile is allocated on at least one PE", "pe_mask")
    return at("dtype", look_up, "data type", dtype, _DATA_TYPES), at("layout", look_up, "layout", layout, _LAYOUTS), pes


def look_up(what: str, name: str, by_lower_name: dict[str, T]) -> T:
    if (found := by_lower_name.get(name.lower())) is None:
        raise ValueError(unknown(what, name, map(str, by_lower_name.values())))
    return found


@lru_cache
def read_mask(text: str) -> int:
    if not re.fullmatch("(0[bB])?[01]{4}", text):
        raise ValueError(f"{text[:40]!r} is not a PE mask: write four bits, such as 1100")
    return int(text, 2)


def smallest_capacity(dtype: DataType, elements: int) -> int:
    # A byte per predicate bit, because the ASL refuses a predicate that has less (E13).
    size = elements if dtype is PRED else (elements * dtype.bits + 7) // 8
    return max(CELL_BYTES, power_of_two(size))


@lru_cache(maxsize=1024)
def _geometry(
    dtype: DataType, layout: Layout, shape: tuple[str, ...], size: str, extent: tuple[int, int]
) -> tuple[tuple[int, int], int]:
    """The physical shape and the capacity, from their texts if they have any. They must hold the extent."""
    height, width = extent
    rows_follow_capacity = dtype is not PRED and not layout.is_cube
    if not shape and not rows_follow_capacity:
        raise ValueError("a predicate or a CUBE tile needs its shape")
    rows, columns = _read_pair(shape) if shape else (height, power_of_two(width))
    capacity = parse_integer(size) if size else smallest_capacity(dtype, rows * columns)
    if not 0 < capacity <= DEFAULT_TILE_CAPACITY or capacity % CELL_BYTES:
        raise ValueError(
            f"a capacity is a multiple of {CELL_BYTES} bytes up to {DEFAULT_TILE_CAPACITY}, not {capacity}"
        )
    if columns == 0 or (rows_follow_capacity and columns != power_of_two(columns)):
        raise ValueError(f"a tile's columns are a power of two, not {columns}")
    rows_held = capacity * 8 // (columns * dtype.bits)
    rows = rows if shape else rows_held
    if rows > rows_held or rows == 0 or (rows_follow_capacity and rows != rows_held):
        raise ValueError(f"{capacity} bytes hold {rows_held} rows of {columns} {dtype} elements, not {rows or 1}")
    if height > rows or width > columns:
        raise ValueError(f"{height} rows of {width} elements do not fit the shape [{rows}, {columns}]")
    return (rows, columns), capacity


def _read_pair(pair: Iterable[str]) -> tuple[int, int]:
    rows, columns = map(parse_integer, pair)
    if min(rows, columns) < 0 or max(rows, columns, rows * columns) > MAX_ELEMENTS:
        raise ValueError(f"[{rows}, {columns}] is not a shape of 0 to {MAX_ELEMENTS} elements")
    return rows, columns


def _read_rows(dtype: DataType, text: list[str | list[str]] | str) -> NDArray[np.uint64]:
    lines = text.strip().splitlines() if isinstance(text, str) else text
    read, width = _element_reader(dtype), 0
    elements: list[bytes] = []
    for index, line in enumerate(lines):
        row = at(index, _read_elements, read, line)
        if index and len(row) != width:
            raise Misfit(f"row {index} has {len(row)} elements, and row 0 has {width}", index)
        elements += row
        width = len(row)
        if len(elements) > MAX_ELEMENTS:
            raise Misfit(f"a tile has at most {MAX_ELEMENTS} elements", index)
    return _as_array(elements, len(lines), width)


def _as_array(elements: list[bytes], *shape: int) -> NDArray[np.uint64]:
    return np.ndarray((*shape, 2), np.uint64, b"".join(elements))


def _read_cycle(dtype: DataType, text: TileText, valid: tuple[int, int] | None) -> NDArray[np.uint64]:
    cycle = _read_elements(_element_reader(dtype), text.cycle)
    if text.rows or valid is None or not cycle:
        raise ValueError("a cycle needs some elements and a valid shape to fill, and takes the place of rows")
    turns, places = np.divmod(np.arange(valid[0] * valid[1]).reshape(valid), len(cycle))
    elements: NDArray[np.uint64] = _as_array(cycle, len(cycle))[places]
    if text.step:
        step = np.uint64(parse_integer(text.step) & dtype.mask)
        elements[..., 0] = elements[..., 0] + turns.astype(np.uint64) * step & np.uint64(dtype.mask)
    return elements


def _repeated(block: Bits, valid: tuple[int, int] | None) -> Bits:
    if valid is None or not block.size:
        raise ValueError("to repeat, a tile needs some rows and a valid shape to fill")
    return repeated(block, valid)


def repeated(block: Bits, shape: tuple[int, int]) -> Bits:
    """A block laid side by side, and one below another, over a shape."""
    across: Bits = block.take(np.arange(shape[1]) % block.shape[1], axis=1)
    return across if len(block) == shape[0] else across.take(np.arange(shape[0]) % len(block), axis=0)


def spelt_out(text: str) -> str:
    """With the copies of each group of elements or rows."""
    return unfolded(text, "{} ".format, _LONGEST_ELEMENT * MAX_ELEMENTS)


def _read_elements(read: Callable[[str], bytes], line: str | Iterable[str]) -> list[bytes]:
    text = line if isinstance(line, str) else " ".join(line)
    if "(" in text or "," in text:
        text = spelt_out(f"{text} ").replace(", ", " ")
    tokens = text.split()
    if len(tokens) > MAX_ELEMENTS:
        raise ValueError(f"a tile has at most {MAX_ELEMENTS} elements")
    if "*" not in text:
        return list(map(read, tokens))
    elements: list[bytes] = []
    for token in tokens:
        if "*" not in token:
            elements.append(read(token))
            continue
        value, _, times = token.partition("*")
        if not (value and times):
            raise ValueError("write copies of an element with no space around the sign, as in 0*8")
        if not 0 < (count := parse_integer(times)) <= MAX_ELEMENTS - len(elements):
            raise ValueError(f"{token[:40]!r}: a row has 1 to {MAX_ELEMENTS} elements")
        elements += [read(value)] * count
    return elements


@cache
def _element_reader(dtype: DataType) -> Callable[[str], bytes]:
    return lru_cache(maxsize=2**13)(partial(_read_element, dtype))


def _read_element(dtype: DataType, token: str) -> bytes:
    if token == UNDEFINED:
        return _ELEMENT.pack(0, _IS_UNDEFINED)
    if token.lower() == OPEN:
        return _ELEMENT.pack(0, _IS_OPEN)
    if "," in token:
        raise ValueError(f"{token[:40]!r}: put a space between elements, and write a decimal with a point")
    return _ELEMENT.pack(parse_element(dtype, token), _IS_EXACT)


def _read_feature_map(text: dict[str, str]) -> FeatureMap:
    return FeatureMap.from_mapping({key: at(key, _read_feature, key, value) for key, value in text.items()})


def _read_feature(key: str, text: str) -> str | int:
    if key == "layout":
        return text.upper()
    return {"true": True, "false": False}.get(text.lower(), text) if key == "transposed" else parse_integer(text)

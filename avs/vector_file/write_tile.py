"""From a tile to its text, leaving out what the reader would assume."""

from functools import lru_cache
from itertools import chain, groupby

import numpy as np
from numpy.typing import NDArray

from avs.case import Leeway
from avs.model import DataType, Layout, Tile
from avs.model.bits import power_of_two, signed
from avs.model.numerics.formats import INTEGER_TYPES, PRED
from avs.model.numerics.text import hex_digits, parse_element, spell_value
from avs.model.tile.storage import ALL_PES, FeatureMap, SharedTile, tile_of
from avs.vector_file.copies import folded
from avs.vector_file.drawn_tile import drawn
from avs.vector_file.read_tile import OPEN, UNDEFINED, smallest_capacity

_WORTH_REPEATING = 6
"""A pattern that repeats is written once, if that saves so many elements."""
_LONGEST_PERIOD = 512


def write_tile(name: str, register: Tile | SharedTile, leeway: Leeway, *, flat: bool = False) -> str:
    """Its rows may have lines of their own, unless it is to be `flat`."""
    tile = tile_of(register)
    keys: dict[str, object] = {"dtype": tile.dtype}
    if not _shape_is_assumed(tile):
        keys["shape"] = list(tile.shape)
    if tile.capacity != smallest_capacity(tile.dtype, tile.data.size):
        keys["capacity"] = tile.capacity
    if tile.layout is not Layout.ROW_MAJOR:
        keys["layout"] = tile.layout
    if tile.pe_mask != ALL_PES:
        keys["pe_mask"] = f"{tile.pe_mask:04b}"
    contents, rows = _contents(tile, _tokens(tile, leeway.elements.get(name)))
    keys |= contents
    if name in leeway.ulps:
        keys["ulps"] = leeway.ulps[name]
    if isinstance(register, SharedTile):
        keys |= {"initialized": f"{register.initialized:04b}"} if register.initialized != tile.pe_mask else {}
        keys |= {} if register.published else {"published": False}
    if tile.feature_map:
        keys["cycle" if "cycle" in keys else "rows"] = f"[{', '.join(rows)}]"
        return flow(keys | {"feature_map": flow(_features(tile.feature_map))})
    return drawn(keys, rows, flat=flat)


def flow(keys: dict[str, object] | dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in keys.items()) + "}"


def _shape_is_assumed(tile: Tile) -> bool:
    """Whether it is the smallest numeric tile that holds its valid rows, with its valid columns rounded up."""
    numeric, columns = tile.dtype is not PRED and not tile.layout.is_cube, power_of_two(tile.valid[1])
    return numeric and (tile.shape[1], tile.capacity) == (
        columns,
        smallest_capacity(tile.dtype, tile.valid[0] * columns),
    )


def _features(feature_map: FeatureMap) -> dict[str, object]:
    default = FeatureMap()._asdict()
    return {key: value for key, value in feature_map._asdict().items() if value != default[key] or key == "layout"}


def _tokens(tile: Tile, open_elements: NDArray[np.bool_] | None) -> NDArray[np.object_]:
    patterns, places = np.unique(tile.data, return_inverse=True)
    spellings = np.array([_spell(tile.dtype, bits) for bits in patterns.tolist()], object)
    tokens: NDArray[np.object_] = spellings[places.reshape(tile.shape)]
    if open_elements is not None:
        tokens[open_elements] = OPEN
    tokens[~tile.defined] = UNDEFINED
    return tokens


@lru_cache(maxsize=2**14)
def _spell(dtype: DataType, bits: int) -> str:
    """The value where that is short and names these very bits, or else the bits."""
    value, pattern = spell_value(dtype, bits), f"0x{hex_digits(dtype, bits)}"
    try:
        return value if len(value) <= 7 and parse_element(dtype, value) == bits else pattern
    except ValueError:
        return pattern


def _contents(tile: Tile, tokens: NDArray[np.object_]) -> tuple[dict[str, object], list[str]]:
    """The keys that say where the elements lie, and the rows that are written."""
    pad = tokens[-1, -1] if tile.valid != tile.shape and tokens.size else UNDEFINED
    unlike_pad = np.argwhere(tokens != pad)
    extent = tuple(np.vstack([unlike_pad + 1, [tile.valid]]).max(axis=0).tolist())
    written = tokens[: extent[0], : extent[1]]
    keys: dict[str, object] = {}
    if extent == tile.valid and written.size > _WORTH_REPEATING:
        block = written[: _period(written), : _period(written.T)]
        cycle = written.reshape(1, -1)[:, : _period(written.reshape(-1, 1))]
        if min(block.size, cycle.size) + _WORTH_REPEATING <= written.size:
            keys, written = ({"repeat": True}, block) if block.size <= cycle.size else ({"cycle": True}, cycle)
        elif step := _step(tile, written):
            keys, written = {"cycle": True, "step": step}, written[:1, :1]
    if written.shape != tile.valid or not written.size:
        keys = {"valid": list(tile.valid)} | keys
    return keys if pad == UNDEFINED else keys | {"pad": pad}, list(map(_row, written.tolist())) if written.size else []


def _step(tile: Tile, written: NDArray[np.object_]) -> int:
    """The difference between each integer and the next, or zero if there is more than one."""
    if tile.dtype not in INTEGER_TYPES or {UNDEFINED, OPEN} & set(written.flat):
        return 0
    steps = np.diff(tile.data[tile.region].ravel()) & tile.dtype.mask
    return signed(int(steps[0]), tile.dtype.bits) if (steps == steps[0]).all() else 0


def _period(rows: NDArray[np.object_]) -> int:
    """The fewest rows that repeat."""
    periods = range(1, min(len(rows), _LONGEST_PERIOD))
    return next((n for n in periods if rows[n, 0] == rows[0, 0] and (rows[n:] == rows[:-n]).all()), len(rows))


def _row(tokens: list[str]) -> str:
    runs = ((token, len(list(same))) for token, same in groupby(tokens))
    starred = (
        [f"{token}*{count}"] if count > 3 or (count > 1 and len(token) > 8) else [token] * count
        for token, count in runs
    )
    return " ".join(folded(list(chain.from_iterable(starred)), " "))

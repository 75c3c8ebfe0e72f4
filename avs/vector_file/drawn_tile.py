"""A tile as text: its type, its other keys, and then each row after a bar, as in `FP32 pad=0 | 1 2 | 3 4`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from avs.model.nearest import unknown
from avs.vector_file.copies import folded
from avs.vector_file.read_tile import spelt_out
from avs.vector_file.schema import TileText

BAR = "|"
_PAIRS, _SWITCHES = {"shape", "valid"}, {"repeat", "published", "cycle"}
_KEYS = sorted(set(TileText.__struct_fields__) - {"dtype", "rows", "feature_map"})
_TRUTHS = {"": True, "true": True, "false": False}
_ONE_LINE = 60
"""Rows that take no more characters than this share a line."""


def read_drawn(text: str) -> TileText:
    heading, *rows = spelt_out(text).split(BAR)
    dtype, keys, is_cycle = _read_heading(heading)
    if not all(map(str.strip, rows)):
        raise ValueError(f"a row is empty: write {BAR} before each row, and not after the last")
    return TileText(dtype, cycle=rows or [""], **keys) if is_cycle else TileText(dtype, list(rows), **keys)


@lru_cache(maxsize=1024)
def _read_heading(heading: str) -> tuple[str, dict[str, Any], bool]:
    dtype, *settings = heading.split() or [""]
    keys: dict[str, Any] = {}
    for setting in settings:
        key, _, value = setting.lower().partition("=")
        if key not in _KEYS:
            raise ValueError(f"{unknown('key of a tile', key, _KEYS)}; each row starts with {BAR}")
        if key in keys:
            raise ValueError(f"the key {key!r} is repeated")
        keys[key] = _read_value(key, value)
    is_cycle = keys.pop("cycle", False)
    return dtype, keys, is_cycle


def _read_value(key: str, text: str) -> str | bool | list[str]:
    if key in _SWITCHES:
        if text not in _TRUTHS:
            raise ValueError(f"{key} is true or false, not {text[:40]!r}")
        return _TRUTHS[text]
    if key in _PAIRS:
        if len(pair := text.replace("\u00d7", "x").split("x")) != 2:
            raise ValueError(f"write the rows and the columns in decimal, as in {key}=16x4")
        return pair
    if not text:
        raise ValueError(f"write a value with no space around the sign, as in {key}=0")
    return text


def drawn(keys: Mapping[str, object], rows: Sequence[str], *, flat: bool = False) -> str:
    """A row to a line, unless the tile is one row, one column or tiny."""
    dtype, *settings = (_setting(key, value) for key, value in keys.items())
    lines = list(folded([f"{BAR} {row}" for row in rows], " "))
    flat = flat or len(lines) == 1 or len(" ".join(lines)) <= _ONE_LINE or " " not in "".join(rows)
    return (" " if flat else "\n ").join([" ".join([dtype.removeprefix("dtype="), *settings]), *lines])


def _setting(key: str, value: object) -> str:
    if isinstance(value, list):
        return f"{key}={value[0]}x{value[1]}"
    return key if value is True else f"{key}={'false' if value is False else value}"

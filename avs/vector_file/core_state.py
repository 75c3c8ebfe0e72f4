"""The fields of CORE_STATE by name, to read and to write."""

from avs.model.bits import parse_integer
from avs.model.nearest import unknown
from avs.model.numerics import control
from avs.model.scalar.floating import ROUNDING_SHIFT, ROUNDINGS
from avs.model.state import NUMERIC_FLAGS_MASK, NUMERIC_FLAGS_SHIFT, RING_MASK

_FLAGS = {
    name: getattr(control, name.upper().replace("-", "_")) << NUMERIC_FLAGS_SHIFT
    for name in ("invalid", "divide-by-zero", "overflow", "underflow", "inexact")
}
_MODES = {mode.name: code << ROUNDING_SHIFT for code, mode in enumerate(ROUNDINGS[:4])}
_NAMED_MODES, _ROUNDING_MASK = 3 << ROUNDING_SHIFT, 7 << ROUNDING_SHIFT
_NONE, _OPEN = "none", "?"


def with_flags(core_state: int, text: list[str] | str) -> tuple[int, int]:
    """The new value, and the mask of the flags that are left open."""
    flags = open_flags = 0
    for word in (text if isinstance(text, str) else " ".join(text)).lower().replace(",", " ").split():
        if (name := word.removesuffix(_OPEN)) not in _FLAGS and word != _NONE:
            raise ValueError(unknown("flag", name, _FLAGS))
        if name == word:
            flags |= _FLAGS.get(name, 0)
        else:
            open_flags |= _FLAGS[name]
    return core_state & ~NUMERIC_FLAGS_MASK | flags, open_flags


def with_ring(core_state: int, text: str) -> int:
    if not 0 <= (ring := parse_integer(text)) <= RING_MASK:
        raise ValueError(f"a ring is from 0 to {RING_MASK}, not {ring}")
    return core_state & ~RING_MASK | ring


def with_rounding(core_state: int, text: str) -> int:
    if text.upper() not in _MODES:
        raise ValueError(unknown("rounding mode", text, _MODES))
    return core_state & ~_ROUNDING_MASK | _MODES[text.upper()]


def named_changes(before: int, after: int, open_bits: int) -> dict[str, str] | None:
    """The keys that turn one value into the other, or None where some bit has no name."""
    changed = before ^ after
    if open_bits & ~NUMERIC_FLAGS_MASK or (before | after) & ~(NUMERIC_FLAGS_MASK | RING_MASK | _NAMED_MODES):
        return None
    keys = {"ring": str(after & RING_MASK)} if changed & RING_MASK else {}
    if changed & _NAMED_MODES:
        keys["rounding"] = ROUNDINGS[after >> ROUNDING_SHIFT].name
    if changed & NUMERIC_FLAGS_MASK or open_bits:
        names = [name + _OPEN * bool(open_bits & bit) for name, bit in _FLAGS.items() if (after | open_bits) & bit]
        keys["flags"] = f'"{" ".join(names)}"' if open_bits else " ".join(names) or _NONE
    return keys

"""Hex bytes in which `(…)*N` stands for N copies, to read and to write."""

from avs.vector_file.copies import unfolded

MAX_BYTES = 16 * 2**20
_GROUP, _WORTH_FOLDING, _MOST_TRIED = 8, 24, 2048


def expanded(text: str) -> str:
    return unfolded(text, _whole_bytes, limit=2 * MAX_BYTES)


def _whole_bytes(text: str) -> str:
    if len(digits := "".join(text.split())) % 2:
        raise ValueError(f"{text[:40]!r} is not a whole number of bytes")
    return digits


def folded(data: bytes) -> str:
    parts, at = [], 0
    while at < len(data):
        period, times = _repetition(data, at)
        if period * times >= _WORTH_FOLDING:
            parts.append(f"({folded(data[at : at + period])})*{times}")
            at += period * times
        else:
            parts.append(data[at : at + _GROUP].hex())
            at += _GROUP
    return " ".join(parts)


def _repetition(data: bytes, at: int) -> tuple[int, int]:
    """The period, and the number of copies, that reach furthest from a place."""
    best, start, again = (0, 0), data[at : at + _GROUP], at
    for _ in range(_MOST_TRIED if len(data) - at >= _WORTH_FOLDING else 0):
        if (again := data.find(start, again + 1, (len(data) + at) // 2 + _GROUP)) < 0:
            break
        period, times = again - at, 1
        if best[0] and period % best[0] == 0 and period < best[0] * best[1]:
            continue
        while data.startswith(data[at:again], at + period * times):
            times += 1
        if times > 1 and period * times > best[0] * best[1]:
            best = period, times
    return best

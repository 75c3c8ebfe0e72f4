"""`(…)*N` stands for N copies, among bytes, elements and instructions alike."""

import re
from collections.abc import Callable, Iterator, Sequence

from avs.model.bits import parse_integer

_MAX_DEPTH, _LONGEST_PERIOD = 8, 20
_WORTH_FOLDING = 16
"""Characters saved. Below this, the copies read better than the brackets."""


def unfolded(text: str, one_copy: Callable[[str], str], limit: int, *, before: str = "") -> str:
    """`one_copy` turns what stands between the brackets into text that can follow itself.

    Only a bracket that comes after the pattern `before` opens a group. What follows a group stays on its line.
    """
    if "(" not in text:
        return text
    room = limit

    def copies(match: re.Match[str]) -> str:
        nonlocal room
        copy, times = one_copy(match[2]), parse_integer(match[3])
        if (room := room - max(len(copy), 1) * (times - 1)) < 0:
            raise ValueError(f"its copies pass the limit of {limit:,} characters")
        return f"{match[1]} {copy * times} " + "\n" * match[0].count("\n")

    depth = 0
    while "(" in text and (opened := re.search(rf"{before}(\(.{{0,40}})", text)):
        text, groups = re.subn(rf"({before})\(([^()]*)\)\s*\*\s*([\w.]+)", copies, text)
        if not groups:
            raise ValueError(f"{opened[1]!r} starts no group of copies: write one as (...)*8")
        if (depth := depth + 1) > _MAX_DEPTH:
            raise ValueError(f"groups of copies nest at most {_MAX_DEPTH} deep")
    return text


def folded(items: Sequence[str], between: str) -> Iterator[str]:
    """The items, with each stretch that repeats a few of them written once."""
    at = 0
    while at < len(items):
        period, times = _repetition(items, at)
        copy = between.join(items[at : at + period])
        if (len(copy) + len(between)) * (times - 1) >= _WORTH_FOLDING:
            yield f"({copy})*{times}"
            at += period * times
        else:
            yield items[at]
            at += 1


def _repetition(items: Sequence[str], at: int) -> tuple[int, int]:
    """The period, and the number of copies, that reach furthest from a place."""
    best = 1, 1
    for period, again in enumerate(items[at + 1 : at + 1 + _LONGEST_PERIOD], start=1):
        times = 1
        while again == items[at] and items[at + period * times : at + period * (times + 1)] == items[at : at + period]:
            times += 1
        if times > 1 and period * times > best[0] * best[1]:
            best = period, times
    return best

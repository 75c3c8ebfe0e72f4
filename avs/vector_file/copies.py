"""`(…)*N` stands for N copies, among bytes, elements and instructions alike."""

import re
from collections.abc import Callable, Iterator, Sequence

_INNERMOST = re.compile(r"\(([^()]*)\)\s*\*\s*([0-9]{1,9})")
_MAX_DEPTH, _LONGEST_PERIOD = 8, 8
_WORTH_FOLDING = 16
"""Characters saved. Below this, the copies read better than the brackets."""


def unfolded(text: str, one_copy: Callable[[str], str], limit: int, group: re.Pattern[str] = _INNERMOST) -> str:
    """`one_copy` turns what stands between the brackets into text that can follow itself."""
    room = limit

    def copies(match: re.Match[str]) -> str:
        nonlocal room
        copy = one_copy(match[1])
        if (room := room - len(copy) * (int(match[2]) - 1)) < 0:
            raise ValueError(f"its copies pass the limit of {limit:,} characters")
        return f" {copy * int(match[2])} "

    for _ in range(_MAX_DEPTH if "(" in text else 0):
        text = group.sub(copies, text)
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

"""An instruction word."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

_HEX_WORD = re.compile(r"0x((?:[0-9a-f]{4}){1,4})", re.IGNORECASE)


class Word(NamedTuple):
    bits: int
    size: int
    """In bytes: 2, 4, 6 or 8."""

    @classmethod
    @lru_cache(maxsize=4096)
    def parse(cls, text: str) -> Self:
        """Read a word such as `0x104182f7`, whose number of digits gives its size."""
        match = _HEX_WORD.fullmatch(text.replace("_", ""))
        if not match:
            raise ValueError(f"{text[:40]!r} is not an instruction word: write 0x and 4, 8, 12 or 16 hex digits")
        return cls(int(match[1], 16), len(match[1]) // 2)

    def __str__(self) -> str:
        return f"0x{self.bits:0{2 * self.size}x}"


def announced_size(bits: int) -> int:
    """The size that a word's low bits give it. A device that fetches can be given no other."""
    return (6 if bits & 0xE == 0xE else 2) + 2 * (bits & 1)

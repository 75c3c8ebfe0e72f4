"""Other ways to write an instruction: the toolchain's, and the contracts' shorthands.

Each is here only because it can mean nothing else. The disassembler writes none of them.
"""

import re
from functools import lru_cache

_ATOMICS = r"(hl\.)?cas.*|swap.*|(lr|sc)\..*|dma|[ls][wd]\.(add|and|x?or|[su]max|[su]min).*"

# For the mnemonics that match the first pattern, the second becomes the third. They apply in order.
_RULES = [
    (r"(c\.)?bstart(\.std|\.fp|\.sys)?", r"^\S+$", r"\g<0> FALL"),
    (r"(c\.)?bstart", r"^(\S+) (fall|ind|ret)$", r"\1.STD \2"),
    (r"c\.bstart\.std", r"^\S+ (direct|cond)\b", r"C.BSTART \1"),
    (r"(c\.|hl\.)?setret", r"^[^,]*$", r"\g<0>, ->ra"),
    (r"c\.break", r"^\S+", "C.EBREAK"),
    (r"b\.dim", r" (lb\d) ?[=,] ?([^,]+)$", r" zero, \2, ->\1"),
    (r"b\.ior", r" ?\[ ?\] ?,?", " "),
    (r"b\.ior", r" ?\[([^\]]*)\]", r" \1"),
    (r"b\.datr", r"(?<=\w)\.normal\b", ""),
    (r"b\.datr", r"\bnormal\b", "NORM"),
    (r"b\.datr", r"\b([cr]mode)(\d)", r"\1=\2"),
    (_ATOMICS, r" ?, ?0 ?\]", "]"),
]


def respelt(mnemonic: str, line: str) -> str:
    """A line with single spaces, as its form declares it."""
    for pattern, replacement in _rules_for(mnemonic):
        line = pattern.sub(replacement, line)
    return line


@lru_cache(maxsize=1024)
def _rules_for(mnemonic: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(old, re.I), new) for name, old, new in _RULES if re.fullmatch(name, mnemonic, re.I)]

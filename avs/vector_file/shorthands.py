"""Two short ways to write several words of a `run`: `C.B.DIMI 4, 1, 4` for the dimensions in order, and `(…)*8`."""

import re
from collections.abc import Iterator, Sequence

from avs.inputs.document import MAX_FILE_BYTES
from avs.model.assembly.source import without_comments
from avs.vector_file.copies import folded, unfolded

_BLANK = r"[^\S\n]"
_IN_ORDER = re.compile(
    rf"(?m)(\.(?<=\b[Cc]\.)(?i:B\.DIMI)){_BLANK}+(\w+(?:{_BLANK}*,{_BLANK}*\w+){{1,2}})(?={_BLANK}*(?:;|$))"
)
"""It starts at the first dot, as a search for one plain character is many times quicker."""
_ONE_BY_ONE = re.compile(r"(?m)^C\.B\.DIMI (\d+), ->LB0\nC\.B\.DIMI (\d+), ->LB1(?:\nC\.B\.DIMI (\d+), ->LB2)?$")
_STATEMENT_START = rf"(?:^|[\n;:])(?:{_BLANK}|\()*"
"""Only statements are copied, since an operand may be an expression such as `(1 + 2)*4`."""


def lengthened(source: str) -> str:
    """Each statement stays on its line, or goes to its group's first, so that an error names the right one."""
    if "(" not in source and "b.dimi" not in source.lower():
        return source
    bare = without_comments(source)
    long = unfolded(bare, lambda group: group.replace("\n", ";") + ";", MAX_FILE_BYTES, before=_STATEMENT_START)
    long = _IN_ORDER.sub(_each_dimension, long)
    return source if long == bare else long


def _each_dimension(match: re.Match[str]) -> str:
    letter = match.string[match.start() - 1]
    return f";{letter}".join([f"{match[1]} {size}, ->LB{number}" for number, size in enumerate(match[2].split(","))])


def shortened(lines: Sequence[str]) -> Iterator[str]:
    text = _ONE_BY_ONE.sub(lambda match: f"C.B.DIMI {', '.join(filter(None, match.groups()))}", "\n".join(lines))
    return folded(text.splitlines(), "; ")

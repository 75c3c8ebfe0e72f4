"""Two short ways to write several words of a `run`: `C.B.DIMI 4, 1, 4` for the dimensions in order, and `(…)*8`."""

import re
from collections.abc import Iterator, Sequence

from avs.inputs.document import MAX_FILE_BYTES
from avs.vector_file.copies import folded, unfolded

_IN_ORDER = re.compile(r"(?im)\b(C\.B\.DIMI) +(\w+(?: *, *\w+){1,2})(?= *(?:;|//|$))")
_ONE_BY_ONE = re.compile(r"(?m)^C\.B\.DIMI (\d+), ->LB0\nC\.B\.DIMI (\d+), ->LB1(?:\nC\.B\.DIMI (\d+), ->LB2)?$")
_COPIES = re.compile(r"(?m)(?:^|(?<=;)) *\(([^()\n]*)\) *\* *([0-9]{1,9})(?= *(?:;|//|$))")
"""Only whole statements, since an operand may be an expression such as `(1 + 2)*4`."""


def lengthened(source: str) -> str:
    """Each statement stays on its line, so that an error names the right one."""
    if "*" in source:
        source = unfolded(source, lambda statements: statements + ";", MAX_FILE_BYTES, _COPIES)
    return _IN_ORDER.sub(_each_dimension, source)


def _each_dimension(match: re.Match[str]) -> str:
    return ";".join(f"{match[1]} {size}, ->LB{number}" for number, size in enumerate(match[2].split(",")))


def shortened(lines: Sequence[str]) -> Iterator[str]:
    text = _ONE_BY_ONE.sub(lambda match: f"C.B.DIMI {', '.join(filter(None, match.groups()))}", "\n".join(lines))
    return folded(text.splitlines(), "; ")

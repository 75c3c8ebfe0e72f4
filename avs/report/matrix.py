"""Arranges vectors by instruction and aspect."""

from collections.abc import Iterable
from typing import NamedTuple

from avs.results import VectorResult
from avs.suite.catalog import aspect_of

# IDs end in some 300 different aspects. A vector goes in the first of these columns that has a word of its aspect.
_COLUMN_WORDS = {
    "Faults": "FAULT PRECISE RSVD RESERVED PLACE PLACEMENT READINESS SCHEMA RING LB0 DUPLICATE CAPACITY ACCESS UNKNOWN "
    "RESTART ROLLBACK DELETED REJECT PREFLIGHT MISSING",
    "Encoding": "DECODE STATIC ENCODING FORMS FIELDS",
    "Operands": "ALIAS ALIASES SRC DST TSRC USRC TDST UDST SNAP SELECTORS OPERAND OPERANDS QUEUE DISCARD OVERLAP",
    "Types and limits": "BOUND BOUNDARY TYPE TYPES DTYPE ROUND WRAP ZERO MAXIMUM DATR LAYOUT SHAPE DEFINED PADDING NAN "
    "SNAN RANGE DEFAULTS",
}
_OTHERWISE = "Behaviour"
COLUMNS = "Encoding", _OTHERWISE, "Operands", "Types and limits", "Faults"
_COLUMN_OF = {word: column for column, words in _COLUMN_WORDS.items() for word in words.split()}


class Mark(NamedTuple):
    aspect: str
    vector: VectorResult


Row = dict[str, list[Mark]]


def arrange(vectors: Iterable[VectorResult]) -> dict[str, dict[str, Row]]:
    """Rows by surface and instruction."""
    surfaces: dict[str, dict[str, Row]] = {"scalar": {}, "block": {}, "tile": {}}
    for vector in sorted(vectors, key=lambda vector: (vector.surface, vector.instruction, vector.id)):
        row = surfaces.setdefault(vector.surface, {}).setdefault(vector.instruction, {name: [] for name in COLUMNS})
        aspect = aspect_of(vector.id, vector.instruction)
        present = {_COLUMN_OF.get(word) for word in aspect.upper().split("-")}
        row[next((column for column in _COLUMN_WORDS if column in present), _OTHERWISE)].append(Mark(aspect, vector))
    return {name: rows for name, rows in surfaces.items() if rows}

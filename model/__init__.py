"""The golden model: what PTO does. See docs/model.md."""

from avs.model.assembly import AssemblyError, assemble, disassemble
from avs.model.core import Core
from avs.model.faults import Fault, FaultCode, LimitError
from avs.model.isa import PTO, run
from avs.model.memory import Memory
from avs.model.mnemonics import mnemonics_implied, mnemonics_used
from avs.model.numerics.formats import DATA_TYPES, DataType
from avs.model.rule import Rule
from avs.model.state import Outcome, State
from avs.model.tile.storage import Layout, Tile
from avs.model.word import Word

__all__ = [
    "DATA_TYPES",
    "PTO",
    "AssemblyError",
    "Core",
    "DataType",
    "Fault",
    "FaultCode",
    "Layout",
    "LimitError",
    "Memory",
    "Outcome",
    "Rule",
    "State",
    "Tile",
    "Word",
    "assemble",
    "disassemble",
    "mnemonics_implied",
    "mnemonics_used",
    "run",
]

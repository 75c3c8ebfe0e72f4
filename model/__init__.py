"""The golden model: what PTO does. See docs/model.md."""

from avs.model.assembly import AssemblyError, assemble, disassemble
from avs.model.commit import Commit, WatchedCore, watch
from avs.model.core import Core
from avs.model.decoder import InstructionSet
from avs.model.faults import Fault, FaultCode, LimitError
from avs.model.isa import PTO, instruction_set, run
from avs.model.latitude import Latitude
from avs.model.memory import Memory
from avs.model.mnemonics import mnemonics_implied, mnemonics_used
from avs.model.numerics.formats import DATA_TYPES, DataType
from avs.model.readings import Reading
from avs.model.rule import Rule
from avs.model.state import Outcome, State
from avs.model.tile.naming import TileNaming
from avs.model.tile.storage import Layout, Tile
from avs.model.word import Word

__all__ = [
    "DATA_TYPES",
    "PTO",
    "AssemblyError",
    "Commit",
    "Core",
    "DataType",
    "Fault",
    "FaultCode",
    "InstructionSet",
    "Latitude",
    "Layout",
    "LimitError",
    "Memory",
    "Outcome",
    "Reading",
    "Rule",
    "State",
    "Tile",
    "TileNaming",
    "WatchedCore",
    "Word",
    "assemble",
    "disassemble",
    "instruction_set",
    "mnemonics_implied",
    "mnemonics_used",
    "run",
    "watch",
]

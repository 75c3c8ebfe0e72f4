"""What a device claims to be. It is one value, whether it came from a file, a hello or a `DeviceInfo`."""

from enum import StrEnum
from typing import Self

import msgspec

from avs.dut_adapters.releases import SURVEYS, Survey
from avs.dut_adapters.repertoire import Repertoire, repertoire
from avs.model import DataType, InstructionSet, TileNaming, instruction_set
from avs.model.nearest import unknown
from avs.model.spec import known_release
from avs.model.tile.types import EVERY_TYPE
from avs.model.units import UNIT_NAMES

_TYPES = {dtype.name.upper(): dtype for dtype in EVERY_TYPE}
_EVERYTHING = *UNIT_NAMES, "B.*", "C.B.*", "BSTART.*"


class Feature(StrEnum):
    """Something that a device may lack."""

    DEFINEDNESS = "definedness"
    FAULTS = "faults"
    FAULT_CODES = "fault-codes"
    MEMORY_BOUND = "memory-bound"
    NUMERICS = "numerics"
    """Its arithmetic is a stand-in, as the ASL's is."""


class Part(StrEnum):
    """A part of the state that a device need not load or show."""

    SYSTEM_REGISTERS = "system-registers"
    RESERVATION = "reservation"
    PES = "pes"
    """The registers and tiles of each PE apart."""


class Target(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    release: str | None = None
    """None if it has not said, and is taken to be of the default one."""
    supports: tuple[str, ...] | None = None
    """Mnemonics or glob patterns; None means all."""
    units: tuple[str, ...] | None = None
    """The same, or units. To give these, or `types`, asks to be judged on them alone."""
    types: tuple[str, ...] | None = None
    """The element types of its tiles; None means all."""
    lacks: frozenset[Feature] = frozenset()
    shows: frozenset[Part] = frozenset()
    """The optional parts that it loads from a request, and gives in every answer."""
    tile_naming: TileNaming | None = None
    """None if it has not said."""
    memory_size: int | None = None
    tile_capacity: int | None = None
    unseen: tuple[str, ...] = ()
    """The parts of the usual state that its answers do not show."""
    seen_through: str = ""
    """`memory` or `commits`, for a device that runs programs."""

    def __post_init__(self) -> None:
        if self.release is not None:
            known_release(self.release)
        if () in (self.units, self.types):
            raise ValueError("`units` and `types` may not be empty; leave the key out to claim them all")
        if wrong := [name for name in self.types or () if name.upper() not in _TYPES]:
            raise ValueError(unknown("type", wrong[0], list(_TYPES)))
        repertoire(self.units or (), self.element_types, self.isa.release)

    @property
    def names(self) -> tuple[str, ...] | None:
        """Of all its instructions and units, unless it has everything."""
        return None if self.supports is None and not self.units else (*(self.units or ()), *(self.supports or ()))

    @property
    def element_types(self) -> frozenset[DataType] | None:
        return frozenset(_TYPES[name.upper()] for name in self.types) if self.types else None

    @property
    def repertoire(self) -> Repertoire:
        """Only what the suite covers of its release is named."""
        had = repertoire(_EVERYTHING if self.names is None else self.names, self.element_types, self.isa.release)
        if Feature.FAULTS in self.lacks:
            spelt_out = {name.strip().upper() for name in self.names or ()}
            had = had._replace(named=had.named - (had.shown_by_faults - spelt_out))
        return had._replace(named=had.named & self.survey.repertoire.named) if self.survey else had

    @property
    def survey(self) -> Survey | None:
        return SURVEYS.get(self.release or "")

    @property
    def is_scoped(self) -> bool:
        """Whether it can be conformant without passing every case."""
        return bool(self.units or self.types or self.seen_through or self.survey)

    @property
    def isa(self) -> InstructionSet:
        return instruction_set(self.tile_naming, self.release)

    def under(self, claim: "Target") -> Self:
        """This, with what a user's claim says in its place. What either lacks, or leaves unseen, stays so."""
        if self.tile_naming and claim.tile_naming and self.tile_naming is not claim.tile_naming:
            raise ValueError(f"it says that its tile names are {self.tile_naming}, and the target {claim.tile_naming}")
        said = {
            key: value for key in Target.__struct_fields__ if (value := getattr(claim, key)) != getattr(SILENT, key)
        }
        said |= {} if claim.names is None else {"supports": claim.supports, "units": claim.units}
        said |= {"lacks": self.lacks | claim.lacks, "unseen": tuple(dict.fromkeys(self.unseen + claim.unseen))}
        return msgspec.structs.replace(self, **said)


SILENT = Target()
"""The whole instruction set, seen through the keys that every device has."""
WHOLE_STATE = Target(shows=frozenset(Part))

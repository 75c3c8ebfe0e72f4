"""The declaration of a tile operation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from avs.model.numerics.formats import DataType
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.preflight import standard_preflight


class Engine(StrEnum):
    """VEC and SFU share the selectors of BSTART.TEPL. The other two have a BSTART form for each operation."""

    VEC = "VEC"
    SFU = "SFU"
    TLSU = "TLSU"
    CUBE = "CUBE"


class Operands(NamedTuple):
    """How many tiles B.IOT must bind, and how many GPRs B.IOR may."""

    sources: int
    destinations: int = 1
    scalars: int = 0


@dataclass(frozen=True, eq=False)
class Operation:
    """One row of the operation table. `pipeline.execute` says how its parts are used."""

    name: str
    engine: Engine
    selector: int
    operands: Operands
    types: Sequence[DataType]
    """The types that BSTART may name."""
    prepare: Callable[[Job], Sequence[Any]]
    """Checks the operands, reserves the destinations and returns the inputs. A family of operations shares one."""
    compute: Callable[..., Any]
    """From the job and those inputs, the destination's valid region or whole `Tile`, or a tuple of them."""
    attributes: Attribute = Attribute.PAD
    preflight: Callable[[Job], None] = standard_preflight
    """The checks that come before `prepare`."""

    def __repr__(self) -> str:
        return self.name

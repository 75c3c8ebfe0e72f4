"""The open bundle, and how one opens and commits."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from avs.model.faults import FaultCode, require, required
from avs.model.tile import pipeline
from avs.model.tile.header import Header

if TYPE_CHECKING:
    from avs.model.core import Core


class BundleKind(IntEnum):
    STANDARD = 0
    FLOATING = 1
    SYSTEM = 2
    TILE_ELEMENT = 5
    TILE_MEMORY = 6
    TILE_MATRIX = 7


class ControlAttributes(NamedTuple):
    """The fields of B.CATR."""

    trap: bool = False
    atomic: bool = False
    acquire: bool = False
    release: bool = False
    far: bool = False
    dimension_reduction: bool = False


@dataclass(slots=True)
class Bundle:
    kind: BundleKind
    pc: int
    header: Header = field(default_factory=Header)
    control: ControlAttributes | None = None
    in_body: bool = False
    """The first scalar instruction ends the header (E1)."""


class Sequencer:
    """The control state that carries from one command to the next."""

    def __init__(self) -> None:
        self.bundle: Bundle | None = None


def start(core: Core, bundle: Bundle) -> None:
    """Open a bundle. One that is still open commits first."""
    require(bundle.pc % 2 == 0, FaultCode.INSTRUCTION_PC, "a bundle's target is even", core.next_tpc)
    if core.sequencer.bundle:
        commit(core, bundle.pc)
    core.sequencer.bundle = bundle


def commit(core: Core, continuation: int) -> None:
    """Run the open bundle's tile operation, if it has one, and close the bundle."""
    bundle = required(core.sequencer.bundle, FaultCode.BUNDLE_CONTROL, "a bundle is open")
    control = bundle.control or ControlAttributes()
    require(
        not control.dimension_reduction or bundle.kind in (BundleKind.TILE_ELEMENT, BundleKind.TILE_MEMORY),
        FaultCode.BUNDLE_CONTROL,
        "only an element or a memory tile bundle asks for dimension reduction",
    )
    pipeline.execute(core, bundle.header)
    core.sequencer.bundle = None
    require(not control.trap, FaultCode.BUNDLE_POST_COMMIT, "the bundle asks for no trap once committed", continuation)

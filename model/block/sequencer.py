"""The open bundle, and how one opens and commits."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from avs.model.bits import WORD_MASK
from avs.model.faults import FaultCode, require, required
from avs.model.readings import Reading
from avs.model.registers import RA
from avs.model.rule import Rule
from avs.model.spec import FROM_0_59
from avs.model.tile.header import Header, ScalarBinding

if TYPE_CHECKING:
    from avs.model.block.frames import Frame
    from avs.model.block.memory_commands import Copy
    from avs.model.core import Core


class BundleKind(IntEnum):
    """The value is the code that LSRGET and a saved context show; so is a `Transfer`'s."""

    STANDARD = 0
    FLOATING = 1
    SYSTEM = 2
    TILE_ELEMENT = 5
    TILE_MEMORY = 6
    TILE_MATRIX = 7
    FRAME = 8

    @property
    def has_target(self) -> bool:
        """Whether instructions can read and write such a bundle's target."""
        return self <= BundleKind.FLOATING


class Transfer(IntEnum):
    FALLTHROUGH = 0
    DIRECT = 1
    CONDITIONAL = 2
    CALL = 3
    RETURN = 4
    INDIRECT = 5
    INDIRECT_CALL = 6


class ControlAttributes(NamedTuple):
    """The fields of B.CATR."""

    trap: bool = False
    atomic: bool = False
    acquire: bool = False
    release: bool = False
    far: bool = False
    dimension_reduction: bool = False


NO_ATTRIBUTES = ControlAttributes()


# Every bundle meets these, and a global is quicker to reach than a member of an enum.
FALLTHROUGH, CONDITIONAL, SYSTEM = Transfer.FALLTHROUGH, Transfer.CONDITIONAL, BundleKind.SYSTEM
RETURN = Transfer.RETURN


@dataclass(slots=True)
class Bundle:
    kind: BundleKind = BundleKind.STANDARD
    pc: int = 0
    after_start: int = 0
    """The address that follows its BSTART."""
    transfer: Transfer = FALLTHROUGH
    target: int = 0
    taken: bool = False
    """Only a conditional bundle heeds it."""
    header: Header | None = None
    """None until a word has something to put in it."""
    control: ControlAttributes | None = None
    hinted: bool = False
    in_body: bool = False
    """The first scalar instruction ends the header (E1)."""
    condition_set: bool = False
    target_set: bool = False
    """By C.SETC.TGT, which unlike SETC.TGT may be used only once."""
    closing: bool = False
    """After ACRC, nothing is left to do but end the bundle."""
    restored: bool = False
    """By ACRE, so that its transfer and `taken` are whatever the handler left."""

    def open_header(self) -> Header:
        self.header = self.header or Header()
        return self.header

    def successor(self, continuation: int) -> int:
        jumps = self.taken if self.transfer is CONDITIONAL else self.transfer is not FALLTHROUGH
        return self.target if jumps else continuation


@dataclass(slots=True)
class Sequencer:
    """The control state that carries from one instruction to the next, and that a trap puts aside."""

    return_address: int = 0
    """Where a return goes. Calls, SETRET and frame restores write it along with `ra`; no other write of `ra` does."""
    bundle: Bundle | None = None
    frame: Frame | None = None
    """A frame command that a fault has cut short; so is `copy`."""
    copy: Copy | None = None


def set_return_address(core: Core, address: int) -> None:
    sequencer, bundle = core.sequencer, core.sequencer.bundle
    sequencer.return_address = address & WORD_MASK
    if bundle and bundle.transfer is RETURN and core.follows(Reading.RETURN_TARGET_DEFERRED):
        bundle.target = sequencer.return_address
    core.write(RA, address)


def shown_transfer(core: Core, bundle: Bundle) -> tuple[Transfer, bool]:
    """TYPE and TAKEN, as LSRGET and a saved context show them. Neither reading changes where the bundle goes."""
    transfer, taken = bundle.transfer, bundle.taken
    if bundle.restored:
        return transfer, taken
    if transfer is Transfer.CALL and core.follows(Reading.CALL_IS_DIRECT):
        return Transfer.DIRECT, taken
    return transfer, taken and not (transfer is FALLTHROUGH and core.follows(Reading.FALL_NOT_TAKEN))


def check_unused_scalars(core: Core, binding: ScalarBinding, reading: Reading) -> None:
    """For the B.IOR of a bundle that has no tile operation (E42)."""
    if (any(binding.sources) or binding.destination) and core.follows(reading):
        code = FaultCode.TILE_LEGALITY if core.follows(Reading.UNUSED_IOR_IS_TILE_FAULT) else FaultCode.BUNDLE_CONTROL
        require(not any(binding.sources), Rule.NO_SPARE_GPR, code=code)
        require(not binding.destination, Rule.NO_GPR_DESTINATION, code=code)


def require_even(target: int) -> None:
    require(target % 2 == 0, Rule.TARGET_EVEN, address=target & WORD_MASK)


def start(core: Core, kind: BundleKind, transfer: Transfer, target: int) -> Bundle:
    """Open a bundle. One that is still open commits first.

    Its transfer is lost (E16). From 0.59.0 it is taken, and the bundle that this returns is then never opened.
    """
    state, sequencer = core.state, core.sequencer
    if target % 2 and not (transfer is RETURN and core.follows(Reading.RETURN_TARGET_DEFERRED)):
        require_even(target)
    if sequencer.bundle is not None and (after := commit(core, state.tpc)) != state.tpc and leads_away(core, after):
        return Bundle()
    if (state.t or state.u) and core.follows(Reading.QUEUES_END_AT_START):
        end_queues(core)
    bundle = sequencer.bundle = Bundle(kind, state.tpc, core.next_tpc & WORD_MASK, transfer)
    if kind is not SYSTEM:
        bundle.target, bundle.taken = target & WORD_MASK, transfer is not CONDITIONAL
    return bundle


def leads_away(core: Core, successor: int) -> bool:
    """Whether the transfer of the bundle that a word has just ended is taken, in place of the word's own work."""
    if is_taken := FROM_0_59.has(core.isa.release):
        core.next_tpc = successor
    return is_taken


def begin_command(core: Core) -> None:
    """A frame command, MCOPY or MSET, which on some readings is a bundle of its own."""
    state = core.state
    if core.sequencer.bundle is not None and core.follows(Reading.COMMANDS_END_BUNDLE):
        commit(core, state.tpc)
    if (state.t or state.u) and core.follows(Reading.QUEUES_END_AT_COMMAND):
        end_queues(core)


def commit(core: Core, continuation: int) -> int:
    """Run the open bundle's tile operation, if it has one, and close the bundle. Returns where control goes."""
    state, bundle = core.state, core.sequencer.bundle or required(None, Rule.BUNDLE_OPEN)
    control, header, successor = bundle.control, bundle.header, bundle.successor(continuation & WORD_MASK)
    if (continuation | successor) % 2:
        require(False, Rule.SUCCESSOR_EVEN, address=successor)
    if control and control.dimension_reduction:
        require(bundle.kind in (BundleKind.TILE_ELEMENT, BundleKind.TILE_MEMORY), Rule.REDUCTION_APPLIES)
    if header and header.operation:
        core.isa.run_operation(core, header)
    elif header and header.scalars:
        check_unused_scalars(core, header.scalars, Reading.UNUSED_IOR_FAULTS_AT_COMMIT)
    core.sequencer.bundle = None
    if (state.t or state.u) and core.follows(Reading.QUEUES_END_AT_COMMIT):
        end_queues(core)
    if control:
        require(not control.trap, Rule.NO_POST_COMMIT_TRAP, address=successor)
    return successor


def end_queues(core: Core) -> None:
    state, kept = core.state, core.follows(Reading.ENDED_QUEUES_READ_ZERO)
    state.t, state.u = (0,) * len(state.t) * kept, (0,) * len(state.u) * kept

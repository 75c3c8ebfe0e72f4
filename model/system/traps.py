"""Taking a trap, and returning from one.

A trap puts the interrupted context aside (E15). Part of it appears in the bank of the ring that takes the trap, where a
handler can edit it; the rest, such as the bundle's header, is hidden.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from avs.model.bits import WORD_MASK
from avs.model.block.sequencer import Bundle, BundleKind, Sequencer, Transfer, commit, end_queues, shown_transfer
from avs.model.faults import Fault, FaultCode, Trap, require, required
from avs.model.fields import Field
from avs.model.readings import Reading
from avs.model.registers import QUEUE_DEPTH
from avs.model.rule import Rule
from avs.model.state import RING_MASK
from avs.model.system.registers import ARGUMENT_VALID, CAUSE_SHIFT, Ssr, banked, held, hold

if TYPE_CHECKING:
    from avs.model.core import Core

SUPERVISOR_REQUEST = 1
"""The one type of ACRC that ring 1 serves."""
TRAPPING_RINGS = 0, 1
FILLED_BY_A_TRAP = tuple(map(int, [Ssr.TRAPNO, Ssr.TRAPARG0, Ssr.ECSTATE, *range(Ssr.EBARG0, Ssr.EBARG_LC + 1)]))
"""Offsets in the bank of the ring that takes it."""
_REQUEST_SIZE = 4
_ECSTATE_IN_BODY = 1 << 4

# The fields of EBARG0.
_RING, _VALID, _OPEN, _IN_BODY = Field("ring", "3:0"), Field("valid", "4"), Field("open", "5"), Field("in_body", "6")
_KIND, _TRANSFER, _TAKEN = Field("kind", "10:7"), Field("transfer", "13:11"), Field("taken", "14")
_RESERVED = Field("reserved", "63:15")

_NO_BUNDLE = Bundle()
_NO_ENTRIES = (0,) * QUEUE_DEPTH


class SavedContext(NamedTuple):
    """The hidden part."""

    sequencer: Sequencer
    t_depth: int
    u_depth: int


def serving_ring(request: int) -> int:
    """The ring that an ACRC of this type calls."""
    return 1 if request == SUPERVISOR_REQUEST else 0


def take(core: Core, trap: Trap) -> Fault:
    state = core.state
    address = state.tpc if trap.address is None else trap.address
    ring, resume = min(state.ring, 1), state.tpc
    if trap.code is FaultCode.SERVICE_REQUEST:
        ring, resume = serving_ring(trap.cause), (state.tpc + _REQUEST_SIZE) & WORD_MASK
    elif trap.code is FaultCode.BUNDLE_POST_COMMIT:
        resume = address

    status = ARGUMENT_VALID | trap.cause << CAUSE_SHIFT | trap.code.trap
    bank, registers = banked(ring, 0), state.system_registers
    for offset, value in zip(FILLED_BY_A_TRAP, (status, address, *_visible_context(core, resume)), strict=True):
        if value:  # As `hold` does, but for speed: each of these is zero after reset.
            registers[bank + offset] = value
        elif bank + offset in registers:
            del registers[bank + offset]
    if not (trap.keeps_context and ring == state.ring and ring in core.saved_contexts):
        core.saved_contexts[ring] = SavedContext(core.sequencer, len(state.t), len(state.u))
    if (state.t or state.u) and core.follows(Reading.QUEUES_END_AT_TRAP):
        end_queues(core)

    core.sequencer = Sequencer(core.sequencer.return_address)
    state.core_state = state.core_state & ~RING_MASK | ring
    state.tpc = held(state, bank + Ssr.EVBASE) or address
    return Fault(trap.code, address)


def _visible_context(core: Core, resume: int) -> tuple[int, ...]:
    """From ECSTATE on, in the order of `FILLED_BY_A_TRAP`."""
    state, bundle = core.state, core.sequencer.bundle or _NO_BUNDLE
    control = state.ring | _VALID.mask
    if core.sequencer.bundle:
        control |= _OPEN.mask | _IN_BODY.insert(bundle.in_body) | _KIND.insert(bundle.kind)
        transfer, taken = shown_transfer(core, bundle)
        control |= _TRANSFER.insert(transfer) | _TAKEN.insert(taken)
    entries = (state.t + _NO_ENTRIES)[:QUEUE_DEPTH] + (state.u + _NO_ENTRIES)[:QUEUE_DEPTH]
    status = state.core_state & ~_ECSTATE_IN_BODY | _ECSTATE_IN_BODY * bundle.in_body
    return status, control, bundle.pc, bundle.target, resume, core.sequencer.return_address, *entries, 0, 0


def resume(core: Core, handler: Bundle) -> None:
    """Commit the handler's bundle, and go back to the context that the current ring's bank describes."""
    ring = core.state.ring
    try:
        saved = required(core.saved_contexts.get(ring), Rule.CONTEXT_SAVED)
        _check_bank(core)
        commit(core, handler.after_start)
    except Trap as trap:
        trap.keeps_context = True
        raise
    _restore(core, saved)
    del core.saved_contexts[ring]


def _own(core: Core, offset: int) -> int:
    return held(core.state, banked(core.state.ring, offset))


def _check_bank(core: Core) -> None:
    control = _own(core, Ssr.EBARG0)
    require(_VALID.extract(control), Rule.CONTEXT_VALID)
    require(not _RESERVED.extract(control), Rule.CONTEXT_RESERVED_ZERO)
    require(_KIND.extract(control) in list(BundleKind), Rule.CONTEXT_KIND_ASSIGNED)
    require(_TRANSFER.extract(control) in list(Transfer), Rule.CONTEXT_TRANSFER_ASSIGNED)
    require(_OPEN.extract(control) >= _IN_BODY.extract(control), Rule.CONTEXT_BODY_OPEN)
    require(_RING.extract(control) == _own(core, Ssr.ECSTATE) & RING_MASK, Rule.CONTEXT_RINGS_AGREE)
    require(_own(core, Ssr.EBARG_BPC_CUR) % 2 == 0, Rule.CONTEXT_BPC_EVEN)
    require(_own(core, Ssr.EBARG_TPC) % 2 == 0, Rule.CONTEXT_TPC_EVEN)


def _restore(core: Core, saved: SavedContext) -> None:
    state, control = core.state, _own(core, Ssr.EBARG0)
    bundle = saved.sequencer.bundle or Bundle()
    bundle.kind, bundle.transfer = BundleKind(_KIND.extract(control)), Transfer(_TRANSFER.extract(control))
    bundle.in_body, bundle.taken = bool(_IN_BODY.extract(control)), bool(_TAKEN.extract(control))
    bundle.pc, bundle.target = _own(core, Ssr.EBARG_BPC_CUR), _own(core, Ssr.EBARG_BPC_TGT)
    bundle.restored = True

    core.sequencer = saved.sequencer
    core.sequencer.bundle = bundle if _OPEN.extract(control) else None
    core.sequencer.return_address = _own(core, Ssr.EBARG_LRA)
    core.next_tpc = _own(core, Ssr.EBARG_TPC)
    state.t = tuple(_own(core, Ssr.EBARG_TQ0 + age) for age in range(saved.t_depth))
    state.u = tuple(_own(core, Ssr.EBARG_UQ0 + age) for age in range(saved.u_depth))
    hold(state, banked(state.ring, Ssr.EBARG0), control & ~_VALID.mask)
    if core.commit:
        core.commit.system_read = banked(state.ring, Ssr.ECSTATE)
    state.core_state = _own(core, Ssr.ECSTATE)

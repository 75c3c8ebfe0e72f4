"""A case run on the model, to learn where its words must lie and what it touches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from avs.model import PTO, Core, Memory, Outcome, State, Word
from avs.model.access import LINE_SIZE, line_of
from avs.model.block.sequencer import Bundle
from avs.model.system.registers import Ssr, banked


class _Watched(Memory):
    def __init__(self, contents: Memory) -> None:
        self.lines: set[int] = set()
        super().__init__(dict(contents.runs()))
        self.lines.clear()

    def read(self, address: int, size: int) -> bytes:
        self.lines.update(range(line_of(address), address + size, LINE_SIZE))
        return super().read(address, size)

    def write(self, address: int, data: bytes) -> None:
        self.lines.update(range(line_of(address), address + len(data), LINE_SIZE))
        super().write(address, data)


@dataclass(frozen=True)
class Rehearsal:
    given: State
    outcome: Outcome
    addresses: list[int]
    """Of each word. Those after a fault follow it."""
    lines: frozenset[int]
    """The start of each line of memory that was read or written."""
    bundle: Bundle | None
    """The one that was open at the end, or at the fault."""
    resume: int | None
    """The TPC that the trap saved."""
    leaves_ring_0: bool
    leaves_traces: bool
    """In state that only instructions can show, such as a reservation, and that a later case could meet."""


def rehearse(given: State, program: Sequence[Word]) -> Rehearsal:
    memory = _Watched(given.memory)
    core = Core(PTO, replace(given.copy(), memory=memory))
    state, addresses, rings, fault, retired = core.state, [], {given.ring}, None, 0
    address, sequencer, written = given.tpc, core.sequencer, False
    for word in program:
        addresses.append(address)
        if not fault and not (fault := core.step(word)):
            retired, written = retired + 1, bool(core.system_registers)
        rings.add(state.ring)
        address = address + word.size if fault else state.tpc
    return Rehearsal(
        given,
        Outcome(retired, fault, replace(state, memory=memory.copy())),
        addresses,
        frozenset(memory.lines),
        sequencer.bundle,
        core.system_registers[banked(state.ring, Ssr.EBARG_TPC)] if fault else None,
        leaves_ring_0=rings != {0},
        leaves_traces=written or core.reservation is not None or bool(core.managed_queues or sequencer.return_address),
    )

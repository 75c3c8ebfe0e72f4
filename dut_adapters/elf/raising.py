"""From a case's part of a result area back to an outcome, at the case's own addresses.

What a program cannot show is taken from the model, and `Target.describe` lists it for the report.
"""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from avs.dut_adapters.device import Mishap, MishapKind
from avs.dut_adapters.elf.code import PATTERN, SLOT
from avs.dut_adapters.elf.lowering import (
    BASE_SLOT,
    FIRST_T_SLOT,
    FIRST_TRAP_SLOT,
    FIRST_U_SLOT,
    TRAP_REGISTERS,
    Lowered,
)
from avs.dut_adapters.elf.relocation import shifted
from avs.dut_adapters.elf.target import Aid, Target
from avs.model import Fault, FaultCode, Outcome, State
from avs.model.bits import unsigned
from avs.model.registers import GPR_COUNT, QUEUE_DEPTH
from avs.model.state import RING_MASK

_UNSTORED = int.from_bytes(PATTERN, "little")
_TRAP_NUMBER_BITS = 6


def read_outcome(case: Lowered, target: Target, result: bytes, strays: Mapping[int, bytes]) -> Outcome | Mishap:
    """`strays` is what was found in memory that the case has no business with."""
    slots = struct.unpack(f"<{case.registers.size // SLOT}Q", case.registers.within(result))
    state = _registers(case, target, slots)
    state.memory = case.plan.rehearsal.given.memory.copy()
    for start, data in *((start, block.within(result)) for start, block in case.memory.items()), *strays.items():
        state.memory.write(start, data)
    state.tiles = {stored.number: tile for stored in case.tiles if (tile := stored.read(result))}
    for bank in range(FIRST_TRAP_SLOT, len(slots), len(TRAP_REGISTERS)):
        if slots[bank]:
            return _after_trap(case, state, *slots[bank : bank + len(TRAP_REGISTERS)])
    return Outcome(len(case.plan.program), None, replace(state, tpc=case.plan.span.stop))


def _registers(case: Lowered, target: Target, slots: tuple[int, ...]) -> State:
    plan, model = case.plan, case.plan.rehearsal.outcome.state
    state = replace(model, core_state=slots[0], gpr=[0, *slots[1:GPR_COUNT]])
    if target.has(Aid.QUEUES):
        state.t, state.u = (
            tuple(takewhile(lambda slot: slot != _UNSTORED, slots[first : first + QUEUE_DEPTH]))
            for first in (FIRST_T_SLOT, FIRST_U_SLOT)
        )
    state = shifted(state, plan.relocation.outputs, -case.shift)
    if not target.has(Aid.QUEUES):
        state.t, state.u = model.t, model.u
    if not target.has(Aid.SYSTEM_REGISTERS):
        state.core_state, state.gpr[BASE_SLOT] = model.core_state, model.gpr[BASE_SLOT]
    if not target.has(Aid.DOUBLEWORDS):
        state.gpr = _lower_halves(state.gpr, model.gpr)
        state.t, state.u = (tuple(_lower_halves(*pair)) for pair in [(state.t, model.t), (state.u, model.u)])
    state.t = _without_fillers(state.t, model.t, len(plan.outcome.state.t))
    state.u = _without_fillers(state.u, model.u, len(plan.outcome.state.u))
    return state


def _lower_halves(seen: Sequence[int], model: Sequence[int]) -> list[int]:
    return [whole - unsigned(whole, 32) + unsigned(half, 32) for half, whole in zip(seen, model, strict=False)]


def _without_fillers(seen: tuple[int, ...], model: tuple[int, ...], depth: int) -> tuple[int, ...]:
    """A queue whose fillers are out of place keeps them, or is cut short, and so cannot pass."""
    if seen[depth:] == model[depth:]:
        return seen[:depth]
    return seen if len(seen) != depth else (*seen, _UNSTORED)


def _after_trap(case: Lowered, state: State, status: int, address: int, resume: int, saved: int) -> Outcome | Mishap:
    plan, trap = case.plan, unsigned(status, _TRAP_NUMBER_BITS)
    place, words = unsigned(resume - case.shift), plan.rehearsal.addresses
    if place == plan.rehearsal.resume:
        retired = plan.outcome.retired
    elif plan.span.start <= place <= plan.span.stop:
        retired = words.index(place) if place in words else len(words)
    else:
        return Mishap(MishapKind.BAD_ANSWER, f"it took trap {trap} at {resume:#x}, which is not in the case's words")
    if trap == FaultCode.ILLEGAL_INSTRUCTION.trap and place in plan.span and place not in words:
        core_state = state.core_state & ~RING_MASK | saved & RING_MASK
        return Outcome(len(words), None, replace(state, tpc=place, core_state=core_state))
    if plan.relocation.fault_address or (address == resume and plan.outcome.fault is None):
        address = unsigned(address - case.shift)
    return Outcome(retired, Fault(trap, address), replace(state, tpc=address))

"""From a case's part of a result area back to an outcome, at the case's own addresses.

What a program does not show is taken from the model, and `Platform.describe` lists it for the report.
"""

from collections.abc import Mapping
from dataclasses import replace

from avs.dut_adapters.device import Mishap, MishapKind
from avs.dut_adapters.elf.code import SLOT
from avs.dut_adapters.elf.image import PATTERN
from avs.dut_adapters.elf.island import Ending
from avs.dut_adapters.elf.listing import Placement
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.record import ARRIVED
from avs.dut_adapters.elf.registers import SENTINEL
from avs.dut_adapters.elf.relocation import shifted
from avs.model import Fault, FaultCode, Outcome, State
from avs.model.bits import unsigned
from avs.model.registers import GPR_NAMES
from avs.model.state import RING_MASK
from avs.model.system.registers import TRAP_NUMBER_MASK

_UNSTORED = int.from_bytes(PATTERN, "little")


def as_shown(outcome: Outcome) -> Outcome:
    """With a trap's number in place of its code."""
    fault = outcome.fault
    return outcome._replace(fault=fault and Fault(fault.trap, fault.address))


def read_outcome(
    plan: CasePlan, placement: Placement, platform: Platform, result: bytes, strays: Mapping[int, bytes]
) -> Outcome | Mishap:
    """`strays` is what was found in memory that the case has no business with."""

    def completed_by(model: Outcome) -> Outcome | Mishap:
        return _read(plan, placement, platform, result, strays, model.state)

    seen = completed_by(plan.outcome)
    for rival in plan.rivals if plan.rivals and seen != as_shown(plan.outcome) else ():
        if completed_by(rival.outcome) == as_shown(rival.outcome):
            return as_shown(rival.outcome)
    return seen


def _read(
    plan: CasePlan, placement: Placement, platform: Platform, result: bytes, strays: Mapping[int, bytes], model: State
) -> Outcome | Mishap:
    record, contents = plan.record, result[placement.record : placement.record + len(plan.record.blank)]
    slots = {name: int.from_bytes(contents[at : at + SLOT], "little") for name, at in record.slots.items()}
    state = shifted(model, plan.relocation.outputs, placement.shifts)
    displaced = _read_registers(plan, state, slots, 64 if platform.has(Aid.DOUBLEWORDS) else 32)
    for window, at in record.windows:
        state.memory.write(window.start, contents[at : at + len(window)])
    for start, data in strays.items():
        state.memory.write(start, data)
    _read_tiles(plan, state, contents)
    state = shifted(state, plan.relocation.outputs, placement.shifts.undone())
    for name in displaced:
        setattr(state, name, (*getattr(state, name), SENTINEL))
    if slots.get("TRAPNO", _UNSTORED) != _UNSTORED:
        return _after_trap(plan, placement, state, slots)
    if slots[ARRIVED] == _UNSTORED:
        return Mishap(MishapKind.BAD_ANSWER, "it never came to the code that follows the case's words")
    state.tpc = plan.island.arrival
    return Outcome(len(plan.rehearsal.addresses), None, state)


def _read_registers(plan: CasePlan, state: State, slots: Mapping[str, int], bits: int) -> list[str]:
    """Returns the queues whose sentinel is out of place. They are given an entry too many, and so cannot pass."""

    def seen(name: str, model: int) -> int:
        return model - unsigned(model, bits) + unsigned(slots[name], bits)

    for number in plan.registers.shown:
        state.gpr[number] = seen(GPR_NAMES[number], state.gpr[number])
    state.core_state = slots.get("core_state", state.core_state)
    displaced = []
    for name, queue in plan.registers.queues.items():
        model = getattr(state, name)
        entries = [*model, *[SENTINEL] * queue.sentinel]
        for age, entry in enumerate(entries[: queue.shown]):
            entries[age] = seen(f"{name}#{age + 1}", entry)
        setattr(state, name, tuple(entries[: len(model)]))
        if queue.sentinel and entries[-1] != SENTINEL:
            displaced.append(name)
    return displaced


def _read_tiles(plan: CasePlan, state: State, contents: bytes) -> None:
    for shown, at in plan.record.tiles:
        tile, number = shown.read(contents[at : at + len(shown.blank)]), shown.number
        if not tile:
            (state.shared_tiles if shown.is_shared else state.tiles).pop(number, None)
        elif shown.is_shared:
            state.shared_tiles[number] = plan.outcome.state.shared_tiles[number]._replace(tile=tile)
        else:
            state.tiles[number] = tile


def _after_trap(plan: CasePlan, placement: Placement, state: State, slots: Mapping[str, int]) -> Outcome | Mishap:
    trap, address, resume = slots["TRAPNO"] & TRAP_NUMBER_MASK, slots["TRAPARG0"], slots["EBARG_TPC"]
    place, words, span = unsigned(resume - placement.shifts.code), plan.rehearsal.addresses, plan.island.span
    if place == plan.rehearsal.resume:
        retired = plan.outcome.retired
    elif place in words:
        retired = words.index(place)
    elif span.start <= place <= span.stop:
        retired = len(words)
    else:
        return Mishap(MishapKind.BAD_ANSWER, f"it took trap {trap} at {resume:#x}, which is not in the case's words")
    is_filler = place in span and place not in (*words, plan.rehearsal.resume)
    if place == plan.island.arrival:
        is_filler &= plan.island.ending is Ending.TRAPS
    if trap == FaultCode.ILLEGAL_INSTRUCTION.trap and is_filler:
        core_state = state.core_state & ~RING_MASK | slots.get("ECSTATE", 0) & RING_MASK
        return Outcome(len(words), None, replace(state, tpc=place, core_state=core_state))
    anchor = plan.relocation.fault_address if plan.outcome.fault else None
    if address == resume:
        address = place
    elif anchor is not None:
        address = unsigned(address - placement.shifts[anchor])
    return Outcome(retired, Fault(trap, address), replace(state, tpc=address))

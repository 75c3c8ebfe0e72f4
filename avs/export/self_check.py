"""Programs that judge their own results, for a board or an emulator that can show only one word.

After the cases, one loop walks a graph of checks. Each asks whether some bits of a doubleword of the result area lie in
a range, and names the next check for yes and for no. That serves exact values, leeway and alternative outcomes alike.
"""

import struct
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from avs.case import Case, Expectation, Leeway
from avs.compare.outcomes import compare
from avs.dut_adapters.elf.code import SLOT, Block, Code
from avs.dut_adapters.elf.image import FINISHER_FAIL, FINISHER_PASS, PATTERN, Image
from avs.dut_adapters.elf.island import Ending
from avs.dut_adapters.elf.listing import Placement
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import LOW_MEMORY_SIZE, Aid, Platform
from avs.dut_adapters.elf.program import Draft, Program
from avs.dut_adapters.elf.raising import as_shown, read_outcome
from avs.dut_adapters.elf.record import ARRIVED
from avs.dut_adapters.elf.registers import SENTINEL
from avs.dut_adapters.elf.relocation import shifted
from avs.dut_adapters.elf.tiles import ShownTile
from avs.dut_adapters.elf.transfers import carrier
from avs.errors import InputError
from avs.model import FaultCode, Outcome, State, Tile
from avs.model.bits import WORD_MASK, unsigned
from avs.model.registers import GPR_NAMES
from avs.model.state import RING_MASK
from avs.model.system.registers import TRAP_NUMBER_MASK
from avs.model.tile.storage import SHARED_TILE_NAMES, TILE_NAMES

_INSTRUCTIONS = "AND", "SUB", "CMP.LTU", "SLLI", "ADD", "SETC.NE", "C.BSTART"
_NODE = struct.Struct("<6Q")
"""An address, a mask, the least value, how much more it may be, and the next node for yes and for no."""
_WALK = """
    ldi [a3, 0], ->a0; ldi [a0, 0], ->a0; ldi [a3, 1], ->a1; and a0, a1, ->a0; ldi [a3, 2], ->a1; sub a0, a1, ->a0
    ldi [a3, 3], ->a1; cmp.ltu a1, a0, ->a0; slli a0, 3, ->a0; add a3, a0, ->a0; ldi [a0, 4], ->a3
    ldi [a3, 0], ->a0; setc.ne a0, zero; C.BSTOP
"""


class _Check(NamedTuple):
    offset: int
    least: int
    mask: int = WORD_MASK
    range: int = 0


def require_checkable(platform: Platform) -> None:
    missing = [name for name in _INSTRUCTIONS if not platform.supports(name)]
    if missing := missing or [aid for aid in (Aid.DOUBLEWORDS, Aid.JUMPS) if not platform.has(aid)]:
        raise InputError(f"a self-checking program needs {', '.join(missing)}, which the device is said to lack")
    if platform.finisher and platform.finisher[1] & 0xFFFF == FINISHER_FAIL:
        raise InputError(f"stop: a self-checking program stores {FINISHER_FAIL:#x} when it fails; choose another value")


def self_checking(program: Program, cases: Mapping[str, Sequence[Case]]) -> Image:
    """`cases` are those that each plan stands for. A canary has none, and must end as it does on the model."""
    draft = Draft(program.plans, program.platform)
    code = draft.code
    verdict = code.result.add(PATTERN)
    stop = _emit_walk(code, verdict, first=verdict.at(SLOT))
    listing = draft.link()
    graph = _Graph(code)
    passed = graph.end(program.platform.finisher[1] if program.platform.finisher else FINISHER_PASS)
    unblamed = graph.end(FINISHER_FAIL)
    sweep = () if listing.sweep is None else range(listing.sweep, listing.sweep + LOW_MEMORY_SIZE, SLOT)
    rest = graph.all_of([_Check(offset, 0) for offset in sweep], yes=passed, no=unblamed)
    numbered = [(key, case) for key in program.plans for case in list[Case | None](cases[key]) or [None]]
    for number, (key, case) in reversed(list(enumerate(numbered, 1))):
        otherwise = graph.end(number << 16 | FINISHER_FAIL)
        for checks in _allowed(program.plans[key], listing.placements[key], program.platform, case):
            otherwise = graph.all_of(checks, yes=rest, no=otherwise)
        rest = otherwise
    graph.begin_with(_Check(verdict.offset, 0), yes=unblamed, no=rest)  # A core that finds all equal must not pass.
    return code.image(stop, result=range(verdict.offset, verdict.offset + SLOT // 2))


def _emit_walk(code: Code, verdict: Block, *, first: Block) -> int:
    """A node without an address ends the walk, and has the verdict in the place of its mask."""
    with code.bundle():
        code.set("a3", first)
    code.emit("C.BSTART COND, 0", _WALK)
    with code.bundle():
        code.load("a1", "a3", SLOT)
        for place in (verdict, *(code.platform.finisher or ())[:1]):
            code.set("a0", place)
            code.emit("swi a1, [a0, 0]")
    return code.loop()


class _Graph:
    """It grows at the end of the result section, from its last node to its first. Nodes are known by address."""

    def __init__(self, code: Code) -> None:
        self._section = code.result
        self._first = self._section.add(bytes(_NODE.size))

    def end(self, verdict: int) -> int:
        return self._section.add(_NODE.pack(0, verdict, 0, 0, 0, 0)).address

    def all_of(self, checks: Sequence[_Check], *, yes: int, no: int) -> int:
        for check in checks:
            yes = self._section.add(self._node(check, yes, no)).address
        return yes

    def begin_with(self, check: _Check, *, yes: int, no: int) -> None:
        self._first.write(self._node(check, yes, no))

    def _node(self, check: _Check, yes: int, no: int) -> bytes:
        return _NODE.pack(
            self._section.address + check.offset, check.mask, check.least & check.mask, check.range, yes, no
        )


def _allowed(plan: CasePlan, placement: Placement, platform: Platform, case: Case | None) -> Iterator[list[_Check]]:
    """The checks of each outcome that the record can show. The one comparison vouches for what they expect."""
    for expectation in case.allowed if case else [Expectation(as_shown(plan.outcome))]:
        checks = list(_checks(plan, placement, expectation))
        record = bytearray(plan.record.blank)
        for offset, value, mask, _ in checks:
            old = int.from_bytes(record[offset : offset + SLOT], "little")
            record[offset : offset + SLOT] = (old & ~mask | value & mask).to_bytes(SLOT, "little")
        shown = read_outcome(plan, placement, platform, bytes(placement.record) + record, {})
        if isinstance(shown, Outcome) and not (case and compare(case, shown, platform.describe(""))):
            yield [check._replace(offset=check.offset + placement.record) for check in checks if check.mask]


def _checks(plan: CasePlan, placement: Placement, expectation: Expectation) -> Iterator[_Check]:
    """With offsets in the case's record."""
    (outcome, leeway), record = expectation, plan.record
    state = shifted(outcome.state, plan.relocation.outputs, placement.shifts)
    values = {name: (value, ~leeway.bits.get(name, 0)) for name, value in _registers(plan, state)}
    if not outcome.fault and plan.island.ending is Ending.TRAPS:
        values["core_state"] = state.core_state, ~leeway.bits.get("core_state", 0) & ~RING_MASK
    for name, (value, mask) in (values | _ending(plan, placement, outcome)).items():
        if name in record.slots:
            yield _Check(record.slots[name], unsigned(value), mask & WORD_MASK)
    for window, offset in record.windows:
        fixed = bytes(0xFF * (address not in leeway.memory) for address in window)
        yield from _bytes(offset, state.memory.read(window.start, len(window)), fixed)
    for shown, offset in record.tiles:
        shared = state.shared_tiles.get(shown.number)
        tile = shared and shared.tile if shown.is_shared else state.tiles.get(shown.number)
        if tile and shown.tile and tile.descriptor == shown.tile.descriptor:
            yield from _elements(offset, shown, tile, leeway)
        else:
            yield from _bytes(offset, shown.blank, b"\xff" * len(shown.blank))


def _registers(plan: CasePlan, state: State) -> Iterator[tuple[str, int]]:
    yield from zip(GPR_NAMES, state.gpr, strict=True)
    yield "core_state", state.core_state
    for name, queue in plan.registers.queues.items():
        entries = *getattr(state, name), *[SENTINEL] * queue.sentinel
        yield from ((f"{name}#{age}", value) for age, value in enumerate(entries, 1))


def _ending(plan: CasePlan, placement: Placement, outcome: Outcome) -> dict[str, tuple[int, int]]:
    """Values and masks."""
    (retired, fault, state), shift = outcome, placement.shifts.code
    if fault:
        resume = plan.rehearsal.resume if plan.outcome.fault and retired == plan.outcome.retired else None
        if resume is None:
            resume = (*plan.rehearsal.addresses, plan.island.arrival)[retired]
        anchor = plan.relocation.fault_address if plan.outcome.fault else None
        moved = shift if fault.address == resume else 0 if anchor is None else placement.shifts[anchor]
        exact = {"TRAPARG0": fault.address + moved, "EBARG_TPC": resume + shift}
        return {"TRAPNO": (fault.trap, TRAP_NUMBER_MASK)} | {name: (value, -1) for name, value in exact.items()}
    if state.tpc == plan.island.arrival and plan.island.ending is not Ending.TRAPS:
        return {ARRIVED: (0, -1)}
    return {
        "TRAPNO": (FaultCode.ILLEGAL_INSTRUCTION.trap, TRAP_NUMBER_MASK),
        "EBARG_TPC": (state.tpc + shift, -1),
        "ECSTATE": (state.ring, RING_MASK),
    }


def _bytes(offset: int, values: bytes, mask: bytes) -> Iterator[_Check]:
    for at in range(0, len(values), SLOT):
        yield _Check(offset + at, *(int.from_bytes(each[at : at + SLOT], "little") for each in (values, mask)))


def _elements(offset: int, shown: ShownTile, tile: Tile, leeway: Leeway) -> Iterator[_Check]:
    """An element that may be some ulps away has a check of its own: such patterns count up with their magnitudes."""
    name, dtype = (SHARED_TILE_NAMES if shown.is_shared else TILE_NAMES)[shown.number], tile.dtype
    is_open = leeway.elements.get(name, np.zeros(tile.shape, bool))
    is_near, magnitude = np.zeros(tile.shape, bool), dtype.mask ^ dtype.sign_bit
    if name in leeway.ulps:
        is_near[tile.region] = (tile.defined & ~is_open & (tile.data & magnitude <= dtype.max_bits))[tile.region]
    yield from _bytes(offset, shown.stored(tile.data), shown.mask(is_open | is_near))
    step, row_bits = dtype.mask & -dtype.mask, shown.columns * carrier(tile).dtype.bits
    for row, column in np.argwhere(is_near).tolist():
        bits, reach = int(tile.data[row, column]), leeway.ulps[name] * step
        size = bits & magnitude
        low, high = max(size - reach, 0), min(size + reach, dtype.max_bits)
        slot, shift = divmod(row * row_bits + column * dtype.bits, 8 * SLOT)
        whole = (1 << dtype.bits) - 1
        yield _Check(offset + slot * SLOT, (bits - size + low) << shift, whole << shift, (high - low) << shift)

"""The code of one case: a prologue that builds its state, its words, and an epilogue that stores the state."""

import struct
from dataclasses import dataclass
from itertools import groupby

from avs.dut_adapters.elf.code import SLOT, Block, Code, word_bytes
from avs.dut_adapters.elf.image import Access
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.relocation import registers_of, shifted
from avs.dut_adapters.elf.target import Aid
from avs.dut_adapters.elf.tiles import Stored
from avs.model import Word
from avs.model.access import LINE_SIZE
from avs.model.registers import GPR_COUNT, GPR_NAMES, QUEUE_DEPTH

FILLER = Word(0xFFF0, 2)
"""No instruction. It lies all around a case's words, so that a trap tells where a jump went."""
TRAP_REGISTERS = "TRAPNO", "TRAPARG0", "EBARG_TPC", "ECSTATE"

# The slots of a record. Slot 0 has core_state, in the place of the zero register.
FIRST_T_SLOT, FIRST_U_SLOT, FIRST_TRAP_SLOT = GPR_COUNT, GPR_COUNT + QUEUE_DEPTH, GPR_COUNT + 2 * QUEUE_DEPTH
BASE_SLOT = GPR_COUNT - 1
_BASE = GPR_NAMES[BASE_SLOT]
"""Points at the slots. Its own value waits in a system register."""
_OTHER_GPRS = list(enumerate(GPR_NAMES))[1:BASE_SLOT]


@dataclass(frozen=True)
class Lowered:
    """Where a case is in its program, and its state in the result area."""

    plan: CasePlan
    shift: int
    registers: Block
    tiles: list[Stored]
    memory: dict[int, Block]
    """By the address in the case."""
    leftovers: dict[int, Block]
    """What that memory held before the case, which should be nothing."""


def lower(code: Code, plan: CasePlan) -> Lowered:
    rings = _trapping_rings(code, plan)
    epilogue, runs = code.label(), _runs(plan.lines)
    _catch_traps(code, epilogue, rings)
    leftovers = {} if plan.relocation.data else _set_low_memory(code, plan, runs)
    plan.tiles.build(code)
    values = _load_registers(code, plan)
    shift = _place_words(code, plan)
    given = shifted(plan.rehearsal.given, plan.relocation.inputs, shift)
    slots = given.core_state, *registers_of(given)[1:]
    struct.pack_into(f"<{len(slots)}Q", code.constants.data, values.offset, *slots)

    code.put(epilogue)
    registers = _store_registers(code, rings)
    memory = {start: code.reserve(size) for start, size in runs}
    for start, block in memory.items():
        if plan.relocation.data:
            code.copy_words(block, start + shift)
        else:
            code.copy(block, start, block.size)
            code.copy(start, code.constants.add(bytes(block.size)), block.size)
    return Lowered(plan, shift, registers, plan.tiles.store(code), memory, leftovers)


def _trapping_rings(code: Code, plan: CasePlan) -> range:
    """Those that may take a trap of the case. Ring 1 takes the traps of every ring but 0."""
    if not code.target.has(Aid.TRAPS):
        return range(0)
    return range(2 if plan.rehearsal.leaves_ring_0 else 1)


def _runs(lines: list[int]) -> list[tuple[int, int]]:
    """The start and the size of each run of lines."""
    groups = [list(run) for _, run in groupby(enumerate(lines), lambda each: each[1] - each[0] * LINE_SIZE)]
    return [(group[0][1], len(group) * LINE_SIZE) for group in groups]


def _long(ring: int) -> str:
    """Only the long forms reach a bank other than ring 0's."""
    return "hl." if ring else ""


def _catch_traps(code: Code, handler: Block, rings: range) -> None:
    for ring in rings:
        with code.bundle("SYS"):
            code.set("a0", handler)
            code.emit(f"{_long(ring)}ssrset a0, EVBASE_ACR{ring}; {_long(ring)}ssrset zero, TRAPNO_ACR{ring}")


def _set_low_memory(code: Code, plan: CasePlan, runs: list[tuple[int, int]]) -> dict[int, Block]:
    leftovers = {start: code.reserve(size) for start, size in runs}
    for start, size in runs:
        code.copy(leftovers[start], start, size)
        code.copy(start, code.constants.add(plan.rehearsal.given.memory.read(start, size)), size)
    return leftovers


def _load_registers(code: Code, plan: CasePlan) -> Block:
    """From constants that are written once the case has its address. The ring changes last, as it may bar loads."""
    given, system = plan.rehearsal.given, code.target.has(Aid.SYSTEM_REGISTERS)
    values = code.constants.add(bytes(SLOT * len(registers_of(given))))
    pushes = list(enumerate("t" * len(given.t) + "u" * len(given.u), GPR_COUNT)) if code.target.has(Aid.QUEUES) else []
    with code.bundle("SYS" if system else "STD"):
        code.set(_BASE, values)
        if system:
            code.load_slots(_BASE, [(BASE_SLOT, "a0")])
            code.emit("ssrset a0, THREAD_PTR; ssrset zero, GLOBAL_PTR")
        code.load_slots(_BASE, [*_OTHER_GPRS, *reversed(pushes), (0 if system else BASE_SLOT, _BASE)])
        if system:
            code.emit(f"ssrset {_BASE}, CORE_STATE; ssrget THREAD_PTR, ->{_BASE}; ssrset zero, THREAD_PTR")
    return values


def _place_words(code: Code, plan: CasePlan) -> int:
    """Jump to the case, with no bundle left open. Returns how far it has moved."""
    given, span, jump = plan.rehearsal.given, plan.span, code.text.end
    after_jump = jump + 4
    gap = (span.start - after_jump) % (LINE_SIZE if plan.relocation.data else 4)
    shift = after_jump + gap - span.start
    code.emit(f"C.BSTART DIRECT, {(given.tpc + shift - jump) // 2}; C.BSTOP")
    island = bytearray(word_bytes(FILLER) * ((gap + len(span)) // 2))
    pieces = dict(zip(plan.rehearsal.addresses, map(word_bytes, plan.program), strict=True))
    if plan.relocation.data:
        pieces |= {line: given.memory.read(line, LINE_SIZE) for line in plan.lines}
        code.text_access |= Access.WRITE
    for address, data in pieces.items():
        offset = gap + address - span.start
        island[offset : offset + len(data)] = data
    code.text.data += island
    return shift


def _store_registers(code: Code, rings: range) -> Block:
    """The case ends here whether it traps or not. Only ring 0 reads the banks, and is sure to reach the record."""
    record = code.reserve(SLOT * (FIRST_TRAP_SLOT + len(rings) * len(TRAP_REGISTERS)))
    system = code.target.has(Aid.SYSTEM_REGISTERS)
    reads = [(0, "ssrget THREAD_PTR"), (BASE_SLOT, "ssrget GLOBAL_PTR")] if system else []
    reads += enumerate((f"{_long(r)}ssrget {name}_ACR{r}" for r in rings for name in TRAP_REGISTERS), FIRST_TRAP_SLOT)
    with code.bundle("SYS" if system else "STD"):
        if system:
            code.emit(f"ssrset {_BASE}, GLOBAL_PTR; ssrget CORE_STATE, ->{_BASE}")
            code.emit(f"ssrset zero, CORE_STATE; ssrset {_BASE}, THREAD_PTR")
        code.set(_BASE, record)
        code.store_slots(_BASE, _OTHER_GPRS)
        for slot, read in reads:
            code.emit(f"{read}, ->a0")
            code.store_slots(_BASE, [(slot, "a0")])
    if code.target.has(Aid.QUEUES):
        for queue, first in ("t", FIRST_T_SLOT), ("u", FIRST_U_SLOT):
            with code.guarded(), code.bundle():
                code.store_slots(_BASE, [(first + age, f"{queue}#{age + 1}") for age in range(QUEUE_DEPTH)])
    return record

"""The code that builds a case's state, and the case's own words."""

from collections.abc import Iterator, Sequence

from avs.dut_adapters.elf.code import SLOT, Block, Code, jump_code, machine_code, word_bytes
from avs.dut_adapters.elf.image import Access
from avs.dut_adapters.elf.island import FILLER, Ending, lead_size
from avs.dut_adapters.elf.packing import Residue
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import Aid
from avs.dut_adapters.elf.registers import QUEUES, SENTINEL
from avs.dut_adapters.elf.relocation import Data, Shifts, shifted
from avs.model import State, Word
from avs.model.access import FIRST_APPLICATION_RING, LINE_SIZE
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import BANK_SIZE, Ssr
from avs.model.system.traps import FILLED_BY_A_TRAP

_ADDI_REACH = 2**12


class Prologue:
    """The values that depend on addresses follow in `fill`."""

    def __init__(self, code: Code, plan: CasePlan, left: Residue, record: Block) -> None:
        self._code, self._plan, self._left, self._record = code, plan, left, record
        self._base, self._given = plan.registers.base_name, plan.rehearsal.given
        self.memory: list[tuple[range, Block]] = []
        """Where the given contents of each window lie."""
        self._values: list[str] = []
        """The names of what it loads, in the order in which they lie in the pool."""
        self._pool, self._shift = Block(code.constants), 0

    def fill(self) -> Shifts:
        """Once the program is linked."""
        stays = self._plan.relocation.data is Data.STAYS
        shifts = Shifts(self._shift, 0 if stays else self.memory[0][1].address - self.memory[0][0].start)
        given = shifted(self._given, self._plan.relocation.inputs, shifts)
        self._pool.write(b"".join(_value_of(given, name).to_bytes(SLOT, "little") for name in self._values))
        for window, block in self.memory:
            block.write(given.memory.read(window.start, len(window)))
        return shifts

    def set_system_registers(self, handlers: list[Block]) -> None:
        """Those that the case reads may have been written by our own traps."""
        code, plan = self._code, self._plan
        ours = Ssr.EVBASE, *FILLED_BY_A_TRAP
        stale = {address for address in plan.rehearsal.system_reads() if address % BANK_SIZE in ours}
        core_state = self._given.core_state if self._given.ring < FIRST_APPLICATION_RING else 0
        if not (stale or handlers or plan.registers.core_state):
            return
        with code.bundle("SYS"):
            code.reset(stale)
            for ring, handler in enumerate(handlers):
                code.catch_traps(handler, ring)
            if core_state:
                code.set("a0", code.constants.add(core_state.to_bytes(SLOT, "little")))
                code.load("a0", "a0", 0)
            if plan.registers.core_state:
                code.emit(f"ssrset {'a0' if core_state else 'zero'}, CORE_STATE")

    def enter(self, words: Sequence[Word]) -> None:
        """The prologue's bundle goes on into the words, unless they start their own or something lies before them."""
        code, plan, within = self._code, self._plan, self._plan.relocation.within
        lead = self._given.tpc - plan.island.span.start
        is_direct = plan.relocation.data is not Data.WITH_CODE and not plan.island.reaches_back
        code.start(within or ("SYS" if self._given.ring >= FIRST_APPLICATION_RING else "STD"))
        self._set_memory()
        self._set_gprs()
        if not within:
            self._load_last()
        if not (within and is_direct):
            code.emit("C.BSTOP")
        if not is_direct:
            with code.skipped(plan.island.jump_size):
                alignment = LINE_SIZE if plan.relocation.data is Data.WITH_CODE else 2
                gap = (plan.island.span.start - code.text.end) % alignment
                if not gap and plan.island.arrival == plan.island.span.start:
                    gap = alignment  # Or a device that ran on past this jump would seem to have run the words.
                self._add_dead_ends(gap + lead - self._lead_size())
            if within:
                code.start(within)
        if within:
            self._load_last()
        self._pool.offset = code.constants.add(bytes(SLOT * len(self._values))).offset
        self._place_words(words)

    def _add_dead_ends(self, size: int) -> None:
        """A device without traps may step over a filler, and so reach the target of a jump that it did not take."""
        code = self._code
        dead_end = word_bytes(FILLER) if code.platform.has(Aid.TRAPS) else machine_code("C.BSTART DIRECT, 0")
        code.text.data += dead_end * (size // len(dead_end))

    def _lead_size(self) -> int:
        """Of the start and the last loads, which stand just before the words."""
        instructions = len(list(self._last_loads())) + self._changes_ring_last()
        return lead_size(instructions) if self._plan.relocation.within else 0

    def _changes_ring_last(self) -> bool:
        """An application ring cannot reach the program's constants."""
        return self._given.ring >= FIRST_APPLICATION_RING

    def _set_memory(self) -> None:
        """Low memory is all zero between cases."""
        plan = self._plan
        if plan.relocation.data is Data.IN_RESULT:
            self.memory.append((plan.windows[0], self._record))
        elif plan.relocation.data is Data.STAYS:
            self._code.uses_low_memory |= bool(plan.windows)
            for window in self._filled_windows():
                self.memory.append((window, self._code.constants.add(bytes(len(window)))))
                self._code.copy(window.start, self.memory[-1][1], len(window))

    def _filled_windows(self) -> list[range]:
        return [each for each in self._plan.windows if any(self._given.memory.read(each.start, len(each)))]

    def _set_gprs(self) -> None:
        """What an earlier case left in another GPR is cleared, so that a device cannot find the right value there."""
        code, registers, moving = self._code, self._plan.registers, self._plan.relocation.inputs
        small, large = {}, []
        for number, name in enumerate(GPR_NAMES):
            if number == registers.base or not (number in registers.gprs or name in code.dirty):
                continue
            if (value := self._given.gpr[number]) < _ADDI_REACH and number not in moving:
                small[name] = value
            else:
                large.append(name)
        if large or any(self._last_loads()):
            code.set(self._base, self._pool)
        for name in large:
            self._load(name, name)
        for name, value in small.items():
            code.set(name, value)
        final = self._plan.rehearsal.outcome.state
        written = {each for commit in self._plan.rehearsal.commits for each, _ in commit.writes}
        code.dirty = {GPR_NAMES[n] for n in registers.gprs if final.gpr[n] or n in written} | {self._base}

    def _last_loads(self) -> Iterator[tuple[str, str]]:
        """Each destination, with the name of its value."""
        registers = self._plan.registers
        for name, queue in registers.queues.items():
            ages = range(queue.pushes_after(self._left.queues[name]))
            yield from ((name, f"{name}#{age + 1}") for age in reversed(ages))
        if self._changes_ring_last():
            yield self._base, "core_state"
        elif registers.base in registers.gprs:
            yield self._base, self._base

    def _load_last(self) -> None:
        for destination, name in self._last_loads():
            self._load(destination, name)
        if self._changes_ring_last():
            self._code.emit(f"ssrset {self._base}, CORE_STATE")

    def _load(self, destination: str, name: str) -> None:
        self._code.load(destination, self._base, SLOT * len(self._values))
        self._values.append(name)

    def _place_words(self, words: Sequence[Word]) -> None:
        code, plan, island = self._code, self._plan, self._plan.island
        self._shift = code.text.end - self._given.tpc
        origin = Block(code.text, self._shift - code.text.address)
        self._add_dead_ends(island.span.stop - self._given.tpc)
        for address, word in zip(plan.rehearsal.addresses, words, strict=True):
            origin.at(address).write(word_bytes(word))
        if island.ending is Ending.JUMPS:
            origin.at(island.arrival).write(jump_code(island.span.stop - island.arrival, island.jump_size))
        if plan.relocation.data is Data.WITH_CODE:
            code.text_access |= Access.WRITE
            self.memory = [(window, origin.at(window.start)) for window in plan.windows]


def _value_of(state: State, name: str) -> int:
    if name == "core_state":
        return state.core_state
    if name[0] in QUEUES:
        return int((getattr(state, name[0]) or [SENTINEL])[int(name[-1]) - 1])
    return state.gpr[GPR_NAMES.index(name)]

"""The code of one case: a prologue that builds its state, its words, and an epilogue that stores the state."""

from collections.abc import Iterator

from avs.dut_adapters.elf.code import SLOT, Block, Code, jump_code, long_form, word_bytes
from avs.dut_adapters.elf.image import PAGE_SIZE, Access
from avs.dut_adapters.elf.island import FILLER, Ending
from avs.dut_adapters.elf.listing import Placement
from avs.dut_adapters.elf.packing import Residue
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.record import ARRIVED
from avs.dut_adapters.elf.registers import QUEUES, SENTINEL
from avs.dut_adapters.elf.relocation import Data, Shifts, shifted
from avs.model import State
from avs.model.access import FIRST_APPLICATION_RING, LINE_SIZE
from avs.model.forms import Edge
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import BANK_SIZE, Ssr, held, system_registers
from avs.model.system.traps import FILLED_BY_A_TRAP

_ADDI_REACH = 2**12


class Lowering:
    """Emits a case as it is made. The values that depend on addresses follow in `settle`."""

    def __init__(self, code: Code, plan: CasePlan, left: Residue) -> None:
        self._code, self._plan, self._left = code, plan, left
        self._base, self._given = plan.registers.base_name, plan.rehearsal.given
        self._memory: list[tuple[range, Block]] = []
        """Where the given contents of each window lie."""
        self._values: list[str] = []
        """The names of what the prologue loads, in the order in which they lie."""
        self._pool, self._shift, first = Block(code.constants), 0, code.text.end
        self._record = code.result.add(bytes(plan.record.blank), self._alignment())
        tiles = plan.tiles.place(left.hands)
        assert tiles
        self._words = [tiles.renamed(word, code.platform) for word in plan.rehearsal.request.program]
        handlers = [code.label() for _ in plan.trapping_rings]

        self._set_system_registers(handlers)
        if plan.tiles.matters:
            tiles.build(code)
        self._enter()
        self._leave(handlers)
        self._put_memory_away()
        if plan.record.tiles:
            tiles.store(code, [(shown, self._record.at(offset)) for shown, offset in plan.record.tiles])
        self._text = first, code.text.end

    def settle(self) -> Placement:
        """Once the program is linked."""
        data = self._plan.relocation.data
        data_shift = 0 if data is Data.STAYS else self._memory[0][1].address - self._memory[0][0].start
        shifts = Shifts(self._shift, data_shift)
        given = shifted(self._given, self._plan.relocation.inputs, shifts)
        self._pool.write(b"".join(_value_of(given, name).to_bytes(SLOT, "little") for name in self._values))
        for window, block in self._memory:
            block.write(given.memory.read(window.start, len(window)))
        plan, (first, end) = self._plan, self._text
        return Placement(
            record=self._record.offset,
            shifts=shifts,
            first=first,
            words=(plan.island.span.start if plan.island.reaches_back else given.tpc) + shifts.code,
            end=end,
            thorough=plan.thorough,
            unwritten=[self._record.offset + at for shown, at in plan.record.tiles if not shown.tile]
            + [self._record.offset + plan.record.slots[name] for name in self._other_ending()],
        )

    def _other_ending(self) -> list[str]:
        """The slot that is written only if the case does not end as it does on the model."""
        plan = self._plan
        return (
            [ARRIVED] if plan.outcome.fault or plan.island.ending is Ending.TRAPS else [*plan.record.trap_registers[:1]]
        )

    def _alignment(self) -> int:
        """Data that moves keeps its place in a line, and in a page if it crosses the end of one."""
        if self._plan.relocation.data is not Data.IN_RESULT:
            return SLOT
        window = self._plan.windows[0]
        if window.start // PAGE_SIZE != window[-1] // PAGE_SIZE:
            self._code.result.add(bytes(window.start % PAGE_SIZE), PAGE_SIZE)
        return LINE_SIZE

    def _set_system_registers(self, handlers: list[Block]) -> None:
        """Those that the case reads may have been written by our own traps."""
        code, plan = self._code, self._plan
        ours = Ssr.EVBASE, *FILLED_BY_A_TRAP
        stale = {address for address in plan.rehearsal.system_reads() if address % BANK_SIZE in ours}
        core_state = self._given.core_state if self._given.ring < FIRST_APPLICATION_RING else 0
        if not (stale or handlers or plan.registers.core_state):
            return
        with code.bundle("SYS"):
            self._reset(stale)
            for ring, handler in enumerate(handlers):
                code.catch_traps(handler, ring)
            if core_state:
                code.set("a0", code.constants.add(core_state.to_bytes(SLOT, "little")))
                code.load("a0", "a0", 0)
            if plan.registers.core_state:
                code.emit(f"ssrset {'a0' if core_state else 'zero'}, CORE_STATE")

    def _reset(self, addresses: set[int]) -> None:
        for address in sorted(addresses):
            if value := held(State(), address):
                self._code.set("a0", value)
            name = system_registers()[address].name
            self._code.emit(f"{long_form(address // BANK_SIZE)}ssrset {'a0' if value else 'zero'}, {name}")

    def _enter(self) -> None:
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
                code.text.data += word_bytes(FILLER) * ((gap + lead - self._lead_size()) // 2)
            if within:
                code.start(within)
        if within:
            self._load_last()
        self._pool = code.constants.add(bytes(SLOT * len(self._values)))
        self._pointer.offset = self._pool.offset
        self._place_words()

    def _lead_size(self) -> int:
        """Of the start and the last loads, which stand just before the words."""
        return (
            2 + 4 * len(list(self._last_loads())) + 4 * self._changes_ring_last() if self._plan.relocation.within else 0
        )

    def _changes_ring_last(self) -> bool:
        """An application ring cannot reach the program's constants."""
        return self._given.ring >= FIRST_APPLICATION_RING

    def _set_memory(self) -> None:
        """Low memory is all zero between cases."""
        plan = self._plan
        if plan.relocation.data is Data.IN_RESULT:
            self._memory.append((plan.windows[0], self._record))
        elif plan.relocation.data is Data.STAYS:
            self._code.uses_low_memory |= bool(plan.windows)
            for window in self._filled_windows():
                self._memory.append((window, self._code.constants.add(bytes(len(window)))))
                self._code.copy(window.start, self._memory[-1][1], len(window))

    def _filled_windows(self) -> list[range]:
        return [each for each in self._plan.windows if any(self._given.memory.read(each.start, len(each)))]

    def _set_gprs(self) -> None:
        """What an earlier case left in another GPR is cleared, so that a device cannot find the right value there."""
        code, registers, moving = self._code, self._plan.registers, self._plan.relocation.inputs
        self._pointer = Block(code.constants)
        small, large = {}, []
        for number, name in enumerate(GPR_NAMES):
            if number == registers.base or not (number in registers.gprs or name in code.dirty):
                continue
            if (value := self._given.gpr[number]) < _ADDI_REACH and number not in moving:
                small[name] = value
            else:
                large.append(name)
        if large or any(self._last_loads()):
            code.set(self._base, self._pointer)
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

    def _place_words(self) -> None:
        code, plan, island = self._code, self._plan, self._plan.island
        self._shift = code.text.end - self._given.tpc
        origin = Block(code.text, self._shift - code.text.address)
        code.text.data += word_bytes(FILLER) * ((island.span.stop - self._given.tpc) // 2)
        for address, word in zip(plan.rehearsal.addresses, self._words, strict=True):
            origin.at(address).write(word_bytes(word))
        if island.ending is Ending.JUMPS:
            origin.at(island.arrival).write(jump_code(island.span.stop - island.arrival, island.jump_size))
        if plan.relocation.data is Data.WITH_CODE:
            code.text_access |= Access.WRITE
            self._memory = [(window, origin.at(window.start)) for window in plan.windows]

    def _leave(self, handlers: list[Block]) -> None:
        """Each way out stores the registers, and all of them then meet."""
        code, plan = self._code, self._plan
        if plan.island.ending is Ending.TRAPS:
            code.emit(str(FILLER))
        else:
            self._store_on_arrival()
        for ring, handler in enumerate(handlers):
            if ring or plan.island.ending is not Ending.TRAPS:
                with code.skipped():
                    self._store_after_trap(handler, ring)
            else:
                self._store_after_trap(handler, ring)
        if written := plan.rehearsal.system_writes - {Ssr.CORE_STATE}:
            with code.bundle("SYS"):
                self._reset(written)

    def _store_on_arrival(self) -> None:
        """A queue is stored within the bundle that filled it."""
        code, registers = self._code, self._plan.registers
        is_open = self._ends_in_a_bundle()
        entries = [(name, age) for name, queue in registers.queues.items() for age in range(queue.shown)]
        is_silent = code.platform.traced and not (registers.shown or entries or registers.core_state)
        if not (is_open or entries or is_silent):
            code.start()
            is_open = True
        if not is_silent:
            self._store_gprs()
            self._store("zero", ARRIVED)
        for name, age in entries:
            self._store(f"{name}#{age + 1 + (name == registers.spill)}", f"{name}#{age + 1}")
        if is_open:
            code.emit("C.BSTOP")
        if registers.core_state:
            with code.bundle("SYS"):
                self._store_core_state()

    def _ends_in_a_bundle(self) -> bool:
        """Where the model faults, this is for a device that does not."""
        plan, isa = self._plan, self._code.platform.target.isa
        edges = [each.form.edge for word in self._words if (each := isa.decode(word)) and each.form.edge]
        if plan.island.ending is Ending.JUMPS:
            return False
        if not edges or edges[-1] is Edge.IMPLIED:
            return not edges and bool(plan.relocation.within)
        return edges[-1] is Edge.START if plan.outcome.fault else bool(plan.rehearsal.bundle)

    def _store_after_trap(self, handler: Block, ring: int) -> None:
        """The trap has saved the queues. Only ring 0 reads the banks."""
        code, registers = self._code, self._plan.registers
        code.put(handler)
        with code.bundle("SYS"):
            self._store_gprs()
            if registers.core_state:
                self._store_core_state()
            saved = {name: name for name in self._plan.record.trap_registers}
            for name, queue in registers.queues.items():
                saved |= {f"{name}#{age + 1}": f"EBARG_{name.upper()}Q{age}" for age in range(queue.shown)}
            for slot, register in saved.items():
                self._store_system_register(f"{long_form(ring)}ssrget {register}_ACR{ring}", slot)

    def _store_gprs(self) -> None:
        registers, record = self._plan.registers, self._plan.record
        if registers.spill:
            self._code.spill(self._base, registers.spill, self._record.at(record.slots[self._base]))
        self._code.set(self._base, self._record.at(record.first_slot))
        for number in registers.shown:
            if number != registers.base:
                self._store(GPR_NAMES[number], GPR_NAMES[number])

    def _store_core_state(self) -> None:
        self._store_system_register("ssrget CORE_STATE", "core_state")
        if self._given.core_state or self._plan.outcome.state.core_state or self._plan.rehearsal.rings != {0}:
            self._code.emit("ssrset zero, CORE_STATE")

    def _store_system_register(self, read: str, slot: str) -> None:
        scratch = "a1" if self._base == "a0" else "a0"
        self._code.dirty.add(scratch)
        self._code.emit(f"{read}, ->{scratch}")
        self._store(scratch, slot)

    def _store(self, register: str, slot: str) -> None:
        self._code.store(register, self._base, self._plan.record.slots[slot] - self._plan.record.first_slot)

    def _put_memory_away(self) -> None:
        code, plan = self._code, self._plan
        stays = plan.relocation.data is Data.STAYS
        if not plan.windows or plan.relocation.data is Data.IN_RESULT or not (stays or plan.shows_memory):
            return
        with code.bundle():
            for index, (window, offset) in enumerate(plan.record.windows):
                code.copy(self._record.at(offset), window.start if stays else self._memory[index][1], len(window))
            for window in plan.windows if stays else ():
                code.copy(window.start, None, len(window))


def _value_of(state: State, name: str) -> int:
    if name == "core_state":
        return state.core_state
    if name[0] in QUEUES:
        return int((getattr(state, name[0]) or [SENTINEL])[int(name[-1]) - 1])
    return state.gpr[GPR_NAMES.index(name)]

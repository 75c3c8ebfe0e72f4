"""The code that stores what a case has left, whichever way it ended, and tidies up for the next."""

from collections.abc import Sequence

from avs.dut_adapters.elf.code import Block, Code, long_form
from avs.dut_adapters.elf.island import FILLER, Ending
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.record import ARRIVED
from avs.dut_adapters.elf.relocation import Data
from avs.model.forms import Edge
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import Ssr


class Epilogue:
    def __init__(self, code: Code, plan: CasePlan, record: Block) -> None:
        self._code, self._plan, self._record = code, plan, record
        self._base, self._given = plan.registers.base_name, plan.rehearsal.given

    def store_registers(self, handlers: list[Block]) -> None:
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
                code.reset(written)

    def put_memory_away(self, places: Sequence[Block]) -> None:
        """`places` are those of windows that have moved with the code."""
        code, plan = self._code, self._plan
        stays = plan.relocation.data is Data.STAYS
        if not plan.windows or plan.relocation.data is Data.IN_RESULT or not (stays or plan.shows_memory):
            return
        with code.bundle():
            for index, (window, offset) in enumerate(plan.record.windows):
                code.copy(self._record.at(offset), window.start if stays else places[index], len(window))
            for window in plan.windows if stays else ():
                code.copy(window.start, None, len(window))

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
        edges = [
            each.form.edge for word in plan.rehearsal.request.program if (each := isa.decode(word)) and each.form.edge
        ]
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

"""The code of one case: a prologue that builds its state, its words, and an epilogue that stores the state."""

from collections.abc import Iterator

from avs.dut_adapters.elf.code import Block, Code
from avs.dut_adapters.elf.epilogue import Epilogue
from avs.dut_adapters.elf.island import Ending
from avs.dut_adapters.elf.listing import Placement
from avs.dut_adapters.elf.packing import Residue
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.prologue import Prologue
from avs.dut_adapters.elf.record import ARRIVED
from avs.dut_adapters.elf.relocation import Data
from avs.model.access import LINE_SIZE
from avs.model.fields import PAGE_SIZE


class Lowering:
    """Emits a case as it is made."""

    def __init__(self, code: Code, plan: CasePlan, left: Residue) -> None:
        self._plan = plan
        record = self._record = _add_record(code, plan)
        tiles = plan.tiles.place(left.hands)
        assert tiles
        handlers = [code.label() for _ in plan.trapping_rings]
        self._prologue, epilogue = Prologue(code, plan, left, record), Epilogue(code, plan, record)

        self._prologue.set_system_registers(handlers)
        if plan.tiles.matters:
            tiles.build(code)
        self._prologue.enter([tiles.renamed(word, code.platform) for word in plan.rehearsal.request.program])
        epilogue.store_registers(handlers)
        epilogue.put_memory_away([block for _, block in self._prologue.memory])
        if plan.record.tiles:
            tiles.store(code, [(shown, record.at(offset)) for shown, offset in plan.record.tiles])
        self._end = code.text.end

    def settle(self) -> Placement:
        """Once the program is linked."""
        plan, shifts = self._plan, self._prologue.fill()
        return Placement(
            record=self._record.offset,
            shifts=shifts,
            words=(plan.island.span.start if plan.island.reaches_back else plan.rehearsal.given.tpc) + shifts.code,
            end=self._end,
            thorough=plan.thorough,
            unwritten=[self._record.offset + offset for offset in _unwritten(plan)],
        )


def _add_record(code: Code, plan: CasePlan) -> Block:
    """Data that moves there keeps its place in a line, and in a page if it crosses the end of one."""
    if plan.relocation.data is not Data.IN_RESULT:
        return code.result.add(bytes(plan.record.blank))
    window = plan.windows[0]
    if window.start // PAGE_SIZE != window[-1] // PAGE_SIZE:
        code.result.skip_to(window.start % PAGE_SIZE)
    return code.result.add(bytes(plan.record.blank), LINE_SIZE)


def _unwritten(plan: CasePlan) -> Iterator[int]:
    """The places of tiles that should not be there, and of the ending that the case should not have."""
    record = plan.record
    yield from (offset for shown, offset in record.tiles if not shown.tile)
    must_trap = plan.outcome.fault or plan.island.ending is Ending.TRAPS
    yield from (record.slots[name] for name in ((ARRIVED,) if must_trap else record.trap_registers[:1]))

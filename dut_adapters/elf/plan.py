"""Decides whether and how a case can be lowered, before it has a place in a program."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from avs.dut_adapters.device import Request
from avs.dut_adapters.elf.code import SLOT
from avs.dut_adapters.elf.island import Ending, Island, has_operation, lead_size, plan_island
from avs.dut_adapters.elf.platform import LOW_MEMORY_SIZE, Aid, Platform, UnlowerableError
from avs.dut_adapters.elf.record import Record
from avs.dut_adapters.elf.registers import RegisterPlan, plan_registers
from avs.dut_adapters.elf.rehearsal import Rehearsal, rehearse
from avs.dut_adapters.elf.relocation import Data, Relocation, find_relocation
from avs.dut_adapters.elf.stand_ins import with_stand_ins
from avs.dut_adapters.elf.tiles import TilePlan
from avs.model import FaultCode, InstructionSet, LimitError, Outcome, Rule, Word
from avs.model.access import FIRST_APPLICATION_RING, LINE_SIZE
from avs.model.forms import Edge, Unit
from avs.model.registers import QUEUE_DEPTH
from avs.model.system.registers import BANK_SIZE, Ssr
from avs.model.word import announced_size

NOT_UNDER_EVERY_READING = "a program cannot show all that a right device may make of it"
_HIGHEST_TPC = 2**31
_MOST_DATA = 4 * 2**20


@dataclass(frozen=True)
class CasePlan:
    outcome: Outcome
    """The model's, for the case as it was asked."""
    rehearsal: Rehearsal
    rivals: list[Rehearsal]
    """What a right device may do instead, which the program must contain and show too."""
    relocation: Relocation
    island: Island
    registers: RegisterPlan
    tiles: TilePlan
    windows: list[range]
    """Of memory, that are set."""
    shows_memory: bool
    trapping_rings: range
    """Those that get a handler. Ring 1 takes the traps of every ring but 0."""
    thorough: bool
    """Whether every register is shown, and not only those that the case names."""

    @cached_property
    def record(self) -> Record:
        return Record(self.registers, self.windows if self.shows_memory else [], self.tiles, self.trapping_rings)

    @property
    def is_ill_formed(self) -> bool:
        """Whether no compiler would write it: a word lies outside any bundle, or a queue's entry crosses an edge."""
        commits = self.rehearsal.commits
        if self.relocation.within:
            commits = commits[next((n for n, each in enumerate(commits) if each.bundle_after), len(commits)) :]
        strays = (each for each in commits if not each.bundle and not (each.instruction and each.instruction.form.edge))
        return any(strays) or self.rehearsal.crosses_edge

    @property
    def is_exact(self) -> bool:
        """Whether a right device can end only as the model does."""
        return not (self.rivals or any(commit.latitude for commit in self.rehearsal.commits))

    @property
    def leans_on_earlier_cases(self) -> bool:
        """Whether it would run from another state if a case before it had made one tile or one push more or less."""
        return self.tiles.matters or any(queue.most_left < QUEUE_DEPTH for queue in self.registers.queues.values())


class Planner:
    """The first case of each instruction that it is given is made thorough, as is the first in which that faults."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._met: set[tuple[object, ...]] = set()

    def plan(self, request: Request, *, thorough: bool | None = None) -> CasePlan:
        platform = self._platform
        try:
            asked = rehearse(platform.target.isa, request)
            rivals = asked.rivals()
        except LimitError as error:
            raise UnlowerableError(str(error)) from None
        _refuse_the_impossible(asked, platform.target.isa)
        operations = (each.tiles.header.operation for each in asked.commits if each.tiles)
        subject = frozenset(asked.forms), frozenset(each and each.name for each in operations), not asked.outcome.fault
        if thorough is None:
            thorough = subject not in self._met and not _is_short_of_entries(asked)
        plan = _plan(asked, rivals, platform, thorough=thorough)
        if thorough:
            self._met.add(subject)
        return plan


def _plan(asked: Rehearsal, rivals: list[Rehearsal], platform: Platform, *, thorough: bool) -> CasePlan:
    rehearsal = with_stand_ins(asked, platform)
    fault = rehearsal.outcome.fault
    tiles = TilePlan(rehearsal, asked.outcome.state, platform)
    if any(len(access.data) > LOW_MEMORY_SIZE for each in rivals for access in each.accesses):
        raise UnlowerableError(NOT_UNDER_EVERY_READING)
    if fault:
        platform.require(Aid.TRAPS)
    if rehearsal.rings != {0}:
        platform.require(Aid.RINGS)
    relocation = find_relocation(rehearsal, _bundles(rehearsal, platform), platform)
    windows = _windows(rehearsal, rivals, relocation.data, platform)
    try:
        registers, island = _surroundings(rehearsal, relocation, windows, platform, thorough=thorough)
    except UnlowerableError:
        if not relocation.within:
            raise
        # It may jump back to just where its bundle would start.
        relocation = find_relocation(rehearsal, [None], platform)
        registers, island = _surroundings(rehearsal, relocation, windows, platform, thorough=thorough)
    must_trap = bool(fault) or island.ending is Ending.TRAPS
    if must_trap and has_operation(rehearsal.bundle):
        platform.require(Aid.TILE_TRAPS)
    registers_used = *rehearsal.system_writes, *rehearsal.system_reads()
    has_own_vector = any(address % BANK_SIZE == Ssr.EVBASE for address in registers_used)
    is_caught = platform.has(Aid.TRAPS) and (must_trap or not (has_own_vector or (platform.traced and not rivals)))
    may_store = thorough or bool(fault or rivals) or any(access.is_store for access in rehearsal.accesses)
    return CasePlan(
        outcome=asked.outcome,
        rehearsal=rehearsal,
        rivals=rivals,
        relocation=relocation,
        island=island,
        registers=registers,
        tiles=tiles,
        windows=windows,
        shows_memory=relocation.data is Data.IN_RESULT
        or ((may_store or not rehearsal.accesses) and not platform.traced),
        trapping_rings=range(is_caught * (1 if rehearsal.rings == {0} else 2)),
        thorough=thorough,
    )


def _refuse_the_impossible(asked: Rehearsal, isa: InstructionSet) -> None:
    given, (_, fault, final) = asked.given, asked.outcome
    for reason, applies in [
        (
            "a word's low bits give it another length",
            not all(_can_be_fetched(each, isa) for each in asked.request.program),
        ),
        ("it needs an address that faults", fault and fault.code is FaultCode.DATA_PAGE),
        ("it is about an address at which no program is loaded", given.tpc >= _HIGHEST_TPC),
        ("it ends in a trap to a vector of its own", fault and final.tpc != fault.address),
        ("no program makes PEs differ", given.pes_differ),
        ("only instructions set its hidden state", given.system_registers or given.reservation is not None),
    ]:
        if applies:
            raise UnlowerableError(reason)


def _can_be_fetched(word: Word, isa: InstructionSet) -> bool:
    """BSTART.CALL has the low bits of a short word, as it is two of those fused, and may be fetched as either."""
    return announced_size(word.bits) == word.size or isa.decode(word) is not None


def _is_short_of_entries(rehearsal: Rehearsal) -> bool:
    return Rule.QUEUE_SOURCE_AVAILABLE in rehearsal.broken_rules


def _bundles(rehearsal: Rehearsal, platform: Platform) -> list[str | None]:
    """The kinds that may go around the words, in order of preference. None is for words that must stay as they are."""
    first = rehearsal.commits[0].instruction if rehearsal.commits else None
    if first and first.form.edge in (Edge.START, Edge.IMPLIED):
        return [None]
    if rehearsal.given.ring >= FIRST_APPLICATION_RING:
        return ["SYS", None]
    is_floating = any(form.unit is Unit.FSU for form in rehearsal.forms) and platform.supports("C.BSTART.FP")
    return ["FP" if is_floating else "STD", None]


def _surroundings(
    rehearsal: Rehearsal, relocation: Relocation, windows: list[range], platform: Platform, *, thorough: bool
) -> tuple[RegisterPlan, Island]:
    registers = plan_registers(rehearsal, platform, wrapped=bool(relocation.within), thorough=thorough)
    queues = registers.queues.values()
    last_loads = sum(queue.pushes for queue in queues) + (registers.base in registers.gprs)
    last_loads += 2 * (rehearsal.given.ring >= FIRST_APPLICATION_RING)
    island = plan_island(
        rehearsal,
        windows if relocation.data is Data.WITH_CODE else [],
        platform,
        lead=lead_size(last_loads) if relocation.within else 0,
        live=any(queue.shown and queue.growth for queue in queues),
    )
    if island.ending is Ending.JUMPS:
        if any(queue.growth for queue in queues):
            platform.require(Aid.TRAPS)
        registers = replace(registers, queues={name: each._replace(shown=0) for name, each in registers.queues.items()})
    return registers, island


def _windows(rehearsal: Rehearsal, rivals: list[Rehearsal], data: Data, platform: Platform) -> list[range]:
    if data is Data.IN_RESULT:
        low = min(access.address for access in rehearsal.accesses) - SLOT
        high = max(access.address + len(access.data) for access in rehearsal.accesses) + SLOT
        if high - low > _MOST_DATA:
            raise UnlowerableError(f"its data is spread over more than {_MOST_DATA >> 20} MiB")
        return [range(max(low - low % LINE_SIZE, 0), high + -high % SLOT)]
    if data is Data.STAYS and not platform.has(Aid.LOW_MEMORY):
        return []
    stretches = (stretch for each in (rehearsal, *rivals) for stretch in _stretches(each, data))
    starts = {slot for start, stop in stretches for slot in range(start - start % SLOT, stop, SLOT)}
    windows: list[range] = []
    for start in sorted(starts):
        if data is Data.WITH_CODE or 0 <= start < LOW_MEMORY_SIZE:
            first = windows.pop().start if windows and windows[-1].stop == start else start
            windows.append(range(first, start + SLOT))
    return windows


def _stretches(rehearsal: Rehearsal, data: Data) -> Iterator[tuple[int, int]]:
    """What is accessed; and where data stays, what is given, and where a store that must not happen would go."""
    yield from ((start, start + len(contents)) for start, contents, _ in rehearsal.accesses)
    if data is not Data.STAYS:
        return
    yield from ((start, start + len(run)) for start, run in rehearsal.given.memory.runs() if start < LOW_MEMORY_SIZE)
    for commit in rehearsal.commits:
        if commit.fault and commit.fault.code is FaultCode.DATA_ALIGNMENT:
            yield commit.fault.address, commit.fault.address + SLOT
        elif commit.instruction and commit.instruction.form.unit is Unit.AMO and not commit.accesses:
            yield from ((value, value + SLOT) for _, value in commit.reads)

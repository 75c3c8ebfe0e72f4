"""Which registers the code around a case sets, and which it shows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from avs.dut_adapters.elf.platform import Aid, Platform, UnlowerableError
from avs.dut_adapters.elf.rehearsal import Rehearsal
from avs.model import Rule
from avs.model.fields import Register
from avs.model.forms import Unit
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, GPR_NAMES, PUSH_T, PUSH_U, QUEUE_DEPTH

QUEUES = {"t": (FIRST_T, PUSH_T), "u": (FIRST_U, PUSH_U)}
"""The code that reads the newest entry, and the one that pushes."""
SENTINEL = 0x0F11_0000_0F11
"""It stands in an empty queue, where a stray push moves it."""


class QueuePlan(NamedTuple):
    pushes: int = 0
    """How many entries the prologue pushes."""
    shown: int = 0
    growth: int = 0
    """How many the case itself pushes."""
    sentinel: bool = False
    most_left: int = QUEUE_DEPTH
    """No instruction empties a queue. A case that must find an entry missing can follow only so many."""

    def pushes_after(self, left: int) -> int:
        """Where no entry is read, those that are left will do."""
        return self.pushes if self.most_left == QUEUE_DEPTH else self.pushes - left


@dataclass(frozen=True)
class RegisterPlan:
    gprs: list[int]
    """Those that are set. The others hold zero, but for `base`."""
    shown: list[int]
    base: int
    """It points at what the prologue loads, and at what the epilogue stores."""
    spill: str
    """If `base` is to be shown too, the queue through which it is stored."""
    queues: Mapping[str, QueuePlan]
    core_state: bool

    @property
    def base_name(self) -> str:
        return GPR_NAMES[self.base]


def plan_registers(rehearsal: Rehearsal, platform: Platform, *, wrapped: bool, thorough: bool) -> RegisterPlan:
    given, final = rehearsal.given, rehearsal.outcome.state
    queues = {name: _plan_queue(rehearsal, name, platform, wrapped=wrapped, thorough=thorough) for name in QUEUES}
    touched = set(_named_gprs(rehearsal, platform))
    gprs = [number for number in range(1, GPR_COUNT) if thorough or number in touched or given.gpr[number]]
    untouched = [number for number in range(1, GPR_COUNT) if number not in touched]
    base = max(untouched or gprs, key=lambda number: (number not in gprs, number))
    spill = ""
    if base in gprs:
        roomy = [name for name, queue in queues.items() if queue.most_left == QUEUE_DEPTH and platform.has(Aid.QUEUES)]
        spill = min(roomy, key=lambda name: queues[name].shown, default="")
        if untouched and (not spill or queues[spill].shown == QUEUE_DEPTH or given.ring > 1):
            gprs.remove(base)
            spill = ""
        elif not spill or given.ring > 1:
            raise UnlowerableError("it leaves no register for the code around it")
        else:
            queues[spill] = queues[spill]._replace(shown=min(queues[spill].shown, QUEUE_DEPTH - 1))
    may_raise_flags = any(form.unit is Unit.FSU for form in rehearsal.forms) or bool(final.tiles)
    core_state = thorough or may_raise_flags or bool(given.core_state or final.core_state)
    is_traced = platform.traced and not thorough and all(len(commit.writes) < 2 for commit in rehearsal.commits)
    if is_traced:
        queues = {name: queue._replace(shown=0) for name, queue in queues.items()}
    return RegisterPlan(
        gprs=gprs,
        shown=[] if is_traced else gprs,
        base=base,
        spill="" if is_traced else spill,
        queues=queues,
        core_state=core_state and platform.has(Aid.SYSTEM_REGISTERS),
    )


def _named_gprs(rehearsal: Rehearsal, platform: Platform) -> Iterator[int]:
    """With those that a word names in vain, as it faults or comes after a fault."""
    for commit in rehearsal.commits:
        yield from (code for code, _ in (*commit.reads, *commit.writes))
    for word in set(rehearsal.request.program):
        if instruction := platform.target.isa.decode(word):
            fields = instruction.form.shape.fields
            yield from (field.extract(word.bits) for field in fields if isinstance(field, Register))


def _plan_queue(rehearsal: Rehearsal, name: str, platform: Platform, *, wrapped: bool, thorough: bool) -> QueuePlan:
    """Only the entries that were pushed since the last edge of a bundle are sure to be there (E35)."""
    newest, push = QUEUES[name]
    given = len(getattr(rehearsal.given, name))
    fresh, growth = given * wrapped, 0
    is_read = is_starved = meets_edge = False
    for commit in rehearsal.commits:
        ages = [code - newest for code, _ in commit.reads if 0 <= code - newest < QUEUE_DEPTH]
        if not (wrapped or meets_edge) and any(age >= fresh for age in ages):
            raise UnlowerableError("it reads a queue outside any bundle, where the prologue cannot leave an entry")
        is_read |= bool(ages)
        if not (instruction := commit.instruction):
            continue
        if commit.trap and commit.trap.rule is Rule.QUEUE_SOURCE_AVAILABLE:
            sources = (instruction.arguments[position] for position in instruction.form.source_positions)
            is_starved |= any(given + growth <= code - newest < QUEUE_DEPTH for code in sources)
        if instruction.form.edge:
            fresh, meets_edge = 0, True
        pushed = sum(code == push for code, _ in commit.writes)
        fresh, growth = fresh + pushed, growth + pushed
    if is_read or growth or is_starved:
        platform.require(Aid.QUEUES)
    if is_starved:
        return QueuePlan(given, growth=growth, most_left=0 if is_read else given)
    is_kept = wrapped and not meets_edge and platform.has(Aid.QUEUES)
    sentinel = is_kept and thorough and not given
    pushes = given + sentinel if is_kept or is_read else 0
    shown = min(fresh + sentinel, QUEUE_DEPTH) if platform.has(Aid.QUEUES) else 0
    return QueuePlan(pushes, shown, growth, sentinel)

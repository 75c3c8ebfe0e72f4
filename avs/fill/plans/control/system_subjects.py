"""Each system instruction in a program that shows what it did, and the trials that they all share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

from avs.fill.bystanders import fill_queues
from avs.fill.plan import Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    ILLEGAL,
    SCALAR_STARTS,
    SYSTEM,
    TILE_STARTS,
    code_address,
    in_ring,
    rule,
    word,
)
from avs.fill.plans.control.system_registers import plain_registers
from avs.fill.scene import Codes, Scene, hold, sources, staged, with_constants
from avs.model import FaultCode, State
from avs.model.forms import Form
from avs.model.registers import DESTINATION_NAMES, GPR_COUNT, GPR_NAMES, GPR_NUMBERS, PUSH_U, QUEUE_DEPTH


@dataclass(frozen=True)
class Subject:
    mnemonic: str
    operands: str = ""
    """With `{source}` and `{destination}`, where it has them."""
    before: str = SYSTEM
    after: str = ""
    """Shows an effect that is not in the state. With `before`, it may use `x2` and `x3`."""
    accepted: Callable[[Random], int] = word
    refused: tuple[int, FaultCode] | None = None
    """A source value on which it faults."""
    kinds: tuple[str, ...] = ("a system",)
    """The bundles that it may stand in."""
    fault: FaultCode | None = None
    """What it leads to when all is well."""
    ring: int = 0

    @property
    def has_source(self) -> bool:
        return "{source}" in self.operands

    @property
    def has_destination(self) -> bool:
        return "{destination}" in self.operands

    def line(self, source: str = "a0", destination: str = "a1") -> str:
        return f"{self.mnemonic} {self.operands.format(source=source, destination=destination)}"

    def program(self, source: str = "a0", destination: str = "a1") -> list[str]:
        return [self.before, self.line(source, destination), self.after]

    def given(self, rng: Random, source: str = "a0", value: int | None = None) -> State:
        registers = {"x3": word(rng)} if "x3" in self.before else {}
        if self.has_source and source in GPR_NAMES[1:]:
            registers[source] = self.accepted(rng) if value is None else value
        return in_ring(self.ring, state(t=(), u=(), **registers))


def _virtual_address(rng: Random) -> int:
    return rng.getrandbits(47)


_SEEDED, _READ_BACK = f"{SYSTEM}; ssrset x3, THREAD_PTR", "ssrget THREAD_PTR, ->x2"
_GET, _SET = "THREAD_PTR, ->{destination}", "{source}, THREAD_PTR"
_NOT_CANONICAL = 1 << 47, FaultCode.DATA_PAGE
_BREAK = FaultCode.SOFTWARE_BREAKPOINT

WITH_OPERAND = [
    "BSE",
    "BWE",
    "BWI",
    "BWT",
    "BC.IVA",
    "IC.IVA",
    "DC.IVA",
    "DC.CVA",
    "DC.CIVA",
    "DC.ISW",
    "DC.CSW",
    "DC.CISW",
    "DC.ZVA",
]
WITHOUT_OPERAND = ["BC.IALL", "IC.IALL", "DC.IALL"]
SUBJECTS = {
    subject.mnemonic: subject
    for subject in [
        *(Subject(mnemonic, "{source}", accepted=code_address) for mnemonic in WITH_OPERAND),
        *(Subject(mnemonic) for mnemonic in [*WITHOUT_OPERAND, "TLB.IALL", "FENCE.I"]),
        Subject("FENCE.D", "3, 3"),
        Subject("ACRC", "0", fault=FaultCode.SERVICE_REQUEST, ring=2),
        Subject("ACRE", "0", fault=FaultCode.EXECUTION_STATE_CHECK),
        Subject("EBREAK", "5", fault=_BREAK),
        Subject("C.EBREAK", "5", fault=_BREAK),
        Subject("ASSERT", "{source}", refused=(0, FaultCode.ASSERT)),
        Subject("TLB.IA", "{source}", accepted=lambda rng: rng.getrandbits(16), refused=(1 << 16, ILLEGAL)),
        Subject("TLB.IV", "{source}", accepted=_virtual_address, refused=_NOT_CANONICAL),
        Subject("TLB.IAV", "{source}", accepted=_virtual_address, refused=_NOT_CANONICAL),
        Subject("SSRGET", _GET, _SEEDED),
        Subject("HL.SSRGET", _GET, _SEEDED),
        Subject("C.SSRGET", "THREAD_PTR, ->t", _SEEDED),
        Subject("SSRSET", _SET, after=_READ_BACK),
        Subject("HL.SSRSET", _SET, after=_READ_BACK),
        Subject("SSRSWAP", _SET + ", ->{destination}", _SEEDED, _READ_BACK),
        Subject("LSRGET", "0, ->{destination}", kinds=(*SCALAR_STARTS, *TILE_STARTS)),
        Subject("SETC.TGT", "{source}", "BSTART DIRECT, 8", "BSTOP", code_address, kinds=("a standard", "a floating")),
    ]
}
_ASSIGNED_CODES = {"RST_Type": (0, 1, 2), "LSR_ID": (0, 2), "SSRID": (0, 1)}


def placements(subject: Subject, rng: Random) -> Iterator[Trial]:
    line, starts = subject.line(), SCALAR_STARTS | TILE_STARTS
    where = " or ".join(subject.kinds) if len(subject.kinds) < len(starts) else "any open"
    placed = rule(f"{subject.mnemonic} may stand in {where} bundle", subject.fault)
    for kind in subject.kinds:
        yield placed(f"in {kind} bundle", subject.given(rng), [starts[kind], line])
    home = starts[subject.kinds[0]]
    yield placed("after a compressed start", subject.given(rng), [f"C.{home}", line])
    yield placed("after a header", subject.given(rng), [home, "B.CATR aq", line])

    misplaced = rule("Anywhere else it is a bundle control fault", CONTROL)
    yield misplaced("outside a bundle", subject.given(rng), line)
    yield misplaced("after the bundle's end", subject.given(rng), [home, "BSTOP", line])
    for kind, start in starts.items():
        if kind not in subject.kinds:
            earlier = [home] if kind in SCALAR_STARTS else []
            yield misplaced(f"in {kind} bundle", subject.given(rng), [*earlier, start, line])
    if subject.has_source:
        yield misplaced("which outranks an unavailable source", state(), subject.line("t#1"))


def queue_sources(subject: Subject, queue: str, rng: Random) -> Iterator[Trial]:
    """Where some value makes it fault, the entries that it does not name hold that value."""

    def queued(entries: list[int], others: list[int]) -> State:
        given = subject.given(rng, "zero")
        given.t, given.u = (tuple(entries), tuple(others))[:: 1 if queue == "t" else -1]
        return given

    def decoys(count: int) -> list[int]:
        return [subject.refused[0] if subject.refused else subject.accepted(rng) for _ in range(count)]

    names = [f"{queue}#{age + 1}" for age in range(QUEUE_DEPTH)]
    reads = rule(f"An available {queue.upper()} entry is read, and stays in its queue")
    for age, name in enumerate(names):
        yield reads(name, queued([*decoys(age), subject.accepted(rng)], []), subject.program(name))
    if subject.refused:
        value, fault = subject.refused
        judged = rule("It is the value of that entry that counts", fault)
        for age, name in enumerate(names):
            entries = [value if n == age else subject.accepted(rng) for n in range(QUEUE_DEPTH)]
            yield judged(f"only {name} is refused", queued(entries, []), subject.program(name)[:2])
    missing = rule("An entry that is not available is illegal, whatever the other queue holds", ILLEGAL)
    for age, name in enumerate(names):
        entries = [subject.accepted(rng) for _ in range(age)]
        yield missing(f"no {name}", queued(entries, [2] * (age + 1)), subject.program(name)[:2])


def stage(subject: Subject, rng: Random, form: Form, codes: Codes) -> Scene | None:
    codes = with_constants(rng, form, codes)
    before, after = subject.before, subject.after
    for field in form.shape.fields:
        if field.name in _ASSIGNED_CODES:
            codes[field.name] = rng.choice(_ASSIGNED_CODES[field.name])
        elif field.name == "SSR_ID":
            register = rng.choice([each for each in plain_registers() if each.address < 1 << field.width])
            codes[field.name] = register.address
            before, after = (
                text.replace("ssr", "hl.ssr").replace("THREAD_PTR", register.name) for text in (before, after)
            )
    if subject.mnemonic == "ASSERT" and codes.get("SrcL") == 0:
        return None
    scene = staged(form, codes, {field.name: subject.accepted(rng) for field in sources(form)})
    if "x3" in before:
        hold(scene.given, GPR_NUMBERS["x3"], word(rng))
    return replace(scene, given=in_ring(subject.ring, scene.given), before=[before], after=[after], fault=subject.fault)


def pushes(subject: Subject, queue: str, rng: Random) -> Iterator[Trial]:
    pushed = rule(f"The result becomes {queue}#1, and a full queue loses its oldest entry")
    for depth in range(QUEUE_DEPTH + 1):
        given = subject.given(rng)
        given.t, given.u = (tuple(rng.sample(range(1, 100), depth)) for _ in "tu")
        yield pushed(f"onto {depth} entries", given, subject.program(destination=queue))
    seen = [*subject.program(destination=queue), f"csel zero, zero, {queue}#1, ->a2"]
    yield rule("The next instruction sees the new entry")("read at once", subject.given(rng), seen)


def discards(subject: Subject, rng: Random) -> Iterator[Trial]:
    discarded = rule("Destination codes 0 and 24 to 29 write no register and push no queue")
    for code in 0, *range(GPR_COUNT, PUSH_U):
        given = subject.given(rng)
        fill_queues(given)
        yield discarded(f"code {code}", given, subject.program(destination=DESTINATION_NAMES[code]))
    run = [subject.before, subject.line(destination="zero"), "csel zero, zero, zero, ->t"]
    yield discarded("zero is read afterwards", subject.given(rng), run)
    unknown = subject.line(destination="zero").replace("THREAD_PTR", "0x7ff").replace(" 0,", " 3,")
    fault = CONTROL if subject.mnemonic == "LSRGET" else ILLEGAL
    yield rule("A discarded read is checked all the same", fault)("an unknown register", state(), [SYSTEM, unknown])

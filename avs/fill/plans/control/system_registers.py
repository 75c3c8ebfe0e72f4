"""Reading, writing and swapping the system registers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    ILLEGAL,
    LOWER_RINGS,
    SYSTEM,
    altered,
    any_value,
    code_address,
    in_ring,
    plan,
    rule,
    word,
)
from avs.model import FaultCode
from avs.model.numerics.control import ALL_FLAGS
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.system.registers import BANK_SIZE, Ssr, SystemRegister, system_registers

_BATCH = 6
_INERT = ("DB", "DC", "DW", "TT", "TCR", "MAIR", "IO", "XB", "ACR_PARAM")
"""The debug and translation registers, which 0.58.3 stores and does not act on."""


@dataclass(frozen=True)
class Access:
    mnemonic: str
    reads: bool
    writes: bool

    @property
    def width(self) -> int:
        return 24 if self.mnemonic.startswith("HL.") else 12

    def line(self, register: str, source: str = "a0", destination: str = "a1") -> str:
        operands = [source] * self.writes + [register] + [f"->{destination}"] * self.reads
        return f"{self.mnemonic} {', '.join(operands)}"

    def permits(self, register: SystemRegister) -> bool:
        return (register.readable or not self.reads) and (register.writable or not self.writes)

    def registers(self) -> list[SystemRegister]:
        """All that its field can name in the first bank or, for the long forms, the second."""
        bank = int(self.width > 12)
        return [each for each in system_registers().values() if not each.banked or each.address // BANK_SIZE == bank]

    def setter(self, register: str, source: str) -> str:
        return self.line(register, source, "zero") if self.writes else f"HL.SSRSET {source}, {register}"

    def getter(self, register: str, destination: str) -> str:
        return self.line(register, "zero", destination) if self.reads else f"HL.SSRGET {register}, ->{destination}"


def _keeps_a_word(register: SystemRegister) -> bool:
    return register.readable and register.writable and not register.name.startswith(("CORE_STATE", "TRAPNO"))


@cache
def plain_registers() -> list[SystemRegister]:
    """Those that give back any word on any device."""
    return [each for each in system_registers().values() if _keeps_a_word(each) and not each.name.startswith(_INERT)]


def _round_trip(access: Access, makes: partial[Trial], names: list[str], rng: Random) -> Trial:
    given = state(t=(), u=(), **{f"a{n}": word(rng) for n in range(len(names))})
    run = [access.setter(name, f"a{n}") for n, name in enumerate(names)]
    run += [access.getter(name, f"s{n}") for n, name in enumerate(names)]
    return makes(f"{names[0]} to {names[-1]}", given, [SYSTEM, *run])


def storage(access: Access, rng: Random) -> Iterator[Trial]:
    plain = [each.name for each in access.registers() if _keeps_a_word(each)]
    for inert, tags in (False, ()), (True, (Tag.VERSION_SPECIFIC,)):
        keeps = rule("Each register keeps the word that it is given", None, *tags)
        names = [name for name in plain if name.startswith(_INERT) == inert]
        for at in range(0, len(names), _BATCH):
            yield _round_trip(access, keeps, names[at : at + _BATCH], rng)
    whole = rule("All 64 bits are kept")
    for name, value in ("all ones", -1), ("zero over ones", 0):
        run = ["ssrset a2, GLOBAL_PTR", access.setter("GLOBAL_PTR", "a0"), access.getter("GLOBAL_PTR", "a1")]
        yield whole(name, state(a0=value, a1=~value, a2=~value), [SYSTEM, *run])
    if access.width > 12:
        banks = rule("Each ring has a bank of its own")
        yield _round_trip(access, banks, [f"ETEMP_ACR{ring}" for ring in (0, 1, 2, 4, 8, 15)], rng)
        higher = [each.name for each in plain_registers() if each.address >= 2 * BANK_SIZE]
        yield _round_trip(access, banks, rng.sample(higher, _BATCH), rng)


def reads(access: Access, rng: Random) -> Iterator[Trial]:
    core_state = rule("CORE_STATE holds the ring and the numeric flags")
    for ring in 0, 5:
        given = in_ring(ring, state(a1=-1), rng.randrange(1, 32))
        yield core_state(f"CORE_STATE read in ring {ring}", given, [SYSTEM, access.getter("CORE_STATE", "a1")])
    zero = rule("After reset the pointers are zero")
    enabled = rule("The reference profile enables both kinds of interrupt at reset", None, Tag.VERSION_SPECIFIC)
    for name, reset in ("THREAD_PTR", zero), ("GLOBAL_PTR", zero), ("ECONFIG_ACR0", enabled):
        yield reset(f"{name} after reset", state(a1=-1), [SYSTEM, access.getter(name, "a1")])
    if access.writes:
        exchanges = rule("The old value is read before the new one is written")
        run = [SYSTEM, "ssrset a1, THREAD_PTR", access.line("THREAD_PTR", "a0", "a0"), "ssrget THREAD_PTR, ->a2"]
        yield exchanges("one register as source and destination", state(a0=word(rng), a1=word(rng)), run)
        return
    readable = rule("A read-only register can be read; what it holds is up to the device")
    for each in access.registers():
        if not each.writable:
            yield readable(each.name, state(), [SYSTEM, access.line(each.name)], leeway=any_value("a1"))


def side_effects(access: Access, rng: Random) -> Iterator[Trial]:
    ring = int(access.width > 12)
    bank, put, get = f"_ACR{ring}", access.setter, access.getter

    switches = rule("Writing CORE_STATE sets the ring and the numeric flags at once")
    for old, new, flags in (0, 9, 0b10110), (2, 0, 0b01001), (1, 6, 0):
        given = in_ring(old, state(a0=new | flags << NUMERIC_FLAGS_SHIFT), flags ^ ALL_FLAGS)
        yield switches(f"from ring {old} to ring {new}", given, [SYSTEM, put("CORE_STATE", "a0")])
    run = [SYSTEM, put("CORE_STATE", "a0"), "ssrget ETEMP_ACR0, ->a1"]
    yield rule("The new ring holds for the next instruction", ILLEGAL)("a privilege given up", state(a0=2), run)

    status = "TRAPNO" + bank
    run = [SYSTEM, put(status, "a0"), get(status, "a1")]
    for name, value in ("all ones", -1), ("a word", (drawn := word(rng))), ("its complement", ~drawn):
        yield rule("TRAPNO keeps bits 63:62, 47:24 and 5:0")(f"TRAPNO of {name}", state(a0=value), run)
    if not access.reads or not access.writes:
        run = [SYSTEM, put(status, "a0"), put("EOIEI" + bank, "zero"), get(status, "a1")]
        yield rule("Ending an interrupt clears the top two bits of TRAPNO")("EOIEI", state(a0=-1), run)

    run = [SYSTEM, put("EVBASE" + bank, "a0"), "ssrset a1, CORE_STATE", "ebreak 0"]
    vectors = rule("EVBASE is where the ring's traps go", FaultCode.SOFTWARE_BREAKPOINT)
    yield vectors("EVBASE", state(a0=code_address(rng), a1=ring), run)

    timer = rule("The timer is pending from its deadline on, unless that is zero")
    arm, look = put("TIMER_TIMECMP" + bank, "a0"), f"hl.ssrget IPENDING{bank}, ->a1; hl.ssrget TOPEI{bank}, ->a2"
    yield timer("after reset", state(a1=-1, a2=-1), [SYSTEM, look])
    for name, deadline in ("no deadline", 0), ("a distant deadline", -1):
        yield timer(name, state(a0=deadline, a1=-1, a2=-1), [SYSTEM, arm, look])
    # A deadline of 1 has come unless TIME reads as zero, and then the selects stand in for the timer.
    interrupt = 3 if ring else 1
    run = [SYSTEM, "ssrget TIME, ->a5", arm, look, "csel a5, a1, a3, ->a1; csel a5, a2, a4, ->a2"]
    yield timer("a deadline that has come", state(a0=1, a3=1 << interrupt, a4=interrupt), run, leeway=any_value("a5"))


def execution(access: Access, rng: Random) -> Iterator[Trial]:
    yield from storage(access, rng)
    if access.reads:
        yield from reads(access, rng)
    yield from side_effects(access, rng)


def refused_accesses(access: Access, rng: Random) -> Iterator[Trial]:
    refused = rule("A read-only register cannot be written, nor a write-only one read", ILLEGAL)
    for each in access.registers():
        if not access.permits(each):
            yield refused(each.name, state(a0=1, a1=2), [SYSTEM, access.line(each.name)])
    if access.reads:
        yield refused("nothing is pushed", state(), [SYSTEM, access.line("EOIEI_ACR0", "zero", "t")])


def rings(access: Access, rng: Random) -> Iterator[Trial]:
    refused = rule("Only ring 0 reaches the banks: no other reaches even its own", ILLEGAL)
    for ring in 1, 2, 4, 8, 15:
        for name in "ECSTATE_ACR0", f"DWVR3_ACR{ring if access.width > 12 else 0}":
            yield refused(f"{name} from ring {ring}", in_ring(ring, state(a0=2, a1=3)), [SYSTEM, access.line(name)])
    allowed = rule("Every ring reaches the other registers")
    for ring in LOWER_RINGS:
        trial = _round_trip(access, allowed, ["THREAD_PTR", "GLOBAL_PTR"], rng)
        yield replace(trial, name=f"the pointers from ring {ring}", given=in_ring(ring, trial.given))
    if not access.writes:
        yield allowed("CYCLE from ring 2", in_ring(2, state()), [SYSTEM, access.line("CYCLE")], leeway=any_value("a1"))


def unknown_addresses(access: Access, rng: Random) -> Iterator[Trial]:
    known = system_registers()
    near = {each.address + step for each in access.registers() for step in (-1, 1)}
    near |= {base ^ 1 << bit for base in (0, Ssr.ECSTATE) for bit in range(access.width)}
    near |= {*range(0x0F10, 0x0F17), 0x2F10, 0xFF16, (1 << access.width) - 1}
    refused = rule("An address that names no register is illegal", ILLEGAL)
    for address in sorted(near - known.keys()):
        if 0 <= address < 1 << access.width:
            yield refused(hex(address), state(a0=2, a1=3), [SYSTEM, access.line(hex(address))])


def compressed_reads(name: str, rng: Random) -> Iterator[Trial]:
    pushed = rule(f"C.SSRGET pushes {name} to T, in any ring")
    run = [SYSTEM, "ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR", f"c.ssrget {name}, ->t"]
    for ring, depth, value in (0, 0, word(rng)), (1, 2, -1), (2, 4, word(rng)), (15, 1, 0):
        thread, shared = (value, ~value) if name == "THREAD_PTR" else (~value, value)
        given = state(t=range(1, depth + 1), a0=thread, a1=shared)
        yield pushed(f"onto {depth} entries in ring {ring}", in_ring(ring, given), run)


def compressed_time(rng: Random) -> Iterator[Trial]:
    ordered = rule("C.SSRGET reads the TIME that SSRGET does, which never runs backwards")
    run = "ssrget TIME, ->a0; c.ssrget TIME, ->t; ssrget TIME, ->a1; cmp.geu t#1, a0, ->a2; cmp.geu a1, t#1, ->a3"
    for ring in 0, 2:
        yield ordered(
            f"in ring {ring}", in_ring(ring, state(t=[7])), [SYSTEM, run], leeway=any_value("a0", "a1", "t#1")
        )


def compressed_reserved(rng: Random) -> Iterator[Trial]:
    refused = rule("C.SSRGET names only registers 0, 1 and 16", ILLEGAL)
    for code in sorted(set(range(2, 32)) - {Ssr.TIME}):
        yield refused(f"code {code}", state(t=[7]), [SYSTEM, altered("c.ssrget 0, ->t", {"SSRID": code})])


def plans() -> Iterator[Plan]:
    for name in "SSRGET", "HL.SSRGET", "SSRSET", "HL.SSRSET", "SSRSWAP":
        access = Access(name, reads="SET" not in name, writes="GET" not in name)
        yield plan(name, "EXEC", f"{name} on each kind of register", partial(execution, access))
        yield plan(name, "ACCESS", f"{name} respects a register's direction", partial(refused_accesses, access))
        yield plan(name, "RING", f"Which rings {name} lets at which registers", partial(rings, access))
        yield plan(name, "UNKNOWN", f"{name} refuses an unassigned address", partial(unknown_addresses, access))
    yield plan("C.SSRGET", "EXEC", "C.SSRGET reads THREAD_PTR", partial(compressed_reads, "THREAD_PTR"))
    yield plan("C.SSRGET", "GLOBAL", "C.SSRGET reads GLOBAL_PTR", partial(compressed_reads, "GLOBAL_PTR"))
    yield plan("C.SSRGET", "TIME", "C.SSRGET reads TIME", compressed_time)
    yield plan("C.SSRGET", "RSVD", "C.SSRGET refuses every other register", compressed_reserved)

"""Reading, writing and swapping the system registers."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.forms import Form
from avs.model.numerics.control import ALL_FLAGS
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import BANK_SIZE, RING_COUNT, Ssr, SystemRegister, system_registers
from avs.stimulus.call import forms_named, sources
from avs.stimulus.control import SYSTEM, code_address, programs
from avs.stimulus.recipes.system import ACCESSES, INERT, keeps_a_word
from avs.stimulus.trial import Answer, Trial, state
from avs.stimulus.words import positive

_GETTERS = [form for form in ACCESSES if not sources(form)]
_COMPRESSED = forms_named("C.SSRGET")
_BATCH = RING_COUNT


def _line(form: Form, register: str, source: str = "a0", destination: str = "a1") -> str:
    operands = [source] * len(sources(form)) + [register] + [f"->{destination}"] * len(form.outputs)
    return f"{form.mnemonic} {', '.join(operands)}"


def _put(form: Form, register: str, source: str = "a0") -> str:
    """By the form if it writes."""
    return _line(form, register, source, "zero") if sources(form) else f"hl.ssrset {source}, {register}"


def _get(form: Form, register: str, destination: str = "a1") -> str:
    """By the form if it reads."""
    return _line(form, register, "zero", destination) if form.outputs else f"hl.ssrget {register}, ->{destination}"


def _home(form: Form) -> int:
    """The bank in which a form is tried most: the second for the long forms, which alone reach it."""
    return int(form.mnemonic.startswith("HL."))


def _registers(form: Form) -> list[SystemRegister]:
    return [each for each in system_registers().values() if not each.banked or each.address // BANK_SIZE == _home(form)]


def _permits(form: Form, register: SystemRegister) -> bool:
    return (register.readable or not form.outputs) and (register.writable or not sources(form))


def _round_trip(rng: Random, form: Form, name: str, registers: Sequence[str], ring: int = 0) -> Trial:
    """All are written before any is read, so that two which share their storage show it."""
    first, step = rng.getrandbits(64), rng.getrandbits(64)
    results = dict(zip(GPR_NAMES[-len(registers) :], registers, strict=True))
    run = [SYSTEM, *(f"{_put(form, each)}; add a0, a1, ->a0" for each in registers)]
    run += [_get(form, each, result) for result, each in results.items()]
    answer = Answer(words={result: first + n * step for n, result in enumerate(results)})
    tags = [Tag.VERSION_SPECIFIC] * registers[0].startswith(INERT)
    return Trial(name, state(ring=ring, a0=first, a1=step), run, answer=answer, tags=tags)


@aspect("Each register keeps all of the word that it is given, in each ring's bank", of=ACCESSES)
def storage(rng: Random, form: Form) -> Iterator[Trial]:
    kept = [each.name for each in _registers(form) if keeps_a_word(each)]
    for inert in False, True:
        names = [name for name in kept if name.startswith(INERT) == inert]
        for batch in (names[at : at + _BATCH] for at in range(0, len(names), _BATCH)):
            yield _round_trip(rng, form, f"{batch[0]} to {batch[-1]}", batch)
    for name in (each.removesuffix("_ACR1") for each in kept if each.endswith("_ACR1")):
        banks = [each.name for each in system_registers().values() if each.name.startswith(f"{name}_ACR")]
        if len(banks) > 1:
            yield _round_trip(rng, form, f"{name} of every ring", banks)
    run = [SYSTEM, "ssrset a2, GLOBAL_PTR", _put(form, "GLOBAL_PTR"), _get(form, "GLOBAL_PTR")]
    for name, value in ("all ones", -1), ("zero over ones", 0):
        yield Trial(name, state(a0=value, a1=~value, a2=~value), run, answer=Answer(words={"a1": value}))


@aspect("After reset the pointers are zero, and both kinds of interrupt are enabled", of=ACCESSES)
def reset_values(rng: Random, form: Form) -> Iterator[Trial]:
    for name in ["THREAD_PTR", "GLOBAL_PTR", "ECONFIG_ACR0"] * len(form.outputs):
        tags = [Tag.VERSION_SPECIFIC] * name.startswith("ECONFIG")
        yield Trial(f"{name} after reset", state(a1=-1), [SYSTEM, _get(form, name)], tags=tags)


@aspect("A read-only register can be read; what it holds is up to the device", of=_GETTERS)
def read_only(rng: Random, form: Form) -> Iterator[Trial]:
    for each in (each for each in _registers(form) if not each.writable):
        rings = range(RING_COUNT) if each.banked and _home(form) else [0]
        run = [_get(form, hex(each.address % BANK_SIZE + ring * BANK_SIZE), GPR_NAMES[3 + ring]) for ring in rings]
        yield Trial(each.name, state(), [SYSTEM, *run])


@aspect("The old value is read before the new one is written", of=forms_named("SSRSWAP"))
def exchange(rng: Random, form: Form) -> Iterator[Trial]:
    run = [SYSTEM, "ssrset a1, THREAD_PTR; ssrswap a0, THREAD_PTR, ->a0; ssrget THREAD_PTR, ->a2"]
    yield Trial("one register as source and destination", state(a0=positive(rng), a1=positive(rng)), run)


@aspect("CORE_STATE is the ring and the numeric flags, and a write holds for the next instruction", of=ACCESSES)
def core_state(rng: Random, form: Form) -> Iterator[Trial]:
    for old, new, flags in (0, 9, 0b10110), (2, 0, 0b01001), (1, 6, 0), (5, 15, ALL_FLAGS):
        given = state(ring=old, a0=state(ring=new, flags=flags).core_state, flags=flags ^ ALL_FLAGS)
        run = [SYSTEM, "ssrget CORE_STATE, ->a1" if sources(form) else _get(form, "CORE_STATE")]
        yield Trial(f"from ring {old} to ring {new}", given, [*run, _line(form, "CORE_STATE", "a0", "a2")])
    run = [SYSTEM, _put(form, "CORE_STATE"), _get(form, "ETEMP_ACR0")]
    yield Trial("a privilege given up", state(a0=2), run, breaks=Rule.BANK_FROM_RING_0)


@aspect("TRAPNO keeps bits 63:62, 47:24 and 5:0, and the end of an interrupt clears the top two", of=ACCESSES)
def trap_status(rng: Random, form: Form) -> Iterator[Trial]:
    status, drawn = f"TRAPNO_ACR{_home(form)}", rng.getrandbits(64)
    for name, value in ("all ones", -1), ("a word", drawn), ("its complement", ~drawn):
        answer = Answer(words={"a1": value & 0xC000_FFFF_FF00_003F})
        yield Trial(
            f"TRAPNO of {name}", state(a0=value), [SYSTEM, _put(form, status), _get(form, status)], answer=answer
        )
    for ring in range(RING_COUNT if _home(form) else form.mnemonic != "SSRSWAP"):
        status, end = f"TRAPNO_ACR{ring}", _put(form, f"EOIEI_ACR{ring}", "zero")
        yield Trial(f"EOIEI_ACR{ring}", state(a0=-1), [SYSTEM, _put(form, status), end, _get(form, status)])


@aspect("EVBASE is where the ring's traps go", of=filter(sources, ACCESSES))
def vector(rng: Random, form: Form) -> Iterator[Trial]:
    run = [SYSTEM, _put(form, f"EVBASE_ACR{_home(form)}"), "ssrset a1, CORE_STATE; ebreak 0"]
    yield Trial("EVBASE", state(a0=code_address(rng), a1=_home(form)), run, breaks=Rule.NO_BREAKPOINT)


@aspect("The timer is pending from its deadline on, unless that is zero", of=ACCESSES)
def timer(rng: Random, form: Form) -> Iterator[Trial]:
    ring = _home(form)
    arm = _put(form, f"TIMER_TIMECMP_ACR{ring}")
    look = f"hl.ssrget IPENDING_ACR{ring}, ->a1; hl.ssrget TOPEI_ACR{ring}, ->a2"
    yield Trial("the timer after reset", state(a1=-1, a2=-1), [SYSTEM, look])
    for name, deadline in ("no deadline", 0), ("a distant deadline", -1):
        yield Trial(name, state(a0=deadline, a1=-1, a2=-1), [SYSTEM, arm, look])
    # A deadline of 1 has come unless TIME reads as zero, and then the selects stand in for the timer.
    run = [SYSTEM, "ssrget TIME, ->a5", arm, look, "csel a5, a1, a3, ->a1; csel a5, a2, a4, ->a2"]
    interrupt = 3 if ring else 1
    yield Trial("a deadline that has come", state(a0=1, a3=1 << interrupt, a4=interrupt), run)


@aspect("A read-only register cannot be written, nor a write-only one read", of=ACCESSES)
def directions(rng: Random, form: Form) -> Iterator[Trial]:
    for each in (each for each in _registers(form) if not _permits(form, each)):
        rule = Rule.SYSTEM_REGISTER_WRITABLE if each.readable else Rule.SYSTEM_REGISTER_READABLE
        yield Trial(each.name, state(a0=1, a1=2), [SYSTEM, _line(form, each.name)], breaks=rule)
    if form.outputs:
        run = [SYSTEM, _line(form, "EOIEI_ACR0", "zero", "t")]
        yield Trial("nothing is pushed", state(), run, breaks=Rule.SYSTEM_REGISTER_READABLE)


@aspect("Only ring 0 reaches the banks, and every ring reaches the other registers", of=ACCESSES)
def rings(rng: Random, form: Form) -> Iterator[Trial]:
    permitted = [each for each in _registers(form) if _permits(form, each)]
    banked = [each for each in permitted if each.banked]
    for each, ring in [*zip(banked, cycle(range(2, RING_COUNT)), strict=False), *((each, 1) for each in banked)]:
        own = system_registers().get(each.address % BANK_SIZE + _home(form) * ring * BANK_SIZE, each)
        run = [SYSTEM, _line(form, own.name)]
        yield Trial(f"{own.name} from ring {ring}", state(ring=ring, a0=2, a1=3), run, breaks=Rule.BANK_FROM_RING_0)
    run = [SYSTEM, _line(form, "ECSTATE_ACR0")]
    yield Trial("the first bank from the last ring", state(ring=15), run, breaks=Rule.BANK_FROM_RING_0)
    common = [each for each in permitted if not each.banked]
    kept = [each.name for each in common if keeps_a_word(each)]
    for ring in range(1, RING_COUNT):
        trial = _round_trip(rng, form, f"the others from ring {ring}", kept, ring)
        yield trial.but(run=[*trial.run, *(_get(form, each.name, "a2") for each in common if not each.writable)])


@aspect("An address that names no register is illegal", of=ACCESSES)
def unknown_addresses(rng: Random, form: Form) -> Iterator[Trial]:
    width = form.inputs[-1].width
    near = {each.address + step for each in _registers(form) for step in (-1, 1)}
    near |= {base ^ 1 << bit for base in (0, Ssr.ECSTATE) for bit in range(width)}
    near |= {*range(0x0F10, 0x0F17), 0x2F10, 0xFF16, (1 << width - 1) - 1, (1 << width) - 1}
    unknown = (hex(address) for address in sorted(near - system_registers().keys()) if 0 <= address < 1 << width)
    rows = {address: [SYSTEM, _line(form, address)] for address in unknown}
    return programs(rows, state(a0=2, a1=3), breaks=Rule.SYSTEM_REGISTER_EXISTS)


@aspect("It pushes GLOBAL_PTR to T, in any ring", of=_COMPRESSED, name="global-pointer", pointer="GLOBAL_PTR")
@aspect("It pushes THREAD_PTR to T, in any ring", of=_COMPRESSED, name="thread-pointer", pointer="THREAD_PTR")
def pushed_pointer(rng: Random, form: Form, pointer: str) -> Iterator[Trial]:
    (other,) = {"THREAD_PTR", "GLOBAL_PTR"} - {pointer}
    for ring, depth, value in (0, 0, positive(rng)), (1, 2, -1), (2, 4, positive(rng)), (15, 1, 0):
        entries = (f"c.movi {n + 1}, ->t" for n in range(depth))
        run = [SYSTEM, *entries, f"ssrset a0, {pointer}; ssrset a1, {other}; c.ssrget {pointer}, ->t"]
        given = state(ring=ring, a0=value, a1=~value)
        yield Trial(f"onto {depth} entries in ring {ring}", given, run, answer=Answer(words={"t#1": value}))


@aspect("It reads the TIME that SSRGET does, which never runs backwards", of=_COMPRESSED)
def time(rng: Random, form: Form) -> Iterator[Trial]:
    run = [SYSTEM, "c.movi 7, ->t; ssrget TIME, ->a0; c.ssrget TIME, ->t; ssrget TIME, ->a1"]
    run += ["cmp.geu t#1, a0, ->a2; cmp.geu a1, t#1, ->a3"]
    return (Trial(f"in ring {ring}", state(ring=ring), run, answer=Answer(words={"a2": 1, "a3": 1})) for ring in (0, 2))

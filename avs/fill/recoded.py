"""The plans for what 0.59.0 changes. Its other cases are those of 0.58.3, recoded as they are run."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from avs.dut_adapters.releases import SURVEYS
from avs.fill.aspect import all_aspects
from avs.fill.plan import Plan, own_id
from avs.model import PTO, Rule, Word, assemble, disassemble, instruction_set
from avs.model.access import LINE_SIZE
from avs.model.bits import WORD_MASK, signed
from avs.model.block import scalar_start
from avs.model.forms import Edge, Form, Unit
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW, Control
from avs.model.numerics.formats import FP32, FP64
from avs.model.registers import GPR_NUMBERS
from avs.model.scalar.atomics import RECODED_FORMS
from avs.model.scalar.floating import ROUNDINGS
from avs.model.spec import FROM_0_59
from avs.model.state import DEFAULT_MEMORY_SIZE
from avs.stimulus import floats
from avs.stimulus.batches import Setting, settings
from avs.stimulus.call import POISON, Call, forms_named, hold, staged
from avs.stimulus.control import FLOATING, STANDARD, SYSTEM
from avs.stimulus.floats import Named
from avs.stimulus.legal import a_call
from avs.stimulus.recipes.accesses import atomic, data_address, size_of
from avs.stimulus.trial import SAME_RULE, Answer, Trial, state
from avs.suite.catalog import ONLY_FROM_0_59
from avs.vector_file.schema import DEFAULT_TPC

_RELEASE = FROM_0_59.first
_ISA = instruction_set(release=_RELEASE)
_CODING = "The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store"
_LINE, _OPCODE_WIDTH = 0x800, 7
_SWAPS = {1: "SWAPB", 2: "SWAPH", 4: "SWAPW", 8: "SWAPD"}
_SET_ASIDE = {
    "DMA": {"DMA.FREE.S": 0x0401_700B, "DMA.FREE.L": 0x0601_700B},
    "MCOPY": {"MCOPY.DS": 0x2231_12B1, "MCOPY.DL": 0x2631_12B1},
}
_Make = Callable[[Random, Form], Iterator[Trial]]


def recoded_plans() -> Iterator[Plan]:
    """One vector for each instruction that has changed."""
    revised = [form for form in _ISA.forms if form.original]
    starts = [form for form in _ISA.forms if form in (*scalar_start.FORMS, *scalar_start.LATER_FORMS)]
    changes: list[tuple[_Make, list[Form]]] = [
        (_atomic, RECODED_FORMS),
        (_retired_codes, revised),
        (_lasting_codes, [form for form in revised if form.unit is Unit.AGU]),
        (_conversions, [form for form in revised if form.unit is Unit.FSU]),
        (_calls, scalar_start.LATER_FORMS),
        (_led_away, [*starts, *(form for form in forms_named("B.HINT") if form.edge is Edge.IMPLIED)]),
        (_long_fills, forms_named("MSET")),
        (_set_aside, forms_named(" ".join(_SET_ASIDE))),
        (_thread_id, forms_named("SSRGET HL.SSRGET")),
        (_misplaced_barriers, _ISA.by_mnemonic["SYNC.CORE"]),
    ]
    parts: dict[str, list[tuple[_Make, Form]]] = {}
    for make, forms in changes:
        for form in forms:
            parts.setdefault(form.mnemonic, []).append((make, form))
    for name, each in parts.items():
        yield Plan(own_id(name, ONLY_FROM_0_59), name, f"{name} in {_RELEASE}", partial(_trials, each))


def _trials(parts: list[tuple[_Make, Form]], rng: Random) -> Iterator[Trial]:
    return (trial.but(releases=FROM_0_59) for make, form in parts for trial in make(rng, form))


def _neighbours(call: Call) -> Iterator[Trial]:
    bits, size = call.word
    for position in range(_OPCODE_WIDTH, 8 * size):
        word = Word(bits ^ 1 << position, size)
        if SURVEYS[_RELEASE].stays_illegal(word) and not _ISA.decode(word):
            yield call.refused_with_bit_inverted(position)


def _retired_codes(rng: Random, form: Form) -> Iterator[Trial]:
    """Each word would have run in the earlier release."""
    original = form.original or form
    for old, field in zip(original.inputs, form.inputs, strict=True):
        for code in range(1 << field.width) if old is not field else ():
            if old.is_legal(code) and not field.is_legal(code):
                yield a_call(rng, original, {field.name: code}).refused_with_code(field, code)


def _conversions(rng: Random, form: Form) -> Iterator[Trial]:
    for setting in settings(form, range(8)):
        source, named = setting.dtype, _new_operands(rng, setting)
        for mode, rounding in enumerate(ROUNDINGS[: 4 if setting.target.is_float else 1]):
            settled = {
                name: each
                for name, each in named.items()
                if floats.is_settled(source, setting.target, each[0] & source.mask, Control(rounding))
                if not mode or (setting.result(each).flags & INEXACT and "odd" not in name)
            }
            for trial in setting.but(mode=mode).trials(settled):
                yield trial.but(rule=trial.rule.replace(SAME_RULE, "Each type code chooses among four widths"))
        if source is FP32 and not setting.target.is_float:
            yield from _out_of_range(setting)


def _new_operands(rng: Random, setting: Setting) -> Named:
    """Between types that 0.58.3 had too, only the results that were open are new."""
    source, target = setting.dtype, setting.target
    named = floats.class_operands(source) | floats.coarse(floats.conversion_edges(source, target))
    if source.bits < 32:
        return {name: (bits | rng.getrandbits(4) << source.bits,) for name, (bits,) in named.items()}
    if target.is_float:
        return named if target.bits < 32 else {}
    return {name: each for name, each in named.items() if source is FP64 and setting.result(each).flags & OVERFLOW}


def _lasting_codes(rng: Random, form: Form) -> Iterator[Trial]:
    """Most such cases of 0.58.3 have a `.neg` among their words."""
    return all_aspects()[form.mnemonic]["every-code"].about(form).trials(rng)


def _out_of_range(setting: Setting) -> Iterator[Trial]:
    whole, span = setting.target.integers, 1 << setting.target.bits
    rows = {"nan": 0, "inf": whole[-1], "-inf": whole[0]}, {str(span * 5 // 4): span // 4}
    rule = "A NaN gives 0 and an infinity an end of the range, and both are invalid; a number wraps, and overflows"
    for results, flags in zip(rows, (INVALID, OVERFLOW | INEXACT), strict=True):
        operands = list(floats.written(setting.dtype, ", ".join(results)).values())
        words = {f"t#{age}": value for age, value in enumerate(reversed(results.values()), 1)}
        answer = Answer(words=words, flags=flags)
        yield setting.trial(f"{setting}: just {', '.join(results)}", operands, answer=answer, rule=rule)


def _calls(rng: Random, form: Form) -> Iterator[Trial]:
    rule = "CALL leaves the next word's address in ra and as the return address, and jumps at the commit"
    (field,), after = form.inputs, DEFAULT_TPC + 4
    for code in 0, 1, 0x0_FFFF, 0x1_0000, 0x1_FFFF, 0x0_AAAA, 0x1_5555, 0x0_CCCC, 0x1_0F0F, 0x1_FF00:
        call, target = staged(form, {field.name: code}, {}), DEFAULT_TPC + 2 * signed(code, field.width)
        hold(call.given, GPR_NUMBERS["ra"], POISON)
        answer = Answer(words={"ra": after, "s0": DEFAULT_TPC, "s1": target, "tpc": target})
        shown = call.but(after=["lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP"])
        yield shown.trial(f"CALL by {code:#x}", rule=rule, answer=answer)
    call = staged(form, {field.name: 0x400}, {})
    back = call.but(after=["BSTOP; C.BSTART.STD RET; C.BSTOP"])
    yield back.trial("CALL and return", rule=rule, answer=Answer(words={"tpc": after}))
    yield call.between([SYSTEM], ["lsrget 0, ->s0; BSTOP"]).trial("CALL ends a bundle", rule=rule)
    yield from _neighbours(call)


def _led_away(rng: Random, form: Form) -> Iterator[Trial]:
    rule = "A word that ends a bundle whose transfer is taken does nothing else"
    word, steps = staged(form, {}, {}).word, rng.randrange(0x400, 0x480)
    spelt, target = disassemble(word, _ISA), Answer(words={"tpc": DEFAULT_TPC + 2 * steps, "ra": POISON})
    yield Trial(f"{spelt} after a jump", state(ra=POISON), [f"BSTART DIRECT, {steps}", word], rule, answer=target)
    program: list[str | Word] = [f"BSTART COND, {steps}; setc.eq zero, zero", word, "lsrget 0, ->s0"]
    yield Trial(f"{spelt} opens no bundle", state(), program, rule, breaks=Rule.INSTRUCTION_IN_BUNDLE)


def _long_fills(rng: Random, form: Form) -> Iterator[Trial]:
    def fill(address: int, length: int, value: int = 0xA5) -> Call:
        return staged(form, {}, {"RegSrc0": address, "RegSrc1": value, "RegSrc2": length})

    rule = "MSET fills a range of any length, unless it wraps or leaves memory"
    for length in 64, 65, 127, 128, 256, 257, 1024:
        address, value = 0x400 + rng.randrange(64), rng.getrandbits(64) | 1
        answer = Answer(memory={address - 1: bytes([0, *[value & 0xFF] * length, 0])})
        yield fill(address, length, value).trial(f"{length} bytes", rule=rule, answer=answer)
    for address, length in (DEFAULT_MEMORY_SIZE - 64, 65), (0x400, 2**16 + 1), (0x400, 2**32 + 1), (0, WORD_MASK):
        yield fill(address, length).refused(f"{length:#x} bytes from {address:#x}", Rule.ACCESS_IN_MEMORY, rule=rule)
    for address, length in (WORD_MASK, 1), (WORD_MASK - 7, 16), (0x400, WORD_MASK):
        yield fill(address, length).refused(f"{length:#x} bytes from {address:#x}", Rule.FILL_WITHIN_LIMIT, rule=rule)


def _set_aside(rng: Random, form: Form) -> Iterator[Trial]:
    for name, bits in _SET_ASIDE[form.mnemonic].items():
        given, rule = state(a0=_LINE, a1=0x400, a2=8, a3=POISON), "An encoding that is only reserved is illegal"
        yield Trial(name, given, [Word(bits, 4)], rule, breaks=Rule.WORD_DECODES)


def _thread_id(rng: Random, form: Form) -> Iterator[Trial]:
    rule = "THREAD_ID is the number of the PE, in every ring"
    for ring in 0, 1, 2, 15:
        given, program = state(a0=POISON), f"BSTART.SYS FALL; {form.mnemonic} THREAD_ID, ->a0; BSTOP"
        given.core_state = ring
        yield Trial(f"the first PE, in ring {ring}", given, program, rule, answer=Answer(words={"a0": 0}))


def _misplaced_barriers(rng: Random, form: Form) -> Iterator[Trial]:
    """One that is well placed waits for the other PEs, which no case can start."""
    call, rule = staged(form, {}, {}), "SYNC.CORE stands alone between BSTART.SYS and BSTOP"
    yield call.refused("in no bundle", Rule.INSTRUCTION_IN_BUNDLE, rule=rule)
    for before, breaks in {
        STANDARD: Rule.IN_SYSTEM_BUNDLE,
        FLOATING: Rule.IN_SYSTEM_BUNDLE,
        "C.BSTART.SYS FALL": Rule.SYNC_FOLLOWS_START,
        "C.BSTART.SYS FALL; c.movi 1, ->a0": Rule.SYNC_FOLLOWS_START,
        "BSTART.SYS FALL; addi zero, 1, ->a0": Rule.SYNC_FOLLOWS_START,
    }.items():
        yield call.between([before]).refused(f"after {before}", breaks, rule=rule)
    yield from _neighbours(call.between([SYSTEM]))


def _atomic(rng: Random, form: Form) -> Iterator[Trial]:
    call = atomic(rng, form, data_address(rng, 8), rng.getrandbits(64), rng.getrandbits(64))
    for hinted in call, *(call.recoded({name: 1}) for name in ("aq", "rl", "far") if name in call.codes):
        yield hinted.trial(disassemble(hinted.word, _ISA), rule=_CODING)
    yield from _neighbours(call)
    if form.mnemonic not in PTO.by_mnemonic:
        yield from _of_a_new_form(rng, form)


def _of_a_new_form(rng: Random, form: Form) -> Iterator[Trial]:
    yield from _as_its_relatives(rng, form)
    rule = all_aspects()["SC.D"]["survivals"].rule
    reserve, store = assemble("lr.d [s0], ->zero; sc.d s0, [s0], ->t", _ISA)
    for name, line, status in ("in the reserved line", _LINE, 1), ("just past it", _LINE - LINE_SIZE, 0):
        call = atomic(rng, form, _LINE, rng.getrandbits(64), 1)
        hold(call.given, GPR_NUMBERS["s0"], line)
        yield call.between([reserve], [store]).trial(name, rule=rule, answer=Answer(words={"t#1": status}))


def _as_its_relatives(rng: Random, form: Form) -> Iterator[Trial]:
    """The aspects of SW.ADD that suit its size, less the trials that need anything but the form itself."""
    suited = {"updates", *all_aspects()[_SWAPS[size_of(form)]]} - {"reissue"}
    for aspect in (each for name, each in all_aspects()["SW.ADD"].items() if name in suited):
        for trial in aspect.about(form).trials(rng):
            is_alone = all((each := _ISA.decode(word)) and each.form is form for word in trial.program)
            if is_alone and not (trial.hidden or trial.given.system_registers or trial.given.pes_differ):
                yield trial.but(name=f"{trial.name}, for {aspect.name}")

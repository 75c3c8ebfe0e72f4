"""The type fields of the floating-point instructions: every assigned code, and every reserved one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.case import Leeway
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.floating.probe import (
    FORMS,
    Answer,
    Probe,
    allowing,
    drawn,
    suffixes,
    tabled,
    together,
    trials_of,
    written,
)
from avs.fill.plans.floating.stimulus import BOUNDARIES, TO_FLOAT, TO_INTEGER
from avs.model import FaultCode, assemble
from avs.model.numerics.control import ALL_FLAGS
from avs.model.numerics.convert import convert
from avs.model.numerics.formats import FLOAT_TYPES, HIF4X2, TF32, DataType, FloatType
from avs.model.registers import PUSH_T
from avs.model.scalar.floating import FLOAT_TARGETS, INTEGER_TARGETS
from avs.model.state import NUMERIC_FLAGS_SHIFT

_UPPER_HALVES = (0xFFFF_FFFF, 0x7FF0_0001, 0x0000_0001, 0x8000_0000)
"""NaNs and numbers, were the whole register read."""


def assigned(mnemonic: str, rng: Random) -> Iterator[Trial]:
    wide, narrow = suffixes(mnemonic)
    probes = [probe for probe in tabled(mnemonic, BOUNDARIES[mnemonic]) if not probe.other_answers]
    rule = "SrcType 1 reads the low 32 bits alone, and a narrow result is extended"
    numbers = [probe for probe in probes if probe.suffix == narrow and "nan" not in probe.label]
    for n in (1, 2):
        yield together([_with_upper_halves(rng, probe) for probe in rng.sample(numbers, 3)], rule, f"{narrow} {n}")
    whole = [probe for probe in probes if probe.suffix == wide]
    whole = [probe for probe in whole if replace(probe, suffix=narrow).answer != probe.answer]
    yield together(rng.sample(whole, 2), "SrcType 0 reads all 64 bits", wide)
    if mnemonic in TO_INTEGER:
        yield from _integer_targets(mnemonic)
    if mnemonic in TO_FLOAT:
        yield from _float_targets(rng, mnemonic)


def _with_upper_halves(rng: Random, probe: Probe) -> Probe:
    return replace(probe, operands=tuple(operand | rng.choice(_UPPER_HALVES) << 32 for operand in probe.operands))


def _integer_targets(mnemonic: str) -> Iterator[Trial]:
    rule = "DstType gives the integer's range and how it is extended; outside the range the result is the indefinite"
    for code, (name, dtype) in INTEGER_TARGETS.items():
        inside, outside = ("fd2", "fs2") if dtype.bits > 16 or code % 2 else ("fs2", "fd2")
        least, stop = dtype.integers.start, dtype.integers.stop
        greatest = f"2^{stop.bit_length() - 1}-ulp" if dtype.bits == 64 else str(stop - 1)
        probes = [written(mnemonic, inside + name, text) for text in dict.fromkeys((str(least), greatest))]
        if name != "bool":  # Nothing says what is true of other numbers.
            probes += [written(mnemonic, outside + name, text) for text in (str(stop), str(2 * least - 1))[code % 2 :]]
        yield from trials_of(probes, rule)


def _float_targets(rng: Random, mnemonic: str) -> Iterator[Trial]:
    sources = [suffix[:3] for suffix in suffixes(mnemonic)]
    rule = "DstType 0 is FP64, and 1 is FP32"
    for source in sources:
        yield together([drawn(rng, mnemonic, source + target) for target in ("fd", "fs")], rule, f"{source}fd and fs")
    rule = "DstType 2 to 14 fix the result's width, and leave open which format of that width it has"
    for code, (name, dtype) in list(FLOAT_TARGETS.items())[2:]:
        width = _width(dtype)
        for source, sign in zip(sources, ("", "-" * (mnemonic != "UCVTF" and width != 8)), strict=True):
            number = "1.3" if mnemonic == "FCVT" else "1" if width == 4 else "5" if width < 16 else "12345"
            probe = written(mnemonic, source + name, sign + number)
            trial = together([probe], rule, f"code {code} from {source[:2]}")
            if formats := [each for each in FLOAT_TYPES if each is not HIF4X2 and width in (_width(each), each.bits)]:
                formats = [each for each in formats if width != 8 or _width(each) == 8]
                yield allowing(trial, [_converted(probe, each, width) for each in formats])
            else:
                open_bits = {"t#1": (1 << width) - 1, "core_state": ALL_FLAGS << NUMERIC_FLAGS_SHIFT}
                yield replace(trial, leeway=Leeway(open_bits))


def _width(dtype: FloatType) -> int:
    """That of the scalar destination whose code the tile type shares."""
    return {TF32: 19, HIF4X2: 9}.get(dtype, dtype.mask.bit_length())


def _converted(probe: Probe, target: DataType, width: int) -> Answer:
    bits, flags = convert(probe.dtype, target, probe.operands[0])
    return Answer(int(bits) >> max(target.mask.bit_length() - width, 0), flags)


def reserved(mnemonic: str, rng: Random) -> Iterator[Trial]:
    """The operands would raise a flag, were they read."""
    form = FORMS[mnemonic]
    probe = Probe(mnemonic, suffixes(mnemonic)[0], (0,) * len(form.source_positions))
    legal = form.codes(assemble(probe.line(["a0"] * 3, "a1"))[0].bits)
    given = state(a0=0x7FF0_0001_7F80_0001, a1=rng.getrandbits(16), t=[rng.getrandbits(16)])
    rule = "A reserved type code faults before any effect"
    for field, codes in (("SrcType", range(2, 4)), ("DstType", range(15, 32))):
        for code in codes if field in legal else ():
            word = form.encode(legal | {field: code} | ({"RegDst": PUSH_T} if code % 2 else {}))
            yield Trial(f"{field} {code}", given, [word], rule, FaultCode.ILLEGAL_INSTRUCTION)


def plans() -> Iterator[Plan]:
    for mnemonic in FORMS:
        prefix = f"PTO-AVS-FSU-{mnemonic}"
        yield Plan(f"{prefix}-TYPE-001", mnemonic, f"{mnemonic} with each type code", partial(assigned, mnemonic))
        yield Plan(f"{prefix}-RSVD-001", mnemonic, f"{mnemonic} refuses the other codes", partial(reserved, mnemonic))

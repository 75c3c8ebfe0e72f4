"""One floating-point instruction with its operands, the answers that a device may give, and trials made of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from avs.case import Tag
from avs.fill.plan import Trial, state
from avs.fill.plans.floating.notation import bits_of
from avs.fill.plans.floating.stimulus import COMPARISONS, FUSED, SUBTRACTING, TO_INTEGER, Table
from avs.fill.scene import hold
from avs.model import Outcome, State, run
from avs.model.numerics.classify import is_infinite, is_nan, is_zero
from avs.model.numerics.control import ALL_FLAGS, INEXACT, INVALID, OVERFLOW
from avs.model.numerics.formats import FP32, FP64, S32, S64, U32, U64, DataType
from avs.model.registers import GPR_NAMES, QUEUE_DEPTH, SOURCE_NAMES
from avs.model.scalar import floating
from avs.model.state import NUMERIC_FLAGS_SHIFT

FORMS = {form.mnemonic: form for form in floating.FORMS}
_SOURCE_TYPES = {"fd": FP64, "fs": FP32, "sd": S64, "sw": S32, "ud": U64, "uw": U32}
_SUFFIXES = {
    "FCVT": ("fd2fs", "fs2fd"),
    "SCVTF": ("sd2fd", "sw2fs"),
    "UCVTF": ("ud2fd", "uw2fs"),
    **dict.fromkeys(TO_INTEGER, ("fd2sd", "fs2sw")),
}


class Answer(NamedTuple):
    value: int
    flags: int


@dataclass(frozen=True)
class Probe:
    mnemonic: str
    suffix: str
    operands: tuple[int, ...]
    label: str = ""
    mode: int = 0
    """The rounding bits of core_state."""

    @property
    def dtype(self) -> DataType:
        return _SOURCE_TYPES[self.suffix[:2]]

    def line(self, sources: Sequence[str], destination: str) -> str:
        return f"{self.mnemonic}.{self.suffix} {', '.join(sources[: len(self.operands)])}, ->{destination}"

    @cached_property
    def answer(self) -> Answer:
        trial = together([self], "")
        after = run(trial.given, trial.program).state
        return Answer(after.t[0], after.core_state >> NUMERIC_FLAGS_SHIFT & ALL_FLAGS)

    @cached_property
    def other_answers(self) -> list[Answer]:
        """What else the numeric profile allows; docs/numerics.md says why."""
        (value, flags), dtype = self.answer, self.dtype
        if self.mnemonic == "FEXP" and flags & (INEXACT | OVERFLOW) == INEXACT and value > 1:
            return [Answer(value - 1, flags), Answer(value + 1, flags)]
        if self.mnemonic not in FUSED:
            return []
        a, b, c = (operand & dtype.mask for operand in self.operands)
        if is_nan(dtype, c) and any(is_zero(dtype, x) and is_infinite(dtype, y) for x, y in ((a, b), (b, a))):
            return [Answer(value, flags ^ INVALID)]
        if self.mnemonic.startswith("FN") and is_zero(dtype, value) and not flags:
            plain = replace(self, mnemonic=self.mnemonic.replace("N", "")).answer
            return [Answer(value ^ dtype.sign_bit, flags)] * (plain.value == value)
        return []

    def with_operand(self, position: int, value: int) -> "Probe":
        return replace(self, operands=(*self.operands[:position], value, *self.operands[position + 1 :]))


def suffixes(mnemonic: str) -> tuple[str, str]:
    """A usual one for the wide source type, and one for the narrow."""
    return _SUFFIXES.get(mnemonic, ("fd", "fs"))


def arity(mnemonic: str) -> int:
    return len(FORMS[mnemonic].source_positions)


def tags(mnemonic: str) -> tuple[Tag, ...]:
    return () if mnemonic in (*COMPARISONS, "FABS", "FMIN", "FMAX") else (Tag.NUMERIC_PROFILE,)


def written(mnemonic: str, suffix: str, row: str, mode: int = 0) -> Probe:
    texts = row.split()
    if mnemonic in SUBTRACTING:
        last = texts.pop()
        texts.append(last.strip("-()") if last[0] == "-" else f"-({last})" if "ulp" in last else f"-{last}")
    operands = tuple(bits_of(_SOURCE_TYPES[suffix[:2]], text) for text in texts)
    return Probe(mnemonic, suffix, operands, " ".join(texts), mode)


def tabled(mnemonic: str, table: Table, mode: int = 0) -> Iterator[Probe]:
    for key, rows in table.items():
        for suffix in ("fd", "fs") if key == "*" else (key,):
            yield from (written(mnemonic, suffix, row, mode) for row in rows.split(","))


def drawn(rng: Random, mnemonic: str, suffix: str) -> Probe:
    """Numbers of moderate size whose every bit is random."""
    dtype = _SOURCE_TYPES[suffix[:2]]

    def operand() -> int:
        if not dtype.is_float:
            return rng.getrandbits(dtype.bits)
        sign = "" if mnemonic == "FSQRT" else rng.choice(("", "-"))
        return bits_of(dtype, f"{sign}2^{rng.randrange(-1, 6)}") | rng.getrandbits(52 if dtype is FP64 else 23)

    return Probe(mnemonic, suffix, tuple(operand() for _ in range(arity(mnemonic))))


def holding(sources: Iterable[str], values: Iterable[int]) -> State:
    given = state()
    for source, value in zip(sources, values, strict=False):
        hold(given, SOURCE_NAMES.index(source), value)
    return given


def together(probes: Sequence[Probe], rule: str, name: str = "", flags: int = 0) -> Trial:
    """Probes of one mode, as many as the two queues hold. Each pushes its result, so even a zero shows."""
    first = probes[0]
    values = dict.fromkeys(operand for probe in probes for operand in probe.operands)
    registers = dict(zip(values, GPR_NAMES[2:], strict=False))
    given = holding(registers.values(), values)
    given.core_state = first.mode << floating.ROUNDING_SHIFT | flags << NUMERIC_FLAGS_SHIFT
    lines = [
        probe.line([registers[operand] for operand in probe.operands], "tu"[n // QUEUE_DEPTH])
        for n, probe in enumerate(probes)
    ]
    name = name or f"{first.suffix} of {', '.join(probe.label for probe in probes)}"
    return Trial(name, given, lines, rule, tags=tags(first.mnemonic))


def allowing(trial: Trial, answers: Sequence[Answer]) -> Trial:
    """A trial of one probe, with other answers that it accepts."""

    def others(outcome: Outcome) -> Iterator[Outcome]:
        for value, flags in answers:
            core_state = trial.given.core_state | flags << NUMERIC_FLAGS_SHIFT
            yield outcome._replace(state=replace(outcome.state, t=(value,), core_state=core_state))

    return replace(trial, also=others)


def by_suffix(probes: Iterable[Probe]) -> list[list[Probe]]:
    groups: dict[str, list[Probe]] = {}
    for probe in probes:
        groups.setdefault(probe.suffix, []).append(probe)
    return list(groups.values())


def trials_of(probes: Iterable[Probe], rule: str) -> Iterator[Trial]:
    """Probes that raise nothing share trials. One that raises a flag stands alone, or another would hide its loss."""
    quiet = []
    for probe in probes:
        if probe.other_answers or probe.answer.flags:
            yield allowing(together([probe], rule), probe.other_answers)
        else:
            quiet.append(probe)
    for group in by_suffix(quiet):
        yield from (together(group[n : n + QUEUE_DEPTH], rule) for n in range(0, len(group), QUEUE_DEPTH))

"""What each floating-point instruction computes: ordinary values, boundaries, rounding and flags."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.plan import Plan, Trial
from avs.fill.plans.floating.probe import (
    FORMS,
    allowing,
    by_suffix,
    drawn,
    suffixes,
    tabled,
    together,
    trials_of,
)
from avs.fill.plans.floating.stimulus import BOUNDARIES, COMPARISONS, ROUNDED_EXTREMES, ROUNDINGS, TO_INTEGER
from avs.model.numerics.control import ALL_FLAGS
from avs.model.registers import QUEUE_DEPTH

_MODES = ("nearest", "down", "up", "toward zero")
_FLAG_NAMES = ("invalid", "divide by zero", "overflow", "underflow", "inexact")


def ordinary(mnemonic: str, rng: Random) -> Iterator[Trial]:
    rule = "Ordinary operands give the IEEE result"
    for suffix in suffixes(mnemonic):
        probes = [drawn(rng, mnemonic, suffix) for _ in range(3)]
        if mnemonic in (*COMPARISONS, "FMIN", "FMAX"):
            a, b = probes[0].operands
            near = [(a, a ^ 1 << bit) for bit in rng.sample(range(probes[0].dtype.bits - 9), 4)]
            probes[1:] = [replace(probes[0], operands=pair) for pair in ((b, a), (a, a), *near)]
        if any(probe.other_answers for probe in probes):
            for n, probe in enumerate(probes, 1):
                yield allowing(together([probe], rule, f"{suffix} {n}"), probe.other_answers)
        else:
            yield together(probes, rule, suffix)


def boundaries(mnemonic: str, rng: Random) -> Iterator[Trial]:
    rule = "Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags"
    return trials_of(tabled(mnemonic, BOUNDARIES[mnemonic]), rule)


def roundings(mnemonic: str, rng: Random) -> Iterator[Trial]:
    if mnemonic in TO_INTEGER:
        assigned = reserved = "The mnemonic fixes the rounding, whatever core_state selects"
    else:
        assigned, reserved = "Bits 39:37 of core_state select the rounding", "Rounding codes 4 to 7 round to nearest"
    for mode in range(8):
        rule, name = (assigned, _MODES[mode]) if mode < len(_MODES) else (reserved, f"code {mode}")
        groups = by_suffix(tabled(mnemonic, ROUNDINGS[mnemonic], mode))
        for probes in groups if mode < len(_MODES) else [groups[mode % len(groups)]]:
            yield together(probes, rule, f"{name}, {probes[0].suffix}")
        if mode < len(_MODES):
            for probes in by_suffix(tabled(mnemonic, ROUNDED_EXTREMES.get(mnemonic, {}), mode)):
                yield together(probes, rule, f"{name}, {probes[0].suffix}, at the ends of the range")


def sticky_flags(mnemonic: str, rng: Random) -> Iterator[Trial]:
    probes = [probe for probe in tabled(mnemonic, BOUNDARIES[mnemonic]) if not probe.other_answers]
    rng.shuffle(probes)
    by_flags = dict(sorted({probe.answer.flags: probe for probe in probes}.items()))
    quiet = by_flags.pop(0)
    rule = "Flags are added to those already set, and none is ever cleared"
    for flags, probe in by_flags.items():
        names = " and ".join(name for bit, name in enumerate(_FLAG_NAMES) if flags >> bit & 1)
        yield together([probe], rule, f"{names}, with the others set", ALL_FLAGS ^ flags)
        yield together([probe], rule, f"{names}, already set", flags)
    for flags in (0, 0b01010, 0b10101):
        yield together([quiet], rule, f"no exception, from {flags:05b}", flags)
    if by_flags:
        yield together([*list(by_flags.values())[: QUEUE_DEPTH - 1], quiet], rule, "one instruction after another")


def plans() -> Iterator[Plan]:
    aspects = {
        "EXEC": (ordinary, "on ordinary values of both widths"),
        "BOUND": (boundaries, "at the edges of each format"),
        "ROUND": (roundings, "under each rounding code"),
        "FLAGS": (sticky_flags, "and the sticky flags"),
    }
    for mnemonic in FORMS:
        for aspect, (trials, summary) in aspects.items():
            if aspect != "ROUND" or mnemonic in ROUNDINGS:
                identifier = f"PTO-AVS-FSU-{mnemonic}-{aspect}-001"
                yield Plan(identifier, mnemonic, f"{mnemonic} {summary}", partial(trials, mnemonic))

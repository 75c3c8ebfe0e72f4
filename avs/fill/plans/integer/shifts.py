"""Shifts, and operations on a run of bits."""

from collections.abc import Iterator
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.parts import named, plan, tabled, width_of
from avs.fill.plans.integer.registers import chained, readiness, routes
from avs.fill.scene import Codes, Scene, any_operands, sources, staged, with_constants
from avs.fill.words import largest, negative, positive, smallest, under_noise
from avs.model.bits import XLEN
from avs.model.forms import Form
from avs.model.scalar import bitfields, shifts
from avs.model.scalar.bitfields import rotate_right

_READINESS = "faults on a queue entry that is not available"
_RUNS = (0, 64), (0, 1), (63, 1), (8, 16), (32, 32), (63, 2), (60, 8), (40, 56), (33, 63), (1, 64)
"""First bit and width. The later ones wrap."""


def _shifted(counts: dict[str, int], rule: str, rng: Random, form: Form) -> Iterator[Trial]:
    """A value and its complement at each count."""
    width, rows = width_of(form), {}
    for name, count in counts.items():
        value = negative(rng, width) | 1
        rows[f"negative, by {name}"] = under_noise(rng, value, width), count
        rows[f"positive, by {name}"] = under_noise(rng, ~value, width), count
    return tabled(form, rule, rows)


def _by_nothing(rng: Random, form: Form) -> Iterator[Trial]:
    rule = "A count of 0 moves no bit" + ", but the word is still sign-extended" * (width_of(form) < XLEN)
    return _shifted({"0": 0}, rule, rng, form)


def _by_most(rng: Random, form: Form) -> Iterator[Trial]:
    most = 31 if form.mnemonic.startswith("C.") else width_of(form) - 1
    counts = {str(count): count for count in (most, most - 1, most // 2 + 1, most // 2, 1)}
    rule, width = "Bits that leave are lost; only an arithmetic shift brings in the sign", width_of(form)
    yield from _shifted(counts, rule, rng, form)
    rows = {"all ones": (-1, most), "the smallest": (smallest(width), most), "bit 31": (2**31, 1), "zero": (0, 8)}
    yield from tabled(form, rule, rows)


def _masked(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    counts = {"0": 0, "the width": width, "the width and 1": width + 1, "-1": -1, "any word": rng.getrandbits(XLEN)}
    counts |= {"twice the width": 2 * width, "bit 32 and 3": 2**32 + 3}
    return _shifted(counts, f"The count is taken modulo {width}", rng, form)


def _joined(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    high, low = negative(rng, width), positive(rng, width)
    rows = {f"by {count}": (high, low, count) for count in (0, 1, 31, 32, 33, 63, 64, 65, 96, 127)}
    rows |= {f"the complement, by {count}": (~high, ~low, count) for count in (0, 1, width)}
    rows = {name: (under_noise(rng, a, width), under_noise(rng, b, width), n) for name, (a, b, n) in rows.items()}
    return tabled(form, "SrcL stands above SrcR, zeros come in, and the low half is the first result", rows)


def _run_operands(rng: Random, form: Form, codes: Codes) -> Scene:
    """A count depends on where its run lies only if set bits are few, and REV only if it has whole bytes."""
    if form.mnemonic in ("CLZ", "CTZ"):
        value = sum(1 << bit for bit in rng.sample(range(XLEN), rng.randint(1, 3)))
        return staged(form, with_constants(rng, form, codes), {"SrcL": value})
    return any_operands(rng, form, {"imml": rng.randrange(7, XLEN, 8), **codes} if form.mnemonic == "REV" else codes)


def _short_join(rng: Random, form: Form, codes: Codes) -> Scene:
    """A longer shift would leave one source or one result without effect."""
    return any_operands(rng, form, {"shamt": rng.randrange(1, 24), **codes})


def _runs(rng: Random, form: Form) -> Iterator[Trial]:
    rows: dict[str, tuple[int, ...]] = {}
    for first, width in _RUNS + ((56, 24), (16, 40), (48, 48), (0, 12), (8, 14), (0, 15)) * (form.mnemonic == "REV"):
        ends = {"all but the top": largest(width), "only the top": smallest(width)} if (first, width) == (60, 8) else {}
        run = negative(rng, width) if width > 1 else -1
        value = under_noise(rng, run, width)
        values = {"": value, ", inverted": ~value} | {f", {k} set": under_noise(rng, v, width) for k, v in ends.items()}
        if width in (1, 8, 64):
            values[", all clear"] = -1 << width
        for label, bits in values.items():
            rows[f"{width} from bit {first}{label}"] = rotate_right(bits % 2**XLEN, -first), first, width - 1
    rows["all set"] = -1, 5, XLEN - 1
    rows["a low word of zeros"] = -1 << 32, 0, 31
    rows["a negative low word"] = negative(rng, 32) % 2**32, 0, 31
    return tabled(form, "The run goes up from its first bit, and wraps from bit 63 to bit 0", rows)


def _lone_bits(rng: Random, form: Form) -> Iterator[Trial]:
    if form.mnemonic in ("CLZ", "CTZ"):
        yield from tabled(form, "Any one bit ends the count", {f"bit {n}": (1 << n, 41, XLEN - 1) for n in range(XLEN)})


def _insertions(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {}
    for first, width in _RUNS:
        last, value, bits = (first + width - 1) % XLEN, rng.getrandbits(XLEN), rng.getrandbits(XLEN)
        rows[f"bits {first} to {last}"] = value, bits, first, last
        rows[f"bits {first} to {last}, inverted"] = ~value, ~bits, first, last
    return tabled(form, "The low bits of SrcR replace a run that may wrap, and the rest of SrcL stays", rows)


def _shift_plans(form: Form) -> Iterator[Plan]:
    routing = routes(), chained
    if form.mnemonic.startswith("C."):
        yield plan(form, "QUEUE", "shifts T#1 and pushes the result", _by_nothing, _by_most, *routing)
        yield plan(form, "READINESS", _READINESS, readiness())
    elif form.mnemonic.startswith("HL."):
        yield plan(form, "SHIFT", "at counts around each half's edges", _joined)
        yield plan(form, "OVERLAP", "with sources and destinations that coincide", routes(_short_join))
        yield plan(form, "READINESS", _READINESS, readiness())
    else:
        yield plan(form, "MAXIMUM", "at the largest count, and at others", _by_most)
        if len(sources(form)) == 2:
            yield plan(form, "MASKED", "takes the low bits of a count from any source", _masked, *routing, readiness())
        else:
            yield plan(form, "ZERO", "at a count of 0, and between any registers", _by_nothing, *routing, readiness())


def plans() -> Iterator[Plan]:
    for form in shifts.FORMS:
        yield encoding_plan(form.mnemonic, _short_join if form in named("HL.CCAT HL.CCATW") else any_operands)
        yield from _shift_plans(form)
    for form in bitfields.FORMS:
        inserts = form.mnemonic == "HL.BFI"
        values = [_insertions] if inserts else [_runs, _lone_bits]
        yield encoding_plan(form.mnemonic, _run_operands)
        yield plan(form, "WRAP", "on runs of every kind, those that wrap included", *values)
        yield plan(form, "ALIAS" if inserts else "SELECTORS", "between any registers", routes(_run_operands), chained)
        yield plan(form, "READINESS", _READINESS, readiness())

"""Shifts, and operations on a run of bits."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model.bits import XLEN, unsigned
from avs.model.forms import Form
from avs.model.scalar import bitfields, shifts
from avs.stimulus.call import call_with, forms_named, sources
from avs.stimulus.pairs import Rows
from avs.stimulus.recipes.integer import JOINED_SHIFTS, ZERO_COUNTS
from avs.stimulus.series import tabled, with_noise
from avs.stimulus.trial import Trial
from avs.stimulus.words import largest, negative, positive, smallest, under_noise, width_of

_SHIFTS = [form for form in shifts.FORMS if form not in JOINED_SHIFTS]
_INSERTIONS = forms_named("HL.BFI")
_RUNS = (0, 64), (0, 1), (63, 1), (8, 16), (24, 16), (32, 32), (63, 2), (60, 8), (40, 56), (33, 63), (1, 64)
"""First bit and width. The later ones wrap."""
_REVERSED_RUNS = (56, 24), (16, 40), (48, 48), (0, 12), (8, 14), (0, 15)


def _values(rng: Random, form: Form) -> dict[str, int]:
    """Between them, each bit is set and clear."""
    value = negative(rng, width_of(form)) | 1
    return {name: under_noise(rng, each, width_of(form)) for name, each in [("negative", value), ("positive", ~value)]}


@aspect("Bits that leave are lost, and only an arithmetic shift brings in the sign", of=_SHIFTS)
def amounts(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    counts = range(1, min(width, 1 << form.inputs[1].width) if len(sources(form)) == 1 else width)
    most = counts[-1]
    ends: Rows = {"all ones": (-1, most), "the smallest": (smallest(width), most), "bit 31": (2**31, 1), "zero": (0, 8)}
    yield from tabled(form, [("the limits", ends)])
    for name, value in _values(rng, form).items():
        yield from tabled(form, [(f"{name}, by", {count: (value, count) for count in counts})])


@aspect("A count of 0 moves no bit, but a word is still sign-extended", of=_SHIFTS)
def no_shift(rng: Random, form: Form) -> Iterator[Trial]:
    return (call_with(form, value, 0).trial(f"{name}, by 0") for name, value in _values(rng, form).items())


@aspect("The count is taken modulo the width", of=[form for form in _SHIFTS if len(sources(form)) == 2])
def masked_counts(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    counts = {"the width": width, "the width and 1": width + 1, "twice the width": 2 * width, "-1": -1}
    counts |= {"bit 32 and 3": 2**32 + 3, "every unused bit and 5": 5 - width}
    values = _values(rng, form).items()
    return tabled(form, [(name, {f"by {k}": (value, v) for k, v in counts.items()}) for name, value in values])


@aspect("SrcL stands above SrcR, zeros come in, and the low half is the first result", of=JOINED_SHIFTS)
def joined(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    high, low = negative(rng, width), positive(rng, width)
    inverted: Rows = {count: (~high, ~low, count) for count in (0, 1, width - 1, width, width + 1)}
    return with_noise(rng, form, [("by", {n: (high, low, n) for n in range(128)}), ("the complement, by", inverted)])


@aspect("A run goes up from its first bit, and wraps to bit 0", of=[f for f in bitfields.FORMS if f not in _INSERTIONS])
def runs(rng: Random, form: Form) -> Iterator[Trial]:
    for first, width in _RUNS + _REVERSED_RUNS * (form.mnemonic == "REV"):
        mixed = under_noise(rng, negative(rng, width) if width > 1 else -1, width)
        values = {"mixed": mixed, "inverted": ~mixed, "all set": (1 << width) - 1, "all clear": -1 << width}
        values |= {"all but the top": largest(width), "only the top": smallest(width)}
        rows: Rows = {k: (bitfields.rotate_right(unsigned(v), -first), first, width - 1) for k, v in values.items()}
        yield from tabled(form, [(f"{width} from bit {first}", rows)])
    words: Rows = {"zeros": (-1 << 32, 0, 31), "negative": (unsigned(negative(rng, 32), 32), 0, 31)}
    yield from tabled(form, [("a low word", words)])


@aspect("Each bit counts, and each count can be given", of=[*ZERO_COUNTS, *forms_named("BCNT")])
def counts(rng: Random, form: Form) -> Iterator[Trial]:
    if form in ZERO_COUNTS:
        return tabled(form, [("only bit", {n: (1 << n, 41, XLEN - 1) for n in range(XLEN)})])
    order = [1 << n for n in rng.sample(range(XLEN), XLEN)]
    return tabled(form, [("ones numbering", {n: (sum(order[:n]), 41, XLEN - 1) for n in range(XLEN + 1)})])


@aspect("The low bits of SrcR replace a run that may wrap, and the rest of SrcL stays", of=_INSERTIONS)
def insertions(rng: Random, form: Form) -> Iterator[Trial]:
    value, bits = rng.getrandbits(XLEN), rng.getrandbits(XLEN)
    ends = [(first, (first + width - 1) % XLEN) for first, width in _RUNS]
    for title, operands in {"one value": (value, bits), "its complement": (~value, ~bits)}.items():
        yield from tabled(form, [(title, {f"bits {last}:{first}": (*operands, first, last) for first, last in ends})])

"""Scalar floating point: arithmetic, comparison and conversion."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.forms import Form
from avs.model.numerics.control import ALL_FLAGS, INVALID
from avs.model.numerics.formats import S8, S16, FloatType
from avs.model.registers import GPR_COUNT, PUSH_U
from avs.model.scalar.floating import FORMS, INTEGER_TARGETS, ROUNDINGS
from avs.stimulus import floats
from avs.stimulus.batches import Setting, settings
from avs.stimulus.call import forms_named, sources
from avs.stimulus.floats import FUSED, PRODUCT, QUOTIENT, RECIPROCAL, ROOT, SUM, Function, Named, written
from avs.stimulus.ladder import nearest, pattern_of, scaled
from avs.stimulus.recipes.floating import ORDERING, TO_FLOAT, TO_INTEGER, moderate
from avs.stimulus.trial import Answer, Trial
from avs.stimulus.words import under_noise

_ARITHMETIC = {
    "FADD": (SUM, ()),
    "FSUB": (SUM, (1,)),
    "FMUL": (PRODUCT, ()),
    "FDIV": (QUOTIENT, ()),
    "FMADD": (FUSED, ()),
    "FMSUB": (FUSED, (2,)),
    "FNMADD": (FUSED, (0, 2)),
    "FNMSUB": (FUSED, (0,)),
    "FSQRT": (ROOT, ()),
    "FRECIP": (RECIPROCAL, ()),
}
"""Each one's function, and the operands that it negates first."""
_WIDE = 0, 1, 8, 9
"""The codes of the destinations of 64 and 32 bits, floating or whole."""
_BOOLEAN = 7
_EXTREMES = {
    1: "max, -max, min, -(min-ulp), tiny+ulp, 1, 1-ulp, 1+ulp, 2.25, nan, -snan",
    2: """max inf, -inf -max, max max, max -1, tiny max, min -tiny, min 1-ulp, min-ulp 1+ulp, 2-ulp 2-ulp,
        -(2-ulp) -(2-ulp), 1 -(2-ulp), nan nan, 1 nan, 1 -snan""",
    3: "max 2 0, 1 2-ulp 0, nan 1 1, 1 1 nan, 1 1 -snan",
}


def _arithmetic(setting: Setting, construct: Callable[[Function, FloatType], Named]) -> Named:
    function, positions = _ARITHMETIC[setting.form.mnemonic]
    named = construct(function, setting.dtype)
    return {name: floats.negated(setting.dtype, operands, positions) for name, operands in named.items()}


def _edges(setting: Setting) -> Named:
    if setting.form.mnemonic == "FEXP":  # Wherever else the mode shows, so does the accuracy, which is open.
        return written(setting.dtype, "1000, -1000")
    if setting.target_code is None:
        return _arithmetic(setting, floats.edges)
    return floats.conversion_edges(setting.dtype, setting.target)


def _specials(setting: Setting) -> Named:
    if not setting.dtype.is_float:
        return written(setting.dtype, "0, 1, -1") | floats.ends(setting.dtype)
    arity = len(sources(setting.form))
    return floats.specials(setting.dtype, arity) | written(setting.dtype, _EXTREMES[arity])


def _exponents(rng: Random, setting: Setting) -> Named:
    """Each interval of a table, and each size of argument up to those that overflow and underflow."""
    dtype = setting.dtype
    values = {f"1 and {n}/16": scaled(16 + n << 60 | rng.getrandbits(60), -64) for n in range(16)}
    for power, sign in product(range(-dtype.fraction_bits - 2, dtype.exponent_bits), (1, -1)):
        values[f"about {'-' * (sign < 0)}2^{power}"] = sign * scaled(2**64 | rng.getrandbits(62), power - 64)
    ends = written(dtype, "88.5, 89, -95" if dtype.bits == 32 else "709.5, 710, -720")
    return {name: (pattern_of(dtype, nearest(dtype, value)),) for name, value in values.items()} | ends


@aspect("Every bit of every operand counts, wherever it is shifted to", of=FORMS)
def datapath(rng: Random, form: Form) -> Iterator[Trial]:
    for setting in settings(form, _WIDE if form in TO_INTEGER else range(2)):
        named = {f"drawn {n}": tuple(moderate(rng, setting.dtype) for _ in sources(form)) for n in range(1, 5)}
        if form.mnemonic in _ARITHMETIC:
            named |= _arithmetic(setting, floats.datapath)
        elif form in ORDERING:
            named |= floats.orders(setting.dtype)
        elif form.mnemonic == "FEXP":
            named |= _exponents(rng, setting)
        elif setting.target_code is not None:
            inside = floats.conversion_datapath(setting.dtype, setting.target)
            has_ties = form in TO_FLOAT or setting.target is INTEGER_TARGETS[8][1]
            named |= {name: operands for name, operands in inside.items() if has_ties or "tie" not in name}
        yield from setting.trials(named, alone=named if form.mnemonic == "FEXP" else ())


@aspect("Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags", of=FORMS)
def special_values(rng: Random, form: Form) -> Iterator[Trial]:
    for setting in settings(form, _WIDE if form in TO_INTEGER else range(2)):
        named = _specials(setting)
        for trial in setting.trials(named, alone=named):
            is_invalid = "snan" in trial.name and form.mnemonic != "FABS"
            yield trial.but(answer=Answer(flags=INVALID)) if is_invalid else trial


@aspect(
    "Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest",
    of=[*forms_named(" ".join(_ARITHMETIC)), *forms_named("FEXP"), *TO_FLOAT],
)
def rounding(rng: Random, form: Form) -> Iterator[Trial]:
    """The mode moves the thresholds of overflow and underflow. Any other flag is the same in each mode and sign."""
    for setting in settings(form):
        named = _edges(setting)
        thresholds = {name for name in named if "greatest" in name}
        stated = {f"{setting}: {name}": Answer(flags=flags) for name, flags in floats.FLAGS_TO_NEAREST.items()}
        for trial in setting.trials(named, alone=thresholds | {name for name in named if "minus" not in name}):
            yield trial.but(answer=stated.get(trial.name))
        for mode in 1, 2, 3:
            yield from setting.but(mode=mode).trials(named, alone=thresholds)
        for mode in range(4, len(ROUNDINGS)):
            yield from setting.but(mode=mode).trials(_around_ties(named) or named)


def _around_ties(named: Named) -> Named:
    """Enough to tell each way of rounding from the others."""
    return floats.ending(named, "even GRS 100", "odd GRS 100", "even GRS 011", "odd GRS 101")


@aspect("The mnemonic fixes the rounding, whatever core_state selects", of=TO_INTEGER)
def fixed_rounding(rng: Random, form: Form) -> Iterator[Trial]:
    for setting, mode in product(settings(form, [8]), range(1, len(ROUNDINGS))):
        yield from setting.but(mode=mode).trials(_around_ties(_edges(setting)))


@aspect("The rounding code plays no part", of=[*ORDERING, *forms_named("FABS")])
def no_rounding(rng: Random, form: Form) -> Iterator[Trial]:
    for mode in range(1, len(ROUNDINGS)):
        setting = Setting(form, mode % 2, mode=mode)
        rows = "0 -0, -0 0, -tiny tiny" if form in ORDERING else "-0, -tiny"
        yield from setting.trials(written(setting.dtype, rows))


@aspect("DstType gives the result's range, width and extension", of=[*TO_FLOAT, *TO_INTEGER])
def destinations(rng: Random, form: Form) -> Iterator[Trial]:
    for setting in settings(form, range(2 * (form in TO_FLOAT), 15)):
        named = _edges(setting)
        is_wide = form in TO_INTEGER and setting.target_code in _WIDE
        if not is_wide:
            named = floats.class_operands(setting.dtype) | (floats.coarse(named) if setting.dtype.is_float else named)
        if form in TO_INTEGER and setting.target_code == _BOOLEAN:  # Nothing says what is true of other numbers.
            named = written(setting.dtype, "0, 1")
        alone = [name for name in named if is_wide and name.startswith(("zero", "even"))]
        yield from setting.trials(named, alone)


@aspect("SCVTF refuses the two narrowest source codes, or converts 16 and 8 bits with them", of=forms_named("SCVTF"))
def narrow_sources(rng: Random, form: Form) -> Iterator[Trial]:
    """The model refuses them, and the other reading of E37 supplies the values."""
    for (source, dtype), target, mode in product({2: S16, 3: S8}.items(), range(4), range(4)):
        numbers = [-1, -128, 127, -100, 19, -19] + ([-32768, -2051] if dtype is S16 and target < 3 else [-21, 0])
        rows = [[under_noise(rng, number, dtype.bits)] for number in numbers]
        if not mode or target > 1:
            name = f"{dtype} to code {target}, {ROUNDINGS[mode].name}"
            yield Setting(form, source, target, mode).trial(name, rows, breaks=Rule.FIELD_NOT_RESERVED)


@aspect("SrcType 1 reads the low 32 bits alone, and a narrow result is extended", of=FORMS)
def upper_halves(rng: Random, form: Form) -> Iterator[Trial]:
    """Read whole, these registers would hold NaNs and numbers of either sign."""
    setting = Setting(form, 1, 9 if form in TO_INTEGER else 1 if form in TO_FLOAT else None)
    halves = [0xFFFF_FFFF, 0x7FF0_0001, 0x0000_0001, 0x8000_0000]
    specials = [each for each in _specials(setting).values() if not setting.result(each).flags]
    drawn = [tuple(moderate(rng, setting.dtype) for _ in sources(form)) for _ in halves]
    rows = [*drawn, drawn[0][:1] * len(drawn[0]), *rng.sample(specials, min(len(specials), 4))]
    noisy = (tuple(bits | halves[n % 4] << 32 for n, bits in enumerate(row, turn)) for turn, row in enumerate(rows))
    return setting.trials({f"noise {turn}": operands for turn, operands in enumerate(noisy, 1)})


@aspect("Flags are added to those already set, even if the result is discarded, and none is cleared", of=FORMS)
def sticky_flags(rng: Random, form: Form) -> Iterator[Trial]:
    setting = Setting(form, rng.randrange(2), 9 if form in TO_INTEGER else 1 if form in TO_FLOAT else None)
    setting = setting.but(source_code=0) if form in TO_FLOAT else setting
    named = _specials(setting) | (_edges(setting) if form.mnemonic in (*_ARITHMETIC, "FEXP", "FCVT") else {})
    results = ((operands, setting.result(operands)) for operands in named.values())
    raising = {result.flags: each for each, result in results if not setting.other_results(each, result)}
    for flags, operands in sorted(raising.items()):
        for before in dict.fromkeys((ALL_FLAGS ^ flags, flags, *[0b01010, 0b10101] * (not flags))):
            name = f"{flags:05b} raised on {before:05b}"
            yield setting.but(flags=before).trial(name, [operands], answer=Answer(flags=before | flags))
        for code in (0, rng.randrange(GPR_COUNT, PUSH_U)) if flags else ():
            trial = setting.trial(f"{flags:05b} raised into {'a discard code' if code else 'zero'}", [operands])
            yield trial.but(run=[form.encode(form.codes(trial.program[0].bits) | {"RegDst": code})])
    if len(raising) > 1 and form not in TO_INTEGER:
        yield setting.trial("one instruction after another", [raising[flags] for flags in sorted(raising)[::-1]])

"""What B.FPATR's steps compute, after each matrix operation and on their own.

The values keep away from the edges at which the ASL's encoders and the numeric profile part. Where the two differ
in the middle of the range, both results are allowed (E25 to E28).
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

import numpy as np

from avs.fill.aspect import aspect
from avs.fill.aspects.products import SCALED
from avs.model import PTO, Rule
from avs.model.numerics.control import DIVIDE_BY_ZERO, INEXACT, INVALID, OVERFLOW, UNDERFLOW, Rounding
from avs.model.numerics.formats import BF16, E4M3, FP16, FP32, HIF8, S8, S32, U32, FloatType
from avs.model.tile.cube.modes import MODES, Activation, Mode, Parameter
from avs.model.tile.cube.operands import ACCUMULATORS
from avs.model.tile.cube.product import OPERATIONS, VARIANTS
from avs.model.tile.operation import Operation
from avs.stimulus.product import MODE, Product, parameter_word, product, varied
from avs.stimulus.recipes.products import holding
from avs.stimulus.tiles import patterns
from avs.stimulus.trial import Trial

FPATR = ["B.FPATR"]
CONVERSIONS = [MODES[code] for code in sorted(MODES) if code]
_FROM_FLOATS = [mode for mode in CONVERSIONS if mode.source is FP32 and mode.parameter is not Parameter.VECTOR]
_ACTIVATIONS = list(Activation)[1:]
_LONG_FACTORS = "1.3330078125", "3.33203125"
"""Each bit of an FP19 but the sign is set in just one of them."""


def conversion(rng: Random, mode: Mode, sums: str, scale: str = "1", offset: int = 0) -> Product:
    return holding(rng, mode.source or S32, sums).converted(mode, [parameter_word(mode, scale, offset)])


def _with_and_without_sat(name: str, bundle: Product) -> Iterator[Trial]:
    yield from (bundle.trial(name), bundle.with_attributes(saturate=True).trial(f"{name}, with Sat"))


def _modes_of(operation: Operation) -> list[Mode]:
    return [mode for mode in CONVERSIONS if mode.source is FP32 or operation not in SCALED]


def scalar_modes(operation: Operation) -> list[Mode]:
    return [mode for mode in _modes_of(operation) if mode.parameter is Parameter.SCALAR]


@aspect("Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it", of=OPERATIONS)
def output_rounding(rng: Random, operation: Operation) -> Iterator[Trial]:
    """An even and an odd value with each quarter of a step, and a value out of range, in both signs."""
    for mode in _modes_of(operation):
        assert mode.source
        if mode.shifts:
            words = [parameter_word(mode, shift=count) for count in (3, 1, 9)]
            yield holding(rng, S32, "-37 4099 -70000", operation).converted(mode, words).trial(mode.name)
            continue
        even = 8 if mode.target is HIF8 else 1 << mode.target.fraction_bits if isinstance(mode.target, FloatType) else 2
        base = even if mode.target is FP32 else 4 * even
        scale = "2^104+2^102" if mode.target is FP32 else "2^108" if mode.target is BF16 else "0.25"
        beyond = 2**12 if (mode.source, mode.target) == (S32, S8) else 2**26
        sums = " ".join(f"{each} -{each}" for each in [*(base + n for n in (1, 2, 3, 5, 6, 7)), beyond])
        bundle = holding(rng, mode.source, sums, operation).converted(mode, [parameter_word(mode, scale)])
        for way in Rounding if mode.parameter is Parameter.SCALAR and not mode.rounding else [None]:
            name = f"{mode.name}, {way.name if way else 'by default'}"
            yield bundle.with_attributes(rounding=way, saturate=True).trial(name)


@aspect("Each conversion takes each activation, and finds its parameters after the operation's operands", of=OPERATIONS)
def activated_outputs(rng: Random, operation: Operation) -> Iterator[Trial]:
    """A slope meets only a scale of 1, and a shift no negative sum (E26)."""
    for turn, mode in enumerate([MODES[0], *_modes_of(operation)]):
        for step, activation in enumerate(_ACTIVATIONS, turn):
            row = ["8", "12", "5", "28", "3"] if mode.shifts else ["6", "-8", "7", "-4", "2"]
            sums = " ".join((row * 4)[: 5 if step % 3 else 18])
            scales = ["0.5" if activation is Activation.RELU else "1", "1", "0.5", "1", "0.75"]
            words = [parameter_word(mode, scale, shift=1 + n % 2) for n, scale in enumerate(scales)]
            bundle = holding(rng, mode.source or FP32, sums, operation).converted(mode, words)
            if step % 2 and not mode.shifts:
                bundle = bundle.with_attributes(saturate=True)
            yield bundle.activated(activation, "0.5 0.25 3 0.75 2").trial(f"{mode.name}, {activation.name.lower()}")


@aspect("Every bit of a scale's or a slope's fraction counts", of=OPERATIONS)
def long_parameters(rng: Random, operation: Operation) -> Iterator[Trial]:
    sums = holding(rng, FP32, "3 -5", operation)
    for factor in _LONG_FACTORS:
        for mode in MODE["QF322F32_PRE"], MODE["VQF322F32_PRE"]:
            yield sums.converted(mode, [parameter_word(mode, factor)]).trial(f"{mode.name} by {factor}")
        yield sums.activated(Activation.LEAKY, factor).trial(f"a slope of {factor}")


@aspect("Every bit of an offset, a shift count, a second GPR's slope and RowMaxIn counts", of=OPERATIONS)
def used_bits(rng: Random, operation: Operation) -> Iterator[Trial]:
    widest = max(scalar_modes(operation), key=lambda mode: mode.offset_bits)
    sums = holding(rng, widest.source or S32, "3", operation)
    yield sums.converted(widest, [parameter_word(widest, offset=-1)]).trial("an offset of -1")
    for mode in (each for each in scalar_modes(operation) if each.shifts):
        sums = holding(rng, S32, str(5 << 16), operation)
        yield sums.converted(mode, [parameter_word(mode, shift=16)]).trial("a shift by 16")
    sums = holding(rng, FP32, "-5", operation)
    for slope in _LONG_FACTORS:
        yield sums.converted(MODE["QF322F32_PRE"]).activated(Activation.LEAKY, slope).trial(f"{slope} after a scale")
    for bits in "0x55555555", "0x2aaaaaaa":
        yield sums.with_maxima(row=True, earlier=patterns(rng, FP32, bits)).trial(f"a RowMaxIn of {bits}")


@aspect("Every bit of a tile of parameters counts, however many sources come before it", of=OPERATIONS)
def parameter_places(rng: Random, operation: Operation) -> Iterator[Trial]:
    """The scales of MX inputs and RowMaxIn each move it on by one. A slope meets only a scale of 1 (E26)."""
    inputs = [(FP16, FP16), *([(E4M3, FP16), (E4M3, E4M3)] if operation in SCALED else [])]
    values = {"C": "0", "the bias": "0", "A": "1", "B": "3 3 -5 -5", "A's scales": "1", "B's scales": "1"}
    plain = [product(rng, operation, *types, size=(1, 4, 1), values=values) for types in inputs]
    last = plain[-1].with_maxima(row=True, earlier=patterns(rng, FP32, "1"))
    exact, offset, slopes = MODE["VQF322F32_PRE"], MODE["VQF322B8_PRE"], " ".join(_LONG_FACTORS)
    yield plain[0].activated(Activation.PARAMETRIC, slopes).trial("slopes alone")
    for bundle in *plain, last:
        scaled = bundle.converted(exact, [parameter_word(exact, scale) for scale in (*_LONG_FACTORS, "1", "1")])
        lead = f"after {len(bundle.sources)} sources"
        yield scaled.activated(Activation.PARAMETRIC, slopes).trial(f"{lead}, scales and slopes")
        yield bundle.converted(offset, [parameter_word(offset, offset=each) for each in (-1, 0)]).trial(
            f"{lead}, offsets"
        )


@aspect("B.FPATR's steps raise their flags after any operation", of=OPERATIONS)
def raised_flags(rng: Random, operation: Operation) -> Iterator[Trial]:
    mode, sums = MODE["QF322F16_PRE"], holding(rng, FP32, "9", operation)
    yield sums.converted(mode, [parameter_word(mode, "2^-26")]).trial("an inexact subnormal", flags=UNDERFLOW | INEXACT)
    yield sums.with_maxima(row=True, earlier=patterns(rng, FP32, "snan")).trial("a signalling RowMaxIn", flags=INVALID)


@aspect("The maxima are of the raw sums, by value or by magnitude", of=OPERATIONS)
def output_maxima(rng: Random, operation: Operation) -> Iterator[Trial]:
    kinds = {"rows": (True, 0), "rows from RowMaxIn": (True, 0), "groups": (False, 8), "rows and groups": (True, 8)}
    lefts = {ACCUMULATORS[dtype.kind]: dtype for dtype in operation.types if dtype.bits == 8}
    m = 1 if VARIANTS[operation.selector].one_row else 2
    for turn, (dtype, left) in enumerate(lefts.items()):
        modes = cycle([mode for mode in CONVERSIONS if mode.source is dtype and mode.target is BF16] or [MODES[0]])
        for step, (name, (row, group)) in enumerate(kinds.items(), turn):
            for magnitudes in False, True:
                earlier = varied(rng, dtype, (m, 1)) if "RowMaxIn" in name else None
                n = 10 if group else 3
                values = {"A": varied(rng, left, (m, 1)), "B": varied(rng, left, (1, n))}
                bundle = product(rng, operation, left, size=(m, n, 1), values=values)
                bundle = bundle.with_maxima(row=row, earlier=earlier, group=group).asking(max_abs=magnitudes)
                bundle = bundle.converted(next(modes) if (step + magnitudes) % 2 else MODES[0])
                yield bundle.trial(f"{name} of {dtype}{', by magnitude' * magnitudes}")


@aspect("Each mode has its own accumulator type, parameter and result type", of=FPATR)
def all_modes(rng: Random, _: str) -> Iterator[Trial]:
    yield from (holding(rng, each, varied(rng, each, (2, 3))).trial(f"NoQuant of {each}") for each in (FP32, S32, U32))
    for mode in CONVERSIONS:
        reach = (1 << mode.offset_bits) // 16 or 2**13  # Scaled and offset, the sums still fit.
        drawn = np.array([sign * rng.randrange(reach, 4 * reach) for sign in (1, -1) * 3], np.int32)
        sums = varied(rng, FP32, (2, 3)) if mode.source is FP32 else drawn.view(np.uint32).reshape(2, 3)
        words = [
            parameter_word(mode, str(rng.randrange(600, 1500) / 1024), rng.randint(-reach, reach), shift)
            for shift in rng.sample(range(1, 11), 3)
        ]
        yield holding(rng, mode.source or FP32, sums).converted(mode, words).trial(mode.name)


@aspect("Overflow gives an infinity, a NaN or with Sat the greatest value. Underflow is gradual", of=FPATR)
def floating_ranges(rng: Random, _: str) -> Iterator[Trial]:
    for name, large, scale, tiny, tiny_scale in [
        ("QF322F16_PRE", "2^17", "1", "2^-24 2^-23+2^-26", "1"),
        ("QF322BF16_PRE", "2^120", "2^10", "2^-143 2^-142+2^-145", "2^10"),
        ("QF322FP8_PRE", "2^10", "1", "2^-9 2^-8+2^-11", "1"),
        ("QF322HIF8_PRE", "2^17", "1", "2^-22 2^-21+2^-24", "1"),
        ("QF322F32_PRE", "2^120", "2^10", "2^-49 2^-48+2^-51", "2^-100"),
    ]:
        yield from _with_and_without_sat(f"{name} overflows", conversion(rng, MODE[name], f"{large} -{large} 0", scale))
        yield conversion(rng, MODE[name], tiny, tiny_scale).trial(f"{name} underflows")
    for mode in CONVERSIONS:
        if mode.rounding and isinstance(mode.target, FloatType):
            half = f"2^-{4 if mode.target is HIF8 else mode.target.fraction_bits + 1}"
            bundle = conversion(rng, mode, f"1+{half} 1+{half}+ulp")
            yield bundle.trial(f"{mode.name} at a tie and just past it", rule="The last bit of a sum breaks a tie")


@aspect("The scaled value is rounded and offset. If it does not fit, it wraps or with Sat is clamped", of=FPATR)
def quantisation(rng: Random, _: str) -> Iterator[Trial]:
    quarters = conversion(rng, MODE["REQ8"], "10 14 -10 -14 9 -11", "0.25", -20)
    yield quarters.trial("by default", gives=[patterns(rng, MODE["REQ8"].target or S32, "-18 -16 -22 -24 -18 -23")])
    yield from (quarters.with_attributes(rounding=way).trial(way.name) for way in Rounding)
    for mode in (each for each in CONVERSIONS if each.offset_bits and each.parameter is Parameter.SCALAR):
        top = 1 << (mode.offset_bits - 2)
        beyond = conversion(rng, mode, f"{top // 2} {top // 2 + 1} -{top // 2} -{top // 2 + 2}", "2", -1)
        yield from _with_and_without_sat(f"{mode.name} does not fit", beyond)
        yield conversion(rng, mode, f"{top} -{top - 1}", "1", -1).trial(f"{mode.name} just fits", flags=0)
    mode, rule = MODE["VSHIFTS322S16"], "A shift by 1 to 16 rounds down and raises no flag for what it drops"
    words = [parameter_word(mode, shift=count) for count in (1, 2, 5, 9, 16, 16)]
    bundle = holding(rng, S32, "-65535 131071 -33 70000 top top-1").converted(mode, words)
    yield bundle.trial("shifts", rule=rule, flags=0)
    rule = "A shifted value that does not fit overflows. The ASL clamps it, and the numeric profile wraps it"
    clamped, wrapped = (conversion(rng, mode, sums) for sums in ("65540 -65540", "-65532 65532"))
    wrapped = wrapped.with_flags(OVERFLOW | INEXACT)
    yield clamped.or_as(wrapped).trial("shifted too little", rule=rule)


@aspect("The scaled value is rounded, and clamped to the offset's width, before the offset is added", of=FPATR)
def intermediates(rng: Random, _: str) -> Iterator[Trial]:
    for mode in (each for each in CONVERSIONS if each.offset_bits):
        half = 1 << (mode.offset_bits - 1)
        for name, sums, offset in (
            ("from above", f"{half - 2} {half - 1} {half} {4 * half}", -half),
            ("from below", f"-{half - 1} -{half} -{half + 1} -{4 * half}", half - 1),
        ):
            yield conversion(rng, mode, sums, "1", offset).with_attributes(saturate=True).trial(f"{mode.name} {name}")
        if mode.parameter is Parameter.SCALAR:
            yield conversion(rng, mode, f"-{half}", "1", half - 1).trial(f"{mode.name} at the least", flags=0)
            yield conversion(rng, mode, "1 3 -1 -3", "0.5", 1).trial(f"{mode.name} with an odd offset", flags=INEXACT)


@aspect("NaNs and infinities have fixed results and flags, whatever the scale and offset", of=FPATR)
def special_sums(rng: Random, _: str) -> Iterator[Trial]:
    for mode in _FROM_FLOATS:
        for what, sums in ("a NaN", "0x7fc00000 1"), ("infinities", "inf -inf 1"):
            yield from _with_and_without_sat(f"{mode.name} of {what}", conversion(rng, mode, sums, "2", 3))
    relu = holding(rng, FP32, "-inf inf 1").activated(Activation.RELU)
    yield relu.trial("ReLU", gives=[patterns(rng, FP32, "0 inf 1")])


@aspect("A zero keeps its sign in a floating type, but for ReLU, and takes the offset in an integer one", of=FPATR)
def zero_sums(rng: Random, _: str) -> Iterator[Trial]:
    yield from (conversion(rng, mode, "0 -0 1", "2", -7).trial(mode.name) for mode in _FROM_FLOATS)
    yield from (holding(rng, FP32, "0 -0 -1").activated(each).trial(each.name.lower()) for each in _ACTIVATIONS)


@aspect("A negative element is multiplied by zero or by its slope", of=FPATR)
def activations(rng: Random, _: str) -> Iterator[Trial]:
    results = "0 12 0, 4 0 0", "-2 12 -5, 4 -4 -6", "-2 12 -15, 4 -48 -18"
    for activation, gives in zip(_ACTIVATIONS, results, strict=True):
        for dtype in FP32, S32:
            bundle = holding(rng, dtype, "-8 12 -20, 4 -16 -24").activated(activation, "0.25 3 0.75")
            yield bundle.trial(f"{activation.name.lower()} of {dtype}", gives=[patterns(rng, dtype, gives)])
    yield holding(rng, U32, "top -1 5").activated(Activation.RELU).trial("U32 is never negative")
    yield holding(rng, S32, "-8 12").activated(Activation.LEAKY, "0").trial("a slope of zero")
    yield holding(rng, FP32, "-3 2").activated(Activation.LEAKY, "1.9990234375").trial("a long slope")


@aspect("The sources end with RowMaxIn, the conversion's words and the slopes. The GPRs go in that order", of=FPATR)
def parameter_routing(rng: Random, _: str) -> Iterator[Trial]:
    """In the ASL a slope takes the scale's place. In the numeric profile it follows the scale."""
    values = {"C": "-512 512", "A": "1", "B": "1"}
    scaled = product(rng, PTO.operations["TMATMUL_MX_ACC"], size=(1, 2, 1), values=values)
    for name in "QF322F32_PRE", "VQF322F32_PRE", "REQ8":
        mode, sums = MODE[name], holding(rng, S32, "-8 12") if name == "REQ8" else scaled
        bundle = sums.with_maxima(row=True, earlier=patterns(rng, sums.accumulator, "1000"), group=8)
        bundle = bundle.converted(mode, [parameter_word(mode, "2"), parameter_word(mode, "4")])
        for activation in _ACTIVATIONS[1:]:
            either = bundle.activated(activation, "0.25 8").or_as(bundle.activated(activation, "0.5 32"))
            yield either.trial(f"{name}, {activation.name.lower()}")
    sums = holding(rng, S32, "-8 12")
    alone, vector = sums.activated(Activation.LEAKY).but(registers=("s3", "a0")), sums.converted(MODE["VREQ8"])
    yield alone.trial("a slope alone is the first GPR")
    yield alone.with_scalar(1, 1).trial("a GPR past the slope", breaks=Rule.NO_SPARE_GPR)
    yield vector.with_scalar(0, parameter_word(MODE["REQ8"])).trial("a GPR for a vector mode", breaks=Rule.NO_SPARE_GPR)
    yield vector.without("the conversion's words").trial("no tile for a vector mode", breaks=Rule.SOURCE_COUNT)
    yield sums.asking(row_max=True).trial("no destination for the maxima", breaks=Rule.DESTINATION_COUNT)


@aspect("The results and the flags appear together or not at all, and earlier flags stay", of=FPATR)
def publication(rng: Random, _: str) -> Iterator[Trial]:
    mode = MODE["REQ8"]
    sums = holding(rng, S32, "3 -90 300 1 2 4 5 6 7").with_maxima(row=True, group=8)
    bundle = sums.converted(mode, [parameter_word(mode, "0.5")]).with_flags(DIVIDE_BY_ZERO)
    yield bundle.trial("three results and two flags", flags=DIVIDE_BY_ZERO | OVERFLOW | INEXACT)
    yield conversion(rng, mode, "4 6").with_flags(INEXACT).trial("exact", flags=INEXACT)
    tall = holding(rng, S32, np.full((16, 32), 999, np.uint32)).with_maxima(group=8).converted(mode)
    three = holding(rng, S32, "999 " * 17).with_maxima(row=True, group=8).converted(mode)
    for name, each in ("small group maxima", tall.but(capacities=(tall.capacities[0], 128))), ("three groups", three):
        yield each.trial(name).meaning_what_it_meets()
    rule = "Only a conversion frees the result from C's capacity"
    yield bundle.but(capacities=(1024, 128, 256)).trial("a larger converted result", rule=rule)
    relu = holding(rng, S32, "-1 2").activated(Activation.RELU).but(capacities=(256,))
    yield relu.trial("a larger result of ReLU", rule=rule, breaks=Rule.RESULT_HAS_ACCUMULATOR_CAPACITY)


@aspect("A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation", of=FPATR)
def maxima(rng: Random, _: str) -> Iterator[Trial]:
    for dtype in FP32, S32, U32:
        sums = holding(rng, dtype, "3 -40 7 1 9 2 5 6 8 -4, -9 -3 -5 -8 -7 -6 -4 -12 -11 -20")
        both = sums.with_maxima(row=True, earlier=patterns(rng, dtype, "-30, 2"), group=8)
        yield from (both.trial(f"values of {dtype}"), both.asking(max_abs=True).trial(f"magnitudes of {dtype}"))
    special = holding(rng, FP32, "0x7fc00000 -2, 0x7fc00000 0x7fc00000, -0 0, -0 -0, -inf -inf")
    yield special.with_maxima(row=True).trial("NaNs and zeros")
    signalling = holding(rng, FP32, "-2 -1").with_maxima(row=True, earlier=patterns(rng, FP32, "snan"))
    yield signalling.trial("a signalling RowMaxIn")
    yield holding(rng, S32, "top 5").with_maxima(group=8).asking(max_abs=True).trial("the least S32", flags=OVERFLOW)
    earlier = holding(rng, S32, "3").with_maxima(row=True, earlier=patterns(rng, S32, "-9"))
    yield earlier.asking(max_abs=True).trial("a larger RowMaxIn by magnitude", gives=[[[3]], [[9]]])
    negative = holding(rng, S32, "-300 -500").with_maxima(row=True, group=8)
    yield negative.converted(MODE["DEQF16"]).activated(Activation.RELU).trial("beside a conversion and ReLU")

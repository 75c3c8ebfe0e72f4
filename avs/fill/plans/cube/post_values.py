"""What B.FPATR's steps compute.

The values keep away from the edges at which the ASL's encoders and the numeric profile part. Where the two differ
in the middle of the range, both results are allowed (E25 to E27).
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from avs.fill.plan import Plan, Trial
from avs.fill.plans.cube.bundle import BY_NAME, MatrixBundle, holding, or_as, product
from avs.fill.plans.cube.finishing import (
    CONVERSIONS,
    MODE,
    activated,
    converted,
    scale_word,
    shift_word,
    with_maxima,
)
from avs.fill.plans.cube.values import varied
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY, ROUNDINGS, rejections, successes
from avs.model.numerics.control import DIVIDE_BY_ZERO, INEXACT, OVERFLOW
from avs.model.numerics.formats import BF16, E4M3, FP16, FP32, HIF8, S8, S32, U32
from avs.model.tile.cube.modes import Activation, Mode, Parameter

_TIES = {FP16: 11, BF16: 8, E4M3: 4, HIF8: 4}
"""The power of two that is half a step above 1, negated."""


def conversion(rng: Random, mode: Mode, sums: str, scale: str = "1", offset: int = 0) -> MatrixBundle:
    assert mode.source
    return converted(holding(rng, mode.source, sums), mode, [scale_word(mode, scale, offset)])


def _scalar_modes() -> list[Mode]:
    return [mode for mode in CONVERSIONS if mode.parameter is not Parameter.VECTOR]


def _all_modes(rng: Random) -> Iterator[Trial]:
    bundles = {f"NoQuant of {dtype}": holding(rng, dtype, varied(rng, dtype, (2, 3))) for dtype in (FP32, S32, U32)}
    for mode in CONVERSIONS:
        assert mode.target
        reach = (1 << mode.offset_bits) // 16 or 2**13  # Scaled and offset, the sums still fit.
        if mode.source is FP32:
            sums = varied(rng, FP32, (2, 3))
        else:
            drawn = [sign * rng.randrange(reach, 4 * reach) for sign in (1, -1) * 3]
            sums = np.array(drawn, np.int32).view(np.uint32).reshape(2, 3)
        if mode.shifts:
            words = [shift_word(count) for count in rng.sample(range(1, 11), 3)]
        else:
            offsets = [rng.randint(-reach, reach) for _ in range(3)]
            scales = [str(rng.randrange(600, 1500) / 1024) for _ in range(3)]
            words = [scale_word(mode, *each) for each in zip(scales, offsets, strict=True)]
        bundles[mode.name] = converted(holding(rng, mode.source or FP32, sums), mode, words)
    return successes("Each mode has its own accumulator type, parameter and result type", bundles)


def _formats(rng: Random) -> Iterator[Trial]:
    ties = {}
    for mode in CONVERSIONS:
        if mode.source is FP32 and mode.target in _TIES:
            half = f"2^-{_TIES[mode.target]}"
            odd = f"1+{half}+{half}+{half}"
            ties[f"{mode.name} at ties"] = conversion(rng, mode, f"1+{half} {odd} -(1+{half}) -({odd}) 1+{half}+ulp")
    yield from successes("These modes round to nearest even, but HiF8's, whose ties go up", ties)
    ranges: dict[str, MatrixBundle] = {}
    for name, scale, large, tiny in [
        ("QF322F16_PRE", "1", "2^17", "2^-24 2^-23+2^-26"),
        ("QF322BF16_PRE", "2^10", "2^120", "2^-143 2^-142+2^-145"),
        ("QF322FP8_PRE", "1", "2^10", "2^-9 2^-8+2^-11"),
        ("QF322HIF8_PRE", "1", "2^17", "2^-22 2^-21+2^-24"),
        ("QF322F32_PRE", "2^10", "2^120", ""),
    ]:
        overflowing = conversion(rng, MODE[name], f"{large} -{large} 0", scale)
        ranges |= {f"{name} overflows": overflowing, f"{name} saturates": overflowing.with_attributes("sat")}
        if tiny:
            ranges[f"{name} underflows"] = conversion(rng, MODE[name], tiny, scale)
    ranges["QF322F32_PRE underflows"] = conversion(rng, MODE["QF322F32_PRE"], "2^-49 2^-48+2^-51", "2^-100")
    yield from successes(
        "Overflow gives an infinity, a NaN or with Sat the greatest value. Underflow is gradual", ranges
    )
    rounded: dict[str, MatrixBundle] = {}
    for name, sums, scale in [
        ("DEQF16", "2049 2051 -2049 -2051 4099 -4097", "1"),
        ("QS322BF16_PRE", "257 259 -257 -259 515 -513", "1"),
        ("QF322F32_PRE", "1+ulp 1+3ulp -(1+ulp) -(1+3ulp)", "1.5"),
    ]:
        bundle = conversion(rng, MODE[name], sums, scale)
        rounded |= {f"{name} {rounding}": bundle.with_attributes(rounding) for rounding in ROUNDINGS}
    yield from successes("The other floating modes round once, as B.DATR says", rounded)


def _quantisation(rng: Random) -> Iterator[Trial]:
    quarters = conversion(rng, MODE["REQ8"], "10 14 -10 -14 9 -11", "0.25", -20)
    bundles = {"by default": quarters} | {rounding: quarters.with_attributes(rounding) for rounding in ROUNDINGS}
    yield from successes("The scaled value is rounded as B.DATR says, and the offset is added", bundles)
    bundles = {}
    for mode in (mode for mode in _scalar_modes() if mode.offset_bits):
        top = 1 << (mode.offset_bits - 2)
        beyond = conversion(rng, mode, f"{top // 2} {top // 2 + 1} -{top // 2} -{top // 2 + 2}", "2", -1)
        bundles |= {f"{mode.name} wraps": beyond, f"{mode.name} saturates": beyond.with_attributes("sat")}
        bundles[f"{mode.name} just fits"] = conversion(rng, mode, f"{top} -{top - 1}", "1", -1)
    yield from successes("A result that does not fit wraps, or with Sat is clamped, and overflows either way", bundles)

    mode, rule = MODE["VSHIFTS322S16"], "A shift by 1 to 16 rounds down and raises no flag for what it drops"
    words = [shift_word(count) for count in (1, 2, 5, 9, 16, 16)]
    yield converted(holding(rng, S32, "-65535 131071 -33 70000 top top-1"), mode, words).trial("shifts", rule)
    rule = "A shifted value that does not fit overflows. The ASL clamps it, and the numeric profile wraps it"
    clamped, wrapped = (converted(holding(rng, S32, sums), mode) for sums in ("65540 -65540", "-65532 65532"))
    yield or_as(clamped.trial("shifted too little", rule), wrapped.but(flags=OVERFLOW | INEXACT))


def _intermediates(rng: Random) -> Iterator[Trial]:
    clamped, rounded = {}, {}
    for mode in (mode for mode in CONVERSIONS if mode.offset_bits):
        half = 1 << (mode.offset_bits - 1)
        for name, sums, offset in (
            ("from above", f"{half - 2} {half - 1} {half} {4 * half}", -half),
            ("from below", f"-{half - 1} -{half} -{half + 1} -{4 * half}", half - 1),
        ):
            clamped[f"{mode.name} {name}"] = conversion(rng, mode, sums, "1", offset).with_attributes("sat")
        if mode.parameter is Parameter.SCALAR:
            clamped[f"{mode.name} at the least, unclamped"] = conversion(rng, mode, f"-{half}", "1", half - 1)
            rounded[f"{mode.name} with an odd offset"] = conversion(rng, mode, "1 3 -1 -3", "0.5", 1)
    yield from successes("The scaled value is clamped to the offset's width before the offset is added", clamped)
    yield from successes("The scaled value is rounded before the offset is added", rounded)


def _specials(rng: Random) -> Iterator[Trial]:
    bundles: dict[str, MatrixBundle] = {}
    for mode in (mode for mode in _scalar_modes() if mode.source is FP32):
        for what, sums in ("a NaN", "0x7fc00000 1"), ("infinities", "inf -inf 1"):
            bundle = conversion(rng, mode, sums, "2", 3)
            bundles |= {f"{mode.name} of {what}": bundle, f"{mode.name} of {what}, Sat": bundle.with_attributes("sat")}
    yield from successes("NaNs and infinities have fixed results and flags, whatever the scale and offset", bundles)
    yield activated(holding(rng, FP32, "-inf inf 1"), Activation.RELU).trial("ReLU", "ReLU makes zero of -inf")


def _zeros(rng: Random) -> Iterator[Trial]:
    bundles = {mode.name: conversion(rng, mode, "0 -0 1", "2", -7) for mode in _scalar_modes() if mode.source is FP32}
    yield from successes("A zero keeps its sign in a floating type, and takes the offset in an integer one", bundles)
    zeros = holding(rng, FP32, "0 -0 -1")
    bundles = {"ReLU": activated(zeros, Activation.RELU), "LReLU": activated(zeros, Activation.LEAKY)}
    yield from successes("ReLU gives +0, and a slope keeps the sign", bundles)


def _activations(rng: Random) -> Iterator[Trial]:
    bundles = {}
    for activation in list(Activation)[1:]:
        for dtype in FP32, S32:
            sums = holding(rng, dtype, "-8 12 -20, 4 -16 -24")
            bundles[f"{activation.name.lower()} of {dtype}"] = activated(sums, activation, "0.25 3 0.75")
        quantised = conversion(rng, MODE["QF322B8_PRE"], "-8 12 -20")
        bundles[f"{activation.name.lower()} to S8"] = activated(quantised, activation, "0.5 2 0.25")
    bundles["U32 is never negative"] = activated(holding(rng, U32, "top -1 5"), Activation.RELU)
    bundles["a slope of zero"] = activated(holding(rng, S32, "-8 12"), Activation.LEAKY, "0")
    bundles["a long slope"] = activated(holding(rng, FP32, "-3 2"), Activation.LEAKY, "1.9990234375")
    bundles["ReLU and a scale"] = activated(conversion(rng, MODE["DEQF16"], "-8 12", "0.5"), Activation.RELU)
    yield from successes("A negative element is multiplied by zero or by its slope", bundles)
    rule = "In the ASL the slope takes the scale's place. In the numeric profile it follows the scale"
    scaled = conversion(rng, MODE["REQ8"], "-8 12 -20", "2")
    for activation in Activation.LEAKY, Activation.PARAMETRIC:
        trial = activated(scaled, activation, "0.25 1 1.5").trial(f"{activation.name.lower()} and a scale", rule)
        yield or_as(trial, activated(scaled, activation, "0.5 2 3"))


def _routing(rng: Random) -> Iterator[Trial]:
    rule = "The sources end with RowMaxIn, the conversion's words and the slopes. The GPRs are packed in that order too"
    for mode in MODE["QF322F32_PRE"], MODE["VQF322F32_PRE"]:
        for activation in Activation.LEAKY, Activation.PARAMETRIC:
            values = {"C": "-512 512", "A": "1", "B": "1"}
            bundle = product(rng, BY_NAME["TMATMUL_MX_ACC"], size=(1, 2, 1), values=values)
            bundle = with_maxima(rng, bundle, row=True, earlier="1000", group=8)
            bundle = converted(bundle, mode, [scale_word(mode, "2"), scale_word(mode, "4")])
            trial = activated(bundle, activation, "0.25 8").trial(f"{mode.name}, {activation.name.lower()}", rule)
            yield or_as(trial, activated(bundle, activation, "0.5 32"))
    sums = holding(rng, S32, "-8 12")
    alone = activated(sums, Activation.LEAKY).but(registers=("s3", "a0", "a1"))
    yield alone.trial("a slope alone is the first GPR", rule)
    vector = converted(sums, MODE["VREQ8"])
    refused = {
        "a GPR past the slope": alone.but(scalars=(*(alone.scalars or ()), 1)),
        "a GPR for a vector mode": vector.but(scalars=(scale_word(MODE["VREQ8"]),)),
        "no tile for a vector mode": vector.without("the conversion's words"),
        "no destination for the maxima": sums.with_post("RowMax"),
    }
    yield from rejections("The bundle binds just what B.FPATR asks for", refused)


def _commit(rng: Random) -> Iterator[Trial]:
    mode = MODE["REQ8"]
    sums = with_maxima(rng, holding(rng, S32, "3 -90 300 1 2 4 5 6 7"), row=True, group=8)
    bundle = converted(sums, mode, [scale_word(mode, "0.5")]).but(flags=DIVIDE_BY_ZERO)
    rule = "The results and the flags appear together, and earlier flags stay"
    yield bundle.trial("three results and two flags", rule)
    yield conversion(rng, mode, "4 6").but(flags=INEXACT).trial("an exact conversion", rule)
    rule = "When the last destination cannot be made, no result and no flag appears"
    tall = with_maxima(
        rng, product(rng, BY_NAME["TMATMUL"], S8, size=(16, 32, 1), values={"A": "99", "B": "9"}), group=8
    )
    tall = converted(tall, mode)
    yield tall.but(capacities=(tall.capacities[0], 128)).trial("too small for the group maxima", rule, ALLOCATION)
    three = converted(with_maxima(rng, holding(rng, S32, " ".join(["999"] * 17)), row=True, group=8), mode)
    yield three.trial("three groups, which no tile can have", rule, ALLOCATION)
    rule = "Only a conversion frees the result from C's capacity"
    yield bundle.but(capacities=(2048, 128, 256)).trial("a larger converted result", rule)
    relu = activated(holding(rng, S32, "-1 2"), Activation.RELU)
    yield relu.but(capacities=(256,)).trial("a larger result of ReLU", rule, LEGALITY)


def _maxima(rng: Random) -> Iterator[Trial]:
    bundles = {}
    for dtype in FP32, S32, U32:
        sums = holding(rng, dtype, "3 -40 7 1 9 2 5 6 8 -4, -9 -3 -5 -8 -7 -6 -4 -12 -11 -20")
        both = with_maxima(rng, sums, row=True, earlier="-30, 2", group=8)
        bundles[f"rows of {dtype}"] = with_maxima(rng, sums, row=True)
        bundles[f"groups, and rows from RowMaxIn, of {dtype}"] = both
        bundles[f"magnitudes of {dtype}"] = both.with_post("MaxAbs")
    yield from successes("The maxima are of the raw sums, by value or by magnitude", bundles)
    special = holding(rng, FP32, "0x7fc00000 -2, 0x7fc00000 0x7fc00000, -0 0, -0 -0, -inf -inf")
    bundles = {
        "NaNs and zeros": with_maxima(rng, special, row=True),
        "a signalling RowMaxIn": with_maxima(rng, holding(rng, FP32, "-2 -1"), row=True, earlier="snan"),
        "the least S32": with_maxima(rng, holding(rng, S32, "top 5"), group=8).with_post("MaxAbs"),
        "a larger RowMaxIn by magnitude": with_maxima(rng, holding(rng, S32, "3"), row=True, earlier="-9").with_post(
            "MaxAbs"
        ),
    }
    yield from successes("A number wins over a NaN, +0 over -0, and the least S32's magnitude is clamped", bundles)
    negative = with_maxima(rng, holding(rng, S32, "-300 -500"), row=True, group=8)
    finished = activated(converted(negative, MODE["DEQF16"]), Activation.RELU)
    yield finished.trial("beside a conversion and ReLU", "The maxima see neither the conversion nor the activation")


def plans() -> Iterator[Plan]:
    for suffix, summary, trials in [
        ("ACT-004", "What each activation does to negative elements", _activations),
        ("ALL-MODES-007", "Every conversion mode, on sums that fit its result", _all_modes),
        ("COMMIT-006", "The results and the flags are published together or not at all", _commit),
        ("FORMATS-003", "The rounding and the range of the floating results", _formats),
        ("OPERAND-ROUTING-EXECUTION-001", "Which tile or GPR each step reads, up to eight sources", _routing),
        ("QUANT-002", "Integer results: scale, rounding, offset, and what does not fit", _quantisation),
        ("ROUNDING-008", "The signed integer that stands between the scale and the offset", _intermediates),
        ("SPECIAL-005", "Conversions of NaNs and infinities", _specials),
        ("ZERO-AFFINE-009", "Conversions and activations of both zeros", _zeros),
    ]:
        yield Plan(f"PTO-AVS-BLOCK-B-FPATR-{suffix}", "B.FPATR", summary, trials)
    yield Plan("AVS-BLOCK-B-FPATR-MAXIMA-001", "B.FPATR", "Row and group maxima", _maxima)

"""The values that TCVT gives: between types, in each rounding mode, at the ends of the range, and as E8M0 scales."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np

from avs.fill.plan import Trial
from avs.fill.plans.conversion.stimulus import RANGE_FLAGS, around_ties, by_name, encoded, tcvt, tcvt_of
from avs.fill.plans.tiles.checks import ROUNDINGS, rejections, successes
from avs.fill.plans.tiles.stimulus import padded, pattern
from avs.model import DATA_TYPES, DataType, Outcome
from avs.model.numerics.formats import (
    BF16,
    E4M3,
    E8M0,
    FLOAT_TYPES,
    FP16,
    FP32,
    FP64,
    HIF8,
    INTEGER_TYPES,
    S8,
    S32,
    S64,
    U8,
    U64,
    FloatType,
)  # fmt: skip
from avs.model.tile.types import COMMON, EVERY_TYPE

_NARROW = [dtype for dtype in FLOAT_TYPES[2:] if dtype is not E8M0]
_SCALE_SOURCES = (FP32, FP16, BF16)


def widening(rng: Random) -> Iterator[Trial]:
    bundles = []
    for source in FLOAT_TYPES[1:]:
        if source.bits <= 8:
            every = np.arange(source.mask + 1)
            bundles.append(tcvt(source, FP32, every.reshape(-1, 16)))
        else:
            bundles.append(tcvt_of(rng, source, FP64, "0 -0 tiny -(min-ulp), max -inf -nan 2-ulp"))
    yield from successes("Every value widens exactly, and every NaN to the canonical one", by_name(bundles))
    bundles = []
    for dtype in INTEGER_TYPES:
        least, greatest = dtype.integers[0], dtype.integers[-1]
        whole = [least, 0, 1, greatest if dtype.bits < 64 else greatest - 2047]
        bundles.append(tcvt(dtype, FP64, [[value & dtype.mask for value in whole]]))
        bundles.append(tcvt(FP64, dtype, encoded(FP64, [whole])))
    yield from successes("Whole numbers that both types hold convert exactly", by_name(bundles))
    pairs = zip(EVERY_TYPE, rng.sample(EVERY_TYPE, len(EVERY_TYPE)), strict=True)
    bundles = [tcvt(a, b, encoded(a, [[1, 1 if a is E8M0 else 0]])) for a, b in pairs if b is not E8M0]
    yield from successes("Any type converts to any other", {f"one as {n}": b for n, b in by_name(bundles).items()})


def invalid_encodings(rng: Random) -> Iterator[Trial]:
    strays = {"TF32": (0x1, 0x1000), "HF32": (0x1, 0x800), "E3M2": (0x40, 0x80), "E2M3": (0x40, 0x80)}
    bundles = {
        f"{name} with {bit:#x} set": tcvt(DATA_TYPES[name], FP32, [[0, bit]]) for name in strays for bit in strays[name]
    }
    return rejections("Every valid element of the source is a valid encoding", bundles)


def float_rounding(rng: Random) -> Iterator[Trial]:
    bundles = []
    for target in FP32, *_NARROW:
        source = FP64 if target is FP32 else FP32
        bits = around_ties(rng, target, source)
        bundles += [tcvt(source, target, bits, mode) for mode in ROUNDINGS]
    yield from successes("RMode rounds to the destination's values, subnormals included", by_name(bundles))
    ties = "1.0625 1.1875 2.125 2.375 4.25 4.75 18 22, 36 44 320 448 640 896 0.0703125 0.0859375"
    rule = "HiF8 has fewer fraction bits further from 1, and a tie goes to the even one in each binade"
    yield from successes(rule, {"ties across HiF8": tcvt_of(rng, FP32, HIF8, ties, "RNE")})
    bundles = [tcvt(FP64, target, around_ties(rng, target, FP64)) for target in (FP16, BF16, E4M3)]
    bundles += [
        tcvt_of(rng, S64, FP32, f"{2**62 + 2**38 + 1} -{2**62 + 2**39 + 2**38 - 1}"),
        tcvt_of(rng, U64, FP64, f"{2**63 + 2**10 + 1} {2**63 + 2**10} -1"),
        tcvt_of(rng, S32, BF16, f"{2**30 + 2**22 + 1} -{2**30 + 2**23 + 2**22 - 1}"),
    ]
    # FP64 would make a tie of the first three, and a power of two of the others.
    tie = 2**62 + 2**38
    beyond_fp64 = f"{tie + 1} -{tie + 1} {tie - 1} {2**62 - 1} -{2**62 - 1} {2**62 + 1}"
    bundles += [tcvt_of(rng, S64, FP32, beyond_fp64, mode) for mode in ROUNDINGS]
    yield from successes("A conversion rounds once, through no other type", by_name(bundles))


def integer_rounding(rng: Random) -> Iterator[Trial]:
    halves = "0.5 1.5 2.5 2.5+ulp 0.5-ulp 3 tiny, -0.5 -1.5 -2.5 -(2.5+ulp) -(3.5-ulp) -4 -tiny"
    bundles = [
        tcvt_of(rng, source, target, halves, mode) for source, target in ((FP32, S32), (FP16, S8)) for mode in ROUNDINGS
    ]
    bundles += [tcvt_of(rng, S32, FP16, "4098 4102 4099 4097, -4098 -4102 -4099 -4097", mode) for mode in ROUNDINGS]
    return successes("RMode rounds to and from whole numbers", by_name(bundles))


def float_range(rng: Random) -> Iterator[Trial]:
    bundles = []
    for target in _NARROW:
        beyond = "max -max" + " inf -inf" * bool(target.nan)
        bundles += [tcvt_of(rng, FP32, target, beyond, *sat) for sat in ((), ("sat",))]
    bundles += [tcvt_of(rng, FP64, FP32, "max -max inf -inf", *sat) for sat in ((), ("sat",))]
    yield from successes("Overflow gives what the format has for it, or with Sat its greatest value", by_name(bundles))
    near = "65504+ulp 65520-ulp 65520 max, -(65504+ulp) -(65520-ulp) -65520 -max"
    bundles = [tcvt_of(rng, FP32, FP16, near, mode) for mode in ROUNDINGS]
    yield from successes("A result overflows once rounded, and only in a mode that rounds that way", by_name(bundles))
    bundles = [tcvt_of(rng, FP32, target, "-nan -0 1") for target in (FP32, *_NARROW) if target.nan]
    rule = "A NaN becomes the canonical one, and a zero keeps its sign where the type has one"
    yield from successes(rule, {f"a NaN from {name}": bundle for name, bundle in by_name(bundles).items()})
    for target in FP16, HIF8:
        bundle = tcvt_of(rng, FP32, target, "nan 1", "sat")
        yield _also_with_nan(bundle.trial(f"a NaN saturated to {target}", "Sat makes a NaN zero, or leaves it"), target)


def _also_with_nan(trial: Trial, target: FloatType) -> Trial:
    def others(outcome: Outcome) -> Iterator[Outcome]:
        state = outcome.state.copy()
        (number,) = state.tiles.keys() - trial.given.tiles.keys()
        data = state.tiles[number].data.copy()
        data[0, 0] = target.nan or 0
        state.tiles[number] = replace(state.tiles[number], data=data)
        yield outcome._replace(state=state)

    return replace(trial, also=others)


def integer_range(rng: Random) -> Iterator[Trial]:
    def outside(dtype: DataType) -> list[list[float]]:
        return [[dtype.integers.stop, dtype.integers[0] * 2 - 1, 3], [np.inf, -np.inf, np.nan]]

    bundles = [tcvt(FP32, dtype, encoded(FP32, outside(dtype))) for dtype in INTEGER_TYPES]
    yield from successes("Without Sat, what is out of range gives the indefinite value", by_name(bundles))
    bundles = [each.with_attributes("sat") for each in bundles]
    bundles += [tcvt_of(rng, FP32, dtype, "127.5 255.5 -128.5 -0.5", "RNA", "sat") for dtype in (S8, U8)]
    bundles = [each.but(open_flags=RANGE_FLAGS) for each in bundles]
    yield from successes("Sat clamps the rounded value, and makes a NaN zero", by_name(bundles))


def integers(rng: Random) -> Iterator[Trial]:
    bundles = []
    for n, source in enumerate(INTEGER_TYPES):
        for target in (INTEGER_TYPES[(n + step) % len(INTEGER_TYPES)] for step in (2, 5, 9)):
            edges = [target.integers[0] - 1, target.integers[0], target.integers[-1], target.integers[-1] + 1]
            values = {source.integers[0], source.integers[-1], 5, *(n for n in (-1, *edges) if n in source.integers)}
            bits = [[value & source.mask for value in sorted(values)]]
            bundles += [tcvt(source, target, bits), tcvt(source, target, bits, "sat")]
    return successes("Integers extend by the source's sign, then wrap, or clamp with Sat", by_name(bundles))


def common_pairs(rng: Random) -> Iterator[Trial]:
    """Hardware often has a path for each. No floating value is outside the range of an integer result."""
    bundles = []
    for source, target in permutations(COMMON, 2):
        text = "-0 tiny 2.5 3.5 2-ulp 100.5+ulp" if source.is_float else "top top-1 -1 half+1 any"
        negatives = " -1.5 -(1+ulp)" if source.is_float and target.sign_bit else ""
        bundles.append(tcvt_of(rng, source, target, text + negatives, "RNE"))
    return successes("Each pair of the common types converts, to nearest even or by wrapping", by_name(bundles))


def flags(rng: Random) -> Iterator[Trial]:
    cases = {
        "exact": (FP16, "1 2^-24 inf nan"),
        "inexact": (FP16, "1 1+ulp"),
        "overflow": (FP16, "1 65520"),
        "underflow": (FP16, "1 2^-14-2^-25"),
        "tiny only before rounding": (FP16, "1 2^-14-2^-26"),
        "a signalling NaN": (FP16, "1 snan"),
        "inexact as an integer": (S8, "1 1.5"),
        "invalid as an integer": (S8, "1 200.5"),
        "from several elements": (BF16, "snan 1, max tiny"),
    }
    bundles = {name: tcvt_of(rng, FP32, target, text) for name, (target, text) in cases.items()}
    yield from successes("The flags are those of all the valid elements together", bundles)
    sticky = {
        f"{name}, from {flags:05b}": bundles[name].but(flags=flags) for name, flags in (("exact", 31), ("overflow", 7))
    }
    exact = bundles["exact"]
    sticky["signalling NaNs in the padding"] = exact.with_source(0, padded(exact.source(0), pattern(rng, FP32, "snan")))
    yield from successes("No flag is cleared, and none comes from outside the valid region", sticky)
    yield from rejections(
        "A rejection raises no flag", {"rejected": bundles["overflow"].with_attributes("canonicalize")}
    )


def finite_scales(rng: Random) -> Iterator[Trial]:
    exact = {FP32: "2^-127 2^-126 2^127", FP16: "tiny 2^-15 2^15", BF16: "2^-127 2^-126 2^127"}
    bundles = [tcvt_of(rng, dtype, E8M0, f"0.5 1 2, {text}") for dtype, text in exact.items()]
    yield from successes("A power of two becomes its exponent plus 127, exactly", by_name(bundles))
    roots = {FP32: "1.41421354", FP16: "1.4140625", BF16: "1.4140625"}
    bundles = [tcvt_of(rng, dtype, E8M0, f"{root} {root}+ulp 1+ulp 2-ulp", "RNE") for dtype, root in roots.items()]
    yield from successes("Any other is inexact, and nearest is judged by the logarithm", by_name(bundles))


def rounded_scales(rng: Random) -> Iterator[Trial]:
    text = "1.25 1.4375 2.5 2.875 4, 0.625 0.71875 0.3125 0.359375 0.25"
    bundles = [tcvt_of(rng, _SCALE_SOURCES[n % 3], E8M0, text, mode) for n, mode in enumerate(("Default", *ROUNDINGS))]
    return successes("RMode rounds the signed exponent", by_name(bundles))


def special_scales(rng: Random) -> Iterator[Trial]:
    bundles = {
        f"{text}{' with Sat' * len(sat)}": tcvt_of(rng, source, E8M0, f"1 {text}", mode, *sat)
        for source, text, mode in [
            (BF16, "0", "RNE"), (FP16, "-0", "RNE"), (FP32, "-2", "RNE"), (FP16, "-inf", "RNE"), (BF16, "nan", "RNE"),
            (FP32, "snan", "RNE"), (FP16, "inf", "RNE"), (FP32, "2^127+ulp", "RTZ"), (BF16, "2^-127-ulp", "RTP"),
            (FP32, "2^-128", "RNE"),
        ]
        for sat in ((), ("sat",))
    }  # fmt: skip
    return successes(
        "What is not positive is invalid; the range is checked before rounding, and Sat clamps it", bundles
    )


def scale_sources(rng: Random) -> Iterator[Trial]:
    bundles = {dtype: tcvt(dtype, E8M0, encoded(dtype, [[1]])) for dtype in EVERY_TYPE}
    yield from successes("FP32, FP16 and BF16 convert to E8M0", by_name(map(bundles.pop, _SCALE_SOURCES)))
    yield from rejections("No other type does, not even E8M0", by_name(bundles.values()))

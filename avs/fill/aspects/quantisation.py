"""TQUANT and TDEQUANT."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import numpy as np

from avs.fill.aspect import aspect
from avs.model import DataType, Rule
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import FP32, S8, U8
from avs.model.tile.operation import Operation
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus.breaking import refusals
from avs.stimulus.bundle import Bundle
from avs.stimulus.notation import bits_of
from avs.stimulus.recipes.conversion import TDEQUANT, TQUANT, scaling
from avs.stimulus.tiles import ordinary, padded, patterns
from avs.stimulus.trial import Trial

_BOTH = TQUANT, TDEQUANT


def _types(operation: Operation, whole: DataType) -> tuple[DataType, DataType]:
    return (FP32, whole) if operation is TQUANT else (whole, FP32)


def _of(rng: Random, operation: Operation, whole: DataType, text: str, *affine: Any, **control: Any) -> Bundle:
    source, target = _types(operation, whole)
    bits = patterns(rng, source, text) if text else ordinary(rng, source, (2, 3))
    return scaling(operation, source, target, bits, *affine, **control)


def _named(mode: Rounding | None) -> str:
    return mode.name if mode else "RMode 0"


@aspect("The source is multiplied, the zero point is added, and only that sum is rounded", of=[TQUANT])
def quantised_values(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield _of(rng, operation, S8, "1 -2 0 -0 40 7.5", "2", -3).trial("S8", gives=[[[255, 249, 253, 253, 77, 12]]])
    yield _of(rng, operation, U8, "4 -8 220 -800", "0.25", 200).trial("U8", gives=[[[201, 198, 255, 0]]], flags=0)
    halves = "1 3 5 0.5 1.5 2 1+ulp 3-ulp, -1 -3 -5 -4.5 -5.5 -2 -(3+ulp) -(5-ulp)"
    for (whole, zero_point), mode in product(((S8, 1), (U8, 131)), (None, *Rounding)):
        yield _of(rng, operation, whole, halves, "0.5", zero_point, rounding=mode).trial(f"{whole}, {_named(mode)}")
    rows = {
        "a subnormal source": (S8, "2^-127 tiny", "2^127", 0, Rounding.RUP),
        "a subnormal multiplier": (S8, "2^127 -2^127", "2^-127", 5, None),
        "a product just off a tie": (S8, "2.5-ulp 3.5-2ulp", "1+ulp", 0, None),
        "a product just under a whole": (S8, "1-2ulp -(1-2ulp)", "1+ulp", 0, Rounding.RTZ),
        "a product just over a whole": (S8, "1+ulp", "4-ulp", 0, Rounding.RTZ),
        "a sum just off a tie": (U8, "0.5+ulp 1.5-ulp", "1", 200, None),
        "a tiny product": (S8, "tiny -tiny", "tiny", 100, Rounding.RDN),
    }
    for name, (whole, text, multiplier, zero_point, mode) in rows.items():
        yield _of(rng, operation, whole, text, multiplier, zero_point, rounding=mode).trial(name)
    yield _of(rng, operation, S8, "0.3").with_flags(0b01010).trial("flags already set", flags=0b11010)


@aspect("The rounded sum wraps, or with Sat is clamped; a NaN gives the indefinite value, or zero", of=[TQUANT])
def saturation(rng: Random, operation: Operation) -> Iterator[Trial]:
    for whole, saturate in product((S8, U8), (False, True)):
        suffix = f"{whole}{' with Sat' * saturate}"
        firsts = [-3, -1, 1, whole.integers[0] - 3, whole.integers[0] - 1, whole.integers[-1] - 1, whole.integers.stop]
        sums = np.add.outer(firsts, np.arange(8) / 4)
        edges = (2 * (sums - 3)).astype(np.float32).view(np.uint32)
        for mode in Rounding:
            bundle = scaling(operation, FP32, whole, edges, "0.5", 3, rounding=mode, saturate=saturate)
            yield bundle.trial(f"each edge of {suffix}, {mode.name}")
        for text in "126 127 126.5 254 255 254.5, -1 -2 -129 -130 -300 2^70", "2 nan", "2 -snan", "2 inf -inf":
            name = "sums" if "," in text else text[2:]
            yield _of(rng, operation, whole, text, "1", 1, saturate=saturate).trial(f"{name} to {suffix}")


@aspect("The zero point is subtracted without wrapping, and the product is rounded once", of=[TDEQUANT])
def dequantised_values(rng: Random, operation: Operation) -> Iterator[Trial]:
    stated = patterns(rng, FP32, "-127.5 -64 0")
    yield _of(rng, operation, S8, "-128 -1 127", "0.5", 127).trial("a high zero point", gives=[stated], flags=0)
    for whole in S8, U8:
        every = np.arange(256).reshape(16, 16)
        yield scaling(operation, whole, FP32, every, "3", whole.integers[0]).trial(f"all of {whole}")
        yield _of(rng, operation, whole, "1 3 100", "tiny", 2).trial(f"subnormals from {whole}")
        yield _of(rng, operation, whole, "3 4 0", "max", 2).trial(f"an overflow from {whole}")
        # Times 1+2ulp, the odd differences up to 15 leave each quarter of a step past an even and an odd value.
        for mode in None, *Rounding:
            bundle = scaling(operation, whole, FP32, np.arange(2, 34, 2).reshape(2, 8), "1+2ulp", 17, rounding=mode)
            yield bundle.trial(f"{whole}, {_named(mode)}")
    yield _of(rng, operation, U8, "3", "1+ulp", 0).with_flags(0b01010).trial("flags already set", flags=0b11010)


@aspect("Without B.IOR the multiplier is 1 and the zero point 0; a register that it leaves out reads 0", of=_BOTH)
def defaults(rng: Random, operation: Operation) -> Iterator[Trial]:
    for whole in S8, U8:
        bundle = _of(rng, operation, whole, "1 2 100")
        stated = patterns(rng, _types(operation, whole)[1], "1 2 100")
        yield bundle.but(scalars=None, around=bundle.given).trial(f"no B.IOR, with {whole}", gives=[stated])
    bundle = _of(rng, operation, S8, "")
    yield bundle.but(scalars=(bits_of(FP32, "2"),)).trial("no zero point")
    yield bundle.but(scalars=()).trial("an empty B.IOR", breaks=Rule.MULTIPLIER_POSITIVE)


@aspect("The multiplier is positive and finite, and the whole GPR holds a zero point in range", of=_BOTH)
def parameters(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _of(rng, operation, S8, "", "4-ulp", 0)
    for text in "0", "-0", "-1", "-tiny", "inf", "nan":
        yield bundle.with_scalar(0, bits_of(FP32, text)).trial(f"times {text}", breaks=Rule.MULTIPLIER_POSITIVE)
    yield bundle.with_scalar(0, 0xFFFF_FFFF << 32 | bits_of(FP32, "4-ulp")).trial("a multiplier's upper half set")
    for whole, outside in (S8, (128, -129, 0xFF, 2**32)), (U8, (256, -1, 2**63)):
        for point in *outside, whole.integers[0], whole.integers[-1]:
            breaks = Rule.ZERO_POINT_IN_RANGE if point in outside else None
            yield _of(rng, operation, whole, "", "1", point).trial(f"zero point {point} for {whole}", breaks=breaks)


@aspect("B.DATR names the destination's type, and FP32 pairs with S8 and U8 alone", of=_BOTH)
def destination_types(rng: Random, operation: Operation) -> Iterator[Trial]:
    source, _ = _types(operation, S8)
    for target in EVERY_TYPE:
        bundle = scaling(operation, source, target, ordinary(rng, source, (1, 2), negative=False), "4", 0)
        is_legal = target in ((S8, U8) if operation is TQUANT else (FP32,))
        yield bundle.trial(f"to {target}", breaks=None if is_legal else Rule.DESTINATION_TYPE_ACCEPTED)
    bundle = _of(rng, operation, S8, "")
    yield bundle.but(attributes=None).trial("no B.DATR", breaks=Rule.DESTINATION_TYPE_NAMED)
    yield bundle.with_attributes(dtype=None).trial("an inherited type", breaks=Rule.DESTINATION_TYPE_NAMED)


@aspect("The destination's rows follow from its own capacity, and its padding is left undefined", of=_BOTH)
def descriptors(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _of(rng, operation, S8, "")
    yield bundle.but(capacities=(1024,)).trial("a roomy destination")
    littered = bundle.with_sources(padded, bundle.source(0).dtype.max_bits)
    yield littered.trial("a source whose padding is defined", flags=0)
    small = _of(rng, operation, S8, "1, 2, 3, 4, 5", columns=32).but(capacities=(128,))
    spoilt = {
        "a small destination": small,
        "fewer valid columns": bundle.with_dimension(0, 2),
        "fewer valid rows": bundle.with_dimension(1, 1),
        "a second destination like the first": bundle.but(capacities=bundle.capacities * 2),
    }
    yield from refusals(spoilt.items())

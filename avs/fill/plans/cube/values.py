"""What the matrix operations compute."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from avs.fill.plan import Trial, state
from avs.fill.plans.cube import finishing
from avs.fill.plans.cube.bundle import M16, M32, SUM_FLAGS, MatrixBundle, Size, product, usual_size
from avs.fill.plans.tiles.checks import rejections, successes
from avs.fill.plans.tiles.extents import RULE, among_bystanders
from avs.fill.plans.tiles.stimulus import patterns, remade
from avs.model import PTO, DataType
from avs.model.numerics.control import INEXACT
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import BF16, E2M1X2, E4M3, E5M2, FP16, FP32, S4X2, S8, S16, U4X2, U8, U16, Bits
from avs.model.tile.cube.modes import Activation
from avs.model.tile.cube.operands import Addend, Variant
from avs.model.tile.cube_layout import CUBE_TYPES
from avs.model.tile.types import named

_LEADERS = ("TMATMUL", "TMATMUL_MX")
"""The operations that are tried on every pair of types. The others see each type once on each side."""


def varied(rng: Random, dtype: DataType, shape: tuple[int, int]) -> Bits:
    """Nonzero numbers in which every bit varies. Floating ones are near 1, so that no term swamps the others."""
    count, usable = shape[0] * shape[1], np.empty(0, dtype.carrier)
    while len(usable) < count:
        drawn = np.array([rng.getrandbits(dtype.bits) & dtype.mask for _ in range(64)], dtype.carrier)
        size = np.abs(decode(dtype, drawn))
        usable = np.append(usable, drawn[(size >= 0.25) & (size < 8) if dtype.is_float else size > 0])
    usable[0] |= dtype.mask & -dtype.mask if dtype.bits > 8 else 0  # The bit that tells HF32 from TF32.
    return usable[:count].reshape(shape)


def _varied_product(rng: Random, variant: Variant, left: DataType, right: DataType, size: Size) -> MatrixBundle:
    m, n, k = size
    bundle = product(rng, variant, left, right, size, {"A": varied(rng, left, (m, k)), "B": varied(rng, right, (k, n))})
    return bundle.but(open_flags=INEXACT * left.is_float)


def _with_addend(variant: Variant, addend: Bits | str, **values: Bits | str) -> dict[str, Bits | str]:
    return {**values, "C" if variant.addend is Addend.ACC else "the bias": addend}


def types(variant: Variant, rng: Random) -> Iterator[Trial]:
    accepted = PTO.operations[variant.name].types
    bundles = {}
    for left in accepted:
        partners = [right for right in accepted if right.kind is left.kind]
        following = partners[(partners.index(left) + 1) % len(partners)]
        for right in partners if variant.name in _LEADERS else [following]:
            bundles[f"{left} by {right}"] = _varied_product(rng, variant, left, right, (1, 2, 2))
    yield from successes("The inputs may be any two types of one class, and the sums have that class's type", bundles)

    others = [dtype for dtype in CUBE_TYPES if dtype not in accepted]
    if variant.name not in _LEADERS:
        others = rng.sample(others, 1)
    refused = {}
    for dtype in others:
        partner = next((each for each in accepted if each.kind is dtype.kind), dtype)
        refused[f"{dtype} on the left"] = product(rng, variant, dtype, partner, (1, 1, 1))
        refused[f"{dtype} on the right"] = product(rng, variant, partner, dtype, (1, 1, 1))
    if not variant.mx:
        for left, right in (S8, U8), (U16, FP16), (E4M3, S8):
            refused[f"{left} by {right}"] = product(rng, variant, left, right, (1, 1, 1))
    if variant.name in _LEADERS:
        for dtype in named("FP64 HiF4X2 S64 U64"):
            refused[f"BSTART of {dtype}"] = product(rng, variant, FP16, size=(1, 1, 1)).but(dtype=dtype)
    yield from rejections(f"{variant.name} takes no other type, and no pair of two classes", refused)


def sums(variant: Variant, rng: Random) -> Iterator[Trial]:
    def floating(dtype: DataType, size: Size, a: str, b: str, addend: str = "0") -> MatrixBundle:
        return product(rng, variant, dtype, None, size, _with_addend(variant, addend, A=a, B=b)).but(
            open_flags=SUM_FLAGS
        )

    bundles = {
        "the order shows": floating(BF16, (1, 2, 4), "2^12 1 1 -2^12", "2^12 2^12, 1 3, 1 3, 2^12 2^12"),
        "small terms across cells": floating(BF16, (1, 1, 19), "2^24" + " 1" * 18, "1"),
        "a product too large on its own": floating(BF16, (1, 1, 2), "-2^63 2^64", "2^64"),
    }
    if not variant.mx:
        bundles["a product too long on its own"] = floating(FP32, (1, 1, 2), "-1 1+2^-12", "1+2^-11, 1+2^-12")
    if variant.addend is not Addend.NONE:
        bundles["where the addend enters"] = floating(FP16, (1, 1, 2), "1", "1", "2^24")
    yield from successes("From zero or C, each K in turn is one fused step in FP32. A bias comes last", bundles)
    edges = floating(BF16, (1, 7, 2), "2^-70 2^64", "2^-70 0 0 inf snan -0 -inf, 0 tiny 2^64 -inf 1 -0 1", "-0")
    yield edges.trial("subnormals, infinities, NaNs and zeros", "The sums follow IEEE 754, and a NaN is canonical")

    m, n, k = usual_size(variant)
    widest = FP16 if variant.mx else FP32
    addend = varied(rng, FP32, (m if variant.addend is Addend.ACC else 1, n + 3))
    values = _with_addend(variant, addend, A=varied(rng, widest, (m, 1)), B=varied(rng, widest, (1, n + 3)))
    bundle = product(rng, variant, widest, None, (m, n + 3, 1), values).but(open_flags=INEXACT)
    yield bundle.trial("long fractions", "Every bit of every operand counts")
    if variant.mx and variant.addend is not Addend.NONE:
        values = _with_addend(variant, "0x55555555 0xaaaaaaaa", B="0")
        for right in FP16, E4M3:
            bundle = product(rng, variant, E4M3, right, (1, 2, 1), values)
            yield bundle.trial(f"an addend beside E4M3 by {right}", "Every bit of every operand counts")
    if not variant.mx:
        signed = _with_addend(variant, "any any any", A="top top top", B="top top-1 -1")
        unsigned = _with_addend(variant, "any any any", A="-1 -1 -1", B="-1 top 1")
        bundles = {
            "S16 at its limits": product(rng, variant, S16, None, (1, 3, 3), signed),
            "U16 at its limits": product(rng, variant, U16, None, (1, 3, 3), unsigned),
            "negative S8 by S4X2": _varied_product(rng, variant, S8, S4X2, (m, n, k)),
        }
        yield from successes("Integer inputs are extended by their signedness, and the sums wrap at 32 bits", bundles)


def scaling(variant: Variant, rng: Random) -> Iterator[Trial]:
    m = usual_size(variant)[0]
    ones = {"A": "1", "B": "1"}
    extremes = _with_addend(variant, "0", A="1.5", B="1") | {"A's scales": "0x00", "B's scales": "0xfe 0x81 0xff"}
    bundles = {
        "one whole block": product(rng, variant, E2M1X2, FP16, (1, 1, 32), ones),
        "one step into a second block": product(rng, variant, E4M3, E5M2, (m, 2, 33), ones),
        "the least scale, the greatest and NaN": product(rng, variant, E4M3, None, (1, 3, 1), extremes).but(
            open_flags=SUM_FLAGS
        ),
    }
    yield from successes("A scale multiplies 32 steps of K, in one row of A or one column of B", bundles)


def scale_operands(variant: Variant, rng: Random) -> Iterator[Trial]:
    rule = "A side has scales just when its type is narrower than 16 bits"
    both, left, right = (product(rng, variant, *pair) for pair in ((E5M2, E4M3), (E4M3, BF16), (FP16, E2M1X2)))
    yield from successes(rule, {"scales on the left alone": left, "scales on the right alone": right})
    surplus = left.with_tile("B's scales", both.tile("B's scales"))
    missing = {f"no {role}": both.without(role) for role in ("A's scales", "B's scales")}
    yield from rejections(rule, {**missing, "scales for BF16": surplus})


def unscaled(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundles = {f"{left} by {right}": product(rng, variant, left, right) for left, right in ((FP16, FP16), (BF16, FP16))}
    return successes("Inputs of 16 bits have no scales", bundles)


def cells(variant: Variant, rng: Random) -> Iterator[Trial]:
    wide, narrow = (FP16, E2M1X2) if variant.mx else (U16, U4X2)
    bundles = {
        "several cells each way": product(rng, variant, wide, None, (1, 9, 9), {"B": _stripes(rng, wide, 9, 9)}),
        "four-bit elements in M16": product(rng, variant, narrow, None, (1, 1, 18)),
        "M32": product(rng, variant, size=(1 if variant.one_row else 17, 1, 1), layout=M32),
    }
    usual = product(rng, variant)
    padded = [tile and remade(tile, rows=tile.shape[0], pad=0x41) for tile in usual.sources]
    bundles["defined padding, which is not read"] = usual.but(sources=tuple(padded))
    yield from successes(
        "Operands are read by row and column. The result has A's layout and undefined padding", bundles
    )


def large(variant: Variant, rng: Random) -> Iterator[Trial]:
    """Long in each dimension in turn, in integers and in floats, and under each mask that no other trial has."""
    byte, half = (E4M3, BF16) if variant.mx else (U8, U16)
    for dtype, (m, n, k), mask in [
        (byte, (1, 273, 1), 0b1000),
        (byte, (1, 2, 273), 0b0010),
        (FP16, (1, 1, 273), 0b0001),
        (half, (1 if variant.one_row else 32, 9, 9), 0b1100),
    ]:
        bundle = product(rng, variant, dtype, None, (m, n, k), layout=M32 if m > 1 else M16, period=5)
        bundle = bundle.but(mask=mask, open_flags=INEXACT * dtype.is_float)
        yield bundle.trial(f"{m} by {n} by {k} of {dtype}", RULE)
    yield from among_bystanders(product(rng, variant))


def _stripes(rng: Random, dtype: DataType, rows: int, columns: int) -> Bits:
    """Ones and twos, which are short to write."""
    return patterns(rng, dtype, ",".join(" ".join(rng.choices("12", k=columns)) for _ in range(rows)))


def header(variant: Variant, rng: Random) -> Iterator[Trial]:
    m = 1 if variant.one_row else 3
    bundle = product(rng, variant, *((FP16, E4M3) if variant.mx else (S16, S8)), (m, 4, 2))
    rule = "LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's"
    trial = bundle.but(dimensions=(), header=tuple(f"B.DIM a{n}, 1, ->LB{n}" for n in (2, 0, 1))).trial(
        "sizes in GPRs", rule
    )
    yield replace(trial, given=replace(trial.given, gpr=state(a0=m - 1, a1=3, a2=1).gpr))
    trial = bundle.trial("committed by the next BSTART", rule)
    yield replace(trial, run=[*bundle.program[:-1], "C.BSTART.STD FALL"])


def finished(variant: Variant, rng: Random) -> Iterator[Trial]:
    """Every operand that B.FPATR can add, so that each operation is seen to find them after its own."""
    mode = finishing.MODE["VQF322F16_PRE" if variant.mx else "VDEQF16"]
    words = [finishing.scale_word(mode, scale) for scale in ("1.3330078125", "3.33203125")]
    for name, right, earlier, activation in [
        ("with ReLU", "3 7 -5", "0x55555555", Activation.RELU),
        ("of negative sums", "-112 -120 -96", "0xaaaaaaaa" if variant.mx else "-86", Activation.NONE),
    ]:
        values: dict[str, Bits | str] = {"A": "3", "B": right, "A's scales": "0x7e", "B's scales": "0x81"}
        bundle = product(rng, variant, E4M3 if variant.mx else S8, size=(1, 3, 1), values=values)
        bundle = finishing.with_maxima(rng, bundle, row=True, earlier=earlier, group=8)
        bundle = finishing.activated(finishing.converted(bundle, mode, words), activation)
        yield bundle.trial(f"maxima and a conversion {name}", "B.FPATR's operands follow the operation's own")

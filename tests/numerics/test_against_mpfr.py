"""The model's arithmetic against an independent one: small formats exhaustively, wide ones on seeded samples."""

import itertools
import math
import os
import random

import numpy as np
import pytest

from avs.model.numerics import arithmetic, elementary
from avs.model.numerics.control import Control, Rounding
from avs.model.numerics.convert import convert
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import BF16, E8M0, FLOAT_TYPES, FP16, FP32, FP64, INTEGER_TYPES

pytest.importorskip("gmpy2")
import oracle

EFFORT = int(os.environ.get("AVS_NUMERICS_EFFORT", "1"))
"""Multiplies every sample. From 10 up, every pair of 8-bit operands is tried in every mode."""
ARITHMETIC_TYPES = [dtype for dtype in FLOAT_TYPES if dtype is not E8M0]
UNARY = {
    "sqrt": arithmetic.square_root,
    "reciprocal": arithmetic.reciprocal,
    "rec_sqrt": elementary.reciprocal_square_root,
    "exp": elementary.exp,
    "log": elementary.log,
}
BINARY = {
    "add": arithmetic.add,
    "sub": arithmetic.subtract,
    "mul": arithmetic.multiply,
    "div": arithmetic.divide,
    "remainder": arithmetic.remainder,
}


def edges(dtype):
    if not dtype.is_float:
        return [0, 1, dtype.max_bits, dtype.min_bits, dtype.mask]
    unit, one = 1 << dtype.spare_bits, oracle.bits_of(dtype.name, 1.0)
    normal = unit << dtype.fraction_bits
    magnitudes = [0, unit, normal - unit, normal, one - unit, one, one + unit, dtype.max_bits]
    magnitudes += [dtype.infinity, dtype.nan, dtype.infinity | unit]
    return [bits | sign for bits in magnitudes for sign in (0, dtype.sign_bit)]


def draw(dtype, rng):
    """Runs of ones and zeros make ties and carries; exponents gather at the middle and the ends."""
    if dtype.bits <= 8:
        return rng.getrandbits(dtype.bits) & dtype.mask
    runs = (1 << rng.randrange(dtype.bits)) - (1 << rng.randrange(dtype.bits)) + rng.choice((-1, 0, 0, 1))
    bits = rng.choice((rng.getrandbits(dtype.bits), runs))
    if dtype.is_float:
        near = rng.choice((0, dtype.bias, dtype.bias, dtype.bias // 2, 2 * dtype.bias, rng.randrange(2 * dtype.bias)))
        spread = rng.choice((1, 9, dtype.fraction_bits + 3))
        exponent = min(abs(near + rng.randint(-spread, spread)), 2 * dtype.bias)
        fraction = bits % (1 << dtype.fraction_bits)
        bits = (exponent << dtype.fraction_bits | fraction) << dtype.spare_bits | rng.choice((0, dtype.sign_bit))
    return bits & dtype.mask


def patterns(dtype, rng, count):
    if dtype.bits <= 8:
        return list(range(dtype.mask + 1))
    return edges(dtype) + [draw(dtype, rng) for _ in range(count * EFFORT)]


def check(dtype, function, rows, expected, rng):
    """Whole arrays must give the bits and no stray flag; lone elements must give every flag."""
    groups = {}
    for row, (bits, flags) in zip(rows, expected, strict=True):
        groups.setdefault(flags, []).append((row, bits))
    for flags, members in groups.items():
        result = function(*np.array([row for row, _ in members], dtype.carrier).T)
        wrong = [
            (row, want, got) for (row, want), got in zip(members, result.bits.tolist(), strict=True) if want != got
        ]
        assert not wrong, wrong[:3]
        alone = members if result.flags != flags else rng.sample(members, min(len(members), 2 * EFFORT**2))
        for row, bits in alone:
            assert tuple(function(*row)) == (bits, flags), row
        assert result.flags == flags


def check_operation(dtype, name, function, rows, mode, rng):
    expected = [oracle.operate(dtype.name, name, row, mode.name) for row in rows]
    check(dtype, lambda *operands: function(dtype, *operands, Control(mode)), rows, expected, rng)


@pytest.mark.parametrize("dtype", FLOAT_TYPES + INTEGER_TYPES, ids=str)
def test_patterns_decode_to_their_values(dtype):
    sample = patterns(dtype, random.Random(1), 200)
    expected = [float(oracle.value_of(dtype.name, bits)) for bits in sample]
    assert list(map(repr, decode(dtype, np.array(sample, dtype.carrier)).tolist())) == list(map(repr, expected))


@pytest.mark.parametrize("dtype", ARITHMETIC_TYPES, ids=str)
def test_functions_of_one_operand(dtype):
    rng = random.Random(2)
    for (name, function), mode in itertools.product(UNARY.items(), Rounding):
        check_operation(dtype, name, function, [(bits,) for bits in patterns(dtype, rng, 60)], mode, rng)


@pytest.mark.parametrize("dtype", ARITHMETIC_TYPES, ids=str)
def test_functions_of_two_operands(dtype):
    rng = random.Random(3)
    for (name, function), mode in itertools.product(BINARY.items(), Rounding):
        rows = [(draw(dtype, rng), draw(dtype, rng)) for _ in range(100 * EFFORT)]
        if dtype.bits == 4 or (dtype.bits == 8 and EFFORT >= 10) or (dtype.bits > 8 and mode is Rounding.RDN):
            rows += itertools.product(patterns(dtype, rng, 0), repeat=2)
        check_operation(dtype, name, function, rows, mode, rng)


@pytest.mark.parametrize("dtype", ARITHMETIC_TYPES, ids=str)
def test_multiply_add_rounds_once(dtype):
    rng = random.Random(4)
    for mode in Rounding:
        rows = [tuple(draw(dtype, rng) for _ in range(3)) for _ in range(200 * EFFORT)]
        cancelling = [oracle.operate(dtype.name, "mul", row[:2], "RNE")[0] ^ dtype.sign_bit for row in rows]
        rows += [(a, b, c) for (a, b, _), c in zip(rows, cancelling, strict=True)]
        rows += [tuple(rng.choices(patterns(dtype, rng, 0), k=3)) for _ in range(100 * EFFORT)]
        check_operation(dtype, "fma", arithmetic.multiply_add, rows, mode, rng)


def check_conversion(source, target, sample, control, rng):
    expected = [
        oracle.convert(source.name, target.name, bits, control.rounding.name, control.saturate) for bits in sample
    ]
    check(source, lambda bits: convert(source, target, bits, control), [(bits,) for bits in sample], expected, rng)


CONTROLS = [Control(mode, saturate) for mode in Rounding for saturate in (False, True)]


@pytest.mark.parametrize("source", FLOAT_TYPES + INTEGER_TYPES, ids=str)
def test_conversion_between_every_pair_of_types(source):
    rng = random.Random(5)
    for target in FLOAT_TYPES + INTEGER_TYPES:
        if target is not E8M0 or source in (FP32, FP16, BF16):
            for control in CONTROLS if EFFORT > 1 else rng.sample(CONTROLS, 2):
                check_conversion(source, target, patterns(source, rng, 60), control, rng)


@pytest.mark.parametrize("target", [dtype for dtype in FLOAT_TYPES if dtype.bits <= 8], ids=str)
def test_every_boundary_of_a_small_format(target):
    """Each value, the quarter points and geometric midpoint after it, and the FP32 neighbours of all those."""
    values = sorted({abs(oracle.value_of(target.name, bits)) for bits in range(target.mask + 1)} - {math.inf})
    values = sorted(value for value in values if not math.isnan(value))
    points = np.array(
        [
            (4 - k) * low / 4 + k * high / 4
            for low, high in itertools.pairwise([*values, values[-1] * 1.5])
            for k in (0, 2, 3)
        ]
    )
    points = np.concatenate([points, np.array(values) * 2**0.5]) if target is E8M0 else points
    centres = points.astype(np.float32).view(np.uint32).tolist()
    sample = [abs(bits + step) | sign for bits in centres for step in (-1, 0, 1) for sign in (0, 1 << 31)]
    for mode in Rounding:
        check_conversion(FP32, target, sample, Control(mode), random.Random(6))


@pytest.mark.parametrize("name", ["exp", "log", "rec_sqrt"])
def test_elementary_functions_where_fp64_results_are_nearly_ties(name):
    one = oracle.bits_of("FP64", 1.0)
    rows = [(one + step,) for step in range(-40, 40)]
    rows += [(oracle.bits_of("FP64", odd * 2.0**-power),) for odd in (-3, -1, 1, 3) for power in range(20, 64)]
    for mode in Rounding:
        check_operation(FP64, name, UNARY[name], rows, mode, random.Random(7))

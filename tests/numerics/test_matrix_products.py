"""Matrix bundles against exact rational arithmetic, one element and one step at a time."""

from contextvars import copy_context
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from avs.model import assemble, run
from avs.model.hooks import ROUNDING
from avs.model.numerics.arithmetic import sum_products
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import FP32
from avs.model.tile.cube.product import OPERATIONS, VARIANTS
from avs.stimulus.product import product, varied


def exact(tile):
    return [[Fraction(value) for value in row] for row in decode(tile.dtype, tile.data[tile.region]).tolist()]


def to_fp32(value):
    """Nearest, ties to even, for a number in the normal range."""
    if not value:
        return value
    exponent = abs(value.numerator).bit_length() - value.denominator.bit_length()
    step = Fraction(2) ** (exponent - 23 - (abs(value) < Fraction(2) ** exponent))
    return round(value / step) * step


def expected(bundle):
    operands = {role: exact(bundle.tile(role)) for role in bundle.roles}
    dtype, (m, n, k) = bundle.accumulator, bundle.dimensions
    least = 0 if dtype.is_float else dtype.integers.start

    def narrowed(value):
        return to_fp32(value) if dtype.is_float else (value - least) % 2**32 + least

    def at(role, row, column, otherwise):
        return operands[role][row][column] if role in operands else otherwise

    def element(row, column):
        total = at("C", row, column, 0)
        for step in range(k):
            left = operands["A"][row][step] * at("A's scales", row, step // 32, 1)
            right = operands["B"][step][column] * at("B's scales", step // 32, column, 1)
            total = narrowed(total + left * right)
        return narrowed(total + at("the bias", 0, column, 0))

    return [[element(row, column) for column in range(n)] for row in range(m)]


@pytest.mark.parametrize("operation", OPERATIONS, ids=str)
def test_every_type_gives_the_sums_of_exact_arithmetic_rounded_at_each_step(operation):
    rng, variant, types = Random(operation.name), VARIANTS[operation.selector], operation.types
    for left in types:
        right = rng.choice([each for each in types if each.kind is left.kind])
        m, n, k = 1 if variant.one_row else rng.randint(2, 3), rng.randint(1, 3), rng.randint(1, 36)
        values = {"A": varied(rng, left, (m, k)), "B": varied(rng, right, (k, n))}
        bundle = product(rng, operation, left, right, size=(m, n, k), values=values)
        outcome = run(bundle.given, bundle.program)
        assert exact(outcome.state.tiles[bundle.register(len(bundle.sources))]) == expected(bundle), (left, right)


def test_the_reference_rounds_as_the_host_does():
    values = np.random.default_rng(0).normal(size=200) * 1e6
    assert [to_fp32(Fraction(value)) for value in values] == [Fraction(float(np.float32(each))) for each in values]
    assert to_fp32(Fraction(2**24 + 1)) == 2**24 == decode(FP32, 0x4B80_0000)


def test_the_positional_spelling_of_b_fpatr():
    assert assemble("B.FPATR None, None, 0, 0, 0, 0, 0, 0, 0") == assemble("B.FPATR") == assemble("0x00002023")
    keywords = "B.FPATR TransB, VREQ8, LReLU, Group16, RowMax, GroupMax, MaxAbs"
    assert assemble("B.FPATR VREQ8, LReLU, 2, 1, 1, 0, 1, 0, 1") == assemble(keywords) == assemble("0x0916a123")


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_way_to_sum_gives_the_bits_and_the_flags_of_the_general_one(seed):
    random = np.random.default_rng(seed)
    for _ in range(50):
        spread, bits = random.choice([0, 3, 20, 47, 70]), random.choice([2, 12, 13])
        draw = (random.integers(-(2**bits), 2**bits, 6) * 2.0 ** random.integers(-spread, spread + 1, 6) for _ in "lr")
        lefts, rights = (each.reshape(3, 2) for each in draw)
        start = random.choice([0.0, -0.0, 1.0, 2.0**-149, float(np.finfo(np.float32).max), np.inf], 2)
        quick, flags = sum_products(lefts, rights, start)
        general, general_flags = copy_context().run(_in_general, lefts, rights, start)
        assert (quick.tobytes(), flags) == (general.tobytes(), general_flags)


def _in_general(*operands):
    ROUNDING.set(lambda mode: mode)
    return sum_products(*operands)

import itertools
import operator

import numpy as np
import pytest

from avs.model.numerics import arithmetic, classify
from avs.model.numerics.compare import Comparison, compare, maximum, minimum
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW
from avs.model.numerics.convert import to_integer
from avs.model.numerics.exact import Exact
from avs.model.numerics.formats import E3M2, E4M3, E5M2, E8M0, FP16, FP32, HIF8, INTEGER_TYPES, S8, TF32
from avs.model.numerics.text import parse_element

ASCENDING = ["-inf", "-2", "-6e-8", "-0", "0", "6e-8", "1", "65504", "inf"]
INTEGER_OPERATIONS = {
    arithmetic.add: operator.add,
    arithmetic.subtract: operator.sub,
    arithmetic.multiply: operator.mul,
    arithmetic.divide: lambda a, b: abs(a) // abs(b) * (1 if a * b > 0 else -1),
    arithmetic.remainder: operator.mod,
    minimum: min,
    maximum: max,
}


def half(text):
    return parse_element(FP16, text)


def test_numbers_are_ordered_and_only_min_and_max_tell_the_zeros_apart():
    for a, b in itertools.product(ASCENDING, repeat=2):
        low, high = sorted((a, b), key=ASCENDING.index)
        assert minimum(FP16, half(a), half(b)) == (half(low), 0)
        assert maximum(FP16, half(a), half(b)) == (half(high), 0)
        for comparison in Comparison:
            holds = getattr(operator, comparison.name.lower())(float(a), float(b))
            assert compare(FP16, comparison, half(a), half(b)) == (holds, 0)


@pytest.mark.parametrize(("nan", "flags"), [(0xFE01, 0), (0x7C01, INVALID)])
def test_nans_are_unordered_and_lose_to_numbers(nan, flags):
    for a, b in ((nan, 0xBC00), (0xBC00, nan), (nan, nan)):
        assert minimum(FP16, a, b) == maximum(FP16, a, b) == (0x7E00 if a == b else 0xBC00, flags)
        assert [compare(FP16, mode, a, b) for mode in Comparison] == [(m is Comparison.NE, flags) for m in Comparison]


@pytest.mark.parametrize("dtype", INTEGER_TYPES, ids=str)
def test_integers_wrap(dtype):
    values = {dtype.integers[0], dtype.integers[1], -3, -1, 0, 1, 2, 7, dtype.integers[-1]}
    pairs = [
        (a, b) for a, b in itertools.product(values, repeat=2) if b and a in dtype.integers and b in dtype.integers
    ]
    left, right = np.array([(a & dtype.mask, b & dtype.mask) for a, b in pairs], dtype.carrier).T
    for function, reference in INTEGER_OPERATIONS.items():
        assert function(dtype, left, right).bits.tolist() == [reference(a, b) & dtype.mask for a, b in pairs]
    assert arithmetic.multiply_add(dtype, left, right, left).bits.tolist() == [a * b + a & dtype.mask for a, b in pairs]
    assert arithmetic.negate(dtype, left).tolist() == [-a & dtype.mask for a, _ in pairs]
    assert arithmetic.absolute(dtype, left).tolist() == [abs(a) & dtype.mask for a, _ in pairs]
    assert compare(dtype, Comparison.LT, left, right)[0].tolist() == [a < b for a, b in pairs]


def test_sign_operations_keep_a_nan_payload():
    assert arithmetic.negate(FP32, 0x7F800001) == 0xFF800001
    assert arithmetic.absolute(FP32, 0xFF800001) == 0x7F800001


def test_wrapping_applies_only_to_finite_values():
    assert to_integer(S8, Exact(np.array(-130.0)), wrap=True) == (126, OVERFLOW | INEXACT)
    assert to_integer(S8, Exact(np.array(np.inf)), wrap=True) == (0x80, INVALID)


@pytest.mark.parametrize(
    ("dtype", "counts"),
    [
        (HIF8, (256, 1, 0, 2, 1, 14)),
        (E4M3, (256, 2, 0, 0, 2, 14)),
        (E5M2, (256, 6, 2, 2, 2, 6)),
        (E3M2, (64, 0, 0, 0, 2, 6)),
        (E8M0, (256, 1, 0, 0, 0, 0)),
        (S8, (256, 0, 0, 0, 1, 0)),
    ],
    ids=str,
)
def test_how_many_patterns_each_class_has(dtype, counts):
    classes = ("valid", "nan", "signalling", "infinite", "zero", "subnormal")
    every = np.arange(256, dtype=np.uint8)
    assert tuple(getattr(classify, f"is_{name}")(dtype, every).sum() for name in classes) == counts


def test_tf32_keeps_its_low_bits_zero():
    assert classify.is_valid(TF32, np.array([0x3F802000, 0x3F801000], np.uint32)).tolist() == [True, False]

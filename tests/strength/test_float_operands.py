import pytest

from avs.model.numerics import arithmetic
from avs.model.numerics.control import Control, Rounding
from avs.model.numerics.formats import BF16, FP16, FP32, FP64
from avs.stimulus import floats

OPERATIONS = {
    floats.PRODUCT: arithmetic.multiply,
    floats.QUOTIENT: arithmetic.divide,
    floats.FUSED: arithmetic.multiply_add,
}


@pytest.mark.parametrize("dtype", [FP64, FP32, FP16, BF16], ids=str)
@pytest.mark.parametrize("function", OPERATIONS, ids=lambda function: function.name)
def test_a_result_half_a_step_past_the_greatest_subnormal_lies_below_the_least_normal(function, dtype):
    operands = floats.edges(function, dtype)["the greatest subnormal and half"]
    down, nearest = (OPERATIONS[function](dtype, *operands, Control(mode)) for mode in (Rounding.RDN, Rounding.RNE))
    least_normal = 1 << dtype.fraction_bits
    assert (down.bits, nearest.bits) == (least_normal - 1, least_normal)


@pytest.mark.parametrize("dtype", [FP64, FP32, FP16], ids=str)
def test_a_lone_sticky_bit_rounds_an_even_value_up(dtype):
    rows = [each for name, each in floats.datapath(floats.FUSED, dtype).items() if name.startswith("a tie but for")]
    assert len(rows) == 2 * (dtype.fraction_bits + 1)
    for operands in rows:
        toward_zero = arithmetic.multiply_add(dtype, *operands, Control(Rounding.RTZ)).bits
        assert toward_zero % 2 == 0
        assert arithmetic.multiply_add(dtype, *operands).bits == toward_zero + 1

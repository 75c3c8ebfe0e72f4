"""Where the host's arithmetic or a table stands in for the model's own, which a rounding hook brings back."""

import numpy as np
import pytest

from avs.model.hooks import ROUNDING, hooked
from avs.model.numerics.control import INEXACT, Rounding
from avs.model.numerics.convert import convert
from avs.model.numerics.folding import fold
from avs.model.numerics.formats import E4M3, E5M2, FP16, FP32, FP64, HIF8


def both_ways(function, *operands):
    quick = function(*operands)
    with hooked(ROUNDING, lambda mode: mode):
        general = function(*operands)
    return [(np.asarray(values).tobytes(), flags) for values, flags in (quick, general)]


def patterns(dtype, values):
    return convert(FP64, dtype, np.asarray(values, np.float64).view(np.uint64)).bits


@pytest.mark.parametrize("operator", [np.add, np.multiply])
@pytest.mark.parametrize("dtype", [FP64, FP32, FP16, HIF8, E4M3, E5M2], ids=str)
def test_a_fold_is_the_same_step_by_step(dtype, operator):
    random = np.random.default_rng(0)
    edges = [0, 1, dtype.sign_bit, dtype.max_bits, dtype.min_bits, dtype.nan, (dtype.infinity or 0) + 1]
    for _ in range(100):
        lines = patterns(dtype, random.normal(size=(2, random.integers(1, 9))))
        at_edges = random.random(lines.shape) < 0.15
        lines[at_edges] = random.choice(np.array(edges, dtype.carrier), at_edges.sum())
        quick, general = both_ways(fold, dtype, operator, lines)
        assert quick == general, lines


@pytest.mark.parametrize("dtype", [FP32, E4M3], ids=str)
def test_a_planted_rounding_shows_in_a_fold_and_does_not_outlast_its_hook(dtype):
    lines, one = patterns(dtype, [[1, *[2.0 ** -(dtype.fraction_bits + 2)] * 2]]), patterns(dtype, 1)
    for _ in range(2):
        with hooked(ROUNDING, lambda _: Rounding.RUP):
            assert fold(dtype, np.add, lines) == (one + 2, INEXACT)
        assert fold(dtype, np.add, lines) == (one, INEXACT)

"""Conversion bundles, and the values that show how a conversion rounds."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from avs.case import Tag
from avs.fill.plans.tiles.bundle import TileBundle, dimensions_of
from avs.fill.plans.tiles.checks import PADS
from avs.fill.plans.tiles.stimulus import capacity_for, make_tile, patterns
from avs.model import DataType, Layout
from avs.model.bits import power_of_two
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW
from avs.model.numerics.convert import convert
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import E8M0, FP32, FP64, HIF8, Bits, FloatType

RANGE_FLAGS = INVALID | OVERFLOW | INEXACT
"""The profile does not say which of these a clamped or wrapped integer raises."""
NUMERIC = frozenset({Tag.NUMERIC_PROFILE})


def tcvt(
    source: DataType,
    target: DataType,
    bits: ArrayLike,
    *attributes: str,
    shape: tuple[int, int] | None = None,
    layout: Layout = Layout.ROW_MAJOR,
) -> TileBundle:
    """The two tiles share a physical shape, which the narrower type's least capacity decides."""
    valid = np.shape(bits)
    rows, columns = shape or (valid[0], power_of_two(valid[1]))
    narrow = min(source, target, key=lambda dtype: dtype.bits)
    count = capacity_for(narrow, rows, columns) * 8 // narrow.bits
    tile = make_tile(source, bits, columns, count * source.bits // 8, layout=layout)
    # The ASL is exact between integers and to E8M0, and copies bits otherwise.
    exact = target is E8M0 or not (source.is_float or target.is_float)
    capacities, keywords = (count * target.bits // 8,), (target.name, *_padded(attributes))
    return TileBundle(
        "TCVT", source, (tile,), capacities, dimensions_of(tile), keywords, tags=frozenset() if exact else NUMERIC
    )


def _padded(attributes: Sequence[str]) -> Sequence[str]:
    return attributes if set(PADS) & set(attributes) else (*attributes, "Null")


def tcvt_of(rng: Random, source: DataType, target: DataType, text: str, *attributes: str) -> TileBundle:
    return tcvt(source, target, patterns(rng, source, text), *attributes)


def encoded(dtype: DataType, values: ArrayLike) -> Bits:
    """The patterns nearest to some numbers."""
    return convert(FP64, dtype, np.asarray(values, np.float64).view(np.uint64)).bits


def around_ties(rng: Random, target: FloatType, source: FloatType = FP32) -> Bits:
    """Two rows, the second negated. In each: ties above an even and an odd value, and the source's values next to them.

    They are taken among the target's subnormals, and at random among its normal values.
    """
    unit = 1 << target.spare_bits
    if target.bits > 8:
        start = rng.randrange(target.bias - 9, target.bias + 9) << target.fraction_bits | rng.getrandbits(5) << 1
        ladder = decode(target, np.array([0, 1, 2, start, start + 1, start + 2], target.carrier) * unit)
    else:
        values = decode(target, np.arange(target.sign_bit, dtype=np.uint8))
        values = np.sort(values[np.isfinite(values)])
        # Which of HiF8's subnormals are even is not said, since they have no fraction.
        start = rng.randrange(8 if target is HIF8 else 2, len(values) - 2, 2)
        ladder = values[[0, 1, 2, start, start + 1, start + 2]]
    ties = encoded(source, (ladder[[0, 1, 3, 4]] + ladder[[1, 2, 4, 5]]) / 2).tolist()
    row = [*ties, ties[0] + 1, ties[2] + 1, ties[3] - 1]
    return np.array([row, [bits | source.sign_bit for bits in row]], source.carrier)


def by_name(bundles: Iterable[TileBundle]) -> dict[str, TileBundle]:
    """Each named for its types and attributes."""
    return {
        f"{each.dtype} to {', '.join(word for word in each.attributes or () if word != 'Null')}": each
        for each in bundles
    }

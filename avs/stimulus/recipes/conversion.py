"""Bundles of TCVT, TQUANT and TDEQUANT."""

from random import Random

import numpy as np
from numpy.typing import ArrayLike

from avs.case import EXACT, Leeway, Tag
from avs.model import DataType, Layout
from avs.model.bits import signed
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW, Rounding
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import BF16, E8M0, FP16, FP32, S8, S16, S32, U8, U16, U32
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.conversion import OPERATIONS
from avs.model.tile.header import NO_CONVERSION, Conversion, Pad
from avs.model.tile.operation import Operation
from avs.stimulus.bundle import Bundle, dimensions_of
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.notation import bits_of
from avs.stimulus.tiles import Shape, capacity_for, descriptor, is_small, make_tile

TCVT, TQUANT, TDEQUANT = OPERATIONS
_NUMERIC = frozenset({Tag.NUMERIC_PROFILE})
_RANGE_FLAGS = Leeway({"core_state": (INVALID | OVERFLOW | INEXACT) << NUMERIC_FLAGS_SHIFT})
"""The profile does not say which of these a clamped or wrapped integer raises."""


def _leaves_range(dtype: DataType, values: ArrayLike) -> bool:
    return bool(np.any(np.less(values, float(dtype.integers[0])) | np.greater_equal(values, dtype.integers[-1] + 0.25)))


def converting(
    source: DataType,
    target: DataType,
    bits: ArrayLike,
    rounding: Rounding | None = None,
    saturate: bool = False,
    *,
    layouts: Conversion = NO_CONVERSION,
    shape: Shape = (0, 0),
) -> Bundle:
    """The two tiles share a physical shape: at least `shape`, and what the narrower type's least capacity holds."""
    valid, narrow = np.shape(bits), min(source, target, key=lambda dtype: dtype.bits)
    rows, columns = descriptor(narrow, (max(valid[0], shape[0]), valid[1]), shape[1], layouts.source).shape
    tile = make_tile(source, bits, columns=columns, capacity=rows * columns * source.bits // 8, layout=layouts.source)
    clamps = saturate and source.is_float and not target.is_float
    return Bundle(
        operation=TCVT,
        dtype=source,
        sources=(tile,),
        capacities=(rows * columns * target.bits // 8,),
        dimensions=dimensions_of(tile),
        # The ASL is exact between integers and to E8M0, and copies bits otherwise.
        tags=_NUMERIC if (source.is_float or target.is_float) and target is not E8M0 else frozenset(),
        leeway=_RANGE_FLAGS if clamps and _leaves_range(target, decode(source, tile.data[tile.region])) else EXACT,
    ).with_attributes(dtype=target, pad=Pad.NULL, rounding=rounding, saturate=saturate, conversion=layouts)


@recipe([TCVT])
def to_a_common_type(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    """Integers stay integers, so that the ASL can judge them. A large tile does not grow."""
    source, is_large = wish.dtype, not is_small((wish.valid[0], max(wish.valid[1], wish.columns)))
    common = (FP32, FP16, BF16, S32, S8) if source.is_float else (S32, U32, S16, U16, S8, U8)
    targets = [each for each in common if each is not source and not (is_large and each.bits > source.bits)]
    bits, target = wish.elements(rng, source, wish.valid), rng.choice(targets or [source])
    layouts, shape = NO_CONVERSION, (0, wish.columns)
    if not wish.layout.is_cube and wish.layout is not Layout.ROW_MAJOR:
        layouts = Conversion(*rng.sample([wish.layout, Layout.ROW_MAJOR], 2))
        shape = descriptor(min(source, target, key=lambda each: each.bits), wish.valid, wish.columns, wish.layout).shape
    bundle = converting(source, target, bits, layouts=layouts, shape=shape)
    return bundle.with_attributes(pad=Pad.ZERO)


def scaling(
    operation: Operation,
    source: DataType,
    target: DataType,
    bits: ArrayLike,
    multiplier: str = "4",
    zero_point: int = 20,
    *,
    rounding: Rounding | None = None,
    saturate: bool = False,
    columns: int = 0,
) -> Bundle:
    tile, scale = make_tile(source, bits, columns=columns), bits_of(FP32, multiplier)
    bundle = Bundle(
        operation=operation,
        dtype=source,
        sources=(tile,),
        capacities=(capacity_for(target, tile.valid[0], tile.shape[1]),),
        dimensions=dimensions_of(tile),
        scalars=(scale, zero_point),
    ).with_attributes(dtype=target, rounding=rounding, saturate=saturate)
    if operation is TDEQUANT or target.is_float:
        return bundle
    with np.errstate(all="ignore"):
        sums = decode(source, tile.data[tile.region]) * decode(FP32, scale) + signed(zero_point)
    is_open = _leaves_range(target, sums if saturate else sums[np.isfinite(sums)])
    # Without Sat, the ASL parts from the profile on a NaN or an infinity (E14).
    tags = frozenset() if saturate or np.isfinite(sums).all() else _NUMERIC
    return bundle.but(tags=tags, leeway=_RANGE_FLAGS if is_open else EXACT)


@recipe([TQUANT, TDEQUANT])
def affine(rng: Random, operation: Operation, wish: Wish) -> Bundle:
    target = rng.choice((S8, U8)) if operation is TQUANT else FP32
    return scaling(operation, wish.dtype, target, wish.elements(rng, wish.dtype, wish.valid), columns=wish.columns)

"""The plans of TIMG2COL.

LB0 and LB1 are both the window's offsets and its size, so a window either starts at the origin and has its source's
valid shape, or starts at row LB0 and column LB1.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import prod
from random import Random
from typing import Any

import numpy as np

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, deal, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, rejections, successes
from avs.fill.plans.tiles.stimulus import capacity_for, make_tile, noise, with_element
from avs.model import PTO, DataType
from avs.model.bits import power_of_two
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import U8
from avs.model.tile.image_to_column import image_shape, matrix_axes
from avs.model.tile.storage import FeatureMap

_SMALL = {"height": 3, "width": 3, "filter_height": 2, "filter_width": 2}


def unfolding(rng: Random, dtype: DataType = U8, **features: Any) -> TileBundle:
    """The whole matrix of an image. Bytes count up from 1, so that each shows where it came from."""
    image = FeatureMap(**(features or _SMALL))
    if "logical_channels" not in features:
        image = image._replace(logical_channels=image.channel_groups * image.channels_per_group)
    rows, columns = map(prod, matrix_axes(image))
    size, width = prod(image_shape(image)), power_of_two(columns)
    shape = -(-size // width), width
    elements = np.arange(1, prod(shape) + 1).reshape(shape) if dtype is U8 else noise(rng, dtype, shape)
    capacity = capacity_for(dtype, max(rows, shape[0]), width)
    source = replace(make_tile(dtype, elements, width, capacity), valid=(rows, columns), feature_map=image)
    return TileBundle("TIMG2COL", dtype, (source,), (capacity,), (0, 0, width))


def _with_features(bundle: TileBundle, **features: Any) -> TileBundle:
    source = bundle.source(0)
    assert source.feature_map is not None
    return bundle.with_source(0, replace(source, feature_map=source.feature_map._replace(**features)))


def _mapping(rng: Random) -> Iterator[Trial]:
    images: dict[str, dict[str, Any]] = {
        "a filter of 2 by 3": {"height": 3, "width": 4, "filter_height": 2, "filter_width": 3},
        "strides": {"height": 6, "width": 5, "filter_width": 2, "stride_height": 3, "stride_width": 2},
        "dilations": {**_SMALL, "height": 4, "width": 5, "dilation_height": 2, "dilation_width": 3},
        "channels": {"height": 2, "width": 3, "filter_width": 2, "channel_groups": 3, "channels_per_group": 2},
        "batches": {"batches": 3, "height": 2, "width": 2, "filter_height": 2, "channel_groups": 2},
        "a large matrix": {**_SMALL, "height": 7, "width": 5, "channels_per_group": 5},
        "depth": {"layout": "NDC1HWC0", "batches": 2, "depth": 3, "width": 2, "channel_groups": 2},
    }
    masks = dict(zip(images, PE_MASKS[1:], strict=True))
    bundles = {name: unfolding(rng, **features).but(mask=masks[name]) for name, features in images.items()}
    rule = "A row is a batch, depth and output position, and a column is a channel group, filter tap and channel"
    yield from successes(rule, bundles)
    bundle = unfolding(rng, height=4, width=3, filter_height=2, filter_width=2, channels_per_group=2)
    windows = {f"from row {m}, column {k}": bundle.but(dimensions=(m, k, 8)) for m, k in [(3, 2), (1, 5)]}
    windows["of an image that fills its tile"] = unfolding(rng, height=4, width=4, channels_per_group=8).but(
        dimensions=(3, 2, 8)
    )
    yield from successes("The window starts at row LB0 and column LB1", windows)


def _padding(rng: Random) -> Iterator[Trial]:
    images: dict[str, dict[str, Any]] = {
        "channels past the logical ones": {
            "width": 2,
            "channel_groups": 2,
            "channels_per_group": 3,
            "logical_channels": 4,
        },
        "above and to the right": {**_SMALL, "height": 2, "width": 2, "pad_top": 1, "pad_right": 2},
        "below and to the left": {**_SMALL, "height": 2, "width": 2, "pad_bottom": 2, "pad_left": 1},
    }
    bundles = {name: unfolding(rng, **features, padding=0x1EE) for name, features in images.items()}
    unused = bundles["channels past the logical ones"]
    bundles["an undefined channel past them"] = unused.with_source(0, with_element(unused.source(0), None, (1, 3)))
    return successes("Outside the image and its logical channels stand the low bits of the map's padding", bundles)


def _types(rng: Random) -> Iterator[Trial]:
    def make(dtype: DataType) -> TileBundle:
        return unfolding(rng, dtype, width=2, filter_width=2, pad_left=1, padding=rng.getrandbits(40))

    yield from successes(
        "Bits are copied exactly", {f"{dtype}": make(dtype) for dtype in PTO.operations["TIMG2COL"].types}
    )
    yield from checks.rejected_types("TIMG2COL", make, rng)


def _operands(rng: Random) -> Iterator[Trial]:
    bundle = unfolding(rng)
    source = bundle.source(0)
    bundles = {
        "no feature map": bundle.with_source(0, replace(source, feature_map=None)),
        "transposed": _with_features(bundle, transposed=True),
        "a depth in NC1HWC0": _with_features(bundle, depth=2),
        "a logical channel too many": _with_features(bundle, logical_channels=2),
        "an image larger than its tile": _with_features(bundle, batches=15),
        "a filter larger than the image": _with_features(bundle, filter_height=4),
        "an undefined element": bundle.with_source(0, with_element(source, None, (2, 0))),
        **checks.mistyped_sources(bundle, [0]),
    }
    yield from rejections(
        "The source has the bundle's type, a sound feature map and the elements that are read", bundles
    )
    tall = unfolding(rng, height=4, width=4, filter_width=2)
    wide = unfolding(rng, width=3, filter_width=2, channels_per_group=4)
    strided = unfolding(rng, height=6, stride_height=2, channels_per_group=4)
    bundles = {
        "past the last row": wide.but(dimensions=(2, 1, 8)),
        "past the last row of a stride": strided.but(dimensions=(2, 2, 4)),
        "past the last column": tall.but(dimensions=(2, 1, 2)),
    }
    yield from rejections("The window lies within the matrix", bundles)
    yield from checks.unreadable_sources(bundle, sparse=[0])
    yield from checks.column_major_sources(bundle, [0])
    yield bundle.with_dimension(2, 64).trial("a destination too small", "The destination holds the window", ALLOCATION)


def plans() -> Iterator[Plan]:
    aspects = shared_aspects(unfolding) | {
        "mapping": Aspect("where each element of an image goes", _mapping),
        "padding": Aspect("the feature map's padding", _padding),
        "types": Aspect("the types that it takes", _types),
        "operands": Aspect("its source and its window", _operands),
    }
    tagged = {name: aspect.tagged(Tag.VERSION_SPECIFIC) for name, aspect in aspects.items()}
    return deal("TIMG2COL", tagged, {"MAP": "mapping", "PAD": "padding"})

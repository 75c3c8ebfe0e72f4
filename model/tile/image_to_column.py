"""A window of the matrix that turns a convolution into a product: a row per output position, a column per filter tap.

The specification wants both tiles in the Matrix location, which no bundle can give a row-major tile. Here a tile that
has a feature map counts as being there, and so does the result (E23).
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from avs.model.bits import ceil_div, unsigned
from avs.model.faults import require, required
from avs.model.numerics.encoding import as_bits
from avs.model.numerics.formats import Bits
from avs.model.rule import Rule
from avs.model.tile import rules
from avs.model.tile.header import Attribute
from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation
from avs.model.tile.storage import FeatureMap, Layout, Tile
from avs.model.tile.types import UP_TO_A_WORD


def matrix_axes(image: FeatureMap) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """What a row number and a column number each count through, slowest first."""
    height = image.pad_top + image.height + image.pad_bottom - image.dilation_height * (image.filter_height - 1)
    width = image.pad_left + image.width + image.pad_right - image.dilation_width * (image.filter_width - 1)
    outputs = max(ceil_div(height, image.stride_height), 0), max(ceil_div(width, image.stride_width), 0)
    taps = image.channel_groups, image.filter_height, image.filter_width, image.channels_per_group
    return (image.batches * image.depth, *outputs), taps


def image_shape(image: FeatureMap) -> tuple[int, ...]:
    return image.batches * image.depth, image.channel_groups, image.height, image.width, image.channels_per_group


def _checked_image(source: Tile) -> FeatureMap:
    image = required(source.feature_map, Rule.FEATURE_MAP_GIVEN)
    require(source.layout is Layout.ROW_MAJOR, Rule.FEATURE_MAP_ROW_MAJOR)
    require(not image.transposed, Rule.FEATURE_MAP_NOT_TRANSPOSED)
    require(image.layout == "NDC1HWC0" or image.depth == 1, Rule.FEATURE_MAP_DEPTH)
    channels = image.channel_groups * image.channels_per_group
    require(image.logical_channels <= channels, Rule.FEATURE_MAP_HOLDS_CHANNELS)
    require(prod(image_shape(image)) <= source.data.size, Rule.FEATURE_MAP_FITS)
    return image


def _digits(start: int, count: int, radices: tuple[int, ...]) -> list[NDArray[np.int64]]:
    """Consecutive numbers in a mixed radix, whose product may be far too large for `np.unravel_index`."""
    require(start + count <= prod(radices), Rule.IMAGE_WINDOW_FITS)
    rest, digits = np.arange(start, start + count), []
    for radix in reversed(radices):
        rest, digit = np.divmod(rest, radix)
        digits.append(digit)
    return digits[::-1]


def _references(job: Job) -> tuple[Bits, NDArray[np.bool_], Bits]:
    """The element that each place in the window refers to, where that is inside the image, and the padding."""
    destination, source = rules.inherited_destination(job), job.sparse_source(0)
    rules.require_same_type(destination, source)
    image = _checked_image(source)
    rows, columns = map(_digits, rules.offsets(job), destination.valid, matrix_axes(image))
    plane, output_y, output_x = (digit[:, np.newaxis] for digit in rows)
    group, tap_y, tap_x, channel = columns

    y = output_y * image.stride_height + tap_y * image.dilation_height - image.pad_top
    x = output_x * image.stride_width + tap_x * image.dilation_width - image.pad_left
    inside = (y >= 0) & (y < image.height) & (x >= 0) & (x < image.width)
    inside &= group * image.channels_per_group + channel < image.logical_channels
    places = np.ravel_multi_index((plane, group, y, x, channel), image_shape(image), mode="clip")
    require(source.defined.take(places[inside]).all(), Rule.IMAGE_WINDOW_DEFINED)
    return source.data.take(places), inside, as_bits(source.dtype, unsigned(image.padding, source.dtype.bits))


def unfold(job: Job, elements: Bits, inside: NDArray[np.bool_], padding: Bits) -> Bits:
    return np.where(inside, elements, padding)


OPERATIONS = [Operation("TIMG2COL", Engine.SFU, 0x64, Operands(1), UP_TO_A_WORD, _references, unfold, Attribute.NONE)]

MEANINGS = {
    "TIMG2COL": (
        "Gives a window of the matrix that turns a convolution of the source's feature map into a product. A row "
        "counts through plane, output y and output x; a column through channel group, filter y, filter x and channel. "
        "LB0 is also the window's first row, and LB1 its first column. A place outside the image takes the map's "
        "padding value."
    ),
}

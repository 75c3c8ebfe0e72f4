"""Of one tile operation of each kind: type, shape, size, layout, mask and padding, two at a time."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from avs.coverage.tile_shapes import BYTES, LANES, ROWS, mask_class
from avs.coverage.tile_work import shows_position
from avs.coverage.tile_work import valid as valid_elements
from avs.fill.aspect import aspect
from avs.fill.aspects.tile_geometry import CROSSED_APART, layouts_of
from avs.model import DataType, Layout, Tile
from avs.model.block.bindings import PE_MASKS
from avs.model.state import DEFAULT_TILE_CAPACITY
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.header import Pad
from avs.model.tile.operation import Operation
from avs.model.tile.storage import PE_BITS
from avs.stimulus.bundle import Bundle, tags_for_size
from avs.stimulus.covering import Goals, covering, pairs_of
from avs.stimulus.legal import legal_bundle
from avs.stimulus.pes import for_each_pe
from avs.stimulus.tiles import Shape, capacity_for, descriptor
from avs.stimulus.trial import Trial

_HEIGHTS = 1, 3, 13, 19, 61, 67, 131, 259, 1021, 2051
_WIDTHS = 1, 3, 8, 13, 19, 32, 35, 64, 67, 128, 131, 256, 259, 512, 1021, 4093, 8189, 16381
_DRAWS = 4
"""A recipe puts the wished layout on either side of a conversion, and here it is wanted for the result."""
LONG_TO_WRITE = range(70, 256)
"""In elements. A file writes a repeated block once only in larger tiles."""


def first_result(bundle: Bundle) -> Tile | None:
    """None if the bundle faults or needs too large a tile."""
    if bundle.largest_tile > MAX_CAPACITY:
        return None
    _, fault, after = bundle.outcome()
    return None if fault else after.tiles[bundle.register(len(bundle.sources))]


class _Setting(NamedTuple):
    dtype: DataType
    valid: Shape
    layout: Layout
    capacity: int
    mask: int
    pad: Pad | None
    pes_differ: bool

    def cost(self) -> float:
        """Bytes of the file, and time on a device."""
        count = self.valid[0] * self.valid[1]
        return 128 + (count if count < LONG_TO_WRITE.stop else 64) + self.capacity / 16

    def goals(self, tiles: float) -> Goals:
        """A case that few devices can take stands only for the pairs that need what it asks for."""
        rows, columns = self.valid
        size, pes = BYTES.place(rows * columns * self.dtype.bits / 8), mask_class(self.mask)
        pad = self.pad.name if self.pad is not None and columns.bit_count() > 1 else ""
        others = self.dtype.name, size, pes, self.layout.value, pad
        if tiles * self.capacity * self.mask.bit_count() > DEFAULT_TILE_CAPACITY:
            return {("apart", (1, size))} if self.pes_differ else set() if size < len(BYTES.ends) else {("roomy", pes)}
        if self.pes_differ:
            return {("apart", each) for each in enumerate(others)}
        shape = ROWS.place(rows), LANES.place(columns), columns.bit_count() > 1
        return pairs_of([*others, *shape])


def _settings(rng: Random, operation: Operation) -> Iterator[_Setting]:
    layouts = layouts_of(operation)
    pads: list[Pad | None] = [*Pad] if legal_bundle(rng, operation).takes_padding else [None]
    for dtype, valid, layout in product(operation.types, product(_HEIGHTS, _WIDTHS), layouts):
        if valid[0] * valid[1] * dtype.bits > 8 * MAX_CAPACITY:
            continue
        sides = [valid, valid[::-1]] if operation.name == "TTRANS" else [valid]
        capacity = max(capacity_for(dtype, *descriptor(dtype, each, layout=layout).shape) for each in sides)
        if capacity <= MAX_CAPACITY:
            for _ in range(1 if len(layouts) > 1 else 3):
                mask = rng.choice(rng.choice([PE_BITS, PE_MASKS[1:]]))
                pes_differ = mask.bit_count() > 1 and rng.random() < 0.25
                yield _Setting(dtype, valid, layout, capacity, mask, rng.choice(pads), pes_differ)


@aspect("Every valid element counts, whatever the type, shape, size, layout, PEs and padding", of=CROSSED_APART)
def pairwise_shapes(rng: Random, operation: Operation) -> Iterator[Trial]:
    def make(setting: _Setting) -> Trial | None:
        dtype, valid, layout, _, mask, pad, pes_differ = setting
        draw = for_each_pe if pes_differ else legal_bundle
        for _ in range(_DRAWS):
            bundle = draw(rng, operation, dtype, valid=valid, layout=layout).but(mask=mask)
            bundle = (bundle if pad is None else bundle.with_attributes(pad=pad)).with_room()
            if (result := first_result(bundle)) and result.layout is layout:
                break
        else:
            return None
        if not all(shows_position(valid_elements(tile)) for tile in (bundle.source(0), result)):
            return None
        name = f"{valid[0]} by {valid[1]} of {dtype} in {layout}, mask {mask:04b}" + ", PEs apart" * pes_differ
        name += "" if pad is None else f", {pad.name.title()} padding"
        return bundle.trial(name, tags=tags_for_size(bundle.largest_tile))

    usual = legal_bundle(rng, operation, valid=(16, 64))
    tiles = len(usual.sources) + min(usual.capacities[0] / usual.source(0).capacity * 2, 1)
    return covering({each: each.goals(tiles) for each in _settings(rng, operation)}, _Setting.cost, make)

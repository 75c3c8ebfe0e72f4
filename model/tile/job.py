"""One attempt at a tile operation: its view of the header and the sources, and the effects that it has in store."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.faults import require, required
from avs.model.latitude import Latitude
from avs.model.numerics.formats import DataType
from avs.model.readings import Reading
from avs.model.rule import Rule
from avs.model.tile.descriptors import (
    Descriptor,
    Extent,
    capacity_in_use,
    derived_rows,
    fits,
    is_indexable,
    is_well_formed,
)
from avs.model.tile.header import DataAttributes, Header
from avs.model.tile.naming import TileNaming
from avs.model.tile.storage import ALL_PES, PE_BITS, Layout, Tile

if TYPE_CHECKING:
    from avs.model.core import Core
    from avs.model.tile.operation import Operation

_DEFAULT_ATTRIBUTES = DataAttributes()


class Job:
    """Nothing here changes the state, so a fault at any point leaves no effect."""

    def __init__(self, core: Core, header: Header, operation: Operation, pe: int | None = None) -> None:
        """Where the PEs' operands differ, each has a job of its own. Otherwise one job, with no `pe`, is for all."""
        self.pe = pe or 0
        self.pes = ALL_PES if pe is None else PE_BITS[pe]
        """The mask of the PEs that it is for."""
        self.source_pe = self.pe
        """Whose copies of the sources it reads."""
        self.core = core
        self.state = core.state
        self.header = header
        self.operation = operation
        self.attributes = header.attributes or _DEFAULT_ATTRIBUTES
        self.sources = header.sources
        """The source registers, in the order bound."""
        self.destinations = [(binding.hand, binding.capacity) for binding in header.tiles if binding.hand is not None]
        """The hand and the capacity of each destination, in the order bound."""
        self.reserved: list[Descriptor] = []
        """Of the results, in that order."""
        self.flags = 0
        """The numeric flags to raise along with the results."""
        self.latitude: Latitude | None = None
        """What is left open about them."""

    @property
    def dtype(self) -> DataType:
        """The type that BSTART names. Only TMOV may name none, and reads `header.dtype`."""
        assert self.header.dtype is not None
        return self.header.dtype

    @property
    def result_type(self) -> DataType:
        """The type that B.DATR names, or else BSTART's."""
        return self.attributes.dtype or self.dtype

    def scalar(self, position: int, default: int = 0, pe: int | None = None) -> int:
        """The value of a GPR that B.IOR binds, by default in the job's own PE; `default` if there is no B.IOR."""
        binding = self.header.scalars
        return self.state.gpr_of(self.pe if pe is None else pe, binding.sources[position]) if binding else default

    def peek(self, position: int) -> Tile | None:
        """A source as it stands, unchecked."""
        tile = self.state.tiles.get(self.sources[position])
        return tile and tile.copy_in(self.source_pe)

    def source(self, position: int) -> Tile:
        """A source that can be read. Its arrays never change, so holding it is a snapshot."""
        tile = self.sparse_source(position)
        require(tile.is_region_defined, Rule.SOURCE_DEFINED)
        return tile

    def sparse_source(self, position: int) -> Tile:
        """A source of which only the elements that the operation picks need be defined."""
        tile = required(self.peek(position), Rule.SOURCE_ALLOCATED)
        require(is_well_formed(tile, self.state), Rule.SOURCE_FITS_CAPACITY)
        require(is_indexable(tile), Rule.SOURCE_INDEXABLE)
        return tile

    def extent(self) -> Extent:
        """The dimensions as most operations read them: valid columns, valid rows and physical columns."""
        valid_columns, valid_rows, columns = self.header.dimensions
        valid_columns = required(valid_columns, Rule.LB0_GIVEN)
        require(0 not in self.header.dimensions, Rule.DIMENSIONS_NONZERO)
        return Extent((valid_rows or 1, valid_columns), columns or valid_columns)

    def inherited_extent(self) -> Extent:
        """The dimensions as the laxer operations read them: one that is missing or zero is the first source's."""
        first = self.peek(0) if self.sources else None
        return self.extent_like(first if first and is_well_formed(first, self.state) else None)

    def extent_like(self, tile: Tile | None) -> Extent:
        valid_columns, valid_rows, columns = self.header.dimensions
        like = Extent.of(tile) if tile else Extent((1, 1), valid_columns or 1)
        return Extent((valid_rows or like.valid[0], valid_columns or like.valid[1]), columns or like.columns)

    def reserve(
        self, dtype: DataType, extent: Extent, layout: Layout = Layout.ROW_MAJOR, rows: int | None = None
    ) -> Descriptor:
        """Find room for the next destination. Its rows fill its capacity, unless `rows` says how many it has."""
        hand, capacity = self.destinations[len(self.reserved)]
        valid, columns = extent
        shape = derived_rows(capacity, columns, dtype) if rows is None else rows, columns
        require(fits(shape, dtype, capacity), Rule.DESTINATION_WHOLE_ROWS)
        require(valid[0] <= shape[0] and valid[1] <= columns, Rule.DESTINATION_HOLDS_REGION)

        descriptor = Descriptor(dtype, shape, valid, capacity, layout, self.header.pe_mask)
        self.reserved.append(descriptor)
        in_hand = wanted = 0
        for position, reserved in enumerate(self.reserved):
            in_hand += self.destinations[position][0] == hand
            wanted += reserved.capacity * reserved.pe_mask.bit_count()
        naming = self.core.isa.tile_naming
        if in_hand > naming.room(self.state.tiles, hand):
            drops_oldest = naming is TileNaming.RELATIVE and not self.core.follows(Reading.FULL_HAND_FAULTS)
            require(drops_oldest, Rule.HAND_HAS_FREE_REGISTER)
        require(wanted <= self.state.tile_capacity - capacity_in_use(self.state), Rule.CORE_HAS_CAPACITY)
        return descriptor

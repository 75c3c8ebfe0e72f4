"""The places in memory that a tile operation reads or writes, all at once."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from avs.model import access
from avs.model.access import LINE_SIZE, Access
from avs.model.bits import ceil_div
from avs.model.numerics.formats import Bits, DataType
from avs.model.tile.storage import pack, unpack

if TYPE_CHECKING:
    from avs.model.core import Core


class Footprint(NamedTuple):
    """One element for each active lane, in row-major order. Only `checked` makes one, so using it cannot fault."""

    dtype: DataType
    lines: list[int]
    """The start of each line of memory that holds any of them."""
    places: NDArray[np.intp]
    """Each one's place among the elements of those lines."""

    @classmethod
    def checked(
        cls, core: Core, dtype: DataType, addresses: NDArray[np.uint64], nibbles: NDArray[np.intp] | int = 0
    ) -> Footprint:
        """`nibbles` is 1 for an element in the high half of its byte."""
        access.check_each(core, addresses, element_size(dtype))
        starts = addresses // LINE_SIZE * LINE_SIZE
        lines = _distinct(starts)
        offsets = lines.searchsorted(starts) * LINE_SIZE + (addresses - starts).astype(np.intp)
        places = offsets * 8 // dtype.bits + nibbles
        return cls(dtype, lines.tolist(), places)

    @classmethod
    def strided(
        cls, core: Core, dtype: DataType, base: ArrayLike, stride: ArrayLike, lanes: NDArray[np.bool_]
    ) -> Footprint:
        """Rows that start `stride` bytes apart from `base`, each at a whole byte. Either may be given by lane."""
        rows, columns = lanes.nonzero()
        bits = columns * dtype.bits
        starts = np.asarray(base, np.uint64) + rows.astype(np.uint64) * np.asarray(stride, np.uint64)
        nibbles = bits >> 2 & 1 if dtype.bits < 8 else 0
        return cls.checked(core, dtype, starts + (bits >> 3).astype(np.uint64), nibbles)

    def read(self, core: Core) -> Bits:
        self._tell(core, self.places, is_store=False)
        return self._elements(core)[self.places]

    def write(self, core: Core, values: Bits, lanes: NDArray[np.bool_] | slice = slice(None)) -> None:
        """Where lanes share a place the order is left open, and here the last one wins."""
        places, elements = self.places[lanes], self._elements(core).copy()
        elements.put(places, values[lanes])  # Unlike an assignment by index, this goes in order.
        data = pack(elements, self.dtype.bits)
        for rank in _distinct(places * self.dtype.bits // (8 * LINE_SIZE)).tolist():
            line, start = self.lines[rank], rank * LINE_SIZE
            access.overwrite(core, line, data[start : start + LINE_SIZE])
        self._tell(core, places, is_store=True)

    def addresses(self) -> NDArray[np.uint64]:
        return self._addresses_of(self.places * self.dtype.bits // 8)

    def _addresses_of(self, offsets: NDArray[np.intp]) -> NDArray[np.uint64]:
        ranks, in_line = np.divmod(offsets, LINE_SIZE)
        addresses: NDArray[np.uint64] = np.array(self.lines, np.uint64)[ranks] + in_line.astype(np.uint64)
        return addresses

    def _tell(self, core: Core, places: NDArray[np.intp], is_store: bool) -> None:
        """Give a watched core's commit one access for each run of bytes, in the order of their addresses."""
        if core.commit is None or not places.size:
            return
        starts, size = self._addresses_of(_distinct(places * self.dtype.bits // 8)), element_size(self.dtype)
        breaks = (starts[1:] - starts[:-1] != size).nonzero()[0] + 1
        for first, end in pairwise([0, *breaks.tolist(), len(starts)]):
            address, length = int(starts[first]), (end - first) * size
            core.commit.accesses.append(Access(address, core.state.memory.read(address, length), is_store))

    def _elements(self, core: Core) -> Bits:
        data = b"".join([core.state.memory.read(line, LINE_SIZE) for line in self.lines])
        return unpack(data, self.dtype.bits, (1, len(data) * 8 // self.dtype.bits)).ravel()


def _distinct(numbers: NDArray[Any]) -> NDArray[Any]:
    """As `np.unique`, which takes several times as long on a small tile."""
    ordered = np.sort(numbers)
    return np.concatenate((ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]))


def element_size(dtype: DataType) -> int:
    """The bytes, and the alignment, of one element's access."""
    return dtype.carrier.itemsize


def dense_stride(dtype: DataType, columns: int) -> int:
    return ceil_div(columns * dtype.bits, 8)

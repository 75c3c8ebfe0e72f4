"""Each tile operation's type, shape, size, layout, PEs, padding and kind of storage, crossed pairwise."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations, product

import numpy as np

from avs.coverage.bins import Classes, Point
from avs.coverage.events import Event
from avs.coverage.pairs import FULLY_CROSSED, TYPE, Choice, pairwise, singly
from avs.coverage.tile_work import PLAIN_LAYOUTS, Work, shows_position, valid, work_of
from avs.dut_adapters.target import Part
from avs.model import DATA_TYPES
from avs.model.bits import ceil_div, power_of_two
from avs.model.numerics.encoding import decode
from avs.model.state import DEFAULT_TILE_CAPACITY
from avs.model.tile.cube_layout import CUBE_TYPES
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.header import Attribute, Pad
from avs.model.tile.operation import Engine, Operation

LANES = Classes(16, 32, 64, 128, 256)
ROWS = Classes(1, 16, 64, 256)
BYTES = Classes(1024, 4096, 32768)
"""As with the lanes and the rows, each class ends where a counter, a buffer or a burst may."""
TAILS = "a power of two", "no multiple of 8"
MASKS = "one PE", "two or three PEs", "four PEs"
_COLUMNS, _TAIL, _HEIGHT, _SIZE = "valid columns", "their count", "valid rows", "valid bytes"
_LAYOUT, _MASK, _PAD, _STORAGE, _PES = "layout", "mask", "padding", "storage", "PEs' operands"
_GEOMETRY = TYPE, _COLUMNS, _TAIL, _HEIGHT, _SIZE
_STORAGES = {
    "TLOAD": ("local", "Shared", "CUBE"),
    "TSTORE": ("local", "Shared", "CUBE"),
    "TMOV": ("local", "to Shared", "from Shared"),
}
_MOST_ROWS = {"TCI": 1, "TMRGSORT": 1, "THISTOGRAM": 64}
_MOST_ELEMENTS = {
    "TSORT": 16384,
    "TDEQUANT": 16384,
    **dict.fromkeys(("TGATHER", "TSCATTER", "MSCATTER", "MSCATTER_MASK", "MGATHER_CAS"), 32768),
}
"""Where another operand has wider elements, it is full first. Indices that are all distinct need 16 bits."""
_SIDES = sorted({side for n in range(16) for side in (1 << n, (1 << n) + 1, (1 << n) - 1) if 0 < side <= 32768})


def points(operation: Operation) -> Iterator[Point]:
    name = operation.name
    if operation.engine is Engine.CUBE or name == "TPREFETCH":
        return
    factors = {
        TYPE: [dtype.name for dtype in operation.types],
        _COLUMNS: LANES.names,
        _TAIL: list(TAILS),
        _HEIGHT: ROWS.names,
        _SIZE: BYTES.names,
        _MASK: list(MASKS),
        _PES: ["differ"],
    }
    if Attribute.CONVERSION in operation.attributes:
        factors[_LAYOUT] = [layout.value for layout in PLAIN_LAYOUTS]
    if Attribute.PAD in operation.attributes and name != "THISTOGRAM":
        factors[_PAD] = [pad.name.title() for pad in Pad]
    if name in _STORAGES:
        factors[_STORAGE] = list(_STORAGES[name])
    possible = partial(_is_possible, operation, min(dtype.bits for dtype in operation.types))
    cross = partial(pairwise, counts=_counts) if name in FULLY_CROSSED else singly
    yield from cross(
        "with data that shows position, ", factors, _chosen, possible=possible, needs={(_PES, "differ"): [Part.PES]}
    )


def tail_of(count: int) -> str | None:
    return TAILS[0] if count.bit_count() == 1 else TAILS[1] if count % 8 else None


def mask_class(mask: int) -> int:
    """Its place in `MASKS`."""
    return mask.bit_count() // 2


def _geometry(bits: int, rows: int, columns: int) -> dict[str, str]:
    size = ceil_div(rows * columns * bits, 8)
    classes = {_COLUMNS: LANES.of(columns), _HEIGHT: ROWS.of(rows), _SIZE: BYTES.of(size)}
    return classes | {_TAIL: tail} if (tail := tail_of(columns)) else classes


@cache
def _geometries(bits: int, most_rows: int | None, most_elements: int | None) -> set[frozenset[tuple[str, str]]]:
    """The classes, alone and in pairs, of the regions that a tile can hold."""
    most = min(most_elements or MAX_CAPACITY * 8, MAX_CAPACITY * 8 // bits)
    shapes = {
        tuple(_geometry(bits, rows, columns).items())
        for rows, columns in product(_SIDES, _SIDES)
        if rows <= (most_rows or rows) and power_of_two(rows) * power_of_two(columns) <= most
    }
    return {frozenset(some) for shape in shapes for count in range(3) for some in combinations(shape, count)}


def _is_possible(operation: Operation, narrowest: int, pair: Choice) -> bool:
    dtype, storage = DATA_TYPES.get(pair.get(TYPE, "")), pair.get(_STORAGE)
    if _PES in pair and (pair.get(_MASK) == MASKS[0] or storage == "from Shared"):
        return False
    if _PES in pair and pair.keys() & {_COLUMNS, _TAIL, _HEIGHT}:
        return False  # Few devices show PEs apart, and the size stands for the shape.
    if storage == "CUBE" and (_LAYOUT in pair or (dtype and dtype not in CUBE_TYPES)):
        return False
    shape = frozenset((name, value) for name, value in pair.items() if name in _GEOMETRY[1:])
    limits = _MOST_ROWS.get(operation.name), _MOST_ELEMENTS.get(operation.name)
    return shape in _geometries(dtype.bits if dtype else narrowest, *limits)


def _chosen(event: Event) -> Choice:
    work = work_of(event)
    if not (work.main and _shows_position(work)):
        return {}
    tile, header = work.main, work.header
    chosen = {TYPE: tile.dtype.name, _MASK: MASKS[mask_class(work.pe_mask)], **_geometry(tile.dtype.bits, *tile.valid)}
    result = work.results[0] if work.results else tile
    chosen[_LAYOUT] = result.layout.value
    if result.valid != result.shape:
        chosen[_PAD] = (header.attributes.pad if header.attributes else Pad.NULL).name.title()
    if work.pes_differ and (result.others or not work.results):
        chosen[_PES] = "differ"
    chosen[_STORAGE] = storage_of(work)
    return chosen


def storage_of(work: Work) -> str:
    if not work.header.shared:
        return "CUBE" if work.job.attributes.conversion.involves_cube else "local"
    return "Shared" if work.operation.name != "TMOV" else "from Shared" if work.results else "to Shared"


def _counts(event: Event, names: tuple[str, str]) -> bool:
    """A case that few devices can take stands only for the pairs that need what it asks for."""
    work = work_of(event)
    needs_room = _SIZE in names and (_MASK in names or _PES in names or work.operation.name == "GMOV")
    return (_PES in names or not work.pes_differ) and (
        needs_room or event.before.tile_capacity <= DEFAULT_TILE_CAPACITY
    )


def _shows_position(work: Work) -> bool:
    name, latitude = work.operation.name, work.event.commit.latitude
    if latitude and latitude.contested:
        return False
    if not all(shows_position(valid(tile)) for tile in work.sources if tile is work.main):
        return False
    if not work.results or name == "TEXPANDS":
        return bool(work.main and valid(work.main).any())
    result = work.results[0]
    elements = valid(result)
    if name.endswith(("SUM", "PROD")):
        # A sum or a product that has reached zero, an infinity or a NaN forgets what else it was given.
        values = decode(result.dtype, elements) if result.dtype.is_float else elements
        return bool(2 * np.count_nonzero(np.isfinite(values) & (values != 0)) > values.size)
    if result is work.main and name not in ("TTRI", "TROWEXPAND", "TCOLEXPAND", "TSCATTER"):
        return shows_position(elements)
    has_no_choice = elements.size == 1 or ("ARG" in name and elements.size == valid(work.sources[0]).size)
    return has_no_choice or bool((elements != elements.flat[0]).any()) or name.endswith("EXPAND")

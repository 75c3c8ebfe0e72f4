"""The addresses of tile loads, stores, gathers and scatters."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from avs.coverage.bins import Feature, Point, Value, checklist, conditions, only_bit, over
from avs.coverage.events import Event
from avs.coverage.needs import MEMORY_BOUND, Needs, Width
from avs.coverage.scalar_memory import BOUNDARIES, crosses, fault_address, reservation_point
from avs.coverage.tile_elements import SMALL
from avs.coverage.tile_shapes import storage_of
from avs.coverage.tile_work import MOST_EXAMINED, Work, shows_position, valid, work_of
from avs.dut_adapters.target import Part
from avs.model import Rule
from avs.model.access import LINE_SIZE, reach
from avs.model.bits import WORD_MASK, ceil_div, signed
from avs.model.fields import PAGE_SIZE
from avs.model.numerics.encoding import decode_integers
from avs.model.numerics.formats import INTEGER_TYPES
from avs.model.tile.cube_layout import CUBE_LAYOUTS, CUBE_TYPES
from avs.model.tile.header import Pad
from avs.model.tile.operation import Engine, Operation


def points(operation: Operation) -> Iterator[Point]:
    name = operation.name
    if name in ("TLOAD", "TSTORE"):
        for storage in "local", "Shared", "CUBE":
            yield from over(
                _rectangle(loads=name == "TLOAD", storage=storage), partial(_rows, storage), prefix=f"{storage}, "
            )
        yield from _cube(loads=name == "TLOAD")
    if name in ("TLOAD", "TSTORE", "TPREFETCH"):
        yield _rectangle_faults(name)
    if operation.engine is Engine.TLSU and name.startswith("M"):
        yield from _indexed(operation)
    if name in ("TSTORE", "MGATHER_CAS") or name.startswith("MSCATTER"):
        yield reservation_point()
    if name == "GMOV":
        yield Point("the PEs' copies differ, and PE 0's peer is", range(4), _peers, needs=[Part.PES])


def _peers(event: Event) -> list[int]:
    work = work_of(event)
    return [work.job.scalar(0)] * bool(work.sources[0].others)


class _Rows(NamedTuple):
    base: int
    stride: int | None
    """None without a B.IOR."""
    height: int
    length: int
    """Of one row, in bytes."""
    bits: int
    columns: int

    def any_row(self, test: Callable[[int], object]) -> bool:
        return any(test(self.base + n * (self.stride or 0)) for n in range(min(self.height, 256)))


def _rows(storage: str, event: Event) -> list[tuple[_Rows]]:
    work = work_of(event)
    tile = work.main
    if not tile or storage_of(work) != storage or work.pes_differ or tile.valid[0] < 2 or not valid(tile).any():
        return []
    stride = signed(work.job.scalar(1)) if work.header.scalars else None
    length = ceil_div(tile.valid[1] * tile.dtype.bits, 8)
    rows = _Rows(work.job.scalar(0), stride, tile.valid[0], length, tile.dtype.bits, tile.valid[1])
    return [(rows,)] * (stride == 0 or shows_position(valid(tile)))


def _rectangle(*, loads: bool, storage: str) -> Iterator[Feature]:
    def stride(test: Callable[[int, int], object]) -> Callable[[_Rows], object]:
        return lambda rows: rows.stride is not None and test(rows.stride, rows.length)

    strides: dict[str, Callable[..., object]] = {
        "left to its default": lambda rows: rows.stride is None,
        "a row's length": stride(lambda step, length: step == length),
        "more than a row, and no multiple of 64": stride(lambda step, length: step > length and step % LINE_SIZE),
        "more than a row, and a multiple of 64": stride(lambda step, length: step > length and not step % LINE_SIZE),
        "negative": stride(lambda step, length: step <= -length),
        "4 KiB to 32 KiB": stride(lambda step, _: PAGE_SIZE <= step < 1 << 15),
        "32 KiB to 64 KiB": stride(lambda step, _: 1 << 15 <= step < 1 << 16),
        "64 KiB or more": stride(lambda step, _: step >= 1 << 16),
    }
    if loads:
        strides["0"] = stride(lambda step, _: step == 0)
        strides["less than a row"] = stride(lambda step, length: 0 < step < length)
    lead = "with two rows or more, that show position, "
    yield checklist(f"{lead}the stride is", strides)
    for bits in (4, 8, 16, 32, 64)[: 4 + (storage != "CUBE")]:
        places: dict[str, Callable[..., object]] = {
            f"a row that starts off a line crosses the end of {name}": partial(_row_crosses, size)
            for name, size in BOUNDARIES.items()
        }
        places["a row ends with a page"] = lambda rows: rows.any_row(lambda at: (at + rows.length) % PAGE_SIZE == 0)
        places["a row spans three lines or more"] = lambda rows: rows.length > 2 * LINE_SIZE
        places["the base is an odd number of elements"] = lambda rows: rows.base // ceil_div(rows.bits, 8) % 2
        if bits == 4:
            places["a row ends in half a byte"] = lambda rows: rows.columns % 2
        feature = checklist(f"{lead}of {bits}-bit elements", places).fed(partial(_of_width, bits))
        yield feature._replace(value_needs={name: [Width(bits)] for name in places})


def _of_width(bits: int, rows: _Rows) -> list[tuple[_Rows]]:
    return [(rows,)] * (rows.bits == bits)


def _row_crosses(boundary: int, rows: _Rows) -> bool:
    return rows.any_row(lambda at: at % LINE_SIZE and crosses(at, rows.length, boundary))


def _cube(*, loads: bool) -> Iterator[Point]:
    def shaped(event: Event) -> list[str]:
        tile = work_of(event).main
        if not (tile and tile.layout.is_cube and shows_position(valid(tile))):
            return []
        cells = "several cells" if tile.data.size * tile.dtype.bits > 1024 else "one cell"
        return [f"{tile.layout}, {cells}, {'full' if tile.valid == tile.shape else 'not full'}"]

    def padded(event: Event) -> list[str]:
        work = work_of(event)
        return [work.job.attributes.pad.name.title() for t in work.results if t.layout.is_cube and t.valid != t.shape]

    shapes = [f"{layout}, several cells, {rest}" for layout in CUBE_LAYOUTS for rest in ("full", "not full")]
    for dtype in CUBE_TYPES:
        yield Point("with data that shows position, the CUBE tile is", shapes, shaped, dtype.name)
        if loads:
            yield Point("a CUBE tile is padded with", [pad.name.title() for pad in Pad], padded, dtype.name)


def _rectangle_faults(name: str) -> Point:
    def past_first(rule: Rule) -> Callable[[Event], bool]:
        return lambda event: any(at != work_of(event).job.scalar(0) for at in fault_address(event, rule))

    def far_in(event: Event) -> bool:
        return any(
            1024 < at - work_of(event).job.scalar(0) < 1 << 32 for at in fault_address(event, Rule.ACCESS_IN_MEMORY)
        )

    def is_shared(event: Event) -> bool:
        return bool(work_of(event).header.shared) and past_first(Rule.ACCESS_IN_MEMORY)(event)

    def at_base(event: Event) -> bool:
        return fault_address(event, Rule.ACCESS_ALIGNED) == [work_of(event).job.scalar(0)]

    def at_the_end(event: Event) -> bool:
        outside = Rule.ACCESS_IN_MEMORY
        return past_first(outside)(event) and fault_address(event, outside) == [reach(event.before)]

    tests: dict[str, Callable[[Event], object]] = {
        "at the base, which is off alignment": at_base,
        "at the end of memory, past its first element": at_the_end,
        "outside memory, over 1 KiB past its base": far_in,
    }
    if name != "TPREFETCH":
        tests["at a later row, as the stride is off alignment"] = past_first(Rule.ACCESS_ALIGNED)
        tests["outside memory, past the first element of a Shared tile"] = is_shared
    needs: dict[Value, Needs] = {
        text: [MEMORY_BOUND] for text, test in tests.items() if test in (at_the_end, far_in, is_shared)
    }
    return replace(conditions("it faults", tests).of_a_fault(), value_needs=needs)


def _indices(work: Work) -> Any:
    tile = work.sources[work.operation.name.startswith("MSCATTER")]
    return decode_integers(tile.dtype, valid(tile)) if tile.dtype in INTEGER_TYPES else np.zeros((0, 0))


def _addresses(work: Work) -> list[int]:
    return [work.job.scalar(0) + index & WORD_MASK for index in _indices(work).ravel()[:MOST_EXAMINED].tolist()]


def _indexed(operation: Operation) -> Iterator[Point]:
    name = operation.name

    def of_work(event: Event) -> list[tuple[Work]]:
        work, latitude = work_of(event), event.commit.latitude
        return [(work,)] * (bool(work.main and valid(work.main).any()) and not (latitude and latitude.contested))

    def index_type(work: Work) -> list[str]:
        tile = work.sources[name.startswith("MSCATTER")]
        active = valid(work.sources[-1]).astype(bool) if name.endswith("MASK") else slice(None)
        top = (valid(tile)[active] >> tile.dtype.bits - 1).any()
        return [f"{tile.dtype} with {'some' if top else 'no'} top bit set, for {work.job.dtype.bits}-bit elements"]

    kinds: dict[Value, Needs] = {
        f"{index} with {top} top bit set, for {bits}-bit elements": [index, Width(bits)]
        for index in INTEGER_TYPES
        for top in ("no", "some")
        for bits in (8, 16, 32, 64)
    }
    spreads: dict[str, Callable[..., object]] = {
        "fall in one line": lambda work: len({at // LINE_SIZE for at in _addresses(work)}) == 1 < _indices(work).size,
        "fall in over 16 lines": lambda work: len({at // LINE_SIZE for at in _addresses(work)}) > 16,
        "fall in three pages or more": lambda work: len({at // PAGE_SIZE for at in _addresses(work)}) > 2,
        "are over 64 KiB apart": lambda work: int(_indices(work).max()) - int(_indices(work).min()) > 1 << 16,
        "go down": lambda work: len(found := _addresses(work)) > 2 and found == sorted(set(found), reverse=True),
    }
    if name in ("MGATHER", "MGATHER_MASK"):
        spreads["repeat"] = lambda work: 1 < len(set(found := _addresses(work))) < len(found)
    yield from over(
        [
            Feature("the indices are", list(kinds), index_type, value_needs=kinds),
            checklist("the lanes' addresses", spreads),
        ],
        of_work,
    )
    faults = {"at its last lane alone, of over 16": _last_lane_faults}
    yield conditions("it faults outside memory", faults).of_a_fault(MEMORY_BOUND)
    if name.endswith("MASK"):
        yield conditions("the mask", _MASKS, needs_effect=False)
    if name.endswith("CAS"):
        for dtype in operation.types:
            bits = range(dtype.bits) if dtype in INTEGER_TYPES else [dtype.bits - 1]
            yield Point(f"{SMALL}memory differs from the expected value only in bit", bits, _near_misses, dtype.name)


def _last_lane_faults(event: Event) -> bool:
    found = fault_address(event, Rule.ACCESS_IN_MEMORY)
    addresses = _addresses(work_of(event)) if found else []
    return len(addresses) > 16 and [at for at in addresses if at >= reach(event.before)] == found == addresses[-1:]


def _masked(test: Callable[[Work, Any], object]) -> Callable[[Event], object]:
    return lambda event: not event.commit.trap and test(work_of(event), valid(work_of(event).sources[-1]).ravel())


def _hides(is_bad: Callable[[Work, int], object]) -> Callable[[Event], object]:
    return _masked(lambda work, mask: mask.any() and any(is_bad(work, at) for at in _addresses(work)))


_MASKS = {
    "is all zeros": _masked(lambda _, mask: not mask.any()),
    "is all ones": _masked(lambda _, mask: mask.all()),
    "has ones and zeros past lane 64": _masked(lambda _, mask: mask[64:].any() and not mask[64:].all()),
    "hides a lane that is outside memory": _hides(lambda work, at: at >= reach(work.event.before)),
    "hides a lane that is off alignment": _hides(lambda work, at: at % (work.job.dtype.bits // 8)),
}


def _near_misses(event: Event) -> list[int]:
    work = work_of(event)
    seen, expected, replacements = (valid(tile).ravel() for tile in (work.results[0], *work.sources[1:]))
    gaps = (seen ^ expected)[seen != replacements].tolist() if seen.size <= MOST_EXAMINED else []
    return [bit for gap in gaps for bit in only_bit(gap)]

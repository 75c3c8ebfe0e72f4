"""How a tile operation's bundle names its operands, and how it is committed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations

from avs.coverage.bins import Point, by_name, conditions
from avs.coverage.events import Event
from avs.coverage.needs import DEFINEDNESS
from avs.coverage.tile_work import PLAIN_LAYOUTS, work_of
from avs.model import Rule, Tile
from avs.model.block.bindings import PE_MASKS, size_name
from avs.model.forms import Edge
from avs.model.numerics.formats import PRED
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, HANDS

_PREDICATES = {"TSEL": 0, "TSELS": 0, "MGATHER_MASK": 1, "MSCATTER_MASK": 2}
_SPARSE = {"TGATHER": 0, "TIMG2COL": 0, "THISTOGRAM": 1}
"""The source of which only the elements that are picked need be defined."""
_ANY_LAYOUT = {"TCONCAT", "TEXTRACT", "TINSERT", "TFILLPAD", "TTRANS", "TGATHER", "TSCATTER"}
_LEAST_RESULT = {"THISTOGRAM": 1024}


def points(operation: Operation) -> Iterator[Point]:
    name, (sources, destinations, _) = operation.name, operation.operands
    if operation.engine is Engine.CUBE:
        sources = 2
    for edge, text in (Edge.STOP, "a BSTOP"), (Edge.START, "the next BSTART"):
        yield conditions("it is committed by", {text: partial(_committed_by, edge)})
    if name == "TPREFETCH":
        types = by_name(operation.types)
        yield Point("the type is", list(types), lambda e: [work_of(e).job.dtype.name], value_needs=types)
        return
    yield Point("the PE mask is", [f"{mask:04b}" for mask in PE_MASKS[1:]], lambda e: [f"{work_of(e).pe_mask:04b}"])
    if destinations:
        yield from _result_points(name)
    yield from _source_points(operation, sources)
    if name == "TCVT":
        pairs = [f"{one} to {other}" for one, other in permutations(PLAIN_LAYOUTS, 2)]
        yield Point("the layout goes from", pairs, lambda e: [" to ".join(work_of(e).job.attributes.conversion)])
    if operation.engine is not Engine.CUBE and name != "TMRGSORT":
        yield conditions("the main tile has", {"at least twice the columns that its region needs": _has_wide_rows})
    if Attribute.PAD in operation.attributes and name != "THISTOGRAM":
        yield conditions("the bundle has", {"no B.DATR": lambda event: work_of(event).header.attributes is None})


def _committed_by(edge: Edge, event: Event) -> bool:
    return bool(event.commit.instruction and event.commit.instruction.form.edge is edge)


def _has_wide_rows(event: Event) -> bool:
    tile = work_of(event).main
    return bool(
        tile and tile.valid[0] > (work_of(event).operation.name != "TCI") and tile.shape[1] >= 2 * tile.valid[1]
    )


def _result_points(name: str) -> Iterator[Point]:
    def hands(event: Event) -> list[str]:
        return [HANDS[hand] for hand, _ in work_of(event).job.destinations[:1]]

    def capacities(event: Event) -> list[str]:
        return [size_name(tile.capacity) for tile in work_of(event).results[:1]]

    def joins_others(event: Event) -> bool:
        hand = work_of(event).job.destinations[:1]
        return any(number // HAND_SIZE == each for number in event.before.tiles for each, _ in hand)

    sizes = [CELL_BYTES << n for n in range(10)]
    yield Point("the result's hand is", list(HANDS), hands)
    yield Point(
        "the result's capacity is", [size_name(n) for n in sizes if n >= _LEAST_RESULT.get(name, 0)], capacities
    )
    yield conditions("the result's hand", {"already holds a tile": joins_others})


def _source_points(operation: Operation, count: int) -> Iterator[Point]:
    name, numbers = operation.name, range(1, count + 1)

    def where(test: Callable[[Tile], object]) -> Callable[[Event], list[int]]:
        return lambda event: [n for n, tile in enumerate(work_of(event).sources, 1) if test(tile)]

    def refused(rule: Rule, test: Callable[[Tile | None], object]) -> Callable[[Event], list[int]]:
        def sample(event: Event) -> list[int]:
            commit = event.commit
            if not (commit.trap and commit.trap.rule is rule and commit.tiles):
                return []
            guilty = [n for n, tile in enumerate(commit.tiles.sources, 1) if test(tile)]
            return guilty * (len(guilty) == 1)

        return sample

    def lacks_last(tile: Tile | None) -> bool:
        defined = tile.defined[tile.region].ravel().tolist() if tile else []
        return len(defined) > 1 and not defined[-1] and all(defined[:-1])

    def padding(tile: Tile) -> tuple[int, int]:
        """How many of its elements are undefined, and how many are not zero."""
        inside = tile.region
        filled = tile.defined & (tile.data != 0)
        return int((~tile.defined).sum() - (~tile.defined[inside]).sum()), int(filled.sum() - filled[inside].sum())

    dense = [n for n in numbers if n - 1 != _SPARSE.get(name)]
    unallocated, holed = refused(Rule.SOURCE_ALLOCATED, lambda tile: not tile), refused(Rule.SOURCE_DEFINED, lacks_last)
    yield Point("it faults, as the one name without a tile is source", numbers, unallocated).of_a_fault()
    yield Point("it faults, as only the last valid element is undefined in source", dense, holed).of_a_fault(
        DEFINEDNESS
    )
    yield Point(
        "there are undefined elements outside the valid region of source", numbers, where(lambda t: padding(t)[0])
    )
    yield Point(
        "there are elements other than 0 outside the valid region of source", numbers, where(lambda t: padding(t)[1])
    )
    if operation.engine is not Engine.CUBE and name != "THISTOGRAM":
        data = [n for n in numbers if n - 1 != _PREDICATES.get(name)]
        yield Point("one register is sources", [f"{a} and {b}" for a, b in combinations(data, 2)], _aliases)
    if name in _ANY_LAYOUT:
        layouts = [f"{n} is {layout}" for n in numbers for layout in PLAIN_LAYOUTS]
        yield Point("source", layouts, lambda e: [f"{n} is {t.layout}" for n, t in enumerate(work_of(e).sources, 1)])
    if name in ("TSTORE", "TMOV"):
        yield conditions("the source", {"is a predicate": lambda e: any(t.dtype is PRED for t in work_of(e).sources)})


def _aliases(event: Event) -> list[str]:
    numbered = enumerate(work_of(event).header.sources, 1)
    return [f"{a} and {b}" for (a, one), (b, other) in combinations(numbered, 2) if one == other]

"""The systematic bugs of a tile operation, worked out from its declaration and from what it is seen to bind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations

from avs.dut_adapters.faulty.bug import Bug, Kind, choosing, common_bugs, left_by_a_fault, stuck_bits
from avs.dut_adapters.faulty.injection import Flaw, Proceed, around, on_results, on_scalars, on_sources
from avs.dut_adapters.faulty.mistakes import allocate_destinations, mistype, on_every_pe, valid_throughout
from avs.dut_adapters.faulty.sighting import RESULT, Sighting, gpr_name, source_name, widest
from avs.model import PTO, Core, DataType, Tile
from avs.model.numerics.formats import Bits
from avs.model.tile.header import Header, Pad
from avs.model.tile.operation import Operation

_Change = Callable[[Bits], Bits]
_MOST_GPRS = 3


def operation_bugs(operation: Operation, sightings: Sequence[Sighting]) -> Iterator[Bug]:
    widths = widest(sightings)
    sources = [position for position in range(len(widths)) if source_name(position) in widths]
    for position in sources:
        name = source_name(position)
        yield from stuck_bits(Kind.OPERAND_BIT, name, widths[name], partial(_on_source, operation, position))
    for position in range(_MOST_GPRS):
        name = gpr_name(position)
        yield from stuck_bits(Kind.OPERAND_BIT, name, widths.get(name, 0), partial(_on_scalar, operation, position))
    yield from stuck_bits(Kind.RESULT_BIT, RESULT, widths.get(RESULT, 0), partial(_on_result, operation))
    for pair in combinations(sources, 2):
        yield Bug(Kind.SWAP, f"sources {pair[0]} and {pair[1]}", around(operation, partial(_swapping, pair)))
    for sibling in PTO.operations.values():
        if sibling is not operation and (sibling.engine, sibling.operands) == (operation.engine, operation.operands):
            yield Bug(Kind.SIBLING, sibling.name, around(operation, partial(_running, sibling)))
    for right, wrong in permutations(operation.types, 2):
        if right.bits == wrong.bits:
            flaw = around(operation, partial(_mistyping, right, wrong))
            yield Bug(Kind.WIDTH, f"{right} is taken as {wrong}", flaw, choosing(right))

    yield Bug(Kind.EFFECT, "nothing happens", around(operation, lambda *_: None))
    for pad in Pad:
        flaw = around(operation, partial(_mispadding, pad))
        yield Bug(Kind.EFFECT, f"pad {pad.name.title()} is mistaken", flaw, choosing(pad))
    for what, change in _WRONG_RESULTS.items():
        yield Bug(Kind.EFFECT, what, on_results(operation, change))
    yield left_by_a_fault(operation, "the destination is allocated", allocate_destinations)
    yield left_by_a_fault(operation, "the sources are released", _release)
    yield from common_bugs(operation, sightings)


_WRONG_RESULTS: dict[str, Callable[[Tile], Tile]] = {
    "the result is allocated on every PE": on_every_pe,
    "the result is valid throughout": valid_throughout,
    "the result is defined throughout": Tile.defined_throughout,
    "the result's rows all repeat the first": lambda tile: _with_region(tile, lambda bits: bits[:1]),
    "the result's columns all repeat the first": lambda tile: _with_region(tile, lambda bits: bits[:, :1]),
}


def _with_region(tile: Tile, change: _Change) -> Tile:
    data = tile.data.copy()
    data[tile.region] = change(data[tile.region]) & (1 << tile.dtype.bits) - 1
    return replace(tile, data=data)


def _on_source(operation: Operation, position: int, change: _Change) -> Flaw:
    return on_sources(operation, lambda at, tile: _with_region(tile, change) if at == position else tile)


def _on_scalar(operation: Operation, position: int, change: Callable[[int], int]) -> Flaw:
    return on_scalars(operation, lambda _, at, value: change(value) if at == position else value)


def _on_result(operation: Operation, change: _Change) -> Flaw:
    return on_results(operation, partial(_with_region, change=change))


def _swapping(pair: tuple[int, int], core: Core, header: Header, proceed: Proceed) -> None:
    numbers, (first, second) = header.sources, pair
    if second < len(numbers):
        numbers[first], numbers[second] = numbers[second], numbers[first]
    header.tiles = [each._replace(sources=tuple(numbers.pop(0) for _ in each.sources)) for each in header.tiles]
    proceed()


def _running(sibling: Operation, core: Core, header: Header, proceed: Proceed) -> None:
    header.operation = sibling
    proceed()


def _mistyping(right: DataType, wrong: DataType, core: Core, header: Header, proceed: Proceed) -> None:
    # Padding by the wrong type would show every such bug, whatever the operation made of the elements.
    if header.attributes and header.attributes.pad in (Pad.MAX, Pad.MIN):
        proceed()
    else:
        mistype(right, wrong, core, header, proceed)


def _mispadding(pad: Pad, core: Core, header: Header, proceed: Proceed) -> None:
    if header.attributes and header.attributes.pad is pad:
        header.attributes = header.attributes._replace(pad=Pad.MAX if pad is Pad.ZERO else Pad.ZERO)
    proceed()


def _release(core: Core, header: Header) -> None:
    for number in header.sources:
        core.state.tiles.pop(number, None)

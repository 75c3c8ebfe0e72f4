"""The systematic bugs of a tile operation, worked out from its declaration and from what it is seen to bind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations

from avs.dut_adapters.device import Request
from avs.dut_adapters.faulty.bug import Bug, Kind, common_bugs, stuck_bits
from avs.dut_adapters.faulty.injection import (
    Flaw,
    Proceed,
    after_fault,
    around,
    on_results,
    on_scalars,
    on_sources,
)
from avs.dut_adapters.faulty.mistakes import (
    allocate_destinations,
    mistype,
    on_every_pe,
    valid_throughout,
)
from avs.model import PTO, Core, DataType, Tile, watch
from avs.model.bits import XLEN
from avs.model.numerics.formats import Bits
from avs.model.tile.header import Header, Pad
from avs.model.tile.operation import Operation

_Change = Callable[[Bits], Bits]


def operation_bugs(operation: Operation, stimuli: Sequence[Request]) -> Iterator[Bug]:
    source_widths, result_width, scalars = _bindings_seen(operation, stimuli)
    for position, width in source_widths.items():
        yield from stuck_bits(Kind.OPERAND_BIT, f"source {position}", width, partial(_on_source, operation, position))
    for position in scalars:
        yield from stuck_bits(Kind.OPERAND_BIT, f"GPR {position}", XLEN, partial(_on_scalar, operation, position))
    yield from stuck_bits(Kind.RESULT_BIT, "result", result_width, partial(_on_result, operation))
    for pair in combinations(source_widths, 2):
        yield Bug(Kind.SWAP, f"sources {pair[0]} and {pair[1]}", around(operation, partial(_swapping, pair)))
    for sibling in PTO.operations.values():
        if sibling is not operation and (sibling.engine, sibling.operands) == (operation.engine, operation.operands):
            yield Bug(Kind.SIBLING, sibling.name, around(operation, partial(_running, sibling)))
    for right, wrong in permutations(operation.types, 2):
        if right.bits == wrong.bits:
            yield Bug(Kind.WIDTH, f"{right} is taken as {wrong}", around(operation, partial(_mistyping, right, wrong)))

    yield Bug(Kind.EFFECT, "nothing happens", around(operation, lambda *_: None))
    for pad in Pad:
        yield Bug(Kind.EFFECT, f"pad {pad.name.title()} is mistaken", around(operation, partial(_mispadding, pad)))
    for what, change in _WRONG_RESULTS.items():
        yield Bug(Kind.EFFECT, what, on_results(operation, change))
    yield Bug(Kind.AFTER_FAULT, "the destination is allocated", after_fault(operation, allocate_destinations))
    yield Bug(Kind.AFTER_FAULT, "the sources are released", after_fault(operation, _release))
    yield from common_bugs(operation, stimuli)


_WRONG_RESULTS: dict[str, Callable[[Tile], Tile]] = {
    "the result is allocated on every PE": on_every_pe,
    "the result is valid throughout": valid_throughout,
    "the result is defined throughout": Tile.defined_throughout,
    "the result's rows all repeat the first": lambda tile: _with_region(tile, lambda bits: bits[:1]),
    "the result's columns all repeat the first": lambda tile: _with_region(tile, lambda bits: bits[:, :1]),
}


def _bindings_seen(operation: Operation, stimuli: Sequence[Request]) -> tuple[dict[int, int], int, list[int]]:
    """In commits that succeed: the widest element of each source and of any result, and where a GPR is bound."""
    sources: dict[int, int] = {}
    results, scalars = {0}, set[int]()

    for request in stimuli:
        for commit in watch(PTO, request.state, request.program, request.handled_traps)[1]:
            if (work := commit.tiles) and work.header.operation is operation and not commit.fault:
                for position, tile in enumerate(work.sources):
                    sources[position] = max(sources.get(position, 0), tile.dtype.bits if tile else 0)
                results.update(tile.dtype.bits for _, tile in work.results)
                bound = work.header.scalars.sources if work.header.scalars else ()
                scalars.update(position for position, number in enumerate(bound) if number)
    return sources, max(results), sorted(scalars)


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

"""Addresses: how scalar instructions and commands form them, where they fall, and what moves there."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Any, cast

from avs.coverage.bins import Classes, Feature, Point, checklist, conditions, ones, over
from avs.coverage.events import Event
from avs.coverage.needs import MEMORY_BOUND
from avs.dut_adapters.target import Part
from avs.model import Core, InstructionSet, Rule
from avs.model.access import LINE_SIZE, Access, line_of, reach
from avs.model.bits import WORD_MASK, signed, unsigned
from avs.model.block.frames import FRAME_REGISTERS, Command
from avs.model.block.memory_commands import LONGEST_FILL
from avs.model.fields import PAGE_SIZE
from avs.model.forms import Form, Unit
from avs.model.scalar.addressing import PAIR, POST_INDEX, Transfer
from avs.model.scalar.operands import SIZES
from avs.model.scalar.stores import Store

BOUNDARIES = {"a 64-byte line": LINE_SIZE, "a 4 KiB page": PAGE_SIZE, "64 KiB": 1 << 16}
_ADDRESS_BITS = 18
"""Addresses have bins up to here, which is enough for a few of the largest tiles."""


def points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    name = form.mnemonic.removeprefix("HL.")
    if isinstance(form.execute, Transfer):
        transfer = form.execute
        stores, grain = isinstance(transfer, Store), 4 if name.endswith(".PCR") else 1
        yield from _element(transfer.size, loads=not stores, stores=stores, grain=grain)
        yield from _sum(transfer)
        yield from _pair(transfer) if transfer.mode is PAIR else ()
    elif name in ("DMA", "MCOPY", "MSET"):
        yield from _block(name)
    elif form.unit is Unit.AMO:
        size = SIZES[name[1] if name[1:3] in ("W.", "D.") else name[-1]]
        yield from _element(size, loads=bool(form.outputs) and name[:2] != "SC", stores=name[:2] != "LR")
        yield from [_reserved(size)] if name[:2] == "SC" else ()
    elif name in tuple(Command):
        yield from _frame()


def crosses(start: int, length: int, boundary: int) -> bool:
    return length > 0 and start // boundary != (start + length - 1) // boundary


def _crossings(text: str) -> Feature:
    """Of a start and a length."""
    return checklist(text, {name: partial(crosses, boundary=size) for name, size in BOUNDARIES.items()})


def _moved(event: Event) -> list[tuple[int, bytes]]:
    """The first access, unless it is all zeros, as a wrong address would then serve as well."""
    return [(at, data) for at, data, _ in event.commit.accesses[:1] if any(data)]


def _stores(event: Event) -> list[Access]:
    return [each for each in event.commit.accesses if each.is_store]


def _element(size: int, *, loads: bool, stores: bool, grain: int = 1) -> Iterator[Point]:
    """Every address that the instruction can form is a multiple of `grain`."""
    size = max(size, grain)
    low = size.bit_length() - 1
    places: dict[str, Callable[..., object]] = {
        "starts a line, and no page": lambda at, _: at % LINE_SIZE == 0 < at % PAGE_SIZE,
        "ends a line, and no page": lambda at, _: (at + size) % LINE_SIZE == 0 < (at + size) % PAGE_SIZE,
        "starts a 4 KiB page other than the first": lambda at, _: at % PAGE_SIZE == 0 < at,
        "ends a 4 KiB page": lambda at, _: (at + size) % PAGE_SIZE == 0,
    }
    features = [
        Feature("its address has the bit", range(low, _ADDRESS_BITS), lambda at, _: ones(at)),
        Feature("its address modulo 16 is", range(0, 16, size), lambda at, _: [at % 16]),
        checklist("it", places),
    ]
    yield from over(features, _moved, prefix="the element is not 0, and ")
    yield from _faults(size, grain)
    if loads:
        yield Point("the loaded element is amid bytes that are not 0, and its top two bits are", _TOPS, _top_bits)
    if stores:
        yield conditions("the store", {"changes every byte, amid bytes that are not 0": _changes_every_byte})
        yield reservation_point()


_TOPS = "00", "01", "10", "11"


def _is_amid_data(event: Event, address: int, size: int) -> bool:
    return all(event.before.memory.read(at, 1)[0] for at in (max(address - 1, 0), address + size))


def _top_bits(event: Event) -> list[str]:
    is_kept = event.kept[0]
    return [_TOPS[data[-1] >> 6] for at, data in _moved(event) if is_kept and _is_amid_data(event, at, len(data))]


def _changes_every_byte(event: Event) -> bool:
    return any(
        all(map(int.__ne__, data, event.before.memory.read(at, len(data)))) and _is_amid_data(event, at, len(data))
        for at, data, _ in _stores(event)
    )


def reservation_point() -> Point:
    def ends(event: Event) -> bool:
        return event.before.reservation is not None and event.after.reservation is None and event.reservation_shows

    point = conditions("as a later SC or the compared reservation shows, the store", {"ends a reservation": ends})
    return replace(point, needs=[Part.RESERVATION])


def fault_address(event: Event, rule: Rule) -> list[int]:
    trap = event.commit.trap
    return [trap.address] if trap and trap.rule is rule and trap.address is not None else []


def _faults(size: int, grain: int) -> Iterator[Point]:
    def misaligned(event: Event) -> list[int]:
        return [at % size for at in fault_address(event, Rule.ACCESS_ALIGNED) if at + size <= reach(event.before)]

    def outside(test: Callable[[int, int], bool]) -> Callable[[Event], bool]:
        return lambda event: any(test(at, reach(event.before)) for at in fault_address(event, Rule.ACCESS_IN_MEMORY))

    if size > grain:
        offsets = [1 << n for n in range(grain.bit_length() - 1, size.bit_length() - 1)]
        yield Point("it faults within memory, as its address is off alignment by", offsets, misaligned).of_a_fault()
    edges = {
        "just past the end of memory": outside(lambda at, end: at == end),
        "at 2^32 plus an address within memory": outside(lambda at, end: at ^ 1 << 32 < end),
        "at 2^63 plus an address within memory": outside(lambda at, end: at ^ 1 << 63 < end),
    }
    yield conditions("it faults", edges).of_a_fault(MEMORY_BOUND)
    last = {"the last of memory": lambda e: any(at + size == reach(e.before) for at, _, _ in e.commit.accesses)}
    yield conditions("the element is", last)


def _addressing(transfer: Transfer, event: Event) -> tuple[Core, list[Any]]:
    """What the model forms an address from. Of a core, it reads only the state."""
    operands = list(event.inputs.values())[-len(transfer.addressing.fields) :]
    return cast(Core, SimpleNamespace(state=event.before)), operands


def _sum(transfer: Transfer) -> Iterator[Point]:
    def terms(event: Event) -> list[tuple[int, int]]:
        core, operands = _addressing(transfer, event)
        base, offset = transfer.addressing.terms(core, *operands)
        shows = event.kept[-1] if transfer.mode is POST_INDEX else _moved(event)
        return [(base, signed(offset * transfer.scale))] if shows else []

    def over_boundary(size: int, sign: int) -> Callable[[int, int], bool]:
        return lambda base, offset: 0 < sign * offset < size and base // size != (base + offset) // size

    ways: dict[str, Callable[..., Any]] = {
        f"{direction} across {name}, by less than its size": over_boundary(size, sign)
        for name, size in BOUNDARIES.items()
        for direction, sign in (("up", 1), ("down", -1))
    }
    if transfer.mode is POST_INDEX:
        ways["down past 0"] = lambda base, offset: base + offset < 0
    else:
        ways["up past 2^64"] = lambda base, offset: base + offset > WORD_MASK
    return over([checklist("the offset takes the base", ways)], terms)


def _pair(transfer: Transfer) -> Iterator[Point]:
    size = transfer.size

    def span(event: Event) -> list[tuple[int, int]]:
        first, second = event.commit.accesses
        return [(first.address, 2 * size)] * (first.data != second.data and all(event.kept))

    def second_faults(event: Event) -> bool:
        if not fault_address(event, Rule.ACCESS_IN_MEMORY):
            return False
        first, _ = transfer.aim(*_addressing(transfer, event))
        return unsigned(first) + size <= reach(event.before)

    yield from over([_crossings("two unlike elements lie on either side of the end of")], span)
    yield conditions("it faults", {"on its second element alone": second_faults}).of_a_fault(MEMORY_BOUND)


def _reserved(size: int) -> Point:
    def distance(event: Event) -> int | None:
        reserved = event.before.reservation
        return None if reserved is None else event.inputs["SrcR"] - reserved

    def at(*offsets: int) -> Callable[[Event], bool]:
        return lambda event: distance(event) in offsets

    def one_bit_away(bit: int) -> Callable[[Event], bool]:
        return lambda event: line_of(event.inputs["SrcR"]) ^ 1 << bit == event.before.reservation

    return conditions(
        "its address is",
        {
            "in no reservation, as there is none": lambda event: distance(event) is None,
            "the first of the reserved line": at(0),
            "the last of the reserved line": at(LINE_SIZE - size),
            "just below the reserved line": at(-size),
            "just above the reserved line": at(LINE_SIZE),
            **{f"in the reserved line but for bit {bit}": one_bit_away(bit) for bit in (*range(6, 17), 32, 63)},
        },
    )


def _block(name: str) -> Iterator[Point]:
    for role, is_store in [("destination", True), ("source", False)][: 1 if name == "MSET" else 2]:

        def span(event: Event, is_store: bool = is_store) -> list[tuple[int, int]]:
            accesses = [each for each in event.commit.accesses if each.is_store == is_store]
            return [(first.address, sum(len(each.data) for each in accesses)) for first in accesses[:1]]

        offset = Feature(f"the {role} modulo 8 is", range(8), lambda start, _: [start % 8])
        yield from over([offset, _crossings(f"the {role} crosses the end of")], span)
    yield reservation_point()

    def length(event: Event) -> int:
        return sum(len(each.data) for each in _stores(event))

    if name == "MSET":
        yield Point("the length is", range(1, LONGEST_FILL + 1), lambda event: [length(event)])
    elif name == "MCOPY":
        lengths = Classes(7, 64, 256, 1024, 4096, 32768, 65535)
        values = [f"{each}, {rest} modulo 8" for each in lengths.names for rest in (0, 1, 2, 4, 7)][1:]
        yield Point(
            "the length is", values, lambda event: [f"{lengths.of(length(event))}, {length(event) % 8} modulo 8"]
        )
    else:
        overlaps = {
            "starts inside the source": lambda event: 0 < event.inputs["SrcR"] - event.inputs["SrcL"] < LINE_SIZE,
            "ends inside the source": lambda event: 0 < event.inputs["SrcL"] - event.inputs["SrcR"] < LINE_SIZE,
        }
        yield conditions("the destination", overlaps)


def _frame() -> Iterator[Point]:
    def span(event: Event) -> list[tuple[int, int]]:
        return [(last.address, 8 * len(event.commit.accesses)) for last in event.commit.accesses[-1:]]

    count = Feature("the number of registers is", range(1, len(FRAME_REGISTERS) + 1), lambda _, size: [size // 8])
    return over([count, _crossings("the slots cross the end of")], span)

"""A tile bundle and its operands as one value, so that a plan can break one thing about a legal one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from avs.case import Leeway, Tag
from avs.fill.plan import Trial, state
from avs.model import PTO, DataType, FaultCode, State, Tile
from avs.model.bits import unsigned
from avs.model.block.bindings import size_name
from avs.model.block.tile_start import start_mnemonic
from avs.model.registers import GPR_NUMBERS
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.operation import Engine
from avs.model.tile.storage import ALL_PES, HAND_SIZE, HANDS, TILE_NAMES


class Binding(NamedTuple):
    """One B.IOT, by the positions of its operands among the bundle's."""

    sources: tuple[int, ...]
    destination: int | None = None
    last: bool = False
    mask: int | None = None
    """Where it is not the bundle's."""


def packed(sources: Sequence[int], destinations: Sequence[int]) -> tuple[Binding, ...]:
    """The usual grouping: two sources to a binding, and the first destination with the last of them."""
    pairs = [tuple(sources[n : n + 2]) for n in range(0, len(sources), 2)] or [()]
    first, others = next(iter(destinations), None), destinations[1:]
    bindings = [*map(Binding, pairs[:-1]), Binding(pairs[-1], first), *(Binding((), other) for other in others)]
    return (*bindings[:-1], bindings[-1]._replace(last=True))


def binding_line(sources: Sequence[str], mask: int, last: bool, hand: str = "", capacity: int = 0) -> str:
    """A B.IOT, which has a destination if it has a capacity."""
    destination = [f"->{hand}<{size_name(capacity)}>"] if capacity else []
    return "B.IOT " + ", ".join([*sources, f"mask={mask:04b}", *["last"] * last, *destination])


def dimensions_of(tile: Tile) -> tuple[int, int, int]:
    """LB0 to LB2, as most operations take them."""
    return tile.valid[1], tile.valid[0], tile.shape[1]


@dataclass(frozen=True)
class TileBundle:
    """Up to four operands each have a hand to themselves, which means the same in every version (E7)."""

    operation: str
    dtype: DataType
    sources: tuple[Tile | None, ...]
    """None is a register that is not allocated."""
    capacities: tuple[int, ...]
    """Of the destinations."""
    dimensions: tuple[int | None, ...] = ()
    attributes: tuple[str, ...] | None = None
    """The keywords of B.DATR, if there is one."""
    scalars: tuple[int, ...] | None = None
    """The values of the GPRs that B.IOR binds, if there is one."""
    registers: tuple[str, ...] = ("a0", "a1", "a2")
    mask: int = ALL_PES
    held_by: int = 0
    """The mask of the sources, where it is not the bundle's."""
    hands: str = HANDS
    """Dealt in this order to the sources, then the destinations."""
    bindings: tuple[Binding, ...] | None = None
    """Where they are not `packed`."""
    header: tuple[str, ...] = ()
    """More commands, which come before the bindings."""
    flags: int = 0
    """The numeric flags that are already set."""
    tags: frozenset[Tag] = frozenset()
    """Like `ulps` and `open_flags`, these describe the results, so a trial without results drops them."""
    ulps: int = 0
    open_flags: int = 0

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_source(self, position: int, tile: Tile | None) -> Self:
        return self.but(sources=(*self.sources[:position], tile, *self.sources[position + 1 :]))

    def with_attributes(self, *keywords: str) -> Self:
        return self.but(attributes=(*(self.attributes or ()), *keywords))

    def with_dimension(self, index: int, value: int | None) -> Self:
        dimensions = [*self.dimensions, None, None, None][:3]
        dimensions[index] = value
        return self.but(dimensions=tuple(dimensions))

    def source(self, position: int) -> Tile:
        tile = self.sources[position]
        assert tile is not None
        return tile

    def source_register(self, position: int) -> int:
        hands = [HANDS.index(self.hands[n % len(self.hands)]) for n in range(position + 1)]
        return hands[-1] * HAND_SIZE + hands[:-1].count(hands[-1])

    def destination_register(self, position: int) -> int:
        return self.source_register(len(self.sources) + position)

    @property
    def given(self) -> State:
        given = state()
        for name, value in zip(self.registers, self.scalars or (), strict=False):
            given.gpr[GPR_NUMBERS[name]] = unsigned(value)
        given.core_state = self.flags << NUMERIC_FLAGS_SHIFT
        held_by = self.held_by or self.mask or ALL_PES
        for position, tile in enumerate(self.sources):
            if tile is not None:
                given.tiles[self.source_register(position)] = replace(tile, pe_mask=held_by)
        return given

    @property
    def program(self) -> list[str]:
        operation = PTO.operations[self.operation]
        if operation.engine in (Engine.VEC, Engine.SFU):
            lines = [f"BSTART.{operation.engine} {operation.name}, {self.dtype}"]
        else:
            lines = [f"{start_mnemonic(operation)} {self.dtype}"]
        if self.attributes is not None:
            lines.append(f"B.DATR {', '.join(self.attributes)}")
        for index, value in enumerate(self.dimensions):
            if value is not None:
                lines.append(f"C.B.DIMI {value}, ->LB{index}" if value < 256 else f"B.DIM LB{index}={value}")
        lines += self.header
        if self.scalars is not None:
            lines.append(f"B.IOR {', '.join(self.registers[: len(self.scalars)])}")
        usual = packed(range(len(self.sources)), range(len(self.capacities)))
        return [*lines, *map(self._spell, usual if self.bindings is None else self.bindings), "BSTOP"]

    def trial(self, name: str, rule: str, fault: FaultCode | None = None, *tags: Tag) -> Trial:
        if fault or not self.mask:
            return Trial(name, self.given, self.program, rule, fault, tags)
        leeway = Leeway(
            bits={"core_state": self.open_flags << NUMERIC_FLAGS_SHIFT} if self.open_flags else {},
            ulps={TILE_NAMES[self.destination_register(0)]: self.ulps} if self.ulps else {},
        )
        return Trial(name, self.given, self.program, rule, None, {*tags, *self.tags}, leeway, exact=not self.ulps)

    def _spell(self, binding: Binding) -> str:
        sources = [TILE_NAMES[self.source_register(position)] for position in binding.sources]
        mask, place = self.mask if binding.mask is None else binding.mask, binding.destination
        if place is None:
            return binding_line(sources, mask, binding.last)
        hand = HANDS[self.destination_register(place) // HAND_SIZE]
        return binding_line(sources, mask, binding.last, hand, self.capacities[place])

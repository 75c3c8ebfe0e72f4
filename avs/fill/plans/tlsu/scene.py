"""A TLSU bundle with the state that it runs in, as a value that a plan varies one part at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from avs.case import EXACT, Leeway, Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles.bundle import binding_line
from avs.model import DataType, Fault, FaultCode, Outcome, State, Tile
from avs.model.bits import WORD_MASK
from avs.model.block.bindings import size_name
from avs.model.registers import GPR_NUMBERS
from avs.model.tile.storage import ALL_PES, TILE_NAMES, SharedTile

ALIGNMENT, PAGE, ILLEGAL = FaultCode.DATA_ALIGNMENT, FaultCode.DATA_PAGE, FaultCode.ILLEGAL_INSTRUCTION

Trials = Iterator[Trial]


class SharedOperand(NamedTuple):
    number: int
    capacity: int = 0
    mask: int | None = None
    """None is the scene's."""

    def line(self, scene_mask: int = ALL_PES) -> str:
        mask = f"mask={scene_mask if self.mask is None else self.mask:04b}"
        if self.capacity:
            return f"B.IOS {mask}, ->S{self.number}<{size_name(self.capacity)}>"
        return f"B.IOS S{self.number}, {mask}"


@dataclass(frozen=True)
class Scene:
    start: str
    """What follows `BSTART.`."""
    dtype: DataType | None
    given: State
    dimensions: tuple[int | None, ...] = (None, None, None)
    sources: tuple[str, ...] = ()
    capacity: int = 0
    """That of the local destination; zero if there is none."""
    hand: str = "N"
    shared: tuple[SharedOperand, ...] = ()
    gprs: str | None = None
    """The operands of B.IOR, if there is one; likewise `attributes` for B.DATR."""
    attributes: str | None = None
    mask: int = ALL_PES
    last: bool = True
    per_binding: int = 2
    """How many sources each B.IOT takes. With 1, the destination too has its own."""
    extra: tuple[str, ...] = ()
    """Lines that stand just after BSTART."""
    stop: str = "BSTOP"
    dimensions_read: int = 3
    leeway: Leeway | Callable[[Outcome], Leeway] = EXACT
    also: Callable[[Outcome], Iterable[Outcome]] | None = None

    def but(self, **changes: Any) -> "Scene":
        return replace(self, **changes)

    def on(self, **changes: Any) -> "Scene":
        """The scene on a machine with another `memory_size` or `tile_capacity`."""
        return self.but(given=replace(self.given, **changes))

    def with_gprs(self, **values: int) -> "Scene":
        given = self.given.copy()
        for name, value in values.items():
            given.gpr[GPR_NUMBERS[name]] = value & WORD_MASK
        return self.but(given=given)

    def with_dimension(self, index: int, value: int | None) -> "Scene":
        return self.but(dimensions=(*self.dimensions[:index], value, *self.dimensions[index + 1 :]))

    def tile(self, name: str) -> Tile:
        return self.given.tiles[TILE_NAMES.index(name)]

    def with_tile(self, name: str, tile: Tile | None) -> "Scene":
        tiles = {**self.given.tiles, TILE_NAMES.index(name): tile}
        return self.on(tiles={number: each for number, each in tiles.items() if each})

    def with_changed(self, name: str, **changes: Any) -> "Scene":
        return self.with_tile(name, replace(self.tile(name), **changes))

    def with_shared(self, number: int, tile: SharedTile) -> "Scene":
        return self.on(shared_tiles={**self.given.shared_tiles, number: tile})

    def with_attribute(self, keyword: str) -> "Scene":
        return self.but(attributes=f"{self.attributes}, {keyword}" if self.attributes else keyword)

    def faulting_at(self, addresses: Iterable[int]) -> "Scene":
        """Where several elements fault, a device may report any of them."""
        allowed = list(addresses)
        return self.but(also=lambda outcome: (_faulted_at(outcome, address) for address in allowed))

    @property
    def lines(self) -> list[str]:
        return [
            f"BSTART.{self.start} {self.dtype or 'DTYPE_NONE'}",
            *self.extra,
            *([] if self.attributes is None else [f"B.DATR {self.attributes}"]),
            *(f"B.DIM LB{index}={value}" for index, value in enumerate(self.dimensions) if value is not None),
            *(operand.line(self.mask) for operand in self.shared),
            *self._tile_bindings(),
            *([] if self.gprs is None else [f"B.IOR {self.gprs}"]),
            *filter(None, [self.stop]),
        ]

    def _tile_bindings(self) -> list[str]:
        step = self.per_binding
        groups = [self.sources[at : at + step] for at in range(0, len(self.sources), step)]
        if self.capacity and (step == 1 or not groups):
            groups.append(())
        final = [binding_line(group, self.mask, self.last, self.hand, self.capacity) for group in groups[-1:]]
        return [*(binding_line(group, self.mask, False) for group in groups[:-1]), *final]


def _faulted_at(outcome: Outcome, address: int) -> Outcome:
    assert outcome.fault
    return Outcome(outcome.retired, Fault(outcome.fault.code, address), replace(outcome.state, tpc=address))


def cases(rule: str, scenes: Mapping[str, Scene], fault: FaultCode | None = None, *tags: Tag) -> Trials:
    """A trial of one rule for each named scene."""
    for name, scene in scenes.items():
        defaults = [Tag.DEFAULT_DIMENSIONS] if scene.mask and None in scene.dimensions[: scene.dimensions_read] else []
        yield Trial(name, scene.given, scene.lines, rule, fault, (*tags, *defaults), scene.leeway, scene.also)


def block_plan(
    instruction: str, aspect: str, summary: str, trials: Callable[[Random], Iterable[Trial]], idle: bool = False
) -> Plan:
    """A plan for one of upstream's IDs about a command, which leave `BSTART.` out of its name."""
    name = instruction.removeprefix("BSTART.").replace(".", "-")
    return Plan(f"PTO-AVS-BLOCK-{name}-{aspect}", instruction, summary, trials, idle)


def tile_plan(operation: str, aspect: str, summary: str, trials: Callable[[Random], Iterable[Trial]]) -> Plan:
    return Plan(f"PTO-AVS-TILE-{operation.replace('_', '-')}-{aspect}", operation, summary, trials)

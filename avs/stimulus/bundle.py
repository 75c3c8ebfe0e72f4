"""A tile bundle and its operands as one value, which becomes words last. A plan varies it one part at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple, Self

from numpy.typing import ArrayLike

from avs.case import EXACT, Leeway, Tag
from avs.model import PTO, DataType, Outcome, State, Tile, Word, run
from avs.model.bits import power_of_two, unsigned
from avs.model.block.bindings import size_name
from avs.model.block.tile_start import start_word
from avs.model.fields import Choice
from avs.model.registers import GPR_NUMBERS
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.cube.modes import PostProcessing
from avs.model.tile.descriptors import capacity_in_use
from avs.model.tile.header import Attribute, DataAttributes, Pad
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.storage import ALL_PES, HAND_SIZE, HANDS, TILE_NAMES, SharedTile
from avs.stimulus.trial import Answer, Code, Trial, Variable, state, words_of

BY_SELECTOR = {each.selector: each for each in PTO.operations.values() if each.engine in (Engine.VEC, Engine.SFU)}
"""The operations that BSTART.TEPL starts."""
_LARGEST_PORTABLE_TILE = 16 * 1024


def operations_named(names: str) -> list[Operation]:
    return [PTO.operations[name] for name in names.split()]


def hands_from(turn: int) -> str:
    """The hands in their order, from another one in each turn."""
    first = turn % len(HANDS)
    return HANDS[first:] + HANDS[:first]


class Binding(NamedTuple):
    """One B.IOT, by the positions of its operands among the bundle's."""

    sources: tuple[int, ...]
    destination: int | None = None
    last: bool = False
    mask: int | None = None
    """Where it is not the bundle's."""


class Shared(NamedTuple):
    """One B.IOS, and what its register holds beforehand."""

    number: int
    held: SharedTile | None = None
    capacity: int = 0
    """Zero for a source."""
    mask: int | None = None


def packed(sources: Sequence[int], destinations: Sequence[int]) -> tuple[Binding, ...]:
    """The usual grouping: two sources to a binding, and the first destination with the last of them."""
    if not sources and not destinations:
        return ()
    pairs = [tuple(sources[n : n + 2]) for n in range(0, len(sources), 2)] or [()]
    first, others = next(iter(destinations), None), destinations[1:]
    bindings = [*map(Binding, pairs[:-1]), Binding(pairs[-1], first), *(Binding((), other) for other in others)]
    return (*bindings[:-1], bindings[-1]._replace(last=True))


def tags_for_size(largest_tile: int) -> list[Tag]:
    return [Tag.TILE_CAPACITY] if largest_tile > _LARGEST_PORTABLE_TILE else []


def dimensions_of(tile: Tile) -> tuple[int, int, int]:
    """LB0 to LB2, as most operations take them."""
    return tile.valid[1], tile.valid[0], tile.shape[1]


@dataclass(frozen=True, kw_only=True)
class Bundle(Variable):
    operation: Operation
    dtype: DataType | None
    selector: int | None = None
    """For a variant of TMOV or TSTORE."""
    sources: tuple[Tile | None, ...] = ()
    """None is a name without a tile."""
    capacities: tuple[int, ...] = ()
    """Of the local destinations."""
    dimensions: tuple[int | None, int | None, int | None] = (None, None, None)
    attributes: DataAttributes | None = None
    post_processing: PostProcessing | None = None
    scalars: tuple[int, ...] | None = None
    """The values of the GPRs that B.IOR binds, if there is one."""
    shared: tuple[Shared, ...] = ()
    mask: int = ALL_PES
    races: bool = False
    """Whether PEs with the same GPRs would race in memory. If so, just the last PE of the mask takes part."""
    around: State = field(default_factory=state)
    """The rest of the state: memory, flags, the machine's sizes, and what the PEs hold of their own."""

    registers: tuple[str, ...] = ("a0", "a1", "a2")
    held_by: int = 0
    """The mask of the sources, where it is not the bundle's."""
    hands: str = HANDS
    """Dealt in this order to the sources, then the destinations."""
    numbers: tuple[int, ...] = ()
    """In place of that dealing, the register of each."""
    bindings: tuple[Binding, ...] | None = None
    """Where they are not `packed`."""
    extra: Code = ()
    """More commands, which come before the bindings."""
    stop: Code = ("BSTOP",)

    tags: frozenset[Tag] = frozenset()
    """Like `leeway` and `also`, these describe the results, so a trial without results keeps only the version's."""
    leeway: Leeway | Callable[[Outcome], Leeway] = EXACT
    also: Callable[[Outcome], Iterable[Outcome]] | None = None

    def __post_init__(self) -> None:
        if self.races and not self.around.pe_gprs:
            object.__setattr__(self, "mask", self.mask & -self.mask)

    def on(self, **changes: Any) -> Self:
        """With these fields of the state around it changed."""
        return self.but(around=replace(self.around.copy(), **changes))

    def with_source(self, position: int, tile: Tile | None) -> Self:
        return self.but(sources=(*self.sources[:position], tile, *self.sources[position + 1 :]))

    def with_sources(self, change: Callable[..., Tile], *arguments: Any, **keywords: Any) -> Self:
        """With each source changed alike, as in `with_sources(padded, 7)`."""
        return self.but(sources=tuple(tile and change(tile, *arguments, **keywords) for tile in self.sources))

    def with_flags(self, flags: int) -> Self:
        """With these numeric flags set beforehand."""
        return self.on(core_state=flags << NUMERIC_FLAGS_SHIFT)

    def with_attributes(self, **fields: Any) -> Self:
        """In a new B.DATR, the other fields are zero, and the type inherits."""
        return self.but(attributes=(self.attributes or DataAttributes(pad=Pad.ZERO))._replace(**fields))

    def with_dimension(self, index: int, value: int | None) -> Self:
        return self.but(dimensions=(*self.dimensions[:index], value, *self.dimensions[index + 1 :]))

    def with_scalar(self, position: int, value: int) -> Self:
        scalars = self.scalars or ()
        return self.but(scalars=(*scalars[:position], value, *scalars[position + 1 :]))

    def with_room(self) -> Self:
        """On a core with enough tile storage."""
        return self.on(tile_capacity=max(self.around.tile_capacity, power_of_two(self.storage_needed)))

    def source(self, position: int) -> Tile:
        tile = self.sources[position]
        assert tile is not None
        return tile

    def scalar(self, position: int) -> int:
        assert self.scalars
        return self.scalars[position]

    def register(self, position: int) -> int:
        """The absolute number of an operand, counting the sources and then the destinations."""
        if self.numbers:
            return self.numbers[position]
        hands = [HANDS.index(self.hands[n % len(self.hands)]) for n in range(position + 1)]
        return hands[-1] * HAND_SIZE + hands[:-1].count(hands[-1])

    @property
    def usual_bindings(self) -> tuple[Binding, ...]:
        return packed(range(len(self.sources)), range(len(self.capacities)))

    @property
    def takes_padding(self) -> bool:
        """THISTOGRAM's padding field chooses a byte, so a recipe that sets the field keeps it."""
        unset = not self.attributes or self.attributes.pad is Pad.ZERO
        return unset and Attribute.PAD in self.operation.attributes

    @property
    def largest_tile(self) -> int:
        return max([*self.capacities, *(tile.capacity for tile in self.sources if tile)], default=0)

    @property
    def storage_needed(self) -> int:
        """The least tile storage of a core that holds both what is given and the results."""
        made = sum(self.capacities) + sum(each.capacity for each in self.shared)
        return capacity_in_use(self.given) + made * self.mask.bit_count()

    @property
    def given(self) -> State:
        given, held_by = self.around.copy(), self.held_by or self.mask or ALL_PES
        for name, value in zip(self.registers, self.scalars or (), strict=False):
            given.gpr[GPR_NUMBERS[name]] = unsigned(value) if GPR_NUMBERS[name] else 0
        for position, tile in enumerate(self.sources):
            if tile is not None:
                given.tiles[self.register(position)] = tile if tile.others else replace(tile, pe_mask=held_by)
        given.shared_tiles |= {each.number: each.held for each in self.shared if each.held}
        return given

    @property
    def program(self) -> tuple[Word, ...]:
        return words_of([start_word(self.operation, self.dtype, self.selector), *self._header(), *self.stop])

    def outcome(self) -> Outcome:
        return run(self.given, self.program)

    def trial(self, name: str, *, gives: Sequence[ArrayLike] = (), flags: int | None = None, **intent: Any) -> Trial:
        """`gives` and `flags` are the contract's results. `intent` is any other field of a `Trial`."""
        if self.mask and not intent.get("breaks"):
            intent = {"leeway": self.leeway, "also": self.also, **intent, "tags": {*self.tags, *intent.get("tags", ())}}
        else:
            intent["tags"] = {*self.tags & {Tag.VERSION_SPECIFIC}, *intent.get("tags", ())}
        if len(gives) or flags is not None:
            intent["answer"] = Answer(tiles=gives, flags=flags)
        return Trial(name, self.given, self.program, **intent)

    def _header(self) -> Iterator[str | Word]:
        if self.attributes:
            yield _command("B.DATR", self.attributes)
        if self.post_processing:
            yield _command("B.FPATR", self.post_processing)
        for index, value in enumerate(self.dimensions):
            if value is not None:
                yield f"C.B.DIMI {value}, ->LB{index}" if value < 256 else f"B.DIM LB{index}={value}"
        yield from self.extra
        if self.scalars is not None:
            yield f"B.IOR {', '.join(self.registers[: len(self.scalars)])}"
        for number, _, capacity, mask in self.shared:
            pes = f"mask={self.mask if mask is None else mask:04b}"
            yield f"B.IOS {pes}, ->S{number}<{size_name(capacity)}>" if capacity else f"B.IOS S{number}, {pes}"
        yield from map(self._binding, self.usual_bindings if self.bindings is None else self.bindings)

    def _binding(self, binding: Binding) -> str:
        operands = [TILE_NAMES[self.register(position)] for position in binding.sources]
        operands += [f"mask={self.mask if binding.mask is None else binding.mask:04b}", *["<last>"] * binding.last]
        if binding.destination is not None:
            hand = HANDS[self.register(len(self.sources) + binding.destination) // HAND_SIZE]
            operands.append(f"->{hand}<{size_name(self.capacities[binding.destination])}>")
        return f"B.IOT {', '.join(operands)}"


@cache
def _command(mnemonic: str, meanings: tuple[object, ...]) -> Word:
    """The word whose fields have these meanings."""
    (form,) = PTO.by_mnemonic[mnemonic]
    options = {each.name: each.options for each in form.inputs if isinstance(each, Choice)}
    return form.encode(
        {
            name: next(code for code, (_, meaning) in choices.items() if meaning == wanted)
            for (name, choices), wanted in zip(options.items(), meanings, strict=True)
        }
    )

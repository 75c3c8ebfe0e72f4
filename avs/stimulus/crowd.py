"""A few registers, addresses and tiles, from which the steps of a crowded program take their operands."""

from functools import cached_property
from random import Random

from avs.case import Tag
from avs.model import DataType, Layout
from avs.model.access import LINE_SIZE
from avs.model.numerics.formats import FP32, U16, U32
from avs.model.registers import SP
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.stimulus.script import COUNTER, Script
from avs.stimulus.tiles import capacity_for, make_tile, pattern, positive

_MOST_IN_A_HAND = 12
_STACK = 0xA00
_GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15


class Crowd:
    """What the steps choose from. A property chooses anew each time, so a template can name it twice."""

    def __init__(self, rng: Random, shape: tuple[int, int]) -> None:
        self.s, self.rng, self.shape = Script(rng), rng, shape
        self._values = [self.s.variable(rng.getrandbits(bits) - (1 << bits - 2)) for bits in (64, 40, 20, 12, 8)]
        self._latest = self._values[0]
        self._unseen: list[str] = []
        self._fresh = self.s.variable(rng.getrandbits(8))
        self._tiles: dict[Layout, list[str]] = {}
        self._sums: list[str] = []
        self._hands = rng.sample("TUM" * _MOST_IN_A_HAND, 3 * _MOST_IN_A_HAND)

    @property
    def a(self) -> str:
        """A source, which is often the latest result."""
        return self.rng.choice([self._latest, self._fresh] * 2 + self._values)

    @property
    def to(self) -> str:
        """A destination, which seldom holds a result that has yet to be seen."""
        seen = [each for each in self._values if each not in self._unseen]
        self._latest = self.rng.choice(seen * 8 + self._values)
        self._unseen.append(self._latest)
        return self._latest

    @property
    def is_full(self) -> bool:
        return len(self._unseen) >= len(self._values) - 1

    def upkeep(self) -> list[str]:
        """Adds the results to a total that no step reads, and changes one source, so that values do not decay."""
        results, self._unseen = dict.fromkeys(self._unseen), []
        renewal = f"add {self._fresh}, {self.s.holding(_GOLDEN_RATIO)}, ->{self._fresh}"
        return [*(f"add {COUNTER}, {each}, ->{COUNTER}" for each in results), renewal]

    @property
    def few(self) -> int:
        return self.rng.randrange(2)

    @property
    def at(self) -> str:
        """An address within two doublewords of a line's edge."""
        return self.s.holding(self._edge + self.rng.choice(self._offsets))

    @property
    def far(self) -> str:
        """An address that a small cache would take for one of the others."""
        return self.s.holding(self._edge + self.rng.choice((0x400, 0x800)))

    @property
    def sp(self) -> str:
        self.s.given.gpr[SP] = _STACK
        return "sp"

    @property
    def saved(self) -> str:
        """Two registers in a row, for a frame command."""
        first = self.rng.randrange(len(self._values) - 1)
        self._unseen += self._values[first : first + 2]
        return " ~ ".join(self._values[first : first + 2])

    @property
    def length(self) -> str:
        return self.s.holding(self.rng.choice((8, 27)))

    @property
    def stride(self) -> str:
        return self.s.holding(4 * self.shape[1] * self.rng.choice((1, 2)))

    @property
    def number(self) -> str:
        return self.s.holding(self.rng.choice(self._numbers))

    @property
    def corner(self) -> str:
        """Each takes some short cut through a divider."""
        return self.s.holding(self.rng.choice((0, 0, 1, -1, -77, 13, -(1 << 63), -(1 << 31), 1 << 32)))

    @property
    def mode(self) -> str:
        return self.s.holding(self.rng.randrange(4) << ROUNDING_SHIFT)

    @property
    def queue(self) -> str:
        return self.rng.choice(self._queues)

    def tile(self, layout: Layout = Layout.ROW_MAJOR, dtype: DataType = U32) -> str:
        """One of the last three, or else any."""
        if layout not in self._tiles:
            drawn = (make_tile(dtype, positive(self.rng, dtype, self.shape), layout=layout) for _ in range(2))
            self._tiles[layout] = [self.s.tile(each, "N") for each in drawn]
        return self.rng.choice(self._tiles[layout][self.rng.choice((-3, -3, 0)) :])

    def operate(self, start: str, sources: int, *, makes: bool = True, scalars: str = "") -> None:
        (rows, columns), hand = self.shape, self._hands.pop()
        self.tile()
        made = self.s.operate(
            start,
            *(self.tile() for _ in range(sources)),
            to=hand * makes,
            scalars=scalars.format(self),
            dimensions=(0, 0, columns) if "TINSERT" in start else (columns, rows, columns),
            capacity=capacity_for(U32, rows, columns),
            stop=bool(self.few),
        )
        self._tiles[Layout.ROW_MAJOR] += [made] * makes

    def multiply(self, start: str) -> None:
        """It may add to any of the last sums, and not just to the latest."""
        if "ACC" in start and not self._sums:
            self.multiply("TMATMUL")
        factors = self.tile(Layout.CUBE_M16, U16), self.tile(Layout.CUBE_N8, U16)
        sources = *([self.rng.choice(self._sums[-3:])] if "ACC" in start else ()), *factors
        hand = self.rng.choice("UM")
        self._sums.append(self.s.operate(start, *sources, to=hand, header=["B.FPATR"], dimensions=(2, 2, 2), dtype=U16))

    def load_factor(self, layout: Layout) -> None:
        self.tile(layout, U16)
        header, scalars = [f"B.DATR ND2{layout.removeprefix('CUBE_')}, Null"], f"{self.at}, {self.s.holding(4)}"
        made = self.s.operate("TLOAD", to="N", header=header, scalars=scalars, dimensions=(2, 2), dtype=U16)
        self._tiles[layout].append(made)

    @cached_property
    def _edge(self) -> int:
        edge = self.s.line() + LINE_SIZE
        self.s.given.memory.write(edge - 16, bytes(self.rng.sample(range(1, 256), 48)))
        return edge

    @cached_property
    def _offsets(self) -> list[int]:
        return self.rng.sample((-16, -8, 0, 8), self.rng.choice((1, 2, 2, 3)))

    @cached_property
    def _numbers(self) -> list[int]:
        self.s.tags.add(Tag.NUMERIC_PROFILE)
        texts = "1+ulp", "1+2^-3+77ulp", "3-5ulp", "-1", "-7", self.rng.choice(("max", "min", "0"))
        return [pattern(self.rng, FP32, text) for text in texts]

    @cached_property
    def _queues(self) -> list[str]:
        queues = [self.s.holding(self.s.line()) for _ in range(self.rng.randint(1, 2))]
        self.s.emit(*(f"HL.QMT.i {each}, {self.s.holding(self.rng.randint(2, 7))}, ->zero" for each in queues))
        return queues

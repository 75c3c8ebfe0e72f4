"""Random programs whose steps crowd on a few registers, one stretch of memory or a few tiles.

The other aspects try the hazards that we thought of. These meet those that we did not. Each program draws on only a few
kinds of step, since a program that has every kind repeats none of them often enough to fill anything.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import DataType, Layout
from avs.model.access import LINE_SIZE
from avs.model.numerics.formats import FP32, U16, U32
from avs.model.registers import SP
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.stimulus.script import COUNTER, Script, Within
from avs.stimulus.tiles import capacity_for, make_tile, pattern, positive
from avs.stimulus.trial import Trial

_MOST_IN_A_HAND = 12
_STACK = 0xA00
_GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15
_TURNS = 37
"""A prime, so that a repeated stretch meets each place of any ring of up to 32 entries."""


class _Crowd:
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


_Step: TypeAlias = str | Callable[[_Crowd], object]
"""Text is a template for code."""
_COMMANDS = "MCOPY", "MSET", "FENTRY", "FEXIT", "C.BSTART"


def _each(template: str, variants: str) -> list[str]:
    return [template.replace("*", each) for each in variants.split()]


_ARITHMETIC = [
    *_each("* {0.a}, {0.a}, ->{0.to}", "add sub xor or addw mul mulw div rem divuw remuw cmp.lt max sll"),
    *_each("* {0.a}, 32, ->{0.to}", "slli srli srai addi"),
    *_each("* {0.a}, 0, ->{0.to}", "addi addiw"),
    *_each("* {0.a}, {0.a}, ->{0.to}, {0.to}", "hl.mul hl.div"),
    *["c.movr {0.a}, ->{0.to}"] * 3,
    "c.movi {0.few}, ->{0.to}",
    "lui -0x7ffff, ->{0.to}",
    "csel {0.a}, {0.a}, {0.a}, ->{0.to}",
    "madd {0.a}, {0.a}, {0.a}, ->{0.to}",
    "c.movr {0.a}, ->t; c.add t#1, {0.a}, ->t; sub t#1, t#2<<1, ->{0.to}",
    "mul {0.a}, {0.a}, ->u; c.movr {0.a}, ->u; sub u#1, u#2, ->{0.to}",
]
_SLOW = [
    *_each("* {0.corner}, {0.corner}, ->{0.to}", "div rem divw remw mul mulw"),
    *_each("* {0.corner}, {0.corner}, ->{0.to}, {0.to}", "hl.div hl.divw hl.mul"),
]
_SLOW_UNSIGNED = [
    *_each("* {0.a}, {0.corner}, ->{0.to}", "divu remu divuw remuw mulu"),
    *_each("* {0.a}, {0.corner}, ->{0.to}, {0.to}", "hl.divu hl.mulu"),
]
_LOAD, _STORE = "ldi [{0.at}, 0], ->{0.to}", "sdi {0.a}, [{0.at}, 0]"
_ACCESSES = [
    *_each("*i [{0.at}, {0.few}], ->{0.to}", "lb lhu lw ld"),
    *_each("*i {0.a}, [{0.at}, {0.few}]", "sb sh sw sd"),
    *_each("* [{0.at}], {0.a}, ->{0.to}", "ld.add lw.xor swapb"),
    "hl.ldip [{0.at}, 0], ->{0.to}, {0.to}",
    "hl.sdip {0.a}, {0.a}, [{0.at}, 0]",
    "ldi [{0.far}, 0], ->{0.to}",
    "sdi {0.a}, [{0.far}, 0]",
    "sdi zero, [{0.at}, 0]",
    "prfi.u [{0.at}, 0]",
    "div {0.a}, {0.a}, ->{0.to}",
    "ldi [{0.at}, 0], ->t; casd [{0.at}], t#1, {0.a}, ->{0.to}",
]
_RESERVING = ["lr.d [{0.at}], ->{0.to}", "sc.d {0.a}, [{0.at}], ->{0.to}"]
_TRANSFERS: list[_Step] = [
    "MCOPY [{0.at}, {0.far}, {0.length}]",
    "MCOPY [{0.far}, {0.at}, {0.length}]",
    "MSET [{0.at}, {0.a}, {0.length}]",
    "dma [{0.far}], {0.at}",
    "dma [{0.at}], {0.far}",
    partial(_Crowd.operate, start="TLOAD", sources=0, scalars="{0.at}, {0.stride}"),
    partial(_Crowd.operate, start="TSTORE", sources=1, makes=False, scalars="{0.at}, {0.stride}"),
]
_TILE_WORK: list[_Step] = [
    *_TRANSFERS[-2:],
    *(partial(_Crowd.operate, start=each, sources=2) for each in ("VEC TSUB,", "VEC TXOR,", "SFU TPARTADD,")),
    partial(_Crowd.operate, start="VEC TADDS,", sources=1, scalars="{0.length}"),
    partial(_Crowd.operate, start="VEC TEXPANDS,", sources=0, scalars="{0.a}"),
    partial(_Crowd.operate, start="VEC TNOT,", sources=1),
    partial(_Crowd.operate, start="SFU TTRANS,", sources=1),
    partial(_Crowd.operate, start="TMOV", sources=1),
    _LOAD,
]
_CONSTANTS: list[_Step] = [
    partial(_Crowd.operate, start="VEC TEXPANDS,", sources=0, scalars="zero"),
    partial(_Crowd.operate, start="SFU TINSERT,", sources=2),
    partial(_Crowd.operate, start="VEC TNOT,", sources=1),
]
"""A core may mark a tile of zeros, and then must drop the mark from what is made of it."""
_PRODUCTS: list[_Step] = [partial(_Crowd.multiply, start=each) for each in ("TMATMUL", "TMATMUL.ACC", "TMATMUL.ACC")]
_FACTORS: list[_Step] = [partial(_Crowd.load_factor, layout=each) for each in (Layout.CUBE_M16, Layout.CUBE_N8)]
_FLOATING = [
    *_each("*.fs {0.number}, {0.number}, ->{0.to}", "fadd fsub fmul fdiv flt"),
    "fmadd.fs {0.number}, {0.number}, {0.number}, ->{0.to}",
    "fsqrt.fs {0.number}, ->{0.to}",
    "scvtf.sd2fs {0.a}, ->{0.to}",
]
_CHAINS = [
    f"{first}.fs {{0.number}}, {{0.number}}, ->{to}; {second}.fs {source}, {{0.number}}, ->{{0.to}}"
    for first, second in product(("fmul", "fadd", "fdiv"), ("fadd", "fsub", "fmul"))
    for to, source in (("t", "t#1"), ("ra", "ra"))
]
_STATUS = [
    *_each("* {0.mode}, CORE_STATE", "ssrset hl.ssrset"),
    *_each("ssrswap {0.mode}, CORE_STATE, ->*", "{0.to} zero"),
    *_each("* CORE_STATE, ->{0.to}", "ssrget hl.ssrget"),
]
_POINTERS = [
    *_each("ssrset {0.a}, *", "THREAD_PTR GLOBAL_PTR"),
    *_each("ssrswap {0.a}, *, ->{0.to}", "THREAD_PTR GLOBAL_PTR"),
    *_each("ssrget *, ->{0.to}", "THREAD_PTR GLOBAL_PTR"),
    "c.ssrget THREAD_PTR, ->t; c.movr t#1, ->{0.to}",
]
_FRAMES = [
    *_each("* [{0.saved}], {0.sp}!, 16", "FENTRY FEXIT"),
    *_each("* {0.sp}, 8, ->sp", "addi subi"),
    "ldi [{0.sp}, {0.few}], ->{0.to}",
    "sdi {0.a}, [{0.sp}, {0.few}]",
    "hl.sdi.pr {0.a}, [{0.sp}, -1], ->sp",
    "hl.ldi.po [{0.sp}, 1], ->{0.to}, sp",
]
_DECISIONS = [
    f"C.BSTART COND, 12; {before}setc.{test} {{0.a}}, {{0.a}}; {after}C.BSTOP"
    for test in ("eq", "lt", "geu")
    for work in (*_each("* {0.a}, {0.a}, ->{0.to}; ", "subw mul div"), f"{_LOAD}; ")
    for before, after in ((work, ""), ("", work))
]
_QUEUEING = ["HL.QPUSH {0.queue}, {0.a}, ->zero", "HL.QPOP {0.queue}, ->{0.to}, zero"]
_QUEUE_WORK = ["HL.QPUSH.h {0.queue}, {0.a}, ->{0.to}", "HL.QPOP {0.queue}, ->{0.to}, {0.to}", *_QUEUEING]


class _Theme(NamedTuple):
    programs: int
    steps: int
    staples: Sequence[_Step]
    """Every program has these."""
    pools: Sequence[tuple[Sequence[_Step], int]]
    """From each, a program has so many."""
    within: Within | None = None
    shape: tuple[int, int] = 2, 2
    repeats: bool = True
    """Whether a stretch of it can be run many times over, and is worth it."""


_THEMES = {
    "registers": _Theme(32, 40, [], [(_ARITHMETIC, 4)]),
    "dividers": _Theme(9, 30, [], [(_SLOW, 2), (_SLOW_UNSIGNED, 2)], repeats=False),
    "floating chains": _Theme(9, 20, [], [(_CHAINS, 2), (_STATUS, 1)], Within.SYSTEM, repeats=False),
    "accesses": _Theme(32, 60, [_LOAD, _STORE], [(_ACCESSES, 2)]),
    "reservations": _Theme(16, 50, _RESERVING, [([_STORE, *_ACCESSES[4:11]], 1), (_ACCESSES, 1)]),
    "rounding": _Theme(24, 40, [], [(_FLOATING, 2), (_STATUS[:4], 1), (_STATUS, 1)], Within.SYSTEM),
    "system registers": _Theme(6, 40, [], [(_POINTERS, 4), (_ARITHMETIC, 1)], Within.SYSTEM),
    "managed queues": _Theme(8, 60, _QUEUEING, [(_QUEUE_WORK, 1)]),
    "frames": _Theme(10, 20, _FRAMES[:2], [(_FRAMES[2:], 3)], repeats=False),
    "conditions": _Theme(12, 12, [], [(_DECISIONS, 3), ([*_ARITHMETIC, _STORE], 1)], repeats=False),
    "tile transfers": _Theme(8, 14, _TRANSFERS[-2:], [([*_TRANSFERS, _LOAD, _STORE], 1)], repeats=False),
    "transfers": _Theme(28, 24, [_LOAD, "ldi [{0.at}, 2], ->{0.to}"], [(_TRANSFERS, 2), (_ACCESSES, 1)], repeats=False),
    "tiles": _Theme(16, 16, [], [(_TILE_WORK, 4)], repeats=False),
    "constant tiles": _Theme(4, 14, _CONSTANTS, [(_TILE_WORK[1:4], 1)], repeats=False),
    "many tiles": _Theme(6, 30, _TILE_WORK[2:4], [(_TILE_WORK, 2)], repeats=False),
    "tiles of several cells": _Theme(6, 12, [], [(_TILE_WORK, 4)], shape=(8, 8), repeats=False),
    "products": _Theme(8, 12, _PRODUCTS, [([*_FACTORS, _STORE], 1)], repeats=False),
}


def _take(crowd: _Crowd, step: _Step, within: Within | None) -> None:
    if not isinstance(step, str):
        step(crowd)
    elif (line := step.format(crowd)).startswith(_COMMANDS):
        crowd.s.command(line)
    else:
        crowd.s.emit(line, within=within)


def _crowds(rng: Random, name: str) -> Iterator[tuple[int, _Crowd, list[_Step]]]:
    """Each pool is dealt out, so that none of its steps is left unused by chance."""
    theme = _THEMES[name]
    decks = [
        [step for _ in range(theme.programs * n) for step in rng.sample(pool, len(pool))] for pool, n in theme.pools
    ]
    for number in range(theme.programs):
        dealt = (deck[number * n : (number + 1) * n] for deck, (_, n) in zip(decks, theme.pools, strict=True))
        yield number + 1, _Crowd(rng, theme.shape), [*theme.staples, *(step for hand in dealt for step in hand)]


@aspect("Many steps on the same few things end as they would one at a time", of=["PROGRAM"])
def crowds(rng: Random, _: str) -> Iterator[Trial]:
    for name, theme in _THEMES.items():
        for number, crowd, steps in _crowds(rng, name):
            for _step in range(theme.steps):
                _take(crowd, rng.choice(steps), theme.within)
                if crowd.is_full:
                    crowd.s.emit(*crowd.upkeep())
            yield crowd.s.trial(f"{name} {number}")


@aspect("A few steps end as they would one at a time, wherever in a core's queues they fall", of=["PROGRAM"])
def repeated_crowds(rng: Random, _: str) -> Iterator[Trial]:
    for name, theme in _THEMES.items():
        for number, crowd, steps in _crowds(rng, name) if theme.repeats else ():
            turn = [*rng.sample(steps, len(steps)), *rng.choices(steps, k=rng.randrange(3))]
            lines = [step.format(crowd) for step in turn if isinstance(step, str)]
            crowd.s.emit(*[*lines, *crowd.upkeep()] * _TURNS, within=theme.within)
            yield crowd.s.trial(f"{name} {number}")

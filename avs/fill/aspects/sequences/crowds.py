"""Random programs whose steps crowd on a few registers, one stretch of memory or a few tiles.

The other aspects try the hazards that we thought of. These meet those that we did not. Each program draws on only a few
kinds of step, since a program that has every kind repeats none of them often enough to fill anything.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from avs.fill.aspect import aspect
from avs.model import Layout
from avs.stimulus.crowd import Crowd
from avs.stimulus.script import Within
from avs.stimulus.trial import Trial

_TURNS = 37
"""Enough for a stretch that takes an odd number of entries to start at each place of a ring of 32."""
_Step: TypeAlias = str | Callable[[Crowd], object]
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
_WRITES = [
    *_each("*i {0.a}, [{0.at}, {0.few}]", "sb sh sw sd"),
    *_each("* [{0.at}], {0.a}, ->{0.to}", "ld.add lw.xor swapb"),
]
_ACCESSES = [
    *_each("*i [{0.at}, {0.few}], ->{0.to}", "lb lhu lw ld"),
    *_WRITES,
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
_TILE_TRANSFERS: list[_Step] = [
    partial(Crowd.operate, start="TLOAD", sources=0, scalars="{0.at}, {0.stride}"),
    partial(Crowd.operate, start="TSTORE", sources=1, makes=False, scalars="{0.at}, {0.stride}"),
]
_TRANSFERS: list[_Step] = [
    "MCOPY [{0.at}, {0.far}, {0.length}]",
    "MCOPY [{0.far}, {0.at}, {0.length}]",
    "MSET [{0.at}, {0.a}, {0.length}]",
    "dma [{0.far}], {0.at}",
    "dma [{0.at}], {0.far}",
    *_TILE_TRANSFERS,
]
_OF_TWO_TILES: list[_Step] = [partial(Crowd.operate, start=each, sources=2) for each in ("VEC TSUB,", "VEC TXOR,")]
_TILE_WORK: list[_Step] = [
    *_TILE_TRANSFERS,
    *_OF_TWO_TILES,
    partial(Crowd.operate, start="SFU TPARTADD,", sources=2),
    partial(Crowd.operate, start="VEC TADDS,", sources=1, scalars="{0.length}"),
    partial(Crowd.operate, start="VEC TEXPANDS,", sources=0, scalars="{0.a}"),
    partial(Crowd.operate, start="VEC TNOT,", sources=1),
    partial(Crowd.operate, start="SFU TTRANS,", sources=1),
    partial(Crowd.operate, start="TMOV", sources=1),
    _LOAD,
]
_CONSTANTS: list[_Step] = [
    partial(Crowd.operate, start="VEC TEXPANDS,", sources=0, scalars="zero"),
    partial(Crowd.operate, start="SFU TINSERT,", sources=2),
    partial(Crowd.operate, start="VEC TNOT,", sources=1),
]
"""A core may mark a tile of zeros, and then must drop the mark from what is made of it."""
_PRODUCTS: list[_Step] = [partial(Crowd.multiply, start=each) for each in ("TMATMUL", "TMATMUL.ACC", "TMATMUL.ACC")]
_FACTORS: list[_Step] = [partial(Crowd.load_factor, layout=each) for each in (Layout.CUBE_M16, Layout.CUBE_N8)]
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
_NEW_MODES = [
    *_each("* {0.mode}, CORE_STATE", "ssrset hl.ssrset"),
    *_each("ssrswap {0.mode}, CORE_STATE, ->*", "{0.to} zero"),
]
_STATUS = [*_NEW_MODES, *_each("* CORE_STATE, ->{0.to}", "ssrget hl.ssrget")]
_POINTERS = [
    *_each("ssrset {0.a}, *", "THREAD_PTR GLOBAL_PTR"),
    *_each("ssrswap {0.a}, *, ->{0.to}", "THREAD_PTR GLOBAL_PTR"),
    *_each("ssrget *, ->{0.to}", "THREAD_PTR GLOBAL_PTR"),
    "c.ssrget THREAD_PTR, ->t; c.movr t#1, ->{0.to}",
]
_FRAMES = _each("* [{0.saved}], {0.sp}!, 16", "FENTRY FEXIT")
_STACK_WORK = [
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
    "reservations": _Theme(16, 50, _RESERVING, [([_STORE, *_WRITES], 1), (_ACCESSES, 1)]),
    "rounding": _Theme(24, 40, [], [(_FLOATING, 2), (_NEW_MODES, 1), (_STATUS, 1)], Within.SYSTEM),
    "system registers": _Theme(6, 40, [], [(_POINTERS, 4), (_ARITHMETIC, 1)], Within.SYSTEM),
    "managed queues": _Theme(8, 60, _QUEUEING, [(_QUEUE_WORK, 1)]),
    "frames": _Theme(10, 20, _FRAMES, [(_STACK_WORK, 3)], repeats=False),
    "conditions": _Theme(12, 12, [], [(_DECISIONS, 3), ([*_ARITHMETIC, _STORE], 1)], repeats=False),
    "tile transfers": _Theme(8, 14, _TILE_TRANSFERS, [([*_TRANSFERS, _LOAD, _STORE], 1)], repeats=False),
    "transfers": _Theme(28, 24, [_LOAD, "ldi [{0.at}, 2], ->{0.to}"], [(_TRANSFERS, 2), (_ACCESSES, 1)], repeats=False),
    "tiles": _Theme(16, 16, [], [(_TILE_WORK, 4)], repeats=False),
    "constant tiles": _Theme(4, 14, _CONSTANTS, [([_TILE_TRANSFERS[1], *_OF_TWO_TILES], 1)], repeats=False),
    "many tiles": _Theme(6, 30, _OF_TWO_TILES, [(_TILE_WORK, 2)], repeats=False),
    "tiles of several cells": _Theme(6, 12, [], [(_TILE_WORK, 4)], shape=(8, 8), repeats=False),
    "products": _Theme(8, 12, _PRODUCTS, [([*_FACTORS, _STORE], 1)], repeats=False),
}


def _take(crowd: Crowd, step: _Step, within: Within | None) -> None:
    if not isinstance(step, str):
        step(crowd)
    elif (line := step.format(crowd)).startswith(_COMMANDS):
        crowd.s.command(line)
    else:
        crowd.s.emit(line, within=within)


def _crowds(rng: Random, name: str) -> Iterator[tuple[int, Crowd, list[_Step]]]:
    """Each pool is dealt out, so that none of its steps is left unused by chance."""
    theme = _THEMES[name]
    decks = [
        [step for _ in range(theme.programs * n) for step in rng.sample(pool, len(pool))] for pool, n in theme.pools
    ]
    for number in range(theme.programs):
        dealt = (deck[number * n : (number + 1) * n] for deck, (_, n) in zip(decks, theme.pools, strict=True))
        yield number + 1, Crowd(rng, theme.shape), [*theme.staples, *(step for hand in dealt for step in hand)]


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

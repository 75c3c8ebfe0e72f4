"""What a core learns from repetition, and must give up at once: a branch's way, its target, and a stride."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, State
from avs.stimulus.control import DATA
from avs.stimulus.trial import Trial, state
from avs.vector_file.labelled import route_through

_STEP = "addi a0, 1, ->a0"
_EFFECTS = {
    "a sum": "add a3, a0<<4, ->a3",
    "a quotient": "div a4, a0, ->t; add a3, t#1, ->a3",
    "a load": "lbu [a2, a0], ->a3",
    "a store": "sb a4, [a2, a0]",
    "a store to one place": "sdi a0, [a2, 0]",
    "an atomic": "ld.add [a2], a4, ->a3",
    "a new base": "hl.sbi.po a4, [a2, 1], ->a2",
}
_TARGETS = "C.BSTART.STD FALL; setret usual, ->ra; c.movr ra, ->a6; setret past, ->ra; c.movr ra, ->a7; C.BSTOP"
_CHOOSE_TARGET = "csel t#1, a7, a6, ->t; c.setc.tgt t#1"
_TRIPS = 3, 11, 37
"""Too few to learn from, enough for a counter, and more than a history holds."""


def _run(name: str, source: str, given: State) -> Trial:
    return Trial(name, given, route_through(source, given, 0, PTO).words)


def _given(end: int, odd_trip: int = 0) -> State:
    """`a0` counts from 1 until it is `end`."""
    return state(a0=1, a1=end, a2=DATA, a4=0x1235, a5=odd_trip, memory={DATA: bytes(range(0x81, 0x83 + end))})


@aspect("The trip after a loop's last has no effect", of=["PROGRAM"])
def loop_exits(rng: Random, _: str) -> Iterator[Trial]:
    for (name, effect), trips in product(_EFFECTS.items(), _TRIPS):
        source = f"again: C.BSTART COND, again; {effect}; {_STEP}; setc.ne a0, a1; C.BSTOP"
        yield _run(f"{name}, {trips} times", f"{source}; C.BSTART.STD FALL; {_STEP}; C.BSTOP", _given(trips + 1))


@aspect("A transfer that has always gone one way goes the other, and the usual path has no effect", of=["PROGRAM"])
def broken_habits(rng: Random, _: str) -> Iterator[Trial]:
    """The odd trip is the last but one."""
    choices = {
        "is skipped once by a condition": "C.BSTART COND, past; setc.eq a0, a5",
        "is reached once by a condition": "C.BSTART COND, past; setc.ne a0, a5",
        "is skipped by every other condition": "C.BSTART COND, past; andi a0, 1, ->t; setc.ne t#1, zero",
        "is skipped once by a new target": f"C.BSTART DIRECT, usual; cmp.eq a0, a5, ->t; {_CHOOSE_TARGET}",
    }
    for (name, effect), (how, choice) in product(_EFFECTS.items(), choices.items()):
        source = f"""{_TARGETS * ("target" in how)}
        again: {choice}; C.BSTOP
        usual: C.BSTART.STD FALL; {effect}; C.BSTOP
        past: C.BSTART COND, again; {_STEP}; setc.ne a0, a1; C.BSTOP"""
        yield _run(f"{name} {how}", source, _given(_TRIPS[1] + 2, odd_trip=_TRIPS[1]))


@aspect("A load that follows a stride sees a write that came after it could be foreseen", of=["PROGRAM"])
def strides(rng: Random, _: str) -> Iterator[Trial]:
    writes = {"a store": "hl.sdi a3, [a2, {0}]", "an atomic": "hl.addi a2, {1}, ->t; sd.add [t#1], a3"}
    for stride, ahead, (name, write) in product((8, -8, 24, 64, -128), (1, 2, 4, 8), writes.items()):
        if name == "a store" or (ahead == 1 and stride > 0):
            step = f"{'addi' if stride > 0 else 'subi'} a2, {abs(stride)}, ->a2"
            work = f"ldi [a2, 0], ->t; add t#1, a0, ->a3; {write.format(ahead * stride // 8, ahead * stride)}; {step}"
            source = f"again: C.BSTART COND, again; {work}; {_STEP}; setc.ne a0, a1; C.BSTOP"
            given = state(a0=1, a1=10 + ahead, a2=DATA if stride > 0 else 0xFC0 + 0x38)
            yield _run(f"{name} {ahead} ahead of loads {stride} apart", source, given)

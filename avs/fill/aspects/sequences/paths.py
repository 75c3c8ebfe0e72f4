"""What must leave no mark: a path that is not taken, and the words behind a trap. What came before must complete."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import Rule
from avs.stimulus.dependences import PRODUCERS
from avs.stimulus.script import COUNTER, REACH, Script, Within
from avs.stimulus.trial import Trial

_WINDOW = 0x40
"""The bytes that are set aside for each piece of a detour."""


def _bump(s: Script) -> None:
    s.emit(f"addi {(register := s.variable(1))}, 1, ->{register}")


_EFFECTS: dict[str, Callable[[Script], object]] = {
    "a sum": _bump,
    "a product": lambda s: s.emit(f"mul {COUNTER}, {s.holding(3)}, ->{s.variable(1)}"),
    "a quotient": lambda s: s.emit(f"div {s.holding(999)}, {COUNTER}, ->{s.variable(1)}"),
    "a load": lambda s: s.emit(f"lbu [{s.holding(s.line(0x0807_0605_0403_0201))}, {COUNTER}], ->{s.variable()}"),
    "a push of T": lambda s: s.emit(f"addi {COUNTER}, 7, ->t"),
    "a push of U": lambda s: s.emit(f"addi {COUNTER}, 7, ->u"),
    "a store": lambda s: s.emit(f"sdi {COUNTER}, [{s.holding(s.line(-1))}, 0]"),
    "a new base": lambda s: s.emit(f"hl.ldi.po [{(base := s.variable(s.line()))}, 1], ->zero, {base}"),
    "an atomic": lambda s: s.emit(f"sd.add [{s.holding(s.line())}], {s.holding(3)}"),
    "a misaligned load": lambda s: s.emit(f"ld [{s.holding(s.line(9) - 1)}, {COUNTER}], ->{s.variable()}"),
    "a return address": lambda s: s.emit("setret 8, ->ra", "addi zero, 5, ->ra"),
    "a fill": lambda s: s.command(f"MSET [{s.holding(s.line())}, {COUNTER}, {s.holding(3)}]"),
    "a frame": lambda s: s.command(f"FENTRY [x3 ~ x3], sp!, {s.move_stack(to=s.stack - 8) - s.stack}"),
    "a tile": lambda s: s.operate("VEC TEXPANDS,", to="T", scalars=COUNTER),
    "a system register": lambda s: s.emit(f"ssrset {COUNTER}, THREAD_PTR", within=Within.SYSTEM),
}
_OWN_BUNDLE = "a fill", "a frame", "a tile", "a system register"


def _go(s: Script, how: str, to: int, *before: str) -> None:
    """A taken transfer, with some instructions just ahead of it."""
    if how in _JUMPS:
        s.emit(*before)
        s.emit(f"j {(to - s.address) // 2}" if how == "J" else f"jr {s.holding(to)}, 0")
    else:
        s.stop()
        offset = (to - s.address) // 2
        start, *decision = {
            "a direct bundle": [f"C.BSTART DIRECT, {offset}"],
            "a condition": [f"C.BSTART COND, {offset}", f"setc.ne {COUNTER}, zero"],
            "a new target": ["C.BSTART DIRECT, 0", f"c.setc.tgt {s.holding(to) if 'target' in how else ''}"],
        }[how]
        s.command(start, *decision, *before, "C.BSTOP")
    s.address = to


def _size_of(how: str, *before: str) -> int:
    s = Script(Random())
    _go(s, how, s.address, *before)
    return sum(word.size for word in s.words[how in _JUMPS :])


_JUMPS = "J", "JR"
_TRANSFERS = *_JUMPS, "a direct bundle", "a condition", "a new target"


@aspect("The words that follow a taken transfer have no effect", of=["PROGRAM"])
def wrong_path(rng: Random, _: str) -> Iterator[Trial]:
    """A case lists only the words that run. So those behind the transfer run once, before it is reached."""
    for (name, effect), how, depth in product(_EFFECTS.items(), _TRANSFERS, (0, 1, 3)):
        is_jump = how in _JUMPS
        if is_jump and name in _OWN_BUNDLE:
            continue
        s, detour = Script(rng), "J" if is_jump else "a direct bundle"
        s.emit(f"addi zero, 1, ->{COUNTER}", *["c.movi 3, ->t", "c.movi 4, ->u"] * (is_jump and "push" in name))
        behind, step = s.address + _WINDOW, f"addi {COUNTER}, 1, ->{COUNTER}"
        _go(s, detour, behind)
        for _ahead in range(depth):
            _bump(s)
        effect(s)
        _go(s, detour, behind - _size_of(how, step))
        _go(s, how, behind + _WINDOW, step)
        if name == "a system register":
            s.emit(f"ssrget THREAD_PTR, ->{s.variable()}", within=Within.SYSTEM)
        s.emit(f"sub t#1, u#1, ->{s.variable()}" if is_jump and "push" in name else step)
        yield s.trial(f"{name} lies {depth + 1} behind {how}")


@aspect("A slow result arrives although a transfer is taken while it is on its way", of=["PROGRAM"])
def before_a_transfer(rng: Random, _: str) -> Iterator[Trial]:
    for (maker, producer), how in product(PRODUCERS.items(), _TRANSFERS):
        s = Script(rng)
        s.fill(1)
        for gap in range(3):
            value, carrier = producer.small_value(rng), s.variable(-1)
            code = [producer.write(s, value, carrier), *[f"addi {COUNTER}, 1, ->{COUNTER}"] * gap]
            if producer.within or producer.is_command:
                producer.emit(s, value, carrier)
                code = code[1:]
            _go(s, how, s.address + _WINDOW, *code)
            s.emit(f"addi {carrier}, 1, ->{s.variable()}")
        yield s.trial(f"{maker} before {how}")


@aspect("A floating result arrives although its own bundle's condition is taken just after it", of=["PROGRAM"])
def before_a_floating_stop(rng: Random, _: str) -> Iterator[Trial]:
    for maker, producer in PRODUCERS.items():
        if producer.within is Within.FLOATING:
            s = Script(rng)
            s.tags.add(Tag.NUMERIC_PROFILE)
            target, line = s.address + _WINDOW, producer.write(s, producer.small_value(rng), carrier := s.variable(-1))
            s.command(f"BSTART.FP COND, {_WINDOW // 2}", "setc.eq zero, zero", line, "C.BSTOP")
            s.address = target
            s.emit(f"addi {carrier}, 1, ->{s.variable()}")
            yield s.trial(f"{maker} last in a conditional bundle")


_FAULTS: dict[str, tuple[Callable[[Script], str], Rule]] = {
    "a misaligned load": (lambda s: f"ldi [{s.holding(s.line() + 1)}, 0], ->{s.variable(5)}", Rule.ACCESS_ALIGNED),
    "a misaligned store": (lambda s: f"sdi {COUNTER}, [{s.holding(s.line() + 4)}, 0]", Rule.ACCESS_ALIGNED),
    "an odd jump": (lambda s: f"jr {s.holding(s.address + REACH + 1)}, 0", Rule.TARGET_EVEN),
    "a misplaced command": (lambda s: "C.B.DIMI 1, ->LB0", Rule.HEADER_BEFORE_BODY),
}


@aspect("The instructions behind a trap have no effect", of=["PROGRAM"])
def behind_a_trap(rng: Random, _: str) -> Iterator[Trial]:
    for (name, effect), (fault, (line, rule)), gap in product(_EFFECTS.items(), _FAULTS.items(), range(4)):
        s = Script(rng)
        s.fill(1)
        s.emit(line(s))
        s.fill(gap)
        effect(s)
        yield s.trial(f"{name} lies {gap + 1} behind {fault}", breaks=rule, hidden=["THREAD_PTR"] * ("system" in name))


@aspect("The instructions ahead of a trap complete, however slow they are", of=["PROGRAM"])
def ahead_of_a_trap(rng: Random, _: str) -> Iterator[Trial]:
    for (maker, producer), (fault, (line, rule)) in product(PRODUCERS.items(), _FAULTS.items()):
        s = Script(rng)
        if "store" in fault:
            s.emit(f"sdi {s.holding(3)}, [{s.holding(s.line())}, 0]")
        for _each in range(3):
            producer.emit(s, producer.small_value(rng), s.variable(-1))
        s.fill(producer.is_command)
        s.emit(line(s))
        yield s.trial(f"{maker} ahead of {fault}", breaks=rule)


@aspect("A result that needs other words around it arrives too, however near the trap is", of=["PROGRAM"])
def just_ahead_of_a_trap(rng: Random, _: str) -> Iterator[Trial]:
    line, rule = _FAULTS["a misaligned load"]
    for (maker, producer), gap in product(PRODUCERS.items(), range(3)):
        if producer.leading or producer.is_command:
            s = Script(rng)
            producer.emit(s, producer.small_value(rng), s.variable(-1))
            s.fill(gap)
            s.emit(line(s))
            yield s.trial(f"{maker} lies {gap + 1} ahead of a trap", breaks=rule)

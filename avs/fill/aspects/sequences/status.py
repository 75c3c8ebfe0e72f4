"""Dependences through the numeric flags, the rounding mode, system registers, `sp` and the return address."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model.numerics.formats import FP32
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.stimulus.dependences import PRODUCERS
from avs.stimulus.script import NEAR, REACH, Script, Within, span
from avs.stimulus.tiles import make_tile
from avs.stimulus.trial import Trial

_ONE, _THREE, _TINY = 0x3F80_0000, 0x4040_0000, 0x3300_0001
_INEXACT = {
    "a floating sum": "fadd.fs {one}, {tiny}, ->{to}",
    "a floating quotient": "fdiv.fs {one}, {three}, ->{to}",
    "a conversion": "ucvtf.ud2fs {one}, ->{to}",
}
_UP, _DOWN = 2, 1


def _system(rng: Random) -> Script:
    s = Script(rng)
    s.emit(within=Within.SYSTEM)
    return s


def _round(s: Script, maker: str) -> None:
    """An instruction whose result lies between two values."""
    s.tags.add(Tag.NUMERIC_PROFILE)
    if maker == "a tile operation":
        s.operate("SFU TDIVS,", s.tile(make_tile(FP32, [[_ONE, _ONE]])), to="U", scalars=s.holding(_THREE), dtype=FP32)
        return
    operands = {"one": s.holding(_ONE + 1), "tiny": s.holding(_TINY), "three": s.holding(_THREE + 2)}
    s.emit(_INEXACT[maker].format(**operands, to=s.variable()))


@aspect("An instruction rounds as CORE_STATE was last set before it, and not as it is set after", of=["PROGRAM"])
def rounding_mode(rng: Random, _: str) -> Iterator[Trial]:
    for maker, distances, (old, new) in product(_INEXACT, NEAR, permutations((_UP, _DOWN))):
        s = _system(rng)
        s.given.core_state = old << ROUNDING_SHIFT
        for distance in distances:
            s.emit(f"ssrset {s.holding(new << ROUNDING_SHIFT)}, CORE_STATE")
            s.fill(distance - 1)
            _round(s, maker)
            s.fill(distance - 1)
            s.emit(f"ssrset {s.holding(old << ROUNDING_SHIFT)}, CORE_STATE")
            s.fill(8)
        yield s.trial(f"{maker}, from mode {old} to {new} and back, {span(distances)}")


@aspect("Flags can be read at once, and do not come back after they are cleared", of=["PROGRAM"])
def flags(rng: Random, _: str) -> Iterator[Trial]:
    for maker, distances, order in product([*_INEXACT, "a tile operation"], NEAR, ("read", "cleared", "raised")):
        s = _system(rng)
        for distance in distances:
            if order == "raised":
                s.emit("ssrset zero, CORE_STATE", within=Within.SYSTEM)
                s.fill(distance - 1)
            _round(s, maker)
            s.fill(0 if order == "raised" else distance - 1)
            if order == "cleared":
                s.emit("ssrset zero, CORE_STATE", within=Within.SYSTEM)
                s.fill(2)
            s.emit(f"ssrget CORE_STATE, ->{s.variable(-1)}", "ssrset zero, CORE_STATE", within=Within.SYSTEM)
        yield s.trial(f"flags of {maker} are {order}, {span(distances)}")


@aspect("A trap and its return each wait for the results on their way, and swap all the state", of=["PROGRAM"])
def across_a_trap(rng: Random, _: str) -> Iterator[Trial]:
    """The program rounds up and its handler down. Only the handler raises a flag before the return."""
    skip = "ssrget EBARG_TPC_ACR0, ->ra; addi ra, 4, ->ra; ssrset ra, EBARG_TPC_ACR0"
    makers = [(name, each) for name, each in PRODUCERS.items() if not (each.is_command or each.only_one)]
    for (maker, producer), to in product(makers, "tu"):
        s, write, floats = _system(rng), producer.write, producer.within is Within.FLOATING
        s.given.core_state = _UP << ROUNDING_SHIFT
        s.emit(f"ssrset {s.holding(2 * REACH)}, EVBASE_ACR0", f"c.movi 5, ->{to}", write(s, 66, to), write(s, 77, to))
        s.emit(f"ldi [{s.holding(1)}, 0], ->zero", Within.SYSTEM.value, skip)
        s.emit(f"ssrget EBARG_{to.upper()}Q0_ACR0, ->ra", f"ssrset {s.holding(_DOWN << ROUNDING_SHIFT)}, CORE_STATE")
        s.emit(write(s, 88, s.variable()), write(s, 99, to))
        if floats:
            _round(s, maker)
        s.emit("acre 0", *[f"ssrget CORE_STATE, ->{s.variable()}"] * (floats and to == "u"))
        if floats:
            _round(s, maker)
        s.emit(*(f"c.movr {to}#{age}, ->{s.variable()}" for age in (1, 2, 3)))
        yield s.trial(f"{maker} to {to.upper()} before a trap, and before its return", handled_traps=1)


@aspect("Reads and writes of a system register take effect in program order", of=["PROGRAM"])
def system_register_order(rng: Random, _: str) -> Iterator[Trial]:
    lines = {"set": "ssrset {0}, {1}", "get": "ssrget {1}, ->{0}", "swap": "ssrswap {0}, {1}, ->{0}"}
    for name, first, second, distances in product(("THREAD_PTR", "ETEMP_ACR0"), lines, lines, NEAR):
        s = _system(rng)
        for distance in distances:
            s.emit(lines[first].format(s.variable(rng.randrange(1, 1 << 36)), name))
            s.fill(distance - 1)
            s.emit(lines[second].format(s.variable(rng.randrange(1, 1 << 36)), name))
            s.emit(lines["get"].format(s.variable(), name))
        yield s.trial(f"{first} and {second} {name}, {span(distances)}")


@aspect("A frame command and its neighbours see each other's `sp`", of=["PROGRAM"])
def stack_pointer(rng: Random, _: str) -> Iterator[Trial]:
    for maker, command, distances in product(("a sum", "a load", "a quotient"), ("FENTRY", "FEXIT"), NEAR):
        s = Script(rng)
        s.move_stack(to=0)
        for distance in distances:
            PRODUCERS[maker].emit(s, s.line(1, 2, rng.randrange(3, 99)) + 16, "sp")
            s.fill(distance - 1)
            s.command(f"{command} [{(saved := s.variable(77))} ~ {saved}], sp!, 8")
            s.fill(distance - 1)
            s.emit(f"addi sp, 0, ->{s.variable()}")
        yield s.trial(f"{maker} to sp, then {command}, {span(distances)}")


@aspect("A return goes to the address that was set last", of=["PROGRAM"])
def return_address(rng: Random, _: str) -> Iterator[Trial]:
    for setter, returner, distances in product(("SETRET", "FEXIT"), ("a bundle", "FRET.RA"), NEAR):
        s = Script(rng)
        for distance in distances:
            s.emit()
            target = s.address + REACH
            if setter == "SETRET":
                s.emit(f"setret {REACH // 2}, ->ra")
            else:
                PRODUCERS["a frame restore"].emit(s, target, "ra")
            s.fill(distance - 1)
            if returner == "a bundle":
                s.command("C.BSTART.STD RET", "C.BSTOP")
            else:
                s.move_stack(to=s.stack + 8)
                s.command(f"FRET.RA [{(restored := s.variable(5))} ~ {restored}], sp!, 8")
            s.address = target
            s.emit(f"addtpc 0, ->{s.variable()}", f"addi ra, 0, ->{s.variable()}")
        yield s.trial(f"{setter}, then {returner}, {span(distances)}")

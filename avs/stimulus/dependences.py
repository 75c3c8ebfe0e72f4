"""The two ends of a dependence through a register: instructions that make any given value, and those that use one."""

import struct
from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from avs.model.bits import WORD_MASK, signed, unsigned
from avs.model.numerics.formats import U8, U32
from avs.model.registers import GPR_NAMES, GPR_NUMBERS
from avs.stimulus.call import POISON
from avs.stimulus.script import REACH, Script, Within

_THIRD, _LARGE = pow(3, -1, WORD_MASK + 1), 1 << 47
_ONE, _PRIME = 0x3FF << 52, 65_521
_SPARE, _SIGN = 0xB00, 1 << 63
POSITIVE = range(1 << 32, 1 << 36)


def _negative(bits: int) -> range:
    """Values that need all of so many bits, and then their sign."""
    return range(unsigned(-3 << bits - 3), unsigned(-2 << bits - 3))


class Producer(NamedTuple):
    write: Callable[[Script, int, str], str]
    """From a value of `data` or below 2^47, and a destination, the code that puts the one in the other."""
    within: Within | None = None
    only_one: bool = False
    """Whether its result is a truth value, so that it can make nothing but 1."""
    is_command: bool = False
    leading: int = 0
    """How many instructions come before it, to give it something to find."""
    data: range = _negative(64)
    """Results that a bypass spoils if it drops bits or extends them wrongly."""

    def small_value(self, rng: Random, least: int = 2, limit: int = 999) -> int:
        return 1 if self.only_one else rng.randrange(least, limit)

    def emit(self, s: Script, value: int, to: str) -> None:
        if self.is_command:
            s.command(self.write(s, value, to))
        else:
            s.emit(self.write(s, value, to), within=self.within)


class Use(Enum):
    """What a value must be for a consumer to show it."""

    DATA = auto()
    COUNT = auto()
    ZERO = auto()
    """Whatever is taken for it by mistake, such as a load's address, is then true."""
    ADDRESS = auto()
    TARGET = auto()

    def draw(self, s: Script, data: range = POSITIVE) -> tuple[int, int]:
        """The right value, and a stale one."""
        match self:
            case Use.DATA:
                return s.rng.randrange(data.start, data.stop), POISON
            case Use.COUNT:
                return s.rng.randrange(2, 8), 0
            case Use.ZERO:
                return 0, 5
            case Use.ADDRESS:
                return s.line(s.rng.getrandbits(16) | 1), _SPARE + 8
        return s.address + REACH + 2 * s.rng.randrange(1, 8), s.address + 2 * REACH


class Consumer(NamedTuple):
    write: Callable[[Script, str, int], object]
    """From a source and the value that it should hold, it returns a line to emit, or else emits its own."""
    use: Use = Use.DATA
    within: Within | None = None
    is_command: bool = False
    trailing: int = 0
    """How many instructions follow it, to show its effect."""

    def emit(self, s: Script, source: str, value: int) -> None:
        if isinstance(line := self.write(s, source, value), str):
            s.command(line) if self.is_command else s.emit(line, within=self.within)


def _at(s: Script, *doublewords: int) -> str:
    return s.holding(s.line(*doublewords))


def _narrow(template: str, data: range, operand: Callable[[int], int] = int) -> Producer:
    """The operand's low word is in a register, or in memory for a load."""

    def write(s: Script, value: int, to: str) -> str:
        word = unsigned(operand(value), 32)
        return template.format(_at(s, word) if "[" in template else s.holding(word), s.holding(3)) + f", ->{to}"

    return Producer(write, data=data)


def _moved_base(template: str) -> Producer:
    return Producer(lambda s, v, to: template.format(s.holding(_SPARE), s.holding(v - _SPARE), to))


def _restored(s: Script, value: int, to: str) -> str:
    top = s.line(0, value) + 16
    return f"FEXIT [{to} ~ {to}], sp!, {top - s.move_stack(to=top)}"


def _as_double(value: int) -> int:
    return int.from_bytes(struct.pack("<d", signed(value)), "little")


PRODUCERS = {
    "a sum": Producer(lambda s, v, to: f"addi {s.holding(v - 5)}, 5, ->{to}"),
    "a shift": Producer(lambda s, v, to: f"srai {s.holding(v << 4 | 5)}, 4, ->{to}", data=_negative(60)),
    "a bit field": Producer(lambda s, v, to: f"bxs {s.holding(v << 4 | 5)}, 4, 48, ->{to}", data=_negative(48)),
    "a selection": Producer(lambda s, v, to: f"csel {s.holding(3)}, {s.holding(v)}, zero, ->{to}"),
    "a comparison": Producer(lambda s, v, to: f"cmp.nei zero, 5, ->{to}", only_one=True),
    "a product": Producer(lambda s, v, to: f"mul {s.holding(unsigned(v * _THIRD))}, {s.holding(3)}, ->{to}"),
    "a high product": Producer(lambda s, v, to: f"hl.mul {s.holding(v << 17, _LARGE)}, ->ra, {to}", data=_negative(46)),
    "a quotient": Producer(lambda s, v, to: f"div {s.holding(3 * v)}, {s.holding(3)}, ->{to}", data=_negative(62)),
    "a remainder": Producer(
        lambda s, v, to: f"hl.div {s.holding(v + (-5 if v & _SIGN else 5) * _LARGE)}, {s.holding(_LARGE)}, ->ra, {to}",
        data=_negative(47),
    ),
    "a load": Producer(lambda s, v, to: f"ldi [{_at(s, v)}, 0], ->{to}"),
    "a pair's first": Producer(lambda s, v, to: f"hl.ldip [{_at(s, v, 9)}, 0], ->{to}, ra"),
    "a pair's second": Producer(lambda s, v, to: f"hl.ldip [{_at(s, 9, v)}, 0], ->ra, {to}"),
    "a load's new base": _moved_base("hl.lb.po [{}, {}], ->ra, {}"),
    "a store's new base": _moved_base("hl.sb.po x3, [{}, {}], ->{}"),
    "an atomic": Producer(lambda s, v, to: f"ld.add [{_at(s, v)}], {s.holding(3)}, ->{to}"),
    "a reserved load": Producer(lambda s, v, to: f"lr.d [{_at(s, v)}], ->{to}"),
    "a failed SC": Producer(lambda s, v, to: f"sc.d x3, [{_at(s)}], ->{to}", only_one=True),
    "a floating sum": Producer(lambda s, v, to: f"fsub.fd zero, {s.holding(v ^ _SIGN)}, ->{to}", Within.FLOATING),
    "a floating quotient": Producer(
        lambda s, v, to: f"fdiv.fd {s.holding(v)}, {s.holding(_ONE)}, ->{to}", Within.FLOATING
    ),
    "a conversion": Producer(
        lambda s, v, to: f"fcvtz.fd2sd {s.holding(_as_double(v))}, ->{to}", Within.FLOATING, data=_negative(40)
    ),
    "a system register": Producer(
        lambda s, v, to: f"ssrset {s.holding(v)}, THREAD_PTR; ssrget THREAD_PTR, ->{to}", Within.SYSTEM, leading=1
    ),
    "a frame restore": Producer(_restored, is_command=True),
}
NARROW_PRODUCERS = {
    "a word sum": _narrow("addw {}, {}", _negative(32), lambda v: v - 3),
    "a word shift": _narrow("sraw {}, {}", _negative(29), lambda v: v << 3),
    "a word product": _narrow("mulw {}, {}", _negative(32), lambda v: v * _THIRD),
    "a word quotient": _narrow("divw {}, {}", _negative(30), lambda v: v * 3),
    "a byte load": _narrow("lbi [{}, 0]", range(unsigned(-128), POISON)),
    "a halfword load": _narrow("lhi [{}, 0]", _negative(16)),
    "a word load": _narrow("lwi [{}, 0]", _negative(32)),
    "an unsigned word load": _narrow("lwui [{}, 0]", range(1 << 31, 1 << 32)),
    "a word atomic": _narrow("lw.add [{}], {}", _negative(32)),
}
"""They extend their results, which a bypass may take too early. They make only values of their `data`."""


class _Operands(dict[str, str]):
    """The registers that a consumer's template names, each found when it is first wanted."""

    def __init__(self, s: Script, source: str, value: int) -> None:
        self._makers: dict[str, Callable[[], str]] = {
            "it": lambda: source,
            "equal": lambda: s.holding(value),
            "three": lambda: s.holding(3),
            "prime": lambda: s.holding(_PRIME),
            "large": lambda: s.holding(_SIGN + 77),
            "data": lambda: _at(s, s.rng.getrandbits(64) | 0x0101_0101_0101_0101),
            "room": lambda: _at(s),
            "result": s.variable,
        }

    def __missing__(self, key: str) -> str:
        return self._makers[key]()


def _using(template: str, use: Use = Use.DATA, within: Within | None = None, *, is_command: bool = False) -> Consumer:
    return Consumer(lambda s, source, value: template.format_map(_Operands(s, source, value)), use, within, is_command)


def _deciding(operands: str) -> Consumer:
    def write(s: Script, source: str, value: int) -> None:
        taken = s.rng.getrandbits(1)
        line = f"setc.{'eq' if taken else 'ne'} {operands.format_map(_Operands(s, source, value))}"
        s.emit(line, within=Within.CONDITIONAL)
        s.stop(going_to=s.target if taken else None)

    return Consumer(write, within=Within.CONDITIONAL)


def _set_target(s: Script, source: str, value: int) -> None:
    s.emit(f"c.setc.tgt {source}", within=Within.DIRECT)
    s.stop(going_to=value)
    s.emit(f"addtpc 0, ->{s.variable()}")


def _jump(s: Script, source: str, value: int) -> None:
    s.emit(f"jr {source}, 0")
    s.address = value
    s.emit(f"addtpc 0, ->{s.variable()}")


def _set_system_register(s: Script, source: str, value: int) -> str:
    return f"ssrset {source}, GLOBAL_PTR; ssrget GLOBAL_PTR, ->{s.variable()}"


def _save(s: Script, source: str, value: int) -> str:
    """It is not the first that is saved, which would go where a restore has just found it."""
    s.move_stack(to=s.stack - 16)
    return f"FENTRY [{GPR_NAMES[GPR_NUMBERS[source] - 1].replace('sp', 'x3')} ~ {source}], sp!, 16"


def _tile(start: str, scalars: str, use: Use, *, sets_columns: bool = False) -> Consumer:
    def write(s: Script, source: str, value: int) -> None:
        bound = scalars.format_map(_Operands(s, source, value))
        dimensions = (source, 1, 8) if sets_columns else (1, 2, 1)
        s.operate(start, to="T", scalars=bound, dimensions=dimensions, dtype=U32 if use is Use.DATA else U8)

    return Consumer(write, use, is_command=True)


CONSUMERS = {
    "a sum's left": _using("add {it}, {three}, ->{result}"),
    "a sum's right": _using("sub {three}, {it}, ->{result}"),
    "a shifted value": _using("sll {it}, {three}, ->{result}"),
    "a shift amount": _using("sll {three}, {it}, ->{result}", Use.COUNT),
    "a bit field's source": _using("bxu {it}, 0, 63, ->{result}"),
    "a predicate": _using("csel {it}, {three}, zero, ->{result}", Use.COUNT),
    "a false predicate": _using("csel {it}, {prime}, {three}, ->{result}", Use.ZERO),
    "a true choice": _using("csel {three}, {it}, zero, ->{result}"),
    "a false choice": _using("csel zero, {three}, {it}, ->{result}"),
    "a comparison's left": _using("cmp.eq {it}, {equal}, ->{result}"),
    "a comparison's right": _using("cmp.eq {equal}, {it}, ->{result}"),
    "a multiplicand": _using("mul {it}, {three}, ->{result}"),
    "a multiplier": _using("mul {three}, {it}, ->{result}"),
    "an addend": _using("madd {three}, {three}, {it}, ->{result}"),
    "a dividend": _using("rem {it}, {prime}, ->{result}"),
    "a divisor": _using("div {large}, {it}, ->{result}"),
    "a load's base": _using("ldi [{it}, 0], ->{result}", Use.ADDRESS),
    "a load's index": _using("lbu [{data}, {it}], ->{result}", Use.COUNT),
    "a store's data": _using("sdi {it}, [{room}, 0]"),
    "a pair's second data": _using("hl.sdip {three}, {it}, [{room}, 0]"),
    "a store's base": _using("sdi {three}, [{it}, 1]", Use.ADDRESS),
    "a store's index": _using("sb {three}, [{room}, {it}]", Use.COUNT),
    "an atomic's address": _using("ld.add [{it}], {three}, ->{result}", Use.ADDRESS),
    "an atomic's operand": _using("sd.add [{room}], {it}"),
    "a CAS's new value": _using("casd [{room}], zero, {it}, ->zero"),
    "a floating left": _using("fadd.fd {it}, {three}, ->{result}", within=Within.FLOATING),
    "a floating right": _using("fsub.fd {three}, {it}, ->{result}", within=Within.FLOATING),
    "a floating addend": _using("fmadd.fd zero, zero, {it}, ->{result}", within=Within.FLOATING),
    "a condition's left": _deciding("{it}, {equal}"),
    "a condition's right": _deciding("{equal}, {it}"),
    "a bundle's target": Consumer(_set_target, Use.TARGET, Within.DIRECT, trailing=1),
    "a jump's target": Consumer(_jump, Use.TARGET, trailing=1),
    "a system register's value": Consumer(_set_system_register, within=Within.SYSTEM, trailing=1),
    "a frame save": Consumer(_save, is_command=True),
    "a copy's destination": _using("MCOPY [{it}, {data}, {three}]", Use.ADDRESS, is_command=True),
    "a fill's value": _using("MSET [{room}, {it}, {three}]", Use.COUNT, is_command=True),
    "a copy's length": _using("MCOPY [{room}, {data}, {it}]", Use.COUNT, is_command=True),
    "a dimension": _tile("VEC TEXPANDS,", "{three}", Use.COUNT, sets_columns=True),
    "a tile's scalar": _tile("VEC TEXPANDS,", "{it}", Use.DATA),
    "a tile's stride": _tile("TLOAD", "{data}, {it}", Use.COUNT),
}

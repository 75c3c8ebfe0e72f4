"""What a core's front end may recognise and execute otherwise: pairs that it fuses, and copies that it renames."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.stimulus.script import Script
from avs.stimulus.trial import Trial

_HEADS = (
    *("lui -0x7ffff", "hl.lui 0x12345", "c.movi -3", "c.movr {a}", "addi {a}, 32", "add {a}, {b}", "sub zero, {a}"),
    *(
        "xori {a}, -1",
        "slli {a}, 32",
        "slli {a}, 3",
        "srli {a}, 32",
        "cmp.lt {a}, {b}",
        "mul {a}, {b}",
        "ldi [{at}, 0]",
    ),
)
_TAILS = (
    *("addi {it}, 32", "addiw {it}, 32", "ori {it}, 32", "andi {it}, 255", "slli {it}, 32", "srli {it}, 32"),
    *("srai {it}, 32", "srli {it}, 3", "add {it}, {b}", "sub {b}, {it}", "or {it}, {it}", "csel {it}, {a}, {b}"),
)
_ADDRESSING = {
    "c.movr {at}": "ldi [{it}, 1]",
    "addi {at}, 8": "ldi [{it}, 1]",
    "add {at}, {eight}": "ldi [{it}, 0]",
    "slli {eight}, 1": "ld [{at}, {it}]",
    "ldi [{at}, 3]": "ldi [{it}, 1]",
    "ldi [{at}, 0]": "ldi [{at}, 1]",
    "ldi [{at}, 1]": "addi {at}, 8",
}
_PAIRS_IN_A_TRIAL = 7
_WAYS = "into one register", "into two registers", "through T", "that only look alike", "with the first into its source"


def _pair(s: Script, head: str, tail: str, way: str, operands: dict[str, str]) -> None:
    first = "t" if way == "through T" else s.variable(-1)
    second = first if way == "into one register" else s.variable(-1)
    read = "t#1" if first == "t" else first
    if way == "that only look alike":
        read = operands["at" if "[{it}" in tail else "eight" if "[" in tail else "a"]
    if way == "with the first into its source" and (source := next((n for n in operands if f"{{{n}}}" in head), "")):
        s.emit(f"c.movr {operands[source]}, ->{first}", "addi x3, 1, ->x3")
        head = head.replace(f"{{{source}}}", first)
    s.emit(f"{head.format(**operands)}, ->{first}", f"{tail.format(**operands, it=read)}, ->{second}")


@aspect("Two instructions that a core may fuse each write their own result, from their own sources", of=["PROGRAM"])
def fusible_idioms(rng: Random, _: str) -> Iterator[Trial]:
    pairs = [*product(_HEADS, _TAILS), *_ADDRESSING.items()]
    for way, first in product(_WAYS, range(0, len(pairs), _PAIRS_IN_A_TRIAL)):
        s = Script(rng)
        at = s.line(0x1111, 0x2222, 0x3333)
        s.given.memory.write(at + 24, at.to_bytes(8, "little"))
        values = {"a": -0x1_2345_6789, "b": 0x7001, "at": at, "eight": 8}
        operands = {name: s.holding(value) for name, value in values.items()}
        for head, tail in pairs[first : first + _PAIRS_IN_A_TRIAL]:
            _pair(s, head, tail, way, operands)
        yield s.trial(f"pairs {first + 1} to {first + _PAIRS_IN_A_TRIAL} {way}")


_COPIES = "c.movr {0}", "addi {0}, 0", "add zero, {0}", "or {0}, {0}"
_NEW_RESULTS = 140
"""More than a core has free registers, so that one which is freed too soon is used again."""


@aspect("A copy keeps its value when every other register that shared it has been overwritten", of=["PROGRAM"])
def shared_copies(rng: Random, _: str) -> Iterator[Trial]:
    for count, shape, kept in product((1, 2, 4, 8, 16), ("each of the first", "each of the last"), (0, -1)):
        for copy in _COPIES if count == 2 else _COPIES[:1] if kept else _COPIES[1:2]:
            s = Script(rng)
            sharers = [s.variable() for _ in range(count + 1)]
            s.emit(f"addi {s.holding(0x7000)}, 7, ->{sharers[0]}")
            for n, each in enumerate(sharers[1:]):
                s.emit(f"{copy.format(sharers[0 if 'first' in shape else n])}, ->{each}")
            survivor = sharers.pop(kept)
            s.emit(*(f"addi x3, {n}, ->{each}" for n, each in enumerate(sharers, 1)))
            s.fill(_NEW_RESULTS)
            s.emit(f"addi {survivor}, 1, ->{s.variable()}")
            yield s.trial(f"{count} by {copy.split()[0].upper()}, {shape}, the {'last' if kept else 'first'} kept")

"""Words that are no instruction, and too far from any for a DECODE vector to try them."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, Rule, Word
from avs.model.scalar.operands import long
from avs.model.word import announced_size
from avs.stimulus.control import STANDARD
from avs.stimulus.trial import Trial, state

_TRANSFERS = {"FALL": 0x1000, "DIRECT": 0x2000, "COND": 0x3000, "CALL": 0x4000}
_OPERANDS = 0x0031_0200
"""a0 and a1 as sources and a2 as destination, where most 32-bit forms have them."""


def _illegal(name: str, *run: str | Word) -> Trial:
    return Trial(name, state(a0=0x400, a1=0x400, a2=-1), run, breaks=Rule.WORD_DECODES)


def _extensions() -> Iterator[tuple[str, Word]]:
    for n, (name, bits) in enumerate({"MPAR": 0x1181, "MSEQ": 0x9181, "VPAR": 0x2_1181, "VSEQ": 0x2_9181}.items()):
        yield f"BSTART.{name}", Word(bits, 4)
        yield f"C.BSTART.{name}", Word(n << 14 | 0x08C0, 2)
    for kind, (in_48, in_64) in {"STD": (0x001, 0x001), "FP": (0x101, 0x081), "SYS": (0x081, 0x011)}.items():
        for transfer, code in list(_TRANSFERS.items())[: 1 if kind == "SYS" else None]:
            yield f"HL.BSTART.{kind} {transfer}", Word(long(code | in_48), 6)
            yield f"L.BSTART.{kind} {transfer}", Word((code | in_64) << 32 | 0xF, 8)
    for code, condition in enumerate(["EQ", "NE", "LT", "GE", "LTU", "GEU"]):
        yield f"B.{condition}", Word(_OPERANDS | code << 12 | 0x27, 4)
    yield from {"B.Z": Word(0x1_1037, 4), "B.NZ": Word(0x1_2037, 4), "B.TEXT": Word(0x0203, 4)}.items()
    yield "a vector instruction", Word(1 << 32 | 0x7F, 8)


@aspect("An encoding that is kept for an extension is illegal", of=["PROGRAM"])
def extensions(rng: Random, subject: str) -> Iterator[Trial]:
    for name, word in _extensions():
        yield _illegal(name, word)
        yield _illegal(f"{name} in a bundle", STANDARD, word)


@aspect("A word that is no instruction is illegal", of=["PROGRAM"])
def opcode_holes(rng: Random, subject: str) -> Iterator[Trial]:
    """Each opcode with each function code, and all ones in each length."""
    plain = [_OPERANDS | function << 12 | opcode for opcode, function in product(range(1, 128, 2), range(8))]
    words = [
        *(Word(0x0080 | function << 11 | opcode, 2) for opcode, function in product(range(64), (0, 31))),
        *(Word(bits, 4) for bits in plain),
        *(Word(long(bits), 6) for bits in plain[::8]),
        *(Word((1 << 8 * size) - 1 ^ low, size) for size, low in ((2, 3), (4, 2), (6, 1), (8, 0))),
    ]
    for word in words:
        if announced_size(word.bits) == word.size and not PTO.decode(word):
            yield _illegal(str(word), word)

"""HL.QMT, HL.QPUSH and HL.QPOP: the queues that the core manages by address, apart from memory.

One core alone cannot see the flags that ask for an event (`e`) or, on a push or a pop, for relaxed ordering (`r`).
"""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from avs.model.bits import unsigned
from avs.model.block.keywords import flag
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Choice, Destination, Field, Register, Source
from avs.model.forms import Form, Shape, Unit
from avs.model.rule import Rule
from avs.model.syntax import Template

CAPACITY_BITS = 10
_ENTRY_SIZE = 8
_REFUSED, _MISSING = 1 << 62, 2 << 62
"""A result has a status in its top two bits, and a count in its low ones."""


@dataclass(slots=True)
class ManagedQueue:
    capacity: int
    entries: deque[int] = field(default_factory=deque)
    suspended: bool = False

    @property
    def room(self) -> int:
        return self.capacity - len(self.entries)


def manage(core: Core, initialize: bool, event: bool, suspend: bool, resume: bool, address: int, size_code: int) -> int:
    require(not (suspend and resume), Rule.QUEUE_SUSPENDED_OR_RESUMED)
    if initialize:
        core.managed_queues[address] = ManagedQueue(unsigned(core.read(size_code), CAPACITY_BITS))
    queue = core.managed_queues.get(address)
    if queue is None:
        return _REFUSED
    if suspend or resume:
        queue.suspended = suspend
    return queue.capacity * _ENTRY_SIZE if initialize else queue.room


def push(core: Core, at_head: bool, event: bool, relaxed: bool, address: int, entry: int) -> int:
    queue = core.managed_queues.get(address)
    if queue is None:
        return _MISSING
    if queue.suspended or not queue.room:
        return _REFUSED | queue.room
    queue.entries.insert(0 if at_head else len(queue.entries), entry)
    return queue.room


def pop(core: Core, event: bool, relaxed: bool, address: int) -> tuple[int, int]:
    queue = core.managed_queues.get(address)
    if queue is None:
        return 0, _MISSING
    if not queue.entries:
        return 0, _REFUSED
    return queue.entries.popleft(), len(queue.entries)


class _Lettered(Template):
    """A suffix has a letter for each flag that is set, as in `HL.QMT.ies`."""

    def __init__(self, flags: Sequence[Choice], text: str, fields: Sequence[Field]) -> None:
        super().__init__(text, fields)
        self._letters = [each.name for each in flags]

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        suffix = "".join(letter for letter in self._letters if codes[letter])
        return super().spell(f"{mnemonic}.{suffix}".rstrip("."), codes)

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        name = line.partition(" ")[0]
        suffix = name[len(mnemonic) + 1 :]
        flags = {letter: int(letter in suffix) for letter in self._letters}
        if sum(flags.values()) != len(suffix):
            raise ValueError(f"{mnemonic} takes the flags {', '.join(self._letters)}, each once; not {suffix!r}")
        codes = super().parse(name, line)
        return None if codes is None else codes | flags

    def outline(self, mnemonic: str) -> str:
        return super().outline(f"{mnemonic}[.{''.join(self._letters)}]")


class _ManageSyntax(_Lettered):
    """SrcR is read only to initialize. Otherwise it is left out where it is `zero`."""

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        line = super().spell(mnemonic, codes)
        return line if codes["i"] else line.replace(", zero,", ",")

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        return super().parse(mnemonic, re.sub(r"^([^,]*),( ?->)", r"\1, zero,\2", line))


def _shape(syntax: type[_Lettered], bits: Mapping[str, str], text: str, *fields: Field) -> Shape:
    flags = [flag(letter, bit, letter) for letter, bit in bits.items()]
    return Shape(48, syntax(flags, text, fields), *flags, *fields)


_ADDRESS, _RESULT = Source("SrcL", "35:31"), Destination("RegDst", "27:23")
_TWO_SOURCES = " {SrcL}, {SrcR}, ->{RegDst}"
_CAPACITY, _ENTRY = Register("SrcR", "40:36", allowed=None), Source("SrcR", "40:36")
_POPPED = Destination("RegDst0", "27:23"), Destination("RegDst1", "15:11")

_MANAGE = _shape(
    _ManageSyntax, {"i": "44", "e": "41", "s": "43", "r": "42"}, _TWO_SOURCES, _ADDRESS, _CAPACITY, _RESULT
)
_PUSH = _shape(_Lettered, {"h": "43", "e": "41", "r": "42"}, _TWO_SOURCES, _ADDRESS, _ENTRY, _RESULT)
_POP = _shape(_Lettered, {"e": "41", "r": "42"}, " {SrcL}, ->{RegDst0}, {RegDst1}", _ADDRESS, *_POPPED)
FORMS = [
    Form("HL.QMT", Unit.BLOCK, 0x0000_007D_000E, _MANAGE, manage),
    Form("HL.QPUSH", Unit.BLOCK, 0x0000_107D_000E, _PUSH, push),
    Form("HL.QPOP", Unit.BLOCK, 0x0000_207D_000E, _POP, pop),
]

MEANINGS = {
    "*": "Works on the managed queue that SrcL names, which is kept apart from memory.",
    "HL.QMT": (
        "Flag i makes it anew, with room for as many entries as the low 10 bits of SrcR say, and gives its size at 8 "
        "bytes an entry. Without i, it gives the free entries, or 1 << 62 if there is no such queue. Flag s suspends "
        "it, and r resumes it."
    ),
    "HL.QPUSH": (
        "It adds SrcR at the tail, or with flag h at the head, and gives the free entries. Bits 63:62 of the result "
        "are 1 if the queue is full or suspended, and 2 if there is none."
    ),
    "HL.QPOP": (
        "RegDst0 takes the entry at its head, or else 0, and RegDst1 the number left. Bits 63:62 of RegDst1 are 1 if "
        "the queue is empty, and 2 if there is none."
    ),
}

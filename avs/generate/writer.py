"""Writes a program a word at a time, and folds each result into the signature before anything can overwrite it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from random import Random

from avs.case import Tag
from avs.generate.layout import SCRATCH, SIGNATURE, VALUES
from avs.model import PTO, Word, disassemble
from avs.model.bits import signed
from avs.model.fields import Field, Source
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, GPR_NUMBERS, PUSH_T, PUSH_U, QUEUE_DEPTH, SOURCE_NAMES
from avs.stimulus.call import legal_code
from avs.stimulus.trial import words_of
from avs.stimulus.words import near_bit

BASICS = "C.BSTART.STD C.BSTOP ADD ADDI SUB XOR ANDI SLLI BXU HL.LIS"
"""What any program needs."""
_FIRST_ENTRY = {PUSH_T: FIRST_T, PUSH_U: FIRST_U}
_RECENT = 3


class _Entry(Enum):
    UNSEEN = auto()
    FOLDED = auto()


@dataclass
class Stretch:
    """Some words, and about how many they execute."""

    words: list[Word] = field(default_factory=list)
    cost: int = 0

    @property
    def size(self) -> int:
        return sum(word.size for word in self.words)


class Writer:
    def __init__(self, rng: Random, has: Callable[[str], bool]) -> None:
        self.rng = rng
        self.has = has
        """Whether the target has a mnemonic."""
        self.out = Stretch()
        self.tags: set[Tag] = set()
        self.unseen: set[int] = set()
        """The GPRs that may hold a result which is not in the signature yet."""
        self._queues: dict[int, list[_Entry]] = {PUSH_T: [], PUSH_U: []}
        self._recent = list(VALUES[:_RECENT])
        self._open = ""

    def emit(self, *code: str | Word) -> None:
        words = words_of(code)
        self.out.words += words
        self.out.cost += len(words)

    def place(self, stretch: Stretch, runs: int = 1) -> None:
        self.out.words += stretch.words
        self.out.cost += runs * stretch.cost

    @contextmanager
    def aside(self) -> Iterator[Stretch]:
        """Collects words to be placed later, once their size has been used."""
        outer, self.out = self.out, Stretch()
        yield self.out
        self.out = outer

    def bundle(self, start: str = "C.BSTART.STD FALL", *, keep: bool = False) -> None:
        """Be in a bundle with this start. One that is open already is mostly kept, and always with `keep`."""
        if start != self._open or (not keep and self.rng.random() < 0.2):
            self.end_bundle(stop=self.rng.random() < 0.5)
            self.emit(start)
            self._open = start

    def end_bundle(self, *, stop: bool = True) -> None:
        """Without a stop, the next start commits it."""
        self.leave_queues()
        if stop and self._open:
            self.emit("C.BSTOP")
        self._open = ""

    def leave_queues(self) -> None:
        """They need not outlive a bundle or a trap (E35)."""
        for push, entries in self._queues.items():
            while entries:
                self._drop_oldest(push)

    def fold(self, register: str) -> None:
        """Both steps can be undone, so no difference is lost. The rotation keeps two errors from cancelling."""
        self.emit(f"add {SIGNATURE}, {register}, ->{SIGNATURE}", f"bxu {SIGNATURE}, 23, 64, ->{SIGNATURE}")

    def fold_all(self) -> None:
        self.bundle()
        for code in sorted(self.unseen):
            self.fold(SOURCE_NAMES[code])
        self.unseen.clear()

    def set(self, register: str, value: int) -> None:
        """A value of over 32 bits takes SCRATCH too, and so cannot go there."""
        low = signed(value, 32)
        if high := signed(value - low >> 32, 32):
            self.set(SCRATCH, high)
        (form,) = PTO.by_mnemonic["HL.LIS"]
        self.emit(form.encode({"simm32": low, "RegDst": GPR_NUMBERS[register]}))
        if high:
            self.emit(f"slli {SCRATCH}, 32, ->{SCRATCH}", f"add {register}, {SCRATCH}, ->{register}")

    def any_register(self) -> int:
        """Often one that was just written."""
        return self.rng.choice(self._recent if self.rng.random() < 0.5 else VALUES)

    def claim(self, code: int | None = None) -> str:
        """The name of a GPR, chosen if none is given, that the next word is to write."""
        code = code or self.rng.choice(VALUES)
        if code in self.unseen:
            self.fold(SOURCE_NAMES[code])
        self.unseen.add(code)
        self._recent = [code, *self._recent[: _RECENT - 1]]
        return SOURCE_NAMES[code]

    def instruction(self, form: Form, fixed: Mapping[str, int] | None = None) -> None:
        """Emit a form with these codes and random others. The caller folds a fixed destination."""
        codes = dict(fixed or {})
        if _reads_newest(form) and not self._queues[PUSH_T]:
            self.emit(f"addi {SOURCE_NAMES[self.any_register()]}, 0, ->t")
            self._queues[PUSH_T].append(_Entry.FOLDED)
        for each in form.inputs:
            if each.width and each.name not in codes:
                codes[each.name] = self._source(each) if isinstance(each, Source) else self.constant(each)
        free = [each for each in form.outputs if each.name not in codes]
        codes |= {each.name: self._destination(each) if each.width else each.extract(0) for each in free}
        written = [codes[each.name] for each in free]
        for code in dict.fromkeys(written):
            if code in self._queues:
                while len(self._queues[code]) + written.count(code) > QUEUE_DEPTH:
                    self._drop_oldest(code)
            elif 0 < code < GPR_COUNT:
                self.claim(code)
        self.emit(form.encode(codes))
        for code in filter(self._queues.__contains__, written):
            self._queues[code].insert(0, _Entry.UNSEEN)

    def constant(self, each: Field) -> int:
        return near_bit(self.rng, width=each.width) if each.allowed is None else legal_code(self.rng, each)

    def _source(self, each: Field) -> int:
        chance, push = self.rng.random(), self.rng.choice((PUSH_T, PUSH_U))
        if chance < 0.4 and (depth := len(self._queues[push])) and each.is_legal(FIRST_T):
            return _FIRST_ENTRY[push] + self.rng.randrange(depth)
        return 0 if chance > 0.98 else GPR_NUMBERS[SIGNATURE] if chance > 0.93 else self.any_register()

    def _destination(self, each: Field) -> int:
        chance = self.rng.random()
        if chance < 0.25:
            return PUSH_T if chance < 0.15 else PUSH_U
        return self.rng.choice((0, GPR_COUNT)) if chance > 0.98 else self.rng.choice(VALUES)

    def _drop_oldest(self, push: int) -> None:
        entries = self._queues[push]
        if entries.pop() is _Entry.UNSEEN:
            self.fold(SOURCE_NAMES[_FIRST_ENTRY[push] + len(entries)])


@cache
def _reads_newest(form: Form) -> bool:
    return "t#1" in disassemble(form.encode({}))


def named(forms: Sequence[Form], *words: str) -> list[Form]:
    """Those whose mnemonics hold any of these words."""
    return [form for form in forms if any(word in form.mnemonic for word in words)]

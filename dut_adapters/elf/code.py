"""A program in the making: its three sections, and the few sequences of which all its own code is made."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from avs.dut_adapters.elf.image import ABSOLUTE_NAMES, RESULT, RESULT_SIZE, STOP, Access, Image, Segment, next_page
from avs.dut_adapters.elf.target import LOW_MEMORY_SIZE, Aid, Target
from avs.model import Word, assemble

PATTERN = b"unstored"
"""What a result area holds before its program runs."""
SLOT = len(PATTERN)
_LUI_UNIT = 2**12
_LUI_REACH = 2**31


@dataclass(eq=False)
class Section:
    data: bytearray = field(default_factory=bytearray)
    address: int = 0

    def add(self, data: bytes) -> "Block":
        self.data += bytes(-len(self.data) % SLOT) + data
        return Block(self, len(self.data) - len(data), len(data))

    @property
    def end(self) -> int:
        return self.address + len(self.data)


@dataclass(eq=False)
class Block:
    """Some bytes of a section, which can be pointed at before they have an address."""

    section: Section
    offset: int = 0
    size: int = 0

    def within(self, contents: bytes) -> bytes:
        return contents[self.offset : self.offset + self.size]


def patterned(size: int) -> bytes:
    return (PATTERN * (size // SLOT + 1))[:size]


def word_bytes(word: Word) -> bytes:
    return word.bits.to_bytes(word.size, "little")


@lru_cache(maxsize=4096)
def _machine_code(source: str) -> bytes:
    return b"".join(map(word_bytes, assemble(source)))


class Code:
    """Its sequences use a0 to a2, and close each bundle that they open."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.text, self.constants, self.result = Section(address=target.load_address), Section(), Section()
        self.text_access = Access.READ | Access.EXECUTE
        self._pointers: list[tuple[int, str, Block]] = []

    def emit(self, *sources: str) -> None:
        self.text.data += _machine_code(";".join(sources))

    def label(self) -> Block:
        """A place in the text, for `put` to settle."""
        return Block(self.text)

    def put(self, label: Block) -> None:
        label.offset = len(self.text.data)

    def reserve(self, size: int) -> Block:
        return self.result.add(patterned(size))

    def set(self, register: str, value: int | Block) -> None:
        if isinstance(value, Block):
            self._pointers.append((len(self.text.data), register, value))
            value = self.target.load_address
        self.text.data += _constant(register, value)

    @contextmanager
    def bundle(self, kind: str = "STD") -> Iterator[None]:
        self.emit(f"C.BSTART.{kind} FALL")
        yield
        self.emit("C.BSTOP")

    def set_all(self, *values: int | Block) -> None:
        """Set a0 and the next, in a bundle."""
        with self.bundle():
            for number, value in enumerate(values):
                self.set(f"a{number}", value)

    def load_slots(self, base: str, slots: Iterable[tuple[int, str]]) -> None:
        """Load registers from doublewords; a device that lacks those gets the lower halves."""
        name, scale = ("ldi", 1) if self.target.has(Aid.DOUBLEWORDS) else ("lwi", 2)
        self.emit(*(f"{name} [{base}, {slot * scale}], ->{register}" for slot, register in slots))

    def store_slots(self, base: str, slots: Iterable[tuple[int, str]]) -> None:
        name, scale = ("sdi", 1) if self.target.has(Aid.DOUBLEWORDS) else ("swi", 2)
        self.emit(*(f"{name} {register}, [{base}, {slot * scale}]" for slot, register in slots))

    def copy(self, destination: int | Block, source: int | Block, size: int) -> None:
        """For low memory, which is too large to copy by words."""
        self.set_all(destination, source, size)
        self.emit("MCOPY [a0, a1, a2]")

    def copy_words(self, destination: Block, source: int | Block) -> None:
        self.set_all(destination, source)
        with self.bundle():
            self.emit(*(f"lwi [a1, {n}], ->a2; swi a2, [a0, {n}]" for n in range(destination.size // 4)))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A trap skips the rest of what is emitted within."""
        after = self.label()
        if self.target.has(Aid.TRAPS):
            with self.bundle("SYS"):
                self.set("a0", after)
                self.emit("ssrset a0, EVBASE_ACR0")
        yield
        self.put(after)

    def finish(self) -> tuple[Image, bytes]:
        """The linked program, and the mark with which it ends its result area. No other program has the same."""
        setting = f"{self.target.finisher}{self.target.batch}".encode()
        mark = hashlib.sha256(b"".join([self.text.data, self.constants.data, setting]))
        self.copy_words(self.reserve(SLOT), self.constants.add(mark.digest()[:SLOT]))
        stop = self.text.end
        if self.target.finisher:
            self.set_all(*self.target.finisher)
            with self.bundle():
                self.emit("swi a1, [a0, 0]")
        self.emit("C.BSTART DIRECT, 0; C.BSTOP")
        self._link()
        symbols = {"_start": self.text.address, STOP: stop, ABSOLUTE_NAMES: 0}
        symbols |= {RESULT: self.result.address, RESULT_SIZE: len(self.result.data)}
        return Image(self.text.address, list(self._segments()), symbols), mark.digest()[:SLOT]

    def _link(self) -> None:
        for before, section in (self.text, self.constants), (self.constants, self.result):
            section.address = next_page(before.end)
        for offset, register, block in self._pointers:
            words = _constant(register, block.section.address + block.offset, self.target.load_address)
            self.text.data[offset : offset + len(words)] = words

    def _segments(self) -> Iterator[Segment]:
        writable = Access.READ | Access.WRITE
        if self.target.has(Aid.LOW_MEMORY):
            yield Segment(".bss", 0, b"", LOW_MEMORY_SIZE, writable)
        for name, section, access in [
            (".text", self.text, self.text_access),
            (".rodata", self.constants, Access.READ),
            (".result", self.result, writable),
        ]:
            yield Segment(name, section.address, bytes(section.data), len(section.data), access)


def _constant(register: str, value: int, like: int | None = None) -> bytes:
    """Of one length for every address in a program that is loaded at `like`."""
    if (value if like is None else like) >= _LUI_REACH // 2:
        return _machine_code(f"hl.liu {value}, ->{register}")
    upper, lower = divmod(value, _LUI_UNIT)
    return _machine_code(f"lui {upper}, ->{register}") + _machine_code(f"addi {register}, {lower}, ->{register}")

"""A program in the making: its three sections, and the few sequences of which all its own code is made."""

import hashlib
from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from avs.dut_adapters.elf.image import (
    NAMING_SYMBOLS,
    PATTERN,
    RESULT,
    RESULT_SIZE,
    STOP,
    Access,
    Image,
    Segment,
    next_page,
)
from avs.dut_adapters.elf.platform import LOW_MEMORY_SIZE, Aid, Platform
from avs.model import State, Word, assemble
from avs.model.fields import PAGE_SIZE
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import BANK_SIZE, held, system_registers

SLOT = len(PATTERN)
SHORT_REACH = 4000
"""A little less than that of C.BSTART."""
SHORT_JUMP, LONG_JUMP = 4, 6
_LUI_REACH = 2**31


@dataclass(eq=False)
class Section:
    data: bytearray = field(default_factory=bytearray)
    address: int = 0
    lead: int = 0
    """How far into a page it starts."""

    def add(self, data: bytes, alignment: int = SLOT) -> "Block":
        self.data += bytes(-len(self.data) % alignment) + data
        return Block(self, len(self.data) - len(data))

    def skip_to(self, place: int) -> None:
        """The next byte will lie so far into a page. An empty section just starts there, so no padding is loaded."""
        if self.data:
            self.data += bytes((place - self.lead - len(self.data)) % PAGE_SIZE)
        else:
            self.lead = place

    @property
    def end(self) -> int:
        return self.address + len(self.data)


@dataclass(eq=False, slots=True)
class Block:
    """A place in a section, which can be pointed at before it has an address."""

    section: Section
    offset: int = 0

    @property
    def address(self) -> int:
        return self.section.address + self.offset

    def at(self, offset: int) -> "Block":
        return Block(self.section, self.offset + offset)

    def write(self, data: bytes) -> None:
        self.section.data[self.offset : self.offset + len(data)] = data


def patterned(size: int) -> bytes:
    return (PATTERN * (size // SLOT + 1))[:size]


def word_bytes(word: Word) -> bytes:
    return word.bits.to_bytes(word.size, "little")


@lru_cache(maxsize=2**15)
def machine_code(source: str) -> bytes:
    return b"".join(map(word_bytes, assemble(source)))


def jump_code(distance: int, size: int = SHORT_JUMP) -> bytes:
    return machine_code(f"{'C.' * (size == SHORT_JUMP)}BSTART DIRECT, {distance // 2}; C.BSTOP")


class Code:
    """Its longer sequences use a0 to a2."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.text, self.constants, self.result = Section(address=platform.load_address), Section(), Section()
        self.text_access = Access.READ | Access.EXECUTE
        self.uses_low_memory = False
        self.dirty = set(GPR_NAMES[1:])
        """The GPRs that may hold something other than zero. A loader may have set any."""
        self._pointers: list[tuple[Block, str, Block, bool]] = []
        self._load, self._store, self._width = ("ldi", "sdi", 8) if platform.has(Aid.DOUBLEWORDS) else ("lwi", "swi", 4)

    def emit(self, *sources: str) -> None:
        for source in sources:
            self.text.data += machine_code(source)

    def label(self) -> Block:
        """The end of the text, or where `put` moves it to."""
        return Block(self.text, len(self.text.data))

    def put(self, label: Block) -> None:
        label.offset = len(self.text.data)

    def set(self, register: str, value: int | Block) -> None:
        self.dirty.add(register)
        if isinstance(value, Block):
            self._point(register, value, whole=True)
        else:
            self.text.data += _constant(register, value, wide=value >= _LUI_REACH, whole=True, padded=False)

    def _point(self, register: str, block: Block, *, whole: bool) -> None:
        self._pointers.append((self.label(), register, block, whole))
        self.text.data += _constant(register, 0, wide=self._is_high, whole=whole, padded=True)

    @property
    def _is_high(self) -> bool:
        return self.platform.load_address >= _LUI_REACH // 2

    def start(self, kind: str = "STD") -> None:
        self.emit(f"C.BSTART.{kind} FALL")

    @contextmanager
    def bundle(self, kind: str = "STD") -> Iterator[None]:
        self.start(kind)
        yield
        self.emit("C.BSTOP")

    @contextmanager
    def skipped(self, size: int = SHORT_JUMP) -> Iterator[None]:
        """Jump over what is emitted within."""
        jump = self.label()
        self.text.data += bytes(size)
        yield
        jump.write(jump_code(self.text.end - jump.address, size))

    def set_all(self, *values: int | Block) -> None:
        """Set a0 and the next, in a bundle."""
        with self.bundle():
            for number, value in enumerate(values):
                self.set(f"a{number}", value)

    def load(self, register: str, base: str, offset: int) -> None:
        """A doubleword; a device that lacks those gets the lower half."""
        self.dirty.add(register)
        self.emit(f"{self._load} [{base}, {offset // self._width}], ->{register}")

    def store(self, register: str, base: str, offset: int) -> None:
        self.emit(f"{self._store} {register}, [{base}, {offset // self._width}]")

    def spill(self, register: str, queue: str, block: Block) -> None:
        """Store a GPR when no other is free to point at its place. That pushes one entry."""
        self._point(queue, block, whole=False)
        self.store(register, f"{queue}#1", (block.section.lead + block.offset) % PAGE_SIZE)

    def copy(self, destination: int | Block, source: int | Block | None, size: int) -> None:
        """By loads and stores, within an open bundle. Without a source, it clears."""
        for done in range(0, size, PAGE_SIZE):
            to, to_offset = self._reach("a0", destination, done)
            base, offset = ("", 0) if source is None else self._reach("a1", source, done)
            for each in range(0, min(size - done, PAGE_SIZE), self._width):
                if base:
                    self.load("a2", base, offset + each)
                self.store("a2" if base else "zero", to, to_offset + each)

    def _reach(self, register: str, place: int | Block, offset: int) -> tuple[str, int]:
        if isinstance(place, int):
            self.uses_low_memory = True
            return "zero", place + offset
        self.set(register, place.at(offset))
        return register, 0

    def catch_traps(self, handler: Block, ring: int = 0) -> None:
        """Within a system bundle."""
        self.set("a0", handler)
        self.emit(f"{long_form(ring)}ssrset a0, EVBASE_ACR{ring}")

    def reset(self, addresses: Set[int]) -> None:
        """Give system registers their reset values, within a system bundle."""
        for address in sorted(addresses):
            if value := held(State(), address):
                self.set("a0", value)
            name = system_registers()[address].name
            self.emit(f"{long_form(address // BANK_SIZE)}ssrset {'a0' if value else 'zero'}, {name}")

    def mark_completion(self, salt: str) -> bytes:
        """End the result area with a mark that no other program has. `salt` stands for the values yet to come."""
        setting = f"{self.platform.finisher}{self.platform.batch}{salt}".encode()
        mark = hashlib.sha256(b"".join([self.text.data, self.constants.data, setting])).digest()[:SLOT]
        with self.bundle():
            self.copy(self.result.add(PATTERN), self.constants.add(mark), SLOT)
        return mark

    def stop(self) -> int:
        """Returns where a simulator that watches the PC may stop."""
        stop = self.text.end
        if self.platform.finisher:
            with self.bundle():
                for register, value in zip(("a0", "a1"), self.platform.finisher, strict=True):
                    self.set(register, value)
                self.emit("swi a1, [a0, 0]")
        self.loop()
        return stop

    def loop(self) -> int:
        """For ever. Returns its address."""
        self.text.data += jump_code(0)
        return self.text.end - SHORT_JUMP

    def link(self) -> None:
        for before, section in (self.text, self.constants), (self.constants, self.result):
            section.address = next_page(before.end) + section.lead
        for place, register, block, whole in self._pointers:
            place.write(_constant(register, block.address, wide=self._is_high, whole=whole, padded=True))

    def image(self, stop: int, result: range | None = None) -> Image:
        """`result` is the part of the result section that a device is to show, if that is not all."""
        result = result or range(len(self.result.data))
        symbols = {"_start": self.text.address, STOP: stop, NAMING_SYMBOLS[self.platform.naming]: 0}
        symbols |= {RESULT: self.result.address + result.start, RESULT_SIZE: len(result)}
        return Image(self.text.address, list(self._segments()), symbols, self.platform.target.isa.release)

    def _segments(self) -> Iterator[Segment]:
        writable = Access.READ | Access.WRITE
        if self.uses_low_memory:
            yield Segment(".bss", 0, b"", LOW_MEMORY_SIZE, writable)
        for name, section, access in [
            (".text", self.text, self.text_access),
            (".rodata", self.constants, Access.READ),
            (".result", self.result, writable),
        ]:
            yield Segment(name, section.address, bytes(section.data), len(section.data), access)


def long_form(ring: int) -> str:
    """Only the long forms reach a bank other than ring 0's."""
    return "hl." if ring else ""


def _constant(register: str, value: int, *, wide: bool, whole: bool, padded: bool) -> bytes:
    """Unless `whole`, only the value's page. If `padded`, of one length for every value."""
    upper, lower = divmod(value, PAGE_SIZE)
    if wide:
        return machine_code(f"hl.liu {value if whole else value - lower}, ->{register}")
    if not upper and not padded:
        return machine_code(f"addi zero, {lower}, ->{register}")
    rest = machine_code(f"addi {register}, {lower}, ->{register}") if whole else b""
    return machine_code(f"lui {upper}, ->{register}") + rest

"""A short program in well-formed bundles, written a line at a time together with the state that it starts from."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random
from typing import Any

from avs.case import Tag
from avs.model import DataType, Tile, Word
from avs.model.access import LINE_SIZE
from avs.model.bits import unsigned
from avs.model.numerics.formats import U32, Bits
from avs.model.registers import GPR_NAMES, GPR_NUMBERS, RA, SP
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, HANDS, TILE_NAMES
from avs.stimulus.bundle import packed
from avs.stimulus.control import DATA
from avs.stimulus.trial import Answer, Trial, state, words_of

COUNTER = GPR_NAMES[-1]
"""Each filler adds one to it, so that one which is lost or repeated shows."""
REACH = 0x100
"""How far ahead of its start a bundle's target lies."""
NEAR = (1, 2, 3, 4), (5, 6, 7, 8)
"""Distances between two instructions, as many as one trial has registers for. At 1, no other work lies between."""


def span(distances: Sequence[int]) -> str:
    return f"at {distances[0]} to {distances[-1]}"


class Within(StrEnum):
    """The start of a bundle of scalar instructions."""

    STANDARD = "C.BSTART.STD FALL"
    FLOATING = "C.BSTART.FP FALL"
    SYSTEM = "C.BSTART.SYS FALL"
    CONDITIONAL = f"C.BSTART COND, {REACH // 2}"
    DIRECT = f"C.BSTART DIRECT, {REACH // 2}"


class Script:
    """It lists the words in the order of execution, and `address` is that of the next one."""

    def __init__(self, rng: Random) -> None:
        self.rng, self.given = rng, state()
        self.address = self.target = self.given.tpc
        self.words: list[Word] = []
        self.tags: set[Tag] = set()
        self.answers: dict[str, int] = {}
        """What registers must hold at the end, for the program to be doing what was meant."""
        self.stack = DATA
        self._within: Within | None = None
        self._free = [name for code, name in enumerate(GPR_NAMES[:-1]) if code > SP and code != RA]
        self._constants = {0: "zero"}
        self._next_line = DATA
        self._tiles = dict.fromkeys(HANDS, 0)

    def variable(self, value: int = 0) -> str:
        """A GPR that nothing has used."""
        name = self._free.pop(0)
        self.given.gpr[GPR_NUMBERS[name]] = unsigned(value)
        return name

    def holding(self, *values: int) -> str:
        """GPRs that are only to be read, with commas between them."""
        for value in values:
            if value not in self._constants:
                self._constants[value] = self.variable(value)
        return ", ".join(self._constants[value] for value in values)

    def line(self, *doublewords: int) -> int:
        """The address of a line of memory that nothing has used, and that begins with these."""
        address, self._next_line = self._next_line, self._next_line + LINE_SIZE
        self.given.memory.write(address, b"".join(unsigned(each).to_bytes(8, "little") for each in doublewords))
        return address

    def array(self, elements: Bits) -> int:
        """The address of new lines that hold these."""
        address, *_ = (self.line() for _ in range(0, elements.nbytes, LINE_SIZE))
        self.given.memory.write(address, elements.tobytes())
        return address

    def move_stack(self, to: int) -> int:
        """For a frame command that is about to move `sp`. Returns where it was."""
        self.given.gpr[SP] = DATA
        self.stack, old = to, self.stack
        return old

    def tile(self, tile: Tile, hand: str = "T") -> str:
        """The name of a tile that is there from the start."""
        name = self._next_tile(hand)
        self.given.tiles[TILE_NAMES.index(name)] = tile
        return name

    def emit(self, *lines: str | Word, within: Within | None = None) -> None:
        """Scalar instructions, in the open bundle if that will do."""
        if not self._within or within not in (None, self._within):
            self._within, self.target = within or Within.STANDARD, self.address + REACH
            self._append([self._within.value])
            self.tags |= {Tag.NUMERIC_PROFILE} if within is Within.FLOATING else set()
        self._append(lines)

    def fill(self, count: int) -> None:
        for _ in range(count):
            self.emit(f"addi {COUNTER}, 1, ->{COUNTER}")

    def stop(self, going_to: int | None = None) -> None:
        if self._within:
            self._append(["C.BSTOP"])
        self._within, self.address = None, going_to or self.address

    def command(self, *lines: str | Word) -> None:
        """Words that stand outside any bundle of scalar instructions."""
        self.stop()
        self._append(lines)

    def operate(
        self,
        start: str,
        *sources: str,
        to: str = "",
        header: Iterable[str] = (),
        scalars: str = "",
        dimensions: Iterable[int | str | None] = (2, 1, 2),
        dtype: DataType = U32,
        capacity: int = CELL_BYTES,
        mask: str = "1111",
        stop: bool = True,
    ) -> str:
        """A bundle such as `VEC TADD,` or `TLOAD`. `to` has a hand for each result. Returns the last's name."""
        sizes = [
            f"B.DIM {size}, 0, ->LB{n}" if isinstance(size, str) else f"C.B.DIMI {size}, ->LB{n}"
            for n, size in enumerate(dimensions)
            if size is not None
        ]
        groups = [
            [*(sources[n] for n in each.sources), f"mask={mask}", *["last"] * each.last]
            + ([] if each.destination is None else [f"->{to[each.destination]}<{capacity}B>"])
            for each in packed(range(len(sources)), range(len(to)))
        ]
        attributes = [line for line in header if not line.startswith("B.IOS")]
        bindings = [*[f"B.IOR {scalars}"] * bool(scalars), *(line for line in header if line not in attributes)]
        bindings += [f"B.IOT {', '.join(operands)}" for operands in groups]
        self._within = None
        self._append([f"BSTART.{start} {dtype}", *attributes, *sizes, *bindings, *["C.BSTOP"] * stop])
        return ["", *map(self._next_tile, to)][-1]

    def trial(self, name: str, **intent: Any) -> Trial:
        self.stop()
        intent.setdefault("answer", Answer(words=self.answers))
        return Trial(name, self.given, self.words, tags=self.tags, **intent)

    def _append(self, lines: Iterable[str | Word]) -> None:
        words = words_of(list(lines))
        self.words += words
        self.address += sum(word.size for word in words)

    def _next_tile(self, hand: str) -> str:
        self._tiles[hand] += 1
        return TILE_NAMES[HANDS.index(hand) * HAND_SIZE + self._tiles[hand] - 1]

"""The bytes of a program as it grows, and where they go."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from avs.model.bits import XLEN
from avs.model.fields import PAGE_SIZE

TEXT, RODATA, DATA, BSS = ORDER = ".text", ".rodata", ".data", ".bss"
MAX_PROGRAM_BYTES = 64 * 2**20
_NO_OPERATION = bytes.fromhex("0600")  # c.movr zero, ->zero


class Section(NamedTuple):
    name: str
    address: int
    data: bytes
    """Empty for `.bss`."""
    size: int


@dataclass(eq=False)
class Piece:
    """What the source calls a section, such as `.text.startup`. Those of one kind make up a `Section`."""

    name: str
    kind: str | None
    """One of `ORDER`; or None for notes and the like, which are not loaded."""
    address: int | None = None
    alignment: int = 1
    data: bytearray = field(default_factory=bytearray)

    def write(self, offset: int, data: bytes) -> None:
        if self.kind == BSS and data.strip(b"\0"):
            raise ValueError(f"{self.name} holds only zeros; put this in .data or .text")
        self.data[offset : offset + len(data)] = data

    def padding(self, size: int) -> bytes:
        """Control may run through a gap in code."""
        return bytes(size % 2) + _NO_OPERATION * (size // 2) if self.kind == TEXT else bytes(size)


class Layout:
    def __init__(self, origin: int) -> None:
        self.origin = origin
        self.current = self.previous = Piece(TEXT, TEXT, origin)
        self.pieces = {TEXT: self.current}
        self._size = 0

    @property
    def offset(self) -> int:
        return len(self.current.data)

    def enter(self, piece: Piece) -> None:
        self.previous, self.current = self.current, self.pieces.setdefault(piece.name, piece)

    def append(self, data: bytes, *, times: int = 1) -> None:
        self._claim(len(data) * times)
        if data:
            self.current.write(self.offset, data * times)

    def align(self, alignment: int, *, fill: bytes | None = None, at_most: int | None = None) -> None:
        if alignment > MAX_PROGRAM_BYTES:
            raise ValueError(f"an alignment is at most {MAX_PROGRAM_BYTES >> 20} MiB")
        piece = self.current
        piece.alignment = max(piece.alignment, alignment)
        gap = -((piece.address or 0) + self.offset) % alignment
        if at_most is None or gap <= at_most:
            self._claim(gap)
            piece.write(self.offset, fill * gap if fill else piece.padding(gap))

    def place(self) -> None:
        """Give every piece its address: `.text` is at the origin, and each other kind starts a page."""
        end = self.origin
        for kind in ORDER:
            for index, piece in enumerate(self._of_kind(kind)):
                if piece.address is None:
                    piece.address = end + -end % max(piece.alignment, 1 if index else PAGE_SIZE)
                end = piece.address + len(piece.data)
        for piece in self._of_kind(None):
            piece.address = 0
        _check_size(end - self.origin)
        if end >> XLEN:
            raise ValueError("the program runs past the end of the address space")

    def sections(self) -> Iterator[Section]:
        """Those that hold anything, once the pieces are placed."""
        for kind in ORDER:
            pieces = list(self._of_kind(kind))
            if any(piece.data for piece in pieces):
                start, data = pieces[0].address or 0, bytearray()
                for piece in pieces:
                    data += piece.padding((piece.address or 0) - start - len(data)) + piece.data
                yield Section(kind, start, b"" if kind == BSS else bytes(data), len(data))

    def _of_kind(self, kind: str | None) -> Iterable[Piece]:
        return (piece for piece in self.pieces.values() if piece.kind == kind)

    def _claim(self, size: int) -> None:
        _check_size(self._size + size)
        self._size += size


def _check_size(size: int) -> None:
    if size > MAX_PROGRAM_BYTES:
        raise ValueError(f"the program would take {size:,} bytes, and the limit is {MAX_PROGRAM_BYTES >> 20} MiB")

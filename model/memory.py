"""Sparse byte storage. Which addresses fault is the core's business."""

from collections.abc import Iterator, Mapping

_PAGE = 64
_BLANK = bytes(_PAGE)


class Memory:
    """Bytes by address, zero until written."""

    __slots__ = ("_pages",)

    def __init__(self, contents: Mapping[int, bytes] | None = None) -> None:
        self._pages: dict[int, bytes] = {}
        for address, data in (contents or {}).items():
            self.write(address, data)

    @property
    def page_count(self) -> int:
        """How much is stored, and so what a copy costs."""
        return len(self._pages)

    def read(self, address: int, size: int) -> bytes:
        offset = address % _PAGE
        if offset + size <= _PAGE:
            return self._pages.get(address - offset, _BLANK)[offset : offset + size]
        starts = range(address - offset, address + size, _PAGE)
        return b"".join([self._pages.get(start, _BLANK) for start in starts])[offset : offset + size]

    def write(self, address: int, data: bytes) -> None:
        pages, offset = self._pages, address % _PAGE
        first, end = address - offset, address + len(data)
        if end - first <= _PAGE:
            page = pages.get(first, _BLANK)
            pages[first] = page[:offset] + data + page[end - first :]
            return
        if offset:
            data = pages.get(first, _BLANK)[:offset] + data
        if tail := end % _PAGE:
            data += pages.get(end - tail, _BLANK)[tail:]
        for at in range(0, len(data), _PAGE):
            pages[first + at] = data[at : at + _PAGE]

    def copy(self) -> "Memory":
        twin = Memory.__new__(Memory)
        twin._pages = self._pages.copy()
        return twin

    def runs(self) -> Iterator[tuple[int, bytes]]:
        """Start addresses and bytes that cover all that is not zero, in address order."""
        for start, page in sorted(self._pages.items()):
            if data := page.lstrip(b"\0"):
                yield start + _PAGE - len(data), data.rstrip(b"\0")

    def differing_pages(self, other: "Memory") -> Iterator[tuple[int, bytes, bytes]]:
        """The start, our bytes and the other's, of each page in which two memories differ, in order."""
        for start in sorted(self._pages.keys() | other._pages.keys()):
            mine, theirs = self._pages.get(start, _BLANK), other._pages.get(start, _BLANK)
            if mine != theirs:
                yield start, mine, theirs

    def differing(self, other: "Memory") -> Iterator[int]:
        """The addresses at which two memories differ, in order."""
        for start, mine, theirs in self.differing_pages(other):
            yield from (start + at for at in range(_PAGE) if mine[at] != theirs[at])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Memory):
            return NotImplemented
        return self._pages == other._pages or next(self.differing_pages(other), None) is None

    def __repr__(self) -> str:
        return f"Memory({dict(self.runs())})"

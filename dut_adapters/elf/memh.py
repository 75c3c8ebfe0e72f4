"""An image as the text that Verilog's `$readmemh` loads."""

from collections.abc import Iterator

from avs.dut_adapters.elf.image import Image, Segment


def write_memh(image: Image, word_width: int = 8) -> bytes:
    """One little-endian word of so many bits to a line. As `$readmemh` has it, an `@address` counts words."""
    return "".join(line for segment in image.segments for line in _lines(segment, word_width // 8)).encode()


def _lines(segment: Segment, size: int) -> Iterator[str]:
    first, lead = divmod(segment.address, size)
    data = bytes(lead) + segment.data.ljust(segment.size, b"\0")
    data += bytes(-len(data) % size)
    if data:
        yield f"@{first:x}\n"
        yield "\n".join(reversed(data[::-1].hex(" ", size).split())) + "\n"

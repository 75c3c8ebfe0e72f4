"""Reads a PTO executable, ours or a toolchain's."""

from collections.abc import Iterator
from io import BytesIO

from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_E_MACHINE
from elftools.elf.sections import NoteSection, SymbolTableSection

from avs.dut_adapters.elf.image import (
    IDENTITIES,
    MACHINE,
    NAMING_SYMBOLS,
    NOTE_OWNER,
    NOTE_SECTION,
    RESULT,
    RESULT_SIZE,
    STOP,
    Access,
    Image,
    Segment,
)

MAX_FILE_BYTES = 256 * 2**20
"""For a file, for all that it loads, and for its result area."""
MAX_HEADERS = 4096


class ElfError(Exception):
    """A file is not a program that the model can run."""


def read_elf(data: bytes) -> Image:
    if len(data) > MAX_FILE_BYTES:
        raise ElfError(f"it is over {MAX_FILE_BYTES >> 20} MiB")
    try:
        file = ELFFile(BytesIO(data))
        _check_header(file)
        release = _release(file)
        image = Image(file["e_entry"], list(_segments(file, data)), dict(_symbols(file)), release)
    except ElfError:
        raise
    except Exception as error:  # pyelftools lets many kinds through, from OverflowError to AssertionError.
        raise ElfError(f"it is not a well-formed ELF file: {str(error) or type(error).__name__:.200}") from None
    if not any(0 <= image.entry - segment.address < len(segment.data) for segment in image.segments):
        raise ElfError(f"its entry point, {image.entry:#x}, is in no segment that it loads")
    if image.symbols.get(RESULT_SIZE, 0) > MAX_FILE_BYTES:
        raise ElfError(f"its result area is over {MAX_FILE_BYTES >> 20} MiB")
    return image


def _check_header(file: ELFFile) -> None:
    if file.elfclass != 64 or not file.little_endian:
        raise ElfError("it is not a little-endian ELF64 file")
    if file["e_type"] != "ET_EXEC":
        raise ElfError(f"its type is {file['e_type']}, not ET_EXEC: link it statically")
    if ENUM_E_MACHINE.get(file["e_machine"], file["e_machine"]) != MACHINE:
        raise ElfError(f"its machine is {file['e_machine']}, not PTO's {MACHINE:#x}")
    if max(file.num_sections(), file.num_segments()) > MAX_HEADERS:
        raise ElfError(f"it has more than {MAX_HEADERS} sections or segments")


def _release(file: ELFFile) -> str:
    section = file.get_section_by_name(NOTE_SECTION)
    note = next(section.iter_notes(), None) if isinstance(section, NoteSection) else None
    if note is None or note["n_name"] != NOTE_OWNER:
        raise ElfError(f"it has no {NOTE_SECTION} note to say which PTO it is for")
    for release, identity in IDENTITIES.items():
        if note["n_descdata"] == identity:
            return release
    said = note["n_descdata"].decode(errors="replace")
    raise ElfError(f"it is for {said:.300}, which is not the note of any known release: {', '.join(IDENTITIES)}")


def _segments(file: ELFFile, data: bytes) -> Iterator[Segment]:
    loaded = 0
    for segment in file.iter_segments("PT_LOAD"):
        address, start, size = segment["p_vaddr"], segment["p_offset"], segment["p_filesz"]
        if start + size > len(data) or size > segment["p_memsz"] or address + segment["p_memsz"] > 2**64:
            raise ElfError(f"its segment at {address:#x} runs past the end of the file or of its memory")
        if (loaded := loaded + size) > MAX_FILE_BYTES:
            raise ElfError(f"it loads more than {MAX_FILE_BYTES >> 20} MiB")
        yield Segment("", address, data[start : start + size], segment["p_memsz"], Access(segment["p_flags"] & 7))


def _symbols(file: ELFFile) -> Iterator[tuple[str, int]]:
    table = file.get_section_by_name(".symtab")
    for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
        if symbol.name in (RESULT, RESULT_SIZE, STOP, *NAMING_SYMBOLS.values()):
            yield symbol.name, symbol["st_value"]

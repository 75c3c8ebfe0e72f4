"""Writes an image as an ELF64 executable. pyelftools, which reads them for us, writes none."""

import struct
from collections.abc import Container, Iterable
from typing import NamedTuple

from avs.dut_adapters.elf.image import (
    IDENTITIES,
    MACHINE,
    NOTE_OWNER,
    NOTE_SECTION,
    NOTE_TYPE,
    RESULT,
    RESULT_SIZE,
    Access,
    Image,
    Segment,
    next_page,
)

_FILE_HEADER = struct.Struct("<16sHHIQQQIHHHHHH")
_PROGRAM_HEADER = struct.Struct("<IIQQQQQQ")
_SECTION_HEADER = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = struct.Struct("<IBBHQQ")

_IDENT = b"\x7fELF\x02\x01\x01"  # 64 bits, little-endian, version 1.
_ET_EXEC = 2
_PT_LOAD, _PT_NOTE = 1, 4
_SHT_PROGBITS, _SHT_SYMTAB, _SHT_STRTAB, _SHT_NOTE, _SHT_NOBITS = 1, 2, 3, 7, 8
_SHF_WRITE, _SHF_ALLOC, _SHF_EXECINSTR = 1, 2, 4
_GLOBAL, _OBJECT, _SHN_ABS = 0x10, 1, 0xFFF1
_ALIGNMENT, _NOTE_ALIGNMENT = 8, 4


class _Section(NamedTuple):
    """A section header, after its name."""

    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int = 0
    info: int = 0
    alignment: int = 1
    entry_size: int = 0


def write_elf(image: Image, *, constants: Container[str] = (RESULT_SIZE,), local: Container[str] = ()) -> bytes:
    """Each segment is also a section, and the note follows the last. Other symbols are addresses, and global."""
    segments = [*image.segments, _note_after(image.segments[-1], IDENTITIES[image.release])]
    header_count = len(segments) + 1
    file = bytearray(_FILE_HEADER.size + header_count * _PROGRAM_HEADER.size)
    sections = {segment.name: _section_of(segment, _append(file, segment.data)) for segment in segments}
    headers = [_program_header(_PT_LOAD, segment, sections[segment.name]) for segment in segments]
    headers.append(_program_header(_PT_NOTE, segments[-1], sections[NOTE_SECTION]))

    strings, names = _string_table([*sections, ".symtab", ".strtab", *image.symbols])
    symbols = bytearray(_SYMBOL.size)
    for name in sorted(image.symbols, key=lambda name: name not in local):
        symbols += _symbol(image, name, names[name], is_constant=name in constants, is_local=name in local)
    first_global = 1 + sum(name in local for name in image.symbols)
    strings_index = len(sections) + 2
    sections[".symtab"] = _Section(
        _SHT_SYMTAB, 0, 0, _append(file, symbols), len(symbols), strings_index, first_global, _ALIGNMENT, _SYMBOL.size
    )
    sections[".strtab"] = _Section(_SHT_STRTAB, 0, 0, _append(file, strings), len(strings))
    table = b"".join(_SECTION_HEADER.pack(names[name], *section) for name, section in sections.items())
    table_offset = _append(file, bytes(_SECTION_HEADER.size) + table)

    places = image.entry, _FILE_HEADER.size, table_offset
    sizes = _FILE_HEADER.size, _PROGRAM_HEADER.size, header_count, _SECTION_HEADER.size, len(sections) + 1
    head = _FILE_HEADER.pack(_IDENT, _ET_EXEC, MACHINE, 1, *places, 0, *sizes, strings_index) + b"".join(headers)
    return head + file[len(head) :]


def _note_after(last: Segment, identity: bytes) -> Segment:
    owner = NOTE_OWNER.encode() + b"\0"
    note = struct.pack("<III", len(owner), len(identity), NOTE_TYPE) + owner + identity
    note += bytes(-len(note) % _NOTE_ALIGNMENT)
    return Segment(NOTE_SECTION, next_page(last.address + last.size), note, len(note), Access.READ)


def _append(file: bytearray, data: bytes | bytearray) -> int:
    file += bytes(-len(file) % _ALIGNMENT)
    file += data
    return len(file) - len(data)


def _section_of(segment: Segment, offset: int) -> _Section:
    if segment.name == NOTE_SECTION:
        return _Section(_SHT_NOTE, _SHF_ALLOC, segment.address, offset, segment.size, alignment=_NOTE_ALIGNMENT)
    kind = _SHT_PROGBITS if segment.data else _SHT_NOBITS
    writable, executable = Access.WRITE in segment.access, Access.EXECUTE in segment.access
    flags = _SHF_ALLOC | (_SHF_WRITE if writable else 0) | (_SHF_EXECINSTR if executable else 0)
    return _Section(kind, flags, segment.address, offset, segment.size, alignment=_ALIGNMENT)


def _program_header(kind: int, segment: Segment, section: _Section) -> bytes:
    place = section.offset, segment.address, segment.address
    return _PROGRAM_HEADER.pack(kind, segment.access, *place, len(segment.data), segment.size, section.alignment)


def _string_table(names: Iterable[str]) -> tuple[bytes, dict[str, int]]:
    table, offsets = bytearray(1), {}
    for name in names:
        offsets[name] = len(table)
        table += name.encode() + b"\0"
    return bytes(table), offsets


def _symbol(image: Image, name: str, name_offset: int, *, is_constant: bool, is_local: bool) -> bytes:
    value = image.symbols[name]
    # A label may stand just past the end of its section. Where another starts there, it is that one's.
    homes = [n for n, segment in enumerate(image.segments, 1) if 0 <= value - segment.address <= segment.size]
    index = homes[-1] if homes and not is_constant else _SHN_ABS
    kind, size = (_OBJECT, image.symbols[RESULT_SIZE]) if name == RESULT else (0, 0)
    return _SYMBOL.pack(name_offset, kind if is_local else _GLOBAL | kind, 0, index, value, size)

"""Reads the rows of a trace, as simulators really write them, from among whatever else they print."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, Any

import msgspec

from avs.dut_adapters.trace.row import NumberedRow, Row
from avs.model.bits import WORD_MASK

MAX_LINE_BYTES = 2**20
_ALWAYS = "pc", "insn", "len", "next_pc", "template_kind"
_WHILE_VALID = {
    "wb_valid": ("wb_rd", "wb_data"),
    "mem_valid": ("mem_is_store", "mem_addr", "mem_size", "mem_wdata", "mem_rdata"),
    "trap_valid": ("trap_cause", "traparg0"),
}
_OTHER_NAMES = {"dst0_valid": "wb_valid", "dst0_value": "wb_rd", "dst0_data": "wb_data"}
"""As in the samples that the ecosystem publishes."""
_KEYS_OF_A_ROW = re.compile(rb"""["'](pc|insn)["']\s*:""")
_UNDRIVEN = re.compile(rb'(?<=":)\s*[xXzZ](?=\s*[,}])')
"""What Verilog prints for a number with unknown bits."""


class TraceError(Exception):
    """A line is not part of any trace that we can read."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line, self.cause = line, cause


class UnknownValueError(TraceError):
    """A field that counts holds x or z. That is the device's fault, and not the file's."""


def lines_of(file: IO[bytes]) -> Iterator[bytes]:
    """A file's lines, of which none is held whole if it is over the limit."""
    return iter(partial(file.readline, MAX_LINE_BYTES + 1), b"")


def read_rows(lines: Iterable[bytes]) -> Iterator[NumberedRow]:
    """Each line still has its line end, so that one which was cut off can be told."""
    decode = msgspec.json.Decoder(Row).decode
    for number, line in enumerate(lines, 1):
        try:
            row = decode(line)
        except (ValueError, msgspec.DecodeError, RecursionError):
            if (unusual := _unusual_row(number, line)) is None:
                continue
            row = unusual
        yield number, row


def _unusual_row(number: int, line: bytes) -> Row | None:
    if len(line) > MAX_LINE_BYTES:
        raise TraceError(number, f"it is longer than {MAX_LINE_BYTES >> 20} MiB")
    if number == 1 and b"\0" in line:
        raise TraceError(number, "it is not UTF-8 text")
    text = line.removeprefix(BOM_UTF8).strip()
    if not _is_meant_as_a_row(text):
        return None
    try:
        fields = msgspec.json.decode(_UNDRIVEN.sub(b'"x"', text), type=dict[str, Any])
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        if not line.endswith(b"\n") and not text.endswith((b"}", b"]")):
            return None
        raise TraceError(number, f"it is not one JSON object, with nothing else up to a line feed: {error}") from None
    if "pc" not in map(str.lower, fields) or fields.get("type", "commit") != "commit":
        return None
    if str(version := fields.get("schema_version", 1)).partition(".")[0] != "1":
        raise TraceError(number, f"its schema_version is {str(version)[:20]}, and only 1.x is known")
    try:
        return msgspec.convert(_meant(number, fields), Row)
    except msgspec.ValidationError as error:
        raise TraceError(number, f"it is not a row of a commit trace: {error}") from None


def _is_meant_as_a_row(text: bytes) -> bool:
    """To pass over a row that is only misshapen would blame the device for its loss."""
    keys = set(_KEYS_OF_A_ROW.findall(text.lower()))
    return b"pc" in keys and (b"insn" in keys or text.startswith((b"{", b'"pc"')))


def _meant(number: int, fields: dict[str, Any]) -> dict[str, int]:
    """The fields that mean something, as plain numbers."""
    fields = {ours: fields[theirs] for theirs, ours in _OTHER_NAMES.items() if theirs in fields} | fields
    meant = {valid: _number(number, valid, fields.get(valid, 0)) for valid in _WHILE_VALID}
    names = [*_ALWAYS, *(name for valid, names in _WHILE_VALID.items() if meant[valid] for name in names)]
    if meant["mem_valid"] and "mem_is_store" in fields:
        names.remove("mem_rdata" if _number(number, "mem_is_store", fields["mem_is_store"]) else "mem_wdata")
    meant |= {name: _number(number, name, fields[name]) for name in names if name in fields}
    if meant.get("len") in (16, 32, 48, 64):
        meant["len"] //= 8
    return meant


def _number(line: int, name: str, value: object) -> int:
    if isinstance(value, str):
        if re.fullmatch(r"(0x)?[0-9a-f]{0,16}[xz][0-9a-fxz]{0,16}", value.lower().removeprefix("0x")):
            raise UnknownValueError(line, f"shows unknown bits (x or z) in {name}")
        if re.fullmatch(r"0[xX][0-9a-fA-F]{1,32}|0|[1-9][0-9]{0,19}", value):
            return int(value, 0)
    if not isinstance(value, int):
        raise TraceError(line, f'{name} is {repr(value)[:40]}, and a number is written as 31 or as "0x1f"')
    return value & WORD_MASK if -(2**63) <= value < 0 else int(value)

"""A row of a commit trace, in the schema that PTO's simulators share, and the rows that the model writes."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import UNSET, UnsetType

from avs.model import Commit, Word
from avs.model.access import Access
from avs.model.commit import Operand
from avs.model.registers import GPR_COUNT, PUSH_U

DOUBLEWORD = 8
_Number: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]


class Row(msgspec.Struct, kw_only=True, gc=False):
    """Version 1.0 of the schema, with those of the producers' own fields that bear on a verdict."""

    cycle: int = 0
    pc: _Number
    insn: _Number
    len: Literal[0, 2, 4, 6, 8]
    wb_valid: Literal[0, 1]
    wb_rd: _Number = 0
    wb_data: _Number = 0
    mem_valid: Literal[0, 1] = 0
    mem_is_store: Literal[0, 1] | UnsetType = UNSET
    mem_addr: _Number = 0
    mem_wdata: _Number = 0
    mem_rdata: _Number = 0
    mem_size: _Number = 0
    trap_valid: Literal[0, 1] = 0
    trap_cause: _Number = 0
    traparg0: _Number | UnsetType = UNSET
    next_pc: _Number | UnsetType = UNSET
    template_kind: int | UnsetType = UNSET
    """Not 0 on the rows into which LinxCore expands a frame command, whose `insn` it makes up."""
    schema_version: Literal["1.0"] | UnsetType = UNSET

    @property
    def word(self) -> Word:
        """A core may show the bytes that it fetched after a short instruction."""
        return Word(self.insn & (1 << 8 * self.len) - 1, self.len)

    @property
    def has_effect(self) -> bool:
        return bool(self.wb_valid or self.mem_valid or self.trap_valid)


NumberedRow: TypeAlias = tuple[int, Row]
"""With its line, counted from 1."""


def rows_of(commit: Commit, cycle: int = 0) -> list[Row]:
    """A row holds one result and one access of up to eight bytes, so an instruction with more has several rows."""
    writes, accesses = kept_writes(commit), [piece for access in _traced(commit) for piece in _pieces(access)]
    pc, (insn, size) = commit.address, commit.word
    made = [
        Row(cycle=cycle, pc=pc, insn=insn, len=size, wb_valid=0, mem_is_store=0, traparg0=0, next_pc=pc)  # type: ignore[arg-type]
        for _ in range(max(len(writes), len(accesses), 1))
    ]
    for row, (code, value) in zip(made, writes, strict=False):
        row.wb_valid, row.wb_rd, row.wb_data = 1, code, value
    for row, (address, data, is_store) in zip(made, accesses, strict=False):
        value = int.from_bytes(data, "little")
        row.mem_valid, row.mem_is_store, row.mem_addr, row.mem_size = 1, 1 if is_store else 0, address, len(data)
        row.mem_wdata, row.mem_rdata = (value, 0) if is_store else (0, value)
    last = made[-1]
    last.next_pc = commit.next_address
    if fault := commit.fault:
        last.trap_valid, last.trap_cause, last.traparg0 = 1, fault.trap, fault.address
    return made


def is_kept(code: int) -> bool:
    """Whether a result with this destination goes anywhere."""
    return 0 < code < GPR_COUNT or code >= PUSH_U


def kept_writes(commit: Commit) -> list[Operand]:
    return [write for write in commit.writes if is_kept(write.code)]


def _traced(commit: Commit) -> list[Access]:
    """The schema has no place for tiles, so a tile operation shows only its stores."""
    return [access for access in commit.accesses if access.is_store or not commit.tiles]


def _pieces(access: Access) -> Iterator[Access]:
    address, data, is_store = access
    at = 0
    while at < len(data):
        size = min(DOUBLEWORD, 1 << (len(data) - at).bit_length() - 1)
        yield Access(address + at, data[at : at + size], is_store)
        at += size

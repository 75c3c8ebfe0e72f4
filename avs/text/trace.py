"""A commit as a line of a trace: one for people, or rows in the schema that PTO's simulators share."""

from collections.abc import Iterator

import msgspec

from avs.model import Commit, disassemble
from avs.model.access import Access
from avs.model.registers import DESTINATION_NAMES, GPR_COUNT, PUSH_U
from avs.model.system.registers import system_registers
from avs.model.tile.storage import HANDS

_DOUBLEWORD = 8


class Row(msgspec.Struct, kw_only=True):
    """Version 1.0 of the schema, with the two fields that most producers add."""

    cycle: int
    pc: int
    insn: int
    len: int
    wb_valid: int = 0
    wb_rd: int = 0
    wb_data: int = 0
    mem_valid: int = 0
    mem_is_store: int = 0
    mem_addr: int = 0
    mem_wdata: int = 0
    mem_rdata: int = 0
    mem_size: int = 0
    trap_valid: int = 0
    trap_cause: int = 0
    traparg0: int = 0
    next_pc: int


def rows(commit: Commit, cycle: int) -> list[Row]:
    """A row holds one result and one access of up to eight bytes, so an instruction with more has several rows."""
    writes, accesses = _kept_writes(commit), [piece for access in _traced(commit) for piece in _pieces(access)]
    made = [
        Row(cycle=cycle, pc=commit.address, insn=commit.word.bits, len=commit.word.size, next_pc=commit.address)
        for _ in range(max(len(writes), len(accesses), 1))
    ]
    for row, (code, value) in zip(made, writes, strict=False):
        row.wb_valid, row.wb_rd, row.wb_data = 1, code, value
    for row, (address, data, is_store) in zip(made, accesses, strict=False):
        value = int.from_bytes(data, "little")
        row.mem_valid, row.mem_is_store, row.mem_addr, row.mem_size = 1, int(is_store), address, len(data)
        row.mem_wdata, row.mem_rdata = (value, 0) if is_store else (0, value)
    last = made[-1]
    last.next_pc = commit.next_address
    if fault := commit.fault:
        last.trap_valid, last.trap_cause, last.traparg0 = 1, fault.trap, fault.address
    return made


def line(commit: Commit) -> str:
    """The address, the word and its text; then its effects, if it has any."""
    effects = ", ".join(_effects(commit))
    word, text = (str(commit.word), disassemble(commit.word)) if commit.word.size else ("-", "(nothing fetched)")
    return f"{commit.address:08x}  {word:<18}  {text}" + (f"  // {effects}" if effects else "")


def _kept_writes(commit: Commit) -> list[tuple[int, int]]:
    return [(code, value) for code, value in commit.writes if 0 < code < GPR_COUNT or code >= PUSH_U]


def _traced(commit: Commit) -> list[Access]:
    """The schema has no place for tiles, so a tile operation shows only its stores."""
    return [access for access in commit.accesses if access.is_store or not commit.tiles]


def _pieces(access: Access) -> Iterator[Access]:
    address, data, is_store = access
    at = 0
    while at < len(data):
        size = min(_DOUBLEWORD, 1 << (len(data) - at).bit_length() - 1)
        yield Access(address + at, data[at : at + size], is_store)
        at += size


def _effects(commit: Commit) -> Iterator[str]:
    if commit.fault and commit.trap:
        yield f"{commit.fault.code} ({commit.trap.rule})"
    yield from (f"{DESTINATION_NAMES[code]} = {value:#x}" for code, value in _kept_writes(commit))
    yield from (f"{system_registers()[address].name} = {value:#x}" for address, value in commit.system_writes.items())
    stores = [access for access in commit.accesses if access.is_store]
    if len(stores) == 1 and len(stores[0].data) <= _DOUBLEWORD:
        yield f"[{stores[0].address:#x}] = {int.from_bytes(stores[0].data, 'little'):#x}"
    elif stores:
        yield f"{sum(len(each.data) for each in stores)} bytes stored from {min(each.address for each in stores):#x}"
    for hand, tile in commit.tiles.results if commit.tiles else ():
        yield f"{HANDS[hand]} = {tile.dtype} {tile.valid[0]}x{tile.valid[1]}"
    if commit.flags:
        yield f"flags |= {commit.flags:#x}"

"""A commit as a line of a listing, for people."""

from collections.abc import Iterator

from avs.dut_adapters.trace.row import DOUBLEWORD, kept_writes
from avs.model import Commit, disassemble
from avs.model.registers import DESTINATION_NAMES
from avs.model.system.registers import system_registers
from avs.model.tile.storage import HANDS


def line(commit: Commit) -> str:
    """The address, the word and its text; then its effects, if it has any."""
    effects = ", ".join(_effects(commit))
    word, text = (str(commit.word), disassemble(commit.word)) if commit.word.size else ("-", "(nothing fetched)")
    return f"{commit.address:08x}  {word:<18}  {text}" + (f"  // {effects}" if effects else "")


def _effects(commit: Commit) -> Iterator[str]:
    if commit.fault and commit.trap:
        yield f"{commit.fault.code} ({commit.trap.rule})"
    yield from (f"{DESTINATION_NAMES[code]} = {value:#x}" for code, value in kept_writes(commit))
    yield from (f"{system_registers()[address].name} = {value:#x}" for address, value in commit.system_writes.items())
    stores = [access for access in commit.accesses if access.is_store]
    if len(stores) == 1 and len(stores[0].data) <= DOUBLEWORD:
        yield f"[{stores[0].address:#x}] = {int.from_bytes(stores[0].data, 'little'):#x}"
    elif stores:
        yield f"{sum(len(each.data) for each in stores)} bytes stored from {min(each.address for each in stores):#x}"
    for hand, tile in commit.tiles.results if commit.tiles else ():
        yield f"{HANDS[hand]} = {tile.dtype} {tile.valid[0]}x{tile.valid[1]}"
    if commit.flags:
        yield f"flags |= {commit.flags:#x}"

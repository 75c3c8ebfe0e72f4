"""From the difference between two states to the entries of a `given` or an `expect`."""

from collections.abc import Iterator, Mapping, Set
from typing import TypeAlias

from avs.case import EXACT, RESERVATION, Leeway
from avs.model import Memory, State, Tile
from avs.model.bits import WORD_MASK, signed
from avs.model.registers import GPR_NAMES
from avs.model.system.registers import held, stored_registers
from avs.model.tile.storage import PE_BITS, SHARED_TILE_NAMES, TILE_NAMES, SharedTile
from avs.vector_file.byte_runs import folded
from avs.vector_file.core_state import named_changes
from avs.vector_file.read_state import IGNORING, OPEN_BYTE, UNALLOCATED
from avs.vector_file.read_tile import OPEN
from avs.vector_file.write_tile import flow, write_tile

Entries: TypeAlias = dict[tuple[str, str], str]
"""Text by section (`tiles`, `memory`, `system_registers`, `pes`, or none) and key."""

_LONGEST_GAP = 8
"""Changed bytes that lie this close are written as one run."""
_LARGE, _LONGEST_FOLDED_GAP = 256, 2**16
"""So many changed bytes are written as one run, gaps and all, since those may repeat too."""


def write_changes(before: State, after: State, leeway: Leeway = EXACT, hidden: Set[str] = frozenset()) -> Entries:
    """All that differs, is left open or is among `hidden`, but for TPC, whose default is the caller's to know."""
    entries: Entries = {}
    for name, old, new in zip(GPR_NAMES, before.gpr, after.gpr, strict=True):
        if old != new or name in leeway.bits:
            entries["", name] = write_word(new, leeway.bits.get(name, 0))
    for name, old_queue, queue in ("t", before.t, after.t), ("u", before.u, after.u):
        open_bits = [leeway.bits.get(f"{name}#{age + 1}", 0) for age in range(len(queue))]
        if old_queue != queue or any(open_bits):
            entries["", name] = "[" + ", ".join(map(write_word, queue, open_bits)) + "]"
    if before.core_state != after.core_state or "core_state" in leeway.bits:
        open_state = leeway.bits.get("core_state", 0)
        keys = named_changes(before.core_state, after.core_state, open_state)
        entries |= {
            ("", key): text for key, text in (keys or {"core_state": write_word(after.core_state, open_state)}).items()
        }
    for name in "memory_size", "tile_capacity":
        if getattr(before, name) != getattr(after, name):
            entries["", name] = str(getattr(after, name))
    entries.update(_tiles(TILE_NAMES, before.tiles, after.tiles, leeway))
    entries.update(_tiles(SHARED_TILE_NAMES, before.shared_tiles, after.shared_tiles, leeway))
    entries.update(_memory(before.memory, after.memory, leeway.memory))
    entries.update(_hidden(before, after, leeway, hidden))
    entries.update(_pes(before, after))
    return entries


def _hidden(before: State, after: State, leeway: Leeway, hidden: Set[str]) -> Iterator[tuple[tuple[str, str], str]]:
    if before.reservation != after.reservation or RESERVATION in hidden:
        yield ("", RESERVATION), UNALLOCATED if after.reservation is None else hex(after.reservation)
    speaks = hidden or before.system_registers != after.system_registers or leeway.bits
    for name, address in stored_registers().items() if speaks else ():
        if held(before, address) != held(after, address) or name in hidden or name in leeway.bits:
            yield ("system_registers", name), write_word(held(after, address), leeway.bits.get(name, 0))


def _pes(before: State, after: State) -> Iterator[tuple[tuple[str, str], str]]:
    for pe in range(1, len(PE_BITS)) if after.pes_differ else ():
        own = {
            GPR_NAMES[number]: write_word(value)
            for (owner, number), value in sorted(after.pe_gprs.items())
            if owner == pe and before.pe_gprs.get((pe, number)) != value
        }
        copies = {
            TILE_NAMES[number]: write_tile("", tile.others[pe], EXACT, flat=True)
            for number, tile in sorted(after.tiles.items())
            if pe in tile.others and (before.tiles.get(number) != tile)
        }
        if own or copies:
            yield ("pes", str(pe)), flow(own | ({"tiles": flow(copies)} if copies else {}))


def write_word(value: int, open_bits: int = 0) -> str:
    if open_bits == WORD_MASK:
        return OPEN
    if open_bits:
        return f"{value & ~open_bits:#x} {IGNORING} {open_bits:#x}"
    return str(signed(value)) if -256 < signed(value) < 128 else hex(value)


def _tiles(
    names: tuple[str, ...],
    before: Mapping[int, Tile | SharedTile],
    after: Mapping[int, Tile | SharedTile],
    leeway: Leeway,
) -> Iterator[tuple[tuple[str, str], str]]:
    for number in sorted(before.keys() | after.keys()):
        name = names[number]
        if number not in after:
            yield ("tiles", name), UNALLOCATED
        elif before.get(number) != after[number] or name in leeway.elements or name in leeway.ulps:
            yield ("tiles", name), write_tile(name, after[number], leeway)


def _memory(before: Memory, after: Memory, open_bytes: frozenset[int]) -> Iterator[tuple[tuple[str, str], str]]:
    addresses = sorted(open_bytes.union(before.differing(after)))
    folds = len(addresses) >= _LARGE and not open_bytes
    runs: list[list[int]] = []
    for address in addresses:
        if runs and address - runs[-1][1] <= (_LONGEST_FOLDED_GAP if folds else _LONGEST_GAP):
            runs[-1][1] = address
        else:
            runs.append([address, address])
    for first, last in runs:
        data = after.read(first, last - first + 1)
        if not open_bytes:
            yield ("memory", hex(first)), folded(data)
            continue
        digits = [OPEN_BYTE if address in open_bytes else f"{byte:02x}" for address, byte in enumerate(data, first)]
        yield ("memory", hex(first)), " ".join("".join(digits[n : n + 8]) for n in range(0, len(digits), 8))

"""The one way in which instructions reach memory: what faults, and what a write does to the reservation.

Addresses wrap at 64 bits. An instruction that makes several accesses calls `check` on each, in the order in which
they would fault, before it makes the first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from avs.model.bits import WORD_MASK
from avs.model.faults import require
from avs.model.rule import Rule
from avs.model.state import RING_MASK, State

if TYPE_CHECKING:
    from avs.model.core import Core

LINE_SIZE = 64
"""A reservation covers the aligned line of this many bytes around the address that was loaded."""
FIRST_APPLICATION_RING = 2
APPLICATION_MEMORY_SIZE = 3072
_from_bytes = int.from_bytes


class Access(NamedTuple):
    address: int
    data: bytes
    is_store: bool


def reach(state: State) -> int:
    """How many bytes, from address 0, the current ring may access."""
    if state.core_state & RING_MASK < FIRST_APPLICATION_RING:
        return state.memory_size
    return min(state.memory_size, APPLICATION_MEMORY_SIZE)


def check(core: Core, address: int, size: int, alignment: int = 1) -> int:
    """Fault unless the bytes may be accessed. Returns the wrapped address."""
    address &= WORD_MASK
    if address % alignment:
        require(False, Rule.ACCESS_ALIGNED, address=address)
    if address + size > reach(core.state):
        require(False, Rule.ACCESS_IN_MEMORY, address=address)
    return address


def check_each(core: Core, addresses: NDArray[np.uint64], size: int) -> None:
    """`check` an aligned element at each address, in row-major order."""
    suspects = addresses[(addresses % np.uint64(size) != 0) | (addresses > reach(core.state) - size)]
    if suspects.size:
        check(core, int(suspects[0]), size, size)


def read(core: Core, address: int, size: int, alignment: int = 1) -> bytes:
    address = check(core, address, size, alignment)
    data = core.state.memory.read(address, size)
    if core.commit is not None:
        core.commit.accesses.append(Access(address, data, is_store=False))
    return data


def write(core: Core, address: int, data: bytes, alignment: int = 1) -> None:
    address = check(core, address, len(data), alignment)
    overwrite(core, address, data)
    if core.commit is not None:
        core.commit.accesses.append(Access(address, data, is_store=True))


def overwrite(core: Core, address: int, data: bytes) -> None:
    """The effects of a write, for a caller that has checked it and that tells the commit itself."""
    state, line, end = core.state, address - address % LINE_SIZE, address + len(data)
    state.memory.write(address, data)
    while line < end:
        if line == state.reservation:
            state.reservation = None
        if line in core.snoops:
            core.snoops[line](address, data)
        line += LINE_SIZE


def load(core: Core, address: int, size: int) -> int:
    """An aligned little-endian value, zero-extended."""
    return _from_bytes(read(core, address, size, size), "little")


def store(core: Core, address: int, size: int, value: int) -> None:
    """Store a value's low bytes at an aligned address."""
    write(core, address, (value & WORD_MASK).to_bytes(8, "little")[:size], size)


def line_of(address: int) -> int:
    return address - address % LINE_SIZE

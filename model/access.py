"""The one way in which instructions reach memory: what faults, and what a write does to the reservation.

Addresses wrap at 64 bits. An instruction that makes several accesses calls `check` on each, in the order in which
they would fault, before it makes the first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from avs.model.bits import WORD_MASK, unsigned
from avs.model.faults import require
from avs.model.rule import Rule
from avs.model.state import State

if TYPE_CHECKING:
    from avs.model.core import Core

LINE_SIZE = 64
"""A reservation covers the aligned line of this many bytes around the address that was loaded."""
FIRST_APPLICATION_RING = 2
APPLICATION_MEMORY_SIZE = 3072


def reach(state: State) -> int:
    """How many bytes, from address 0, the current ring may access."""
    if state.ring < FIRST_APPLICATION_RING:
        return state.memory_size
    return min(state.memory_size, APPLICATION_MEMORY_SIZE)


def check(core: Core, address: int, size: int, alignment: int = 1) -> int:
    """Fault unless the bytes may be accessed. Returns the wrapped address."""
    address &= WORD_MASK
    require(address % alignment == 0, Rule.ACCESS_ALIGNED, address=address)
    require(address + size <= reach(core.state), Rule.ACCESS_IN_MEMORY, address=address)
    return address


def check_each(core: Core, addresses: NDArray[np.uint64], size: int) -> None:
    """`check` an aligned element at each address, in row-major order."""
    suspects = addresses[(addresses % np.uint64(size) != 0) | (addresses > reach(core.state) - size)]
    if suspects.size:
        check(core, int(suspects[0]), size, size)


def read(core: Core, address: int, size: int, alignment: int = 1) -> bytes:
    return core.state.memory.read(check(core, address, size, alignment), size)


def write(core: Core, address: int, data: bytes, alignment: int = 1) -> None:
    address = check(core, address, len(data), alignment)
    core.state.memory.write(address, data)
    line = core.reservation
    if line is not None and address < line + LINE_SIZE and line < address + len(data):
        core.reservation = None


def load(core: Core, address: int, size: int) -> int:
    """An aligned little-endian value, zero-extended."""
    return int.from_bytes(read(core, address, size, size), "little")


def store(core: Core, address: int, size: int, value: int) -> None:
    """Store a value's low bytes at an aligned address."""
    write(core, address, unsigned(value, 8 * size).to_bytes(size, "little"), size)


def line_of(address: int) -> int:
    return address - address % LINE_SIZE

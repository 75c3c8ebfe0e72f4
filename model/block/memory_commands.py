"""MCOPY and MSET."""

from dataclasses import dataclass

from avs.model import access
from avs.model.bits import WORD_MASK
from avs.model.block.sequencer import begin_command
from avs.model.core import Core
from avs.model.faults import LimitError, require
from avs.model.fields import Source
from avs.model.forms import Edge, Form, Shape, Unit
from avs.model.readings import Reading
from avs.model.registers import GPR_COUNT
from avs.model.rule import Rule
from avs.model.spec import FROM_0_59

LONGEST_FILL = 63
MOST_COPIED = 16 * 2**20
"""Ours, not the specification's: in a large memory, one word could otherwise ask for exabytes."""
_WIDEST_STEP = 8


@dataclass(slots=True)
class Copy:
    """What an MCOPY has left to do."""

    pc: int
    destination: int
    source: int
    length: int


def _count(core: Core, mnemonic: str, size: int) -> None:
    core.bytes_copied += size
    if core.bytes_copied > MOST_COPIED:
        raise LimitError(f"the model's {mnemonic} moves at most {MOST_COPIED >> 20} MiB in one program")


def copy_memory(core: Core, destination: int, source: int, length: int) -> None:
    """Copies upwards in steps of 8 bytes, then 4, 2 and 1. After a fault and ACRE, it goes on from that step."""
    begin_command(core)
    if not core.sequencer.copy:
        require(max(destination, source) + length <= WORD_MASK, Rule.COPY_DOES_NOT_WRAP)
        require(abs(destination - source) >= length, Rule.COPY_RANGES_DISJOINT)
        core.sequencer.copy = Copy(core.state.tpc, destination, source, length)
    copy = core.sequencer.copy
    require(copy.pc == core.state.tpc, Rule.ONE_COPY_AT_A_TIME)
    while copy.length:
        step = min(_WIDEST_STEP, 1 << (copy.length.bit_length() - 1))
        within_reach = min(copy.length, access.reach(core.state) - max(copy.destination, copy.source))
        size = max(step, within_reach - within_reach % _WIDEST_STEP)  # The steps that cannot fault, all at once.
        _count(core, "MCOPY", size)
        access.write(core, copy.destination, access.read(core, copy.source, size))
        copy.destination, copy.source, copy.length = copy.destination + size, copy.source + size, copy.length - size
    core.sequencer.copy = None


def fill_memory(core: Core, destination: int, value: int, length: int) -> None:
    begin_command(core)
    is_unlimited = FROM_0_59.has(core.isa.release)
    if length > LONGEST_FILL or (length and is_unlimited):
        require(is_unlimited or core.follows(Reading.MSET_UNLIMITED), Rule.FILL_WITHIN_LIMIT)
        require(destination + length <= WORD_MASK, Rule.FILL_WITHIN_LIMIT)
        access.check(core, destination, length)
        _count(core, "MSET", length)
    if length:
        access.write(core, destination, bytes([value & 0xFF]) * length)


def three_sources(codes: range) -> Shape:
    fields = (Source(f"RegSrc{n}", bits, allowed=codes) for n, bits in enumerate(["19:15", "24:20", "31:27"]))
    return Shape(32, " [{RegSrc0}, {RegSrc1}, {RegSrc2}]", *fields)


_SHAPE = three_sources(range(GPR_COUNT))
FORMS = [
    Form("MCOPY", Unit.BLOCK, 0x0000_0031, _SHAPE, copy_memory, edge=Edge.IMPLIED),
    Form("MSET", Unit.BLOCK, 0x0000_1031, _SHAPE, fill_memory, edge=Edge.IMPLIED),
]

MEANINGS = {
    "MCOPY": (
        "Copies RegSrc2 bytes from the address in RegSrc1 to the address in RegSrc0, upward, in steps of 8 bytes and "
        "then 4, 2 and 1. After a fault and ACRE, it goes on from the step that faulted."
    ),
    "MSET": "Fills RegSrc2 bytes at the address in RegSrc0 with the low byte of RegSrc1.",
}

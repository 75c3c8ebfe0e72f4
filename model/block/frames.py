"""FENTRY, FEXIT and FRET: a run of registers saved to, or restored from, the top of a stack frame.

They move `sp` first (E3) and then take one slot at a time. What a fault interrupts stays done, and the same command,
tried again after ACRE, goes on from there.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from avs.model import access
from avs.model.bits import parse_integer
from avs.model.block.sequencer import begin_command, require_even, set_return_address
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Field, Register
from avs.model.forms import Edge, Form, Shape, Unit
from avs.model.registers import GPR_COUNT, RA, SP
from avs.model.rule import Rule

SLOT_SIZE = 8
FRAME_REGISTERS = range(SP + 1, GPR_COUNT)


class Command(StrEnum):
    """In the order of their codes."""

    ENTRY = "FENTRY"
    EXIT = "FEXIT"
    RETURN_BY_ADDRESS = "FRET.RA"
    RETURN_BY_STACK = "FRET.STK"


@dataclass(slots=True)
class Frame:
    command: Command
    pc: int
    remaining: list[tuple[int, int]]
    """Each register that is still to move, and if it is to be saved, the value that it had at the start."""
    slot: int
    """The address of the last one that did move."""
    target: int | None


def register_run(first: int, last: int) -> list[int]:
    """From one register to another, wrapping from the last GPR to the first after `sp`."""
    if first <= last:
        return list(range(first, last + 1))
    return [*range(first, FRAME_REGISTERS.stop), *range(FRAME_REGISTERS.start, last + 1)]


def _begin(command: Command, core: Core, first: int, last: int, size: int) -> Frame:
    numbers = register_run(first, last)
    require(size >= SLOT_SIZE * len(numbers), Rule.FRAME_HOLDS_REGISTERS)
    target = None
    if command is Command.RETURN_BY_ADDRESS:
        target = core.sequencer.return_address
        require_even(target)
    caller_sp = core.read(SP) + (0 if command is Command.ENTRY else size)
    core.write(SP, caller_sp - size if command is Command.ENTRY else caller_sp)
    remaining = [(number, core.read(number) if command is Command.ENTRY else 0) for number in numbers]
    return Frame(command, core.state.tpc, remaining, caller_sp, target)


def _restore(core: Core, frame: Frame, number: int, value: int) -> None:
    if number != RA:
        core.write(number, value)
        return
    if frame.command is Command.RETURN_BY_STACK:
        require_even(value)
        frame.target = value
    set_return_address(core, value)


def move_frame(command: Command, core: Core, first: int, last: int, size: int) -> None:
    begin_command(core)
    frame = core.sequencer.frame = core.sequencer.frame or _begin(command, core, first, last, size)
    is_same = (frame.command, frame.pc) == (command, core.state.tpc)
    require(is_same, Rule.ONE_FRAME_COMMAND_AT_A_TIME)
    while frame.remaining:
        (number, value), slot = frame.remaining[0], frame.slot - SLOT_SIZE
        if command is Command.ENTRY:
            access.store(core, slot, SLOT_SIZE, value)
        else:
            _restore(core, frame, number, access.load(core, slot, SLOT_SIZE))
        frame.remaining, frame.slot = frame.remaining[1:], slot
    core.sequencer.frame = None
    if frame.target is not None:
        core.next_tpc = frame.target


class _Size(Field):
    """Encoded in slots, and written in bytes."""

    def spell(self, code: int) -> str:
        return super().spell(code * SLOT_SIZE)

    def parse(self, text: str) -> int:
        slots, spare = divmod(parse_integer(text), SLOT_SIZE)
        if spare or not 0 <= slots < 1 << self.width:
            raise ValueError(
                f"a frame takes a multiple of {SLOT_SIZE} bytes below {SLOT_SIZE << self.width}, not {text}"
            )
        return slots


def _form(code: int, command: Command) -> Form:
    role = "Src" if command is Command.ENTRY else "Dst"
    first = Register(f"{role}Begin", "19:15", allowed=(RA,) if command is Command.RETURN_BY_STACK else FRAME_REGISTERS)
    last = Register(f"{role}End", "24:20", allowed=FRAME_REGISTERS)
    size = _Size("uimm", "11:7 31:25", scale=SLOT_SIZE)
    shape = Shape(32, f" [{{{first.name}}} ~ {{{last.name}}}], sp!, {{uimm}}", first, last, size)
    return Form(
        command.value, Unit.BLOCK, 0x0000_0041 | code << 12, shape, partial(move_frame, command), edge=Edge.IMPLIED
    )


FORMS = [_form(code, command) for code, command in enumerate(Command)]

MEANINGS = {
    "FENTRY": "Lowers sp by uimm, and saves a run of registers.",
    "FEXIT FRET.*": "Raises sp by uimm, and restores a run of registers.",
    "*": (
        "The first register's slot is the top 8 bytes of the frame, and the others follow downward. The run wraps "
        "from x3 to a0. After a fault and ACRE, it goes on from the slot that faulted."
    ),
    "FRET.RA": "It then goes to the return address as it was before the restore.",
    "FRET.STK": "It then goes to the address that it restored to ra.",
}

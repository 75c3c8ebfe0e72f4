"""A generated program as an image that checks itself, for a device that loads programs."""

from avs.dut_adapters.elf.code import jump_code, machine_code
from avs.dut_adapters.elf.image import (
    FINISHER_ADDRESS,
    FINISHER_FAIL,
    FINISHER_PASS,
    NAMING_SYMBOLS,
    RESULT,
    RESULT_SIZE,
    STOP,
    Access,
    Image,
    Segment,
    next_page,
)
from avs.generate.layout import BASE, SIGNATURE, STACK_BYTES
from avs.generate.program import Program
from avs.model.access import LINE_SIZE
from avs.model.bits import signed

NEEDS = "C.BSTART", "HL.LIU", "SUBI", "SDI", "SWI", "SETC.EQ"
"""Beyond what any generated program does."""
_SIGNATURE_BYTES = 8


def executable(program: Program, load_address: int) -> Image:
    """The data and the stack come first, so that the code which aims at them does not depend on its own length."""
    base = load_address + STACK_BYTES + LINE_SIZE  # The signature is stored at the end of that line.
    data = bytes(base - load_address) + program.data
    start = next_page(load_address + len(data))
    prologue = machine_code(f"C.BSTART.STD FALL; hl.liu {base}, ->{BASE}; subi {BASE}, {LINE_SIZE}, ->sp; C.BSTOP")
    low = signed(program.signature, 32)
    decision = machine_code(
        f"sdi {SIGNATURE}, [{BASE}, -1]; hl.lis {signed(program.signature - low >> 32, 32)}, ->a0; hl.lis {low}, ->a1;"
        f"slli a0, 32, ->a0; add a0, a1, ->a0; setc.eq a0, {SIGNATURE}; C.BSTOP"
    )
    failure = _finish(FINISHER_FAIL)
    branch = machine_code(f"C.BSTART COND, {(2 + len(decision) + len(failure)) // 2}")
    before_stop = prologue + program.code + branch + decision + failure
    text = before_stop + _finish(FINISHER_PASS)
    segments = [
        Segment(".data", load_address, data, len(data), Access.READ | Access.WRITE),
        Segment(".text", start, text, len(text), Access.READ | Access.EXECUTE),
    ]
    symbols = {"_start": start, STOP: start + len(before_stop), NAMING_SYMBOLS[program.case.tile_naming]: 0}
    symbols |= {RESULT: base - _SIGNATURE_BYTES, RESULT_SIZE: _SIGNATURE_BYTES + len(program.data)}
    return Image(start, segments, symbols)


def _finish(status: int) -> bytes:
    store = f"C.BSTART.STD FALL; hl.liu {FINISHER_ADDRESS}, ->a0; hl.liu {status}, ->a1; swi a1, [a0, 0]; C.BSTOP"
    return machine_code(store) + jump_code(0)

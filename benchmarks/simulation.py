"""What `avs simulate` spends on one instruction of a loop, against tinyrv."""

import sys
from collections.abc import Iterator

from benchmarks import tinyrv_loop
from benchmarks.measure import AVS, Job, Lab, Row, compared

_TURNS = 100_000
_USUAL = "andi a2, 0xf8, ->a0; ldi [a0, 64], ->t; add a3, t#1, ->a3; xor a3, a2, ->a4; sdi a4, [a0, 128]"
_LOOPS = {
    "loads, arithmetic, stores and a branch": (_USUAL, "C.BSTOP"),
    "the same, with no `BSTOP`": (_USUAL, "C.BSTART.STD FALL"),
    "compressed instructions": (
        "c.ldi [a0, 8], ->t; c.add t#1, a3, ->t; c.addi t#1, 3, ->t; c.movr t#1, ->a3; c.sdi t#1, [a0, 9]",
        "C.BSTOP",
    ),
    "32-bit operations": (
        "andiw a2, 0xf8, ->a0; lwi [a0, 64], ->a5; addw a3, a5, ->a3; sraiw a3, 3, ->a4; swi a4, [a0, 128]",
        "C.BSTOP",
    ),
    "multiplication and division": (
        "mul a2, a2, ->a4; madd a4, a2, a3, ->a3; mulw a3, a2, ->a5; divu a3, a2, ->a6; rem a3, a2, ->a7",
        "C.BSTOP",
    ),
}
_LENGTH = 9
"""Of one turn, with its start, its count, its condition and its end."""


def loops(lab: Lab) -> Iterator[Row]:
    """Each job is also run for one turn, and that time is taken off."""
    counts = _TURNS + 1, 1
    peer = [lab.command(sys.executable, "-m", tinyrv_loop.__name__, str(turns)) for turns in counts]
    for name, (body, end) in _LOOPS.items():
        long, short, peer_long, peer_short = lab.best(*(_simulation(lab, body, end, each) for each in counts), *peer)
        ours = long.less(short).per(_TURNS * _LENGTH)
        theirs = peer_long.less(peer_short).per(_TURNS * tinyrv_loop.LENGTH)
        yield compared(f"`avs simulate`, one instruction: {name}", ours, "tinyrv", theirs, at_most=0.5)


def _simulation(lab: Lab, body: str, end: str, turns: int) -> Job:
    source, program = lab.folder / f"{turns}.s", lab.folder / f"{turns}.elf"
    loop = f"loop: C.BSTART COND, loop; {body}; subi a2, 1, ->a2; setc.ne a2, zero; {end}"
    source.write_text(f"C.BSTART.STD FALL; hl.liu {turns}, ->a2; C.BSTOP\n{loop}\n")
    lab.command(*AVS, "asm", source, "-o", program)()
    return lab.command(*AVS, "simulate", program)

"""The peer of `avs simulate`: tinyrv, a RISC-V simulator in plain Python, on a loop of so many turns."""

import struct
import sys
from importlib import import_module

_START, _TURNS, _SUM = 0x10000, 12, 13
_LOOP = (
    0x0F867513,  # andi a0, a2, 0xf8
    0x20053283,  # ld t0, 512(a0)
    0x005686B3,  # add a3, a3, t0
    0x00C6C733,  # xor a4, a3, a2
    0x40E53023,  # sd a4, 1024(a0)
    0xFFF60613,  # addi a2, a2, -1
    0xFE0614E3,  # bnez a2, back to the start
)
LENGTH = len(_LOOP)


def main(turns: int) -> None:
    core = import_module("tinyrv").sim(xlen=64)
    core.copy_in(_START, struct.pack(f"<{LENGTH}I", *_LOOP))
    core.copy_in(512, struct.pack("<Q", 1) * 32)
    core.pc, core.x[_TURNS] = _START, turns
    for _ in range(turns * LENGTH):
        core.step(trace=False)
    if (core.pc, core.x[_SUM]) != (_START + 4 * LENGTH, turns):
        sys.exit("the loop did not run to its end")


if __name__ == "__main__":
    main(int(sys.argv[1]))

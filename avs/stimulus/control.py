"""The words and states from which programs about bundles, rings and traps are put together."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from avs.model import State
from avs.model.registers import GPR_NUMBERS
from avs.stimulus.trial import Code, Trial, state

STANDARD, FLOATING, SYSTEM = "BSTART.STD FALL", "BSTART.FP FALL", "BSTART.SYS FALL"
ELEMENT, TRANSFER, MATRIX = "BSTART.VEC TADD, U32", "BSTART.TLOAD U32", "BSTART.TMATMUL S8"
SCALAR_STARTS = {"a standard": STANDARD, "a floating": FLOATING, "a system": SYSTEM}
TILE_STARTS = {"an element": ELEMENT, "a memory": TRANSFER, "a matrix": MATRIX}
STARTS = SCALAR_STARTS | TILE_STARTS

ENTER_BODY = "csel zero, zero, zero, ->zero"
"""Any scalar instruction ends a bundle's header."""
TAKE = "setc.eq zero, zero"
FOR_NO_PE = "B.IOT T#1, mask=0000"
"""With it, a tile bundle commits and does nothing."""
SHOW_CONTROL_WORD = "lsrget 2, ->s2"
SHOW_BUNDLE = f"lsrget 0, ->s0; lsrget 1, ->s1; {SHOW_CONTROL_WORD}"
RETURN = f"{SYSTEM}; acre 0"
"""The shortest handler."""

DATA = 0x400
"""Memory that is apart from the code."""
HANDLER = 0x200
"""Where a trap's vector points."""


def code_address(rng: Random) -> int:
    """An even address, clear of the program and its data."""
    return rng.randrange(0xA00, 0xBFE, 2)


def programs(rows: Mapping[str, str | Code], given: State | None = None, **intent: Any) -> Iterator[Trial]:
    """Named programs that start from one state, with one intent."""
    return (Trial(name, (given or state()).copy(), run, **intent) for name, run in rows.items())


def handled(name: str, given: State, run: Code, traps: int = 1, **intent: Any) -> Trial:
    """A trial that goes on after its traps. It gives rings 0 and 1 a vector, by `x2` and `x3`, and enters its ring."""
    setup, given = [SYSTEM, "ssrset x3, EVBASE_ACR0"], given.copy()
    given.gpr[GPR_NUMBERS["x3"]] = HANDLER
    if given.ring:
        setup += ["hl.ssrset x3, EVBASE_ACR1", "ssrset x2, CORE_STATE"]
        given.gpr[GPR_NUMBERS["x2"]], given.core_state = given.core_state, 0
    return Trial(name, given, [*setup, "BSTOP", *run], handled_traps=traps, **intent)

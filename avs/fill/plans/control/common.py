"""What the plans of this package share."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from avs.case import Leeway, Tag
from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.scene import Stage, recoded
from avs.model import PTO, FaultCode, State, Word, assemble
from avs.model.bits import WORD_MASK
from avs.model.forms import Unit
from avs.model.state import NUMERIC_FLAGS_SHIFT

ILLEGAL, CONTROL = FaultCode.ILLEGAL_INSTRUCTION, FaultCode.BUNDLE_CONTROL
ODD_TARGET = FaultCode.INSTRUCTION_PC

STANDARD, FLOATING, SYSTEM = "BSTART.STD FALL", "BSTART.FP FALL", "BSTART.SYS FALL"
TILE_STARTS = {"an element": "BSTART.VEC TADD, U32", "a memory": "BSTART.TLOAD U32", "a matrix": "BSTART.TMATMUL S8"}
ELEMENT = TILE_STARTS["an element"]
SCALAR_STARTS = {"a standard": STANDARD, "a floating": FLOATING, "a system": SYSTEM}
SHOW_CONTROL_WORD = "lsrget 2, ->a0"
ENTER_BODY = "csel zero, zero, zero, ->zero"
"""Any scalar instruction ends a bundle's header."""

LOWER_RINGS = 1, 2, 15
DATA = 0x400
"""Memory that is apart from the code."""


def plan(
    mnemonic: str, aspect: str, summary: str, trials: Callable[[Random], Iterable[Trial]], idle: bool = False
) -> Plan:
    """The plan with upstream's ID for an aspect. Most end in 001, which may be left out."""
    forms = PTO.by_mnemonic.get(mnemonic)
    group = "SYS" if forms and forms[0].unit is Unit.SYS else "BLOCK"
    serial = "" if aspect[-1].isdigit() and "-" in aspect else "-001"
    return Plan(f"PTO-AVS-{group}-{mnemonic.replace('.', '-')}-{aspect}{serial}", mnemonic, summary, trials, idle)


def decode_plan(mnemonic: str, stage: Stage) -> Plan:
    return encoding_plan(mnemonic, stage, among_bystanders=True)


def rule(text: str, fault: FaultCode | None = None, *tags: Tag) -> partial[Trial]:
    """Makes the trials of one rule, each from a name, a state and a program."""
    return partial(Trial, rule=text, fault=fault, tags=tags)


def in_ring(ring: int, given: State, flags: int = 0) -> State:
    given.core_state = flags << NUMERIC_FLAGS_SHIFT | ring
    return given


def holding(given: State, address: int, data: bytes) -> State:
    given.memory.write(address, data)
    return given


def word(rng: Random) -> int:
    """Neither zero nor a narrower value extended."""
    return rng.getrandbits(61) | 1 << 62


def code_address(rng: Random) -> int:
    """An even address, clear of the program and its data."""
    return rng.randrange(0xA00, 0xBFE, 2)


def any_value(*names: str) -> Leeway:
    return Leeway(bits=dict.fromkeys(names, WORD_MASK))


def altered(line: str, codes: dict[str, int]) -> Word:
    (original,) = assemble(line)
    return recoded(original, codes)

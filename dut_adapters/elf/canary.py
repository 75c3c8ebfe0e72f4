"""Small programs that find out, before any case runs, whether the device can run the code around the cases."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from avs.dut_adapters.device import DeviceUnavailableError, Mishap, MishapKind, Request
from avs.dut_adapters.elf.lowering import FILLER
from avs.dut_adapters.elf.program import Program, make_programs
from avs.dut_adapters.elf.target import Aid, Target
from avs.model import Memory, State, Tile, assemble
from avs.model.numerics.formats import PRED, U32
from avs.model.registers import GPR_COUNT
from avs.model.state import NUMERIC_FLAGS_SHIFT

BASIC_INSTRUCTIONS = "C.BSTART.STD, C.BSTART, C.BSTOP, LUI, ADDI, LWI and SWI"
_SOME_FLAGS = 0b10101 << NUMERIC_FLAGS_SHIFT
Execute = Callable[[Program], bytes | Mishap]


class _Canary(NamedTuple):
    needs: str
    state: State
    source: str = "addi a0, 1, ->a1"


def _canaries() -> dict[Aid | None, _Canary]:
    plain = State(tpc=0x100, gpr=[number * 0x0101_0203_0405_0607 for number in range(GPR_COUNT)])
    numbers = Tile(U32, np.arange(32, dtype=np.uint32).reshape(4, 8), np.ones((4, 8), bool), (3, 5), 128)
    predicate = replace(numbers, dtype=PRED, data=(numbers.data % 3 == 0).astype(np.uint8))
    return {
        None: _Canary(BASIC_INSTRUCTIONS, plain),
        Aid.DOUBLEWORDS: _Canary("LDI and SDI", plain),
        Aid.QUEUES: _Canary("loads to and stores from T and U", replace(plain, t=(1, 2, 3, 4), u=(5, 6, 7, 8))),
        Aid.LOW_MEMORY: _Canary("MCOPY, and RAM from address 0", replace(plain, memory=Memory({0x400: b"canary"}))),
        Aid.SYSTEM_REGISTERS: _Canary("C.BSTART.SYS, SSRGET and SSRSET", replace(plain, core_state=_SOME_FLAGS)),
        Aid.TRAPS: _Canary("a trap to EVBASE that fills TRAPNO, TRAPARG0 and EBARG_TPC", plain, str(FILLER)),
        Aid.RINGS: _Canary("HL.SSRGET, HL.SSRSET and a trap to ring 1", replace(plain, core_state=2), str(FILLER)),
        Aid.TILES: _Canary("TLOAD, TSTORE, B.DIM, B.IOT and B.IOR", replace(plain, tiles={0: numbers})),
        Aid.PREDICATES: _Canary("TCMPS, TSELS and B.DATR", replace(plain, tiles={0: predicate})),
        Aid.TILE_TRAPS: _Canary(
            "a trap that puts a rejected bundle aside (E15)",
            plain,
            "BSTART.TSTORE U8; B.IOT T#1, mask=1111, <last>; C.BSTOP",
        ),
    }


def _program(aid: Aid | None, canary: _Canary, target: Target) -> Program:
    """It uses no aid that is yet to be tried."""
    untried = list(Aid)[list(Aid).index(aid) + 1 if aid else 0 :]
    (program,), _ = make_programs([Request("canary", canary.state, assemble(canary.source))], target.without(*untried))
    return program


def canary_programs(target: Target) -> Iterator[tuple[str, Program]]:
    """Those that a device runs which has all that the target says, by name."""
    for aid, canary in _canaries().items():
        if aid not in target.lacks:
            yield aid or "basic", _program(aid, canary, target)


def try_canaries(target: Target, execute: Execute) -> tuple[Target, dict[Aid, str]]:
    """The target without the aids whose canaries fail, and a sentence on each of those."""
    complaints = {}
    for aid, canary in _canaries().items():
        if aid not in target.lacks and (mishap := _failure(_program(aid, canary, target), execute)):
            if aid is None:
                raise DeviceUnavailableError(f"it failed a program that needs only {canary.needs}: {mishap.with_log()}")
            target = target.without(aid)
            complaints[aid] = f"The canary for {aid} failed, which needs {canary.needs}: {mishap.why}."
    return target, complaints


def _failure(program: Program, execute: Execute) -> Mishap | None:
    result = execute(program)
    if isinstance(result, Mishap):
        return result
    if isinstance(replies := program.read(result), Mishap):
        return replies
    if program.misfits(result):
        return Mishap(MishapKind.BAD_ANSWER, "the state did not come back as it should")
    return None

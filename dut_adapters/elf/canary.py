"""Small programs that find out, before any case runs, whether the device can run the code around the cases."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import numpy as np

from avs.dut_adapters.device import DeviceUnavailableError, Mishap, MishapKind, Request, Unsupported
from avs.dut_adapters.elf.code import SLOT
from avs.dut_adapters.elf.image import RESULT, STOP
from avs.dut_adapters.elf.island import FILLER
from avs.dut_adapters.elf.machine import Board
from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.program import Batch, Program
from avs.dut_adapters.elf.raising import as_shown
from avs.dut_adapters.elf.replies import Remains, read_replies, spelt
from avs.dut_adapters.trace.verdict import Divergence
from avs.model import Commit, Memory, State, Tile, TileNaming, WatchedCore, assemble
from avs.model.numerics.formats import PRED, U32
from avs.model.registers import GPR_COUNT
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.storage import ALL_PES, SharedTile

BASIC_INSTRUCTIONS = "C.BSTART.STD, C.BSTOP, LUI, ADDI, LWI and SWI"
_SOME_FLAGS = 0b10101 << NUMERIC_FLAGS_SHIFT
_OUT_OF_ORDER = "C.BSTART DIRECT, -32; addi a0, 1, ->a1; C.BSTOP; C.BSTART.STD FALL; addi a1, 1, ->a0; C.BSTOP"
"""The second bundle lies before the first. The results show which ran first, even in a trace without markers."""
Execute: TypeAlias = Callable[[Program], Remains]


class Canary(NamedTuple):
    needs: str
    state: State
    source: str = "addi a0, 1, ->a1"

    @property
    def request(self) -> Request:
        return Request("canary", self.state, assemble(self.source))


def _canaries() -> dict[Aid | None, Canary]:
    plain = State(tpc=0x100, gpr=[number * 0x0101_0203_0405_0607 for number in range(GPR_COUNT)])
    numbers = Tile(U32, np.arange(32, dtype=np.uint32).reshape(4, 8), np.ones((4, 8), bool), (3, 5), 128)
    predicate = replace(numbers, dtype=PRED, data=(numbers.data % 3 == 0).astype(np.uint8))
    shared = SharedTile(replace(numbers, valid=numbers.shape), ALL_PES, published=True)
    return {
        None: Canary(BASIC_INSTRUCTIONS, plain),
        Aid.DOUBLEWORDS: Canary("LDI and SDI", plain),
        Aid.QUEUES: Canary("loads to and stores from T and U", replace(plain, t=(1, 2, 3), u=(5, 6, 7, 8))),
        Aid.LOW_MEMORY: Canary(
            "RAM from address 0", replace(plain, memory=Memory({0x400: b"canary"})), "lwi [zero, 0x100], ->a1"
        ),
        Aid.COPIES: Canary("MCOPY", plain),
        Aid.JUMPS: Canary("C.BSTART DIRECT", plain, _OUT_OF_ORDER),
        Aid.SYSTEM_REGISTERS: Canary("C.BSTART.SYS, SSRGET and SSRSET", replace(plain, core_state=_SOME_FLAGS)),
        Aid.TRAPS: Canary("a trap to EVBASE that fills TRAPNO, TRAPARG0 and the EBARG registers", plain, str(FILLER)),
        Aid.RINGS: Canary("HL.SSRGET, HL.SSRSET and a trap to ring 1", replace(plain, core_state=2), str(FILLER)),
        Aid.TILES: Canary(
            "TLOAD, TSTORE, B.DIM, B.IOT and B.IOR",
            replace(plain, tiles={0: numbers, 1: replace(numbers, data=~numbers.data)}),
        ),
        Aid.PREDICATES: Canary("TCMPS, TSELS and B.DATR", replace(plain, tiles={0: predicate})),
        Aid.SHARED_TILES: Canary("TLOAD and TSTORE with B.IOS", replace(plain, shared_tiles={1: shared})),
        Aid.TILE_TRAPS: Canary(
            "a trap that puts a rejected bundle aside (E15)",
            plain,
            "BSTART.TSTORE U8; B.IOT T#1, mask=1111, <last>; C.BSTOP",
        ),
    }


def _program(aid: Aid | None, canary: Canary, platform: Platform) -> Program:
    """It uses no aid that is yet to be tried."""
    untried = list(Aid)[list(Aid).index(aid) + 1 if aid else 0 :]
    batch = Batch({"canary": canary.request}, platform.without(*untried))
    if programs := list(batch.programs(batch.plans) if batch.plans else ()):
        return programs[0]
    raise DeviceUnavailableError(f"the canary for {aid} cannot be made: {batch.refusals['canary'].why}")


def canary_programs(platform: Platform) -> Iterator[tuple[str, Program]]:
    """Those that a device runs which has all that the platform says, by name."""
    for aid, canary in _canaries().items():
        if aid not in platform.lacks:
            yield aid or "basic", _program(aid, canary, platform)


def try_canaries(platform: Platform, execute: Execute) -> tuple[Platform, dict[Aid, str]]:
    """The platform with the naming that is found and without the aids that fail, and a sentence on each of those."""
    complaints = {}
    for aid, canary in _canaries().items():
        if aid in platform.lacks:
            continue
        if aid is Aid.TILES:
            platform, mishap = _try_tiles(canary, platform, execute)
        else:
            mishap = _failure(_program(aid, canary, platform), execute)
        if mishap and aid is None:
            raise DeviceUnavailableError(f"it failed a program that needs only {canary.needs}: {mishap.with_log()}")
        if mishap and aid:
            platform = platform.without(aid)
            complaints[aid] = f"The canary for {aid} failed, which needs {canary.needs}: {mishap.why}."
    return platform, complaints


def _try_tiles(canary: Canary, platform: Platform, execute: Execute) -> tuple[Platform, Mishap | None]:
    """It has two tiles in one hand, so it passes only under the naming for which it is made."""
    stated, mishaps = platform.target.tile_naming, []
    for naming in sorted([TileNaming.RELATIVE, TileNaming.ABSOLUTE], key=lambda each: each is not stated):
        named = platform.naming_tiles(naming)
        if mishap := _failure(_program(Aid.TILES, canary, named), execute):
            mishaps.append(mishap)
        elif stated and naming is not stated:
            raise DeviceUnavailableError(
                f"a canary shows that its tile names are {naming}, and the target says {stated}"
            )
        else:
            return named, None
    return platform, mishaps[0]


def _failure(program: Program, execute: Execute) -> Mishap | None:
    remains = execute(program)
    replies, mishap, culprit = read_replies(program.listing, program.plans, program.platform, remains)
    reply = replies.get("canary")
    seen = reply.seen if isinstance(reply, Unsupported) else reply
    if seen == as_shown(program.plans["canary"].outcome) and not (mishap or culprit):
        return None
    if isinstance(remains.trace, Divergence) and not mishap:
        return Mishap(MishapKind.BAD_ANSWER, f"{spelt(remains.trace.commit)}: {remains.trace.difference}")
    result = remains.result
    if result and len(result) == len(program.expected) and result != program.expected:
        return Mishap(
            MishapKind.BAD_ANSWER, (f"{mishap.why}: " if mishap else "") + _first_wrong_store(program, result)
        )
    return mishap or Mishap(MishapKind.BAD_ANSWER, getattr(reply, "why", "it did not end as it should"))


def _first_wrong_store(program: Program, result: bytes) -> str:
    """By the model's commits: the instruction that should have stored it, and the one that made the value."""
    commits: list[Commit] = []
    Board(WatchedCore(program.platform.target.isa, program.start(), commits.append)).run_to(program.image.symbols[STOP])
    start = program.image.symbols[RESULT]
    for index, commit in enumerate(commits):
        for address, data, is_store in commit.accesses:
            offset = address - start
            if is_store and offset >= 0 and (found := result[offset : offset + len(data)]) != data:
                at = next(n for n in range(0, len(data), SLOT) if data[n : n + SLOT] != found[n : n + SLOT])
                due, left = (int.from_bytes(each[at : at + SLOT], "little") for each in (data, found))
                where = f"at {address + at:#x}, which holds {left:#x}"
                return f"{spelt(commit)} should store {due:#x} {where}{_origin(commit, commits[:index])}"
    return "it wrote where no instruction should"


def _origin(store: Commit, earlier: list[Commit]) -> str:
    values = {value for _, value in store.reads[:1]} if not store.tiles else set()
    maker = next((each for each in reversed(earlier) if any(value in values for _, value in each.writes)), None)
    return f"; the value comes from {spelt(maker)}" if maker else ""

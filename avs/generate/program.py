"""Grows a program a stream at a time, running each on the model as it comes."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from avs.case import EXACT, Case, Expectation, Leeway
from avs.dut_adapters.elf.code import word_bytes
from avs.dut_adapters.target import SILENT, Target
from avs.errors import InputError
from avs.generate.layout import BASE, SEEDED_BYTES, SIGNATURE, STACK_BYTES, VALUES
from avs.generate.mix import Mix
from avs.generate.tile_store import TileStore
from avs.generate.weaver import Weaver
from avs.model import Core, Fault, InstructionSet, Memory, Outcome, State, TileNaming, Word, instruction_set
from avs.model.bits import power_of_two
from avs.model.fetch import Fetcher
from avs.model.registers import GPR_NUMBERS
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.step import Step
from avs.model.tile.storage import ALL_PES
from avs.stimulus.trial import state

_DATA, _CODE = 2 * STACK_BYTES, 0x10_0000
_MOST_PER_STREAM = 10**7
_RULE = "A random program ends as it does on the model"


class Program(NamedTuple):
    case: Case
    """With the words in the order of execution."""
    code: bytes
    """They as they lie in memory."""
    data: bytes
    """What lies from BASE on at the start, as far as the program goes."""

    @property
    def signature(self) -> int:
        return self.case.allowed[0].outcome.state.gpr[GPR_NUMBERS[SIGNATURE]]


class _Recorder(Core):
    def __init__(self, isa: InstructionSet, start: State) -> None:
        super().__init__(isa, start)
        self.words: list[Word] = []
        self.traps = 0

    def issue(self, word: Word, step: Step) -> Fault | None:
        self.words.append(word)
        fault = super().issue(word, step)
        self.traps += fault is not None
        return fault


def generate(
    seed: object, length: int, mix: Mix | None = None, target: Target = SILENT, odds: Mapping[str, int] | None = None
) -> Program:
    """A program that executes about `length` instructions. With `odds`, only those mnemonics are drawn."""
    if target.memory_size is not None and target.memory_size < (least := _DATA + SEEDED_BYTES):
        raise InputError(f"a generated program needs {least:,} bytes of memory; the target has {target.memory_size:,}")
    rng, mix = Random(str(seed)), mix or Mix()
    given = state(tpc=_CODE, sp=_DATA)
    given.gpr[GPR_NUMBERS[BASE]] = _DATA
    if target.tile_capacity is not None:
        given.tile_capacity = target.tile_capacity
    given.memory.write(_DATA, rng.randbytes(SEEDED_BYTES))
    tiles = TileStore(
        naming=target.tile_naming or TileNaming.RELATIVE,
        largest=mix.largest_tile,
        storage=given.tile_capacity // ALL_PES.bit_count(),
        memory_end=min(target.memory_size or _CODE, _CODE) - _DATA,
    )
    weaver = Weaver(rng, target, mix.all_weights, tiles, odds)
    core = _Recorder(instruction_set(tiles.naming), replace(given.copy(), memory_size=2**40))
    code, fetcher = bytearray(), Fetcher(core)

    def run_new_words() -> None:
        new = b"".join(map(word_bytes, weaver.out.words))
        core.state.memory.write(_CODE + len(code), new)
        code.extend(new)
        weaver.out.words.clear()
        ended = fetcher.run(_MOST_PER_STREAM, stops=(_CODE + len(code),))
        assert ended, "every stream ends"

    weaver.bundle()
    for number in VALUES:
        weaver.set(weaver.claim(number), rng.getrandbits(32))
    while (room := length - len(core.words) - len(weaver.unseen)) > 0:
        weaver.room = room
        weaver.weave()
        run_new_words()
    weaver.fold_all()
    weaver.emit("addi zero, 0, ->ra")
    weaver.end_bundle()
    run_new_words()

    size = tiles.next_result
    given.memory_size = target.memory_size or max(given.memory_size, power_of_two(_DATA + size))
    final = replace(
        core.state,
        memory=Memory({0: core.state.memory.read(0, _DATA + size)}),
        memory_size=given.memory_size,
        system_registers={},
        reservation=None,
    )
    leeway = Leeway({"core_state": NUMERIC_FLAGS_MASK}) if tiles.leaves_flags_open else EXACT
    expectation = Expectation(Outcome(len(core.words), None, final), leeway)
    case = Case(
        f"seed {seed}",
        given,
        tuple(core.words),
        (expectation,),
        _RULE,
        tags=frozenset(weaver.tags),
        handled_traps=core.traps,
        tile_naming=tiles.naming,
    )
    return Program(case, bytes(code), given.memory.read(_DATA, size))

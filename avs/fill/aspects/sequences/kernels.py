"""Whole programs: kernels with real loops, and random ones. A loop names tiles relatively, as a compiler does."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

import numpy as np

from avs.case import Leeway, Tag
from avs.dut_adapters.target import Feature, Target
from avs.fill.aspect import aspect
from avs.generate.mix import Mix
from avs.generate.program import generate
from avs.generate.weaver import all_streams
from avs.model import Commit, DataType, Memory, State, TileNaming, WatchedCore, disassemble, instruction_set
from avs.model.assembly.program import assemble_program
from avs.model.fetch import Fetcher
from avs.model.numerics.formats import FP16, FP32, S32, U16, U32
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.stimulus.script import Script
from avs.stimulus.trial import Answer, Trial, state

_A, _B, _C, _D, _E = range(0x400, 0xE00, 0x200)
_MOST_STEPS = 10_000
_OPEN_FLAGS = Leeway(bits={"core_state": NUMERIC_FLAGS_MASK})


def _kernel(
    name: str, source: str, given: State, arrays: dict[int, Any], result: tuple[int, Any], **intent: Any
) -> Trial:
    """The words in the order in which they run. `result` is an address, and what numpy says that it will hold."""
    given.memory = Memory({address: array.tobytes() for address, array in arrays.items()})
    code = assemble_program(source, origin=given.tpc).sections[".text"].data
    commits: list[Commit] = []
    core = WatchedCore(instruction_set(TileNaming.RELATIVE), given.copy(), commits.append)
    core.state.memory.write(given.tpc, bytes(code))
    Fetcher(core).run(_MOST_STEPS, stops=(given.tpc + len(code),))
    answer = Answer(memory={result[0]: result[1].tobytes()})
    return Trial(name, given, [each.word for each in commits], answer=answer, tile_naming=TileNaming.RELATIVE, **intent)


def _bundle(start: str, *sources: str, dtype: DataType = FP32, shape: tuple[int, ...] = (8, 4, 8), **parts: Any) -> str:
    """The text of what `Script.operate` writes, by default for four rows of eight."""
    s = Script(Random())
    s.operate(start, *sources, dtype=dtype, dimensions=shape, capacity=512, **parts)
    return "\n".join(map(disassemble, s.words))


def _factors(dtype: DataType, depth: int, left: str, right: str) -> str:
    """Loads four rows to T and eight columns to U, each from a base and a stride."""
    return f"""
        {_bundle("TLOAD", to="T", dtype=dtype, shape=(depth, 4), header=["B.DATR ND2M16, Null"], scalars=left)}
        {_bundle("TLOAD", to="U", dtype=dtype, shape=(8, depth), header=["B.DATR ND2N8, Null"], scalars=right)}"""


def _again(label: str, counter: str, *steps: str) -> str:
    countdown = f"subi {counter}, 1, ->{counter}; setc.ne {counter}, zero"
    return "\n".join([f"C.BSTART COND, {label}", *steps, countdown, "C.BSTOP"])


def _small(rng: Random, shape: tuple[int, ...], least: int = 1) -> Any:
    return np.array(rng.choices(range(least, 10), k=int(np.prod(shape)))).reshape(shape)


def _gemm(rng: Random, dtype: DataType, sums: DataType, numbers: tuple[str, str]) -> Trial:
    left, right = _small(rng, (8, 12), -9 if dtype.is_float else 1), _small(rng, (12, 8))
    loads = f"""{_factors(dtype, 4, "a0, s0", "a1, s1")}
        C.BSTART.STD FALL; addi a0, 8, ->a0; addi a1, 64, ->a1"""
    multiply = partial(_bundle, to="M", dtype=dtype, shape=(4, 8, 4), header=["B.FPATR"])
    source = f"""
    rows: {loads}
        {multiply("TMATMUL", "T#1", "U#1")}
        C.BSTART.STD FALL; addi zero, 2, ->a4; C.BSTOP
    depth: {loads}
        {multiply("TMATMUL.ACC", "M#1", "T#1", "U#1")}
        {_again("depth", "a4")}
        {_bundle("TSTORE", "M#1", dtype=sums, shape=(8, 4), header=["B.DATR M162ND"], scalars="a2, s2")}
        {_again("rows", "a3", "addi a0, 72, ->a0", "subi a1, 192, ->a1", "addi a2, 128, ->a2")}
    """
    given = state(a0=_A, a1=_B, a2=_C, a3=2, s0=24, s1=16, s2=32)
    arrays, result = {_A: left.astype(numbers[0]), _B: right.astype(numbers[0])}, (left @ right).astype(numbers[1])
    tags = [Tag.NUMERIC_PROFILE] * dtype.is_float
    return _kernel(f"{dtype} to {sums}", source, given, arrays, (_C, result), tags=tags)


@aspect("An 8 by 12 matrix times a 12 by 8 one, in two blocks of rows and three of depth", of=["PROGRAM"])
def tiled_gemm(rng: Random, _: str) -> Iterator[Trial]:
    yield _gemm(rng, U16, U32, ("<u2", "<u4"))
    yield _gemm(rng, FP16, FP32, ("<f2", "<f4"))


def _mask(rng: Random, rows: int) -> Any:
    """Each row keeps 1, 2, 4 or 8 of its 8 places. If those tie, every exponential and quotient is exact."""
    return np.array([rng.sample([0] * (kept := 1 << row % 4) + [-np.inf] * (8 - kept), 8) for row in range(rows)])


def _shares(mask: Any) -> Any:
    return (mask == 0) / (mask == 0).sum(axis=1, keepdims=True)


_SOFTMAX_OF_T = f"""
    {_bundle("SFU TROWMAX,", "T#1", to="U")}
    {_bundle("SFU TROWEXPANDEXPDIF,", "T#1", "U#1", to="M")}
    {_bundle("SFU TROWSUM,", "M#1", to="N")}
    {_bundle("SFU TROWEXPANDDIV,", "M#1", "N#1", to="T")}"""
_EXACT_FLOATS: dict[str, Any] = {"tags": [Tag.NUMERIC_PROFILE], "exact": True, "leeway": _OPEN_FLAGS}


@aspect("A softmax over 12 rows, four at a time", of=["PROGRAM"])
def softmax(rng: Random, _: str) -> Iterator[Trial]:
    mask = _mask(rng, 12)
    source = f"""
    rows: {_bundle("TLOAD", to="T", scalars="a0, s0")}
        {_SOFTMAX_OF_T}
        {_bundle("TSTORE", "T#1", scalars="a1, s0")}
        {_again("rows", "a2", "addi a0, 128, ->a0", "addi a1, 128, ->a1")}"""
    given, scores = state(a0=_A, a1=_B, a2=3, s0=32), (mask + _small(rng, (12, 1), -9)).astype("<f4")
    yield _kernel("masked ties", source, given, {_A: scores}, (_B, _shares(mask).astype("<f4")), **_EXACT_FLOATS)


@aspect("Attention: softmax(Q K + mask) V, for two blocks of four queries", of=["PROGRAM"])
def attention(rng: Random, _: str) -> Iterator[Trial]:
    """The mask also takes each score away again, but for a constant, so a wrong product spoils the ties."""
    queries, keys, values, mask = _small(rng, (8, 8), -9), _small(rng, (8, 8)), _small(rng, (8, 8), -9), _mask(rng, 8)

    def times(left: str, right: str, to: str) -> str:
        return f"""
            {_factors(FP32, 8, f"{left}, s0", f"{right}, s0")}
            {_bundle("TMATMUL", "T#1", "U#1", to="M", shape=(4, 8, 8), header=["B.FPATR"])}
            {_bundle("TSTORE", "M#1", shape=(8, 4), header=["B.DATR M162ND"], scalars=f"{to}, s0")}"""

    source = f"""
    queries: {times("a0", "a1", "a4")}
        {_bundle("TLOAD", to="N", scalars="a4, s0")}
        {_bundle("TLOAD", to="U", scalars="a3, s0")}
        {_bundle("VEC TADD,", "N#1", "U#1", to="T")}
        {_SOFTMAX_OF_T}
        {_bundle("TSTORE", "T#1", scalars="a4, s0")}
        {times("a4", "a2", "a4")}
        {_again("queries", "a5", *(f"addi {each}, 128, ->{each}" for each in ("a0", "a3", "a4")))}"""
    arrays = dict(zip((_A, _B, _C, _D), (queries, keys, values, mask - queries @ keys + 3), strict=True))
    arrays = {address: each.astype("<f4") for address, each in arrays.items()}
    given, result = state(a0=_A, a1=_B, a2=_C, a3=_D, a4=_E, a5=2, s0=32), _shares(mask) @ values + 0.0
    yield _kernel("FP32", source, given, arrays, (_E, result.astype("<f4")), **_EXACT_FLOATS)


@aspect("A 3 by 3 convolution of a 6 by 10 image, a tap at a time", of=["PROGRAM"])
def convolution(rng: Random, _: str) -> Iterator[Trial]:
    image, weights = _small(rng, (6, 10), -9), _small(rng, (3, 3), -9)
    source = f"""
        {_bundle("VEC TEXPANDS,", to="M", dtype=S32, scalars="zero")}
    rows: C.BSTART.STD FALL; addi zero, 3, ->a4
    taps: C.BSTART.STD FALL; lwi [a1, 0], ->a5
        {_bundle("TLOAD", to="T", dtype=S32, scalars="a0, s0")}
        {_bundle("VEC TMULS,", "T#1", to="U", dtype=S32, scalars="a5")}
        {_bundle("VEC TADD,", "M#1", "U#1", to="M", dtype=S32)}
        {_again("taps", "a4", "addi a0, 4, ->a0", "addi a1, 4, ->a1")}
        {_again("rows", "a3", "addi a0, 28, ->a0")}
        {_bundle("TSTORE", "M#1", dtype=S32, scalars="a2, s1")}"""
    result = sum(
        weight * image[row : row + 4, column : column + 8] for (row, column), weight in np.ndenumerate(weights)
    )
    given, arrays = state(a0=_A, a1=_B, a2=_C, a3=3, s0=40, s1=32), {_A: image.astype("<i4"), _B: weights.astype("<i4")}
    yield _kernel("S32", source, given, arrays, (_C, np.asarray(result, "<i4")))


_INTEGER = "arithmetic", "loads-and-stores", "branches", "loops", "overwrites"
_CONTROL = (*_INTEGER, "calls", "atomics", "reservations", "copies")


def _generated(rng: Random, kind: str, count: int, streams: tuple[str, ...], target: Target) -> Iterator[Trial]:
    mix = Mix({name: 0 for name in all_streams() if name not in streams}, largest_tile=256)
    for number in range(1, count + 1):
        case = generate(rng.getrandbits(32), 300, mix, target).case
        name, leeway = f"{kind} {number}", case.allowed[0].leeway
        yield Trial(name, case.given, case.program, tags=case.tags, leeway=leeway, handled_traps=case.handled_traps)


@aspect("A random program ends as it does on the model", of=["PROGRAM"])
def random_programs(rng: Random, _: str) -> Iterator[Trial]:
    integers_only = Target(tile_naming=TileNaming.ABSOLUTE, lacks=frozenset([Feature.NUMERICS]))
    yield from _generated(rng, "integers", 8, _INTEGER, integers_only)
    yield from _generated(rng, "calls and atomics", 6, _CONTROL, integers_only)
    yield from _generated(rng, "tiles", 5, (*_INTEGER, "tile-dataflow", "matrix-products"), integers_only)
    yield from _generated(rng, "everything", 5, tuple(all_streams()), Target(tile_naming=TileNaming.ABSOLUTE))

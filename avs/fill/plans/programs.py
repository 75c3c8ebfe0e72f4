"""Short programs, in which each bundle works on what the ones before it left."""

from collections.abc import Iterator, Sequence
from random import Random

from avs.case import Leeway, Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.tiles.bundle import binding_line
from avs.fill.plans.tiles.stimulus import ordinary, patterns
from avs.model import DataType, FaultCode, Memory, State
from avs.model.numerics.formats import FP16, FP32, S16, S32, U8, U16, U32, Bits
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.model.tile.storage import ALL_PES, CELL_BYTES, pack

_FIRST, _SECOND, _RESULT = 0x400, 0x480, 0x500
_SHAPE = 2, 4


def _bundle(start: str, *lines: str, dimensions: Sequence[int] = (4, 2, 4)) -> list[str]:
    """A bundle up to its stop. The next BSTART commits it, if nothing else does."""
    return [start, *(f"C.B.DIMI {value}, ->LB{index}" for index, value in enumerate(dimensions)), *lines]


def _bind(*sources: str, to: str = "") -> str:
    return binding_line(sources, ALL_PES, True, to, CELL_BYTES if to else 0)


def _load(dtype: DataType, base: str, hand: str) -> list[str]:
    return _bundle(f"BSTART.TLOAD {dtype}", _bind(to=hand), f"B.IOR {base}, a3")


def _store(dtype: DataType, tile: str) -> list[str]:
    return _bundle(f"BSTART.TSTORE {dtype}", _bind(tile), "B.IOR a2, a3")


def _stopped(*bundles: list[str]) -> list[str]:
    return [line for bundle in bundles for line in (*bundle, "BSTOP")]


def _chained(*bundles: list[str]) -> list[str]:
    return [*(line for bundle in bundles for line in bundle), "BSTOP"]


def _arrays(dtype: DataType, *arrays: Bits, a4: int = 0, a5: int = 0) -> State:
    """Dense arrays at a0 and a1, room for a result at a2, and their stride in a3."""
    given = state(a0=_FIRST, a1=_SECOND, a2=_RESULT, a3=arrays[0][0].nbytes, a4=a4, a5=a5)
    given.memory = Memory(
        {base: pack(array, dtype.bits) for base, array in zip((_FIRST, _SECOND), arrays, strict=False)}
    )
    return given


def _select(rng: Random) -> Iterator[Trial]:
    def smaller(dtype: DataType) -> list[list[str]]:
        return [
            _load(dtype, "a0", "T"),
            _load(dtype, "a1", "U"),
            _bundle(f"BSTART.VEC TCMP, {dtype}", "B.DATR LT", _bind("T#1", "U#1", to="M")),
            _bundle(f"BSTART.VEC TSEL, {dtype}", "B.IOT M#1, T#1, mask=1111", _bind("U#1", to="N")),
            _store(dtype, "N#1"),
        ]

    def operands(dtype: DataType) -> State:
        return _arrays(dtype, ordinary(rng, dtype, _SHAPE), ordinary(rng, dtype, _SHAPE))

    rule = "Each bundle sees the tiles that the ones before it made"
    yield Trial("the smaller of two S32 arrays", operands(S32), _stopped(*smaller(S32)), rule)
    yield Trial("FP16, each bundle committed by the next", operands(FP16), _chained(*smaller(FP16)), rule)
    rule = "A fault undoes only its own bundle"
    wrong = smaller(S16)
    wrong[3][0] = "BSTART.VEC TSEL, U16"
    yield Trial("a select of the wrong type", operands(S16), _stopped(*wrong), rule, FaultCode.TILE_LEGALITY)


def _softmax(rng: Random) -> Iterator[Trial]:
    program = _stopped(
        _load(FP32, "a0", "T"),
        _bundle("BSTART.SFU TROWMAX, FP32", _bind("T#1", to="U")),
        _bundle("BSTART.SFU TROWEXPANDEXPDIF, FP32", _bind("T#1", "U#1", to="M")),
        _bundle("BSTART.SFU TROWSUM, FP32", _bind("M#1", to="N")),
        _bundle("BSTART.SFU TROWEXPANDDIV, FP32", _bind("M#1", "N#1", to="T")),
    )
    rule, tags = "Each row becomes exp(x - max) over the sum of those", [Tag.NUMERIC_PROFILE]
    masked = _arrays(FP32, patterns(rng, FP32, "3.5 -inf 3.5 -inf, -2 -2 -2 -2"))
    yield Trial("masked ties, which are exact", masked, [*program, *_stopped(_store(FP32, "T#2"))], rule, tags=tags)
    # One ulp in each exponential, and a rounding in each addition and in the division, bound the later errors.
    leeway = Leeway(bits={"core_state": NUMERIC_FLAGS_MASK}, ulps={"M#1": 1, "N#1": 8, "T#2": 12})
    scores = _arrays(FP32, ordinary(rng, FP32, _SHAPE))
    yield Trial("ordinary scores", scores, program, rule, tags=tags, leeway=leeway)


def _gather_and_scatter(rng: Random) -> Iterator[Trial]:
    table = ordinary(rng, U32, (3, 4))
    offsets = patterns(rng, U32, " ".join(str(4 * slot) for slot in rng.sample(range(12), 8))).reshape(_SHAPE)
    given = _arrays(U32, offsets, table, a4=rng.randrange(100, 200), a5=int(sorted(table.ravel())[6]))
    gather = [_load(U32, "a0", "T"), _bundle("BSTART.MGATHER U32", "B.DATR Zero", _bind("T#1", to="U"), "B.IOR a1")]
    add = _bundle("BSTART.VEC TADDS, U32", _bind("U#1", to="M"), "B.IOR a4")
    scatter = _bundle("BSTART.MSCATTER U32", _bind("M#1", "T#1"), "B.IOR a1")
    rule = "Loaded indices steer a gather and a scatter"
    yield Trial("add to some entries of a table", given, _stopped(*gather, add, scatter), rule)
    compare = _bundle("BSTART.VEC TCMPS, U32", "B.DATR GE", _bind("U#1", to="N"), "B.IOR a5")
    some = _bundle("BSTART.MSCATTER.MASK U32", "B.IOT M#1, T#1, mask=1111", _bind("N#1"), "B.IOR a1")
    yield Trial("add to the large ones alone", given, _chained(*gather, add, compare, some), rule)


def _hand_over(rng: Random) -> Iterator[Trial]:
    def whole(start: str, *lines: str) -> list[str]:
        return _bundle(f"BSTART.{start}", *lines, dimensions=(8, 4, 8))

    given = _arrays(U32, ordinary(rng, U32, (4, 8)), ordinary(rng, U32, (4, 8)))
    load = whole("TLOAD U32", "B.IOS mask=1111, ->S1<128B>", "B.IOR a0, a3")
    rule = "What one bundle leaves in a Shared register, the next can read"
    program = _stopped(
        load,
        whole("TMOV.S2L.BROADCAST U32", "B.IOS S1, mask=1111", _bind(to="T")),
        whole("VEC TNOT, U32", _bind("T#1", to="U")),
        whole("TMOV.L2S.PUBLISH U32", "B.IOS mask=1111, ->S2<128B>", _bind("U#1")),
        whole("TSTORE U32", "B.IOS S2, mask=1111", "B.IOR a2, a3"),
    )
    yield Trial("load, broadcast, invert, publish and store", given, program, rule)
    program = _chained(
        load,
        whole("TLOAD U32", "B.IOT mask=0010, last, ->T<128B>", "B.IOR a1, a3"),
        whole("TMOV.L2S.INSERT U32", "B.IOS mask=0010, ->S1<128B>", "B.IOT T#1, mask=0010, last"),
        whole("TMOV.S2L.BROADCAST U32", "B.IOS S1, mask=1111", _bind(to="U")),
    )
    yield Trial("one PE replaces its quarter for all to see", given, program, rule)


def _memory_order(rng: Random) -> Iterator[Trial]:
    given = _arrays(U32, ordinary(rng, U32, _SHAPE), a4=rng.getrandbits(31))
    copy = _stopped(_load(U32, "a0", "T"), _store(U32, "T#1"))
    rule = "Scalar and tile accesses see each other in program order"
    yield Trial("a scalar store, a copy, a scalar load", given, ["swi a4, [a0, 1]", *copy, "lwi [a2, 1], ->a5"], rule)
    yield Trial("a tile store, then a tile load", given, [*copy, *_stopped(_load(U32, "a2", "U"))], rule)
    reserved = ["lr.w [a2], ->a5", *copy, "sc.w a4, [a2], ->a6"]
    yield Trial("a tile store between LR and SC", given, reserved, "A tile store breaks a reservation on its line")
    there_and_back = _stopped(
        _bundle("BSTART.TLOAD U8", "B.DATR ND2N8, Max", _bind(to="T"), "B.IOR a0, a3", dimensions=(4, 2)),
        _bundle("BSTART.TSTORE U8", "B.DATR N82ND", _bind("T#1"), "B.IOR a2, a3", dimensions=(4, 2)),
    )
    bytes_given = _arrays(U8, ordinary(rng, U8, _SHAPE))
    yield Trial("into a CUBE layout and back", bytes_given, there_and_back, "A store undoes a load's conversion")


def _gemm(rng: Random) -> Iterator[Trial]:
    """A 2 by 4 matrix times a 4 by 2 one, in two halves of K. Every row in memory is a stride of four elements long."""

    def load(dtype: DataType, layout: str, base: str, hand: str) -> list[str]:
        lines = f"B.DATR ND2{layout}, Null", _bind(to=hand), f"B.IOR {base}, a3"
        return _bundle(f"BSTART.TLOAD {dtype}", *lines, dimensions=(2, 2))

    def program(dtype: DataType, result: DataType, post: str = "") -> list[list[str]]:
        accumulate = f"B.FPATR {post}", "B.IOT M#1, T#2, mask=1111", _bind("U#2", to="N")
        return [
            load(dtype, "M16", "a0", "T"),
            load(dtype, "N8", "a1", "U"),
            _bundle(f"BSTART.TMATMUL {dtype}", "B.FPATR", _bind("T#1", "U#1", to="M"), dimensions=(2, 2, 2)),
            load(dtype, "M16", "a4", "T"),
            load(dtype, "N8", "a5", "U"),
            _bundle(f"BSTART.TMATMUL.ACC {dtype}", *accumulate, dimensions=(2, 2, 2)),
            _bundle(f"BSTART.TSTORE {result}", "B.DATR M162ND", _bind("N#1"), "B.IOR a2, a3", dimensions=(2, 2)),
        ]

    def matrices(dtype: DataType) -> State:
        left, right = ordinary(rng, dtype, (2, 4)), ordinary(rng, dtype, (4, 4))
        return _arrays(dtype, left, right, a4=_FIRST + 2 * left.itemsize, a5=_SECOND + 2 * right[0].nbytes)

    rule = "One product's result is the next one's accumulator"
    yield Trial("U16 to U32", matrices(U16), _stopped(*program(U16, U32)), rule)
    finished = _chained(*program(FP16, FP16, "F322F16, ReLU"))
    yield Trial("FP16, through ReLU and back to FP16", matrices(FP16), finished, rule, tags=[Tag.NUMERIC_PROFILE])


def plans() -> Iterator[Plan]:
    for name, summary, trials in [
        ("SELECT", "Load two arrays, compare them, select and store", _select),
        ("SOFTMAX", "A softmax over the rows of a small tile", _softmax),
        ("GATHER-SCATTER", "Gather from a table, compute, and scatter back", _gather_and_scatter),
        ("SHARED", "Hand a tile over through Shared registers", _hand_over),
        ("GEMM", "Load two matrices in halves, multiply, accumulate and store", _gemm),
        ("MEMORY-ORDER", "Tile transfers among scalar accesses", _memory_order),
    ]:
        yield Plan(f"AVS-PROGRAM-{name}-001", "PROGRAM", summary, trials)

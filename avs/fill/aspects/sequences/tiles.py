"""Dependences between tile operations, and the attributes that one bundle must not leave to the next."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

import numpy as np

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import Layout
from avs.model.numerics.formats import FP16, FP32, S8, S16, S32, U16, U32
from avs.stimulus.script import REACH, Script, Within
from avs.stimulus.tiles import make_tile, ordinary, patterns, positive
from avs.stimulus.trial import Trial

_SHAPE, _SQUARE, _COLUMN = (1, 2), (2, 2, 2), (1, 2, 1)
_DOUBLING = {"VEC": "VEC TADD,", "SFU": "SFU TPARTADD,"}


def _any(s: Script, hand: str = "N") -> str:
    return s.tile(make_tile(U32, positive(s.rng, U32, _SHAPE)), hand)


def _data(s: Script) -> str:
    return s.holding(s.line(s.rng.randrange(1, 99) << 32 | s.rng.randrange(1, 99), s.rng.randrange(1, 99)))


_MAKERS: dict[str, Callable[[Script, str], str]] = {
    "VEC": lambda s, hand: s.operate("VEC TEXPANDS,", to=hand, scalars=s.holding(s.rng.randrange(2, 999))),
    "SFU": lambda s, hand: s.operate("SFU TCI,", to=hand, scalars=f"{s.holding(s.rng.randrange(2, 999))}, zero"),
    "TLSU": lambda s, hand: s.operate("TLOAD", to=hand, scalars=f"{_data(s)}, {s.holding(8)}"),
}
_USERS: dict[str, Callable[[Script, str, str, str], str]] = {
    "VEC's left": lambda s, tile, other, hand: s.operate("VEC TSUB,", tile, other, to=hand),
    "VEC's right": lambda s, tile, other, hand: s.operate("VEC TSUB,", other, tile, to=hand),
    "SFU's left": lambda s, tile, other, hand: s.operate("SFU TPARTADD,", tile, other, to=hand),
    "SFU's right": lambda s, tile, other, hand: s.operate("SFU TPARTADD,", other, tile, to=hand),
    "TLSU's data": lambda s, tile, other, hand: s.operate("TSTORE", tile, scalars=s.holding(s.line(), 8)),
}


@aspect("A tile operation sees the result of an earlier one, on any engine and in any hand", of=["PROGRAM"])
def tile_dependences(rng: Random, _: str) -> Iterator[Trial]:
    """The hand already holds a tile that could be taken for the new one."""
    for (maker, make), (user, use), hand, between in product(
        _MAKERS.items(), _USERS.items(), "TU", ("scalars", "tiles")
    ):
        s = Script(rng)
        other, _older = _any(s), _any(s, "T")
        for distance in range(1, 5):
            tile = make(s, "T")
            for _gap in range(distance - 1):
                s.fill(1) if between == "scalars" else s.operate("VEC TNOT,", other, to="M")
            use(s, tile, other, hand)
        yield s.trial(f"{maker} to {user}, into {'its source' if hand == 'T' else 'another'} hand, across {between}")


def _column(s: Script, engine: str = "") -> str:
    """Two rows that can also serve as offsets: fresh from an engine, or else there from the start."""
    values = np.array(s.rng.sample(range(4, 32, 4), 2), U32.carrier).reshape(2, 1)
    if engine == "TLSU":
        return s.operate("TLOAD", to="T", scalars=s.holding(s.array(values), 4), dimensions=_COLUMN)
    if engine == "CUBE":
        factors = s.tile(make_tile(U16, values, layout=Layout.CUBE_M16)), _of(s, U16, "1", layout=Layout.CUBE_N8)
        return s.operate("TMATMUL", *factors, to="MU", header=["B.FPATR RowMax"], dimensions=(2, 1, 1), dtype=U16)
    tile = s.tile(make_tile(U32, values), "N")
    return s.operate(_DOUBLING[engine], tile, tile, to="T", dimensions=_COLUMN) if engine else tile


@aspect("Each source of a tile operation waits for the last row from any engine", of=["PROGRAM"])
def source_positions(rng: Random, _: str) -> Iterator[Trial]:
    counts = {"VEC TSUB,": 2, "VEC TFMA,": 3, "VEC TSEL,": 2, "SFU TPARTADD,": 2, "MSCATTER": 2, "MGATHER.CAS": 3}
    for engine, (start, count) in product(("VEC", "SFU", "TLSU", "CUBE"), counts.items()):
        s = Script(rng)
        run, in_memory = partial(s.operate, dimensions=_COLUMN), start.startswith("M")
        for position in range(count):
            sources, scalars = [_column(s) for _ in range(count - 1)], s.holding(s.line()) if in_memory else ""
            choice = [f"B.DATR {'NE' if position else 'EQ'}"]
            mask = [run("VEC TCMP,", *sources * 2, to="N", header=choice)] if "TSEL" in start else []
            sources.insert(position, _column(s, engine))
            run(start, *mask, *sources, to="U" * (start != "MSCATTER"), scalars=scalars)
        yield s.trial(f"{engine} to each source of {start.rstrip(',')}")


@aspect("A product sees the tiles that were loaded or multiplied before it, and a store sees it", of=["PROGRAM"])
def matrix_dependences(rng: Random, _: str) -> Iterator[Trial]:
    for last, distance in product(("left", "right"), range(1, 5)):
        s, operands = Script(rng), {}
        for side in sorted(("left", "right"), key=last.__eq__):
            header, scalars = [f"B.DATR ND2{'M16' if side == 'left' else 'N8'}, Null"], f"{_data(s)}, {s.holding(4)}"
            operands[side] = s.operate("TLOAD", to="T", header=header, scalars=scalars, dimensions=(2, 2), dtype=U16)
        sums: list[str] = []
        for start in "TMATMUL", "TMATMUL.ACC", "TMATMUL.ACC":
            s.fill(distance - 1)
            sources = *sums[-1:], operands["left"], operands["right"]
            sums.append(s.operate(start, *sources, to="M", header=["B.FPATR"], dimensions=_SQUARE, dtype=U16))
        s.fill(distance - 1)
        scalars = s.holding(s.line(), 8)
        s.operate("TSTORE", sums[-1], header=["B.DATR M162ND"], scalars=scalars, dimensions=(2, 2))
        yield s.trial(f"the {last} matrix is loaded last, at {distance}")


@aspect("A product sees a bias from another engine, and that engine sees the product's row maxima", of=["PROGRAM"])
def across_the_cube(rng: Random, _: str) -> Iterator[Trial]:
    for (engine, user), distance in product({"VEC": "VEC TNOT,", "SFU": "SFU TROWSUM,"}.items(), range(1, 5)):
        s = Script(rng)
        inputs = [_of(s, U16, shape=(2, 2), layout=each) for each in (Layout.CUBE_M16, Layout.CUBE_N8)]
        bias = _MAKERS[engine](s, "T")
        s.fill(distance - 1)
        header, sources = ["B.FPATR RowMax"], (*inputs, bias)
        maxima = s.operate("TMATMUL.BIAS", *sources, to="MU", header=header, dimensions=_SQUARE, dtype=U16)
        s.fill(distance - 1)
        s.operate(user, maxima, to="T", dimensions=(1, 2, 1))
        yield s.trial(f"{engine}, at {distance}")


@aspect("Reads and writes of a Shared register take effect in program order", of=["PROGRAM"])
def shared_order(rng: Random, _: str) -> Iterator[Trial]:
    whole, written, read = (8, 4, 8), ["B.IOS mask=1111, ->S1<128B>"], ["B.IOS S1, mask=1111"]

    def load(s: Script) -> None:
        s.operate("TLOAD", header=written, scalars=f"{_data(s)}, {s.holding(4)}", dimensions=whole)

    def publish(s: Script) -> None:
        tile = s.operate("VEC TEXPANDS,", to="U", scalars=s.holding(rng.randrange(2, 999)), dimensions=whole)
        s.operate("TMOV.L2S.PUBLISH", tile, header=written, dimensions=whole)

    def broadcast(s: Script) -> None:
        s.operate("TMOV.S2L.BROADCAST", to="T", header=read, dimensions=whole)

    def store(s: Script) -> None:
        s.line()
        s.operate("TSTORE", header=read, scalars=s.holding(s.line(), 32), dimensions=whole)
        s.line()

    for write, use, gap in product((load, publish), (broadcast, store), (0, 1, 3)):
        s = Script(rng)
        for step in write, use, load, write, use:
            step(s)
            s.fill(gap)
        yield s.trial(f"{write.__name__}, {use.__name__}, and both again, at {gap + 1}")
    for gap in 0, 3:
        s = Script(rng)
        left = _of(s, U16, shape=(1, 2), layout=Layout.CUBE_M16)
        for _turn in range(3):
            weights = s.holding(s.array(ordinary(rng, U16, (2, 2))), 4)
            s.operate("TLOAD", header=written, scalars=weights, dimensions=_SQUARE, dtype=U16)
            s.fill(gap)
            s.operate("TMATMUL", left, to="M", header=["B.FPATR", *read], dimensions=(1, 2, 2), dtype=U16)
        yield s.trial(f"new weights for each product, at {gap + 1}")


def _of(s: Script, dtype: Any, text: str = "", shape: tuple[int, int] = _SHAPE, **options: Any) -> str:
    s.tags |= {Tag.NUMERIC_PROFILE} if dtype.is_float else set()
    values = patterns(s.rng, dtype, text) if text else ordinary(s.rng, dtype, shape)
    return s.tile(make_tile(dtype, values, **options), "N")


def _product(s: Script, post: str) -> dict[str, Any]:
    sources = [
        _of(s, S8, text, layout=each) for text, each in (("1 2, 3 4", Layout.CUBE_M16), ("-5 6, -7 8", Layout.CUBE_N8))
    ]
    s.tags.add(Tag.NUMERIC_PROFILE)
    return {"start": "TMATMUL", "sources": sources, "dtype": S8, "dimensions": _SQUARE, "header": [post]}


def _converting(s: Script, to: Any, text: str) -> dict[str, Any]:
    source = _of(s, FP32, text, capacity=128 * 32 // to.bits)
    return {"start": "VEC TCVT,", "sources": [source], "dtype": FP32, "header": [f"B.DATR {to}"]}


def _filling(s: Script, value: int = 7, **more: Any) -> dict[str, Any]:
    return {"start": "VEC TEXPANDS,", "scalars": s.holding(value), **more}


_Settings = tuple[dict[str, Any], dict[str, Any]]
_ATTRIBUTES: dict[str, Callable[[Script], _Settings]] = {
    "a pad value": lambda s: ({"sources": [_any(s)]}, {"header": ["B.DATR Max"]}),
    "a comparison": lambda s: (
        {"start": "VEC TCMP,", "sources": [_of(s, U32, "1 2"), _of(s, U32, "1 3")]},
        {"header": ["B.DATR LT"]},
    ),
    "a rounding mode": lambda s: (_converting(s, FP16, "1+ulp 3"), {"header": ["B.DATR FP16, RTP"]}),
    "saturation": lambda s: (_converting(s, FP16, "max 3"), {"header": ["B.DATR FP16, sat"]}),
    "a second type": lambda s: (_converting(s, FP32, "2 3") | {"header": []}, {"header": [f"B.DATR {S32}"]}),
    "a layout": lambda s: (
        {"start": "TLOAD", "scalars": f"{_data(s)}, {s.holding(8)}", "dimensions": _SQUARE},
        {"header": ["B.DATR ND2DN"]},
    ),
    "a type": lambda s: (_filling(s, -2), {"dtype": S16}),
    "dimensions": lambda s: (_filling(s), {"dimensions": (3, 2, 4)}),
    "an omitted LB1": lambda s: (_filling(s, dimensions=(2, None, 2)), {"dimensions": _SQUARE}),
    "an omitted LB2": lambda s: (_filling(s, dimensions=(2, 1, None)), {"dimensions": (2, 1, 4)}),
    "a scalar": lambda s: ({"start": "VEC TADDS,", "sources": [_any(s)]}, {"scalars": s.holding(7)}),
    "a stride": lambda s: (
        {"start": "TLOAD", "scalars": (base := _data(s)), "dimensions": _SQUARE},
        {"scalars": f"{base}, {s.holding(4)}"},
    ),
    "a capacity": lambda s: (_filling(s), {"capacity": 256}),
    "an activation": lambda s: (_product(s, "B.FPATR"), {"header": ["B.FPATR ReLU"]}),
}


@aspect("A bundle's header says nothing of the next bundle", of=["PROGRAM"])
def attributes_end(rng: Random, _: str) -> Iterator[Trial]:
    """A plain bundle lies on each side of one that has the attribute."""
    for (name, settings), ending in product(_ATTRIBUTES.items(), ("a stop", "the next start", "a scalar bundle")):
        s = Script(rng)
        plain, marked = settings(s)
        s.tags |= {Tag.DEFAULT_DIMENSIONS} if "omitted" in name else set()
        for each in plain, plain | marked, plain:
            fields: dict[str, Any] = {"stop": each is plain or ending == "a stop", **each}
            s.operate(fields.pop("start", "VEC TNOT,"), *fields.pop("sources", ()), to="T", **fields)
            s.fill(ending == "a scalar bundle")
        yield s.trial(f"{name}, ended by {ending}")
    for mask, stop in product(("1000", "0001", "0000"), (True, False)):
        s = Script(rng)
        s.operate("VEC TNOT,", source := _any(s), to="U", mask=mask, stop=stop)
        s.operate("VEC TNOT,", source, to="T")
        yield s.trial(f"the mask {mask}, ended by {'a stop' if stop else 'the next start'}")


@aspect("A bundle's condition, target and control attributes say nothing of the next bundle", of=["PROGRAM"])
def control_ends(rng: Random, _: str) -> Iterator[Trial]:
    for first, second in product(
        ("taken", "not taken", "a new target", "B.CATR"), (Within.CONDITIONAL, Within.DIRECT, Within.STANDARD)
    ):
        for observed in False, True:
            s = Script(rng)
            if first == "B.CATR":
                s.emit("B.CATR aq, rl, far")
                s.stop()
            elif first == "a new target":
                s.emit(f"c.setc.tgt {s.holding(target := s.address + REACH // 2)}", within=Within.DIRECT)
                s.stop(going_to=target)
            else:
                s.emit(f"setc.{'eq' if first == 'taken' else 'ne'} zero, zero", within=Within.CONDITIONAL)
                s.stop(going_to=s.target if first == "taken" else None)
            s.emit(f"lsrget 2, ->{s.variable()}" if observed else "c.movi 1, ->a7", within=second)
            s.stop(going_to=s.target if second is Within.DIRECT else None)
            yield s.trial(f"{first}, then a {second.name.lower()} bundle{' that reads its state' * observed}")

"""BSTART.TEPL, and its spellings BSTART.VEC and BSTART.SFU."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from avs.fill.encoding import encoding_trials
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    ELEMENT,
    ILLEGAL,
    SHOW_CONTROL_WORD,
    STANDARD,
    altered,
    decode_plan,
    plan,
    rule,
)
from avs.fill.plans.control.starts import successions
from avs.fill.plans.control.tile_probes import applying, counting, filling, small_tile, stage_within
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.stimulus import make_tile
from avs.model import PTO
from avs.model.numerics.formats import S16, S32, TYPES_BY_CODE, U16, U32
from avs.model.tile.operation import Engine


def _element_bundle(engines: Sequence[Engine], rng: Random) -> TileBundle:
    dtype = rng.choice([S32, S16, U32, U16])
    left, right = small_tile(rng, dtype), small_tile(rng, dtype)
    bundles = [
        *(applying(name, left, right) for name in ("TADD", "TXOR", "TMAX")),
        applying("TNOT", left),
        applying("TSUBS", left).but(scalars=(5,)),
        filling(rng, 3, 2, 4),
        counting(rng).but(dtype=dtype),
        counting(rng).but(operation="TTRI", dtype=dtype, dimensions=(3, 2, 4), scalars=(1, 1)),
        applying("TPARTADD", left, right),
        applying("TROWEXPAND", make_tile(dtype, [[7], [9]])).but(dimensions=(3, 2, 4)),
    ]
    return rng.choice([bundle for bundle in bundles if PTO.operations[bundle.operation].engine in engines])


def _selectors(*engines: Engine) -> dict[int, str]:
    return dict(sorted((each.selector, each.name) for each in PTO.operations.values() if each.engine in engines))


def _start(selector: int) -> str:
    return f"BSTART.TEPL {selector // 32}, {selector % 32}, U32"


def assigned_selectors(engine: Engine, rng: Random) -> Iterator[Trial]:
    opens = rule(f"Each {engine} selector opens an element bundle")
    yield from (
        opens(name, state(), [_start(selector), SHOW_CONTROL_WORD]) for selector, name in _selectors(engine).items()
    )


def both_engines(rng: Random) -> Iterator[Trial]:
    runs = rule("One encoding, with Mode and Function as the selector, runs the operations of both engines")
    bundles = {
        bundle.operation: bundle for bundle in (_element_bundle((Engine.VEC, Engine.SFU), rng) for _ in range(40))
    }
    yield from (runs(name, bundle.given, bundle.program) for name, bundle in sorted(bundles.items()))
    yield from successions(ELEMENT, rng)


def reserved_starts(rng: Random) -> Iterator[Trial]:
    before = [STANDARD, "B.CATR trap"]
    holes = rule("A selector that names no operation is illegal, before the open bundle commits", ILLEGAL)
    for selector in sorted(set(range(128)) - _selectors(Engine.VEC, Engine.SFU).keys()):
        yield holes(f"selector {selector:#04x}", state(), [*before, _start(selector)])
    types = rule("So is a type code that names no type", ILLEGAL)
    for code in sorted(set(range(32)) - TYPES_BY_CODE.keys()):
        yield types(f"type {code}", state(), [*before, altered(ELEMENT, {"DataType": code})])


def plans() -> Iterator[Plan]:
    both = partial(stage_within, partial(_element_bundle, (Engine.VEC, Engine.SFU)))
    yield decode_plan("BSTART.TEPL", both)
    yield plan("BSTART.TEPL", "ALIASES", "BSTART.VEC and BSTART.SFU are spellings of BSTART.TEPL", both_engines)
    yield plan("BSTART.TEPL", "RESERVED", "BSTART.TEPL refuses unassigned selectors and types", reserved_starts)
    for engine in Engine.VEC, Engine.SFU:
        name, stage = f"BSTART.{engine}", partial(stage_within, partial(_element_bundle, (engine,)))
        trials = partial(encoding_trials, forms=PTO.by_mnemonic["BSTART.TEPL"], stage=stage)
        yield plan(name, "DECODE", f"The fixed bits and the fields of {name}", trials)
        yield plan(name, "ENGINE", f"The selectors of {name}", partial(assigned_selectors, engine))

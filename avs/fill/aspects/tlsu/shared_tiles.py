"""Transfers of Shared tiles: each PE's quarter, the register's descriptor, and publication."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from avs.case import Leeway, Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.tlsu.kinds import SHARED, any_tile, transfer, trials
from avs.model import Layout, Outcome, Rule
from avs.model.numerics.formats import S16, U4X2, U8, U16, U32, U64
from avs.model.tile.operation import Operation
from avs.model.tile.shared import owned_by
from avs.model.tile.storage import ALL_PES, PE_BITS, TILE_NAMES
from avs.stimulus.breaking import refusal
from avs.stimulus.bundle import Bundle
from avs.stimulus.control import DATA
from avs.stimulus.recipes.transfers import TLOAD, TMOV, TSTORE, shared_tile, with_register
from avs.stimulus.tiles import padded
from avs.stimulus.trial import Trial

_QUARTERED, _COLUMNS = (4, 2), 16
"""In 16 bits, one short valid row in each PE's quarter."""
_PARTIAL_KINDS = {TLOAD: [SHARED], TSTORE: ["SPART"], TMOV: ["INSERT", "EXTRACT"]}


def _quartered(rng: Random, operation: Operation, kind: str) -> Bundle:
    return transfer(rng, operation, kind, U16, _QUARTERED, columns=_COLUMNS)


def _over(rng: Random, bundle: Bundle, first_mask: int = ALL_PES, **history: Any) -> Bundle:
    tile = padded(any_tile(rng, U16, _QUARTERED, columns=_COLUMNS))
    return with_register(bundle, shared_tile(tile, first_mask, **history))


@aspect("A PE transfers, and checks, only what lies in its quarter of the storage", of=_PARTIAL_KINDS)
def quarters(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in _PARTIAL_KINDS[operation]:
        make = partial(transfer, rng, operation, kind)
        bundles = {
            "four-bit elements": make(U4X2, _QUARTERED, columns=64),
            "quarters within a row": make(U32, (1, 27)),
            "ColumnMajor": make(U32, (2, 4), layout=Layout.COLUMN_MAJOR),
            **{layout.value: make(U32, (17, 9), layout=layout) for layout in (Layout.ZN, Layout.NZ)},
        }
        yield from trials(
            {name: each.but(mask=rng.choice(PE_BITS[1:])) for name, each in bundles.items()}, lead=f"{kind}, "
        )
        bundle = _quartered(rng, operation, kind)
        beside = {bundle.shared[0].number + step: shared_tile(any_tile(rng, U8, (1, 2))) for step in (-1, 1)}
        yield bundle.on(shared_tiles=beside).trial(f"{kind}, between other registers")
        if operation is not TMOV:
            odd = make(U16, (2, 1), columns=_COLUMNS, base=DATA, stride=3)
            odd = with_register(odd, shared_tile(any_tile(rng, U16, (2, 1), columns=_COLUMNS)))
            yield odd.but(mask=PE_BITS[0]).trial("a misaligned row of another PE")
            yield odd.but(mask=0b1100).trial("a misaligned row of its own", breaks=Rule.ACCESS_ALIGNED)


@aspect("A register is written with its own descriptor, and read with that or a smaller region", of=_PARTIAL_KINDS)
def registers(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in _PARTIAL_KINDS[operation]:
        bundle, tile = _quartered(rng, operation, kind), partial(any_tile, rng, columns=_COLUMNS)
        others = {
            "another type": tile(S16, _QUARTERED),
            "another layout": tile(U16, _QUARTERED, layout=Layout.COLUMN_MAJOR),
            "other physical columns": tile(U16, _QUARTERED, columns=8),
            "a valid row fewer": tile(U16, (3, 2)),
            "a valid column fewer": tile(U16, (4, 1)),
            "another capacity": tile(U16, _QUARTERED, capacity=256),
            "a larger region": tile(U16, (4, 3)),
        }
        for name, other in others.items():
            changed = with_register(bundle, shared_tile(padded(other))).but(mask=0b1110)
            yield changed.trial(f"{kind}, a register with {name}").meaning_what_it_meets()
        if bundle.shared[0].capacity:
            wider = _over(rng, bundle, 0b1100).but(mask=0b1110)
            yield wider.trial(f"{kind}, a PE outside the first mask", breaks=Rule.SHARED_WRITE_WITHIN_MASK)
            tight = bundle.on(tile_capacity=512 * len(bundle.sources) + 384)
            yield tight.trial(f"{kind}, too little storage", breaks=Rule.CORE_HAS_SHARED_CAPACITY)
        else:
            yield bundle.but(dimensions=(1, 3, _COLUMNS)).trial(f"{kind}, a smaller region")
            yield from refusal(f"{kind}, three columns", with_register(bundle, None).with_dimension(2, 3))


@aspect("A load publishes once every PE has written, PUBLISH needs that, and BROADCAST waits for it", of=[TLOAD, TMOV])
def publication(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in [SHARED] if operation is TLOAD else ["INSERT", "PUBLISH"]:
        over = partial(_over, rng, _quartered(rng, operation, kind))
        bundles = {
            "over a whole tile": over().but(mask=0b0010),
            "over a published tile": over(published=True).but(mask=0b1100),
            "the last quarter of four": over(written=0b1110).but(mask=0b0001),
            "the last quarter of two": over(0b1100, written=0b1000).but(mask=0b0100),
        }
        yield from trials(bundles, lead=f"{kind}, ")
        early = Rule.PUBLISHED_FULLY_WRITTEN if kind == "PUBLISH" else None
        yield over(written=0b1100).but(mask=0b0010).trial(f"{kind}, with a quarter missing", breaks=early)
    if operation is TMOV:
        insert, publish, broadcast = (_quartered(rng, operation, kind) for kind in ("INSERT", "PUBLISH", "BROADCAST"))
        unready = {
            "an unpublished register": _over(rng, broadcast),
            "an unallocated one": with_register(broadcast, None),
            "one in three PEs": _over(rng, broadcast, 0b1110, published=True),
        }
        yield from trials(unready, Rule.BROADCAST_SOURCE_PUBLISHED, lead="BROADCAST of ")
        early = Rule.BROADCAST_SOURCE_PUBLISHED
        yield Trial("INSERT, then BROADCAST", insert.given, [*insert.program, *broadcast.program], breaks=early)
        yield Trial("INSERT, PUBLISH, BROADCAST", insert.given, [*insert.program, *publish.program, *broadcast.program])


@aspect("What no PE has written is stored as any value, from the least capacity that fits", of=[TSTORE])
def unwritten(rng: Random, operation: Operation) -> Iterator[Trial]:
    def anything_in(bundle: Bundle, rows: range, length: int = 4) -> Bundle:
        base, stride = bundle.scalars or ()
        return bundle.but(leeway=Leeway(memory=frozenset(base + r * stride + n for r in rows for n in range(length))))

    whole, some = (with_register(_quartered(rng, operation, kind), None) for kind in (SHARED, "SPART"))
    high = with_register(transfer(rng, operation, "SPART", U16, (5, 2), columns=_COLUMNS), None)
    bundles = {
        "an unallocated register": anything_in(whole, range(4)),
        "a quarter of 128 bytes": anything_in(some.but(mask=0b0100), range(1, 2)),
        "a quarter of 256 bytes": anything_in(high.but(mask=0b0100), range(2, 4)),
        "two quarters unwritten": anything_in(_over(rng, whole, 0b1100), range(2, 4)),
    }
    yield from trials(bundles)
    bare = anything_in(whole.but(dimensions=(None, None, None)), range(1), 2)
    yield bare.trial("no dimensions", tags=[Tag.DEFAULT_DIMENSIONS])
    odd = whole.but(dimensions=(1, 1, 1)).with_scalar(0, DATA + 1)
    yield odd.trial("a misaligned address", breaks=Rule.ACCESS_ALIGNED)
    shapes = {
        "512 KiB": whole.but(dtype=U64, dimensions=(1, 2, 32768), scalars=(DATA, 8)),
        "65,535 rows": whole.but(dtype=U8, dimensions=(1, 65535, 8), scalars=(DATA, 0)),
        "three columns": whole.with_dimension(2, 3),
        "more valid columns than physical": whole.with_dimension(2, 1),
    }
    yield from trials(shapes, Rule.SHARED_DIMENSIONS_FIT, lead="no capacity fits ")


@aspect("EXTRACT reads what no PE has written as any value, and leaves the register as it is", of=[TMOV])
def unwritten_quarters(rng: Random, operation: Operation) -> Iterator[Trial]:
    def anything_in(mask: int, outcome: Outcome) -> Leeway:
        ((number, tile),) = outcome.state.tiles.items()
        return Leeway(elements={TILE_NAMES[number]: owned_by(tile, mask)})

    bundle = _quartered(rng, operation, "EXTRACT")
    empty = with_register(bundle, None)
    yield empty.trial("an unallocated register", leeway=partial(anything_in, ALL_PES))
    yield empty.but(mask=0b0100).trial("one quarter of it", leeway=partial(anything_in, 0b0100))
    yield _over(rng, bundle, 0b1100).trial("two quarters unwritten", leeway=partial(anything_in, 0b0011))

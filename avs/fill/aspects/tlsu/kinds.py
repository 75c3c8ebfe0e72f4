"""The kinds of each transfer, by where its tile is held, and what their aspects share."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import prod
from random import Random
from typing import Any

from avs.case import Tag
from avs.model import DataType, Fault, Layout, Outcome, Rule, Tile
from avs.model.numerics.formats import U16, Bits, FloatType
from avs.model.tile.cube_layout import CUBE_LAYOUTS, CUBE_TYPES
from avs.model.tile.operation import Operation
from avs.model.tile.tlsu.moves import Move
from avs.model.tile.tlsu.regular import PARTIAL_STORE
from avs.stimulus.bundle import Bundle
from avs.stimulus.legal import Wish, legal_bundle
from avs.stimulus.recipes.gathers import INDEXED
from avs.stimulus.recipes.transfers import GMOV, TLOAD, TMOV, TPREFETCH, TSTORE, strided, with_shared
from avs.stimulus.tiles import Shape, block_of, in_blocks, make_tile
from avs.stimulus.trial import Trial

MOVERS = TLOAD, TSTORE, TMOV, GMOV, *INDEXED
TLSU = *MOVERS, TPREFETCH
LOCAL, SHARED, CUBE = "local", "Shared", "CUBE"
_SELECTORS = {SHARED: None, "SPART": PARTIAL_STORE} | {move.name: move.value for move in list(Move)[1:]}
_KINDS = {TLOAD: (SHARED, CUBE), TSTORE: (SHARED, "SPART", CUBE), TMOV: tuple(move.name for move in list(Move)[1:])}


def kinds_of(operation: Operation, dtype: DataType = U16) -> list[str]:
    return [kind for kind in (LOCAL, *_KINDS.get(operation, ())) if kind != CUBE or dtype in CUBE_TYPES]


def telling(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """Any bits but zeros and a near neighbour's. The first is a signalling NaN, which no transfer may quieten."""
    signals = isinstance(dtype, FloatType) and dtype.quiet_bit and dtype.infinity
    chosen = [signals | dtype.mask & -dtype.mask] if signals else []
    while len(chosen) < prod(block_of(shape)):
        if (bits := rng.getrandbits(dtype.bits) & dtype.mask) and bits not in chosen[-8:]:
            chosen.append(bits)
    return in_blocks(dtype, chosen, shape)


def any_tile(rng: Random, dtype: DataType, valid: Shape, **geometry: Any) -> Tile:
    return make_tile(dtype, telling(rng, dtype, valid), **geometry)


def transfer(
    rng: Random, operation: Operation, kind: str = LOCAL, dtype: DataType = U16, valid: Shape = (2, 3), **more: Any
) -> Bundle:
    """`more` are other wishes and, for a load or a store, its `base`, its `stride` and the `end` of memory."""
    place = {key: more.pop(key) for key in ("base", "stride", "end") if key in more}
    layout = rng.choice(CUBE_LAYOUTS) if kind == CUBE else Layout.ROW_MAJOR
    wishes: dict[str, Any] = {"valid": valid, "layout": layout, "elements": telling} | more
    if place:
        bundle = strided(rng, operation, Wish(dtype=dtype, **wishes), **place)
    else:
        bundle = legal_bundle(rng, operation, dtype, **wishes)
    return with_shared(bundle, _SELECTORS[kind]) if kind in _SELECTORS else bundle


def trials(bundles: Mapping[str, Bundle], breaks: Rule | None = None, *tags: Tag, lead: str = "") -> Iterator[Trial]:
    return (bundle.trial(lead + name, breaks=breaks, tags=tags) for name, bundle in bundles.items())


def faulting_at(trial: Trial, addresses: Iterable[int]) -> Trial:
    """Where several elements fault, a device may report any of them."""
    allowed = list(addresses)

    def reports(outcome: Outcome) -> Iterator[Outcome]:
        assert outcome.fault
        for address in allowed:
            yield Outcome(outcome.retired, Fault(outcome.fault.code, address), replace(outcome.state, tpc=address))

    return trial.but(also=reports)

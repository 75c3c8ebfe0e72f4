"""Bundles in which each PE has operands of its own."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from avs.model import DataType, Memory, Tile
from avs.model.bits import unsigned
from avs.model.registers import GPR_NUMBERS
from avs.model.tile.operation import Operation
from avs.model.tile.storage import ALL_PES
from avs.model.tile.tlsu.moves import PE_COUNT
from avs.stimulus.bundle import Bundle
from avs.stimulus.legal import legal_bundle
from avs.stimulus.tiles import Elements, ordinary


def apart(rng: Random, make: Callable[..., Bundle], elements: Elements, seed: int) -> Bundle:
    """One bundle, in which each PE has the sources, the GPRs and the memory of one that is made for it."""
    # They are made from one seed, so that they differ in nothing but their elements.
    bundles = [make(Random(seed), elements=lambda _, *wanted: elements(rng, *wanted), pe=pe) for pe in range(PE_COUNT)]
    first, by_pe = bundles[0], dict(enumerate(bundles))
    sources = [
        Tile.of_copies({pe: each.source(position) for pe, each in by_pe.items()})
        for position in range(len(first.sources))
    ]
    gprs = {
        (pe, GPR_NUMBERS[name]): unsigned(value)
        for pe, each in by_pe.items()
        for name, value, usual in zip(first.registers, each.scalars or (), first.scalars or (), strict=False)
        if value != usual
    }
    memory = Memory(dict(part for each in bundles for part in each.around.memory.runs()))
    size = max(each.around.memory_size for each in bundles)
    tags = frozenset(tag for each in bundles for tag in each.tags)
    first = first.but(sources=tuple(sources), held_by=ALL_PES, tags=tags)
    return first.on(pe_gprs={**first.around.pe_gprs, **gprs}, memory=memory, memory_size=size)


def for_each_pe(rng: Random, operation: Operation, dtype: DataType | None = None, **wishes: Any) -> Bundle:
    return apart(rng, partial(legal_bundle, operation=operation, dtype=dtype, **wishes), ordinary, rng.getrandbits(64))

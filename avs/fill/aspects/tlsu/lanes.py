"""Gathers and scatters: each lane's index, its predicate bit, its fault, and lanes that share an address."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any

import numpy as np

from avs.fill.aspect import aspect
from avs.fill.aspects.tlsu.kinds import faulting_at, telling, transfer, trials
from avs.model import DataType, Outcome, Rule
from avs.model.numerics.formats import FP16, FP32, INTEGER_TYPES, PRED, S32, U8, U16, U32, U64
from avs.model.state import DEFAULT_MEMORY_SIZE as END
from avs.model.tile.header import Attribute, Pad
from avs.model.tile.operation import Operation
from avs.model.tile.tlsu.footprint import element_size
from avs.stimulus.bundle import Bundle
from avs.stimulus.control import DATA
from avs.stimulus.legal import Wish
from avs.stimulus.recipes.gathers import CAS, GATHER, INDEXED, MASKED, MASKED_GATHER, SCATTERS, indexed
from avs.stimulus.tiles import make_tile, padded, patterns, remade, with_element
from avs.stimulus.trial import Answer, Trial, state

_WIDTHS = U8, FP16, FP32, U64


def _row(rng: Random, operation: Operation, dtype: DataType, indices: Sequence[int], **more: Any) -> Bundle:
    """One row of lanes, all active unless `more` says otherwise."""
    wish = Wish(dtype=dtype, valid=(1, len(indices)), elements=more.pop("elements", telling))
    more = {"base": DATA, "active": [1] * len(indices), **more}
    return indexed(rng, operation, wish, indices=indices, **more)


@aspect("An index keeps its own sign beside data of its type", of=[GATHER, MASKED_GATHER])
def own_signs(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in (each for each in INTEGER_TYPES if 8 <= each.bits < 64):
        index = dtype.integers[0] or 1 << dtype.bits - 1
        yield _row(rng, operation, dtype, [index], index_type=dtype, base=DATA - index).trial(f"the top bit of {dtype}")


@aspect("An index of any integer type is extended as its type says, and used at its full width", of=INDEXED)
def index_types(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Where an index is far from zero, the base brings the sum back into memory."""
    row = partial(_row, rng, operation)
    for index_type, dtype in product(INTEGER_TYPES, _WIDTHS):
        least, most, size = index_type.integers[0], index_type.integers[-1], element_size(dtype)
        groups = {"greatest": [most, most - size], "least": [least + 1, least + 1 + size]}
        for name, pair in groups.items():
            indices = pair[: 1 if index_type.bits == 4 else 2]  # The ASL misplaces the later lanes of those (E31).
            bundle = row(dtype, indices, index_type=index_type, base=DATA + 64 - indices[0])
            yield bundle.trial(f"{index_type}, the {name} indices, of {dtype}")
        if least and index_type.bits > 4:
            bundle = row(dtype, [-8, 8], index_type=index_type, base=DATA + 16)
            yield bundle.trial(f"{index_type}, on both sides of the base, of {dtype}")
    for index_type in (each for each in INTEGER_TYPES if each.bits == 4):
        chosen = [index_type.integers[n] for n in (9, 2, -1, 7)]
        bundle, position = row(U8, chosen, index_type=index_type, base=DATA + 16), int(operation in SCATTERS)
        tile = remade(bundle.source(position), columns=16)
        for lane in range(1, len(chosen)):
            tile = with_element(tile, int(tile.data[0, lane]), (lane, 0))
        yield bundle.with_source(position, tile).trial(f"{index_type}, four lanes in two bytes")
    far = row(U16, [0, 2**32 + 2], index_type=U64, end=END)
    yield far.trial("U64, an address above 32 bits", breaks=Rule.ACCESS_IN_MEMORY)


@aspect("An index counts bytes from the base, which is the first GPR of B.IOR", of=INDEXED)
def displacements(rng: Random, operation: Operation) -> Iterator[Trial]:
    row, plain, position = partial(_row, rng, operation), transfer(rng, operation), int(operation in SCATTERS)
    wide = padded(remade(plain.source(position), columns=16), 0xFFFF_FFFF)
    bundles = {
        "the zero register": row(U16, [DATA + 8, DATA + 2], base=0).but(registers=("zero",)).on(gpr=state(a0=64).gpr),
        "another register": row(U16, [8, 2]).but(registers=("s8",)),
        "a base with every bit set": row(U16, [DATA + 1, DATA + 5], base=-1),
        "an odd base and odd indices": row(U32, [7, 3], base=DATA + 1),
        "a wider index tile with wild padding": plain.with_source(position, wide),
        "a lane in each of 19 lines": row(U32, rng.sample(range(0, 19 * 68, 68), 19)),
        "lanes in three pages": row(U16, [0x2002, 0, 0xBFE, 0xC00]),
        "a lane at each power of two": row(U8, [1 << bit for bit in range(16)]),
        "lanes over 64 KiB apart": row(U64, [0x1_0008, 8, 0x2_0008], index_type=S32),
    }
    if operation in (GATHER, MASKED_GATHER):
        bundles["lanes that share an address"] = row(U32, [8, 0, 8, 8])
    if Attribute.PAD in operation.attributes:
        bundles["no B.DATR"] = plain.but(attributes=None)
        for dtype, pad in product(operation.types, (Pad.ZERO, Pad.NULL)):
            bundles[f"{dtype} with {pad.name.title()}"] = row(dtype, [8, 0, 16]).with_attributes(pad=pad)
    return trials(bundles)


@aspect("Every active lane is checked before any is transferred", of=INDEXED)
def lane_faults(rng: Random, operation: Operation) -> Iterator[Trial]:
    row = partial(_row, rng, operation, end=END)
    for rule, bad, what in (Rule.ACCESS_ALIGNED, 2, "misaligned"), (Rule.ACCESS_IN_MEMORY, END - DATA, "past memory"):
        for lane, count in (0, 3), (1, 3), (2, 3), (18, 19), (66, 67):
            indices = [bad if n == lane else 8 + 4 * n for n in range(count)]
            yield row(U32, indices).trial(f"lane {lane} of {count} {what}", breaks=rule)
    misaligned = {f"{dtype} off by {n}": row(dtype, [16, n]) for dtype, n in ((U16, 1), (U32, 1), (U64, 4))}
    yield from trials(misaligned | {"misaligned across the end": row(U32, [0, END - DATA - 2])}, Rule.ACCESS_ALIGNED)
    twice = row(U16, [0, 5, 9]).trial("two lanes misaligned", breaks=Rule.ACCESS_ALIGNED)
    yield faulting_at(twice, [DATA + 5, DATA + 9])
    if operation in MASKED:
        yield row(U32, [0, 3, 2**31, 8], active=[1, 0, 0, 1]).trial("bad lanes that are not active")
        later = row(U32, [2**31, 3, 16, 9], active=[0, 0, 1, 1])
        yield later.trial("a bad active lane after them", breaks=Rule.ACCESS_ALIGNED)


@aspect("A lane accesses memory only if its bit of a packed predicate is set", of=MASKED)
def predicates(rng: Random, operation: Operation) -> Iterator[Trial]:
    masks = {"none": [0] * 27, "all": [1] * 27} | {f"lane {n}": np.arange(27) == n for n in (0, 7, 8, 9, 26)}
    for name, active in masks.items():
        bundle = indexed(rng, operation, Wish(dtype=U8, valid=(3, 9), elements=telling), active=active)
        yield (bundle if operation in SCATTERS else bundle.with_attributes(pad=Pad.MAX)).trial(f"{name} active")
    bundle = transfer(rng, operation)
    last = len(bundle.sources) - 1
    flags = bundle.source(last).data[:2, :3]
    yield bundle.with_source(last, make_tile(PRED, flags, rows=2, columns=16, pad=1)).trial("padding that is set")
    numbers = {f"{dtype} ones and zeros": bundle.with_source(last, make_tile(dtype, flags)) for dtype in (U8, U16, U32)}
    yield from trials(numbers, Rule.MASK_IS_PREDICATE)


@aspect("Of the active lanes that share an address, any one wins, whole", of=SCATTERS)
def rivals(rng: Random, operation: Operation) -> Iterator[Trial]:
    def winners(values: Sequence[int], outcome: Outcome) -> Iterator[Outcome]:
        for value in values:
            after = outcome.state.copy()
            after.memory.write(DATA + 8, value.to_bytes(4, "little"))
            yield outcome._replace(state=after)

    for name, extra in ("not atomic", ()), ("atomic", ("B.CATR atomic",)):
        bundle = _row(rng, operation, U32, [8, 0, 8, 8], active=[1, 1, 1, 0]).but(extra=extra)
        lanes = [0, 2] if operation in MASKED else [0, 2, 3]
        yield bundle.trial(name, also=partial(winners, bundle.source(0).data[0, lanes].tolist()))
    for lane in range(3 * (operation in MASKED)):
        yield _row(rng, operation, U32, [4] * 3, active=np.arange(3) == lane).trial(f"only lane {lane} active")


def _swap(rng: Random, dtype: DataType, indices: Sequence[int], held: Any, expected: Any) -> Bundle:
    bundle = _row(rng, CAS, dtype, indices, elements=lambda *_: np.array([held], dtype.carrier))
    return bundle.with_source(1, make_tile(dtype, [expected]))


@aspect(
    "A lane stores its replacement if memory holds the expected bits, and returns the old ones either way", of=[CAS]
)
def swaps(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in operation.types:
        misses, size = [1 << bit for bit in range(dtype.bits) if dtype.mask >> bit & 1], element_size(dtype)
        held = telling(rng, dtype, (1, len(misses) + 1))[0].tolist()
        expected = [bits ^ miss for bits, miss in zip(held, [*misses, 0], strict=True)]
        bundle = _swap(rng, dtype, range(0, size * len(held), size), held, expected)
        after = b"".join(bits.to_bytes(size, "little") for bits in [*held[:-1], held[-1] ^ dtype.mask])
        yield bundle.trial(
            f"{dtype}, a miss by each bit", answer=Answer(tiles=[np.array([held], dtype.carrier)], memory={DATA: after})
        )
    for dtype in FP16, FP32:
        held, expected = patterns(rng, dtype, "0 -0 -0 nan nan snan, -0 0 -0 nan -nan snan").tolist()
        yield _swap(rng, dtype, range(0, 24, 4), held, expected).trial(f"{dtype}, zeros and NaNs are bits")


@aspect("Lanes that share an address take turns in some order, each seeing what the others left", of=[CAS])
def turns(rng: Random, operation: Operation) -> Iterator[Trial]:
    def orders(expected: Sequence[int], replacements: Sequence[int], outcome: Outcome) -> Iterator[Outcome]:
        number = max(outcome.state.tiles)
        for order in permutations(range(len(expected))):
            after, word = outcome.state.copy(), a
            seen = after.tiles[number].data.copy()
            for lane in order:
                seen[0, lane], word = word, replacements[lane] if word == expected[lane] else word
            after.memory.write(DATA, word.to_bytes(4, "little"))
            after.tiles[number] = replace(after.tiles[number], data=seen)
            yield outcome._replace(state=after)

    a, b, c, d = rng.sample(range(1, 1000), 4)
    races = {
        "two that expect the same": ([a, a], [b, c]),
        "one that expects the other's value": ([a, b], [b, c]),
        "a chain of three": ([b, a, c], [c, b, d]),
        "three of which none matches": ([b, c, d], [c, d, b]),
    }
    for name, (expected, replacements) in races.items():
        bundle = _swap(rng, U32, [0] * len(expected), [a] * len(expected), expected)
        yield bundle.with_source(2, make_tile(U32, [replacements])).trial(
            name, also=partial(orders, expected, replacements)
        )

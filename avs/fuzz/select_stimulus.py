"""Random TSEL bundles. Its vectors come from the contract, so there is no plan to draw on."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from avs.case import Tag
from avs.fuzz.mutation import random_elements, random_flags
from avs.model import PTO, DataType, Fault, FaultCode, Layout, Outcome, Tile
from avs.model.block.bindings import PE_MASKS, size_name
from avs.model.numerics.formats import PRED, TYPES_BY_CODE, U8
from avs.model.tile.storage import HAND_SIZE, HANDS
from avs.stimulus.trial import Trial, state
from avs.vector_file.read import address_after
from avs.vector_file.read_tile import smallest_capacity

SELECT_TRIAL = "a random TSEL bundle"
_TYPES = PTO.operations["TSEL"].types
_REJECTED_TYPES = [dtype for dtype in TYPES_BY_CODE.values() if dtype not in _TYPES]
_PADS = "Zero", "Max", "Min", "Null"


@dataclass
class _Bundle:
    """One source to a hand and the destination in the fourth, which means the same in every version (E7)."""

    start: str
    attributes: list[str]
    dimensions: dict[int, int]
    hands: list[str]
    tiles: list[Tile]
    mask: str
    bindings: list[str]
    extras: list[str] = field(default_factory=list)


def select_trial(rng: Random, legal: bool) -> Trial:
    breach = None if legal else rng.choice([_reject_type, *_BREACHES])
    bundle = _legal_bundle(rng, rng.choice(_REJECTED_TYPES if breach is _reject_type else _TYPES))
    if breach:
        breach(rng, bundle)
    if not bundle.extras and rng.random() < 0.04:
        bundle.bindings = [re.sub(r"mask=\d+", "mask=0000", line) for line in bundle.bindings]
    given = state(a0=rng.getrandbits(64))
    given.core_state = random_flags(rng)
    given.tiles = {HANDS.index(hand) * HAND_SIZE: tile for hand, tile in zip(bundle.hands, bundle.tiles, strict=False)}
    lines = [
        bundle.start,
        *([f"B.DATR {', '.join(bundle.attributes)}"] if bundle.attributes else []),
        *(_dimension(rng, index, value) for index, value in bundle.dimensions.items()),
        *bundle.extras,
        *bundle.bindings,
        rng.choice(["BSTOP", "BSTOP", "C.BSTOP", "L.BSTOP"]),
    ]
    tags = [Tag.DEFAULT_DIMENSIONS] if len(bundle.dimensions) < 3 else []
    trial = Trial(SELECT_TRIAL, given, lines * (2 if legal and rng.random() < 0.1 else 1), tags=tags)
    return with_any_rejection(trial.meaning_what_it_meets())


def with_any_rejection(trial: Trial) -> Trial:
    """The contract leaves a rejection's code and position open (E4)."""
    program = trial.program

    def others(outcome: Outcome) -> Iterator[Outcome]:
        for retired in range(len(program)):
            address = address_after(trial.given, program[:retired])
            for code in FaultCode.TILE_LEGALITY, FaultCode.TILE_ALLOCATION:
                yield Outcome(retired, Fault(code, address), replace(outcome.state, tpc=address))

    return replace(trial, also=others if trial.breaks else None)


def _legal_bundle(rng: Random, dtype: DataType) -> _Bundle:
    capacity = rng.choice([128, 128, 256, 512, 2048])
    elements = capacity * 8 // dtype.bits
    columns = 1 << rng.randrange(min(elements.bit_length(), 8))
    shape = elements // columns, columns
    valid = rng.choice([1, shape[0], rng.randint(1, shape[0])]), rng.choice([columns, rng.randint(1, columns)])
    mask = rng.choice([*PE_MASKS[1:], *[0b1111] * 3])
    tiles = [_tile(rng, each, shape, valid, rng.choice([mask, 0b1111])) for each in (PRED, dtype, dtype)]
    predicate, true, false, result = hands = rng.sample(HANDS, 4)
    omissible = {1: valid[0] == 1, 2: valid[1] == columns}
    return _Bundle(
        f"BSTART.VEC TSEL, {dtype}",
        rng.choice([[], *([pad] for pad in _PADS)]),
        {n: size for n, size in enumerate([valid[1], valid[0], columns]) if not omissible.get(n) or rng.random() < 0.7},
        hands,
        tiles,
        f"{mask:04b}",
        [
            f"B.IOT {predicate}#1, {true}#1, mask={mask:04b}",
            f"B.IOT {rng.choice([false] * 9 + [true])}#1, mask={mask:04b}, <last>, ->{result}<{size_name(capacity)}>",
        ],
    )


def _tile(rng: Random, dtype: DataType, shape: tuple[int, int], valid: tuple[int, int], mask: int) -> Tile:
    data, defined = random_elements(rng, dtype, shape), np.full(shape, rng.random() < 0.5)
    defined[: valid[0], : valid[1]] = True
    if dtype.mask.bit_count() < dtype.bits:
        data[0, 0] |= rng.getrandbits(dtype.bits)  # TSEL carries invalid encodings too.
    return Tile(dtype, data, defined, valid, smallest_capacity(dtype, data.size), pe_mask=mask)


def _dimension(rng: Random, index: int, value: int) -> str:
    return f"C.B.DIMI {value}, ->LB{index}" if value < 256 and rng.random() < 0.3 else f"B.DIM LB{index}={value}"


def _reject_type(rng: Random, bundle: _Bundle) -> None:
    """The bundle was made with such a type."""


def _set_attribute(rng: Random, bundle: _Bundle) -> None:
    choices = "cmode=NE", "cmode=GE", "rmode=RNE", "rmode=RTZ", "sat", "canonicalize", "layout=ND2DN", "dtype=U8"
    bundle.attributes.append(rng.choice(choices))


def _change_dimension(rng: Random, bundle: _Bundle) -> None:
    index = rng.choice(sorted(bundle.dimensions))
    if (value := rng.choice([None, 0, bundle.dimensions[index] + 1])) is None:
        del bundle.dimensions[index]
    else:
        bundle.dimensions[index] = value


def _add_binding(rng: Random, bundle: _Bundle) -> None:
    bundle.extras.append(rng.choice(["B.IOR zero", "B.IOR a0", f"B.IOS S1, mask={bundle.mask}", bundle.bindings[0]]))


def _change_binding(rng: Random, bundle: _Bundle) -> None:
    first, second = bundle.bindings
    (predicate, true, false, result), mask = bundle.hands, bundle.mask
    other_mask = rng.choice([f"{each:04b}" for each in PE_MASKS[1:] if f"{each:04b}" != mask])
    destination = second[second.index("->") :]
    bundle.bindings = rng.choice(
        [
            [first],
            [second, first],
            [f"{first}, <last>", second],
            [first, second.replace("<last>, ", "")],
            [first, second.replace(f"={mask}", f"={other_mask}")],
            [first, second.replace(destination, f"->{result}<4KB>")],
            [first, second.replace(destination, f"unused={rng.randint(1, 3)}")],
            [f"B.IOT {predicate}#1, mask={mask}", f"B.IOT {true}#1, {false}#1, mask={mask}, <last>, {destination}"],
        ]
    )


def _change_source(rng: Random, bundle: _Bundle) -> None:
    position = rng.randrange(3)
    tile = bundle.tiles[position]
    (rows, columns), defined = tile.shape, tile.defined.copy()
    defined[rng.randrange(tile.valid[0]), rng.randrange(tile.valid[1])] = False
    twins = [dtype for dtype in _TYPES if dtype.bits == tile.dtype.bits and dtype is not tile.dtype]
    other_valid = rng.choice([(tile.valid[0] % rows + 1, tile.valid[1]), (tile.valid[0], tile.valid[1] % columns + 1)])
    bundle.tiles[position] = rng.choice(
        [
            replace(tile, defined=defined),
            replace(tile.defined_throughout(), valid=other_valid),
            _tile(rng, tile.dtype, (2 * rows, columns), tile.valid, tile.pe_mask),
            replace(tile, layout=Layout.COLUMN_MAJOR) if twins else replace(tile, defined=defined),
            replace(tile, dtype=rng.choice(twins)) if twins else _numeric_mask(rng, tile),
        ]
    )


def _numeric_mask(rng: Random, predicate: Tile) -> Tile:
    rows, columns = predicate.shape
    return _tile(rng, U8, (max(rows, 128 // columns), columns), predicate.valid, predicate.pe_mask)


def _change_selector(rng: Random, bundle: _Bundle) -> None:
    """To TSEL's function in a mode where that is no operation."""
    function, taken = PTO.operations["TSEL"].selector, {each.selector for each in PTO.operations.values()}
    if modes := [mode for mode in range(4) if mode << 5 | function not in taken]:
        bundle.start = bundle.start.replace("VEC TSEL", f"TEPL {rng.choice(modes)}, {function}")


_BREACHES: list[Callable[[Random, _Bundle], None]] = [
    *[_change_source] * 4,
    *[_change_binding, _set_attribute, _change_dimension] * 2,
    _add_binding,
    _change_selector,
]

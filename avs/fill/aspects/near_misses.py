"""Bundles that break one rule so narrowly that a device without that one check would run them to the end."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import DataType, Rule
from avs.model.hooks import rules_broken
from avs.model.numerics.formats import FP32, FP64, S64
from avs.model.tile import partial
from avs.model.tile.cube import product
from avs.model.tile.descriptors import capacity_in_use
from avs.model.tile.header import Attribute, Pad
from avs.model.tile.operation import Operation
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, smallest_tile
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus import breaking
from avs.stimulus.breaking import Spoilt, hangs_on_one_check, refusal, refusals
from avs.stimulus.bundle import BY_SELECTOR, Bundle, operations_named, packed
from avs.stimulus.legal import legal_bundle
from avs.stimulus.recipes import elementwise
from avs.stimulus.recipes.elementwise import signature, with_stems
from avs.stimulus.tiles import with_element
from avs.stimulus.trial import Trial

_ELEMENTWISE = [
    each
    for each in elementwise.OPERATIONS
    if each.operands.sources and not signature(each).reduces and each not in partial.OPERATIONS
]
_BROADCASTING = [*_ELEMENTWISE, *product.OPERATIONS, *operations_named("TCVT TQUANT TDEQUANT TGATHER TSCATTER TTRANS")]
"""An array library stretches a source of one row or column to fit these, where it stops at any other wrong shape."""
_COPYING = operations_named("TCONCAT TEXTRACT TINSERT TFILLPAD TIMG2COL TROWEXPAND TCOLEXPAND TSELS TGATHER TSCATTER")
_WRAPPING = [each for each in with_stems("ADD SUB MUL FMA SUM PROD NEG NOT AND OR XOR SHL") if each.operands.sources]
"""Their results have the same bits, whether integers are signed or not."""
_CHECKING_TWICE = [
    *(each for each in _ELEMENTWISE if each not in with_stems("CMP SEL COPY")),
    *operations_named("TSELS TCI TTRI TCONCAT MGATHER MGATHER_MASK MGATHER_CAS"),
]
_OF_COLUMNS = Rule.COLUMNS_HOLD_REGION, Rule.COLUMNS_POWER_OF_TWO
"""No result could have such columns either, but the contracts say that this is TileLegality, "before allocation"."""


def _near(spoilt: Spoilt) -> Iterator[Trial]:
    return filter(hangs_on_one_check, refusals(spoilt))


@aspect("A source that is too small is not broadcast", of=_BROADCASTING)
def small_sources(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation)
    for position, source in enumerate(bundle.sources):
        shrunk = ((name, each) for name, each in breaking.shrunk(rng, bundle) if each.sources[position] is not source)
        yield from islice(_near(shrunk), 1)


def _are_alike(operation: Operation, first: DataType, second: DataType) -> bool:
    """Arithmetic shows a floating type by its values, and a copy does not."""
    return first.bits == second.bits and (operation in _COPYING or not (first.is_float or second.is_float))


@aspect("The sources have just the bundle's type, even where another would give the same bits", of=_COPYING + _WRAPPING)
def lookalikes(rng: Random, operation: Operation) -> Iterator[Trial]:
    for held in operation.types:
        bundle = legal_bundle(rng, operation, held, valid=(1, 1))
        for dtype in operation.types:
            if dtype is not held and _are_alike(operation, dtype, held):
                yield from refusal(f"{held} for {dtype}", bundle.but(dtype=dtype))


@aspect(
    "Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same",
    of=[each for each in _ELEMENTWISE if {FP64, S64} <= {*each.types}],
)
def start_types(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation, FP64, valid=(1, 1)).with_attributes(dtype=FP64)
    others = [S64, *(each for each in EVERY_TYPE if each not in operation.types)]
    trials = _near((f"{each} over tiles of FP64", bundle.but(dtype=each)) for each in others)
    return (trial.but(tags=[Tag.VERSION_SPECIFIC]) for trial in islice(trials, 1))


@aspect(
    "An operation that does not pad takes no padding",
    of=[
        each
        for each in [*BY_SELECTOR.values(), *product.OPERATIONS]
        if Attribute.PAD not in each.attributes and each not in partial.OPERATIONS
    ],
)
def no_padding(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation, valid=(1, 1))
    return refusals((pad.name.title(), bundle.with_attributes(pad=pad)) for pad in (Pad.MAX, Pad.MIN, Pad.NULL))


@aspect("A dimension of zero is not one that is left out", of=operations_named("TCVT TQUANT TDEQUANT"))
def zero_dimensions(rng: Random, operation: Operation) -> Iterator[Trial]:
    one = legal_bundle(rng, operation, valid=(1, 1))
    return _near((f"LB{n} of zero for one element", one.with_dimension(n, 0)) for n in range(3))


@aspect(
    "An element is defined, even where a zero in its place would do",
    of=[*(each for each in with_stems("DIV REM") if not each.operands.scalars), *operations_named("TMRGSORT")],
)
def undefined_values(rng: Random, operation: Operation) -> Iterator[Trial]:
    """A zero is no integer divisor, and may put a stream out of order."""
    bundle = legal_bundle(rng, operation, FP32, valid=(1, 2))
    for position in range(len(bundle.sources)) if operation.name == "TMRGSORT" else range(1, len(bundle.sources)):
        spoilt = bundle.with_source(position, with_element(bundle.source(position), None))
        yield spoilt.trial(f"the {breaking.ORDINALS[position]} source undefined", breaks=Rule.SOURCE_DEFINED)


def _misshapen(rng: Random, bundle: Bundle) -> Spoilt:
    if bundle.sources:
        yield "a source too few", bundle.but(bindings=packed(range(len(bundle.sources) - 1), [0]))
    if bundle.dimensions[2]:
        yield from ((f"LB2 of {columns}", bundle.with_dimension(2, columns)) for columns in (2, 6, 8))
    yield from (each for each in breaking.shapes(rng, bundle) if "valid row" in each[0])


@aspect(
    "A bundle that is illegal in itself faults for that, before the core looks for room for its result",
    of=_CHECKING_TWICE,
)
def before_allocation(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Once for each rule that no bundle breaks alone, since a later check would refuse it too."""
    bundle = legal_bundle(rng, operation)
    full = bundle.on(tile_capacity=max(capacity_in_use(bundle.given), CELL_BYTES))
    done = {each.breaks for each in _near(chain(_misshapen(rng, bundle), breaking.shrunk(rng, bundle)))}
    for name, spoilt in _misshapen(rng, full):
        rule, *later = rules_broken(spoilt.trial(name).watched)
        if rule not in done and (later[:1] == [Rule.CORE_HAS_CAPACITY] or rule in _OF_COLUMNS):
            done.add(rule)
            yield spoilt.trial(name, breaks=rule, tags=[Tag.TILE_CAPACITY])


@aspect(
    "A bundle that faults leaves no tile in its hand",
    of=[each for each in BY_SELECTOR.values() if not each.operands.sources],
)
def no_result(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation).on(tiles={HAND_SIZE: smallest_tile([[1]])})
    yield bundle.with_dimension(0, 0).trial("beside another hand's tile", breaks=Rule.DIMENSIONS_NONZERO)

"""Of the VEC and SFU operations: operands that coincide, are left out, are of another kind, or have room to spare."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import Layout, Rule, Tile
from avs.model.bits import XLEN
from avs.model.numerics.formats import FP64, PRED, U8
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Operation
from avs.model.tile.storage import HANDS
from avs.stimulus import breaking
from avs.stimulus.breaking import Spoilt, each_source, lookalike, refusal, refusals
from avs.stimulus.bundle import operations_named, packed
from avs.stimulus.legal import legal_bundle
from avs.stimulus.recipes import elementwise, rearranging
from avs.stimulus.tiles import padded, remade
from avs.stimulus.trial import Trial

_OPERATIONS = [*elementwise.OPERATIONS, *rearranging.OPERATIONS]
_BLIND_TO_KIND = "TFMA", "TIMG2COL"
"""The ASL lets these take a predicate for a tile of bytes (E45)."""
_WITH_SOURCES = [each for each in _OPERATIONS if each.operands.sources]


def _as_they_fall(bundles: Spoilt, *tags: Tag) -> Iterator[Trial]:
    for name, bundle in bundles:
        trial = bundle.trial(name).meaning_what_it_meets()
        trials = refusal(name, bundle) if trial.breaks else [trial]
        yield from (each.but(tags=[*each.tags, *tags]) for each in trials)


def _accepted(bundles: Spoilt) -> Iterator[Trial]:
    return (trial for trial in _as_they_fall(bundles) if not trial.breaks)


@aspect("A result is a new tile: the sources are read as they were, and stay so", of=_WITH_SOURCES)
def aliases(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle, count = legal_bundle(rng, operation), operation.operands.sources
    yield bundle.but(hands=HANDS[0]).trial("every operand in one hand")
    unborn = bundle.with_source(0, None).but(hands=HANDS[:count])
    yield from refusal("its own result", unborn)
    results = range(len(bundle.capacities))
    sharings = {each[:count] for each in ((0, 0, 0), (0, 0, 2), (0, 1, 0), (0, 1, 1))} - {tuple(range(count))}
    yield from _accepted(
        (f"the sources are tiles {each}", bundle.but(bindings=packed(each, results))) for each in sorted(sharings)
    )


@aspect("What a bundle leaves out has its default, or else is missed", of=_OPERATIONS)
def defaults(rng: Random, operation: Operation) -> Iterator[Trial]:
    """With every dimension 1, a device that puts in a default of its own would go ahead."""
    one, row, block = (legal_bundle(rng, operation, valid=valid) for valid in ((1, 1), (1, 4), (2, 3)))
    if row.dimensions[1] is not None:
        omitting = {
            "no LB0 for one element": one.with_dimension(0, None),
            "LB0 alone": row.but(dimensions=(row.dimensions[0], None, None)),
            "no dimensions": block.but(dimensions=(None, None, None)),
        }
        yield from _as_they_fall(omitting.items(), Tag.DEFAULT_DIMENSIONS)
        yield from refusals((f"LB{n} of zero for one element", one.with_dimension(n, 0)) for n in range(3))
    for count in range(operation.operands.scalars):
        name, scalars = ("only the first GPR", (2,)) if count else ("no B.IOR", None)
        yield from _as_they_fall([(name, block.but(scalars=scalars))])


def _of_the_other_kind(tile: Tile) -> Tile:
    if tile.dtype.bits > 8:
        raise ValueError("only bytes can pass for a predicate")
    return replace(tile, dtype=U8 if tile.dtype is PRED else PRED, data=(tile.data & 1).astype(U8.carrier))


@aspect("It is not enough that the sources agree; and a predicate is no tile of bytes", of=_OPERATIONS)
def kinds(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation)
    assert bundle.dtype
    if len(bundle.sources) > 1:
        turned = bundle.with_sources(replace, layout=Layout.COLUMN_MAJOR)
        other = bundle.but(dtype=lookalike(bundle.dtype, operation.types[::-1]))
        yield from refusals([("every source by columns", turned), ("another BSTART", other)])
    if U8 in operation.types and operation.name not in _BLIND_TO_KIND:
        yield from refusals(each_source(of_the_other_kind=_of_the_other_kind)(rng, legal_bundle(rng, operation, U8)))
    empty = refusals(each_source(empty=lambda tile: remade(tile, values=tile.data[:1, :0]))(rng, bundle))
    yield from (trial for trial in empty if trial.breaks is Rule.SOURCE_NOT_EMPTY)
    if Attribute.DTYPE not in operation.attributes:
        roomy = bundle.with_attributes(dtype=FP64).but(capacities=tuple(4 * each for each in bundle.capacities))
        for trial in refusal("B.DATR FP64", roomy):
            yield trial.but(rule="Type code 0 in B.DATR is FP64, and no default (E2)", tags=[Tag.VERSION_SPECIFIC])


@aspect("Spare rows and padding play no part, where nothing ties an operand's physical shape", of=_OPERATIONS)
def spare_room(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = legal_bundle(rng, operation)
    yield from _accepted(breaking.capacities(rng, bundle))
    yield from _accepted((name, each) for name, each in breaking.shapes(rng, bundle) if "physical" in name)
    if bundle.sources:
        yield bundle.with_sources(padded, 1).trial("sources with padding")


@aspect("The GPR that chooses a direction is exactly 0 or 1", of=operations_named("TCI TTRI TSORT TMRGSORT"))
def direction(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle, last = legal_bundle(rng, operation, valid=(1, 2)), operation.operands.scalars - 1
    yield from _accepted((f"a direction of {value}", bundle.with_scalar(last, value)) for value in (0, 1))
    for bit in range(1, XLEN):
        value = bundle.scalar(last) | 1 << bit
        yield bundle.with_scalar(last, value).trial(f"bit {bit}", breaks=Rule.DIRECTION_BOOLEAN)

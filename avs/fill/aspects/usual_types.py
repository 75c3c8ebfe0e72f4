"""In the types that most devices have, what other aspects try in rarer ones and `avs.fit` cannot carry over."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from avs.fill.aspect import aspect
from avs.fill.aspects.product_rules import cube_layouts, matrix_header, selector
from avs.fill.aspects.products import SCALED, large_products, type_pairs
from avs.model import PTO, DataType, Rule
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, FP32, S8
from avs.model.tile.cube.modes import Activation
from avs.model.tile.cube.product import OPERATIONS
from avs.model.tile.operation import Operation
from avs.model.tile.storage import HANDS
from avs.stimulus.breaking import SPOILERS, refusals, unreadable
from avs.stimulus.bundle import hands_from
from avs.stimulus.covering import covering, pairs_of
from avs.stimulus.legal import legal_bundle
from avs.stimulus.product import MODE, Product, parameter_word, product
from avs.stimulus.recipes.elementwise import with_stems
from avs.stimulus.tiles import padded, patterns, remade
from avs.stimulus.trial import Trial

_CONVERSIONS = {FP16: ("F322F16", "QF322F16_PRE", "QF322F32_PRE"), S8: ("REQ8",)}
_MAXIMA = "no maxima", "row maxima", "row maxima from RowMaxIn", "group maxima", "row and group maxima"
_SHAPES = {(2, 3): 256, (1, 19): 512, (1, 33): 1024, (19, 2): 2048, (1, 67): 4096, (1, 131): 8192, (259, 1): 16384}
"""Each with the size of its tiles."""


class _Output(NamedTuple):
    conversion: str
    activation: Activation
    saturates: bool
    columns: int
    maxima: str
    magnitudes: bool


def _inputs(operation: Operation) -> list[DataType]:
    return [each for each in _CONVERSIONS if each in operation.types]


def _small_sums(rng: Random, operation: Operation, dtype: DataType, columns: int = 2) -> Product:
    """Every step of B.FPATR is exact on these, so the order of the steps does not matter."""
    values = {"A": "1", "B": "4 10 2 6 16", "C": "2 -18 12 -10 4", "the bias": "2 -18 12 -10 4"}
    bundle = product(rng, operation, dtype, size=(1, columns, 1), values=values)
    if len(bundle.roles) > 2:
        return bundle
    return product(rng, operation, dtype, size=(1, columns, 1), values={"A": "1", "B": "6 -8 14 -4 20"})


@aspect("Any conversion goes with any activation and any maxima, which are of the raw sums", of=OPERATIONS)
def usual_outputs(rng: Random, operation: Operation) -> Iterator[Trial]:
    def make(dtype: DataType, output: _Output) -> Trial:
        conversion, activation, saturates, columns, maxima, magnitudes = output
        bundle = _small_sums(rng, operation, dtype, columns)
        earlier = patterns(rng, bundle.accumulator, "-24") if "RowMaxIn" in maxima else None
        bundle = bundle.with_maxima(row="row" in maxima, earlier=earlier, group=8 * ("group" in maxima))
        bundle = bundle.asking(max_abs=magnitudes).converted(MODE[conversion]).activated(activation)
        name = f"{columns} sums of {dtype}, {conversion}, {activation.name.lower()}, {maxima}"
        bundle = bundle.with_attributes(saturate=True) if saturates else bundle
        return bundle.trial(name + " by magnitude" * magnitudes + ", with Sat" * saturates)

    for dtype in _inputs(operation):
        choices = _CONVERSIONS[dtype], list(Activation)[:3], (False, True), (10, 26), _MAXIMA, (False, True)
        outputs = [_Output(*each) for each in itertools.product(*choices) if each[4:] != (_MAXIMA[0], True)]
        goals = {each: pairs_of(each[:4]) | {("maxima", pair) for pair in pairs_of(each[3:])} for each in outputs}
        yield from (make(dtype, each) for each in covering(goals, lambda each: 64 + each.columns, lambda each: each))


@aspect("A conversion suits the sums, and a parameter in a GPR is checked as one in a tile is", of=OPERATIONS)
def usual_parameters(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in _inputs(operation):
        sums, mode = _small_sums(rng, operation, dtype), MODE[_CONVERSIONS[dtype][-1]]
        wrong = {
            Rule.SCALE_POSITIVE: sums.converted(mode, [parameter_word(mode, "0")]),
            Rule.PARAMETER_RESERVED_ZERO: sums.converted(mode, [parameter_word(mode) | 1]),
            Rule.SLOPE_NOT_NEGATIVE: sums.activated(Activation.LEAKY, "-0.5"),
            Rule.CONVERSION_TAKES_ACCUMULATOR: sums.converted(MODE["DEQF16" if dtype.is_float else "F322F16"]),
        }
        yield from (each.trial(f"{rule.id}, in {dtype}", breaks=rule) for rule, each in wrong.items())


@aspect("Inputs of FP16 have no scales, and are otherwise held to the same rules", of=SCALED)
def unscaled_rules(rng: Random, operation: Operation) -> Iterator[Trial]:
    """One way to break each rule."""
    narrow, bundle = replace(operation, types=(FP16,)), product(rng, operation, FP16, size=(1, 3, 2))
    spoilt = refusals(each for spoil in SPOILERS for each in spoil(rng, bundle))
    by_rule = {each.breaks: each for each in (*spoilt, *cube_layouts(rng, narrow), *matrix_header(rng, narrow))}
    trials = *by_rule.values(), *refusals(unreadable(rng, bundle)), *selector(rng, narrow)
    yield from {each.name: each for each in trials}.values()
    yield bundle.with_sources(padded).trial("padded sources")


@aspect("Inputs of FP16 have no scales, in any shape, layout and storage", of=SCALED)
def unscaled_shapes(rng: Random, operation: Operation) -> Iterator[Trial]:
    narrow = replace(operation, types=(FP16,))
    return iter({each.name: each for make in (type_pairs, large_products) for each in make(rng, narrow)}.values())


@aspect("Products of S8 past the size of any array are worked on to their last element", of=[PTO.operations["TMATMUL"]])
def large_byte_products(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield from large_products(rng, replace(operation, types=(S8,)))


@aspect(
    "In FP32 too, every valid element counts, for any hand, size and PEs",
    of=with_stems("DIV REM RECIP SQRT RSQRT EXP LOG EXPDIF"),
)
def single_precision(rng: Random, operation: Operation) -> Iterator[Trial]:
    """These round, so no case of another type gives the same values."""
    for turn, ((valid, size), mask) in enumerate(zip(_SHAPES.items(), PE_MASKS[:0:-1], strict=True)):
        bundle = legal_bundle(rng, operation, FP32, valid=valid)
        assert bundle.largest_tile <= size
        hands = hands_from(turn) if turn else HANDS[0]
        bundle = bundle.with_sources(remade, capacity=size).but(capacities=(size,), hands=hands, mask=mask)
        yield bundle.trial(f"{valid[0]} by {valid[1]} in {size} bytes")

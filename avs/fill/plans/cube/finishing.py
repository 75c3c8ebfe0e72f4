"""Adds B.FPATR's steps, with their operands, to a matrix bundle. They go in the order of this file."""

from collections.abc import Sequence
from random import Random

from avs.fill.plans.cube.bundle import MatrixBundle, cube_capacity, small
from avs.fill.plans.floating.notation import bits_of
from avs.fill.plans.tiles.stimulus import capacity_for, make_tile, patterns
from avs.model.bits import power_of_two, unsigned
from avs.model.numerics.formats import FP32, U64
from avs.model.tile.cube.modes import FP19_BITS, MODES, OFFSET_AT, SCALE_AT, SHIFT_AT, Activation, Mode, Parameter

MODE = {mode.name: mode for mode in MODES.values()}
CONVERSIONS = [MODES[code] for code in sorted(MODES) if code]
_ACTIVATIONS = {Activation.RELU: "ReLU", Activation.LEAKY: "LReLU", Activation.PARAMETRIC: "PReLU"}


def fp19_bits(text: str) -> int:
    return bits_of(FP32, text) >> (32 - FP19_BITS)


def scale_word(mode: Mode, scale: str = "1", offset: int = 0) -> int:
    return fp19_bits(scale) << SCALE_AT | unsigned(offset, mode.offset_bits) << OFFSET_AT


def shift_word(count: int) -> int:
    return (count - 1) << SHIFT_AT


def plainest_word(mode: Mode) -> int:
    return shift_word(1) if mode.shifts else scale_word(mode)


def with_maxima(
    rng: Random, bundle: MatrixBundle, *, row: bool = False, earlier: str | bool = False, group: int = 0
) -> MatrixBundle:
    """`earlier` gives RowMaxIn, or asks for any."""
    dtype, (m, n) = bundle.accumulator, _result_size(bundle)
    if row:
        bundle = bundle.with_post("RowMax").but(capacities=(*bundle.capacities, capacity_for(dtype, m, 1)))
    if earlier:
        column = patterns(rng, dtype, earlier) if isinstance(earlier, str) else small(rng, dtype, (m, 1))
        bundle = bundle.with_post("RowMaxInit").with_tile("RowMaxIn", make_tile(dtype, column))
    if group:
        capacity = capacity_for(dtype, m, power_of_two(-(-n // group)))
        bundle = bundle.with_post("GroupMax", f"Group{group}").but(capacities=(*bundle.capacities, capacity))
    return bundle


def converted(bundle: MatrixBundle, mode: Mode, words: Sequence[int] = ()) -> MatrixBundle:
    """A scalar mode takes the first word. A vector mode repeats the words along the columns."""
    if mode.target is None:
        return bundle
    capacities = cube_capacity(bundle.layout, mode.target, _result_size(bundle)), *bundle.capacities[1:]
    bundle = bundle.with_post(mode.name).but(capacities=capacities)
    return _with_words(bundle, mode.parameter, "the conversion's words", words or [plainest_word(mode)])


def activated(bundle: MatrixBundle, activation: Activation, slopes: str = "0.5") -> MatrixBundle:
    if activation is Activation.NONE:
        return bundle
    words = [fp19_bits(slope) for slope in slopes.split()]
    return _with_words(bundle.with_post(_ACTIVATIONS[activation]), activation.parameter, "the slopes", words)


def _with_words(bundle: MatrixBundle, parameter: Parameter, role: str, words: Sequence[int]) -> MatrixBundle:
    if parameter is Parameter.VECTOR:
        row = [words[column % len(words)] for column in range(_result_size(bundle)[1])]
        return bundle.with_tile(role, make_tile(U64, [row]))
    return bundle.but(scalars=(*(bundle.scalars or ()), words[0])) if parameter is Parameter.SCALAR else bundle


def _result_size(bundle: MatrixBundle) -> tuple[int, int]:
    return bundle.dimensions[0] or 1, bundle.dimensions[1] or 1

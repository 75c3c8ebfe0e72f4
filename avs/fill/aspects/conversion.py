"""TCVT: the values that it gives between any two types, and its layouts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import DataType, Layout, Outcome, Rule
from avs.model.bits import ceil_div
from avs.model.numerics.control import ALL_FLAGS, INEXACT, INVALID, OVERFLOW, UNDERFLOW, Control, Rounding
from avs.model.numerics.formats import (
    BF16,
    E3M2,
    E5M2,
    E8M0,
    FLOAT_TYPES,
    FP16,
    FP32,
    FP64,
    HIF8,
    INTEGER_TYPES,
    S4X2,
    S8,
    S16,
    S32,
    U4X2,
    U8,
    U16,
    U32,
    Bits,
)
from avs.model.tile.header import Conversion, Pad
from avs.model.tile.operation import Operation
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus import floats
from avs.stimulus.breaking import refusal, refusals
from avs.stimulus.bundle import Bundle
from avs.stimulus.ladder import place, value_of
from avs.stimulus.recipes.conversion import TCVT, converting
from avs.stimulus.tiles import PLAIN_LAYOUTS, any_bits, ordinary, padded, pattern, patterns, remade
from avs.stimulus.trial import Trial

_SCALE_SOURCES = FP32, FP16, BF16
_PAIRS = [pair for pair in product(EVERY_TYPE, EVERY_TYPE) if pair[1] is not E8M0 or pair[0] in _SCALE_SOURCES]
_TIES = (
    "even GRS 001",
    "even GRS 100",
    "even GRS 101",
    "odd GRS 011",
    "odd GRS 100",
    "zero and half",
    "greatest and half",
)
_ENDS = (
    "greatest exactly",
    "greatest and under half",
    "greatest and half",
    "greatest and over half",
    "greatest",
    "range",
)
_MOST_ELEMENTS = 128
"""Of the widest type, in a tile of 1 KiB."""


def _of(
    rng: Random, source: DataType, target: DataType, text: str, mode: Rounding | None = None, *, saturate: bool = False
) -> Bundle:
    return converting(source, target, patterns(rng, source, text), mode, saturate)


def _in_rows(dtype: DataType, elements: Sequence[int]) -> Bits:
    columns = min(len(elements), 8)
    return np.resize(np.array(elements, dtype.carrier), (ceil_div(len(elements), columns), columns))


def _settled(source: DataType, target: DataType, named: floats.Named, controls: Sequence[Control]) -> list[int]:
    elements = dict.fromkeys(bits for (bits,) in named.values())
    return [bits for bits in elements if all(floats.is_settled(source, target, bits, each) for each in controls)]


def _classes(dtype: DataType) -> floats.Named:
    return floats.class_operands(dtype) | floats.ends(dtype)


@aspect("RMode 0 rounds toward zero from floating to integer, and else to nearest even", of=[TCVT])
def pairs(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source, target in (pair for pair in _PAIRS if pair[0].is_float or pair[1].is_float):
        named = _classes(source) | floats.conversion_edges(source, target) | floats.conversion_datapath(source, target)
        elements = _settled(source, target, named, [Control()])
        for start in range(0, len(elements), _MOST_ELEMENTS):
            bundle = converting(source, target, _in_rows(source, elements[start : start + _MOST_ELEMENTS]))
            yield bundle.trial(f"{source} to {target}{', continued' * bool(start)}")


def _in_each_mode(rng: Random, chosen: Iterable[tuple[DataType, DataType]], *, saturate: bool) -> Iterator[Trial]:
    """A trial converts one tile once in each mode, or in any one mode if the pair has nothing to round.

    Without Sat, FP32 as a source and E5M2 as a target take every edge, so that each type meets them all in each mode.
    """
    for source, target in chosen:
        edges, name = floats.conversion_edges(source, target), f"{source} to {target}{' with Sat' * saturate}"
        rounds = any(place(target, value_of(source, bits) or Fraction())[1] for (bits,) in edges.values())
        modes = list(Rounding) if rounds else [rng.choice(list(Rounding))]
        ends = floats.ending(edges, *_ENDS)
        named = (
            floats.ending(edges, "odd GRS 100", "the greatest and half", "range")
            if saturate
            else floats.ending(edges, *_TIES)
        )
        if not named or not rounds or (not saturate and (source is FP32 or target is E5M2)):
            named = _classes(source) | ends if saturate else edges
        if elements := _settled(source, target, named, [Control(mode, saturate) for mode in modes]):
            bundles = [converting(source, target, _in_rows(source, elements), mode, saturate) for mode in modes]
            yield bundles[0].trial(name).but(run=[word for bundle in bundles for word in bundle.program])
        if saturate and (source.bits >= 32 or source is FP16 or target is E5M2):
            elements = _settled(source, target, _classes(source) | ends, [Control(saturate=True)])
            yield converting(source, target, _in_rows(source, elements), None, saturate).trial(f"the ends of {name}")


@aspect("RMode rounds once to the destination's values, subnormals included", of=[TCVT])
def float_rounding(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield from _in_each_mode(rng, (pair for pair in _PAIRS if pair[0].is_float and pair[1].is_float), saturate=False)
    ties = "1.0625 1.1875 2.125 2.375 4.25 4.75 18 22, 36 44 320 448 640 896 0.0703125 0.0859375"
    yield _of(rng, FP32, HIF8, ties, Rounding.RNE).trial("ties in each of HiF8's widths of fraction")


@aspect("RMode rounds once to and from whole numbers", of=[TCVT])
def integer_rounding(rng: Random, operation: Operation) -> Iterator[Trial]:
    return _in_each_mode(rng, (pair for pair in _PAIRS if pair[0].is_float != pair[1].is_float), saturate=False)


@aspect("Sat clamps to the greatest finite value, and makes a NaN zero or leaves it", of=[TCVT])
def float_range(rng: Random, operation: Operation) -> Iterator[Trial]:
    yield from _in_each_mode(rng, (pair for pair in _PAIRS if pair[1].is_float), saturate=True)
    for source, target in product((FP64, FP32, FP16), (each for each in FLOAT_TYPES if each.nan and each is not E8M0)):
        bundle = _of(rng, source, target, "nan -snan 1", Rounding.RNE, saturate=True)

        def with_nan(outcome: Outcome, nan: int = target.nan or 0, number: int = bundle.register(1)) -> list[Outcome]:
            state = outcome.state.copy()
            state.tiles[number] = replace(state.tiles[number], data=state.tiles[number].data.copy())
            state.tiles[number].data[0, :2] = nan
            return [outcome._replace(state=state)]

        yield bundle.trial(f"NaNs of {source} saturated to {target}", also=with_nan)


@aspect("Sat clamps the rounded value, and makes a NaN zero", of=[TCVT])
def integer_range(rng: Random, operation: Operation) -> Iterator[Trial]:
    return _in_each_mode(rng, (pair for pair in _PAIRS if pair[0].is_float and not pair[1].is_float), saturate=True)


@aspect("Integers extend by the source's sign, and then wrap, or clamp with Sat", of=[TCVT])
def integers(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source, target, saturate in product(INTEGER_TYPES, INTEGER_TYPES, (False, True)):
        named = _classes(source) | floats.conversion_edges(source, target) | {"any": (rng.getrandbits(source.bits),)}
        bits = _in_rows(source, _settled(source, target, named, []))
        whole = np.array([[int(value_of(source, int(each)) or 0) for each in row] for row in bits], object)
        stated = (whole.clip(target.integers[0], target.integers[-1]) if saturate else whole) & target.mask
        bundle = converting(source, target, bits, None, saturate)
        yield bundle.trial(f"{source} to {target}{' with Sat' * saturate}", gives=[stated], flags=0)
    for mode in Rounding:
        source, target = rng.sample([S8, S16, S32, U8, U16, U32], 2)
        yield converting(source, target, any_bits(rng, source, (1, 4)), mode).trial(f"{mode.name} plays no part")


@aspect("Sat sees each bit that the destination has no room for, though it stands alone", of=[TCVT])
def lone_bits(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source, target in (pair for pair in permutations(INTEGER_TYPES, 2) if pair[0].bits > pair[1].bits):
        elements = [1 << n | 1 for n in range(target.bits - 1, source.bits)]
        elements += [~each & source.mask for each in elements if source.is_signed and target.is_signed]
        yield converting(source, target, _in_rows(source, elements), None, saturate=True).trial(f"{source} to {target}")


@aspect("Every value of a small type widens exactly, and no other pattern is read", of=[TCVT])
def encodings(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source in FLOAT_TYPES:
        if source.bits <= 8:
            yield converting(source, FP32, np.arange(source.mask + 1).reshape(-1, 16)).trial(f"all of {source}")
        strays = [1 << n for n in range(source.bits) if not source.mask >> n & 1]
        for bit in strays[:1] + strays[-1:]:
            bundle = converting(source, FP32, [[0, bit]])
            yield from refusal(f"{source} with {bit:#x} set", bundle)


@aspect("The flags of the valid elements are added to those that are set", of=[TCVT])
def flags(rng: Random, operation: Operation) -> Iterator[Trial]:
    for target in (each for each in EVERY_TYPE if each not in (FP64, E8M0, HIF8)):
        source = FP64 if target.bits >= 32 else FP32
        edges = floats.conversion_edges(source, target)
        stated = {"odd GRS 000": 0, "even GRS 001": INEXACT, "out of range": INVALID}
        if target.is_float:
            stated = {"odd GRS 000": 0, "out of range": OVERFLOW | INEXACT} | floats.FLAGS_TO_NEAREST
        for name, raised in stated.items():
            if name in edges and floats.is_settled(source, target, edges[name][0], Control()):
                bundle = converting(source, target, [[0, *edges[name]]], Rounding.RNE)
                yield bundle.trial(f"{name}, to {target}", flags=raised)
    for source in (each for each in FLOAT_TYPES if each.quiet_bit):
        for text, raised in ("inf nan", 0), ("snan", INVALID):
            yield _of(rng, source, FP32, f"1 {text}").trial(f"{text} of {source}", flags=raised)
    several, exact = _of(rng, FP32, BF16, "snan 1, max tiny"), _of(rng, FP32, FP16, "1 2^-24 inf")
    yield several.trial("from several elements", flags=INVALID | OVERFLOW | UNDERFLOW | INEXACT)
    for name, bundle, before in ("none", exact, ALL_FLAGS), ("more", several, 0b00011):
        yield bundle.with_flags(before).trial(f"{name} on {before:05b}", flags=ALL_FLAGS)
    littered = exact.with_sources(padded, pattern(rng, FP32, "snan"))
    yield littered.trial("signalling NaNs in the padding", flags=0)
    yield several.with_attributes(canonicalize=True).trial("a refusal", breaks=Rule.CANONICALIZE_CLEAR, flags=0)


@aspect("A power of two becomes its exponent plus 127, and nearest is judged by the logarithm", of=[TCVT])
def finite_scales(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source in _SCALE_SOURCES:
        least, root = (-24, 1.4140625) if source is FP16 else (-127, 1.41421354)
        powers = [least, least + 1, -1, 0, 1, source.bias]
        bundle = _of(rng, source, E8M0, " ".join(f"2^{power}" for power in powers))
        yield bundle.trial(f"powers of two in {source}", gives=[[[127 + power for power in powers]]], flags=0)
        bundle = _of(rng, source, E8M0, f"{root} {root}+ulp 1+ulp 2-ulp", Rounding.RNE)
        yield bundle.trial(f"around the root of 2 in {source}", gives=[[[127, 128, 127, 128]]], flags=INEXACT)


@aspect("RMode rounds a scale's signed exponent", of=[TCVT])
def rounded_scales(rng: Random, operation: Operation) -> Iterator[Trial]:
    text = "1.25 1.4375 2.5 2.875 4, 0.625 0.71875 0.3125 0.359375 0.25"
    for source, mode in product(_SCALE_SOURCES, (None, *Rounding)):
        yield _of(rng, source, E8M0, text, mode).trial(f"{source}, {mode.name if mode else 'RMode 0'}")


@aspect("What is not positive is no scale; the range is checked before rounding, and Sat clamps it", of=[TCVT])
def special_scales(rng: Random, operation: Operation) -> Iterator[Trial]:
    modes = dict.fromkeys(["0", "-0", "-2", "-inf", "nan", "snan", "inf", "2^-128"], Rounding.RNE)
    modes |= {"2^127+ulp": Rounding.RTZ, "2^-127-ulp": Rounding.RUP}
    for source, (text, mode), saturate in product(_SCALE_SOURCES, modes.items(), (False, True)):
        if source is not FP16 or "^" not in text:
            bundle = _of(rng, source, E8M0, f"1 {text}", mode, saturate=saturate)
            yield bundle.trial(f"{text} of {source}{' with Sat' * saturate}")


@aspect("FP32, FP16 and BF16 convert to E8M0, and no other type does", of=[TCVT])
def scale_sources(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source in EVERY_TYPE:
        breaks = None if source in _SCALE_SOURCES else Rule.E8M0_SOURCE_TYPE
        yield _of(rng, source, E8M0, "1").trial(f"from {source}", breaks=breaks)


def _turned(rng: Random, source: DataType, target: DataType, layouts: Conversion, shape: tuple[int, int]) -> Bundle:
    return converting(source, target, ordinary(rng, source, (2, 3)), layouts=layouts, shape=shape)


@aspect("Each element keeps its row and column, from the one layout that the code names to the other", of=[TCVT])
def changes_of_layout(rng: Random, operation: Operation) -> Iterator[Trial]:
    for layouts in (Conversion(*pair) for pair in permutations(PLAIN_LAYOUTS, 2)):
        bundle, name = _turned(rng, S16, S32, layouts, (16, 16)), f"{layouts.source} to {layouts.destination}"
        yield bundle.trial(name)
        wrong = rng.choice([each for each in PLAIN_LAYOUTS if each is not layouts.source])
        bundle = bundle.with_source(0, replace(bundle.source(0), layout=wrong))
        yield bundle.trial(f"{name}, of another layout", breaks=Rule.SOURCE_HAS_CONVERTED_LAYOUT)


@aspect("A ZN or NZ tile is whole fractals of 16 rows by 32 bytes of its own type", of=[TCVT])
def fractals(rng: Random, operation: Operation) -> Iterator[Trial]:
    rows, _, zn, nz = PLAIN_LAYOUTS
    for dtype, *layouts in (U8, rows, zn), (U32, rows, nz), (U4X2, zn, nz), (U16, nz, rows):
        bits = any_bits(rng, dtype, (32, 512 // dtype.bits))
        yield converting(dtype, dtype, bits, layouts=Conversion(*layouts)).trial(f"four fractals of {dtype}")
    bundles = {
        "half the rows": _turned(rng, U16, U16, Conversion(rows, zn), (8, 16)),
        "half the bytes": _turned(rng, U16, U16, Conversion(rows, nz), (16, 8)),
        "whole only for the source's type": _turned(rng, U16, U8, Conversion(nz, zn), (16, 16)),
        "whole only for the destination's type": _turned(rng, U8, U16, Conversion(zn, nz), (16, 16)),
        "half the packed elements": _turned(rng, U8, U4X2, Conversion(rows, zn), (16, 32)),
    }
    yield from (each.trial(name).meaning_what_it_meets() for name, each in bundles.items())


@aspect("The destination has the source's shape, with its own type, layout and capacity", of=[TCVT])
def descriptors(rng: Random, operation: Operation) -> Iterator[Trial]:
    wider = converting(S16, S32, ordinary(rng, S16, (2, 3)))
    yield wider.trial("a wider type")
    turned = Conversion(Layout.ROW_MAJOR, Layout.COLUMN_MAJOR)
    bundle = converting(S16, S8, patterns(rng, S16, "300 -300 7"), Rounding.RUP, saturate=True, layouts=turned)
    yield bundle.with_attributes(pad=Pad.MIN).trial("every attribute at once", gives=[[[127, 128, 7]]])
    spoilt = {
        "twice the rows": wider.but(capacities=(512,)),
        "half the rows": wider.but(capacities=(128,)),
        "more columns, and as many rows": wider.with_dimension(2, 8).but(capacities=(512,)),
        "too many valid rows": wider.with_dimension(1, 17),
    }
    yield from refusals(spoilt.items())
    for target, pad in product((S4X2, HIF8, E3M2), (Pad.MAX, Pad.MIN)):
        bundle = _of(rng, FP16, target, "1 2 4").with_attributes(pad=pad)
        rule = "For a type without arithmetic, Max is all ones and Min all zeros"
        yield bundle.trial(f"{target} padded with {pad.name.title()}", rule=rule, tags=[Tag.VERSION_SPECIFIC])


@aspect("Canonicalize is set for a source inside the CUBE, and for no other", of=[TCVT])
def canonicalize(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = converting(S32, U32, ordinary(rng, S32, (2, 3)))
    yield bundle.trial("an ordinary source without it")
    yield bundle.with_attributes(canonicalize=True).trial("an ordinary source with it", breaks=Rule.CANONICALIZE_CLEAR)
    cube = replace(remade(bundle.source(0), columns=4, capacity=256), layout=Layout.CUBE_M16)
    yield from refusal("a CUBE source without it", bundle.with_source(0, cube).but(capacities=(256,)))


@aspect("All 16,384 elements of a packed tile are converted", of=[TCVT])
def packed_capacity(rng: Random, operation: Operation) -> Iterator[Trial]:
    for source, target, saturate in (U4X2, S4X2, True), (S4X2, S8, False), (U8, U4X2, False):
        bundle = converting(source, target, any_bits(rng, source, (128, 128)), saturate=saturate)
        yield bundle.trial(f"{source} to {target}")


@aspect("The type is inherited unless B.DATR names one, and its code 0 names FP64", of=[TCVT])
def defaults(rng: Random, operation: Operation) -> Iterator[Trial]:
    same = converting(S16, S16, ordinary(rng, S16, (2, 3)))
    yield same.but(attributes=None).trial("no B.DATR")
    yield same.with_attributes(dtype=None, pad=Pad.MAX).trial("type code 31")
    yield _of(rng, S16, FP64, "3 -4").trial("type code 0")
    for mode, stated in (None, [1, 1, 2, 0]), (Rounding.RNE, [2, 2, 2, 1]):
        yield _of(rng, FP32, S32, "1.5 1.75 2.5 0.75", mode).trial(f"RMode {mode or 0:d}", gives=[[stated]])

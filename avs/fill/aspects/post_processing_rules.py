"""Where B.FPATR may stand, and which of its codes and parameters are legal."""

import itertools
from collections.abc import Iterator
from functools import reduce
from operator import or_
from random import Random

import numpy as np

from avs.fill.aspect import aspect
from avs.fill.aspects.post_processing import CONVERSIONS, FPATR, conversion, scalar_modes
from avs.fill.aspects.product_rules import all_refused
from avs.model import PTO, Layout, Rule, Word
from avs.model.bits import XLEN
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import E4M3, FP16, FP32, S8, S32, S64, U8
from avs.model.tile.cube.modes import FP19_BITS, GROUP_WIDTHS, SCALE_AT, Activation, Parameter
from avs.model.tile.cube.product import OPERATIONS
from avs.model.tile.operation import Operation
from avs.model.tile.storage import CELL_BYTES
from avs.stimulus import breaking
from avs.stimulus.product import MODE, Product, fp19_bits, parameter_word, product
from avs.stimulus.recipes.products import holding
from avs.stimulus.tiles import make_tile, patterns, remade, with_element
from avs.stimulus.trial import Code, Trial, state

(_FORM,) = PTO.by_mnemonic["B.FPATR"]
_START, _TMATMUL = "BSTART.TMATMUL S8", PTO.operations["TMATMUL"]
_ACCUMULATING = [each for each in OPERATIONS if each.name.endswith("ACC")]
_OF_MATRICES = [each for each in OPERATIONS if each.name.startswith("TMATMUL")]


def _word(**codes: int) -> Word:
    return _FORM.encode(_FORM.codes(0) | codes)


@aspect("A reserved code is illegal, ahead of B.FPATR's other faults", of=FPATR)
def reserved_codes(rng: Random, _: str) -> Iterator[Trial]:
    places: dict[str, Code] = {"in a header": [_START], "outside a bundle": [], "as a second": [_START, "B.FPATR"]}
    turns = itertools.cycle([*places, "with RowMaxInit alone"])
    for field in _FORM.shape.fields:
        for code in (each for each in range(1 << field.width) if not field.is_legal(each)):
            place = next(turns)
            program = [*places.get(place, [_START]), _word(RowMaxInit=place not in places, **{field.name: code})]
            yield Trial(f"{field.name} {code}, {place}", state(), program, breaks=Rule.FIELD_NOT_RESERVED)


@aspect("The two bits above the transposes are zero", of=FPATR)
def reserved_bits(rng: Random, _: str) -> Iterator[Trial]:
    for high, both in itertools.product((1, 2, 3), (0, 1)):
        bits, size = _word(TransA=both, TransB=both)
        program: Code = [_START, Word(bits | high << 9, size)]
        yield Trial(f"{high:02b} above {both}{both}", state(), program, breaks=Rule.WORD_DECODES)


@aspect("RowMaxInit needs RowMaxEn, MaxAbsEn a maximum, and GroupMaxEn and a width each other", of=FPATR)
def enables(rng: Random, _: str) -> Iterator[Trial]:
    for row, earlier, group, width, magnitudes in itertools.product((0, 1), repeat=5):
        word = _word(RowMaxEn=row, RowMaxInit=earlier, GroupMaxEn=group, GroupNCode=width, MaxAbsEn=magnitudes)
        kept = {
            Rule.ROW_MAX_INIT_ENABLED: earlier <= row,
            Rule.GROUP_MAX_HAS_WIDTH: group == width,
            Rule.MAX_ABS_HAS_MAXIMUM: magnitudes <= row + group,
        }
        breaks = next((rule for rule, holds in kept.items() if not holds), None)
        yield Trial(f"enables {row}{earlier}{group}{width}{magnitudes}", state(), [_START, word], breaks=breaks)


@aspect("GroupNCode gives the columns of a group", of=FPATR)
def group_widths(rng: Random, _: str) -> Iterator[Trial]:
    """The first group's greatest element is its last, and the next column is greater still."""
    for width in GROUP_WIDTHS[1:]:
        bundle = product(rng, _TMATMUL, size=(1, width + 1, 1), values={"A": "1", "B": "1 " * (width - 1) + "2 3"})
        yield bundle.with_maxima(group=width).trial(f"groups of {width}")


@aspect("A bundle has one B.FPATR at most", of=FPATR)
def duplicates(rng: Random, _: str) -> Iterator[Trial]:
    for name, first, second in (
        ("two plain ones", "", ""),
        ("another", "ReLU", "REQ8"),
        ("a malformed one", "", "MaxAbs"),
    ):
        yield Trial(
            name, state(), f"{_START}; B.FPATR {first}; C.B.DIMI 1, ->LB0; B.FPATR {second}", breaks=Rule.ONE_FPATR
        )


@aspect("Only a matrix bundle has a B.FPATR", of=FPATR)
def other_bundles(rng: Random, _: str) -> Iterator[Trial]:
    for start in (
        "BSTART.VEC TADD, FP32",
        "BSTART.SFU TEXP, FP16",
        "BSTART.TLOAD U8",
        "BSTART.TMOV U8",
        "C.BSTART.STD FALL",
    ):
        yield Trial(start, state(), [start, "B.FPATR"], breaks=Rule.FPATR_IN_MATRIX_BUNDLE)


@aspect("B.FPATR stands in a header, before every binding", of=FPATR)
def before_bindings(rng: Random, _: str) -> Iterator[Trial]:
    yield Trial("outside a bundle", state(), "B.FPATR").meaning_what_it_meets()
    yield Trial("in the body", state(), [_START, "addi zero, 1, ->a0", "B.FPATR"]).meaning_what_it_meets()
    for line in "B.IOR", "B.IOT T#1, mask=1111", "B.IOS S1, mask=1111":
        yield Trial(f"after {line}", state(), [_START, line, "B.FPATR"], breaks=Rule.FPATR_BEFORE_BINDINGS)
    bundle = product(rng, _TMATMUL, size=(2, 3, 2)).with_attributes().but(post_processing=None)
    yield bundle.trial("before B.DATR").but(run=[bundle.program[0], "B.FPATR", *bundle.program[1:]])
    yield bundle.but(extra=["B.FPATR"]).trial("after the dimensions")


@aspect("A binding for no PE binds nothing, so B.FPATR may follow it", of=FPATR)
def after_zero_masks(rng: Random, _: str) -> Iterator[Trial]:
    bundle = holding(rng, S32, "-3 4").activated(Activation.RELU)
    for line in "B.IOT T#1, mask=0000", "B.IOT mask=0000, last, ->T<128B>", "B.IOS S1, mask=0000":
        yield bundle.trial(f"after {line}").but(run=[bundle.program[0], line, *bundle.program[1:]])


@aspect("A bundle's B.FPATR ends with it", of=FPATR)
def clearing(rng: Random, _: str) -> Iterator[Trial]:
    plain = product(rng, _TMATMUL, S8, size=(1, 2, 1))
    first = plain.with_maxima(row=True).converted(MODE["DEQF16"]).asking(max_abs=True)
    yield first.but(stop=["BSTOP", *plain.program]).trial("a plain one follows")
    yield first.but(stop=["BSTOP", *plain.but(post_processing=None).program]).trial(
        "none follows", breaks=Rule.FPATR_GIVEN
    )
    unfinished = f"{_START}; B.FPATR REQ8, ReLU, TransA, TransB; B.IOT T#1, mask=0000"
    yield plain.trial("after a bundle for no PE").but(run=[unfinished, *plain.program])


@aspect("Each mode refuses the sums of the other types", of=FPATR)
def accumulator_types(rng: Random, _: str) -> Iterator[Trial]:
    for dtype in FP16, S8, U8:
        bundle = product(rng, _TMATMUL, dtype)
        for mode in [each for each in CONVERSIONS if each.source is not bundle.accumulator][:: 5 if dtype is U8 else 1]:
            yield bundle.converted(mode).trial(f"{mode.name} of {dtype}", breaks=Rule.CONVERSION_TAKES_ACCUMULATOR)


@aspect("The contract rejects a control that the mode does not take, and the ASL ignores it. It never acts", of=FPATR)
def fixed_controls(rng: Random, _: str) -> Iterator[Trial]:
    fixed = {mode.name: conversion(rng, mode, "7" if mode.shifts else "1+ulp") for mode in CONVERSIONS if mode.rounding}
    fixed["NoQuant"] = holding(rng, FP32, "1.5 inf")
    bundles = {f"{name} with RUP": each.with_attributes(rounding=Rounding.RUP) for name, each in fixed.items()}
    for name in "SHIFTS322S16", "VSHIFTS322S16", "NoQuant":
        bundles[f"{name} with Sat"] = fixed[name].with_attributes(saturate=True)
    return (each.or_as(each.with_attributes(canonicalize=True)).trial(name) for name, each in bundles.items())


@aspect("TransA and TransB each read their own Shared input by columns, and leave its scales as they are", of=FPATR)
def transposes(rng: Random, _: str) -> Iterator[Trial]:
    for (shape, size), sides in itertools.product(
        {"square": (2, 2, 2), "oblong": (2, 1, 4)}.items(), ("", "A", "B", "AB")
    ):
        bundle = product(rng, _TMATMUL, size=size, shared="AB", transposed=sides)
        yield bundle.trial(f"{sides or 'neither'} of {shape} inputs")
    yield product(rng, _TMATMUL, size=(2, 2, 2), shared="B", transposed="B").trial("B beside a local A")
    scaled = product(rng, PTO.operations["TMATMUL_MX"], size=(2, 4, 64), shared="AB", transposed="AB")
    yield scaled.trial("two blocks of scales")


@aspect("A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0", of=FPATR)
def parameters(rng: Random, _: str) -> Iterator[Trial]:
    sums = holding(rng, S32, "5 6")
    for mode in map(MODE.__getitem__, ("REQ4", "REQ8", "DEQS16", "DEQF16", "SHIFTS322S16", "VREQ8", "VSHIFTS322S16")):
        used, word = mode.parameter_mask, parameter_word(mode)
        edges = (used << 1 | used >> 1 | 1 << 63) & ~used
        for bit in (bit for bit in range(64) if edges >> bit & 1):
            bundle = sums.converted(mode, [word] * (mode.parameter is Parameter.VECTOR) + [word | 1 << bit])
            yield bundle.trial(f"{mode.name} with bit {bit}", breaks=Rule.PARAMETER_RESERVED_ZERO)
    for text in "0", "-0", "-1", "2^-127", "inf", "nan":
        bundle = sums.converted(MODE["DEQF16"], [fp19_bits(text) << SCALE_AT])
        yield bundle.trial(f"a scale of {text}", breaks=Rule.SCALE_POSITIVE)
        if text != "0":
            yield sums.activated(Activation.LEAKY, text).trial(f"a slope of {text}", breaks=Rule.SLOPE_NOT_NEGATIVE)
    for scale, value in ("min", "2^126"), ("2^127+2^126", "2^-126"):
        yield conversion(rng, MODE["QF322F32_PRE"], value, scale).trial(f"a scale of {scale}")
    bundle = product(rng, _TMATMUL, S8, size=(1, 3, 1)).with_maxima(row=True, earlier=patterns(rng, S32, "7"))
    bundle = bundle.converted(MODE["VDEQF16"]).activated(Activation.PARAMETRIC)
    for spoil in breaking.unreadable, breaking.layouts, breaking.source_types, breaking.shapes:
        added = ((name, each) for name, each in spoil(rng, bundle) if each.sources[:2] == bundle.sources[:2])
        rule = "Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role"
        yield from (trial.but(rule=rule) for trial in breaking.refusals(added))


@aspect("The last column's scale and slope are checked too", of=OPERATIONS)
def last_parameters(rng: Random, operation: Operation) -> Iterator[Trial]:
    sums, mode = product(rng, operation, FP16, size=(1, 2, 1)), MODE["VQF322F16_PRE"]
    word, slope = parameter_word(mode), sums.activated(Activation.LEAKY)
    yield sums.converted(mode, [word, 0]).trial("a scale of zero", breaks=Rule.SCALE_POSITIVE)
    yield sums.converted(mode, [word, word | 1]).trial("a reserved bit", breaks=Rule.PARAMETER_RESERVED_ZERO)
    yield sums.activated(Activation.PARAMETRIC, "1 -1").trial("a slope of -1", breaks=Rule.SLOPE_NOT_NEGATIVE)
    scaled, role = sums.converted(mode), "the conversion's words"
    by_columns = scaled.with_tile(role, remade(scaled.tile(role), layout=Layout.COLUMN_MAJOR))
    yield by_columns.trial("scales by columns", rule="Parameters are in a row-major tile", breaks=Rule.SOURCE_ROW_MAJOR)
    yield slope.with_scalar(0, fp19_bits("1") | 1 << FP19_BITS).trial("a slope of 20 bits", breaks=Rule.SLOPE_FITS)


def _with_every_tile(rng: Random, operation: Operation) -> Product:
    """Its last three sources are those that B.FPATR adds."""
    bundle = product(rng, operation, E4M3).with_maxima(row=True, earlier=patterns(rng, FP32, "7"))
    return bundle.converted(MODE["VQF322F32_PRE"]).activated(Activation.PARAMETRIC)


@aspect("Each source, those of B.FPATR too, is defined and has just the valid region of its role", of=OPERATIONS)
def every_role(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _with_every_tile(rng, operation)
    for role, (axis, how) in itertools.product(bundle.roles, enumerate(("high", "wide"))):
        tile = bundle.tile(role)
        values = tile.data[tile.region].repeat(2, axis=axis)
        larger = make_tile(tile.dtype, values, layout=tile.layout)
        yield bundle.with_tile(role, larger).trial(f"{role} too {how}", breaks=Rule.ROLE_REGION)
    for role in bundle.roles[-3:]:
        undefined = bundle.with_tile(role, with_element(bundle.tile(role), None))
        yield undefined.trial(f"{role} undefined", breaks=Rule.SOURCE_DEFINED)


@aspect("A parameter in a GPR is refused for any bit that no mode uses", of=OPERATIONS)
def stray_bits(rng: Random, operation: Operation) -> Iterator[Trial]:
    mode, slope_bits = MODE["QF322F32_PRE"], (1 << FP19_BITS - 1) - 1
    bundle = product(rng, operation, FP16).converted(mode).activated(Activation.LEAKY)
    scale_sign = 1 << SCALE_AT + FP19_BITS - 1
    word_bits = reduce(or_, (each.parameter_mask for each in scalar_modes(operation))) & ~scale_sign
    # A slope alone is the first GPR.
    for position, (name, used) in enumerate({"the scale": word_bits | slope_bits, "the slope": slope_bits}.items()):
        for bit in (bit for bit in range(XLEN) if not used >> bit & 1):
            stray = bundle.with_scalar(position, bundle.scalar(position) | 1 << bit)
            yield from all_refused({f"{name} with bit {bit}": stray})


@aspect("Each tile that B.FPATR adds has its role's type and layout", of=OPERATIONS)
def added_tiles(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = _with_every_tile(rng, operation)
    for role in bundle.roles[-3:]:
        tile = bundle.tile(role)
        retyped = remade(tile, dtype=breaking.lookalike(tile.dtype, [S32, S64]))
        yield bundle.with_tile(role, retyped).trial(f"{role} in {retyped.dtype}", breaks=Rule.ROLE_TYPE)
        by_columns = remade(tile, layout=Layout.COLUMN_MAJOR)
        yield bundle.with_tile(role, by_columns).trial(f"{role} by columns", breaks=Rule.SOURCE_ROW_MAJOR)


@aspect("A converted result need not have C's capacity, and must still fit its own", of=_ACCUMULATING)
def converted_room(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = product(rng, operation, FP16, size=(1, 3, 1)).converted(MODE["QF322F32_PRE"])
    yield bundle.but(capacities=(CELL_BYTES,)).trial("one cell for a result of two", breaks=Rule.DESTINATION_WHOLE_ROWS)


@aspect("Every bit of RowMaxIn counts, wherever the inputs leave it among the sources", of=_OF_MATRICES)
def earlier_maxima(rng: Random, operation: Operation) -> Iterator[Trial]:
    """The sums are zero, so each positive row comes out as it went in, and the negative one does not."""
    done = set()
    earlier = np.array([[0x5555_5555], [0x2AAA_AAAA], [0x7F7F_7F7F], [0xC080_8080]], np.uint32)
    zeros = dict.fromkeys(("A", "B", "C", "the bias"), "0")
    for shared, left, right in itertools.product(("", "B", "AB"), (FP16, E4M3), (FP16, E4M3)):
        bundle = product(rng, operation, left, right, size=(len(earlier), 1, 1), values=zeros, shared=shared)
        if (position := len(bundle.sources)) not in done:
            done.add(position)
            yield bundle.with_maxima(row=True, earlier=earlier).trial(f"as the {breaking.ORDINALS[position]} source")

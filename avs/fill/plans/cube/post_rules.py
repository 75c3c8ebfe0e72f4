"""Where B.FPATR may stand, and which of its codes and parameters are legal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product as combinations
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.cube import shared_inputs
from avs.fill.plans.cube.bundle import BY_NAME, MatrixBundle, holding, or_as, product
from avs.fill.plans.cube.finishing import (
    CONVERSIONS,
    MODE,
    activated,
    converted,
    fp19_bits,
    plainest_word,
    scale_word,
    with_maxima,
)
from avs.fill.plans.cube.legality import wrong_sources
from avs.fill.plans.cube.post_values import conversion
from avs.fill.plans.tiles.checks import CONTROL, LEGALITY, rejections
from avs.fill.scene import Codes, Scene
from avs.model import PTO, FaultCode, Word
from avs.model.forms import Form
from avs.model.numerics.formats import FP16, FP32, S8, S32, U8
from avs.model.tile.cube.modes import GROUP_WIDTHS, MODES, SCALE_AT, Activation, Parameter

_ILLEGAL = FaultCode.ILLEGAL_INSTRUCTION
_START = "BSTART.TMATMUL S8"
_PLAIN = BY_NAME["TMATMUL"]


def _stage(rng: Random, form: Form, codes: Codes) -> Scene:
    """Sums and parameters on which every mode is exact, so that the order of its steps does not matter."""
    mode, group = MODES[codes.get("PreQuantMode", 0)], GROUP_WIDTHS[codes.get("GroupNCode", 0)]
    activation = Activation.NONE if mode.shifts else Activation(codes.get("ReluMode", 0))
    earlier = bool(codes.get("RowMaxInit"))
    row = earlier or bool(codes.get("RowMaxEn"))
    transposed = "".join(side for side in "AB" if codes.get(f"Trans{side}"))
    bundle = holding(rng, mode.source or S32, "-6 2, 4 -2", "AB" if transposed else "", transposed)
    bundle = with_maxima(rng, bundle, row=row, earlier=earlier and "3, 5", group=group)
    bundle = activated(converted(bundle, mode), activation)
    if codes.get("MaxAbsEn") and (row or group):
        bundle = bundle.with_post("MaxAbs")
    lines, words = bundle.program, bundle.trial("", "").program
    place = next(n for n, line in enumerate(lines) if line.startswith("B.FPATR"))
    return Scene(bundle.given, words[place], words[:place], words[place + 1 :])


def _word(**codes: int) -> Word:
    (form,) = PTO.by_mnemonic["B.FPATR"]
    bits = sum(field.insert(codes.get(field.name, 0)) for field in form.shape.fields)
    return Word(form.match | bits, form.shape.size)


def _reserved(field: str, codes: Sequence[int], rng: Random) -> Iterator[Trial]:
    rule = f"A reserved {field} is illegal, ahead of B.FPATR's other faults"
    for code in codes:
        yield Trial(f"code {code}", state(), [_START, _word(**{field: code})], rule, _ILLEGAL)
    code = rng.choice(codes)
    yield Trial("outside a bundle", state(), [_word(**{field: code})], rule, _ILLEGAL)
    yield Trial("as a second B.FPATR", state(), [_START, "B.FPATR", _word(**{field: code})], rule, _ILLEGAL)
    yield Trial("with RowMaxInit alone", state(), [_START, _word(RowMaxInit=1, **{field: code})], rule, _ILLEGAL)


def _reserved_bits(rng: Random) -> Iterator[Trial]:
    for high, (left, right) in combinations((1, 2, 3), ((0, 0), (1, 1))):
        bits, size = _word(TransA=left, TransB=right)
        word = Word(bits | high << 9, size)
        yield Trial(f"{high:02b} above {right}{left}", state(), [_START, word], "Bits 10 and 9 are zero", _ILLEGAL)


def _boundaries(rng: Random) -> Iterator[Trial]:
    rule = "RowMaxInit needs RowMaxEn, MaxAbsEn a maximum, and GroupMaxEn and a width each other"
    for row, earlier, group, width, magnitudes in combinations((0, 1), repeat=5):
        word = _word(RowMaxEn=row, RowMaxInit=earlier, GroupMaxEn=group, GroupNCode=width, MaxAbsEn=magnitudes)
        is_legal = earlier <= row and group == width and magnitudes <= row + group
        name = f"enables {row}{earlier}{group}{width}{magnitudes}"
        yield Trial(name, state(), [_START, word], rule, None if is_legal else LEGALITY)
    for width in GROUP_WIDTHS[1:]:
        # The first group's greatest element is its last, and the next column is greater still.
        values = {"A": "1", "B": " ".join(["1"] * (width - 1) + ["2", "3"])}
        bundle = with_maxima(rng, product(rng, _PLAIN, size=(1, width + 1, 1), values=values), group=width)
        yield bundle.trial(f"groups of {width}", "GroupNCode gives the columns of a group")


def _duplicates(rng: Random) -> Iterator[Trial]:
    for name, first, second in (
        ("two plain ones", "", ""),
        ("another", "ReLU", "REQ8"),
        ("a malformed one", "", "MaxAbs"),
    ):
        program = f"{_START}; B.FPATR {first}; C.B.DIMI 1, ->LB0; B.FPATR {second}"
        yield Trial(name, state(), program, "A bundle has one B.FPATR at most", CONTROL)


def _other_bundles(rng: Random) -> Iterator[Trial]:
    for start in (
        "BSTART.VEC TADD, FP32",
        "BSTART.SFU TEXP, FP16",
        "BSTART.TLOAD U8",
        "BSTART.TMOV U8",
        "C.BSTART.STD FALL",
    ):
        yield Trial(start, state(), [start, "B.FPATR"], "Only a matrix bundle has a B.FPATR", CONTROL)


def _placement(rng: Random) -> Iterator[Trial]:
    rule = "B.FPATR stands in a header, before every binding"
    yield Trial("outside a bundle", state(), "B.FPATR", rule, CONTROL)
    for line in "addi zero, 1, ->a0", "B.IOR", "B.IOT T#1, mask=1111", "B.IOS S1, mask=1111":
        yield Trial(f"after {line}", state(), [_START, line, "B.FPATR"], rule, CONTROL)
    bundle = product(rng, _PLAIN).with_attributes()
    start, *rest = bundle.but(post=None).program
    yield replace(bundle.trial("before B.DATR and the dimensions", rule), run=[start, "B.FPATR", *rest])


def _zero_masks(rng: Random) -> Iterator[Trial]:
    bundle = activated(holding(rng, S32, "-3 4"), Activation.RELU)
    start, *rest = bundle.program
    for line in "B.IOT T#1, mask=0000", "B.IOT mask=0000, last, ->T<128B>", "B.IOS S1, mask=0000":
        trial = bundle.trial(f"after {line}", "A binding for no PE binds nothing, so B.FPATR may follow it")
        yield replace(trial, run=[start, line, *rest])


def _clearing(rng: Random) -> Iterator[Trial]:
    plain = product(rng, _PLAIN, S8, size=(1, 2, 1))
    first = converted(with_maxima(rng, plain, row=True), MODE["DEQF16"]).with_post("MaxAbs")
    rule = "A bundle's B.FPATR ends with it"
    for name, second, fault in ("a plain one follows", plain, None), ("none follows", plain.but(post=None), CONTROL):
        yield replace(first.trial(name, rule, fault), run=[*first.program, *second.program])
    unfinished = "BSTART.TMATMUL S8; B.FPATR REQ8, ReLU, TransA, TransB; B.IOT T#1, mask=0000"
    yield replace(plain.trial("after a bundle for no PE", rule), run=[unfinished, *plain.program])


def _input_types(rng: Random) -> Iterator[Trial]:
    inputs = {dtype: product(rng, _PLAIN, dtype, size=(1, 1, 1)) for dtype in (FP16, S8, U8)}
    for dtype, bundle in inputs.items():
        wrong = [mode for mode in CONVERSIONS if mode.source is not bundle.accumulator]
        bundles = {f"{mode.name} of {dtype}": converted(bundle, mode) for mode in wrong[:: 5 if dtype is U8 else 1]}
        yield from rejections(f"These modes do not take {bundle.accumulator} sums", bundles)


def _controls(rng: Random) -> Iterator[Trial]:
    def either(name: str, bundle: MatrixBundle) -> Trial:
        rule = "The contract rejects a control that the mode does not take, and the ASL ignores it. It never acts"
        return or_as(bundle.trial(name, rule), bundle.with_attributes("canonicalize"))

    for mode in CONVERSIONS:
        if mode.rounding and mode.source is FP32:
            yield either(f"{mode.name} with RTP", conversion(rng, mode, "1+ulp").with_attributes("RTP"))
    shift = converted(holding(rng, S32, "7"), MODE["SHIFTS322S16"])
    yield either("a shift with RTP", shift.with_attributes("RTP"))
    yield either("a shift with Sat", shift.with_attributes("sat"))
    yield either("NoQuant with RTZ", holding(rng, FP32, "1.5").with_attributes("RTZ"))
    yield either("NoQuant with Sat", holding(rng, FP32, "inf").with_attributes("sat"))


def _parameters(rng: Random) -> Iterator[Trial]:
    stray, scales = {}, {}
    for name in "REQ4", "REQ8", "DEQS16", "DEQF16", "SHIFTS322S16", "VREQ8", "VSHIFTS322S16":
        mode, sums = MODE[name], holding(rng, S32, "5 6")
        edges = (mode.parameter_mask << 1 | mode.parameter_mask >> 1 | 1 << 63) & ~mode.parameter_mask
        for bit in (bit for bit in range(64) if edges >> bit & 1):
            words = [plainest_word(mode)] * (mode.parameter is Parameter.VECTOR) + [plainest_word(mode) | 1 << bit]
            stray[f"{name} with bit {bit}"] = converted(sums, mode, words)
    yield from rejections("A parameter word sets only its mode's fields", stray)
    sums, mode = holding(rng, S32, "5 6"), MODE["DEQF16"]
    for text in "0", "-0", "-1", "2^-127", "inf", "nan":
        scales[f"a scale of {text}"] = converted(sums, mode, [fp19_bits(text) << SCALE_AT])
        if text != "0":
            scales[f"a slope of {text}"] = activated(sums, Activation.LEAKY, text)
    scales["a last scale of zero"] = converted(sums, MODE["VDEQF16"], [scale_word(mode), 0])
    scales["a last slope of -1"] = activated(sums, Activation.PARAMETRIC, "1 -1")
    scales["a slope with bit 19"] = activated(sums, Activation.LEAKY).but(scalars=(fp19_bits("1") | 1 << 19,))
    yield from rejections("A scale is a positive normal FP19, and a slope is that or +0", scales)
    for scale, value in ("min", "2^126"), ("2^127+2^126", "2^-126"):
        bundle = conversion(rng, MODE["QF322F32_PRE"], value, scale)
        yield bundle.trial(f"a scale of {scale}", "A scale has the range of FP32")
    bundle = with_maxima(rng, product(rng, _PLAIN, S8, size=(1, 1, 1)), row=True, earlier=True)
    bundle = activated(converted(bundle, MODE["VDEQF16"]), Activation.PARAMETRIC)
    yield from wrong_sources(bundle, bundle.roles[2:])


def plans() -> Iterator[Plan]:
    rows = [
        ("CONTROLS-010", "B.DATR cannot change a mode's fixed rounding or saturation", _controls),
        ("DUPLICATE-001", "A second B.FPATR faults", _duplicates),
        ("INPUT-TYPE-002", "Each mode refuses the other accumulator types", _input_types),
        ("MODE-TABLE-BOUNDARY-001", "Which enables go together, and the width of each group", _boundaries),
        ("NONMATRIX-001", "B.FPATR faults in every other kind of bundle", _other_bundles),
        ("PLACE-001", "Where in a bundle B.FPATR may stand", _placement),
        ("RESET-CLEAR-001", "The next bundle starts without B.FPATR's fields", _clearing),
        ("TRANSPOSE-011", "Bit 7 transposes a Shared A, and bit 8 a Shared B", shared_inputs.transposes),
        ("TRANSPOSE-RSVD-012", "The two bits above the transposes are reserved", _reserved_bits),
        ("ZMASK-001", "B.FPATR after bindings for no PE", _zero_masks),
    ]
    for suffix, field, first, last in [
        ("RSVD", "PreQuantMode", 6, 11),
        *(
            (f"PQ{a}-{b}", "PreQuantMode", a, b)
            for a, b in ((14, 15), (21, 22), (29, 31), (40, 47), (48, 55), (56, 63))
        ),
        ("RELU-RSVD", "ReluMode", 4, 7),
        ("GROUP-RSVD", "GroupNCode", 10, 15),
    ]:
        summary = f"{field} {first} to {last} is reserved"
        rows.append((f"{suffix}-001", summary, partial(_reserved, field, range(first, last + 1))))
    for suffix, summary, trials in rows:
        yield Plan(f"PTO-AVS-BLOCK-B-FPATR-{suffix}", "B.FPATR", summary, trials)
    yield Plan("AVS-BLOCK-B-FPATR-PARAMETERS-001", "B.FPATR", "Which parameter words and tiles are legal", _parameters)
    yield encoding_plan("B.FPATR", _stage)

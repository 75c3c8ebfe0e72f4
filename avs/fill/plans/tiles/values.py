"""What the elementwise, scalar, reducing and expanding operations compute."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plan import Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.extents import RULE, WIDE, extents
from avs.fill.plans.tiles.operands import FLOATS, INTEGERS, SPECIAL_VALUES
from avs.fill.plans.tiles.stimulus import Shape, cyclic, pattern, patterns, remade
from avs.fill.plans.tiles.subject import Role, Subject
from avs.model import DataType, run
from avs.model.numerics.compare import Comparison
from avs.model.numerics.formats import BF16, FP16, FP32, PRED, S16, S64, U8, U32, FloatType
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.types import named

_FLAG_NAMES = ("invalid", "divide by zero", "overflow", "underflow", "inexact")
_RULES = {
    "ADD": "Floats add with one rounding to nearest even, and integers wrap",
    "SUB": "The right operand is taken from the left; floats round to nearest even, and integers wrap",
    "MUL": "Floats multiply with one rounding to nearest even, and integers wrap",
    "DIV": "The left operand is divided by the right; floats round to nearest even, and integers toward zero",
    "REM": "The remainder of the left operand by the right has the sign of the right",
    "AND": "Each bit is the AND of the operands' bits",
    "OR": "Each bit is the OR of the operands' bits",
    "XOR": "Each bit is the XOR of the operands' bits",
    "NOT": "Each bit of the element is inverted",
    "SHL": "The left operand shifts left by the right, modulo the element's width",
    "SHR": "The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign",
    "MAX": "The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0",
    "MIN": "The least value wins by the type's own order; a number beats a NaN, and -0 beats +0",
    "ARGMAX": "The result is the lowest index of the greatest value",
    "ARGMIN": "The result is the lowest index of the least value",
    "CMP": "Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN",
    "SEL": "A set bit copies the tile's element and a clear one the scalar's low bits, exactly",
    "COPY": "The broadcast bits are copied exactly",
    "ABS": "A float loses its sign bit and nothing else; a signed integer's magnitude wraps",
    "NEG": "A float's sign bit flips and nothing else; an integer's negation wraps",
    "RELU": "Negative values and -0 become +0, and a NaN the canonical one",
    "FMA": "Floats round once, after the product and the sum, and integers wrap",
    "SUM": "From +0, the elements are added in index order, each step in the element type",
    "PROD": "From 1, the elements are multiplied in index order, each step in the element type",
    "RECIP": "The reciprocal is rounded to nearest even",
    "SQRT": "The root is rounded to nearest even",
    "EXP": "The exponential is at most one value from the nearest",
    "LOG": "The natural logarithm is at most one value from the nearest",
    "RSQRT": "The reciprocal root is at most one value from the nearest",
    "EXPDIF": "The difference is rounded, and its exponential is at most one value from the nearest",
}


def table_of(subject: Subject, dtype: DataType) -> list[str]:
    """The rows of awkward operands."""
    stem = "EXTREME" if subject.reduces and subject.stem not in ("SUM", "PROD") else subject.stem
    if isinstance(dtype, FloatType):
        return FLOATS[stem].format(subnormal_exponent=round(dtype.bias * 0.7 + 1)).split(",")
    return INTEGERS[stem].split(",")


def awkward(subject: Subject, types: Iterable[DataType], rng: Random) -> Iterator[Trial]:
    """Each type on the values that nearly right devices get wrong."""
    types = list(types)
    for dtype in types:
        for name, bundle in _awkward_bundles(subject, dtype, rng):
            yield bundle.trial(name, _RULES[subject.stem] + (f" ({dtype})" if subject.stem == "CMP" else ""))
    if subject.stem in SPECIAL_VALUES:
        bundles = {f"special values of {dtype}": _special(subject, dtype, rng) for dtype in types}
        yield from checks.successes("Zeros, infinities and NaNs have the results that IEEE 754 gives them", bundles)


def _special(subject: Subject, dtype: DataType, rng: Random) -> TileBundle:
    return _exactly(subject, subject.from_rows(rng, dtype, SPECIAL_VALUES[subject.stem]))


def _exactly(subject: Subject, bundle: TileBundle) -> TileBundle:
    """For values whose results the ASL spells out. Only a plain function gets that far without arithmetic."""
    spelt_out = subject.stem in SPECIAL_VALUES and subject.is_tile_to_tile
    return bundle.but(ulps=0, tags=frozenset() if spelt_out else bundle.tags)


def _scalars_per_type(subject: Subject, dtype: DataType) -> int:
    return 3 if subject.stem in (("MAX", "MIN") if dtype.is_float else ("SHL", "SHR")) else 2


def _awkward_bundles(subject: Subject, dtype: DataType, rng: Random) -> Iterator[tuple[str, TileBundle]]:
    rows = table_of(subject, dtype)
    tables = {f"{dtype}": ",".join(rows)}
    if Role.SCALAR in subject.operands:
        usable = rows[:2] if subject.stem == "REM" and dtype.is_float else rows  # Not every pair has a fixed result.
        lefts = " ".join(dict.fromkeys(left for row in usable for left in row.partition(":")[2].split()))
        scalars = [row.partition(":")[0].strip() for row in rows[: _scalars_per_type(subject, dtype)]]
        tables = {f"{dtype} and {scalar}": f"{scalar}: {lefts}" for scalar in scalars}
    for turn, (name, table) in enumerate(tables.items()):
        bundle = subject.from_rows(rng, dtype, table)
        if subject.stem == "CMP":
            modes = list(Comparison)[turn :: len(tables)]
            yield from ((f"{name}, {mode.name}", bundle.with_attributes(mode.name)) for mode in modes)
        else:
            yield name, bundle


def other_scalars(subject: Subject, rng: Random) -> Iterator[Trial]:
    """The rows that `awkward` leaves out of a scalar form, each in one type; and a scalar that is left out."""
    bundles = {}
    for family in named("FP64 FP32 FP16 BF16"), named("S64 S32 S16 S8"):
        rows = table_of(subject, family[0]) if family[0] in subject.types else []
        for row in rows[_scalars_per_type(subject, family[0]) :]:
            dtype = rng.choice(family)
            bundle = subject.from_rows(rng, dtype, row)
            mode = [rng.choice(list(Comparison)).name] if subject.stem == "CMP" else []
            name = f"{dtype} with a scalar of {row.partition(':')[0].strip()}"
            bundles[name] = bundle.with_attributes(*mode) if mode else bundle
    yield from checks.successes(_RULES[subject.stem], bundles)
    if subject.stem not in ("DIV", "REM"):
        bundle = subject.plain(rng).but(scalars=None)
        bundle = bundle.with_attributes("GT") if subject.stem == "CMP" else bundle
        yield bundle.trial("no B.IOR", "Without B.IOR the scalar is zero")


def chosen(subject: Subject, rule: str, types: str, rows: str, rng: Random) -> Iterator[Trial]:
    bundles = {f"{dtype}": _exactly(subject, subject.from_rows(rng, dtype, rows)) for dtype in named(types)}
    return checks.successes(rule, bundles)


def accepted(subject: Subject, types: Sequence[DataType], rng: Random) -> Iterator[Trial]:
    """A glance at the types whose values another vector examines."""
    operands = {dtype: subject.ordinary_operands(rng, dtype, (1, 2)) for dtype in types}
    bundles = {f"{dtype} is accepted": subject.bundle(dtype, each, (1, 2)) for dtype, each in operands.items()}
    return checks.successes(f"{subject.name} takes these types", bundles)


def refused(subject: Subject, rng: Random) -> Iterator[Trial]:
    def make(dtype: DataType) -> TileBundle:
        least = [1 if role is Role.PREDICATE else dtype.mask & -dtype.mask for role in subject.operands]
        return subject.bundle(dtype, [np.full((1, 1), bits, dtype.carrier) for bits in least], (1, 1))

    return checks.rejected_types(subject.name, make, rng)


def flags(subject: Subject, rng: Random) -> Iterator[Trial]:
    """Flags gather over a whole tile, so each set of them needs a case to itself. The padding would be invalid."""
    dtype = rng.choice([each for each in subject.types if isinstance(each, FloatType) and each.quiet_bit])
    found: dict[tuple[int, bool, bool], tuple[str, TileBundle]] = {}
    for row in _single_rows(subject, dtype, rng):
        bundle = subject.from_rows(rng, dtype, row)
        raised = run(bundle.given, bundle.trial("", "").program).state.core_state >> NUMERIC_FLAGS_SHIFT
        found.setdefault((raised, "nan" in row, row.startswith("snan")), (row, bundle))
    for (raised, *_), (row, bundle) in sorted(found.items()):
        sources = tuple(remade(tile, pad=pattern(rng, dtype, "snan")) for tile in bundle.sources if tile)
        earlier = rng.choice([1 << bit for bit in range(1, len(_FLAG_NAMES)) if not raised >> bit & 1])
        names = " and ".join(name for bit, name in enumerate(_FLAG_NAMES) if raised >> bit & 1) or "no flag"
        rule = "The valid elements raise their IEEE flags, and no flag is cleared"
        yield bundle.but(sources=sources, flags=earlier).trial(f"{names} from {' '.join(row.split())}", rule)


def _single_rows(subject: Subject, dtype: DataType, rng: Random) -> list[str]:
    """The awkward operands, one result at a time."""
    singles = []
    for row in [*table_of(subject, dtype), *filter(None, SPECIAL_VALUES.get(subject.stem, "").split(","))]:
        right, colon, lefts = row.strip().rpartition(":")
        whole = subject.reduces or subject.stem == "FMA"
        singles += [lefts] if whole else [f"{right}{colon} {left}".strip() for left in lefts.split()]
    return rng.sample(singles, len(singles))


def _sized(subject: Subject, rng: Random, dtype: DataType, valid: Shape, columns: int) -> TileBundle:
    """Each operand goes through the same few values from another start, so that no comparison is one-sided."""
    if Role.PER_ROW in subject.operands and valid == WIDE:
        valid = 1, valid[1]  # Two such rows would have no short cycle.
    cycle = cyclic(rng, dtype, (1, 5), subject.takes_negatives).ravel() | (subject.stem == "PROD")
    operands = []
    for turn, role in enumerate(subject.operands):
        values = np.roll(cycle, turn)[: 3 if role in (Role.PER_ROW, Role.PER_COLUMN) else None]
        shape = role.shape(valid)
        operands.append(cyclic(rng, PRED, shape) if role is Role.PREDICATE else np.resize(values, shape))
    bundle = subject.bundle(dtype, operands, valid, columns)
    return bundle.with_attributes("NE" if bundle.scalars else "LT") if subject.stem == "CMP" else bundle


def large(subject: Subject, rng: Random) -> Iterator[Trial]:
    types = [dtype for dtype in subject.types if not (dtype.is_float and subject.stem in ("REM", "PROD"))]
    yield from extents(partial(_sized, subject), types, rng)
    if subject.reduces:
        for dtype, text in (U8, "5 9 3 7"), (FP32, "1 9 0.5 3"):
            usual, *last = patterns(rng, dtype, text).ravel()
            line = np.array([[*[usual] * 297, *last]])
            line = line if subject.result is Role.PER_ROW else line.T
            yield subject.bundle(dtype, [line], line.shape).trial(f"a line of 300 {dtype}", RULE)


def every_bit(subject: Subject, rng: Random) -> Iterator[Trial]:
    """Operands of the widest integers in which each bit, set or clear, shows in the result."""
    if subject.gives_index:
        pairs = [(0, 1 << bit) if subject.stem == "ARGMAX" else (1 << bit, 0) for bit in range(U32.bits)]
        indices = np.full((2, 256), 5, U8.carrier)
        indices[[0, 1], [0x55, 0xAA]] = 9 if subject.stem == "ARGMAX" else 1
        tables = {"a difference in each bit": np.array(pairs, U32.carrier), "each bit of an index": indices}
        bundles = {}
        for name, lines in tables.items():
            table = lines if subject.result is Role.PER_ROW else lines.T
            bundles[name] = subject.bundle(U8 if lines is indices else U32, [table], table.shape)
    else:
        odd, even = (f"0x{digit * 16}" for digit in "5a")
        rights = [odd, even, "0"] if subject.stem in ("SHL", "SHR") else [odd, even]
        rows = [f"{right}: {odd} {even} 0 -1 top top-1" for right in rights]
        tables_of_pairs = rows if Role.SCALAR in subject.operands else [",".join(rows)]
        bundles = {
            f"alternate bits {n + 1}": subject.from_rows(rng, S64, each) for n, each in enumerate(tables_of_pairs)
        }
    return checks.successes("Every bit of every operand counts", bundles)


def single_elements(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundle = subject.from_rows(rng, FP32, "-0, 1.5, -nan")
    tags = [] if subject.gives_index else [Tag.NUMERIC_PROFILE]
    rule = "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
    return checks.successes(rule, {"lines of one": bundle}, *tags)


def packed_bits(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundles = {}
    for valid, columns in ((3, 11), 16), ((5, 3), 4), ((9, 1), 1), ((2, 5), 32):
        bundle = subject.plain(rng, valid, columns, S16)
        bundle = bundle.with_attributes("LT") if subject.stem == "CMP" else bundle
        bundles[f"{valid[0]} by {valid[1]} in {columns} columns"] = bundle
    return checks.successes("A predicate's bit number is row * physical columns + column, lowest bit first", bundles)


def widening(subject: Subject, rng: Random) -> Iterator[Trial]:
    """The second type of an EXPDIF."""
    name, table = subject.name, ",".join(table_of(subject, FP32))
    bundles = {
        f"{name} {dtype} to {result}": subject.from_rows(rng, dtype, table, result).with_attributes("Max")
        for dtype, result in [(FP16, FP32), (BF16, FP32), (FP16, FP16), (BF16, BF16), (FP32, FP32)]
    }
    bundles[f"{name} inheriting"] = subject.plain(rng, dtype=BF16).with_attributes("DTYPE_NONE", "Min")
    bundles[f"{name} widening a signalling NaN"] = subject.from_rows(rng, BF16, "1: snan", FP32).but(ulps=0)
    for dtype, pair in (FP16, "tiny: 2^-7"), (BF16, "2^-9: 1"):  # The profile fixes these two results to the bit.
        bundles[f"{name} {dtype} widened first"] = subject.from_rows(rng, dtype, pair, FP32).but(ulps=0)
    yield from checks.successes("The sources may widen to FP32, before the subtraction", bundles)
    pairs = zip(named("FP16 BF16 FP32 FP16 FP32"), named("BF16 FP16 FP16 FP64 TF32"), strict=True)
    bundles = {f"{name} {dtype} to {result}": subject.from_rows(rng, dtype, "1: 2", result) for dtype, result in pairs}
    yield from checks.rejections("The result has no other type, and code 0 is FP64", bundles)

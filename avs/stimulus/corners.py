"""The elements that tell a right tile operation from a nearly right one, in the notation of `tiles.pattern`.

A table's key is the stem of an operation's name. For two operands, a row is a right one and the left ones to pair it
with, which suits a tile, a scalar and a broadcast alike. Otherwise a row is the operands of one result.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from typing import TypeAlias

from avs.model.numerics.formats import DataType, FloatType
from avs.stimulus import floats, pairs
from avs.stimulus.tiles import pattern

Corner: TypeAlias = tuple[int, ...]
"""The bit patterns from which one result is made."""

FUNCTIONS = {
    **dict.fromkeys(("ADD", "SUB", "SUM"), floats.SUM),
    **dict.fromkeys(("MUL", "PROD"), floats.PRODUCT),
    "DIV": floats.QUOTIENT,
    "FMA": floats.FUSED,
    "RECIP": floats.RECIPROCAL,
    "SQRT": floats.ROOT,
}
_UNARY = "ABS", "NEG", "NOT", "RELU", "EXP", "LOG", "RECIP", "SQRT", "RSQRT"
_EXTREMES = "MAX", "MIN", "ARGMAX", "ARGMIN"

_NAN_ROW = "-nan: 1 0 inf snan"
_FLOATS = {
    ("ADD", "SUB"): f"""eps: 1 1+ulp -(1+2ulp) 3, tiny: tiny -min -tiny -nan, -0: -0 0 1.5 inf,
        max: max -max -inf snan, -inf: inf 1 -inf nan, 0: -0 0 -1.5 -max, {_NAN_ROW}""",
    ("MUL",): f"""1.5: 1+ulp -(1+3ulp) tiny max, -0.5: min tiny+2ulp -0 -nan, 1+ulp: 1+ulp 1.5+ulp min-ulp inf,
        inf: 0 -tiny snan -inf, tiny: max -0.25 2 0, -0: 2 -2 -0 inf, 0.5: tiny inf -inf -max, {_NAN_ROW}""",
    ("DIV",): f"""3: 1 -5 min 2.5, -2: tiny tiny+2ulp 0 -nan, tiny: tiny max -inf 0, -0: 1 -inf 0 snan,
        inf: 1 -max inf nan, 1+ulp: -0 1 inf 1.5, {_NAN_ROW}""",
    ("REM",): """1.5: 5 -5 1 -0.5 nan, -2: 7 -7 0.5 -1.25 -inf, tiny+2ulp: tiny tiny+3ulp -tiny min tiny+ulp,
        3: -nan inf snan max 1+ulp, 0: 1 inf nan -0 -1, -nan: 1 0 inf snan nan""",
    ("CMP", *_EXTREMES): """-0: 0 -0 tiny -tiny, -(1+ulp): -1 -(1+ulp) -inf -snan, nan: 1 -nan -inf nan,
        0: -0 0 inf snan, 1+ulp: 1 1+2ulp 1+ulp -nan, snan: -1 max inf nan, tiny: 0 1 tiny+ulp -max,
        inf: max inf -inf nan""",
    ("SEL", "COPY"): "-snan: -0 tiny any, -0: snan -max any, tiny: inf 0 any, -inf: max -tiny 1, any: -nan 1 any",
    ("EXPDIF",): """0.3: 1.7 -2.1 3.3 -0.7, -6.9: -5.6 0.1 -9.2 eps, eps+eps+eps+eps+eps+eps+eps: 10 9 -9 -max,
        -max: max 1 -max -inf""",
    ("FMA",): """8+ulp 8+ulp -(64+2ulp), 2 0.5 eps, -(1+ulp) 1 -eps, tiny 2 tiny, -tiny 0.25 0, max 2 0, 0 inf 1,
        inf 1 -inf, -nan 1 1, 1 1 nan, 1 snan 1, inf 0.5 -max""",
    ("ABS", "NEG", "RELU"): "0, -0, tiny, -tiny, max, -max, inf, -inf, nan, -nan, snan, -snan, -(min+ulp)",
    ("EXP",): "1, -1, 0.3, 5.5, -3.5, eps, 1.25+ulp, tiny, max, -max, 2",
    ("LOG", "RSQRT", "SQRT"): "2, 3, 0.5, 2.25, 10, 0.3, 1+ulp, 1-ulp, tiny, tiny+2ulp, min-ulp, min+ulp, max",
    ("RECIP",): "3, -10, 1+ulp, 1-ulp, min-ulp, max, -tiny, -0.25",
}
_FLOAT_LINES = {
    ("SUM",): """1 eps eps eps, eps eps eps 1, 1+ulp eps 1.5 -3, -0 -0 -0 -0, tiny tiny min -tiny, max max -max 1,
        1 -nan 2 3, inf 1 -inf 2, 2 1 1 snan, -tiny -tiny -0 -tiny""",
    ("PROD",): """1+ulp 1.5 1+3ulp -1.5, max 2 0.5 0.5, tiny 0.5 4 2, -0 2 -3 -1, min 0.5 1 1.5, 0 1 inf 2,
        2 3 -nan 1, 1 1 1 snan, tiny 2 -1 4""",
    _EXTREMES: """-1 -(1+ulp) -3 -2, 1 3 1+ulp 3, -0 0 -0 0, 0 0 -0 -0, nan 2 -2 -nan, tiny -tiny 0 tiny+ulp,
        nan -nan nan -nan, -inf snan max inf, -inf -inf -inf -inf, inf inf inf inf, 1+ulp 1 1+ulp 1, -1 -0 -3 -0,
        nan -2 -1 -nan, -nan min tiny+ulp tiny, -max -inf -1 0""",
}
_INTEGERS = {
    ("ADD", "SUB", "MUL", "AND", "OR", "XOR"): """top+half+5: any top 0 -1, top-1: 1 top-1 -2 half-1,
        -1: top top-1 1 -1, half+1: half-1 half any 3, 1: -1 0 top-1 top, top: top 0 -1 1, 0: any -1 0 top""",
    ("DIV", "REM"): """-3: 8 -8 6 -2, -1: top top-1 -1 0, 3: 7 -7 top any, top: top -1 top-1 any,
        half+1: any top-1 -1 half, 1: top top-1 -1 any, top-3: top-4 top-3 top-2 -1, 4: -1 -4 -5 7""",
    ("SHL", "SHR"): """W+3: any top+9 -1 top-1, -1: 1 top top-1 any, W: any top 1 -2, top+2: any -8 half 6,
        0: any top 1 5""",
    ("CMP", *_EXTREMES): """top+1: top top+1 top+2 top-1, 1: -1 0 1 half, half: half-1 half+1 1 -half,
        top-2: top-1 top-3 any -1, top: top top-1 0 -1, 0: 0 -1 1 top""",
    ("SEL", "COPY"): "any: top any -1, top+1: half any 1, half-1: any -2 0, -1: 0 1 any",
    ("ABS", "NEG", "RELU", "NOT"): "0, 1, -1, top, top-1, top+1, half, -half, any, any, half-1, -2",
    ("FMA",): "any any any, top-1 2 3, -1 -1 -1, half half 5, half+1 half-1 1, top 3 top-1, 3 5 -7, any 1 top-1",
}
_INTEGER_LINES = {
    ("SUM", "PROD"): "top-1 1 1 -1, -1 -1 -1 -1, any any any any, half+1 half-1 3 5, 2 3 5 7, top+1 -2 -1 1, 3 0 5 7",
    _EXTREMES: """top 1 top-1 -1, -2 -1 -3 -1, top+1 top+2 top top, top-2 top-1 top-3 top-1, 3 half 1 1,
        top top top top, top-1 top-1 top-1 top-1, 4 5 6 7, 7 6 5 4, -1 2 -5 3, 0 0 0 0, -1 -1 -1 -1""",
}


def parsed(rng: Random, dtype: DataType, rows: str) -> list[Corner]:
    corners: list[Corner] = []
    for row in filter(None, rows.split(",")):
        right, _, lefts = row.rpartition(":")
        *last, bits = ([pattern(rng, dtype, text) for text in part.split()] for part in (right, lefts))
        corners += product(bits, *last) if right else [tuple(bits)]
    return corners


def _signed_for(stem: str, dtype: DataType, corners: list[Corner]) -> list[Corner]:
    """A difference meets a sum's corners when its right operand is negated."""
    return [floats.negated(dtype, each, (1,)) for each in corners] if stem == "SUB" and dtype.is_float else corners


def written(rng: Random, stem: str, dtype: DataType, *, lines: bool = False) -> list[Corner]:
    """The tables' corners; or their lines, for a reduction."""
    tables = (_FLOATS, _FLOAT_LINES) if dtype.is_float else (_INTEGERS, _INTEGER_LINES)
    rows = next(rows for stems, rows in tables[lines].items() if stem in stems)
    return _signed_for(stem, dtype, parsed(rng, dtype, rows))


def rounding_edges(stem: str, dtype: FloatType) -> dict[str, Corner]:
    edges = floats.edges(FUNCTIONS[stem], dtype) if stem in FUNCTIONS else {}
    return dict(zip(edges, _signed_for(stem, dtype, list(edges.values())), strict=True))


def datapath(stem: str, dtype: FloatType) -> list[Corner]:
    function = FUNCTIONS[stem]
    crossed = floats.specials(dtype, function.arity).values()
    return _signed_for(stem, dtype, [*floats.datapath(function, dtype).values(), *crossed])


def _scaled(rng: Random, dtype: FloatType, exponent: int) -> int:
    """Any sign and significand, as near to a power of two as the normal numbers come."""
    exponent = min(max(exponent, dtype.min_exponent), dtype.bias - 1)
    significand = rng.getrandbits(dtype.fraction_bits) << dtype.spare_bits
    return pattern(rng, dtype, f"2^{exponent}") | significand | dtype.sign_bit * rng.getrandbits(1)


def _float_sweep(rng: Random, stem: str, dtype: FloatType) -> Iterator[Corner]:
    right, precision = _scaled(rng, dtype, 0), dtype.fraction_bits + 1
    if stem in ("CMP", *_EXTREMES):
        right = _scaled(rng, dtype, -1)
        yield from ((right ^ bit & dtype.mask, right) for bit in (0, *(1 << n for n in range(dtype.bits))))
    elif stem == "EXP":  # From where the result is 1, to where it overflows and where it is subnormal.
        yield from ((_scaled(rng, dtype, n // 2),) for n in range(-12, 2 * dtype.bias.bit_length()))
        yield (pattern(rng, dtype, f"-{round(dtype.bias * 0.7 + 1)}"),)
    elif stem in _UNARY:
        signs = dtype.mask - dtype.sign_bit * (stem in ("LOG", "SQRT", "RSQRT"))
        exponents = [-1, 0, 0, 1, *(rng.randint(-dtype.bias, dtype.bias) for _ in range(20))]
        yield from ((_scaled(rng, dtype, exponent) & signs,) for exponent in exponents)
    elif stem != "FMA":
        reach = 2 if stem == "EXPDIF" else precision + 2
        yield from ((_scaled(rng, dtype, rng.randint(-reach, reach)), right) for _ in range(16))


def _integer_sweep(rng: Random, stem: str, dtype: DataType) -> Iterator[Corner]:
    width, noise = dtype.bits, rng.getrandbits(dtype.bits)
    rights = pairs.signed_range(width)
    if stem in ("SHL", "SHR"):
        yield from ((noise ^ -(count & 1) | 1, count) for count in range(width))
        yield from ((noise | 1, 1 << bit | 1) for bit in range(width.bit_length() - 1, width))
    elif stem in _UNARY:
        yield from ((-1 << bit,) for bit in range(width))
        yield from ((each & dtype.mask >> 1,) for each in (noise, ~noise))
    elif stem == "FMA":
        yield from ((noise, 3, (1 << bit) - 3 * noise) for bit in range(width))
        yield from ((*each, noise) for each in _integer_sweep(rng, "MUL", dtype))
    else:
        if stem in ("ADD", "SUB", "SUM"):
            kinds = [*pairs.carry_chains(width, rights, subtracts=stem == "SUB"), *pairs.limits(rng, width, rights)]
        elif stem in ("MUL", "PROD"):
            kinds = [*pairs.partial_products(rng, width), *pairs.limits(rng, width, rights)]
        elif stem in ("DIV", "REM"):
            kinds = [*pairs.quotient_lengths(rng, width, is_signed=dtype.is_signed)]
        else:
            kinds = [*pairs.orders(width, rights, is_signed=dtype.is_signed, chooses=True)]
        yield from (each for _, rows in kinds for each in rows.values())


def sweep(rng: Random, stem: str, dtype: DataType) -> list[Corner]:
    """Corners that are built for each bit of the type, or for each magnitude. They share few right operands."""
    found: Iterable[Corner]
    if stem in ("AND", "OR", "XOR", "SEL", "COPY"):  # Each bit in each combination.
        left, right = rng.getrandbits(dtype.bits), rng.getrandbits(dtype.bits)
        found = product((left, ~left), (right, ~right))
    else:
        found = _float_sweep(rng, stem, dtype) if isinstance(dtype, FloatType) else _integer_sweep(rng, stem, dtype)
    return [tuple(bits & dtype.mask for bits in each) for each in found]

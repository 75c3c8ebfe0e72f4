"""The insides of floating-point datapaths, whether a register or a tile feeds them. Operands are bit patterns."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple

from avs.coverage import rounding as edges
from avs.coverage.bins import Feature, Topic, Value, checklist, only_bit
from avs.coverage.exact import Exact, Kind, last_index, number, place
from avs.coverage.rounding import EDGES, edge, edges_between, sticky_feature
from avs.model.numerics.formats import E4M3, HIF8, DataType, FloatType

_ONE = Exact(1)


class Function(NamedTuple):
    """An operation that rounds once."""

    name: str
    arity: int
    compute: Callable[..., Exact | None]
    """From finite operands, the exact result if it is finite."""

    def result(self, dtype: DataType, *operands: int) -> Exact | None:
        return _result(self, dtype, operands)


@lru_cache(maxsize=4096)
def _result(function: Function, dtype: DataType, operands: tuple[int, ...]) -> Exact | None:
    values = [number(dtype, bits).value for bits in operands]
    return None if None in values else function.compute(*values)


SUM = Function("sum", 2, Exact.plus)
PRODUCT = Function("product", 2, Exact.times)
QUOTIENT = Function("quotient", 2, lambda a, b: a.over(b) if b.mantissa else None)
FUSED = Function("fused", 3, lambda a, b, c: a.times(b).plus(c))
RECIPROCAL = Function("reciprocal", 1, lambda a: _ONE.over(a) if a.mantissa else None)
ROOT = Function("root", 1, lambda a: a.root() if a.mantissa > 0 else None)


@cache
def class_names(dtype: DataType) -> list[str]:
    """Those that the type has."""
    if dtype.bits <= 8:
        return sorted({number(dtype, bits).name for bits in range(1 << dtype.bits)})
    if not dtype.is_float:
        return ["+0", "+normal", "-normal"][: 2 + dtype.is_signed]
    signed = [sign + kind for kind in (Kind.ZERO, Kind.SUBNORMAL, Kind.NORMAL, Kind.INFINITY) for sign in "+-"]
    return [*signed, Kind.QUIET.value, Kind.SIGNALLING.value]


def classes(dtype: FloatType, arity: int) -> Iterator[Feature]:
    """Three operands are crossed without their signs."""

    def name(bits: int) -> str:
        return number(dtype, bits).name.lstrip("+-" * (arity > 2))

    names = dict.fromkeys(each.lstrip("+-" * (arity > 2)) for each in class_names(dtype))
    crossed = list(map(" ".join, product(names, repeat=arity)))
    yield Feature(
        "the operands' classes are", crossed, lambda *operands: [" ".join(map(name, operands))], topic=Topic.CROSS
    )
    if dtype.quiet_bit and dtype.fraction_bits > 2:

        def payloads(*operands: int) -> list[int]:
            odd = [n for n, bits in enumerate(operands) if name(bits) == Kind.QUIET and bits & dtype.sign_bit]
            return [n + 1 for n in odd if operands[n] & dtype.quiet_bit - 1]

        yield Feature("a quiet NaN with its sign set and a payload is operand", range(1, arity + 1), payloads)


def rounder(function: Function, dtype: FloatType) -> Iterator[Feature]:
    """What depends on the rounding mode."""
    excluded: dict[Value, str] = {name: why for name in EDGES if (why := _out_of_reach(function, dtype, name))}
    yield Feature(
        edges.TEXT, list(EDGES), lambda *operands: edge(dtype, function.result(dtype, *operands)), excluded, Topic.EDGE
    )
    if function in (SUM, FUSED):
        terms = partial(_terms, dtype)

        def cancels(*operands: int) -> list[str]:
            (left, right), result = terms(*operands), function.result(dtype, *operands)
            if not (result and left and right) or result.mantissa:
                return []
            return [" and ".join(sign + ("x" if left.mantissa else "0") for sign in _signs(dtype, *operands))]

        pairs = ["+x and -x", "-x and +x", "+0 and +0", "+0 and -0", "-0 and +0", "-0 and -0"]
        yield Feature("the result is zero, as the terms that are added are", pairs, cancels)


def _out_of_reach(function: Function, dtype: FloatType, name: Value) -> str | None:
    sign, zone, rest = EDGES[name]
    is_tiny = edges.SUBNORMAL in zone or zone == edges.ZERO
    if function is FUSED:
        return None
    if function is ROOT and (sign == "-" or zone not in (edges.EVEN, edges.ODD, edges.ALL_ONES)):
        return "a square root is positive, and far from both ends of the range"
    if function is SUM and is_tiny and rest != edges.EXACT:
        return "a sum below the least normal value is exact"
    if dtype.bits <= 8 or (function.arity == 1 and dtype.bits <= 16):
        return None if name in _reached_by_any(function, dtype) else f"no operands of {dtype} give it; all are tried"
    if function in (ROOT, QUOTIENT, RECIPROCAL) and not is_tiny and rest == edges.TIE:
        return "a normal quotient or root is never half-way between two values"
    if function is ROOT and (zone, rest) == (edges.ODD, edges.EXACT):
        return "an exact root has only half the precision's bits"
    is_last = zone in (edges.ALL_ONES, edges.GREATEST, edges.LAST_SUBNORMAL)
    if function is ROOT and is_last and rest != edges.LOW:
        return "the root of the value below a power of four is less than half a step above all ones"
    if function is QUOTIENT and is_last and rest in ((edges.HIGH, edges.HIGHEST) if is_tiny else edges.INEXACT):
        return "a quotient that is below a power of two is a whole step of full precision below it"
    if function is RECIPROCAL:
        return _reciprocal_out_of_reach(zone, rest)
    return None


def _reciprocal_out_of_reach(zone: str, rest: str) -> str | None:
    if zone == edges.ZERO:
        return "the reciprocal of the greatest value is well above the least subnormal"
    if rest == edges.TIE or (rest == edges.EXACT and zone not in (edges.EVEN, f"{edges.EVEN} {edges.SUBNORMAL}")):
        return "only a power of two has a reciprocal with finitely many bits"
    if zone in (edges.ALL_ONES, edges.GREATEST) or (zone == edges.LAST_SUBNORMAL and rest != edges.LOW):
        return "the reciprocal of the value above a power of two is almost two steps of full precision below one"
    return None


@cache
def _reached_by_any(function: Function, dtype: FloatType) -> set[str]:
    """By trying every operand."""
    values = [number(dtype, bits).value for bits in range(1, last_index(dtype) + 1)]
    if function.arity == 1 and dtype.bits > 8:
        # Between the ends of the range, each pair of binades is like any other.
        span = 4 << dtype.fraction_bits
        values = values[:span] + values[-span:]
    rights = [values + [each.negated() for each in values if each and function is SUM]] * (function.arity - 1)
    results = {function.compute(*operands) for operands in product(values, *rights)}
    names = {name[1:] for result in results for name in edge(dtype, result)}
    return {sign + name for name in names for sign in "+-"}


def _terms(dtype: DataType, *operands: int) -> tuple[Exact | None, Exact | None]:
    """The two that are added: the operands of a sum, or a product and its addend."""
    *left, right = operands
    return PRODUCT.result(dtype, *left) if len(left) > 1 else number(dtype, left[0]).value, number(dtype, right).value


def _signs(dtype: DataType, *operands: int) -> tuple[str, str]:
    *left, right = (bool(bits & dtype.sign_bit) for bits in operands)
    return "+-"[sum(left) % 2], "+-"[right]


def datapath(function: Function, dtype: FloatType) -> Iterator[Feature]:
    """What comes before the rounding, and so is the same in every mode."""
    precision, result = dtype.fraction_bits + 1, partial(function.result, dtype)
    yield from classes(dtype, function.arity)
    if function in (SUM, FUSED):
        yield from _aligner(function, dtype)
    if dtype.bits <= 8:
        return
    if function in (SUM, PRODUCT, FUSED):
        yield sticky_feature(
            dtype, {SUM: precision - 1, PRODUCT: precision - 3, FUSED: 2 * precision}[function], result
        )
    else:
        yield _hard_to_round(dtype, result)
    if function in (PRODUCT, QUOTIENT, FUSED, ROOT):
        yield from (_normaliser(dtype, position, result) for position in range(min(function.arity, 2)))
    if function in (PRODUCT, QUOTIENT, FUSED):

        def bits_kept(*operands: int) -> list[int]:
            index, rest, _ = place(dtype, result(*operands) or Exact(0))
            return [index.bit_length()] * bool(rest)

        yield Feature("the result is subnormal and inexact, and keeps so many bits", range(1, precision), bits_kept)


def _aligner(function: Function, dtype: FloatType) -> Iterator[Feature]:
    precision = dtype.fraction_bits + 1
    span = dtype.bias * 2 - 2
    reach = min(precision + 3, span), min((function.arity - 1) * precision + 3, span)

    def both(*operands: int) -> tuple[Exact, Exact] | None:
        left, right = _terms(dtype, *operands)
        return (left, right) if left and right and left.mantissa and right.mantissa else None

    def distance(alike: bool, *operands: int) -> list[Value]:
        terms = both(*operands)
        if not terms or ((terms[0].mantissa < 0) == (terms[1].mantissa < 0)) != alike:
            return []
        gap, smaller = terms[0].top - terms[1].top, min(terms, key=lambda term: term.top)
        return [gap] * (smaller.mantissa.bit_count() > 1)

    def cancelled(*operands: int) -> list[int]:
        terms, result = both(*operands), function.result(dtype, *operands)
        return [max(term.top for term in terms) - result.top] if terms and result and result.mantissa else []

    for signs, alike in ("like", True), ("unlike", False):
        yield Feature(
            f"the terms that are added have {signs} signs, the smaller is no power of two, and the first one's"
            " leading bit is above the second's by",
            range(-reach[0], reach[1] + 1),
            partial(distance, alike),
        )
    depth = precision if function is SUM or dtype.bits <= 8 else 2 * precision - 2
    yield Feature("the number of leading bits that cancel is", range(1, depth + 1), cancelled)
    if span > 2 * precision + 8:
        far = {
            f"{name} is too small to show but in the sticky bit, by 2 x precision + 8 places or more": (
                lambda *operands, sign=sign: (
                    (terms := both(*operands)) and sign * (terms[0].top - terms[1].top) >= 2 * precision + 8
                )
            )
            for name, sign in (("the first", -1), ("the second", 1))
        }
        yield checklist("of the terms that are added", far)
    if function is FUSED:

        def comes_back(*operands: int) -> object:
            terms, result = both(*operands), function.result(dtype, *operands)
            return terms and result and place(dtype, result).at <= last_index(dtype) < place(dtype, terms[0]).at

        yield checklist("the product alone", {"is out of range, and the result is not": comes_back})


def _normaliser(dtype: FloatType, position: int, result: Callable[..., Exact | None]) -> Feature:
    def length(*operands: int) -> list[int]:
        kind, _, value = number(dtype, operands[position])
        exact = result(*operands)
        if kind is not Kind.SUBNORMAL or not (value and exact):
            return []
        return [value.mantissa.bit_length()] * (1 << dtype.fraction_bits <= place(dtype, exact).at < last_index(dtype))

    text = f"the result is normal, and operand {position + 1} is subnormal with the bit length"
    return Feature(text, range(1, dtype.fraction_bits + 1), length, topic=Topic.RIGHT_SWEEP if position else None)


def _hard_to_round(dtype: FloatType, result: Callable[..., Exact | None]) -> Feature:
    """An iteration that stops a step early is wrong only here."""
    depth = dtype.fraction_bits // 2
    halves = {
        "just above a value": (0, 1),
        "just below a tie": (1, -1),
        "just above a tie": (1, 1),
        "just below a value": (2, -1),
    }

    def near(*operands: int) -> list[str]:
        index, rest, step = place(dtype, result(*operands) or Exact(0))
        if not 1 << dtype.fraction_bits <= index < last_index(dtype):
            return []
        return [
            name for name, (half, side) in halves.items() if 0 < side * (2 * rest - half * step) < 2 * step >> depth
        ]

    return Feature(f"within 2^-{depth} of a step, the exact result is normal and", list(halves), near)


def comparator(dtype: FloatType, *, wanted: tuple[bool, ...]) -> Iterator[Feature]:
    """`wanted` says in which orders a comparison that overlooks a bit gives the wrong answer: True for left less."""

    def is_less(a: int, b: int) -> bool | None:
        left, right = number(dtype, a).value, number(dtype, b).value
        gap = left.plus(right.negated()).mantissa if left and right else 0
        return gap < 0 if gap else None

    def alone(less: bool, a: int, b: int) -> list[int]:
        return bit if (bit := only_bit(a ^ b)) and is_less(a, b) is less else []

    def overruled(a: int, b: int) -> list[int]:
        top = (a ^ b).bit_length() - 1
        below = (1 << max(top, 0)) - 1
        return [top] * bool((a ^ b) & below and (a < b) != (a & below < b & below) and is_less(a, b) is not None)

    bits = range(dtype.spare_bits, dtype.bits)
    yield from classes(dtype, 2)
    for less in wanted:
        order = "less" if less else "greater"
        yield Feature(f"both are finite, left is {order}, and they differ only in bit", bits, partial(alone, less))
    text = "both are finite, and the lower bits are in the opposite order to the highest that differs, bit"
    yield Feature(text, bits[1:], overruled)
    yield checklist(
        "both are finite and not zero, and they are",
        {
            "equal": lambda a, b: a == b and number(dtype, a).kind is Kind.NORMAL,
            "negative, with left less": lambda a, b: a & b & dtype.sign_bit and b > dtype.sign_bit and is_less(a, b),
            "negative, with right less": lambda a, b: a & b & dtype.sign_bit and a > dtype.sign_bit and is_less(b, a),
        },
    )


def converter(source: DataType, target: DataType, *, to_nearest_even: bool = True) -> Feature:
    values = edges_between(source, target)
    excluded: dict[Value, str] = {
        name: "the profile leaves it open how the type overflows, but from far beyond and to nearest even"
        for name in values
        if target in (E4M3, HIF8) and _is_past_greatest(EDGES[name], to_nearest_even)
    }
    return Feature(edges.TEXT, values, lambda bits: edge(target, number(source, bits).value), excluded, Topic.EDGE)


def _is_past_greatest(at: edges.Edge, only_just: bool) -> bool:
    return not only_just if at.zone == edges.BEYOND else at.is_at_the_top and at.rest != edges.EXACT


def conversion_classes(source: DataType, target: DataType) -> Feature:
    names = class_names(source)
    excluded: dict[Value, str] = {
        name: "the profile leaves it open what a type with no NaN and no infinity makes of one"
        for name in names
        if isinstance(target, FloatType) and not target.nan and name.endswith(("NaN", Kind.INFINITY))
    }
    return Feature("the operand is", names, lambda bits: [number(source, bits).name], excluded)


def conversion_datapath(source: DataType, target: DataType) -> Iterator[Feature]:
    """The shifter and the sticky bit, which are the same in every mode."""
    if not isinstance(target, FloatType):
        lengths = range(1, target.max_bits.bit_length() + 1)
        if isinstance(source, FloatType) and source.bias >= len(lengths):
            yield Feature("the whole part has the bit length", lengths, lambda bits: [_top(source, bits) + 1])
        return
    if isinstance(source, FloatType):
        precision = source.fraction_bits + 1
    else:
        precision = min(source.max_bits.bit_length(), target.bias)
        yield Feature(
            "the magnitude has the bit length", range(1, precision + 1), lambda bits: [_top(source, bits) + 1]
        )
    yield sticky_feature(target, precision - target.fraction_bits - 2, lambda bits: number(source, bits).value)


def _top(dtype: DataType, bits: int) -> int:
    value = number(dtype, bits).value
    return value.top if value and value.mantissa else -1


def elementary(dtype: FloatType, name: str) -> Iterator[Feature]:
    """For `exp`, `log` and `rsqrt`, which a table or a reduction of the argument begins."""
    yield from classes(dtype, 1)
    leading = min(dtype.fraction_bits, 4)

    def is_usual(bits: int) -> bool:
        kind, negative, _ = number(dtype, bits)
        return kind is Kind.NORMAL and (-3 <= _top(dtype, bits) < 2 if name == "exp" else not negative)

    def interval(bits: int) -> list[int]:
        return [bits >> dtype.spare_bits + dtype.fraction_bits - leading & (1 << leading) - 1] * is_usual(bits)

    def power(sign: str, bits: int) -> list[int]:
        return [_top(dtype, bits)] * (number(dtype, bits).name == sign + Kind.NORMAL)

    domain = "from 1/8 to 4 in magnitude" if name == "exp" else "positive and normal"
    yield Feature(
        f"the operand is {domain}, and its leading {leading} fraction bits are", range(1 << leading), interval
    )
    powers = range(max(-dtype.fraction_bits - 2, dtype.min_exponent), (2 * dtype.bias).bit_length())
    for sign in "+-" if name == "exp" else "+":
        yield Feature(f"the operand is {sign}, and its leading bit is 2 to the power", powers, partial(power, sign))
    one = dtype.bias << dtype.fraction_bits
    neighbours = {one + step << dtype.spare_bits: text for step, text in enumerate(("below 1", "1", "above 1"), -1)}
    neighbours |= {dtype.largest: "the greatest", 1 << dtype.spare_bits: "the least subnormal"}
    yield Feature(
        "the operand is 1, next to it, or at an end", list(neighbours.values()), lambda bits: [neighbours.get(bits)]
    )


def distant_operands(dtype: FloatType) -> Feature:
    """For a remainder, which takes a step for each place between its operands, or a difference."""
    precision = dtype.fraction_bits + 1
    gaps = {"below": range(-4096, 0), "level with": range(1), "a little above": range(1, precision)}
    gaps |= {"more than the precision above": range(precision + 1, 4096)}

    def sample(a: int, b: int) -> list[str]:
        left, right = number(dtype, a), number(dtype, b)
        if not (left.kind is right.kind is Kind.NORMAL and left.value and right.value):
            return []
        signs, gap = "".join(_signs(dtype, a, b)), left.value.top - right.value.top
        return [
            f"{signs} {name}" for name, span in gaps.items() if gap in span and right.value.mantissa.bit_count() > 1
        ]

    values = [f"{signs} {name}" for signs in ("++", "+-", "-+", "--") for name in gaps]
    return Feature(
        "both are normal, right is no power of two, and their signs, and left's place to right's, are", values, sample
    )

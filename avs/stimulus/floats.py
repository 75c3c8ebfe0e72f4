"""Named operands that reach the insides of floating-point hardware, in any format, after FPgen and TestFloat.

Each is solved for in exact arithmetic, and is left out where the format has none. Operands are bit patterns, and
depend on nothing but the arguments. `edges` are for every rounding mode; the rest need only one.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import isqrt
from random import Random
from typing import NamedTuple, TypeAlias

from avs.model.numerics.classify import is_nan
from avs.model.numerics.control import INEXACT, OVERFLOW, UNDERFLOW, Control, Rounding
from avs.model.numerics.formats import E4M3, E8M0, HIF8, DataType, FloatType
from avs.stimulus.ladder import (
    is_regular,
    last_rung,
    magnitude,
    nearest,
    past,
    pattern_at,
    pattern_of,
    place,
    scaled,
    top,
    value_of,
)
from avs.stimulus.notation import bits_of

Named: TypeAlias = dict[str, tuple[int, ...]]
_Values: TypeAlias = tuple[Fraction, ...]
_Goal: TypeAlias = tuple[str, Callable[[], _Values], Callable[..., object]]
"""A name, a way to draw likely operands, and a test of the exact result and the operands as the format holds them."""
_DRAWS = 250
_HALF = Fraction(1, 2)
_HIF8_WITHOUT_PARITY = range(2, 8)


class Function(NamedTuple):
    name: str
    arity: int
    exact: Callable[..., Fraction]
    signs: tuple[int, ...]
    """The operands to negate in order to negate the result."""


def _root(value: Fraction) -> Fraction:
    """To 200 bits, and one more that says whether any would follow."""
    shift = 200 - top(value) // 2
    square = int(abs(value) * scaled(1, 2 * shift))
    return scaled(2 * isqrt(square) + (isqrt(square) ** 2 != square), -shift - 1)


SUM = Function("sum", 2, lambda a, b: a + b, (0, 1))
PRODUCT = Function("product", 2, lambda a, b: a * b, (0,))
QUOTIENT = Function("quotient", 2, lambda a, b: a / b, (0,))
FUSED = Function("fused", 3, lambda a, b, c: a * b + c, (0, 2))
RECIPROCAL = Function("reciprocal", 1, lambda a: 1 / a, (0,))
ROOT = Function("root", 1, _root, ())

# What lies past a rung, by its guard, round and sticky bits.
_EVERY_REST: Named = {f"GRS {bits:03b}": (bits,) for bits in range(8)}
_RESTS: Named = {"exactly": (0,), "and under half": (1, 2, 3), "and half": (4,), "and over half": (5, 6, 7)}
_FINER_RESTS = "GRS 010", "GRS 110", "GRS 111", "even GRS 011", "odd GRS 001", "three quarters"
FLAGS_TO_NEAREST = {
    "even GRS 001": INEXACT,
    "zero and half": UNDERFLOW | INEXACT,
    "the greatest subnormal and over half": UNDERFLOW | INEXACT,
    "the greatest subnormal and nearly a step": INEXACT,
    "the greatest and under half": INEXACT,
    "the greatest and half": OVERFLOW | INEXACT,
}
"""From the contract: a result is tiny, or too great, as it would be once rounded with no bound on its exponent."""


def _grs(rest: Fraction) -> int:
    quarters, sticky = divmod(4 * rest, 1)
    return 2 * quarters + bool(sticky)


def classes(dtype: DataType) -> dict[str, int]:
    """A value of each class that the type has."""
    if not is_regular(dtype) and dtype.is_float:
        texts = ["0", "1", "-1.5", "inf", "-inf", "nan"] if dtype.sign_bit else ["1", "nan"]
    elif isinstance(dtype, FloatType):
        texts = [sign + text for text in ["0", "tiny", "1.5", *["inf"] * bool(dtype.infinity)] for sign in ("", "-")]
        texts += ["-nan"] * bool(dtype.nan) + ["snan"] * bool(dtype.quiet_bit)
    else:
        texts = ["0", "1", "-1"][: 2 + dtype.is_signed]
    return {text: bits_of(dtype, text) for text in texts}


def class_operands(dtype: DataType) -> Named:
    return {name: (bits,) for name, bits in classes(dtype).items()}


def ends(dtype: DataType) -> Named:
    return {"the least": (dtype.min_bits,), "the greatest": (dtype.max_bits,)}


@cache
def specials(dtype: FloatType, arity: int) -> Named:
    """The cross of the classes. Three operands take their signs in turn, and in full where all are 0 or infinite."""
    named = classes(dtype)
    by_size: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for texts in product(named, repeat=arity):
        sizes = tuple(text.lstrip("-") for text in texts)
        in_full = arity < 3 or {*sizes} in ({"0"}, {"inf"})
        by_size.setdefault(texts if in_full else sizes, []).append(texts)
    chosen = (ways[3 * turn % len(ways)] for turn, ways in enumerate(by_size.values()))
    return {" ".join(texts): tuple(named[text] for text in texts) for texts in chosen}


def _edges_of(dtype: DataType, negative: bool = False) -> Iterator[tuple[str, range, tuple[int, ...]]]:
    """Each name, with the rungs that it stands for and the rests."""
    last, one = last_rung(dtype, negative), max(place(dtype, Fraction(1))[0], 1)
    zones = {"zero": (range(1), {name: rests for name, rests in _RESTS.items() if rests != (0,)})}
    middle = range(1, min(last, 8))
    if isinstance(dtype, FloatType) and is_regular(dtype):
        normal = 1 << dtype.fraction_bits
        middle = range(max(one - 2 * normal, normal), min(one + 2 * normal, last))
        # From three quarters up, the result is not tiny for a device that looks after rounding.
        nearly = {"and over half": (5,), "and three quarters": (6,), "and nearly a step": (7,)}
        zones |= {
            "an even subnormal": (range(2, normal - 1, 2), _RESTS),
            "an odd subnormal": (range(1, normal - 1, 2), {"and half": (4,)}),
            "the greatest subnormal": (range(normal - 1, normal), _RESTS | nearly),
            "the least normal": (range(normal, normal + 1), {"exactly": (0,), "and under half": (1, 2, 3)}),
            "all ones": (middle[normal - 1 :: normal], _RESTS),
        }
    elif dtype.is_float:
        middle = range(one, one + 7)
    zones |= {
        "even": (middle[middle.start % 2 :: 2], _EVERY_REST),
        "odd": (middle[1 - middle.start % 2 :: 2], _EVERY_REST),
        "the greatest": (range(last, last + 1), _RESTS),
        "a step past the greatest": (range(last + 1, last + 2), {"": (0,)}),
        "out of range": (range(last + 2, last + 3 + min(last, one)), {"": tuple(range(8))}),
    }
    for zone, (rungs, rests) in zones.items():
        yield from ((f"{zone} {name}".strip(), rungs, each) for name, each in rests.items() if rungs)


class _Solver:
    def __init__(self, function: Function, dtype: FloatType) -> None:
        self.function, self.dtype, self.rng = function, dtype, Random(f"{function.name} {dtype}")
        self.precision = dtype.fraction_bits + 1
        self.normal = range(1 << dtype.fraction_bits, last_rung(dtype))

    def solved(self, goals: Iterator[_Goal]) -> Iterator[tuple[str, tuple[int, ...]]]:
        for name, draw, holds in goals:
            for _ in range(_DRAWS):
                values = [nearest(self.dtype, value) for value in draw()]
                if all(values[:2]) and holds(self.function.exact(*values), *values):
                    yield name, tuple(pattern_of(self.dtype, value) for value in values)
                    break

    def number(self, exponent: int = 0, length: int = 0) -> Fraction:
        """With its leading bit at a power of two, and its last one set."""
        length = length or self.precision
        return scaled(self.rng.getrandbits(length - 1) | 1 << length - 1 | 1, exponent - length + 1)

    def any_length(self, exponent: int) -> Fraction:
        """Only short numbers give ties and exact results."""
        return self.number(exponent, self.rng.choice((0, 0, self.rng.randint(1, min(self.precision, 5)))))

    def aimed(self, result: Fraction) -> _Values:
        """Operands that give nearly this."""
        rng, size = self.rng, top(result)
        if self.function is SUM:
            left = nearest(self.dtype, self.any_length(size - rng.randrange(2)))
            left = rng.choice((left, nearest(self.dtype, result * (1 - scaled(1, 2 - self.precision)))))
            return (left, result - left)[:: rng.choice((1, -1))]
        if self.function is FUSED:
            addend = nearest(self.dtype, self.any_length(size - rng.randrange(4)) * rng.choice((1, -1)))
            return *self.factors(result - addend or result), addend
        if self.function is QUOTIENT:
            divisor = nearest(self.dtype, self.any_length(-size // 2) * rng.choice((1, -1)))
            return result * divisor, divisor
        if self.function is PRODUCT:
            return self.factors(result)
        return (result**2 if self.function is ROOT else 1 / result,)

    def factors(self, result: Fraction) -> _Values:
        left = self.any_length(top(result) // 2) * self.rng.choice((1, -1))
        return (left, result / left)[:: self.rng.choice((1, -1))]

    def landing(self, name: str, rungs: range, rests: tuple[int, ...]) -> _Goal:
        def draw() -> _Values:
            rung, bits = rungs.start + rungs.step * self.rng.randrange(_count(rungs)), self.rng.choice(rests)
            short = rung & -1 << self.rng.randrange(self.precision)
            sticky = Fraction(self.rng.randrange(1, 16), 64) * (bits & 1)
            rung = short if short in rungs and not bits else rung
            return self.aimed(past(self.dtype, rung, Fraction(bits >> 1, 4) + sticky))

        def holds(result: Fraction, *_: Fraction) -> bool:
            rung, rest = place(self.dtype, result)
            is_all_ones = rungs.step == 2 and rung in self.normal and not (rung + 1) % self.normal.start
            return result > 0 and rung in rungs and _grs(rest) in rests and not is_all_ones

        return name, draw, holds

    def terms(self, gap: int, sign: int) -> _Values:
        """The first one's leading bit is above the second's by about `gap`."""
        first = gap // 2 + self.rng.randint(-1, 1)
        left, right = self.number(first), sign * self.number(first - gap)
        return (left, right) if self.function is SUM else (self.number(first // 2), self.number(-(-first // 2)), right)

    def cancelling(self, depth: int) -> _Values:
        size = scaled(1, min(depth, self.dtype.bias) // 2)
        if self.function is FUSED and depth >= self.precision - 1:
            low = self.rng.randint(max(depth - self.precision + 1, 1), self.precision - 1)
            left, right = 1 + scaled(1, -low), 1 + scaled(1, low - depth)
            return left * size, right, (1 - left - right) * size
        factors = self.terms(0, 1)[:-1] if depth < self.precision else (Fraction(1),)
        first = _term(*factors)
        return factors[0] * size, *factors[1:], (self.number(top(first) - depth) - first) * size

    def lone_sticky(self, depth: int) -> _Values:
        """Operands for an even value, half a step, and one bit so far below that."""
        size = min(depth, self.dtype.bias - 1)
        half = scaled(1, size - self.precision)
        even = self.number(size, self.precision - 1)
        if self.function is SUM:
            return even, half + half / 2**depth
        if self.function is FUSED:
            return *self.factors(even + half), half / 2**depth
        left = self.number()
        right = (2**depth + 1) * pow(left.numerator, -1, 4 << depth) % (4 << depth)
        return left, scaled(right, -depth)

    def hard_to_round(self) -> _Values:
        """Operands whose result is very near to a value or to a tie."""
        if self.function is QUOTIENT:
            divisor, modulus = self.number(), 2 << self.precision
            quotient = self.rng.choice((1, -1, 2, -2)) * pow(divisor.numerator, -1, modulus) % modulus
            return divisor * scaled(quotient, -self.precision), divisor
        if self.function is ROOT:
            length, wanted, root = self.precision + self.rng.randrange(2), 8 * self.rng.randint(-3, 3) + 1, 1
            for bit in range(3, length + 1):  # Hensel's lifting, to a square whose low bits are those wanted.
                root += ((root * root - wanted) >> bit & 1) << bit - 1
            return (scaled(max(root, 2**length - root), -length) ** 2,)
        # Near 1 the series is linear but for its second term, which these make nearly a whole number of half steps.
        steps = isqrt(self.rng.randrange(12) << self.precision - 3) + self.rng.randint(-2, 2)
        return (1 + scaled(steps, self.rng.randrange(2) - self.precision),)

    def with_subnormal(self, position: int, length: int) -> _Values:
        small = self.number(self.dtype.min_exponent - self.precision + length, length)
        is_small_too = self.function is QUOTIENT
        other = self.number(self.dtype.min_exponent + 1 if is_small_too else self.dtype.bias - 1)
        addend = self.number(top(small * other))
        return (*((other, small) if position else (small, other)), addend)[: self.function.arity]

    def adder_goals(self) -> Iterator[_Goal]:
        precision, is_fused = self.precision, self.function is FUSED
        far = 2 * precision + 10
        for gap in -far, *range(-precision - 3, precision * (1 + is_fused) + 4), far:
            for signs, sign in ("like", 1), ("unlike", -1):
                if abs(gap) <= 2 * self.dtype.bias:
                    holds = partial(_is_apart, gap, sign)
                    yield f"{signs} signs, {gap} places apart", partial(self.terms, gap, sign), holds
        for depth in range(1, 2 * precision - 1 if is_fused else precision + 1):
            yield f"{depth} bits cancel", partial(self.cancelling, depth), partial(_cancels, depth)

    def goals(self) -> Iterator[_Goal]:
        function, dtype, precision = self.function, self.dtype, self.precision

        def is_sticky(depth: int, result: Fraction, *_: Fraction) -> bool:
            rung, rest = place(dtype, result)
            return not rung % 2 and rung < self.normal.stop and rest == _HALF + _HALF / 2**depth

        def is_near(halves: int, side: int, result: Fraction, *_: Fraction) -> bool:
            return 0 < side * (place(dtype, result)[1] - halves * _HALF) < scaled(1, -(dtype.fraction_bits // 2))

        def is_normal(result: Fraction, *_: Fraction) -> bool:
            return place(dtype, result)[0] in self.normal

        if function in (SUM, FUSED):
            yield from self.adder_goals()
        for depth in range(1, {SUM: precision, PRODUCT: precision - 2, FUSED: 2 * precision + 1}.get(function, 0)):
            yield f"a tie but for a bit {depth} below", partial(self.lone_sticky, depth), partial(is_sticky, depth)
        if function in (QUOTIENT, RECIPROCAL, ROOT) and precision > 3:
            for name, halves, side in ("a value", 0, 1), ("a tie", 1, -1), ("a tie", 1, 1), ("a value", 2, -1):
                holds = partial(is_near, halves, side)
                yield f"just {'above' if side > 0 else 'below'} {name}", self.hard_to_round, holds
        for length in range(1, precision) if function not in (SUM, RECIPROCAL) else ():
            for position in range(min(function.arity, 2)):
                draw = partial(self.with_subnormal, position, length)
                yield f"operand {position + 1} a subnormal of {length} bits", draw, is_normal
            if function is not ROOT:
                yield self.landing(f"a subnormal of {length} bits", range(1 << length - 1, 1 << length), (1, 3, 5, 7))


def _count(rungs: range) -> int:
    return -((rungs.start - rungs.stop) // rungs.step)


def _term(first: Fraction, second: Fraction = Fraction(1)) -> Fraction:
    return first * second


def _is_apart(gap: int, sign: int, _: Fraction, *operands: Fraction) -> bool:
    terms = _term(*operands[:-1]), operands[-1]
    are_long = all(abs(term) != scaled(1, top(term)) for term in terms if term)
    return are_long and terms[0] * terms[1] * sign > 0 and top(terms[0]) - top(terms[1]) == gap


def _cancels(depth: int, result: Fraction, *operands: Fraction) -> bool:
    return bool(result) and max(top(_term(*operands[:-1])), top(operands[-1])) - top(result) == depth


def negated(dtype: DataType, operands: tuple[int, ...], positions: tuple[int, ...]) -> tuple[int, ...]:
    """A subtraction takes the operands of a sum with `positions` of `(1,)`."""
    return tuple(bits ^ dtype.sign_bit * (position in positions) for position, bits in enumerate(operands))


def written(dtype: DataType, rows: str) -> Named:
    """Operands in the notation of `notation.py`, with commas between operations."""
    return {row.strip(): tuple(bits_of(dtype, text) for text in row.split()) for row in rows.split(",") if row}


def ending(named: Named, *suffixes: str) -> Named:
    return {name: each for name, each in named.items() if name.endswith(suffixes)}


def coarse(edges: Named) -> Named:
    """Those that are enough for a narrow destination."""
    return {name: each for name, each in edges.items() if not name.endswith(_FINER_RESTS)}


_ZERO_RESULTS = {
    SUM: "1.5 -1.5, -1.5 1.5, 0 0, 0 -0, -0 0, -0 -0",
    FUSED: "1.5 1 -1.5, -1.5 1 1.5, 0 1 0, 0 1 -0, -0 1 0, -0 1 -0, tiny tiny -0, tiny -tiny 0",
}
_DOUBLE_ROUNDING = """1+ulp 1+ulp -(1+2ulp), 1+ulp eps-2ulp 1+ulp, -(1+ulp) eps-2ulp -(1+ulp), 1+ulp 1.5 -tiny,
    1+3ulp 1.5 tiny, max 2 -max, max max -inf, tiny tiny 1, -tiny tiny 1, -tiny tiny min, tiny 0.5 tiny"""
"""A device that rounds the product, or rounds the sum first to a wider type, gets these wrong."""


@cache
def edges(function: Function, dtype: FloatType) -> Named:
    """Results of both signs on each edge of the format, with each combination of last, guard, round and sticky bits."""
    solver, named = _Solver(function, dtype), written(dtype, _ZERO_RESULTS.get(function, ""))
    for name, operands in solver.solved(solver.landing(*edge) for edge in _edges_of(dtype)):
        named[name] = operands
        if function.signs:
            named[f"minus {name}"] = negated(dtype, operands, function.signs)
    return named


@cache
def datapath(function: Function, dtype: FloatType) -> Named:
    """Each distance of alignment, depth of cancellation, lone sticky bit and length of a subnormal, in either sign."""
    solver = _Solver(function, dtype)
    named = {
        name: negated(dtype, operands, function.signs * solver.rng.getrandbits(1))
        for name, operands in solver.solved(solver.goals())
    }
    return named | written(dtype, _DOUBLE_ROUNDING * (function is FUSED))


@cache
def orders(dtype: FloatType) -> Named:
    """For a comparator: pairs that differ in one bit, either way round, and pairs whose next bit says the opposite."""
    rng, named = Random(dtype.name), dict[str, tuple[int, ...]]()
    for position in range(dtype.spare_bits, dtype.sign_bit.bit_length()):
        # With two zeros at the top of the exponent, one more bit cannot make it all ones.
        bit, base = 1 << position, rng.getrandbits(dtype.bits) & dtype.mask & ~(3 * dtype.sign_bit >> 2)
        less, greater = (base | bit, base & ~bit)[:: 1 if (base | bit) & dtype.sign_bit else -1]
        named |= {f"less by bit {position}": (less, greater), f"greater by bit {position}": (greater, less)}
        if below := bit >> 1 & dtype.mask:
            overruled = base & ~bit | below, base & ~below | bit
            named[f"bit {position} against the next"] = overruled[:: rng.choice((1, -1))]
    return named


def _around(source: DataType, target: DataType, negative: bool, rung: int) -> list[tuple[int, int, int]]:
    """The source's rungs at and beside each quarter of a step of the target, with the target's rung and rest."""
    last = last_rung(source, negative)
    marks = (place(source, past(target, rung, Fraction(quarters, 4)))[0] for quarters in (2, 0, 4, 1, 3))
    found = dict.fromkeys(min(max(mark + step, 1), last) for mark in marks for step in (0, 1, -1))
    places = ((each, *place(target, magnitude(source, each))) for each in found)
    return [(each, rung, _grs(rest)) for each, rung, rest in places]


@cache
def conversion_edges(source: DataType, target: DataType) -> Named:
    """Each edge of the target on which a value of the source lies, as near to a tie or to a rung as it can."""
    named: Named = {}
    for negative in (False, True)[: 1 + bool(source.sign_bit)]:
        greatest = magnitude(source, last_rung(source, negative))
        around = cache(partial(_around, source, target, negative))
        # A short source has bits to round off only where it is great, and a narrow one reaches few of the rungs.
        power = scaled(1, top(min(greatest, magnitude(target, last_rung(target)))))
        spare = [place(target, value)[0] for value in (power / 2, power, greatest, magnitude(source, 1))]
        for name, rungs, rests in _edges_of(target, negative):
            near = dict.fromkeys([*rungs[:2], rungs[-1], *(rung + step for rung in spare for step in (0, 1, -1, -2))])
            zone = partial(_in_zone, target, name, rungs, negative)
            tried = (each for rung in filter(zone, near) for each in around(rung))
            if found := next((each for each, rung, rest in tried if rest in rests and zone(rung)), 0):
                named["minus " * negative + name] = (pattern_at(source, found, negative),)
    return named


def _in_zone(dtype: DataType, name: str, rungs: range, negative: bool, rung: int) -> bool:
    """The zones in the middle of the range stand for all of it."""
    if name == "out of range":
        return rung >= rungs.start
    if not name.startswith(("even", "odd", "all ones")):
        return rung in rungs
    normal = 1 << dtype.fraction_bits if isinstance(dtype, FloatType) and is_regular(dtype) else 1
    is_all_ones = normal > 1 and not (rung + 1) % normal
    is_alike = is_all_ones if name.startswith("all") else rung % 2 == rungs.start % 2 and not is_all_ones
    return is_alike and normal <= rung < last_rung(dtype, negative)


@cache
def conversion_datapath(source: DataType, target: DataType) -> Named:
    """An integer of each length, and a lone sticky bit at each depth, in either sign."""
    rng, values = Random(f"{source} {target}"), {}
    for whole in (each for each in (source, target) if not each.is_float):
        for length in range(1, whole.max_bits.bit_length() + 1):
            values[f"a whole part of {length} bits"] = scaled(rng.getrandbits(64) | 2 << 64, length - 66)
    greatest = min(magnitude(each, last_rung(each)) for each in (source, target))
    even = place(target, scaled(1, min(top(greatest), 1) if source.is_float else top(greatest)))[0] & -2
    for depth in range(1, source.bits) if even < last_rung(target) else ():
        value = past(target, even, _HALF + _HALF / 2**depth)
        if nearest(source, value) == value:
            values[f"a tie but for a bit {depth} below"] = value
    signs = (1, -1)[: 1 + bool(source.sign_bit and target.sign_bit)]
    rungs = {name: place(source, value)[0] for name, value in values.items()}
    return {
        name: (pattern_at(source, rung, rng.choice(signs) < 0),)
        for name, rung in rungs.items()
        if rung <= last_rung(source)
    }


def is_settled(source: DataType, target: DataType, bits: int, control: Control) -> bool:
    """Whether the profile gives a conversion one result. See docs/model.md for what it leaves open."""
    if not isinstance(target, FloatType) or target is E8M0:
        return True
    if (value := value_of(source, bits)) is None:
        return bool(target.nan) and not (control.saturate and is_nan(source, bits))
    (rung, rest), last = place(target, value), last_rung(target)
    if target in (E4M3, HIF8) and (rung, rest) > (last, 0):
        return rung > last + 1 and control.rounding is Rounding.RNE
    needs_parity = (rest == _HALF and control.rounding is Rounding.RNE) or (rest and control.rounding is Rounding.RTO)
    return not (target is HIF8 and rung in _HIF8_WITHOUT_PARITY and needs_parity)

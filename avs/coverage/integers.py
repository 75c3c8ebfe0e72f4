"""The insides of integer datapaths. Operands are unsigned patterns of `width` bits.

`right` is the range of the right operand where an immediate limits it.
"""

from collections.abc import Callable, Iterator
from itertools import product

from avs.coverage.bins import Classes, Feature, Topic, checklist, ones, only_bit
from avs.model.bits import signed

_SIGNS = "+-"


def corners(width: int) -> dict[int, str]:
    top = 1 << (width - 1)
    return {0: "0", 1: "1", 2 * top - 1: "-1", top: "MIN", top - 1: "MAX"}


def corner_pairs(width: int, right: range | None = None) -> Feature:
    names = corners(width)
    rights = [name for value, name in names.items() if right is None or signed(value, width) in right]
    return Feature(
        f"as signed {width}-bit numbers, the operands are",
        [f"{left} and {other}" for left, other in product(names.values(), rights)],
        lambda a, b: [f"{names.get(a)} and {names.get(b)}"],
        topic=Topic.CROSS,
    )


def adder(width: int, *, subtracts: bool, right: range | None = None) -> Iterator[Feature]:
    mask, word = (1 << width) - 1, "borrow" if subtracts else "carry"

    def carries(a: int, b: int) -> int:
        """Bit n is the carry into bit n."""
        return ((a - b if subtracts else a + b) ^ a ^ b) & mask

    def passed(a: int, b: int) -> int:
        return carries(a, b) & (~(a ^ b) if subtracts else a ^ b)

    def stopped(a: int, b: int) -> int:
        return carries(a, b) & (a & ~b if subtracts else ~(a | b))

    def longest(a: int, b: int) -> list[int]:
        run, length = passed(a, b), 0
        while run:
            run, length = run & run >> 1, length + 1
        return [length]

    def signs(a: int, b: int) -> list[str]:
        left, other, result = (_SIGNS[value >> width - 1 & 1] for value in (a, b, a - b if subtracts else a + b))
        return [f"{left}{other}{result}"]

    yield Feature(f"the longest run of bits that pass a {word} on has the length", range(1, width), longest)
    yield Feature(f"a {word} comes into this bit and stops there", range(1, width), lambda a, b: ones(stopped(a, b)))
    yield Feature(f"a {word} comes into this bit and is passed on", range(1, width), lambda a, b: ones(passed(a, b)))
    rights = "+" if right and right.start >= 0 else _SIGNS
    yield Feature("the signs of left, right and result are", list(map("".join, product(_SIGNS, rights, _SIGNS))), signs)


def logic(width: int) -> Iterator[Feature]:
    mask = (1 << width) - 1

    def where(left: int, right: int) -> Callable[[int, int], Iterator[int]]:
        return lambda a, b: ones((a if left else ~a) & (b if right else ~b) & mask)

    for left, right in product((0, 1), repeat=2):
        yield Feature(f"left has {left} and right has {right} in bit", range(width), where(left, right))


def equality(width: int) -> Iterator[Feature]:
    yield Feature("the operands differ only in bit", range(width), lambda a, b: only_bit(a ^ b))
    yield checklist(
        "the operands",
        {
            "are equal, and neither 0 nor -1": lambda a, b: a == b and 0 < a < (1 << width) - 1,
            "differ in two bits, half the width apart": lambda a, b: (
                (a ^ b).bit_count() == 2 and (a ^ b) >> width // 2 == (a ^ b) & (1 << width // 2) - 1
            ),
        },
    )


def order(width: int, *, is_signed: bool, chooses: bool, right: range | None = None) -> Iterator[Feature]:
    """A comparison takes equal as not less. A choice of the least or the greatest may take it either way."""
    bias = is_signed << (width - 1)
    reach = range(width if right is None else right.stop.bit_length() - 1)

    def overruled(a: int, b: int) -> list[int]:
        """The highest bit that differs, if the bits below it would give the other answer."""
        top = (a ^ b).bit_length() - 1
        below = (1 << max(top, 0)) - 1
        return [top] * bool((a ^ b) & below and (a ^ bias < b ^ bias) != (a & below < b & below))

    def alone(less: bool) -> Callable[[int, int], list[int]]:
        return lambda a, b: only_bit(a ^ b) * ((a ^ bias < b ^ bias) == less)

    yield Feature("left is less, and the operands differ only in bit", reach, alone(less=True))
    if chooses:
        yield Feature("left is greater, and the operands differ only in bit", reach, alone(less=False))
    yield Feature(
        "the lower bits are in the opposite order to the highest that differs, bit", range(1, width), overruled
    )
    yield checklist("the operands", {"are equal, and not 0": lambda a, b: a == b != 0})


def shifter(width: int, amounts: range, *, is_left: bool) -> Iterator[Feature]:
    """The amount is as the shifter takes it, below the width."""
    top = 1 << (width - 1)

    def by(ends: int, pattern: int) -> Callable[[int, int], list[int]]:
        return lambda value, amount: [amount] * (value & ends == pattern and 2 < value.bit_count() < width - 2)

    mixed = "a value with at least 3 ones and 3 zeros"
    yield Feature(
        f"{mixed}, its top and lowest bits set, is shifted by", amounts, by(top | 1, top | 1), topic=Topic.RIGHT_SWEEP
    )
    if not is_left:
        yield Feature(
            f"{mixed}, its top bits 01, is shifted by", amounts, by(top | top >> 1, top >> 1), topic=Topic.RIGHT_SWEEP
        )


def multiplier(width: int) -> Iterator[Feature]:
    mask, half = (1 << width) - 1, width // 2
    lengths = Classes(*range(width // 4, width, width // 4))

    def digits(value: int, other: int) -> list[str]:
        """The radix-4 Booth digits, each of which picks a partial product. An odd multiplicand keeps it in sight."""
        return [f"{n}:{value << 1 >> n & 7:03b}" for n in range(0, width, 2)] if other & 1 and other > 1 else []

    booth = [f"{n}:{digit:03b}" for n in range(0, width, 2) for digit in range(0, 8, 1 if n else 2)]
    yield Feature("right is odd and over 1, and left's bits n+1, n and n-1 are (n:bits)", booth, digits)
    yield Feature(
        "left is odd and over 1, and right's bits n+1, n and n-1 are (n:bits)", booth, lambda a, b: digits(b, a)
    )
    yield Feature(
        "the bit lengths of the operands are",
        [f"{left} and {right}" for left, right in product(lengths.names, repeat=2)],
        lambda a, b: [f"{lengths.of(a.bit_length())} and {lengths.of(b.bit_length())}"] * (min(a, b) > 1),
    )
    yield Feature(
        "neither operand is 0, 1 or -1, and their signs are",
        ["++", "+-", "-+", "--"],
        lambda a, b: [_SIGNS[a >> width - 1] + _SIGNS[b >> width - 1]] * (min(a, b) > 1 and max(a, b) < mask),
    )
    yield checklist(
        "neither operand is 0, 1 or -1, and the product's low word",
        {
            "is 0": lambda a, b: min(a, b) > 1 and a * b & mask == 0,
            "is all ones": lambda a, b: min(a, b) > 1 and a * b & mask == mask,
            "takes a carry from the sum of its low cross products": lambda a, b: (
                ((a >> half) * b % (1 << half) + (b >> half) * a % (1 << half)) >> half
            ),
        },
    )


def divider(width: int, *, is_signed: bool, by_zero: bool = True) -> Iterator[Feature]:
    def on_magnitudes(classify: Callable[[int, int], object]) -> Callable[[int, int], object]:
        return lambda a, b: b and classify(abs(value(a)), abs(value(b)))

    def value(bits: int) -> int:
        return signed(bits, width) if is_signed else bits

    def length(of: Callable[[int, int], int]) -> Callable[[int, int], list[object]]:
        """A divisor of one bit needs no divider."""
        measure = on_magnitudes(lambda a, b: a > b and b.bit_count() > 1 and of(a, b).bit_length())
        return lambda a, b: [measure(a, b)]

    def signs(a: int, b: int) -> list[str]:
        rest = on_magnitudes(lambda a, b: a > b > 1 and ("inexact" if a % b else "exact"))(a, b)
        return [f"{_SIGNS[a >> width - 1]}{_SIGNS[b >> width - 1]} {rest}"]

    bits = width - is_signed
    lead = "in magnitude, the divisor is no power of two and is less than the dividend, and the"
    yield Feature(f"{lead} quotient has the bit length", range(1, bits), length(lambda a, b: a // b))
    yield Feature(
        f"{lead} divisor has the bit length", range(2, bits + 1), length(lambda a, b: b), topic=Topic.RIGHT_SWEEP
    )
    tops = ("++", "+-", "-+", "--") if is_signed else ("++", "-+")
    yield Feature(
        "the quotient is not 0, the divisor is not 1 or -1, and their top bits as signs, and the division, are",
        [f"{pair} {rest}" for pair in tops for rest in ("exact", "inexact")],
        signs,
    )
    shapes: dict[str, Callable[[int, int], object]] = {
        "the dividend is less than the divisor, and not 0": lambda a, b: 0 < a < b,
        "the operands are equal, and over 1": lambda a, b: a == b > 1,
        "the divisor is a power of two, and leaves a remainder": lambda a, b: a > b and b.bit_count() == 1 and a % b,
        "the remainder is one less than a divisor of over half the width": lambda a, b: (
            a > b >> width // 2 > 0 and a > b and a % b == b - 1
        ),
        "the division is exact, with a divisor of over half the width": lambda a, b: (
            a > b and b >> width // 2 and not a % b
        ),
        "the quotient is a run of ones, a quarter of the width or more": lambda a, b: (
            b > 1 and (a // b + 1).bit_count() == 1 and (a // b).bit_length() >= width // 4
        ),
    }
    yield checklist("in magnitude", {name: on_magnitudes(test) for name, test in shapes.items()})
    pairs = corner_pairs(width)
    yield pairs._replace(values=[each for each in pairs.values if by_zero or not str(each).endswith(" 0")])

"""Operands that are built to reach the insides of an integer adder, comparator, multiplier or divider.

Where a function takes `rights`, that is the range of the right operand, which an immediate limits. Few right operands
are used, so that calls in series can share their registers.
"""

from collections.abc import Iterable
from itertools import product
from random import Random
from typing import TypeAlias

from avs.model.bits import XLEN
from avs.model.fields import Field, Signed, Source
from avs.stimulus.words import WORD_EDGES, largest, negative, positive, smallest

Rows: TypeAlias = dict[object, tuple[int, ...]]
"""Operands, by what tells them from the others of their kind."""
Kinds: TypeAlias = Iterable[tuple[str, Rows]]

_ALTERNATING = 0x5555_5555_5555_5555


def signed_range(width: int) -> range:
    return range(smallest(width), largest(width) + 1)


def range_of(field: Field, width: int = XLEN) -> range:
    if isinstance(field, Source):
        return signed_range(width)
    return signed_range(field.width) if isinstance(field, Signed) else range(1 << field.width)


def corners(width: int) -> dict[str, int]:
    return {"0": 0, "1": 1, "-1": -1, "the largest": largest(width), "the smallest": smallest(width)}


def corners_of(rights: range) -> dict[str, int]:
    if rights.start:
        return corners(rights.stop.bit_length())
    half = rights.stop // 2
    return {"0": 0, "1": 1, "all but the top bit": half - 1, "the top bit": half, "the largest": rights.stop - 1}


def limits(rng: Random, width: int, rights: range) -> Kinds:
    crossed = product(corners(width).items(), corners_of(rights).items())
    yield "the limits", {f"{left} and {right}": (a, b) for (left, a), (right, b) in crossed}
    if width == XLEN:
        yield "where the halves meet", {name: pair for name, pair in WORD_EDGES.items() if pair[1] in rights}
    left, right = positive(rng, width), rng.randrange(rights.stop // 2, rights.stop)
    lefts, others = {"positive": left, "negative": ~left}, {"one value": right, "its complement": _other(right, rights)}
    yield "mixed bits", {f"{a} and {b}": (lefts[a], others[b]) for a, b in product(lefts, others)}


def carry_chains(width: int, rights: range, *, subtracts: bool) -> Kinds:
    """The carry starts at bit 0, passes through ones of both operands in turn, and is the only one that travels."""
    addends = [pattern & rights.stop - 1 | 1 for pattern in (~_ALTERNATING, _ALTERNATING)]
    flip = -1 if subtracts else 0
    rows: Rows = {n: (addends[n % 2] ^ (1 << n) - 2 ^ flip, addends[n % 2]) for n in range(1, width + 1)}
    yield f"a {'borrow' if subtracts else 'carry'} that ends at bit", rows


def differing_bits(rng: Random, width: int, rights: range) -> Kinds:
    right, half = rng.randrange(rights.stop // 2, rights.stop - 1), width // 2
    yield "a difference only in bit", {n: (right ^ 1 << n, right) for n in range(width)}
    other = _other(right, rights)
    folded: Rows = {f"bits {n} and {n + half}": (other ^ (1 << half | 1) << n, other) for n in (0, half - 1)}
    yield "differences that would cancel", folded
    yield "equal operands", {"one value": (right, right), "its complement": (other, other)}


def orders(width: int, rights: range, *, is_signed: bool, chooses: bool) -> Kinds:
    """A comparison takes equal as not less, so it hides a lost bit in which left is greater. A choice does not."""
    first = _ALTERNATING & rights.stop - 1
    other = _other(first, rights)

    def is_less(n: int, right: int) -> bool:
        """Whether an operand that first differs from this one in bit n is the lesser."""
        return bool(right >> n & 1) != (is_signed and n == width - 1)

    for name, less in [("less", True), ("greater", False)][: 1 + chooses]:
        suited = {n: right for n in range(width) for right in (first, other) if is_less(n, right) == less}
        yield f"{name} only in bit", {n: (right ^ 1 << n, right) for n, right in suited.items()}
    rows: Rows = {n: ((first >> n ^ 1) << n | ((1 << n) - 1) * is_less(n, first), first) for n in range(1, width)}
    yield "lower bits overruled by bit", rows
    yield "equal operands", {"one value": (first, first), "its complement": (other, other)}


def partial_products(rng: Random, width: int) -> Kinds:
    """A repeated hexadecimal digit puts each radix-4 Booth digit in each place."""
    odd, ones = negative(rng, width) | 1, ((1 << width) - 1) // 15
    yield "left repeats the digit", {digit: (digit * ones, odd) for digit in range(16)}
    yield "right repeats the digit", {digit: (-odd, digit * ones) for digit in range(16)}
    lengths = range(width // 4, width + 1, width // 4)
    sized: Rows = {f"{a} and {b}": (positive(rng, a + 1), positive(rng, b + 1)) for a, b in product(lengths, repeat=2)}
    yield "factors of the lengths", sized
    half = width // 2
    yield "a low half", {"of zeros": (odd << half, -odd << half), "of ones": (odd, -pow(odd, -1, 1 << width))}


def quotient_lengths(rng: Random, width: int, *, is_signed: bool) -> Kinds:
    """A divider takes a step for each bit of the quotient, and may skip the divisor's leading zeros."""
    bits = width - is_signed
    most = (1 << bits) - 1
    rows: Rows = {}
    for n in range(1, bits):
        divisor = positive(rng, bits - n + 2) | 1
        quotient = rng.randint(1 << n - 1, min((1 << n) - 1, most // divisor))
        dividend = min(most, quotient * divisor + (0, divisor - 1, rng.randrange(divisor))[n % 3])
        rows[n] = (dividend * (-1) ** (n & 1), divisor * (-1) ** (n >> 1 & 1)) if is_signed else (dividend, divisor)
    yield "a quotient of length", rows


def _other(right: int, rights: range) -> int:
    """With every bit that the range lets change inverted."""
    return rights.start + rights.stop - 1 - right

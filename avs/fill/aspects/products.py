"""What the matrix operations compute: of any two types, in any shape, from local or Shared inputs."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.model import DataType, Layout
from avs.model.bits import ceil_div
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import BF16, E4M3, FP16, FP32, Bits, FloatType
from avs.model.tile.cube.modes import GROUP_WIDTHS
from avs.model.tile.cube.operands import M_LAYOUTS, Addend
from avs.model.tile.cube.product import OPERATIONS, VARIANTS
from avs.model.tile.operation import Operation
from avs.model.tile.storage import PE_BITS
from avs.stimulus.floats import classes
from avs.stimulus.product import Product, Size, exact, product, varied
from avs.stimulus.tiles import ordinary, padded, patterns
from avs.stimulus.trial import Trial

SCALED = [each for each in OPERATIONS if VARIANTS[each.selector].mx]
_KIB = 1024
_RAGGED_ROWS, _WHOLE_ROWS = (1, 3, 5, 9, 17), (1, 2, 8, 16, 32)
_RAGGED_SIDES, _WHOLE_SIDES = (3, 5, 9, 19, 37, 67, 131, 261), (1, 2, 4, 8, 16, 32, 64, 128, 256, 512)
_STORAGES = ("", ""), ("", ""), ("B", ""), ("B", "B"), ("AB", ""), ("AB", "A"), ("AB", "B"), ("AB", "AB")
_DRAWS = 24
_MOST_STEPS = 4096
"""The ASL, and a small array, take them one at a time."""


class _Setting(NamedTuple):
    left: DataType
    right: DataType
    size: Size
    layout: Layout
    shared: str
    transposed: str
    mask: int

    @property
    def largest_tile(self) -> int:
        (_, n, k), rows = self.size, M_LAYOUTS[self.layout]
        return max(rows * n * 32, rows * k * self.left.bits, ceil_div(n, 8) * 8 * k * self.right.bits) // 8

    def pairs(self) -> set[tuple[object, object]]:
        """Of the classes that it is in. A side's class is the least array that takes it in one pass."""
        (m, n, k), storage = self.size, (self.layout, self.shared, self.transposed, self.mask.bit_count() // 2)
        arrays = (m > 1) + (m > 8) + (m > 16), max(n - 1, 7).bit_length(), max(k - 1, 7).bit_length()
        return set(
            combinations(enumerate((self.left.name, *arrays, n.bit_count() > 1, k.bit_count() > 1, *storage)), 2)
        )

    def worth(self, met: set[tuple[object, object]]) -> float:
        """New pairs count for it. Elements cost bytes of the file, and too few show nothing."""
        m, n, k = self.size
        return len(self.pairs() - met) - min(m * n + m * k + k * n, 256) / 48 - (min(n, k) == 1) / 2


def _drawn(rng: Random, operation: Operation, left: DataType, right: DataType, sizes: range) -> Iterator[_Setting]:
    one_row = VARIANTS[operation.selector].one_row
    while True:
        shared, transposed = _STORAGES[0] if one_row else rng.choice(_STORAGES)
        rows, sides = (_WHOLE_ROWS, _WHOLE_SIDES) if shared else (_RAGGED_ROWS, _RAGGED_SIDES + _WHOLE_SIDES)
        m, n, k = 1 if one_row else rng.choice(rows), rng.choice(sides), rng.choice(sides)
        layouts = [each for each, height in M_LAYOUTS.items() if m <= height]
        mask = rng.choice(PE_BITS if sizes.start > 8 * _KIB else PE_MASKS[1:])
        layout = layouts[0] if shared == "AB" else rng.choice(layouts)
        setting = _Setting(left, right, (m, n, k), layout, shared, transposed, mask)
        if m * n * k <= _MOST_STEPS and setting.largest_tile in sizes:
            yield setting


def _crossed(
    rng: Random, operation: Operation, types: Sequence[tuple[DataType, DataType, range]]
) -> Iterator[tuple[str, Product]]:
    """For each pair of types and range of bytes, the setting that brings the most new pairs of classes together."""
    met: set[tuple[object, object]] = set()
    for left, right, sizes in types:
        drawn = _drawn(rng, operation, left, right, sizes)
        setting = max((next(drawn) for _ in range(_DRAWS)), key=partial(_Setting.worth, met=met))
        met |= setting.pairs()
        _, _, (m, n, k), layout, shared, transposed, mask = setting
        elements = varied if m * n <= 8 else exact if left.is_float else ordinary
        bundle = product(
            rng,
            operation,
            left,
            right,
            size=(m, n, k),
            elements=elements,
            layout=layout,
            shared=shared,
            transposed=transposed,
        )
        name = f"{left} by {right}, {m} by {n} by {k}" + f", {shared} Shared" * bool(shared)
        tags = bundle.tags | ({Tag.TILE_CAPACITY} if setting.largest_tile > 16 * _KIB else set())
        yield name + f", {transposed} transposed" * bool(transposed), bundle.but(mask=mask, tags=tags)


def _partners(operation: Operation, left: DataType) -> list[DataType]:
    return [right for right in operation.types if right.kind is left.kind]


@aspect("The inputs may be any two types of one class, in any shape, layout and storage", of=OPERATIONS)
def type_pairs(rng: Random, operation: Operation) -> Iterator[Trial]:
    """The operations that take twelve floating types have half of those pairs each, but for TMATMUL."""
    pairs = [
        (left, right, range(_KIB + 1))
        for turn, left in enumerate(operation.types, OPERATIONS.index(operation))
        for step in [1 + (len(_partners(operation, left)) > 6 and operation is not OPERATIONS[0])]
        for right in _partners(operation, left)[turn % step :: step]
    ]
    return (bundle.trial(name) for name, bundle in _crossed(rng, operation, pairs))


@aspect("Products past the size of any array are worked on to their last element", of=OPERATIONS)
def large_products(rng: Random, operation: Operation) -> Iterator[Trial]:
    sizes = [range(8 * _KIB + 1, 32 * _KIB + 1)] * 3 + [range(_KIB + 1, 8 * _KIB + 1)] * 10
    lefts = rng.sample(operation.types, len(operation.types)) * len(sizes)
    types = [(left, rng.choice(_partners(operation, left)), each) for left, each in zip(lefts, sizes, strict=False)]
    unused = list(GROUP_WIDTHS[:0:-1])
    for name, bundle in dict(_crossed(rng, operation, types)).items():
        m, n, _ = bundle.size
        width = next((each for each in unused if n % each and n > each and ceil_div(n, each).bit_count() == 1), 0)
        unused = [each for each in unused if each != width]
        row = rng.random() < 0.5
        earlier = ordinary(rng, bundle.accumulator, (m, 1)) if row and rng.getrandbits(1) else None
        bundle = bundle.with_maxima(row=row, earlier=earlier, group=width)
        yield bundle.asking(max_abs=bool((row or width) and rng.getrandbits(1))).trial(name)


@aspect("The sources' padding is not read, and the result's is undefined", of=OPERATIONS)
def source_padding(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in operation.types[1], operation.types[-1]:
        bundle = product(rng, operation, dtype, size=(1, 3, 3))
        yield bundle.but(sources=tuple(tile and padded(tile) for tile in bundle.sources)).trial(f"padded {dtype}")


def _with_addend(addend: Bits | str, **values: Bits | str) -> dict[str, Bits | str]:
    return {"C": addend, "the bias": addend, "A's scales": "0x7f", "B's scales": "0x7f", **values}


@aspect("From zero or C, each K in turn is one fused step in FP32. A bias comes last", of=OPERATIONS)
def floating_sums(rng: Random, operation: Operation) -> Iterator[Trial]:
    def summed(name: str, a: str, b: str, gives: str = "", addend: str = "0", left: DataType = BF16) -> Trial:
        right, size = FP32 if left is FP32 else BF16, (1, len(b.split(",")[0].split()), len(a.split()))
        bundle = product(rng, operation, left, right, size=size, values=_with_addend(addend, A=a, B=b))
        return bundle.trial(name, gives=[patterns(rng, FP32, gives)] if gives else [])

    variant = VARIANTS[operation.selector]
    # By column: two small terms that are lost, ties on an even and an odd value, over half a step, and nothing left.
    first, last = "2^24 2^24 2^24 2^24 3, 1 4 2 0 -1", "1 1 1 1.5 -2"
    a, terms, addend = ("1 1", first, last) if variant.addend is Addend.BIAS else ("1 1 1", f"{first}, {last}", "0")
    for left in (each for each in operation.types if each.is_float):
        yield summed(f"each step rounds, in {left}", a, terms, "2^24 2^24+4 2^24+4 2^24+2 0", addend, left)
        if isinstance(left, FloatType) and left.exponent_bits == FP32.exponent_bits:
            edges = "2^-70 2^64", "2^-70 0 0, 0 2^64 -2^64"
            yield summed(f"a subnormal sum and overflows, in {left}", *edges, "2^-140 inf -inf", left=left)
    yield summed("cancellation after small terms", "2^12 1 1 -2^12", "2^12 2^12, 1 3, 1 3, 2^12 2^12", "0 8")
    yield summed("small terms past 16 steps", "2^24" + " 1" * 18, "1", "2^24")
    yield summed("a product too large on its own", "-2^63 2^64", "2^64", "2^127")
    yield summed("infinities, NaNs and zeros", "1 2", "inf snan -0 -inf, -inf 1 -0 1", addend="-0")
    if not variant.mx:
        yield summed("a product too long on its own", "-1 1+2^-12", "1+2^-11, 1+2^-12", "2^-24", left=FP32)
    if variant.addend is not Addend.NONE:
        gives = "2^24" if variant.addend is Addend.ACC else "2^24+2"
        yield summed("where the addend enters", "1 1", "1", gives, addend="2^24")
        values = _with_addend("0x55555555 0xaaaaaaaa", B="0")
        yield product(rng, operation, E4M3, FP16, size=(1, 2, 1), values=values).trial("every bit of the addend")


@aspect(
    "Each input has its type's whole range. Integers extend by their signedness, and wrap at 32 bits", of=OPERATIONS
)
def extreme_inputs(rng: Random, operation: Operation) -> Iterator[Trial]:
    """In a matrix, each class of floating value meets each other. In a vector, a NaN hides the rest, so it has two."""
    for dtype in operation.types:
        named = classes(dtype)
        row = np.array([list(dict.fromkeys([*named.values(), dtype.max_bits, dtype.min_bits]))], dtype.carrier)
        b, addend, lefts = row, "0", {"classes": row.T}
        if not dtype.is_float:
            b, addend = np.vstack([row] * 3 + [row[:, ::-1]] * 10), "top-1 top any" if dtype.is_signed else "-1 -1 any"
            lefts = {"limits": np.array([[dtype.min_bits] * 3 + [dtype.max_bits] * 8 + [0, dtype.mask]], dtype.carrier)}
        elif VARIANTS[operation.selector].one_row:
            least = [bits for text, bits in named.items() if text.strip("-") in ("0", "tiny")]
            lefts = {"classes": row, "least values": np.array([least], dtype.carrier)}
        for name, a in lefts.items():
            size, values = (len(a), row.size, len(a[0])), _with_addend(addend, A=a, B=b)
            yield product(rng, operation, dtype, size=size, values=values).trial(f"the {name} of {dtype}")


@aspect("A scale multiplies 32 steps of K, in one row of A or one column of B", of=SCALED)
def scaling(rng: Random, operation: Operation) -> Iterator[Trial]:
    variant, limits = VARIANTS[operation.selector], ("0x00", "0xfe", "0xff")
    for dtype in filter(variant.is_scaled, operation.types):
        size = 1 if variant.one_row else 2, 2, 65
        yield product(rng, operation, dtype, size=size, values={"A": "1", "B": "1"}).trial(f"a last step of {dtype}")
        for name, scale in zip(("the least scale", "the greatest scale", "a NaN"), limits, strict=True):
            values = _with_addend("0", A="1.5", B="1") | {"A's scales": scale, "B's scales": f"0x81 {' '.join(limits)}"}
            yield product(rng, operation, dtype, size=(1, 4, 1), values=values).trial(f"{name} for {dtype}")

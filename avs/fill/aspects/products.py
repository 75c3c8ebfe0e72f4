"""What the matrix operations compute: of any two types, in any shape, from local or Shared inputs."""

from collections.abc import Hashable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from avs.coverage.pairs import FULLY_CROSSED
from avs.coverage.tile_shapes import mask_class
from avs.coverage.tile_work import shows_position, valid
from avs.fill.aspect import aspect
from avs.fill.aspects.tile_crossings import first_result
from avs.model import PTO, DataType, Layout
from avs.model.bits import ceil_div
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import BF16, E4M3, FP16, FP32, Bits, FloatType
from avs.model.tile.cube.modes import GROUP_WIDTHS
from avs.model.tile.cube.operands import ACCUMULATORS, M_LAYOUTS, Addend
from avs.model.tile.cube.product import OPERATIONS, VARIANTS
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.operation import Operation
from avs.stimulus.bundle import tags_for_size
from avs.stimulus.covering import Goals, covering, pairs_of
from avs.stimulus.floats import classes
from avs.stimulus.product import Product, Size, exact, product, varied
from avs.stimulus.tiles import Shape, ordinary, padded, patterns
from avs.stimulus.trial import Trial

SCALED = [each for each in OPERATIONS if VARIANTS[each.selector].mx]
_KIB = 1024
_RAGGED_ROWS, _WHOLE_ROWS = (1, 3, 5, 9, 17), (1, 2, 8, 16, 32)
_RAGGED_SIDES, _WHOLE_SIDES = (3, 5, 11, 19, 37, 67, 131, 261), (1, 2, 4, 8, 16, 32, 64, 128, 256, 512)
_STORAGES = ("", ""), ("", ""), ("B", ""), ("B", "B"), ("AB", ""), ("AB", "A"), ("AB", "B"), ("AB", "AB")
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

    @property
    def classes(self) -> tuple[Hashable, ...]:
        """A side's class is the least array that takes it in one pass."""
        m, n, k = self.size
        arrays = (m > 1) + (m > 8) + (m > 16), max(n - 1, 7).bit_length(), max(k - 1, 7).bit_length()
        storage = self.layout.value, self.shared, self.transposed, mask_class(self.mask)
        return self.left.name, *arrays, n.bit_count() > 1, k.bit_count() > 1, *storage

    def cost(self) -> float:
        """Bytes of the file, and time on a device. A side of one shows little."""
        m, n, k = self.size
        written = sum(count if count < 256 else 64 for count in (m * n, m * k, k * n))
        return 128 + written + (self.largest_tile + m * n * k) / 32 + 32 * (min(n, k) == 1)

    @property
    def name(self) -> str:
        m, n, k = self.size
        storage = (self.shared and f", {self.shared} Shared") + (self.transposed and f", {self.transposed} transposed")
        return f"{self.left} by {self.right}, {m} by {n} by {k}{storage}, mask {self.mask:04b}"


class _Maxima(NamedTuple):
    row: bool
    earlier: bool
    width: int
    magnitudes: bool


def _drawn(rng: Random, operation: Operation, sizes: range, count: int) -> Iterator[_Setting]:
    """About so many for each left type, whose largest tiles have these sizes in bytes."""
    one_row = VARIANTS[operation.selector].one_row

    def settings(left: DataType, right: DataType) -> Iterator[_Setting]:
        while True:
            shared, transposed = _STORAGES[0] if one_row else rng.choice(_STORAGES)
            rows, sides = (_WHOLE_ROWS, _WHOLE_SIDES) if shared else (_RAGGED_ROWS, _RAGGED_SIDES + _WHOLE_SIDES)
            m, n, k = 1 if one_row else rng.choice(rows), rng.choice(sides), rng.choice(sides)
            if m * n * k <= _MOST_STEPS:
                layouts = [each for each, height in M_LAYOUTS.items() if m <= height]
                layout = layouts[0] if shared == "AB" else rng.choice(layouts)
                setting = _Setting(left, right, (m, n, k), layout, shared, transposed, rng.choice(PE_MASKS[1:]))
                if setting.largest_tile in sizes:
                    yield setting

    for turn, left in enumerate(operation.types, OPERATIONS.index(PTO.operations[operation.name])):
        rights = [right for right in operation.types if right.kind is left.kind]
        step = 1 + (len(rights) > 6 and operation.name not in FULLY_CROSSED)
        for right in rights[turn % step :: step]:
            yield from islice(settings(left, right), ceil_div(count, len(rights)))


def _telling(rng: Random, operation: Operation, setting: _Setting) -> Product | None:
    """None if a core has no room for it, or if its data would hide a misplaced lane."""
    (m, n, k), wishes = setting.size, setting._asdict()
    draw, inputs = varied if m * n <= 8 and k <= 8 else exact if setting.left.is_float else ordinary, []

    def elements(rng: Random, dtype: DataType, shape: Shape) -> Bits:
        inputs.append(draw(rng, dtype, shape))
        return inputs[-1]

    mask, bundle = wishes.pop("mask"), product(rng, operation, elements=elements, **wishes)
    bundle = bundle.but(mask=mask, tags=bundle.tags.union(tags_for_size(setting.largest_tile)))
    result = first_result(bundle)
    return bundle if result and all(map(shows_position, [*inputs, valid(result)])) else None


@aspect("The inputs may be any two types of one class, in any shape, layout and storage", of=OPERATIONS)
def type_pairs(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Where there are twelve floating types, an operation that is not fully crossed has half of their pairs."""

    def goals(setting: _Setting) -> Goals:
        classes = setting.classes
        return {(classes[0], setting.right.name), *pairs_of(classes if is_full else classes[1:])}

    def make(setting: _Setting) -> Trial | None:
        bundle = _telling(rng, operation, setting)
        return bundle.trial(setting.name) if bundle else None

    is_full = operation.name in FULLY_CROSSED
    settings = _drawn(rng, operation, range(_KIB + 1), 120 if is_full else 72)
    return covering({each: goals(each) for each in settings}, _Setting.cost, make)


@aspect("Products past the size of any array are worked on to their last element", of=OPERATIONS)
def large_products(rng: Random, operation: Operation) -> Iterator[Trial]:
    """All that small tiles cannot show: each class or each two, and the maxima of long rows and of wide groups."""

    def crossed(setting: _Setting) -> Goals:
        return pairs_of(setting.classes) if is_full else set(enumerate(setting.classes))

    def maxima(setting: _Setting) -> _Maxima:
        n = setting.size[1]
        widths = [each for each in GROUP_WIDTHS[1:] if n % each and n > each and ceil_div(n, each).bit_count() == 1]
        rows, width = rng.randrange(3), rng.choice([0, *widths])
        return _Maxima(rows > 0, rows > 1, width, magnitudes=bool((rows or width) and rng.getrandbits(1)))

    def goals(setting: _Setting) -> Goals:
        row, earlier, width, magnitudes = asked[setting]
        found: Goals = {("width", width), ("input", setting.left.bits), *crossed(setting) - small}
        if setting.size[1] > 16 and (row or width):
            found |= {("maxima", row, earlier, width > 0), ("of", ACCUMULATORS[setting.left.kind].name, magnitudes)}
        return found

    def make(setting: _Setting) -> Trial | None:
        if not (bundle := _telling(rng, operation, setting)):
            return None
        row, has_earlier, width, magnitudes = asked[setting]
        earlier = ordinary(rng, bundle.accumulator, (setting.size[0], 1)) if has_earlier else None
        bundle = bundle.with_maxima(row=row, earlier=earlier, group=width).asking(max_abs=magnitudes)
        return bundle.trial(setting.name) if first_result(bundle) else None

    is_full = operation.name in FULLY_CROSSED
    small = {goal for each in _drawn(rng, operation, range(_KIB + 1), 40 if is_full else 12) for goal in crossed(each)}
    settings = _drawn(
        rng, operation, range(_KIB + 1, MAX_CAPACITY + 1), 5000 // len(operation.types) if is_full else 80
    )
    asked = {each: maxima(each) for each in settings}
    return covering({each: goals(each) for each in asked}, _Setting.cost, make)


@aspect("The sources' padding is not read, and the result's is undefined", of=OPERATIONS)
def source_padding(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in operation.types[1], operation.types[-1]:
        bundle = product(rng, operation, dtype, size=(1, 3, 3))
        yield bundle.with_sources(padded).trial(f"padded {dtype}")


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
            b, addend = np.vstack([row] * 3 + [row[:, ::-1]] * 10), "top top-1 any" if dtype.is_signed else "-1 -1 any"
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

"""A matrix bundle, whose operands have roles, and the steps that B.FPATR adds to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from random import Random
from typing import Any, Self, TypeAlias

import numpy as np

from avs.case import Tag
from avs.model import DataType, Layout, Outcome, Tile
from avs.model.bits import ceil_div, unsigned
from avs.model.numerics.encoding import decode
from avs.model.numerics.formats import E4M3, E8M0, FP32, U8, U64, Bits
from avs.model.tile.cube import modes
from avs.model.tile.cube.modes import MODES, Activation, Mode, Parameter, PostProcessing
from avs.model.tile.cube.operands import ACCUMULATORS, SCALE_BLOCK, Addend
from avs.model.tile.cube.product import VARIANTS
from avs.model.tile.operation import Operation
from avs.model.tile.storage import ALL_PES, SharedTile
from avs.stimulus.bundle import Bundle, Shared
from avs.stimulus.notation import bits_of
from avs.stimulus.tiles import Elements, Shape, block_of, descriptor, in_blocks, make_tile, ordinary, patterns
from avs.vector_file.read_tile import repeated

Size: TypeAlias = tuple[int, int, int]
"""M, N and K."""
MODE = {mode.name: mode for mode in MODES.values()}
_PLAIN = PostProcessing(MODES[0], Activation.NONE, 0, *[False] * 6)


@dataclass(frozen=True, kw_only=True)
class Product(Bundle):
    """B.FPATR's steps are added in the order of these methods, which is that of their operands."""

    size: Size
    accumulator: DataType
    layout: Layout
    """Of the result."""
    roles: tuple[str, ...] = ()
    """Of the local sources."""
    hands: str = "UMNT"
    """C, which comes first, stays out of the registers whose numbers are also the codes of hands."""

    def tile(self, role: str) -> Tile:
        return self.source(self.roles.index(role))

    def with_tile(self, role: str, tile: Tile | None) -> Self:
        if role in self.roles:
            return self.with_source(self.roles.index(role), tile)
        return self.but(sources=(*self.sources, tile), roles=(*self.roles, role))

    def without(self, role: str) -> Self:
        kept = {each: tile for each, tile in zip(self.roles, self.sources, strict=True) if each != role}
        return self.but(sources=tuple(kept.values()), roles=tuple(kept))

    def with_attributes(self, **fields: Any) -> Self:
        """A new B.DATR names the right input's type too (E12)."""
        return super().with_attributes(**fields if self.attributes else {"dtype": self.dtype} | fields)

    def asking(self, **fields: Any) -> Self:
        """With these fields of B.FPATR, and no operands for them."""
        return self.but(post_processing=(self.post_processing or _PLAIN)._replace(**fields))

    def with_maxima(self, *, row: bool = False, earlier: Bits | None = None, group: int = 0) -> Self:
        m, n, _ = self.size
        widths = [1] * row + ([ceil_div(n, group)] if group else [])
        capacities = (descriptor(self.accumulator, (m, width)).capacity for width in widths)
        bundle = self.asking(row_max=row, row_max_init=earlier is not None, group_max=bool(group), group_width=group)
        if earlier is not None:
            bundle = bundle.with_tile("RowMaxIn", make_tile(self.accumulator, earlier))
        return bundle.but(capacities=(*self.capacities, *capacities))

    def converted(self, mode: Mode, words: Sequence[int] = ()) -> Self:
        """A scalar mode takes the first word. A vector mode repeats the words along the columns."""
        result = descriptor(mode.target or self.accumulator, self.size[:2], layout=self.layout)
        bundle = self.asking(mode=mode).but(capacities=(result.capacity, *self.capacities[1:]))
        return bundle._with_words(mode.parameter, "the conversion's words", words or [parameter_word(mode)])

    def activated(self, activation: Activation, slopes: str = "0.5") -> Self:
        words = [fp19_bits(slope) for slope in slopes.split()]
        return self.asking(activation=activation)._with_words(activation.parameter, "the slopes", words)

    def or_as(self, other: Bundle) -> Self:
        """Also allows the results or the fault of another bundle, of the same length and in the same registers."""
        given, (retired, fault, after) = self.given, other.outcome()
        outcome = Outcome(retired, fault, replace(after, gpr=given.gpr, tiles=after.tiles | given.tiles))
        return self.but(also=lambda _: [outcome])

    def _with_words(self, parameter: Parameter, role: str, words: Sequence[int]) -> Self:
        if parameter is Parameter.VECTOR:
            return self.with_tile(role, make_tile(U64, repeated(np.array([words], np.uint64), (1, self.size[1]))))
        return self.but(scalars=(*(self.scalars or ()), words[0])) if parameter is Parameter.SCALAR else self


def fp19_bits(text: str) -> int:
    return bits_of(FP32, text) >> (32 - modes.FP19_BITS)


def parameter_word(mode: Mode, scale: str = "1", offset: int = 0, shift: int = 1) -> int:
    if mode.shifts:
        return (shift - 1) << modes.SHIFT_AT
    return fp19_bits(scale) << modes.SCALE_AT | unsigned(offset, mode.offset_bits) << modes.OFFSET_AT


def exact(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """Numbers whose products and sums are exact. No integer is negative, so the ASL agrees on them (E14)."""
    if dtype is not E8M0:
        return ordinary(rng, dtype, shape, negative=dtype.is_float)
    return in_blocks(dtype, rng.sample(range(124, 132), 8), shape)


def varied(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """Nonzero numbers in which every bit varies. Floating ones are near 1, so that no term swamps the others."""
    usable = np.empty(0, dtype.carrier)
    while len(usable) < prod(block_of(shape)):
        drawn = np.array([rng.getrandbits(dtype.bits) & dtype.mask for _ in range(64)], dtype.carrier)
        size = np.abs(decode(dtype, drawn))
        usable = np.append(usable, drawn[(size >= 0.25) & (size < 8) if dtype.is_float else size > 0])
    usable[0] |= dtype.mask & -dtype.mask if dtype.bits > 8 else 0  # The bit that tells HF32 from TF32.
    return in_blocks(dtype, usable, shape)


def product(
    rng: Random,
    operation: Operation,
    left: DataType | None = None,
    right: DataType | None = None,
    *,
    size: Size = (1, 1, 1),
    values: Mapping[str, Bits | str] | None = None,
    elements: Elements = exact,
    layout: Layout = Layout.CUBE_M16,
    shared: str = "",
    transposed: str = "",
) -> Product:
    """`values` are by role, and repeat over its shape. `shared` and `transposed` name sides: "B", "AB"."""
    variant = VARIANTS[operation.selector]
    left = left or next(each for each in (E4M3 if variant.mx else U8, *operation.types) if each in operation.types)
    right, (m, n, k) = right or left, size
    dtype, blocks = ACCUMULATORS[left.kind], ceil_div(k, SCALE_BLOCK)
    roles = {
        "C": (variant.addend is Addend.ACC, dtype, (m, n), layout),
        "A": (True, left, (m, k), layout),
        "A's scales": (variant.is_scaled(left), E8M0, (m, blocks), Layout.ROW_MAJOR),
        "B": (True, right, (k, n), Layout.CUBE_N8),
        "B's scales": (variant.is_scaled(right), E8M0, (blocks, n), Layout.ROW_MAJOR),
        "the bias": (variant.addend is Addend.BIAS, dtype, (1, n), Layout.ROW_MAJOR),
    }
    bundle = Product(operation=operation, dtype=left, dimensions=size, size=size, accumulator=dtype, layout=layout)
    chosen = {}
    for role, (is_bound, each, shape, its_layout) in roles.items():
        if not is_bound:
            continue
        given = (values or {}).get(role)
        if given is None:
            given = (exact if each is E8M0 else elements)(rng, each, shape)
        bits = chosen[role] = repeated(patterns(rng, each, given) if isinstance(given, str) else given, shape)
        if role[0] in shared:
            held = SharedTile(make_tile(each, bits.T if role in tuple(transposed) else bits), ALL_PES, published=True)
            bundle = bundle.but(shared=(*bundle.shared, Shared(len(bundle.shared) + 1, held)))
        else:
            bundle = bundle.with_tile(role, make_tile(each, bits, layout=its_layout))
    has_signs = (chosen["A"] & left.sign_bit).any() or (chosen["B"] & right.sign_bit).any()
    is_packed = any(each.bits == 4 for side, each in (("A", left), ("B", right)) if side in shared)
    if chosen["B"].any() if left.is_float else has_signs or is_packed:  # The ASL misreads both (E14).
        bundle = bundle.but(tags=frozenset([Tag.NUMERIC_PROFILE]))
    bundle = bundle.converted(MODES[0]).asking(transpose_left="A" in transposed, transpose_right="B" in transposed)
    return bundle if right is left else bundle.with_attributes(dtype=right)

"""Legal matrix bundles, for a plan to vary."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Self

import numpy as np

from avs.case import Tag
from avs.fill.plan import Trial
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.stimulus import capacity_for, make_tile, ordinary, patterns
from avs.model import DataType, Layout, Outcome, State, Tile, run
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW, UNDERFLOW
from avs.model.numerics.formats import E4M3, E8M0, FP16, FP32, S8, U8, Bits
from avs.model.tile.cube.operands import ACCUMULATORS, SCALE_BLOCK, Addend, Variant
from avs.model.tile.cube.product import VARIANTS
from avs.model.tile.cube_layout import CUBE_LAYOUTS, cube_shape
from avs.model.tile.storage import ALL_PES, SharedTile

M16, M32, N8 = CUBE_LAYOUTS
BY_NAME = {variant.name: variant for variant in VARIANTS.values()}
SUM_FLAGS = INVALID | OVERFLOW | UNDERFLOW | INEXACT
"""What a floating sum might raise, which a device may keep or drop."""

Size = tuple[int, int, int]
"""M, N and K."""


@dataclass(frozen=True)
class MatrixBundle(TileBundle):
    hands: str = "UMNT"
    """C, which comes first, stays out of the registers whose numbers are also the codes of hands."""
    roles: tuple[str, ...] = ()
    """Of the local sources."""
    post: tuple[str, ...] | None = ()
    """The keywords of B.FPATR, if there is one."""
    shared: tuple[SharedTile | None, ...] = ()
    shared_numbers: tuple[int, ...] = (1, 2, 3, 4)
    shared_mask: int | None = None
    """Where it is not the bundle's."""
    layout: Layout = M16
    """Of the result."""

    @property
    def accumulator(self) -> DataType:
        return ACCUMULATORS[self.dtype.kind]

    def tile(self, role: str) -> Tile:
        return self.source(self.roles.index(role))

    def with_tile(self, role: str, tile: Tile | None) -> Self:
        if role in self.roles:
            return self.with_source(self.roles.index(role), tile)
        return self.but(sources=(*self.sources, tile), roles=(*self.roles, role))

    def without(self, role: str) -> Self:
        kept = [n for n, each in enumerate(self.roles) if each != role]
        return self.but(sources=tuple(self.sources[n] for n in kept), roles=tuple(self.roles[n] for n in kept))

    def with_post(self, *keywords: str) -> Self:
        return self.but(post=(*(self.post or ()), *keywords))

    def with_attributes(self, *keywords: str) -> Self:
        """A B.DATR names the right input's type too (E12)."""
        return self.but(attributes=(*(self.attributes or (self.dtype.name,)), *keywords))

    @property
    def given(self) -> State:
        given = super().given
        given.shared_tiles = {n: tile for n, tile in zip(self.shared_numbers, self.shared, strict=False) if tile}
        return given

    @property
    def program(self) -> list[str]:
        lines, mask = super().program, self.mask if self.shared_mask is None else self.shared_mask
        place = next(n for n, line in enumerate(lines) if line.startswith(("B.IO", "BSTOP")))
        post = [] if self.post is None else [f"B.FPATR {', '.join(self.post)}"]
        shared = [f"B.IOS S{number}, mask={mask:04b}" for number in self.shared_numbers[: len(self.shared)]]
        return [*lines[:place], *post, *shared, *lines[place:]]


def cube_capacity(layout: Layout, dtype: DataType, valid: tuple[int, int]) -> int:
    return capacity_for(dtype, *cube_shape(layout, dtype, valid))


def small(rng: Random, dtype: DataType, shape: tuple[int, int]) -> Bits:
    """Numbers whose products and sums are exact. No integer is negative, so the ASL agrees on them (E14)."""
    if dtype is E8M0:
        count = shape[0] * shape[1]
        return np.array(rng.sample([*range(125, 131)] * -(-count // 6), count), np.uint8).reshape(shape)
    return ordinary(rng, dtype, shape, negative=dtype.is_float)


def usual_size(variant: Variant) -> Size:
    return 1 if variant.one_row else 2, 3, 2


def product(
    rng: Random,
    variant: Variant,
    left: DataType | None = None,
    right: DataType | None = None,
    size: Size | None = None,
    values: Mapping[str, Bits | str] | None = None,
    *,
    layout: Layout = M16,
    shared: str = "",
    transposed: str = "",
    period: int = 0,
) -> MatrixBundle:
    """`shared` and `transposed` name sides: "B", "AB".

    `values` are by role. Any that is left out is `small`, and repeats if there is a `period`.
    """
    left = left or (E4M3 if variant.mx else U8)
    right, (m, n, k) = right or left, size or usual_size(variant)
    dtype, blocks = ACCUMULATORS[left.kind], -(-k // SCALE_BLOCK)
    roles = {
        "C": (variant.addend is Addend.ACC, dtype, (m, n), layout),
        "A": (True, left, (m, k), layout),
        "A's scales": (variant.is_scaled(left), E8M0, (m, blocks), Layout.ROW_MAJOR),
        "B": (True, right, (k, n), N8),
        "B's scales": (variant.is_scaled(right), E8M0, (blocks, n), Layout.ROW_MAJOR),
        "the bias": (variant.addend is Addend.BIAS, dtype, (1, n), Layout.ROW_MAJOR),
    }
    bundle = MatrixBundle(variant.name, left, (), (cube_capacity(layout, dtype, (m, n)),), (m, n, k), layout=layout)
    chosen = {}
    for role, (is_bound, each, shape, its_layout) in roles.items():
        if not is_bound:
            continue
        given = (values or {}).get(role)
        if given is None:
            given = np.resize(small(rng, each, (1, period) if period else shape), shape)
        bits = patterns(rng, each, given) if isinstance(given, str) else given
        bits = chosen[role] = np.broadcast_to(bits, shape)
        if role[0] in shared:
            tile = make_tile(each, bits.T if role in tuple(transposed) else bits)
            bundle = bundle.but(shared=(*bundle.shared, SharedTile(tile, ALL_PES, True)))
        else:
            bundle = bundle.with_tile(role, make_tile(each, bits, layout=its_layout))
    if left.is_float:
        asl_agrees = not chosen["B"].any()
    else:
        asl_agrees = not ((chosen["A"] & left.sign_bit).any() or (chosen["B"] & right.sign_bit).any())
    return bundle.but(
        attributes=None if right is left else (right.name,),
        post=tuple(f"Trans{side}" for side in transposed),
        tags=frozenset(() if asl_agrees else [Tag.NUMERIC_PROFILE]),
    )


def holding(rng: Random, dtype: DataType, sums: Bits | str, shared: str = "", transposed: str = "") -> MatrixBundle:
    """A bundle whose sums are just these, by C plus a zero product, which even the ASL's arithmetic gets right."""
    bits = patterns(rng, dtype, sums) if isinstance(sums, str) else sums
    inputs = FP16 if dtype is FP32 else S8 if dtype.is_signed else U8
    values = {"C": bits, "A": "-1" if dtype is FP32 else "1", "B": "0"}  # A product of -0 leaves either zero as it is.
    size = len(bits), len(bits[0]), 1
    return product(rng, BY_NAME["TMATMUL_ACC"], inputs, None, size, values, shared=shared, transposed=transposed)


def or_as(trial: Trial, other: TileBundle) -> Trial:
    """Also allows the results or the fault of another bundle, of the same length and in the same registers."""
    retired, fault, after = run(other.given, other.trial("", "").program)
    state = replace(after, gpr=trial.given.gpr, tiles=after.tiles | trial.given.tiles)
    return replace(trial, also=lambda _: [Outcome(retired, fault, state)])

"""The plans of TCI and TTRI."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, deal, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY, rejections, successes
from avs.fill.plans.tiles.extents import extents
from avs.fill.plans.tiles.stimulus import Shape, capacity_for
from avs.model import PTO, DataType
from avs.model.bits import power_of_two
from avs.model.numerics.formats import S16, S32, U16, U32


def _bundle(operation: str, dtype: DataType, valid: tuple[int, int], *scalars: int) -> TileBundle:
    columns = power_of_two(valid[1])
    capacity = capacity_for(dtype, valid[0], columns)
    return TileBundle(operation, dtype, (), (capacity,), (valid[1], valid[0], columns), scalars=scalars)


def sequence(dtype: DataType = S16, start: int = 7, descending: int = 1, length: int = 5) -> TileBundle:
    return _bundle("TCI", dtype, (1, length), start, descending)


def triangle(dtype: DataType = S16, diagonal: int = 1, upper: int = 1, valid: tuple[int, int] = (3, 5)) -> TileBundle:
    return _bundle("TTRI", dtype, valid, diagonal, upper)


def _defaults(make: Callable[[], TileBundle], rng: Random) -> Iterator[Trial]:
    bundles = {"no B.IOR": make().but(scalars=None), "only the first GPR": make().but(scalars=(2,))}
    return successes("A GPR that is left out is zero", bundles)


def _switch(make: Callable[[], TileBundle], rule: str, rng: Random) -> Iterator[Trial]:
    bundle = make()
    yield from successes(rule, {f"a switch of {value}": bundle.but(scalars=(1, value)) for value in (0, 1)})
    yield from checks.switch_values(bundle)


def _shapes(make: Callable[..., TileBundle], rng: Random) -> Iterator[Trial]:
    bundle = make()
    one = bundle.but(dimensions=(1, 1, 1), scalars=(2, 0))
    yield from checks.required_dimensions(one)
    yield from checks.default_dimensions(one.but(dimensions=(4,)))
    yield bundle.with_dimension(2, 4).trial("too few physical columns", "LB2 is at least LB0", LEGALITY)
    if bundle.operation == "TCI":
        yield bundle.with_dimension(1, 2).trial("two rows", "The sequence is one row", LEGALITY)
    else:
        yield bundle.with_dimension(2, 32).trial("too few rows", "The destination holds the valid rows", ALLOCATION)
    bundles = {f"{columns} physical columns": bundle.with_dimension(2, columns) for columns in (6, 128)}
    yield from rejections("The destination holds whole rows of a power of two of columns", bundles, ALLOCATION)
    rule = "Type code 0 in B.DATR is FP64, which is not accepted (E2)"
    yield (
        bundle.with_attributes("FP64").but(capacities=(256,)).trial("B.DATR FP64", rule, LEGALITY, Tag.VERSION_SPECIFIC)
    )
    yield from checks.rejected_types(bundle.operation, make, rng)


def _wraps(rng: Random) -> Iterator[Trial]:
    bundles = {}
    for dtype in PTO.operations["TCI"].types:
        junk = rng.getrandbits(64 - dtype.bits) << dtype.bits
        bundles[f"{dtype} upward"] = sequence(dtype, dtype.max_bits - 1 | junk, 0)
        bundles[f"{dtype} downward"] = sequence(dtype, dtype.min_bits + 1 | junk, 1)
    bundles["past 256 elements"] = sequence(U16, 0, 0, 260).but(mask=0b1000)
    bundles["down past 64"] = sequence(S32, 33, 1, 67).but(mask=0b0010)
    bundles["one element"] = sequence(length=1).but(mask=0b0001)
    bundles["no padding"] = sequence(U32, 1, 0, 32).but(mask=0b1100)
    return successes("The sequence starts at the GPR's low bits, and wraps at the element's width", bundles)


def _ones(rng: Random) -> Iterator[Trial]:
    bundles = {
        f"{dtype}": triangle(dtype, rng.randint(-1, 1), turn % 2)
        for turn, dtype in enumerate(PTO.operations["TTRI"].types)
    }
    return successes("The triangle holds the type's own 1, and the rest +0", bundles)


def _edges(rng: Random) -> Iterator[Trial]:
    diagonals = (-65535, -3, -2, -1, 0, 4, 5, 257, 65535)
    bundles = {f"{side} at {n}": triangle(S16, n, side == "upper") for n in diagonals for side in ("lower", "upper")}
    yield from successes("The diagonal is where column - row equals the first GPR, which never wraps", bundles)
    bundles = {f"a diagonal of {n}": triangle(S16, n) for n in (-65536, 65536, 2**32, -(2**63))}
    yield from rejections("The diagonal is from -65535 to 65535", bundles)


def _large_triangle(rng: Random, dtype: DataType, valid: Shape, columns: int) -> TileBundle:
    """Its diagonal ends in the last corner."""
    return triangle(dtype, valid[1] - valid[0], rng.getrandbits(1), valid)


def _aspects(make: Callable[..., TileBundle], switch: str) -> dict[str, Aspect]:
    return shared_aspects(lambda rng: make(), tight=True) | {
        "defaults": Aspect("GPRs that are left out", partial(_defaults, make)),
        "switch": Aspect("its second GPR", partial(_switch, make, switch)),
        "shapes": Aspect("the shapes and types that it takes", partial(_shapes, make)),
    }


def plans() -> Iterator[Plan]:
    aspects = _aspects(sequence, "0 counts up and 1 down") | {"wraps": Aspect("wrapping in each type", _wraps)}
    yield from deal("TCI", aspects, {"BUNDLE": "defaults", "DIRECTION": "switch", "SHAPE": "shapes", "WRAP": "wraps"})
    aspects = _aspects(triangle, "0 is the lower triangle and 1 the upper, each with the diagonal")
    aspects |= {"ones": Aspect("the 1 of each type", _ones), "edges": Aspect("far diagonals", _edges)}
    types = PTO.operations["TTRI"].types
    aspects["large"] = Aspect("large tiles", partial(extents, _large_triangle, types, largest=False))
    ids = {"BUNDLE": "defaults", "ORIENT": "switch", "SHAPE": "shapes", "TYPED": "ones", "EDGE": "edges"}
    yield from deal("TTRI", aspects, ids)

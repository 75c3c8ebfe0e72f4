"""When the elementwise, scalar, reducing and expanding operations go ahead, and when they fault."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plan import Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY, changed_sources, rejections, successes
from avs.fill.plans.tiles.stimulus import remade, with_element
from avs.fill.plans.tiles.subject import Role, Subject
from avs.model import PTO, FaultCode, Tile
from avs.model.numerics.formats import FP16, FP32, HF32, PRED, S8, S32, TF32, U8, U64


def _positions(subject: Subject, *roles: Role) -> list[int]:
    return [position for position, role in enumerate(subject.tiles) if role in roles]


def _numeric(subject: Subject) -> list[int]:
    return _positions(subject, Role.DATA, Role.PER_ROW, Role.PER_COLUMN)


def _shares_rows(subject: Subject) -> bool:
    """Whether the destination must have the physical rows of a source."""
    return subject.result is Role.DATA and Role.DATA in subject.operands


def base(subject: Subject, rng: Random, valid: tuple[int, int] = (2, 3), columns: int | None = None) -> TileBundle:
    """A comparison of ordinary numbers is asked which is less, since few of them are equal."""
    bundle = subject.plain(rng, valid, columns)
    return bundle.with_attributes("LT") if subject.stem == "CMP" else bundle


def second_type(subject: Subject, rng: Random) -> Iterator[Trial]:
    """Code 0 passes for a default, and then makes the destination FP64."""
    bundle = base(subject, rng)
    changed = bundle.with_attributes("FP64").but(capacities=(bundle.capacities[0] * 4,))
    rule = "Type code 0 in B.DATR is FP64, which the sources are not (E2)"
    yield changed.trial("B.DATR FP64", rule, LEGALITY, Tag.VERSION_SPECIFIC)
    if subject.stem == "ADD":  # One of each family shows that the code is not taken to inherit.
        yield bundle.with_attributes("FP64").trial("and the sources' size", rule, LEGALITY, Tag.VERSION_SPECIFIC)


def default_dimensions(subject: Subject, rng: Random) -> Iterator[Trial]:
    yield from checks.default_dimensions(base(subject, rng, (1, 4)))
    no_rows = base(subject, rng).with_dimension(1, None)
    if not subject.is_strict:
        rule = "A dimension that is left out is the first source's"
        yield no_rows.but(dimensions=()).trial("no dimensions", rule, None, Tag.DEFAULT_DIMENSIONS)
    elif _positions(subject, Role.DATA, Role.PER_ROW):
        rule = "A dimension that is left out is not taken from a source"
        yield no_rows.trial("no LB1 for two rows", rule, LEGALITY, Tag.DEFAULT_DIMENSIONS)
        if Role.DATA in subject.operands:
            no_columns = base(subject, rng, (1, 2), 4).with_dimension(2, None)
            yield no_columns.trial("no LB2 for spare columns", rule, LEGALITY, Tag.DEFAULT_DIMENSIONS)


def unreadable(subject: Subject, rng: Random) -> Iterator[Trial]:
    """An undefined divisor is a float, since its bits may well be zero."""
    return checks.unreadable_sources(subject.plain(rng, dtype=FP16 if subject.stem in ("DIV", "REM") else None))


def layouts(subject: Subject, rng: Random) -> Iterator[Trial]:
    return checks.column_major_sources(base(subject, rng), range(len(subject.tiles)))


def _grown(tile: Tile, axis: int) -> Tile:
    """With one more valid row or column."""
    values = np.pad(tile.data[tile.region], [(0, axis == 0), (0, axis == 1)], mode="edge")
    return remade(tile, values=values, columns=max(tile.shape[1], values.shape[1]))


def _shrunk(tile: Tile) -> Tile:
    """With one valid row fewer; or one column, if it has no row to spare."""
    values = tile.data[tile.region]
    return remade(tile, values=values[:-1] if len(values) > 1 else values[:, :-1], pad=1)


def _widened(tile: Tile) -> Tile:
    return remade(tile, columns=2 * tile.shape[1], capacity=2 * tile.capacity)


def _deepened(tile: Tile) -> Tile:
    return remade(tile, capacity=2 * tile.capacity, rows=2 * tile.shape[0])


def shapes(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundle = base(subject, rng)
    spanning = _positions(subject, Role.DATA, Role.PREDICATE)
    bundles = {
        **changed_sources(bundle, "with another valid row", lambda tile: _grown(tile, 0)),
        **changed_sources(bundle, "with another valid column", lambda tile: _grown(tile, 1)),
        **changed_sources(bundle, "with a smaller valid region", _shrunk, range(len(subject.tiles))[-1:]),
        **changed_sources(bundle, "with more physical columns", _widened),
        **changed_sources(bundle, "with more physical rows", _deepened, spanning if len(spanning) > 1 else ()),
        **checks.mistyped_sources(bundle, _numeric(subject)),
    }
    yield from rejections("The sources have the bundle's type, and the shapes that its dimensions give", bundles)
    if not subject.is_tile_to_tile and Role.DATA in subject.operands:
        rule = "LB2 is checked against the source before any destination is sought"
        yield bundle.with_dimension(2, 3).trial("LB2 of three", rule, LEGALITY)
    if len(_numeric(subject)) > 1:
        mistyped = bundle.but(dtype=checks.lookalike(bundle.dtype, subject.types[::-1]))
        yield mistyped.trial(f"BSTART of {mistyped.dtype}", "It is not enough that the sources agree", LEGALITY)

    roomy = {"a larger destination": bundle.but(capacities=(2 * bundle.capacities[0],))}
    free = changed_sources(bundle, "larger", _deepened, _positions(subject, Role.PER_ROW, Role.PER_COLUMN))
    if _shares_rows(subject):
        yield from rejections("The destination has its source's physical rows", roomy)
    yield from successes(
        "Nothing ties the physical rows of an operand of another shape", free if _shares_rows(subject) else roomy | free
    )


def kinds(subject: Subject, rng: Random) -> Iterator[Trial]:
    """A predicate and a tile of bytes, each in the other's place."""
    bundle = subject.plain(rng, dtype=U8)

    def swapped(tile: Tile) -> Tile:
        return replace(tile, dtype=U8 if tile.dtype is PRED else PRED, data=(tile.data & 1).astype(np.uint8))

    bundles = changed_sources(bundle, "of the other kind", swapped)
    return rejections("A mask is a packed predicate, and data is not", bundles)


def capacity(subject: Subject, rng: Random) -> Iterator[Trial]:
    if subject.result is Role.PER_ROW:
        cramped = subject.bundle(S32, [np.ones((33, 1), S32.carrier)], (33, 1))
    else:
        cramped = base(
            subject, rng, columns={Role.DATA: 64, Role.PER_COLUMN: 128, Role.PREDICATE: 1024}[subject.result]
        )
    bundles = {"a destination too small": cramped.but(capacities=(128,))}
    if subject.is_tile_to_tile or not subject.tiles:
        bundles["three physical columns"] = base(subject, rng).with_dimension(2, 3)
        bundles["fewer physical columns than valid"] = base(subject, rng).with_dimension(2, 2)
    return rejections("The destination holds its valid region, in a power of two of columns", bundles, ALLOCATION)


def padding(subject: Subject, rng: Random) -> Iterator[Trial]:
    """The sources' own padding would spoil the result, or fault, if it were read."""
    dtype = subject.plain_type
    spoiler = {"MIN": dtype.min_bits, "ARGMIN": 0, "PROD": 0, "DIV": 0, "REM": 0}.get(subject.stem, dtype.max_bits)
    bundle = subject.plain(rng, pad=spoiler)
    if subject.stem == "CMP":
        bundle = bundle.with_attributes("GE")
    yield from checks.paddings(bundle)
    if subject.result is not Role.PREDICATE and subject.stem != "REM":
        other, pad = rng.choice([each for each in subject.types[:8] if each is not dtype]), rng.choice(["Max", "Min"])
        rule = "Max and Min are the finite limits of the result's type"
        yield subject.plain(rng, (1, 1), dtype=other).with_attributes(pad).trial(f"{other} padded with {pad}", rule)


def encodings(subject: Subject, rng: Random) -> Iterator[Trial]:
    dtype = rng.choice([TF32, HF32])
    bundle, lowest = subject.plain(rng, dtype=dtype), dtype.mask & -dtype.mask
    stray = 0x3F80_0000 | rng.choice([1, lowest >> 1])
    bundles = changed_sources(bundle, "with a spare bit set", lambda tile: with_element(tile, stray), _numeric(subject))
    copies_scalar = Role.SCALAR in subject.operands and subject.stem in ("SEL", "COPY")
    if Role.SCALAR in subject.operands and not copies_scalar:
        bundles["a scalar with a spare bit set"] = bundle.but(scalars=(stray,))
    tags = [Tag.VERSION_SPECIFIC] if subject.stem == "SEL" else []  # Its prose lets any bits through.
    for name, each in bundles.items():
        yield each.trial(name, f"The low bits of a {dtype} number are zero", LEGALITY, *tags)
    if copies_scalar:
        yield bundle.but(scalars=(stray,)).trial("a raw scalar", "A scalar that is only copied may be any bits")


def zero_divisors(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundles = {}
    for dtype in S8, U64:
        bundle = subject.plain(rng, dtype=dtype)
        if bundle.scalars:
            bundles[f"a zero {dtype} divisor"] = bundle.but(scalars=(1 << dtype.bits,))
        else:
            bundles[f"a zero {dtype} divisor"] = bundle.with_source(1, with_element(bundle.source(1), 0))
    if bundle.scalars:
        bundles["no B.IOR, so a zero divisor"] = bundle.but(scalars=None)
    yield from rejections("No integer divisor is zero", bundles)
    zeros = {f"a floating {zero}": subject.from_rows(rng, FP32, f"{zero}: 1.5 -2") for zero in ("0", "-0")}
    yield from successes("A floating zero divisor is no fault", zeros)


def reserved_comparisons(subject: Subject, rng: Random) -> Iterator[Trial]:
    (form,) = PTO.by_mnemonic["B.DATR"]
    words = {code: str(form.encode({"CMode": code, "DataType": 31})) for code in (6, 7)}
    bundles = {f"CMode {code}": subject.plain(rng).but(header=(word,)) for code, word in words.items()}
    yield from rejections("CMode 6 and 7 are reserved", bundles, FaultCode.ILLEGAL_INSTRUCTION)
    equal = subject.from_rows(rng, S8, "3: 2 3 4")
    yield equal.trial("no CMode", "Without B.DATR the comparison is EQ")


def index_type(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundles = {f"indices of {dtype}": subject.plain(rng, dtype=dtype) for dtype in (U8, FP32)}
    yield from successes("The indices are U32, one for each line, whatever the source's type", bundles)
    bundle = base(subject, rng)
    asked = {f"indices asked for in {name}": bundle.with_attributes(name) for name in ("S16", "FP32")}
    yield from rejections("B.DATR cannot choose the indices' type", asked)

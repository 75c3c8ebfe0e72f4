"""Ways to spoil a legal bundle of any operation in one place. The model says which rule each one breaks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TypeAlias

import numpy as np

from avs.case import EXACT, Tag
from avs.model import DataType, Layout, Tile
from avs.model.bits import power_of_two
from avs.model.hooks import rules_broken
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import FP32, PRED, U8
from avs.model.tile.cube_layout import cube_shape
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.header import Conversion, Pad
from avs.model.tile.storage import CELL_BYTES
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus.bundle import Binding, Bundle, Shared, packed
from avs.stimulus.tiles import remade, with_element
from avs.stimulus.trial import Trial

Spoilt: TypeAlias = Iterable[tuple[str, Bundle]]
Spoiler: TypeAlias = Callable[[Random, Bundle], Spoilt]
ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"


def bindings(rng: Random, bundle: Bundle) -> Spoilt:
    sources, destinations = list(range(len(bundle.sources))), list(range(len(bundle.capacities)))
    if sources:
        yield "a source too many", bundle.but(bindings=packed([*sources, 0], destinations))
        yield "a source too few", bundle.but(bindings=packed(sources[:-1], destinations))
        yield "the first source bound apart", bundle.but(bindings=(Binding((0,)), *packed(sources[1:], destinations)))
    yield "a destination too many", bundle.but(capacities=(*bundle.capacities, CELL_BYTES))
    if destinations:
        yield "a destination too few", bundle.but(bindings=packed(sources, destinations[:-1]))
    if usual := bundle.usual_bindings:
        yield "no last", bundle.but(bindings=(*usual[:-1], usual[-1]._replace(last=False)))
    if len(usual) > 1:
        yield "two masks", bundle.but(bindings=(usual[0]._replace(mask=0b1100), *usual[1:]))
    yield "a Shared tile too many", bundle.but(shared=(*bundle.shared, Shared(201)))
    read = max(bundle.operation.operands.scalars, len(bundle.scalars or ()))
    used = [*bundle.registers[: len(bundle.scalars or ())], *["zero"] * read][:read]
    for name, surplus in ("a GPR too many", "a7"), ("a GPR destination", "->a7"):
        line = f"B.IOR {', '.join([*used, surplus])}"
        yield name, bundle.but(scalars=None, around=bundle.given, extra=(*bundle.extra, line))
    yield ("no B.IOR", bundle.but(scalars=None)) if bundle.scalars else ("an empty B.IOR", bundle.but(scalars=()))


def attributes(rng: Random, bundle: Bundle) -> Spoilt:
    other = rng.choice([Layout.COLUMN_MAJOR, Layout.ZN, Layout.NZ])
    changes: dict[str, dict[str, object]] = {
        "a layout": {"conversion": Conversion(*rng.sample([Layout.ROW_MAJOR, other], 2))},
        "a type": {"dtype": bundle.dtype if bundle.dtype and bundle.dtype.code else FP32},
        "a padding": {"pad": rng.choice([Pad.MAX, Pad.MIN, Pad.NULL])},
        "a comparison": {"comparison": rng.choice(list(Comparison)[1:])},
        "a rounding mode": {"rounding": rng.choice(list(Rounding))},
        "saturation": {"saturate": True},
        "canonical NaNs": {"canonicalize": True},
        "nothing": {},
    }
    return ((f"B.DATR with {name}", bundle.with_attributes(**fields)) for name, fields in changes.items())


def dimensions(rng: Random, bundle: Bundle) -> Spoilt:
    for index, value in enumerate(bundle.dimensions):
        others = {"zero": 0, "one more": value + 1, "twice as much": 2 * value} if value else {"one": 1}
        others |= {"half as much": value // 2} if value and value > 1 else {}
        yield from ((f"LB{index} of {name}", bundle.with_dimension(index, other)) for name, other in others.items())


def omitted_dimensions(rng: Random, bundle: Bundle) -> Spoilt:
    given = [index for index, value in enumerate(bundle.dimensions) if value]
    return ((f"no LB{index}", bundle.with_dimension(index, None)) for index in given)


def capacities(rng: Random, bundle: Bundle) -> Spoilt:
    for position, capacity in enumerate(bundle.capacities):
        for name, other in ("half", capacity // 2), ("twice", capacity * 2):
            if CELL_BYTES <= other <= MAX_CAPACITY:
                changed = (*bundle.capacities[:position], other, *bundle.capacities[position + 1 :])
                yield f"the {ORDINALS[position]} destination of {name} the size", bundle.but(capacities=changed)


def _can_exist(tile: Tile) -> bool:
    """The shape of a CUBE tile follows from its valid region."""
    is_in_cells = not tile.layout.is_cube or tile.shape == cube_shape(tile.layout, tile.dtype, tile.valid)
    return is_in_cells and 0 < tile.data.size * tile.dtype.bits <= 8 * tile.capacity <= 8 * MAX_CAPACITY


def each_source(**changes: Callable[[Tile], Tile | None]) -> Spoiler:
    """Each change, made to each source alone. One that gives no tile a file could hold is passed over."""

    def spoil(rng: Random, bundle: Bundle) -> Spoilt:
        for what, change in changes.items():
            for position in range(len(bundle.sources)):
                with suppress(ValueError):
                    tile = change(bundle.source(position))
                    if tile is None or _can_exist(tile):
                        yield (
                            f"the {ORDINALS[position]} source {what.replace('_', ' ')}",
                            bundle.with_source(position, tile),
                        )

    return spoil


def lookalike(dtype: DataType, among: Sequence[DataType] = ()) -> DataType:
    """Another type of the same width, from `among` if it has one."""
    if dtype is PRED:
        return U8
    return next(other for other in (*among, *EVERY_TYPE) if other.bits == dtype.bits and other is not dtype)


def _grown(tile: Tile, axis: int) -> Tile:
    values = np.pad(tile.data[tile.region], [(0, axis == 0), (0, axis == 1)], mode="edge")
    return remade(tile, values=values, columns=max(tile.shape[1], power_of_two(values.shape[1])))


def _shrunk(tile: Tile, *, rows: int | None = None, columns: int | None = None) -> Tile:
    return remade(tile, values=tile.data[tile.region][:rows, :columns])


def _with_a_spare_bit(tile: Tile) -> Tile:
    if tile.dtype.mask & 1:
        raise ValueError("the type has no spare bit")
    return with_element(tile, int(tile.data[0, 0]) | (tile.dtype.mask & -tile.dtype.mask) >> 1)


unreadable = each_source(unallocated=lambda tile: None, partly_undefined=lambda tile: with_element(tile, None))
layouts = each_source(
    by_columns=lambda tile: remade(
        tile, layout=Layout.COLUMN_MAJOR, columns=None if tile.layout.is_cube else tile.shape[1]
    )
)
fractals = each_source(in_part_of_a_fractal=lambda tile: replace(tile, layout=Layout.NZ))
encodings = each_source(with_a_spare_bit_set=_with_a_spare_bit)
source_types = each_source(of_another_type=lambda tile: remade(tile, dtype=lookalike(tile.dtype), rows=None))
shapes = each_source(
    with_another_valid_row=lambda tile: _grown(tile, 0),
    with_another_valid_column=lambda tile: _grown(tile, 1),
    with_a_valid_column_fewer=lambda tile: remade(tile, values=tile.data[tile.region][:, :-1], pad=1),
    with_more_physical_columns=lambda tile: remade(tile, columns=2 * tile.shape[1], capacity=2 * tile.capacity),
    with_more_physical_rows=lambda tile: remade(tile, capacity=2 * tile.capacity, rows=2 * tile.shape[0]),
)
shrunk = each_source(
    with_one_valid_element=lambda tile: _shrunk(tile, rows=1, columns=1),
    with_one_valid_row=lambda tile: _shrunk(tile, rows=1),
    with_one_valid_column=lambda tile: _shrunk(tile, columns=1),
)
SPOILERS = (
    bindings,
    attributes,
    dimensions,
    omitted_dimensions,
    capacities,
    unreadable,
    layouts,
    encodings,
    source_types,
    shapes,
)


def hangs_on_one_check(trial: Trial) -> bool:
    """Whether a device that lacks just one check would run it to the end."""
    faults = []
    return len(rules_broken(lambda: faults.append(trial.watched()[0].fault))) == 1 and faults == [None]


def refusals(spoilt: Spoilt) -> Iterator[Trial]:
    """Those that fault. One that breaks rules of different faults is left out, since a device may meet either first."""
    for name, bundle in spoilt:
        without_results = bundle.but(tags=bundle.tags & {Tag.VERSION_SPECIFIC}, leeway=EXACT, also=None)
        trial = without_results.trial(name).meaning_what_it_meets()
        if trial.breaks and len({rule.code for rule in rules_broken(trial.watched)}) <= 1:
            yield trial


def refusal(name: str, bundle: Bundle) -> Iterator[Trial]:
    """One trial, or none."""
    return refusals([(name, bundle)])

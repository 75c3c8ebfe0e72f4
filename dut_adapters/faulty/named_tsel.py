"""Ways to get TSEL wrong: at least one for each rule of its contract."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from avs.dut_adapters.faulty.injection import (
    Flaw,
    Proceed,
    after_fault,
    around,
    checking,
    on_results,
    on_sources,
    sources_changed,
)
from avs.dut_adapters.faulty.mistakes import (
    allocate_destinations,
    mistype,
    on_every_pe,
    store_a_byte,
    valid_throughout,
)
from avs.model import PTO, Core, DataType, Layout, Rule, Tile
from avs.model.faults import require
from avs.model.numerics.classify import canonicalize, is_nan, is_subnormal, is_valid
from avs.model.numerics.control import INVALID
from avs.model.numerics.formats import E3M2, E4M3, FP16, FP64, PRED, Bits
from avs.model.tile.header import DataAttributes, Header, Pad

_TSEL = PTO.operations["TSEL"]


def _without(*rules: Rule) -> Flaw:
    return checking(_TSEL, lambda rule, _: rule not in rules)


def _header(change: Callable[[Header], object]) -> Flaw:
    """TSEL that commits a header other than the one that it was given."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        change(header)
        proceed()

    return around(_TSEL, advice)


def _ignoring(**fields: Any) -> Flaw:
    def change(header: Header) -> None:
        if header.attributes:
            header.attributes = header.attributes._replace(**fields)

    return _header(change)


def _padding(table: dict[Pad | None, Pad]) -> Flaw:
    """None stands for an omitted B.DATR."""

    def change(header: Header) -> None:
        if pad := table.get(header.attributes.pad if header.attributes else None):
            header.attributes = (header.attributes or DataAttributes())._replace(pad=pad)

    return _header(change)


def _dimensions(change: Callable[[int | None, int | None, int | None], tuple[int | None, ...]]) -> Flaw:
    return _header(lambda header: setattr(header, "dimensions", list(change(*header.dimensions))))


def _sources_in_order(*order: int) -> Flaw:
    def change(header: Header) -> None:
        numbers = header.sources
        if [len(binding.sources) for binding in header.tiles] == [2, 1]:
            first, second = header.tiles
            ordered = tuple(numbers[position] for position in order)
            header.tiles = [first._replace(sources=ordered[:2]), second._replace(sources=ordered[2:])]

    return _header(change)


def _predicate(change: Callable[[Tile], Bits]) -> Flaw:
    return on_sources(_TSEL, lambda _, tile: replace(tile, data=change(tile)) if tile.dtype is PRED else tile)


def _highest_bit_first(tile: Tile) -> Bits:
    mirrored_in_each_byte = np.arange(tile.data.size).reshape(tile.shape) ^ 0b111
    return tile.data.take(mirrored_in_each_byte, mode="clip")


def _valid_stride(tile: Tile) -> Bits:
    rows, columns = np.indices(tile.shape)
    bits: Bits = tile.data.take(rows * tile.valid[1] + columns)
    return bits


def _seeing(position: int, change: Callable[[Tile], Tile]) -> Flaw:
    return on_sources(_TSEL, lambda at, tile: change(tile) if at == position else tile)


def _floats(change: Callable[[DataType, Bits], Bits]) -> Flaw:
    return on_results(
        _TSEL, lambda tile: replace(tile, data=change(tile.dtype, tile.data)) if tile.dtype.is_float else tile
    )


def _afterwards(effect: Callable[[Core, Header, list[Tile]], object]) -> Flaw:
    """TSEL with one more effect when it publishes a result. The effect is given the sources."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        proceed()
        if header.tiles:
            effect(core, header, [core.state.tiles[number] for number in header.sources])

    return around(_TSEL, advice)


def _demanding(holds: Callable[[Header, list[Tile]], object]) -> Flaw:
    """TSEL with a legality check that it should not have."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        sources = [tile for number in header.sources if (tile := core.state.tiles.get(number))]
        require(holds(header, sources), Rule.TYPE_ACCEPTED)  # Any rule with this fault looks the same from outside.
        proceed()

    return around(_TSEL, advice)


def _numeric_mask(core: Core, header: Header, proceed: Proceed) -> None:
    def as_predicate(position: int, tile: Tile) -> Tile:
        return tile if position else replace(tile, dtype=PRED, data=(tile.data != 0).view(np.uint8))

    with sources_changed(core, header, as_predicate):
        proceed()


def _infinite_padding(tile: Tile) -> Tile:
    if tile.dtype is not FP16:
        return tile
    infinity = FP16.max_bits + 1
    data = np.where(tile.data == FP16.max_bits, infinity, tile.data)
    data[tile.region] = tile.data[tile.region]
    return replace(tile, data=data)


def _flag_nans(core: Core, header: Header, sources: list[Tile]) -> None:
    if any(np.any(is_nan(tile.dtype, tile.data[tile.region])) for tile in sources[1:]):
        core.raise_flags(INVALID)


def _sources_differ(header: Header, sources: list[Tile]) -> bool:
    numbers = header.sources
    return len(set(numbers)) == len(numbers)


def _encodings_are_valid(header: Header, sources: list[Tile]) -> bool:
    return all(np.all(is_valid(tile.dtype, tile.data[tile.region])) for tile in sources)


def _merge_bindings(header: Header) -> None:
    """Any order and grouping of three sources will do."""
    numbers, bindings = header.sources, header.tiles
    if len(numbers) == 3 and len(bindings) > 1:
        first = bindings[0]._replace(sources=tuple(numbers[:2]), hand=None, last=False)
        header.tiles = [first, bindings[-1]._replace(sources=tuple(numbers[2:]))]


BUGS: dict[str, tuple[str, Flaw]] = {
    "tsel-no-op": ("The bundle retires and allocates nothing", around(_TSEL, lambda *_: None)),
    "tsel-reversed": ("The true and false sources change places", _sources_in_order(0, 2, 1)),
    "tsel-predicate-last": ("The predicate is bound after the data", _sources_in_order(2, 0, 1)),
    "tsel-any-grouping": ("The sources may be grouped in any way", _header(_merge_bindings)),
    "tsel-last-optional": ("The second binding need not be marked last", _without(Rule.FINAL_IOT_LAST)),
    "tsel-ior-accepted": ("A B.IOR is ignored", _header(lambda header: setattr(header, "scalars", None))),
    "tsel-ios-accepted": ("A B.IOS is ignored", _header(lambda header: header.shared.clear())),
    "tsel-bit-order": ("A predicate byte is read from its highest bit", _predicate(_highest_bit_first)),
    "tsel-valid-stride": ("Predicate rows are ValidCol bits apart, not Col", _predicate(_valid_stride)),
    "tsel-first-row": ("Every row uses the predicate's first", _predicate(lambda t: np.resize(t.data[0], t.shape))),
    "tsel-numeric-mask": ("A numeric tile serves as a mask", around(_TSEL, _numeric_mask)),
    "tsel-predicate-shape": (
        "The predicate's physical shape is not checked",
        _without(Rule.PREDICATE_SHAPE),
    ),
    "tsel-predicate-valid": (
        "The predicate's valid shape is not checked",
        _without(Rule.PREDICATE_REGION),
    ),
    "tsel-undefined-predicate": ("The predicate may have undefined bits", _seeing(0, Tile.defined_throughout)),
    "tsel-undefined-true": ("The true source may have undefined elements", _seeing(1, Tile.defined_throughout)),
    "tsel-undefined-false": ("The false source may have undefined elements", _seeing(2, Tile.defined_throughout)),
    "tsel-padding-defined": (
        "A source's padding must be defined",
        _demanding(lambda _, tiles: all(t.defined.all() for t in tiles)),
    ),
    "tsel-any-layout": (
        "The false source's layout is not checked",
        _seeing(2, lambda t: replace(t, layout=Layout.ROW_MAJOR)),
    ),
    "tsel-any-source-type": (
        "The sources' types are not checked",
        _without(Rule.SOURCE_TYPE, Rule.DESTINATION_KEEPS_TYPE),
    ),
    "tsel-any-source-valid": (
        "The sources' valid shapes are not checked",
        _without(Rule.SOURCE_REGION),
    ),
    "tsel-any-size": (
        "The destination may have other rows than the sources",
        _without(Rule.DESTINATION_KEEPS_SHAPE),
    ),
    "tsel-e3m2": ("E3M2 is accepted", around(_TSEL, partial(mistype, E3M2, E4M3))),
    "tsel-no-fp64": ("FP64 is rejected", _demanding(lambda header, _: header.dtype is not FP64)),
    "tsel-no-aliases": ("The two data sources must differ", _demanding(_sources_differ)),
    "tsel-valid-encodings": ("Payloads must be valid encodings", _demanding(_encodings_are_valid)),
    "tsel-canonical-nan": ("A NaN comes out canonical", _floats(canonicalize)),
    "tsel-flushes": (
        "A subnormal comes out zero",
        _floats(lambda dtype, bits: np.where(is_subnormal(dtype, bits), 0, bits)),
    ),
    "tsel-minus-zero": (
        "A negative zero comes out positive",
        _floats(lambda dtype, bits: np.where(bits == dtype.sign_bit, 0, bits)),
    ),
    "tsel-nan-flag": ("A NaN raises the invalid flag", _afterwards(_flag_nans)),
    "tsel-consumes": (
        "The predicate is released",
        _afterwards(lambda core, header, _: core.state.tiles.pop(header.sources[0])),
    ),
    "tsel-stores": ("A byte of memory is written", _afterwards(store_a_byte)),
    "tsel-allocates-on-fault": (
        "A rejection leaves the destination allocated",
        after_fault(_TSEL, allocate_destinations),
    ),
    "tsel-all-pes": ("The destination is allocated on every PE", on_results(_TSEL, on_every_pe)),
    "tsel-all-valid": ("The whole destination is marked valid", on_results(_TSEL, valid_throughout)),
    "tsel-zero-mask-checked": (
        "A zero mask does not skip the checks",
        _header(lambda header: setattr(header, "saw_zero_mask", False)),
    ),
    "tsel-default-pad": ("With no B.DATR, the padding is zero", _padding({None: Pad.ZERO})),
    "tsel-null-pad": ("Null pads with zero", _padding({Pad.NULL: Pad.ZERO})),
    "tsel-zero-pad": ("Zero leaves the padding undefined", _padding({Pad.ZERO: Pad.NULL})),
    "tsel-max-min": ("Max and Min change places", _padding({Pad.MAX: Pad.MIN, Pad.MIN: Pad.MAX})),
    "tsel-infinite-pad": ("Max pads FP16 with infinity", on_results(_TSEL, _infinite_padding)),
    "tsel-cmode": ("CMode is ignored", _ignoring(comparison=DataAttributes().comparison)),
    "tsel-rmode": ("RMode is ignored", _ignoring(rounding=None)),
    "tsel-sat": ("Sat is ignored", _ignoring(saturate=False)),
    "tsel-canonicalize": ("Canonicalize is ignored", _ignoring(canonicalize=False)),
    "tsel-second-type": ("A second data type is ignored", _ignoring(dtype=None)),
    "tsel-layout": ("Layout is ignored", _ignoring(conversion=DataAttributes().conversion)),
    "tsel-lb0-optional": (
        "An omitted LB0 is 1",
        _dimensions(lambda lb0, lb1, lb2: (1 if lb0 is None else lb0, lb1, lb2)),
    ),
    "tsel-lb1-default": (
        "An omitted LB1 is LB0",
        _dimensions(lambda lb0, lb1, lb2: (lb0, lb0 if lb1 is None else lb1, lb2)),
    ),
    "tsel-lb2-default": (
        "An omitted LB2 is 1",
        _dimensions(lambda lb0, lb1, lb2: (lb0, lb1, 1 if lb2 is None else lb2)),
    ),
    "tsel-zero-is-omitted": (
        "A dimension of zero counts as omitted",
        _dimensions(lambda *lb: tuple(n or None for n in lb)),
    ),
}

"""The vectorised operations against plain loops, which are written from the operations' definitions."""

import itertools
import json
import math

import numpy as np
import pytest
from checkout import UPSTREAM
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model import PTO, run
from avs.model.numerics.formats import FP32, U16, U32
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Engine
from avs.model.tile.types import INTEGERS
from avs.stimulus.recipes.elementwise import of_operands
from avs.stimulus.recipes.rearranging import histogram_of, sorting_of, unfolding_of
from avs.stimulus.tiles import make_tile

seeded = settings(derandomize=True, max_examples=40, deadline=None)
floats = st.floats(width=32) | st.sampled_from([0.0, -0.0, 1.0, math.nan])
lines = st.lists(floats, min_size=1, max_size=40).map(lambda line: np.array([line], np.float32))


def result(bundle, position=0):
    outcome = run(bundle.given, bundle.program)
    assert outcome.fault is None
    tile = outcome.state.tiles[bundle.register(len(bundle.sources) + position)]
    return tile.data[tile.region]


def reduced(stem, line):
    """By rows, having checked that by columns gives the same."""
    bits = line.view(np.uint32)
    by_row = result(of_operands(PTO.operations[f"TROW{stem}"], FP32, [bits]))
    assert result(of_operands(PTO.operations[f"TCOL{stem}"], FP32, [bits.T])) == by_row
    return by_row.item()


def canonical_bits(value):
    return 0x7FC0_0000 if math.isnan(value) else int(np.float32(value).view(np.uint32))


@seeded
@given(lines)
def test_sums_and_products_round_after_each_element_in_order(line):
    with np.errstate(all="ignore"):
        assert reduced("SUM", line) == canonical_bits(sum(line[0], np.float32(0)))
        assert reduced("PROD", line) == canonical_bits(math.prod(line[0], start=np.float32(1)))


@seeded
@given(lines, st.sampled_from([max, min]))
def test_an_extreme_ignores_nans_and_its_index_is_the_first(line, pick):
    numbers = [(index, value) for index, value in enumerate(line[0]) if not math.isnan(value)]
    index, value = pick(numbers, key=lambda pair: (pair[1], math.copysign(1, pair[1])), default=(None, math.nan))
    assert reduced(pick.__name__.upper(), line) == canonical_bits(value)
    assert not numbers or reduced(f"ARG{pick.__name__.upper()}", line) == index


INTEGER_RESULTS = {
    "TDIV": lambda a, b, width: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "TREM": lambda a, b, width: a % b,
    "TSHL": lambda a, b, width: a << b % width,
    "TSHR": lambda a, b, width: a >> b % width,
    "TMUL": lambda a, b, width: a * b,
}


@seeded
@given(st.data(), st.sampled_from(INTEGERS))
def test_integer_results_are_exact_ones_wrapped(data, dtype):
    values = st.integers(dtype.integers[0], dtype.integers[-1])
    a, b = data.draw(values), data.draw(values.filter(bool))
    operands = [np.array([[value & dtype.mask]], dtype.carrier) for value in (a, b)]
    for (name, exact), suffix in itertools.product(INTEGER_RESULTS.items(), ["", "S"]):
        bundle = of_operands(PTO.operations[name + suffix], dtype, operands)
        assert result(bundle).item() == exact(a, b, dtype.bits) & dtype.mask


@seeded
@given(lines, st.integers(1, 64), st.booleans())
def test_a_sort_is_stable_within_each_group_with_nans_last(line, width, descending):
    source = make_tile(FP32, line.view(np.uint32))
    bundle = sorting_of(source, width=width, descending=int(descending))

    def key(index):
        value = line[0, index]
        return index // width, math.isnan(value), 0 if math.isnan(value) else -value if descending else value

    order = sorted(range(line.size), key=key)
    assert result(bundle).tolist() == line.view(np.uint32)[:, order].tolist()
    assert result(bundle, 1).tolist() == [[index % width for index in order]]


@seeded
@given(st.lists(st.lists(st.sampled_from([0, 1, 255]), min_size=4, max_size=4), min_size=1), st.integers(0, 3))
def test_a_histogram_counts_the_words_under_its_prefix(words, byte):
    prefix, length = words[0][:3], 3 - byte
    bundle = histogram_of(U32, [[int.from_bytes(bytes(word)) for word in words]], byte, [[each] for each in prefix])
    chosen = [word[length] for word in words if word[:length] == prefix[:length]]
    assert result(bundle).tolist() == [[sum(each <= bin_ for each in chosen) for bin_ in range(256)]]


@seeded
@given(*[st.integers(1, 2)] * 5, st.integers(0, 2), st.integers(0, 2))
def test_unfolding_an_image_lists_each_position_of_the_filter(batches, channels, taps, stride, dilation, top, left):
    features = {"batches": batches, "height": 3, "width": 4, "channels_per_group": channels, "padding": 9}
    features |= {"filter_height": taps, "filter_width": 2, "stride_width": stride, "dilation_height": dilation}
    bundle = unfolding_of(U16, np.arange(100, 200), **features, pad_top=top, pad_left=left)
    image = bundle.source(0).data.ravel()[: batches * 12 * channels].reshape(batches, 3, 4, channels)
    padded = np.pad(image, [(0, 0), (top, 0), (left, 0), (0, 0)], constant_values=9)
    reach = dilation * (taps - 1) + 1
    assert result(bundle).tolist() == [
        plane[y : y + reach : dilation, x : x + 2].ravel().tolist()
        for plane in padded
        for y in range(3 + top - reach + 1)
        for x in range(0, 4 + left - 1, stride)
    ]


@pytest.mark.skipif(not UPSTREAM.exists(), reason="needs upstream's catalogue")
def test_the_declarations_agree_with_the_catalogue():
    attributes = dict(
        zip(["Layout", "DataType", "PadValueOrByteId", "CMode", "RMode", "Sat", "Canonicalize"], Attribute, strict=True)
    )
    for entry in json.loads((UPSTREAM / "tile-operations.json").read_bytes())["operations"]:
        operation = PTO.operations[entry["name"]]
        assert (operation.engine, operation.selector) == (
            entry["engine"],
            entry.get("mode", 0) * 32 + entry["function"],
        )
        applicable = {attributes[name] for name in entry["datr_contract"]["allowed_nonzero_fields"]}
        pads_only_cubes = {Attribute.PAD} if operation.name in ("TLOAD", "TSTORE") else set()
        assert set(operation.attributes) | pads_only_cubes == applicable
        if operation.engine is not Engine.CUBE:  # A matrix operation's counts depend on its header.
            fields = [operand["field"].rstrip("01234") for operand in entry["operands"]]
            assert operation.operands[:2] == (fields.count("source"), fields.count("destination"))

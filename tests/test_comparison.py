"""Each test reads what a device did from a second `expect`, and compares it with the first."""

import pytest

from avs.compare.outcomes import compare
from avs.dut_adapters.device import Feature
from avs.dut_adapters.target import Target
from avs.model import Fault
from avs.vector_file.read import read_vector

VECTOR = """
id: X
tags: [numeric-profile]
given: {{a0: 1, t: [5], memory: {{0x400: 01 02}}, tiles: {{T#1: {{dtype: U8, rows: [1 2]}}}}}}
run: fence.i; fence.i
cases: [{{name: expected, expect: {expected}}}, {{name: actual, expect: {actual}}}]
"""


@pytest.fixture
def read(tmp_path):
    def read(expected, actual):
        (path := tmp_path / "v.yaml").write_text(VECTOR.format(expected=expected, actual=actual))
        case, other = read_vector(path).cases
        return case, other.allowed[0].outcome

    return read


def tile(rows, name="N#1", dtype="FP16", more=""):
    return f"{{tiles: {{{name}: {{dtype: {dtype}, rows: [{rows}], {more}}}}}}}"


@pytest.mark.parametrize(
    ("expected", "actual", "difference"),
    [
        ("{a1: 2}", "{a1: 3}", ("wrong value", "a1", "0x2", "0x3")),
        ("{}", "{x3: 1}", ("stray effect", "x3", "0x0", "0x1")),
        ("{}", "{t: []}", ("stray effect", "t#1", "0x5", "unavailable")),
        ("{}", "{u: [0]}", ("stray effect", "u#1", "unavailable", "0x0")),
        ("{t: [any, 5]}", "{t: [5]}", ("wrong value", "t#2", "0x5", "unavailable")),
        ("{}", "{tpc: 0x100}", ("wrong value", "tpc", "0x108", "0x100")),
        ("{}", "{core_state: 1}", ("stray effect", "core_state", "0x0", "0x1")),
        ("{a1: 0x10 ignoring 0xf}", "{a1: 0x20}", ("wrong value", "a1", "0x10", "0x20")),
        ("{}", "{memory: {0x401: 00}}", ("stray effect", "memory at 0x401", "02", "00")),
        ("{memory: {0x400: xx 07}}", "{memory: {0x400: 08 09}}", ("wrong value", "memory at 0x401", "07", "09")),
        (
            "{fault: TileLegality}",
            "{fault: TileAllocation}",
            ("wrong fault", "fault", "TileLegality (trap 5) at 0x104", "TileAllocation (trap 5) at 0x104"),
        ),
        (
            "{fault: Assert, address: 8}",
            "{fault: Assert, address: 8, retired: 0}",
            ("wrong fault", "words retired", "1", "0"),
        ),
        ("{}", "{tiles: {T#1: none}}", ("stray effect", "tile T#1", "U8, shape [64, 2], valid [1, 2]", "unallocated")),
        ("{}", tile("1", "S3"), ("stray effect", "tile S3", "unallocated", "FP16, shape [64, 1], valid [1, 1]")),
        (tile("1 0"), tile("1 -0"), ("wrong value", "tile N#1 row 0, column 1", "0x0000 (0)", "0x8000 (-0)")),
        (tile("1 any"), tile("1 _"), ("wrong value", "tile N#1 row 0, column 1", "0x0000 (0)", "undefined")),
        (
            tile("1"),
            tile("1, 0", more="valid: [1, 1]"),
            ("wrong value", "tile N#1 row 1, column 0 (padding)", "undefined", "0x0000 (0)"),
        ),
        (tile("1"), tile("1", more="pe_mask: 1000"), ("wrong value", "tile N#1 pe_mask", "1111", "1000")),
        (tile("0"), tile("0", dtype="BF16"), ("wrong value", "tile N#1 dtype", "FP16", "BF16")),
    ],
)
def test_one_wrong_thing_is_one_difference(read, expected, actual, difference):
    mismatch = compare(*read(expected, actual))
    assert [(each.kind, each.where, each.expected, each.actual) for each in mismatch.differences] == [difference]


@pytest.mark.parametrize(
    ("expected", "actual", "passes"),
    [
        ("{a1: any}", "{a1: 9}", True),
        ("{a1: 0x10 ignoring 0xf}", "{a1: 0x1c}", True),
        ("[{a1: 1, a2: 1}, {a1: 2, a2: 2}]", "{a1: 2, a2: 2}", True),
        ("[{a1: 1, a2: 1}, {a1: 2, a2: 2}]", "{a1: 1, a2: 2}", False),
        (tile("1 any"), tile("1 7"), True),
        (tile("0x3c01", more="ulps: 1"), tile("0x3c00"), True),
        (tile("0x3c01", more="ulps: 1"), tile("0x3c03"), False),
        (tile("0x3c01", more="ulps: 1"), tile("0xbc01"), False),
        (tile("65504", more="ulps: 1"), tile("inf"), False),
    ],
)
def test_leeway_reaches_as_far_as_it_says(read, expected, actual, passes):
    assert (compare(*read(expected, actual)) is None) == passes


@pytest.mark.parametrize(
    ("lacks", "expected", "excused", "wrong"),
    [
        (Feature.DEFINEDNESS, tile("1"), tile("1", more="pad: 7"), tile("2", more="pad: 7")),
        (Feature.NUMERICS, tile("1"), tile("2"), tile("1", more="pad: 0")),
    ],
)
def test_a_lack_excuses_only_itself(read, lacks, expected, excused, wrong):
    assert compare(*read(expected, excused), Target(lacks={lacks})) is None
    assert compare(*read(expected, excused))
    assert compare(*read(expected, wrong), Target(lacks={lacks}))


def test_a_trap_number_will_do_only_from_a_device_that_lacks_codes(read):
    case, outcome = read("{fault: TileLegality}", "{fault: TileLegality}")
    by_number = outcome._replace(fault=Fault(5, outcome.fault.address))
    assert compare(case, by_number, Target(lacks={Feature.FAULT_CODES})) is None
    assert compare(case, by_number).kind == "wrong fault"


def test_many_wrong_elements_are_counted_and_drawn(read):
    mismatch = compare(*read(tile("1*64"), tile("1*32 2*32")))
    assert (mismatch.count, len(mismatch.differences)) == (32, 16)
    (grid,) = mismatch.grids
    assert (grid.origin, grid.expected, grid.actual) == ((0, 32), [["3c00"] * 32], [["4000"] * 32])

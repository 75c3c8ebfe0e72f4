"""A case is said in a target's element types only where it then checks the same thing."""

from dataclasses import replace
from random import Random

import pytest

from avs.case import Tag
from avs.compare.outcomes import compare
from avs.dut_adapters.target import SILENT, Target
from avs.fill.settle import settle
from avs.fit import in_types
from avs.fit.element_types import types_used
from avs.model import DATA_TYPES, PTO, Rule
from avs.model.numerics.encoding import decode
from avs.stimulus.recipes.elementwise import of_operands
from avs.stimulus.tiles import patterns
from avs.stimulus.trial import Trial
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector


def written(name, dtype, *operands):
    dtype = DATA_TYPES[dtype]
    return of_operands(PTO.operations[name], dtype, [patterns(Random(0), dtype, each) for each in operands])


def said_in(dtype, case, name):
    return in_types(case, Target(types=(dtype,)), name)


def results(case):
    state = case.allowed[0].outcome.state
    (tile,) = (tile for number, tile in state.tiles.items() if number not in case.given.tiles)
    return tile.dtype.name, decode(tile.dtype, tile.data[tile.region]).tolist()


@pytest.mark.parametrize("dtype", ["FP32", "BF16", "S32", "S8"])
def test_the_same_values_go_in_and_come_out(dtype):
    case = said_in(dtype, settle(written("TSUBS", "S16", "7 -3", "5").trial("")), "TSUBS")
    assert results(case) == (dtype, [[2, -8]])
    assert f"{dtype} in place of S16" in case.rule
    assert (Tag.NUMERIC_PROFILE in case.tags) == DATA_TYPES[dtype].is_float


@pytest.mark.parametrize(
    ("name", "dtype", "operands"),
    [
        ("TADD", "S8", ["100", "100"]),  # It wraps.
        ("TDIV", "S16", ["7", "2"]),
        ("TREM", "S16", ["6", "2"]),  # A floating remainder of zero is open.
        ("TSQRT", "FP16", ["2"]),
    ],
)
def test_a_case_whose_result_rests_on_its_type_stays_as_it_is(name, dtype, operands):
    case = settle(written(name, dtype, *operands).trial(""))
    assert said_in("FP32", case, name) is case


def test_a_predicate_keeps_a_byte_for_each_element():
    """The ASL refuses a smaller one, and the model does not."""
    wide = " ".join(["1 2"] * 32)
    case = said_in("S8", settle(written("TCMP", "S64", wide, wide).trial("")), "TCMP")
    assert types_used(case) == {DATA_TYPES["S8"]}
    assert all(tile.data.size <= tile.capacity for tile in case.allowed[0].outcome.state.tiles.values())


def test_the_expectation_comes_from_the_case_and_not_from_the_model():
    right, other = (settle(written("TADD", "S16", "7", each).trial("")) for each in "12")
    (outcome, leeway), wrong = right.allowed[0], other.allowed[0].outcome.state.tiles
    state = replace(outcome.state, tiles=wrong | right.given.tiles)
    case = replace(right, allowed=(right.allowed[0]._replace(outcome=outcome._replace(state=state), leeway=leeway),))
    assert said_in("FP32", right, "TADD") is not right
    assert said_in("FP32", case, "TADD") is case


def test_a_fault_is_kept_only_where_its_rule_is_still_broken():
    unallocated = written("TDIV", "S16", "7", "2").with_source(1, None).trial("", breaks=Rule.SOURCE_ALLOCATED)
    by_zero = written("TDIV", "S16", "7", "0").trial("", breaks=Rule.DIVISOR_NONZERO)
    kept, lost = (types_used(said_in("FP32", settle(each), "TDIV")) for each in (unallocated, by_zero))
    assert (kept, lost) == ({DATA_TYPES["FP32"]}, {DATA_TYPES["S16"]})


@pytest.mark.parametrize(("name", "dtype"), [("TREMS", "FP32"), ("TROWMAX", "S8"), ("TGEMV_ACC", "FP32")])
def test_a_case_said_anew_allows_all_that_a_case_filled_in_that_type_would(name, dtype):
    cases = [case for entry in select(load_catalog(), [name]) for case in read_vector(entry.path).cases]
    pairs = [(case, said_in(dtype, case, name)) for case in Random(0).sample(cases, 40)]
    anew = [new for old, new in pairs if new is not old]
    assert anew
    for case in anew:
        filled = settle(Trial("", case.given, case.program, breaks=case.breaks))
        assert types_used(case) == {DATA_TYPES[dtype]}
        assert not any(compare(case, each.outcome, SILENT) for each in filled.allowed)
        assert filled.tags - {Tag.ABSOLUTE_TILES} <= case.tags

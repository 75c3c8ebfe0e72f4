"""A known case hits just the bins that it should."""

import struct
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.case import Case
from avs.coverage import coverage_model, floats
from avs.coverage.exact import nearest, number
from avs.coverage.rounding import edge
from avs.model import PTO, State, Tile, assemble
from avs.model.numerics.formats import BF16, E4M3, FP16, FP32, FP64
from avs.model.registers import GPR_NUMBERS

MODEL = coverage_model(PTO)
RUP, INEXACT = 2 << 37, 16 << 32


def case_of(program, tiles=None, core_state=0, **registers):
    state = State(tpc=0x100, core_state=core_state, tiles=tiles or {})
    for name, value in registers.items():
        state.gpr[GPR_NUMBERS[name]] = value % 2**64
    return Case("", state, tuple(assemble(program)), ())


def answers(case, words, instruction=None):
    hit = MODEL.hit_by(case)
    return {each.value for each in hit if words in each.point and instruction in (None, each.instruction)}


def test_a_comparison_hits_exactly_its_own_bins():
    hit = MODEL.hit_by(case_of("CMP.NE a0, a1, ->a2", a0=5, a1=5 + 2**40))
    assert {each.label for each in hit} == {
        "the form: is executed, to an effect that shows",
        "SrcL, with a value that no other register holds, is: a0",
        "SrcR, with a value that no other register holds, is: a1",
        "SrcRType is: 0",
        "RegDst, given a value that is new to it and not 0, is: a2",
        "the operands differ only in bit: 40",
        "SrcR's upper half is neither zeros nor the sign of its lower, and it is: plain with bit 31 0",
    }
    assert {(each.unit, each.instruction, each.dtype) for each in hit} == {("BRU", "CMP.NE", "")}


@pytest.mark.parametrize(
    ("rest", "counts"),
    [
        ("a2", True),
        ("zero", False),
        ("discard25", False),
        ("a2; C.MOVI 1, ->a2", False),
        ("a2; C.MOVR a2, ->a3; C.MOVI 1, ->a2", True),
        ("a2; C.MOVR a2, ->zero; C.MOVI 1, ->a2", False),
        ("t" + "; C.MOVI 1, ->t" * 3, True),
        ("t" + "; C.MOVI 1, ->t" * 4, False),
        ("t; C.MOVI 1, ->t; C.MOVR t#2, ->a3" + "; C.MOVI 1, ->t" * 4, True),
    ],
)
def test_a_result_counts_only_if_it_reaches_the_comparison(rest, counts):
    case = case_of(f"ADD a0, a1, ->{rest}", a0=0xFF, a1=1)
    assert answers(case, "longest run of bits that pass a carry") == ({7} if counts else set())


def test_a_store_counts_only_if_it_changes_memory():
    assert answers(case_of("SDI a0, [a1, 0]", a0=7, a1=0x408), "modulo 16") == {8}
    assert not answers(case_of("SDI a0, [a1, 0]; SDI zero, [a1, 0]", a0=7, a1=0x408), "modulo 16")


def test_a_rule_counts_only_if_it_is_broken_alone():
    assert answers(case_of("LDI [a0, 0], ->a1", a0=0x404), "would complete") == {"access-aligned"}
    assert not answers(case_of("LDI [a0, 0], ->a1", a0=0x10004), "would complete")


def test_a_limit_is_not_waived_for_a_word_that_asks_for_exabytes():
    assert answers(case_of("MSET [a0, a1, a2]", a0=0x400, a2=64), "would complete") == {"fill-within-limit"}
    assert not answers(case_of("MSET [a0, a1, a2]", a0=0x400, a2=2**40), "would complete")


def test_a_tiny_quotient_that_rounds_up_counts_in_its_mode_and_for_its_flags_only_while_they_are_clear():
    operands = {"a0": 0x00FF_FFFF, "a1": 0x4000_0000}
    hit = MODEL.hit_by(case_of("FDIV.fs a0, a1, ->a2", core_state=RUP, **operands))
    edges = {(each.dtype, each.point[:3], each.value) for each in hit if "exact result is a value" in each.point}
    assert edges == {("FP32", "RUP", "+greatest subnormal and 1/2")}
    with_flag = MODEL.hit_by(case_of("FDIV.fs a0, a1, ->a2", core_state=RUP | INEXACT, **operands))
    for bins, of_flags in (hit, [False, True]), (with_flag, [False]):
        assert sorted("its flags show" in each.point for each in bins if "result is a value" in each.point) == of_flags


def addition(data):
    tile = Tile(FP32, data, np.ones(data.shape, bool), (3, 37), data.nbytes)
    program = """BSTART.VEC TADD, FP32; C.B.DIMI 37, ->LB0; C.B.DIMI 3, ->LB1; C.B.DIMI 64, ->LB2
        B.IOT T#1, T#2, mask=1111, last, ->U<1KB>; BSTOP"""
    return case_of(program, tiles={0: tile, 1: tile})


def test_a_shape_counts_only_with_data_that_shows_position():
    varied = addition(np.arange(256, dtype=np.float32).reshape(4, 64).view(np.uint32))
    typed = {each.label.partition(", ")[2] for each in MODEL.hit_by(varied) if each.group == "shape" and each.dtype}
    assert typed == {
        "valid columns: 33-64",
        "their count: no multiple of 8",
        "valid rows: 2-16",
        "valid bytes: 1-1024",
        "mask: four PEs",
        "padding: Null",
    }
    every_16_lanes = addition((np.arange(256, dtype=np.float32) % 16 + 1).reshape(4, 64).view(np.uint32))
    assert not any(each.group == "shape" for each in MODEL.hit_by(every_16_lanes))


def test_commits_hit_what_their_case_does():
    case = case_of("ADD a0, a1, ->t; LDI [t#1, 0], ->a1", a0=0x400, a1=4)
    assert MODEL.hit_by_commits(case.watched()[1], case.given) == MODEL.hit_by(case) != set()


def test_every_bin_is_distinct():
    bins = MODEL.bins()
    assert len(set(bins)) == len(bins)
    assert {each.instruction for each in bins} == set(MODEL.instructions)


def fraction(value):
    return value.mantissa * Fraction(2) ** value.exponent


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.floats(-1e150, 1e150), st.floats(1e-150, 1e150))
def test_the_exact_arithmetic_rounds_as_the_host_does(a, b):
    left, right = (number(FP64, int.from_bytes(struct.pack(">d", each))).value for each in (a, b))
    results = {a + b: left.plus(right), a * b: left.times(right), a / b: left.over(right), np.sqrt(b): right.root()}
    assert all(fraction(nearest(FP64, exact)) == Fraction(host) for host, exact in results.items())


@pytest.mark.parametrize("dtype", [FP16, BF16])
def test_the_argued_exclusions_of_a_quotient_hold_near_every_edge(dtype):
    ones = (1 << dtype.fraction_bits) - 1
    fields = 1, dtype.bias, dtype.bias + 1, dtype.largest >> dtype.fraction_bits
    operands = [field << dtype.fraction_bits | low for field in fields for low in (0, 1, 2, ones - 1, ones)]
    reached = {name for a in operands for b in operands for name in edge(dtype, floats.QUOTIENT.result(dtype, a, b))}
    excluded = next(floats.rounder(floats.QUOTIENT, dtype)).excluded
    assert "+greatest subnormal and 1/2" in reached
    assert reached.isdisjoint(excluded)


def test_every_bin_of_an_eight_bit_product_can_be_reached():
    for feature in (*floats.datapath(floats.PRODUCT, E4M3), *floats.rounder(floats.PRODUCT, E4M3)):
        reached = {value for a in range(256) for b in range(256) for value in feature.classify(a, b)}
        assert reached & set(feature.values) == set(feature.values) - set(feature.excluded)

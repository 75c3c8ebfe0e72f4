"""The pipeline bugs, and the bins of sequences, on cases whose hazards are plain to see."""

import pytest

from avs.coverage import coverage_model
from avs.dut_adapters.faulty.pipeline import Stumbling
from avs.fill.settle import settle
from avs.model import PTO
from avs.qualify.sequences import pipeline_bugs_caught
from avs.stimulus.trial import Trial, state

FORWARDED = "divide result is read as ALU right, at distance: 2"
USE = "div a0, a1, ->a2; c.movi 1, ->a4; sub a0, a2, ->a3"


def case_of(program, **registers):
    return settle(Trial("a case", state(**{"a0": 42, "a1": 6} | registers), program))


def caught(case):
    return {what.partition(", ")[2] for what, is_caught in pipeline_bugs_caught([case], 1, 0) if is_caught}


def hit(case):
    return {each.label for each in coverage_model(PTO).hit_by(case) if each.group == "sequence"}


@pytest.mark.parametrize("measure", [caught, hit])
@pytest.mark.parametrize(
    ("program", "hazard"),
    [
        (USE, FORWARDED),
        ("div a0, a1, ->a2; addi zero, 9, ->a2", "divide result is overwritten by ALU result, at distance: 1"),
        ("sdi a0, [zero, 8]; lbi [zero, 64], ->a2", "RAW in memory, of 8 and then 1 bytes, at distance: 1"),
        ("c.movi 1, ->t; c.movi 2, ->t; c.movi 3, ->t; c.movr t#2, ->a2", "T#2 is read, at distance: 2"),
        ("div a0, a1, ->a2; C.BSTART.STD FALL; c.movi 1, ->a4; sub a0, a2, ->a3", FORWARDED),
    ],
)
def test_a_hazard_whose_mistake_shows_counts(measure, program, hazard):
    assert hazard in measure(case_of(program))


@pytest.mark.parametrize("measure", [caught, hit])
def test_a_stale_value_that_is_right_does_not_count(measure):
    assert FORWARDED not in measure(case_of(USE, a2=7))


@pytest.mark.parametrize("measure", [caught, hit])
def test_a_wrong_result_that_is_overwritten_does_not_count(measure):
    assert FORWARDED not in measure(case_of(f"{USE}; c.movi 0, ->a3"))


def test_a_wrong_queue_entry_that_is_masked_is_not_caught():
    assert not caught(case_of("c.movi 1, ->t; c.movi 3, ->t; andi t#1, 1, ->t"))


def test_independent_instructions_have_no_hazard():
    case = case_of("div a0, a1, ->a2; sub a0, a1, ->a3")
    assert not caught(case) | hit(case)
    assert Stumbling(PTO, case.given.copy(), {}).run(case.program) == case.on_model()

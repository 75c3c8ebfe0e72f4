"""Loops, whole tiles that are left open, and expectations that the model writes."""

from pathlib import Path

import pytest
from checkout import code_blocks

from avs.compare.outcomes import compare
from avs.errors import InputError
from avs.vector_file.read import read_vector

pytestmark = pytest.mark.usefixtures("empty_folder")

LOOP = next(block for block in code_blocks("vectors.md", "yaml") if "ACME-LOOP" in block)
NEGATE = "BSTART.VEC TNEG, S16; B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP"
UNFILLED = f"""\
# Mine.
id: MINE
given: {{a0: 3, tiles: {{T#1: {{dtype: S16, rows: [1 2, 3 4]}}}}}}
cases:
  - name: block   # stays
    run: |
      addi a0, 1, ->a1

  # Between.
  - {{name: flow, run: "{NEGATE}"}}  # too
  - name: mine
    run: addi a0, 2, ->a1
    expect: {{a1: 6}}
  - cases:
      - run: "{NEGATE}"
        name: a tile
      - name: a loop
        run:
          - "again: C.BSTART COND, again"
          - subi a0, 1, ->a0; setc.ne a0, zero; C.BSTOP
      - name: a fault
        run: ldi [a0, 0], ->a1"""


def cases(text):
    return read_vector(Path("mine.yaml"), text.encode()).cases


@pytest.mark.parametrize("end", ["C.BSTOP", "C.BSTART.STD FALL"])
def test_a_loop_runs_as_often_as_it_says(end):
    (case,) = cases(LOOP.replace("C.BSTOP", end))
    assert len(case.program) == 50
    assert compare(case, case.on_model()) is None


def test_a_fault_in_a_loop_ends_it():
    text = LOOP.replace("add a1, a0, ->a1", "ldi [a1, 0], ->zero; addi a1, 4, ->a1")
    (case,) = cases(text.replace("{a0: 0, a1: 55}", "{a0: 9, a1: 4, fault: DataAlignment, address: 4}"))
    assert compare(case, case.on_model()) is None


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("COND, loop", "COND, lop", r"mine.yaml:6: .*lop"),
        ("{a0: 10}", "{a0: 10, memory: {0x100: ff}}", "where `memory` has data"),
        ("COND, loop", "COND, loop - 64", "leaves its text"),
        ("subi a0, 1", "subi a0, 0", "has not ended"),
    ],
)
def test_a_program_that_cannot_be_followed_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        cases(LOOP.replace(old, new))


def test_a_whole_tile_or_queue_can_be_left_open():
    given = "{tiles: {T#1: {dtype: S16, rows: [1 2, 3 4]}}}"
    expect = "{t: any, tiles: {U#1: any}}"
    text = f"id: X\ngiven: {given}\ncases: [{{name: n, run: '{NEGATE}; addi a0, 1, ->t', expect: {expect}}}]"
    (case,) = cases(text)
    outcome = case.on_model()
    outcome.state.t, outcome.state.tiles[16].data[0, 0] = (77,), 77
    assert compare(case, outcome) is None
    del outcome.state.tiles[16]
    assert compare(case, outcome)


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_filling_adds_the_missing_expectations_and_nothing_else(avs, start, newline):
    file = Path("mine.yaml")
    file.write_bytes((start + UNFILLED.replace("\n", newline)).encode())
    assert avs("fill", file, "--check").exit_code == 1
    assert "5 cases filled" in avs("fill", file).output
    text = file.read_bytes().decode()
    assert (text.count("# model-labelled"), text.count("\n")) == (5, text.count(newline))
    kept = iter(text.splitlines())
    assert all(line in kept for line in (start + UNFILLED).splitlines() if "name: flow" not in line)
    wrong = [case.name for case in read_vector(file).cases if compare(case, case.on_model())]
    assert wrong == ["mine"]
    assert avs("fill", file, "--check").exit_code == 0

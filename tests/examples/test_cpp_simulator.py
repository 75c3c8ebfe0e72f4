import json
import subprocess

import pytest


def test_it_passes_every_csel_and_tsel_vector(simulator):
    status, output = simulator.run("exec:./pto-sim", "CSEL", "TSEL")
    assert status == 0, output
    simulator.check_passed("CSEL", "TSEL")


@pytest.mark.parametrize(
    ("file", "old", "new", "vector", "clues"),
    [
        ("core.cpp", "== 0b11 ? -right", ">= 0b10 ? -right", "*CSEL-MODIFIER*", ["Code 10 neither negates", "a3: exp"]),
        (
            "tsel.cpp",
            "predicate.data, i)",
            "predicate.data, i ^ 7)",
            "*TSEL-PACKED*",
            ["lowest bit", "row 0, column 7"],
        ),
    ],
)
def test_a_one_line_bug_is_caught_and_described(simulator, file, old, new, vector, clues):
    simulator.edit(file, old, new)
    subprocess.run(["make", "CXXFLAGS="], cwd=simulator.folder, check=True)
    status, output = simulator.run("exec:./pto-sim", vector)
    assert status == 1
    assert all(clue in output for clue in clues), output


def test_a_line_that_it_cannot_read_gets_an_error_and_the_next_an_answer(simulator):
    short_tile = {"dtype": "U8", "shape": [1, 128], "valid": [1, 1], "capacity": 128, "pe_mask": "1111", "data": "00"}
    bad = ["nonsense", '{"id": "a', "[" * 10_000, '{"id": "b"}', '{"id": "c", "program": ["0x1"]}']
    bad.append(json.dumps({"id": "d", "program": [], "state": {"tiles": {"0": short_tile}}}))
    good = json.dumps({"id": 'an "é"', "program": ["0x104182f7"]})
    printed = subprocess.check_output(simulator.folder / "pto-sim", input="\n".join([*bad, good]), text=True)
    _, *refusals, answer = map(json.loads, printed.splitlines())
    assert [set(refusal) for refusal in refusals] == [{"id", "error"}] * len(bad)
    assert (answer["id"], answer["retired"]) == ('an "é"', 1)

import json
from random import Random

import pytest

from avs.dut_adapters.faulty.injection import attempt
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.dut_adapters.faulty.sighting import Spotter
from avs.model import PTO, Rule, TileNaming, instruction_set
from avs.qualify.grading import systematic_bugs
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector

WEAK = """
id: WEAK
instruction: CSEL
cases:
  - {name: true source, given: {a0: 1, a1: 5}, run: "csel a0, a1, a2, ->a3", expect: {a3: 5}}
"""


def test_the_vectors_catch_every_named_bug(avs):
    result = avs("qualify", "--sample", "0", "-n", "1")
    assert f"named bugs: {len(NAMED_BUGS)} of {len(NAMED_BUGS)} caught" in result.output
    assert result.exit_code == 0


def test_weak_vectors_fail_and_are_told_what_they_miss(avs, tmp_path):
    (tmp_path / "weak.yaml").write_text(WEAK)
    result = avs("qualify", "WEAK", "--vectors", tmp_path / "weak.yaml", "--json", tmp_path / "out.json", "-n", "1")
    assert result.exit_code == 1
    assert "missed: the named bug csel-neg-32" in result.output
    assert "missed: the named bug csel-no-op" not in result.output
    assert "SrcL bit 1,3-63 is 0" in result.output
    (grade,) = json.loads((tmp_path / "out.json").read_text())["grades"]
    assert all("run: " in each["witness"] for each in grade["survivors"] if each["fate"] == "missed")


def test_bugs_leave_the_model_as_it_was(avs, tmp_path):
    assert avs("run", "TSEL", "--dut", "bug:tsel-any-size", "-n", "0", "--out", tmp_path).exit_code == 1
    assert avs("run", "TSEL", "-n", "0", "--out", tmp_path).exit_code == 0


def test_an_unknown_bug_is_refused_with_the_nearest(avs, tmp_path):
    result = avs("run", "CSEL", "--dut", "bug:csel-reverse", "--out", tmp_path)
    assert result.exit_code == 2
    assert "csel-reversed" in result.output


def test_a_bug_refuses_options_as_any_device_does(avs, tmp_path):
    result = avs("run", "CSEL", "--dut", "bug:csel-reversed", "--dut-option", "seed=1", "--out", tmp_path)
    assert result.exit_code == 2
    assert "'seed' is not an option" in result.output


def test_a_check_that_cannot_be_dropped_is_no_bug(avs):
    output = avs("qualify", "B.HINT", "--silent", "-n", 1).output
    assert "check dropped" in output
    assert Rule.HEADER_IN_BUNDLE.id not in output


@pytest.mark.parametrize("name", ["TDIVS", "FADD", "HL.LDIP"])
def test_a_bug_is_spared_only_the_cases_that_it_cannot_change(name):
    rng = Random(0)
    cases = [case for entry in select(load_catalog(), [name]) for case in read_vector(entry.path).cases]
    cases = rng.sample([case for case in cases if case.isa is instruction_set(TileNaming.ABSOLUTE)], 40)
    spotter = Spotter(PTO.operations.get(name) or PTO.by_mnemonic[name][0], PTO)
    sighted, tried = [(case, spotter.watch(case.request(""))[1]) for case in cases], 0
    for bug in systematic_bugs(name, cases):
        spared = [case for case, seen in sighted if not bug.needs(seen)]
        for case in rng.sample(spared, min(len(spared), 2)):
            assert attempt(bug.flaw(PTO), case.request("")) == case.on_model(), (bug.what, case.name)
            tried += 1
    assert tried > 100

"""`avs coverage`, and the coverage that a report shows."""

import json
import shutil
import subprocess
import sys

import pytest
from checkout import code_blocks

from avs import smoke
from avs.coverage import crediting
from avs.coverage.crediting import credit_of
from avs.suite.catalog import BUNDLED
from avs.suite.credits import by_instruction, read_credits
from avs.suite.index import read_index

MINE = """
id: MY-CMP
summary: One bit apart.
instruction: CMP.EQ
cases:
  - {name: bit 40, given: {a0: 5, a1: 0x10000000005, a2: 9}, run: "CMP.EQ a0, a1, ->a2", expect: {a2: 0}}
"""


@pytest.fixture
def mine(empty_folder):
    (empty_folder / "mine.yaml").write_text(MINE)
    return "coverage", "MY-*", "--vectors", "mine.yaml"


def test_a_users_vectors_are_scored_and_their_holes_listed(avs, mine, empty_folder):
    result = avs(*mine, "--json", "out.json")
    written = json.loads((empty_folder / "out.json").read_text())
    assert result.exit_code == 0
    assert "[integer] the operands differ only in bit: 0..39, 41..63\n" in result.output
    assert f"Hit 6 of {written['bins']} bins" in result.output
    assert "Of all instructions, hit 6 of" in result.output
    assert (written["hit"], len(written["holes"])) == (6, written["bins"] - 6)


def test_exclusions_come_with_their_reasons(avs):
    assert (
        "Excluded, as every address that it can form is aligned:\n  LB\n" in avs("coverage", "LB", "--excluded").output
    )


def test_a_target_leaves_out_what_it_does_not_claim(avs, empty_folder):
    (empty_folder / "target.yaml").write_text("supports: [CSEL]")
    assert avs("coverage", "CSEL", "ADD", "--target", "target.yaml", "--json", "out.json").exit_code == 0
    assert list(json.loads((empty_folder / "out.json").read_text())["instructions"]) == ["CSEL"]
    assert "no instruction that the target has" in avs("coverage", "ADD", "--target", "target.yaml").output


def test_the_library_reads_the_ucis_file_back(avs, mine, empty_folder):
    ucis = pytest.importorskip("ucis")
    from ucis.xml.xml_factory import XmlFactory

    avs(*mine, "--ucis", "out.xml", "--json", "out.json")
    kinds = ucis.ScopeTypeT

    def counts(scope):
        if scope.getScopeType() == kinds.COVERPOINT:
            return [item.getCoverData().data for item in scope.coverItems(ucis.CoverTypeT.CVGBIN)]
        children = list(scope.scopes(kinds.COVERINSTANCE)) or scope.scopes(kinds.COVERGROUP | kinds.COVERPOINT)
        return [count for child in children for count in counts(child)]

    found = [count for unit in XmlFactory.read("out.xml").scopes(kinds.INSTANCE) for count in counts(unit)]
    assert (len(found), sum(found)) == (json.loads((empty_folder / "out.json").read_text())["bins"], 6)


@pytest.mark.parametrize("option", ["--json", "--ucis"])
def test_only_its_own_file_is_replaced(avs, mine, empty_folder, option):
    pytest.importorskip("ucis")
    assert [avs(*mine, option, "own").exit_code for _ in range(2)] == [0, 0]
    (empty_folder / "notes").write_text('{"bins": "mine"}')
    refused = avs(*mine, option, "notes")
    assert (refused.exit_code, (empty_folder / "notes").read_text()) == (2, '{"bins": "mine"}')


@pytest.mark.parametrize(("pattern", "profile"), [("TSEL", "full"), ("TSEL", "portable"), ("*-DIV-TOTALITY-*", "full")])
def test_a_report_counts_what_sampling_finds(avs, empty_folder, pattern, profile):
    selection = pattern, "--profile", profile
    subprocess.run([sys.executable, "-m", "avs", "run", *selection, "-n", "0"], check=True, capture_output=True)
    avs("coverage", *selection, "--json", "out.json")
    sampled = json.loads((empty_folder / "out.json").read_text())
    reported = json.loads((empty_folder / "reports/summary.json").read_text())["coverage"]
    assert (reported["hit"], reported["bins"]) == (sampled["hit"], sampled["whole"]["bins"])
    for report in "report.html", "summary.md":
        assert f"passed hit {sampled['hit']:,} of" in (empty_folder / "reports" / report).read_text("utf-8")


def test_the_vectors_that_fail_earn_nothing(avs, empty_folder):
    words = "run", "CSEL", "LB", "--dut", "bug:csel-reversed", "-n", "0"
    subprocess.run([sys.executable, "-m", "avs", *words], check=False, capture_output=True)
    summary = json.loads((empty_folder / "reports/summary.json").read_text())
    passed = [name for name, vector in summary["vectors"].items() if vector["status"] == "passed"]
    assert 0 < len(passed) < len(summary["vectors"])
    avs("coverage", *passed, "--json", "out.json")
    assert summary["coverage"]["hit"] == json.loads((empty_folder / "out.json").read_text())["hit"]


@pytest.mark.parametrize("instruction", ["LDI", "FMUL", "TCMPS", "TGEMV"])
def test_the_sealed_counts_are_current(instruction):
    vectors = by_instruction(read_index(BUNDLED))[instruction]
    assert credit_of(BUNDLED, instruction, vectors) == read_credits(BUNDLED)[instruction]


def test_a_sealed_ranking_is_kept_only_while_the_code_that_made_it_stands(monkeypatch, tmp_path):
    vectors, sealed = by_instruction(read_index(BUNDLED))["J"], read_credits(BUNDLED)["J"]
    stale = sealed._replace(ranking="stale")
    assert credit_of(BUNDLED, "J", vectors, stale) == stale

    edited = shutil.copytree(smoke.__path__[0], tmp_path / "smoke")
    (edited / "cost.py").write_text("# Another cost.")
    monkeypatch.setattr(smoke, "__path__", [str(edited)])
    monkeypatch.setattr(crediting, "_counting_code", crediting._counting_code.__wrapped__)
    assert credit_of(BUNDLED, "J", vectors, stale).ranking == sealed.ranking


def test_the_example_in_the_manual_holds():
    exec("\n".join(code_blocks("coverage.md", "python")), {})

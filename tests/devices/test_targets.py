"""A device is judged on what it claims, and a small claim never looks like a large one."""

import json
from pathlib import Path

import pytest
from checkout import code_blocks
from test_excuses import wrapper
from test_whole_state import device

from avs.coverage.own import own_bins
from avs.dut_adapters.target import Target
from avs.inputs.target_file import read_target
from avs.suite.catalog import load_catalog, select

DIVIDERS = ["DIV", "DIVU"]


@pytest.fixture
def run(avs):
    def run(dut, *words, target=None):
        Path("target.yaml").write_text(json.dumps(target or {}))
        result = avs("run", "--dut", dut, "-n0", *words, *(["--target", "target.yaml"] if target else []))
        result.summary = json.loads(Path("reports/summary.json").read_text())
        return result

    return run


@pytest.mark.parametrize("key", ["units", "supports", "a hello"])
def test_a_small_device_is_conformant_to_its_small_claim(run, key):
    dut = wrapper(units=DIVIDERS) if key == "a hello" else wrapper()
    summary = run(
        dut, *DIVIDERS, "PROGRAM", "BSTART.VEC", "BSTART.SFU", target=None if key == "a hello" else {key: DIVIDERS}
    ).summary
    assert (summary["verdict"], summary["claim"]["statement"]) == ("conformant", "for DIV and DIVU")
    assert "covers 2 of PTO's 632 instructions (0.3%)" in summary["statement"]
    for name in "report.html", "summary.md", "junit.xml", "badge.svg":
        assert "for div and divu (0.3% of the instructions)" in Path("reports", name).read_text().lower()
    assert f"of the claim's {summary['coverage']['bins']:,} coverage bins" in Path("reports/summary.md").read_text()


def test_a_case_within_the_claim_must_pass(run):
    assert run(wrapper("stray_register", units=["DIV"]), "DIV").summary["verdict"] == "failed"


def test_a_vector_of_the_target_may_not_be_left_out(run):
    assert run(wrapper(units=DIVIDERS), "DIV").summary["verdict"] == "partial"


def test_a_claim_that_no_case_bears_out_says_so(run):
    target = {"units": ["DIV", "SETC.EQ", "TNOT"], "types": ["E2M3"]}
    usable = sorted(Target(units=tuple(target["units"])).repertoire.usable)
    summary = run(wrapper(), *usable, "PROGRAM", "BSTART.VEC", "BSTART.SFU", target=target).summary
    assert summary["verdict"] == "partial"
    assert "the target leaves no case for TNOT" in summary["caveats"]
    assert "the target leaves no case in E2M3" in summary["caveats"]
    assert any("and 95% is needed: BRU" in each for each in summary["caveats"])


def test_a_device_of_one_type_is_held_to_the_rules_that_are_written_in_others(run):
    summary = run(wrapper(), "TRELU", target={"units": ["TRELU"], "types": ["fp32"]}).summary
    assert summary["counts"]["cases"]["unsupported"] == 0 < summary["counts"]["cases_inapplicable"]
    assert summary["coverage"]["hit"] >= 0.95 * summary["coverage"]["bins"]
    assert summary["coverage"]["types"].keys() == {"FP32"}


def test_relative_names_need_no_type_that_the_device_lacks(run):
    """Neither the probe of its naming does, nor the tiles that fill the gaps in a hand."""
    dut, target = device("--names", "relative"), {"units": ["TADD"], "types": ["FP32"]}
    summary = run(dut, "TADD", target=target).summary
    assert (summary["tile_naming"], summary["exit_status"]) == ("relative", 0)
    assert summary["counts"]["cases"]["unsupported"] == 0


def test_a_unit_is_a_pattern():
    chosen = {entry.instruction for entry in select(load_catalog(), ["vec", "AMO"])}
    assert {"TADD", "CASW"} < chosen
    assert not {"ADD", "TLOAD"} & chosen


def test_the_manuals_target_is_read():
    Path("target.yaml").write_text(code_blocks("sign-off.md", "yaml")[0])
    repertoire = read_target("target.yaml").repertoire
    assert {"ADD", "LDI", "TADD"} < repertoire.named
    assert "TAND" not in repertoire.named


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lacks: []\nunits: [VECC]", "target.yaml:2: unknown instruction or unit 'VECC'; the nearest is 'VEC'"),
        ("lacks: []\ntypes: [FP61]", "target.yaml:2: unknown type 'FP61'; the nearest is 'FP16'"),
        ("lacks: []\nrelease: 0.58", "target.yaml:2: the release '0.58' is not known"),
        ("units: ALU, AGU", "write a list in brackets"),
        ("units: [ALU, *BSTART*]", "starts with * in quotes"),
        ("seen_through: memory", "leave seen_through out"),
        pytest.param("#" * 2**20 + "\n", "the limit of 1 MiB", id="large"),
        ("units: []", "may not be empty"),
        ("supports: [ADDD]", "ADDD"),
        ("units:", "units is blank"),
    ],
)
def test_a_slip_in_a_target_is_refused(avs, text, cause):
    Path("target.yaml").write_text(text)
    result = avs("run", "CSEL", "--target", "target.yaml")
    assert result.exit_code == 2
    assert cause in result.output


def test_a_conversion_to_a_type_outside_the_target_is_none_of_its_bins():
    points = {each.point for each in own_bins(Target(types=("FP16", "FP32")), ["TCVT"])}
    assert any("to FP16" in each for each in points)
    assert not any("to S8" in each for each in points)


@pytest.mark.parametrize(
    ("target", "name", "kept", "dropped"),
    [
        ({"units": ("ADD",)}, "ADD", "carry", "acrc-ends-bundle"),
        ({"lacks": frozenset(["faults"])}, "LDI", "RegDst", "it faults"),
        ({"lacks": frozenset(["definedness"])}, "TADD", "source-allocated", "source-defined"),
        ({"types": ("FP16",)}, "TLOAD", "16-bit elements", "32-bit elements"),
        ({"types": ("S8", "S32")}, "TMATMUL", " REQ8", "DEQF16"),
        ({"units": ("ALU",)}, "PROGRAM", "divide result is read as ALU left", "load data"),
    ],
)
def test_a_target_owns_just_the_bins_that_it_could_hit(target, name, kept, dropped):
    labels = "\n".join(each.label for each in own_bins(Target(**target), [name]))
    assert (kept in labels, dropped in labels) == (True, False)


def test_a_unit_does_not_claim_an_operation_that_needs_another_type():
    by_unit, by_name = (Target(units=(each,), types=("FP32",)) for each in ("SFU", "TROWARGMAX"))
    assert "TROWARGMAX" in by_name.repertoire.named - by_unit.repertoire.named


def test_only_a_unit_that_takes_shared_tiles_must_know_their_binding():
    needing = [each for each in ("VEC", "SFU", "TLSU", "CUBE") if "B.IOS" in Target(units=(each,)).repertoire.usable]
    assert needing == ["TLSU", "CUBE"]


def test_a_unit_without_faults_does_not_claim_what_only_traps():
    by_unit, by_name = (Target(units=(each,), lacks=frozenset(["faults"])) for each in ("SYS", "EBREAK"))
    assert "EBREAK" in by_name.repertoire.named - by_unit.repertoire.named


def test_a_hello_with_only_supports_stays_partial_and_is_told_how_to_claim(run):
    summary = run(wrapper(supports=["CSEL"]), "CSEL").summary
    assert (summary["verdict"], summary["claim"]) == ("partial", None)
    assert any("supports 1 of PTO's 632 instructions" in each and "`units`" in each for each in summary["caveats"])


def test_the_list_for_a_target_has_the_vectors_that_a_run_would_report(avs, run):
    reported = run(wrapper(), "TNOT", "CSEL", "ADD", target={"units": ["CSEL", "TNOT"], "types": ["FP16"]}).summary
    listed = avs("list", "TNOT", "CSEL", "ADD", "--target", "target.yaml").output
    assert {line.split()[0] for line in listed.splitlines()} == reported["vectors"].keys()
    assert " ADD" not in listed

"""A smoke run takes few cases, and any run can stop after some failures and be resumed."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from flawed_device import spec

from avs.coverage.model import Tally, coverage_model
from avs.coverage.own import own_bins
from avs.fit import in_types
from avs.host.private import Command
from avs.inputs.target_file import read_target
from avs.report import terminal
from avs.results import VectorResult
from avs.runner.stamps import device_files
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector

RUN = "avs", "run", "--no-allure-html"
MINE = "ACME-*", "--vectors", "my vectors"
SELECT, TILE, FAULT = "ACME-CSEL-SELECT-001", "ACME-TSEL-001", "ACME-CSEL-FAULT-001"
STOPPED = "the run was stopped after 1 failing vector, as --max-failures asked"


def exported(avs, *words):
    lines = avs("export", "--format", "jsonl", *words).stdout.splitlines()
    return [(line["id"].partition("/")[0], line["name"]) for line in map(json.loads, lines)]


def cases_run(out="reports"):
    vectors = json.loads(Path(out, "results.json").read_text())["vectors"]
    return [(vector["id"], case["name"]) for vector in vectors for case in vector.get("cases", ())]


def says_everywhere(words):
    names = "report.html", "summary.json", "summary.md", "junit.xml", "badge.svg"
    return all(words in Path("reports", name).read_text() for name in (*names, "allure-results/environment.properties"))


@pytest.mark.parametrize(
    "claim",
    [
        "units: [ADD, SUB, LDI, TAND]\ntypes: [FP16, S8]\ntile_naming: relative",
        "units: [LDI, ADDW]\nlacks: [faults]",
        "units: [TNEG]\ntypes: [FP16]\nshows: [pes]",
    ],
)
def test_a_smoke_run_reaches_nine_tenths_of_a_targets_bins_with_few_cases(avs, summary, claim):
    Path("target.yaml").write_text(claim)
    target = read_target("target.yaml")
    claimed = sorted(target.repertoire.named)
    words = *claimed, "--target", "target.yaml"
    assert avs(*RUN[1:], *words, "-n", "0", "--smoke").exit_code == 0
    taken, tally = set(cases_run()), Tally(coverage_model(target.isa))
    assert len(taken) < 0.75 * len(exported(avs, *words))
    assert taken == set(exported(avs, *words, "--smoke"))
    for entry in select(load_catalog(), claimed):
        for case in read_vector(entry.path).cases:
            if (entry.id, case.name) in taken:
                tally.add(in_types(case, target, entry.instruction))
    bins, coverage = set(own_bins(target, claimed)), summary()["coverage"]
    assert len(bins) <= coverage["bins"]
    assert 0.9 * coverage["bins"] <= coverage["hit"] <= len(bins & tally.hit)
    assert summary()["verdict"] == "partial"
    assert says_everywhere("smoke run")


def test_a_smoke_run_for_part_of_pto_tries_the_hazards_between_its_instructions(avs):
    Path("target.yaml").write_text("units: [ADD, ADDI, SUB, C.BSTART.STD, C.BSTOP]")
    assert any("-PROGRAM-" in vector for vector, _ in exported(avs, "PROGRAM", "--smoke", "--target", "target.yaml"))


def test_a_smoke_run_that_takes_every_vector_is_not_conformant(publish_run):
    assert publish_run().verdict == "conformant"
    run = publish_run(smoke=True)
    assert (run.verdict, run.exit_status, len(run.vectors)) == ("partial", 0, 3)
    assert [caveat.split(" takes")[0] for caveat in run.caveats] == ["a smoke run"]
    assert (SELECT, "not portable") not in cases_run()  # It hits what the case before it does.


def test_a_waiver_is_not_stale_because_a_smoke_run_spared_cases(publish_run):
    Path("waivers.yaml").write_text(f"waivers: [{{id: {SELECT}, reason: known}}]")
    assert publish_run(waivers="waivers.yaml").exit_status == 1
    assert publish_run(waivers="waivers.yaml", smoke=True).exit_status == 0


def test_shards_of_a_smoke_run_take_its_cases_and_merge_with_no_others(avs):
    for number in 1, 2:
        avs(*RUN[1:], "ADD", "SUB", "--smoke", "-n", "0", "--shard", f"{number}/2", "--out", f"s{number}")
    assert avs("report", "s1", "s2").exit_code == 0
    assert set(cases_run()) == set(exported(avs, "ADD", "SUB", "--smoke"))
    avs(*RUN[1:], "ADD", "SUB", "-n", "0", "--shard", "1/2", "--out", "s1")
    assert "different uses of --smoke" in avs("report", "s1", "s2").output


def test_programs_that_were_exported_for_a_smoke_run_are_graded_as_one(avs, summary):
    avs("export", "XOR", "ANDI", "--smoke", "--format", "elf", "--out", "farm", "-n", "1")
    for expected in Path("farm").glob("*.expected"):
        expected.rename(expected.with_suffix(".result"))
    assert avs("grade", "farm", "XOR", "-n", "0").exit_code == 0
    programs = json.loads(Path("farm/manifest.json").read_text())["programs"]
    cases = {(case["vector"], case["name"]) for program in programs for case in program["cases"]}
    assert set(cases_run()) == {case for case in cases if "XOR" in case[0]}
    assert "smoke run" in summary()["statement"]


def test_qualify_counts_what_only_a_spared_case_catches_as_missed(avs):
    def counts(*words):
        table = avs("qualify", "XORI", "--sample", "0.5", "-n", "1", *words).stdout.splitlines()
        return list(map(int, next(line for line in table if line.startswith("all ")).split()[1:3]))

    (caught, missed), whole = counts("--smoke"), counts()
    assert caught + missed == sum(whole)
    assert 0.8 * whole[0] < caught < whole[0]


def test_a_run_stops_after_so_many_failures_and_what_is_left_is_not_run(avs, summary, statuses):
    done = avs(*RUN[1:], *MINE, "--dut", spec("wrong-when-true"), "--max-failures", "1")
    assert done.exit_code == 1
    assert statuses() == {SELECT: "failed", TILE: "error", FAULT: "error"}
    assert (summary()["vectors"][TILE]["cause"], summary()["caveats"][0]) == ("not run", STOPPED)
    assert STOPPED in {
        error.get("message").partition(": ")[2] for error in ElementTree.parse("reports/junit.xml").iter("error")
    }
    assert "add --resume" in done.stdout


@pytest.mark.parametrize("target", ["{}", "units: [CSEL, FCVT]"])
def test_a_run_that_is_stopped_counts_the_vectors_that_a_whole_one_does(python, summary, target):
    Path("target.yaml").write_text(target)
    words = (
        *RUN,
        "*-CSEL-*",
        "*-FCVT-0590-*",
        "*-FMIN-DECODE-*",
        "--target",
        "target.yaml",
        "--dut",
        "bug:csel-reversed",
    )
    python(*words)
    whole = summary()["vectors"].keys()
    python(*words, "--max-failures", "1")
    assert (summary()["vectors"].keys(), summary()["caveats"][0]) == (whole, STOPPED)


def test_one_workers_failure_stops_the_others(python, summary):
    Path("slow").mkdir()
    for number in range(200):
        wanted = int(number == 1)
        case = f"{{name: c, run: 'csel a0, a1, a2, ->a3', expect: {{a3: {wanted}}}}}"
        Path(f"slow/{number:03}.yaml").write_text(f"id: SLOW-{number:03}\ncases: [{case}]")
    done = python(*RUN, "SLOW-*", "--vectors", "slow", "--dut", spec("slow"), "-n", "2", "--max-failures", "1")
    counts = summary()["counts"]["vectors"]
    assert (done.returncode, counts["failed"], summary()["caveats"][0]) == (1, 1, STOPPED)
    assert counts["passed"] < 20  # Each worker has been dealt 25 at the start.


@pytest.fixture
def stopped(avs):
    """A run that stopped at its first failure. Its device starts from a script, and appends to a log."""
    Path("build").mkdir()
    Path("build/sim").write_text(f'#!/bin/sh\nexec {spec("wrong-when-true")[5:]} "$@" $AVS_TEST_FLAW\n')
    Path("sim.sh").write_text('#!/bin/sh\necho started >> "$1"\n"$(dirname "$0")/build/sim"\n')
    Path("target.yaml").write_text("lacks: [fault-codes]")
    for name in "build/sim", "sim.sh":
        Path(name).chmod(0o755)
    for name in "log.txt", "settings.ini":
        Path(name).touch()
    words = *RUN[1:], *MINE, "--dut", "exec:./sim.sh log.txt settings.ini", "--target", "target.yaml"
    assert avs(*words, "--max-failures", "1").exit_code == 1
    return words


def test_a_resumed_run_keeps_its_failures_and_runs_only_the_rest(avs, stopped, summary, statuses):
    before = json.loads(Path("reports/results.json").read_text())["vectors"][1]
    assert avs(*stopped, "--resume").exit_code == 1
    assert statuses() == {SELECT: "failed", TILE: "passed", FAULT: "passed"}
    assert json.loads(Path("reports/results.json").read_text())["vectors"][1] == before
    assert len(summary()["resumed"]) == 1
    assert says_everywhere("resumed")
    assert "nothing to resume" in avs(*stopped, "--resume").output


def test_a_run_is_not_resumed_if_anything_that_its_results_rest_on_has_changed(avs, stopped, monkeypatch):
    def refusal(*more):
        done = avs(*stopped, "--resume", *more)
        assert (done.exit_code, Path("reports/results.json").read_bytes()) == (2, results)
        return done.output

    def append(name, text):
        Path(name).write_text(Path(name).read_text() + text)

    results = Path("reports/results.json").read_bytes()
    assert "command is not the same" in refusal("--dut", "exec:./sim.sh log.txt")
    assert "command is not the same" in refusal("--dut", "model")
    assert "`smoke` is not the same" in refusal("--smoke")
    monkeypatch.setenv("AVS_TEST_FLAW", "renamed")
    assert "describes itself differently" in refusal()
    append("settings.ini", "fast = yes")
    assert "settings.ini has changed" in refusal()
    append("build/sim", "# rebuilt")
    assert "build/sim has changed" in refusal()
    append("my vectors/tile.yml", "# edited")
    assert "the vectors have changed" in refusal()
    append("target.yaml", "\ntile_naming: absolute")
    assert "the target has changed" in refusal()


def test_a_bad_exit_before_the_resumption_is_not_forgotten(avs, stopped, summary, monkeypatch):
    monkeypatch.setenv("AVS_TEST_FLAW", "bad-exit")
    avs(*stopped, "--max-failures", "1")
    monkeypatch.delenv("AVS_TEST_FLAW")
    avs(*stopped, "--resume")
    assert summary()["resumed"]
    assert summary()["caveats"][0].startswith("the device failed outside the cases")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_was_killed_is_resumed(avs, summary, statuses, number):
    words = *RUN, *MINE, "--dut", spec("hang-once")
    with subprocess.Popen([sys.executable, "-m", *words], stdout=subprocess.DEVNULL) as run:
        while not Path("hanging").exists() and run.poll() is None:
            time.sleep(0.02)
        os.kill(run.pid, number)
    (journal,) = Path(".avs-private").glob("*/.avs-journal")
    journal.write_bytes(journal.read_bytes() + b'{"seconds":1,"deliv')
    resumed = time.time()
    assert avs(*words[1:], "--resume").exit_code == 0
    assert statuses() == dict.fromkeys([SELECT, TILE, FAULT], "passed")
    vectors = json.loads(Path("reports/results.json").read_text())["vectors"]
    assert [vector["id"] for vector in vectors if vector["started"] < resumed] == [SELECT]
    assert not journal.exists()


@pytest.mark.parametrize(
    ("dut", "known"),
    [
        ("python:sim:Device", {"sim.py", "core/alu.py", "core/__init__.py", "build/sim", "build/libsim.so"}),
        ("elf:build/sim --rom=rom.hex {elf} {result}", {"build/sim", "build/libsim.so", "rom.hex"}),
        ("cocotb:rtl/design.toml", {"rtl/design.toml", "rtl/top.sv", "rtl/inc/a.svh", "rtl/driver.py"}),
    ],
)
def test_the_files_of_a_device_are_found(workplace, dut, known):
    design = 'sources = ["top.sv"]\nincludes = ["inc"]\ndriver = "driver:Driver"'
    texts = {
        "sim.py": "from core import alu\nrun('build/sim', 'rom.hex')",
        "build/sim": "\0",
        "rtl/design.toml": design,
    }
    for name in {*known, *texts, "rom.hex", "unrelated.py"}:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(texts.get(name, ""))
    Path("build/sim").chmod(0o755)
    files = map(Path, device_files(Command(dut, {})))
    assert {str(file.relative_to(workplace)) for file in files if file.is_relative_to(workplace)} == known


def test_progress_in_a_log_gives_the_time_left_by_the_size_of_what_is_left(monkeypatch, capsys):
    now = [0]
    for clock in "time", "monotonic":
        monkeypatch.setattr(time, clock, lambda: now[0])
    progress = terminal.Progress({"A": 100, "B": 1, "C": 599})
    for name, now[0] in ("A", 10), ("B", 11), ("C", 70):
        progress.advance(VectorResult(name, left_out=1))
    assert capsys.readouterr().out.splitlines() == [
        "[ 33%] 1 of 3 vectors, 10.0 s, about 00:01:00 left",
        "[100%] 3 of 3 vectors, 3 with no case for this run, 70.0 s",
    ]

"""The files that a run leaves, and the commands that read them."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml
from checkout import code_blocks
from flawed_device import HOSTILE

from avs.options import Profile, Shard
from avs.report.folder import ReportFolder
from avs.report.publish import publish
from avs.report.stored import read_run
from avs.report.terminal import failure_lines
from avs.report.verdict import Assessment

SELECT, FAULT, TILE = "ACME-CSEL-SELECT-001", "ACME-CSEL-FAULT-001", "ACME-TSEL-001"


def allure_tests(out):
    return [json.loads(path.read_text()) for path in Path(out, "allure-results").glob("avs-*-result.json")]


def everything_in(out):
    return {str(path.relative_to(out)): path.read_text() for path in Path(out).rglob("*") if path.is_file()}


def test_every_form_agrees_on_the_counts(publish_run, avs, summary):
    run = publish_run("wrong-when-true", "crash-on-fault", info={"supports": ("CSEL",)})
    jsonschema.validate(summary(), json.loads(avs("schema", "summary").output))
    assert run.counts["vectors"] == {"passed": 0, "unsupported": 1, "waived": 0, "failed": 1, "error": 1}
    assert run.counts["cases"] == {"passed": 2, "unsupported": 1, "waived": 0, "failed": 1, "error": 1}

    junit = ElementTree.parse(run.out / "junit.xml").getroot()
    assert [junit[0].get(key) for key in ("tests", "failures", "errors", "skipped")] == ["3", "1", "1", "1"]
    tags = {case.get("name"): case[0].tag for case in junit.iter("testcase")}
    assert tags == {SELECT: "failure", FAULT: "error", TILE: "skipped"}

    tests = {test["name"]: test for test in allure_tests(run.out)}
    assert {name: test["status"] for name, test in tests.items()} == {
        SELECT: "failed",
        FAULT: "broken",
        TILE: "skipped",
    }
    assert {"name": "suite", "value": "CSEL"} in tests[SELECT]["labels"]
    assert {"name": "parentSuite", "value": "scalar"} in tests[SELECT]["labels"]
    cases, difference = (
        (run.out / "allure-results" / each["source"]).read_text() for each in tests[SELECT]["attachments"]
    )
    assert "passed      false [0]" in cases
    assert "a3: expected 0xaa, got 0xab" in difference

    markdown = (run.out / "summary.md").read_text()
    assert "| Vectors | 0 | 1 | 0 | 1 | 1 | 3 |\n| Cases | 2 | 1 | 0 | 1 | 1 | 5 |" in markdown
    assert ElementTree.parse(run.out / "badge.svg").getroot().get("aria-label").endswith("failed, 0/3 passed")


def test_what_is_printed_does_not_grow_with_the_failures(publish_run):
    Path("many").mkdir()
    for number in range(60):
        Path(f"many/{number}.yaml").write_text(Path("my vectors/select.yaml").read_text().replace("001", f"N{number}"))
    run = read_run(publish_run("wrong-when-true", vectors=("many",)).out)
    printed = "\n".join(failure_lines(Assessment(run)))
    assert (printed.count("rerun:"), printed.count("FAILED")) == (10, 40)
    assert printed.endswith("and 21 more vectors; the report lists them all")


def test_a_devices_text_stays_text(publish_run, avs):
    run = publish_run("crash-on-fault", HOSTILE, info={"name": HOSTILE, "notes": (HOSTILE,)}, publish_details=True)
    files = everything_in(run.out)
    assert "<script>window.hacked=1</script>" in "".join(ElementTree.fromstring(files["junit.xml"]).itertext())
    assert "<script>window" not in files["report.html"]
    assert r"\<script\>window.hacked=1\</script\>\<img src=x\> \]\]\> \& \| \[a\](b)" in files["summary.md"]
    assert all("=" in line for line in files["allure-results/environment.properties"].splitlines())
    printed = avs("report", "reports", "--publish-details").output + avs("compare", "reports", "reports").output
    assert r"\x1b[31m\x00" in printed
    assert not [name for name, text in files.items() if "\x1b" in text or "\x00" in text]


def test_a_run_replaces_its_own_files_and_no_others(publish_run, avs):
    publish_run("wrong-when-true")
    mine = [Path("reports", name) for name in ("notes.txt", "allure-results/x-result.json", "allure-results/avs-x.txt")]
    for path in mine:
        path.write_text("{}")
    run = publish_run(patterns=("TSEL",))
    assert [test["name"] for test in allure_tests(run.out)] == [TILE]
    assert not [name for name, text in everything_in(run.out).items() if SELECT in text and name != "history.json"]
    assert all(path.exists() for path in mine)

    ReportFolder(Path("reports")).withdraw()
    assert not Path("reports/summary.json").exists()
    assert avs("report", "reports/earlier-results.json").exit_code == 0
    assert Path("reports/summary.json").exists()
    assert not Path("reports/earlier-results.json").exists()


def test_runs_at_once_leave_one_whole_set_of_reports(publish_run, summary):
    runs = [read_run(publish_run(out=name, patterns=(name,)).out) for name in ("CSEL", "TSEL")]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda run: publish(Assessment(run), Path("both")), runs * 3))
    names = set(summary("both")["vectors"])
    assert names == {test["name"] for test in allure_tests("both")} == {v.id for v in read_run(Path("both")).vectors}


def test_allure_gets_the_history_of_earlier_runs_once(publish_run, avs):
    for flaws in ["wrong-when-true"], [], []:
        run = publish_run(*flaws)
    avs("report", "reports")
    (test,) = (test for test in allure_tests(run.out) if test["name"] == SELECT)
    history = json.loads((run.out / "allure-results/history/history.json").read_text())
    assert [item["status"] for item in history[test["historyId"]]["items"]] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ('mkdir -p page; echo "$1 $ALLURE_NO_ANALYTICS" > page/index.html; echo 2.46.0', "generate true\n"),
        ('mkdir -p page; echo "$1 $ALLURE_NO_ANALYTICS" > page/index.html; echo 3.18.0', "allure2 true\n"),
        ("echo no java >&2; exit 3", "exited with status 3: no java"),
    ],
)
def test_an_allure_command_is_used_without_analytics_and_cannot_spoil_a_run(publish_run, monkeypatch, script, said):
    assert "npm install -g allure" in publish_run().lines[-1]
    Path("allure").write_text(f"#!/bin/sh\n{script}\n")
    Path("allure").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=":")
    run = publish_run()
    assert said in everything_in(run.out).get("allure.html", run.lines[-1])
    assert run.verdict == "conformant"


def test_reports_are_rebuilt_alike_from_the_stored_results_alone(publish_run, avs):
    before = everything_in(publish_run("mirrored").out)
    Path("copy").mkdir()
    shutil.copy("reports/results.json", "copy")
    assert avs("report", "copy").exit_code == 1
    assert everything_in("copy") == before


def test_merged_shards_equal_one_run(publish_run, avs, summary):
    for flaws, verdict in (["mirrored"], "failed"), ([], "conformant"):
        whole = publish_run(*flaws, out="whole")
        parts = [publish_run(*flaws, out=f"s{n}", shard=Shard(n, 3)) for n in (1, 2, 3)]
        assert Counter(part.verdict for part in parts)["conformant"] == 0
        assert avs("report", "s3", "s1", "s2").exit_code == whole.exit_status
        assert summary()["verdict"] == verdict
        assert all(summary()[key] == getattr(whole, key) for key in ("vectors", "counts", "digest", "statement"))

    result = avs("report", "s1", "s3")
    assert (result.exit_code, summary()["verdict"]) == (2, "partial")
    assert "1 shard of 3 missing: 2/3" in result.output


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"info": {"version": "2.2"}}, "different devices"),
        ({"dut": "exec:sim --other"}, "different device commands"),
        ({"patterns": ("CSEL",)}, "different vectors"),
        ({"profile": Profile.PORTABLE}, "different profiles"),
        ({"shard": Shard(2, 3)}, "different numbers of shards"),
        ({"shard": Shard(1, 2)}, "a and b both hold shard 1/2"),
        ({"shard": None}, "b was not run with --shard"),
    ],
)
def test_shards_of_different_runs_are_refused(publish_run, avs, second, message):
    publish_run(out="a", shard=Shard(1, 2))
    publish_run(**{"out": "b", "shard": Shard(2, 2)} | second)
    result = avs("report", "a", "b")
    assert result.exit_code == 2
    assert message in result.output
    assert not Path("reports").exists()


def test_damaged_results_are_refused(publish_run, avs):
    results = publish_run().out / "results.json"
    results.write_bytes(results.read_bytes()[:-40])
    for words in ("report", "reports"), ("compare", "reports", "reports"):
        result = avs(*words)
        assert result.exit_code == 2
        assert "reports/results.json: not the results of a run, or damaged" in result.output


def test_compare_lists_what_changed(publish_run, avs):
    publish_run("wrong-when-true", out="old", patterns=("CSEL",))
    publish_run(out="fixed")
    publish_run(out="fewer", patterns=(FAULT,))
    publish_run("wrong-when-true", "wrong-when-false", out="worse", patterns=("CSEL",))
    publish_run(out="narrower", info={"supports": ("CSEL",)})

    result = avs("compare", "old", "fixed/summary.json")
    assert result.exit_code == 0
    for part in f"Fixes (1):\n  {SELECT}  failed -> passed", f"Added (1):\n  {TILE}":
        assert part in result.output
    assert f"{SELECT}  passed -> failed" in avs("compare", "fixed", "old").output
    for old, new, change in [
        ("old", "fewer", f"{SELECT}  failed -> not in the run"),
        ("old", "worse", f"{SELECT}  failed -> failed  wrong value: false [0]"),
        ("fixed", "narrower", f"{TILE}  passed -> unsupported"),
    ]:
        result = avs("compare", old, new)
        assert result.exit_code == 1
        assert f"Regressions (1):\n  {change}" in result.output


def test_the_publishing_recipe_makes_a_site_from_a_failing_run(publish_run, monkeypatch):
    workflow = yaml.safe_load(code_blocks("reports.md", "yaml")[0])
    (script,) = (step["run"] for step in workflow["jobs"]["publish"]["steps"] if "avs report" in step.get("run", ""))
    for number in 1, 2:
        Path(f"shards/shard-{number}").mkdir(parents=True)
        shutil.copy(publish_run("mirrored", shard=Shard(number, 2)).out / "results.json", f"shards/shard-{number}")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "job.md")
    subprocess.run(["sh", "-ec", f'avs() {{ "$0" -m avs "$@"; }}\n{script}', sys.executable], check=True)
    assert "The device failed 1 of 3 vectors" in Path("site/index.html").read_text()
    assert TILE in Path("job.md").read_text()

"""What users stored with release 0.1.0 opens whole.

`avs run` of that release made `reports.tar.xz` in the fixture's folder, and `avs run --profile portable` the whole run.
The vectors are some of its own, under new IDs.
"""

import json
import lzma
import re
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest
from as_a_user import avs, contents, holding, summary

STORED = Path(__file__).with_name("stored_by_0_1_0")
SECRET = "hunter2"
TAGS = "undefined-elements memory-bound tile-capacity absolute-tiles default-dimensions after-trap version-specific"


@pytest.fixture(autouse=True)
def _stored(empty_folder):
    shutil.copytree(STORED, empty_folder, dirs_exist_ok=True)
    subprocess.run(["tar", "-xf", "reports.tar.xz"], check=True)


def outcome(of):
    assert of["counts"].pop("cases_inapplicable", 0) == 0
    return {name: (each["status"], each["counts"], each.get("cause")) for name, each in of["vectors"].items()}, *(
        of[key] for key in ("verdict", "statement", "caveats", "counts", "digest", "waivers", "suite", "started")
    )


def test_results_make_the_same_report_without_their_command_or_logs():
    stored = summary()
    jsonschema.validate(stored, json.loads(avs("schema", "summary").stdout))
    assert holding(SECRET)
    assert avs("report", "reports", "--out", "whole", "--publish-details").returncode == 1
    assert summary("whole")["vectors"] == stored["vectors"]
    assert avs("compare", "reports/summary.json", "whole").returncode == 0

    assert avs("report", "reports").returncode == 1
    assert outcome(summary()) == outcome(stored)
    assert not holding(SECRET)


def test_the_config_the_waivers_and_the_vectors_run():
    text = "".join(path.read_text() for path in Path("vectors").iterdir())
    assert all(word in text for word in (*TAGS.split(), "numeric-profile", "handled_traps", "T#2"))
    stored = summary()
    avs("run", "--dut", "model", "--out", "now")
    now = summary("now")
    assert (now["waivers"], now["options"]["timeout"]) == (stored["waivers"], 30)
    assert {name: each["cases"] for name, each in now["vectors"].items()} == {
        name: each["cases"] for name, each in stored["vectors"].items()
    }
    causes = {name: each["cause"] for name, each in now["vectors"].items() if each["status"] != "passed"}
    assert causes == {"OLD-TILE-TABS-ALIAS-001": "stale waiver"}


def test_the_next_run_takes_over_the_folder_and_loses_nothing():
    before = contents()
    assert "did not start" in avs("run", "--failed", "--dut", "exec:false").output
    assert contents() == before

    done = avs("run", "OLD-FSU-*", "--dut", "model")
    assert done.returncode == 0
    assert not holding(SECRET)
    assert len(json.loads(Path("reports/history.json").read_text())["runs"]) == 2
    moved = contents(re.search(r"moved: .* to (\S+)", done.stdout)[1]).values()
    assert [path.name for path, content in before.items() if content and content not in moved] == ["history.json"]


def test_a_users_file_in_the_folder_stays():
    Path("reports/junit.xml").write_text("<testsuites/>")
    before = contents()
    assert avs("run", "OLD-FSU-*", "--dut", "model").returncode == 2
    assert contents() == before


def keep(run):
    pass


def count_five(run):
    run["suite"]["vectors"] = 5
    del run["vectors"][5:]


def drop_a_case(run):
    run["vectors"][-1]["cases"].pop()


def claim_the_full_profile(run):
    run["options"]["profile"] = "full"
    for vector in run["vectors"]:
        vector.pop("left_out", None)


@pytest.mark.parametrize("edit", [keep, count_five, drop_a_case, claim_the_full_profile])
def test_a_whole_run_keeps_its_verdict_only_as_it_was(edit):
    run = json.loads(lzma.decompress(Path("whole-portable-run.json.xz").read_bytes()))
    edit(run)
    Path("run.json").write_text(json.dumps(run))
    avs("report", "run.json", "--out", "again")
    assert (summary("again")["verdict"] == "self-check") is (edit is keep)

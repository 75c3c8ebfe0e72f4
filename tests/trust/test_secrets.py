"""What is published has neither the device's arguments nor its words, and what rests on them still works."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from as_a_user import AVS, avs, device, holding, summary

SECRET = "zq7"
VECTOR = "PTO-AVS-SCALAR-CSEL-SELECT-001"
BLURTING = device("blurt", "--pass", SECRET, f'{{"token":"{SECRET}"}}', f"X-Api-Key:{SECRET}", SECRET)


def rerun_line(text):
    return shlex.split(re.search(r"rerun: avs (.*)", text)[1])


def published_rerun_line():
    return rerun_line("".join(ElementTree.parse("reports/junit.xml").getroot().itertext()))


def test_arguments_and_logs_are_shown_and_kept_but_not_published(monkeypatch):
    monkeypatch.setenv("DB_PASS", "xk9")
    done = avs("run", VECTOR, "--dut", BLURTING)
    assert not holding(SECRET) + holding("xk9")
    assert summary()["options"]["dut"].startswith(f"private:exec:{Path(sys.executable).name}@")
    assert f"{SECRET} xk9" in done.stdout
    assert f"{SECRET} xk9" in Path(re.search(r"private: (\S+)", done.stdout)[1]).read_text()

    avs("report", "reports", "--publish-details")
    assert Path("reports/report.html") in holding(f"{SECRET} xk9")
    avs("report", "reports")
    assert not holding(SECRET)


@pytest.mark.parametrize("kind", ["python", "elf"])
def test_no_kind_of_device_has_its_arguments_or_folders_published(kind):
    Path(SECRET).mkdir()
    Path(SECRET, "mine.py").write_text(
        "from avs.dut_adapters.builtin import ModelDevice\n"
        "class Mine(ModelDevice):\n    def __init__(self, argument, pin): pass\n"
    )
    Path(SECRET, "sim").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m avs simulate "$1" "$2"\n')
    Path(SECRET, "sim").chmod(0o755)
    words = {
        "python": [f"python:{SECRET}/mine.py:Mine:{SECRET}", "--dut-option", f"pin={SECRET}"],
        "elf": [f"elf:{SECRET}/sim {{elf}} {{result}} {SECRET}", "--dut-option", "lacks=low-memory,traps,tiles"],
    }
    assert avs("run", VECTOR, "--dut", *words[kind]).returncode == 0
    assert not holding(SECRET)


def test_a_published_rerun_line_works_where_the_run_was_made_and_nowhere_else():
    avs("run", VECTOR, "--dut", BLURTING)
    words = published_rerun_line()
    assert SECRET not in str(words)
    assert SECRET in avs(*words).stdout
    assert avs("run", VECTOR, "--failed", "--dut", BLURTING).returncode == 1
    assert not holding(SECRET)
    shutil.rmtree(".avs-private")
    assert "give the device's own command" in avs(*words).output
    Path("avs.yaml").write_text(f"dut: |-\n  {BLURTING}\n")
    assert avs(*words).returncode == 1


def test_pytests_own_reports_have_no_secret():
    command = [sys.executable, "-m", "pytest", "--avs", "-k", VECTOR, "--dut", BLURTING, "-pno:cacheprovider"]
    done = subprocess.run([*command, "--junitxml=ci/junit.xml", "--alluredir=ci"], capture_output=True, text=True)
    assert (done.returncode, SECRET in done.stdout) == (1, True)
    assert not holding(SECRET, "ci") + holding(SECRET)


def test_shards_are_merged_only_if_their_real_commands_agree():
    for out, shard, core in ("a", "1/2", "big"), ("b", "2/2", "big"), ("c", "2/2", "little"):
        avs("run", "CSEL", "--dut", f"exec:env CORE={core} {shlex.join(AVS)} serve", "--shard", shard, "--out", out)
    assert "different device commands" in avs("report", "a", "c").output
    Path("b").rename("from another machine")
    assert avs("report", "a", "from another machine").returncode == 0
    assert not holding("CORE=")


def test_the_rerun_line_of_a_graded_failure_grades_it_again():
    avs("export", "*CSEL-SE*", "--format", "elf", "--out", "farm", "--dut-option", "lacks=low-memory,traps,tiles")
    for program in Path("farm").glob("*.expected"):
        if not program.name.startswith(VECTOR):
            shutil.copy(program, program.with_suffix(".result"))
    words = rerun_line(avs("grade", "farm", "--name", "my board").stdout)
    assert words[:3] == ["grade", "farm", VECTOR]
    assert avs(*words).returncode == 1
    assert (list(summary("reports/rerun")["vectors"]), summary("reports/rerun")["device"]["name"]) == (
        [VECTOR],
        "my board",
    )

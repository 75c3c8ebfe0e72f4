"""`avs grade` takes no old result for a new one."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

VECTORS = "*-CSEL-DECODE-*"


def export(avs, folder):
    options = "--format", "elf", "--dut-option", "lacks=low-memory,traps,tiles", "-n", 1
    assert avs("export", VECTORS, *options, "--out", folder).exit_code == 0
    return Path(folder)


def run_programs(folder, pattern="*"):
    """As a right and deterministic simulator does."""
    for expected in folder.glob(f"{pattern}.expected"):
        expected.with_suffix(".result").write_bytes(expected.read_bytes())


def grade(folder, *more):
    command = [sys.executable, "-m", "avs", "grade", str(folder), "--no-allure-html", *more]
    process = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert "Traceback" not in process.stdout
    return process.returncode, process.stdout


@pytest.fixture
def graded(avs, empty_folder):
    farm = export(avs, "farm")
    run_programs(farm)
    assert grade(farm)[0] == 0
    return farm


def test_results_are_graded_twice_only_on_request(graded):
    status, output = grade(graded)
    assert status == 2
    assert "--again" in output
    assert grade(graded, "--again")[0] == 0
    assert grade(graded, "--out", "elsewhere")[0] == 2


def test_every_result_must_be_written_again_though_its_bytes_are_the_same(graded):
    run_programs(graded, "canary.*")
    status, output = grade(graded)
    assert status == 2
    assert "such as PTO-AVS-" in output
    run_programs(graded)
    assert grade(graded, "-n", "2")[0] == 0


@pytest.mark.parametrize("copy", [shutil.copy2, shutil.copy], ids=["with its times", "without"])
def test_a_copy_of_the_folder_is_no_newer(graded, copy):
    twin = shutil.copytree(graded, Path("twin"), copy_function=copy)
    assert grade(twin)[0] == 2
    time.sleep(0.2)
    run_programs(twin)
    assert grade(twin)[0] == 0


def test_the_results_of_one_export_do_not_stand_for_the_next(avs, graded):
    second = export(avs, "second")
    for result in graded.glob("*.result"):
        shutil.copy(result, second)
    status, output = grade(second)
    assert status == 2
    assert "completion mark" in output


def test_a_program_struck_from_the_manifest_is_no_pass(avs, empty_folder):
    farm = export(avs, "farm")
    run_programs(farm)
    manifest = json.loads((farm / "manifest.json").read_text())
    manifest["programs"].pop()
    (farm / "manifest.json").write_text(json.dumps(manifest))
    status, output = grade(farm)
    assert status == 1
    assert "lists no program" in output

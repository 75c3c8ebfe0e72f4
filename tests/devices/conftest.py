"""Runs `avs run` as a user would, in an empty folder."""

import json
import subprocess
import sys

import pytest

# Every device is asked for three cases of each vector, and misbehaves on the second.
VECTOR = """
id: {id}
instruction: CSEL
given: {{a1: 0xaa, a2: 0xbb}}
run: csel a0, a1, a2, ->a3
cases:
  - {{name: before, expect: {{a3: 0xbb}}}}
  - {{name: victim, {victim}}}
  - {{name: after, expect: {{a3: 0xbb}}}}
"""
SELECTS = "given: {a0: 1}, expect: {a3: 0xaa}"
FAULTS = 'run: "csel a0, a1, t#1, ->a3", expect: {fault: IllegalInstruction}'


class Run:
    def __init__(self, process, out):
        self.status, self.output = process.returncode, process.stdout + process.stderr
        assert "Traceback" not in self.output
        if out.exists():  # A device that never starts leaves no reports.
            self.summary = json.loads((out / "summary.json").read_text())
            self.vectors = self.summary["vectors"]


def command_for(folder, dut, *words, vectors=()):
    """Given names, the run is of one small vector for each."""
    for name in vectors:
        victim = FAULTS if "fault" in name else SELECTS
        (folder / "mine").mkdir(exist_ok=True)
        (folder / "mine" / f"{name}.yaml").write_text(VECTOR.format(id=f"MY-{name.upper()}", victim=victim))
    selection = ["MY-*", "--vectors", "mine"] if vectors else []
    return [
        sys.executable,
        "-m",
        "avs",
        "run",
        "--dut",
        dut,
        "--no-allure-html",
        "--publish-details",
        *selection,
        *words,
    ]


@pytest.fixture(autouse=True)
def _workplace(empty_folder):
    """Every test here works in one."""


@pytest.fixture
def avs_command(tmp_path):
    return lambda *words, **options: command_for(tmp_path, *words, **options)


@pytest.fixture
def avs_run(tmp_path, avs_command):
    def run(*words, **options):
        process = subprocess.run(avs_command(*words, **options), capture_output=True, text=True, timeout=600)
        return Run(process, tmp_path / "reports")

    return run


@pytest.fixture
def avs_process():
    """Any command, for one that may leave no reports. Its `stdout` has its stderr too."""

    def call(*words):
        command = [sys.executable, "-m", "avs", *words]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300)
        assert "Traceback" not in done.stdout
        return done

    return call


@pytest.fixture(params=["-n0", "-n2"], ids=["serial", "xdist"])
def workers(request):
    return request.param

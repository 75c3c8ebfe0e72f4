"""`python:` and entry points, and the two devices that docs/devices.md shows."""

import os
import shlex
import sys
from pathlib import Path

import pytest
from checkout import example_files, vector_count

from avs.dut_adapters.device import DeviceUnavailableError, Settings
from avs.dut_adapters.registry import open_device

ADAPTER = """
import os, time
from avs.dut_adapters.device import Device, DeviceInfo
from avs.model import Outcome, run

class Sim(Device):
    def __init__(self, argument="", trace_level=""):
        print("starting")
        self.info = DeviceInfo("sim", argument + trace_level)

    def run(self, requests):
        (request,) = requests
        outcome = run(request.state, request.program)
        match request.id.lower():
            case "my-raise-for-fault/2": raise KeyError("no such register")
            case "my-exit/2": raise SystemExit
            case "my-hang/2": time.sleep(600)
            case "my-bare/2": return outcome
            case "my-none/2": return []
            case "my-two/2": return [outcome, outcome]
            case "my-dict/2": return [outcome._asdict()]
            case "my-no-state/2": return [outcome._replace(state={})]
            case "my-print/2": print("{}"), os.write(1, b"{}")
            case "my-mutate/2":
                request.state.gpr[7] = outcome.state.gpr[7] = 1
        return [outcome]

class Nameless(Device):
    run = None
"""
MISDEEDS = {
    "raise-for-fault": "KeyError: 'no such register' (at adapter.py:15)",
    "exit": "exited with status 0",
    "hang": "no line came in 3 s",
    "bare": "run() must yield its replies",
    "none": "run() gave no reply",
    "two": "run() gave several replies",
    "dict": "run() gave a dict, not an Outcome",
    "no-state": "run() gave an Outcome of (int, NoneType, dict)",
    "mutate": "a5: expected",
}


def from_guide(name):
    text = example_files("devices.md")[name]
    Path(name).write_text(text)
    return text


def test_the_guides_program_passes_and_its_bug_is_caught(avs_run):
    text, dut = from_guide("sim.py"), f"exec:{shlex.quote(sys.executable)} sim.py"
    done = avs_run(dut, "CSEL", "-n0")
    assert done.status == 0
    assert {vector["status"] for vector in done.vectors.values()} == {"passed"}
    Path("sim.py").write_text(text.replace("== 3:", ">= 2:"))
    assert avs_run(dut, "*CSEL-MODIFIER*", "-n0").status == 1


def test_the_guides_class_is_short_and_passes(avs_run):
    assert len(from_guide("adapter.py").splitlines()) < 25
    done = avs_run("python:adapter.py:MySim", "CSEL", "TSEL", "-n0")
    assert (done.status, len(done.vectors)) == (0, vector_count("CSEL", "TSEL"))
    cases = done.summary["counts"]["cases"]
    assert cases["unsupported"] < cases["passed"] / 500  # A rare case needs another instruction too.


def test_each_misdeed_is_blamed_on_its_case_and_printing_is_harmless(avs_run, workers):
    Path("adapter.py").write_text(ADAPTER)
    done = avs_run("python:adapter:Sim", workers, "--timeout=3", vectors=[*MISDEEDS, "print"])
    assert done.status == 1
    assert done.vectors["MY-PRINT"]["status"] == "passed"
    for name, message in MISDEEDS.items():
        vector = done.vectors[f"MY-{name.upper()}"]
        assert (name, vector["counts"]["passed"]) == (name, 2)
        assert message in vector["message"]


def test_an_installed_adapter_is_found_by_name_and_given_its_argument_and_options(avs_run, monkeypatch):
    Path("site/acme-1.dist-info").mkdir(parents=True)
    Path("site/acme-1.dist-info/METADATA").write_text("Name: acme\nVersion: 1\n")
    Path("site/acme-1.dist-info/entry_points.txt").write_text("[avs.devices]\nacme-sim = acme:Sim\n")
    Path("site/acme.py").write_text(ADAPTER)
    monkeypatch.setenv("PYTHONPATH", str(Path("site").resolve()), prepend=os.pathsep)
    done = avs_run("acme-sim:big:", "--dut-option", "trace-level=2", "-n0", vectors=["a"])
    assert (done.status, done.summary["device"]["version"]) == (0, "big:2")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("python:adapter", "write python:MODULE:CLASS"),
        ("python:absent.py:Sim", "there is no file absent.py"),
        ("python:absent:Sim", "No module named 'absent'"),
        ("python:adapter:Absent", "has no attribute 'Absent'"),
        ("python:adapter:Outcome", "Outcome is not a subclass"),
        ("python:adapter:Nameless", "must have an attribute such as: info"),
        ("python:my files/broken.py:Sim", r"broken.py:1: in <module>: 1 / 0\nZeroDivisionError"),
    ],
)
def test_a_class_that_cannot_be_loaded_says_why(spec, message):
    Path("adapter.py").write_text(ADAPTER)
    Path("my files").mkdir()
    Path("my files/broken.py").write_text("1 / 0")
    with pytest.raises(DeviceUnavailableError, match=message):
        open_device(spec, Settings())

"""Fixtures for the harness's tests: a few small vectors, and devices that get them wrong in chosen ways."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from flawed_device import FlawedDevice

from avs.fill.seal import listed, sealed_files
from avs.options import Options
from avs.report.publish import publish
from avs.report.verdict import Assessment
from avs.runner import worker
from avs.runner.ledger import Ledger
from avs.runner.plan import make_plan
from avs.suite import catalog
from avs.suite.index import INDEX, SEALS

VECTORS = {
    "select.yaml": """
id: ACME-CSEL-SELECT-001
summary: CSEL picks one of two sources
instruction: csel
rule: A nonzero condition picks the first source
given: {a1: 0xaa, a2: 0xbb}
run: csel a0, a1, a2, ->a3
cases:
  - {name: "true", given: {a0: 1}, expect: {a3: 0xaa}}
  - {name: "false [0]", expect: {a3: 0xbb}}
  - {name: not portable, tags: [version-specific], expect: {a3: 0xbb}}
""",
    "deeper/fault.YML": """
id: ACME-CSEL-FAULT-001
instruction: CSEL
cases:
  - {name: unavailable, run: "csel a0, a1, t#1, ->a3", expect: {fault: IllegalInstruction}}
""",
    "tile.yml": """
id: ACME-TSEL-001
instruction: TSEL
given:
  tiles:
    T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1]}
    U#1: {dtype: FP32, rows: [1.5 2 3, 4 5 6]}
    M#1: {dtype: FP32, rows: [-1*3, -2*3]}
cases:
  - name: blend
    run: |
      BSTART.VEC TSEL, FP32; B.DATR Zero; B.DIM zero, 3, ->LB0; B.DIM zero, 2, ->LB1; B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: {dtype: FP32, rows: [1.5 -1 3, -2 -2 6], pad: 0}}}
""",
}


@pytest.fixture(autouse=True)
def workplace(empty_folder, monkeypatch):
    """An empty working folder with the vectors in `my vectors`, and no Allure command."""
    for name, text in VECTORS.items():
        path = empty_folder / "my vectors" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    path = [folder for folder in os.environ["PATH"].split(os.pathsep) if not Path(folder, "allure").exists()]
    monkeypatch.setenv("PATH", os.pathsep.join(path))
    return empty_folder


@pytest.fixture
def python():
    """Runs a module in a new process."""

    def run(*words, **options):
        done = subprocess.run([sys.executable, "-m", *words], capture_output=True, text=True, timeout=120, **options)
        done.output = done.stdout + done.stderr
        assert "Traceback" not in done.output
        return done

    return run


@pytest.fixture
def summary():
    return lambda out="reports": json.loads(Path(out, "summary.json").read_text())


@pytest.fixture
def statuses(summary):
    return lambda out="reports": {name: each["status"] for name, each in summary(out)["vectors"].items()}


@pytest.fixture
def seal():
    """Declares the vectors that `publish_run` finds to be the release's."""

    def write():
        for path, content in sealed_files([*map(listed, catalog.bundled_places())]).items():
            path.write_bytes(content)

    return write


@pytest.fixture
def publish_run(monkeypatch, tmp_path, summary, seal):
    """Runs a device without pytest around it and writes the reports. The test's vectors are the whole suite."""
    bundled = tmp_path / "bundled"
    for entry in catalog.load_catalog(["my vectors"]):
        if not entry.bundled:
            folder = bundled / ("tile" if entry.instruction == "TSEL" else "scalar") / entry.instruction
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{entry.id}.yaml").write_bytes(entry.path.read_bytes())
    monkeypatch.setattr(catalog, "BUNDLED", bundled)
    for name in INDEX, SEALS:
        (bundled / name).touch()
    seal()

    def run(*flaws, info=None, device=None, **options):
        monkeypatch.setattr(worker, "open_device", lambda *_: device or FlawedDevice(flaws, **info or {}))
        plan = make_plan(Options(**{"dut": "exec:sim"} | options))
        ledger, one_worker = Ledger(plan), worker.Worker(plan)
        for entry in plan.entries:
            ledger.record(one_worker.run(entry))
        out = Path(plan.options.out)
        lines = publish(Assessment(ledger.close()), out)
        return SimpleNamespace(out=out, lines=lines, **summary(out))

    return run

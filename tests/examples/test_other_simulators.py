"""The simulators that are not installed, through cocotb's real runner and stand-ins for their tools."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest

# The model disagrees with the second case, so a right design fails it, and is run again for a waveform.
VECTOR = """
id: MY-001
run: csel zero, a1, a2, ->a3
cases:
  - {name: right, given: {a2: 1}, expect: {a3: 1}}
  - {name: wrong, given: {a2: 2}, expect: {a3: 3}}
"""


@pytest.fixture(autouse=True)
def _tools(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    for tool in "vlib", "vlog", "vcom", "vsim", "vsimsa", "xrun", "nvc", "vcs":
        command = shlex.join([sys.executable, str(Path(__file__).with_name("stand_in_tools.py")), tool])
        (tmp_path / tool).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (tmp_path / tool).chmod(0o755)


@pytest.mark.parametrize(
    ("simulator", "example", "waveform"),
    [
        ("questa", "unit", "vsim.wlf"),
        ("questa", "vhdl_core", "vsim.wlf"),
        ("riviera", "unit", "dataset.asdb"),
        ("activehdl", "unit", "dataset.asdb"),
        ("xcelium", "unit", "cocotb_waves.shm"),
        ("nvc", "vhdl_core", "pto_core.fst"),
        ("vcs", "unit", "pto_select_unit.vcd"),
    ],
)
def test_it_builds_runs_and_records(request, simulator, example, waveform):
    design = request.getfixturevalue(example)
    design.edit("design.toml", "top =", 'build_args.nvc = ["--std=08"]\nwaves = true\ntop =')
    (design.folder / "MY-001.yaml").write_text(VECTOR)
    status, output = design.run("cocotb:design.toml", "MY-*", "--vectors", ".", f"--dut-option=simulator={simulator}")
    assert status == 1, output
    assert "1 of 2 cases" in output
    assert "wrong value" in output
    recorded = Path(re.search(r"recorded up to the end of this case in (.*)", output)[1])
    assert list(design.folder.rglob(waveform)) == [recorded]

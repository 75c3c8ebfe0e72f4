"""A right simulator that keeps a scratch file of a fixed name passes under the default settings."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

# Each holds a folder of a fixed name while it works, so a second copy fails at once and not by chance.
SIMULATOR = """
import os, time
from avs.dut_adapters.device import Device, DeviceInfo
from avs.model import run

class Simulator(Device):
    info = DeviceInfo("scratchy")

    def __init__(self):
        os.mkdir("scratch")
        time.sleep(1)

    def run(self, requests):
        return (run(request.state, request.program) for request in requests)

    def close(self):
        os.rmdir("scratch")
"""
VECTOR = "{id: MY-%d, instruction: CSEL, cases: [{name: a, run: 'csel a0, a1, a2, ->a3', expect: {a3: 0}}]}"
# Starting Python for each of the programs would take too long, so this one remembers its answers.
REMEMBERING = """
mkdir scratch || exit 1
. "$1"; answer=$(cksum < "$2" | tr -d ' ')
[ -f "$answer" ] || eval "$AVS" simulate "$2" "$answer"
sleep 0.03; cp "$answer" "$3"; rmdir scratch
"""
EXEC, ELF = "exec:sh serve.sh ./settings", "elf:sh sim.sh ./settings {elf} {result}"


@pytest.fixture(autouse=True)
def _workplace(empty_folder):
    Path("settings").write_text(f"AVS={shlex.quote(shlex.join([sys.executable, '-m', 'avs']))}")
    Path("serve.sh").write_text('mkdir scratch || exit 1; . "$1"; eval "$AVS" serve; rmdir scratch')
    Path("sim.sh").write_text(REMEMBERING)
    Path("sim.py").write_text(SIMULATOR)
    Path("mine").mkdir()
    for number in range(32):
        Path(f"mine/{number}.yaml").write_text(VECTOR % number)


@pytest.mark.parametrize(
    "words",
    [
        ["run", "--dut", ELF, "--dut-option", "lacks=low-memory,queues,system-registers,tiles"],
        ["run", "--dut", EXEC],
        ["run", "--dut", "python:sim.py:Simulator"],
        ["fuzz", "CSEL", "--count", "1000", "--dut", "python:sim.py:Simulator"],
    ],
    ids=["elf", "exec", "python", "fuzz"],
)
def test_it_passes_with_its_relative_paths(words):
    selection = ["MY-*", "--vectors", "mine", "--no-allure-html"] if words[0] == "run" else []
    process = subprocess.run([sys.executable, "-m", "avs", *words, *selection], capture_output=True, text=True)
    assert process.returncode == 0, process.stdout + process.stderr

import json
import shutil
import subprocess
import sys

import pytest
from checkout import CHECKOUT, vector_count

EXAMPLES = CHECKOUT / "examples"


class Example:
    """A copy of an example, to break and to run the suite on."""

    def __init__(self, source, folder):
        self.folder = shutil.copytree(source, folder / "example", ignore=shutil.ignore_patterns("sim_build"))
        self.out = folder / "out"

    def edit(self, file, old, new):
        text = (self.folder / file).read_text()
        assert text.count(old) == 1
        (self.folder / file).write_text(text.replace(old, new))

    def run(self, dut, *arguments):
        """The exit status of `avs run`, and all that it printed."""
        command = [sys.executable, "-m", "avs", "run", "--dut", dut, "--out", self.out, "-n", "0", *arguments]
        done = subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        return done.returncode, done.stdout

    @property
    def statuses(self):
        vectors = json.loads((self.out / "summary.json").read_text())["vectors"]
        return [vector["status"] for vector in vectors.values()]

    def check_passed(self, *instructions):
        """A rare case needs another instruction too, which the example does not claim."""
        cases = json.loads((self.out / "summary.json").read_text())["counts"]["cases"]
        assert len(self.statuses) == vector_count(*instructions)
        assert set(self.statuses) <= {"passed", "unsupported"}
        assert cases["unsupported"] < cases["passed"] / 500


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")


@pytest.fixture(scope="session")
def built_simulator(tmp_path_factory):
    need("make", "g++")
    example = Example(EXAMPLES / "cpp-simulator", tmp_path_factory.mktemp("cpp"))
    subprocess.run(["make", "--always-make", "CXXFLAGS=-Wall -Wextra -Werror"], cwd=example.folder, check=True)
    return example.folder


@pytest.fixture
def simulator(built_simulator, tmp_path):
    return Example(built_simulator, tmp_path)


@pytest.fixture
def unit(tmp_path):
    pytest.importorskip("cocotb")
    need("iverilog")
    return Example(EXAMPLES / "rtl-unit", tmp_path)


@pytest.fixture
def vhdl_core(tmp_path):
    pytest.importorskip("cocotb")
    need("ghdl")
    return Example(EXAMPLES / "vhdl-core", tmp_path)


@pytest.fixture
def pipelined_core(tmp_path):
    need("iverilog", "objcopy")
    return Example(EXAMPLES / "pipelined-core", tmp_path)

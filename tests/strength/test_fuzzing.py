import re
import sys
from random import Random

import pytest

from avs.dut_adapters.device import DeviceInfo
from avs.dut_adapters.faulty.device import FaultyDevice
from avs.dut_adapters.faulty.injection import late_result
from avs.dut_adapters.faulty.named import NAMED_BUGS, NamedBug
from avs.fill.settle import settle
from avs.fuzz import hunt
from avs.fuzz.stimulus import plans_by_instruction, trials
from avs.model import disassemble
from avs.vector_file.read import read_vector


@pytest.fixture
def fuzz(avs, tmp_path):
    def fuzz(*words, out="out"):
        result = avs("fuzz", *words, "--out", tmp_path / out)
        result.found = [read_vector(path) for path in sorted((tmp_path / out).glob("fuzz/*.yaml"))]
        return result

    return fuzz


@pytest.mark.parametrize("name", NAMED_BUGS)
def test_a_named_bug_is_found_and_shrunk(fuzz, name):
    instructions = NAMED_BUGS[name].instructions
    for count in 25, 100, 500, 5000:
        if (result := fuzz(*instructions, "--dut", f"bug:{name}", "--count", count, "-n", 1)).found:
            break
    assert result.exit_code == 1
    cases = [case for vector in result.found for case in vector.cases]
    if instructions == ("CSEL",):
        # A push that the next instruction does not see takes two to show.
        assert min(len(case.program) for case in cases) == 1 + (name == "csel-stale-t")
    if instructions == ("TSEL",):
        assert min(max((t.valid[0] * t.valid[1] for t in case.given.tiles.values()), default=0) for case in cases) <= 8


@pytest.mark.parametrize("bug", ["csel-reversed", "tsel-bit-order"])
def test_a_finding_replays_as_an_ordinary_vector(fuzz, avs, tmp_path, bug):
    fuzz("CSEL", "TSEL", "--dut", f"bug:{bug}", "--count", 100, "-n", 1)
    replay = "run", "FUZZ-*", "--vectors", tmp_path / "out/fuzz", "--out", tmp_path / "replay"
    assert avs(*replay, "--dut", f"bug:{bug}").exit_code == 1
    assert avs(*replay).exit_code == 0


@pytest.mark.parametrize("bug", ["csel-queue-reversed", "tsel-bit-order"])
def test_the_seed_alone_decides_the_cases(fuzz, bug):
    words = "CSEL", "TSEL", "--dut", f"bug:{bug}", "--count", 150
    serial, parallel = fuzz(*words, "-n", 1, out="serial"), fuzz(*words, "-n", 2, out="parallel")
    assert serial.found == parallel.found != fuzz(*words, "--seed", 1, out="other").found


def test_a_right_device_gives_no_finding(fuzz):
    result = fuzz("CSEL", "--dut", "bug:tsel-no-op", "--time", 0.2, "-n", 1)
    assert (result.exit_code, result.found) == (0, [])


@pytest.mark.parametrize("dut", ["model", f"exec:{sys.executable} -m avs serve"], ids=["built in", "served"])
def test_the_model_is_not_fuzzed_against_itself(fuzz, dut):
    result = fuzz("--dut", dut, "-n", 1)
    assert result.exit_code == 2
    assert "cannot differ from itself" in result.output


def test_plans_keep_their_intent_under_other_seeds():
    instructions = sorted(plans_by_instruction())
    drawn = [trial for name in instructions[::7] for trial in trials(Random(name), name, instructions, 10)]
    legal = [case for case in map(settle, drawn) if not case.allowed[0].outcome.fault]
    assert 0.6 < len(legal) / len(drawn) < 0.9


def test_a_partial_device_gets_only_what_it_supports(fuzz, monkeypatch):
    device = FaultyDevice("tcmp-ne-nan")
    device.info = DeviceInfo("partial", supports=("CSEL", "TSEL"))
    monkeypatch.setattr(hunt, "open_device", lambda *_: device)
    result = fuzz("--dut", "exec:partial", "--count", 300, "-n", 1)
    assert result.exit_code == 0
    # A few cases speak of system registers, which such a device could show only by instructions that it lacks.
    assert re.search(r"\((29\d|300) passed", result.output)


@pytest.mark.parametrize("slow", [["DIV"], ["DIV", "DIVU", "REM", "DIVW", "HL.DIV"]], ids=["one form", "a family"])
def test_a_hazard_is_one_finding_of_two_instructions(fuzz, monkeypatch, slow):
    monkeypatch.setitem(NAMED_BUGS, "late", NamedBug(("DIV",), "A late result", late_result(*slow)))
    result = fuzz(*slow, "SUB", "MUL", "LDI", "--dut", "bug:late", "--count", 200, "-n", 1)
    ((case,),) = (vector.cases for vector in result.found)
    assert [disassemble(word).split()[0] for word in case.program] == ["div", "addi"]
    assert "DIV, then ADDI: wrong register" in result.output

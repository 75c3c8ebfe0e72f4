"""`--dut elf:`, `avs export` and `avs grade`, as a user calls them."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from avs.dut_adapters.device import DeviceUnavailableError, Settings
from avs.dut_adapters.elf.reader import read_elf
from avs.dut_adapters.protocol import wire
from avs.dut_adapters.registry import open_device
from avs.model import run
from avs.runner.bench import Bench
from avs.vector_file.read import read_vector

VECTOR = """
id: MY-CSEL
instruction: CSEL
given: {a1: 0xaa, a2: 0xbb, t: [1, 2]}
cases:
  - {name: selects, run: "csel a0, a1, a2, ->a3", expect: {a3: 0xbb}}
  - {name: open, run: "csel a0, a1, a2, ->a3", expect: [{a3: 0xbb ignoring 0xf}, {a4: 1}]}
  - {name: unfetchable, run: "0x00000076", expect: {fault: IllegalInstruction}}
"""
MINE = "MY-*", "--vectors", "my vectors"
FEW_CANARIES = "--dut-option", "lacks=low-memory,traps,tiles"
PYTHON = f"'{sys.executable}'"


@pytest.fixture(autouse=True)
def _workplace(empty_folder):
    Path("my vectors").mkdir()
    Path("my vectors/csel.yaml").write_text(VECTOR)


def reported(*words):
    """The exit status and the summary of a command that runs pytest, which needs a process of its own."""
    process = subprocess.run([sys.executable, "-m", "avs", *words, "--no-allure-html"], capture_output=True, text=True)
    assert "Traceback" not in process.stdout + process.stderr
    return process.returncode, json.loads(Path("reports/summary.json").read_text())


@pytest.mark.parametrize(("bug", "status", "cases"), [("", 0, "passed"), ("--bug csel-reversed", 1, "failed")])
def test_the_model_as_a_simulator(bug, status, cases):
    dut = f"elf:{PYTHON} -m avs simulate {bug} {{elf}} {{result}}"
    exit_status, summary = reported("run", *MINE, "--dut", dut, *FEW_CANARIES)
    assert (exit_status, summary["vectors"]["MY-CSEL"]["counts"]) == (status, {cases: 2, "unsupported": 1})
    assert any("not seen" in caveat and "padding" in caveat for caveat in summary["caveats"])


@pytest.mark.parametrize(
    ("dut", "options", "message"),
    [
        ("elf:true {elf} {result}", {}, "needs only .*LWI and SWI: it left no result"),
        ("elf:false {elf} {result}", {}, "exited with status 1"),
        ("elf:cp {elf} {result}", {}, "the result has over"),
        ("elf:no-such-simulator {elf} {result}", {}, "cannot run"),
        ("elf:true {elf}", {}, "where its files go"),
        ("elf:true {elf} {results}", {}, "{results} is not one of"),
        ("elf:true {elf} {result}", {"load-address": "0x10004"}, "multiple of 0x1000"),
        ("elf:true {elf} {result}", {"stop": "halt"}, "write loop, or"),
        ("elf:true {elf} {result}", {"lacks": "tile"}, "not one of doublewords"),
        ("results:nowhere", {}, "avs export"),
    ],
)
def test_a_device_that_cannot_be_used_is_refused_at_once(dut, options, message):
    with pytest.raises(DeviceUnavailableError, match=message):
        open_device(dut, Settings(options=options))


@pytest.mark.parametrize("kind", ["elf", "jsonl"])
def test_an_export_to_a_folder_shows_its_progress_in_a_log(avs, kind):
    done = avs("export", *MINE, "--format", kind, "--out", "farm", "-n", 1)
    assert re.search(r"^\[100%\] (\d+) of \1 vectors, ", done.stdout, re.MULTILINE)


@pytest.fixture
def farm(avs):
    """An export whose programs have all been run."""
    assert avs("export", *MINE, "--format", "elf", "--out", "farm", "-n", 1).exit_code == 0
    for program in Path("farm").glob("*.elf"):
        assert avs("simulate", program, program.with_suffix(".result")).exit_code == 0
    return Path("farm")


def test_results_that_are_brought_back_make_a_report(farm):
    manifest = json.loads((farm / "manifest.json").read_text())
    assert [case["name"] for case in manifest["programs"][-1]["cases"]] == ["selects", "open"]
    assert list(manifest["unsupported"]["MY-CSEL"]) == ["unfetchable"]
    assert (farm / "MY-CSEL.1.result").read_bytes() == (farm / "MY-CSEL.1.expected").read_bytes()
    status, summary = reported("grade", "farm", "--name", "my board")
    assert (status, summary["verdict"], summary["device"]["name"]) == (0, "partial", "my board")
    assert summary["vectors"]["MY-CSEL"]["counts"] == {"passed": 2, "unsupported": 1}


def unrun(folder):
    image = read_elf((folder / "MY-CSEL.1.elf").read_bytes())
    return next(segment.data for segment in image.segments if segment.address == image.symbols["cross_model_result"])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda result, folder: None, "left no result"),
        (lambda result, folder: result[:-1], "has under"),
        (lambda result, folder: unrun(folder), "no completion mark"),
        (lambda result, folder: result[:-8] + b"unstored", "no completion mark"),
        (lambda result, folder: result[:-8] + (folder / "canary.basic.result").read_bytes()[-8:], "this program's"),
        (lambda result, folder: unrun(folder)[:-8] + result[-8:], "never came to the code"),
    ],
    ids=["missing", "short", "untouched", "unfinished", "stale", "only a mark"],
)
def test_a_result_that_cannot_be_trusted_is_no_pass(farm, spoil, message):
    path = farm / "MY-CSEL.1.result"
    spoilt = spoil(path.read_bytes(), farm)
    path.unlink() if spoilt is None else path.write_bytes(spoilt)
    results = Bench(open_device("results:farm", Settings())).run_vector(read_vector(Path("my vectors/csel.yaml")))
    assert [case.status for case in results.cases] == ["error", "error", "unsupported"]
    assert message in results.cases[0].message


def test_grading_goes_on_after_a_first_program_that_left_no_result(avs):
    options = "--format", "elf", "--dut-option", "cases-per-program=10", "--out", "farm", "-n", 1
    assert avs("export", "*-CSEL-SELECT-*", *options).exit_code == 0
    programs = json.loads(Path("farm/manifest.json").read_text())["programs"]
    lost, *others = (each for each in programs if each["cases"] and not each["tile_naming"])
    for expected in Path("farm").glob("*.expected"):
        if expected.stem != lost["name"]:
            expected.rename(expected.with_suffix(".result"))
    status, summary = reported("grade", "farm", "-n", "0")
    assert (status, summary["verdict"]) == (1, "failed")
    counts = summary["vectors"]["PTO-AVS-SCALAR-CSEL-SELECT-001"]["counts"]
    assert counts["error"] == len(lost["cases"]) >= 3
    assert counts["passed"] >= sum(len(each["cases"]) for each in others) > 0


def test_grading_refuses_vectors_that_have_changed(avs, farm):
    Path("my vectors/csel.yaml").write_text(VECTOR.replace("0xaa", "0xab"))
    result = avs("grade", "farm")
    assert result.exit_code == 2
    assert "exported from other vectors" in result.output


def test_grading_names_a_canary_that_failed(farm):
    shutil.copy(farm / "canary.basic.result", farm / "canary.rings.result")
    with pytest.raises(DeviceUnavailableError, match="export again with --dut-option lacks=rings"):
        open_device("results:farm", Settings())


def test_an_export_replaces_nothing(avs):
    result = avs("export", "CSEL", "--format", "elf", "--out", "my vectors")
    assert (result.exit_code, [path.name for path in Path("my vectors").iterdir()]) == (2, ["csel.yaml"])


def test_a_json_line_is_a_request_with_its_responses(avs):
    lines = avs("export", *MINE, "*-TSEL-EXACT-*", "--format", "jsonl").output.splitlines()
    for line in lines:
        request, expected = wire.decode_request(line.encode()), json.loads(line)["expect"]
        response = wire.decode_reply(json.dumps({"id": "", **expected}).encode(), "")
        outcome = run(request.state, request.program)
        outcome.state.system_registers.clear()  # A case need not say what a trap leaves there.
        assert response == outcome
    left_open = json.loads(lines[-2])
    assert left_open["expect"]["leeway"] == {"bits": {"a3": "0xf"}}
    assert [each["state"]["gpr"]["6"] for each in left_open["alternatives"]] == ["0x1"]

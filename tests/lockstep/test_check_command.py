import subprocess
import sys

import pytest
from checkout import CHECKOUT
from traced import EVERYTHING, assembled, lines_from, trace_of

from avs.dut_adapters.trace.reader import MAX_LINE_BYTES

REAL_TRACES = CHECKOUT.parent / "shared" / "traces"
RIGHT = b"".join(lines_from(trace_of(EVERYTHING)))
SELECT = "C.BSTART.STD FALL; addi zero, 7, ->t; addi zero, 9, ->a1; csel a1, t#1, a1, ->a2; C.BSTOP"


@pytest.fixture
def check(avs, empty_folder):
    def run(trace, source=EVERYTHING):
        (empty_folder / "a.elf").write_bytes(assembled(source))
        (empty_folder / "a.jsonl").write_bytes(trace)
        return avs("check", "a.elf", "a.jsonl")

    return run


def test_what_the_model_writes_passes_through_a_pipe(empty_folder):
    (empty_folder / "a.elf").write_bytes(assembled(EVERYTHING))
    command = [sys.executable, "-m", "avs"]
    with subprocess.Popen([*command, "simulate", "a.elf", "--commits", "-"], stdout=subprocess.PIPE) as device:
        done = subprocess.run([*command, "check", "a.elf", "-"], stdin=device.stdout, capture_output=True, text=True)
    assert (device.returncode, done.returncode) == (0, 0)
    assert "agrees with the model on the whole program" in done.stdout


def test_a_planted_bug_is_shown_with_its_line_its_values_and_the_producers_of_its_sources(avs, empty_folder):
    (empty_folder / "a.elf").write_bytes(assembled(SELECT))
    avs("simulate", "a.elf", "--commits", "a.jsonl", "--bug", "csel-reversed")
    done = avs("check", "a.elf", "a.jsonl")
    assert done.exit_code == 1
    assert done.output.startswith("a.jsonl: line 4: the model writes 0x7 to a2, but the device writes 0x9 to a2\n")
    before, sources = done.output.split("Its sources")
    assert [line.split()[0] for line in before.splitlines()[3:7]] == ["1", "2", "3", ">"]
    assert "t#1 = 0x7\n        2  00010002" in sources


@pytest.mark.parametrize(
    ("trace", "status", "message"),
    [
        (b"", 1, "line 1: the model executes the word at 0x10000, but the device has no row"),
        (b"VCD info: no dump\n", 1, "has no row"),
        (RIGHT[:-40], 1, "stops early"),
        (RIGHT.replace(b'"len": 6', b'"len": 6,', 1), 2, "line 2: it is not one JSON object"),
        (RIGHT.replace(b'"len": 6', b'"len": 5', 1), 2, "line 2: it is not a row"),
        (RIGHT.replace(b'"len": 6', b'"len": "six"', 1), 2, "line 2: len is 'six'"),
        (RIGHT.replace(b'"len"', b'"schema_version": "2.0", "len"'), 2, "schema_version is 2.0"),
        (RIGHT.replace(b"{", b"# {"), 2, "line 1: it is not one JSON object"),
        (RIGHT.replace(b"\n", b"\nUART", 1), 2, "line 2: it is not one JSON object"),
        (RIGHT.replace(b"\n", b""), 2, "line 1: it is not one JSON object"),
        (RIGHT.replace(b"\n", b"\r"), 2, "up to a line feed"),
        (b"[" + RIGHT.strip().replace(b"\n", b",") + b"]", 2, "line 1: it is not one JSON object"),
        (RIGHT.replace(b", ", b",\n  "), 2, "line 2: it is not one JSON object"),
        (RIGHT.replace(b'"', b"'"), 2, "line 1: it is not one JSON object"),
        (RIGHT.upper(), 2, "missing required field `pc`"),
        (RIGHT.decode().encode("utf-16"), 2, "not UTF-8"),
        (b"x" * (MAX_LINE_BYTES + 1) + RIGHT, 2, "line 1: it is longer than 1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_trace_that_is_not_whole_never_passes(check, trace, status, message):
    done = check(trace)
    assert (done.exit_code, message in done.output) == (status, True), done.output


def test_a_program_that_faults_with_no_handler_has_no_verdict(avs, check, empty_folder):
    check(b"", source := "addi t#1, 1, ->a0; C.BSTOP")
    avs("simulate", "a.elf", "--commits", "faulting.jsonl")
    done = check((empty_folder / "faulting.jsonl").read_bytes(), source)
    assert (done.exit_code, "no trap vector" in done.output) == (2, True)


@pytest.mark.skipif(not REAL_TRACES.is_dir(), reason="LinxCore's traces are not in the repository")
@pytest.mark.parametrize(
    ("name", "status", "message"),
    [("straight", 0, "agrees"), ("select", 1, "line 8:"), ("repeated", 1, "line 16:"), ("branch", 1, "line 13:")],
)
def test_the_traces_of_a_real_core_are_judged_rightly(avs, name, status, message):
    done = avs("check", REAL_TRACES / f"{name}.elf", REAL_TRACES / f"{name}.jsonl")
    assert (done.exit_code, message in done.output) == (status, True)

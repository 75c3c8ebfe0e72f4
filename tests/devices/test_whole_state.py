"""The system registers, the reservation and the PEs, and the two tile namings, as `avs run` meets them."""

import json
import shlex
import sys
from pathlib import Path

import pytest


def device(*words):
    return "exec:" + shlex.join([sys.executable, str(Path(__file__).with_name("other_machine.py")), *words])


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)
    return name


def cases(done, status):
    return done.summary["counts"]["cases"].get(status, 0)


@pytest.mark.parametrize("showing", [["--shows"], []], ids=["shown", "read back"])
@pytest.mark.parametrize("mnemonic", ["DIV", "MUL", "ADD", "FADD", "TADD", "TLOAD", "TMATMUL"])
def test_an_instruction_that_overwrites_the_thread_pointer_fails(avs_run, mnemonic, showing):
    done = avs_run(device("--spoils", mnemonic, *showing), mnemonic, "-n0")
    assert (done.status, cases(done, "error")) == (1, 0)
    assert "THREAD_PTR" in done.output


def test_without_that_bug_a_device_that_shows_neither_passes_the_same_cases(avs_run):
    done = avs_run(device(), "DIV", "FADD", "TADD", "TLOAD", "-n0")
    assert (done.status, cases(done, "unsupported")) == (0, 0)


def test_a_silent_device_with_relative_names_and_queues_that_end_with_a_bundle_passes(avs_run, workers):
    done = avs_run(device("--names", "relative", "--local-queues"), "TSEL", "TSORT", "B.IOT", "C.BSTOP", workers)
    assert (done.status, cases(done, "unsupported"), done.summary["tile_naming"]) == (0, 0, "relative")
    for text in done.output, Path("reports/report.html").read_text(), Path("reports/summary.md").read_text():
        assert "relative, as a probe found" in text


@pytest.mark.parametrize("mistake", ["absolute", "sources-late", "results-swapped"])
def test_a_device_that_gets_relative_names_wrong_fails(avs_run, mistake):
    target = write("target.yaml", "tile_naming: relative")
    done = avs_run(device("--names", mistake), "TMUL", "TSORT", "--target", target, "-n0")
    assert (done.status, cases(done, "error")) == (1, 0)


@pytest.mark.parametrize("mistake", ["sources-late", "results-swapped"])
def test_it_fails_too_if_it_says_nothing(avs_run, mistake):
    done = avs_run(device("--names", mistake), "TMUL", "TSORT", "-n0")
    assert (done.status, cases(done, "error")) == (1, 0)


RELATIVE = """
id: MY-NAMES
tile_naming: relative
cases:
  - name: the second bundle reads the first one's result as T#1
    given: {tiles: {T#1: {dtype: U8, rows: [5]}}}
    run: |
      BSTART.VEC TADD, U8; B.DIM LB0=1; B.IOT T#1, T#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMUL, U8; B.DIM LB0=1; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles: {T#1: {dtype: U8, rows: [50]}, T#2: {dtype: U8, rows: [10]}, T#3: {dtype: U8, rows: [5]}}
"""


@pytest.mark.parametrize("names", ["absolute", "relative"])
def test_a_vector_with_relative_names_runs_under_both(avs_run, names):
    done = avs_run(device("--names", names), "MY-NAMES", "--vectors", write("mine/names.yaml", RELATIVE))
    assert (done.status, cases(done, "passed"), done.summary["tile_naming"]) == (0, 1, names)


PEERS = """
id: MY-PEERS
cases:
  - name: each PE takes the copy of the peer that it names
    given:
      a0: 1
      tiles: {T#1: {dtype: U8, rows: [10]}}
      pes:
        1: {a0: 2, tiles: {T#1: {dtype: U8, rows: [11]}}}
        2: {a0: 0, tiles: {T#1: {dtype: U8, rows: [12]}}}
    run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->U<128B>; B.IOR a0; BSTOP
    expect:
      tiles: {U#1: {dtype: U8, rows: [11]}}
      pes: {1: {tiles: {U#1: {dtype: U8, rows: [12]}}}, 2: {tiles: {U#1: {dtype: U8, rows: [10]}}}}
  - {name: alike, given: {a0: 1}, run: "addi a0, 1, ->a0", expect: {a0: 2}}
"""


@pytest.mark.parametrize(("showing", "passed"), [(["--shows"], 2), ([], 1)])
def test_pes_that_differ_go_only_to_a_device_that_shows_them(avs_run, showing, passed):
    done = avs_run(device(*showing), "MY-PEERS", "--vectors", write("mine/peers.yaml", PEERS))
    assert (done.status, cases(done, "passed")) == (0, passed)
    assert ("1 case not applicable: the device does not load PEs" in done.output) == (passed == 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tile-names: relative", "tile_naming"),
        ("tile_naming: newest", "newest"),
        ("release: 0.1", "the known ones are 0.58.3, 0.58.4.1, 0.59.0"),
        ("shows: [caches]", "caches"),
        ("memory_size: -5", "a size is from 0"),
    ],
)
def test_a_wrong_target_file_is_refused_with_its_cause(avs, text, cause):
    done = avs("run", "CSEL", "--target", write("target.yaml", text))
    assert done.exit_code == 2
    assert "target.yaml" in done.output
    assert cause in done.output


def test_a_size_in_a_target_may_be_in_hex(avs_run):
    done = avs_run("model", "CSEL", "--target", write("target.yaml", "memory_size: 0x2000"))
    assert done.status == 0
    assert "8,192 bytes" in Path("reports/summary.md").read_text()


def test_a_target_may_not_contradict_the_device(avs_run):
    done = avs_run(device("--says", "absolute"), "TADD", "--target", write("target.yaml", "tile_naming: relative"))
    assert done.status == 2
    assert "absolute, and the target relative" in done.output


def exported(avs, *words, target="{}"):
    done = avs("export", "--format", "jsonl", "--target", write("target.yaml", target), *words)
    return list(map(json.loads, done.stdout.splitlines())), done.stderr


def test_exported_lines_use_only_the_keys_that_the_target_shows(avs):
    plain, _ = exported(avs, "DIV")
    assert not [line for line in plain if "system_registers" in line["state"] or "checks_reservation" in line]
    whole, _ = exported(avs, "DIV", target="shows: [system-registers, reservation]")
    line = next(line for line in whole if line.get("checks_reservation"))
    address = line["checks_system_registers"]["THREAD_PTR"]
    assert line["expect"]["state"]["system_registers"][address] == line["state"]["system_registers"][address]
    assert [line["id"] for line in plain] == [line["id"] for line in whole]


@pytest.mark.parametrize(("naming", "newest"), [("absolute", "2"), ("relative", "0")])
def test_exported_lines_are_in_the_targets_naming_and_say_so(avs, naming, newest):
    words = "MY-NAMES", "--vectors", write("mine/names.yaml", RELATIVE)
    (line,), _ = exported(avs, *words, target=f"tile_naming: {naming}")
    assert (line["tile_naming"], line["expect"]["state"]["tiles"][newest]["data"][:2]) == (naming, f"{50:x}")


def test_an_export_counts_the_cases_that_it_leaves_out(avs):
    lines, said = exported(avs, "MY-PEERS", "--vectors", write("mine/peers.yaml", PEERS))
    assert [line["id"] for line in lines] == ["MY-PEERS/2"]
    assert "1 case left out: the device does not load PEs" in said


def test_an_export_says_how_many_queue_entries_a_device_must_keep(avs):
    case = "{name: edge, given: {t: [1]}, run: 'C.BSTART.STD FALL; addi zero, 2, ->t', expect: {t: [2, 1]}}"
    (line,), _ = exported(avs, "MY-T", "--vectors", write("mine/t.yaml", f"{{id: MY-T, cases: [{case}]}}"))
    assert line["expect"]["leeway"] == {"queues_keep": [[1, 0]]}

"""Whole runs, in processes of their own."""

import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from checkout import CHECKOUT, vector_count
from flawed_device import spec

SELECT, FAULT, TILE = "ACME-CSEL-SELECT-001", "ACME-CSEL-FAULT-001", "ACME-TSEL-001"
RUN = "avs", "run", "ACME-*", "--vectors", "my vectors"


def test_a_run_ignores_the_users_pytest_settings(python, summary, monkeypatch):
    Path("pytest.ini").write_text("[pytest]\naddopts = --no-such-option\n")
    Path("conftest.py").write_text("raise SystemExit(9)\n")
    Path("test_mine.py").write_text("def test_mine(): assert False\n")
    Path("avs.yaml").write_text("patterns: [csel]\nworkers: 2\nout: there\n")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k nothing")
    monkeypatch.setenv("PYTEST_PLUGINS", "no_such_plugin")
    done = python("avs", "run")
    assert done.returncode == 0
    count = vector_count("CSEL")
    assert f"{count} of {count} vectors" in done.stdout
    assert summary("there")["counts"]["vectors"]["passed"] == count
    assert not list(Path().glob(".pytest*"))


def test_a_failure_says_what_differs_and_how_to_rerun_it(python, statuses):
    done = python(*RUN, "--dut", spec("wrong-when-true"))
    assert done.returncode == 1
    report, _, rest = done.stdout.partition("  rerun: ")
    assert report.endswith(f"""
FAILED {SELECT}: 1 of 3 cases

  true (wrong value)
    rule     A nonzero condition picks the first source
    given    a0 = 0x1, a1 = 0xaa, a2 = 0xbb, tpc = 0x100
    program  0x104182f7  csel a0, a1, a2, ->a3
    differs  a3: expected 0xaa, got 0xab

""")
    assert python(*shlex.split(rest.splitlines()[0])).returncode == 1
    assert statuses("reports/rerun") == {SELECT: "failed"}
    assert statuses() == {SELECT: "failed", FAULT: "passed", TILE: "passed"}

    assert python(*RUN, "--failed", "--dut", spec()).returncode == 0
    assert statuses("reports/rerun") == {SELECT: "passed"}
    assert statuses()[SELECT] == "failed"


def test_a_run_outlives_the_reader_of_its_output(statuses):
    with subprocess.Popen([sys.executable, "-m", *RUN], stdout=subprocess.PIPE) as run:
        run.stdout.close()
    assert (run.returncode, set(statuses().values())) == (0, {"passed"})


def test_a_bad_vector_is_named_with_its_line(python, statuses):
    Path("my vectors/bad.yaml").write_text("id: ACME-BAD\ncases:\n  - name: n\n    run: cesl a0\n    expect: {}\n")
    done = python(*RUN)
    assert done.returncode == 2
    assert "my vectors/bad.yaml:4: cannot assemble 'cesl a0': unknown mnemonic 'CESL'" in done.output
    assert statuses()["ACME-BAD"] == "error"


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_device_that_does_not_start_cannot_be_waived(python, workers):
    Path("waivers.yaml").write_text("waivers: [{id: '*', reason: everything}]")
    done = python(*RUN, "--dut", "exec:./no-such-simulator", "--waivers", "waivers.yaml", "-n", workers)
    assert done.returncode == 2
    assert done.output.count("the device did not start") == 1
    assert not Path("reports").exists()


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_device_that_ends_badly_has_not_passed(python, summary, workers):
    done = python(*RUN, "--dut", spec("bad-exit"), "-n", workers)
    assert (done.returncode, summary()["verdict"]) == (1, "failed")
    assert "a late assertion" in done.stdout


def test_a_worker_that_dies_is_accounted_for(python, statuses):
    done = python(*RUN, "--dut", spec("kill-worker"), "-n", "1")
    assert done.returncode == 1
    assert "the worker died" in done.stdout
    assert statuses() == {SELECT: "passed", TILE: "error", FAULT: "passed"}
    assert len(list(Path("reports/allure-results").glob("*-result.json"))) == 3


@pytest.mark.parametrize(
    ("workers", "send", "number"),
    [("0", os.kill, signal.SIGTERM), ("1", os.killpg, signal.SIGINT), ("1", os.kill, signal.SIGTERM)],
)
def test_an_interrupted_run_keeps_its_results_and_ends_its_device(summary, statuses, workers, send, number):
    command = [sys.executable, "-m", *RUN, "--dut", spec("hang"), "-n", workers]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True) as run:
        while not Path("hanging").exists() and run.poll() is None:
            time.sleep(0.05)
        time.sleep(0.2)  # The result before the hang is on its way from the worker.
        send(run.pid, number)
        output = run.communicate(timeout=50)[0].decode()
    assert run.returncode == 2
    assert "Traceback" not in output
    assert statuses() == {SELECT: "passed", TILE: "error", FAULT: "error"}
    assert (summary()["verdict"], summary()["caveats"][0]) == ("partial", "the run was interrupted")
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("hanging").read_text()), 0)


def test_a_remote_worker_needs_no_shared_disk(python, statuses):
    Path("elsewhere").mkdir()
    serve = (
        "import execnet.script.socketserver as s, execnet.gateway_base as g;"
        "s.execmodel = g.get_execmodel('thread'); listener = s.bind_and_listen('127.0.0.1:0', s.execmodel);"
        "print(listener.getsockname()[1], flush=True); s.startserver(listener)"
    )
    with subprocess.Popen([sys.executable, "-c", serve], cwd="elsewhere", stdout=subprocess.PIPE, text=True) as server:
        try:
            done = python(*RUN, "--dut", spec("mirrored"), "--tx", f"socket=127.0.0.1:{int(server.stdout.readline())}")
        finally:
            server.kill()
    assert done.returncode == 1
    assert statuses() == {SELECT: "passed", FAULT: "passed", TILE: "failed"}
    assert "row 0, column 0: expected 0x3fc00000" in Path("reports/junit.xml").read_text()
    assert not list(Path("elsewhere").rglob("*.json"))


def test_a_remote_worker_that_cannot_be_reached_is_named(python):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = python(*RUN, "--tx", f"socket=127.0.0.1:{deaf.getsockname()[1]}")
    assert done.returncode == 2
    assert "the workers did not start: ConnectionRefusedError" in done.output


def test_bare_pytest_does_the_same_job(python, statuses, workplace):
    options = [f"--out={workplace}/reports", f"--vectors={workplace}/my vectors", f"--alluredir={workplace}/allure"]
    words = "pytest", "-pno:cacheprovider", "--dut", spec("mirrored"), "-n", "2", "-k", "ACME and not FAULT"
    done = python(*words, *options, cwd=CHECKOUT)
    assert done.returncode == 1
    assert f"rerun: avs run {TILE}" in done.stdout
    assert statuses() == {SELECT: "passed", TILE: "failed"}
    tests = [json.loads(path.read_text()) for path in Path("allure").glob("*-result.json")]
    assert sorted(label["value"] for test in tests for label in test["labels"] if label["name"] == "suite") == [
        "CSEL",
        "TSEL",
    ]


@pytest.mark.parametrize(
    ("words", "status", "ran"),
    [(["vectors/scalar/CSEL"], 0, vector_count("CSEL")), (["vectors/scalar/CSEL", "-k", "nothing"], 2, 0)],
)
def test_bare_pytest_takes_paths_and_never_passes_an_empty_run(python, workplace, words, status, ran):
    done = python("pytest", "-pno:cacheprovider", *words, f"--out={workplace}/reports", cwd=CHECKOUT)
    assert (done.returncode, len(list(Path().glob("reports/allure-results/*-result.json")))) == (status, ran)


def test_a_waiver_for_a_case_that_a_filled_vector_no_longer_has_still_opens(avs):
    Path("stored.yaml").write_text("waivers: [{id: PTO-AVS-SCALAR-DIV-DECODE-001, cases: [pattern 3], reason: old}]")
    result = avs("run", "PTO-AVS-SCALAR-DIV-DECODE-001", "--waivers", "stored.yaml")
    assert result.exit_code == 0
    assert "the waiver matches nothing" in result.output

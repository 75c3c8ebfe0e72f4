"""No command loses a file: neither a user's, nor the results of a run."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from as_a_user import AVS, avs, contents, device, summary
from checkout import code_blocks, vector_count

needs_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@contextmanager
def hanging_run(*words, command=("run", "--no-allure-html")):
    command = [*AVS, *command, *words]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, start_new_session=True) as run:
        while not Path("hanging").exists() and run.poll() is None:
            time.sleep(0.05)
        time.sleep(0.5)  # What came before the hang is on its way from the worker.
        yield run
        assert b"Traceback" not in run.communicate(timeout=50)[1]


def test_a_run_that_never_starts_changes_nothing():
    avs("run", "CSEL")
    before = contents(".")
    for words in [
        ("run", "TSLE"),
        ("run", "CSEL", "--dut", "exec:./my-smi"),
        ("run", "CSEL", "--dut", "exec:false", "-n", "2", "--out", "new"),
        ("grade", "nowhere"),
        ("fuzz", "CSEL", "--dut", "exec:./my-smi", "-n", "1"),
    ]:
        assert avs(*words).returncode == 2
        assert contents(".") == before
    assert not Path("new").exists()


@pytest.mark.parametrize("workers", ["0", "1"])
def test_a_run_that_starts_and_dies_leaves_no_verdict(workers):
    avs("run", "CSEL")
    with hanging_run("CSEL", "--dut", device("hang", "1"), "-n", workers) as run:
        os.killpg(run.pid, signal.SIGKILL)
    assert not [*Path("reports").glob("*.html"), *Path("reports").glob("summary.*"), *Path("reports").rglob("*.txt")]
    assert "has not finished" in avs("report", "reports").output
    assert avs("report", "reports/earlier-results.json").returncode == 0


@pytest.mark.parametrize("name", ["junit.xml", "summary.json", "results.json", "allure-results/categories.json"])
def test_a_report_that_the_user_replaced_or_changed_stays(name):
    avs("run", "CSEL")
    with Path("reports", name).open("a") as file:
        file.write("my note")
    before = contents()
    done = avs("run", "CSEL")
    assert (done.returncode, f"reports/{name}: a run would replace this file" in done.output) == (2, True)
    assert contents() == before


def test_a_folder_is_not_the_suites_for_a_word_in_it():
    Path("reports").mkdir()
    Path("reports/summary.json").write_text('{"verdict": "fine"}')
    Path("reports/report.html").write_text("mine")
    before = contents()
    assert avs("run", "CSEL").returncode == 2
    assert contents() == before


def test_pytest_spares_a_users_file_among_allures():
    Path("allure").mkdir()
    Path("allure/categories.json").write_text("[]")
    command = [sys.executable, "-m", "pytest", "--avs", "-k", "SCALAR-CSEL-", "--alluredir=allure"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    assert Path("allure/categories.json").read_text() == "[]"
    assert len(list(Path("allure").glob("*-result.json"))) == vector_count("CSEL")


def test_qualify_replaces_only_its_own_scorecard():
    Path("mine.json").write_text("[1]")
    words = "qualify", "FABS", "--sample", "0.05", "-n", "1", "--json"
    assert avs(*words, "mine.json").returncode == 2
    assert Path("mine.json").read_text() == "[1]"
    assert [avs(*words, "card.json").returncode for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("workers", "signals"), [("0", [signal.SIGHUP]), ("2", [signal.SIGHUP]), ("2", [signal.SIGINT] * 40)]
)
def test_a_hangup_or_an_impatient_user_keeps_the_partial_results(workers, signals):
    with hanging_run("CSEL", "TSEL", "--dut", device("hang", "last"), "-n", workers) as run:
        for number in signals:
            os.killpg(run.pid, number)
            time.sleep(0.01)
    assert (run.returncode, summary()["caveats"][0]) == (2, "the run was interrupted")
    assert summary()["counts"]["vectors"]["passed"] > 0


@pytest.mark.parametrize(("processes", "number"), [("1", signal.SIGHUP), ("2", signal.SIGTERM)])
def test_a_hunt_that_is_ended_keeps_its_findings(processes, number):
    dut = device("hang", "1000", "wrong")
    with hanging_run("CSEL", "--dut", dut, "-n", processes, "--time", "40", command=["fuzz"]) as hunt:
        hunt.send_signal(number)
    assert hunt.returncode == 1
    assert list(Path("reports/fuzz").glob("*.yaml"))


@pytest.mark.skipif(sys.platform != "linux", reason="finds the processes in /proc")
@pytest.mark.parametrize("words", ["export --format elf --out new", "generate --count 900 --out new", "qualify"])
def test_a_command_that_is_ended_leaves_no_file_and_no_process(words):
    command = [*AVS, *words.split(), "-n", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
        while len(workers := children.read_text().split()) < 2 and run.poll() is None:
            time.sleep(0.05)
        time.sleep(0.2)
        run.terminate()
        assert (run.wait(timeout=50), run.stderr.readline()) == (2, "Error: interrupted\n")
    assert not [each for each in workers if Path("/proc", each).exists()]
    assert not list(Path().glob("new/*"))


@needs_full_disk
def test_a_full_stdout_costs_no_results_and_no_status():
    with Path("/dev/full").open("w") as full:
        assert avs("run", "CSEL", "--dut", "bug:csel-reversed", stdout=full).returncode == 1
        assert avs("report", "reports", "--out", "again", stdout=full).returncode == 1
        assert avs("fuzz", "CSEL", "--dut", "bug:csel-reversed", "--count", "50", stdout=full).returncode == 1
        assert avs("list", stdout=full).returncode == 2
    assert summary()["verdict"] == summary("again")["verdict"] == "failed"
    assert list(Path("reports/fuzz").glob("*.yaml"))


@pytest.mark.parametrize(
    ("words", "status"),
    [("run CSEL -n 2", 0), ("qualify --list", 0), ("list", 2), ("serve", 2), ("export CSEL --format jsonl", 2)],
)
def test_a_closed_stdout_is_named(words, status):
    done = avs(*words.split(), stdin=subprocess.DEVNULL, preexec_fn=lambda: os.close(1))
    assert (done.returncode, "stdout cannot be written" in done.stderr) == (status, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_working_folder_need_not_have_a_name_in_utf_8():
    folder = Path(os.fsdecode(b"caf\xe9"))
    folder.mkdir()
    assert avs("run", "CSEL", "--dut", device(), "-n", "2", cwd=folder).returncode == 0
    assert summary(folder / "reports")["counts"]["vectors"]["passed"] == vector_count("CSEL")


@pytest.mark.parametrize(
    ("broken", "words"), [("jinja2", "run CSEL"), ("allure_commons", "run CSEL"), ("yaml", "show *CSEL-SELECT*")]
)
def test_the_suites_own_error_does_not_blame_the_device(broken, words):
    Path(f"{broken}.py").write_text("def __getattr__(name): return None\n")
    done = avs(*words.split())
    assert (done.returncode, "the suite itself failed" in done.output) == (2, True)


def test_junit_has_only_the_attributes_that_jenkins_allows_on_its_root():
    avs("run", "CSEL")
    assert ElementTree.parse("reports/junit.xml").getroot().keys() == ["name", "tests", "failures", "errors", "time"]


def test_the_publishing_recipe_installs_allure_and_has_no_action_on_node_20():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "setup-node": 5, "upload-artifact": 6}
    first_on_node_24 |= {"download-artifact": 7, "upload-pages-artifact": 5, "deploy-pages": 5}
    jobs = yaml.safe_load(code_blocks("reports.md", "yaml")[0])["jobs"]
    used = [step["uses"].split("@v") for job in jobs.values() for step in job["steps"] if "uses" in step]
    assert all(int(major) >= first_on_node_24[name.removeprefix("actions/")] for name, major in used)
    assert any("npm install -g allure" in step.get("run", "") for step in jobs["publish"]["steps"])

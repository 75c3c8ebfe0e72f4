"""`exec:`: nothing that a program does wrong is a pass, and the message names it."""

import os
import select
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from avs.dut_adapters.device import DeviceUnavailableError, Mishap, Request, Settings
from avs.dut_adapters.registry import open_device
from avs.model import Memory, State, assemble, run

MISDEEDS = {
    "empty-object": ("bad answer", "missing required field `id`"),
    "no-state": ("bad answer", "has no 'state'"),
    "short-tile": ("bad answer", "tile 0, data: 1 bytes"),
    "other-id": ("bad answer", "answered for ID 'someone else'"),
    "echo": ("bad answer", "has no 'retired' or 'fault'"),
    "half-line": ("bad answer", "Unterminated"),
    "die-in-a-line": ("crash", "exited with status 4"),
    "error": ("bad answer", "too hard"),
    "crash-for-fault": ("crash", "killed by signal 9"),
    "exit-0": ("crash", "exited with status 0"),
    "die-with-child": ("crash", "exited with status 3"),
    "hang-with-child": ("timeout", "no line came in 3 s"),
    "endless-line": ("bad answer", "more than 64 MiB"),
    "endless-log": ("timeout", "no line came in 3 s"),
}
CSEL = assemble("csel a0, a1, a2, ->a3")


def device(*words):
    return "exec:" + shlex.join([sys.executable, "-S", str(Path(__file__).with_name("misbehaving_device.py")), *words])


@pytest.fixture
def alive():
    """A FIFO that the device's children hold open. It becomes readable, at its end, when the last is gone."""
    os.mkfifo("alive")
    descriptor = os.open("alive", os.O_RDONLY | os.O_NONBLOCK)
    yield descriptor
    os.close(descriptor)


def children_end(alive):
    return select.select([alive], [], [], 20)[0]


def test_each_misdeed_is_blamed_on_its_case_and_the_rest_still_run(avs_run, workers, alive):
    done = avs_run(device(), workers, "--timeout=3", vectors=[*MISDEEDS, "noisy"])
    assert done.status == 1
    assert done.vectors["MY-NOISY"]["status"] == "passed"
    for name, (cause, message) in MISDEEDS.items():
        vector = done.vectors[f"MY-{name.upper()}"]
        assert (name, vector["cause"], vector["counts"]) == (name, cause, {"passed": 2, "error": 1})
        assert "victim" in vector["message"]
        assert message in vector["message"]
    page = Path("reports/report.html").read_text()
    assert "last words" in page
    assert "stuck here" in page
    assert len(page) < 2**20
    assert children_end(alive)


@pytest.mark.parametrize(
    ("habit", "messages"),
    [
        ("exit-at-once", ["exited with status 0 where its hello was due"]),
        ("no-hello", ["no line came in 10 s where its hello was due", "waiting for a licence"]),
        ("protocol-2", ["speaks protocol 2"]),
    ],
)
def test_without_a_hello_there_is_no_run(avs_run, workers, habit, messages):
    done = avs_run(device(habit), workers, "--timeout=1", vectors=["a", "b"])
    assert done.status == 2
    assert all(message in done.output for message in messages)


def test_a_device_that_dies_on_everything_ends_the_run_at_once(avs_run, workers):
    done = avs_run(device("always-die"), workers, "CSEL", "TSEL")
    assert done.status == 1
    assert "no such core" in done.output
    assert sum(vector.get("cause") == "crash" for vector in done.vectors.values()) <= 4


def test_a_line_too_many_spoils_a_run_of_right_answers(avs_run, workers):
    done = avs_run(device("extra-line"), workers, vectors=["a", "b"])
    assert done.status == 1
    assert "answers no request" in done.output


@pytest.mark.parametrize(
    ("habit", "vector", "message"),
    [
        ("bad-exit", "a", "a late assertion"),
        ("", "twice", "answered for ID 'MY-TWICE/2', not for 'MY-TWICE/3'"),
        ("new-hello", "exit-0", "its hello changed on a restart, in version"),
    ],
)
def test_other_misbehaviour_fails(avs_run, habit, vector, message):
    done = avs_run(device(habit), "-n0", vectors=[vector])
    assert done.status == 1
    assert message in done.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "killed"])
def test_a_devices_children_end_with_the_run(avs_command, workers, number):
    os.mkfifo("alive")
    command = avs_command(device(), workers, vectors=["a", "hang-with-child"])
    # The FIFO opens when the device has begun to hang.
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as run, open("alive") as alive:  # noqa: PTH123
        os.killpg(run.pid, number)
        assert run.wait(30) != 0
        assert children_end(alive)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("exec:", "a command must follow"),
        ("exec:sim 'unclosed", "no closing quotation"),
        ("exec:./absent", "cannot run './absent': No such file"),
        ("exec:sim", "write ./NAME"),
        ("./sim", "For a program, write exec:COMMAND"),
        ("exec:echo $HOME > made", r"(?s)where its hello was due.*\$HOME > made"),
    ],
)
def test_a_device_that_cannot_start_says_why(spec, message):
    Path("sim").touch()
    with pytest.raises(DeviceUnavailableError, match=message):
        open_device(spec, Settings())


def test_an_unknown_option_is_refused():
    with pytest.raises(DeviceUnavailableError, match="'trace' is not an option"):
        open_device(device(), Settings(options={"trace": "1"}))


def test_requests_and_answers_far_larger_than_a_pipe_do_not_deadlock():
    states = [State(gpr=[0, 0, 1, n + 1] + [0] * 20, memory=Memory({0: b"\1" * 50_000})) for n in range(40)]
    sim = open_device(device(), Settings())
    replies = list(sim.run([Request(f"c{n}", state, CSEL) for n, state in enumerate(states)]))
    sim.close()
    assert replies == [run(state, CSEL) for state in states]


def test_answers_that_a_caller_dropped_never_reach_its_next_requests():
    sim = open_device(device(), Settings())
    assert isinstance(next(sim.run([Request("error/2", State(), CSEL), Request("c", State(), CSEL)])), Mishap)
    assert list(sim.run([Request("c", State(tpc=8), CSEL)])) == [run(State(tpc=8), CSEL)]
    sim.close()

"""Answers the tests' small vectors rightly, but for the misdeed that its argument or a request's ID names."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path


def say(message):
    print(message if isinstance(message, str) else json.dumps(message), flush=True)


def log(text):
    print(text, file=sys.stderr, flush=True)


def forever(stream):
    while True:
        stream.write("x" * 2**16)


def leave_child():
    """The child keeps our pipes open, and `alive`, a FIFO, too."""
    subprocess.Popen(["sleep", "600"], pass_fds=[os.open("alive", os.O_WRONLY)])


def right_answer(request):
    state = json.loads(json.dumps(request["state"]))
    tpc, gpr = state.get("tpc", "0x0"), state.setdefault("gpr", {})
    state.update(tpc=hex(int(tpc, 16) + 4))
    gpr["5"] = gpr.get("3" if "2" in gpr else "4", "0x0")
    return {"id": request["id"], "retired": 1, "fault": None, "state": state}


def with_short_tile(answer):
    tile = {"dtype": "U8", "layout": "RowMajor", "capacity": 128, "pe_mask": "1111", "shape": [1, 128], "valid": [1, 1]}
    return answer | {"state": answer["state"] | {"tiles": {"0": tile | {"data": "00"}}}}


def misdeeds(request, answer):
    return {
        "empty-object": lambda: say({}),
        "no-state": lambda: say({key: value for key, value in answer.items() if key != "state"}),
        "short-tile": lambda: say(with_short_tile(answer)),
        "other-id": lambda: say(answer | {"id": "someone else"}),
        "echo": lambda: say(request),
        "half-line": lambda: (sys.stdout.write(json.dumps(answer)[:40]), sys.exit()),
        "die-in-a-line": lambda: (sys.stdout.write(json.dumps(answer)[:40]), sys.exit(4)),
        "error": lambda: say({"id": request["id"], "error": "too hard"}),
        "crash-for-fault": lambda: (log("last words"), os.kill(os.getpid(), signal.SIGKILL)),
        "exit-0": sys.exit,
        "die-with-child": lambda: (leave_child(), sys.exit(3)),
        "hang-with-child": lambda: (leave_child(), log("stuck here"), time.sleep(600)),
        "endless-line": lambda: forever(sys.stdout),
        "endless-log": lambda: forever(sys.stderr),
        "noisy": lambda: (log("x" * 2**22), say(answer)),
        "twice": lambda: (say(answer), say(answer)),
    }


def main(habit=""):
    starts = Path("starts")
    version = str(starts.exists()) if habit == "new-hello" else "1"
    starts.touch()
    if habit == "no-hello":
        log("waiting for a licence")
        time.sleep(600)
    if habit == "exit-at-once":
        return
    say({"protocol": 2 if habit == "protocol-2" else 1, "name": "misbehaving", "version": version})
    for request in map(json.loads, sys.stdin):
        vector, _, number = request["id"].lower().removeprefix("my-").partition("/")
        answer = right_answer(request)
        if habit == "always-die":
            sys.exit("no such core")
        if number == "2" and (misdeed := misdeeds(request, answer).get(vector)):
            misdeed()
        else:
            say(answer)
    if habit == "extra-line":
        say({"id": "goodbye"})
    if habit == "bad-exit":
        sys.exit("a late assertion")


main(*sys.argv[1:])

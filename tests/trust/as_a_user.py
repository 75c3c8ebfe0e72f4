"""Calls the suite's commands, and reads the files that they leave."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

AVS = sys.executable, "-m", "avs"
_REPORTING = "run", "report", "grade"


def avs(*words, **options):
    words = [*words, "--no-allure-html"] if words[0] in _REPORTING else words
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run([*AVS, *words], text=True, timeout=200, **options)
    done.output = (done.stdout or "") + done.stderr
    assert "Traceback" not in done.output
    return done


def device(*words):
    """The model behind `awkward_device.py`."""
    return "exec:" + shlex.join([sys.executable, str(Path(__file__).with_name("awkward_device.py")), *words])


def summary(out="reports"):
    return json.loads(Path(out, "summary.json").read_text())


def contents(folder="reports"):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def holding(text, folder="reports"):
    """The files that have this text."""
    return [path for path, content in contents(folder).items() if text.encode() in content]

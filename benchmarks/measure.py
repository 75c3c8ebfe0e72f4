"""How a job is timed, and how a row of the table is written."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parents[1]
AVS = (sys.executable, "-m", "avs")
Job = Callable[[], object]
# Commands run as in an ordinary shell, whatever this one has been told.
_DROPPED = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "PYTEST_ADDOPTS", "OPENBLAS_NUM_THREADS")
_ENVIRONMENT = {name: text for name, text in os.environ.items() if name not in _DROPPED} | {"PYTHONPATH": str(CHECKOUT)}


class Skipped(Exception):
    """This machine lacks something that the rest of a group needs."""


class Timing(NamedTuple):
    """Seconds, with the CPU time of every child process counted."""

    wall: float
    cpu: float

    def per(self, count: int) -> "Timing":
        return Timing(self.wall / count, self.cpu / count)

    def less(self, other: "Timing") -> "Timing":
        return Timing(self.wall - other.wall, self.cpu - other.cpu)

    def __str__(self) -> str:
        return f"{_duration(self.wall)} ({_duration(self.cpu)})"


class Row(NamedTuple):
    what: str
    measured: str
    against: str
    reference: str
    ratio: str
    goal: str

    def __str__(self) -> str:
        return f"| {' | '.join(self)} |"


HEADING = Row("What", "Wall (CPU)", "Floor or peer", "Wall (CPU)", "Ratio", "Goal")


def compared(what: str, ours: Timing, against: str, theirs: Timing, at_most: float | None = None) -> Row:
    """How many times as long as a floor."""
    ratio = ours.wall / theirs.wall
    ratios = f"{_figure(ratio)} ({_figure(ours.cpu / theirs.cpu)})"
    return Row(what, str(ours), against, str(theirs), ratios, goal(ratio, at_most) if at_most else "")


def goal(value: float, at_most: float, unit: str = "") -> str:
    return f"at most {at_most:g}{unit}: {'met' if value <= at_most else '**missed**'}"


@dataclass(frozen=True)
class Lab:
    """Runs jobs, in a folder that is thrown away."""

    folder: Path
    repeats: int

    def best(self, *jobs: Job, repeats: int = 0) -> list[Timing]:
        """Each job's least times. The jobs take turns, so that a busy moment does not fall on one alone."""
        rounds = [[timed(job) for job in jobs] for _ in range(repeats or self.repeats)]
        return [Timing(*map(min, zip(*timings, strict=True))) for timings in zip(*rounds, strict=True)]

    def command(self, *words: str | Path, stdin: Path | None = None, status: int = 0) -> Job:
        """A job that runs a command. Any other exit status stops the measurements: a failure can be very fast."""
        return lambda: self.finish(self.start(words, stdin), status)

    def start(self, words: Sequence[str | Path], stdin: Path | None = None) -> "subprocess.Popen[bytes]":
        with ExitStack() as files:
            return subprocess.Popen(
                words,
                stdin=files.enter_context(stdin.open("rb")) if stdin else subprocess.DEVNULL,
                stdout=files.enter_context((self.folder / "output").open("wb")),
                stderr=files.enter_context((self.folder / "errors").open("wb")),
                cwd=self.folder,
                env=_ENVIRONMENT,
            )

    def finish(self, process: "subprocess.Popen[bytes]", status: int = 0) -> None:
        process.wait()
        output, errors = ((self.folder / name).read_text()[-2000:] for name in ("output", "errors"))
        # Python exits with 1 after a traceback too.
        if process.returncode != status or (status and errors):
            raise RuntimeError(f"{process.args!r} exited with {process.returncode}:\n{output}{errors}")


def timed(job: Job) -> Timing:
    before = _clocks()
    job()
    return _clocks().less(before)


def _clocks() -> Timing:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Timing(time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime)


def _duration(seconds: float) -> str:
    scale, unit = next((each for each in ((1, "s"), (1e3, "ms")) if seconds * each[0] >= 1), (1e6, "µs"))
    return f"{_figure(seconds * scale)} {unit}"


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}" if value < 1 else f"{value:.1f}"

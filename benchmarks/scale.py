"""How time and memory grow with the number of files, and with the size of one."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from avs.catalog import Entry, load_catalog
from benchmarks.commands import RUN
from benchmarks.measure import Job, Lab, Row, compared, goal

_LINEAR, _FLAT = 11, 1.1
"""Ten times as much, and as much, each with a tenth for noise."""
_CASES = 10_000
_SECONDS_BETWEEN_LOOKS = 0.1


def many_files(lab: Lab) -> Iterator[Row]:
    entries = load_catalog()
    copies = write_copies(entries, 9, lab.folder / "copies")[0].parent
    peaks: list[int] = []

    def run(*options: str | Path) -> Job:
        return lambda: peaks.append(_largest_worker(lab, [*RUN, "-n", "2", *options]))

    usual, tenfold = lab.best(run("--out", "usual"), run("--out", "tenfold", "--vectors", copies), repeats=1)
    yield compared(f"Ten times the vectors: {10 * len(entries):,}", tenfold, "The whole suite", usual, _LINEAR)
    small, large = (f"{peak >> 20} MiB" for peak in peaks)
    growth = peaks[1] / peaks[0]
    yield Row("A worker's peak memory in that run", large, "The same", small, f"{growth:.2f}", goal(growth, _FLAT))


def many_cases(lab: Lab) -> Iterator[Row]:
    def run(count: int) -> Job:
        file = lab.folder / f"{count}-cases.yaml"
        file.write_text("id: LONG\ninstruction: CSEL\ncases:\n" + "".join(map(_csel_case, range(count))))
        return lab.command(*RUN, "LONG", "-n", "0", "--vectors", file, "--out", file.stem)

    usual, tenfold = lab.best(run(_CASES), run(10 * _CASES), repeats=1)
    yield compared(f"Ten times the cases in one file: {10 * _CASES:,}", tenfold, f"{_CASES:,} cases", usual, _LINEAR)


def write_copies(entries: Sequence[Entry], times: int, folder: Path) -> list[Path]:
    """The vectors again, under IDs that start with COPY."""
    folder.mkdir()
    files = []
    for entry in entries:
        source = entry.path.read_text("utf-8")
        for name in (f"COPY{number}-{entry.id}" for number in range(times)):
            files.append(folder / f"{name}.yaml")
            files[-1].write_text(source.replace(f"id: {entry.id}", f"id: {name}", 1), "utf-8")
    return files


def _csel_case(n: int) -> str:
    given = f"{{a0: {n % 2}, a1: {n}, a2: {3 * n}}}"
    chosen = n if n % 2 else 3 * n
    return f"  - name: case {n}\n    given: {given}\n    run: csel a0, a1, a2, ->a3\n    expect: {{a3: {chosen}}}\n"


def _largest_worker(lab: Lab, words: Sequence[str | Path]) -> int:
    """Run a command, and give the most bytes that any child of it was seen to hold."""
    process, peak = lab.start(words), 0
    controller = psutil.Process(process.pid)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max([peak, *(worker.memory_info().rss for worker in controller.children())])
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    lab.finish(process)
    return peak

"""How time and memory grow with the number of files, and with the size of one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from avs.suite.catalog import Entry, load_catalog
from benchmarks.commands import RUN
from benchmarks.measure import Job, Lab, Row, compared

_LINEAR = 11
"""Ten times as much, with a tenth for noise."""
_CASES = 10_000


def many_files(lab: Lab) -> Iterator[Row]:
    entries = load_catalog()
    copies = write_copies(entries, 9, lab.folder / "copies")[0].parent
    usual = lab.command(*RUN, "-n", "2", "--out", "usual")
    tenfold = lab.command(*RUN, "-n", "2", "--out", "tenfold", "--vectors", copies)
    before, after = lab.best(usual, tenfold, repeats=1)
    yield compared(f"Ten times the vectors: {10 * len(entries):,}", after, "The whole suite", before, _LINEAR)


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

"""How time grows with the number of files, and with the size of one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from avs.suite.catalog import Entry, load_catalog
from benchmarks.commands import RUN
from benchmarks.measure import AVS, Job, Lab, Row, compared

_LINEAR = 11
"""Ten times as much, with a tenth for noise."""
_CASES = _LINES = 10_000


def many_files(lab: Lab) -> Iterator[Row]:
    entries = load_catalog()[::4]

    def run(times: int) -> Job:
        copies = write_copies(entries, times, lab.folder / f"{times}-copies")[0].parent
        return lab.command(*RUN, "COPY*", "-n", "2", "--vectors", copies, "--out", f"{times}-reports")

    usual, tenfold = lab.best(run(1), run(10), repeats=1)
    yield compared(f"Ten times the vectors: {10 * len(entries):,}", tenfold, "A quarter of the suite", usual, _LINEAR)


def many_cases(lab: Lab) -> Iterator[Row]:
    def run(count: int) -> Job:
        file = lab.folder / f"{count}-cases.yaml"
        file.write_text("id: LONG\ninstruction: CSEL\ncases:\n" + "".join(map(_csel_case, range(count))))
        return lab.command(*RUN, "LONG", "-n", "0", "--vectors", file, "--out", file.stem)

    usual, tenfold = lab.best(run(_CASES), run(10 * _CASES), repeats=1)
    yield compared(f"Ten times the cases in one file: {10 * _CASES:,}", tenfold, f"{_CASES:,} cases", usual, _LINEAR)


def long_source(lab: Lab) -> Iterator[Row]:
    def assemble(lines: int) -> Job:
        file = lab.folder / f"{lines}-lines.s"
        file.write_text("".join(map(_four_lines, range(lines // 4))))
        return lab.command(*AVS, "asm", file, "-o", file.with_suffix(".elf"))

    usual, tenfold = lab.best(assemble(_LINES), assemble(10 * _LINES))
    yield compared(f"`avs asm` on ten times the lines: {10 * _LINES:,}", tenfold, f"{_LINES:,} lines", usual, _LINEAR)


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


def _four_lines(n: int) -> str:
    return f"loop{n}: C.BSTART COND, loop{n}\nlui {n}, ->a1\naddi a1, {n % 4096}, ->a{n % 7}\nsetc.eq a1, zero\n"


def _csel_case(n: int) -> str:
    given = f"{{a0: {n % 2}, a1: {n}, a2: {3 * n}}}"
    chosen = n if n % 2 else 3 * n
    return f"  - name: case {n}\n    given: {given}\n    run: csel a0, a1, a2, ->a3\n    expect: {{a3: {chosen}}}\n"

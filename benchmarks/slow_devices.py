"""What the suite costs a device that runs programs, whole and as a smoke run."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from avs.coverage.sequences import PROGRAM
from avs.dut_adapters.elf.manifest import ExportedProgram, read_manifest
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector
from benchmarks.commands import RUN
from benchmarks.measure import AVS, Lab, Row, compared, goal

_LONG = 200
"""A case of PROGRAM with more words than this is a long program, whose length is its point."""


def programs(lab: Lab) -> Iterator[Row]:
    (lab.folder / "target.yaml").write_text("tile_naming: relative\n")
    export = *AVS, "export", "--format", "elf", "--target", "target.yaml", "-n", "2"
    run, smoke_run, exporting, smoke_exporting = lab.best(
        lab.command(*RUN, "-n", "2", "--out", "run"),
        lab.command(*RUN, "-n", "2", "--out", "smoke-run", "--smoke"),
        lab.command(*export, "--out", "whole"),
        lab.command(*export, "--out", "smoke", "--smoke"),
        repeats=1,
    )
    yield compared("`avs export --format elf`, 2 processes", exporting, "The whole suite on the model", run)
    yield compared("The same with `--smoke`", smoke_exporting, "Without it", exporting)
    yield compared("`avs run --smoke`, 2 workers", smoke_run, "Without it", run)
    yield from counts(lab.folder / "whole", lab.folder / "smoke")


def counts(whole_folder: Path, smoke_folder: Path) -> Iterator[Row]:
    whole, smoke = (read_manifest(folder).programs for folder in (whole_folder, smoke_folder))
    long = _long_cases()
    short = [each for each in whole if not any((case.vector, case.name) in long for case in each.cases)]
    yield _for_each_case("Programs", len(whole), _cases(whole), at_most=0.08)
    yield _for_each_case("Executed instructions, long programs aside", _instructions(short), _cases(short), at_most=90)
    yield _for_each_case("Bytes exported", _bytes(whole_folder), _cases(whole))
    for what, count in ("cases", _cases), ("programs", len), ("executed instructions", _instructions):
        yield _share(what, count(smoke), count(whole))
    yield _share("bytes exported", _bytes(smoke_folder), _bytes(whole_folder))


def _for_each_case(what: str, count: int, cases: int, at_most: float | None = None) -> Row:
    ratio = count / cases
    figure = f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.2g}"
    return Row(what, f"{count:,}", "Cases", f"{cases:,}", figure, goal(ratio, at_most) if at_most else "")


def _share(what: str, part: int, whole: int) -> Row:
    return Row(f"A smoke run's {what}", f"{part:,}", "The whole suite's", f"{whole:,}", f"{part / whole:.2f}", "")


def _long_cases() -> set[tuple[str, str]]:
    vectors = (read_vector(entry.path) for entry in select(load_catalog(), [PROGRAM]))
    return {(vector.id, case.name) for vector in vectors for case in vector.cases if len(case.program) > _LONG}


def _cases(exported: Sequence[ExportedProgram]) -> int:
    return sum(len(each.cases) for each in exported)


def _instructions(exported: Sequence[ExportedProgram]) -> int:
    return sum(each.instructions for each in exported)


def _bytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.iterdir())

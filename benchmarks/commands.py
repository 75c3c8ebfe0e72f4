"""The command line, against pytest with nothing to do."""

import shlex
import shutil
import sys
from collections.abc import Iterator

from avs.suite.catalog import load_catalog
from benchmarks.measure import AVS, CHECKOUT, Job, Lab, Row, compared

IDLE_DEVICE = (sys.executable, str(CHECKOUT / "benchmarks/idle_device.py"))
RUN = (*AVS, "run", "--no-allure-html")
_SHOWN = "PTO-AVS-TILE-TSEL-BUNDLE-001"
_FUZZED = 10_000
_PART = "TADD", "ADD"


def suite(lab: Lab) -> Iterator[Row]:
    count = len(load_catalog())
    run = lab.command(*RUN, "-n", "2", "--out", "whole")
    ours, floor = lab.best(run, _empty_tests(lab, count, "-n", "2", "--alluredir=allure"))
    what = f"The whole suite on the model, 2 workers: {count:,} vectors"
    yield compared(what, ours, "As many empty tests, with xdist and Allure", floor, at_most=3)


def start(lab: Lab) -> Iterator[Row]:
    jobs = {
        ("run CSEL", 2): lab.command(*RUN, "CSEL", "--out", "csel"),
        ("list", 1): lab.command(*AVS, "list"),
        ("--help", 1): lab.command(*AVS, "--help"),
        ("show ID", None): lab.command(*AVS, "show", _SHOWN),
        ("explain TADD", None): lab.command(*AVS, "explain", "TADD"),
    }
    floor, *timings = lab.best(_empty_tests(lab, 1), *jobs.values(), repeats=3 * lab.repeats)
    for (arguments, at_most), timing in zip(jobs, timings, strict=True):
        yield compared(f"`avs {arguments}`", timing, "pytest on one empty test", floor, at_most)


def others(lab: Lab) -> Iterator[Row]:
    idle = f"exec:{shlex.join(IDLE_DEVICE)}"
    fuzzing = "--count", str(_FUZZED), "-n", "2", "--dut", "bug:tsel-bit-order"
    jobs = {
        "A run in which every case fails": lab.command(*RUN, "-n", "2", "--out", "bad", "--dut", idle, status=1),
        "`avs report` of the whole suite": lab.command(*AVS, "report", "--no-allure-html", "good"),
        "`avs compare` of those two runs": lab.command(*AVS, "compare", "good", "bad", status=1),
        "`avs coverage` of the whole suite": lab.command(*AVS, "coverage", "-n", "2"),
        f"`avs fuzz`, {_FUZZED:,} cases on a device with one bug": lab.command(*AVS, "fuzz", *fuzzing, status=1),
    }
    whole, *timings = lab.best(lab.command(*RUN, "-n", "2", "--out", "good"), *jobs.values(), repeats=1)
    for what, timing in zip(jobs, timings, strict=True):
        yield compared(what, timing, "The whole suite on the model", whole)


def parts(lab: Lab) -> Iterator[Row]:
    """The commands that take minutes on the whole suite."""
    lab.command(*AVS, "export", *_PART, "--format", "elf", "--out", "programs")()
    for expected in (lab.folder / "programs").glob("*.expected"):
        shutil.copy(expected, expected.with_suffix(".result"))
    grade = *AVS, "grade", "programs", "--again", "--no-allure-html", "--out", "graded"
    jobs = {
        "fill --check": lab.command(*AVS, "fill", "--check", *_PART, "-n", "1"),
        "qualify": lab.command(*AVS, "qualify", *_PART, "-n", "1"),
        "grade": lab.command(*grade, "-n", "0"),
    }
    run, *timings = lab.best(lab.command(*RUN, *_PART, "-n", "0", "--out", "part"), *jobs.values(), repeats=1)
    for command, timing in zip(jobs, timings, strict=True):
        yield compared(f"`avs {command}` of {' and '.join(_PART)}, one process", timing, "`avs run` of those", run)


def _empty_tests(lab: Lab, count: int, *options: str) -> Job:
    """pytest with only the plugins that come with the suite, since any other would raise the floor."""
    folder = lab.folder / "empty"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    test = f"import pytest\n@pytest.mark.parametrize('n', range({count}))\ndef test(n): pass\n"
    (folder / "test_empty.py").write_text(test)
    plugins = "--disable-plugin-autoload", "-pxdist.plugin", "-pallure_pytest.plugin"
    return lab.command(sys.executable, "-m", "pytest", "-q", *plugins, *options, folder)

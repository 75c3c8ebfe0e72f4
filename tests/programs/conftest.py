"""Runs vectors as programs on the model in this process, which spares a start of Python for each."""

import zlib
from dataclasses import replace
from functools import cache

import msgspec
import pytest

from avs.dut_adapters.device import Mishap, MishapKind, Settings
from avs.dut_adapters.elf.device import ProgramDevice
from avs.dut_adapters.elf.machine import Board, RunawayError, load
from avs.dut_adapters.elf.platform import Platform
from avs.dut_adapters.elf.replies import Remains
from avs.dut_adapters.elf.traced import judge_trace
from avs.dut_adapters.target import SILENT
from avs.dut_adapters.trace.row import rows_of
from avs.model import PTO, Core, WatchedCore
from avs.runner.bench import Bench
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector

MAX_STEPS = 30_000


def dump(isa, program):
    try:
        return Remains(Board(Core(isa, load(program.image))).run_image(program.image, MAX_STEPS))
    except Exception as error:
        return Remains(mishap=Mishap(MishapKind.CRASH, str(error)))


def trace(isa, program, lost_rows, shows):
    """A run that does not end loses so many rows, as if they were still in a buffer."""
    commits = []
    try:
        Board(WatchedCore(isa, load(program.image), commits.append)).run_image(program.image, MAX_STEPS)
    except RunawayError:
        del commits[max(len(commits) - lost_rows, 0) :]
    lines = (msgspec.json.encode(row) + b"\n" for commit in filter(shows, commits) for row in rows_of(commit))
    return judge_trace(program.image, lines, program.platform)


@pytest.fixture(scope="session")
def bench():
    """A bench for a variant of the model. The programs that it runs are added to `ran`."""

    def make(isa=PTO, *, traced=False, target=SILENT, ran=None, lost_rows=0, shows=None, **options):
        def execute(program):
            if ran is not None:
                ran.append(program)
            return trace(isa, program, lost_rows, shows) if traced else dump(isa, program)

        settings = Settings(options={key.replace("_", "-"): value for key, value in options.items()}, target=target)
        platform = replace(Platform.from_settings(settings), traced=traced)
        return Bench(ProgramDevice("model", platform, execute), claim=target)

    return make


@pytest.fixture(scope="session")
def vectors():
    """`one_in` samples them by their IDs, so that a new vector does not change which others are taken."""
    catalog, read = load_catalog(), cache(read_vector)
    return lambda *patterns, one_in=1: [
        read(entry.path) for entry in select(catalog, patterns) if zlib.crc32(entry.id.encode()) % one_in == 0
    ]

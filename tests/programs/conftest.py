"""Runs vectors as programs on the model in this process, which spares a start of Python for each."""

from functools import cache, partial

import pytest

from avs.catalog import load_catalog, select
from avs.dut_adapters.device import Mishap, MishapKind
from avs.dut_adapters.elf.device import ProgramDevice
from avs.dut_adapters.elf.machine import load, run_image
from avs.dut_adapters.elf.target import Target
from avs.dut_adapters.faulty.injection import driving
from avs.model import run
from avs.runner.bench import Bench
from avs.vector_file.read import read_vector


def execute(runner, program):
    try:
        return driving(runner, load(program.image), partial(run_image, image=program.image, max_steps=20_000))
    except Exception as error:
        return Mishap(MishapKind.CRASH, str(error))


@pytest.fixture(scope="session")
def bench():
    """A bench for a variant of the model."""
    return lambda runner=run, **target: Bench(ProgramDevice("model", Target(**target), partial(execute, runner)))


@pytest.fixture(scope="session")
def vectors():
    catalog, read = load_catalog(), cache(read_vector)
    return lambda *patterns, step=1: [read(entry.path) for entry in select(catalog, patterns)[::step]]

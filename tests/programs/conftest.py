"""Runs vectors as programs on the model in this process, which spares a start of Python for each."""

from functools import cache, partial

import pytest
from avs.dut_adapters.elf.target import Target

from avs.catalog import load_catalog, select
from avs.dut_adapters.device import Mishap, MishapKind
from avs.dut_adapters.elf.device import ProgramDevice
from avs.dut_adapters.elf.machine import Board, load
from avs.model import PTO, Core
from avs.runner.bench import Bench
from avs.vector_file.read import read_vector


def execute(isa, program):
    try:
        return Board(Core(isa, load(program.image))).run_image(program.image, max_steps=20_000)
    except Exception as error:
        return Mishap(MishapKind.CRASH, str(error))


@pytest.fixture(scope="session")
def bench():
    """A bench for a variant of the model."""
    return lambda isa=PTO, **target: Bench(ProgramDevice("model", Target(**target), partial(execute, isa)))


@pytest.fixture(scope="session")
def vectors():
    catalog, read = load_catalog(), cache(read_vector)
    return lambda *patterns, step=1: [read(entry.path) for entry in select(catalog, patterns)[::step]]

import compileall

import pytest
from checkout import CHECKOUT
from click.testing import CliRunner

from avs.cli import main


def pytest_sessionstart():
    """Where Python is told to write no bytecode, each of the many processes that tests start would compile it anew."""
    for package in "avs", "model", "dut_adapters":
        compileall.compile_dir(CHECKOUT / package, quiet=2)


@pytest.fixture
def avs():
    """Calls a command in this process."""
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """The working folder, from which a new process imports this checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(CHECKOUT))
    return tmp_path

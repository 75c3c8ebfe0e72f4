import pytest
from checkout import CHECKOUT
from click.testing import CliRunner

from avs.cli import main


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

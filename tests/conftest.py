import pytest
from click.testing import CliRunner

from avs.cli import main


@pytest.fixture
def avs():
    """Calls a command in this process."""
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)

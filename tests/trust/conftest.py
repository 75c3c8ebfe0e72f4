"""These tests call `avs` as a user does, in a process of its own, and look only at what it prints and leaves."""

import pytest


@pytest.fixture(autouse=True)
def _workplace(empty_folder):
    pass

"""The pytest plugin. Every pytest run loads this module, so it adds one option and is idle without it."""

from pathlib import Path

import pytest

HOOKS = "avs.plugin.hooks"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("avs").addoption("--avs", action="store_true", help="run the PTO architectural validation suite")


def pytest_load_initial_conftests(early_config: pytest.Config, args: list[str]) -> None:
    # pytest misses the checkout's conftest.py when an option's value is a folder outside it, as in `--out /tmp/x`.
    if "--avs" in args or early_config.invocation_params.dir == Path(__file__).parents[2]:
        early_config.pluginmanager.import_plugin(HOOKS)

"""The pytest plugin. Every pytest run loads this module, so it adds one option and is idle without it."""

import pytest

HOOKS = "avs.plugin.hooks"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("avs").addoption("--avs", action="store_true", help="run the PTO architectural validation suite")


def pytest_load_initial_conftests(early_config: pytest.Config, args: list[str]) -> None:
    if "--avs" in args:
        early_config.pluginmanager.import_plugin(HOOKS)

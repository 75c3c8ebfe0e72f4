"""Starts pytest for `avs run`, shut off from the user's own pytest settings."""

import os
from collections.abc import Sequence

import pytest

from avs.plugin.controller import Controller
from avs.report.verdict import ExitStatus
from avs.runner.plan import RunPlan

_RESTARTS_PER_WORKER = 4
_UNUSED_PLUGINS = (
    *("cacheprovider", "doctest", "junitxml", "legacypath", "logging", "pastebin", "skipping", "stepwise"),
    *("subtests", "terminal", "threadexception", "tmpdir", "unittest", "unraisableexception", "warnings"),
)


def run_plan(plan: RunPlan, gateways: Sequence[str] = (), *, resume: bool = False) -> ExitStatus:
    """Run a plan, on these xdist gateways if there are any."""
    controller = Controller(plan, resume=resume)
    controller.folder.check()
    for name in "PYTEST_ADDOPTS", "PYTEST_PLUGINS":
        os.environ.pop(name, None)
    arguments = [f"--config-file={os.devnull}", "--rootdir=.", "--noconftest", "--disable-plugin-autoload"]
    arguments += ["--assert=plain", "--capture=no", *(f"-pno:{name}" for name in _UNUSED_PLUGINS)]
    arguments += ["-pavs.plugin", "-pavs.plugin.one_report", "--avs"]
    if gateways := gateways or ["popen"] * controller.tests.plan.workers:
        arguments += ["-pxdist.plugin", "--dist=load", *(f"--tx={gateway}" for gateway in gateways)]
        arguments += [f"--max-worker-restart={_RESTARTS_PER_WORKER * len(gateways)}"]
    pytest.main(arguments, plugins=[controller])
    return controller.exit_status

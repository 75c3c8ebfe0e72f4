"""Under `avs run`, a vector gets one report, not pytest's three. Nothing reads the others, and xdist sends each."""

from collections.abc import Callable
from typing import Literal

import pytest

from avs.plugin.items import VectorItem


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item: VectorItem) -> bool:
    if not item.tests.worker.has_tried_to_start:
        _report(item, "setup", item.setup)
    _report(item, "call", item.runtest)
    return True


def _report(item: VectorItem, phase: Literal["setup", "call"], action: Callable[[], None]) -> None:
    call = pytest.CallInfo.from_call(action, phase, reraise=KeyboardInterrupt)
    hooks = item.config.hook
    hooks.pytest_runtest_logreport(report=hooks.pytest_runtest_makereport(item=item, call=call))

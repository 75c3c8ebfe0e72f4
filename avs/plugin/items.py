"""The worker's side: one pytest item per vector, whose result travels on its test report."""

from collections.abc import Generator
from typing import Any, Self

import msgspec
import pytest

from avs.catalog import Entry
from avs.inputs.document import read_source
from avs.plugin.interrupts import catch_interrupts
from avs.report.text import describe_failure, headline
from avs.results import Status
from avs.runner.ledger import describe_host
from avs.runner.plan import RunPlan
from avs.runner.worker import Delivery, Worker

PLAN, SOURCES, DELIVERY, CLOSING, HOST = "avs_plan", "avs_sources", "avs_delivery", "avs_closing", "avs_host"
_CASES_IN_FULL = 3


def node_id(entry: Entry) -> str:
    """The same on every machine, and for a bundled vector an argument that selects it in the checkout."""
    return f"vectors/{entry.place}" if entry.bundled else entry.id


def brief_worker(workerinput: dict[str, Any], plan: RunPlan, remote: bool) -> None:
    workerinput[PLAN] = msgspec.msgpack.encode(plan)
    workerinput[SOURCES] = {entry.id: read_source(entry.path) for entry in plan.entries if remote and not entry.bundled}


class VectorItem(pytest.Item):
    def __init__(self, *, entry: Entry, tests: "VectorTests", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.entry = entry
        self.delivery: Delivery | None = None
        self.extra_keyword_matches.add(entry.instruction)
        self._tests = tests

    def runtest(self) -> None:
        self.delivery = self._tests.worker.run(self.entry)
        if self.delivery.stop:
            self.session.shouldstop = "the device cannot be used"

    def reportinfo(self) -> tuple[str, int, str]:
        return self.nodeid, 0, self.name

    @property
    def location(self) -> tuple[str, int, str]:
        """Left to pytest, a relative path is worked out and kept for each item."""
        return self.reportinfo()


class _Suite(pytest.Collector):
    tests: "VectorTests"

    def collect(self) -> list[VectorItem]:
        return [
            VectorItem.from_parent(self, name=entry.id, nodeid=node_id(entry), entry=entry, tests=self.tests)
            for entry in self.tests.plan.entries
        ]


class VectorTests:
    """The plugin that collects and runs a plan's vectors."""

    def __init__(self, plan: RunPlan, sources: dict[str, bytes] | None = None) -> None:
        self.plan = plan
        self.worker = Worker(plan, sources)

    @classmethod
    def from_controller(cls, workerinput: dict[str, Any]) -> Self:
        return cls(msgspec.msgpack.decode(workerinput[PLAN], type=RunPlan), workerinput[SOURCES])

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        session.config.add_cleanup(catch_interrupts().close)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> Generator[None]:
        """Add the vectors before -k and its like choose among the items."""
        suite = _Suite.from_parent(session, name="vectors", nodeid="vectors")
        suite.tests = self
        items.extend(session.genitems(suite))
        yield

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, VectorItem) and item.delivery:
            delivery, item.delivery = item.delivery, None
            setattr(report, DELIVERY, msgspec.msgpack.encode(delivery))
            result = delivery.result
            if not result.in_profile:
                report.outcome, report.longrepr = "skipped", (item.nodeid, 0, "not in the profile")
            elif result.status.bad:
                rerun = self.plan.options.rerun_command(result.id)
                report.outcome, report.longrepr = "failed", describe_failure(result, rerun, _CASES_IN_FULL)
            elif result.status is not Status.PASSED:
                report.outcome, report.longrepr = "skipped", (item.nodeid, 0, headline(result))
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(session.config, "workeroutput"):
            session.config.workeroutput.update({CLOSING: self.worker.close(), HOST: describe_host()})

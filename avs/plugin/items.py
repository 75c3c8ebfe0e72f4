"""The worker's side: one pytest item per vector, whose result travels on its test report."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any, Self

import msgspec
import pytest

from avs.host.interrupts import Interrupts
from avs.inputs.document import read_source
from avs.plugin.failure_limit import FailureLimit
from avs.report.text import describe_failure, headline
from avs.report.withhold import withheld_options, withheld_vector
from avs.results import Status
from avs.runner.ledger import describe_host
from avs.runner.plan import RunPlan
from avs.runner.worker import Delivery, Worker
from avs.suite.catalog import Entry

PLAN, SOURCES, DELIVERY, CLOSING, HOST = "avs_plan", "avs_sources", "avs_delivery", "avs_closing", "avs_host"
STARTED, INTERRUPTED, GO_ON = "avs_started", "avs_interrupted", "avs_go_on"
_CASES_IN_FULL = 3


def node_id(entry: Entry) -> str:
    """The same on every machine, and for a bundled vector an argument that selects it in the checkout."""
    return f"vectors/{entry.place}" if entry.bundled else entry.id


def stores_failures(config: pytest.Config) -> bool:
    """Whether pytest, or another of its plugins, writes a report of its own from what we say of a failure."""
    return any(config.getoption(name, None) for name in ("xmlpath", "allure_report_dir", "htmlpath", "report_log"))


def brief_worker(workerinput: dict[str, Any], plan: RunPlan, remote: bool) -> None:
    workerinput[PLAN] = msgspec.msgpack.encode(plan)
    workerinput[SOURCES] = {entry.id: read_source(entry.path) for entry in plan.entries if remote and not entry.bundled}


class VectorItem(pytest.Item):
    def __init__(self, *, entry: Entry, tests: "VectorTests", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.entry = entry
        self.delivery: Delivery | None = None
        self.started_device = False
        self.extra_keyword_matches.add(entry.instruction)
        self.tests = tests

    def setup(self) -> None:
        self.started_device = self.tests.worker.start()

    def runtest(self) -> None:
        self.delivery = self.tests.worker.run(self.entry)
        if self.delivery.stop:
            self.session.shouldstop = "the device cannot be used"
        elif self.tests.limit.is_reached_with(self.delivery.result):
            self.session.shouldstop = "enough vectors have failed"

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

    def __init__(self, plan: RunPlan, sources: dict[str, bytes] | None = None, go_on: Any = None) -> None:
        self.plan = plan
        self.limit = FailureLimit(plan.options.max_failures, go_on)
        self.worker = Worker(plan, sources)
        self.interrupts = Interrupts()

    def close(self) -> str:
        """Close the device, which is the last thing that an interrupt may cut short. Returns what went wrong."""
        misconduct = ""
        with suppress(KeyboardInterrupt):
            misconduct = self.worker.close()
            self.interrupts.hold()
        return misconduct

    @classmethod
    def from_controller(cls, workerinput: dict[str, Any]) -> Self:
        return cls(msgspec.msgpack.decode(workerinput[PLAN], type=RunPlan), workerinput[SOURCES], workerinput[GO_ON])

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.interrupts.catch()
        if not hasattr(session.config, "workerinput"):
            session.config.add_cleanup(self.interrupts.release)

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
        if isinstance(item, VectorItem) and item.started_device and report.when == "setup":
            setattr(report, STARTED, True)
        if isinstance(item, VectorItem) and item.delivery:
            delivery, item.delivery = item.delivery, None
            setattr(report, DELIVERY, msgspec.msgpack.encode(delivery))
            result, options = delivery.result, self.plan.options
            if stores_failures(item.config):
                result, options = (
                    withheld_vector(result, options),
                    withheld_options(options, started=bool(delivery.device)),
                )
            if not result.in_profile:
                report.outcome, report.longrepr = "skipped", (item.nodeid, 0, "not in the profile")
            elif result.status.bad:
                rerun = options.rerun_command(result.id)
                report.outcome, report.longrepr = "failed", describe_failure(result, rerun, _CASES_IN_FULL)
            elif result.status is not Status.PASSED:
                report.outcome, report.longrepr = "skipped", (item.nodeid, 0, headline(result))
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(session.config, "workeroutput"):
            closing = {CLOSING: self.close(), HOST: describe_host(), INTERRUPTED: self.interrupts.came}
            session.config.workeroutput.update(closing)

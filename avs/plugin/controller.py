"""The controller's side: gathers every result, writes every file, and sets the exit status."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import msgspec
import pytest

from avs.errors import InputError, own_failure
from avs.host.streams import guard_streams
from avs.inputs.names import check_name
from avs.plugin.failure_limit import FailureLimit
from avs.plugin.items import (
    CLOSING,
    DELIVERY,
    GO_ON,
    HOST,
    INTERRUPTED,
    STARTED,
    VectorTests,
    brief_worker,
    node_id,
    stores_failures,
)
from avs.plugin.local_workers import LocalWorkers
from avs.report.folder import ReportFolder
from avs.report.publish import publish, withdraw_copy
from avs.report.terminal import VECTORS_IN_FULL, Progress, closing_lines, failure_lines, say
from avs.report.text import headline
from avs.report.verdict import Assessment, ExitStatus, counted
from avs.report.withhold import withheld_vector
from avs.results import Cause
from avs.runner.journal import Journal
from avs.runner.ledger import Ledger
from avs.runner.plan import RunPlan
from avs.runner.worker import Delivery, unjudged
from avs.text.printable import printable

_INTERRUPTED = "the run was interrupted"
_read_delivery = msgspec.msgpack.Decoder(Delivery).decode


class Controller:
    """Where pytest's own terminal reporter is switched off, as by `avs run`, this one prints everything."""

    def __init__(self, plan: RunPlan, allure_copy: Path | None = None, *, resume: bool = False) -> None:
        self.folder = ReportFolder(Path(plan.options.out))
        self.exit_status = ExitStatus.NOT_MADE
        self._ledger = Ledger(plan)
        self._journal = Journal(self._ledger)
        if resume:
            self._journal.resume()
        self.tests = VectorTests(self._ledger.plan)
        self._limit = FailureLimit(plan.options.max_failures)
        self._entries = {node_id(entry): entry for entry in self._ledger.plan.entries}
        self._done_earlier = len(plan.entries) - len(self._entries)
        self._allure_copy = allure_copy
        self._progress: Progress | None = None
        self._terminal: Any = None
        self._others_failed = self._worker_died = self._device_started = False
        self._failures = 0
        self._local_workers = LocalWorkers()

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self, session: pytest.Session) -> Generator[None]:
        self._terminal = session.config.pluginmanager.getplugin("terminalreporter")
        if self._terminal:
            self._terminal.showfspath = False
        try:
            yield
        except Exception as error:  # This is where xdist reaches its workers.
            cause = f"{type(error).__name__}: {error}".strip().splitlines()[-1]
            pytest.exit(printable(f"the workers did not start: {cause}"), ExitStatus.NOT_MADE)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        check_name("the working folder", str(Path.cwd()))

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        self._local_workers.add(node.gateway)
        node.workerinput[GO_ON] = self._limit.channel_to(node.gateway)
        brief_worker(node.workerinput, self._ledger.plan, remote=not node.gateway.spec.popen or node.gateway.spec.chdir)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._expect(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._expect(ids)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        entry = self._entries.get(report.nodeid)
        if entry is None:
            self._others_failed |= report.failed
        elif hasattr(report, STARTED):
            self._begin()
        elif hasattr(report, DELIVERY):
            delivery = _read_delivery(vars(report).pop(DELIVERY))
            self._record(delivery)
            self._failures += report.failed
            if report.failed and self._failures > VECTORS_IN_FULL:
                report.longrepr = headline(withheld_vector(delivery.result, self._ledger.plan.options))
        elif report.failed and report.when not in ("setup", "call", "teardown"):
            self._record(Delivery(unjudged(entry, Cause.CRASH, "the worker died while it ran this vector")))
        elif report.failed:
            self._ledger.note_problem(f"the suite itself failed on {entry.id}:\n{report.longreprtext[-2000:]}")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._others_failed |= report.failed

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        self._local_workers.remove(node.gateway)
        if CLOSING in getattr(node, "workeroutput", ()):
            self._note_misconduct(node.workeroutput[CLOSING])
            self._ledger.hosts.add(node.workeroutput[HOST])
        if error == "keyboard-interrupt" or getattr(node, "workeroutput", {}).get(INTERRUPTED):
            self._ledger.note_problem(_INTERRUPTED)
        elif error:
            self._worker_died = True
            self._ledger.note_problem(f"a worker died: {str(error).strip().splitlines()[-1]}")

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest and xdist stop a session with subclasses of their own.
        if excinfo.type is KeyboardInterrupt:
            self._ledger.note_problem(_INTERRUPTED)
            self._local_workers.interrupt()

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        """Returns whether the error has been dealt with: after a worker's death, the cause is not in the traceback."""
        self._ledger.note_problem(f"pytest failed: {excinfo.exconly()[-2000:]}")
        return self._worker_died

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        self._note_misconduct(self.tests.close())
        if self.tests.interrupts.came:
            self._ledger.note_problem(_INTERRUPTED)
        try:
            yield
        finally:
            if not session.config.getoption("collectonly") and (self._ledger.expected or not session.testscollected):
                self._conclude(show_failures=not self._terminal or stores_failures(session.config))
                session.exitstatus = max(self.exit_status, int(self._others_failed))

    def _begin(self) -> None:
        """Until a device has started, a run changes nothing."""
        if not self._device_started:
            self._device_started = True
            with suppress(InputError):  # The end of the run tries again, and says why if it fails.
                self.folder.withdraw()
                if self._allure_copy:
                    withdraw_copy(self._allure_copy)
            self._journal.begin()

    def _expect(self, node_ids: Iterable[str]) -> None:
        self._ledger.expect_only(self._entries[name] for name in node_ids if name in self._entries)
        if not self._terminal and not self._progress:
            sizes = {name: self._ledger.plan.sizes[name] for name in self._ledger.expected}
            self._progress = Progress(sizes, done=self._done_earlier)

    def _record(self, delivery: Delivery) -> None:
        self._ledger.record(delivery)
        self._journal.add(delivery)
        if self._limit.is_reached_with(delivery.result):
            failures = counted(self._limit.most or 0, "failing vector")
            self._ledger.stop_early(f"the run was stopped after {failures}, as --max-failures asked")
        if self._progress:
            self._progress.advance(delivery.result)

    def _note_misconduct(self, misconduct: str) -> None:
        self._ledger.note_misconduct(misconduct)
        self._journal.add(misconduct=misconduct)

    def _conclude(self, *, show_failures: bool) -> None:
        guard_streams(output_is_essential=False)
        try:
            run = self._ledger.close()
            if not self._device_started:
                causes = run.problems or ["no vector reached a device"]
                raise InputError("\n".join([*causes, f"Nothing in {self.folder.path} was changed."]))
            self._journal.add(devices_closed=not self._worker_died)
            assessment = Assessment(run)
            say([*(failure_lines(assessment) if show_failures else ()), *closing_lines(assessment)])
            say(["", *map(printable, self.folder.notes), *publish(assessment, self.folder.path, self._allure_copy)])
            if self._journal.end(keep=Cause.NOT_RUN in assessment.causes or _INTERRUPTED in run.problems):
                say(["resume:  to go on from here, add --resume to the same `avs run`"])
        except Exception as error:
            cause = str(error) if isinstance(error, InputError) else own_failure(error)
            click.echo(printable(f"error: {cause}"), err=True)
        else:
            self.exit_status = assessment.exit_status

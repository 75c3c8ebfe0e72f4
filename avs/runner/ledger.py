"""Gathers what workers deliver into a `Run`, and accounts for every vector that was planned."""

import platform
import time
from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import replace

from avs import __version__
from avs.dut_adapters.device import DeviceInfo
from avs.model import TileNaming
from avs.model.spec import NUMERIC_PROFILE, SPEC_VERSION
from avs.results import Cause, Run, Suite, VectorResult
from avs.runner.plan import RunPlan
from avs.runner.worker import Delivery, unjudged
from avs.suite.catalog import Entry
from avs.suite.release import vectors_outside


def describe_host() -> str:
    """The platform, without the machine's name."""
    return f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"


class Ledger:
    def __init__(self, plan: RunPlan) -> None:
        self.plan = plan
        self.expected = {entry.id: entry for entry in plan.entries}
        self.hosts = {describe_host()}
        self.started = datetime.now(UTC)
        self.resumed: list[datetime] = []
        self._why_stopped = ""
        self._clock_zero = time.monotonic()
        self._results: dict[str, VectorResult] = {}
        self._device: DeviceInfo | None = None
        self._probed_naming: TileNaming | None = None
        self._problems: list[str] = []
        self._misconduct: list[str] = []

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._clock_zero

    def resume(self, *, started: datetime, resumed: list[datetime], hosts: set[str], seconds: float) -> None:
        """Plan only what has no result yet. One vector at least runs, so that the device is seen to start and exit."""
        self.started, self.resumed = started, [*resumed, self.started]
        self.hosts |= hosts
        self._clock_zero -= seconds
        rest = [entry for entry in self.plan.entries if entry.id not in self._results]
        self.plan = replace(self.plan, entries=rest or self.plan.entries[-1:], earlier_device=self._device)

    def expect_only(self, entries: Iterable[Entry]) -> None:
        self.expected = {entry.id: entry for entry in entries}

    def record(self, delivery: Delivery) -> None:
        result = delivery.result
        earlier = self._results.get(result.id)
        # A vector that runs twice, on each of several machines or by a retry, keeps its failure.
        if earlier is None or not earlier.status.bad:
            self._results[result.id] = result
        if result.problem and result.problem.cause is Cause.BAD_VECTOR:
            self.note_problem(result.problem.message)
        self.note_problem(delivery.stop)
        self._device = self._device or delivery.device
        if delivery.device and delivery.device != self._device:
            self.note_problem("the workers' devices describe themselves differently, so they are not one device")
        self._probed_naming = self._probed_naming or delivery.probed_naming
        if delivery.probed_naming not in (None, self._probed_naming):
            self.note_problem("the workers' devices name their tiles differently, so they are not one device")

    def stop_early(self, why: str) -> None:
        """That is a problem only if some vector is then left without a result."""
        self._why_stopped = why

    def note_problem(self, problem: str) -> None:
        if problem and problem not in self._problems:
            self._problems.append(problem)

    def note_misconduct(self, misconduct: str) -> None:
        if misconduct and misconduct not in self._misconduct:
            self._misconduct.append(misconduct)

    def close(self) -> Run:
        """The run so far. A vector that no worker reported is an error, unless it has no case for this run."""
        run = self._reported()
        unreported = self.expected.keys() - self._results.keys()
        if unreported and self._results:
            unreported -= vectors_outside(run)
        why = self._why_stopped or "the run ended before this vector did"
        self.note_problem(self._why_stopped if unreported else "")
        vectors = [*run.vectors, *(unjudged(self.expected[each], Cause.NOT_RUN, why) for each in unreported)]
        return replace(run, problems=self._problems, vectors=sorted(vectors, key=lambda vector: vector.id))

    def _reported(self) -> Run:
        plan = self.plan
        return Run(
            suite=Suite(__version__, SPEC_VERSION, NUMERIC_PROFILE, plan.bundled, plan.selection),
            options=plan.options,
            device=self._device,
            started=self.started,
            seconds=self.seconds,
            hosts=sorted(self.hosts),
            probed_naming=self._probed_naming,
            shards=[plan.options.shard] if plan.options.shard else [],
            resumed=self.resumed,
            waivers=plan.waivers,
            problems=self._problems,
            misconduct=self._misconduct,
            vectors=list(self._results.values()),
        )

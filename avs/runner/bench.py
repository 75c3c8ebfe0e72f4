"""Runs cases on one device and judges them."""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from avs.case import Case, Vector
from avs.compare.mismatch import DifferenceKind
from avs.dut_adapters.device import (
    Device,
    DeviceInfo,
    DeviceUnavailableError,
    Reply,
    Request,
    Settings,
    Unsupported,
)
from avs.dut_adapters.target import SILENT, Target
from avs.fit import Inapplicable
from avs.fit.inapplicable import OUTSIDE
from avs.fit.release import barrier
from avs.options import Options, Profile
from avs.results import Alike, CaseResult, Cause, Status, VectorResult
from avs.runner.fitter import Fitted, Fitter, Unrun
from avs.runner.guard import Guard
from avs.runner.judge import judge
from avs.runner.support import Support
from avs.runner.traits import passing_traits

_FAILING_VECTORS_IN_FULL = 200
_DIFFERENCES = {Cause(kind) for kind in DifferenceKind}


def device_settings(options: Options, run_id: str, claim: Target = SILENT) -> Settings:
    """The part of a run's options that an adapter is told."""
    return Settings(options.timeout, Path(options.out), options.dut_options, run_id, claim)


def claimed(info: DeviceInfo, claim: Target) -> DeviceInfo:
    try:
        return info.under(claim)
    except ValueError as error:
        raise DeviceUnavailableError(str(error)) from None


class Bench:
    """A device on the test bench. `evidence` is how many failures of a vector are described in full."""

    def __init__(
        self, device: Device, profile: Profile = Profile.FULL, evidence: int = 20, claim: Target = SILENT
    ) -> None:
        self.device = device
        self.info = claimed(device.info, claim)
        self._profile, self._release = profile, self.info.isa.release
        self._evidence = evidence
        self._support = Support(self.info)
        self._guard = Guard(device)
        self.fitter = Fitter(self.info, self._support, self._guard)
        self._failing: Counter[str] = Counter()
        """How many vectors have failed, by instruction."""

    @property
    def given_up(self) -> str:
        """Why the device is sent no more cases, once it has stopped answering any."""
        return self._guard.given_up

    def run_vector(self, vector: Vector) -> VectorResult:
        started = time.time()
        cases = list(filter(self._profile.includes, vector.cases))
        outside = [self._why_outside(case, vector.instruction) for case in cases]
        inside = iter(self.fitter.fit_all([case for case, out in zip(cases, outside, strict=True) if not out]))
        fitted = [Inapplicable(out) if out else next(inside) for out in outside]
        results = self._run(fitted, vector.id, vector.instruction)
        self._record_first_failure(vector.id, fitted, results)
        self._ration_evidence(vector.instruction, list(results.values()))
        return VectorResult(
            vector.id,
            instruction=vector.instruction,
            summary=vector.summary,
            rules=list(dict.fromkeys(case.rule for case in cases if case.rule)),
            cases=list(results.values()),
            left_out=len(vector.cases) - len(cases),
            inapplicable=dict(Counter(str(each) for each in fitted if isinstance(each, Inapplicable))),
            passing=_passing(vector.id, fitted, results),
            started=started,
            seconds=time.time() - started,
        )

    def run_cases(self, cases: Sequence[Case], name: str = "case", instruction: str = "") -> list[CaseResult]:
        """One result per case. The requests' IDs are `name/1`, `name/2` and so on."""
        fitted = self.fitter.fit_all(cases)
        results = self._run(fitted, name, instruction)
        return [
            results.get(index) or CaseResult(case.name, Status.UNSUPPORTED, message=str(fitted[index]))
            for index, case in enumerate(cases)
        ]

    def _why_outside(self, case: Case, instruction: str) -> str | None:
        """That is settled from the case alone, before the device sees it."""
        if reason := barrier(case, self._release, instruction):
            return reason
        return OUTSIDE if (self.info.units or self.info.types) and self._support.obstacle(case, instruction) else None

    def _run(self, fitted: Sequence[Fitted], name: str, instruction: str) -> dict[int, CaseResult]:
        """By position, for the cases that apply."""
        cases = {index: each for index, each in enumerate(fitted) if isinstance(each, Case)}
        obstacles = {index: self._support.obstacle(case, instruction) for index, case in cases.items()}
        replies = iter(
            self._guard.run([_request(name, index, cases[index]) for index in cases if not obstacles[index]])
        )
        results, described = {}, 0
        for index, each in enumerate(fitted):
            if isinstance(each, Inapplicable):
                continue
            reply: Reply | None
            if isinstance(each, Unrun):
                case, reply = each
            else:
                case, reply = each, Unsupported(why) if (why := obstacles[index]) else next(replies, None)
            if reply is None:
                results[index] = CaseResult(case.name, Status.ERROR, Cause.NOT_RUN, "the device had stopped answering")
            else:
                results[index] = judge(case, reply, self.fitter.target, described < self._evidence)
                if self.info.seen_through and isinstance(reply, Unsupported) and not results[index].status.bad:
                    results[index].unobservable = not self._support.unclaimed(case, instruction)
                described += results[index].evidence is not None
        return results

    def _ration_evidence(self, instruction: str, results: Sequence[CaseResult]) -> None:
        """Keep the reports small where everything fails. An instruction's first failure is always described in full."""
        described = [result for result in results if result.evidence]
        self._failing[instruction] += bool(described)
        if not described or self._failing.total() <= _FAILING_VECTORS_IN_FULL:
            return
        for result in results:
            if result is not described[0]:
                result.evidence = None
                if result.cause in _DIFFERENCES:
                    result.message = f"{result.message.partition(':')[0]} differs"
        if self._failing[instruction] > 1 and (evidence := described[0].evidence) and evidence.mismatch:
            evidence.mismatch.abridge()

    def _record_first_failure(self, name: str, fitted: Sequence[Fitted], results: dict[int, CaseResult]) -> None:
        """Let the device record the vector up to its first failure, which earlier cases may have led to."""
        first = next((index for index, result in results.items() if result.evidence), None)
        if first is None:
            return
        requests = [
            _request(name, index, case)
            for index, case in enumerate(fitted[: first + 1])
            if isinstance(case, Case) and results[index].status is not Status.UNSUPPORTED
        ]
        file = self.device.record(name, requests)
        if file and (evidence := results[first].evidence):
            evidence.log = f"{evidence.log.rstrip()}\nrecorded up to the end of this case in {file}".lstrip()


def _passing(vector_id: str, fitted: Sequence[Fitted], results: dict[int, CaseResult]) -> list[Alike]:
    passed = [
        case
        for index, result in results.items()
        if result.status is Status.PASSED and isinstance(case := fitted[index], Case)
    ]
    return passing_traits(vector_id, passed, beside_failures=any(result.failure for result in results.values()))


def _request(name: str, index: int, case: Case) -> Request:
    return case.request(f"{name}/{index + 1}")

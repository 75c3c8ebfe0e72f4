"""Runs cases on one device and judges them."""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from avs.case import Case, Vector
from avs.compare.mismatch import DifferenceKind
from avs.dut_adapters.device import Device, Request, Settings, Unsupported
from avs.options import Options, Profile
from avs.results import CaseResult, Cause, Status, VectorResult
from avs.runner.guard import Guard
from avs.runner.judge import judge
from avs.runner.support import Support

_FAILING_VECTORS_IN_FULL = 200
_DIFFERENCES = {Cause(kind) for kind in DifferenceKind}


def device_settings(options: Options, run_id: str) -> Settings:
    """The part of a run's options that an adapter is told."""
    return Settings(options.timeout, Path(options.out), options.dut_options, run_id)


class Bench:
    """A device on the test bench. `evidence` is how many failures of a vector are described in full."""

    def __init__(self, device: Device, profile: Profile = Profile.FULL, evidence: int = 20) -> None:
        self.device = device
        self._profile = profile
        self._evidence = evidence
        self._support = Support(device.info)
        self._guard = Guard(device)
        self._failing: Counter[str] = Counter()
        """How many vectors have failed, by instruction."""

    @property
    def given_up(self) -> str:
        """Why the device is sent no more cases, once it has stopped answering any."""
        return self._guard.given_up

    def run_vector(self, vector: Vector) -> VectorResult:
        started = time.time()
        cases = list(filter(self._profile.includes, vector.cases))
        results = self.run_cases(cases, vector.id, vector.instruction)
        self._record_first_failure(vector.id, cases, results)
        self._ration_evidence(vector.instruction, results)
        return VectorResult(
            vector.id,
            instruction=vector.instruction,
            summary=vector.summary,
            cases=results,
            left_out=len(vector.cases) - len(cases),
            started=started,
            seconds=time.time() - started,
        )

    def run_cases(self, cases: Sequence[Case], name: str = "case", instruction: str = "") -> list[CaseResult]:
        """One result per case. The requests' IDs are `name/1`, `name/2` and so on."""
        obstacles = [self._support.obstacle(case, instruction) for case in cases]
        requests = [_request(name, index, case) for index, case in enumerate(cases) if obstacles[index] is None]
        replies = iter(self._guard.run(requests))
        results, described = [], 0
        for case, obstacle in zip(cases, obstacles, strict=True):
            reply = next(replies, None) if obstacle is None else Unsupported(obstacle)
            if reply is None:
                results.append(CaseResult(case.name, Status.ERROR, Cause.NOT_RUN, "the device had stopped answering"))
            else:
                results.append(judge(case, reply, self.device.info.lacks, described < self._evidence))
                described += results[-1].evidence is not None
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

    def _record_first_failure(self, name: str, cases: Sequence[Case], results: Sequence[CaseResult]) -> None:
        """Let the device record the vector up to its first failure, which earlier cases may have led to."""
        first = next((index for index, result in enumerate(results) if result.evidence), None)
        if first is None:
            return
        ran = [index for index in range(first + 1) if results[index].status is not Status.UNSUPPORTED]
        file = self.device.record(name, [_request(name, index, cases[index]) for index in ran])
        if file and (evidence := results[first].evidence):
            evidence.log = f"{evidence.log.rstrip()}\nrecorded up to the end of this case in {file}".lstrip()


def _request(name: str, index: int, case: Case) -> Request:
    return Request(f"{name}/{index + 1}", case.given, case.program)

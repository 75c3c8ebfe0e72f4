"""Runs cases on one device and judges them."""

import time
from collections.abc import Sequence
from pathlib import Path

from avs.case import Case, Vector
from avs.dut_adapters.device import Device, Request, Settings, Unsupported
from avs.options import Options, Profile
from avs.results import CaseResult, Cause, Status, VectorResult
from avs.runner.guard import Guard
from avs.runner.judge import judge
from avs.runner.support import Support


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

    @property
    def given_up(self) -> str:
        """Why the device is sent no more cases, once it has stopped answering any."""
        return self._guard.given_up

    def run_vector(self, vector: Vector) -> VectorResult:
        started = time.time()
        cases = list(filter(self._profile.includes, vector.cases))
        results = self.run_cases(cases, vector.id, vector.instruction)
        self._record_first_failure(vector.id, cases, results)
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

"""Runs random cases on a device, and keeps one small case for each way in which it differs from the model."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from typing import NamedTuple

from avs.case import Case
from avs.dut_adapters import builtin
from avs.dut_adapters.device import Device, Request
from avs.dut_adapters.registry import open_device
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.fill.plan import Trial
from avs.fill.settle import PlanError, settle
from avs.fuzz.shrink import shrink
from avs.fuzz.stimulus import trials
from avs.inputs.target_file import read_target
from avs.interrupts import Interrupts
from avs.options import Options
from avs.results import CaseResult, Cause, Status
from avs.runner.bench import Bench, device_settings
from avs.runner.support import Support

BATCH = 25
_SHRINK_SECONDS = 60
_PARTS = {"fault": "fault", "words": "fault", "core_state": "flags", "tpc": "TPC", "tile": "tile", "memory": "memory"}
"""By the first word of a difference's place."""


class Campaign(NamedTuple):
    options: Options
    instructions: Sequence[str]
    seed: int
    cases: int | None
    seconds: float | None
    run_id: str


class Symptom(NamedTuple):
    """Failures with the same symptom are taken to have one cause."""

    instruction: str
    what: str


class Finding(NamedTuple):
    number: int
    """Of the case that first showed it."""
    case: Case
    message: str


@dataclass
class Haul:
    statuses: Counter[Status] = field(default_factory=Counter)
    symptoms: Counter[Symptom] = field(default_factory=Counter)
    findings: dict[Symptom, Finding] = field(default_factory=dict)
    stopped: str = ""
    """Why the hunt ended early."""

    def add(self, other: "Haul") -> None:
        self.statuses += other.statuses
        self.symptoms += other.symptoms
        for symptom, finding in other.findings.items():
            self.findings[symptom] = min(finding, self.findings.get(symptom, finding), key=lambda each: each.number)
        self.stopped = self.stopped or other.stopped


def hunt(campaign: Campaign, worker: int = 0, workers: int = 1) -> Haul:
    """One worker's share. A batch depends on the seed and its number alone, so no share depends on the machine."""
    options, haul = campaign.options, Haul()
    settings = device_settings(options, campaign.run_id, read_target(options.target))
    try:
        with Interrupts(), closing(open_device(options.dut, settings)) as device:
            _Hunter(campaign, device, settings.target, haul).run(worker, workers)
    except KeyboardInterrupt:
        haul.stopped = "interrupted"
    return haul


class _Hunter:
    def __init__(self, campaign: Campaign, device: Device, claim: Target, haul: Haul) -> None:
        if device.info.name == builtin.NAME:
            raise InputError("the model cannot differ from itself: name a device with --dut")
        self._bench = Bench(device, evidence=BATCH, claim=claim)
        self._instructions = list(filter(Support(self._bench.info).claims, campaign.instructions))
        if not self._instructions:
            raise InputError("the device supports none of the chosen instructions")
        self._order = Random(campaign.seed).sample(self._instructions, len(self._instructions))
        self._campaign, self._haul = campaign, haul

    def run(self, worker: int, workers: int) -> None:
        deadline = time.monotonic() + (self._campaign.seconds or float("inf"))
        for batch in count(worker, workers):
            if time.monotonic() >= deadline or not (drawn := self._draw(batch)):
                break
            self._bench.device.foresee(self._requests(count(batch + workers, workers)))
            self._run(batch, drawn)
            if self._bench.given_up:
                self._haul.stopped = self._bench.given_up
                break

    def _instruction(self, batch: int) -> str:
        return self._order[batch % len(self._order)]

    def _draw(self, batch: int) -> list[Trial]:
        left = BATCH if self._campaign.cases is None else self._campaign.cases - batch * BATCH
        rng = Random(f"{self._campaign.seed} {batch}")
        return trials(rng, self._instruction(batch), self._instructions, BATCH)[:left] if left > 0 else []

    def _requests(self, batches: Iterator[int]) -> Iterator[Request]:
        while drawn := self._draw(next(batches)):
            yield from (Request("fuzz", trial.given, trial.program, trial.handled_traps) for trial in drawn)

    def _run(self, batch: int, drawn: list[Trial]) -> None:
        instruction = self._instruction(batch)
        settled = [(n, trial, case) for n, trial in enumerate(drawn, batch * BATCH) if (case := self._settle(trial))]
        results = self._bench.run_cases([case for _, _, case in settled], f"fuzz-{batch}", instruction)
        for (number, trial, case), result in zip(settled, results, strict=True):
            self._haul.statuses[result.status] += 1
            if result.status.bad and result.cause is not Cause.NOT_RUN:
                symptom = Symptom(instruction, _symptom(result))
                self._haul.symptoms[symptom] += 1
                if symptom not in self._haul.findings:
                    self._haul.findings[symptom] = self._smallest(Finding(number, case, result.message), trial, symptom)

    def _settle(self, trial: Trial) -> Case | None:
        """None for a trial that does not fault as it was meant to, or that the profile leaves out."""
        try:
            case = settle(trial)
        except PlanError:
            return None
        return case if self._campaign.options.profile.includes(case) else None

    def _smallest(self, finding: Finding, trial: Trial, symptom: Symptom) -> Finding:
        deadline = time.monotonic() + _SHRINK_SECONDS

        def still_fails(smaller: Trial) -> bool:
            nonlocal finding
            if time.monotonic() > deadline or (case := self._settle(smaller)) is None:
                return False
            (result,) = self._bench.run_cases([case], "shrink", symptom.instruction)
            if same := result.status.bad and _symptom(result) == symptom.what:
                finding = finding._replace(case=case, message=result.message)
            return same

        if symptom.what != Cause.TIMEOUT:  # Each step would take the whole timeout.
            shrink(trial, still_fails)
        return finding._replace(case=replace(finding.case, name=f"seed {self._campaign.seed}, case {finding.number}"))


def _symptom(result: CaseResult) -> str:
    """What differs, without the particulars that vary from case to case."""
    if not (result.evidence and result.evidence.mismatch):
        return str(result.cause)
    first = result.evidence.mismatch.differences[0]
    if first.where == "fault" and "none" in (first.expected, first.actual):
        return "stray fault" if first.expected == "none" else "no fault"
    return f"wrong {_PARTS.get(first.where.split()[0], 'register')}"

"""Runs random cases on a device, and keeps one small case for each way in which it differs from the model."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import tee
from typing import NamedTuple

from avs.case import Case
from avs.dut_adapters import builtin
from avs.dut_adapters.device import Device, Request
from avs.dut_adapters.registry import open_device
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.fill.settle import PlanError, settle
from avs.fuzz.lanes import BATCH, PROGRAMS, Batch, Lanes
from avs.fuzz.sequences import THEN, cut, is_plain_sequence, name_of, plainest
from avs.fuzz.shrink import shrink
from avs.host.interrupts import Interrupts
from avs.inputs.target_file import read_target
from avs.model import mnemonics_used
from avs.options import Options
from avs.results import CaseResult, Cause, Status
from avs.runner.bench import Bench, device_settings
from avs.runner.support import Support
from avs.stimulus.trial import Trial

_SHRINK_SECONDS, _SHRUNK_ONE_IN = 60, 8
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
    """Or a few that fail only together, joined by `THEN`."""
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
    """One worker's share."""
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
        self._lanes = Lanes(campaign.seed, self._instructions, self._bench.info)
        self._campaign, self._haul = campaign, haul
        self._explained: dict[Symptom, Symptom] = {}
        """What each instruction's symptom came down to, once a case of it was shrunk."""

    def run(self, worker: int, workers: int) -> None:
        deadline = time.monotonic() + (self._campaign.seconds or float("inf"))
        batches = self._lanes.batches(worker, workers, self._campaign.cases)
        while time.monotonic() < deadline and (batch := next(batches, None)):
            batches, ahead = tee(batches)
            self._bench.device.foresee(
                Request("fuzz", trial.given, trial.program, trial.handled_traps)
                for each in ahead
                for trial, _ in each.drawn
            )
            self._run(batch)
            if self._bench.given_up:
                self._haul.stopped = self._bench.given_up
                break

    def _run(self, batch: Batch) -> None:
        numbered = enumerate(batch.drawn, batch.number * BATCH)
        settled = [(number, trial, case) for number, (trial, known) in numbered if (case := self._settle(trial, known))]
        instruction = "" if batch.subject == PROGRAMS else batch.subject
        results = self._bench.run_cases([case for _, _, case in settled], f"fuzz-{batch.number}", instruction)
        for (number, trial, case), result in zip(settled, results, strict=True):
            self._haul.statuses[result.status] += 1
            if not result.status.bad or result.cause is Cause.NOT_RUN:
                continue
            seen = Symptom(batch.subject, _symptom(result))
            if not (symptom := self._known_cause(seen, trial, number)):
                symptom, finding = self._smallest(Finding(number, case, result.message), trial, seen)
                self._haul.findings.setdefault(symptom, finding)
                self._explained[seen] = symptom
            self._haul.symptoms[symptom] += 1

    def _known_cause(self, seen: Symptom, trial: Trial, number: int) -> Symptom | None:
        """A sequence that holds a culprit may fail for another reason too, so some of those are shrunk all the same."""
        if seen.instruction != PROGRAMS or seen.what == Cause.TIMEOUT:
            return self._explained.get(seen)
        used = mnemonics_used(trial.program)
        suspects = (each for each in self._haul.findings if used.issuperset(each.instruction.split(THEN)[:1]))
        return next(suspects, None) if number % _SHRUNK_ONE_IN else None

    def _settle(self, trial: Trial, known: Case | None = None) -> Case | None:
        """None for a trial that does not fault as it was meant to, or that the profile leaves out."""
        try:
            case = known or settle(trial)
        except PlanError:
            return None
        return _as_saved(case) if self._campaign.options.profile.includes(case) else None

    def _smallest(self, finding: Finding, trial: Trial, seen: Symptom) -> tuple[Symptom, Finding]:
        deadline, what = time.monotonic() + _SHRINK_SECONDS, seen.what

        def still_fails(smaller: Trial) -> bool:
            nonlocal finding, what
            if time.monotonic() > deadline or (case := self._settle(smaller)) is None:
                return False
            (result,) = self._bench.run_cases([case], "shrink")
            # Where a wrong value ends up depends on how much of a program is left.
            alike = _symptom(result) == what or (
                is_program and _is_of_a_value(what) and _is_of_a_value(_symptom(result))
            )
            if same := result.status.bad and alike:
                finding, what = finding._replace(case=case, message=result.message), _symptom(result)
            return same

        culprit, is_program = seen.instruction, seen.instruction == PROGRAMS
        if what != Cause.TIMEOUT:  # Each step would take the whole timeout.
            trial = shrink(cut(trial, still_fails) if is_program else trial, still_fails)
            if is_program or is_plain_sequence(trial):
                culprit = name_of(plainest(trial, still_fails))
        case = replace(finding.case, name=f"seed {self._campaign.seed}, case {finding.number}")
        return Symptom(culprit, what), finding._replace(case=case)


def _as_saved(case: Case) -> Case:
    """A file has no bits for an undefined element, so a finding that rested on those would not replay."""
    if not case.given.tiles:
        return case
    tiles = {number: replace(tile, data=tile.data * tile.defined) for number, tile in case.given.tiles.items()}
    return replace(case, given=replace(case.given, tiles=tiles))


def _is_of_a_value(what: str) -> bool:
    return what.startswith("wrong")


def _symptom(result: CaseResult) -> str:
    """What differs, without the particulars that vary from case to case."""
    if not (result.evidence and result.evidence.mismatch):
        return str(result.cause)
    first = result.evidence.mismatch.differences[0]
    if first.where == "fault" and "none" in (first.expected, first.actual):
        return "stray fault" if first.expected == "none" else "no fault"
    return f"wrong {_PARTS.get(first.where.split()[0], 'register')}"

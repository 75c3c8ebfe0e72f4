"""`elf:COMMAND`: a simulator that loads a program, and dumps its result area or writes its commit trace."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from avs.dut_adapters.device import Device, DeviceFailedError, DeviceInfo, Mishap, Reply, Request, Settings
from avs.dut_adapters.elf.canary import Execute, try_canaries
from avs.dut_adapters.elf.command import Command
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import Platform
from avs.dut_adapters.elf.program import Batch, Program, fingerprint
from avs.dut_adapters.elf.raising import as_shown
from avs.dut_adapters.elf.replies import read_replies
from avs.dut_adapters.trace.verdict import Divergence

LOOK_AHEAD = 1000
"""So many of the cases to come are packed along with those that are asked for."""
_FEWEST_AFTER_A_DIVERGENCE = 4
"""A trace judges the cases before a divergence, so a few together cost no more runs. A crash judges none."""
_LONG_RUN_OF_DIVERGENCES = 4
"""After so many cases in a row, the next is likely to diverge too, and any behind it would be loaded in vain."""


def described(name: str, asked: Platform, found: Platform, *notes: str) -> DeviceInfo:
    """With what the canaries have shown."""
    if (naming := found.target.tile_naming) and not asked.target.tile_naming:
        notes = f"A canary showed that its tile names are {naming}.", *notes
    return found.describe(name, *notes)


class _Pace:
    """How many cases the next program takes. Those after a failure are loaded in vain, and failures come in runs."""

    def __init__(self, cases: int) -> None:
        self.cases, self._streak, self._diverged_in_a_row = max(cases, 1), 0, 0

    def went_through(self, cases: int) -> None:
        self._streak += cases
        self.cases = max(self.cases, 2 * self._streak)

    def stopped(self, *, fewest: int) -> None:
        self.cases, self._streak = max(fewest, 2 * self._streak), 0

    def diverged(self) -> None:
        """The case that diverged has been counted as one that went through."""
        self._diverged_in_a_row = 1 if self._streak > 1 else self._diverged_in_a_row + 1
        self.stopped(fewest=_FEWEST_AFTER_A_DIVERGENCE)
        if self._diverged_in_a_row >= _LONG_RUN_OF_DIVERGENCES:
            self.cases = 1


class ProgramDevice(Device):
    """A device that `execute` runs programs on. A program runs when the first of its cases is asked for."""

    def __init__(self, name: str, platform: Platform, execute: Execute) -> None:
        self._execute, self._declared = execute, platform.lacks
        self._platform, self._failed_aids = try_canaries(platform, execute)
        self.info = described(name, platform, self._platform, *self._failed_aids.values())
        self._culprits: dict[str, str] = {}
        """By mnemonic, the first failure of each instruction in the code around the cases."""
        self._upcoming: Iterator[Request] = iter(())
        self._batch = Batch({}, self._platform)
        self._waiting: dict[str, Mapping[str, CasePlan]] = {}
        """The group of each planned case that has not yet been asked for."""
        self._replies: dict[str, Reply] = {}
        self._pace = _Pace(platform.cases_per_program)

    def foresee(self, upcoming: Iterator[Request]) -> None:
        self._upcoming = upcoming

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        keys = list(map(fingerprint, requests))
        for index, key in enumerate(keys):
            if not self._has_reply(key) and key not in self._waiting:
                plan = self._plan_aside if len(keys) == 1 and self._waiting else self._plan
                plan(dict(zip(keys[index:], requests[index:], strict=True)))
            group = self._waiting.pop(key, {})
            if not self._has_reply(key):
                self._settle(group)
            yield self._replies[key] if key in self._replies else self._batch.refusals[key]

    def close(self) -> None:
        """A canary or a prologue may fail through a bug, which must not make a run greener than it was."""
        complaints = [*self._culprits.values(), *self._failed_aids.values()]
        if self._failed_aids:
            option = ",".join(sorted({*self._declared, *self._failed_aids}))
            complaints.append(f"If that is known, say so with --dut-option lacks={option}")
        if complaints:
            raise DeviceFailedError(" ".join(complaints))

    def _has_reply(self, key: str) -> bool:
        return key in self._replies or key in self._batch.refusals

    def _plan(self, requests: dict[str, Request]) -> None:
        requests |= {fingerprint(request): request for request in islice(self._upcoming, LOOK_AHEAD)}
        self._replies = {key: reply for key, reply in self._replies.items() if key in requests}
        self._batch = Batch({key: each for key, each in requests.items() if key not in self._replies}, self._platform)
        self._waiting = {key: group for group in self._batch.groups() for key in group}

    def _plan_aside(self, requests: dict[str, Request]) -> None:
        """A probe that comes between planned cases must not cost them their plans and their replies."""
        aside = Batch(requests, self._platform)
        self._batch.refusals |= aside.refusals
        self._waiting |= dict.fromkeys(aside.plans, aside.plans)

    def _settle(self, plans: Mapping[str, CasePlan]) -> bool:
        """Run these cases until each has a reply. Returns whether any has surely gone wrong."""
        is_broken = False
        while waiting := [key for key in plans if not self._has_reply(key)]:
            for program in self._batch.programs({key: plans[key] for key in waiting[: self._pace.cases]}):
                is_broken |= self._run(program)
        return is_broken

    def _run(self, program: Program) -> bool:
        """The cases after a divergence are left without a reply."""
        plans, remains = program.plans, self._execute(program)
        replies, mishap, culprit = read_replies(program.listing, plans, self._platform, remains)
        if culprit:
            self._culprits.setdefault(*culprit)
        self._replies |= replies
        self._pace.went_through(len(replies))
        if mishap:
            unjudged = [(key, plan) for key, plan in plans.items() if key not in replies]
            self._isolate(unjudged, mishap, traced=bool(remains.trace))
        elif isinstance(remains.trace, Divergence):
            self._pace.diverged()
        exact = (key for key in replies if plans[key].is_exact)
        return bool(mishap or culprit) or any(replies[key] != as_shown(plans[key].outcome) for key in exact)

    def _isolate(self, cases: list[tuple[str, CasePlan]], mishap: Mishap, *, traced: bool) -> None:
        """A trace points at the first, unless its last rows were lost. What breaks only the whole must not be lost."""
        if len(cases) == 1:
            self._replies[cases[0][0]] = mishap
            self._pace.stopped(fewest=1)
            return
        suspects, middle = int(traced), len(cases) // 2
        if self._settle(dict(cases[:suspects])):
            return
        if not self._settle(dict(cases[suspects:middle])) | self._settle(dict(cases[middle:])):
            why = f"in a program of {len(cases)} cases, though in no part of it, {mishap.why}"
            self._replies[cases[0 if traced else middle][0]] = mishap._replace(why=why)


def open_device(argument: str, settings: Settings) -> Device:
    command = Command(argument, settings.patience)
    platform = replace(Platform.from_settings(settings), traced="result" not in command.named)
    return ProgramDevice(command.name, platform, command)

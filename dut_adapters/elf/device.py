"""`elf:COMMAND`: a simulator that loads a program, and dumps its result area or writes its commit trace."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from avs.dut_adapters.device import Device, DeviceFailedError, DeviceInfo, Mishap, Reply, Request, Settings
from avs.dut_adapters.elf.canary import Execute, try_canaries
from avs.dut_adapters.elf.command import Command
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import Platform
from avs.dut_adapters.elf.program import Batch, fingerprint
from avs.dut_adapters.elf.raising import as_shown
from avs.dut_adapters.elf.replies import read_replies

LOOK_AHEAD = 1000
"""So many of the cases to come are packed along with those that are asked for."""


def described(name: str, asked: Platform, found: Platform, *notes: str) -> DeviceInfo:
    """With what the canaries have shown."""
    if (naming := found.target.tile_naming) and not asked.target.tile_naming:
        notes = f"A canary showed that its tile names are {naming}.", *notes
    return found.describe(name, *notes)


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
        self._replies: dict[str, Reply] = {}

    def foresee(self, upcoming: Iterator[Request]) -> None:
        self._upcoming = upcoming

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        keys = list(map(fingerprint, requests))
        for index, key in enumerate(keys):
            if key not in self._replies and key not in self._waiting and key not in self._batch.refusals:
                self._plan(dict(zip(keys[index:], requests[index:], strict=True)))
            if key not in self._replies and key not in self._batch.refusals:
                self._settle(self._waiting[key])
            yield self._replies[key] if key in self._replies else self._batch.refusals[key]

    def close(self) -> None:
        """A canary or a prologue may fail through a bug, which must not make a run greener than it was."""
        complaints = [*self._culprits.values(), *self._failed_aids.values()]
        if self._failed_aids:
            option = ",".join(sorted({*self._declared, *self._failed_aids}))
            complaints.append(f"If that is known, say so with --dut-option lacks={option}")
        if complaints:
            raise DeviceFailedError(" ".join(complaints))

    def _plan(self, requests: dict[str, Request]) -> None:
        requests |= {fingerprint(request): request for request in islice(self._upcoming, LOOK_AHEAD)}
        self._replies = {key: reply for key, reply in self._replies.items() if key in requests}
        self._batch = Batch({key: each for key, each in requests.items() if key not in self._replies}, self._platform)
        self._waiting = {key: group for group in self._batch.groups() for key in group}

    def _settle(self, plans: Mapping[str, CasePlan]) -> bool:
        """Run these cases until each has a reply. Returns whether any has surely gone wrong."""
        is_broken = False
        for program in self._batch.programs(plans):
            remains = self._execute(program)
            replies, mishap, culprit = read_replies(program.listing, program.plans, self._platform, remains)
            if culprit:
                self._culprits.setdefault(*culprit)
            self._replies |= replies
            rest = {key: plan for key, plan in program.plans.items() if key not in replies}
            if mishap:
                self._bisect(rest, mishap)
            elif rest:
                is_broken |= self._settle(rest)
            exact = (key for key in replies if program.plans[key].is_exact)
            is_broken |= bool(mishap or culprit) or any(replies[key] != as_shown(plans[key].outcome) for key in exact)
        return is_broken

    def _bisect(self, plans: Mapping[str, CasePlan], mishap: Mishap) -> None:
        """What breaks a program, and neither of its halves, must not be lost."""
        items = list(plans.items())
        first, second = dict(items[: len(items) // 2]), dict(items[len(items) // 2 :])
        if not first:
            self._replies |= dict.fromkeys(second, mishap)
        elif not self._settle(first) | self._settle(second):
            why = f"in a program of {len(plans)} cases, though in neither half of it, {mishap.why}"
            self._replies[next(iter(second))] = mishap._replace(why=why)


def open_device(argument: str, settings: Settings) -> Device:
    command = Command(argument, settings.patience)
    platform = replace(Platform.from_settings(settings), traced="result" not in command.named)
    return ProgramDevice(command.name, platform, command)

"""Runs an instruction's cases against its bugs."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from random import Random

from msgspec import Struct

from avs.case import Case
from avs.compare.outcomes import compare
from avs.coverage.sequences import PROGRAM
from avs.dut_adapters.device import Mishap, Request
from avs.dut_adapters.faulty.bug import Bug, Kind
from avs.dut_adapters.faulty.form_bugs import form_bugs
from avs.dut_adapters.faulty.injection import Flaw, Site, attempt
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.dut_adapters.faulty.operation_bugs import operation_bugs
from avs.dut_adapters.faulty.sighting import Sighting, Spotter
from avs.dut_adapters.target import WHOLE_STATE
from avs.model import PTO, Outcome, TileNaming, instruction_set, mnemonics_implied, mnemonics_used
from avs.model.block.tile_start import start_mnemonic
from avs.model.forms import Form
from avs.options import Profile
from avs.qualify.probes import Probes
from avs.qualify.sequences import pipeline_bugs_caught
from avs.results import digest_of
from avs.smoke.choice import Smoke, cases_of
from avs.suite.catalog import Entry
from avs.vector_file.write import write_case


class Fate(StrEnum):
    CAUGHT = "caught"
    MISSED = "missed"
    """It passed every case, and a probe shows that it changes behaviour."""
    SILENT = "silent"
    """It passed every case and every probe."""
    CRASHED = "crashed"
    """It gave no wrong outcome, and somewhere the faulty model could not go on. That is no catch."""


class Survivor(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    what: str
    fate: Fate
    witness: str = ""
    """For a missed bug, a case that would catch it."""


class Grade(Struct):
    instruction: str
    caught: dict[Kind, int] = {}
    survivors: list[Survivor] = []


def grade(instruction: str, entries: Sequence[Entry], share: float = 1, seed: int = 0, smoke: bool = False) -> Grade:
    """How the vectors fare against a seeded share of an instruction's systematic bugs.

    The bugs are the same with `smoke`, and one that only a spared case shows is missed.
    """
    if instruction == PROGRAM:
        return _grade_sequences(_cases({PROGRAM}, entries, smoke), share, seed)
    every = _cases_using(instruction, entries)
    chosen = _cases_using(instruction, entries, smoke) if smoke else None
    rng, result, sites = Random(f"{seed} {instruction}"), Grade(instruction), _sites(instruction)
    for site in sites:
        examiner = _Examiner(site, every, chosen=chosen, seed=seed)
        for bug in examiner.bugs():
            if rng.random() >= share:
                continue
            fate, witness = examiner.fate(bug)
            if fate is Fate.CAUGHT:
                result.caught[bug.kind] = result.caught.get(bug.kind, 0) + 1
            else:
                what = f"{site!r} {bug.what}" if len(sites) > 1 else bug.what
                text = "\n".join(write_case(witness)) if witness else ""
                result.survivors.append(Survivor(bug.kind, what, fate, text))
    return result


def _grade_sequences(cases: Iterable[Case], share: float, seed: int) -> Grade:
    """Each of these bugs changes behaviour by construction, so none needs a probe."""
    fates = dict(pipeline_bugs_caught(cases, share, seed))
    missed = [Survivor(Kind.PIPELINE, what, Fate.MISSED) for what, caught in fates.items() if not caught]
    return Grade(PROGRAM, {Kind.PIPELINE: sum(fates.values())}, missed)


def catches(name: str, entries: Sequence[Entry], smoke: bool = False) -> bool:
    bug = NAMED_BUGS[name]
    related = {each for instruction in bug.instructions for each in _related(instruction)}
    return any(map(_Faulty(bug.flaw).fails, _cases(related, entries, smoke)))


def _related(instruction: str) -> set[str]:
    """The mnemonics under which an instruction's vectors are filed. TSEL's go through every bundle command."""
    if operation := PTO.operations.get(instruction):
        return {instruction, start_mnemonic(operation)}
    started = {name for name, operation in PTO.operations.items() if start_mnemonic(operation) == instruction}
    return {instruction, "TSEL"} if instruction in mnemonics_implied("TSEL") else {instruction, *started}


def _cases(instructions: set[str], entries: Sequence[Entry], smoke: bool) -> Iterator[Case]:
    choice = _smoke_among(tuple(entries)) if smoke else None
    cases = (case for entry in entries if entry.instruction in instructions for case in cases_of(entry, choice))
    return (case for case in cases if case.releases.first == PTO.release)


@cache
def _smoke_among(entries: tuple[Entry, ...]) -> Smoke:
    return Smoke({entry.id: digest_of(entry.path.read_bytes()) for entry in entries}, WHOLE_STATE, Profile.FULL)


def _cases_using(instruction: str, entries: Sequence[Entry], smoke: bool = False) -> list[Case]:
    cases = _cases(_related(instruction), entries, smoke)
    return [case for case in cases if instruction in mnemonics_used(case.program)]


def _sites(instruction: str) -> list[Site]:
    operations = [PTO.operations[instruction]] if instruction in PTO.operations else []
    return [*operations, *PTO.by_mnemonic.get(instruction, [])]


def systematic_bugs(instruction: str, cases: Sequence[Case]) -> Iterator[Bug]:
    return (bug for site in _sites(instruction) for bug in _Examiner(site, cases).bugs())


def _sighted(site: Site, cases: Sequence[Case]) -> list[tuple[Case, Sighting]]:
    spotters = {naming: Spotter(site, instruction_set(naming)) for naming in TileNaming}
    sighted = ((case, spotters[case.tile_naming].watch(case.request(""))[1]) for case in cases)
    return [(case, seen) for case, seen in sighted if seen.reached]


class _Examiner:
    """Tries the bugs of one site, each on just the cases and the probes that it could change."""

    def __init__(
        self, site: Site, every: Sequence[Case], *, chosen: Sequence[Case] | None = None, seed: int = 0
    ) -> None:
        """Where only the `chosen` cases are graded, the others can still show that a bug is missed."""
        self._site = site
        self._every = _sighted(site, every)
        self._cases = self._every.copy() if chosen is None else _sighted(site, chosen)
        self._spared = [] if chosen is None else self._every
        self._probes = Probes([case for case, _ in self._every], site, f"{seed} {site!r}")

    def bugs(self) -> Iterator[Bug]:
        site, sightings = self._site, [seen for _, seen in self._every]
        return form_bugs(site, sightings) if isinstance(site, Form) else operation_bugs(site, sightings)

    def fate(self, bug: Bug) -> tuple[Fate, Case | None]:
        """With it, for a missed bug, a case that would catch it."""
        faulty = _Faulty(bug.flaw)
        for place, (case, seen) in enumerate(self._cases):
            if bug.needs(seen) and faulty.fails(case):
                # One bug is much like the next, so the case that caught it goes first.
                self._cases.insert(0, self._cases.pop(place))
                return Fate.CAUGHT, None
        if spared := next((case for case, seen in self._spared if bug.needs(seen) and faulty.fails(case)), None):
            return Fate.MISSED, spared
        for probe in self._probes.for_bug(bug):
            outcome = faulty.run(probe.request)
            if outcome and outcome != probe.outcome and compare(witness := probe.as_case(), outcome):
                return Fate.MISSED, witness
        return Fate.CRASHED if faulty.crashed else Fate.SILENT, None


class _Faulty:
    """A device with one bug, that shows its whole state."""

    def __init__(self, flaw: Flaw) -> None:
        self._isa = cache(lambda naming: flaw(instruction_set(naming)))
        self.crashed = False

    def run(self, request: Request, naming: TileNaming = TileNaming.ABSOLUTE) -> Outcome | None:
        reply = attempt(self._isa(naming), request)
        if isinstance(reply, Mishap):
            self.crashed = True
            return None
        return reply

    def fails(self, case: Case) -> bool:
        """Only a wrong outcome counts."""
        outcome = self.run(case.request(""), case.tile_naming)
        return outcome is not None and compare(case, outcome) is not None

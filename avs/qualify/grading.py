"""Runs an instruction's cases against its bugs."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import chain
from random import Random

from msgspec import Struct

from avs.case import Case
from avs.catalog import Entry
from avs.compare.outcomes import compare
from avs.coverage.sequences import PROGRAM
from avs.dut_adapters.device import Mishap
from avs.dut_adapters.faulty.bug import Bug, Kind
from avs.dut_adapters.faulty.form_bugs import form_bugs
from avs.dut_adapters.faulty.injection import Flaw, attempt
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.dut_adapters.faulty.operation_bugs import operation_bugs
from avs.dut_adapters.target import WHOLE_STATE
from avs.model import PTO, TileNaming, instruction_set, mnemonics_implied, mnemonics_used
from avs.model.block.tile_start import start_mnemonic
from avs.options import Profile
from avs.qualify.probes import Probes
from avs.qualify.sequences import pipeline_bugs_caught
from avs.results import digest_of
from avs.smoke.choice import Smoke, cases_of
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
    cases, spared = (_cases_using(instruction, entries, smoke), every) if smoke else (every, [])
    probes, rng, result = Probes(every, instruction), Random(f"{seed} {instruction}"), Grade(instruction)
    for bug in systematic_bugs(instruction, every):
        if rng.random() >= share:
            continue
        trial = _Trial(bug.flaw)
        if catcher := trial.first_failure(cases):
            result.caught[bug.kind] = result.caught.get(bug.kind, 0) + 1
            # One bug is much like the next, so the case that caught it goes first.
            cases.insert(0, cases.pop(next(place for place, case in enumerate(cases) if case is catcher)))
        elif witness := trial.first_failure(chain(spared, probes.for_bug(bug))):
            result.survivors.append(Survivor(bug.kind, bug.what, Fate.MISSED, "\n".join(write_case(witness))))
        else:
            result.survivors.append(Survivor(bug.kind, bug.what, Fate.CRASHED if trial.crashed else Fate.SILENT))
    return result


def _grade_sequences(cases: Iterable[Case], share: float, seed: int) -> Grade:
    """Each of these bugs changes behaviour by construction, so none needs a probe."""
    fates = dict(pipeline_bugs_caught(cases, share, seed))
    missed = [Survivor(Kind.PIPELINE, what, Fate.MISSED) for what, caught in fates.items() if not caught]
    return Grade(PROGRAM, {Kind.PIPELINE: sum(fates.values())}, missed)


def catches(name: str, entries: Sequence[Entry], smoke: bool = False) -> bool:
    bug = NAMED_BUGS[name]
    related = {each for instruction in bug.instructions for each in _related(instruction)}
    return _Trial(bug.flaw).first_failure(_cases(related, entries, smoke)) is not None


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


def systematic_bugs(instruction: str, cases: Sequence[Case]) -> Iterator[Bug]:
    stimuli = [case.request("") for case in cases]
    if operation := PTO.operations.get(instruction):
        yield from operation_bugs(operation, stimuli)
    forms = PTO.by_mnemonic.get(instruction, [])
    for form in forms:
        prefix = f"{form!r} " if len(forms) > 1 else ""
        yield from (bug._replace(what=prefix + bug.what) for bug in form_bugs(form, stimuli))


class _Trial:
    """One bug, on a device that shows its whole state."""

    def __init__(self, flaw: Flaw) -> None:
        self._isas = {naming: flaw(instruction_set(naming)) for naming in TileNaming}
        self.crashed = False

    def first_failure(self, cases: Iterable[Case]) -> Case | None:
        """Only a wrong outcome counts."""
        for case in cases:
            reply = attempt(self._isas[case.tile_naming], case.request(""))
            if isinstance(reply, Mishap):
                self.crashed = True
            elif compare(case, reply):
                return case
        return None

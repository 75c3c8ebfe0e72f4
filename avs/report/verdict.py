"""What a run amounts to. Every report takes its verdict, its counts and its reasons from here."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, StrEnum
from functools import cached_property
from itertools import chain

from avs import __version__
from avs.dut_adapters import builtin
from avs.dut_adapters.device import Feature
from avs.fit.inapplicable import OTHER_RELEASE
from avs.options import SMOKE_GOAL, Profile, Shard
from avs.report.claim import Claim, claim_of, limits_of, sampled_coverage, scope_of, some_of
from avs.report.coverage import Coverage, coverage_of
from avs.report.groups import Group, find_groups
from avs.report.reach import outside_the_profile
from avs.results import CaseResult, Cause, Run, Status, VectorResult, tally
from avs.suite import catalog
from avs.suite.release import Standing, standing_of, vectors_outside

WHOLE_RUN = "the run as a whole"
_MAX_NAMED = 10
_UNCHECKED = {
    Feature.DEFINEDNESS: "it need not tell which tile elements are undefined",
    Feature.FAULTS: "it need not refuse an illegal instruction or operand",
    Feature.FAULT_CODES: "it need not tell apart the faults that share a trap number",
    Feature.MEMORY_BOUND: "it need not fault on an access past the end of memory",
    Feature.NUMERICS: "its numeric results were not compared",
}


class Verdict(StrEnum):
    CONFORMANT = "conformant"
    SELF_CHECK = "self-check"
    PARTIAL = "partial"
    FAILED = "failed"
    ERROR = "error"


class ExitStatus(IntEnum):
    PASSED = 0
    FAILED = 1
    NOT_MADE = 2


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def spell_tally(counts: dict[Status, int]) -> str:
    return ", ".join(f"{count:,} {status}" for status, count in counts.items() if count) or "none"


def _unselected_outside(run: Run, standing: Standing) -> int:
    """A vector is not missed if it has no case for the run."""
    if not standing.unselected or standing.doubt or run.suite.version != __version__:
        return 0
    return len(vectors_outside(run) - {each.id for each in run.vectors})


class Assessment:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.vectors = run.in_profile
        self.vector_counts = tally(self.vectors)
        self.case_counts = tally(chain.from_iterable(vector.cases for vector in self.vectors))
        bad = [vector for vector in self.vectors if vector.status.bad]
        self.failures = [vector for vector in bad if vector.ran]
        self.never_ran = sum(not vector.ran and vector.worst.cause is Cause.NOT_RUN for vector in self.vectors)
        self.causes = {finding.cause for vector in bad for finding in vector.findings if finding.status.bad}
        self.self_check = run.device is not None and run.device.name == builtin.NAME
        self.smoke = run.options.smoke
        self.standing = standing_of(run)
        self.unselected = self.standing.unselected - _unselected_outside(run, self.standing)
        self.lacks = sorted(run.device.lacks) if run.device else []
        self.left_out = sum(vector.left_out for vector in run.vectors)
        self.inapplicable = sum(
            (Counter(vector.inapplicable) for vector in run.vectors if vector.inapplicable), Counter[str]()
        )
        if self.vectors:  # Such cases are no part of this release's suite, but may explain why nothing ran.
            del self.inapplicable[OTHER_RELEASE]
        self.survey = run.device.survey if run.device else None
        self.unobservable = sum(case.unobservable for vector in self.vectors for case in vector.cases)
        self.missing_shards = [
            Shard(number, shard.total)
            for shard in run.shards[:1]
            for number in range(1, shard.total + 1)
            if Shard(number, shard.total) not in run.shards
        ]

    @cached_property
    def groups(self) -> list[Group]:
        return find_groups(self.vectors)

    @cached_property
    def telling_failures(self) -> list[VectorResult]:
        """The failing vectors, led by those that hold each group's simplest case."""
        leading = [group.simplest.vector for group in self.groups]
        return list({vector.id: vector for vector in [*leading, *self.failures]}.values())

    @cached_property
    def coverage(self) -> Coverage | None:
        """Only this release's vectors have been counted."""
        if self.standing.doubt or self.run.suite.version != __version__:
            return None
        return sampled_coverage(self.run) or (None if self.smoke else coverage_of(self.run))

    @cached_property
    def claim(self) -> Claim | None:
        is_whole = not (self.smoke or self.unselected or self.missing_shards or self.run.problems or self.causes)
        return claim_of(self.run, sampled_coverage(self.run), whole=is_whole)

    @cached_property
    def verdict(self) -> Verdict:
        if self.run.misconduct or any(cause and cause.blames_device for cause in self.causes):
            return Verdict.FAILED
        if Cause.BAD_VECTOR in self.causes or not (self.case_counts[Status.PASSED] or self.case_counts[Status.WAIVED]):
            return Verdict.ERROR
        if self.gaps or self.run.problems or self.causes:
            return Verdict.PARTIAL
        return Verdict.SELF_CHECK if self.self_check else Verdict.CONFORMANT

    @property
    def exit_status(self) -> ExitStatus:
        if self.verdict is Verdict.FAILED and Cause.BAD_VECTOR not in self.causes:
            return ExitStatus.FAILED
        if self.verdict is Verdict.ERROR or self.causes or self.run.problems or self._merged_in_part:
            return ExitStatus.NOT_MADE
        return ExitStatus.PASSED

    @cached_property
    def tests(self) -> list[VectorResult]:
        """The vectors, for tools that judge by tests alone. Where none shows that the run went wrong, one more does."""
        if self.exit_status is ExitStatus.PASSED or self.causes:
            return self.vectors
        cause = Cause.CRASH if self.run.misconduct else Cause.NOT_RUN
        problem = CaseResult(WHOLE_RUN, Status.ERROR, cause, " ".join([self.sentence, "; ".join(self.caveats)]))
        return [*self.vectors, VectorResult(WHOLE_RUN, "run", problem=problem)]

    @property
    def _merged_in_part(self) -> bool:
        return bool(self.missing_shards) and self.run.options.shard is None

    @property
    def title(self) -> str:
        """The verdict in a few words, with what the device lacks."""
        title = {
            Verdict.CONFORMANT: f"Conformant, {self.run.options.profile} profile",
            Verdict.SELF_CHECK: "Self-check passed",
            Verdict.PARTIAL: "Partial self-check" if self.self_check and not self.standing.doubt else "Partial",
            Verdict.FAILED: "Self-check failed" if self.self_check else "Failed",
            Verdict.ERROR: "No verdict",
        }[self.verdict]
        if self.claim and self.run.device:
            title += f", {scope_of(self.run.device, brief=True)}"
            title += (
                f" ({self.claim.instructions.percent} of the instructions)"
                if self.claim.instructions.hit < self.claim.instructions.bins
                else ""
            )
        title += ", by expectations that were read and not run" if self.survey else ""
        title += ", smoke run" * self.smoke + ", resumed" * bool(self.run.resumed)
        return f"{title}, lacks {', '.join(self.lacks)}" if self.lacks else title

    @property
    def sentence(self) -> str:
        """The verdict in plain words."""
        profile = f"the {self.run.options.profile} profile of PTO {self.run.release}"
        profile += f" {self.claim.statement}" if self.claim else ""
        passed = counted(self.case_counts[Status.PASSED], "case")
        if self.verdict is Verdict.FAILED and not self.failures:
            sentence = f"The device failed no vector from {profile}, but it failed outside the cases."
        elif self.verdict is Verdict.FAILED:
            failed = f"{len(self.failures):,} of {counted(len(self.vectors), 'vector')}"
            sentence = f"The device failed {failed} from {profile}."
            if self.never_ran:
                sentence += f" {counted(self.never_ran, 'more vector')} never ran."
            if not self.case_counts[Status.PASSED]:
                sentence += " No case passed."
        elif self.verdict is Verdict.ERROR:
            sentence = "The run could not be made." if self.run.problems else "No selected case could be run."
        elif self.smoke:
            sentence = f"The device passed {passed} that a smoke run chose from {profile}."
        elif self.verdict is Verdict.PARTIAL:
            share = f"{self.vector_counts[Status.PASSED]:,} of {counted(len(self.vectors) + self.unselected, 'vector')}"
            sentence = f"Only part of {profile} was passed: {share}, and {passed} in all."
        else:
            which = "observable " if self.unobservable else "applicable " if self.inapplicable else ""
            vectors = counted(len(self.vectors), "vector")
            sentence = f"The device passed every {which}case of {profile}: {passed} in {vectors}."
        if self.claim:
            sentence += f" The claim covers {self.claim.extent}."
        if self.survey:
            sentence += f" The expectations for {self.run.release} were read from its specification, and not run on it."
        if self.self_check:
            sentence += " The device is the suite's own model, so this says nothing of any other."
        return sentence

    @cached_property
    def gaps(self) -> list[str]:
        """Each way in which the run is less than its whole profile, and by how much."""
        return list(self._gaps())

    @property
    def caveats(self) -> list[str]:
        """All that must be read with the verdict."""
        problems = self.run.misconduct + self.run.problems
        more = [f"and {len(problems) - _MAX_NAMED:,} more problems"] if len(problems) > _MAX_NAMED else []
        lacks = [f"the device lacks {feature}: {_UNCHECKED[feature]}" for feature in self.lacks]
        inapplicable = [
            f"{counted(count, 'case')} not applicable: {why}" for why, count in self.inapplicable.most_common()
        ]
        return [*problems[:_MAX_NAMED], *more, *self.gaps, *self._unseen(), *lacks, *inapplicable]

    def _unseen(self) -> Iterator[str]:
        if self.run.resumed:
            yield "the run was cut short and resumed; the device's command, hello and known files had not changed"
        yield from limits_of(self.run, self.coverage if self.claim and self.claim.bins.hit else None)
        if self.survey:
            yield f"not covered in {self.run.release}, and no part of this verdict: {self.survey.not_covered}"
        if names := outside_the_profile(self.run):
            yield f"no case of the {self.run.options.profile} profile was there for {some_of(names)}"
        if self.run.device and self.run.device.unseen:
            yield f"not seen in any case: {'; '.join(self.run.device.unseen)}"
        if self.unobservable:
            yield f"{counted(self.unobservable, 'case')} unsupported, as no program can set them up or show their point"

    def _gaps(self) -> Iterator[str]:
        if self.smoke:
            reach = f"; what passed hits {self.coverage.percent}" if self.coverage else ""
            yield f"a smoke run takes only the cheapest cases that reach {SMOKE_GOAL:.0%} of the coverage bins{reach}"
        if self.standing.doubt:
            yield self.standing.doubt
        if missing := self.missing_shards:
            names = ", ".join(map(str, missing[:_MAX_NAMED])) + (", ..." if len(missing) > _MAX_NAMED else "")
            yield f"{counted(len(missing), 'shard')} of {missing[0].total} missing: {names}"
        if self.unselected:
            whose = "profile" if self.run.options.profile is Profile.PORTABLE else "suite"
            total = self.unselected + sum(vector.surface != catalog.USER_SURFACE for vector in self.vectors)
            yield f"{self.unselected:,} of the {whose}'s {counted(total, 'vector')} not selected"
        if unfinished := sum(any(f.cause is Cause.NOT_RUN for f in vector.findings) for vector in self.vectors):
            yield f"{counted(unfinished, 'selected vector')} not run to the end"
        if self.claim:
            yield from self.claim.shortfalls
        elif self.run.device and self.run.device.unseen:
            yield "part of the state was not seen"
        for status, excused in (Status.UNSUPPORTED, self.unobservable), (Status.WAIVED, 0):
            if count := self.case_counts[status] - excused:
                yield f"{count:,} of {counted(sum(self.case_counts.values()), 'case')} {status}"

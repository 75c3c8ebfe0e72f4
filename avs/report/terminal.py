"""What a run prints."""

import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence

import click

from avs.report.text import describe_failure, describe_run, group_extent, groups_left_out, headline
from avs.report.verdict import Assessment, Verdict
from avs.results import VectorResult
from avs.text.printable import printable

VECTORS_IN_FULL, _VECTORS_IN_BRIEF, _CASES_IN_FULL = 10, 30, 2
_CASES_OF_A_LONE_VECTOR = 10
_GROUPS = 10
_LEAST_PAUSE_IN_A_LOG, _MOST_PAUSE_IN_A_LOG = 5, 60
_COLOURS = {Verdict.CONFORMANT: "green", Verdict.SELF_CHECK: "green", Verdict.PARTIAL: "yellow"}


def say(lines: Iterable[str], newline: bool = True) -> None:
    click.echo("\n".join(lines), nl=newline)


class Progress:
    """A line that is redrawn on a terminal, and repeated now and then in a log."""

    def __init__(self, sizes: Mapping[str, int], done: int = 0) -> None:
        """The work that is left is judged by the `sizes` of the vectors. So many more were `done` before."""
        self._sizes, self._total = sizes, len(sizes) + done
        self._done, self._bad, self._outside, self._width = done, 0, 0, 0
        self._live = sys.stdout.isatty()
        self._started = self._shown = time.monotonic()
        # Left to draw itself, click's bar would say nothing in a log.
        self._estimate = click.progressbar(length=sum(sizes.values()), hidden=True)

    def advance(self, result: VectorResult) -> None:
        self._bad += result.in_profile and result.status.bad
        self._outside += not result.in_profile
        self.count([result.id])

    def count(self, ids: Sequence[str]) -> None:
        """These vectors are done."""
        self._done += len(ids)
        self._estimate.update(sum(self._sizes[each] for each in ids))
        now, is_last = time.monotonic(), self._done == self._total
        pause = 0.1 if self._live else min(max(_LEAST_PAUSE_IN_A_LOG, (now - self._started) / 10), _MOST_PAUSE_IN_A_LOG)
        if now - self._shown >= pause or is_last:
            self._shown = now
            line = f"[{self._done / self._total:4.0%}] {self._done:,} of {self._total:,} vectors"
            if is_last and self._outside:  # The verdict does not count these.
                line += f", {self._outside:,} with no case for this run"
            if self._bad:
                line += f", {self._bad:,} failing"
            line += f", {now - self._started:.1f} s"
            if not is_last and (left := self._estimate.format_eta()):
                line += f", about {left} left"
            self._width = max(self._width, len(line))
            say([f"\r{line:{self._width}}" if self._live else line], newline=not self._live or is_last)

    def end_line(self) -> None:
        """So that an error which cuts the work short starts a line of its own."""
        if self._live and self._width and self._done < self._total:
            say([])


def failure_lines(assessment: Assessment) -> Iterator[str]:
    """The failures, at a length that does not grow with their number."""
    yield from map(printable, _group_lines(assessment))
    failures = assessment.telling_failures
    in_full = _CASES_OF_A_LONE_VECTOR if len(assessment.vectors) == 1 else _CASES_IN_FULL
    for vector in failures[:VECTORS_IN_FULL]:
        yield ""
        yield describe_failure(vector, assessment.run.options.rerun_command(vector.id), in_full)
    if rest := failures[VECTORS_IN_FULL:]:
        yield ""
        yield from (f"{each.status.upper()} {each.id}: {headline(each):.160}" for each in rest[:_VECTORS_IN_BRIEF])
    if len(rest) > _VECTORS_IN_BRIEF:
        yield f"and {len(rest) - _VECTORS_IN_BRIEF:,} more vectors; the report lists them all"


def _group_lines(assessment: Assessment) -> Iterator[str]:
    for number, group in enumerate(assessment.groups[:_GROUPS], 1):
        yield ""
        yield f"{number:>2}. {group.sentence}"
        yield f"    {group_extent(group)}"
        yield f"    simplest: {group.simplest.vector.id}, {group.simplest.case.name}"
    if rest := assessment.groups[_GROUPS:]:
        yield from ("", groups_left_out(rest))


def closing_lines(assessment: Assessment) -> Iterator[str]:
    yield ""
    yield from describe_run(assessment)
    yield ""
    title = click.style(assessment.title, fg=_COLOURS.get(assessment.verdict, "red"), bold=True)
    yield f"{title}. {assessment.sentence}"
    yield from ("  - " + printable(caveat).replace("\n", "\n    ") for caveat in assessment.caveats)

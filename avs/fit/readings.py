"""What a case leads to on the other readings of the specification, each of which a right device may follow."""

from collections.abc import Iterator, Sequence

from avs.case import Case
from avs.model import Commit, Outcome, Reading, watch


def other_readings(case: Case, commits: Sequence[Commit]) -> Iterator[tuple[Outcome, list[Commit]]]:
    """One run for each combination of the readings that the model has had to ask about on the way."""
    tried: set[frozenset[Reading]] = {frozenset()}
    waiting = [(frozenset[Reading](), commits)]
    while waiting:
        followed, steps = waiting.pop(0)
        for reading in dict.fromkeys(reading for commit in steps for reading in commit.readings):
            if (readings := followed | {reading}) not in tried:
                tried.add(readings)
                outcome, later = watch(
                    case.isa.variant(readings=readings), case.given, case.program, case.handled_traps
                )
                waiting.append((readings, later))
                yield outcome, later

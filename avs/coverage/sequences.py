"""The bins of sequences: one for each kind of hazard. It counts where the step that could go wrong has an effect."""

from collections.abc import Iterator, Sequence
from functools import cache

from avs.coverage.bins import Bin
from avs.coverage.events import Event
from avs.dut_adapters.faulty.pipeline import FAMILIES, Family, Key, Stream

PROGRAM = "PROGRAM"
"""The subject to which these bins belong, as they are of no one instruction."""


def stream_of(events: Sequence[Event]) -> Stream:
    case = events[0].case
    return Stream(events, case.program[len(events) :], case.isa)


@cache
def sequence_bins() -> dict[Family, dict[Key, Bin]]:
    return {
        family: {key: Bin("sequence", "program", PROGRAM, "", family.question(key), key[-1]) for key in family.keys}
        for family in FAMILIES
    }


def sequence_bins_hit(events: Sequence[Event]) -> Iterator[Bin]:
    if len(events) < 2:
        return
    stream = stream_of(events)
    for family, bins in sequence_bins().items():
        for key, at, _ in family.hazards(stream):
            if events[at].seen or not family.needs_effect:
                yield bins[key]

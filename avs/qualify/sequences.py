"""Runs the cases of PROGRAM against the pipeline bugs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from avs.case import Case
from avs.compare.outcomes import compare
from avs.coverage.events import events_of
from avs.coverage.sequences import stream_of
from avs.dut_adapters.faulty.pipeline import FAMILIES, Key, Mistake, Stumbling


def pipeline_bugs_caught(cases: Iterable[Case], share: float, seed: int) -> Iterator[tuple[str, bool]]:
    """A bug makes its mistake wherever a case has its hazard. One whose hazard no case has is not caught."""
    rng = Random(f"{seed} pipeline")
    tried = {family: [key for key in family.keys if rng.random() < share] for family in FAMILIES}
    alive = {family: set(keys) for family, keys in tried.items()}
    for case in cases:
        if len(events := events_of(case)) < 2:
            continue
        stream = stream_of(events)
        for family, keys in alive.items():
            mistakes: dict[Key, dict[int, Mistake]] = defaultdict(dict)
            for key, at, mistake in family.hazards(stream) if keys else ():
                mistakes[key][at] = mistake
            keys -= {key for key in keys & mistakes.keys() if _shows(case, mistakes[key])}
    for family, chosen in tried.items():
        yield from ((f"{family.name}, {family.question(key)}: {key[-1]}", key not in alive[family]) for key in chosen)


def _shows(case: Case, mistakes: dict[int, Mistake]) -> bool:
    try:
        with np.errstate(all="ignore"):
            outcome = Stumbling(case.isa, case.given.copy(), mistakes).run(case.program, case.handled_traps)
    except Exception:  # As for any other bug, a crash of the faulty model is no catch.
        return False
    return compare(case, outcome) is not None

"""Holds the model to what a trial's author has said of it."""

from collections.abc import Iterator, Sequence

import numpy as np

from avs.compare.places import words_side_by_side
from avs.model import Commit, Outcome
from avs.model.bits import unsigned
from avs.model.state import NUMERIC_FLAGS_MASK, NUMERIC_FLAGS_SHIFT
from avs.stimulus.trial import Answer, Trial, rule_broken


def disagreements(trial: Trial, outcome: Outcome, commits: Sequence[Commit]) -> Iterator[str]:
    if (rule := rule_broken(outcome, commits)) is not trial.breaks:
        yield f"should break {trial.breaks or 'no rule'}, and breaks {rule or 'none'} at word {outcome.retired}"
    for what, stated, modelled in _side_by_side(trial.answer, outcome, commits) if trial.answer else ():
        if stated != modelled:
            yield f"should leave {what} as {stated}, and the model has {modelled}"


def _side_by_side(answer: Answer, outcome: Outcome, commits: Sequence[Commit]) -> Iterator[tuple[str, object, object]]:
    state = outcome.state
    words = {name: value for name, (value,) in words_side_by_side(state)}
    yield from ((name, unsigned(value), words.get(name)) for name, value in answer.words.items())
    if answer.flags is not None:
        yield "the flags", answer.flags, (state.core_state & NUMERIC_FLAGS_MASK) >> NUMERIC_FLAGS_SHIFT
    for address, data in answer.memory.items():
        yield f"memory at {address:#x}", data.hex(), state.memory.read(address, len(data)).hex()
    results = next((commit.tiles.results for commit in reversed(commits) if commit.tiles), [])
    made = [tile.data[tile.region].tolist() for _, tile in results]
    if len(answer.tiles):
        yield "the results", [np.asarray(each).tolist() for each in answer.tiles], made[: len(answer.tiles)]

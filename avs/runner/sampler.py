"""Measures, as a run goes, which of a target's own bins its passing cases hit."""

from collections import Counter, defaultdict
from operator import attrgetter

from avs.case import Vector
from avs.coverage import Bin, Tally, coverage_model
from avs.coverage.measure import claimed
from avs.coverage.own import own_bins
from avs.dut_adapters.target import Target
from avs.fit.element_types import types_used
from avs.fit.release import in_release
from avs.model import instruction_set
from avs.results import Sample, Status, VectorResult


class Sampler:
    def __init__(self, target: Target) -> None:
        self._target, self._claimed = target, set(claimed(target))
        self._tally = Tally(coverage_model(instruction_set(release=target.release)), self._claimed)
        self._places: dict[str, dict[Bin, int]] = {}

    def sample(self, vector: Vector, result: VectorResult) -> Sample:
        """Each vector reports only the bins that no earlier one has hit."""
        names = {case.name for case in result.cases if case.status is Status.PASSED}
        passed = [in_release(case, self._target.isa.release) for case in vector.cases if case.name in names]
        masks: dict[str, int] = defaultdict(int)
        for each in (each for case in passed for each in self._tally.add(case)):
            if (place := self._places_of(each.instruction).get(each)) is not None:
                masks[each.instruction] |= 1 << place
        is_claimed = vector.instruction in self._claimed
        is_typed = is_claimed and self._target.types and vector.instruction in self._target.isa.operations
        legal = [case for case in passed if is_typed and not case.allowed[0].outcome.fault]
        return Sample(
            bins=dict(Counter(each.dtype for each in self._places_of(vector.instruction))) if is_claimed else {},
            hit={name: f"{mask:x}" for name, mask in masks.items()},
            types=sorted({dtype.name.upper() for case in legal for dtype in types_used(case)}),
        )

    def _places_of(self, instruction: str) -> dict[Bin, int]:
        if instruction not in self._places:
            bins = sorted(own_bins(self._target, [instruction]), key=attrgetter("dtype"))
            self._places[instruction] = {each: place for place, each in enumerate(bins)}
        return self._places[instruction]

"""Measures, as a run goes, how much of a target's own bins its passing cases hit."""

from avs.case import Vector
from avs.coverage.measure import own_bins
from avs.coverage.model import Tally, coverage_model
from avs.dut_adapters.target import Target
from avs.fit.release import in_release
from avs.model import instruction_set
from avs.results import Sample, Status, VectorResult
from avs.runner.support import types_used


class Sampler:
    def __init__(self, target: Target) -> None:
        self._target, self._isa = target, instruction_set(release=target.release)
        self._turn_to("")

    def sample(self, vector: Vector, result: VectorResult) -> Sample | None:
        """An instruction's vectors come one after another, and each reports only the bins that are new."""
        if vector.instruction not in self._target.repertoire.named:
            return None
        if vector.instruction != self._instruction:
            self._turn_to(vector.instruction)
        names = {case.name for case in result.cases if case.status is Status.PASSED}
        passed = [in_release(case, self._isa.release) for case in vector.cases if case.name in names]
        new = {each for case in passed for each in self._tally.add(case)}
        mask = sum(1 << self._places[each] for each in new & self._places.keys())
        legal = [case for case in passed if self._target.types and not case.allowed[0].outcome.fault]
        return Sample(len(self._places), f"{mask:x}", sorted({name for case in legal for name in types_used(case)}))

    def _turn_to(self, instruction: str) -> None:
        self._instruction, self._tally = instruction, Tally(coverage_model(self._isa), [instruction])
        self._places = {each: place for place, each in enumerate(own_bins(self._target, [instruction]))}

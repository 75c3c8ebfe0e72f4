"""What a device claimed, how much of PTO that is, and whether the run was enough to bear it out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from avs.dut_adapters.repertoire import repertoire, workable_types
from avs.dut_adapters.target import Target
from avs.model import PTO
from avs.model.units import unit_by_instruction
from avs.report.coverage import Coverage, Score, summed
from avs.results import Run, Status
from avs.suite import catalog
from avs.suite.credits import read_credits

LEAST_COVERAGE = 0.95
_SEQUENCES = "program"
"""The unit of the bins of hazards. Most of their cases need several units, so a small target is not held to them."""
_MAX_NAMED, _MAX_IN_TITLE = 10, 6


class Claim(Struct):
    """What the verdict is about, where that is not the whole of PTO seen through the whole state."""

    statement: Annotated[str, Meta(description="As in `for ALU and VEC in FP16, seen through memory`.")]
    instructions: Annotated[Score, Meta(description="`hit` are claimed, of the instruction set's `bins`.")]
    bins: Annotated[
        Score, Meta(description="`hit` belong to the target, of all the `bins`; 0 unless they were counted.")
    ]
    shortfalls: Annotated[list[str], Meta(description="Why the cases that passed do not bear the claim out.")]

    @property
    def extent(self) -> str:
        """So that a small claim never looks like a large one."""
        instructions = (
            f"{self.instructions.hit:,} of PTO's {self.instructions.bins:,} instructions ({self.instructions.percent})"
        )
        return f"{instructions} and {self.bins.percent} of its coverage bins" if self.bins.hit else instructions


def scope_of(target: Target, *, brief: bool = False) -> str:
    names = [name.strip() for name in target.names or ()]
    if brief and len(names) > _MAX_IN_TITLE:
        names = [f"{len(target.repertoire.named):,} instructions"]
    scope = f"for {_listed(names)}" if names else ""
    if target.survey:
        scope = "for what the suite covers" + (f" of {_listed(names)}" if names else "")
    scope += f" in {_listed([each.upper() for each in target.types])}" if target.types else ""
    return ", ".join(filter(None, [scope.strip(), target.seen_through and f"seen through {target.seen_through}"]))


def sampled_coverage(run: Run) -> Coverage | None:
    """Of the target's own bins, where the run has sampled them."""
    totals: dict[str, dict[str, int]] = {}
    masks: dict[str, int] = defaultdict(int)
    for vector in run.vectors:
        if vector.sample:
            totals |= {vector.instruction: vector.sample.bins} if vector.sample.bins else {}
            for name, mask in vector.sample.hit.items():
                masks[name] |= int(mask, 16)
    counts = []
    for name, by_type in totals.items():
        for dtype, bins in sorted(by_type.items()):
            masks[name], own = divmod(masks[name], 1 << bins)
            counts.append((unit_by_instruction(run.release).get(name, _SEQUENCES), dtype, Score(bins, own.bit_count())))
    return summed(counts) if counts else None


def claim_of(run: Run, coverage: Coverage | None, *, whole: bool) -> Claim | None:
    """Only a `whole` run, with every vector of the target, can be short of cases."""
    if not (run.device and run.device.is_scoped):
        return None
    named, all_bins = run.device.repertoire.named, sum(each.total for each in read_credits(catalog.BUNDLED).values())
    return Claim(
        scope_of(run.device),
        instructions=Score(len(unit_by_instruction(run.release)), len(named)),
        bins=Score(all_bins, coverage.bins if coverage and whole else 0),
        shortfalls=list(_shortfalls(run, run.device, coverage)) if whole else [],
    )


def _shortfalls(run: Run, target: Target, coverage: Coverage | None) -> Iterator[str]:
    tried = [vector for vector in run.vectors if any(case.status is not Status.UNSUPPORTED for case in vector.cases)]
    bundled = [vector for vector in tried if vector.surface != catalog.USER_SURFACE]
    types = target.element_types
    idle = {name for name, each in PTO.operations.items() if types and not workable_types(each, types)}
    if untried := sorted(target.repertoire.named - ({vector.instruction for vector in bundled} - idle)):
        yield f"the target leaves no case for {some_of(untried)}"
    if target.survey:
        named = {name: repertoire((name,), types, run.release).named for name in target.names or ()}
        if uncovered := [name for name, each in named.items() if not each & target.survey.repertoire.named]:
            yield f"the suite covers nothing of {some_of(uncovered)} in {run.release}"
    passed = {dtype for vector in bundled if vector.sample for dtype in vector.sample.types}
    if untried := [each for each in map(str.upper, target.types or ()) if each not in passed]:
        yield f"the target leaves no case in {some_of(untried)}"
    if not coverage:
        yield "the target's coverage was not measured"
        return
    units = {unit: each for unit, each in coverage.units.items() if unit != _SEQUENCES}
    own = Score(sum(each.bins for each in units.values()), sum(each.hit for each in units.values()))
    if _is_thin(own):
        thin = ", ".join(f"{unit} {each.percent}" for unit, each in units.items() if _is_thin(each))
        yield f"what passed hits {own.percent} of the target's bins, and {LEAST_COVERAGE:.0%} is needed: {thin}"


def _is_thin(score: Score) -> bool:
    return score.hit < LEAST_COVERAGE * score.bins


def limits_of(run: Run, coverage: Coverage | None) -> Iterator[str]:
    """What a reader might take the claim to cover, and it does not. None of it bars a device from being conformant."""
    if not (target := run.device):
        return
    named, usable = target.repertoire
    types = target.element_types or frozenset()
    idle = [name for name, each in PTO.operations.items() if name in usable - named and types.intersection(each.types)]
    if idle and not target.survey:
        yield f"not claimed, as each needs a tile of a type outside the target: {some_of(idle)}"
    if target.is_scoped and (untested := replace(target, lacks=frozenset()).repertoire.named - named):
        yield f"not claimed, as only a fault shows what each does: {some_of(sorted(untested))}"
    if target.is_scoped and coverage and (hazards := coverage.units.get(_SEQUENCES)) and _is_thin(hazards):
        yield f"what passed tries {hazards.hit:,} of the {hazards.bins:,} hazards between the target's instructions"
    if not target.is_scoped and len(usable) < len(unit_by_instruction(run.release)):
        yield (
            f"the device supports {len(named):,} of PTO's {len(unit_by_instruction(run.release)):,} instructions; to be"
            " conformant to just those, name them as `units` in its hello or in a target file"
        )


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _MAX_NAMED
    return _listed([*names[:_MAX_NAMED], f"{more:,} more"] if more > 0 else names)

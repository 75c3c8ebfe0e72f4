"""How well failures are grouped, on seeded devices with three bugs each: `python -m benchmarks.grouping`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import click

from avs.case import Case, Vector
from avs.compare.outcomes import compare
from avs.dut_adapters.device import Mishap
from avs.dut_adapters.faulty.bug import Bug
from avs.dut_adapters.faulty.injection import attempt
from avs.host.garbage import collect_rarely
from avs.model import InstructionSet, TileNaming, instruction_set, mnemonics_used
from avs.qualify.grading import systematic_bugs
from avs.report.groups import Group, find_groups
from avs.results import CaseResult, Status, VectorResult
from avs.runner.judge import judge
from avs.runner.traits import passing_traits
from avs.suite.catalog import load_catalog
from avs.vector_file.read import read_vector

BUGS, LARGEST, SHARE = 3, 6, 0.95
_STIMULI = 200


class Planted(NamedTuple):
    instruction: str
    bug: Bug
    isas: dict[TileNaming, InstructionSet]
    """With this bug alone."""

    def breaks(self, case: Case) -> bool:
        reply = attempt(self.isas[case.tile_naming], case.request(""))
        return isinstance(reply, Mishap) or bool(compare(case, reply))


class Suite:
    """The bundled vectors, read once. A case that uses no faulty instruction is taken to pass, as on the model."""

    def __init__(self) -> None:
        self.vectors = {
            entry.id: replace(read_vector(entry.path), instruction=entry.instruction) for entry in load_catalog()
        }
        self.users: dict[str, list[tuple[str, Case]]] = defaultdict(list)
        for vector in self.vectors.values():
            for case in vector.cases:
                for mnemonic in mnemonics_used(case.program):
                    self.users[mnemonic].append((vector.id, case))
        self._passed = [_result(vector, {}) for vector in self.vectors.values()]

    def draw_bugs(self, rng: Random) -> Iterator[Planted]:
        """Any instruction, and then any of its bugs that its own vectors catch."""
        for instruction in rng.sample(sorted(self.users), len(self.users)):
            own = [case for name, case in self.users[instruction] if self.vectors[name].instruction == instruction]
            bugs = list(systematic_bugs(instruction, rng.sample(own, min(len(own), _STIMULI))))
            for bug in rng.sample(bugs, len(bugs)):
                planted = Planted(instruction, bug, {each: bug.flaw(instruction_set(each)) for each in TileNaming})
                if any(map(planted.breaks, own)):
                    yield planted
                    break

    def run(self, bugs: Sequence[Planted]) -> list[VectorResult]:
        isas = {naming: instruction_set(naming) for naming in TileNaming}
        for planted in bugs:
            isas = {naming: planted.bug.flaw(isa) for naming, isa in isas.items()}
        failed: dict[str, dict[str, CaseResult]] = defaultdict(dict)
        for planted in bugs:
            for name, case in self.users[planted.instruction]:
                result = judge(case, attempt(isas[case.tile_naming], case.request("")), with_evidence=False)
                if result.status.bad:
                    failed[name][case.name] = result
        return [_result(self.vectors[each.id], failed[each.id]) if each.id in failed else each for each in self._passed]

    def leader(self, group: Group, bugs: Sequence[Planted]) -> Planted | None:
        """The bug that, alone, fails most of a group's cases, if that is more than half of them."""
        votes: Counter[int] = Counter()
        for member in group.members:
            case = next(each for each in self.vectors[member.vector.id].cases if each.name == member.case.name)
            used = mnemonics_used(case.program)
            suspects = [index for index, each in enumerate(bugs) if each.instruction in used]
            votes.update(index for index in suspects if len(suspects) == 1 or bugs[index].breaks(case))
        return next((bugs[index] for index, count in votes.most_common(1) if 2 * count > len(group.members)), None)


def _result(vector: Vector, failed: dict[str, CaseResult]) -> VectorResult:
    cases = [failed.get(case.name) or CaseResult(case.name) for case in vector.cases]
    passed = [case for case, result in zip(vector.cases, cases, strict=True) if result.status is Status.PASSED]
    passing = passing_traits(vector.id, passed, beside_failures=bool(failed))
    return VectorResult(vector.id, instruction=vector.instruction, cases=cases, passing=passing)


@click.command()
@click.option("--first-seed", default=1000, show_default=True)
@click.option("--devices", default=50, show_default=True)
@click.option("--verbose", is_flag=True, help="Print the bugs and groups of every device, not only of a miss.")
def main(first_seed: int, devices: int, verbose: bool) -> None:
    """Count the devices whose six largest groups hold 95% of the failures, with each bug leading one."""
    collect_rarely()
    suite, met, exact = Suite(), 0, 0
    for seed in range(first_seed, first_seed + devices):
        drawn = suite.draw_bugs(Random(seed))
        bugs = [next(drawn) for _ in range(BUGS)]
        groups = find_groups(suite.run(bugs))
        largest, failures = groups[:LARGEST], sum(len(group.members) for group in groups)
        share = sum(len(group.members) for group in largest) / failures
        leaders = [suite.leader(group, bugs) for group in largest]
        is_met = share >= SHARE and all(bug in leaders for bug in bugs)
        met += is_met
        exact += is_met and len(groups) == BUGS
        click.echo(f"{seed}: {'met' if is_met else 'MISSED'}, {failures} failures, {len(groups)} groups, {share:.1%}")
        if verbose or not is_met:
            for planted in bugs:
                click.echo(f"    bug in {planted.instruction}: {planted.bug.kind}, {planted.bug.what}")
            for group, leader in zip(largest, leaders, strict=True):
                click.echo(f"    {len(group.members):>5} by {leader and leader.instruction}: {group.sentence}")
    click.echo(f"{met} of {devices} devices met the figure, and {exact} had exactly one group for each bug.")


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.grouping")

"""Deals each instruction's aspects out to vectors, as the table of IDs says."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from random import Random

from avs.fill.aspect import Aspect, all_aspects
from avs.fill.ids import Claim, id_table
from avs.fill.plan import Plan, own_id
from avs.fill.recoded import recoded_plans
from avs.fill.settle import PlanError
from avs.model import PTO
from avs.model.block.tile_start import start_mnemonic
from avs.stimulus.trial import Trial


@cache
def all_plans() -> dict[str, Plan]:
    """Every plan, by ID, in order."""
    return {plan.id: plan for plan in sorted([*default_plans(), *recoded_plans()], key=lambda plan: plan.id)}


@cache
def default_plans() -> list[Plan]:
    """Those of the default release, in order."""
    return sorted(_dealt(), key=lambda plan: plan.id)


def _dealt() -> Iterator[Plan]:
    rows = [row for row in id_table().values() if row.claims]
    yield from (_plan(row.id, row.instruction, row.claims) for row in rows)
    whole = ((row.instruction, claim) for row in rows for claim in row.claims if not claim.only and not claim.most)
    taken = {(_owner(instruction, claim), claim.aspect) for instruction, claim in whole}
    for instruction, aspects in all_aspects().items():
        if rest := [Claim(name) for name in aspects if (instruction, name) not in taken]:
            yield _plan(own_id(instruction, "-RULES-"), instruction, rest)


def _owner(instruction: str, claim: Claim) -> str:
    """The row of a BSTART may name an aspect of the one tile operation that it starts."""
    if claim.of or claim.aspect in all_aspects().get(instruction, {}):
        return claim.of or instruction
    started = [name for name, each in PTO.operations.items() if start_mnemonic(each) == instruction]
    return started[0] if len(started) == 1 else instruction


def _plan(identifier: str, instruction: str, claims: Sequence[Claim]) -> Plan:
    parts = []
    for claim in claims:
        known = all_aspects().get(owner := _owner(instruction, claim), {})
        if claim.aspect not in known:
            raise PlanError(f"{identifier}: {owner} has no aspect {claim.aspect}; it has {', '.join(known)}")
        parts.append((known[claim.aspect], claim))
    subjects = (f"{claim.of} {claim.aspect.replace('-', ' ')}".lstrip() for claim in claims)
    summary = f"{instruction}: {', '.join(dict.fromkeys(subjects))}"
    return Plan(identifier, instruction, summary, partial(_trials, parts), idle=all(each.idle for each, _ in parts))


def _trials(parts: Sequence[tuple[Aspect, Claim]], rng: Random) -> Iterator[Trial]:
    """Each aspect has a seed of its own, so that a change to one leaves the cases of the others as they are."""
    seed, names = rng.getrandbits(64), Counter[str]()
    for aspect, claim in parts:
        trials = _claimed(aspect.trials(Random(f"{seed} {aspect.name}")), claim)
        yield from (each.but(name=f"{each.name}, for {aspect.name}") if names[each.name] else each for each in trials)
        names.update(each.name for each in trials)


def _claimed(trials: Iterable[Trial], claim: Claim) -> list[Trial]:
    named = [each for each in trials if fnmatchcase(each.name, claim.only or "*")]
    if claim.only and not named:
        raise PlanError(f"no trial of {claim.aspect} is named {claim.only}")
    count = min(claim.most or len(named), len(named))
    chosen = [named[number * len(named) // count] for number in range(count)]
    return [each.but(name=f"{claim.of}, {each.name}") for each in chosen] if claim.of else chosen

"""Deals each instruction's aspects out to vectors, as the table of IDs says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from random import Random

from avs.fill.aspect import Aspect, all_aspects
from avs.fill.ids import Claim, id_part, id_table
from avs.fill.plan import Plan
from avs.fill.settle import PlanError
from avs.model import PTO
from avs.model.block.tile_start import start_mnemonic
from avs.model.forms import Unit
from avs.stimulus.trial import Trial


@cache
def all_plans() -> dict[str, Plan]:
    """Every plan, by ID, in order."""
    return {plan.id: plan for plan in sorted(_dealt(), key=lambda plan: plan.id)}


def surface_of(instruction: str) -> str:
    if instruction in PTO.operations:
        return "tile"
    if instruction.startswith("BSTART"):  # BSTART.VEC and BSTART.SFU have no forms of their own.
        return "block"
    forms = PTO.by_mnemonic.get(instruction)
    return "program" if not forms else "block" if forms[0].unit is Unit.BLOCK else "scalar"


def _dealt() -> Iterator[Plan]:
    rows = [row for row in id_table().values() if row.claims]
    yield from (_plan(row.id, row.instruction, row.claims) for row in rows)
    taken = {(_owner(row.instruction, claim), claim.aspect) for row in rows for claim in row.claims if not claim.only}
    for instruction, aspects in all_aspects().items():
        if rest := [Claim(name, "") for name in aspects if (instruction, name) not in taken]:
            yield _plan(f"AVS-{surface_of(instruction).upper()}-{id_part(instruction)}-RULES-001", instruction, rest)


def _owner(instruction: str, claim: Claim) -> str:
    """The row of a BSTART may name an aspect of the one tile operation that it starts."""
    if claim.aspect in all_aspects().get(instruction, {}):
        return instruction
    started = [name for name, each in PTO.operations.items() if start_mnemonic(each) == instruction]
    return started[0] if len(started) == 1 else instruction


def _plan(identifier: str, instruction: str, claims: Sequence[Claim]) -> Plan:
    owners = sorted({instruction, *(_owner(instruction, claim) for claim in claims)}, key=instruction.__eq__)
    known = {name: aspect for owner in owners for name, aspect in all_aspects().get(owner, {}).items()}
    if unknown := [claim.aspect for claim in claims if claim.aspect not in known]:
        raise PlanError(f"{identifier}: {instruction} has no aspect {unknown[0]}; it has {', '.join(known)}")
    parts = [(known[claim.aspect], claim.only) for claim in claims]
    summary = f"{instruction}: {', '.join(dict.fromkeys(claim.aspect.replace('-', ' ') for claim in claims))}"
    return Plan(identifier, instruction, summary, partial(_trials, parts), idle=all(each.idle for each, _ in parts))


def _trials(parts: Sequence[tuple[Aspect, str]], rng: Random) -> Iterator[Trial]:
    """Each aspect has a seed of its own, so that a change to one leaves the cases of the others as they are."""
    seed, names = rng.getrandbits(64), Counter[str]()
    for aspect, only in parts:
        trials = [
            each for each in aspect.trials(Random(f"{seed} {aspect.name}")) if fnmatchcase(each.name, only or "*")
        ]
        if only and not trials:
            raise PlanError(f"no trial of {aspect.name} is named {only}")
        yield from (each.but(name=f"{each.name}, for {aspect.name}") if names[each.name] else each for each in trials)
        names.update(each.name for each in trials)

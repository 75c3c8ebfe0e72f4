"""Deals the aspects of an operation out to vectors: upstream's IDs take theirs, and an ID of our own takes the rest."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from avs.case import Tag
from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.extents import among_bystanders

OWN_PREFIX = "AVS"
IDLE = "mask"
"""The aspect whose subject is doing nothing."""
_CATALOGUED = ("selector", "bindings", "attributes")
"""What the catalogue says of an operation, which is the subject of its STATIC vector."""


class Aspect(NamedTuple):
    subject: str
    """A noun phrase, for the summary."""
    trials: Callable[[Random], Iterable[Trial]]

    def tagged(self, tag: Tag) -> "Aspect":
        return Aspect(self.subject, lambda rng: (replace(each, tags={*each.tags, tag}) for each in self.trials(rng)))


def bystanders(legal: Callable[[Random], TileBundle]) -> Aspect:
    return Aspect("what it leaves alone", lambda rng: among_bystanders(legal(rng)))


def shared_aspects(
    legal: Callable[[Random], TileBundle], *, tight: bool = False, refuses_empty_ior: bool = False
) -> dict[str, Aspect]:
    """What can be checked of any VEC or SFU operation, given a way to make a legal bundle of it."""

    def bindings(rng: Random) -> Iterator[Trial]:
        bundle = legal(rng)
        yield from checks.operand_counts(bundle)
        yield from checks.binding_forms(bundle, tight=tight, refuses_empty_ior=refuses_empty_ior)

    return {
        "selector": Aspect("its selector", lambda rng: checks.selector(rng, legal(rng))),
        "bindings": Aspect("the operands that it binds", bindings),
        "attributes": Aspect(
            "the B.DATR fields that apply", lambda rng: checks.inapplicable_attributes(rng, legal(rng))
        ),
        IDLE: Aspect("the zero mask", lambda rng: checks.zero_mask(legal(rng))),
        "bystanders": bystanders(legal),
    }


def deal(operation: str, aspects: Mapping[str, Aspect], upstream: Mapping[str, str]) -> Iterator[Plan]:
    """`upstream` gives the aspects, apart by spaces, for each ID's part after the operation. STATIC is implied."""
    claims = {suffix: names.split() for suffix, names in upstream.items()}
    claimed = {name for names in claims.values() for name in names}
    claims["STATIC"] = [name for name in _CATALOGUED if name in aspects and name not in claimed]
    for suffix, names in claims.items():
        yield plan_of(f"PTO-AVS-TILE-{operation}-{suffix}-001", operation, aspects, names)
    rest = [name for name in aspects if name not in claimed and name not in _CATALOGUED]
    for suffix, names in ("TYPES", [n for n in rest if n == "types"]), ("RULES", [n for n in rest if n != "types"]):
        if names:
            yield plan_of(f"{OWN_PREFIX}-TILE-{operation}-{suffix}-001", operation, aspects, names)


def plan_of(identifier: str, operation: str, aspects: Mapping[str, Aspect], names: Sequence[str]) -> Plan:
    chosen = [aspects[name] for name in names]
    summary = f"{operation}: {'; '.join(aspect.subject for aspect in chosen)}"
    return Plan(identifier, operation, summary, partial(_trials, chosen), idle=list(names) == [IDLE])


def _trials(aspects: Sequence[Aspect], rng: Random) -> Iterator[Trial]:
    for aspect in aspects:
        yield from aspect.trials(rng)

"""A vector is an ID and a few parts, each of which makes the trials of one subject for any form of a family."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias

from avs.fill.plan import Plan, Trial
from avs.fill.scene import with_operands
from avs.model import PTO
from avs.model.bits import XLEN
from avs.model.forms import Form

Part: TypeAlias = Callable[[Random, Form], Iterable[Trial]]
Rows: TypeAlias = Mapping[str, Sequence[int]]
"""Operands, in the order of a form's inputs, by the name of their case."""


def plan(form: Form, aspect: str, summary: str, *parts: Part, area: str = "SCALAR", idle: bool = False) -> Plan:
    """`summary` follows the mnemonic. An aspect without a number is the first of its kind."""

    def trials(rng: Random) -> Iterator[Trial]:
        for part in parts:
            yield from part(rng, form)

    identifier = f"PTO-AVS-{area}-{form.mnemonic.replace('.', '-')}-{aspect}{'' if '-' in aspect else '-001'}"
    return Plan(identifier, form.mnemonic, f"{form.mnemonic} {summary}", trials, idle)


def named(mnemonics: str) -> list[Form]:
    return [form for mnemonic in mnemonics.split() for form in PTO.by_mnemonic[mnemonic]]


def tabled(form: Form, rule: str, rows: Rows) -> Iterator[Trial]:
    return (with_operands(form, *operands).trial(name, rule) for name, operands in rows.items())


def width_of(form: Form) -> int:
    """How many bits of its sources an ALU form works on."""
    return 32 if form.mnemonic.endswith("W") else XLEN

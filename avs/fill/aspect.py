"""The one way to write what is checked: an aspect makes the trials of one subject for any instruction that has it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random
from typing import Any, Concatenate, TypeVar

from avs.fill import aspects
from avs.host.modules import import_all
from avs.model.forms import Form
from avs.model.tile.operation import Operation
from avs.stimulus.trial import SAME_RULE, Trial

_Subject = TypeVar("_Subject", Form, Operation, str)
_Make = Callable[Concatenate[Random, _Subject, ...], Iterable[Trial]]


@dataclass(frozen=True)
class Aspect:
    """Of one instruction."""

    name: str
    rule: str
    make: Callable[[Random, Any], Iterable[Trial]]
    subjects: list[Form | Operation | str]
    """The instruction's forms, its operation, or just its name."""
    idle: bool
    module: str
    """That of its function."""

    def about(self, form: Form) -> "Aspect":
        return replace(self, subjects=[form])

    def trials(self, rng: Random) -> Iterator[Trial]:
        for number, subject in enumerate(self.subjects, 1):
            prefix = f"form {number}, " if len(self.subjects) > 1 else ""
            for trial in self.make(rng, subject):
                yield trial.but(name=prefix + trial.name, rule=(trial.rule or SAME_RULE).replace(SAME_RULE, self.rule))


_ASPECTS: dict[str, dict[str, Aspect]] = defaultdict(dict)


def aspect(
    rule: str, *, of: Iterable[_Subject], idle: bool = False, name: str = "", **settings: Any
) -> Callable[[_Make[_Subject]], _Make[_Subject]]:
    """Declare a function to be an aspect of these forms, operations or named instructions.

    `rule` is a sentence that says what it checks. `idle` says that a device which does nothing may rightly pass it.
    The function's name is the aspect's, which other families may use too. One function can be several aspects, each
    with a `name` and with `settings` for the function's further arguments.
    """

    def register(function: _Make[_Subject]) -> _Make[_Subject]:
        key, make = name or function.__name__.replace("_", "-"), partial(function, **settings)
        module = function.__module__.removeprefix(f"{aspects.__name__}.")
        for subject in of:
            known = _ASPECTS[_instruction_of(subject)].setdefault(key, Aspect(key, rule, make, [], idle, module))
            if known.make is not make:
                raise ValueError(f"{_instruction_of(subject)} has two aspects named {key}")
            known.subjects.append(subject)
        return function

    return register


def _instruction_of(subject: Form | Operation | str) -> str:
    return subject if isinstance(subject, str) else subject.mnemonic if isinstance(subject, Form) else subject.name


@cache
def all_aspects() -> dict[str, dict[str, Aspect]]:
    """By instruction and name. Every module under `aspects/` is found by being there.

    They are in the `ORDER` of their families, then by module, then as declared, so that no import can move a case.
    """
    import_all(aspects)
    return {
        instruction: {each.name: each for each in sorted(named.values(), key=_place)}
        for instruction, named in sorted(_ASPECTS.items())
    }


def _place(aspect: Aspect) -> tuple[int, str]:
    family = aspect.module.partition(".")[0]
    return (*aspects.ORDER, family).index(family), aspect.module

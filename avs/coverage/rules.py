"""Each legality rule, broken alone, by each instruction that can break it."""

from collections.abc import Iterator
from functools import cache, partial
from math import prod
from types import CodeType, FunctionType, ModuleType

import numpy as np

from avs.coverage.bins import Point, Value
from avs.coverage.events import Event
from avs.coverage.needs import DEFINEDNESS, MEMORY_BOUND, Needs
from avs.coverage.unbreakable import breaks_with_another, why_unbreakable
from avs.model import InstructionSet, Rule, WatchedCore
from avs.model.commit import Commit
from avs.model.forms import Edge, Form
from avs.model.hooks import CHECK, hooked
from avs.model.tile.job import Job
from avs.model.tile.operation import Operation

_ONE_OF_EACH_UNIT = {"C.MOVI", "ADD", "LDI", "SDI", "FADD", "LW.ADD", "J", "FENCE.I", "MSET", "FENTRY"}
"""What may follow ACRC is decided before any unit sees the word, so these stand for all."""
_MOST_WORK = 1 << 20
"""In elements or bytes. A limit that is waived could otherwise let a word ask for any amount of work."""
_NEEDS: dict[Value, Needs] = {
    **{rule.id: [rule] for rule in Rule},
    Rule.SOURCE_DEFINED.id: [DEFINEDNESS],
    Rule.ACCESS_IN_MEMORY.id: [MEMORY_BOUND],
}


def form_points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    """The rules of fields and of queue entries have a bin for each field, in the group `encoding`."""
    rules = rules_of(form)
    name = form.shape.syntax.outline(form.mnemonic) if form.edge is Edge.START else form.mnemonic
    return _points(name, rules | {Rule.ACRC_ENDS_BUNDLE} if form.mnemonic in _ONE_OF_EACH_UNIT else rules)


def operation_points(operation: Operation) -> Iterator[Point]:
    return _points(operation.name, rules_of(operation))


def _points(instruction: str, rules: frozenset[Rule]) -> Iterator[Point]:
    ordered = [rule for rule in Rule if rule in rules and rule is not Rule.QUEUE_SOURCE_AVAILABLE]
    excluded: dict[Value, str] = {rule.id: why for rule in ordered if (why := why_unbreakable(instruction, rule))}
    first = [rule.id for rule in ordered if breaks_with_another(instruction, rule)]
    alone = [rule.id for rule in ordered if rule.id not in first]
    point = partial(Point, excluded=excluded, value_needs=_NEEDS)
    yield point(
        "it breaks this rule, and without the rule the program would complete", alone, _broken_alone
    ).of_a_fault()
    yield point("it breaks this rule, which brings another down after it", first, _broken).of_a_fault()


def _broken(event: Event) -> list[str]:
    return [event.commit.trap.rule.id] if event.commit.trap else []


def _broken_alone(event: Event) -> list[str]:
    return _broken(event) if event.commit.trap and event.memo(_breaks_alone) else []


def _breaks_alone(event: Event) -> bool:
    """Whether the program, with the event's rule waived, meets no other before its end or its next handled trap.

    Some rules guard what the model cannot do without. If it stops there, no other rule has objected.
    """
    assert event.commit.trap
    rule, case = event.commit.trap.rule, event.case
    if _asks_too_much(event.commit):
        return False
    commits: list[Commit] = []
    core = WatchedCore(case.isa, case.given.copy(), commits.append)
    for word in case.program[: event.position]:
        core.step(word)
    rest = case.program[event.position : event.position + 1 if event.later else None]
    with hooked(CHECK, lambda checked, holds: holds or checked is rule), np.errstate(all="ignore"):
        try:
            core.run(rest)
        except Exception:
            return True
    return commits[-1].trap is None or commits[-1].trap.rule is rule


def _asks_too_much(commit: Commit) -> bool:
    if commit.tiles:
        return prod(size or 1 for size in commit.tiles.header.dimensions[:2]) > _MOST_WORK
    copies = commit.instruction and commit.instruction.form.mnemonic in ("MSET", "MCOPY") and commit.reads
    return bool(copies) and commit.reads[-1].value > _MOST_WORK


def rules_of(subject: Form | Operation) -> frozenset[Rule]:
    """The rules that are named in the code which a declaration can reach."""
    rules: set[Rule] = set()
    visited: set[FunctionType] = set()
    waiting: list[object] = (
        [subject.execute, subject.placement]
        if isinstance(subject, Form)
        else [subject.preflight, subject.prepare, subject.compute]
    )
    while waiting:
        each = waiting.pop()
        if isinstance(each, partial):
            waiting += [each.func, *each.args, *each.keywords.values()]
        elif isinstance(each, dict):
            waiting += each.values()
        elif isinstance(each, FunctionType):
            if each not in visited and each.__module__.startswith("avs.model"):
                visited.add(each)
                named, callees = _names_in(each)
                rules |= named
                waiting += callees
        elif callable(each) and type(each).__module__.startswith("avs.model"):
            waiting.append(type(each).__call__)
    return frozenset(rules)


@cache
def _names_in(function: FunctionType) -> tuple[set[Rule], list[object]]:
    """The rules that a function names, and what it may call: by name, or as a member of anything that it names."""
    names = _names(function.__code__)
    callees = [function.__globals__[name] for name in names if name in function.__globals__]
    owners: list[object] = [each for each in callees if isinstance(each, type | ModuleType) and each is not np]
    owners += [Job] if function.__module__.startswith("avs.model.tile") else []
    owners += [each for each in function.__globals__.values() if _is_class_of(each, function)]
    for owner in owners:
        members = (getattr(owner, name, None) for name in names)
        callees += [getattr(member, "__func__", member) for member in members if callable(member)]
    callees += [cell.cell_contents for cell in function.__closure__ or ()]
    return {Rule[name] for name in names if name in Rule.__members__}, callees


def _is_class_of(value: object, function: FunctionType) -> bool:
    """Whether the function may be given one of these, as it is a class of the function's module."""
    return isinstance(value, type) and value.__module__ == function.__module__


def _names(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names(each) for each in code.co_consts if isinstance(each, CodeType)))

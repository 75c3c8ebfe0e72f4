"""Many calls of one form in few trials. Each has registers of its own, so every result reaches the final state."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from avs.case import Tag
from avs.model import State, Word
from avs.model.fields import Register, Source
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, GPR_NAMES
from avs.stimulus.call import Call, call_with, hold, sources
from avs.stimulus.pairs import Kinds
from avs.stimulus.trial import Trial, state
from avs.stimulus.words import under_noise, width_of


def in_series(title: str, calls: Mapping[Any, Call], *, renaming: bool = True) -> Iterator[Trial]:
    """The calls must not depend on TPC, share memory or name a push. Unless `renaming`, they keep their registers.

    A bundle's choice shows only in the last TPC. So a trial has calls that go one way, and two errors cannot cancel.
    """
    ways: dict[int, list[_Series]] = defaultdict(lambda: [_Series(renaming)])
    for label, call in calls.items():
        runs = ways[call.outcome().state.tpc if call.after else 0]
        if not runs[-1].has_room_for(call):
            runs.append(_Series(renaming))
        runs[-1].add(label, call)
    for each in (each for runs in ways.values() for each in runs):
        span = " to ".join(dict.fromkeys([each.labels[0], each.labels[-1]]))
        name = f"{title} {span}" if each.labels[0].isdigit() else f"{title}, {span}"
        yield Trial(name, each.given, each.code, tags=each.tags)


def tabled(form: Form, kinds: Kinds, stage: Callable[..., Call] = call_with) -> Iterator[Trial]:
    """Each row has operands in the order of the form's inputs, or else as `stage` takes them after the form."""
    for title, rows in kinds:
        yield from in_series(title, {label: stage(form, *operands) for label, operands in rows.items()})


def with_noise(rng: Random, form: Form, kinds: Kinds) -> Iterator[Trial]:
    """A word form's sources get noise in the bits that must not count, alike wherever the value is alike."""
    noisy: dict[int, int] = {}
    count, width = len(sources(form)), width_of(form)

    def dressed(row: tuple[int, ...]) -> tuple[int, ...]:
        return *(noisy.setdefault(value, under_noise(rng, value, width)) for value in row[:count]), *row[count:]

    return tabled(form, ((title, {label: dressed(row) for label, row in rows.items()}) for title, rows in kinds))


@dataclass
class _Series:
    renaming: bool
    labels: list[str] = field(default_factory=list)
    given: State = field(default_factory=state)
    code: list[str | Word] = field(default_factory=list)
    tags: set[Tag] = field(default_factory=set)
    taken: set[int] = field(default_factory=lambda: {0})
    holders: dict[int, int] = field(default_factory=dict)
    """The GPR of each value that calls may share."""

    def has_room_for(self, call: Call) -> bool:
        needed = len(_registers(call)) + bool(call.given.t)
        clashes = not self.renaming and self.taken & _named(call) - {0}
        return not clashes and len(self.taken & set(range(GPR_COUNT))) + needed <= GPR_COUNT

    def add(self, label: object, call: Call) -> None:
        """An operand that must be T#1 is pushed from a GPR, and a result that must go there is moved to one."""
        codes, pushes, moves = call.codes, [], []
        self.taken |= set() if self.renaming else _named(call)
        if call.given.t and not any(FIRST_T <= code < FIRST_U for code in _named(call)):
            pushes.append(f"c.movr {GPR_NAMES[self._spare(call.given.t[0])]}, ->t")
        for each in _registers(call):
            value = call.read(codes[each.name]) if isinstance(each, Source) else None
            if not each.width and value is None:
                moves.append(f"c.movr t#1, ->{GPR_NAMES[self._spare(None)]}")
            elif each.width and self.renaming:
                codes[each.name] = self._spare(value)
            elif each.width and value is not None:
                hold(self.given, codes[each.name], value)
        for address, data in call.given.memory.runs():
            self.given.memory.write(address, data)
        self.labels.append(str(label))
        self.tags.update(call.tags)
        self.code += [*call.before, *pushes, call.form.encode(codes), *moves, *call.after]

    def _spare(self, value: int | None) -> int:
        if value in self.holders:
            return self.holders[value]
        code = min(set(range(GPR_COUNT)) - self.taken)
        self.taken.add(code)
        if value is not None:
            self.holders[value], self.given.gpr[code] = code, value
        return code


def _registers(call: Call) -> list[Register]:
    return [each for each in call.form.shape.fields if isinstance(each, Register)]


def _named(call: Call) -> set[int]:
    return {each.extract(call.word.bits) for each in _registers(call) if each.width}

"""Many operations of one floating-point instruction in few trials, with the other answers that a device may give."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_
from typing import Any, NamedTuple

from avs.case import Leeway
from avs.model import DATA_TYPES, Commit, Outcome, State, WatchedCore, instruction_set
from avs.model.bits import unsigned
from avs.model.fetch import NO_WORD
from avs.model.forms import Form
from avs.model.latitude import Latitude
from avs.model.numerics.control import INVALID, Control
from avs.model.numerics.formats import HIF4X2, DataType
from avs.model.registers import GPR_COUNT, GPR_NUMBERS, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.scalar.floating import ROUNDING_SHIFT, ROUNDINGS, destination_width
from avs.model.state import NUMERIC_FLAGS_MASK, NUMERIC_FLAGS_SHIFT
from avs.stimulus.call import sources
from avs.stimulus.floats import Named, is_settled
from avs.stimulus.recipes.floating import TO_INTEGER, tags_of, types_of
from avs.stimulus.trial import SAME_RULE, Trial, Variable
from avs.vector_file.schema import DEFAULT_TPC

_FIRST = GPR_NUMBERS["a0"]


class Result(NamedTuple):
    value: int
    flags: int


@dataclass(frozen=True)
class Setting(Variable):
    """An instruction with its type codes, and the rounding code and flags of `core_state`."""

    form: Form
    source_code: int
    target_code: int | None = None
    mode: int = 0
    flags: int = 0

    @cached_property
    def dtype(self) -> Any:
        return types_of(self.form, "SrcType")[self.source_code]

    @cached_property
    def target(self) -> Any:
        return types_of(self.form, "DstType").get(self.target_code or 0, self.dtype)

    @cached_property
    def formats(self) -> list[DataType]:
        """From code 2 up, a floating destination may have any format of its width."""
        return [DATA_TYPES[name] for name in self._in_each_format([0] * len(sources(self.form)))]

    def __str__(self) -> str:
        mode = ROUNDINGS[self.mode].name if self.mode < 4 else f"rounding code {self.mode}"
        return f"{self.dtype}{f' to {self.target}' * (self.target_code is not None)}{f', {mode}' * bool(self.mode)}"

    def _state(self) -> State:
        return State(DEFAULT_TPC, core_state=self.mode << ROUNDING_SHIFT | self.flags << NUMERIC_FLAGS_SHIFT)

    def result(self, operands: Sequence[int]) -> Result:
        return self._execute(operands)[0]

    def _execute(self, operands: Sequence[int]) -> tuple[Result, Latitude]:
        core = WatchedCore(instruction_set(release=self.form.releases.first), self._state(), lambda _: None)
        commit = core.commit = Commit(DEFAULT_TPC, NO_WORD, instruction=None, bundle=None)
        value = self.form.execute(core, self.dtype, *[self.target] * (self.target_code is not None), *operands)
        flags = (core.state.core_state & NUMERIC_FLAGS_MASK) >> NUMERIC_FLAGS_SHIFT
        return Result(unsigned(value), flags), commit.latitude or Latitude()

    def other_results(self, operands: Sequence[int], result: Result) -> list[Result]:
        """Of an exponential or a fused form. docs/model.md says why."""
        (value, flags), latitude = result, self._execute(operands)[1]
        if flags & latitude.waived_flags:
            return [Result(value, flags & ~latitude.waived_flags)]
        return [Result(other, flags) for other in latitude.others if other != value]

    def _in_each_format(self, operands: Sequence[int]) -> dict[str, Result]:
        formats = self._execute(operands)[1].formats
        return {name: Result(*result) for name, result in formats.results.items()} if formats else {}

    def trial(
        self, name: str, rows: Sequence[Sequence[int]], others: Sequence[Sequence[Result]] = (), **intent: Any
    ) -> Trial:
        """Each result is pushed, so that even a zero shows. `others` are the other sets of results that are right."""
        given, words, registers = self._state(), [], iter(range(_FIRST, GPR_COUNT))
        types = {"SrcType": self.source_code} | ({} if self.target_code is None else {"DstType": self.target_code})
        for turn, operands in enumerate(rows):
            codes = {field.name: next(registers) for field in sources(self.form)}
            for code, value in zip(codes.values(), operands, strict=True):
                given.gpr[code] = value
            words.append(self.form.encode(codes | types | {"RegDst": PUSH_T if turn < QUEUE_DEPTH else PUSH_U}))

        def also(outcome: Outcome) -> Iterator[Outcome]:
            for results in others:
                values, flags = zip(*results, strict=True)
                core_state = given.core_state | reduce(or_, flags) << NUMERIC_FLAGS_SHIFT
                t, u = values[:QUEUE_DEPTH][::-1], values[QUEUE_DEPTH:][::-1]
                yield outcome._replace(state=replace(outcome.state, t=t, u=u, core_state=core_state))

        return Trial(name, given, words, tags=tags_of(self.form), also=also if others else None, **intent)

    def trials(self, named: Named, alone: Container[str] = ()) -> Iterator[Trial]:
        """Operations with the same flags share a trial, which shows a flag too many but may hide one too few.

        So one that raises a flag has a trial to itself if it is named in `alone`, or if its value is open.
        """
        if self.target is HIF4X2:  # No format has its 9 bits.
            leeway = Leeway({"t#1": 2 ** destination_width(HIF4X2) - 1, "core_state": NUMERIC_FLAGS_MASK})
            yield from (self.trial(f"{self}: {name}", [named[name]], leeway=leeway) for name in list(named)[-1:])
            return
        groups: dict[int, list[str]] = {}
        for name, operands in named.items():
            if not all(
                is_settled(self.dtype, each, operands[0], Control(ROUNDINGS[self.mode])) for each in self.formats
            ):
                continue
            result = self.result(operands)
            others = [[each] for each in self.other_results(operands, result)]
            is_open = others or (self.form in TO_INTEGER and result.flags & INVALID)
            if is_open or (result.flags and name in alone and not self.formats):
                yield self.trial(f"{self}: {name}", [operands], others, rule=f"{SAME_RULE} ({self})")
            else:
                groups.setdefault(result.flags, []).append(name)
        size = min(2 * QUEUE_DEPTH, (GPR_COUNT - _FIRST) // len(sources(self.form)))
        for names in (group[n : n + size] for group in groups.values() for n in range(0, len(group), size)):
            rows = [named[name] for name in names]
            results = [self._in_each_format(row) for row in rows] if self.formats else []
            others = [[result[each.name] for result in results] for each in self.formats]
            name = f"{self}: {names[0]}{f', and {len(names) - 1} more' * (len(names) > 1)}"
            yield self.trial(name, rows, others, rule=f"{SAME_RULE} ({self}, several at once)")


def settings(form: Form, targets: Container[int] = range(2)) -> Iterator[Setting]:
    """Each source type, with each of these destination codes if the form has one."""
    codes: list[int | None] = [code for code in types_of(form, "DstType") if code in targets]
    return (Setting(form, source, target) for source in types_of(form, "SrcType") for target in codes or [None])
